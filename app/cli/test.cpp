#include "cli/subcommands.h"

#include "cli/fileprobes.h"
#include "cli/overwrite.h"
#include "cli/tr.h"
#include "format/languages.h"
#include "play/refusaltext.h"
#include "scenario/junit.h"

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
        text += Tr::tr("%1: not covered: %2")
                    .arg(QString::fromStdString(placeText(story.story, gap.place)), gap.message)
                + u'\n';
    text += Tr::tr("Covered: %1 events and blocks, %2 actions, %3 failing requirements.")
                .arg(share(report.bodies), share(report.actions), share(report.failures));
    printResult(printable(text) + u'\n');
}

QCommandLineOption junitOption()
{
    return {u"junit"_s, Tr::tr("Writes a JUnit report."), u"FILE"_s};
}

QCommandLineOption coverageOption()
{
    return QCommandLineOption(u"coverage"_s, Tr::tr("Lists what no scenario reaches."));
}

/// What the JUnit report tells. An error outside the scenarios is a test case too, so that the report is
/// green only if the command succeeds.
struct Report
{
    void addErrors(std::vector<Diagnostic> errors)
    {
        cases.push_back({.path = storyPath,
                         .verdict = ScenarioResult::Verdict::Malformed,
                         .problems = std::move(errors)});
    }

    void addError(const QString &cause) { addErrors({{.message = cause, .file = storyPath}}); }

    void write(const Invocation &invocation) const
    {
        if (!invocation.isSet(junitOption()))
            return;
        writeOutput(invocation, invocation.required(junitOption()), junitReport(title, cases),
                    [](const QString &path) {
                        const QString root = rootElementOf(path);
                        return root == u"testsuites" || root == u"testsuite";
                    });
    }

    QString storyPath;
    QString title;
    std::vector<ScenarioResult> cases;
};

void runScenarios(const Invocation &invocation, const QStringList &named, Report &report)
{
    Coverage coverage;
    const ScenarioOptions options{.seed = invocation.count(seedOption()),
                                  .coverage = invocation.isSet(coverageOption()) ? &coverage : nullptr};
    const StoryPtr story = loadPlayable(report.storyPath, invocation.value(languageOption()));
    const Files &files = *story->file.files;
    report.title = story->title();

    std::vector<ScenarioResult> &results = report.cases;
    for (const QString &name : named.isEmpty() ? findScenarios(files) : named) {
        results.push_back(named.isEmpty() ? runScenario(story, name, options)
                                          : runScenario(story, readScenario(files, name), options));
        printVerdict(results.back());
    }
    if (results.empty())
        fail(Tr::tr("'%1' has no scenario: none of its files ends in .scenario").arg(report.storyPath));
    if (options.coverage)
        printCoverage(*story, coverage);

    const auto passed = std::ranges::count_if(results, &ScenarioResult::passed);
    printResult(Tr::tr("Scenarios passed: %1 of %2.").arg(passed).arg(results.size()) + u'\n');
    if (hasErrors(story->diagnostics)) {
        printNotice(Tr::tr("The story itself has errors.") + u'\n');
        std::vector<Diagnostic> errors = story->diagnostics;
        std::erase_if(errors, [](const Diagnostic &it) { return it.severity != Severity::Error; });
        report.addErrors(std::move(errors));
    }
}

} // namespace

Status test(Invocation &invocation)
{
    QStringList named =
        invocation.parse({junitOption(), coverageOption(), seedOption(), languageOption(), forceOption()}, 1,
                         std::numeric_limits<qsizetype>::max());
    if (const QString language = invocation.value(languageOption()); !language.isEmpty())
        installAppLanguage(language);
    const QString storyPath = named.takeFirst();
    Report report{storyPath, storyPath};

    // If the run is killed, this is what a build server finds, and not the last run's report.
    Report interim = report;
    interim.addError(Tr::tr("the run did not finish"));
    interim.write(invocation);
    try {
        runScenarios(invocation, named, report);
    } catch (const Exit &exit) {
        report.addError(exit.cause);
        report.write(invocation);
        throw;
    }
    report.write(invocation);
    return std::ranges::all_of(report.cases, &ScenarioResult::passed) ? Status::Fine : Status::Flawed;
}

} // namespace latchkey::cli
