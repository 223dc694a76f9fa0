#include "support/findingtable.h"

using namespace latchkey;
using namespace latchkey::test;
using namespace Qt::StringLiterals;

namespace {

/// A story with something of each kind, and room for more at the top, in the hall, and in an event there.
QByteArray story(const QByteArray &top, const QByteArray &hall = {}, const QByteArray &actions = {})
{
    return R"(<story>
<variables><variable id="knocks" value="0"/><variable id="hero" value="Ada" constant="1"/></variables>
<tables><table id="bells"/></tables>
<sheets><sheet id="house"><group id="ghost"/></sheet></sheets>
<prototypes><object id="coin"><states><state id="shine" value="1"/></states></object></prototypes>
)" + top + R"(
<locations>
<location id="yard"><hitboxes><hitbox id="gate"/></hitboxes><worlditems><worlditem id="spade"/></worlditems></location>
<location id="shed"><hitboxes><hitbox id="gate"/></hitboxes></location>
<location id="hall">
<hitboxes><hitbox id="door"/></hitboxes><labels><label id="sign"/></labels>
<worlditems><worlditem id="lamp"><poses><pose id="lit"/></poses></worlditem></worlditems>
)" + hall + "\n<events><knock>\n\t"
           + actions + "\n</knock></events></location></locations></story>";
}

QByteArray inHall(const QByteArray &piece)
{
    return story({}, piece);
}

QByteArray item(const QByteArray &attributes, const QByteArray &content = {})
{
    return inHall("<worlditems><worlditem id='it' " + attributes + '>' + content
                  + "</worlditem></worlditems>");
}

QByteArray inEvent(const QByteArray &actions)
{
    return story({}, {}, actions);
}

QByteArray when(const QByteArray &conditions)
{
    return story("<sheets><sheet id='s'><block><when>" + conditions + "</when></block></sheet></sheets>");
}

QByteArray required(const QByteArray &expression)
{
    return inEvent("<require>" + expression + "</require>");
}

QByteArray prototype(const QByteArray &content)
{
    return story("<prototypes><object id='gem'>" + content + "</object></prototypes>");
}

void addShapeRows()
{
    findingRow("nothing", story({}));
    findingRow("unknown element", inEvent("<§prnit>Hi</prnit>"),
               "error: unknown element 'prnit' in 'knock'; did you mean 'print'?");
    findingRow("unknown element, like none", inEvent("<§explode/>"),
               "error: unknown element 'explode' in 'knock'");
    findingRow("if and else", inEvent("<§if/><§else/>"),
               "error: unknown element 'if' in 'knock'; write a 'block', with the condition or 'else' in its "
               "'when' and the actions in its 'do'\n"
               "error: 'else' cannot stand in 'knock'; write a 'block', with the condition or 'else' in its "
               "'when' and the actions in its 'do'");
    findingRow("another engine's word", inHall("<§items/>"),
               "error: unknown element 'items' in 'location'; did you mean 'worlditems'?");
    findingRow("misplaced element", inHall("<§print>Hi</print>"),
               "error: 'print' cannot stand in 'location'");
    findingRow("no container", inHall("<§hitbox id='a'/>"),
               "error: 'hitbox' cannot stand in 'location'; it belongs in 'hitboxes'");
    findingRow("element as attribute", item("§name='Pen'"),
               "error: 'name' is an element inside 'worlditem', not an attribute");
    findingRow("attribute as element", inHall("<§name>Hall</name>"),
               "error: 'name' is an attribute of 'location', not an element");
    findingRow("second element", item({}, "<name>A</name><§name>B</name>"),
               "error: 'worlditem' has a second 'name', which is ignored");
    findingRow("unknown attribute", item("x='1'\n  §visble='0'"),
               "error: unknown attribute 'visble' of 'worlditem'; did you mean 'visible'?");
    findingRow("second attribute", item("x='1' §X='2'"),
               "error: 'worlditem' has a second 'X', which is ignored");
    findingRow("foreign attributes", item("xml:lang='en' xmlns:xsi='x' xsi:type='y'"));
    findingRow("missing attribute", inEvent("<§set>1</set>"), "error: 'set' lacks the attribute 'variable'");
    findingRow("missing text", inEvent("<§goto> </goto>"), "error: 'goto' is empty");
    findingRow("stray text", inEvent("<print/>\n §Hello"), "warning: the text 'Hello' in 'knock' is ignored");
    findingRow("text behind a paragraph", inEvent("<print>One <p>Two</p> §Three</print>"),
               "warning: this text is shown before the paragraphs; make it a 'p' too");
    findingRow("number", item("x='§12,5' y='§nan'"),
               "error: 'x' must be a number, not '12,5'\nerror: 'y' must be a number, not 'nan'");
    findingRow("flag", item("take='§yes'"), "error: 'take' must be 1 or 0, not 'yes'");
    findingRow("colour", item("colour='§red'"),
               "error: 'colour' must be a colour such as #ffcc00, not 'red'");
    findingRow("points", item("points='§0,0 1,1'"),
               "error: 'points' must be three or more points such as '0,0 80,0 40,60', not '0,0 1,1'");
    findingRow("word", item("cursor='§arrow'"),
               "error: 'cursor' must be one of auto, hand, exit, not 'arrow'");
    findingRow("number as text", inEvent("<pause>§long</pause>"),
               "error: 'pause' must be a number, not 'long'");
}

