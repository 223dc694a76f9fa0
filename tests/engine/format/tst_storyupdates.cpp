#include "format/messagetext.h"
#include "format/savefile.h"
#include "support/results.h"
#include "support/stories.h"

#include <QJsonDocument>
#include <QTest>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

using Folder = QHash<QString, QByteArray>;

/// A hall in which the kettle runs `boil` and the king `chat`, unless \a events renames them.
StoryPtr hall(const QByteArray &sheet, const QByteArray &events = {}, const Folder &files = {})
{
    const auto bound = [&](const QByteArray &attribute, const QByteArray &name) {
        for (const QByteArray &id : {name + "Anew", name}) {
            if (events.contains("event " + id + ' '))
                return ' ' + attribute + ' ' + id;
        }
        return QByteArray();
    };
    const StoryPtr story = scriptFrom(
        "config { id update }\nvariable coins 0\nvariable tea 0\nlocation hall sheet rules {\nhitbox kettle"
            + bound("eventClick", "boil") + "\nhitbox bomb\nhitbox king" + bound("eventTalk", "chat")
            + "\nworlditem lamp\n" + events + "\n}\nsheet rules {\n" + sheet + "\n}\n",
        files);
    if (hasErrors(story->diagnostics))
        qFatal("%s", qPrintable(findings(story->diagnostics)));
    return story;
}

QByteArray onClick(const QByteArray &thing, const QByteArray &actions)
{
    return "block { when { on click target " + thing + " }\ndo { " + actions + " } }\n";
}

QByteArray once(const QByteArray &condition, const QByteArray &actions)
{
    return "block { when { " + condition + "\nonce }\ndo { " + actions + " } }\n";
}

QByteArray boil(const QByteArray &actions)
{
    return "event boil { " + actions + " }\n";
}

QByteArray chat(const QByteArray &choices, const QByteArray &name = "chat")
{
    return "event " + name + " { choices {\n" + choices + "\nchoice Bye then end } }\n";
}

QJsonObject saveAfter(const StoryPtr &story, const QString &lines)
{
    Console console{Game(story)};
    transcript(console, lines);
    const QByteArray file = QJsonDocument(saveState(*story, console.game().state())).toJson();
    return QJsonDocument::fromJson(file).object();
}

QJsonObject asFormat1(QJsonObject save)
{
    QJsonObject story = save[u"story"].toObject();
    story.remove(u"outline");
    story.remove(u"texts");
    save[u"story"] = story;
    save[u"latchkeySave"] = 1;
    return save;
}

/// What \a lines say after the load, then the choices on offer, then how many parts were dropped.
QString goingOn(const StoryPtr &story, const QJsonObject &save, const QString &lines)
{
    const Result<Restored> restored = restoreState(*story, save);
    if (!restored)
        return restored.error();
    Game game(story);
    game.resume(restored->state);
    Console console(game);
    QStringList parts{transcript(console, lines)};
    for (const Choice *choice : console.game().world().choices())
        parts += QString::fromStdString(choice->text.literal);
    if (!restored->notes.empty())
        parts += u"dropped %1"_s.arg(restored->notes.size());
    parts.removeAll(QString());
    return parts.join(u'|');
}

const QByteArray tea = "wait 5\nprint \"Tea is ready.\"";
const QByteArray boom = "wait 5\nendGame \"You blow up.\"";

} // namespace

class StoryUpdatesTest : public QObject
{
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<StoryPtr>("before");
        QTest::addColumn<StoryPtr>("after");
        QTest::addColumn<QString>("expected");
    }

    static void check(const QString &played, const QString &goesOn)
    {
        QFETCH(StoryPtr, before);
        QFETCH(StoryPtr, after);
        QFETCH(QString, expected);
        QCOMPARE(goingOn(after, saveAfter(before, played), goesOn), expected);
    }

