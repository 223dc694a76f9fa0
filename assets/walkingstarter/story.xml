<?xml version="1.0" encoding="UTF-8"?>
<story>
	<config>
		<title>The Moon Is Late</title>
		<!-- Tells this story's saves from another's. Keep it once the story is out. -->
		<id>STORY_ID</id>
		<language>en</language>
		<hero>wren</hero><viewWidth>800</viewWidth><viewHeight>450</viewHeight>
	</config>
	<locations>
		<!-- The background is wider than the view, so the lane scrolls. Wren shrinks from nearY to farY. -->
		<location id="lane" name="The Lane" background="art/sky.svg" farY="340" farScale="0.8" nearY="440" nearScale="1">
			<description>The sun has gone, the stars are out, and there is no sign of the moon.</description>
			<layers><layer id="far" parallax="0.4"/><layer id="near"/></layers>
			<floors>
				<floor id="west" points="30,340 815,340 800,440 30,440"/>
				<floor id="planks" points="780,382 1020,382 1020,406 780,406" active="0"/>
				<floor id="east" points="1000,350 1370,350 1370,440 1020,440"/>
				<obstacle id="trunk" points="390,366 470,366 470,388 390,388"/>
			</floors>
			<!-- Wren arrives at the entrance that is named after the location she has left. -->
			<entrances><entrance id="house" x="1218" y="360" facing="down"/></entrances>
			<hitboxes>
				<hitbox id="door" x="1176" y="190" width="84" height="148" standX="1218" standY="354" facing="up" cursor="exit" eventClick="goIn">
					<name>Door</name><description>The moon lives here during the day.</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="hills" layer="far" picture="art/hills.svg" decor="1"/>
				<worlditem id="ground" picture="art/lane.svg" decor="1"/>
				<!-- Wren is drawn behind the tree while her feet are above its baseline. -->
				<worlditem id="tree" x="300" y="58" picture="art/tree.svg" baseline="380" decor="1"/>
				<worlditem id="key" x="594" y="270" picture="art/key.svg" standX="620" standY="346" facing="up" take="1">
					<name>Winding key</name><description>Too big for a clock. It is cold, and a little dusty.</description>
				</worlditem>
				<worlditem id="lever" x="740" y="256" picture="art/lever-up.svg" standX="734" standY="346" facing="right" eventClick="pull" eventUse="pull">
					<name>Lever</name><description>It works the bridge, and knows how important that is.</description>
				</worlditem>
				<worlditem id="bridge" x="800" y="228" picture="art/bridge-up.svg">
					<name>Bridge</name><description>${planks.active ? 'Down, and much more useful.' : 'Up, which suits only the ducks.'}</description>
				</worlditem>
			</worlditems>
			<events>
				<pull>
					<require falseMSG="The bridge is down already.">not planks.active</require>
					<setPicture picture="art/lever-down.svg">lever</setPicture>
					<setPicture picture="art/bridge-down.svg">bridge</setPicture>
					<!-- This floor joins the two banks. Without it, the door is out of reach. -->
					<set variable="planks.active">1</set>
					<say speaker="wren">Sorry, ducks.</say>
				</pull>
				<goIn><goto>house</goto></goIn>
			</events>
		</location>
		<location id="house" name="The Moon House" background="art/house.svg" farY="340" farScale="0.9" nearY="440" nearScale="1.05">
			<description>The roof is open, the sky is ready, and somebody is snoring.</description>
			<floors>
				<floor id="boards" points="90,364 770,364 770,440 26,440"/>
				<!-- A zone runs its event when Wren steps into it. -->
				<zone id="doorway" points="0,204 80,204 104,364 70,440 0,440" eventEnter="goOut"><name>Way out</name></zone>
			</floors>
			<entrances><entrance id="lane" x="150" y="400" facing="right"/></entrances>
			<worlditems>
				<worlditem id="moon" x="360" y="192" picture="art/moon-asleep.svg" standX="336" standY="370" facing="right" eventTalk="wake" eventUseWith="wind">
					<name>Moon</name><description>It has run down. There is a hole for a key in its side.</description>
				</worlditem>
			</worlditems>
			<events>
				<goOut><goto>lane</goto></goOut>
				<wake><say speaker="wren">Get up! The tide is waiting.</say><say speaker="moon">Five more minutes.</say></wake>
				<wind>
					<requireInventoryItemUseWith>key</requireInventoryItemUseWith>
					<removeInventoryItem>key</removeInventoryItem>
					<setPicture picture="art/moon-awake.svg">moon</setPicture>
					<say speaker="moon">Goodness. Is that the time?</say>
					<move x="360" y="12" seconds="3" ease="inOut">moon</move>
					<endGame lost="0">The moon rises, ticking softly. Only Wren will ever know that it was late.</endGame>
				</wind>
			</events>
		</location>
	</locations>
	<characters>
		<!-- Her x and y are her feet, at the bottom centre of each picture. Poses for the left are mirrored. -->
		<character id="wren" location="lane" x="150" y="396" facing="right" speed="156" picture="art/stand-down.svg" colour="#ffd062">
			<name>Wren</name><description>Nine years old, and the only one in the village who has looked up.</description>
			<poses>
				<pose id="stand-right" picture="art/stand-right.svg"/>
				<pose id="stand-down" picture="art/stand-down.svg"/>
				<pose id="stand-up" picture="art/stand-up.svg"/>
				<!-- Each frame of a walk covers speed ÷ fps pixels: here 13, as far as the planted foot moves back. -->
				<pose id="walk-right" fps="12">
					<frame>art/walk-right-1.svg</frame><frame>art/walk-right-2.svg</frame><frame>art/walk-right-3.svg</frame><frame>art/walk-right-4.svg</frame>
					<frame>art/walk-right-5.svg</frame><frame>art/walk-right-6.svg</frame><frame>art/walk-right-7.svg</frame><frame>art/walk-right-8.svg</frame>
				</pose>
				<pose id="walk-down" fps="12">
					<frame>art/walk-down-1.svg</frame><frame>art/walk-down-2.svg</frame><frame>art/walk-down-3.svg</frame><frame>art/walk-down-4.svg</frame>
					<frame>art/walk-down-5.svg</frame><frame>art/walk-down-6.svg</frame><frame>art/walk-down-7.svg</frame><frame>art/walk-down-8.svg</frame>
				</pose>
				<pose id="walk-up" fps="12">
					<frame>art/walk-up-1.svg</frame><frame>art/walk-up-2.svg</frame><frame>art/walk-up-3.svg</frame><frame>art/walk-up-4.svg</frame>
					<frame>art/walk-up-5.svg</frame><frame>art/walk-up-6.svg</frame><frame>art/walk-up-7.svg</frame><frame>art/walk-up-8.svg</frame>
				</pose>
				<pose id="talk-right"><frame>art/talk-right-1.svg</frame><frame>art/talk-right-2.svg</frame></pose>
				<pose id="talk-down"><frame>art/talk-down-1.svg</frame><frame>art/talk-down-2.svg</frame></pose>
			</poses>
		</character>
	</characters>
</story>
