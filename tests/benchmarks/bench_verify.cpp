#include "plainsearch.h"
#include "reports/proving.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/stories.h"
#include "verify/hint.h"
#include "verify/proof.h"
#include "walkingstory.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <cstdio>

using namespace latchkey;
using namespace latchkey::test;

namespace {

constexpr std::size_t mostPlainStates = 20'000;

StoryPtr referenceStory(const std::string &name)
{
    return storyAt(sharedPath(QString::fromStdString("cases/verify/" + name + ".xml")));
}

State opening(const Story &story)
{
    return begin(story, State::initial(story)).state;
}

bool isTrue(const std::string &name, const Proof &proof)
{
    const QJsonValue verdict = QJsonDocument::fromJson(readFile(sharedPath("cases/verify/verdicts.json")))
                                   .object()
                                   .value(QString::fromStdString(name + ".xml"));
    return proof.winnable == verdict["winnable"].toBool() && proof.deadEnd == verdict["deadEnd"].toBool();
}

struct Trial
{
    std::string name;
    int aimSeconds = 0;
    Proof proof;
    double seconds = 0;
};

void runProof(Trial &trial)
{
    const StoryPtr loaded = referenceStory(trial.name);
    trial.seconds = bestMilliseconds(1, [&] { trial.proof = prove(*loaded); }) / 1000;
}

void reportBesidePlainSearch(const Trial &trial)
{
    const StoryPtr loaded = referenceStory(trial.name);
    const Story &story = loaded->story;
    PlainVerdict plain;
    const double theirs = bestMilliseconds(1, [&] {
        const State start = opening(story);
        plain = plainSearch(story, candidateGoals(story).front(), {&start, 1}, mostPlainStates);
    });
    report({.subject = "Prove " + trial.name + (trial.proof.doubt ? " (left open)" : ""),
            .value = trial.seconds,
            .unit = "s",
            .baseline = plain.isComplete ? "plain search" : "plain search, given up at 20,000 states",
            .baselineValue = theirs / 1000,
            .aim = std::to_string(trial.aimSeconds) + " s, and the true verdict",
            .met = isTrue(trial.name, trial.proof) && trial.seconds <= trial.aimSeconds});
}

void measureHints()
{
    const StoryPtr loaded = referenceStory("chapters-30");
    const Story &story = loaded->story;
    double slowest = 0;
    State state = opening(story);
    for (Hint hint; !state.ended; state = step(story, state, hint.commands.at(0)).state)
        slowest = std::max(slowest, bestMilliseconds(3, [&] {
                               hint = Hinter(hitMapOf(*loaded)).find(std::span(&state, 1));
                           }));
    report({.subject = "The slowest first hint anywhere in a game of chapters-30",
            .value = slowest,
            .unit = "ms",
            .baseline = "the whole proof",
            .baselineValue = bestMilliseconds(3, [&] { std::ignore = prove(*loaded); }),
            .aim = "100 ms",
            .met = slowest <= 100});
}

void measureWalking()
{
    const StoryPtr loaded = storyFrom(bridgeRooms(40, false));
    const StoryPtr flat = referenceStory("open-100");
    Proof proof;
    const double ours = bestMilliseconds(1, [&] { proof = prove(*loaded); });
    report({.subject = "Prove 40 open rooms of 1920 by 1080, each with a bridge, a trap and two exit zones",
            .value = ours / 1000,
            .unit = "s",
            .baseline = "open-100, which has no hero",
            .baselineValue = bestMilliseconds(1, [&] { std::ignore = prove(*flat); }) / 1000,
            .aim = "10 s, and the true verdict",
            .met = proof.winnable == true && proof.deadEnd == false && ours <= 10'000});
}

// The plain searches come last, so that the peak of memory is that of the proofs.
void measureProofs()
{
    std::vector<Trial> trials{
        {"chapters-100", 2},         {"chapters-300", 10},           {"chapters-300-left-behind", 10},
        {"chapters-300-wasted", 10}, {"chapters-300-locked-in", 10}, {"open-30", 10},
        {"open-30-wasted", 10},      {"chapters-1000", 3},           {"open-100", 60},
        {"open-100-wasted", 60}};
    std::ignore = referenceStory("chapters-1000");
    const double loading = peakMegabytes();
    std::ranges::for_each(trials, runProof);
    const double proving = peakMegabytes();
    std::ranges::for_each(trials, reportBesidePlainSearch);
    const auto secondsOf = [&](const char *name) {
        return std::ranges::find(trials, name, &Trial::name)->seconds;
    };
    report({.subject = "Prove chapters-1000",
            .value = secondsOf("chapters-1000"),
            .unit = "s",
            .baseline = "chapters-100",
            .baselineValue = secondsOf("chapters-100"),
            .aim = "within 12 times",
            .met = secondsOf("chapters-1000") <= 12 * secondsOf("chapters-100")});
    report({.subject = "The most memory of these proofs",
            .value = proving,
            .unit = "MB",
            .baseline = "loading chapters-1000",
            .baselineValue = loading,
            .aim = "1 GB",
            .met = proving < 1024});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (!hasShared()) {
        std::fputs("The reference cases are absent: set LATCHKEY_SHARED_DIR.\n", stderr);
        return 0;
    }
    measureProofs();
    measureHints();
    measureWalking();
}
