<?xml version="1.0" encoding="UTF-8"?>
<!-- A story with questions, keys, things to drag and a memory, for the tests of both players. -->
<story>
	<config><id>workshop</id><title>Workshop</title></config>
	<variables>
		<variable id="name" type="text" value="nobody"/>
		<variable id="rings" value="0"/>
		<variable id="ever" value="0" persistent="1"/>
	</variables>
	<characters><character id="smith" x="700" y="40" picture="red.svg" eventClick="greet"><name>Smith</name></character></characters>
	<events>
		<greet>
			<ask text="Who &lt;b&gt;goes&lt;/b&gt; there?" variable="name" value="Ada">
				<answer is="héron"><say speaker="smith">A bird!</say></answer>
				<answer is="again"><ask text="Once more?" variable="name" value="Ada"/></answer>
				<answer is="choose"><choices><choice text="Leave" then="end"/></choices></answer>
			</ask>
		</greet>
	</events>
	<sheets>
		<sheet id="rules">
			<block>
				<when><on verb="keyPress" name="m" label="Ring"/></when>
				<do><set variable="rings">rings + 1</set><set variable="ever">ever + 1</set></do>
			</block>
			<block><when><on verb="keyPress" name="space"/></when><do><say speaker="smith">Hush.</say></do></block>
			<block><when><on verb="keyPress" name="s" label="Mark"/></when><do><saveGame>"mark"</saveGame></do></block>
			<block><when><on verb="keyPress" name="r" label="Return"/></when><do><loadGame>"mark"</loadGame></do></block>
			<block><when><on verb="keyPress" name="n" label="Name"/></when><do><ask text="Your name?" variable="name"/></do></block>
		</sheet>
	</sheets>
	<locations>
		<location id="shop" background="blue.svg" sheet="rules">
			<hitboxes>
				<hitbox id="axle" x="400" y="200" width="100" height="100" eventDragTo="fit"><name>Axle</name></hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="gear" x="100" y="200" picture="red.svg" draggable="1"><name>Gear</name></worlditem>
				<worlditem id="pin" x="100" y="170" picture="white.svg" attachedTo="gear"><name>Pin</name></worlditem>
				<worlditem id="rag" x="260" y="120" picture="white.svg"><name>Rag</name></worlditem>
			</worlditems>
			<labels>
				<label id="score" x="10" y="10">Rung ${rings} of ${ever}.</label>
				<label id="sign" x="10" y="50" width="200" height="30" control="field">${name}</label>
				<label id="tally" x="10" y="100" size="40" glyphs="digits.svg" characters="012" glyphWidth="10" glyphHeight="10">${rings}2</label>
			</labels>
			<events><fit><requireDragged>gear</requireDragged><snap/><print>It fits.</print></fit></events>
		</location>
	</locations>
</story>
