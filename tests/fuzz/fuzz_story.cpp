#include "format/savefile.h"
#include "format/tree/snippet.h"
#include "lint/lint.h"
#include "playthrough/game.h"
#include "scenario/coverage.h"
#include "somecommand.h"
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

void play(const StoryPtr &story)
{
    constexpr std::size_t turns = 28;
    Game game(story, 0, {.trace = true});
    Coverage coverage;
    bool runsAway = game.opening().refusal.has_value();
    for (std::size_t turn = 0; turn < turns && !runsAway; ++turn) {
        const Outcome outcome = game.play(test::someCommand(game.world(), turn));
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