void addNameRows()
{
    findingRow("repeated id", inHall("<hitboxes><hitbox id='§door'/></hitboxes>"),
               "error: the id 'door' is already used on line 11");
    findingRow("repeated variable", story("<variables><variable id='§KNOCKS'/></variables>"),
               "error: the id 'KNOCKS' is already used on line 2");
    findingRow("repeated layer", inHall("<layers><layer id='sky'/><layer id='§sky'/></layers>"),
               "error: the id 'sky' is already used on line 13");
    findingRow("repeated choice",
               inEvent("<choices><choice id='a' text='A'/><choice id='§a' text='B'/></choices>"),
               "error: the id 'a' is already used on line 15");
    findingRow("either form of a letter",
               story("<prototypes><object id='k\u00E4se'/></prototypes>",
                     "<worlditems><worlditem id='tu\u0308r'/></worlditems>",
                     "<create>ka\u0308se</create><require>has('t\u00FCr') and t\u00FCr.open</require>"));
    findingRow("start", story("<config><startLocation>§hal</startLocation></config>"),
               "error: there is no location 'hal'; did you mean 'hall'?");
    findingRow("location", inEvent("<goto>\n  <!-- out --> §yadr </goto>"),
               "error: there is no location 'yadr'; did you mean 'yard'?");
    findingRow("location attribute", inEvent("<removeHitBox location='§attic'>door</removeHitBox>"),
               "error: there is no location 'attic'");
    findingRow("event", item("eventUse='§knok'"),
               "error: the location has no event 'knok'; did you mean 'knock'?");
    findingRow("story's event", story("<characters><character id='ada' eventTalk='§knock'/></characters>"),
               "error: the story's own events have no 'knock'; it is defined in 'hall'");
    findingRow("near a story's event", story("<events><ring/></events>", {}, "<call>§rign</call>"),
               "error: the location has no event 'rign'; did you mean 'ring'?");
    findingRow("hitbox as item", inEvent("<removeWorldItem>§door</removeWorldItem>"),
               "error: there is no item 'door' in the location 'hall'; it is a hitbox");
    findingRow("item as hitbox", inEvent("<removeHitBox>§lamp</removeHitBox>"),
               "error: there is no hitbox 'lamp' in the location 'hall'; it is an item");
    findingRow("label as carried", required("has('§sign')"), "error: there is no item 'sign'; it is a label");
    findingRow("character as carried",
               story("<characters><character id='ada'/></characters>", {}, "<require>has('§ada')</require>"),
               "error: there is no item 'ada'; it is a character");
    findingRow("near the wrong kind", required("has('§dor')"), "error: there is no item 'dor'");
    findingRow("near a prototype", required("has('§coins')"),
               "error: there is no item 'coins'; did you mean 'coin'?");
    findingRow("near a hitbox", inEvent("<destroy>yard/§gat</destroy>"),
               "error: there is no thing 'gat' in the location 'yard'; did you mean 'gate'?");
    findingRow("hitbox", inEvent("<removeHitBox>§Door</removeHitBox>"),
               "error: there is no hitbox 'Door' in the location 'hall'; did you mean 'door'?");
    findingRow("item elsewhere", inEvent("<addInventoryItem>§spade</addInventoryItem>"),
               "error: there is no item 'spade' in the location 'hall'; it is defined in 'yard'");
    findingRow("carried item", inEvent("<requireInventoryItem>§spdae</requireInventoryItem>"),
               "error: there is no item 'spdae'; did you mean 'spade'?");
    findingRow("thing", inEvent("<destroy>§piano</destroy>"), "error: there is no thing 'piano'");
    findingRow("several things", inEvent("<destroy>§gate</destroy>"),
               "error: several things have the id 'gate'; name the location too");
    findingRow("no item", inEvent("<addInventoryItem>§sign</addInventoryItem>"),
               "error: 'sign' is not an item");
    findingRow("no label", inEvent("<setText label='§lamp'>Hi</setText>"), "error: 'lamp' is not a label");
    findingRow("pose", inEvent("<setPose pose='§lid'>lamp</setPose>"),
               "error: 'lamp' has no pose 'lid'; did you mean 'lit'?");
    findingRow("prototype", inEvent("<create>§coins</create>"),
               "error: there is no prototype 'coins'; did you mean 'coin'?");
    findingRow("sheet", story("<sheets><sheet id='s'><include>§mouse</include></sheet></sheets>"),
               "error: there is no sheet 'mouse'; did you mean 'house'?");
    findingRow("group", inEvent("<setGroupActive>§gost</setGroupActive>"),
               "error: there is no group 'gost'; did you mean 'ghost'?");
    findingRow("verb", when("<on verb='§opne'/>"), "error: there is no verb 'opne'; did you mean 'open'?");
    findingRow("table", required("lookup('§bell', 1)"),
               "error: there is no table 'bell'; did you mean 'bells'?");
    findingRow("variable", required("1 &lt; §knoks"),
               "error: there is no variable 'knoks'; did you mean 'knocks'?");
    findingRow("state", required("<![CDATA[1 < lamp.§heigth]]>"),
               "error: the thing has no state 'heigth'; did you mean 'height'?");
    findingRow("flag of a thing", required("lamp.§actve"),
               "error: the thing has no state 'actve'; did you mean 'active'?");
    findingRow("another's state", required("lamp.§shiny"), "error: the thing has no state 'shiny'");
    findingRow("built-in value", required("§ture"),
               "error: there is no variable 'ture'; did you mean 'true'?");
    findingRow("local variable",
               inEvent("<block><variable id='sum'/><do><print>${§summ}</print></do></block>"),
               "error: there is no variable 'summ'; did you mean 'sum'?");
    findingRow("all in one run", inEvent("<goto>§a</goto>\n<§b/>\n<call>§c</call>"),
               "error: there is no location 'a'\nerror: unknown element 'b' in 'knock'\n"
               "error: the location has no event 'c'");
}

