#include "media/files/memoryfiles.h"
#include "media/medialimits.h"
#include "media/mediasupport.h"
#include "media/swfbuilder.h"
#include "support/results.h"

#include <QPainter>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace latchkey::test::swf;

namespace {

constexpr int forEver = -1;

QByteArray art()
{
    return box(1, Qt::red) + box(2, Qt::blue);
}

/// Red in the first, second and third cell, with \a inSecondFrame.
QByteArray walk(const QByteArray &inSecondFrame = {})
{
    return place(1, 1) + showFrame() + inSecondFrame + moveTo(1, 1) + showFrame() + moveTo(1, 2);
}

/// Sprites 3 and up, each with \a copies of the one before.
QByteArray definedSprites(int levels, int copies)
{
    QByteArray tags;
    for (int id = 3; id < 3 + levels; ++id) {
        QByteArray content;
        for (int depth = 1; depth <= copies; ++depth)
            content += place(depth, id - 1);
        tags += sprite(id, content);
    }
    return tags;
}

/// The same, with the last of them on the stage.
QByteArray nestedSprites(int levels, int copies)
{
    return definedSprites(levels, copies) + place(1, 2 + levels);
}

} // namespace

class SwfTimelinesTest : public QObject
{
    Q_OBJECT

private slots:
    void plays_data()
    {
        QTest::addColumn<QByteArray>("tags");
        QTest::addColumn<QString>("frames");
        QTest::addColumn<int>("last");
        const QByteArray stop = u8(0x07);
        const QString looping = "R.. .R. ..R R..";
        QTest::newRow("still") << place(1, 1) << "R.. R.." << 0;
        QTest::newRow("still for long")
            << place(1, 1) + showFrame() + moveTo(1, 0) + showFrame() << "R.. R.. R.." << 0;
        QTest::newRow("loop") << walk() << looping << forEver;
        QTest::newRow("stop") << walk(script(stop)) << "R.. .R. .R. .R." << 1;
        QTest::newRow("stop at once") << script(stop) + walk() << "R.. R.." << 0;
        QTest::newRow("stop, then play") << walk(script(stop + u8(0x06))) << looping << forEver;
        QTest::newRow("stop under a condition")
            << walk(script(u8(0x9D) + u16(2) + u16(1) + stop)) << looping << forEver;
        QTest::newRow("stop in a function")
            << walk(script(u8(0x9B) + u16(5) + u8(0) + u16(0) + u16(1) + stop)) << looping << forEver;
        QTest::newRow("stop of another")
            << walk(script(u8(0x8B) + u16(2) + "a" + u8(0) + stop)) << looping << forEver;
        QTest::newRow("replace") << place(1, 1, {toCell(1)}) + showFrame() + place(1, 2, {.moves = true})
                                 << ".R. .B. .R." << forEver;
        QTest::newRow("remove") << place(1, 1) + place(2, 2) + showFrame() + tag(28, u16(2)) + showFrame()
                                       + tag(5, u16(1) + u16(1))
                                << "B.. R.. ... B.." << forEver;
        QTest::newRow("empty mask") << place(2, 1) + showFrame() + place(1, 99, {.masksUpTo = 2})
                                    << "R.. ... R.." << forEver;

        const QByteArray hairline =
            shape(3, {}, {u16(0) + rgba(Qt::red)}, {{{{0, 5.5}, {10, 5.5}}, 0, 0, 1}});
        QTest::newRow("hairline") << hairline + place(1, 3) + showFrame() + moveTo(1, 1) << "R.. .R."
                                  << forEver;

        const QByteArray walker = sprite(3, walk());
        QTest::newRow("sprite under a stop") << walker + place(1, 3) + script(stop) << looping << forEver;
        QTest::newRow("sprite outlives a loop") << walker + place(1, 3) + showFrame() << looping << forEver;
        QTest::newRow("sprite starts anew")
            << walker + showFrame() + place(1, 3) + showFrame() << "... R.. .R. ... R.." << forEver;
        QTest::newRow("sprite stops later")
            << sprite(3, walk(script(stop))) + showFrame() + place(1, 3) + script(stop) << "... R.. .R. .R."
            << 2;
        QTest::newRow("sprite that is never shown") << walker + place(1, 1) << "R.. R.." << 0;
    }

    void plays()
    {
        QFETCH(QByteArray, tags);
        QFETCH(QString, frames);
        QFETCH(int, last);
        const auto picture = pictureOf(movie(3, art() + tags)).value();
        QStringList shown;
        for (int frame = 0; frame <= frames.count(' '); ++frame) {
            shown.append(cellsOf(picture->toImage(frame)));
            QCOMPARE(picture->changedBounds(frame, 0).isEmpty(), shown.last() == shown.first());
        }
        QCOMPARE(shown.join(' '), frames);
        QCOMPARE(picture->lastFrame().value_or(forEver), last);
    }

