#include "driver.h"

#include "play/walking/ground.h"

#include <QApplication>
#include <QGraphicsView>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray street()
{
    return R"(<story>
  <config><hero>ada</hero></config>
  <characters>
    <character id="ada" location="street" x="60" y="550" picture="red.svg"/>
    <character id="bob" location="bar" x="500" y="200" picture="red.svg"/>
  </characters>
  <locations>
    <location id="street">
      <floors>
        <floor id="west" points="20,300 300,300 371,580 20,580"/>
        <floor id="bridge" points="300,420 520,420 520,480 300,480" active="0"/>
        <floor id="east" points="500,300 780,300 780,580 500,580"/>
        <obstacle id="bench" points="100,400 200,400 200,440 100,440"/>
        <zone id="trap" points="20,300 70,300 70,350 20,350"/>
      </floors>
      <entrances><entrance id="bar" x="600" y="400" facing="down"/></entrances>
      <hitboxes><hitbox id="drain" x="220" y="500" width="50" height="40"/></hitboxes>
      <worlditems>
        <worlditem id="tree" x="540" y="460" picture="blue.svg" baseline="540" decor="1"/>
        <worlditem id="sign" x="100" y="100" picture="blue.svg"/>
      </worlditems>
    </location>
    <location id="bar"/>
  </locations>
</story>
)";
}

struct Street
{
    explicit Street(const QByteArray &story = street())
        : editor(written(story))
    {}

    QString written(const QByteArray &story) const
    {
        folder.write(u"red.svg"_s, squareSvg("#ff0000", 60));
        folder.write(u"blue.svg"_s, squareSvg("#0000ff", 80));
        return folder.write(u"story.xml"_s, story);
    }

    QColor colourAt(QPointF point)
    {
        return editor.scene()->viewport()->grab().toImage().pixelColor(editor.scene()->mapFromScene(point));
    }

    bool isRedAt(QPointF point)
    {
        const QColor colour = colourAt(point);
        return colour.red() > 180 && colour.blue() < 90 && colour.green() < 90;
    }

    /// So many pixels of the screen from \a point.
    QPointF beside(QPointF point, QPointF pixels)
    {
        return point + pixels / editor.scene()->transform().m11();
    }

    QByteArray text() { return editor.text().toUtf8(); }

    ScratchFolder folder;
    Driver editor;
};

} // namespace