void addRuleRows()
{
    findingRow("no location", "\n<§story/>", "error: the story has no location");
    findingRow("half a stage", story("<config><§stageWidth>800</stageWidth></config>"),
               "error: 'stageWidth' and 'stageHeight' must both lie between 1 and 16384");
    findingRow("half a location's stage",
               "<story><locations><§location id='a' stageHeight='9'/></locations></story>",
               "error: 'stageWidth' and 'stageHeight' must both lie between 1 and 16384");
    findingRow("prototype folder", story("<config><objectFolder>§things</objectFolder></config>"),
               "warning: the folder 'things' is missing or empty");
    findingRow("first value", story("<variables><variable id='n' type='number' value='§many'/></variables>"),
               "error: 'n' holds a number, not 'many'");
    findingRow("constant", inEvent("<set variable='§hero'>'Bo'</set>"),
               "error: 'hero' is constant, and cannot be set");
    findingRow("text into number", inEvent("<set variable='knocks'>§hero</set>"),
               "error: 'knocks' holds a number, but hero is a text");
    findingRow("bare text",
               story("<variables><variable id='s' type='text' value='a'/></variables>", {},
                     "<set variable='s'>§sunny</set>"),
               "error: there is no variable 'sunny'; a text needs quotes of its own, as in 'sunny'");
    findingRow("computed flag", inEvent("<set variable='lamp.open'>§knocks</set>"),
               "error: the flag 'lamp.open' can only be set to 1 or 0");
    findingRow("text as number", inEvent("<wait>§hero</wait>"),
               "error: a number is needed, but hero is a text");
    findingRow("lone else", inEvent("<§block><when><else/></when></block>"),
               "error: 'else' has no block before it");
    findingRow("late else", when("<once/><§else/>"), "error: 'else' must be its block's first condition");
    findingRow("loop in any", inEvent("<block any='1'><when><§while/></when></block>"),
               "error: the loop 'while' cannot stand in a block with 'any'");
    findingRow("trigger in event", inEvent("<block><when><§on verb='use'/></when></block>"),
               "error: a trigger can only stand in a sheet");
    findingRow("pointer's position in turns", inEvent("<move x='§1 + pointerX()'>lamp</move>"),
               "error: the pointer has a position only in a story with 'realTime'");
    findingRow("under the pointer in turns", when("<§covers>coin</covers>"),
               "error: the pointer has a position only in a story with 'realTime'");
    findingRow("malformed side",
               story("<config><stageWidth>§wide</stageWidth><stageHeight>9</stageHeight></config>"),
               "error: 'stageWidth' must be a number, not 'wide'");
    findingRow("saved as UTF-8", "<?xml version='1.0' encoding='ISO-8859-1'?>" + story("<!-- T§ür -->"),
               "error: the file is saved as UTF-8, but declares another encoding; declare encoding=\"UTF-8\" "
               "in its first line");
    findingRow("pointer in turns", when("<on verb='§pointerDown'/>"),
               "error: 'pointerDown' happens only in a story with 'realTime'");
    findingRow("no name at all", inEvent("<§startSound/>"), "error: 'startSound' is empty");
    findingRow("trigger's item", when("<on verb='look' item='§lamp'/>"),
               "error: only the verbs 'use' and 'dragTo' have an item");
    findingRow("row in a circle",
               story("<tables><table id='t'><row key='1'>§${lookup('t', 1)}</row></table></tables>"),
               "error: a row cannot call 'lookup'");
    findingRow("open insertion", inEvent("<print>Costs §${5</print>"),
               "error: '${' needs an expression and a '}'; write '$${' for the plain characters");
    findingRow(
        "apostrophe", inEvent("<print>§${knocks ? 'It's' : 'b'}</print>"),
        "error: a quote is still open at the '}'; an apostrophe in it is written twice, as in 'It''s'");
    findingRow("two apostrophes", inEvent("<print>${knocks ? 'It'§s' : 'He's'}</print>"),
               "error: an apostrophe in a quote is written twice, as in 'It''s'");
    findingRow("insertion in a classic story",
               "<story><locations><location id='a' name='${§price}'/></locations></story>",
               "warning: there is no variable 'price'");
}

