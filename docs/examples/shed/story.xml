<story>
	<config><title>The Shed</title></config>
	<locations>
		<location id="yard" name="The Yard">
			<description>The shed is locked.</description>
			<hitboxes>
				<hitbox id="door" x="300" y="120" width="140" height="300" active="0"
				        eventUseWith="unlock" eventClick="enter"/>
				<hitbox id="drain" x="560" y="500" width="80" height="40" eventUseWith="drop"/>
			</hitboxes>
			<worlditems>
				<worlditem id="key" x="80" y="480" take="1"/>
			</worlditems>
			<events>
				<unlock>
					<requireInventoryItemUseWith>key</requireInventoryItemUseWith>
					<removeInventoryItem>key</removeInventoryItem>
					<toggleHitBoxActive newValue="1">door</toggleHitBoxActive>
					<print>It opens.</print>
				</unlock>
				<enter>
					<requireHitBoxActive falseMSG="It is locked.">door</requireHitBoxActive>
					<endGame lost="0">Out of the rain at last.</endGame>
				</enter>
				<!-- A dead end, for the proof to find. -->
				<drop>
					<removeInventoryItem>key</removeInventoryItem>
					<print>Plop.</print>
				</drop>
			</events>
		</location>
	</locations>
</story>
