#include "export/contents.h"
#include "lint/lint.h"
#include "media/sound/sound.h"
#include "support/findingtable.h"
#include "support/pixels.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QHash<QString, QByteArray> files()
{
    return {{u"box.png"_s, squaresPng({"r"}, 9)},
            {u"face.png"_s, squaresPng({"g"})},
            {u"large.png"_s, squaresPng({"r"}, 100)},
            {u"tune.wav"_s, Sound{.samples = {1}}.toWav()},
            {u"mono.ttf"_s, monospacedFont()},
            {u"sign.ttf"_s, monospacedFont()},
            {u"half.ttf"_s, monospacedFont().left(9000)},
            {u"page.woff2"_s, "<html>Not found</html>"}};
}

QByteArray storyText(const QByteArray &config, const QByteArray &label = {})
{
    return "<story><config>" + config + "</config><locations><location id='a'><labels><label id='l' " + label
           + ">Inn</label></labels></location></locations></story>";
}

void row(const char *name, const QByteArray &config, const char *messages = "")
{
    findingRow(name, storyText(config), messages);
}

} // namespace

class ThemesTest : public QObject
{
    Q_OBJECT

private slots:
    void finds_data()
    {
        addFindingColumns();
        row("a family", "<font>Any Sans</font>");
        row("no font", "<font>§mona.ttf</font>",
            R"(error: The file "mona.ttf" does not exist. Did you mean "mono.ttf"?)");
        findingRow("no font for a label", storyText({}, "font='§fonts/runes.otf'"),
                   R"(error: The file "fonts/runes.otf" does not exist.)");
        row("not a font", "<font>§page.woff2</font>",
            R"(error: "page.woff2" is not a single TrueType, OpenType or WOFF font.)");
        row("half a font", "<font>§half.ttf</font>", R"(error: The font "half.ttf" is cut short.)");
        row("widest border", "<skin for='slot' picture='box.png' border='4'/>");
        row("no middle", "<skin for='slot' picture='box.png' border='§5'/>",
            "error: the 'border' must be from 0 to 4, so that the picture has a middle");
        row("no skin", "<skin for='slot' picture='§wood.gif' border='1'/>",
            R"(error: The file "wood.gif" does not exist.)");
        row("two skins",
            "<skin for='slot' picture='box.png' border='1'/><skin for='§slot' picture='box.png' border='1'/>",
            "error: there is a 'skin' for 'slot' already");
        row("no scale", "<skin for='slot' picture='box.png' border='1' scale='§0'/>",
            "error: 'scale' must be greater than 0, and at most 16");
        row("hotspot", "<cursor for='hand' picture='box.png' x='8' y='§9'/>",
            "error: this point lies outside the picture, which is 9 by 9");
        row("large cursor", "<cursor for='hand' picture='large.png'/>");
        row("magnified cursor", "<pixelArt>1</pixelArt><cursor for='hand' picture='§large.png'/>",
            "error: with its 'scale', a cursor may be at most 128 pixels wide and high");
        row("menu on nothing", "<§titleMenu x='1' y='1'/>",
            "error: 'titleMenu' needs a 'titlePicture' to lie on");
        row("menu outside", "<titlePicture>box.png</titlePicture><titleMenu x='§20' y='1'/>",
            "error: this point lies outside the picture, which is 9 by 9");
        row("no room", "<interface>verbCoin</interface><actionsBox>§1</actionsBox>",
            "warning: only the interface 'bars' has room for 'actionsBox'");
        row("no such interface", "<interface>§coin</interface>",
            "error: 'interface' must be one of bars, twoButtons, verbCoin, not 'coin'");
        row("no such part", "<skin for='§door' picture='box.png' border='1'/>",
            "error: 'for' must be one of panel, slot, button, bubble, not 'door'");
    }
    void finds()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(findings(lint(*storyFrom(text, files()))), expected);
    }

    void allOfAThemeIsPacked()
    {
        const QByteArray text =
            storyText("<font>mono.ttf</font><titleMusic>tune.wav</titleMusic><cursor for='arrow' "
                      "picture='box.png'/><skin for='panel' picture='large.png' border='1'/>",
                      "font='sign.ttf'")
                .replace("</story>",
                         "<characters><character id='c' portrait='face.png'/></characters></story>");
        QCOMPARE(contentsOf(*storyFrom(text, files())).paths(),
                 u"box.png face.png large.png mono.ttf sign.ttf story.xml tune.wav"_s.split(u' '));
    }

    void aMissingFontStopsAPack()
    {
        QCOMPARE(findings(contentsOf(*storyFrom(storyText("<font>a.ttf</font>"))).findings),
                 uR"(1:22: error: The file "a.ttf" does not exist.)"_s);
    }
};

QTEST_GUILESS_MAIN(ThemesTest)
#include "tst_themes.moc"