void addExpressionRows()
{
    findingRow("operator", required("1 §2"), "error: expected an operator, not '2'");
    findingRow("value", required("1 + §)"), "error: expected a value, not ')'");
    findingRow("bracket", required("(1§"), "error: expected ')', but the expression ends");
    findingRow("colon", required("1 ? 2 §, 3"), "error: expected ':', not ','");
    findingRow("member", required("thing('lamp').§("), "error: expected the name of a state, not '('");
    findingRow("quote", required("hero = §'Ada"), "error: the quote is not closed");
    findingRow("C's equality", required("knocks §== 1"), "error: '==' is written '='");
    findingRow("C's inequality", required("knocks §!= 1"), "error: '!=' is written '<>'");
    findingRow("C's conjunction", required("1 §&amp;&amp; 1"), "error: '&&' is written 'and'");
    findingRow("C's disjunction", required("1 §|| 1"), "error: '||' is written 'or'");
    findingRow("C's negation", required("§!knocks"), "error: '!' is written 'not'");
    findingRow("turned comparison", required("knocks §=> 1"), "error: '=>' is written '>='");
    findingRow(
        "compared location", required("location = §'hal' or §'moon' &lt;&gt; location or location = 'yard'"),
        "warning: there is no location 'hal'; did you mean 'hall'?\nwarning: there is no location 'moon'");
    findingRow(
        "compared walker",
        "<story><characters><character id='bob' location='hall'/></characters><locations><location id='hall'>"
        "<events><e><require>hero = §'Bob' or hero = 'bob' or hero = '' or bob.location = "
        "§'hal'</require></e>"
        "</events></location></locations></story>",
        "warning: there is no walker 'Bob'; did you mean 'bob'?\n"
        "warning: there is no location 'hal'; did you mean 'hall'?");
    findingRow("bad number", required("§1.2.3"), "error: '1.2.3' is not a number");
    findingRow("function", required("§flor(1)"), "error: there is no function 'flor'; did you mean 'floor'?");
    findingRow("too few", required("§clamp(1)"), "error: 'clamp' has too few arguments");
    findingRow("too many", required("§abs(1, 2)"), "error: 'abs' has too many arguments");
    findingRow("unquoted name", required("has(§lamp)"), "error: 'has' needs a name in quotes");
    findingRow("computed name", required("has(§'la' &amp; 'mp')"), "error: 'has' needs a name in quotes");
    findingRow(
        "on after a wrong call", required("§abs() + §thng('lamp').x"),
        "error: 'abs' has too few arguments\nerror: there is no function 'thng'; did you mean 'thing'?");
    findingRow("arithmetic", required("2 * §hero"), "error: '*' needs a number, but hero is a text");
    findingRow("plus", required("§'a' + 1"), "error: '+' needs a number, but 'a' is a text; '&' joins texts");
    findingRow("two names", required("§a + §b"),
               "error: there is no variable 'a'\nerror: there is no variable 'b'");
}

