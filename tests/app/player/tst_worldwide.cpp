// The window with other scripts and keyboards, and with translated pictures.

#include "media/painting/painting.h"
#include "player/rig.h"
#include "player/widgets/button.h"
#include "support/stories.h"

#include <QApplication>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray plainSvg(const QByteArray &colour)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='300'><rect width='400' height='300' "
           "fill='"
           + colour + "'/></svg>";
}

StoryPtr hallWith(const QByteArray &labels = {})
{
    return storyFrom(R"(<story><locations><location id="hall" background="hall.svg"><labels>)" + labels
                         + R"(</labels>
        <hitboxes><hitbox id="owl" x="0" y="200" width="90" height="90" eventTalk="chat"/></hitboxes>
        <events><chat><choices><choice text="OK" then="end"><print>First</print></choice>
        <choice text="שלום!" then="end"><print>Second</print></choice></choices></chat></events>
        </location></locations></story>)",
                     {{u"hall.svg"_s, plainSvg("black")},
                      {u"translations/de.ts"_s, "<TS/>"},
                      {u"translations/de/hall.svg"_s, plainSvg("red")}});
}

/// The columns in which \a image is not black.
QList<int> inkedColumns(const QImage &image)
{
    QList<int> columns;
    for (int x = 0; x < image.width(); ++x) {
        if (std::ranges::any_of(std::views::iota(0, image.height()),
                                [&](int y) { return qGray(image.pixel(x, y)) > 100; }))
            columns += x;
    }
    return columns;
}

QList<int> columnsOfLabel(const QByteArray &attributes, const QByteArray &text)
{
    const StoryPtr story = hallWith("<label id='sign' x='50' y='10' " + attributes + '>' + text + "</label>");
    return inkedColumns(renderScene(Game(story).world(), StoryPictures(story->file.files)));
}

/// As X11 reports a key: by what the layout makes of it, and by its place.
void type(Rig &rig, char16_t character, quint32 scanCode, Qt::KeyboardModifiers modifiers = {})
{
    QKeyEvent press(QEvent::KeyPress, QChar(character).toUpper().unicode(), modifiers, scanCode, 0, 0,
                    QChar(character));
    QApplication::sendEvent(rig.window.focusWidget(), &press);
    QApplication::processEvents();
}

} // namespace

class TestWorldwide : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void aRussianKeyboardGivesVerbsAndShortcuts()
    {
        Rig rig(hallWith());
        QVERIFY(rig.tabTo(rig.view().scene.sprites.front().thing));
        type(rig, u'р', 43);
        QVERIFY(rig.button(u"Show hotspots"_s)->isChecked());
        type(rig, u'л', 45);
        QCOMPARE(rig.commands, QStringList(u"talk owl"_s));
        type(rig, u'я', 52, Qt::ControlModifier);
        QVERIFY(rig.game().history().empty());
    }

    void aFrenchKeyboardChoosesWithoutShift()
    {
        Rig rig(hallWith());
        QVERIFY(rig.playByMouse(u"talk owl"_s));
        type(rig, u'é', 11);
        QCOMPARE(rig.commands.back(), u"choose 2"_s);
    }

    void aLatinLetterCountsWhereverItIs()
    {
        Rig rig(hallWith());
        QVERIFY(rig.tabTo(rig.view().scene.sprites.front().thing));
        type(rig, u'k', 55);
        QCOMPARE(rig.commands, QStringList(u"talk owl"_s));
    }

    void rightToLeftChoicesAreMirrored()
    {
        Rig rig(hallWith());
        QVERIFY(rig.playByMouse(u"talk owl"_s));
        for (const QString &choice : {u"OK"_s, u"שלום!"_s}) {
            Pressable *button = rig.button(choice);
            button->clearFocus();
            QImage image(button->size(), QImage::Format_RGB32);
            image.fill(Qt::black);
            button->render(&image, {}, {}, {});
            QVERIFY(inkedColumns(image).front() > image.width() / 2);
        }
    }

    void aRightToLeftLabelBeginsAtTheRight()
    {
        QVERIFY(columnsOfLabel("width='300'", "Hello").front() < 60);
        QVERIFY(columnsOfLabel("width='300'", "שלום").back() > 340);
        QVERIFY(columnsOfLabel({}, "שלום").front() < 60);
        // The dots end the sentence, so they are at the left: narrow columns of ink, with gaps between.
        const QList<int> columns = columnsOfLabel("width='300' size='40'", "םםם . . .");
        QVERIFY(columns[10] - columns[0] > 20);
    }

    void aPictureFollowsTheLanguage()
    {
        Rig rig(hallWith());
        QCOMPARE(rig.colourAt({200, 100}), QColor(Qt::black));
        rig.settings.setLanguage(u"de"_s);
        QTRY_COMPARE(rig.colourAt({200, 100}), QColor(Qt::red));
        rig.settings.setLanguage(u"en"_s);
        QTRY_COMPARE(rig.colourAt({200, 100}), QColor(Qt::black));
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(TestWorldwide)
#include "tst_worldwide.moc"
