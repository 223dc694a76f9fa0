#include "play/interpreter/sounds.h"

#include "model/lettercase.h"
#include "play/interpreter/interpreter.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

double loudness(double volume)
{
    return std::fmin(std::fmax(volume, 0), 1);
}

} // namespace

// A looping sound is only recorded in the state, which the window watches. Any other sound is sent as a cue.
void startSound(Interpreter &game, const action::StartSound &action)
{
    constexpr std::size_t mostSounds = 64;
    const State::Sound sound{game.evaluator.evaluate(action.file).toText(),
                             lowerCase(game.evaluator.evaluate(action.channel).toText()),
                             loudness(game.evaluator.number(action.volume)),
                             game.state.time + action.seconds};
    if (const double volume = sound.volume * game.state.volume; volume > 0 && !std::isinf(sound.end))
        game.present({cue::Sound{sound.file, sound.channel, volume}});
    if (action.seconds == 0)
        return;
    std::vector<State::Sound> &sounds = game.state.sounds;
    std::erase(sounds, sound);
    if (sounds.size() >= mostSounds)
        sounds.erase(std::ranges::min_element(sounds, {}, &State::Sound::end));
    sounds.push_back(sound);
}

void stopSound(Interpreter &game, const action::StopSound &action)
{
    const std::string channel =
        action.channel ? lowerCase(game.evaluator.evaluate(*action.channel).toText()) : "";
    std::erase_if(game.state.sounds,
                  [&](const State::Sound &sound) { return !action.channel || sound.channel == channel; });
}

void setVolume(Interpreter &game, const action::SetVolume &action)
{
    const double volume = loudness(game.evaluator.number(action.volume));
    if (!action.channel) {
        game.state.volume = volume;
        return;
    }
    const std::string channel = lowerCase(game.evaluator.evaluate(*action.channel).toText());
    for (State::Sound &sound : game.state.sounds)
        sound.volume = sound.channel == channel ? volume : sound.volume;
}

void endSounds(Interpreter &game)
{
    std::vector<State::Sound> &sounds = game.state.sounds;
    const auto over = std::ranges::stable_partition(
        sounds, [&](const State::Sound &sound) { return sound.end > game.state.time; });
    const std::vector ended(over.begin(), over.end());
    sounds.erase(over.begin(), over.end());
    for (const State::Sound &sound : ended)
        game.triggers.fire({.verb = Verb::soundEnd, .name = sound.channel});
}

} // namespace latchkey::interpreter
