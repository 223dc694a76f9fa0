#include "format/script/parser.h"
#include "format/write/xmlwriter.h"
#include "support/benchmark.h"
#include "support/stories.h"

#include <QCoreApplication>
#include <QXmlStreamReader>

using namespace latchkey;
using namespace latchkey::test;

namespace {

QByteArray scriptWithLocations(int count)
{
    const QByteArray location = R"(
// The cellar, once the lamp is lit.
location roomN
{
    name "Room N"
    background art/roomN.svg
    description "Shelves of jars, a smell of apples, and a door that says \"Keep out\"."

    hitbox door
    {
        x 310
        y 40
        width 80
        height 200
        eventClick leave
        name "Door"
    }

    event leave
    {
        require "1 + 1 = 2" falseMSG "It is locked."
        toggleHitBoxActive door newValue 0
        goto room0
    }
}
)";
    QByteArray script;
    for (int number = 0; number < count; ++number)
        script += QByteArray(location).replace('N', QByteArray::number(number));
    return script;
}

StoryPtr sound(StoryPtr story)
{
    if (hasErrors(story->diagnostics))
        qFatal("%s", qPrintable(findings(story->diagnostics).left(1000)));
    return story;
}

double megabytesPerSecond(const QByteArray &bytes, const std::function<void()> &work)
{
    return static_cast<double>(bytes.size()) / 1e3 / bestMilliseconds(7, work);
}

void measureReading()
{
    const QByteArray script = scriptWithLocations(10'000);
    const QByteArray xml = writeXml(sound(scriptFrom(script))->document.root).toUtf8();
    const double parsing = megabytesPerSecond(script, [&] {
        if (!script::parse(Source({}, {}, script).text()))
            qFatal("The script is broken.");
    });
    const double scanning = megabytesPerSecond(xml, [&] {
        for (QXmlStreamReader reader(xml); !reader.atEnd();)
            reader.readNext();
    });
    report({"Decoding, lexing and parsing a script", parsing, "MB/s", "QXmlStreamReader on the same story",
            scanning, "60 MB/s", parsing >= 60});
    report({"Loading a script of 10,000 locations", bestMilliseconds(3, [&] { scriptFrom(script); }), "ms",
            "the same story in XML", bestMilliseconds(3, [&] { storyFrom(xml); }), "none"});
}

/// Each has a base, a state of its own, and an `oncreate` that counts it.
double millisecondsToStart(int instances)
{
    QByteArray script =
        "variable minted 0\nabstract worlditem coin { prototype money.coin y 10 }\nlocation mint\n{\n";
    for (int number = 0; number < instances; ++number)
        script += "worlditem c" + QByteArray::number(number) + " : coin { state colour green }\n";
    script += "}\n";
    const QByteArray prototype = R"(object {
        view "A ${colour} coin."
        identify name,colour.name
        equal colour
        state name coin
        state colour gold
        oncreate { set minted "minted + 1" }
    })";
    return bestMilliseconds(5, [&] {
        Console console(
            Game(sound(scriptFrom(script, {{QStringLiteral("objects/money/coin.story"), prototype}}))));
        if (*console.game().state().variables.begin() != Value(static_cast<double>(instances)))
            qFatal("Not every instance was started.");
    });
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    measureReading();
    const double few = millisecondsToStart(1000);
    const double many = millisecondsToStart(10'000);
    report({"Loading and starting 10,000 instances", many, "ms", "1,000 instances", few,
            "at most 15 times as long", many <= 15 * few});
}
