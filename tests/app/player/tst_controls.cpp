#include "console/naming.h"
#include "player/panels/inventorybar.h"
#include "player/rig.h"
#include "support/inn.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

class TestControls : public QObject
{
    Q_OBJECT

private slots:
    void init() { m_home.emplace(); }

    void storiesAreFinished_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("walk");
        QTest::addColumn<bool>("byKeys");
        for (const bool byKeys : {false, true}) {
            const char *hand = byKeys ? "keys" : "mouse";
            QTest::addRow("lighthouse by %s", hand)
                << sourcePath(u"stories/lighthouse"_s) << u"walkthrough.scenario"_s << byKeys;
            QTest::addRow("klippe by %s", hand)
                << sharedPath(u"cases/classic/klippe"_s) << u"commands.txt"_s << byKeys;
            QTest::addRow("late checkout by %s", hand)
                << sourcePath(u"stories/late-checkout"_s) << u"scenarios/walkthrough.scenario"_s << byKeys;
        }
    }

    // The terminal plays along, and tells which commands can be given at all.
    void storiesAreFinished()
    {
        QFETCH(QString, story);
        QFETCH(QString, walk);
        QFETCH(bool, byKeys);
        if (story.startsWith(sharedPath({}))) {
            SKIP_WITHOUT_SHARED();
        }
        const StoryPtr loaded = storyAt(story);
        Console terminal((Game(loaded)));
        Rig rig(loaded);
        if (rig.window.currentScreen() == Screen::Title)
            rig.key(Qt::Key_Return);
        rig.play().skipPresentation();
        for (const QString &line : commandsIn(story + u'/' + walk)) {
            if (terminal.enter(line).refusal)
                continue;
            QVERIFY2(byKeys ? rig.playByKeys(line) : rig.playByMouse(line), qPrintable(line));
            QVERIFY2(rig.game().state().inventory == terminal.game().state().inventory, qPrintable(line));
            QVERIFY2(rig.game().state().location == terminal.game().state().location, qPrintable(line));
        }
        QVERIFY(rig.game().state().ended || rig.location() == u"kammer");
    }

    void hoverNamesAndShapes_data()
    {
        QTest::addColumn<QPointF>("point");
        QTest::addColumn<QString>("name");
        QTest::addColumn<Qt::CursorShape>("shape");
        QTest::newRow("nothing") << QPointF(650, 550) << QString() << Qt::ArrowCursor;
        QTest::newRow("a switch") << QPointF(50, 50) << u"Switch"_s << Qt::PointingHandCursor;
        QTest::newRow("a way out") << QPointF(40, 500) << u"Door"_s << Qt::BitmapCursor;
    }

    void hoverNamesAndShapes()
    {
        QFETCH(QPointF, point);
        Rig rig(inn());
        rig.hover(rig.at(u"bell"_s));
        rig.hover(rig.at(point));
        QTEST(rig.nameTag(), "name");
        QTEST(rig.part<StageView>().viewport()->cursor().shape(), "shape");
    }

    void eachButtonOfTheMouseIsPassedOn()
    {
        Rig rig(inn());
        rig.click(rig.at(u"stain"_s), Qt::RightButton);
        rig.doubleClick(rig.at(u"switch"_s));
        QCOMPARE(rig.commands, (QStringList{u"look stain"_s, u"click switch"_s}));
        rig.click(rig.at(u"stain"_s), Qt::MiddleButton);
        QVERIFY(rig.window.findChild<QMenu *>());
    }

    void hoverFollowsTheGameWithoutAMove()
    {
        Rig rig(inn());
        QVERIFY(rig.playByMouse(u"click thread"_s) && rig.playByMouse(u"click hook"_s));
        rig.beginDrag(rig.at(u"hook"_s), rig.at(u"thread"_s));
        QCOMPARE(rig.nameTag(), u"Use Hook with Thread");
        rig.release(rig.at(u"thread"_s));
        QCOMPARE(rig.nameTag(), u"Line");
        rig.click(rig.at(u"door"_s));
        QCOMPARE(rig.nameTag(), u"Gate");
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rig.nameTag(), u"Door");
    }

    void dropTargetLightsUp()
    {
        Rig rig(inn());
        QVERIFY(rig.playByMouse(u"click hook"_s));
        const QPointF beside(60, 70);
        QCOMPARE(rig.colourAt(beside), Qt::blue);
        rig.beginDrag(rig.at(u"hook"_s), rig.at(QPointF(30, 30)));
        QVERIFY(rig.colourAt(beside) != Qt::blue);
        rig.hover(rig.at(QPointF(650, 550)));
        QCOMPARE(rig.colourAt(beside), Qt::blue);
        rig.release(rig.at(QPointF(650, 550)));
        QCOMPARE(rig.commands.size(), 1);
    }

    void hitsFollowTheSize_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("bars beside") << QSize(1700, 600);
        QTest::newRow("bars above") << QSize(640, 1000);
    }

    void hitsFollowTheSize()
    {
        QFETCH(QSize, size);
        Rig rig(room("<hitboxes><hitbox id='all' x='-900' y='-900' width='2600' height='2400'/></hitboxes>"
                     "<worlditems><worlditem id='box' x='700' y='500' picture='red.svg'/></worlditems>"));
        rig.window.resize(size);
        QTRY_COMPARE(rig.window.windowHandle()->size(), size);
        QCOMPARE(rig.colourAt({704, 504}), Qt::red);
        QCOMPARE(rig.colourAt({696, 496}), Qt::blue);
        rig.click(rig.at(QPointF(704, 504)));
        rig.click(rig.at(QPointF(696, 496)));
        rig.click(rig.part<StageView>().mapTo(&rig.window, QPoint(3, 3)));
        QCOMPARE(rig.commands, (QStringList{u"click box"_s, u"click all"_s}));
    }

    void thirtyItemsCanBeCombined()
    {
        QByteArray items;
        for (int item = 0; item < 30; ++item)
            items += "<worlditem id='i" + QByteArray::number(item) + "' take='1' picture='red.svg'/>";
        Rig rig(room("<worlditems>" + items + "</worlditems>"), {}, {640, 480});
        for (const ThingId item : rig.game().world().scene())
            rig.play().play(command::Act{Verb::take, item});
        const auto isInView = [&](const QString &item) {
            return !rig.button(item)->visibleRegion().isEmpty();
        };
        QVERIFY(isInView(u"i29"_s) && !isInView(u"i0"_s));

        rig.beginDrag(rig.at(u"i29"_s), rig.at(rig.button(u"Earlier items"_s)));
        QTRY_VERIFY_WITH_TIMEOUT(isInView(u"i0"_s), 30'000);
        rig.hover(rig.at(u"i0"_s));
        rig.release(rig.at(u"i0"_s));
        QCOMPARE(rig.commands.back(), u"use i29 with i0");
        QVERIFY(rig.playByKeys(u"use i1 with i28"_s));
        QVERIFY(isInView(u"i28"_s));
    }

    void stacksAndOwnVerbs()
    {
        const auto coins = [](const QByteArray &config) {
            return room("<worlditems><worlditem id='a' prototype='coin'/><worlditem id='b' x='99' "
                        "prototype='coin'/></worlditems>",
                        "<config>" + config + "</config>",
                        {{u"objects/coin.xml"_s,
                          "<object><strings><string id='equal'/></strings>"
                          "<methods><script id='rub'><print>It shines.</print></script></methods>"
                          "<states><state id='name' value='Coin'/><state id='take' value='1'/><state "
                          "id='picture' value='red.svg'/></states></object>"}});
        };
        Rig rig(coins({}));
        QVERIFY(rig.playByMouse(u"click a"_s) && rig.playByMouse(u"click b"_s));
        QVERIFY(rig.button(u"Coin (2)"_s));
        QVERIFY(rig.playByMouse(u"rub a"_s));
        QVERIFY(rig.log().endsWith(u"It shines."));

        rig.play().reload(coins("<actionsBox>0</actionsBox>"));
        QVERIFY(!rig.button(u"Look"_s));
        rig.click(rig.at(u"a"_s));
        const auto *menu = rig.window.findChild<QMenu *>();
        QVERIFY(menu);
        menu->actions().back()->trigger();
        QCOMPARE(rig.commands.mid(2), (QStringList{u"rub a"_s, u"rub a"_s}));
    }

    void touchTapsAndDrags()
    {
        Rig rig(inn());
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto touch = [&] { return QTest::touchEvent(rig.window.windowHandle(), screen.get()); };
        const QPoint nearThread = rig.at(QPointF(411, 250));
        touch().press(0, nearThread);
        touch().release(0, nearThread);
        QCOMPARE(rig.commands, {u"click thread"_s});

        touch().press(0, rig.at(u"thread"_s));
        touch().move(0, rig.at(u"bell"_s));
        touch().move(0, rig.at(u"stain"_s));
        touch().release(0, rig.at(u"stain"_s));
        QCOMPARE(rig.commands.back(), u"use thread with stain");

        touch().press(0, rig.at(u"door"_s));
        rig.wait(2);
        QVERIFY(rig.window.findChild<QMenu *>());
        touch().release(0, rig.at(u"door"_s));
        QCOMPARE(rig.location(), u"hall");
    }

    void everyStopHasANameAndShowsItsFocus()
    {
        Rig rig(inn());
        QVERIFY(rig.playByMouse(u"click hook"_s));
        rig.hover({1, 1});
        QStringList names;
        for (QImage before; names.count(names.value(0)) < 2 && names.size() < 99;) {
            rig.key(Qt::Key_Tab);
            names +=
                QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
            const QImage now = rig.window.grab().toImage();
            QVERIFY2(std::exchange(before, now) != now, qPrintable(names.back()));
        }
        QCOMPARE(names.join(u','),
                 u"Door,Switch,Bell,Stain,Ring,Thread,Crack,Sail,Host,Hook,Look,Take,Use,Use with,"
                 "Open,Close,Talk,Messages,Show hotspots,More messages,Hint,Undo,Quick save,Menu,Door");

        QAccessible::queryAccessibleInterface(rig.button(u"Door"_s))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::pressAction());
        QTRY_COMPARE(rig.location(), u"yard");
    }

    void aKeyShowsTheHotspotsButNoSecret()
    {
        Rig rig(inn());
        rig.key(Qt::Key_H);
        QVERIFY(rig.colourAt({50, 50}) != Qt::blue);
        QCOMPARE(rig.colourAt({430, 50}), Qt::blue);
        rig.key(Qt::Key_H);
        QCOMPARE(rig.colourAt({50, 50}), Qt::blue);
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(TestControls)
#include "tst_controls.moc"
