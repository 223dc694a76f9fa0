#include "scenario/junit.h"

#include <QXmlStreamWriter>
#include <algorithm>

namespace latchkey {

using Verdict = ScenarioResult::Verdict;
using namespace Qt::StringLiterals;

namespace {

QString timeText(double seconds)
{
    return QString::number(seconds, 'f', 3);
}

void writeTotals(QXmlStreamWriter &xml, std::span<const ScenarioResult> results)
{
    const auto count = [&](Verdict verdict) {
        return QString::number(std::ranges::count(results, verdict, &ScenarioResult::verdict));
    };
    double seconds = 0;
    for (const ScenarioResult &result : results)
        seconds += result.seconds;
    xml.writeAttribute(u"tests"_s, QString::number(results.size()));
    xml.writeAttribute(u"failures"_s, count(Verdict::Failed));
    xml.writeAttribute(u"errors"_s, count(Verdict::Malformed));
    xml.writeAttribute(u"time"_s, timeText(seconds));
}

void writeCase(QXmlStreamWriter &xml, const QString &suite, const ScenarioResult &result)
{
    xml.writeStartElement(u"testcase"_s);
    xml.writeAttribute(u"name"_s, printable(result.path));
    xml.writeAttribute(u"classname"_s, suite);
    xml.writeAttribute(u"time"_s, timeText(result.seconds));
    if (!result.passed()) {
        xml.writeStartElement(result.verdict == Verdict::Failed ? u"failure"_s : u"error"_s);
        xml.writeAttribute(u"message"_s, printable(result.problems.front().message));
        for (const Diagnostic &problem : result.problems)
            xml.writeCharacters(problem.toString() + u'\n');
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitReport(const QString &storyTitle, std::span<const ScenarioResult> results)
{
    const QString suite = printable(storyTitle);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(u"testsuites"_s);
    writeTotals(xml, results);
    xml.writeStartElement(u"testsuite"_s);
    xml.writeAttribute(u"name"_s, suite);
    writeTotals(xml, results);
    for (const ScenarioResult &result : results)
        writeCase(xml, suite, result);
    xml.writeEndDocument();
    return bytes;
}

} // namespace latchkey
