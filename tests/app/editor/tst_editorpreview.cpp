#include "console/commandtext.h"
#include "driver.h"
#include "player/playwidget.h"
#include "scenario/scenario.h"
#include "support/paths.h"

#include <QDockWidget>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTableWidget>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

void play(const Driver &editor, const QString &line)
{
    editor.player()->play(parseCommand(editor.player()->game()->world(), line.split(u' ')).value());
}

QString whereabouts(const Driver &editor)
{
    const World world = editor.player()->game()->world();
    return u"%1, %2 carried, %3 knocks"_s.arg(QString::fromStdString(world.name(world.state().location)))
        .arg(world.state().inventory.size())
        .arg(world.state().variables.begin()->toNumber());
}

QByteArray arcade()
{
    return R"x(variable best 0 persistent 1
variable scores "[3,1]" type array
variable board type array
sheet keys { block { when { on keyPress name m }
    do { print "A map." } } }
location hall
{
    sheet keys
    worlditem coin { draggable 1 }
    worlditem slot { x 200 eventDragTo pay }
    hitbox wall { width 9 height 9 eventClick grow }
    event grow { resizeCells board width 30 height 20 }
    event pay
    {
        set best "best + 1"
        ask "Your name?" { answer "Ada L." { print "Welcome." } }
    }
}
)x";
}

QTableWidgetItem *valueCell(Driver &editor, int row)
{
    return qobject_cast<QTableWidget *>(editor.control(u"Variables"_s))->item(row, 1);
}

bool hasColour(QWidget *widget, QColor colour)
{
    const QImage image = widget->grab().toImage();
    for (int y = 0; y < image.height(); y += 16) {
        if (image.pixelColor(image.width() / 2, y) == colour)
            return true;
    }
    return false;
}

bool lists(const Driver &editor, const QString &list, const QString &words)
{
    return editor.rows(list).join(u'\n').contains(words);
}

} // namespace

