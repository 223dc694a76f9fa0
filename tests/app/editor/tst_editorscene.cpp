#include "driver.h"

#include "support/paths.h"

#include <QAccessible>
#include <QApplication>
#include <QGraphicsView>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// Two hitboxes in the same place.
QImage sceneOfTwins(const QByteArray &first, const QByteArray &second)
{
    const QByteArray box = " { x 300 y 100 width 100 height 200 }\n";
    const ScratchFolder folder;
    Driver editor(folder.write(u"main.story"_s,
                               "location hall {\nhitbox " + first + box + "hitbox " + second + box + "}\n"));
    return editor.scene()->viewport()->grab().toImage();
}

QRect differenceOf(const QImage &one, const QImage &other)
{
    QRect area;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            if (one.pixel(x, y) != other.pixel(x, y))
                area |= QRect(x, y, 1, 1);
        }
    }
    return area;
}

} // namespace

class TestEditorScene : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void draggingChangesOnlyNumbers()
    {
        const ScratchFolder folder;
        const QString path = folder.write(u"story.xml"_s, smallStory());
        Driver editor(path);
        editor.drag({350, 200}, {375, 160});
        editor.drag({425, 260}, {445, 290});
        editor.press(Qt::Key_Left);
        editor.trigger(u"Save"_s);
        QCOMPARE(test::readFile(path), smallStory()
                                           .replace("x='300' y='100'", "x='324' y='60'")
                                           .replace("width='100' height='200'", "width='120' height='230'"));
    }

    void attachedThingsMoveWithTheirCarrier()
    {
        const QString story = u"location hall {\nhitbox cart { x %1 y 100 width 100 height 100 }\n"
                              "hitbox crate { x %2 y 300 width 50 height 50 attachedTo cart }\n}\n"_s;
        const ScratchFolder folder;
        Driver editor(folder.write(u"main.story"_s, story.arg(100).arg(120).toUtf8()));
        editor.drag({150, 150}, {190, 150}, Qt::ControlModifier);
        QCOMPARE(editor.text(), story.arg(140).arg(160));
        editor.drag({185, 325}, {235, 325}, Qt::ControlModifier);
        QCOMPARE(editor.text(), story.arg(140).arg(210));
    }

    void drawsAndReshapesAPolygon()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.clickButton(u"Polygon"_s);
        editor.willType(u"Roof"_s);
        for (const QPointF corner :
             {QPointF(500, 200), QPointF(600, 100), QPointF(700, 200), QPointF(500, 200)})
            editor.click(corner);
        QVERIFY(editor.text().contains(uR"(x="500" y="100" points="0,100 100,0 200,100")"));
        editor.drag({600, 100}, {620, 50});
        QVERIFY(editor.text().contains(uR"(points="0,100 120,-50 200,100")"));
    }

    void doubleClicksAddAndRemoveCorners()
    {
        const ScratchFolder folder;
        const QString story =
            u"location hall\n{\n    hitbox door\n    {\n        x 300 y 100%1\n    }\n}\n"_s;
        const QString rectangle = story.arg(u" width 100 height 200");
        Driver editor(folder.write(u"main.story"_s, rectangle.toUtf8()));
        const auto polygon = [&](QStringView points) { return story.arg(u" points \"%1\""_s.arg(points)); };
        editor.doubleClick({350, 200});
        QCOMPARE(editor.text(), rectangle);
        editor.doubleClick({402, 150});
        QCOMPARE(editor.text(), polygon(u"0,0 100,0 102,50 100,200 0,200"));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), rectangle);

        editor.doubleClick({400, 100});
        QCOMPARE(editor.text(), polygon(u"0,0 100,200 0,200"));
        editor.doubleClick({400, 300});
        QCOMPARE(editor.text(), polygon(u"0,0 100,200 0,200"));
        editor.doubleClick({300, 200});
        QCOMPARE(editor.text(), polygon(u"0,0 100,200 0,200 0,100"));
    }

    void aHitboxLiesAroundItsOrigin()
    {
        const ScratchFolder folder;
        const QByteArray story = smallStory().replace("eventClick='leave'", "originX='0.5' originY='1'");
        Driver editor(folder.write(u"story.xml"_s, QByteArray(story).replace("y='100'", "y='300'")));
        editor.click({260, 110});
        QCOMPARE(editor.selected(), u"door"_s);
        editor.drag({350, 300}, {390, 350});
        QCOMPARE(editor.text().toUtf8(),
                 QByteArray(story)
                     .replace("x='300' y='100'", "x='320' y='350'")
                     .replace("width='100' height='200'", "width='140' height='250'"));
    }

    void aThingCanBeSeenThrough()
    {
        const ScratchFolder folder;
        folder.write(u"red.svg"_s, squareSvg("#ff0000", 200));
        const QByteArray story = smallStory().replace("take=", "picture='red.svg' take=");
        Driver editor(folder.write(u"story.xml"_s, story));
        const auto redness = [&] {
            const QImage shown = editor.scene()->viewport()->grab().toImage();
            return shown.pixelColor(editor.scene()->mapFromScene(200, 500)).red();
        };
        editor.click({200, 500});
        QVERIFY(redness() > 240);
        editor.press(Qt::Key_X);
        QVERIFY(redness() < 128);
        editor.press(Qt::Key_X);
        QVERIFY(redness() > 240);
        QCOMPARE(editor.text().toUtf8(), story);
    }

    void zooms()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        QGraphicsView *view = editor.scene();
        const auto zoom = [view] { return view->transform().m11(); };
        const double fitting = zoom();
        editor.trigger(u"Zoom In"_s);
        QCOMPARE(zoom(), fitting * 1.25);
        editor.trigger(u"Zoom Out"_s);
        QCOMPARE(zoom(), fitting);

        // Once the stage is larger than the view, the wheel keeps the point under the pointer where it is.
        for (int step = 0; step < 6; ++step)
            editor.trigger(u"Zoom In"_s);
        view->centerOn(350, 200);
        const QPoint pointer = view->mapFromScene(370, 220);
        const double before = zoom();
        QWheelEvent wheel(pointer, view->viewport()->mapToGlobal(pointer), {},
                          {0, QWheelEvent::DefaultDeltasPerStep}, Qt::NoButton, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view->viewport(), &wheel);
        QCOMPARE(zoom(), before * 1.25);
        QVERIFY((view->mapFromScene(370, 220) - pointer).manhattanLength() <= 4);

        editor.drag({350, 200}, {355, 200});
        QCOMPARE(editor.text().toUtf8(), smallStory().replace("x='300'", "x='305'"));
        QCOMPARE(zoom(), before * 1.25);
        editor.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(qAbs(zoom() - fitting) < 0.01);
    }

    void hiddenThingsCanBeSelected()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.click({620, 420});
        QCOMPARE(editor.selected(), u"ghost"_s);
        editor.trigger(u"Show Hidden Things"_s);
        editor.click({620, 420});
        QCOMPARE(editor.selected(), u"hall"_s);
    }

    void anItemIsPickedByItsPolygon()
    {
        const ScratchFolder folder;
        folder.write(u"red.svg"_s, squareSvg("#ff0000", 150));
        const QByteArray story =
            smallStory().replace("take=", "picture='red.svg' points='0,0 150,0 0,150' take=");
        Driver editor(folder.write(u"story.xml"_s, story));
        editor.click({230, 530});
        QCOMPARE(editor.selected(), u"hall"_s);
        editor.click({130, 430});
        QCOMPARE(editor.selected(), u"key"_s);
        editor.drag({250, 400}, {260, 550});
        QCOMPARE(editor.text().toUtf8(), QByteArray(story).replace("150,0", "160,150"));
    }

    void captionsDoNotCoverEachOther()
    {
        const QImage both = sceneOfTwins("aaaa", "oooo");
        const QRect first = differenceOf(both, sceneOfTwins("eeee", "oooo"));
        const QRect second = differenceOf(both, sceneOfTwins("aaaa", "uuuu"));
        QVERIFY(first.isValid() && second.isValid());
        QVERIFY(!first.intersects(second));
    }

    void theSceneWorksWithoutAPointer()
    {
        const ScratchFolder folder;
        Driver editor(folder.write(u"story.xml"_s, smallStory()));
        editor.settle();
        editor.press(Qt::Key_1, Qt::ControlModifier);
        for (const QString &name : {u"hitbox door"_s, u"worlditem key"_s, u"worlditem ghost"_s}) {
            editor.press(Qt::Key_Tab);
            QCOMPARE(
                QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name),
                name);
            QVERIFY(name.endsWith(editor.selected()));
        }
        const QImage focused = editor.scene()->grab().toImage();
        editor.press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(editor.text().contains(uR"(id="ghost" x="600" y="410")"));
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.scene()->setFocus();
        QVERIFY(editor.scene()->viewport()->grab().toImage()
                != focused.copy(editor.scene()->viewport()->geometry()));

        editor.press(Qt::Key_Delete);
        QVERIFY(!editor.text().contains(u"ghost"));
        editor.willType(u"hitbox"_s);
        editor.willType(u"Window"_s);
        editor.press(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.selected(), u"window"_s);
    }
};

QTEST_MAIN(TestEditorScene)
#include "tst_editorscene.moc"
