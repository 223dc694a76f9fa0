#include "player/flow/presenter.h"

#include "model/overloaded.h"

#include <ranges>

namespace latchkey::player {

namespace {

/// Unhurried: a click moves on sooner.
double readingSeconds(const std::string &text)
{
    constexpr double lettersPerSecond = 14;
    return 1.5 + static_cast<double>(text.size()) / lettersPerSecond;
}

double secondsOf(const Cue &cue)
{
    return std::visit(Overloaded{[](const cue::Line &line) {
                                     return line.speaker || !line.voice.empty() ? readingSeconds(line.text)
                                                                                : 0;
                                 },
                                 [](const auto &other) {
                                     if constexpr (requires { other.seconds; })
                                         return other.seconds;
                                     else
                                         return 0.0;
                                 }},
                      cue.what);
}

} // namespace

Presenter::Presenter()
{
    connect(&m_countdown, &Countdown::elapsed, this, &Presenter::advance);
}

bool Presenter::holdsUpPlay() const
{
    if (!isBusy())
        return false;
    const Beat &beat = m_beats.front();
    const bool isMotion = beat.cue
                          && (std::holds_alternative<cue::Glide>(beat.cue->what)
                              || std::holds_alternative<cue::Pause>(beat.cue->what));
    return isInCutscene() || beat.manner == Manner::Foreground || !isMotion;
}

void Presenter::dropAll()
{
    endRunningCue();
    m_beats.clear();
    m_cutsceneDepth = 0;
}

void Presenter::open(StoryPtr story, const Outcome &opening)
{
    const auto first =
        std::ranges::find_if(opening.cues, [](const Cue &cue) { return cue.scene != nullptr; });
    m_moment = {std::move(story),
                first == opening.cues.end() ? std::make_shared<const State>(opening.state) : first->scene};
    emit momentChanged();
    present(opening, Manner::Foreground);
}

void Presenter::present(const Outcome &outcome, Manner manner)
{
    std::deque<Beat> beats{{.state = std::make_shared<const State>(outcome.state), .manner = manner}};
    for (const Cue &cue : std::views::reverse(outcome.cues))
        beats.push_front({cue, cue.scene ? cue.scene : beats.front().state, manner});
    std::ranges::move(beats, std::back_inserter(m_beats));
    if (!m_showing)
        advance();
}

void Presenter::advance()
{
    run([] { return false; });
}

void Presenter::skip()
{
    if (!isInCutscene()) {
        skipAll();
        return;
    }
    bool isOver = false;
    run([&] {
        isOver = isOver || !isInCutscene();
        return !isOver;
    });
}

void Presenter::skipAll()
{
    run([] { return true; });
}

void Presenter::prolongLine(double seconds)
{
    if (m_showing && std::holds_alternative<cue::Line>(m_beats.front().cue->what))
        m_countdown.start(std::max(seconds, m_countdown.secondsLeft()));
}

void Presenter::run(const std::function<bool()> &skips)
{
    endRunningCue();
    while (isBusy() && !begin(m_beats.front(), skips()))
        m_beats.pop_front();
    emit phaseChanged();
}

bool Presenter::begin(const Beat &beat, bool skipped)
{
    if (!beat.cue) {
        setState(beat.state);
        return false;
    }
    const Cue &cue = *beat.cue;
    if (const auto *cutscene = std::get_if<cue::Cutscene>(&cue.what))
        m_cutsceneDepth += cutscene->begins ? 1 : -1;
    emit cuePassed(cue, {m_moment.story, beat.state});
    if (skipped)
        return false;

    const double seconds = secondsOf(cue);
    if (seconds > 0) {
        setState(beat.state);
        m_showing = true;
        m_countdown.start(seconds);
    }
    emit cueBegan(cue);
    return m_showing;
}

void Presenter::endRunningCue()
{
    if (!std::exchange(m_showing, false))
        return;
    m_countdown.stop();
    m_beats.pop_front();
    emit cueEnded();
}

void Presenter::setState(const std::shared_ptr<const State> &state)
{
    if (std::exchange(m_moment.state, state) != state)
        emit momentChanged();
}

} // namespace latchkey::player
