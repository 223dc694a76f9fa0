<story>
	<config><hero>ada</hero></config>
	<characters><character id="ada" location="moat" x="40" y="180"/></characters>
	<locations>
		<location id="moat">
			<floors>
				<floor id="west" points="0,150 300,150 300,200 0,200"/>
				<floor id="bridge" points="300,165 360,165 360,185 300,185" active="0"/>
				<floor id="east" points="360,150 640,150 640,200 360,200"/>
			</floors>
			<hitboxes>
				<hitbox id="lever" x="370" y="120" width="20" height="30" standX="380" standY="155" eventClick="lower"/>
				<hitbox id="gate" x="580" y="80" width="40" height="70" standX="600" standY="155" eventClick="enter"/>
			</hitboxes>
			<events>
				<lower><set variable="bridge.active">1</set></lower>
				<enter><endGame/></enter>
			</events>
		</location>
	</locations>
</story>
