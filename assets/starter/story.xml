<?xml version="1.0" encoding="UTF-8"?>
<story>
	<config>
		<title>The Last Letter</title>
		<!-- Tells this story's saves from another's. Keep it once the story is out. -->
		<id>STORY_ID</id>
		<language>en</language>
		<startLocation>garden</startLocation>
	</config>
	<locations>
		<location id="garden" name="The Garden" background="art/garden.svg">
			<description>The last house of your round, and the wind has just snatched its letter.</description>
			<hitboxes>
				<hitbox id="letterbox" x="196" y="300" width="84" height="70" eventUseWith="post">
					<name>Letterbox</name>
					<description>Empty, and hopeful.</description>
				</hitbox>
			</hitboxes>
			<worlditems>
				<worlditem id="letter" x="380" y="456" picture="art/letter.svg" take="1">
					<name>Letter</name>
					<description>It is marked “by hand, if possible”.</description>
				</worlditem>
			</worlditems>
			<events>
				<post>
					<requireInventoryItemUseWith>letter</requireInventoryItemUseWith>
					<removeInventoryItem>letter</removeInventoryItem>
					<endGame lost="0">The letter drops into the box. Your round is done.</endGame>
				</post>
			</events>
		</location>
	</locations>
</story>
