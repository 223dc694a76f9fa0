#include "console/commandtext.h"
#include "console/turnreport.h"
#include "playtable.h"
#include "scene/frames.h"
#include "scene/stance.h"

#include <QJsonArray>

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

// The piece is the event that `talk ada` runs.
const QByteArray inn = R"(<story>
<variables><variable id="n" value="0"/></variables>
<replies>
  <reply>default</reply><reply target="cat">at cat</reply><reply item="key">with key</reply>
  <reply item="key" target="mug">pair</reply><reply verb="open" target="cat">no lid</reply><reply verb="click" target="bar">sticky</reply>
</replies>
<characters><character id="ada" x="5" eventTalk="piece"><name>Ada</name>
  <poses><pose id="wave"><frame>a.png</frame><frame>b.png</frame></pose></poses></character></characters>
<events><piece>@</piece></events>
<locations>
  <location id="inn" music="jig.ogg">
    <hitboxes><hitbox id="cat"/><hitbox id="bar"/><hitbox id="lock" eventUseWith="unlock"/></hitboxes>
    <worlditems><worlditem id="key" take="1"/><worlditem id="mug" take="1"/></worlditems>
    <labels><label id="score">Score ${n}</label></labels>
    <events><unlock><requireInventoryItemUseWith>key</requireInventoryItemUseWith><print>open</print></unlock></events>
  </location>
  <location id="lane" eventEnter="arrive"><events><arrive><print>rain</print><require>0</require></arrive></events></location>
</locations></story>)";

const QByteArray chat = R"(<say speaker="ada" voice="hi.ogg">Hi.</say>
<choices>
  <choice text="Name?" once="1"><say speaker="self">Ada.</say><set variable="n">1</set></choice>
  <choice text="More, ${n}" if="n"><choices>
    <choice text="Back" then="back"/><choice text="Bye" then="end"><print>bye</print></choice>
  </choices></choice>
</choices>)";

Console playing(const QByteArray &piece, StepOptions options = {})
{
    return Console(Game(storyFrom(QByteArray(inn).replace('@', piece)), 0, options));
}

QString listed(const Console &console, QStringView key)
{
    return turnAsJson(console.game().world(), {})[key].toVariant().toStringList().join(u'|');
}

} // namespace

