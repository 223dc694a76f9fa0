#include "lint/lint.h"
#include "media/sound/sound.h"
#include "support/findingtable.h"
#include "support/paths.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray svg(const QByteArray &size, const QByteArray &content = {})
{
    return "<svg xmlns='http://www.w3.org/2000/svg' " + size + '>' + content + "</svg>";
}

QHash<QString, QByteArray> media()
{
    return {{u"art/small.svg"_s, svg("width='100' height='50'")},
            {u"art/wide.svg"_s, svg("width='2000' height='600'")},
            {u"art/linked.svg"_s,
             svg("width='9' height='9'", "<image href='../../a.png' width='9' height='9'/>")},
            {u"art/empty.png"_s, {}},
            {u"creak.wav"_s, Sound{.samples = {1, 2, 3}}.toWav()}};
}

/// The parts of a story whose hall has a door that runs the actions.
struct Parts
{
    QByteArray top;
    QByteArray attributes;
    QByteArray hitboxes;
    QByteArray items;
    QByteArray actions;
    QByteArray events;
    QByteArray locations;
};

void row(const char *name, const Parts &parts, const char *messages = "")
{
    findingRow(name,
               "<story>" + parts.top + "\n<locations><location id='hall' " + parts.attributes
                   + ">\n<hitboxes><hitbox id='door' eventClick='click' width='9' height='9'/>"
                   + parts.hitboxes + "</hitboxes>\n<worlditems>" + parts.items
                   + "</worlditems>\n<events><click>" + parts.actions + "</click>\n" + parts.events
                   + "</events></location>\n" + parts.locations + "</locations></story>",
               messages);
}

QByteArray room(const QByteArray &id, const QByteArray &actions)
{
    return "<location id='" + id + "' eventEnter='e'><events><e>" + actions + "</e></events></location>\n";
}

const QByteArray coin =
    "<prototypes><object id='coin'><states><state id='take' value='1'/></states></object></prototypes>";

void addFileRows()
{
    row("files in any spelling", {.attributes = "background='Art\\Small.SVG' music='creak.wav'"});
    row("missing at each use",
        {.attributes = "background='§moon.png'", .actions = "<show picture='§moon.png'/>"},
        "error: The file \"moon.png\" does not exist.\nerror: The file \"moon.png\" does not exist.");
    row("mistyped file", {.actions = "<playSound>§craek.wav</playSound>"},
        R"(error: The file "craek.wav" does not exist. Did you mean "creak.wav"?)");
    row("other folder and format", {.attributes = "background='§wide.png'"},
        R"(error: The file "wide.png" does not exist. Did you mean "art/wide.svg"?)");
    row("outside", {.attributes = "background='§../small.svg'"},
        R"(error: The file "../small.svg" lies outside the story's folder.)");
    row("unreadable", {.attributes = "background='§art/empty.png'"},
        R"(error: The picture "art/empty.png" cannot be shown: The file is empty.)");
    row("picture as sound", {.attributes = "background='art/small.svg' music='§art/small.svg'"},
        R"(error: The sound "art/small.svg" cannot be played: It is not a WAV, FLAC, MP3, Ogg or SWF.)");
    row("partly drawn, said once",
        {.attributes = "background='§art/linked.svg'", .actions = "<show picture='art/LINKED.svg'/>"},
        R"(warning: in "art/linked.svg": An <image> is not drawn. The file "art/../../a.png" lies outside the story's folder.)");
}

