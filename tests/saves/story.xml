<?xml version="1.0" encoding="UTF-8"?>
<!-- The story that the saves in this folder were made in. It uses every part of a game's state. -->
<story>
	<config><title>Everything</title></config>
	<variables>
		<variable id="n" value="0"/>
		<variable id="word" value="none"/>
		<variable id="ratio" value="0"/>
	</variables>
	<prototypes>
		<object id="coin"><states><state id="colour" value="gold"/><state id="take" value="1"/></states></object>
	</prototypes>
	<sheets>
		<sheet id="rules">
			<block><when><once/></when><do><print>Begun.</print></do></block>
			<group id="clock" active="0">
				<variable id="ticks" value="0" static="1"/>
				<block><when><every>2</every></when><do><set variable="ticks">ticks + 1</set><print>Tick ${ticks}.</print></do></block>
			</group>
		</sheet>
	</sheets>
	<locations>
		<location id="hall" sheet="rules">
			<hitboxes>
				<hitbox id="lever" active="0" eventUse="pull"/>
				<hitbox id="clerk" eventTalk="chat"/>
			</hitboxes>
			<worlditems>
				<worlditem id="key" take="1"/>
				<worlditem id="rope" take="1"/>
			</worlditems>
			<events>
				<pull>
					<toggleHitBoxActive>lever</toggleHitBoxActive>
					<set variable="n">n + 1</set>
					<set variable="word">'pulled'</set>
					<set variable="ratio">1 / 0</set>
					<move x="random(100)">lever</move>
					<setMusic>march.ogg</setMusic>
					<setGroupActive newValue="1">clock</setGroupActive>
					<create carried="1">coin</create>
					<set variable="coin.colour">'red'</set>
					<wait>5</wait>
					<print>The ${coin.colour} coin glints.</print>
				</pull>
				<chat>
					<choices>
						<choice text="Hello" once="1"/>
						<choice text="Bye" then="end"><print>${word} ${n} ${ratio} ${lever.active} ${count('coin')}</print></choice>
					</choices>
				</chat>
			</events>
		</location>
		<location id="yard"/>
	</locations>
</story>