class TestEditorPreview : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void anEditorClosedWhilePlayingOpensOnItsProperties()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        const auto showsProperties = [](Driver &editor) {
            return !editor.window().findChild<QDockWidget *>(u"properties"_s)->visibleRegion().isEmpty();
        };
        {
            Driver editor(path);
            editor.trigger(u"Play from Here"_s);
            QTRY_VERIFY(!showsProperties(editor));
            QVERIFY(editor.window().close());
        }
        Driver editor(path);
        QTRY_VERIFY(showsProperties(editor));
    }

    void aReloadKeepsTheGame()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(
            u"story.xml"_s,
            smallStory().replace("<story>", "<story><config><startLocation>yard</startLocation></config>")));
        editor.clickRow(u"Outline"_s, u"hall"_s);
        editor.trigger(u"Play from Here"_s);
        play(editor, u"take key"_s);
        play(editor, u"click door"_s);
        editor.placeCursorAfter(u"Yrad"_s);
        editor.type(u"!"_s);
        QCOMPARE(whereabouts(editor), u"Yrad!, 1 carried, 1 knocks"_s);

        editor.type(u"&"_s);
        QVERIFY(editor.project().isBroken());
        QCOMPARE(whereabouts(editor), u"Yrad!, 1 carried, 1 knocks"_s);
        editor.type(u"amp;"_s);
        QCOMPARE(whereabouts(editor), u"Yrad!&, 1 carried, 1 knocks"_s);

        editor.clickButton(u"Restart"_s);
        QCOMPARE(whereabouts(editor), u"Hall, 0 carried, 0 knocks"_s);
    }

    void aPictureMayGoAndComeBack()
    {
        const ScratchFolder folder;
        const QString picture = folder.write(u"art/hall.svg"_s, squareSvg("#ff0000", 600));
        Driver editor(folder.write(
            u"story.xml"_s, smallStory().replace("name=\"Hall\"", "name='Hall' background='art/hall.svg'")));
        editor.trigger(u"Play"_s);
        play(editor, u"take key"_s);
        QTRY_VERIFY(hasColour(editor.player(), Qt::red));

        QVERIFY(QFile::remove(picture));
        QTRY_VERIFY(lists(editor, u"Problems"_s, u"art/hall.svg"_s));
        QTRY_VERIFY(!hasColour(editor.player(), Qt::red));
        folder.write(u"art/hall.svg"_s, "no picture");
        QTRY_VERIFY(lists(editor, u"Problems"_s, u"cannot be shown"_s));
        folder.write(u"art/hall.svg"_s, squareSvg("#00ff00", 600));
        QTRY_VERIFY(hasColour(editor.player(), Qt::green));
        QTRY_VERIFY(!lists(editor, u"Problems"_s, u"art/hall.svg"_s));
        QCOMPARE(whereabouts(editor), u"Hall, 1 carried, 0 knocks"_s);
        editor.trigger(u"Scene"_s);
        QVERIFY(hasColour(editor.control(u"Scene"_s), Qt::green));
    }

    void showsWhatStoppedAnEventAndLetsOneCheat()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.trigger(u"Play"_s);
        play(editor, u"click door"_s);
        QCOMPARE(
            editor.rows(u"Trace"_s),
            QStringList({u"click door"_s, u"leave"_s, u"Set knocks to knocks + 1"_s,
                         u"Stopped here: Go on only if the player carries key (or else say “Locked.”)"_s}));

        auto *things = qobject_cast<QTableWidget *>(editor.control(u"Things"_s));
        things->setFocus();
        things->setCurrentCell(things->findItems(u"key"_s, Qt::MatchExactly).first()->row(), 1);
        editor.press(Qt::Key_Space);
        qobject_cast<QTableWidget *>(editor.control(u"Variables"_s))->item(0, 1)->setText(u"41"_s);
        play(editor, u"click door"_s);
        QCOMPARE(whereabouts(editor), u"Yrad, 1 carried, 42 knocks"_s);
        editor.clickRow(u"Trace"_s, u"Stopped here"_s);
        QCOMPARE(editor.selected(), u"requireInventoryItem"_s);
        editor.trigger(u"Play"_s);
        QCOMPARE(editor.rows(u"Trace"_s), QStringList());
    }

    void recordsAScenario()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.trigger(u"Record a Scenario"_s);
        play(editor, u"click door"_s);
        editor.clickButton(u"Step Back"_s);
        for (const QString &line : {u"take key"_s, u"click door"_s, u"click gate"_s})
            play(editor, line);
        editor.willType(u"Way out"_s);
        editor.trigger(u"Stop Recording"_s);
        QCOMPARE(test::readFile(folder.path(u"way_out.scenario"_s)),
                 "take key\nexpect has key\nclick door\nexpect location yard\nclick gate\nexpect message "
                 "Free.\nexpect ended\n");

        editor.trigger(u"Test and Prove"_s);
        QTRY_VERIFY(lists(editor, u"Checks"_s, u"way_out.scenario passes"_s));
        editor.placeCursorAfter(u"<endGame>"_s);
        editor.press(Qt::Key_Delete);
        editor.trigger(u"Test and Prove"_s);
        QTRY_VERIFY(lists(editor, u"Checks"_s, u"way_out.scenario fails"_s));
        editor.clickRow(u"Checks"_s, u"Line 6"_s);
        QCOMPARE(editor.source()->textCursor().selectedText(), u"expect message Free."_s);
    }

    void recordsDragsAnswersAndKeys()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, arcade()));
        editor.trigger(u"Play"_s);
        play(editor, u"drag coin to slot"_s);
        editor.trigger(u"Record a Scenario"_s);
        QCOMPARE(valueCell(editor, 0)->text(), u"0"_s);
        for (const QString &line : {u"drag coin to slot"_s, u"type Ada L."_s, u"key m"_s})
            play(editor, line);
        editor.willType(u"pay"_s);
        editor.trigger(u"Stop Recording"_s);
        const QByteArray scenario = test::readFile(folder.path(u"pay.scenario"_s));
        QVERIFY2(scenario.startsWith("drag coin to slot\n")
                     && scenario.endsWith(
                         "type \"Ada L.\"\nexpect message Welcome.\nkey m\nexpect message A map.\n"),
                 scenario.constData());
        QVERIFY(runScenario(editor.project().latest(), u"pay.scenario"_s).passed());
    }

    void persistentVariablesLastUntilTheyAreForgotten()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, arcade()));
        editor.trigger(u"Play"_s);
        play(editor, u"drag coin to slot"_s);
        editor.clickButton(u"Restart"_s);
        QCOMPARE(editor.rows(u"Variables"_s).first(2), (QStringList{u"best (persistent)"_s, u"1"_s}));
        editor.trigger(u"Play"_s);
        QCOMPARE(valueCell(editor, 0)->text(), u"1"_s);

        valueCell(editor, 0)->setText(u"41"_s);
        play(editor, u"drag coin to slot"_s);
        QCOMPARE(valueCell(editor, 0)->text(), u"42"_s);
        editor.clickButton(u"Forget and Restart"_s);
        QCOMPARE(valueCell(editor, 0)->text(), u"0"_s);
        editor.trigger(u"Play"_s);
        QCOMPARE(valueCell(editor, 0)->text(), u"0"_s);
    }

    void showsAndChangesArrays()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, arcade()));
        editor.trigger(u"Play"_s);
        QCOMPARE(valueCell(editor, 1)->text(), u"[3,1]"_s);
        valueCell(editor, 1)->setText(u"[3, 1, \"x\"]"_s);
        valueCell(editor, 1)->setText(u"7"_s);
        QCOMPARE(valueCell(editor, 1)->text(), u"[3,1,\"x\"]"_s);
        QVERIFY(editor.says(u"needs JSON"_s));

        play(editor, u"click wall"_s);
        QCOMPARE(valueCell(editor, 2)->text(), u"Array of size 30 × 20"_s);
        QVERIFY(!valueCell(editor, 2)->flags().testFlag(Qt::ItemIsEditable));
    }

    void checksAValueThatIsStillBeingTyped()
    {
        const ScratchFolder folder;
        folder.write(u"door.scenario"_s, "click door\nexpect message Locked. Tight.\n");
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.placeCursorAfter(u"falseMSG"_s);
        editor.control(u"falseMSG"_s)->setFocus();
        editor.press(Qt::Key_End);
        editor.type(u" Tight."_s);
        editor.press(Qt::Key_F7);
        QTRY_VERIFY(lists(editor, u"Checks"_s, u"door.scenario passes"_s));
    }

    void replaysADeadEnd()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(
            u"story.xml"_s,
            smallStory().replace(
                "<goto>",
                "<block><when><require>knocks = "
                "2</require></when><do><removeInventoryItem>key</removeInventoryItem></do></block><goto>")));
        editor.trigger(u"Test and Prove"_s);
        QTRY_VERIFY_WITH_TIMEOUT(lists(editor, u"Checks"_s, u"Replay the dead end"_s), 60'000);
        editor.clickRow(u"Checks"_s, u"Replay the dead end"_s);
        QVERIFY(editor.player()->isVisible());
        // The next knock costs the key, so the game is lost as soon as that is taken.
        QCOMPARE(whereabouts(editor), u"Hall, 1 carried, 1 knocks"_s);
    }

    void drawsTheCharts()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        for (const QString &chart : {u"Map"_s, u"Puzzle Chart"_s}) {
            editor.trigger(chart);
            QTRY_VERIFY_WITH_TIMEOUT(editor.control(chart)->accessibleDescription().contains(u"yard"),
                                     60'000);
        }
    }

    void closingDoesNotWaitForAChart()
    {
        const ScratchFolder tools;
        const QString dot = tools.write(u"dot"_s, "#!/bin/sh\n"
                                                  "touch \"$0.begun\"\n"
                                                  "for _ in $(seq 600); do sleep 0.1; done\n"
                                                  "touch \"$0.done\"\n");
        QVERIFY(QFile::setPermissions(dot, QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray usualPath = qgetenv("PATH");
        const auto restorePath = qScopeGuard([&] { qputenv("PATH", usualPath); });
        qputenv("PATH", QFile::encodeName(tools.path()) + ':' + usualPath);
        {
            const ScratchFolder folder;
            Driver editor(folder.write(u"story.xml"_s, smallStory()));
            editor.trigger(u"Map"_s);
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(dot + u".begun"_s), 60'000);
        }
        QVERIFY(!QFile::exists(dot + u".done"_s));
    }
};

QTEST_MAIN(TestEditorPreview)
#include "tst_editorpreview.moc"
