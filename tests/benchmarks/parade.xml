<?xml version="1.0" encoding="UTF-8"?>
<!-- A room that scrolls at 1920 by 1080, behind and before three parallax layers. Five walkers cross it aslant, so that they
	change size in every frame. The benchmarks put it beside the art of assets/walkingstarter. -->
<story>
	<config>
		<title>Parade</title>
		<hero>first</hero>
		<stageWidth>4800</stageWidth><stageHeight>1080</stageHeight>
		<viewWidth>1920</viewWidth><viewHeight>1080</viewHeight>
	</config>
	<prototypes>
		<object id="marcher">
			<poses>
				<pose id="stand-right" picture="art/stand-right.svg"/>
				<pose id="walk-right" fps="12">
					<frame>art/walk-right-1.svg</frame>
					<frame>art/walk-right-2.svg</frame>
					<frame>art/walk-right-3.svg</frame>
					<frame>art/walk-right-4.svg</frame>
					<frame>art/walk-right-5.svg</frame>
					<frame>art/walk-right-6.svg</frame>
					<frame>art/walk-right-7.svg</frame>
					<frame>art/walk-right-8.svg</frame>
				</pose>
				<pose id="walk-down" fps="12">
					<frame>art/walk-down-1.svg</frame>
					<frame>art/walk-down-2.svg</frame>
					<frame>art/walk-down-3.svg</frame>
					<frame>art/walk-down-4.svg</frame>
					<frame>art/walk-down-5.svg</frame>
					<frame>art/walk-down-6.svg</frame>
					<frame>art/walk-down-7.svg</frame>
					<frame>art/walk-down-8.svg</frame>
				</pose>
				<pose id="walk-up" fps="12">
					<frame>art/walk-up-1.svg</frame>
					<frame>art/walk-up-2.svg</frame>
					<frame>art/walk-up-3.svg</frame>
					<frame>art/walk-up-4.svg</frame>
					<frame>art/walk-up-5.svg</frame>
					<frame>art/walk-up-6.svg</frame>
					<frame>art/walk-up-7.svg</frame>
					<frame>art/walk-up-8.svg</frame>
				</pose>
			</poses>
		</object>
	</prototypes>
	<characters>
		<character id="first" prototype="marcher" location="road" x="1100" y="820" speed="156" scale="2.4"/>
		<character id="second" prototype="marcher" location="road" x="900" y="820" speed="156" scale="2.4"/>
		<character id="third" prototype="marcher" location="road" x="700" y="820" speed="156" scale="2.4"/>
		<character id="fourth" prototype="marcher" location="road" x="500" y="820" speed="156" scale="2.4"/>
		<character id="fifth" prototype="marcher" location="road" x="300" y="820" speed="156" scale="2.4"/>
	</characters>
	<locations>
		<location id="road" background="art/sky.svg" farY="800" farScale="0.6" nearY="1070" nearScale="1.1" eventEnter="fallIn">
			<layers>
				<layer id="far" parallax="0.2"/>
				<layer id="middle" parallax="0.5" opacity="0.9"/>
				<layer id="road"/>
				<layer id="near" parallax="1.3" opacity="0.5"/>
			</layers>
			<floors><floor id="road" points="0,800 4800,800 4800,1070 0,1070"/></floors>
			<hitboxes><hitbox id="goal" x="4600" y="700" width="100" height="100" standX="3600" standY="1070" eventClick="fallIn"/></hitboxes>
			<worlditems>
				<worlditem id="peaks" layer="far" y="-150" width="2500" height="1230" picture="art/hills.svg" decor="1"/>
				<worlditem id="hills" layer="middle" width="3400" height="1080" picture="art/hills.svg" decor="1"/>
				<worlditem id="ground" width="4800" height="1080" picture="art/lane.svg" decor="1"/>
				<worlditem id="mist" layer="near" y="300" width="5700" height="780" picture="art/hills.svg" decor="1"/>
			</worlditems>
			<events>
				<fallIn>
					<follow character="second" leader="first"/>
					<follow character="third" leader="second"/>
					<follow character="fourth" leader="third"/>
					<follow character="fifth" leader="fourth"/>
				</fallIn>
			</events>
		</location>
	</locations>
</story>
