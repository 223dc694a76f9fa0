#include "format/languages.h"
#include "player/rig.h"
#include "player/shell/savelocator.h"
#include "support/paths.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

using namespace latchkey;
using namespace latchkey::player;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray counterXml(const QByteArray &config)
{
    return "<story><config>" + config + R"(</config><variables><variable id="n" value="0"/></variables>
        <locations><location id="hall"><hitboxes><hitbox id="bell" width="400" height="600" eventClick="ring"/>
        <hitbox id="cliff" x="400" width="400" height="600" eventClick="fall"/></hitboxes>
        <labels><label id="score">The bell has rung ${n} times.</label></labels>
        <events><ring><set variable="n">n + 1</set></ring><fall><endGame/></fall></events>
        </location></locations></story>)";
}

QByteArray otherXml(const QByteArray &config)
{
    return counterXml(config)
        .replace("bell", "gong")
        .replace("cliff", "well")
        .replace(R"("n")", R"("m")")
        .replace("n + 1", "m + 1")
        .replace("{n}", "{m}");
}

/// Its second variable counts the rings of all games.
QByteArray rememberingXml(const QByteArray &config)
{
    return counterXml(config)
        .replace("</variables>", R"(<variable id="ever" value="0" persistent="1"/></variables>)")
        .replace("</ring>", R"(<set variable="ever">ever + 1</set></ring>)");
}

const QByteArray titled = "<title>Counter</title>";

/// A window's game without the window, which is all that saving needs.
class Player
{
public:
    explicit Player(const StoryPtr &story)
        : opened(m_play, m_notice, story, {}, {.seed = 0})
    {}

    Player &begin()
    {
        opened.beginAnew();
        return *this;
    }
    Player &goOn() { return load(opened.saves().autosavePath()); }
    Player &load(const QString &path)
    {
        if (!opened.load(path))
            qFatal("%s", qPrintable(m_notice.text()));
        return *this;
    }
    Player &click(int times, ThingId thing = {0})
    {
        for (; times > 0; --times)
            m_play.play(command::Act{Verb::click, thing});
        return *this;
    }
    [[nodiscard]] double ever() const
    {
        return opened.currentGame().state->variables[VariableId{1}].toNumber();
    }

private:
    QWidget m_window;
    PlayWidget m_play{&m_window};
    Notice m_notice{&m_window};

public:
    OpenStory opened;
};

/// -1 for a save that cannot be played on.
int countIn(const QString &path, const StoryPtr &story)
{
    const Result<Restored> restored =
        readSave(path).and_then([&](const QJsonObject &save) { return restoreState(*story, save); });
    return restored && !restored->state.ended
               ? static_cast<int>(restored->state.variables[VariableId{0}].toNumber())
               : -1;
}

int continuesAt(const StoryPtr &story)
{
    return countIn(SaveFolder(*story).autosavePath(), story);
}

/// What the page for loading offers, in ascending order.
QList<int> listed(const StoryPtr &story)
{
    QList<int> counts;
    for (const SaveSlot &slot : SaveFolder(*story).list())
        counts += countIn(slot.path, story);
    std::ranges::sort(counts);
    return counts;
}

} // namespace

class ProgressTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        installAppLanguage(u"en"_s);
    }

    void restartsKeepTheGame()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        {
            Rig rig(story);
            for (int click = 0; click < 20; ++click)
                rig.play().play(rig.parse(u"click bell"_s));
            for (int restart = 0; restart < 2; ++restart) {
                rig.key(Qt::Key_Escape);
                rig.press(u"Restart"_s);
            }
        }
        QCOMPARE(listed(story), QList{20});
        QCOMPARE(continuesAt(story), 0);
    }

    void loadingKeepsTheGame()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        {
            Player player(story);
            player.begin().click(2).opened.quickSave();
            player.click(18).opened.quickLoad();
            player.opened.quickLoad();
        }
        QCOMPARE(listed(story), (QList{2, 20}));
        QCOMPARE(continuesAt(story), 2);
    }

    void eachWindowKeepsItsGame()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        Player(story).begin().click(3);
        {
            Player older(story);
            older.goOn();
            Player(story).goOn().click(17);
            older.click(1);
        }
        QVERIFY(listed(story).contains(20));
        QCOMPARE(continuesAt(story), 4);
    }

    void windowsThatTakeTurnsLeaveOneSaveEach()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        {
            Player first(story);
            Player second(story);
            first.begin();
            second.begin();
            for (int turn = 0; turn < 30; ++turn) {
                first.click(2);
                second.click(1);
            }
        }
        QList<int> all = listed(story) << continuesAt(story);
        std::ranges::sort(all);
        QCOMPARE(all, (QList{30, 60}));
    }

    void continuingMakesNoEarlierGames()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        Player(story).begin().click(1);
        for (int round = 0; round < 3; ++round)
            Player(story).goOn().click(1);
        Player(story).goOn();
        QCOMPARE(listed(story), QList<int>());
        Player(story).begin().click(1);
        QCOMPARE(listed(story), QList{4});
    }

    void shortGamesDoNotPushOutLongOnes()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        {
            Player player(story);
            player.begin().click(20);
            player.begin().click(50).opened.quickSave();
            for (int round = 0; round < 30; ++round) {
                player.begin().click(1).opened.quickLoad();
                player.click(1);
            }
        }
        const QList<int> counts = listed(story);
        QVERIFY(counts.contains(20) && counts.contains(51));
        QCOMPARE(SaveFolder(*story).earlierGames().size(), 20);
    }

    void anEndingKeepsTheGameBeforeIt()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        Player(story).begin().click(20).click(1, ThingId{1});
        Player(story).begin().click(1);
        QCOMPARE(listed(story), QList{20});
    }

    void anUnreadableAutosaveIsKept()
    {
        const StoryPtr story = put(u"a"_s, counterXml(titled));
        Player(story).begin().click(1);
        QVERIFY(QFile::resize(SaveFolder(*story).autosavePath(), 50));
        Player(story).begin().click(2);
        QCOMPARE(listed(story), QList{-1});
    }

    void aStoryKeepsItsSaves_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("change");
        const QList<std::tuple<const char *, QByteArray, QByteArray>> versions{
            {"without a title", {}, {}},
            {"with a title", titled, titled},
            {"gains a title", {}, titled},
            {"gains an id", titled, titled + "<id>c</id>"},
            {"is retitled", titled, "<title>Bells</title>"},
            {"gains an id and is retitled", titled, "<title>Bells</title><id>c</id>"}};
        for (const auto &[name, before, after] : versions) {
            for (const char *change : {"in place", "moved", "beside the old"})
                QTest::addRow("%s, %s", name, change) << before << after << change;
        }
    }
    void aStoryKeepsItsSaves()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, change);
        const StoryPtr first = put(u"a"_s, counterXml(before));
        Player(first).begin().click(7).opened.quickSave();
        if (change == u"moved")
            QVERIFY(QDir(m_home->folder().path(u"a"_s)).removeRecursively());
        const StoryPtr next = put(change == u"in place" ? u"a"_s : u"b"_s, counterXml(after));
        QCOMPARE(listed(next), QList{7});
        Player(next).goOn().click(1);
        QCOMPARE(continuesAt(next), 8);
        if (change == u"beside the old")
            QCOMPARE(continuesAt(first), 7);
    }

    void aStoryNeverTakesTheFolderOfItsCopy_data()
    {
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("place");
        QTest::newRow("gains an id") << titled + "<id>c</id>" << "a";
        QTest::newRow("is retitled") << QByteArray("<title>Bells</title>") << "a";
        QTest::newRow("is moved") << titled << "c";
    }
    void aStoryNeverTakesTheFolderOfItsCopy()
    {
        QFETCH(QByteArray, after);
        QFETCH(QString, place);
        Player(put(u"a"_s, counterXml(titled))).begin().click(7);
        const StoryPtr copy = put(u"b"_s, counterXml(titled));
        Player(copy).begin().click(2);
        // The copy's earlier game was written by the original, and can be the newest file of all.
        QFile earlier(SaveFolder(*copy).earlierGames().value(0));
        QVERIFY(earlier.open(QIODevice::ReadOnly));
        QVERIFY(earlier.setFileTime(QDateTime::currentDateTimeUtc().addSecs(60),
                                    QFileDevice::FileModificationTime));
        earlier.close();

        QVERIFY(QDir(m_home->folder().path(u"a"_s)).removeRecursively());
        QCOMPARE(continuesAt(put(place, counterXml(after))), 7);
        QCOMPARE(continuesAt(copy), 2);
    }

    void aStoryThatIsMovedBackHasItsNewestGame()
    {
        const QDir home(m_home->folder().path());
        Player(put(u"a"_s, counterXml({}))).begin().click(1);
        QVERIFY(QDir(home).rename(u"a"_s, u"b"_s));
        Player(storyAt(home.filePath(u"b"_s))).goOn().click(1);
        QVERIFY(QDir(home).rename(u"b"_s, u"a"_s));
        QCOMPARE(continuesAt(storyAt(home.filePath(u"a"_s))), 2);
    }

    void twoStoriesNeverShare_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QString>("place");
        QTest::newRow("one title") << counterXml(titled) << otherXml(titled) << "b";
        QTest::newRow("one title and one place") << counterXml(titled) << otherXml(titled) << "a";
        QTest::newRow("no title and one place") << counterXml({}) << otherXml({}) << "a";
        QTest::newRow("one title and the same ids")
            << counterXml(titled)
            << counterXml(titled).replace("The bell has rung ${n} times.", "Goals: ${n}") << "b";
        QTest::newRow("nothing but the id differs")
            << counterXml("<id>x</id>") << counterXml("<id>y</id>") << "a";
    }
    void twoStoriesNeverShare()
    {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(QString, place);
        const StoryPtr ours = put(u"a"_s, first);
        Player(ours).begin().click(7).opened.quickSave();
        const StoryPtr theirs = put(place, second);
        QVERIFY(!Player(theirs).opened.canContinue() && listed(theirs).isEmpty());
        Player(theirs).begin().click(2).opened.quickSave();
        QCOMPARE(listed(ours) << continuesAt(ours), (QList{7, 7}));
        QCOMPARE(listed(theirs) << continuesAt(theirs), (QList{2, 2}));
    }

    void theFoldersOfFormat1AreFound()
    {
        const StoryPtr ours = put(u"a"_s, counterXml(titled));
        const StoryPtr theirs = put(u"b"_s, otherXml(titled));
        const StoryPtr withId = put(u"c"_s, counterXml("<id>counter</id>"));
        const StoryPtr classic = put(u"Old game"_s, otherXml({}));
        putFormat1(u"counter-31c1bf71c282/quick.json"_s, ours, 3);
        putFormat1(u"counter-31c1bf71c282/earlier.json"_s, ours, 4);
        putFormat1(u"counter-31c1bf71c282/auto.json"_s, theirs, 5);
        putFormat1(u"counter-e3a2e995a1ff/auto.json"_s, withId, 6);
        putFormat1(fileNameFor(u"Old game"_s, classic->file.origin) + u"/auto.json"_s, classic, 7);

        QCOMPARE(listed(ours) << continuesAt(ours), (QList{3, 4, -1}));
        QCOMPARE(listed(theirs) << continuesAt(theirs), QList{5});
        QCOMPARE(continuesAt(withId), 6);
        QCOMPARE(continuesAt(classic), 7);
        Player(withId).begin().click(1);
        QCOMPARE(listed(withId), QList{6});
    }

    void theMemoryOutlastsGamesAndWindows()
    {
        const StoryPtr story = put(u"a"_s, rememberingXml(titled));
        Player(story).begin().click(2).begin().click(1).click(1, ThingId{1});
        QCOMPARE(Player(story).ever(), 3);
        {
            Player player(story);
            player.begin().click(1).opened.setLanguage(u"de"_s);
            QCOMPARE(player.click(1).ever(), 5);
        }
        QCOMPARE(Player(story).goOn().ever(), 5);
        QVERIFY(!listed(story).contains(-1));
    }

    void theMemoryGoesWithTheSaves()
    {
        Player(put(u"a"_s, rememberingXml(titled))).begin().click(2);
        QCOMPARE(Player(put(u"copy"_s, rememberingXml(titled))).ever(), 2);
        QCOMPARE(Player(put(u"a"_s, rememberingXml("<id>counter</id>" + titled))).ever(), 2);
    }

    void windowsKeepEachOthersEntries()
    {
        const QString path = m_home->folder().path(u"new/memory"_s);
        {
            MemoryFile first(path);
            MemoryFile second(path);
            first.write({{"a", "1"}, {"b", "1"}});
            second.write({{"c", "3"}});
            first.write({{"b", "2"}});
        }
        QVERIFY(MemoryFile(path).read() == (Memory::Entries{{"a", "1"}, {"b", "2"}, {"c", "3"}}));
    }

    void aMemoryThatFailsIsToldOnce()
    {
        m_home->folder().write(u"folder"_s, "A file is in the way.");
        const QString path = m_home->folder().path(u"folder/memory"_s);
        MemoryFile file(path);
        QSignalSpy failures(&file, &MemoryFile::failed);
        file.write({{"a", "1"}});
        file.write({{"b", "2"}});
        QVERIFY(failures.wait());
        QVERIFY(QFile::remove(m_home->folder().path(u"folder"_s)));
        file.write({{"c", "3"}});
        QTRY_VERIFY(file.read() == (Memory::Entries{{"a", "1"}, {"b", "2"}, {"c", "3"}}));
        QCOMPARE(failures.size(), 1);
    }

    void aDamagedMemoryIsToldAndBegunAnew()
    {
        const StoryPtr story = put(u"a"_s, rememberingXml(titled));
        const QString path = SaveFolder(*story).memoryPath();
        m_home->folder().write(QDir(m_home->folder().path({})).relativeFilePath(path), "{");
        {
            Rig rig(story);
            QVERIFY2(rig.notice().contains(u"could not be read"), qPrintable(rig.notice()));
            QVERIFY(rig.playByMouse(u"click bell"_s));
        }
        QCOMPARE(Player(story).ever(), 1);
        QCOMPARE(test::readFile(path + u".damaged"_s), "{");
    }

private:
    StoryPtr put(const QString &folder, const QByteArray &xml)
    {
        return storyAt(m_home->folder().write(folder + u"/story.xml"_s, xml));
    }

    void putFormat1(const QString &path, const StoryPtr &story, double count)
    {
        State state = State::initial(story->story);
        state.variables[VariableId{0}] = count;
        QJsonObject save = saveState(*story, state);
        QJsonObject about = save[u"story"].toObject();
        about.remove(u"outline");
        about.remove(u"texts");
        save[u"story"] = about;
        save[u"latchkeySave"] = 1;
        m_home->folder().write(u"data/latchkey/saves/"_s + path, QJsonDocument(save).toJson());
    }

    std::optional<Home> m_home;
};

QTEST_MAIN(ProgressTest)
#include "tst_progress.moc"
