#include "play/interpreter/sounds.h"

#include "model/lettercase.h"
#include "model/maths.h"
#include "play/interpreter/interpreter.h"

#include <algorithm>
#include <cmath>

namespace latchkey::interpreter {

namespace {

double volumeOf(Interpreter &game, const Expression &volume)
{
    return maths::clamp(game.evaluator.number(volume), 0, 1);
}

std::string channelOf(Interpreter &game, const Expression &channel)
{
    return lowerCase(game.evaluator.evaluate(channel).toText());
}

} // namespace

// A looping sound is only recorded in the state, which the window watches. Any other sound is sent as a cue.
void startSound(Interpreter &game, const action::StartSound &action)
{
    constexpr std::size_t mostSounds = 64;
    const State::Sound sound{game.evaluator.evaluate(action.file).toText(), channelOf(game, action.channel),
                             volumeOf(game, action.volume), game.state.time + action.seconds};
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
    const std::string channel = action.channel ? channelOf(game, *action.channel) : "";
    std::erase_if(game.state.sounds,
                  [&](const State::Sound &sound) { return !action.channel || sound.channel == channel; });
}

void setVolume(Interpreter &game, const action::SetVolume &action)
{
    const double volume = volumeOf(game, action.volume);
    if (!action.channel) {
        game.state.volume = volume;
        return;
    }
    const std::string channel = channelOf(game, *action.channel);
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