void addFlowRows()
{
    row("quiet",
        {.actions = "<goto>yard</goto>", .locations = room("yard", "<goto>shed</goto>") + room("shed", {})});
    row("orphan", {.locations = room("§yard", "<goto>yard</goto><goto>hall</goto>")},
        "warning: nothing leads to the location 'yard'");
    row("island", {.locations = room("§yard", "<goto>shed</goto>") + room("§shed", "<goto>yard</goto>")},
        "warning: nothing that the player can reach leads to the location 'yard'\n"
        "warning: nothing that the player can reach leads to the location 'shed'");
    row("a mistyped exit has no long sequel",
        {.actions = "<goto>§yadr</goto>", .locations = room("§yard", "<goto>shed</goto>") + room("shed", {})},
        "error: there is no location 'yadr'; did you mean 'yard'?\nwarning: nothing leads to the location "
        "'yard'");
    row("storeroom, whose item leads on",
        {.actions = "<addInventoryItem location='store'>map</addInventoryItem>",
         .locations = "<location id='store'><worlditems><worlditem id='map' eventUse='go'/></worlditems>"
                      "<events><go><goto>yard</goto></go></events></location>"
                      + room("yard", {})});
    row("reached by a sheet, a choice and a method",
        {.top = "<prototypes><object id='orb'><methods><script "
                "id='rub'><goto>c</goto></script></methods></object></prototypes>"
                "<sheets><sheet id='s'><include>t</include></sheet><sheet "
                "id='t'><block><do><goto>a</goto></do></block></sheet></sheets>",
         .attributes = "sheet='s'",
         .actions =
             "<choices><choice text='Go' then='end'><cutscene><goto>b</goto></cutscene></choice></choices>",
         .locations = room("a", {}) + room("b", {}) + room("c", {})});
    row("reached later", {.actions = "<gotoLater>yard</gotoLater>", .locations = room("yard", {})});
    row("reached by counting", {.actions = "<gotoLater offset='1'/>", .locations = room("yard", {})});
    row("unused events",
        {.top = "<events><event id='§all'/></events>", .events = "<§spin><call>spin</call></spin>"},
        "warning: nothing runs the event 'all'\nwarning: nothing runs the event 'spin'");
    row("events that are called or talked to",
        {.top = "<characters><character id='ada' points='0,0 9,0 0,9' x='50' "
                "eventTalk='chat'/></characters><events><chat/></events>",
         .actions = "<call>other</call>",
         .events = "<other/>"});
    row("functions",
        {.top = "<sheets><sheet id='s'><block><when><on verb='function' "
                "name='ring'/></when></block></sheet></sheets>",
         .attributes = "sheet='s'",
         .actions = "<callFunction>Ring</callFunction><callFunction "
                    "named='location'/><§callFunction>rign</callFunction>"},
        "warning: no trigger answers the function 'rign'; did you mean 'ring'?");
    row("unused sheet", {.top = "<sheets><sheet id='§s'><include>s</include></sheet></sheets>"},
        "warning: no location uses the sheet 's'");

    const auto menu = [](const QByteArray &second) {
        return "choices><choice text='Hi'/>" + second + "</choices>";
    };
    row("no way out",
        {.actions =
             "<§" + menu("<choice text='More'><" + menu("<choice text='Back' then='back'/>") + "</choice>")},
        "warning: these choices have no way out; give one of them 'then' with 'back' or 'end'");
    row("out through a deeper menu",
        {.actions =
             '<' + menu("<choice text='More'><" + menu("<choice text='Bye' then='end'/>") + "</choice>")});
    row("out through the ending", {.actions = '<' + menu("<choice text='Die'><call>die</call></choice>"),
                                   .events = "<die><endGame/></die>"});
    row("out through a rule",
        {.top = "<sheets><sheet "
                "id='s'><block><when><require>door.open</require></when><do><endGame/></do></block></sheet></"
                "sheets>",
         .attributes = "sheet='s'",
         .actions = '<' + menu("<choice text='Open'><set variable='door.open'>1</set></choice>")});
    row("choices that run out",
        {.actions = "<choices><choice text='A' once='1'/><choice text='B' if='door.active'/></choices>"});
}

void addItemRows()
{
    const QByteArray needsKey = "<requireInventoryItem>key</requireInventoryItem>";
    const char *neverGiven = "warning: nothing gives the player the item 'key', which line 5 needs";
    row("fixed item", {.items = "<worlditem id='§key'/>", .actions = needsKey}, neverGiven);
    row("hidden item",
        {.items = "<worlditem id='§key' take='1' visible='0'/>", .actions = "<require>has('key')</require>"},
        neverGiven);
    row("item to replace",
        {.items = "<worlditem id='§key'/><worlditem id='new'/>",
         .actions = "<replaceInventoryItem oldItem='key'>new</replaceInventoryItem>"},
        neverGiven);
    row("shown item", {.items = "<worlditem id='key' take='1' visible='0'/>",
                       .actions = needsKey + "<toggleWorldItemVisible>key</toggleWorldItemVisible>"});
    row("freed item",
        {.items = "<worlditem id='key'/>", .actions = needsKey + "<set variable='key.take'>1</set>"});
    row("item that gives itself", {.items = "<worlditem id='key' eventUse='get'/>",
                                   .actions = needsKey,
                                   .events = "<get><addInventoryItem>self</addInventoryItem></get>"});
    row("namesake",
        {.items = "<worlditem id='key'/>",
         .actions = needsKey + "<goto>yard</goto>",
         .locations =
             "<location id='yard'><worlditems><worlditem id='key' take='1'/></worlditems></location>"});
    row("instances", {.top = coin,
                      .items = "<worlditem id='key' prototype='coin' visible='0'/>",
                      .actions = needsKey + "<toggleWorldItemVisible>coin</toggleWorldItemVisible>"});
    row("made in play",
        {.top = coin, .actions = "<create>coin</create><requireInventoryItem>coin</requireInventoryItem>"});
    row("never seen",
        {.hitboxes = "<hitbox id='§niche' visible='0'/>", .items = "<worlditem id='§key' visible='0'/>"},
        "warning: 'niche' is invisible, and nothing shows it\nwarning: the item 'key' is invisible, and "
        "nothing shows or gives it");
    row("without an id", {.items = "<§worlditem visible='0'/><§worlditem/>", .locations = "<§location/>"},
        "error: 'worlditem' lacks the attribute 'id'\nerror: 'worlditem' lacks the attribute 'id'\n"
        "error: 'location' lacks the attribute 'id'");
    row("holders of flags",
        {.hitboxes = "<hitbox id='a' visible='0'/><hitbox id='b' x='-99'/>",
         .actions = "<toggleHitBoxActive>a</toggleHitBoxActive><require>b.active</require>"});
}

