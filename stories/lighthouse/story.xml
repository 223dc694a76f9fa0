<?xml version="1.0" encoding="UTF-8"?>
<story>
	<config>
		<startLocation>jetty</startLocation>
		<errorPickUp>You came to look after the place, not to carry it about.</errorPickUp>
		<errorUse>You give it a businesslike pat. Nothing comes of it.</errorUse>
		<errorUseWith>You introduce them. They have nothing in common.</errorUseWith>
		<errorOpen>It is as open as it will ever be.</errorOpen>
		<errorClose>It does not close. Few things out here do.</errorClose>
	</config>
	<locations>
		<location id="jetty" name="The Jetty" background="art/jetty.svg">
			<description>
				Your first evening as relief keeper of Little Mercy Light. The sun is going down, the mail boat
				is due, and the lighthouse is doing a fine impression of a chimney.
			</description>
			<hitboxes>
				<hitbox id="tower" x="880" y="30" width="140" height="345" visible="1" active="1">
					<name>Lighthouse</name>
					<description>
						Ninety-one steps, two red stripes and, at present, no light. You feel that the light is the main
						thing.
					</description>
				</hitbox>
				<hitbox id="cottage" x="1034" y="306" width="196" height="166" visible="1" active="1">
					<name>Cottage</name>
					<description>
						The stove is lit and the window glows. Somebody in there is comfortable.
					</description>
				</hitbox>
				<hitbox id="notice" x="738" y="446" width="74" height="56" visible="1" active="1">
					<name>Notice</name>
					<description>
						“Gone to my sister’s wedding. Light the lamp, then ring the boat in. Key is under the gull. P.S.
						He takes bribes.”
					</description>
				</hitbox>
				<hitbox id="reef" x="560" y="392" width="108" height="36" visible="1" active="1">
					<name>The Dentures</name>
					<description>Three rocks and a gap. They have had two schooners and a piano.</description>
				</hitbox>
				<hitbox id="lifebuoy" x="84" y="419" width="66" height="66" visible="1" active="1">
					<name>Lifebuoy</name>
					<description>It is stencilled PLEASE RETURN AFTER USE.</description>
				</hitbox>
				<hitbox id="dinghy" x="108" y="612" width="270" height="80" visible="1" active="1">
					<name>Dinghy</name>
					<description>
						You rowed here in it, facing the other way, which is why you did not turn back.
					</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="door" x="915" y="381" picture="art/door.svg" visible="1" take="0" active="1"
						eventClick="rattleDoor" eventOpen="rattleDoor" eventUseWith="unlockDoor">
					<name>Door</name>
					<description>Two inches of oak, to keep out all the passers-by.</description>
				</worlditem>
				<worlditem id="doorway" x="900" y="381" picture="art/doorway.svg" visible="0" take="0" active="1"
						eventClick="goInside">
					<name>Way in</name>
					<description>It smells of toast and paraffin.</description>
				</worlditem>
				<worlditem id="pot" x="566" y="448" picture="art/pot.svg" visible="1" take="0" active="1"
						eventPickUp="reachForPot" eventUseWith="hookPot">
					<name>Lobster pot</name>
					<description>Just out of reach. It holds no lobster and one embarrassed herring.</description>
				</worlditem>
				<worlditem id="boathook" x="137" y="389" picture="art/boathook.svg" inventory="art/boathook-icon.svg" visible="1" take="1" active="1">
					<name>Boathook</name>
					<description>For when your arm is nearly long enough.</description>
				</worlditem>
				<worlditem id="gull" x="404" y="388" picture="art/gull.svg" visible="1" take="0" active="1"
						eventUseWith="bribeGull">
					<name>Gull</name>
					<description>
						He stands over the key like a bank manager. He looks as if he has missed lunch.
					</description>
				</worlditem>
				<worlditem id="gull-fed" x="1071" y="258" picture="art/gull-fed.svg" visible="0" take="0" active="1">
					<name>Contented gull</name>
					<description>He has retired from public life.</description>
				</worlditem>
				<worlditem id="key" x="433" y="465" picture="art/key.svg" inventory="art/key-icon.svg" visible="1" take="1" active="1"
						eventPickUp="reachForKey">
					<name>Key</name>
					<description>Brass, and still warm from the gull.</description>
				</worlditem>
				<worlditem id="herring" x="0" y="0" picture="art/herring.svg" visible="0" take="1" active="1">
					<name>Herring</name>
					<description>Not a red one. This one is important.</description>
				</worlditem>
			</worlditems>
			<events>
				<rattleDoor>
					<playSound>sounds/clunk.ogg</playSound>
					<print>Locked. The nearest burglar is eleven miles away, but rules are rules.</print>
				</rattleDoor>
				<unlockDoor>
					<requireInventoryItemUseWith falseMSG="The lock was made with a key in mind.">
						key
					</requireInventoryItemUseWith>
					<removeInventoryItem>key</removeInventoryItem>
					<removeWorldItem>door</removeWorldItem>
					<toggleWorldItemVisible newValue="1">doorway</toggleWorldItemVisible>
					<playSound>sounds/creak.ogg</playSound>
					<print>The key turns, and the door swings open with a long complaint.</print>
				</unlockDoor>
				<goInside>
					<goto>kitchen</goto>
				</goInside>
				<reachForPot>
					<print>Your arm is about one boathook too short.</print>
				</reachForPot>
				<hookPot>
					<removeInventoryItem>boathook</removeInventoryItem>
					<removeWorldItem>pot</removeWorldItem>
					<addInventoryItem>herring</addInventoryItem>
					<playSound>sounds/splash.ogg</playSound>
					<print>
						You haul in the pot and pocket the herring. The pot slides back under, and takes the boathook
						with it.
					</print>
				</hookPot>
				<bribeGull>
					<requireInventoryItemUseWith falseMSG="The gull looks at it, then at you. It is not a fish, and you both know it.">
						herring
					</requireInventoryItemUseWith>
					<removeInventoryItem>herring</removeInventoryItem>
					<toggleWorldItemActive newValue="0">gull</toggleWorldItemActive>
					<removeWorldItem>gull</removeWorldItem>
					<toggleWorldItemVisible newValue="1">gull-fed</toggleWorldItemVisible>
					<playSound>sounds/gull.ogg</playSound>
					<print>The herring goes down in one. The gull finds that he has business on the roof.</print>
				</bribeGull>
				<reachForKey>
					<requireWorldItemInactive falseMSG="The gull opens his beak to exactly the width of your finger.">
						gull
					</requireWorldItemInactive>
					<playSound>sounds/chime.ogg</playSound>
				</reachForKey>
			</events>
		</location>
		<location id="kitchen" name="The Kitchen" background="art/kitchen.svg">
			<description>
				Warm, snug and under the command of a cat. Stairs wind up to the lamp, and a hatch leads down.
			</description>
			<hitboxes>
				<hitbox id="outside" x="40" y="200" width="154" height="342" visible="1" active="1" eventClick="goOutside">
					<name>To the jetty</name>
					<description>The evening is going on without you.</description>
				</hitbox>
				<hitbox id="stairs" x="1050" y="150" width="176" height="392" visible="1" active="1" eventClick="goUp">
					<name>Up to the lamp</name>
					<description>Ninety-one steps, each a little taller than the last.</description>
				</hitbox>
				<hitbox id="hatch" x="838" y="514" width="200" height="142" visible="1" active="1" eventClick="goDown">
					<name>Down to the cellar</name>
					<description>A square of dark with a ladder in it.</description>
				</hitbox>
				<hitbox id="portrait" x="245" y="118" width="90" height="108" visible="1" active="1">
					<name>Portrait</name>
					<description>The keeper, or a beard that has been issued with a cap.</description>
				</hitbox>
				<hitbox id="stove" x="256" y="350" width="188" height="215" visible="1" active="1">
					<name>Stove</name>
					<description>The kettle has been about to boil since Tuesday.</description>
				</hitbox>
				<hitbox id="window" x="534" y="148" width="172" height="172" visible="1" active="1">
					<name>Porthole</name>
					<description>It came off a ship that did not see the light in time.</description>
				</hitbox>
				<hitbox id="logbook" x="534" y="396" width="124" height="44" visible="1" active="1">
					<name>Logbook</name>
					<description>
						“Monday: engine belt snapped. Tuesday: dropped crank down drain. Wednesday: shut magnet in
						cupboard, as it upsets the compass. Thursday: relief keeper coming. Shall not mention it.”
					</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="cupboard" x="772" y="162" picture="art/cupboard.svg" visible="1" take="0" active="1"
						eventClick="openCupboard" eventOpen="openCupboard" eventClose="closeCupboard">
					<name>Cupboard</name>
					<description>Your buttons lean towards it slightly.</description>
				</worlditem>
				<worlditem id="shelves" x="792" y="170" picture="art/shelves.svg" visible="0" take="0" active="1"
						eventClick="closeCupboard" eventClose="closeCupboard">
					<name>Open cupboard</name>
					<description>Sardines, sardines and, for Sundays, pilchards.</description>
				</worlditem>
				<worlditem id="magnet" x="820" y="261" picture="art/magnet.svg" visible="0" take="1" active="1"
						eventUseWith="tieWoolToMagnet">
					<name>Magnet</name>
					<description>
						Very attractive, but it has no reach. It could do with something to dangle from.
					</description>
				</worlditem>
				<worlditem id="cat" x="316" y="578" picture="art/cat.svg" visible="1" take="0" active="1"
						eventClick="strokeCat" eventUse="strokeCat" eventUseWith="showCat">
					<name>Cat</name>
					<description>The Admiral. He has the watch, and is keeping it with his eyes shut.</description>
				</worlditem>
				<worlditem id="wool" x="472" y="586" picture="art/wool.svg" inventory="art/wool-icon.svg" visible="1" take="1" active="1"
						eventUseWith="tieMagnetToWool">
					<name>Ball of wool</name>
					<description>Forty yards of it, lightly chewed.</description>
				</worlditem>
				<worlditem id="scarf" x="977" y="221" picture="art/scarf.svg" inventory="art/scarf-icon.svg" visible="1" take="1" active="1">
					<name>Scarf</name>
					<description>
						Nine feet long and tough as a hawser. The keeper knits when he is worried.
					</description>
				</worlditem>
				<worlditem id="line" x="0" y="0" picture="art/line.svg" visible="0" take="1" active="1">
					<name>Magnet on a line</name>
					<description>It will catch anything made of iron, in season or out.</description>
				</worlditem>
			</worlditems>
			<events>
				<goOutside>
					<goto>jetty</goto>
				</goOutside>
				<goUp>
					<playSound>sounds/steps.ogg</playSound>
					<goto>lantern</goto>
				</goUp>
				<goDown>
					<playSound>sounds/steps.ogg</playSound>
					<goto>cellar</goto>
				</goDown>
				<openCupboard>
					<requireWorldItemClose falseMSG="It is open already. The sardines are getting a draught.">
						cupboard
					</requireWorldItemClose>
					<toggleWorldItemOpen newValue="1">cupboard</toggleWorldItemOpen>
					<toggleWorldItemVisible newValue="1">shelves</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">magnet</toggleWorldItemVisible>
					<playSound>sounds/creak.ogg</playSound>
					<print>The cupboard opens. Every tin in it is pointing the same way.</print>
				</openCupboard>
				<closeCupboard>
					<requireWorldItemOpen falseMSG="It is as shut as a cupboard gets.">
						cupboard
					</requireWorldItemOpen>
					<toggleWorldItemOpen newValue="0">cupboard</toggleWorldItemOpen>
					<toggleWorldItemVisible newValue="0">shelves</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="0">magnet</toggleWorldItemVisible>
					<playSound>sounds/clunk.ogg</playSound>
					<print>Shipshape again.</print>
				</closeCupboard>
				<tieWoolToMagnet>
					<requireInventoryItemUseWith falseMSG="The magnet is not drawn to the idea.">
						wool
					</requireInventoryItemUseWith>
					<requireInventoryItem falseMSG="Take the magnet out first, or you will have moored the cupboard.">
						magnet
					</requireInventoryItem>
					<removeInventoryItem>wool</removeInventoryItem>
					<replaceInventoryItem oldLocation="kitchen" oldItem="magnet">line</replaceInventoryItem>
					<playSound>sounds/chime.ogg</playSound>
					<print>You tie the wool to the magnet. It is a fishing line, for very heavy fish.</print>
				</tieWoolToMagnet>
				<tieMagnetToWool>
					<requireInventoryItemUseWith falseMSG="That does not need knitting.">
						magnet
					</requireInventoryItemUseWith>
					<requireInventoryItem falseMSG="Pick up the wool first. The cat is only pretending to be asleep.">
						wool
					</requireInventoryItem>
					<removeInventoryItem>wool</removeInventoryItem>
					<replaceInventoryItem oldLocation="kitchen" oldItem="magnet">line</replaceInventoryItem>
					<playSound>sounds/chime.ogg</playSound>
					<print>You tie the wool to the magnet. It is a fishing line, for very heavy fish.</print>
				</tieMagnetToWool>
				<strokeCat>
					<playSound>sounds/purr.ogg</playSound>
					<print>The Admiral purrs. It is the only engine on the island that starts first time.</print>
				</strokeCat>
				<showCat>
					<print>The Admiral opens one eye, finds nothing in it for him, and closes the inquiry.</print>
				</showCat>
			</events>
		</location>
		<location id="cellar" name="The Cellar" background="art/cellar.svg">
			<description>It smells of oil, low tide and oranges.</description>
			<hitboxes>
				<hitbox id="engine" x="462" y="334" width="122" height="214" visible="0" active="0"
						eventUseWith="crankEngine">
					<name>Engine</name>
					<description>
						It makes the power for the lamp. There is a square hole where the starting crank should be.
					</description>
				</hitbox>
				<hitbox id="wheels" x="584" y="370" width="406" height="180" visible="0" active="0" eventUseWith="fitBelt">
					<name>Flywheel and dynamo</name>
					<description>
						The big wheel turns the little wheel, provided that something long and tough goes round them
						both.
					</description>
				</hitbox>
				<hitbox id="marmalade" x="1040" y="246" width="166" height="64" visible="0" active="1">
					<name>Marmalade</name>
					<description>The jars are labelled Gale, Storm, Hurricane and Visitors.</description>
				</hitbox>
				<hitbox id="mousehole" x="994" y="506" width="38" height="38" visible="0" active="1">
					<name>Mousehole</name>
					<description>The assistant keeper. He and the cat have an understanding.</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="drain" x="304" y="595" picture="art/drain.svg" visible="0" take="0" active="1"
						eventUseWith="fishForCrank">
					<name>Drain</name>
					<description>
						The iron starting crank lies at the bottom, a yard beyond your fingers.
					</description>
				</worlditem>
				<worlditem id="belt" x="581" y="368" picture="art/belt.svg" visible="0" take="0" active="1">
					<name>Scarf belt</name>
					<description>The best-dressed engine on the coast.</description>
				</worlditem>
				<worlditem id="gauge" x="885" y="222" picture="art/gauge.svg" visible="0" take="0" active="1">
					<name>Gauge</name>
					<description>The needle has gone from “No” to “Plenty”.</description>
				</worlditem>
				<worlditem id="darkness" x="0" y="0" picture="art/darkness.svg" visible="1" take="0" active="1">
					<name>Darkness</name>
					<description>It is full of things to bark your shins on. One of them blinks.</description>
				</worlditem>
				<worlditem id="ladder" x="116" y="0" picture="art/ladder.svg" visible="1" take="0" active="1"
						eventClick="climbLadder">
					<name>Up to the kitchen</name>
					<description>Ten rungs, nine of them trustworthy.</description>
				</worlditem>
				<worlditem id="switch-off" x="256" y="276" picture="art/switch-off.svg" visible="1" take="0" active="1"
						eventClick="switchOn" eventUse="switchOn">
					<name>Light switch</name>
					<description>
						Somebody has dabbed it with luminous paint, probably after an incident.
					</description>
				</worlditem>
				<worlditem id="switch-on" x="257" y="277" picture="art/switch-on.svg" visible="0" take="0" active="1"
						eventClick="switchOff" eventUse="switchOff">
					<name>Light switch</name>
					<description>It runs off a battery, and is rather smug about it.</description>
				</worlditem>
				<worlditem id="crank" x="0" y="0" picture="art/crank.svg" visible="0" take="1" active="1">
					<name>Starting crank</name>
					<description>Iron, square at one end and damp at both.</description>
				</worlditem>
			</worlditems>
			<events>
				<climbLadder>
					<playSound>sounds/steps.ogg</playSound>
					<goto>kitchen</goto>
				</climbLadder>
				<switchOn>
					<toggleWorldItemVisible newValue="0">darkness</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="0">switch-off</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">switch-on</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">drain</toggleWorldItemVisible>
					<toggleHitBoxVisible newValue="1">engine</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="1">wheels</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="1">marmalade</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="1">mousehole</toggleHitBoxVisible>
					<playSound>sounds/clunk.ogg</playSound>
					<print>The bulb thinks it over and comes on.</print>
				</switchOn>
				<switchOff>
					<requireHitBoxInactive falseMSG="Not with a scarf in the machinery. That is how keepers get their nicknames.">
						wheels
					</requireHitBoxInactive>
					<toggleWorldItemVisible newValue="1">darkness</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">switch-off</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="0">switch-on</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="0">drain</toggleWorldItemVisible>
					<toggleHitBoxVisible newValue="0">engine</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="0">wheels</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="0">marmalade</toggleHitBoxVisible>
					<toggleHitBoxVisible newValue="0">mousehole</toggleHitBoxVisible>
					<playSound>sounds/clunk.ogg</playSound>
					<print>The dark comes back as if it had never been away.</print>
				</switchOff>
				<fishForCrank>
					<requireInventoryItemUseWith falseMSG="You need something that reaches a long way down and grips iron when it gets there.">
						line
					</requireInventoryItemUseWith>
					<removeInventoryItem>line</removeInventoryItem>
					<removeWorldItem>drain</removeWorldItem>
					<addInventoryItem>crank</addInventoryItem>
					<playSound>sounds/splash.ogg</playSound>
					<print>A bite! You land a two-pound starting crank. It hardly puts up a fight.</print>
				</fishForCrank>
				<fitBelt>
					<requireInventoryItemUseWith falseMSG="The wheels want a belt: something long, broad and tough.">
						scarf
					</requireInventoryItemUseWith>
					<removeInventoryItem>scarf</removeInventoryItem>
					<toggleHitBoxActive newValue="1">wheels</toggleHitBoxActive>
					<toggleWorldItemVisible newValue="1">belt</toggleWorldItemVisible>
					<playSound>sounds/chime.ogg</playSound>
					<print>You loop the scarf round both wheels and finish with a reef knot. It suits them.</print>
				</fitBelt>
				<crankEngine>
					<requireInventoryItemUseWith falseMSG="The hole is square, and particular.">
						crank
					</requireInventoryItemUseWith>
					<requireHitBoxActive falseMSG="The engine would run, but with no belt on the wheels it would only be showing off.">
						wheels
					</requireHitBoxActive>
					<removeInventoryItem>crank</removeInventoryItem>
					<toggleHitBoxActive newValue="1">engine</toggleHitBoxActive>
					<toggleWorldItemVisible newValue="1">gauge</toggleWorldItemVisible>
					<playSound>sounds/engine.ogg</playSound>
					<print>It coughs, swears and settles into a steady thud. There is power for the lamp.</print>
				</crankEngine>
			</events>
		</location>
		<location id="lantern" name="The Lantern Room" background="art/lantern.svg">
			<description>
				Ninety-one steps later, night has fallen. Out on the water, the mail boat is feeling her way
				towards the rocks.
			</description>
			<hitboxes>
				<hitbox id="stairs" x="76" y="536" width="248" height="154" visible="1" active="1" eventClick="goDown">
					<name>Down to the kitchen</name>
					<description>They are shorter in this direction.</description>
				</hitbox>
				<hitbox id="lens" x="620" y="120" width="240" height="400" visible="1" active="1">
					<name>Lens</name>
					<description>Two tons of polished glass, all to make one bulb look important.</description>
				</hitbox>
				<hitbox id="mug" x="940" y="472" width="48" height="38" visible="1" active="1">
					<name>Mug</name>
					<description>It says WORLD’S NEAREST LIGHTHOUSE KEEPER.</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="beam" x="0" y="31" picture="art/beam.svg" visible="0" take="0" active="1">
					<name>The light</name>
					<description>Nineteen miles of good advice.</description>
				</worlditem>
				<worlditem id="boat" x="93" y="342" picture="art/boat.svg" visible="1" take="0" active="1">
					<name>Mail boat</name>
					<description>
						She carries the post, the groceries and a captain who steers by optimism.
					</description>
				</worlditem>
				<worlditem id="lever" x="445" y="467" picture="art/lever.svg" visible="1" take="0" active="0"
						eventClick="pullLever" eventUse="pullLever">
					<name>Lever</name>
					<description>Its two positions are marked OFF and OBVIOUSLY.</description>
				</worlditem>
				<worlditem id="lever-down" x="508" y="467" picture="art/lever-down.svg" visible="0" take="0" active="1">
					<name>Lever</name>
					<description>It is at OBVIOUSLY, and there it stays until dawn.</description>
				</worlditem>
				<worlditem id="bell" x="1067" y="192" picture="art/bell.svg" visible="1" take="0" active="1"
						eventClick="ringBell" eventUse="ringBell">
					<name>Bell</name>
					<description>Three strokes tell a boat to follow the light in.</description>
				</worlditem>
			</worlditems>
			<events>
				<goDown>
					<playSound>sounds/steps.ogg</playSound>
					<goto>kitchen</goto>
				</goDown>
				<pullLever>
					<requireHitBoxActive location="cellar" falseMSG="The lever springs back. No power: the engine in the cellar is not running.">
						engine
					</requireHitBoxActive>
					<toggleWorldItemActive newValue="1">lever</toggleWorldItemActive>
					<toggleWorldItemVisible newValue="0">lever</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">lever-down</toggleWorldItemVisible>
					<toggleWorldItemVisible newValue="1">beam</toggleWorldItemVisible>
					<playSound>sounds/lamp.ogg</playSound>
					<print>
						The lamp hums, glows and throws a road of light across the sea. Now ring the boat in.
					</print>
				</pullLever>
				<ringBell>
					<requireWorldItemActive falseMSG="Call her in now, in the dark, and she will arrive in instalments. Light the lamp first.">
						lever
					</requireWorldItemActive>
					<playSound>sounds/bell.ogg</playSound>
					<endGame lost="0">
						The mail boat toots, swings clear of the Dentures and follows your light home. She brings one
						postcard, from the keeper: “Lovely wedding. Staying another month. Do not let the scarf get
						oily.”
					</endGame>
				</ringBell>
			</events>
		</location>
	</locations>
</story>
