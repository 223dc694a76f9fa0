#include "files/folderfiles.h"
#include "media/medialimits.h"
#include "media/mediasupport.h"
#include "support/results.h"
#include "support/scratchfolder.h"

#include <QStringEncoder>
#include <QTest>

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
        QTest::newRow("outer style sheet")
            << "<?xml-stylesheet type='text/css' href='outside.css'?>" + svg("<rect width='10' height='10'/>")
            << "K.";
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
        QTest::newRow("no picture") << image("data:,text") << "not a PNG";
    }

    void leavesOut()
    {
        QFETCH(QByteArray, element);
        QFETCH(QString, words);
        const auto picture = load(svg(element + redSquare())).value();
        QCOMPARE(cellsOf(picture->toImage()), "R.");
        QVERIFY2(picture->warnings().join(' ').contains(words), qPrintable(picture->warnings().join(' ')));
    }

    void warnsOfAClipOnlyIfItMayCut_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("warns");
        const auto clip = [](const QByteArray &shapes, const QByteArray &attributes = {}) {
            return "<defs><clipPath id='c' " + attributes + '>' + shapes + "</clipPath></defs>";
        };
        const auto clipped = [](const QByteArray &attributes = {}) {
            return "<g clip-path='url(#c)' " + attributes + '>' + redSquare() + "</g>";
        };
        const auto row = [](const char *name, const QByteArray &content, bool warns) {
            QTest::newRow(name) << svg(content) << warns;
        };
        const QByteArray whole = "<rect width='20' height='10' fill='white'/>";
        const QByteArray half = "<rect width='10' height='10'/>";
        const QByteArray shift = "transform='translate(1)'";

        row("whole", clipped() + clip(whole), false);
        row("unused", clip(half) + redSquare(), false);
        row("path", clip("<path d='M-1-1H21V11H-1Z' fill='none'/>") + clipped(), false);
        row("stretched over all", clip(half, "transform='scale(2 1)'") + clipped(), false);
        row("half a pixel short", clip(whole, "transform='translate(0 0.5)'") + clipped(), false);
        row("many times", clip(whole) + clipped().repeated(1000), false);
        QTest::newRow("whole view box") << svg(clip("<rect width='200' height='100'/>") + clipped(),
                                               "width='20' height='10' viewBox='0 0 200 100' fill='none'")
                                        << false;

        row("half", clip(half) + clipped(), true);
        row("empty", clip({}) + clipped(), true);
        row("in a style", clip(half) + "<g style='clip-path: url(\"#c\")'>" + redSquare() + "</g>", true);
        row("in a style sheet", clip(half) + "<style>rect { clip-path: url(#c) }</style>" + redSquare(),
            true);
        row("round corners", clip("<rect width='20' height='10' rx='3'/>") + clipped(), true);
        row("hole", clip("<path d='M0 0H20V10H0ZM2 2H4V4H2Z' clip-rule='evenodd'/>") + clipped(), true);
        row("percent", clip("<rect width='25%' height='25%'/>") + clipped(), true);
        row("moved", clip(whole) + clipped(shift), true);
        row("moved with its group", clip(whole) + "<g " + shift + '>' + clipped() + "</g>", true);
        row("moved by a use", clip(whole) + "<g id='a'>" + clipped() + "</g><use href='#a' x='5'/>", true);
        row("by its object's box", clip(whole, "clipPathUnits='objectBoundingBox'") + clipped(), true);
        row("clipped itself", clip(whole, "clip-path='url(#d)'") + clipped(), true);
        QTest::newRow("beside the view box")
            << svg(clip(half) + clipped(), "width='20' height='10' viewBox='0 0 10 10'") << true;
        QTest::newRow("without a size") << svg(clip("<rect width='5' height='5'/>") + clipped(), "") << true;
    }

    void warnsOfAClipOnlyIfItMayCut()
    {
        QFETCH(QByteArray, content);
        QFETCH(bool, warns);
        const auto picture = pictureOf(content);
        VERIFY_SUCCEEDS(picture);
        QCOMPARE((*picture)->warnings(),
                 warns ? QStringList("The SVG element <clipPath> is not drawn.") : QStringList());
        QVERIFY(!(*picture)->drawnBounds().isEmpty());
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
        QTest::newRow("size") << svg("", "width='20000' height='10'") << "picture size limit";
        QTest::newRow("gzip") << gzipped(svg(QByteArray(limits::svgBytes, ' '))) << "SVG size limit of 64 MB";
        QTest::newRow("entities") << "<!DOCTYPE svg [" + entities.toUtf8() + "]>" + svg("<desc>&e11;</desc>")
                                  << "entity";
        QTest::newRow("nesting") << svg(QByteArray("<g>").repeated(100'000)) << "nesting limit of 200";
        QTest::newRow("chain") << svg(redSquare() + uses(300, 1)) << "nesting limit";
        QTest::newRow("cycle") << svg("<g id='a'><use href='#a'/></g>") << "refer to themselves";
        QTest::newRow("objects") << svg(redSquare() + uses(20, 10)) << "drawing work limit";
        QTest::newRow("area") << svg("<rect id='g0' " + screen + "/>" + uses(4, 10), screen)
                              << "drawing work limit";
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

    void drawsText()
    {
        const auto picture =
            pictureOf(svg("<text y='9' font-size='10' fill='red'>\u2588&amp;</text>")).value();
        QCOMPARE(cellsOf(picture->toImage()).left(1), "R");
    }
};

QTEST_MAIN(SvgPicturesTest)
#include "tst_svgpictures.moc"