    void tellsItsPaceAndWhatChanges()
    {
        const auto picture = pictureOf(movie(9, art() + place(2, 2, {toCell(8)}) + walk())).value();
        QCOMPARE(picture->frameCount(), 3);
        QCOMPARE(picture->frameDuration(0).count(), 40);
        QVERIFY(picture->changedBounds(1, 2).contains(cells(1, 2)));
        QVERIFY(!picture->changedBounds(1, 2).intersects(cells(8)));
        QCOMPARE(cellsOf(picture->toImage(2'000'000'000)), "..R.....B");
    }

    void drawsUpToTheDepthLimit()
    {
        QCOMPARE(cellsOf(movie(1, art() + nestedSprites(limits::spriteDepth, 1))), "B");
    }

    void givesUpAFrameThatIsMagnifiedPastTheLimit()
    {
        const auto picture = pictureOf(movie(1, art() + nestedSprites(5, 10) + place(2, 1))).value();
        QCOMPARE(cellsOf(picture->toImage()), "R");
        QImage large(1000, 1000, QImage::Format_RGB32);
        QPainter painter(&large);
        painter.scale(100, 100);
        picture->paint(painter);
        QCOMPARE(large.pixelColor(500, 500), Qt::blue);
    }

    void warnsOfALoneFramePastTheLimit()
    {
        const QByteArray frames = showFrame().repeated(7) + place(2, 42) + showFrame() + tag(28, u16(2))
                                  + showFrame().repeated(100);
        const QByteArray inMain = movie(1, art() + definedSprites(40, 4) + place(1, 1) + frames);
        const QByteArray inSprite =
            movie(1, art() + definedSprites(40, 4) + sprite(99, frames) + place(1, 1) + place(2, 99));
        for (const QByteArray &content : {inMain, inSprite}) {
            QCOMPARE(cellsOf(content, 6) + cellsOf(content, 7) + cellsOf(content, 8), "RRR");
            QCOMPARE(
                probePicture(MemoryFiles({{"art", content}}), "art").value().warnings,
                QStringList("Frame 8 is past the drawing work limit, so the frame before it stays on show."));
        }
    }

    void holdsTheLastFrameThatCanBeDrawn()
    {
        // Red, blue for one frame, too much for 50 frames, and red again.
        const QByteArray frames = place(1, 1) + showFrame().repeated(5000) + place(2, 98) + showFrame()
                                  + place(3, 42) + showFrame().repeated(50) + tag(28, u16(2))
                                  + tag(28, u16(3)) + showFrame().repeated(900);
        const auto picture =
            pictureOf(movie(1, art() + box(98, Qt::blue) + definedSprites(40, 4) + frames)).value();
        QString shown;
        for (const int frame : {5040, 4999, 5000, 5001, 5050, 5051})
            shown += cellsOf(picture->toImage(frame));
        QCOMPARE(shown, "BRBBBR");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const auto bitmap = [](int side) { return tag(20, u16(9) + u8(5) + u16(side) + u16(side)); };
        const QRect screen(0, 0, 1000, 700);
        QByteArray masks;
        for (int depth = 1; depth < 1000; ++depth)
            masks += place(depth, 1, {.masksUpTo = 1000});
        Contour scribble = {{{0, 0}}};
        for (int i = 1; i < 30'000; ++i)
            scribble.points.append(QPointF(i * 37 % 1000, i % 2 * 700));

        QTest::newRow("header") << movie(1, {}).left(12) << "damaged or cut off";
        QTest::newRow("before a frame") << movie(1, art()).chopped(4) << "damaged or cut off";
        QTest::newRow("all damage") << movie(1, art() + place(1, 1) + tag(2).repeated(2000))
                                    << "damaged or cut off";
        QTest::newRow("stage") << movie(2000, {}) << "picture size limit";
        QTest::newRow("bitmap") << movie(1, bitmap(10'000)) << "picture size limit";
        QTest::newRow("inflated") << withZlib(movie(1, QByteArray(limits::swfBytes, 0)))
                                  << "inflated SWF size limit of 128 MB";
        QTest::newRow("styles") << movie(1, tag(22, u16(1) + rect({}) + u8(255) + u16(65'535)).repeated(100))
                                << "limit of 4000000 tags";
        QTest::newRow("depth") << movie(1, art() + nestedSprites(limits::spriteDepth + 1, 1))
                               << "sprite depth limit of 64";
        QTest::newRow("cycle") << movie(1, sprite(1, place(1, 2)) + sprite(2, place(1, 1)) + place(1, 1))
                               << "hold themselves";
        QTest::newRow("masks") << movie(1, art() + masks) << "sprite depth limit";
        QTest::newRow("objects") << movie(1, art() + nestedSprites(40, 4)) << "drawing work limit";
        QTest::newRow("objects later")
            << movie(1, art() + showFrame() + nestedSprites(40, 4)) << "drawing work limit";
        QTest::newRow("objects later in a sprite")
            << movie(1, art() + definedSprites(40, 4) + sprite(99, showFrame() + place(1, 42) + showFrame())
                            + place(1, 99))
            << "drawing work limit";
        QTest::newRow("area") << movie(screen, box(2, Qt::red, screen) + nestedSprites(4, 10))
                              << "drawing work limit";
        QTest::newRow("edges") << movie(screen, shape(1, {solid(Qt::red)}, {}, {scribble}) + place(1, 1))
                               << "drawing work limit";
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        VERIFY_FAILS(pictureOf(content), words);
        VERIFY_FAILS(probePicture(MemoryFiles({{"art", content}}), "art"), words);
    }
};

QTEST_MAIN(SwfTimelinesTest)
#include "tst_swftimelines.moc"
