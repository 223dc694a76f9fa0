#include "cli/subcommands.h"

#include "cli/findings.h"
#include "cli/tr.h"
#include "files/diskfile.h"
#include "game/refusaltext.h"
#include "game/scenario/junit.h"

#include <QFileInfo>

#include <algorithm>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

/// A file on disk, else one of the story's, which may lie in a pack.
Source readScenario(const Files &files, const QString &name)
{
    if (const Result<QString> path = files.find(name); path && !QFileInfo::exists(name))
        return {*path, files.displayPath(*path), orFail(files.read(*path))};
    return {name, name, orFail(readFile(name))};
}

void printVerdict(const ScenarioResult &result)
{
    printFindings(result.problems, result.sources);
    const QString line = result.passed() ? Tr::tr("passed  %1 (commands: %2, expectations: %3)")
                                               .arg(result.path, QString::number(result.commands),
                                                    QString::number(result.expectations))
                                         : Tr::tr("FAILED  %1").arg(result.path);
    printResult(printable(line) + u'\n');
}

void printCoverage(const LoadedStory &story, const Coverage &coverage)
{
    const Coverage::Report report = coverage.report(story);
    const auto share = [](Coverage::Tally tally) { return u"%1/%2"_s.arg(tally.reached).arg(tally.total); };
    QString text;
    for (const Coverage::Gap &gap : report.gaps)
        text += Tr::tr("%1: not covered: %2").arg(placeText(story.story, gap.place), gap.message) + u'\n';
    text += Tr::tr("Covered: %1 events and blocks, %2 actions, %3 failing requirements.")
                .arg(share(report.bodies), share(report.actions), share(report.failures));
    printResult(printable(text) + u'\n');
}

} // namespace

Status test(Invocation &invocation)
{
    const QCommandLineOption junitOption(u"junit"_s, Tr::tr("Writes a JUnit report."), u"FILE"_s);
    const QCommandLineOption coverageOption(u"coverage"_s, Tr::tr("Lists what no scenario reaches."));
    QStringList named = invocation.parse({junitOption, coverageOption, seedOption()}, 1,
                                         std::numeric_limits<qsizetype>::max());
    const QString storyPath = named.takeFirst();
    Coverage coverage;
    const ScenarioOptions options{.seed = invocation.count(seedOption()),
                                  .coverage = invocation.isSet(coverageOption) ? &coverage : nullptr};
    const StoryPtr story = loadPlayable(storyPath);
    const Files &files = *story->file.files;

    std::vector<ScenarioResult> results;
    for (const QString &name : named.isEmpty() ? findScenarios(files) : named) {
        results.push_back(named.isEmpty() ? runScenario(story, name, options)
                                          : runScenario(story, readScenario(files, name), options));
        printVerdict(results.back());
    }
    if (results.empty())
        fail(Tr::tr("'%1' has no scenario: none of its files ends in .scenario").arg(storyPath));
    if (options.coverage)
        printCoverage(*story, coverage);

    const auto passed = std::ranges::count_if(results, &ScenarioResult::passed);
    printResult(Tr::tr("Scenarios passed: %1 of %2.").arg(passed).arg(results.size()) + u'\n');
    if (invocation.isSet(junitOption))
        orFail(writeFile(invocation.required(junitOption), junitReport(story->title(), results)));
    if (hasErrors(story->diagnostics))
        printNotice(Tr::tr("The story itself has errors.") + u'\n');
    return passed == std::ssize(results) && !hasErrors(story->diagnostics) ? Status::Fine : Status::Flawed;
}

} // namespace latchkey::cli