void addStageRows()
{
    const QByteArray small = "background='art/small.svg'";
    row("reaching back from its origin",
        {.hitboxes = "<hitbox id='a' x='805' width='9' height='9' originX='1'/>"});
    row("beyond the usual stage", {.hitboxes = "<hitbox id='§a' x='800' width='9' height='9'/>"},
        "warning: 'a' lies outside the stage, which is 800 by 600; give the location a background, or "
        "'stageWidth' and 'stageHeight'");
    const QByteArray walkers =
        "<config><hero>ada</hero></config><events><e/></events><characters><character id='ada'/>";
    row("a walker without a picture",
        {.top = walkers + "<character id='§bob' location='hall' eventClick='e'/></characters>"},
        "warning: the pointer can never hit 'bob', which has neither a picture nor a pose");
    row("a walker who gets a picture",
        {.top = walkers + "<character id='bob' location='hall' eventClick='e'/></characters>",
         .actions = "<setPicture picture='art/small.svg'>bob</setPicture>"});
    row("beyond the background", {.attributes = small, .items = "<worlditem id='§a' y='50'/>"},
        "warning: 'a' lies outside the stage, which is 100 by 50");
    row("beyond a fixed stage",
        {.top = "<config><stageWidth>320</stageWidth><stageHeight>200</stageHeight></config>"
                "<characters><character id='§a' x='400'/></characters>"},
        "warning: 'a' lies outside the stage, which is 320 by 200");
    row("before the stage",
        {.hitboxes = "<hitbox id='§a' y='-50' points='0,0 9,0 9,9'/>",
         .items = "<worlditem id='§b' x='-100' picture='art/small.svg'/>"},
        "warning: 'a' lies outside the stage, which is 800 by 600\nwarning: 'b' lies outside the stage, "
        "which is 800 by 600");
    row("stage unknown",
        {.attributes = "background='§moon.png'",
         .hitboxes = "<hitbox id='a' x='900'/><hitbox id='§b' x='-9'/>"},
        "error: The file \"moon.png\" does not exist.\nwarning: 'b' lies outside the stage");
    row("partly inside", {.hitboxes = "<hitbox id='a' x='799' y='-8' width='9' height='9'/>",
                          .items = "<worlditem id='b' x='-150' scale='2' picture='art/small.svg'/>"
                                   "<worlditem id='c' x='820' angle='180' picture='art/small.svg'/>"});
    row("moved in", {.top = coin,
                     .items = "<worlditem id='a' x='900'/><worlditem id='b' x='900' prototype='coin'/>",
                     .actions = "<move x='0'>a</move><set variable='coin.x'>0</set>"});
    row("moved with its family", {.top = coin + "<prototypes><object id='loot' members='coin'/></prototypes>",
                                  .items = "<worlditem id='a' x='900' prototype='coin'/>",
                                  .actions = "<move x='0'>loot</move>"});
    row("parked",
        {.items = "<worlditem id='a' x='900'/>", .actions = "<addInventoryItem>a</addInventoryItem>"});
    row("a wider background later", {.attributes = small,
                                     .items = "<worlditem id='a' x='900'/>",
                                     .actions = "<setBackground>art/wide.svg</setBackground>"});
}

