#include "format/savefile.h"
#include "format/tree/snippet.h"
#include "lint/lint.h"
#include "playthrough/game.h"
#include "scenario/coverage.h"
#include "support/stories.h"

using namespace latchkey;

namespace {

void requirePlaced(const Diagnostic &diagnostic, const Sources &sources)
{
    const Span span = diagnostic.span;
    if (!span.isValid() || span.begin < 0 || span.begin > span.end
        || span.end > sources[span.file].text().size())
        qFatal("A diagnostic lies outside its file: %s", qPrintable(diagnostic.toString()));
    std::ignore = withSnippet(diagnostic, sources, Colour::On);
}

/// Differs from \a turn to turn, and is played if the game allows any.
Command someCommand(const World &world, std::size_t turn)
{
    if (const std::size_t choices = world.choices().size(); choices > 0)
        return command::Choose{turn % choices};
    const std::vector<ThingId> scene = world.scene();
    const std::vector<ThingId> &carried = world.state().inventory;
    if (scene.empty() || turn % 7 == 6)
        return command::Wait{0.05};
    const ThingId target = scene[turn % scene.size()];
    if (turn % 3 == 2 && !carried.empty())
        return command::Act{Verb::useWith, target, carried.back()};
    const VerbId verb = VerbId::at(turn / 2 % world.story().verbs.size());
    const bool isPlayers = verb != Verb::useWith && Verb::isPlayers(verb);
    return command::Act{turn % 2 == 1 && isPlayers ? verb : Verb::click, target};
}

void play(const StoryPtr &story)
{
    constexpr std::size_t turns = 28;
    Game game(story, 0, {.trace = true});
    Coverage coverage;
    bool runsAway = game.opening().refusal.has_value();
    for (std::size_t turn = 0; turn < turns && !runsAway; ++turn) {
        const Outcome outcome = game.play(someCommand(game.world(), turn));
        runsAway = outcome.refusal && outcome.refusal->cause >= Refusal::Cause::TooManyActions;
        coverage.add(outcome.trace);
    }
    std::ignore = coverage.report(*story);
    const Result<Restored> restored = restoreState(*story, saveState(*story, game.state()));
    if (!hasErrors(story->diagnostics) && (!restored || restored->state != game.state()))
        qFatal("A save does not bring its game back: %s",
               restored ? "it differs" : qPrintable(restored.error()));
}

} // namespace

/// The input is a story's XML.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    const StoryPtr story = test::storyFrom(QByteArray(data, qsizetype(size)));
    for (const Diagnostic &diagnostic : lint(*story))
        requirePlaced(diagnostic, story->document.sources);
    if (story->isPlayable())
        play(story);
    return 0;
}
