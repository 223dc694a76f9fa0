#include "reports/chart.h"

#include "reports/proofreport.h"
#include "reports/tr.h"
#include "verify/graphs.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace latchkey {

using reports::Tr;
using namespace Qt::StringLiterals;

namespace {

/// Graphviz reads both backslash escapes and entities in a label, and refuses a very long one.
QString label(const QString &text)
{
    constexpr qsizetype longest = 200;
    QString escaped = text.simplified().left(longest);
    escaped.removeIf([](QChar character) { return character < u' ' || character.unicode() >= 0xFFFE; });
    escaped.replace(u'\\', u"\\\\"_s).replace(u'"', u"\\\""_s).replace(u'&', u"&amp;"_s);
    return u"label=\"%1\""_s.arg(escaped);
}

QByteArray graph(const QStringList &statements)
{
    return uR"(digraph story {
    node [shape=box, style="rounded,filled", fillcolor="#f4efe6", color="#8a8378", fontname="sans-serif", fontsize=11];
    edge [color="#8a8378"];
    %1;
}
)"_s.arg(statements.join(u";\n    "))
        .toUtf8();
}

const auto placeStyle = u", style=filled, fillcolor=\"#cfe2f3\""_s;
const auto winStyle = u", fillcolor=\"#c9e7c0\", penwidth=2"_s;

} // namespace

QByteArray puzzleChartAsDot(const HitMap &hits, const Proof &proof)
{
    const Story &story = hits.story();
    const PuzzleChart chart = chartPuzzles(hits, proof);
    const QStringList commands = narratePath(story, proof.walkthrough, proof.walkthroughSeed);
    const auto id = [&](LocationId location) { return QString::fromStdString(story.locations[location].id); };
    QStringList statements{u"start [%1%2]"_s.arg(label(id(story.config.start)), placeStyle)};
    for (std::size_t index = 0; index < chart.puzzles.size(); ++index) {
        const PuzzleChart::Puzzle &step = chart.puzzles[index];
        const QString node = u"step%1"_s.arg(index);
        const QString look = step.reached ? label(id(step.reached)) + placeStyle
                                          : label(commands[static_cast<qsizetype>(step.position)]);
        statements +=
            u"%1 [%2%3]"_s.arg(node, look, index + 1 == chart.puzzles.size() ? winStyle : QString());
        for (const std::size_t need : step.needs)
            statements += u"step%1 -> %2"_s.arg(QString::number(need), node);
        if (step.needs.empty())
            statements += u"start -> "_s + node;
    }
    return graph(statements);
}

QByteArray mapAsDot(const Story &story)
{
    QStringList statements;
    for (const LocationId location : story.locations.ids()) {
        statements += u"location%1 [id=location%1, %2%3]"_s.arg(
            QString::number(location.value), label(QString::fromStdString(story.locations[location].id)),
            location == story.config.start ? placeStyle : QString());
    }
    for (const Passage &passage : passages(story)) {
        const QString from = u"location%1"_s.arg(passage.from.value);
        const QString to = passage.to ? u"location%1"_s.arg(passage.to.value) : u"beyond_"_s + from;
        if (!passage.to)
            statements += u"%1 [label=\"?\", shape=circle]"_s.arg(to);
        statements += u"%1 -> %2%3"_s.arg(from, to, passage.conditional ? u" [style=dashed]"_s : QString());
    }
    return graph(statements);
}

// As a library, Graphviz would be loaded by every start of the player, and it is not safe on two threads.
Result<QByteArray> dotAsSvg(const QByteArray &dot, const std::function<bool()> &isCancelled)
{
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer patience(std::chrono::minutes(2));
    QProcess process;
    process.start(u"dot"_s, {u"-Tsvg"_s});
    if (!process.waitForStarted())
        return failure(
            Tr::tr("Graphviz's program 'dot' was not found. Install Graphviz, or write a .dot file."));
    process.write(dot);
    process.closeWriteChannel();
    while (process.state() != QProcess::NotRunning && !patience.hasExpired()
           && !(isCancelled && isCancelled()))
        process.waitForFinished(pollMilliseconds);
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
        return failure(Tr::tr("Graphviz takes too long to lay this chart out. Write a .dot file instead."));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return failure(
            Tr::tr("Graphviz failed: %1").arg(QString::fromUtf8(process.readAllStandardError()).trimmed()));
    return process.readAllStandardOutput();
}

} // namespace latchkey
