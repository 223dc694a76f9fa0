#include "support/inn.h"

#include "support/stories.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

QByteArray svg(int width, int height, const QString &content)
{
    return uR"(<svg xmlns="http://www.w3.org/2000/svg" width="%1" height="%2">%3</svg>)"_s.arg(width)
        .arg(height)
        .arg(content)
        .toUtf8();
}

/// One pixel that is red, then green, each for a fifth of a second, for ever.
QByteArray blinkingGif()
{
    const auto frame = [](const char *pixel) {
        return QByteArray("21f9040014000000 2c000000000100010000 0202") + pixel + "00";
    };
    return "GIF89a" + QByteArray::fromHex("01000100800000 ff0000 00ff00 21ff0b") + "NETSCAPE2.0"
           + QByteArray::fromHex("0301000000" + frame("4401") + frame("4c01") + "3b");
}

} // namespace

QByteArray plainSvg(int width, int height, const char *colour)
{
    return svg(width, height,
               uR"(<rect width="%1" height="%2" fill="%3"/>)"_s.arg(width).arg(height).arg(
                   QLatin1StringView(colour)));
}

QHash<QString, QByteArray> innPictures()
{
    return {{u"blue.svg"_s, plainSvg(800, 600, "#0000ff")},
            {u"green.svg"_s, plainSvg(800, 600, "#00ff00")},
            {u"red.svg"_s, plainSvg(60, 60, "#ff0000")},
            {u"white.svg"_s, plainSvg(60, 60, "#ffffff")},
            {u"thread.svg"_s, plainSvg(2, 100, "#ffffff")},
            {u"blink.gif"_s, blinkingGif()},
            {u"ring.svg"_s,
             svg(100, 100,
                 uR"(<circle cx="50" cy="50" r="40" fill="none" stroke="#ff0" stroke-width="20"/>)"_s)}};
}

QByteArray innXml(const QByteArray &config)
{
    return "<story><config>" + config + R"(</config>
<variables><variable id="presses" value="0"/></variables>
<characters>
  <character id="host" x="700" y="300" picture="red.svg" eventTalk="chat">
    <name>Host</name><poses><pose id="talk" picture="white.svg"/></poses>
  </character>
</characters>
<events>
  <chat>
    <say speaker="host">Evening.</say>
    <say speaker="host">A room?</say>
    <choices>
      <choice text="Tell me &lt;b&gt;more&lt;/b&gt; &amp; more."><say speaker="host">It has a bed.</say></choice>
      <choice text="No, thanks." then="end"/>
    </choices>
  </chat>
</events>
<locations>
  <location id="hall" name="Hall" background="blue.svg">
    <description>It smells of soup.</description>
    <hitboxes>
      <hitbox id="switch" x="20" y="20" width="60" height="60" eventClick="flip"><name>Switch</name></hitbox>
      <hitbox id="bell" x="120" y="20" width="60" height="60" everyClick="1" eventClick="ring"><name>Bell</name></hitbox>
      <hitbox id="stain" x="200" y="200" width="100" height="100"><name>Stain</name><description>Soup.</description></hitbox>
      <hitbox id="crack" x="400" y="20" width="60" height="60" secret="1"><name>Crack</name></hitbox>
      <hitbox id="sail" x="500" y="20" points="0,0 100,0 0,100"><name>Sail</name></hitbox>
      <hitbox id="door" x="0" y="400" width="80" height="200" eventClick="leave"><name>Door</name></hitbox>
    </hitboxes>
    <worlditems>
      <worlditem id="ring" x="200" y="200" picture="ring.svg"><name>Ring</name></worlditem>
      <worlditem id="thread" x="400" y="200" picture="thread.svg" take="1" eventUseWith="tie"><name>Thread</name></worlditem>
      <worlditem id="hook" x="500" y="400" picture="red.svg" take="1"><name>Hook</name></worlditem>
      <worlditem id="line" visible="0" picture="white.svg" take="1"><name>Line</name></worlditem>
    </worlditems>
    <events>
      <flip><toggleHitBoxActive>switch</toggleHitBoxActive><print>Click.</print></flip>
      <ring><set variable="presses">presses + 1</set></ring>
      <leave><goto>yard</goto></leave>
      <tie>
        <requireInventoryItem>thread</requireInventoryItem>
        <requireInventoryItemUseWith>hook</requireInventoryItemUseWith>
        <removeInventoryItem>hook</removeInventoryItem>
        <replaceInventoryItem oldItem="thread">line</replaceInventoryItem>
      </tie>
    </events>
  </location>
  <location id="yard" name="Yard" background="green.svg">
    <hitboxes>
      <hitbox id="gate" x="0" y="400" width="80" height="200" eventClick="back"><name>Gate</name></hitbox>
      <hitbox id="pond" x="300" y="300" width="200" height="100" eventUseWith="fish"><name>Pond</name></hitbox>
      <hitbox id="well" x="300" y="50" width="100" height="100" eventUseWith="drop"><name>Well</name></hitbox>
    </hitboxes>
    <events>
      <back><goto>hall</goto></back>
      <fish><requireInventoryItemUseWith>line</requireInventoryItemUseWith><endGame>Supper!</endGame></fish>
      <drop><requireInventoryItemUseWith>hook</requireInventoryItemUseWith><removeInventoryItem>hook</removeInventoryItem></drop>
    </events>
  </location>
</locations></story>)";
}

StoryPtr inn(const QByteArray &config)
{
    return storyFrom(innXml(config), innPictures());
}

StoryPtr room(const QByteArray &inRoom, const QByteArray &inStory, QHash<QString, QByteArray> files)
{
    files.insert(innPictures());
    const QByteArray sheet = inStory.contains("<sheet ") ? R"( sheet="rules")" : "";
    StoryPtr story = storyFrom("<story>" + inStory + R"(<locations><location id="room" background="blue.svg")"
                                   + sheet + ">" + inRoom + "</location></locations></story>",
                               files);
    if (!story->diagnostics.empty())
        qFatal("%s", qPrintable(findings(story->diagnostics)));
    return story;
}

StoryPtr boxThat(const QByteArray &actions, const QByteArray &inStory)
{
    return room(
        R"(<worlditems><worlditem id="box" picture="red.svg" eventClick="go"/></worlditems><events><go>)"
            + actions + "</go></events>",
        inStory);
}

} // namespace latchkey::test
