#include "play/interpreter.h"

#include "model/lettercase.h"

#include <algorithm>
#include <cmath>

namespace latchkey {

namespace {

double loudness(double volume)
{
    return std::fmin(std::fmax(volume, 0), 1);
}

} // namespace

// A loop is state, which the window follows; any other sound is a cue too.
void Interpreter::perform(const action::StartSound &action)
{
    constexpr std::size_t mostSounds = 64;
    const State::Sound sound{m_evaluator.evaluate(action.file).toText(),
                             lowerCase(m_evaluator.evaluate(action.channel).toText()),
                             loudness(m_evaluator.number(action.volume)), m_state.time + action.seconds};
    if (const double volume = sound.volume * m_state.volume; volume > 0 && !std::isinf(sound.end))
        present({cue::Sound{sound.file, sound.channel, volume}});
    if (action.seconds == 0)
        return;
    std::vector<State::Sound> &sounds = m_state.sounds;
    std::erase(sounds, sound);
    if (sounds.size() >= mostSounds)
        sounds.erase(std::ranges::min_element(sounds, {}, &State::Sound::end));
    sounds.push_back(sound);
}

void Interpreter::perform(const action::StopSound &action)
{
    const std::string channel =
        action.channel ? lowerCase(m_evaluator.evaluate(*action.channel).toText()) : "";
    std::erase_if(m_state.sounds,
                  [&](const State::Sound &sound) { return !action.channel || sound.channel == channel; });
}

void Interpreter::perform(const action::SetVolume &action)
{
    const double volume = loudness(m_evaluator.number(action.volume));
    if (!action.channel) {
        m_state.volume = volume;
        return;
    }
    const std::string channel = lowerCase(m_evaluator.evaluate(*action.channel).toText());
    for (State::Sound &sound : m_state.sounds)
        sound.volume = sound.channel == channel ? volume : sound.volume;
}

void Interpreter::endSounds()
{
    std::vector<State::Sound> &sounds = m_state.sounds;
    const auto over = std::ranges::stable_partition(
        sounds, [this](const State::Sound &sound) { return sound.end > m_state.time; });
    const std::vector ended(over.begin(), over.end());
    sounds.erase(over.begin(), over.end());
    for (const State::Sound &sound : ended)
        fire({.verb = Verb::soundEnd, .name = sound.channel});
}

} // namespace latchkey
