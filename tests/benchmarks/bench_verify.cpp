#include "plainsearch.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QCoreApplication>

#include <cstdio>

using namespace latchkey;
using namespace latchkey::test;

namespace {

constexpr std::size_t mostPlainStates = 100'000;

StoryPtr referenceStory(const std::string &name)
{
    return storyAt(sharedPath(QString::fromStdString("cases/verify/" + name + ".xml")));
}

State opening(const Story &story)
{
    return begin(story, State::initial(story)).state;
}

void measureProof(const std::string &name, int aimSeconds)
{
    const StoryPtr loaded = referenceStory(name);
    const Story &story = loaded->story;
    Proof proof;
    const double ours = bestMilliseconds(aimSeconds > 10 ? 1 : 3, [&] { proof = prove(story); });
    PlainVerdict plain;
    const double theirs =
        bestMilliseconds(1, [&] { plain = plainSearch(story, Goal{}, opening(story), mostPlainStates); });
    report({.subject = "Prove " + name + " (" + std::to_string(proof.effort.states) + " states)",
            .value = ours / 1000,
            .unit = "s",
            .baseline = plain.isComplete ? "plain search" : "plain search, given up at 100,000 states",
            .baselineValue = theirs / 1000,
            .aim = std::to_string(aimSeconds) + " s",
            .met = !proof.doubt && ours <= aimSeconds * 1000});
}

void measureHints()
{
    const StoryPtr loaded = referenceStory("chapters-30");
    const Story &story = loaded->story;
    double slowest = 0;
    State state = opening(story);
    for (Hint hint; !state.ended; state = step(story, state, hint.commands.at(0)).state)
        slowest =
            std::max(slowest, bestMilliseconds(3, [&] { hint = findHint(story, std::span(&state, 1)); }));
    report({.subject = "The slowest hint of a game of chapters-30",
            .value = slowest,
            .unit = "ms",
            .baseline = "the whole proof",
            .baselineValue = bestMilliseconds(3, [&] { std::ignore = prove(story); }),
            .aim = "100 ms",
            .met = slowest <= 100});
}

// It comes first, because the plain search takes more.
void measureMemory()
{
    const StoryPtr loaded = referenceStory("chapters-1000");
    const double before = peakMegabytes();
    const Proof proof = prove(loaded->story);
    report({.subject = "Memory to prove chapters-1000",
            .value = peakMegabytes(),
            .unit = "MB",
            .baseline = "loading it",
            .baselineValue = before,
            .aim = "1 GB",
            .met = !proof.doubt && peakMegabytes() < 1024});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (!hasShared()) {
        std::fputs("The reference cases are absent: set LATCHKEY_SHARED_DIR.\n", stderr);
        return 0;
    }
    measureMemory();
    measureProof("chapters-100", 2);
    for (const char *name : {"chapters-300", "chapters-300-left-behind", "chapters-300-wasted",
                             "chapters-300-locked-in", "open-30", "open-30-wasted"})
        measureProof(name, 10);
    for (const char *name : {"chapters-1000", "open-100", "open-100-wasted"})
        measureProof(name, 60);
    measureHints();
}
