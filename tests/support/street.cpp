#include "support/street.h"

#include "support/stories.h"

namespace latchkey::test {

using namespace Qt::StringLiterals;

namespace {

QByteArray picture(int width, int height, const QByteArray &colour)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' width='" + QByteArray::number(width) + "' height='"
           + QByteArray::number(height) + "'><rect width='100%' height='100%' fill='" + colour + "'/></svg>";
}

} // namespace

QByteArray streetText(const StreetParts &parts)
{
    return R"(<story>
<config><hero>ada</hero><viewWidth>320</viewWidth><viewHeight>200</viewHeight></config>
<variables><variable id="n" value="0"/></variables>)"
           + parts.top + R"(
<characters>
  <character id="ada" location="street" x="40" y="180" speed="60" picture="red.svg"><poses>
    <pose id="stand-right" picture="red.svg"/><pose id="stand-up" picture="up.svg"/><pose id="sit" picture="sit.svg"/>
    <pose id="walk-right" fps="6"><frame>step1.svg</frame><frame>step2.svg</frame></pose>
    <pose id="talk" picture="talk.svg"/></poses></character>
  <character id="bob" location="street" x="200" y="180" speed="60" picture="blue.svg" eventTalk="greet"/>
</characters>
<events><greet><say speaker="bob">Hello.</say></greet></events>
<locations>
  <location id="street" background="street.svg" eventEnter="arrive" )"
           + parts.attributes + R"(>
    <floors>
      <floor id="west" points="0,150 300,150 300,200 0,200"/>
      <floor id="bridge" points="300,165 360,165 360,185 300,185" active="0"/>
      <floor id="east" points="360,150 640,150 640,200 360,200"/>
      <obstacle id="bench" points="100,160 160,160 160,190 100,190"/>)"
           + parts.shapes + R"(
    </floors>
    <entrances><entrance id="gate" x="10" y="160"/><entrance id="bar" x="600" y="160" facing="left"/></entrances>
    <hitboxes>
      <hitbox id="lever" x="270" y="120" width="20" height="30" standX="280" standY="155" facing="up" eventClick="lower"/>
      <hitbox id="door" x="580" y="80" width="40" height="70" standX="600" standY="149" eventClick="enter"><description>Shut.</description></hitbox>
      <hitbox id="sign" x="400" y="20" width="40" height="20" eventClick="read"/>
    </hitboxes>
    <worlditems><worlditem id="wand" visible="0" eventUse="wave"/>)"
           + parts.things + R"(</worlditems>
    <events>
      <arrive><addInventoryItem>wand</addInventoryItem></arrive>
      <lower><set variable="bridge.active">1</set><print>Down.</print></lower>
      <enter><goto>bar</goto></enter>
      <read><print>Bar.</print></read>
      <wave>)"
           + parts.actions + R"(</wave>
    </events>
  </location>
  <location id="bar" background="bar.svg" farY="100" farScale="0.5" nearY="200" nearScale="1">
    <floors><floor id="boards" points="0,100 320,100 320,200 0,200"/></floors>
    <entrances><entrance id="street" x="30" y="100"/><entrance id="cellar" x="300" y="200"/></entrances>
    <hitboxes><hitbox id="out" x="20" y="40" width="20" height="60" eventClick="leave"/><hitbox id="poster" x="200" y="40" width="20" height="20" eventClick="study"/></hitboxes>
    <events><leave><goto>street</goto></leave><study><goto>map</goto></study></events>
  </location>
  <location id="map" background="street.svg">
    <hitboxes><hitbox id="cross" width="20" height="20" standX="5" standY="5" eventClick="back"/></hitboxes>
    <events><back><goto>street</goto></back></events>
  </location>
</locations></story>)";
}

StoryPtr street(const StreetParts &parts)
{
    return streetFrom(streetText(parts));
}

StoryPtr streetFrom(const QByteArray &text)
{
    QHash<QString, QByteArray> pictures{{u"street.svg"_s, picture(640, 200, "white")},
                                        {u"bar.svg"_s, picture(320, 200, "white")},
                                        {u"blue.svg"_s, picture(20, 40, "blue")},
                                        {u"wall.svg"_s, picture(60, 80, "lime")},
                                        {u"coin.svg"_s, picture(6, 6, "yellow")}};
    for (const char *name : {"red.svg", "up.svg", "sit.svg", "step1.svg", "step2.svg", "talk.svg"})
        pictures[QString::fromLatin1(name)] = picture(20, 40, "red");
    return storyFrom(text, pictures);
}

} // namespace latchkey::test
