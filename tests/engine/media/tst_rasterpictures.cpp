#include "media/files/memoryfiles.h"
#include "media/medialimits.h"
#include "media/mediasupport.h"
#include "media/swfbuilder.h"
#include "support/paths.h"
#include "support/results.h"

#include <QPainter>
#include <QTest>
#include <QtEndian>

#include <jpeglib.h>
#include <lcms2.h>
#include <zlib.h>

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

/// A square of one colour in one of the three cells of an animation, for 70 ms.
struct Patch
{
    QColor colour;
    int cell = 0;
    int disposal = 0; ///< 1 clears it afterwards, and 2, in a PNG, brings back what it covered.
    bool blends = true;
};

QByteArray animatedWebP(int plays, const QList<Patch> &patches = {{Qt::red}, {Qt::blue}})
{
    const auto u24 = [](int number) { return u32(number).left(3); };
    QByteArray chunks = chunk("VP8X", u32(0x12) + u24(29) + u24(9)) + chunk("ANIM", u32(0) + u16(plays));
    for (const auto &[colour, cell, disposal, blends] : patches) {
        const QByteArray still = encoded(stripes({colour}), "webp");
        chunks += chunk("ANMF", u24(5 * cell) + u24(0) + u24(9) + u24(9) + u24(70)
                                    + u8(disposal + (blends ? 0 : 2)) + still.mid(still.indexOf("VP8L")));
    }
    return chunk("RIFF", "WEBP" + chunks);
}

QByteArray bigEndian(std::initializer_list<quint32> numbers)
{
    QByteArray bytes;
    for (const quint32 number : numbers)
        bytes += u32(qbswap(number));
    return bytes;
}

QByteArray withFlippedByte(QByteArray content, qsizetype fromEnd)
{
    content[content.size() + fromEnd] ^= 0x55;
    return content;
}

/// Its still picture, which is no frame of the animation, is white.
QByteArray animatedPng(quint32 plays, const QList<Patch> &patches = {{Qt::red}, {Qt::blue}})
{
    const auto pngChunk = [](const QByteArray &body) {
        return bigEndian({quint32(body.size() - 4)}) + body
               + bigEndian({quint32(crc32(0, reinterpret_cast<const Bytef *>(body.data()), body.size()))});
    };
    const auto pixels = [](const QColor &colour, int width) {
        return deflated((u8(0) + (swf::rgb(colour) + u8(colour.alpha())).repeated(width)).repeated(10));
    };
    QByteArray png = "\x89PNG\r\n\x1A\n"
                     + pngChunk("IHDR" + bigEndian({30, 10}) + QByteArray::fromHex("0806000000"))
                     + pngChunk("acTL" + bigEndian({quint32(patches.size()), plays}))
                     + pngChunk("IDAT" + pixels(Qt::white, 30));
    quint32 sequence = 0;
    for (const auto &[colour, cell, disposal, blends] : patches) {
        png += pngChunk("fcTL" + bigEndian({sequence++, 10, 10, quint32(10 * cell), 0, 7 << 16})
                        + u8(disposal) + u8(blends));
        png += pngChunk("fdAT" + bigEndian({sequence++}) + pixels(colour, 10));
    }
    return png + pngChunk("IEND");
}

/// The profile of a press on which cyan and yellow together give a middle grey, and all else stays white.
QByteArray oddPress()
{
    std::array<cmsUInt16Number, 48> table{};
    for (size_t inks = 0; inks < 16; ++inks) {
        const cmsCIELab colour = {inks == 0b1010 ? 50.0 : 100.0, 0, 0};
        cmsFloat2LabEncodedV2(&table[3 * inks], &colour);
    }
    cmsPipeline *pipeline = cmsPipelineAlloc(nullptr, 4, 3);
    cmsPipelineInsertStage(pipeline, cmsAT_END, cmsStageAllocCLut16bit(nullptr, 2, 4, 3, table.data()));
    cmsHPROFILE profile = cmsCreateProfilePlaceholder(nullptr);
    cmsSetProfileVersion(profile, 2.1);
    cmsSetDeviceClass(profile, cmsSigInputClass);
    cmsSetColorSpace(profile, cmsSigCmykData);
    cmsSetPCS(profile, cmsSigLabData);
    cmsWriteTag(profile, cmsSigAToB0Tag, pipeline);
    QByteArray bytes(4096, 0);
    auto size = cmsUInt32Number(bytes.size());
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    cmsPipelineFree(pipeline);
    return bytes.left(size);
}

/// 16 by 8 pixels: on the left cyan and yellow ink, and on the right none.
QByteArray cmykJpeg(const QByteArray &profile)
{
    jpeg_error_mgr errors;
    jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    QByteArray bytes(8192, 0);
    auto *out = reinterpret_cast<unsigned char *>(bytes.data());
    unsigned long size = bytes.size();
    jpeg_mem_dest(&jpeg, &out, &size);
    jpeg.image_width = 16;
    jpeg.image_height = 8;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_CMYK;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    jpeg_write_icc_profile(&jpeg, reinterpret_cast<const JOCTET *>(profile.data()), profile.size());
    QByteArray inverted = QByteArray::fromHex("00ff00ff").repeated(8) + QByteArray(32, '\xFF');
    for (auto *row = reinterpret_cast<JSAMPROW>(inverted.data()); jpeg.next_scanline < jpeg.image_height;)
        jpeg_write_scanlines(&jpeg, &row, 1);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return bytes.left(qsizetype(size));
}