class DialoguesTest : public QObject
{
    Q_OBJECT

private slots:
    void says_data()
    {
        addPlayColumns();
        row("replies", "",
            "take key; take mug; use key with mug; use mug with key; use key with cat; use mug with cat; use "
            "mug with bar; open cat",
            "pair|pair|with key|at cat|default|no lid");
        row("a reply to a click that says nothing else", "", "click bar; look bar; click cat", "sticky");
        row("a reply after the wrong item", "", "take mug; take key; use mug with lock; use key with lock",
            "default|open");
        row("only choices during a dialogue", chat, "talk ada; take key; choose 2",
            "Hi.|refused: Choose an answer first.|refused: There is no such choice.");
        row("a menu with nothing left closes", R"(<choices><choice text="a" once="1"/></choices>)",
            "talk ada; choose 1; open cat", "no lid");
        row("characters are everywhere", "<print>here</print><goto>lane</goto><print>on</print>",
            "talk ada; talk ada", "here|rain|on|here|rain|on");
        row("if and else in an event",
            R"(<block><when><require>n</require></when><do><print>again</print><require>0</require></do></block>
               <block><when><else/></when><do><set variable="n">1</set></do></block><print>first</print>)",
            "talk ada; talk ada", "first|again");
    }
    void says() { playRow(inn); }

    void offersChoices()
    {
        Console console = playing(chat);
        const Turn greeting = console.enter(u"talk ada"_s);
        QCOMPARE(turnAsText(console.game().world(), greeting), u"Ada: Hi.\n"_s);
        QCOMPARE(greeting.sounds(), QStringList(u"hi.ogg"_s));
        QCOMPARE(listed(console, u"choices"), u"Name?"_s);
        QCOMPARE(transcript(console, u"choose 1"_s), u"Ada."_s);
        QCOMPARE(listed(console, u"choices"), u"More, 1"_s);
        transcript(console, u"choose 1"_s);
        QCOMPARE(listed(console, u"choices"), u"Back|Bye"_s);
        transcript(console, u"choose 1"_s);
        QCOMPARE(listed(console, u"choices"), u"More, 1"_s);
        QCOMPARE(transcript(console, u"choose 1; choose 2"_s), u"bye"_s);
        QCOMPARE(listed(console, u"choices"), QString());
    }

    void aChoiceIsKnownByItsIdOrItsText()
    {
        const char *menu = R"(<choices>
            <choice text="Hidden" id="hidden" if="0"/>
            <choice text="The  weather?" id="rain"><print>a</print></choice>
            <choice text="Turn ${n + 1}"><print>b</print></choice>
            <choice text="1"><print>c</print></choice>
            <choice text="Hm"/><choice text="Hm"/></choices>)";
        Console console = playing(menu);
        QCOMPARE(
            transcript(
                console,
                u"talk ada; choose rain; choose the WEATHER?; choose \"Turn ${n + 1}\"; choose turn 1; choose 1"_s),
            u"a|a|b|b|a"_s);
        QCOMPARE(transcript(console, u"choose hidden; choose Hm"_s),
                 u"refused: No choice on offer is 'hidden'.|refused: Several choices on offer are 'Hm'."_s);
        QStringList lines;
        for (std::uint32_t index = 0; index < 5; ++index)
            lines += spellForScenario(console.game().world(), command::Choose{index});
        QCOMPARE(lines.join(u"; "), u"choose rain; choose \"Turn ${n + 1}\"; choose 3; choose 4; choose 5"_s);
    }

    void aDialogueInCirclesStaysFinite()
    {
        Console console = playing(R"(<choices><choice text="again"><call>piece</call></choice></choices>)");
        transcript(console, u"talk ada; choose 1; choose 1"_s);
        QCOMPARE(console.game().state().menus.size(), 1U);
    }

    void labelsFollowTheGame()
    {
        Console console = playing(R"(<set variable="n">n + 1</set>
            <block><when><require>n = 2</require></when><do><setText label="score">Won at ${n}</setText></do></block>
            <block><when><require>n = 4</require></when><do><toggleWorldItemVisible>score</toggleWorldItemVisible></do></block>)");
        for (const char *expected : {"Score 1", "Won at 2", "Won at 2", ""}) {
            transcript(console, u"talk ada"_s);
            QCOMPARE(listed(console, u"labels"), QString::fromUtf8(expected));
        }
        QVERIFY(transcript(console, u"look score"_s).startsWith(u"refused"));
    }

    void aCutsceneRunsAtOnceAndKeepsItsScenes()
    {
        Console console = playing(R"(<cutscene><setMusic/><setPose pose="wave">ada</setPose><pause>1</pause>
            <move x="ada.x + 10" seconds="2">ada</move><show picture="map.png">Later.</show><fade>in</fade></cutscene>)",
                                  {.scenes = true});
        const Turn turn = console.enter(u"talk ada"_s);
        const Story &story = console.game().story();
        const ThingId ada = story.characters.front();
        QCOMPARE(turn.cues.size(), 6U);
        QVERIFY(std::get<cue::Cutscene>(turn.cues.front().what).begins);
        QCOMPARE(World(story, *turn.cues[1].scene).number(ada, Property::x), 5);
        QCOMPARE(std::get<cue::Glide>(turn.cues[2].what).from.x, 5);
        QVERIFY(!std::get<cue::Fade>(turn.cues[4].what).out);
        QCOMPARE(turn.messages(), QStringList(u"Later."_s));

        const World world = console.game().world();
        QCOMPARE(world.number(ada, Property::x), 15);
        QCOMPARE(world.scenery(world.state().location, Scenery::Music), "");
        QCOMPARE(pictureOf(world, ada, stanceOf(world, ada).pose, 0.2), "b.png");
    }
};

QTEST_GUILESS_MAIN(DialoguesTest)
#include "tst_dialogues.moc"
