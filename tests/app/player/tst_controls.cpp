#include "console/naming.h"
#include "player/panels/inventorybar.h"
#include "player/panels/keybar.h"
#include "player/rig.h"
#include "support/inn.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QAccessible>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

StoryPtr workshop()
{
    return storyAt(sourcePath(u"tests/engine/playthrough/workshop"_s));
}

/// A real-time story that listens for each of \a names.
StoryPtr withKeys(const QList<QByteArray> &names, const QByteArray &config = {})
{
    QByteArray blocks;
    for (const QByteArray &name : names)
        blocks += R"(<block><when><on verb="keyPress" name=")" + name
                  + R"("/></when><do><print>Hi.</print></do></block>)";
    return room({}, "<config><realTime>1</realTime>" + config + R"(</config><sheets><sheet id="rules">)"
                        + blocks + "</sheet></sheets>");
}

} // namespace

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

    void aQuestionIsAnsweredInItsField()
    {
        Rig rig(workshop());
        rig.click(rig.at(u"smith"_s));
        auto &field = rig.part<QLineEdit>();
        QVERIFY(field.hasFocus());
        QCOMPARE(QAccessible::queryAccessibleInterface(&field)->text(QAccessible::Name),
                 u"Who <b>goes</b> there?");
        QCOMPARE(field.selectedText(), u"Ada");
        rig.key(Qt::Key_Delete);

        // None of these is a shortcut or a key of the story now, even after a click beside the field.
        rig.click(rig.at(QPointF(600, 20)));
        for (const char letter : {'h', 'm', '\b', 'e'})
            QTest::keyClick(rig.window.windowHandle(), letter);
        QInputMethodEvent composing(u"\u0301"_s, {});
        QApplication::sendEvent(&field, &composing);
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.commands, QStringList{u"click smith"_s});
        QVERIFY(!rig.view().hotspots.at(0).marker);

        QInputMethodEvent composed;
        composed.setCommitString(u"\u0301ron"_s);
        QApplication::sendEvent(&field, &composed);
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.speech(), u"Smith\nA bird!");
        QVERIFY(!field.isVisible() && rig.play().hasFocus());
    }

    void theFocusGoesThroughQuestionsAndChoicesAndBack()
    {
        Rig rig(workshop());
        QVERIFY(rig.playByKeys(u"click smith"_s));
        auto &field = rig.part<QLineEdit>();
        field.setText(u"again"_s);
        rig.press(u"OK"_s);
        QCOMPARE(field.accessibleName(), u"Once more?");
        QCOMPARE(field.text(), u"Ada");
        field.setText(u"Bob"_s);
        rig.key(Qt::Key_F10);
        rig.press(u"Continue"_s);
        QVERIFY(field.hasFocus() && field.text() == u"Bob");
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.commands.last(), u"type Ada");

        rig.key(Qt::Key_Return);
        field.setText(u"choose"_s);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.button(u"Leave"_s)->hasFocus());
        rig.key(Qt::Key_Return);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), u"Smith");
    }

    void theStorysKeysComeFirst()
    {
        Rig rig(workshop());
        const Pressable *moreMessages = rig.button(u"More messages"_s);
        QVERIFY(rig.tabTo(findThing(rig.game().world(), u"rag"_s).value()));
        rig.key(Qt::Key_M);
        rig.key(Qt::Key_M, Qt::AltModifier);
        rig.press(u"Ring"_s);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.commands, (QStringList{u"key m"_s, u"key m"_s, u"key space"_s}));
        QVERIFY(!moreMessages->isChecked());

        QCOMPARE(rig.speech(), u"Smith\nHush.");
        rig.key(Qt::Key_M);
        rig.key(Qt::Key_Space);
        QVERIFY(moreMessages->isChecked() && rig.speech().isEmpty());
        QCOMPARE(rig.commands.size(), 3);

        // A key that is still down types nothing into the question that it has opened.
        QTest::keyPress(rig.window.windowHandle(), 'n');
        QKeyEvent repeated(QEvent::KeyPress, Qt::Key_N, {}, u"n"_s, true);
        QApplication::sendEvent(QApplication::focusWidget(), &repeated);
        QTest::keyRelease(rig.window.windowHandle(), 'n');
        QTest::keyClick(rig.window.windowHandle(), 'm');
        QCOMPARE(rig.part<QLineEdit>().text(), u"m");
    }

    void keysAreHeldUntilTheyOrTheFocusGo()
    {
        Rig rig(withKeys({"a", "left"}));
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const QPoint first = rig.at(rig.button(u"A"_s));
        const QPoint second = rig.at(rig.button(u"←"_s));
        QTest::touchEvent(rig.window.windowHandle(), screen.get()).press(0, first);
        QTest::touchEvent(rig.window.windowHandle(), screen.get()).stationary(0).press(1, second);
        QTest::touchEvent(rig.window.windowHandle(), screen.get()).release(0, first).stationary(1);
        QTest::touchEvent(rig.window.windowHandle(), screen.get()).release(1, second);
        QCOMPARE(std::exchange(rig.commands, {}).join(u"; "),
                 u"key a down; key left down; key a up; key left up");

        rig.beginDrag(first, rig.at(QPointF(400, 300)));
        QCOMPARE(rig.commands.join(u"; "), u"key a down");
        rig.release(rig.at(QPointF(400, 300)));
        QTest::keyPress(rig.window.windowHandle(), Qt::Key_Left);
        rig.window.setFocus();
        rig.wait(0);
        QCOMPARE(rig.commands.filter(u"key"_s).join(u"; "),
                 u"key a down; key a up; key left down; key left up");
    }

    void manyKeysLeaveTheSceneFree_data()
    {
        QTest::addColumn<QByteArray>("interface");
        for (const char *name : {"bars", "twoButtons", "verbCoin"})
            QTest::newRow(name) << QByteArray(name);
    }
    void manyKeysLeaveTheSceneFree()
    {
        QFETCH(QByteArray, interface);
        Rig rig(withKeys("a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4"_ba.split(' '),
                         "<interface>" + interface + "</interface>"),
                {.seed = 0}, {480, 400});
        QVERIFY(!rig.part<KeyBar>().geometry().intersects(rig.part<StagePane>().geometry()));
        QVERIFY(rig.part<KeyBar>().height() < 120);
        const Pressable *last = rig.button(u"4"_s);
        QVERIFY(last->width() >= fingerSize && last->height() >= fingerSize);
        for (int page = 0; page < 4 && last->visibleRegion().isEmpty(); ++page)
            rig.press(u"More keys"_s);
        rig.press(u"4"_s);
        QCOMPARE(rig.commands.join(u"; "), u"key 4 down; key 4 up");
    }

    void aDraggedThingIsDrawnOnTop()
    {
        Rig rig(workshop());
        rig.beginDrag(rig.at(QPointF(150, 250)), rig.at(QPointF(290, 150)));
        QCOMPARE(rig.colourAt({270, 130}), Qt::red);
        QCOMPARE(rig.colourAt({130, 230}), Qt::blue);
        rig.hover(rig.at(QPointF(450, 250)));
        rig.release(rig.at(QPointF(450, 250)));
        QCOMPARE(rig.commands, QStringList{u"drag gear to axle"_s});
        QCOMPARE(rig.colourAt({270, 130}), Qt::white);
        QCOMPARE(rig.colourAt({430, 230}), Qt::red);
    }

    void labelsShowFieldsAndBitmapFonts()
    {
        Rig rig(workshop());
        QCOMPARE(rig.colourAt({200, 65}), Qt::white);
        QCOMPARE(rig.colourAt({30, 120}), Qt::green);
        QCOMPARE(rig.colourAt({70, 120}), Qt::cyan);
        rig.key(Qt::Key_M);
        QCOMPARE(rig.colourAt({30, 120}), Qt::yellow);
        QCOMPARE(rig.colourAt({110, 120}), Qt::blue);
    }

private:
    std::optional<Home> m_home;
};

QTEST_MAIN(TestControls)
#include "tst_controls.moc"