void addPrototypeRows()
{
    findingRow("no id", story("<prototypes><§object/></prototypes>"),
               "error: 'object' lacks the attribute 'id'");
    findingRow("script", prototype("<scripts><script id='§onload'/></scripts>"),
               "error: a script is 'oncreate' or 'ondestroy', not 'onload'");
    findingRow("nameless string", prototype("<strings><§string>A gem.</string></strings>"),
               "error: 'string' lacks the attribute 'id'");
    findingRow("method", prototype("<methods><script id='§undo'/></methods>"),
               "error: 'undo' cannot be a verb");
    findingRow("flag to stack by", prototype("<strings><string id='equal'>name, §open</string></strings>"),
               "error: the flag 'open' cannot name or stack instances");
    findingRow(
        "teg",
        prototype("<tegs><teg id='year'/></tegs><strings><string id='view'>${tegs.§yaer}</string></strings>"),
        "error: there is no teg 'yaer'; did you mean 'year'?");
    findingRow("unknown state", item("prototype='coin'", "<state id='§shien'/>"),
               "error: the prototype 'coin' has no state 'shien'; did you mean 'shine'?");
    findingRow("state's type", item("prototype='coin'", "<state id='shine' value='§dull'/>"),
               "error: 'shine' holds a number, not 'dull'");
    findingRow("state twice", item("x='1'", "<state id='§x' value='2'/>"),
               "error: the state 'x' has a value already");
    findingRow("family in a family", story("<prototypes><object id='a' members='coin §a'/></prototypes>"),
               "error: the family 'a' cannot be a member of one");
    findingRow("instance of a family",
               story("<prototypes><object id='a' members='coin'/></prototypes>", {}, "<create>§a</create>"),
               "error: the family 'a' has no instances of its own");
    findingRow("flag of an instance", required("§instance('coin', 0).open"),
               "error: 'instance' reads only states");
    findingRow("the game's state", item({}, "<state id='§taken' value='1'/>"),
               "error: 'taken' is set by the game alone");
}