private slots:
    void aWait_data()
    {
        addColumns();
        const StoryPtr inSheet = hall(onClick("kettle", tea));
        const StoryPtr inEvent = hall({}, boil(tea));
        QTest::newRow("another block before it")
            << inSheet << hall(onClick("bomb", boom) + onClick("kettle", tea)) << "Tea is ready.";
        QTest::newRow("a like block before it, and reworded")
            << inSheet
            << hall(onClick("bomb", "wait 5\nprint \"Tea is ready!\"")
                    + onClick("kettle", "wait 5\nprint Whistling"))
            << "Whistling";
        QTest::newRow("its block replaced") << inSheet << hall(onClick("bomb", boom)) << "dropped 1";
        QTest::newRow("its block replaced by a like one")
            << inSheet << hall(onClick("bomb", "wait 5\nprint \"The bomb is ready.\"")) << "dropped 1";
        QTest::newRow("its block put in a group")
            << inSheet << hall("group g { " + onClick("kettle", tea) + " }") << "Tea is ready.";
        QTest::newRow("moved from a block to an event") << inSheet << inEvent << "Tea is ready.";
        QTest::newRow("another wait before it")
            << inEvent << hall({}, boil("wait 5\nprint Steam\n" + tea)) << "Tea is ready.";
        QTest::newRow("an action added, a typo mended, a wait before it")
            << hall({}, boil("wait 5\nprint \"Tea is raedy.\""))
            << hall({}, boil("wait 5\nprint Steam\n" + tea + "\nset tea 1")) << "Tea is ready.";
        QTest::newRow("what follows replaced") << inEvent << hall({}, boil(boom)) << "dropped 1";
        QTest::newRow("removed from a row, and another added")
            << hall({}, boil(tea + "\nwait 5\nprint Cold\nset tea 1"))
            << hall({}, boil("wait 5\nprint Cold\nset tea 1\nwait 5\nprint Mould")) << "dropped 1";
        QTest::newRow("a row of them, all rewritten")
            << hall({}, boil("wait 5\nprint One\nwait 5\nprint Two"))
            << hall({}, boil("wait 5\nprint Eins\nwait 5\nprint Zwei")) << "Eins";
        QTest::newRow("its event renamed, and the name reused")
            << inEvent << hall({}, "event boilAnew { " + tea + " }\n" + boil("wait 5\nprint Other"))
            << "Tea is ready.";
        QTest::newRow("the event that it calls renamed")
            << hall({}, boil("wait 5\ncall pour") + "event pour { print Poured }")
            << hall({}, boil("wait 5\ncall steam\nwait 5\ncall serve")
                            + "event serve { print Poured }\nevent steam { print Hiss }")
            << "Poured";
    }
    void aWait() { check(u"click kettle"_s, u"wait 5"_s); }

    void aUsedChoice_data()
    {
        addColumns();
        const QByteArray reward = "choice \"My reward, please.\" once 1 { set coins \"coins + 100\" }\n";
        const QByteArray medal = "choice \"My medal, please.\" id medal once 1 { set coins \"coins + 1\" }\n";
        const QByteArray misspelt = QByteArray(reward).replace("reward", "rewrad");
        const StoryPtr first = hall({}, chat(misspelt + medal));
        QTest::newRow("a typo mended") << first << hall({}, chat(reward + medal)) << "Bye";
        QTest::newRow("its event renamed") << first << hall({}, chat(misspelt + medal, "chatAnew")) << "Bye";
        QTest::newRow("both, reordered, and one added")
            << first << hall({}, chat("choice \"My sword, please.\" once 1\n" + medal + reward, "chatAnew"))
            << "My sword, please.|Bye";
        QTest::newRow("reworded whole")
            << first << hall({}, chat(QByteArray(reward).replace("My reward, please.", "Pay up!") + medal))
            << "Bye";
        QTest::newRow("extended, beside a new one that does what it did")
            << first
            << hall({}, chat(QByteArray(reward).replace(" }", "\nset tea 1 }") + medal
                             + QByteArray(reward).replace("My reward, please.", "Lend me gold!")))
            << "Lend me gold!|Bye";
        QTest::newRow("moved to a further menu")
            << first
            << hall({}, chat(medal + "choice More { choices { " + reward.trimmed() + " } }")
                            .replace("reward", "rewrad"))
            << "More|Bye";
        QTest::newRow("replaced by one that reads alike")
            << first << hall({}, chat("choice \"My refund, please.\" once 1 { set tea 1 }\n" + medal))
            << "My refund, please.|Bye|dropped 1";
        const auto asks = [](const QByteArray &about, const QByteArray &answer) {
            return "choice \"Ask about " + about + "\" once 1 { print \"" + answer + "\" }\n";
        };
        QTest::newRow("removed beside one that reads alike")
            << hall({}, chat(asks("Tom", "He left.") + medal + asks("Tim", "He left.")))
            << hall({}, chat(medal + asks("Tim", "He left."))) << "Ask about Tim|Bye|dropped 1";
        QTest::newRow("replaced by another question")
            << hall({}, chat(asks("the rain", "It will pass.") + medal))
            << hall({}, chat(asks("the ring", "Thieves took it.") + medal))
            << "Ask about the ring|Bye|dropped 1";
    }
    void aUsedChoice()
    {
        QFETCH(StoryPtr, before);
        QFETCH(StoryPtr, after);
        QFETCH(QString, expected);
        Console console{Game(before)};
        transcript(console, u"talk king; choose 1; choose 1"_s);
        transcript(console, u"choose %1"_s.arg(console.game().world().choices().size()));
        QCOMPARE(goingOn(after, saveState(*before, console.game().state()), u"talk king"_s), expected);
    }

    void anOpenMenu_data()
    {
        addColumns();
        const QByteArray shop = "choices { choice \"Buy a hat\" { set coins 1 }\nchoice Leave then end }";
        const QByteArray duel =
            "block { when { require \"tea > 0\" }\ndo { choices { choice Fight { endGame } } } }\n";
        const StoryPtr first = hall({}, "event chat { " + shop + " }");
        QTest::newRow("another before it")
            << first << hall({}, "event chatAnew { " + duel + shop + " }") << "Buy a hat|Leave";
        QTest::newRow("replaced") << first << hall({}, "event chat { " + duel + " }")
                                  << "refused: There is no such choice.|dropped 1";
    }
    void anOpenMenu() { check(u"talk king"_s, u"choose 1"_s); }

    void aOnceOrATimer_data()
    {
        addColumns();
        const QByteArray welcome = once({}, "print \"Welcome to the palace.\"");
        const QByteArray gift = once({}, "print Gift\nset coins 5");
        const auto every = [](const QByteArray &seconds, const QByteArray &actions) {
            return "block { when { every " + seconds + " }\ndo { " + actions + " } }\n";
        };
        QTest::newRow("a once before it") << hall(welcome) << hall(gift + welcome) << "Gift";
        QTest::newRow("reordered and reworded")
            << hall(welcome + once("require \"tea > 0\"", "print Tea") + gift)
            << hall(once("require \"tea > 0\"", "print Tea") + gift
                    + once({}, "print \"Welcome to our palace!\""))
            << "";
        QTest::newRow("a once replaced") << hall(welcome) << hall(gift) << "Gift|dropped 1";
        QTest::newRow("timers reordered")
            << hall(every("2", "print Drip") + every("100", "print Gong"))
            << hall(every("100", "print Gong") + every("2", "print Drop")) << "Drop";
        const auto counts = [](const QByteArray &thing) {
            return "block { when { on click target " + thing
                   + " }\nvariable n 0 static 1\ndo { set n \"n + 1\"\nprint \"${n}\" } }\n";
        };
        QTest::newRow("a static variable of the same id before it")
            << hall(counts("kettle")) << hall(counts("bomb") + counts("kettle")) << "2";
    }
    void aOnceOrATimer() { check(u"click kettle; wait 2"_s, u"click kettle; wait 2"_s); }

    void aFileThatAnActionSet_data()
    {
        addColumns();
        const auto setting = [](const QByteArray &room, const QByteArray &lamp, const QByteArray &music) {
            return hall({}, boil("setBackground " + room + "\nsetPicture lamp picture " + lamp + "\nsetMusic "
                                 + music));
        };
        const StoryPtr first = setting("lit.png", "on.png", "hum.ogg");
        QTest::newRow("moved") << first << setting("art/lit.png", "art/on.png", "art/hum.ogg")
                               << "art/lit.png art/on.png art/hum.ogg";
        QTest::newRow("renamed") << first << setting("day.svg", "lit.png", "buzz.ogg")
                                 << "day.svg lit.png buzz.ogg";
        QTest::newRow("gone") << first << hall({}, boil("setMusic hum.ogg")) << "  hum.ogg dropped 2";
        const auto computing = [](const QByteArray &folder) {
            return hall({}, boil("set lamp.picture \"'" + folder + "on' & tea & '.png'\""),
                        {{QString::fromUtf8(folder + "on0.png"), {}}});
        };
        QTest::newRow("computed, and moved") << computing({}) << computing("art/") << " art/on0.png ";
        QTest::newRow("set as a state, and renamed")
            << hall({}, boil("set lamp.picture \"'on.png'\""))
            << hall({}, boil("set lamp.picture \"'art/a.png'\"")) << " art/a.png ";
    }
    void aFileThatAnActionSet()
    {
        QFETCH(StoryPtr, before);
        QFETCH(StoryPtr, after);
        QFETCH(QString, expected);
        const Result<Restored> restored = restoreState(*after, saveAfter(before, u"click kettle"_s));
        VERIFY_SUCCEEDS(restored);
        const World world(after->story, restored->state);
        const LocationId here = restored->state.location;
        const ThingId lamp = after->names.members[here].items[u"lamp"_s].id;
        QString files = QString::fromStdString(world.scenery(here, Scenery::Background) + ' '
                                               + world.property(lamp, Property::picture).toText() + ' '
                                               + world.scenery(here, Scenery::Music));
        if (!restored->notes.empty())
            files += u" dropped %1"_s.arg(restored->notes.size());
        QCOMPARE(files, expected);
    }

    void format1KnowsAWaitByItsThing()
    {
        const QJsonObject save = asFormat1(saveAfter(hall(onClick("kettle", tea)), u"click kettle"_s));
        QCOMPARE(goingOn(hall(onClick("bomb", boom) + onClick("kettle", tea)), save, u"wait 5"_s),
                 "Tea is ready.");
        QCOMPARE(goingOn(hall(onClick("bomb", boom)), save, u"wait 5"_s), "dropped 1");
    }

    void format1FindsAMovedFile()
    {
        const QJsonObject save = asFormat1(saveAfter(hall({}, boil("setMusic hum.ogg")), u"click kettle"_s));
        const StoryPtr next = hall({}, boil("setMusic art/hum.ogg"), {{u"art/hum.ogg"_s, {}}});
        QCOMPARE(restoreState(*next, save).value().state.scenery.begin()->second, "art/hum.ogg");
    }

    void aStoryMayChangeItsSyntax()
    {
        const QJsonObject save =
            saveAfter(hall(onClick("kettle", "wait 5\nset tea \"tea+1\"")), u"click kettle"_s);
        const StoryPtr xml = storyFrom(R"(<story><config><id>update</id></config>
            <variables><variable id="coins" value="0"/><variable id="tea" value="0"/></variables>
            <locations><location id="hall" sheet="house"><hitboxes><hitbox id="kettle"/><hitbox id="bomb"/>
            <hitbox id="king"/></hitboxes><worlditems><worlditem id="lamp"/></worlditems></location></locations>
            <sheets><sheet id="house"><block><when><on verb="click" target="bomb"/></when><do><wait>5</wait></do></block>
            <block><WHEN><on TARGET="kettle" verb="click"/></WHEN>
            <do><wait> 5 </wait><set variable="tea">tea + 1</set><print>${tea}</print></do></block>
            </sheet></sheets></story>)");
        QCOMPARE(goingOn(xml, save, u"wait 5"_s), "1");
    }

    void aReloadMatchesLikeALoad()
    {
        Console console{Game(hall(onClick("kettle", tea)))};
        transcript(console, u"click kettle"_s);
        Game game = console.game();
        QCOMPARE(translated(game.reload(hall(onClick("bomb", boom) + onClick("kettle", tea)))),
                 QStringList());
        Console reloaded(game);
        QCOMPARE(transcript(reloaded, u"wait 5"_s), "Tea is ready.");
    }

    void aDamagedOutlineIsRefused()
    {
        const StoryPtr story = hall(onClick("kettle", tea));
        const QByteArray file =
            QJsonDocument(saveAfter(story, u"click kettle"_s)).toJson(QJsonDocument::Compact);
        for (const auto &[sound, damaged] :
             {std::pair(R"("parent":0)", R"("parent":1)"), std::pair(R"("kind":0)", R"("kind":99)")}) {
            VERIFY_FAILS(restoreState(*story, parseSave(QByteArray(file).replace(sound, damaged)).value()),
                         u"damaged");
        }
    }
};

QTEST_GUILESS_MAIN(StoryUpdatesTest)
#include "tst_storyupdates.moc"
