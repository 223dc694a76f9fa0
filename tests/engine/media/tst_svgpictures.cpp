#include "media/files/folderfiles.h"
#include "media/medialimits.h"
#include "media/mediasupport.h"
#include "media/svg/renderer.h"
#include "media/svg/svgfiles.h"
#include "support/paths.h"
#include "support/results.h"
#include "support/scratchfolder.h"

#include <QPainter>
#include <QStringEncoder>
#include <QTest>

#include <future>

using namespace latchkey;
using namespace latchkey::test;

namespace {

QByteArray svg(const QByteArray &content, const QByteArray &size = "width='20' height='10'")
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' " + size + '>'
           + content + "</svg>";
}

QByteArray redSquare()
{
    return "<rect id='g0' width='10' height='10' fill='red'/>";
}

/// Covers the whole page.
QByteArray strip(const QByteArray &attributes = {})
{
    return "<rect width='20' height='10' " + attributes + "/>";
}

QByteArray filtered(const QByteArray &primitives)
{
    return "<filter id='f' x='0' width='2'>" + primitives + "</filter><g filter='url(#f)'>" + redSquare()
           + "</g>";
}

QByteArray blurredDots(int count)
{
    return "<filter id='f'><feGaussianBlur stdDeviation='1'/></filter><style>circle { filter: url(#f) "
           "}</style>"
           + QByteArray("<circle r='9'/>").repeated(count);
}

/// Where a text lies on a page of 200 by 200.
QRectF inkOf(const QByteArray &attributes, const QByteArray &content)
{
    return pictureOf(
               svg("<text font-family='DejaVu Sans' font-size='20' " + attributes + '>' + content + "</text>",
                   "width='200' height='200'"))
        .value()
        ->drawnBounds();
}

QByteArray image(const QByteArray &address)
{
    return "<image width='20' height='10' xlink:href='" + address + "'/>";
}

QByteArray greenAndBlue()
{
    return encoded(stripes({Qt::green, Qt::blue}), "png");
}

/// Groups that each use the one before, from g0, a number of times.
QByteArray uses(int levels, int copies)
{
    QString groups;
    for (int level = 1; level <= levels; ++level)
        groups += QString("<g id='g%1'>%2</g>")
                      .arg(level)
                      .arg(QString("<use href='#g%1'/>").arg(level - 1).repeated(copies));
    return groups.toUtf8();
}

} // namespace

class SvgPicturesTest : public QObject
{
    Q_OBJECT

    ScratchFolder m_folder;

    Result<std::shared_ptr<const Picture>> load(const QByteArray &content)
    {
        m_folder.write("story/art/a.svg", content);
        return loadPicture(FolderFiles(m_folder.path("story")), "ART\\A.svg");
    }

private slots:
    void initTestCase()
    {
        m_folder.write("story/art/my photo.png", greenAndBlue());
        m_folder.write("story/parts/inner.svg", svg(image("../art/my photo.png") + redSquare()));
        m_folder.write("story/parts/outer.svg", svg(image("inner.svg")));
        m_folder.write("story/parts/sheet.svg",
                       svg("<style>#g0 { fill: url(#paint) }</style><rect id='g0' width='10' height='10'/>"
                           "<linearGradient id='paint'><stop stop-color='lime'/></linearGradient>"));
        m_folder.write("story/parts/a.css", "@import 'b.css';");
        m_folder.write("story/parts/b.css", "@import 'a.css'; /* } */ rect { fill: url(sheet.svg#paint) }");
        m_folder.write("outside.svg", svg("<rect id='a' width='20' height='10'/>"));
        m_folder.write("outside.png", greenAndBlue());
        m_folder.write("outside.css", "rect { fill: blue }");
        QDir::setCurrent(m_folder.path());
    }