class TestEditorFloors : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { useScratchSettings(); }

    void picksWhatIsMeant_data()
    {
        QTest::addColumn<QPointF>("point");
        QTest::addColumn<QString>("id");
        QTest::newRow("a floor") << QPointF(200, 350) << "west";
        QTest::newRow("a thing on a floor") << QPointF(245, 520) << "drain";
        QTest::newRow("an obstacle on a floor") << QPointF(150, 420) << "bench";
        QTest::newRow("a floor that is off") << QPointF(440, 450) << "bridge";
        QTest::newRow("decor on a floor") << QPointF(580, 500) << "tree";
        QTest::newRow("an entrance") << QPointF(603, 402) << "bar";
        QTest::newRow("a walker, above its feet") << QPointF(45, 510) << "ada";
        QTest::newRow("a walker of another location") << QPointF(500, 180) << "street";
    }

    void picksWhatIsMeant()
    {
        QFETCH(QPointF, point);
        QFETCH(QString, id);
        Street it;
        it.editor.click(point);
        QCOMPARE(it.editor.selected(), id);
        QCOMPARE(it.text(), street());
    }

    void theMenuReachesWhatIsCovered()
    {
        Street it;
        QGraphicsView *view = it.editor.scene();
        QTimer::singleShot(0, [] {
            QWidget *menu = QApplication::activePopupWidget();
            QTest::keyClick(menu, Qt::Key_Up);
            QTest::keyClick(menu, Qt::Key_Return);
        });
        const QPoint point = view->mapFromScene(245, 520);
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, view->viewport()->mapToGlobal(point));
        QApplication::sendEvent(view->viewport(), &event);
        QCOMPARE(it.editor.selected(), u"west"_s);
    }

    void theGroundCanBeHidden()
    {
        Street it;
        const QColor bare = it.colourAt({400, 200});
        const QList<QColor> tints{it.colourAt({200, 340}), it.colourAt({170, 425}), it.colourAt({50, 335}),
                                  bare};
        for (const QColor &tint : tints)
            QCOMPARE(tints.count(tint), 1);
        it.editor.clickButton(u"Show Floors"_s);
        QCOMPARE(it.colourAt({200, 340}), bare);
        it.editor.click({200, 340});
        QCOMPARE(it.editor.selected(), u"street"_s);
    }

    void movesReshapesAndDeletesAShape()
    {
        Street it;
        const auto bench = [](const char *points) {
            return street().replace("100,400 200,400 200,440 100,440", points);
        };
        it.editor.drag({150, 420}, {180, 400});
        QCOMPARE(it.text(), bench("130,380 230,380 230,420 130,420"));
        it.editor.press(Qt::Key_Left);
        it.editor.drag({229, 420}, {250, 450});
        QCOMPARE(it.text(), bench("129,380 229,380 250,450 129,420"));
        it.editor.doubleClick({180, 380});
        it.editor.doubleClick({129, 420});
        QCOMPARE(it.text(), bench("129,380 180,380 229,380 250,450"));
        it.editor.press(Qt::Key_Delete);
        QVERIFY(!it.text().contains("bench"));
        for (int step = 0; step < 6; ++step)
            it.editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(it.text(), street());
    }

    void cornersSnapUnlessCtrlIsHeld()
    {
        Street it;
        it.editor.click({440, 450});
        it.editor.drag({520, 420}, {503, 304});
        it.editor.drag({520, 480}, {496, 500});
        QVERIFY(it.text().contains("300,420 500,300 500,500 300,480"));
        it.editor.drag({500, 500}, {496, 540}, Qt::ControlModifier);
        QVERIFY(it.text().contains("300,420 500,300 496,540 300,480"));
    }

    void aWholeShapeSnaps()
    {
        Street it;
        it.editor.drag({150, 420}, {73, 450});
        QVERIFY(it.text().contains("20,430 120,430 120,470 20,470"));
    }

    void floorsJoinAlongASlantedEdge()
    {
        Street it;
        for (int y = 310; y < 322; ++y) {
            const auto nearTheEdge = [](double height) {
                return QPointF(303 + (height - 300) * 71 / 280, height);
            };
            it.editor.clickButton(u"Floor"_s);
            for (const QPointF corner : {nearTheEdge(y), QPointF(420, y), nearTheEdge(y + 50)})
                it.editor.click(corner);
            it.editor.press(Qt::Key_Return);
            QCOMPARE(it.editor.selected(), u"floor"_s);
            const Story &story = it.editor.project().story()->story;
            const State state = State::initial(story);
            QCOMPARE(Ground(World(story, state), state.location).area().partCount(), 2);
            it.editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void movesAndTurnsAnEntrance()
    {
        Street it;
        it.editor.drag({600, 400}, {700, 296});
        it.editor.drag(it.beside({700, 300}, {0, 30}), {620, 305});
        QCOMPARE(it.text(),
                 street().replace(R"(x="600" y="400" facing="down")", R"(x="700" y="300" facing="left")"));
    }

    void setsMovesTurnsAndRemovesAStandPoint()
    {
        Street it;
        const auto sign = [](const QByteArray &more) {
            return street().replace(R"(y="100" picture="blue.svg")", R"(y="100" picture="blue.svg" )" + more);
        };
        it.editor.clickButton(u"Stand Point"_s);
        it.editor.click({140, 140});
        it.editor.drag({140, 297}, {140, 250});
        QCOMPARE(it.text(), sign(R"(standX="140" standY="300" facing="up")"));
        it.editor.drag({140, 300}, {200, 340});
        it.editor.drag(it.beside({200, 340}, {0, -30}), {150, 290});
        QCOMPARE(it.text(), sign(R"(standX="200" standY="340" facing="up-left")"));
        it.editor.doubleClick({200, 340});
        QCOMPARE(it.text(), street());
    }

    void aBaselineDecidesWhatIsInFront()
    {
        Street it;
        it.editor.clickButton(u"Show Floors"_s);
        it.editor.drag({60, 530}, {580, 500});
        QVERIFY(it.text().contains(R"(x="580" y="520")"));
        QVERIFY(!it.isRedAt({565, 480}));
        it.editor.click({614, 530});
        it.editor.drag({560, 540}, {560, 500});
        QVERIFY(it.text().contains(R"(baseline="500")"));
        QVERIFY(it.isRedAt({565, 480}));

        it.editor.click({140, 140});
        it.editor.clickButton(u"Baseline"_s);
        it.editor.click({400, 170});
        it.editor.drag({140, 130}, {140, 160});
        QVERIFY(it.text().contains(R"(x="100" y="130" picture="blue.svg" baseline="200")"));
    }

    void addsDragsAndRemovesScaleLines()
    {
        Street it;
        it.editor.clickButton(u"Scale Lines"_s);
        QVERIFY(it.text().contains(R"(farY="300" farScale="0.7" nearY="580" nearScale="1")"));
        it.editor.drag({420, 300}, {420, 250});
        it.editor.drag({760, 580}, {760, 550});
        // The rulers are as tall as the hero.
        it.editor.drag({680, 250 - 42}, {680, 250 - 24});
        it.editor.drag({760, 550 - 60}, {760, 550 - 90});
        QVERIFY(it.text().contains(R"(farY="250" farScale="0.4" nearY="550" nearScale="1.5")"));
        it.editor.doubleClick({760, 550});
        QCOMPARE(it.text(), street());
    }

    void showsTheHeroAtThePointer()
    {
        const QByteArray story = street().replace(
            R"(<location id="street")",
            R"(<location id="street" farY="300" farScale="0.5" nearY="500" nearScale="1.5")");
        Street it(story);
        it.editor.clickButton(u"Show Floors"_s);
        it.editor.clickButton(u"Walk"_s);
        it.editor.hover({200, 300});
        QVERIFY(it.editor.says(u"scale is 0.50. A path leads there."_s));
        QVERIFY(it.isRedAt({200, 278}) && !it.isRedAt({200, 262}) && !it.isRedAt({45, 500}));
        it.editor.hover({580, 530});
        QVERIFY(it.isRedAt({580, 448}) && !it.isRedAt({580, 480}));
        it.editor.hover({580, 550});
        QVERIFY(it.isRedAt({580, 480}));
        it.editor.press(Qt::Key_Escape);
        QVERIFY(it.isRedAt({45, 500}) && !it.isRedAt({580, 480}));
        QCOMPARE(it.text(), story);
    }

    void showsThePathOrWhatHindersIt()
    {
        Street it;
        it.editor.clickButton(u"Walk"_s);
        const QColor bare = it.colourAt({110, 490});
        it.editor.click({120, 540});
        it.editor.hover({120, 360});
        // It bends round the bench, at 100,440.
        QVERIFY(it.colourAt({110, 490}).red() > bare.red() + 80);
        it.editor.hover({30, 310});
        QVERIFY(it.editor.says(u"The zone 'trap' ends the walk."_s));
        it.editor.hover({150, 420});
        QVERIFY(it.editor.says(u"That is off the floor."_s));
        it.editor.hover({700, 400});
        QVERIFY(it.editor.says(u"No path leads there."_s));
        it.editor.click({440, 450}, Qt::ShiftModifier);
        it.editor.hover({700, 400});
        QVERIFY(it.editor.says(u"A path leads there."_s));
        it.editor.press(Qt::Key_Up);
        QVERIFY(it.editor.says(u"At 700, 390"_s));
        QCOMPARE(it.text(), street());
    }

    void pathsBeginAtTheEntranceIfTheHeroIsElsewhere()
    {
        Street it(street().replace("<hero>ada", "<hero>bob"));
        it.editor.clickButton(u"Walk"_s);
        QVERIFY(it.editor.says(u"close-up"_s));
        it.editor.clickRow(u"Outline"_s, u"street"_s);
        it.editor.hover({700, 500});
        QVERIFY(it.editor.says(u"A path leads there."_s));
        it.editor.hover({200, 350});
        QVERIFY(it.editor.says(u"No path leads there."_s));
    }

    void theMiddleButtonPans()
    {
        Street it;
        for (int step = 0; step < 4; ++step)
            it.editor.trigger(u"Zoom In"_s);
        QGraphicsView *view = it.editor.scene();
        view->centerOn(400, 300);
        const QPoint before = view->mapFromScene(400, 300);
        const QPoint after = before + QPoint(40, -25);
        QTest::mousePress(view->viewport(), Qt::MiddleButton, {}, before);
        QTest::mouseMove(view->viewport(), after);
        QTest::mouseRelease(view->viewport(), Qt::MiddleButton, {}, after);
        QCOMPARE(view->mapFromScene(400, 300), after);
    }

    void theSceneFollowsAWalker()
    {
        Street it;
        it.editor.placeCursorAfter(uR"(id="bob")"_s);
        QVERIFY(it.isRedAt({500, 170}) && !it.isRedAt({60, 520}));
        it.editor.enter(u"location"_s, u"street"_s);
        QVERIFY(it.isRedAt({500, 170}) && it.isRedAt({60, 520}));
        it.editor.drag(it.beside({500, 200}, {0, 30}), {600, 200});
        it.editor.clickButton(u"Make the Hero"_s);
        QCOMPARE(it.text(), street()
                                .replace("<hero>ada", "<hero>bob")
                                .replace(R"("bar" x="500" y="200" picture="red.svg")",
                                         R"("street" x="500" y="200" picture="red.svg" facing="right")"));
    }
};

QTEST_MAIN(TestEditorFloors)
#include "tst_editorfloors.moc"