void addSyntaxRows()
{
    findingRow("empty", "§ \n", "error: the file is empty");
    findingRow("other document", "<§html/>", "error: this is no story: it begins with 'html', not 'story'");
    findingRow("bare ampersand", inEvent("<print>Salt §& pepper</print>"),
               "error: a bare '&' must be written as '&amp;'");
    findingRow("bare ampersand in a word", item("picture='R§&D.png'"),
               "error: a bare '&' must be written as '&amp;'");
    findingRow("bare bracket", required("knocks §< 3"), "error: a bare '<' must be written as '&lt;'");
    findingRow("bare bracket before a name", required("3 §<knocks"),
               "error: a bare '<' must be written as '&lt;'");
    findingRow("bare bracket in an attribute", inEvent("<move x='1 §< 2'>lamp</move>"),
               "error: a bare '<' must be written as '&lt;'");
    findingRow("wrong end tag", inEvent("<print>Hi\n§</goto>"),
               "error: '</goto>' does not close <print>, which opens on line 15");
    findingRow("cut off", "<story>\n<§locations><location/>",
               "error: the file ends before <locations> is closed");
    findingRow("HTML's entity", inEvent("<print>T§&uuml;r</print>"),
               "error: the entity '&uuml;' is not defined in this file");
    findingRow("HTML's entity under a DTD", "<!DOCTYPE story SYSTEM 'story.dtd'><story>§&nbsp;</story>",
               "error: the entity '&nbsp;' is not defined in this file");
    findingRow("outside entity",
               "<!DOCTYPE story [\n<!ENTITY §notes SYSTEM 'notes.txt'>]><story>&notes;</story>",
               "error: the entity 'notes' refers to another file");
    findingRow("unknown encoding", "§<?xml version='1.0' encoding='runes'?><story/>",
               "error: the encoding 'runes' is unknown");
    findingRow("attribute twice", item("x='1' §x='2'"), "error: 'worlditem' has the attribute 'x' twice");
    findingRow("attribute without quotes", item("x=§12"),
               "error: an attribute's value must stand in straight quotes");
    findingRow("curly quotes", item("x=§“12”"), "error: an attribute's value must stand in straight quotes");
    findingRow("open quote", item("x=§\"12"), "error: the quote is not closed");
    findingRow("attribute without a value", item("x='1' §take"), "error: 'take' lacks its value");
    findingRow("attributes without a space", item("x='1'§y='2'"),
               "error: a plain space must stand before an attribute");
    findingRow("no-break space", item("x='1'§\u00A0y='2'"),
               "error: a plain space must stand before an attribute");
    findingRow("numbered event", story("<events><§2nd/></events>"),
               R"(error: a name cannot begin with a digit; write <event id="...">)");
    findingRow("ruler in a comment", inEvent("<!-- a --><![CDATA[<!--]]><!-- §---- Hall -->"),
               "error: a comment cannot hold '--'");
    findingRow("open comment", inEvent("§<!-- a & b"), "error: this '<!--' is never closed");
    findingRow("open comment before another", inEvent("§<!-- a\n<!-- b -->"),
               "error: this '<!--' is never closed");
    findingRow("open CDATA", inEvent("<print>§<![CDATA[a</print>"),
               "error: this '<![CDATA[' is never closed");
    findingRow("control character", inEvent("<print>a§\vb</print>"),
               "error: XML cannot hold the control character U+000B");
    findingRow("a script", "\n§location hall", "error: this is no XML; a script's name must end in .story");
    findingRow("open tag", inEvent("<§print not='1'\n<goto/>"), "error: the tag 'print' lacks its '>'");
}

