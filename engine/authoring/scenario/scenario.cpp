#include "scenario/scenario.h"

#include "format/languages.h"
#include "format/savefile.h"
#include "media/files/names.h"
#include "scenario/expectation.h"
#include "scenario/tr.h"

#include <QElapsedTimer>
#include <algorithm>

namespace latchkey {

using scenario::Tr;
using Verdict = ScenarioResult::Verdict;

namespace {

/// A command, and what is expected of it.
struct CheckedCommand
{
    Written command; ///< Blank for the game's opening.
    std::vector<Expectation> expectations;
};

/// Reports every malformed expectation, and leaves it out.
std::vector<CheckedCommand> readSteps(const Source &source, const LoadedStory &story,
                                      Diagnostics &diagnostics)
{
    std::vector<CheckedCommand> steps(1);
    ExpectationReader reader(story, diagnostics);
    for (Written &line : scenarioLines(source)) {
        if (!reader.isMeantAsOne(line))
            steps.push_back({std::move(line)});
        else if (std::optional<Expectation> expectation = reader.read(line))
            steps.back().expectations.push_back(std::move(*expectation));
    }
    return steps;
}

class ScenarioRun
{
public:
    ScenarioRun(const StoryPtr &story, const ScenarioOptions &options, ScenarioResult &result,
                Diagnostics &diagnostics)
        : m_console(Game(story, options.seed, {.trace = options.coverage != nullptr}),
                    sandboxedSaves(story->file.files))
        , m_options(options)
        , m_result(result)
        , m_diagnostics(diagnostics)
    {}

    void play(const std::vector<CheckedCommand> &steps);

private:
    void play(const CheckedCommand &step);
    Turn turnOf(const CheckedCommand &step);
    void test(const Expectation &expectation, const Turn &turn);
    void report(Verdict verdict, Span span, const QString &message);

