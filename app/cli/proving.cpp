#include "cli/proving.h"

#include "cli/application.h"
#include "cli/tr.h"

#include <unistd.h>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

struct Options
{
    QCommandLineOption goal{u"goal"_s, Tr::tr("To win is to reach this location."), u"LOCATION"_s};
    QCommandLineOption goalThat{u"goal-that"_s, Tr::tr("To win is to make this expression true."),
                                u"EXPRESSION"_s};
    QCommandLineOption seconds{u"seconds"_s, Tr::tr("Gives up after this long (default: 60)."), u"N"_s,
                               u"60"_s};
    QCommandLineOption megabytes{
        u"megabytes"_s, Tr::tr("Gives up when the search holds this much (default: 768)."), u"N"_s, u"768"_s};
};

double positive(const Invocation &invocation, const QCommandLineOption &option)
{
    constexpr double most = 1e9;
    const double number = invocation.value(option).toDouble();
    if (number > 0)
        return std::min(number, most);
    fail(Tr::tr("--%1 needs a number above 0, not '%2'.")
             .arg(option.names().front(), invocation.value(option)));
}

std::optional<Goal> goalAsAsked(const Invocation &invocation, const Options &options,
                                const LoadedStory &story)
{
    if (invocation.isSet(options.goal) && invocation.isSet(options.goalThat))
        fail(Tr::tr("Give either --goal or --goal-that, not both."));
    if (invocation.isSet(options.goal))
        return Goal{Goal::Kind::Locations, {locationNamed(story, invocation.value(options.goal))}};
    if (invocation.isSet(options.goalThat)) {
        return Goal{.kind = Goal::Kind::Condition,
                    .condition = orFail(story.compileExpression(invocation.value(options.goalThat)))};
    }
    return std::nullopt;
}

} // namespace

QList<QCommandLineOption> proofOptions()
{
    const Options options;
    return {options.goal, options.goalThat, options.seconds, options.megabytes, seedOption()};
}

Proof proveAsAsked(const Invocation &invocation, const LoadedStory &story, const HitMap &hits,
                   bool listsEndings)
{
    Application::prepareToDraw(story);
    const Options options;
    ProofOptions asked{
        goalAsAsked(invocation, options, story),
        invocation.count(seedOption()),
        {.seconds = positive(invocation, options.seconds),
         .bytes = static_cast<std::size_t>(positive(invocation, options.megabytes) * (1U << 20U))},
        listsEndings};
    const QString clearLine = u"\r\x1b[K"_s;
    if (isatty(STDERR_FILENO) != 0) {
        asked.budget.onProgress = [&](const SearchProgress &progress) {
            printNotice(clearLine
                        + Tr::tr("Searching: %L1 states in %L2 s")
                              .arg(progress.states)
                              .arg(progress.seconds, 0, 'f', 1));
        };
    }
    Proof proof = prove(hits, asked);
    if (asked.budget.onProgress)
        printNotice(clearLine);
    return proof;
}

} // namespace latchkey::cli
