#include "player/rig.h"
#include "player/shell/snapshot.h"
#include "support/paths.h"
#include "support/stories.h"
#include "support/street.h"

#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// The first column of the window that has \a colour in the row of \a y on the stage.
int firstColumnOf(Rig &rig, const QColor &colour, double y)
{
    const QImage picture = rig.window.grab().toImage();
    const int row = rig.at(QPointF(0, y)).y();
    int column = 0;
    while (column < picture.width() && picture.pixelColor(column, row) != colour)
        ++column;
    return column;
}

} // namespace

/// A walking hero in the real window.
class TestScrolling : public QObject
{
    Q_OBJECT

private slots:
    void theArrowKeysWalkAndTabStillMovesTheFocus()
    {
        const Home home;
        Rig rig(street());
        QTest::keyPress(rig.window.windowHandle(), Qt::Key_Left);
        rig.wait(0.5);
        QTest::keyRelease(rig.window.windowHandle(), Qt::Key_Left);
        rig.wait(1);
        QCOMPARE(rig.commands, QStringList{u"walk to 10 180"_s});

        // The release of a key that is held while the focus moves on must not be lost.
        QVERIFY(rig.tabTo(std::get<command::Act>(rig.parse(u"talk bob"_s)).target));
        QTest::keyPress(rig.window.windowHandle(), Qt::Key_Right);
        rig.wait(0.5);
        rig.key(Qt::Key_I);
        QCoreApplication::processEvents();
        rig.wait(1);
        QCOMPARE(rig.commands.back(), "walk to 40 180");
    }

    void nothingShakesWhileTheStageScrolls()
    {
        const Home home;
        Rig rig(street({.actions = "<put location='street' x='190' y='155'/>",
                        .things = "<worlditem id='wall' x='250.3' y='10' picture='wall.svg' decor='1'/>"
                                  "<worlditem id='coin' x='210.6' y='20' picture='coin.svg' decor='1'/>"}));
        QVERIFY(rig.playByKeys(u"use wand"_s));
        rig.wait(1);
        rig.click(rig.at(u"lever"_s));
        rig.wait(0.1);
        const int hero = firstColumnOf(rig, Qt::red, 130);
        const auto gap = [&] {
            return firstColumnOf(rig, Qt::green, 23) - firstColumnOf(rig, Qt::yellow, 23);
        };
        const int firstGap = gap();
        const int firstWall = firstColumnOf(rig, Qt::green, 23);
        for (int frame = 0; frame < 20; ++frame) {
            rig.wait(0.0137);
            QCOMPARE(firstColumnOf(rig, Qt::red, 130), hero);
            QCOMPARE(gap(), firstGap);
        }
        QVERIFY(firstColumnOf(rig, Qt::green, 23) < firstWall - 20);
    }

    void aSnapshotShowsTheViewAroundTheHero()
    {
        const Home home;
        const StoryPtr story = street({.actions = "<put location='street' x='600' y='160'/>"});
        Rig rig(story);
        QVERIFY(rig.playByKeys(u"use wand"_s));
        const QImage picture = snapshot(rig.game().world(), StoryPictures(story->file.files), {640, 200});
        QCOMPARE(picture.size(), QSize(320, 200));
        QCOMPARE(picture.pixelColor(280, 140), QColor(Qt::red));
    }

    void theWalkingStarterIsWonByMouse()
    {
        const Home home;
        Rig rig(storyAt(sourcePath(u"assets/walkingstarter"_s)));
        if (rig.window.currentScreen() == Screen::Title)
            rig.key(Qt::Key_Return);
        const auto go = [&](QPoint position) {
            rig.click(position);
            rig.wait(10);
        };
        go(rig.at(u"key"_s));
        go(rig.at(u"lever"_s));
        go(rig.at(QPointF(790, 400)));
        go(rig.at(u"door"_s));
        rig.beginDrag(rig.at(u"key"_s), rig.at(u"moon"_s));
        rig.release(rig.at(u"moon"_s));
        rig.wait(10);
        QVERIFY2(rig.game().state().ended, qPrintable(rig.commands.join(u"; ")));
    }
};

QTEST_MAIN(TestScrolling)
#include "tst_scrolling.moc"
