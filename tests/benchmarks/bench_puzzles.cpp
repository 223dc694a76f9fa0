#include "largepuzzle.h"
#include "plainsearch.h"
#include "reports/proving.h"
#include "support/benchmark.h"
#include "support/paths.h"
#include "support/stories.h"
#include "verify/hint.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace latchkey;
using namespace latchkey::test;

namespace {

constexpr const char *plainSearchGivenUp = "plain search, given up at 20,000 states";

struct Trial
{
    std::optional<bool> winnable;
    std::optional<bool> deadEnd;
    std::size_t commands = 0;
    double states = 0;
    double seconds = 0;
    double megabytes = 0;
};

/// Does all that `verify` does, in a process of its own, so that the peak of memory is that of one proof.
Trial proveApart(const std::function<StoryPtr()> &load)
{
    auto *shared = static_cast<Trial *>(
        mmap(nullptr, sizeof(Trial), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    if (fork() == 0) {
        Proof proof;
        const double milliseconds =
            bestMilliseconds(1, [&] { proof = prove(*load(), {.listsEndings = true}); });
        *shared = {proof.winnable,           proof.deadEnd,
                   proof.walkthrough.size(), static_cast<double>(proof.effort.states),
                   milliseconds / 1000,      peakMegabytes()};
        _exit(0);
    }
    wait(nullptr);
    const Trial trial = *shared;
    munmap(shared, sizeof(Trial));
    return trial;
}

StoryPtr puzzle(const QString &name)
{
    return storyAt(sharedPath("cases/puzzles/" + name + ".xml"));
}

double plainSeconds(const StoryPtr &loaded)
{
    const Story &story = loaded->story;
    const State start = begin(story, State::initial(story)).state;
    return bestMilliseconds(
               1,
               [&] { std::ignore = plainSearch(story, candidateGoals(story).front(), {&start, 1}, 20'000); })
           / 1000;
}

std::map<QString, Trial> measureReferencePuzzles()
{
    const QJsonObject verdicts =
        QJsonDocument::fromJson(readFile(sharedPath("cases/puzzles/verdicts.json"))).object();
    std::map<QString, Trial> trials;
    for (const QString &file : verdicts.keys())
        trials[file.chopped(4)] = proveApart([&] { return puzzle(file.chopped(4)); });

    const QStringList slow{"lights-out-5", "shared-tools-open-100"};
    QString slowest = "two-endings-3";
    QString largest = slowest;
    double longest = 1;
    bool areRight = true;
    for (const auto &[name, trial] : trials) {
        const QJsonValue verdict = verdicts[name + ".xml"];
        areRight &=
            trial.winnable == verdict["winnable"].toBool() && trial.deadEnd == verdict["deadEnd"].toBool();
        slowest = !slow.contains(name) && trial.seconds > trials.at(slowest).seconds ? name : slowest;
        largest = trial.megabytes > trials.at(largest).megabytes ? name : largest;
        if (!verdict["shortest"].isNull())
            longest = std::max(longest, static_cast<double>(trial.commands) / verdict["shortest"].toDouble());
    }
    const auto reportTime = [&](const QString &subject, const QString &name, int aim) {
        report({.subject = subject.arg(name).toStdString(),
                .value = trials.at(name).seconds,
                .unit = "s",
                .baseline = plainSearchGivenUp,
                .baselineValue = plainSeconds(puzzle(name)),
                .aim = std::to_string(aim) + " s, and every verdict true",
                .met = areRight && trials.at(name).seconds <= aim});
    };
    reportTime("Puzzles: %1, with twelve puzzles in 40 rooms", "mansion-12", 3);
    reportTime("Puzzles: %1, with chance and timers", "living-mansion-12", 3);
    reportTime(QString("Puzzles: the slowest of %1 (%2)").arg(trials.size() - slow.size()), slowest, 3);
    for (const QString &name : slow)
        reportTime("Puzzles: %1", name, 60);
    report({.subject = "Puzzles: the most memory (" + largest.toStdString() + ")",
            .value = trials.at(largest).megabytes,
            .unit = "MB",
            .baseline = "two-endings-3",
            .baselineValue = trials.at("two-endings-3").megabytes,
            .aim = "500 MB",
            .met = trials.at(largest).megabytes <= 500});
    report({.subject = "Puzzles: the walkthrough that is furthest from the shortest",
            .value = 100 * longest,
            .unit = "%",
            .baseline = "the shortest",
            .baselineValue = 100,
            .aim = "125 %",
            .met = longest <= 1.25});
    return trials;
}

void measureBesideSpin(const Trial &tiles)
{
    const QTemporaryDir folder;
    QProcess process;
    process.setWorkingDirectory(folder.path());
    const auto run = [&](const QString &program, const QStringList &arguments) {
        process.start(program, arguments);
        if (!process.waitForFinished() || process.exitCode() != 0)
            qFatal("%s failed", qPrintable(program));
    };
    run("spin", {"-a", sourcePath("tests/benchmarks/slidingtiles.pml")});
    run("cc", {"-O2", "-DSAFETY", "-o", "pan", "pan.c"});
    const double theirs = bestMilliseconds(3, [&] { run(folder.filePath("pan"), {"-m200000"}); }) / 1000;
    if (!process.readAllStandardOutput().contains("181440 states, stored"))
        qFatal("SPIN has not searched every state");
    report({.subject = "Puzzles: sliding-tiles-3-flawed",
            .value = tiles.seconds,
            .unit = "s",
            .baseline = "SPIN's search of a model written by hand",
            .baselineValue = theirs,
            .aim = "within 10 times",
            .met = tiles.seconds <= 10 * theirs});
}

void measureHints(const QString &name)
{
    const StoryPtr loaded = puzzle(name);
    const HitMap hits = hitMapOf(*loaded);
    Hinter hinter(hits);
    std::vector<double> milliseconds;
    State state = begin(loaded->story, State::initial(loaded->story)).state;
    for (Hint hint; !state.ended; state = step(loaded->story, state, hint.commands.at(0)).state)
        milliseconds.push_back(bestMilliseconds(1, [&] { hint = hinter.find(std::span(&state, 1)); }));
    const double slowest = std::ranges::max(milliseconds | std::views::drop(1));
    report({.subject = "The slowest later hint of a game of " + name.toStdString(),
            .value = slowest,
            .unit = "ms",
            .baseline = "the first",
            .baselineValue = milliseconds.front(),
            .aim = "200 ms",
            .met = slowest <= 200});
}

void measureLargePuzzles()
{
    const std::vector<std::pair<std::string, QByteArray>> puzzles{
        {"100 fires and one bucket", firesPuzzle(100, 100)},
        {"30 coins and 30 wares", coinsPuzzle(30, false)},
        {"50 keypads", keypadsPuzzle(50)},
        {"a random code of four digits", randomCodePuzzle(4)},
        {"Hanoi with 12 discs", hanoiPuzzle(12)}};
    for (const auto &[name, script] : puzzles) {
        const Trial trial = proveApart([&] { return scriptFrom(script); });
        report({.subject = "How far it gets: " + name,
                .value = trial.seconds,
                .unit = "s",
                .baseline = plainSearchGivenUp,
                .baselineValue = plainSeconds(scriptFrom(script)),
                .aim = "decided",
                .met = trial.winnable == true && trial.deadEnd == false});
    }
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (hasShared()) {
        measureBesideSpin(measureReferencePuzzles().at("sliding-tiles-3-flawed"));
        measureHints("mansion-12");
        measureHints("living-mansion-12");
    } else {
        std::fputs("The reference cases are absent: set LATCHKEY_SHARED_DIR.\n", stderr);
    }
    measureLargePuzzles();
}
