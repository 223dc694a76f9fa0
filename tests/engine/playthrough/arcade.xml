<?xml version="1.0" encoding="UTF-8"?>
<!-- A real-time story with all that takes time to present, for the monkey test. -->
<story>
	<config><realTime>1</realTime></config>
	<variables><variable id="score" value="0"/><variable id="best" value="0" persistent="1"/></variables>
	<prototypes>
		<object id="gem">
			<states><state id="pose" value="spin"/><state id="take" value="1"/><state id="draggable" value="1"/></states>
			<poses>
				<pose id="spin" fps="10" bounce="1">
					<frame width="40" height="20" points="0,0 1,0 0,1">a.png</frame>
					<frame width="80" height="20" duration="2">b.png</frame>
				</pose>
			</poses>
		</object>
	</prototypes>
	<characters>
		<character id="host" x="600" y="300" picture="host.png" eventClick="chat">
			<poses><pose id="talk" fps="8"><frame>open.png</frame><frame>shut.png</frame></pose></poses>
		</character>
	</characters>
	<events>
		<chat>
			<cutscene>
				<fade seconds="0.5">out</fade>
				<show picture="long-ago.png" seconds="1" fade="0.3">Long ago.</show>
				<show picture="later.png" seconds="1" fade="2"/>
				<fade seconds="0.5">in</fade>
			</cutscene>
			<say speaker="host" voice="well.ogg">Well?</say>
			<choices>
				<choice text="Run" then="end"><move x="random(700)" seconds="1">host</move></choice>
				<choice text="Divide" once="1"><set variable="host.scale">1 / 0</set><set variable="host.angle">0 / 0</set></choice>
				<choice text="Leave" then="end"><goto>shed</goto></choice>
			</choices>
		</chat>
	</events>
	<sheets>
		<sheet id="rules">
			<block><when><on verb="pointerTap"/></when><do><create x="random(800)" y="random(600)">gem</create></do></block>
			<block><when><on verb="pointerDown" target="gem"/></when><do><set variable="score">score + 1</set><destroy>gem</destroy></do></block>
			<block><when><on verb="dragTo" item="gem"/></when><do><snap/></do></block>
			<block><when><on verb="keyPress" name="right"/></when><do><scroll x="scrollX() + 30"/><saveGame>score % 2</saveGame></do></block>
			<block><when><on verb="keyRelease" name="right"/></when><do><set variable="best">max(best, score)</set></do></block>
			<block><when><on verb="keyPress" name="q"/></when><do><ask text="Which game?" variable="score"><answer><loadGame>score</loadGame></answer></ask></do></block>
			<block><when><every>0.2</every></when><do><playSound>tick.ogg</playSound><wait>0.1</wait><pause>0.2</pause></do></block>
		</sheet>
	</sheets>
	<locations>
		<location id="yard" sheet="rules" background="yard.png" fresh="1">
			<layers><layer id="ground"/><layer id="sky" opacity="0.5"/></layers>
			<worlditems>
				<worlditem id="first" prototype="gem" x="300" y="50" layer="1"/>
				<worlditem id="lawn" picture="grass.png" tiled="1" y="500" width="800" height="100"/>
			</worlditems>
			<labels>
				<label id="ok" control="checkbox" y="80" width="90" height="20">OK</label>
				<label id="sign" angle="10">Score: ${score}</label>
			</labels>
		</location>
		<location id="shed" sheet="rules" music="hum.ogg"/>
	</locations>
</story>
