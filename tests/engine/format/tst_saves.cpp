#include "format/messagetext.h"
#include "format/savefile.h"
#include "support/paths.h"
#include "support/results.h"
#include "support/scratchfolder.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

const QString playedSoFar = u"take rope; take key; use lever; wait 2; talk clerk; choose 1"_s;

using Edits = QList<std::pair<QByteArray, QByteArray>>;

StoryPtr edited(const Edits &edits = {})
{
    QByteArray xml = readFile(sourcePath(u"tests/saves/story.xml"_s));
    for (const auto &[before, after] : edits) {
        if (!xml.contains(before))
            qFatal("The story has no %s", before.constData());
        xml.replace(before, after);
    }
    return storyFrom(xml);
}

Game halfway()
{
    Console console{Game(edited())};
    transcript(console, playedSoFar);
    return console.game();
}

QJsonObject halfwaySave(const Edits &edits = {})
{
    const Console console{halfway()};
    QByteArray json =
        QJsonDocument(saveState(*console.story(), console.game().state())).toJson(QJsonDocument::Compact);
    for (const auto &[before, after] : edits)
        json.replace(before, after);
    return QJsonDocument::fromJson(json).object();
}

QString goingOn(const StoryPtr &story, const State &state, const QString &lines)
{
    Game game(story);
    game.restore(state);
    Console console(game);
    return transcript(console, lines);
}

} // namespace

class SavesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatLoadsWhole_data()
    {
        QTest::addColumn<QString>("path");
        for (int format = 1; format <= saveFormat; ++format)
            QTest::addRow("format %d", format) << sourcePath(u"tests/saves/format-%1.save"_s.arg(format));
    }
    void everyFormatLoadsWhole()
    {
        QFETCH(QString, path);
        Console console{Game(edited())};
        const Turn turn = console.enter(u"load \"%1\""_s.arg(path));
        QCOMPARE(turn.refusal.value_or(QString()), QString());
        QCOMPARE(turn.notes, QStringList());
        QVERIFY(console.game().state() == halfway().state());
        QCOMPARE(transcript(console, u"choose 1; wait 3"_s),
                 u"pulled 1 Infinity 1 1|The red coin glints.|Tick 2."_s);
    }

    void thoseOfTheFirstReleaseLoadInTheBundledStories_data()
    {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("walkthrough");
        QTest::addColumn<QByteArray>("lastCommand");
        const auto row = [](const char *save, const char *story, const char *walkthrough, const char *last) {
            QTest::newRow(save) << QString::fromLatin1(story) << QString::fromLatin1(walkthrough)
                                << QByteArray(last);
        };
        row("lighthouse", "lighthouse", "walkthrough.scenario", "use wool with magnet");
        row("late-checkout-owl", "late-checkout", "scenarios/walkthrough.scenario", "talk owl");
        row("late-checkout-letter", "late-checkout", "scenarios/walkthrough.scenario", "use pen with sea");
    }
    void thoseOfTheFirstReleaseLoadInTheBundledStories()
    {
        QFETCH(QString, story);
        QFETCH(QString, walkthrough);
        QFETCH(QByteArray, lastCommand);
        const QString folder = sourcePath(u"stories/"_s + story);
        Console console{Game(storyAt(folder))};
        const QString save = u"tests/saves/0.1.0/%1.save"_s.arg(QLatin1StringView(QTest::currentDataTag()));
        const Turn loaded = console.enter(u"load \"%1\""_s.arg(sourcePath(save)));
        QCOMPARE(loaded.refusal.value_or(QString()), QString());
        QCOMPARE(loaded.notes, QStringList());

        const QByteArrayList lines = readFile(folder + u'/' + walkthrough).split('\n');
        QVERIFY(lines.contains(lastCommand));
        for (const QByteArray &line : lines.sliced(lines.indexOf(lastCommand) + 1)) {
            if (!line.isEmpty() && !line.startsWith('#') && !line.startsWith("expect "))
                QVERIFY2(!console.enter(QString::fromUtf8(line)).refusal, line.constData());
        }
        QVERIFY(console.game().state().ended && !console.game().world().isLost());
    }

    void survivesANewVersionOfTheStory()
    {
        const StoryPtr next = edited({
            {R"(<location id="yard"/>)", ""},
            {"<locations>",
             R"(<locations><location id="yard"><worlditems><worlditem id="rope" take="1"/></worlditems></location>)"},
            {"<title>", "<startLocation>hall</startLocation><title>"},
            {R"(<worlditem id="rope" take="1"/>
			</worlditems>)",
             R"(<worlditem id="lamp" take="1"/></worlditems>)"},
            {R"(<hitbox id="clerk" eventTalk="chat"/>)", ""},
            {"<variables>", R"(<variables><variable id="fresh" value="7"/>)"},
            {R"(<variable id="ratio" value="0"/>)", R"(<variable id="ratio" value="low"/>)"},
            {"${word}", "${fresh} ${has('rope')} ${has('lamp')} ${word}"},
        });
        const Result<Restored> restored = restoreState(*next, halfwaySave());
        VERIFY_SUCCEEDS(restored);
        QCOMPARE(translated(restored->notes),
                 QStringList({u"The story no longer has 'hall/hitbox/clerk'."_s,
                              u"The variable 'ratio' has changed its kind, and starts afresh."_s}));
        QCOMPARE(goingOn(next, restored->state, u"choose 1; take lamp"_s), u"7 1 0 pulled 1 low 1 1"_s);
    }

    void dropsWhatWasPendingInPartsThatAreGone()
    {
        const StoryPtr next = edited({{"<wait>5</wait>", ""}, {"<choices>", "<!--"}, {"</choices>", "-->"}});
        const Result<Restored> restored = restoreState(*next, halfwaySave());
        QCOMPARE(translated(restored->notes),
                 QStringList({u"The story no longer has the choice 'hall/chat/choice Hello'."_s,
                              u"The story no longer has the wait 'hall/pull/wait'."_s,
                              u"The story no longer has the dialogue 'hall/chat/choices'."_s}));
        QVERIFY(restored->state.pending.empty() && restored->state.menus.empty());
    }

    void reportsAStateAndAGroupThatAreGone()
    {
        Console console{
            Game(scriptFrom("sheet s { group g }\nlocation a eventEnter e { hitbox h { state n 0 }\n"
                            "event e { set h.n 1\nsetGroupActive g } }"))};
        const QJsonObject save = saveState(*console.story(), console.game().state());
        QCOMPARE(translated(restoreState(*scriptFrom("location a { hitbox h }"), save)->notes),
                 QStringList({u"'a/hitbox/h' no longer has the state 'n'."_s,
                              u"The story no longer has the group 'g'."_s}));
    }

    void isRefusedWithTheReason()
    {
        const StoryPtr story = edited();
        VERIFY_FAILS(restoreState(*story, {}), u"not a Latchkey save");
        VERIFY_FAILS(restoreState(*story, halfwaySave({{R"("latchkeySave":2)", R"("latchkeySave":99)"}})),
                     u"newer version");
        VERIFY_FAILS(restoreState(*story, halfwaySave({{R"("ended":false)", R"("ended":"no")"}})),
                     u"'ended' is missing or wrong");
        VERIFY_FAILS(restoreState(*story, halfwaySave({{"coin#1", "coin#999999999"}})), u"damaged");
        VERIFY_FAILS(restoreState(*story, halfwaySave({{R"("location":"hall")", R"("location":"attic")"}})),
                     u"'attic'");
        VERIFY_FAILS(restoreState(*storyFrom("<story><config><title>Everything</title></config><locations>"
                                             "<location id='hall'><hitboxes><hitbox "
                                             "id='gong'/></hitboxes></location></locations></story>"),
                                  halfwaySave()),
                     u"another story");
        VERIFY_FAILS(restoreState(*storyFrom("<story><locations><location id='hall'/></locations></story>"),
                                  halfwaySave()),
                     u"another story");
    }

    void idsOutweighTitles()
    {
        const QJsonObject save = halfwaySave({{R"("id":"")", R"("id":"ours")"}});
        VERIFY_SUCCEEDS(restoreState(*edited({{"<title>Everything", "<id>ours</id><title>Renamed"}}), save));
        VERIFY_FAILS(restoreState(*edited({{"<title>", "<id>theirs</id><title>"}}), save), u"another story");
    }

    void aRetitledStoryIsKnownByItsTexts()
    {
        VERIFY_SUCCEEDS(restoreState(*edited({{"Everything", "Another"}}), halfwaySave()));
        const auto story = [](const QByteArray &title, const QByteArray &text) {
            return scriptFrom("config { title " + title + " }\nlocation hall { description \"" + text
                              + "\" }");
        };
        const StoryPtr first = story("One", "A hall full of mirrors.");
        VERIFY_FAILS(restoreState(*story("Two", "Snow drifts through the roof."),
                                  saveState(*first, Game(first).state())),
                     u"another story");
    }

    void aTitleOutweighsWhatIsGone()
    {
        const StoryPtr pruned = storyFrom("<story><config><title>Everything</title></config>"
                                          "<locations><location id='hall'/></locations></story>");
        VERIFY_SUCCEEDS(restoreState(*pruned, halfwaySave()));
    }

    void survivesARenamedLocation()
    {
        const StoryPtr next = edited({{R"(id="hall")", R"(id="lobby")"}, {"<title>Everything</title>", ""}});
        const Edits inTheYard{{R"("location":"hall","menus")", R"("location":"yard","menus")"}};
        const Result<Restored> carried = restoreState(*next, halfwaySave(inTheYard));
        VERIFY_SUCCEEDS(carried);
        QCOMPARE(carried->state.inventory.size(), 3U);

        const Edits coinLeftBehind{{",\"coin#1\"]", "]"}, {"\"red\"},\"taken\":true", "\"red\"}"}};
        const Result<Restored> left = restoreState(*next, halfwaySave(inTheYard + coinLeftBehind));
        VERIFY_SUCCEEDS(left);
        QVERIFY(translated(left->notes).contains(u"The story no longer has 'coin#1'."_s));
        QVERIFY(left->state.created.empty());
    }

    void aFailedLoadLeavesTheGame()
    {
        const ScratchFolder folder;
        Console console{halfway()};
        const State before = console.game().state();
        const QString cutOff = folder.write(u"cut.save"_s, QJsonDocument(halfwaySave()).toJson().left(200));
        QVERIFY(transcript(console, u"load "_s + cutOff).startsWith(u"refused: The save is damaged"));
        QVERIFY(transcript(console, u"load "_s + folder.path(u"absent"_s)).startsWith(u"refused"));
        QVERIFY(console.game().state() == before);
    }

    void aReloadKeepsTheGameAndItsUndo()
    {
        Game game = halfway();
        QCOMPARE(translated(game.reload(
                     edited({{"Begun", "Started"}, {"<hitboxes>", "<hitboxes><hitbox id='new'/>"}}))),
                 QStringList());
        QCOMPARE(game.state().inventory.size(), 3U);
        QVERIFY(game.undo(4));
        QCOMPARE(game.world().id(game.state().inventory.back()), "rope");

        game.reload(edited({{R"(id="hall")", R"(id="lobby")"}}));
        QCOMPARE(game.story().locations[game.state().location].id, "lobby");
    }

    void aReloadTellsAMovedThingFromItsNamesake()
    {
        const auto rooms = [](const QByteArray &hall, const QByteArray &yard) {
            return storyFrom("<story><locations><location id='hall'>" + hall
                             + "</location><location id='yard'>" + yard + "</location></locations></story>");
        };
        const QByteArray key = "<worlditems><worlditem id='key' take='1'/></worlditems>";
        const auto carriedAfter = [&](const StoryPtr &before) {
            Console console{Game(before)};
            transcript(console, u"take key"_s);
            return carryOver(before->story, console.game().state(), *rooms({}, key));
        };
        const Restored moved = carriedAfter(rooms(key, {}));
        QCOMPARE(translated(moved.notes), QStringList());
        QCOMPARE(moved.state.inventory.size(), 1U);
        const Restored deleted = carriedAfter(rooms(key, key));
        QCOMPARE(translated(deleted.notes), QStringList{u"The story no longer has 'hall/item/key'."_s});
        QCOMPARE(deleted.state.inventory.size(), 0U);
    }

    void idsWithSlashesKeepTheirThingsApart()
    {
        const StoryPtr story =
            storyFrom("<story><locations>"
                      "<location id='a'><worlditems><worlditem id='b/item/c'/></worlditems></location>"
                      "<location id='a/item/b'><worlditems><worlditem id='c'/></worlditems></location>"
                      "</locations></story>");
        State state = State::initial(story->story);
        state.flags[ThingId{1}].set(Flag::Open);
        const QJsonObject save = saveState(*story, state);
        QCOMPARE(save[u"game"][u"things"][0][u"key"].toString(), "a/item/b/item/c");
        QCOMPARE(save[u"game"][u"things"][1][u"key"].toString(), "a/item/b/item/c 2");
        QVERIFY(restoreState(*story, save).value().state == state);
    }
};

QTEST_GUILESS_MAIN(SavesTest)
#include "tst_saves.moc"