    Console m_console;
    const ScenarioOptions &m_options;
    ScenarioResult &m_result;
    Diagnostics &m_diagnostics;
};

void ScenarioRun::play(const std::vector<CheckedCommand> &steps)
{
    for (auto step = steps.begin(); step != steps.end() && m_result.passed(); ++step) {
        if (m_options.stop.stop_requested())
            report(Verdict::Failed, step->command.span, Tr::tr("the run was stopped"));
        else
            play(*step);
    }
}

void ScenarioRun::play(const CheckedCommand &step)
{
    const bool isOpening = step.command.isBlank();
    const Turn turn = turnOf(step);
    m_result.commands += isOpening ? 0 : 1;
    if (m_options.coverage)
        m_options.coverage->add(turn.trace);

    if (turn.refusal && isOpening) {
        report(Verdict::Failed, {0, 0, 0}, Tr::tr("the game cannot begin: %1").arg(*turn.refusal));
    } else if (turn.refusal && std::ranges::none_of(step.expectations, &Expectation::awaitsRefusal)) {
        report(Verdict::Failed, step.command.span,
               Tr::tr("'%1' was refused: %2").arg(excerpt(step.command.value), *turn.refusal));
    } else {
        for (const Expectation &expectation : step.expectations)
            test(expectation, turn);
    }
}

Turn ScenarioRun::turnOf(const CheckedCommand &step)
{
    const auto enter = [&] {
        return step.command.isBlank() ? m_console.opening() : m_console.enter(step.command.value);
    };
    if (std::ranges::count(step.expectations, Expectation::Kind::Refused, &Expectation::kind) == 0)
        return enter();
    // The scenario may quote the refusal, and must pass whatever the machine's language.
    const auto inEnglish = suspendAppLanguage();
    return enter();
}

void ScenarioRun::test(const Expectation &expectation, const Turn &turn)
{
    ++m_result.expectations;
    const Result<Observation> seen = observe(expectation, m_console.game(), turn);
    if (!seen) {
        report(Verdict::Malformed, expectation.argument.span, seen.error());
    } else if (seen->holds == expectation.negated) {
        report(Verdict::Failed, expectation.line.span,
               Tr::tr("'%1' failed: %2").arg(excerpt(expectation.line.value), seen->found));
    }
}

void ScenarioRun::report(Verdict verdict, Span span, const QString &message)
{
    m_result.verdict = std::max(m_result.verdict, verdict);
    m_diagnostics.error(span, message);
}

/// Nothing, after an error, if the scenario cannot be played.
std::optional<std::vector<CheckedCommand>> readScenario(const Source &source, const LoadedStory &story,
                                                        ScenarioResult &result)
{
    Diagnostics diagnostics(result.sources);
    std::vector<CheckedCommand> steps;
    if (const std::optional<Source::Fault> &fault = source.fault())
        diagnostics.error({0, fault->offset, fault->offset}, fault->message);
    else
        steps = readSteps(source, story, diagnostics);
    result.problems = diagnostics.take();
    if (result.problems.empty() && steps.size() == 1 && steps.front().expectations.empty()) {
        result.problems.push_back(
            {.message = Tr::tr("the scenario has neither a command nor an 'expect'"), .file = result.path});
    }
    return result.problems.empty() ? std::optional(std::move(steps)) : std::nullopt;
}

} // namespace

bool isScenarioPath(const QString &path)
{
    return path.endsWith(u".scenario", Qt::CaseInsensitive);
}

QStringList findScenarios(const Files &files)
{
    QStringList paths = files.list();
    paths.removeIf(std::not_fn(isScenarioPath));
    return paths;
}

std::vector<Written> scenarioLines(const Source &scenario)
{
    std::vector<Written> lines;
    for (int number = 1; number <= scenario.lineCount(); ++number) {
        const QStringView text = scenario.lineText(number).trimmed();
        if (text.isEmpty() || text.startsWith(u'#'))
            continue;
        const auto begin = static_cast<int>(text.begin() - scenario.text().cbegin());
        lines.push_back({text.toString(), {0, begin, begin + static_cast<int>(text.size())}});
    }
    return lines;
}

SaveStore sandboxedSaves(const std::shared_ptr<const Files> &files)
{
    const auto kept = std::make_shared<QHash<QString, QJsonObject>>();
    return {
        .write = [kept](const QString &name, const QJsonObject &save) -> Result<void> {
            kept->insert(foldedName(name), save);
            return {};
        },
        .read = [kept, files](const QString &name) -> Result<QJsonObject> {
            const auto found = kept->constFind(foldedName(name));
            return found != kept->cend() ? *found : files->read(name).and_then(parseSave);
        },
    };
}

ScenarioResult runScenario(const StoryPtr &story, Source scenario, const ScenarioOptions &options)
{
    QElapsedTimer timer;
    timer.start();
    ScenarioResult result{.path = scenario.displayPath()};
    const Source &source = result.sources[result.sources.add(std::move(scenario))];
    if (const std::optional<std::vector<CheckedCommand>> steps = readScenario(source, *story, result)) {
        Diagnostics diagnostics(result.sources);
        ScenarioRun(story, options, result, diagnostics).play(*steps);
        result.problems = diagnostics.take();
    } else {
        result.verdict = Verdict::Malformed;
    }
    result.seconds = std::chrono::duration<double>(std::chrono::nanoseconds(timer.nsecsElapsed())).count();
    return result;
}

ScenarioResult runScenario(const StoryPtr &story, const QString &path, const ScenarioOptions &options)
{
    const QString shown = story->file.files->displayPath(path);
    const Result<QByteArray> bytes = story->file.files->read(path);
    if (bytes)
        return runScenario(story, Source(path, shown, *bytes), options);
    return {.path = shown,
            .verdict = Verdict::Malformed,
            .problems = {{.message = bytes.error(), .file = shown}}};
}

} // namespace latchkey
