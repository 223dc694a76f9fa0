#include "play/interpreter/speech.h"

#include "play/interpreter/interpreter.h"

namespace latchkey::interpreter {

namespace {

ThingId speakerOf(const World &world, LineKind kind)
{
    return world.story().voices.speakerOf(kind, world.hero());
}

cue::Line lineOf(const World &world, const Text &text, std::string words, ThingId speaker)
{
    const std::string_view role = speaker ? std::string_view(world.definition(speaker).id) : Voices::narrator;
    std::string voice = recordingOf(world.story(), role, text, words);
    return {std::move(words), speaker, speaker ? world.name(speaker) : std::string(), std::move(voice)};
}

} // namespace

void say(Interpreter &game, const Text &text, ThingId speaker, const std::string &voice)
{
    if (text.empty())
        return;
    cue::Line line = lineOf(game.world(), text, game.evaluator.fill(text), speaker);
    if (!voice.empty() && (line.voice.empty() || !game.story.voices.isDubbed))
        line.voice = voice;
    const bool takesTime = line.isSpoken();
    game.present({std::move(line)}, takesTime);
}

void say(Interpreter &game, const Text &text, LineKind kind)
{
    say(game, text, speakerOf(game.world(), kind));
}

// These two fill in their texts through World, which leaves the random state alone. So a game plays the same
// whether or not they are spoken.

void sayChoice(Interpreter &game, const Choice &choice)
{
    const World &world = game.world();
    if (const ThingId speaker = speakerOf(world, LineKind::Choice); speaker && !choice.text.empty())
        game.present({lineOf(world, choice.text, world.choiceText(choice), speaker)}, true);
}

void sayLocation(Interpreter &game)
{
    const World &world = game.world();
    const Text &description = game.story.locations[game.state.location].description;
    const ThingId speaker = speakerOf(world, LineKind::Location);
    const bool isCaption = !game.story.config.theme.messageLog;
    if (description.empty() || (!speaker && !isCaption && game.story.voices.recordings.empty()))
        return;
    cue::Line line = lineOf(world, description, world.fill(description), speaker);
    line.isEcho = true;
    if (line.isSpoken() || isCaption)
        game.present({std::move(line)}, true);
}

} // namespace latchkey::interpreter
