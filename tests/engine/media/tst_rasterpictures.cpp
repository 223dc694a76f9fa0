#include "files/memoryfiles.h"
#include "media/medialimits.h"
#include "media/mediasupport.h"
#include "media/swfbuilder.h"
#include "support/results.h"

#include <QPainter>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using swf::u16;
using swf::u32;
using swf::u8;

namespace {

/// One pixel, red or blue, that stays for some hundredths of a second.
QByteArray gifFrame(bool blue, int delay)
{
    return "\x21\xF9\x04" + u8(0) + u16(delay) + u16(0) + ',' + u32(0) + u16(1) + u16(1) + u8(0) + "\x02\x02"
           + u8(blue ? 0x4C : 0x44) + u8(1) + u8(0);
}

QByteArray gif(const QByteArray &frames, std::optional<int> repeats, int side = 1)
{
    const QByteArray loop =
        repeats ? "\x21\xFF\x0BNETSCAPE2.0\x03\x01" + u16(*repeats) + u8(0) : QByteArray();
    return "GIF89a" + u16(side) + u16(side) + u8(0x80) + u16(0) + swf::rgb(Qt::red) + swf::rgb(Qt::blue)
           + loop + frames + ';';
}

QByteArray chunk(const char *name, const QByteArray &data)
{
    return name + u32(data.size()) + data + QByteArray(data.size() % 2, 0);
}

/// Red, then blue, for 70 ms each.
QByteArray animatedWebP(int plays)
{
    const QByteArray size = u32(9).left(3).repeated(2);
    QByteArray chunks = chunk("VP8X", u32(2) + size) + chunk("ANIM", u32(0) + u16(plays));
    for (const QColor color : {Qt::red, Qt::blue}) {
        const QByteArray still = encoded(stripes({color}), "webp");
        chunks += chunk("ANMF", QByteArray(6, 0) + size + u32(70) + still.mid(still.indexOf("VP8L")));
    }
    return chunk("RIFF", "WEBP" + chunks);
}

} // namespace

class RasterPicturesTest : public QObject
{
    Q_OBJECT

private slots:
    void knowsAFormatByContent()
    {
        for (const char *format : {"png", "jpeg", "webp"}) {
            const QByteArray content = encoded(stripes({Qt::red, Qt::blue}), format);
            const MemoryFiles files({{"a.gif", content}});
            const auto picture = loadPicture(files, "a.gif").value();
            QCOMPARE(cellsOf(picture->toImage()), "RB");
            QVERIFY(picture->isStill() && !picture->backgroundColor()
                    && picture->changedBounds(0, 1).isEmpty());
            QCOMPARE(probePicture(files, "a.gif").value().stageSize, QSize(20, 10));
        }
    }

    void turnsAPhotoUpright()
    {
        const QByteArray quarterTurn = QByteArray::fromHex(
            "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const auto picture =
            pictureOf(encoded(stripes({Qt::red, Qt::blue}), "jpeg").insert(2, quarterTurn)).value();
        QCOMPARE(picture->stageSize(), QSize(10, 20));
        QCOMPARE(cellsOf(picture->toImage().transformed(QTransform().rotate(-90))), "RB");
    }

    void cropsToWhatIsDrawn()
    {
        QList<QColor> colors(300, Qt::transparent);
        QVERIFY(pictureOf(encoded(stripes(colors), "png")).value()->drawnBounds().isEmpty());
        colors[200] = Qt::red;
        QCOMPARE(pictureOf(encoded(stripes(colors), "png")).value()->drawnBounds(), QRectF(2000, 0, 10, 10));
    }

    void shrinksWithoutGrain()
    {
        QImage lines(100, 100, QImage::Format_RGB32);
        for (int i = 0; i < 10'000; ++i)
            lines.setPixelColor(i % 100, i / 100, (i + 7) % 10 < 5 ? Qt::white : Qt::black);
        QImage small = stripes({Qt::red});
        QPainter painter(&small);
        painter.scale(0.1, 0.1);
        pictureOf(encoded(lines, "png")).value()->paint(painter);
        QCOMPARE(cellsOf(small), "w");
    }

    void animates_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<int>("last");
        const QByteArray frames = gifFrame(false, 5) + gifFrame(true, 7);
        QTest::newRow("GIF for ever") << gif(frames, 0) << 70 << -1;
        QTest::newRow("GIF once") << gif(frames, {}) << 70 << 1;
        QTest::newRow("GIF twice") << gif(frames, 1) << 70 << 3;
        QTest::newRow("GIF without delay") << gif(gifFrame(false, 0) + gifFrame(true, 0), 0) << 100 << -1;
        QTest::newRow("WebP for ever") << animatedWebP(0) << 70 << -1;
        QTest::newRow("WebP once") << animatedWebP(1) << 70 << 1;
    }

    void animates()
    {
        QFETCH(QByteArray, content);
        QFETCH(int, milliseconds);
        QFETCH(int, last);
        const auto picture = pictureOf(content).value();
        QCOMPARE(picture->frameCount(), 2);
        QCOMPARE(picture->frameDuration(1).count(), milliseconds);
        QCOMPARE(picture->lastFrame().value_or(-1), last);
        QCOMPARE(picture->toImage(0).pixelColor(0, 0), Qt::red);
        QCOMPARE(picture->toImage(1).pixelColor(0, 0), Qt::blue);
        QCOMPARE(picture->toImage(100).pixelColor(0, 0), last < 0 ? Qt::red : Qt::blue);
    }

    void loadsUpToTheSizeLimit()
    {
        QCOMPARE(pictureOf(gif(gifFrame(true, 1), {}, 7000)).value()->stageSize(), QSize(7000, 7000));
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const QByteArray png = encoded(stripes({Qt::red}), "png");
        QImage wide(limits::pictureSide + 1, 1, QImage::Format_Mono);
        wide.fill(0);
        QTest::newRow("empty") << QByteArray() << "\"art\" cannot be shown: The file is empty";
        QTest::newRow("another format") << encoded(stripes({Qt::red}), "bmp") << "not a PNG";
        QTest::newRow("cut header") << png.left(12) << "damaged or cut off";
        QTest::newRow("cut pixels") << png.chopped(24) << "damaged or cut off";
        QTest::newRow("side") << encoded(wide, "png") << "picture size limit of 16384";
        QTest::newRow("pixels") << gif(gifFrame(true, 1), {}, 8000) << "50 megapixels";
        QTest::newRow("all frames") << gif(gifFrame(true, 1).repeated(201), 0, 1000) << "200 megapixels";
        QTest::newRow("frames") << gif(gifFrame(true, 1).repeated(limits::animationFrames + 1), 0)
                                << "10000 frames";
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        VERIFY_FAILS(pictureOf(content), words);
    }
};

QTEST_MAIN(RasterPicturesTest)
#include "tst_rasterpictures.moc"
