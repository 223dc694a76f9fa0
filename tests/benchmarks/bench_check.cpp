#include "lint/lint.h"
#include "media/files/memoryfiles.h"
#include "support/benchmark.h"
#include "support/paths.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

#include <malloc.h>

using namespace latchkey;
using namespace Qt::StringLiterals;

namespace {

constexpr int runs = 9;

/// Like a room of the reference stories. The picture is missing, and with \a mistakes so are a few names.
QString room(int number, bool mistakes)
{
    QString things;
    QString items;
    QString events;
    for (int door = 0; door < 3; ++door) {
        const QString id = QString::number(number * 3 + door);
        things += uR"(
				<hitbox id="door%1" x="20" y="100" visible="1" active="0" width="60" height="60" eventUseWith="open%1">
					<name>door%1</name>
					<description>It is door%1.</description>
				</hitbox>)"_s.arg(id);
        items += uR"(
				<worlditem id="key%1" x="95" y="100" visible="1" active="1" picture="item.png" take="1">
					<name>key%1</name>
					<description>It is key%1.</description>
				</worlditem>)"_s.arg(id);
        events += uR"(
				<open%1>
					<requireInventoryItemUseWith falseMSG="That does not fit.">%2%1</requireInventoryItemUseWith>
					<toggleHitBoxActive location="room%3" newValue="1">door%1</toggleHitBoxActive>
					<goto>%4%5</goto>
				</open%1>)"_s.arg(
            id, mistakes && door == 0 ? u"kye" : u"key", QString::number(number),
            mistakes && door == 1 ? u"rooom" : u"room", QString::number(number + 1));
    }
    return uR"(
		<location id="room%1" name="room%1" background="room.png">
			<description>This is room%1.</description>
			<hitboxes>%2</hitboxes>
			<worlditems>%3</worlditems>
			<events>%4%5</events>
		</location>)"_s.arg(QString::number(number), things, items, events,
                                    mistakes ? u"<unused><prnt>Never.</prnt></unused>" : u"");
}

QByteArray chapters(int rooms, bool mistakes)
{
    QString xml = u"<story><locations>"_s;
    for (int number = 0; number < rooms; ++number)
        xml += room(number, mistakes);
    return (xml + uR"(<location id="room%1"/></locations></story>)"_s.arg(rooms)).toUtf8();
}

double heapMegabytes()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

/// All that `latchkey check` does between reading the file and writing, which is when it calls \a atPeak.
void check(const QByteArray &xml, const std::function<void()> &atPeak = [] {})
{
    const QString name = u"story.xml"_s;
    const StoryPtr story =
        loadStory({std::make_shared<MemoryFiles>(QHash<QString, QByteArray>{{name, xml}}), name});
    const std::vector<Diagnostic> diagnostics = lint(*story);
    QString output;
    for (const Diagnostic &diagnostic : diagnostics)
        output += diagnostic.toString() + u'\n';
    if (!story->isPlayable() || output.isEmpty())
        qFatal("The story does not load, or has no findings.");
    atPeak();
}

double heapToCheck(const QByteArray &xml)
{
    const double before = heapMegabytes();
    double peak = 0;
    check(xml, [&] { peak = heapMegabytes(); });
    return peak - before;
}

void readBare(const QByteArray &xml)
{
    QXmlStreamReader reader(xml);
    while (!reader.atEnd())
        reader.readNext();
}

/// As in a new process. Otherwise a small story would fit into pages that are left over, and a large one not.
double millisecondsWithEmptyHeap(const std::function<void()> &work)
{
    malloc_trim(0);
    return test::bestMilliseconds(1, work);
}

/// Takes turns, so that a busy machine slows both alike.
std::pair<double, double> bestOfBoth(const std::function<void()> &first, const std::function<void()> &second)
{
    std::pair best(qInf(), qInf());
    for (int run = 0; run < runs; ++run) {
        best.first = std::min(best.first, millisecondsWithEmptyHeap(first));
        best.second = std::min(best.second, millisecondsWithEmptyHeap(second));
    }
    return best;
}

void reportSpeed()
{
    const QByteArray xml = test::hasShared()
                               ? test::readFile(test::sharedPath(u"cases/verify/chapters-1000.xml"_s))
                               : chapters(1000, false);
    const auto [checking, reading] = bestOfBoth([&] { check(xml); }, [&] { readBare(xml); });
    test::report({.subject = "Check a story of 1,000 rooms",
                  .value = checking,
                  .unit = "ms",
                  .baseline = "a bare QXmlStreamReader pass",
                  .baselineValue = reading,
                  .aim = "within 4 times",
                  .met = checking <= 4 * reading});
}

void reportGrowth()
{
    const QByteArray small = chapters(1000, true);
    const QByteArray large = chapters(10'000, true);
    const auto report = [](const char *subject, const char *unit, std::pair<double, double> costs) {
        test::report({.subject = subject,
                      .value = costs.first,
                      .unit = unit,
                      .baseline = "1,000 rooms",
                      .baselineValue = costs.second,
                      .aim = "within 12 times",
                      .met = costs.first <= 12 * costs.second});
    };
    report("Check 10,000 rooms, each with findings: time", "ms",
           bestOfBoth([&] { check(large); }, [&] { check(small); }));
    report("Check 10,000 rooms, each with findings: heap", "MB", {heapToCheck(large), heapToCheck(small)});
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    reportSpeed();
    reportGrowth();
}