    void draws_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cells");
        const QByteArray plain = svg(redSquare());
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QTest::newRow("plain") << plain << "R.";
        QTest::newRow("gzip") << gzipped(plain) << "R.";
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plain << "R.";
        QTest::newRow("UTF-16") << QByteArray(utf16(QString(plain))) << "R.";
        QTest::newRow("late declaration") << "\r\n<?xml version='1.0'?>" + plain << "R.";
        QTest::newRow("entity") << "<!DOCTYPE svg [<!ENTITY c 'blue'>]>"
                                       + svg("<rect width='10' height='10' fill='&c;'/>")
                                << "B.";
        QTest::newRow("view box alone") << svg(redSquare(), "viewBox='-10 0 30 10'") << ".R.";
        QTest::newRow("keeps its shape")
            << svg(redSquare(), "width='30' height='10' viewBox='0 0 10 10'") << ".R.";
        QTest::newRow("stretches") << svg(
            redSquare(), "width='30' height='10' viewBox='0 0 10 10' preserveAspectRatio='none'")
                                   << "RRR";
        QTest::newRow("use") << svg(redSquare() + "<use href='#g0' x='10'/>") << "RR";
        QTest::newRow("style") << svg(
            "<style><![CDATA[.a { fill: blue }]]></style><rect class='a' width='10' height='10'/>")
                               << "B.";
        QTest::newRow("an editor's notes")
            << svg("<pod:view pod:x='1'><g/></pod:view><metadata><a/></metadata>" + redSquare()) << "R.";
        QTest::newRow("file") << svg(image("My%20Photo.PNG")) << "GB";
        QTest::newRow("file at its own size") << svg("<image href='my photo.png'/>") << "GB";
        QTest::newRow("data") << svg(image("data:image/png;base64," + greenAndBlue().toBase64())) << "GB";
        QTest::newRow("SVG file") << svg(image("../parts/inner.svg")) << "RB";
        QTest::newRow("SVG data") << svg(image("data:image/svg+xml," + plain.toPercentEncoding())) << "R.";
        QTest::newRow("SVG file in an SVG file") << svg(image("../parts/outer.svg")) << "RB";
        QTest::newRow("prefix") << QByteArray(
            "<s:svg xmlns:s='http://www.w3.org/2000/svg' width='10' height='10'>"
            "<s:rect width='10' height='10'/></s:svg>")
                                << "K";