QByteArray numbered(const QByteArray &pattern, int count)
{
    QByteArray all;
    for (int number = 0; number < count; ++number)
        all += QByteArray(pattern).replace('#', QByteArray::number(number));
    return all;
}

// Each limit is tried at its value, and one past it.
void addLimitRows()
{
    const auto nested = [](int blocks, const QByteArray &innermost) {
        return inEvent("<block>"_ba.repeated(blocks) + innermost + "</block>"_ba.repeated(blocks));
    };
    findingRow("deep", nested(195, {}));
    findingRow("too deep", nested(195, "§<block/>"),
               "error: elements are nested deeper than the limit of 200");

    const QByteArray attributes = numbered(" xml:a#=''", 100);
    findingRow("many attributes", inEvent("<print" + attributes + "/>"));
    findingRow("too many attributes", inEvent("§<print xml:b=''" + attributes + "/>"),
               "error: an element has more attributes than the limit of 100");
    findingRow("too many default attributes",
               "<!DOCTYPE story [<!ATTLIST story" + numbered(" a# CDATA 'x'", 101) + ">]>§<story/>",
               "error: an element has more attributes than the limit of 100");

    const QByteArray entity = "<!DOCTYPE story [<!ENTITY k '" + QByteArray(1024, 'k') + "'>]>";
    findingRow("much expansion", entity + inEvent("<print>" + "&k;"_ba.repeated(1024) + "</print>"));
    findingRow("too much expansion", entity + item("picture='" + "&k;"_ba.repeated(1024) + "§&k;'"),
               "error: entities expand past the limit of 1048576 characters");
    findingRow("entity in an entity",
               "<!DOCTYPE story [<!ENTITY a ''><!ENTITY §b '&a;&a;'>]><story>&b;</story>",
               "error: the entity 'b' holds another, and entities are limited to one level");
    findingRow("entity in disguise",
               "<!DOCTYPE story [<!-- <!ENTITY x \" --><!ENTITY §b '&#x26;a;'>]><story/>",
               "error: the entity 'b' holds another, and entities are limited to one level");

    const QByteArray id(1000, 'a');
    findingRow("long id", story("<tables><table id='" + id + "'/></tables><events><" + id + "/></events>"));
    findingRow("too long an id",
               story("<tables><table id='§a" + id + "'/></tables><events><§a" + id + "/></events>"),
               "error: an id is longer than the limit of 1000 characters\n"
               "error: an id is longer than the limit of 1000 characters");

    const QByteArray states = numbered("<state id='s#'/>", 1000);
    findingRow("many states", item({}, states));
    findingRow("too many states", item({}, states + "<§state id='more'/>"),
               "error: a thing has more states, poses, tegs and scripts than the limit of 1000");

    findingRow("deep expression", required("("_ba.repeated(199) + '1' + ")"_ba.repeated(199)));
    findingRow("too deep an expression", required("("_ba.repeated(200) + "§1" + ")"_ba.repeated(200)),
               "error: the expression is nested deeper than the limit of 200");
    findingRow("too long a chain", required("1+"_ba.repeated(200) + "1§+1"),
               "error: the expression is nested deeper than the limit of 200");

    findingRow("long insertion", inEvent("<print>${" + QByteArray(4094, ' ') + "1}</print>"));
    findingRow("too long an insertion", inEvent("<print>§${" + QByteArray(4096, ' ') + "1}</print>"),
               "error: '${' needs an expression and a '}' within the limit of 4096 characters");

    const auto stage = [](const QByteArray &width) {
        return story("<config>" + width + "</stageWidth><stageHeight>1</stageHeight></config>");
    };
    findingRow("wide stage", stage("<stageWidth>16384"));
    findingRow("too wide a stage", stage("<§stageWidth>16385"),
               "error: 'stageWidth' and 'stageHeight' must both lie between 1 and 16384");
}

} // namespace