void addFloorRows()
{
    const auto floorRow = [](const char *name, const QByteArray &shapes, const QByteArray &entrance,
                             const QByteArray &door, const QByteArray &actions, const char *messages = "") {
        findingRow(
            name,
            "<story><config><hero>ada</hero></config><characters><character id='ada' x='5' "
            "y='5'/></characters>"
            "<locations><location id='hall'>\n<floors><floor id='west' points='0,0 100,0 100,50 0,50'/>"
                + shapes + "</floors>\n<entrances>" + entrance + "</entrances>\n<hitboxes><hitbox " + door
                + " width='9' height='9' eventClick='e'/></hitboxes><events><e>" + actions
                + "</e></events></location></locations></story>",
            messages);
    };
    const QByteArray east = "<floor id='east' points='200,0 300,0 300,50 200,50'/>";
    const QByteArray bridge = "<floor id='bridge' points='100,0 200,0 200,9 100,9' active='0'/>";
    floorRow("points that snap", {}, "<entrance id='in' x='101' y='5'/>", "id='door' standX='5' standY='52'",
             {});
    floorRow("points off the floor", {}, "<entrance id='§in' x='103' y='5'/>",
             "id='§door' standX='5' standY='53'", {},
             "warning: no floor ever reaches the entrance 'in'\nwarning: no floor ever reaches the stand "
             "point of 'door'");
    floorRow("a floor that is never switched on", bridge, {}, "id='§door' standX='150' standY='5'", {},
             "warning: no floor ever reaches the stand point of 'door'");
    floorRow("a stand point on an island", east, {}, "id='§door' standX='250' standY='5'", {},
             "warning: no floor ever leads from an entrance to the stand point of 'door'");
    floorRow("to which a bridge may lead", east + bridge, {}, "id='door' standX='250' standY='5'",
             "<set variable='bridge.active'>1</set>");
    floorRow("or which has an entrance", east, "<entrance id='in' x='210' y='5'/>",
             "id='door' standX='250' standY='5'", {});
    row("decor with an event", {.items = "<worlditem id='§bush' decor='1' eventUse='click'/>"},
        "warning: 'bush' is decor, so the player can neither use nor take it");
    floorRow("a flat shape", "<obstacle id='§rail' points='0,0 5,5 9,9'/>", {}, "id='door'", {},
             "warning: 'rail' encloses nothing, since its points lie on one line");
}

} // namespace

class LintTest : public QObject
{
    Q_OBJECT

private slots:
    void finds_data()
    {
        addFindingColumns();
        addFileRows();
        addFlowRows();
        addItemRows();
        addStageRows();
        addFloorRows();
    }
    void finds()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(findings(lint(*storyFrom(text, media()))), expected);
    }

    void namesTheFileThatNeedsAnItem()
    {
        const StoryPtr story =
            storyFrom("<story><locations><location id='a'><worlditems><worlditem "
                      "id='key'/></worlditems></location></locations></story>",
                      {{u"objects/lock.xml"_s,
                        "<object>\n<strings><string id='view'>${has('key')}</string></strings></object>"}});
        QCOMPARE(
            findings(lint(*story)),
            u"1:63: warning: nothing gives the player the item 'key', which line 2 of objects/lock.xml needs"_s);
    }

    void readsEachPictureAndSoundOnce()
    {
        const QByteArray text =
            "<story><locations><location id='a' background='a.svg' music='a.wav'/></locations></story>";
        const StoryPtr whole = storyFrom(
            text, {{u"a.svg"_s, svg("width='9' height='9'")}, {u"a.wav"_s, Sound{.samples = {1}}.toWav()}});
        const StoryPtr emptied = storyFrom(text, {{u"a.svg"_s, {}}, {u"a.wav"_s, {}}});
        MediaProbes probes;
        QCOMPARE(lint(*whole, probes).size(), 0U);
        QCOMPARE(lint(*emptied, probes).size(), 0U);
        QCOMPARE(lint(*emptied).size(), 2U);
    }

    void readsTheTranslations()
    {
        const std::vector<Diagnostic> found = lint(*storyFrom(
            "<story><locations><location id='a'/></locations></story>", {{u"translations/de.ts"_s, "<TS"}}));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found.front().file, u"translations/de.ts"_s);
    }

    void isQuietOnTheReferenceCases()
    {
        SKIP_WITHOUT_SHARED();
        for (const QString &name : {u"classic/klippe"_s, u"extended/sheets"_s, u"extended/prototypes"_s})
            QCOMPARE(findings(lint(*storyAt(sharedPath(u"cases/"_s + name)))), QString());
        const QByteArray picture = svg("width='7000' height='7000'");
        const QByteArray dot =
            "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'><rect width='4' height='4'/></svg>";
        for (const QString &name : {u"chapters-30.xml"_s, u"open-30.xml"_s}) {
            const StoryPtr story = storyFrom(readFile(sharedPath(u"cases/verify/"_s + name)),
                                             {{u"room.png"_s, picture}, {u"item.png"_s, dot}});
            QCOMPARE(findings(lint(*story)), QString());
        }
    }
};

QTEST_GUILESS_MAIN(LintTest)
#include "tst_lint.moc"
