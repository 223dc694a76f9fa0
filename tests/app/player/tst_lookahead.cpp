#include "player/stage/lookahead.h"
#include "support/stories.h"

#include <QSemaphore>
#include <QTest>
#include <thread>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// The pictures that are asked for ahead of the first command. None exists, so each leaves a failure.
QStringList foreseen(const QByteArray &inHall, const QByteArray &inStory = {}, bool stops = false)
{
    QByteArray others;
    for (int number = 0; number < 20; ++number)
        others += u"<location id='r%1' background='r%1'/>"_s.arg(number).toUtf8();
    const StoryPtr story = storyFrom("<story>" + inStory + "<locations><location id='hall'"
                                     + (inStory.contains("<sheet ") ? " sheet='rules'>" : ">") + inHall
                                     + "</location>" + others + "</locations></story>");
    if (!story->diagnostics.empty())
        qFatal("%s", qPrintable(findings(story->diagnostics)));
    Art art;
    art.setStory(story);
    art.setScreen({80, 60});
    art.setIconSize(16, 1);
    drawAhead(art, story->story, Game(story).opening(), [stops] { return stops; });

    QStringList names;
    for (const QString &failure : art.pictures()->failures())
        names += failure.section(u'"', 1, 1);
    return names;
}

QByteArray leverThat(const QByteArray &actions)
{
    return "<hitboxes><hitbox id='lever' width='9' height='9' eventClick='go'/></hitboxes><events><go>"
           + actions + "</go></events>";
}

} // namespace

class TestLookAhead : public QObject
{
    Q_OBJECT

private slots:
    void whatOneCommandShowsIsForeseen_data()
    {
        QTest::addColumn<QByteArray>("inHall");
        QTest::addColumn<QByteArray>("inStory");
        QTest::addColumn<QString>("pictures");
        const auto row = [](const char *name, const QByteArray &inHall, const QByteArray &inStory,
                            const QString &pictures) {
            QTest::newRow(name) << inHall << inStory << pictures;
        };

        row("an exit", leverThat("<goto>r3</goto>"), {}, u"r3"_s);
        row("a locked exit", leverThat("<require>1 = 2</require><goto>r3</goto>"), {}, {});
        row("a still", leverThat("<show picture='still' seconds='1'/>"), {}, u"still"_s);
        row("a room that is only passed", leverThat("<goto>r1</goto><pause>1</pause><goto>r2</goto>"), {},
            u"r1 r2"_s);
        row("a speaker", leverThat("<say speaker='owl'>Who?</say>"),
            "<characters><character id='owl' picture='owl'><poses><pose id='talk' picture='beak'/></poses>"
            "</character></characters>",
            u"beak owl"_s);
        row("an icon",
            "<worlditems><worlditem id='key' take='1' picture='key' inventory='icon'/></worlditems>", {},
            u"icon key"_s);
        row("a sheet's doing", leverThat({}),
            "<sheets><sheet id='rules'><block><when><on verb='use' target='lever'/></when>"
            "<do><setBackground>dark</setBackground></do></block></sheet></sheets>",
            u"dark"_s);
    }

    void whatOneCommandShowsIsForeseen()
    {
        QFETCH(const QByteArray, inHall);
        QFETCH(const QByteArray, inStory);
        QFETCH(const QString, pictures);
        QCOMPARE(foreseen(inHall, inStory).join(u' '), pictures);
    }

    void aMapOfManyExitsLoadsNoMoreThanIsKept()
    {
        QString exits;
        QString events;
        for (int number = 0; number < 20; ++number) {
            exits += u"<hitbox id='h%1' width='9' height='9' eventClick='e%1'/>"_s.arg(number);
            events += u"<e%1><goto>r%1</goto></e%1>"_s.arg(number);
        }
        const QString hall = u"<hitboxes>%1</hitboxes><events>%2</events>"_s.arg(exits, events);
        QCOMPARE(foreseen(hall.toUtf8()).join(u' '), u"r0 r1 r2 r3 r4 r5");
    }

    void aStopIsHeeded() { QCOMPARE(foreseen(leverThat("<goto>r3</goto>"), {}, true), QStringList()); }

    void twoThreadsMakeAValueOnce()
    {
        const SharedCache<int> cache([](const int &) { return qsizetype{1}; });
        QSemaphore begun;
        QSemaphore asked;
        const std::jthread maker([&, copy = cache] {
            std::ignore = copy.value(u"key"_s, [&] {
                begun.release();
                asked.acquire();
                return 1;
            });
        });
        begun.acquire();
        QCOMPARE(cache.value(u"other"_s, [] { return 2; }), 2);
        asked.release();
        QCOMPARE(cache.value(u"key"_s, [] { return 3; }), 1);
    }

    void whatWasAskedForLastIsKept()
    {
        const SharedCache<int> cache([](const int &) { return qsizetype{1}; }, 2);
        for (const QString &key : {u"a"_s, u"b"_s, u"a"_s, u"c"_s})
            std::ignore = cache.value(key, [] { return 1; });
        QCOMPARE(cache.value(u"a"_s, [] { return 2; }), 1);
        QCOMPARE(cache.value(u"b"_s, [] { return 2; }), 2);
    }
};

QTEST_MAIN(TestLookAhead)
#include "tst_lookahead.moc"
