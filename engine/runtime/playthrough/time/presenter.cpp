#include "playthrough/time/presenter.h"

#include "model/overloaded.h"

namespace latchkey::playthrough {

namespace {

/// Generous, since a click moves on sooner.
double readingSeconds(const std::string &text)
{
    constexpr double charactersPerSecond = 14;
    return 1.5 + static_cast<double>(characterCount(text)) / charactersPerSecond;
}

double secondsOf(const Cue &cue, const Theme &theme, double readingSpeed)
{
    return std::visit(Overloaded{
                          [&](const cue::Line &line) {
                              const bool isCaption = !theme.messageLog && !line.text.empty();
                              return line.isSpoken() || isCaption ? readingSeconds(line.text) / readingSpeed
                                                                  : 0;
                          },
                          [](const auto &other) {
                              if constexpr (requires { other.seconds; })
                                  return other.seconds;
                              else
                                  return 0.0;
                          },
                      },
                      cue.what);
}

bool hasWords(const Cue &cue)
{
    const auto *still = std::get_if<cue::Still>(&cue.what);
    return std::holds_alternative<cue::Line>(cue.what) || (still && !still->caption.empty());
}

} // namespace

bool Presenter::holdsUpPlay() const
{
    if (!isBusy())
        return false;
    const Beat &beat = m_beats.front();
    const bool isMotion = beat.cue
                          && (std::holds_alternative<cue::Glide>(beat.cue->what)
                              || std::holds_alternative<cue::Walk>(beat.cue->what)
                              || std::holds_alternative<cue::Pause>(beat.cue->what));
    return isInCutscene() || beat.manner == Manner::Foreground || !isMotion;
}

void Presenter::open(EditionPtr edition, const std::shared_ptr<const Outcome> &opening)
{
    endRunningCue();
    m_beats.clear();
    m_cutsceneDepth = 0;
    m_stage = {};

    const auto first =
        std::ranges::find_if(opening->cues, [](const Cue &cue) { return cue.scene != nullptr; });
    m_shown = {std::move(edition), first == opening->cues.end()
                                       ? std::shared_ptr<const State>(opening, &opening->state)
                                       : first->scene};
    present(opening, Manner::Foreground);
}

void Presenter::present(const std::shared_ptr<const Outcome> &outcome, Manner manner)
{
    std::deque<Beat> beats{{.state = {outcome, &outcome->state}, .manner = manner}};
    for (const Cue &cue : std::views::reverse(outcome->cues))
        beats.push_front({outcome, &cue, cue.scene ? cue.scene : beats.front().state, manner});
    std::ranges::move(beats, std::back_inserter(m_beats));
    if (!runningCue())
        endCue();
}

void Presenter::endCue()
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
    if (const Cue *cue = runningCue(); !cue || cue->voice().empty())
        return;
    m_countdown.start(std::max(m_countdown.left().value_or(0), seconds));
    if (std::exchange(m_awaitsClick, false))
        ++m_revision;
}

void Presenter::setReading(Reading reading)
{
    m_reading = reading;
    // A line that was waiting for a click ends only when time passes again, so that the next one is not
    // spoken while the settings are still open.
    if (!reading.waitsForClick && std::exchange(m_awaitsClick, false))
        m_countdown.start(0);
}

void Presenter::advance(double seconds)
{
    m_cueSeconds += seconds;
    if (Countdown next = m_countdown; !next.advance(seconds)) {
        m_countdown = next;
    } else if (m_reading.waitsForClick && hasWords(*runningCue())) {
        m_countdown.stop();
        m_awaitsClick = true;
        ++m_revision;
    } else {
        endCue();
    }
}

void Presenter::run(const std::function<bool()> &skips)
{
    if (!isBusy())
        return;
    ++m_revision;
    endRunningCue();
    while (isBusy() && !begin(m_beats.front(), skips()))
        m_beats.pop_front();
    if (!isBusy()) {
        m_stage.curtain.lift();
        m_stage.camera.endStorysMove();
    }
}

bool Presenter::begin(const Beat &beat, bool isSkipped)
{
    if (!beat.cue) {
        m_shown.state = beat.state;
        return false;
    }
    const Cue &cue = *beat.cue;
    if (const auto *cutscene = std::get_if<cue::Cutscene>(&cue.what))
        m_cutsceneDepth += cutscene->begins ? 1 : -1;
    m_transcript.record(cue, {m_shown.edition->story, *beat.state});
    if (isSkipped) {
        // A fade that is skipped must not leave the stage dark for the lines after it.
        if (const auto *fade = std::get_if<cue::Fade>(&cue.what); fade && !fade->out)
            m_stage.curtain.lift();
        if (std::holds_alternative<cue::Walk>(cue.what) && goesOnAlone(beat))
            perform(beat);
        return false;
    }
    if (const double seconds = perform(beat); seconds > 0) {
        m_shown.state = beat.state;
        m_countdown.start(seconds);
        m_cueSeconds = 0;
    }
    return m_countdown.isRunning();
}

double Presenter::perform(const Beat &beat)
{
    const Cue &cue = *beat.cue;
    if (const auto *walk = std::get_if<cue::Walk>(&cue.what);
        walk && walk->kind != cue::Walk::Kind::Approach) {
        const double seconds = m_stage.crowd.begin(*walk, {m_shown.edition, beat.state});
        return walk->kind == cue::Walk::Kind::Awaited ? seconds : 0;
    }
    if (std::string voice = cue.voice(); !voice.empty())
        m_requests.emplace_back(request::PlayVoice{std::move(voice)});
    std::visit(Overloaded{
                   [this](const cue::Sound &sound) {
                       m_requests.emplace_back(request::PlaySound{sound.file, sound.volume});
                   },
                   [this](const cue::Fade &fade) { m_stage.curtain.fade(fade); },
                   [this](const cue::Still &still) {
                       if (still.seconds > 0)
                           m_stage.curtain.cover(still);
                   },
                   [this](const cue::Camera &move) { m_stage.camera.begin(move); },
                   [](const auto &) {},
               },
               cue.what);
    return secondsOf(cue, m_shown.edition->story.config.theme, m_reading.speed);
}

void Presenter::endRunningCue()
{
    const Cue *cue = runningCue();
    if (!cue)
        return;
    if (!cue->voice().empty())
        m_requests.emplace_back(request::StopVoice());
    if (const auto *walk = std::get_if<cue::Walk>(&cue->what); walk && !goesOnAlone(m_beats.front()))
        m_stage.crowd.finish(walk->walker);
    if (std::holds_alternative<cue::Camera>(cue->what))
        m_stage.camera.finish();
    m_stage.curtain.endCue();
    m_countdown.stop();
    m_awaitsClick = false;
    m_beats.pop_front();
}

} // namespace latchkey::playthrough
