#include "media/mediasupport.h"
#include "media/swfbuilder.h"

#include <QLoggingCategory>
#include <QPainter>
#include <QTest>
#include <QWidget>

#include <bit>

using namespace latchkey;
using namespace latchkey::test;
using namespace latchkey::test::swf;

namespace {

void row(const char *name, const QByteArray &tags, const QString &cells, int version = 10)
{
    QTest::newRow(name) << movie(int(cells.size()), tags, version) << cells;
}

/// A row for character 1 alone.
void shapeRow(const char *name, const QByteArray &tags, const QString &cells, int version = 10)
{
    row(name, tags + place(1, 1), cells, version);
}

QByteArray lossless(int code, int format, const QByteArray &pixels, const QByteArray &paletteSize = {})
{
    return tag(code, u16(9) + u8(format) + u16(3) + u16(1) + paletteSize + deflated(pixels));
}

QByteArray glyph()
{
    return records({{around({0, -51.2, 51.2, 51.2})}}); // A full em
}

QByteArray fontWithMeasures(int code)
{
    return tag(code, u16(7) + u8(0x84) + u8(0) + u8(1) + "F" + u16(1) + u16(4) + u16(4 + int(glyph().size()))
                         + glyph() + u16('A') + u16(1024) + u16(0) + u16(0) + u16(1024) + rect({}) + u16(0));
}

/// Two glyphs, two cells apart, from the second cell on.
QByteArray text(int code, const QByteArray &color, int height = 200)
{
    const QByteArray glyphs = Bits().add(0, 3).add(400, 10).add(0, 3).add(400, 10).bytes();
    return tag(code, u16(1) + rect({}) + matrix() + u8(3) + u8(10) + u8(0x8F) + u16(7) + color + u16(200)
                         + u16(200) + u16(height) + u8(2) + glyphs + u8(0));
}

QByteArray textField(int flags, int alignment, const QByteArray &content)
{
    return tag(37, u16(1) + rect(cells(0, 4).adjusted(-2, -2, 2, 2)) + u8(0x85) + u8(0x20 | flags) + u16(7)
                       + u16(200) + rgba(Qt::red) + u8(alignment) + QByteArray(9, 0) + content + u8(0));
}

QByteArray blurBox(qint64 size)
{
    return u32(size << 16) + u32(size << 16);
}

QByteArray dropShadow(int flags)
{
    return u8(0) + rgba(Qt::blue) + blurBox(0) + u32(0) + u32(10 << 16) + u16(256) + u8(flags | 1);
}

void addShapeRows()
{
    const QByteArrayList redAndBlue = {solid(Qt::red), solid(Qt::blue)};
    row("background", tag(9, rgb(Qt::green)) + box(1, Qt::red) + place(1, 1), "RG");
    shapeRow("first version",
             tag(2, u16(1) + rect({}) + u8(1) + u8(0) + rgb(Qt::red) + u8(0) + records({{around(cells(1))}})),
             ".R");
    shapeRow("a shared edge, out of order",
             shape(1, redAndBlue, {},
                   {{{{10, 0}, {10, 10}}, 2, 1},
                    {{{10, 10}, {20, 10}, {20, 0}, {10, 0}}, 2, 0},
                    {{{10, 10}, {0, 10}, {0, 0}, {10, 0}}, 0, 1}}),
             "RB.");
    const QList<Contour> nested = {{around(cells(0, 3))}, {around(cells(1))}};
    shapeRow("hole", shape(1, redAndBlue, {}, nested), "R.R");
    shapeRow("winding rule", shape(1, redAndBlue, {}, nested, 4), "RRR");
    shapeRow("unknown style", shape(1, redAndBlue, {}, {{around(cells(0)), 0, 9}, {around(cells(1))}}), ".R");

    const QList<Contour> line = {{{{10, 5}, {20, 5}}, 0, 0, 1}};
    const auto pen = [](int flags, const QByteArray &paint) {
        return u16(400) + u8(flags) + u8(flags >> 6) + paint;
    };
    shapeRow("round cap", shape(1, {}, {u16(400) + rgba(Qt::red)}, line), "RRR.");
    shapeRow("no cap", shape(1, {}, {pen(0x40, rgba(Qt::red))}, line, 0), ".R..");
    shapeRow("filled stroke", shape(1, {}, {pen(0x48, solid(Qt::blue))}, line, 0), ".B..");
    shapeRow("dot", shape(1, {}, {u16(200) + rgba(Qt::red)}, {{{{15, 5}, {15, 5}}, 0, 0, 1}}), ".R.");
    shapeRow("hairline", shape(1, {}, {u16(0) + rgba(Qt::red)}, {{{{0, 5.5}, {20, 5.5}}, 0, 0, 1}}), "RR.");
}

void addGradientRows()
{
    const QList<std::pair<int, QColor>> hard = {{128, Qt::red}, {128, Qt::blue}};
    const QList<std::pair<int, QColor>> soft = {{0, Qt::black}, {255, Qt::white}};
    const auto filled = [](const QByteArray &fill) { return box(1, fill, cells(0, 5)); };
    shapeRow("linear", filled(gradient(0x10, cells(1, 3).adjusted(5, 0, -5, 0), soft)), "KKwWW");
    shapeRow("hard edge", filled(gradient(0x10, cells(0, 2), hard)), "RBBBB");
    shapeRow("reflected", filled(gradient(0x10, cells(0, 2), hard, 0x40)), "RBBRR");
    shapeRow("repeated", filled(gradient(0x10, cells(0, 2), hard, 0x80)), "RBRBR");
    shapeRow("linear light", filled(gradient(0x10, {10, 0, 70, 10}, soft, 0x10)), "K?ww?");
    shapeRow("radial", filled(gradient(0x12, cells(0, 5), hard)), "BRRRB");
    shapeRow("focal", filled(gradient(0x13, cells(0, 5), hard) + u16(-230)), "RRRBB");
    shapeRow("two stops at the end", filled(gradient(0x10, cells(0), {{255, Qt::red}, {255, Qt::blue}})),
             "RRRRR");
}

void addBitmapRows()
{
    const QTransform tenfold = QTransform::fromScale(10, 10);
    const QByteArray clipped = box(1, bitmapFill(0x43, 9, tenfold * toCell(1)), cells(0, 5));
    const QByteArray trueColor = lossless(20, 5, QByteArray::fromHex("00ff0000 0000ff00 000000ff"));
    shapeRow("clipped bitmap", trueColor + clipped, "RRGBB");
    shapeRow("bitmap after its shape", clipped + trueColor, "RRGBB");
    shapeRow("tiled bitmap", trueColor + box(1, bitmapFill(0x42, 9, tenfold * toCell(1)), cells(0, 5)),
             "BRGBR");
    const QByteArray between = box(1, bitmapFill(0x41, 9, tenfold * QTransform::fromTranslate(-4, 0)));
    shapeRow("smooth bitmap", trueColor + between, "y");
    shapeRow("not smooth in an old file", trueColor + between, "R", 6);
    shapeRow("15 bits", lossless(20, 4, QByteArray::fromHex("7c00 03e0 001f 0000")) + clipped, "RRGBB");
    shapeRow("palette",
             lossless(20, 3, rgb(Qt::red) + rgb(Qt::cyan) + QByteArray::fromHex("01000100"), u8(1)) + clipped,
             "CCRCC");
    shapeRow("premultiplied",
             tag(9, rgb(Qt::blue)) + lossless(36, 5, QByteArray::fromHex("80800000 00000000 ff00ff00"))
                 + clipped,
             "mmBGG");
    shapeRow("no bitmap", box(1, bitmapFill(0x41, 65535)), ".");

    const QImage image = stripes({Qt::red, Qt::blue});
    const QByteArray jpeg = encoded(image, "jpeg");
    const QByteArray whole = box(1, bitmapFill(0x41, 9), cells(0, 2));
    const qsizetype frameStart = jpeg.indexOf("\xFF\xC0");
    const QByteArray alpha = deflated((QByteArray(10, 0) + QByteArray(10, '\xFF')).repeated(10));
    shapeRow("JPEG with stray markers", tag(21, u16(9) + "\xFF\xD9\xFF\xD8" + jpeg.chopped(2)) + whole, "RB");
    shapeRow("JPEG tables",
             tag(8, jpeg.left(frameStart) + "\xFF\xD9") + tag(6, u16(9) + "\xFF\xD8" + jpeg.mid(frameStart))
                 + whole,
             "RB");
    shapeRow("JPEG with alpha", tag(35, u16(9) + u32(jpeg.size()) + jpeg + alpha) + whole, ".B");
    shapeRow("JPEG 4", tag(90, u16(9) + u32(jpeg.size()) + u16(0) + jpeg + alpha) + whole, ".B");
    shapeRow("bare PNG", tag(21, u16(1) + encoded(image, "png")), "RB.");
}

void addTextRows()
{
    const QByteArray font = tag(10, u16(7) + u16(2) + glyph());
    shapeRow("text", font + text(11, rgb(Qt::red)), ".R.R.");
    shapeRow("text 2", tag(9, rgb(Qt::black)) + fontWithMeasures(48) + text(33, rgba({255, 0, 0, 128})),
             "KrKrK");
    shapeRow("font 3", fontWithMeasures(75) + text(11, rgb(Qt::red), 4000), ".R.R.");
    shapeRow("field", fontWithMeasures(48) + textField(0x01, 0, "AA"), "RR..");
    shapeRow("centred field with a border", fontWithMeasures(48) + textField(0x09, 2, "AA"), "WRRW");
    shapeRow("field of HTML", fontWithMeasures(48) + textField(0x03, 1, "<P ALIGN='RIGHT'>A</P>"), "...R");
    shapeRow("field with numbered letters", fontWithMeasures(48) + textField(0x03, 0, "&#65;&#x41;&amp;#65;"),
             "RR..");
    shapeRow("field in a system font", textField(0, 0, "\u2588"), "R...");
}

void addPlacingRows()
{
    const QByteArray art = box(1, Qt::red) + box(2, Qt::blue, cells(0, 4)) + box(3, Qt::green, cells(1, 2));
    row("depth", art + place(5, 1) + place(2, 2), "RBBB.");
    row("PlaceObject", art + tag(4, u16(1) + u16(1) + matrix(toCell(1)) + colorTransform({}, {0, 255, 0})),
        ".Y");
    row("nested transforms",
        art + sprite(4, place(1, 1, {toCell(1)})) + place(1, 4, {QTransform::fromScale(2, 1)}), "..RR.");
    row("nested colours",
        art + sprite(4, place(1, 1, {.colors = colorTransform({}, {0, 255, 0, 0})}))
            + place(1, 4, {.colors = colorTransform({0, 128, 0, 256}, {})}),
        "g");
    row("hidden", art + place(1, 1, {.hidden = true}), ".");
    row("unknown character", art + place(1, 1) + place(2, 99), "R");

    row("mask", art + place(1, 3, {.masksUpTo = 2}) + place(2, 2) + place(3, 1), "RBB.");
    row("masks intersect",
        art + place(1, 3, {.masksUpTo = 3}) + place(2, 3, {.matrix = toCell(1), .masksUpTo = 3})
            + place(3, 2),
        "..B.");
    const auto masked = [&](const QList<Contour> &contours) {
        return art + shape(4, {solid(Qt::red), solid(Qt::green)}, {}, contours)
               + place(1, 4, {.masksUpTo = 2}) + place(2, 2);
    };
    row("mask with a hole", masked({{around(cells(0, 3))}, {around(cells(1))}}), "B.B.");
    row("mask of two fills", masked({{around(cells(1))}, {around(cells(3)), 0, 2}}), ".B.B");
    row("slanted mask", masked({{{{0, 0}, {20, 0}, {40, 10}, {20, 10}, {0, 0}}}}), ".BB.");
    row("mask that turns back", masked({{{{0, 0}, {40, 0}, {40, 10}, {40, 0}, {0, 0}}}}), "....");
    row("blend under a rectangular mask",
        art + place(1, 1, {toCell(1)}) + place(2, 3, {.masksUpTo = 3}) + place(3, 2, {.blend = 8}), ".MB.");
    row("hairline under a mask",
        art + shape(4, {}, {u16(0) + rgba(Qt::red)}, {{{{0, 5.5}, {40, 5.5}}, 0, 0, 1}})
            + place(1, 3, {.masksUpTo = 2}) + place(2, 4),
        ".RR.");
    row("clear mask", art + box(4, Qt::transparent) + place(1, 4, {.masksUpTo = 2}) + place(2, 2), "B...");
    row("mask with a stroke",
        art + shape(4, {solid(Qt::red)}, {u16(400) + rgba(Qt::red)}, {{around(cells(1)), 0, 1, 1}})
            + place(1, 4, {.masksUpTo = 2}) + place(2, 2),
        ".B..");
    row("mask in a mask",
        art + sprite(4, place(1, 1, {.masksUpTo = 2}) + place(2, 3)) + place(1, 4, {.masksUpTo = 2})
            + place(2, 2),
        ".BB.");

    const auto part = [](int states, int character) {
        return u8(states) + u16(character) + u16(character) + matrix();
    };
    const QByteArray button = tag(7, u16(4) + part(0x1, 1) + part(0xE, 2) + u8(0) + u8(0));
    row("button", art + button + place(1, 4), "R.");
    row("tinted button", art + button + tag(23, u16(4) + colorTransform({}, {0, 0, 255})) + place(1, 4),
        "M.");
    row("button 2",
        art
            + tag(34, u16(4) + u8(0) + u16(0) + part(0x2, 2) + u8(0) + part(0x21, 3)
                          + colorTransform({}, {255, 0, 0, 0}) + u8(2) + u8(0))
            + place(1, 4),
        ".YY.");

    const auto morph = [](int code, const QByteArray &moreBounds) {
        return tag(code, u16(1) + rect({}) + rect({}) + moreBounds + u32(0) + u8(1) + solid(Qt::red)
                             + rgba(Qt::blue) + u8(0) + records({{around(cells(0))}})
                             + records({{around(cells(2))}}));
    };
    row("morph at its start", morph(46, {}) + place(1, 1), "R..");
    row("morph halfway", morph(46, {}) + place(1, 1, {.ratio = 32768}), ".m.");
    row("morph 2 at its end", morph(84, rect({}) + rect({}) + u8(0)) + place(1, 1, {.ratio = 65535}), "..B");
}

void addEffectRows()
{
    const QByteArray art = box(1, Qt::yellow, cells(0, 2)) + box(2, Qt::cyan, cells(1));
    const auto blended = [&](int mode) { return place(1, 1) + place(2, 2, {.blend = mode}); };
    const QString results = "CGWWGMWRB"; // Cyan on yellow, from layer to invert
    for (int mode = 2; mode <= 10; ++mode)
        row(qPrintable(QString("blend %1").arg(mode)), art + blended(mode), 'Y' + QString(results[mode - 2]));
    row("erase", tag(9, rgb(Qt::red)) + art + sprite(3, blended(12)) + place(1, 3, {.blend = 2}), "YR");
    row("erase without a layer", art + blended(12), "YY");

    const auto filtered = [&](const QByteArray &filter) {
        return tag(9, rgb(Qt::black)) + art + place(1, 1, {.filters = {filter}});
    };
    row("shadow", filtered(dropShadow(0x20)), "YYBK");
    row("shadow alone", filtered(dropShadow(0)), "KBBK");
    row("knocked-out shadow", filtered(dropShadow(0x60)), "KKBK");
    row("inner shadow", filtered(dropShadow(0xA0)), "BYKK");
    row("glow", filtered(u8(2) + rgba(Qt::red) + blurBox(20) + u16(20 * 256) + u8(0x21)), "YYRK");
    row("blur", filtered(u8(1) + u32(40 << 16) + u32(0) + u8(1 << 3)), "yyyKK");
    QByteArray redToBlue = u8(6);
    for (int cell = 0; cell < 20; ++cell)
        redToBlue += u32(std::bit_cast<quint32>(cell == 10 || cell == 18 ? 1.0F : 0.0F));
    row("colour matrix", filtered(redToBlue), "BBK");
}

} // namespace

class SwfDrawingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QLoggingCategory::setFilterRules("qt.gui.imageio.*=false"); }

    void draws_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cells");
        addShapeRows();
        addGradientRows();
        addBitmapRows();
        addTextRows();
        addPlacingRows();
        addEffectRows();
        const QByteArray plain = movie(2, box(1, Qt::red) + place(1, 1));
        QTest::newRow("zlib") << withZlib(plain) << "R.";
        QTest::newRow("LZMA") << withLzma(plain) << "R.";
        QTest::newRow("wrong length") << withZlib(plain).replace(4, 4, u32(12)) << "R.";
        QTest::newRow("stage off the origin") << movie(cells(-1, 2), box(1, Qt::red) + place(1, 1)) << ".R";
    }

    void draws()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cells);
        QCOMPARE(cellsOf(content), cells);
        QCOMPARE(pictureOf(content).value()->warnings(), QStringList());
        for (qsizetype size = 0; size < content.size(); ++size) {
            const auto cut = pictureOf(content.left(size));
            QVERIFY(cut ? (*cut)->toImage().width() == cells.size() * 10 : cut.error().contains("\"art\""));
        }
    }

    void namesWhatIsNotDrawn_data()
    {
        QTest::addColumn<QByteArray>("tags");
        QTest::addColumn<QString>("words");
        const auto filtered = [](const QByteArray &filter) {
            return place(2, 1, {.filters = {filter, dropShadow(0x20)}});
        };
        QTest::newRow("video") << tag(60, QByteArray(10, 0)) << "Video";
        QTest::newRow("imports") << tag(57, QByteArray(3, 0)) << "imported";
        QTest::newRow("grid") << tag(78, u16(1) + rect({})) << "Nine-slice";
        QTest::newRow("bevel") << filtered(u8(3) + QByteArray(27, 9)) << "bevel";
        QTest::newRow("gradient glow") << filtered(u8(4) + u8(2) + QByteArray(29, 9)) << "gradient glow";
        QTest::newRow("convolution") << filtered(u8(5) + u8(1) + u8(2) + QByteArray(21, 9)) << "convolution";
        QTest::newRow("bad shape") << box(2, u8(0x77)) << "damaged";
        QTest::newRow("bad JPEG") << tag(21, u16(2) + "nonsense") << "damaged";
    }

    void namesWhatIsNotDrawn()
    {
        QFETCH(QByteArray, tags);
        QFETCH(QString, words);
        const auto picture = pictureOf(movie(1, box(1, Qt::red) + tags + place(1, 1))).value();
        QCOMPARE(picture->warnings().size(), 1);
        QVERIFY2(picture->warnings().first().contains(words), qPrintable(picture->warnings().first()));
        QCOMPARE(cellsOf(picture->toImage()), "R");
    }

    void leavesNoSeam()
    {
        const QList<Contour> halves = {
            {{{0, 0}, {10, 10}}, 1, 2}, {{{0, 0}, {10, 0}, {10, 10}}}, {{{10, 10}, {0, 10}, {0, 0}}, 0, 2}};
        const auto picture =
            pictureOf(movie(1, shape(1, {solid(Qt::red), solid(Qt::blue)}, {}, halves) + place(1, 1)));
        QCOMPARE_GE(picture.value()->toImage().pixelColor(5, 5).alpha(), 245);
    }

    void drawsAnItemBeyondItsStage()
    {
        const auto picture =
            pictureOf(movie(1, tag(9, rgb(Qt::green)) + box(1, Qt::red, cells(2)) + place(1, 1))).value();
        QCOMPARE(picture->backgroundColor(), QColor(Qt::green));
        QCOMPARE(picture->drawnBounds(), QRectF(cells(2)));
        QVERIFY(picture->bounds().contains(cells(2)));
        QImage image = stripes(QList<QColor>(4, Qt::transparent));
        QPainter painter(&image);
        picture->paint(painter);
        QCOMPARE(cellsOf(image), "..R.");
    }

    /// Where a large bitmap is clear, it is not drawn at all; a small one always is.
    void drawsACutOutAlikeInWholeAndInParts_data()
    {
        QTest::addColumn<QTransform>("transform");
        QTest::newRow("upright") << QTransform::fromScale(4, 4);
        QTest::newRow("turned") << QTransform(0, 4, -4, 0, 160, 0);
        QTest::newRow("sheared") << QTransform(4, 0, 2, 4, -32, 0);
    }

    void drawsACutOutAlikeInWholeAndInParts()
    {
        QFETCH(QTransform, transform);
        const QRect stage(0, 0, 160, 160);
        QImage cutOut(40, 40, QImage::Format_ARGB32);
        cutOut.fill(Qt::transparent);
        const QList<QPoint> dots = {{20, 3}, {12, 20}, {30, 20}, {20, 36}};
        for (const QPoint dot : dots)
            cutOut.setPixelColor(dot, Qt::red);
        const auto picture =
            pictureOf(movie(stage, tag(21, u16(9) + encoded(cutOut, "png"))
                                       + box(1, bitmapFill(0x41, 9, transform), stage) + place(1, 1)))
                .value();
        const QImage whole = picture->toImage();
        for (const QPoint dot : dots)
            QCOMPARE_GT(qAlpha(whole.pixel(transform.map(dot + QPointF(0.5, 0.5)).toPoint())), 128);

        QImage inParts(whole.size(), whole.format());
        inParts.fill(Qt::transparent);
        QPainter painter(&inParts);
        for (int top = 0; top < stage.height(); top += 10) {
            painter.setClipRect(0, top, stage.width(), 10);
            picture->paint(painter);
        }
        QCOMPARE(inParts, whole);
    }

    void staysSharpOnADenseScreen_data()
    {
        QTest::addColumn<QByteArray>("mask");
        const auto strips = [](int secondFill) {
            return shape(1, {solid(Qt::red), solid(Qt::green)}, {},
                         {{around({1, 0, 1, 10})}, {around({8, 0, 1, 10}), 0, secondFill}});
        };
        QTest::newRow("rectangle") << box(1, Qt::red, {1, 0, 1, 10});
        QTest::newRow("one path") << strips(1);
        QTest::newRow("two paths") << strips(2);
    }

    void staysSharpOnADenseScreen()
    {
        QFETCH(QByteArray, mask);
        const auto picture =
            pictureOf(movie(1, mask + box(2, Qt::blue) + place(1, 1, {.masksUpTo = 2}) + place(2, 2)))
                .value();
        QImage image = stripes(QList<QColor>(4, Qt::transparent));
        image.setDevicePixelRatio(2);
        QPainter painter(&image);
        painter.translate(5, 0);
        painter.scale(5, 5);
        const QTransform before = painter.transform();
        picture->paint(painter);
        QCOMPARE(painter.transform(), before);
        image.setDevicePixelRatio(1);
        QCOMPARE(image.convertToFormat(QImage::Format_ARGB32),
                 stripes({Qt::transparent, Qt::transparent, Qt::blue, Qt::transparent}));
    }

    void drawsInAChildWidget()
    {
        struct View : QWidget
        {
            using QWidget::QWidget;
            void paintEvent(QPaintEvent * /*event*/) override
            {
                QPainter painter(this);
                painter.fillRect(rect(), Qt::green);
                pictureOf(movie(2, box(1, Qt::red, cells(1)) + place(1, 1, {.blend = 2})))
                    .value()
                    ->paint(painter);
            }
        };
        QWidget window;
        window.setFixedSize(40, 10);
        View view(&window);
        view.setGeometry(cells(2, 2));
        QCOMPARE(cellsOf(window.grab().toImage()).right(2), "GR");
    }
};

QTEST_MAIN(SwfDrawingTest)
#include "tst_swfdrawing.moc"