        const auto row = [](const char *name, const QByteArray &content, const char *cells) {
            QTest::newRow(name) << svg(content) << cells;
        };
        const QByteArray left = "<rect width='10' height='10' fill='white'/>";
        row("percent", "<rect width='50%' height='100%' fill='red'/>", "R.");
        row("rgba", strip() + strip("fill='rgba(255,0,0,0.5)'"), "rr");
        row("hsl", strip("fill='hsl(120,100%,50%)'"), "GG");
        row("hex with alpha", strip() + strip("fill='#0000ff80'"), "bb");
        row("wide gamut with a fallback", strip("style='fill:red;fill:color(display-p3 1 0 0)'"), "RR");
        row("clip", "<clipPath id='c'>" + left + "</clipPath>" + strip("clip-path='url(#c)'"), "K.");
        row("clipped clip",
            "<clipPath id='c'>" + left + "</clipPath><clipPath id='d' clip-path='url(#c)'>" + strip()
                + "</clipPath>" + strip("clip-path='url(#d)' transform='translate(10)'"),
            ".K");
        row("mask", "<mask id='m'>" + left + "</mask>" + strip("mask='url(#m)'"), "K.");
        row("mask of itself", "<mask id='m' mask='url(#m)'>" + left + "</mask>" + strip("mask='url(#m)'"),
            "K.");
        row("pattern",
            "<pattern id='p' width='1' height='1'>" + redSquare() + "</pattern>" + strip("fill='url(#p)'"),
            "R.");
        row("filter", filtered("<feOffset dx='10'/>"), ".R");
        row("drop shadow", filtered("<feDropShadow dx='10' dy='0' stdDeviation='0.5' flood-color='blue'/>"),
            "RB");
        row("drop shadow in a chain",
            filtered("<feOffset dx='10'/><feDropShadow dx='-10' dy='0' stdDeviation='0' "
                     "style='flood-color:lime' result='s'/>"
                     "<feFlood/><feOffset in='s'/>"),
            "GR");
        row("blend mode", redSquare() + strip("fill='lime' style='mix-blend-mode:screen'"), "YG");
        row("paint order", strip("fill='red' stroke='blue' stroke-width='12' paint-order='stroke'"), "RR");
        row("stroke that does not scale",
            "<path d='M.5 0v1' transform='scale(10)' stroke='red' stroke-width='8' "
            "vector-effect='non-scaling-stroke'/>",
            "R.");
        row("stroke that does not scale, in a use",
            "<defs><path id='p' d='M.5 0v1' vector-effect='non-scaling-stroke'/></defs>"
            "<use href='#p' transform='scale(10)' stroke='red' stroke-width='8'/>",
            "R.");
        const QByteArray turn = " transform='rotate(90 5 5)'";
        row("rotated mask that inherits",
            "<g fill='white'><mask id='m' maskContentUnits='objectBoundingBox'><rect width='1' "
            "height='1'/></mask></g>"
            "<rect width='10' height='10' mask='url(#m)'"
                + turn + "/>",
            "K.");
        const QByteArray plainFilter = "<filter id='f'><feOffset/></filter>";
        row("rotated filter in percent",
            plainFilter
                + "<svg width='10' height='10'><rect x='40%' width='60%' height='100%' filter='url(#f)'"
                + turn + "/></svg>",
            "K.");
        row("rotated filter in em",
            plainFilter + "<rect width='.1em' height='.1em' font-size='100' filter='url(#f)'" + turn + "/>",
            "K.");
        row("rotated use with a class",
            "<style>.a { fill: blue }</style>" + plainFilter
                + "<defs><rect id='r' class='a' width='10' height='10' filter='url(#f)'/></defs><use "
                  "href='#r'"
                + turn + "/>",
            "B.");
        row("upright use with a rule",
            "<style>#t rect { fill: blue }</style>" + plainFilter
                + "<defs><g id='t'><rect width='10' height='10' filter='url(#f)'/></g></defs><use "
                  "href='#t'/>",
            "B.");
        row("hidden blur", "<g display='none' filter='blur(1px)'" + turn + "/>", "..");
        row("important paint",
            "<style>rect { fill: url(../parts/sheet.svg#paint) !important }</style>" + strip(), "GG");
        row("media query",
            "<style>@media screen { rect { fill: red } } @media print { rect { fill: blue } }</style>"
                + strip(),
            "RR");
        row("hidden animation", "<g display='none'><set/></g>" + redSquare(), "R.");
        row("Illustrator's own data",
            "<switch><foreignObject requiredExtensions='ai'/>" + redSquare() + "</switch>", "R.");
        row("wrong label",
            image("data:image/png;base64," + encoded(stripes({Qt::green, Qt::blue}), "jpeg").toBase64()),
            "GB");
        row("WebP",
            image("data:image/webp;base64," + encoded(stripes({Qt::green, Qt::blue}), "webp").toBase64()),
            "GB");
        row("element of another file", redSquare() + "<use href='../parts/sheet.svg#g0' x='10'/>", "RG");
        row("paint of another file", strip("fill='url(../parts/sheet.svg#paint)'"), "GG");
        row("imported style sheet", "<style>@import url('../parts/a.css');</style>" + strip(), "GG");
        QTest::newRow("linked style sheet")
            << "<?xml-stylesheet href='../parts/a.css'?>" + svg(strip()) << "GG";
        QTest::newRow("page colour") << svg(redSquare(), "width='20' height='10' style='background:blue'")
                                     << "RB";
    }

    void draws()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cells);
        const auto picture = load(content);
        VERIFY_SUCCEEDS(picture);
        QCOMPARE(cellsOf((*picture)->toImage()), cells);
        QCOMPARE((*picture)->warnings(), QStringList());
        QVERIFY((*picture)->isStill());
        QCOMPARE(probePicture(FolderFiles(m_folder.path("story")), "art/a.svg").value().stageSize,
                 (*picture)->stageSize());
    }

    void leavesOut_data()
    {
        QTest::addColumn<QByteArray>("element");
        QTest::addColumn<QString>("words");
        const QByteArray outside = m_folder.path("outside.png").toUtf8();
        QTest::newRow("absolute") << image(outside) << "outside the story";
        QTest::newRow("up") << image("../../outside.png") << "outside the story";
        QTest::newRow("encoded") << image("%2E%2E/%2E%2E/outside.png") << "outside the story";
        QTest::newRow("address") << image("file://" + outside) << "outside the story";
        QTest::newRow("working folder") << image("outside.png") << "does not exist";
        QTest::newRow("prefixed") << "<svg:image width='20' height='10' other:href='" + outside + "'/>"
                                  << "outside the story";
        QTest::newRow("within data") << image("data:image/png;base64," + svg(image(outside)).toBase64())
                                     << "outside the story";
        const QByteArray folder = m_folder.path().toUtf8();
        QTest::newRow("use") << "<use href='" + folder + "/outside.svg#a'/>" << "outside the story";
        QTest::newRow("style sheet") << "<style>@import 'file://" + folder + "/outside.css';</style>"
                                     << "outside the story";
        QTest::newRow("filter's picture")
            << "<filter id='f'><feImage href='" + outside + "'/></filter>" + strip("filter='url(#f)'")
            << "outside the story";
        QTest::newRow("cut picture") << image("data:image/png;base64,"
                                              + greenAndBlue().chopped(24).toBase64())
                                     << "damaged";
        QTest::newRow("text on a path")
            << QByteArray("<text><textPath href='#g0'>A</textPath></text>") << "<textPath>";
        QTest::newRow("flowed text") << QByteArray("<flowRoot><flowPara>A</flowPara></flowRoot>")
                                     << "<flowRoot>";
        QTest::newRow("mesh") << QByteArray("<meshgradient/>") << "<meshgradient>";
        QTest::newRow("animation") << QByteArray("<style>rect { animation: a 1s }</style>")
                                   << "\"animation\"";
        QTest::newRow("variable") << QByteArray("<g fill='var(--a)'/>") << "var()";
        QTest::newRow("origin") << QByteArray("<g transform='scale(2)' transform-origin='center'/>")
                                << "transform-origin";
        QTest::newRow("font") << QByteArray("<style>@font-face { src: url(a.ttf) }</style><text/>")
                              << "embedded font";
        QTest::newRow("clip with holes")
            << QByteArray("<clipPath><path d='M0 0h9v9z'/><path d='M0 0v9h9z'/></clipPath>") << "Unite them";
        QTest::newRow("even-odd clip")
            << "<g clip-rule='evenodd'><clipPath>" + strip() + strip("x='5'") + "</clipPath></g>"
            << "Unite them";
        QTest::newRow("clip of mixed rules") << "<clipPath><path clip-rule='evenodd' d='M0 0h9v9zM5 2h2v2z'/>"
                                                    + strip("x='50'") + "</clipPath>"
                                             << "Unite them";
        QTest::newRow("thin tile") << "<pattern id='p' width='5' height='.5' patternUnits='userSpaceOnUse'>"
                                          + strip() + "</pattern>" + strip("fill='url(#p)'")
                                   << "tile";
        QTest::newRow("slanted blur")
            << QByteArray("<filter id='f'><feGaussianBlur stdDeviation='9 0'/></filter>"
                          "<g filter='url(#f)' transform='rotate(45)'/>")
            << "rotated or reused";
        QTest::newRow("blur under a style sheet") << QByteArray(
            "<style>#a g { fill: blue }</style><filter id='f'/><g filter='url(#f)' transform='rotate(9)'/>")
                                                  << "rotated or reused";
        QTest::newRow("stretched stroke")
            << QByteArray("<path transform='scale(9 1)' vector-effect='non-scaling-stroke'/>") << "stretched";
        QTest::newRow("CSS transform") << QByteArray("<g style='transform:translate(50%)'/>") << "50%";
        QTest::newRow("faint span") << QByteArray("<text y='99'><tspan opacity='.5'>A</tspan></text>")
                                    << "opacity";
        QTest::newRow("no picture") << image("data:,text") << "not a PNG";
    }

    void leavesOut()
    {
        QFETCH(QByteArray, element);
        QFETCH(QString, words);
        const auto picture = load(svg(element + redSquare())).value();
        QCOMPARE(cellsOf(picture->toImage()), "R.");
        QVERIFY2(picture->warnings().join(' ').contains(words), qPrintable(picture->warnings().join(' ')));
        QCOMPARE(probePicture(FolderFiles(m_folder.path("story")), "art/a.svg").value().warnings,
                 picture->warnings());
    }

    void includesNoOtherFile()
    {
        const QByteArray include = "<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='"
                                   + m_folder.path("outside.svg").toUtf8() + "'/>";
        QCOMPARE(cellsOf(load(svg(include + redSquare())).value()->toImage()), "R.");
    }

    void listsTheFilesThatItRefersTo()
    {
        m_folder.write(
            "story/art/a.svg",
            svg("<style>@import '../parts/a.css';</style><a href='page.html'/><use href='a.svg#x'/>"
                + image("../PARTS/outer.svg") + image("gone.png") + image("../../outside.png")));
        const SvgFiles files = svgFilesOf(FolderFiles(m_folder.path("story")), "art/a.svg");
        QCOMPARE(files.paths, QStringList({"art/my photo.png", "parts/a.css", "parts/b.css",
                                           "parts/inner.svg", "parts/outer.svg", "parts/sheet.svg"}));
        QCOMPARE(files.missing, QStringList({"art/../../outside.png", "art/gone.png"}));
    }

    void measuresItsPage_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QSize>("size");
        QTest::newRow("millimetres") << "width='211.66667mm' height='158.75mm' viewBox='0 0 4 3'"
                                     << QSize(800, 600);
        QTest::newRow("points and inches") << "width='72pt' height='2in'" << QSize(96, 192);
        QTest::newRow("percent") << "width='100%' height='100%' viewBox='5,5,40,30'" << QSize(40, 30);
        QTest::newRow("one side") << "height='60' viewBox='0 0 4 3'" << QSize(80, 60);
        QTest::newRow("content") << "" << QSize(40, 60);
        QTest::newRow("huge") << "width='17114' height='8858'" << QSize(17'114, 8858);
    }

    void measuresItsPage()
    {
        QFETCH(QString, attributes);
        QFETCH(QSize, size);
        const QByteArray arch = "<path d='m0 20a20 20 0 0140 0V60H0z' transform='translate(7 7)'/>";
        const QSize found = pictureOf(svg(arch, attributes.toUtf8())).value()->stageSize();
        QCOMPARE(found, size);
    }

    void paintsARotatedShapeByItsOwnBox_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray stops = "<stop offset='.8' stop-color='red'/><stop offset='.8' stop-color='blue'/>";
        const QByteArray down = "<linearGradient id='p' x2='0' y2='100%'>" + stops + "</linearGradient>";
        const QByteArray box = "x='-40' y='-10' width='80' height='20'";
        const QByteArray bar = "<rect " + box + " fill='url(#p)'/>";
        QTest::newRow("linear") << down + bar;
        QTest::newRow("radial") << "<radialGradient id='p' r='45%'>" + stops + "</radialGradient>" + bar;
        QTest::newRow("template") << "<linearGradient id='t' gradientTransform='rotate(90)'>" + stops
                                         + "</linearGradient><linearGradient id='p' href='#t'/>" + bar;
        QTest::newRow("inherited") << down + "<g fill='url(#p)'><rect " + box + "/></g>";
        QTest::newRow("stroke") << down + "<rect " + box + " stroke='url(#p)' stroke-width='22'/>";
        QTest::newRow("smooth curve") << down
                                             + "<path fill='url(#p)' d='M-40-10H40V0Q30-9 20 0T-20 0z' "
                                               "transform='matrix(1 0 0 1.38 0 3.8)'/>";
        QTest::newRow("pattern") << "<pattern id='p' width='1' height='1' patternContentUnits="
                                    "'objectBoundingBox'><path d='M0 0H1V1H0' fill='blue'/>"
                                    "<path d='M0 0H1V.8H0' fill='red'/></pattern>"
                                        + bar;
    }

    void paintsARotatedShapeByItsOwnBox()
    {
        QFETCH(QByteArray, content);
        const QByteArray turn = " transform='translate(50 50) rotate(45)'";
        for (const QByteArray &drawing :
             QByteArrayList{"<g" + turn + '>' + content + "</g>",
                            "<defs><g id='a'>" + content + "</g></defs><use href='#a'" + turn + "/>"}) {
            const QImage drawn = pictureOf(svg(drawing, "width='100' height='100'")).value()->toImage();
            QCOMPARE_LE(distance(drawn.pixelColor(47, 52), Qt::red), 8);
            QCOMPARE_LE(distance(drawn.pixelColor(44, 55), Qt::blue), 8);
        }
    }

    void drawsAPageOfAnySize()
    {
        const QByteArray content =
            filtered("<feDropShadow dx='10' dy='0' stdDeviation='0' flood-color='blue'/>");
        const auto picture =
            pictureOf(svg(content, "width='2e6' height='1e3' viewBox='0 0 20 10' preserveAspectRatio='none'"))
                .value();
        QCOMPARE(picture->warnings(), QStringList());
        QImage small = stripes({Qt::white, Qt::white});
        QPainter painter(&small);
        painter.setWindow(QRect(QPoint(), picture->stageSize()));
        picture->paint(painter);
        QCOMPARE(cellsOf(small), "RB");
        const QImage whole = picture->toImage();
        QCOMPARE_LE(whole.width(), limits::pictureSide);
        QCOMPARE(cellsOf(whole.scaled(20, 10)), "RB");
    }

    void drawsAPartAsInTheWhole()
    {
        const auto picture = pictureOf(svg(filtered("<feOffset dx='10'/>"))).value();
        for (const auto &[transform, cells] : {std::pair(QTransform::fromTranslate(-10, 0), "R"),
                                               {QTransform(), "."},
                                               {QTransform().translate(20, 0).scale(-1, 1), "R"},
                                               {QTransform().translate(10, -10).rotate(90), "R"},
                                               {QTransform().translate(-150, -50).scale(10, 10), "R"}}) {
            QImage patch = stripes({Qt::transparent});
            QPainter painter(&patch);
            painter.setTransform(transform);
            picture->paint(painter);
            QCOMPARE(cellsOf(patch), cells);
        }
    }

    void bandsLeaveNoSeams()
    {
        const QByteArray xml = R"svg(<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>
            <radialGradient id='glow'><stop stop-color='white'/><stop offset='1' stop-color='navy'/></radialGradient>
            <pattern id='dots' width='7' height='7' patternUnits='userSpaceOnUse'><circle r='4'/></pattern>
            <mask id='fade'><rect width='100' height='100' fill='url(#glow)'/></mask>
            <rect width='100' height='90' fill='url(#glow)'/>
            <g opacity='.5'><path d='M5 5L95 30 20 99Z' fill='url(#dots)' stroke='red' stroke-dasharray='3'/></g>
            <circle cx='60' cy='50' r='45' fill='lime' mask='url(#fade)' style='mix-blend-mode:multiply'/>
            <text y='80' font-size='90'>Ag</text></svg>)svg";
        using media::svg::Renderer;
        const auto drawn = [&](Renderer::Bands bands) {
            return Renderer(xml, {100, 100}, bands).draw({1001, 1001}, {30, 21, 950, 977});
        };
        const QImage whole = drawn(Renderer::Bands::One);
        const QImage banded = drawn(Renderer::Bands::Several);
        QCOMPARE(banded.size(), whole.size());
        QCOMPARE(qAlpha(whole.pixel(500, 500)), 255);
        int largestDifference = 0;
        for (qsizetype byte = 0; byte < whole.sizeInBytes(); ++byte)
            largestDifference =
                std::max(largestDifference, std::abs(whole.bits()[byte] - banded.bits()[byte]));
        QCOMPARE_LE(largestDifference, 8);
    }

    void drawsFromSeveralThreads()
    {
        const auto picture = pictureOf(svg(filtered("<feOffset dx='10'/>"))).value();
        std::vector<std::future<QImage>> images(20);
        for (std::future<QImage> &image : images)
            image = std::async(std::launch::async, [&] { return picture->toImage(); });
        for (std::future<QImage> &image : images)
            QCOMPARE(cellsOf(image.get()), ".R");
    }

    void warnsThatASlowPageGetsFewerPixels()
    {
        const auto picture = pictureOf(svg(blurredDots(400), "width='1920' height='1080'"));
        VERIFY_SUCCEEDS(picture);
        QVERIFY((*picture)->warnings().join(' ').contains("gets no more than 1"));
    }

    void keepsPixelArtSharp()
    {
        const QByteArray dots = encoded(stripes({Qt::red, Qt::blue}).scaled(2, 1), "png").toBase64();
        const auto picture = pictureOf(
            svg("<image width='40' image-rendering='pixelated' href='data:image/png;base64," + dots + "'/>",
                "width='40' height='10'"));
        QCOMPARE(cellsOf(picture.value()->toImage()), "RRBB");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        QString entities = "<!ENTITY e0 'ha'>";
        for (int level = 1; level < 12; ++level)
            entities +=
                QString("<!ENTITY e%1 '%2'>").arg(level).arg(QString("&e%1;").arg(level - 1).repeated(10));
        const QByteArray screen = "width='1000' height='700'";

        QTest::newRow("broken") << svg("\n<g>") << "line 2";
        QTest::newRow("HTML") << QByteArray("<html/>") << "not SVG";
        QTest::newRow("no size") << svg("", "") << "without a size";
        QTest::newRow("gzip") << gzipped(svg(QByteArray(limits::svgBytes, ' '))) << "SVG size limit of 64 MB";
        QTest::newRow("entities") << "<!DOCTYPE svg [" + entities.toUtf8() + "]>" + svg("<desc>&e11;</desc>")
                                  << "entity";
        QTest::newRow("nesting") << svg(QByteArray("<g>").repeated(100'000)) << "nesting limit of 200";
        QTest::newRow("chain") << svg(redSquare() + uses(300, 1)) << "nesting limit";
        QTest::newRow("cycle") << svg("<g id='a'><use href='#a'/></g>") << "refer to themselves";
        QTest::newRow("objects") << svg(redSquare() + uses(20, 10)) << "drawing work limit";
        QTest::newRow("filtered objects")
            << svg("<rect id='g0' filter='blur(1px)'/>" + uses(20, 10)) << "drawing work limit";
        QTest::newRow("area") << svg("<rect id='g0' " + screen + "/>" + uses(4, 10), screen)
                              << "drawing work limit";
        const auto tooSlow = [&](const char *name, const QByteArray &content) {
            QTest::newRow(name) << svg(content, screen) << "drawing work limit";
        };
        const auto overAll = [&](const QByteArray &primitives) {
            return "<filter id='f'>" + primitives + "</filter><rect filter='url(#f)' " + screen + "/>";
        };
        tooSlow("filters", blurredDots(2000));
        tooSlow("primitives", overAll(QByteArray("<feGaussianBlur stdDeviation='9'/>").repeated(100)));
        tooSlow("octaves", overAll("<feTurbulence numOctaves='1000'/>"));
        tooSlow("radius", overAll("<feMorphology radius='300'/>"));
        tooSlow("dashes", "<path d='M0 0H4e6' stroke='red' stroke-dasharray='.2'/>");
        tooSlow("edges", "<path d='M0 0" + QByteArray("l900 700l-900-700").repeated(20'000) + "'/>");
        tooSlow("letters", "<text>" + QByteArray("word ").repeated(100'000) + "</text>");
        tooSlow("markers", "<marker id='m'>" + redSquare() + uses(3, 10)
                               + "</marker><path marker-mid='url(#m)' d='M0 0"
                               + QByteArray("h1").repeated(1000) + "'/>");
        tooSlow("patterns", "<pattern id='p' width='1' height='1'>" + redSquare() + uses(3, 10) + "</pattern>"
                                + strip("fill='url(#p)'").repeated(1000));
        QTest::newRow("itself") << svg(image("a.svg")) << "shows itself";
        QTest::newRow("pictures") << svg(image("my photo.png").repeated(limits::svgPictures + 1))
                                  << "limit of 1000 pictures";
    }

    void refuses()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        VERIFY_FAILS(load(content), words);
    }

    void rotatesAnEffectWithItsShape_data()
    {
        QTest::addColumn<QByteArray>("definitions");
        QTest::addColumn<QByteArray>("shape");
        const QByteArray bar = "<rect x='-30' y='-15' width='60' height='30' ";
        const QByteArray blur =
            "<filter id='e' y='-1' height='3' x='-1' width='3'><feGaussianBlur stdDeviation='5'/></filter>";
        const QByteArray disc = "<circle cx='.5' cy='.5' r='.5' fill='white'/>";
        const QByteArray blurred = bar + "id='b' filter='url(#e)'/>";
        QTest::newRow("blur") << blur << blurred;
        QTest::newRow("blur of a group") << blur << "<g filter='url(#e)'>" + bar + "/></g>";
        QTest::newRow("blur in a use") << blur + blurred << QByteArray("<use href='#b' x='5'/>");
        QTest::newRow("blur in a symbol")
            << blur + "<symbol id='s' viewBox='-50 -50 100 100'>" + blurred + "</symbol>"
            << QByteArray("<use href='#s' x='-40' y='-40' width='80' height='80'/>");
        QTest::newRow("clipped blur") << blur + "<clipPath id='c'><circle r='25'/></clipPath>"
                                      << bar + "filter='url(#e)' clip-path='url(#c)'/>";
        QTest::newRow("flood") << QByteArray(
            "<filter id='e' x='0' y='0' width='1' height='1'><feFlood/></filter>")
                               << blurred;
        QTest::newRow("clip") << "<clipPath id='e' clipPathUnits='objectBoundingBox'>" + disc + "</clipPath>"
                              << bar + "clip-path='url(#e)'/>";
        QTest::newRow("mask") << "<mask id='e' maskContentUnits='objectBoundingBox'>" + disc + "</mask>"
                              << bar + "mask='url(#e)'/>";
        QTest::newRow("gradient through a use") << "<linearGradient id='e'><stop stop-color='red'/><stop "
                                                   "offset='1' stop-color='blue'/></linearGradient>"
                                                       + bar + "id='b'/>"
                                                << QByteArray("<use href='#b' fill='url(#e)'/>");
    }

    void rotatesAnEffectWithItsShape()
    {
        QFETCH(QByteArray, definitions);
        QFETCH(QByteArray, shape);
        const auto drawn = [&](int inFile, int byPainter) {
            const auto picture = pictureOf(svg("<defs>" + definitions + "</defs><g transform='rotate("
                                                   + QByteArray::number(inFile) + ")'>" + shape + "</g>",
                                               "width='120' height='120' viewBox='-60 -60 120 120'"))
                                     .value();
            QImage image(picture->stageSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setTransform(QTransform::fromTranslate(60, 60).rotate(byPainter).translate(-60, -60));
            picture->paint(painter);
            return image;
        };
        for (const int degrees : {30, 135}) {
            const QImage found = drawn(degrees, 0);
            const QImage wanted = drawn(0, degrees);
            int wrong = 0;
            for (int y = 0; y < found.height(); ++y) {
                for (int x = 0; x < found.width(); ++x)
                    wrong += distance(found.pixelColor(x, y), wanted.pixelColor(x, y)) > 25 ? 1 : 0;
            }
            QVERIFY(wanted.pixelColor(60, 60) != Qt::white);
            // The two ways smooth the outline differently.
            QCOMPARE_LT(wrong, 150);
        }
    }

    void placesText()
    {
        const QRectF plain = inkOf("x='10' y='50'", "HH");
        QVERIFY(QRectF(10, 30, 32, 21).contains(plain) && plain.width() > 20);
        QCOMPARE(inkOf({}, "<tspan x='10' y='50'>HH</tspan><tspan x='10' y='80'>HH</tspan>"),
                 plain.adjusted(0, 0, 0, 30));
        QCOMPARE(inkOf("x='10 100' y='50 80'", "HH"),
                 inkOf("x='10' y='50'", "H") | inkOf("x='100' y='80'", "H"));
        QCOMPARE_LE(std::abs(inkOf("x='10' y='50' dominant-baseline='central'", "HH").center().y() - 50), 1);
    }

    void drawsTheReferenceCases_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QPoint>("point");
        QTest::addColumn<QColor>("colour");
        const auto row = [](const char *name, QPoint point, const QColor &colour) {
            QTest::addRow("%s at %d %d", name, point.x(), point.y()) << name << point << colour;
        };
        row("clip-mask-blur-pattern.svg", {30, 260}, Qt::white);
        row("clip-mask-blur-pattern.svg", {200, 450}, Qt::red);
        row("clip-mask-blur-pattern.svg", {600, 450}, {119, 187, 119});
        row("clip-mask-blur-pattern.svg", {850, 450}, {125, 125, 125});
        row("clip-mask-blur-pattern.svg", {1250, 290}, Qt::blue);
        row("dropshadow.svg", {50, 50}, {0, 128, 0});
        row("dropshadow.svg", {100, 72}, Qt::black);
        row("mm.svg", {799, 599}, {0, 128, 0});
        row("percent-rect.svg", {199, 99}, {135, 206, 235});
        row("rgba.svg", {50, 50}, {255, 0, 0, 128});
        row("tspan-lines.svg", {12, 53}, Qt::black);
    }

    void drawsTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, name);
        QFETCH(QPoint, point);
        QFETCH(QColor, colour);
        const auto picture = pictureOf(referenceMedia(name)).value();
        QCOMPARE(picture->warnings(), QStringList());
        QCOMPARE_LE(distance(picture->toImage().pixelColor(point), colour), 8);
    }
};

QTEST_MAIN(SvgPicturesTest)
#include "tst_svgpictures.moc"