class DiagnosticsTest : public QObject
{
    Q_OBJECT

private slots:
    void standAtTheirCause_data()
    {
        addFindingColumns();
        addShapeRows();
        addNameRows();
        addRuleRows();
        addExpressionRows();
        addPrototypeRows();
        addSyntaxRows();
        addLimitRows();
    }
    void standAtTheirCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(findings(storyFrom(text)->diagnostics), expected);
        QCOMPARE(findings(storyFrom(text.replace("\n", "\r\n"))->diagnostics), expected);
    }

    void nameThePrototypesFile()
    {
        const StoryPtr loaded = storyFrom(
            story({}), {{u"objects/coin.xml"_s, "\n\n<object/>"}, {u"mobs/a.xml"_s, "\n <story/>"}});
        QCOMPARE(loaded->diagnostics.size(), 2U);
        QCOMPARE(loaded->diagnostics[0].toString(),
                 u"story.xml:5:25: error: the id 'coin' is already used on line 3 of objects/coin.xml"_s);
        QCOMPARE(loaded->diagnostics[1].toString(),
                 u"mobs/a.xml:2:3: error: a prototype begins with 'object' or 'mob', not 'story'"_s);
    }

    void refuseAHugeFile()
    {
        const StoryPtr loaded = storyFrom(QByteArray((64 << 20) + 1, ' '));
        QVERIFY(!loaded->isPlayable());
        QCOMPARE(loaded->diagnostics.front().toString(),
                 u"story.xml: error: the story's text is larger than the limit of 64 MB"_s);
    }

    void refuseFilesThatAreHugeTogether()
    {
        const QByteArray half = "<object/>" + QByteArray(32 << 20, ' ');
        const StoryPtr loaded = storyFrom(
            story({}), {{u"objects/a.xml"_s, half}, {u"objects/b.xml"_s, half}, {u"objects/c.xml"_s, half}});
        QVERIFY(!loaded->isPlayable());
        QCOMPARE(loaded->diagnostics.size(), 1U);
        QCOMPARE(loaded->diagnostics.front().toString(),
                 u"objects/b.xml: error: the story's text is larger than the limit of 64 MB"_s);
    }

    void refuseTooManyParts()
    {
        QCOMPARE(
            findings(storyFrom("<story>" + "<!---->"_ba.repeated(3'000'000) + "</story>")->diagnostics),
            u"1:21000007: error: the file has more elements, attributes and comments than the limit of 3000000"_s);
        QCOMPARE(findings(scriptFrom("a "_ba.repeated(3'000'002))->diagnostics),
                 u"1:6000003: error: the file has more words and comments than the limit of 3000000"_s);
    }

    void endAtTheirLimit()
    {
        const StoryPtr loaded = storyFrom(inEvent("<a/>"_ba.repeated(250'010)));
        QCOMPARE(loaded->diagnostics.size(), 250'001U);
        QCOMPARE(loaded->diagnostics.back().message,
                 u"there are more findings than the limit of 250000; the rest are left out"_s);
    }

    void aLimitStopsTheStory()
    {
        QVERIFY(storyFrom(inEvent("<goto>nowhere</goto><explode/>"))->isPlayable());
        QVERIFY(!storyFrom(item({}, numbered("<state id='s#'/>", 1001)))->isPlayable());
    }
};

QTEST_GUILESS_MAIN(DiagnosticsTest)
#include "tst_diagnostics.moc"