QByteArray quarterTurn()
{
    return QByteArray::fromHex(
        "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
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
        const auto picture =
            pictureOf(encoded(stripes({Qt::red, Qt::blue}), "jpeg").insert(2, quarterTurn())).value();
        QCOMPARE(picture->stageSize(), QSize(10, 20));
        QCOMPARE(cellsOf(picture->toImage().transformed(QTransform().rotate(-90))), "RB");
    }

    void followsACmykProfile()
    {
        const QColor grey(119, 119, 119);
        const QImage image = pictureOf(cmykJpeg(oddPress())).value()->toImage();
        QCOMPARE_LE(distance(image.pixelColor(2, 2), grey), 3);
        QCOMPARE_LE(distance(image.pixelColor(12, 2), Qt::white), 3);

        const QImage turned = pictureOf(cmykJpeg(oddPress()).insert(2, quarterTurn())).value()->toImage();
        QCOMPARE_LE(distance(turned.pixelColor(2, 2), grey), 3);
        QCOMPARE_LE(distance(turned.pixelColor(2, 12), Qt::white), 3);
        QCOMPARE_LE(
            distance(pictureOf(cmykJpeg("no profile")).value()->toImage().pixelColor(2, 2), Qt::green), 3);
    }

    void composesPartialFrames_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("frames");
        const QColor haze(0, 0, 0, 128);
        const QList<Patch> patches = {
            {Qt::red, 0, 1}, {Qt::green, 1, 1}, {Qt::blue, 2}, {haze, 2}, {haze, 2, 0, false}};
        QTest::newRow("WebP") << animatedWebP(0, patches) << "R.. .G. ..B ..b ..?";
        QTest::newRow("PNG") << animatedPng(0, patches) << "R.. .G. ..B ..b ..?";
        QTest::newRow("PNG that restores")
            << animatedPng(0, {{Qt::red}, {Qt::blue, 0, 2}, {Qt::green, 1}}) << "R.. B.. RG.";
        QTest::newRow("PNG that is cut off") << animatedPng(0, patches.first(3)).chopped(20) << "R.. .G.";
        QTest::newRow("PNG with a damaged frame")
            << withFlippedByte(animatedPng(0, patches.first(3)), -20) << "R.. .G.";
        QTest::newRow("PNG with a frame outside") << animatedPng(0, {{Qt::red}, {Qt::blue, 3}}) << "R..";
    }

    void composesPartialFrames()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, frames);
        const auto picture = pictureOf(content).value();
        QStringList shown;
        for (int frame = 0; frame < picture->frameCount(); ++frame)
            shown += cellsOf(picture->toImage(frame));
        QCOMPARE(shown.join(' '), frames);
    }

    void warnsOfAPictureThatIsCutOff_data()
    {
        QTest::addColumn<QByteArray>("whole");
        // Its comment holds the marker that ends a JPEG, as a thumbnail would.
        QTest::newRow("JPEG")
            << encoded(stripes({Qt::red, Qt::blue}), "jpeg").insert(2, QByteArray::fromHex("fffe0004ffd9"));
        QTest::newRow("GIF") << gif(gifFrame(true, 1).repeated(3), 0);
        QTest::newRow("animated PNG") << animatedPng(0);
    }

    void warnsOfAPictureThatIsCutOff()
    {
        QFETCH(QByteArray, whole);
        QCOMPARE(pictureOf(whole + "padding").value()->warnings(), QStringList());
        QVERIFY(pictureOf(whole.chopped(6)).value()->warnings().join(' ').contains(u"cut off"));
    }

    void aPngMayLackItsLastChecksum()
    {
        QCOMPARE(cellsOf(encoded(stripes({Qt::red}), "png").chopped(4)), "R");
    }

    void drawsTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        const auto frameOf = [](const char *name, int frame) {
            return pictureOf(referenceMedia(name)).value()->toImage(frame);
        };
        QCOMPARE_LE(distance(frameOf("cmyk-green.jpg", 0).pixelColor(60, 60), {59, 181, 84}), 4);
        QCOMPARE(frameOf("partial-frames.webp", 2), frameOf("partial-frames.frame3.png", 0));
        QVERIFY(frameOf("apng.png", 0) != frameOf("apng.png", 1));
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
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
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
        QTest::newRow("PNG for ever") << animatedPng(0) << 70 << -1;
        QTest::newRow("PNG twice") << animatedPng(2) << 70 << 3;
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
        QTest::newRow("changed pixels") << withFlippedByte(png, -24) << "damaged or cut off";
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
