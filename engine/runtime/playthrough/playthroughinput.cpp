// The part of Playthrough that handles input. What concerns things and verbs is passed on to Controls.

#include "playthrough/playthrough.h"

#include "model/answers.h"
#include "model/overloaded.h"

#include <utf8/unchecked.h>

namespace latchkey {

bool Playthrough::handle(const Input &input)
{
    bool isTaken = true;
    std::visit(Overloaded{
                   [&](const input::Key &key) { isTaken = handleKey(key.code); },
                   [&](const input::Choose &choice) { isTaken = choose(choice.index); },
                   [&](const input::Answer &typed) { isTaken = answer(typed.text); },
                   [&](const input::StoryKey &key) { isTaken = handleStoryKey(key); },
                   [this](const input::PassTurn &) {
                       if (m_view.offersTurn && !m_view.holdsUpPlay)
                           walkAndRun(passingTurn(m_game.story()));
                   },
                   [this](const input::EndCue &) { m_presenter.endCue(); },
                   [this](const input::Skip &) { skip(); },
                   [&](const input::Steer &keys) { isTaken = steer(keys.direction); },
                   [this](const input::ShowMarkers &markers) {
                       m_composer.setShowsMarkers(markers.isOn);
                       m_shownRevision.reset();
                   },
                   [this](const input::Pause &pause) { setPaused(pause.isOn); },
                   [this](const input::SetReading &set) { m_presenter.setReading(set.reading); },
                   [this](const input::AskForHint &) { m_hints.ask(m_game); },
                   [this](const input::HintFound &found) {
                       if (m_isPaused)
                           m_unseenHint = found;
                       else
                           m_hints.receive(found);
                   },
                   [this](const input::VoiceBegan &voice) { m_presenter.prolongLine(voice.seconds); },
                   [this](const auto &control) { m_controls.handle(control); },
               },
               input);
    update();
    return isTaken;
}

bool Playthrough::handleKey(char key)
{
    if (key == input::Key::escape && m_view.question)
        return answer(m_view.question->value);
    if (key == input::Key::escape && m_errand && !m_controls.intent().verb()) {
        skip();
        return true;
    }
    return key >= '1' && key <= '9' ? choose(key - '1') : m_controls.press(key);
}

// During speech or a dialogue the key is not taken, and keeps its usual meaning, such as ending a line.
bool Playthrough::handleStoryKey(const input::StoryKey &key)
{
    using enum command::Key::Stroke;
    const bool isRealTime = m_game.story().config.realTime;
    if (!key.isDown) {
        const bool wasHeld = m_heldKeys.erase(key.name) > 0;
        if (wasHeld && isRealTime && !m_game.state().ended)
            run(command::Key{key.name, Up});
        return wasHeld;
    }
    if (m_heldKeys.contains(key.name))
        return true;
    const command::Key command{key.name, isRealTime ? Down : Tap};
    if (!m_controls.intent().canAct() || m_game.world().refusalOf(command))
        return false;
    m_heldKeys.insert(key.name);
    walkAndRun(command);
    return true;
}

bool Playthrough::choose(std::size_t index)
{
    if (index >= m_view.choices.texts.size())
        return false;
    ++m_view.choices.round;
    run(command::Choose{index});
    return true;
}

bool Playthrough::answer(const std::string &text)
{
    if (!m_view.question)
        return false;
    auto end = text.begin();
    utf8::unchecked::advance(end, std::min(characterCount(text), limits::typedCharacters));
    run(command::Answer{{text.begin(), end}});
    return true;
}

bool Playthrough::steer(Point direction)
{
    const auto sign = [](double number) { return number > 0 ? 1.0 : (number < 0 ? -1.0 : 0.0); };
    const Point held{sign(direction.x), sign(direction.y)};
    const bool isTaken = m_view.canWalk && m_view.choices.texts.empty() && !m_view.question;
    if (std::exchange(m_steering, isTaken ? held : Point()) != m_steering && m_errand) {
        catchUpWithHero();
        m_errand.cancel();
        m_shownRevision.reset();
    }
    return isTaken;
}

void Playthrough::skip()
{
    if (m_errand && !m_presenter.holdsUpPlay())
        m_errand.hurry();
    else
        m_presenter.skip();
}

void Playthrough::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    if (isPaused) {
        std::ignore = steer({});
        for (const std::string &key : std::set(m_heldKeys))
            std::ignore = handleStoryKey({key, false});
        if (m_errand)
            catchUpWithHero();
        flushAutosave();
    } else if (const std::optional<input::HintFound> found = std::exchange(m_unseenHint, std::nullopt)) {
        m_hints.receive(*found);
    }
}

} // namespace latchkey
