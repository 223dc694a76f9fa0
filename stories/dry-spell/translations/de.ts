<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>story</name>
    <message>
        <location filename="../main.story" line="17"/>
        <source>Dry Spell</source>
        <extracomment>@config [title]</extracomment>
        <translation>Durststrecke</translation>
    </message>
    <message>
        <location filename="../main.story" line="46"/>
        <source>The story, pictures, font, music and sounds were made for Latchkey.

The goat’s beard has since grown back. He has not forgotten.</source>
        <extracomment>@config [credits]</extracomment>
        <translation>Geschichte, Bilder, Schrift, Musik und Geräusche sind für Latchkey entstanden.

Der Bart des Ziegenbocks ist nachgewachsen. Vergessen hat er nichts.</translation>
    </message>
    <message>
        <location filename="../main.story" line="50"/>
        <source>${hero = 'nell' ? 'I’ve only got the two pockets.' : 'I was carved without pockets.'}</source>
        <extracomment>@config [errorPickUp]</extracomment>
        <translation>${hero = 'nell' ? 'Ich hab nur zwei Taschen.' : 'Man hat mich ohne Taschen gemeißelt.'}</translation>
    </message>
    <message>
        <location filename="../main.story" line="51"/>
        <source>${hero = 'nell' ? 'If it isn’t leaking, leave it.' : 'I prefer to loom over it.'}</source>
        <extracomment>@config [errorUse]</extracomment>
        <translation>${hero = 'nell' ? 'Was nicht tropft, lässt man in Ruhe.' : 'Ich ziehe es vor, darüber zu thronen.'}</translation>
    </message>
    <message>
        <location filename="../main.story" line="52"/>
        <source>${hero = 'nell' ? 'That doesn’t open.' : 'I could open it, but only once.'}</source>
        <extracomment>@config [errorOpen]</extracomment>
        <translation>${hero = 'nell' ? 'Das geht nicht auf.' : 'Ich könnte es öffnen, aber nur einmal.'}</translation>
    </message>
    <message>
        <location filename="../main.story" line="53"/>
        <source>${hero = 'nell' ? 'It’s as shut as it gets.' : 'It is closed enough.'}</source>
        <extracomment>@config [errorClose]</extracomment>
        <translation>${hero = 'nell' ? 'Zuer wird’s nicht.' : 'Es ist geschlossen genug.'}</translation>
    </message>
    <message>
        <location filename="../main.story" line="54"/>
        <source>${hero = 'nell' ? 'I only talk to boilers.' : 'We have not been introduced.'}</source>
        <extracomment>@config [errorTalk]</extracomment>
        <translation>${hero = 'nell' ? 'Ich rede nur mit Boilern.' : 'Wir sind einander nicht vorgestellt worden.'}</translation>
    </message>
    <message>
        <location filename="../main.story" line="55"/>
        <source>${hero = 'nell' ? 'Can’t get at it.' : 'It is beyond me.'}</source>
        <extracomment>@config [errorReach]</extracomment>
        <translation>${hero = 'nell' ? 'Da komm ich nicht ran.' : 'Das liegt außer meiner Reichweite.'}</translation>
    </message>
    <message>
        <location filename="../common.story" line="32"/>
        <source>Too small for claws. This is a matter for Nell’s fingers.</source>
        <extracomment>@pocket/falseMSG [falseMSG]</extracomment>
        <translation>Zu klein für Krallen. Das ist ein Fall für Nells Finger.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="6"/>
        <source>Nell</source>
        <extracomment>@nell/name [name]</extracomment>
        <translation>Nell</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="7"/>
        <source>${hero = 'nell' ? 'Nell Spigot, plumber. Sixty-one, and no leaks.' : 'She has fingers, a wrench, and the ear of other humans. I am trying not to be envious.'}</source>
        <extracomment>@nell/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Nell Muffe, Klempnerin. Einundsechzig und noch ganz dicht.' : 'Sie hat Finger, eine Rohrzange und das Gehör anderer Menschen. Ich bemühe mich, nicht neidisch zu sein.'}</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="16"/>
        <source>Ambrose</source>
        <extracomment>@ambrose/name [name]</extracomment>
        <translation>Ambrosius</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="17"/>
        <source>${hero = 'nell' ? 'Half a ton of guttering with opinions. Lifts anything, and talks to animals and statues.' : 'Late Gothic, in the best limestone. The wings are decorative.'}</source>
        <extracomment>@ambrose/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Eine halbe Tonne Regenrinne mit Meinung. Hebt alles und redet mit Tieren und Statuen.' : 'Spätgotik, bester Kalkstein. Die Flügel sind Zierde.'}</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="27"/>
        <source>${hero = 'nell' ? 'Play Ambrose' : 'Play Nell'}</source>
        <extracomment>@portrait/name [name]</extracomment>
        <translation>${hero = 'nell' ? 'Ambrosius spielen' : 'Nell spielen'}</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="28"/>
        <source>${hero = 'nell' ? 'For lifting, diving and chatting up pigeons, there’s him.' : 'For tools, trifles and humans, there is Nell.'}</source>
        <extracomment>@portrait/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Fürs Heben, Tauchen und Plaudern mit Tauben gibt’s ihn.' : 'Für Werkzeug, Kleinkram und Menschen gibt es Nell.'}</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="98"/>
        <source>It’s all joined up. Now it wants priming, like any pump.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Alles verbunden. Jetzt muss man angießen, wie bei jeder Pumpe.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="99"/>
        <source>Then I shall spout at Mr Foul. With the greatest respect.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Dann werde ich Herrn Trüb bespeien. Mit größtem Respekt.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="111"/>
        <source>Where does one begin to look for rain?</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Wo fängt man an, nach Regen zu suchen?</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="112"/>
        <source>Where the last lot went. The cistern, under the grate by my shop.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Da, wo der letzte hin ist. In der Zisterne, unter dem Gitter vor meinem Laden.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="124"/>
        <source>I feel so hollow.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Ich fühle mich so hohl.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="125"/>
        <source>You are hollow. Go and fill up in the cistern.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Du bist hohl. Geh in die Zisterne und tank auf.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="137"/>
        <source>Somebody’s had the pipes out of the junction box in the cistern. I want them back in.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Jemand hat die Rohre aus dem Verteilerkasten in der Zisterne geklaut. Die sollen wieder rein.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="138"/>
        <source>Whatever is under water, I can fetch. Whatever needs fitting, I hand to you.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Was unter Wasser liegt, kann ich holen. Was eingebaut werden muss, gebe ich dir.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="150"/>
        <source>How do we get into your tower?</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Wie kommen wir in deinen Turm?</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="151"/>
        <source>I have only ever left it. Ask the knocker. The mason hid its riddle down by the river.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Ich habe ihn bisher nur verlassen. Frag den Türklopfer. Sein Rätsel hat der Steinmetz unten am Fluss versteckt.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="163"/>
        <source>One long hair. The best in town is on that goat, and the only scissors are at the barber’s.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Ein langes Haar. Das beste der Stadt hängt am Ziegenbock, und die einzige Schere beim Barbier.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="164"/>
        <source>I could engage the goat in conversation. People go very quiet when I do.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Ich könnte den Bock in ein Gespräch verwickeln. Die Leute werden dann immer ganz still.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="176"/>
        <source>The ferryman’s got the umbrella, and he’s bored stiff. He’d dice with anyone who had a coin.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Der Fährmann hat den Schirm und langweilt sich. Der würfelt mit jedem, der eine Münze hat.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="177"/>
        <source>The fountain fish has been swallowing those for years.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Der Brunnenfisch schluckt die Dinger seit Jahren.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="189"/>
        <source>The ferryman wants a clean hat, and the only one is on the Mayor.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Der Fährmann will einen sauberen Hut, und der einzige sitzt auf dem Bürgermeister.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="190"/>
        <source>Pigeons have a way with dignitaries. I speak from experience. They work for crumbs.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Tauben verstehen sich auf Würdenträger. Ich spreche aus Erfahrung. Sie arbeiten für Krümel.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="202"/>
        <source>I should so like to go home.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Ich möchte so gern nach Hause.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="203"/>
        <source>The hoist needs a rope, water pumped up from the cistern, you on it, and me at the tap on the roof.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Der Aufzug braucht ein Seil, hochgepumptes Wasser aus der Zisterne, dich drauf und mich am Hahn auf dem Dach.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="211"/>
        <source>Hair in the gable, brolly to the gentleman. Then we’ll see what’s really wrong.</source>
        <extracomment>@confer/nell [said by Nell]</extracomment>
        <translation>Haar in den Giebel, Schirm an den Herrn. Dann sehen wir, was wirklich kaputt ist.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="212"/>
        <source>I have long had my doubts about that beam.</source>
        <extracomment>@confer/ambrose [said by Ambrose]</extracomment>
        <translation>Dieser Balken kam mir schon immer verdächtig vor.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="233"/>
        <location filename="../heroes.story" line="249"/>
        <source>He’s downstairs.</source>
        <extracomment>@town/falseMSG [falseMSG]
@town/falseMSG/2 [falseMSG]</extracomment>
        <translation>Der ist unten.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="234"/>
        <source>Bite that. Don’t swallow.</source>
        <extracomment>@town/nell [said by Nell]</extracomment>
        <translation>Beiß da mal drauf. Nicht schlucken.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="237"/>
        <source>Granite, I should say, with a hint of weevil.</source>
        <extracomment>@town/ambrose [said by Ambrose]</extracomment>
        <translation>Granit, würde ich sagen, mit einer Note von Rüsselkäfer.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="250"/>
        <source>He’s dry. He’d have to fill up in the cistern first.</source>
        <extracomment>@town/falseMSG [falseMSG]</extracomment>
        <translation>Er ist trocken. Er müsste erst in der Zisterne auftanken.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="251"/>
        <source>Rinse, please.</source>
        <extracomment>@town/nell [said by Nell]</extracomment>
        <translation>Einmal spülen, bitte.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="253"/>
        <source>Six centuries of service to the Church, and now laundry.</source>
        <extracomment>@town/ambrose [said by Ambrose]</extracomment>
        <translation>Sechs Jahrhunderte im Dienst der Kirche, und nun Wäsche.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="265"/>
        <source>I’ve got them. They go in the junction box.</source>
        <extracomment>@town/falseMSG [falseMSG]</extracomment>
        <translation>Die hab ich schon. Sie gehören in den Verteilerkasten.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="266"/>
        <source>She is on the roof.</source>
        <extracomment>@town/falseMSG [falseMSG]</extracomment>
        <translation>Sie ist auf dem Dach.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="269"/>
        <source>For you. I am told that flowers are more usual.</source>
        <extracomment>@town/ambrose [said by Ambrose]</extracomment>
        <translation>Für dich. Man sagt mir, Blumen seien üblicher.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="270"/>
        <source>Inch-and-a-half copper. You old charmer.</source>
        <extracomment>@town/nell [said by Nell]</extracomment>
        <translation>Anderthalb Zoll, Kupfer. Du alter Charmeur.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="287"/>
        <source>Wrench</source>
        <extracomment>@store/wrench/name [name]</extracomment>
        <translation>Rohrzange</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="288"/>
        <source>My mother’s. It has outlasted two husbands, one each.</source>
        <extracomment>@store/wrench/description [description]</extracomment>
        <translation>Von meiner Mutter. Hat zwei Ehemänner überlebt, je einen.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="293"/>
        <source>Bellyful of water</source>
        <extracomment>@store/water/name [name]</extracomment>
        <translation>Bauch voll Wasser</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="294"/>
        <source>Eleven gallons, and I can hit a bishop at twenty paces.</source>
        <extracomment>@store/water/description [description]</extracomment>
        <translation>Fünfzig Liter, und ich treffe einen Bischof auf zwanzig Schritt.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="299"/>
        <source>Pipes</source>
        <extracomment>@store/bundle/name [name]</extracomment>
        <translation>Rohre</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="300"/>
        <source>${hero = 'nell' ? 'Four bits of pipe, out of the junction box.' : 'Distant cousins of mine. Nell will know what to do with them.'}</source>
        <extracomment>@store/bundle/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Vier Rohrstücke aus dem Verteilerkasten.' : 'Entfernte Verwandte von mir. Nell weiß sicher, wohin damit.'}</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="305"/>
        <source>Spare elbow</source>
        <extracomment>@store/elbow/name [name]</extracomment>
        <translation>Übriges Kniestück</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="306"/>
        <source>For when two things ought to meet and don’t.</source>
        <extracomment>@store/elbow/description [description]</extracomment>
        <translation>Für den Fall, dass zwei Dinge zusammengehören und sich nicht treffen.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="311"/>
        <source>Ship’s biscuit</source>
        <extracomment>@store/biscuit/name [name]</extracomment>
        <translation>Schiffszwieback</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="312"/>
        <source>You’d need jaws of stone to break this.</source>
        <extracomment>@store/biscuit/description [description]</extracomment>
        <translation>Dafür bräuchte man ein Gebiss aus Stein.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="317"/>
        <source>Crumbs</source>
        <extracomment>@store/crumbs/name [name]</extracomment>
        <translation>Krümel</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="318"/>
        <source>Hard currency, if you’re a bird.</source>
        <extracomment>@store/crumbs/description [description]</extracomment>
        <translation>Harte Währung, wenn man ein Vogel ist.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="323"/>
        <source>Clean hat</source>
        <extracomment>@store/hat/name [name]</extracomment>
        <translation>Sauberer Hut</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="324"/>
        <source>A yard of shade, and hardly a trace of politics.</source>
        <extracomment>@store/hat/description [description]</extracomment>
        <translation>Ein Meter Schatten, und kaum noch eine Spur von Politik.</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="329"/>
        <source>Umbrella</source>
        <extracomment>@store/umbrella/name [name]</extracomment>
        <translation>Regenschirm</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="330"/>
        <source>There’s a label: “If found, please return to Mr Foul. Or don’t. Nobody does.”</source>
        <extracomment>@store/umbrella/description [description]</extracomment>
        <translation>Auf dem Schildchen steht: „Bitte zurück an Herrn Trüb. Oder auch nicht. Macht ja eh keiner.“</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="335"/>
        <source>Goat’s beard</source>
        <extracomment>@store/hair/name [name]</extracomment>
        <translation>Ziegenbart</translation>
    </message>
    <message>
        <location filename="../heroes.story" line="336"/>
        <source>Long, strong, and you can tell where it’s been.</source>
        <extracomment>@store/hair/description [description]</extracomment>
        <translation>Lang, reißfest, und man riecht, woher er kommt.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="4"/>
        <location filename="../rooms/square.story" line="15"/>
        <source>The Mayor</source>
        <extracomment>@mayor/name [name]
@bareMayor/name [name]</extracomment>
        <translation>Der Bürgermeister</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="5"/>
        <source>${hero = 'nell' ? 'The only man in town who looks watered.' : 'He has the makings of a fine gargoyle.'}</source>
        <extracomment>@mayor/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Der Einzige in der Stadt, der gegossen aussieht.' : 'Er hätte das Zeug zu einem guten Wasserspeier.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="16"/>
        <source>${hero = 'nell' ? 'Going pink on top. He’ll come round to clouds.' : 'Welcome to the life of a monument, sir.'}</source>
        <extracomment>@bareMayor/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Wird oben schon rosa. Der lernt Wolken noch schätzen.' : 'Willkommen im Leben eines Denkmals, mein Herr.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="24"/>
        <source>Good evening! No. Humans never notice architecture. Nell must speak to him.</source>
        <extracomment>@mayorChat/falseMSG [falseMSG]</extracomment>
        <translation>Guten Abend! Nein. Menschen beachten Architektur nie. Nell muss mit ihm reden.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="25"/>
        <source>Nell! Isn’t it glorious? Four hundred days!</source>
        <extracomment>@mayorChat/mayor [said by The Mayor]</extracomment>
        <translation>Nell! Ist es nicht herrlich? Vierhundert Tage!</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="28"/>
        <source>We need rain.</source>
        <extracomment>@mayorChat/rain/choice [choice]</extracomment>
        <translation>Wir brauchen Regen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="30"/>
        <source>We need visitors. Nobody sends a postcard of drizzle.</source>
        <extracomment>@mayorChat/rain/mayor [said by The Mayor]</extracomment>
        <translation>Wir brauchen Gäste. Niemand verschickt eine Postkarte mit Niesel.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="31"/>
        <source>My cabbages have turned to tobacco.</source>
        <extracomment>@mayorChat/rain/nell [said by Nell]</extracomment>
        <translation>Mein Kohl ist zu Tabak geworden.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="32"/>
        <source>A local speciality!</source>
        <extracomment>@mayorChat/rain/mayor [said by The Mayor]</extracomment>
        <translation>Eine regionale Spezialität!</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="34"/>
        <source>You look very clean, for a drought.</source>
        <extracomment>@mayorChat/clean/choice [choice]</extracomment>
        <translation>Für eine Dürre siehst du sehr sauber aus.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="36"/>
        <source>I have not touched the junction box in the cistern, and I did not throw the pieces in the water.</source>
        <extracomment>@mayorChat/clean/mayor [said by The Mayor]</extracomment>
        <translation>Ich habe den Verteilerkasten in der Zisterne nicht angerührt und die Teile auch nicht ins Wasser geworfen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="37"/>
        <source>Didn’t ask.</source>
        <extracomment>@mayorChat/clean/nell [said by Nell]</extracomment>
        <translation>Hab ich nicht gefragt.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="39"/>
        <source>Can I have your hat?</source>
        <extracomment>@mayorChat/hat/choice [choice]</extracomment>
        <translation>Krieg ich deinen Hut?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="41"/>
        <source>The hat of office? I shall wear it as long as it is as spotless as my record.</source>
        <extracomment>@mayorChat/hat/mayor [said by The Mayor]</extracomment>
        <translation>Den Amtshut? Den trage ich, solange er so fleckenlos ist wie mein Ruf.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="43"/>
        <source>Mind you don’t burn.</source>
        <extracomment>@mayorChat/bye/choice [choice]</extracomment>
        <translation>Verbrenn dich nicht.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="49"/>
        <source>He is avoiding my eye. But then, everybody does.</source>
        <extracomment>@bareChat/falseMSG [falseMSG]</extracomment>
        <translation>Er weicht meinem Blick aus. Aber das tun ja alle.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="50"/>
        <source>It is a little warm, isn’t it? Don’t quote me.</source>
        <extracomment>@bareChat/bareMayor [said by The Mayor]</extracomment>
        <translation>Ein bisschen warm ist es schon, oder? Zitier mich nicht.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="59"/>
        <source>In Upper Drizzling, the weather comes from a little house on the tower. When Mrs Fair is out, the sun shines. When Mr Foul is out, it rains.</source>
        <extracomment>@opening [show]</extracomment>
        <translation>In Obernieseln kommt das Wetter aus einem Häuschen auf dem Turm. Steht Frau Heiter draußen, scheint die Sonne. Steht Herr Trüb draußen, regnet es.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="60"/>
        <source>Mr Foul has not been out for four hundred days. Even the mortar is giving up.</source>
        <extracomment>@opening [show]</extracomment>
        <translation>Herr Trüb war seit vierhundert Tagen nicht draußen. Sogar der Mörtel gibt auf.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="61"/>
        <source>Another day, and not one drip to fix.</source>
        <extracomment>@opening/nell [said by Nell]</extracomment>
        <translation>Wieder ein Tag, und kein Tropfen zu flicken.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="71"/>
        <source>I meant to do that. Ambrose, gargoyle, west corner. Are you the plumber?</source>
        <extracomment>@opening/ambrose [said by Ambrose]</extracomment>
        <translation>Das war Absicht. Ambrosius, Wasserspeier, Westecke. Bist du die Klempnerin?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="72"/>
        <source>Nell. What’s leaking?</source>
        <extracomment>@opening/nell [said by Nell]</extracomment>
        <translation>Nell. Wo tropft’s?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="73"/>
        <source>Nothing! That is my complaint. The hair that turns the weather house has snapped, and Mr Foul’s umbrella has blown away.</source>
        <extracomment>@opening/ambrose [said by Ambrose]</extracomment>
        <translation>Nichts! Das ist ja meine Beschwerde. Das Haar, das das Wetterhaus dreht, ist gerissen, und der Schirm von Herrn Trüb ist weggeweht.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="74"/>
        <source>One hair, one brolly, and get you back on the roof. You lift, I’ll fiddle.</source>
        <extracomment>@opening/nell [said by Nell]</extracomment>
        <translation>Ein Haar, ein Schirm, und du musst wieder aufs Dach. Du hebst, ich schraube.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="75"/>
        <source>Tap the portrait to change heroes. If you are stuck, let them talk to each other.</source>
        <extracomment>@opening [print]</extracomment>
        <translation>Tippe auf das Porträt, um die Figur zu wechseln. Wenn du feststeckst, lass die beiden miteinander reden.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="82"/>
        <source>The Square</source>
        <extracomment>@square/name [name]</extracomment>
        <translation>Der Marktplatz</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="117"/>
        <source>To the river</source>
        <extracomment>@square/gate/name [name]</extracomment>
        <translation>Zum Fluss</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="118"/>
        <source>Down to the river. Well, to where we keep it.</source>
        <extracomment>@square/gate/description [description]</extracomment>
        <translation>Runter zum Fluss. Also dahin, wo er hingehört.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="125"/>
        <source>Barber’s</source>
        <extracomment>@square/shopDoor/name [name]</extracomment>
        <translation>Barbier</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="126"/>
        <source>${hero = 'nell' ? 'Figaro Figgis. Shaves, trims and news.' : 'A mason for hair.'}</source>
        <extracomment>@square/shopDoor/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Figaro Fitz. Rasur, Schnitt und Neuigkeiten.' : 'Ein Steinmetz für Haare.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="133"/>
        <source>Wigs</source>
        <extracomment>@square/wigs/name [name]</extracomment>
        <translation>Perücken</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="134"/>
        <source>${hero = 'nell' ? 'They look like ice creams, and it’s cruel in this heat. All wool, no hair.' : 'Heads on sticks. It takes me back.'}</source>
        <extracomment>@square/wigs/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Sehen aus wie Eistüten, und das bei der Hitze. Reine Wolle, kein Haar.' : 'Köpfe auf Stangen. Das weckt Erinnerungen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="140"/>
        <source>Cypresses</source>
        <extracomment>@square/cypress/name [name]</extracomment>
        <translation>Zypressen</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="141"/>
        <source>${hero = 'nell' ? 'They’ve started following dogs about.' : 'I knew them when they were twigs.'}</source>
        <extracomment>@square/cypress/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Die laufen inzwischen den Hunden hinterher.' : 'Ich kannte sie schon als Reiser.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="147"/>
        <source>The Mayor’s board</source>
        <extracomment>@square/board/name [name]</extracomment>
        <translation>Tafel des Bürgermeisters</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="148"/>
        <source>${hero = 'nell' ? 'Days without rain. He chalks it up himself, humming.' : 'Four hundred days out of work, and they put it on a sign.'}</source>
        <extracomment>@square/board/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Tage ohne Regen. Er schreibt sie selbst an und summt dabei.' : 'Vierhundert Tage arbeitslos, und man schreibt es auf ein Schild.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="154"/>
        <source>Weather dial</source>
        <extracomment>@square/dial/name [name]</extracomment>
        <translation>Wetteruhr</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="155"/>
        <source>${hero = 'nell' ? 'Stuck on Fair. I’ve tapped it.' : 'I passed it on the way down. It still said Fair.'}</source>
        <extracomment>@square/dial/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Klemmt auf Heiter. Geklopft hab ich schon.' : 'Ich kam auf dem Weg nach unten daran vorbei. Sie stand noch auf Heiter.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="161"/>
        <source>Shop sign</source>
        <extracomment>@square/sign/name [name]</extracomment>
        <translation>Ladenschild</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="162"/>
        <source>${hero = 'nell' ? 'That drip’s painted on. I come out and look at it sometimes.' : 'A tap. The poor man’s gargoyle.'}</source>
        <extracomment>@square/sign/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Der Tropfen ist aufgemalt. Manchmal komm ich raus und schau ihn an.' : 'Ein Wasserhahn. Der Wasserspeier des kleinen Mannes.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="168"/>
        <source>Nell’s shop</source>
        <extracomment>@square/home/name [name]</extracomment>
        <translation>Nells Laden</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="169"/>
        <source>${hero = 'nell' ? 'Nothing in there but washers and bills.' : 'She says that I am not to come in. It is the floorboards.'}</source>
        <extracomment>@square/home/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Da drin sind nur Dichtungen und Rechnungen.' : 'Sie sagt, ich darf nicht hinein. Wegen der Dielen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="175"/>
        <source>Water butt</source>
        <extracomment>@square/butt/name [name]</extracomment>
        <translation>Regentonne</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="176"/>
        <source>${hero = 'nell' ? 'A spider’s moved in. She’s put up shelves.' : 'Empty. We understand each other.'}</source>
        <extracomment>@square/butt/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Eine Spinne ist eingezogen. Sie hat schon Regale angebracht.' : 'Leer. Wir verstehen uns.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="182"/>
        <source>Fountain</source>
        <extracomment>@square/fountain/name [name]</extracomment>
        <translation>Brunnen</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="183"/>
        <source>${hero = 'nell' ? 'People threw in coins and wished for rain. There’s not one left, so who’s got them?' : 'Not a drop, not a coin. That fish looks well fed.'}</source>
        <extracomment>@square/fountain/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Die Leute haben Münzen reingeworfen und sich Regen gewünscht. Keine mehr da. Wer hat die bloß?' : 'Kein Tropfen, keine Münze. Der Fisch sieht wohlgenährt aus.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="189"/>
        <source>Bronze fish</source>
        <extracomment>@square/fish/name [name]</extracomment>
        <translation>Bronzefisch</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="190"/>
        <source>${hero = 'nell' ? 'It clinks when the wind blows.' : 'A colleague. He spouts upwards, which I have always thought showy.'}</source>
        <extracomment>@square/fish/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Er klimpert, wenn der Wind geht.' : 'Ein Kollege. Er speit nach oben, was ich immer etwas eitel fand.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="200"/>
        <source>Coin</source>
        <extracomment>@square/coin/name [name]</extracomment>
        <translation>Münze</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="201"/>
        <source>Somebody’s wish. We’re working on it.</source>
        <extracomment>@square/coin/description [description]</extracomment>
        <translation>Der Wunsch von irgendwem. Wir arbeiten dran.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="207"/>
        <source>Pigeon</source>
        <extracomment>@square/pigeon/name [name]</extracomment>
        <translation>Taube</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="208"/>
        <source>${hero = 'nell' ? 'It’s looking at the Mayor like I look at a loose washer.' : 'We have history. Most of it is on my head.'}</source>
        <extracomment>@square/pigeon/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Sie schaut den Bürgermeister an wie ich eine lose Dichtung.' : 'Wir haben eine Vorgeschichte. Das meiste davon klebt auf meinem Kopf.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="219"/>
        <source>Soiled hat</source>
        <extracomment>@square/dirtyHat/name [name]</extracomment>
        <translation>Bekleckerter Hut</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="220"/>
        <source>A professional job. It wants a rinse.</source>
        <extracomment>@square/dirtyHat/description [description]</extracomment>
        <translation>Profiarbeit. Muss mal gespült werden.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="226"/>
        <source>Tower door</source>
        <extracomment>@square/towerDoor/name [name]</extracomment>
        <translation>Turmtür</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="227"/>
        <source>${hero = 'nell' ? 'Oak, and no keyhole. The knocker decides.' : 'So this is what it looks like from the front.'}</source>
        <extracomment>@square/towerDoor/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Eiche, ohne Schlüsselloch. Der Türklopfer entscheidet.' : 'So sieht sie also von vorn aus.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="234"/>
        <source>Door knocker</source>
        <extracomment>@square/knocker/name [name]</extracomment>
        <translation>Türklopfer</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="235"/>
        <source>${hero = 'nell' ? 'Brass lion. Talks to anyone, unfortunately.' : 'Ground-floor staff.'}</source>
        <extracomment>@square/knocker/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Messinglöwe. Redet leider mit jedem.' : 'Personal aus dem Erdgeschoss.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="245"/>
        <source>Into the tower</source>
        <extracomment>@square/towerOpen/name [name]</extracomment>
        <translation>In den Turm</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="246"/>
        <source>Open, and smelling of bats.</source>
        <extracomment>@square/towerOpen/description [description]</extracomment>
        <translation>Offen, und es riecht nach Fledermaus.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="253"/>
        <source>Grate</source>
        <extracomment>@square/grate/name [name]</extracomment>
        <translation>Gitter</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="254"/>
        <source>${unbolted ? 'The bolts are off. Now it is only heavy.' : 'The way to the cistern. Four rusty bolts, and a lot of iron.'}</source>
        <extracomment>@square/grate/description [description]</extracomment>
        <translation>${unbolted ? 'Die Schrauben sind ab. Jetzt ist es nur noch schwer.' : 'Der Weg zur Zisterne. Vier rostige Schrauben und viel Eisen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="262"/>
        <source>To the cistern</source>
        <extracomment>@square/grateOpen/name [name]</extracomment>
        <translation>Zur Zisterne</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="263"/>
        <source>Cool air, and a sound of dripping. Lovely.</source>
        <extracomment>@square/grateOpen/description [description]</extracomment>
        <translation>Kühle Luft, und es tropft. Herrlich.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="275"/>
        <source>They’re off. Now it needs muscle, or masonry.</source>
        <extracomment>@square/unbolt/falseMSG [falseMSG]</extracomment>
        <translation>Die sind ab. Jetzt braucht’s Muskeln, oder Mauerwerk.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="278"/>
        <source>Four bolts. Your turn, Ambrose.</source>
        <extracomment>@square/unbolt/nell [said by Nell]</extracomment>
        <translation>Vier Schrauben. Du bist dran, Ambrosius.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="283"/>
        <source>${hero = 'nell' ? 'Bolted down. Good thing I carry a wrench.' : 'It is bolted down. I should lift the whole square. Nell has a wrench.'}</source>
        <extracomment>@square/heave/falseMSG [falseMSG]</extracomment>
        <translation>${hero = 'nell' ? 'Festgeschraubt. Gut, dass ich eine Rohrzange dabeihab.' : 'Es ist festgeschraubt. Ich würde den ganzen Platz anheben. Nell hat eine Rohrzange.'}</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="284"/>
        <source>Not with my back. That’s one for Ambrose.</source>
        <extracomment>@square/heave/falseMSG [falseMSG]</extracomment>
        <translation>Nicht mit meinem Rücken. Das ist was für Ambrosius.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="288"/>
        <source>I have held up a roof since 1411. This is a doily.</source>
        <extracomment>@square/heave/ambrose [said by Ambrose]</extracomment>
        <translation>Ich stütze seit 1411 ein Dach. Das hier ist ein Zierdeckchen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="293"/>
        <source>I don’t speak statue. Ambrose does.</source>
        <extracomment>@square/fishChat/falseMSG [falseMSG]</extracomment>
        <translation>Ich kann kein Statuisch. Ambrosius schon.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="297"/>
        <source>Four hundred wishes, and they all taste of pocket.</source>
        <extracomment>@square/fishChat/fish [said by Bronze fish]</extracomment>
        <translation>Vierhundert Wünsche, und alle schmecken nach Hosentasche.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="304"/>
        <source>Good evening, colleague. How is the upward trade?</source>
        <extracomment>@square/fishChat/ambrose [said by Ambrose]</extracomment>
        <translation>Guten Abend, Kollege. Wie läuft das Geschäft nach oben?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="305"/>
        <source>Mmf. Glk.</source>
        <extracomment>@square/fishChat/fish [said by Bronze fish]</extracomment>
        <translation>Mmf. Glk.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="306"/>
        <source>Something stuck? Allow me.</source>
        <extracomment>@square/fishChat/ambrose [said by Ambrose]</extracomment>
        <translation>Steckt etwas fest? Du gestattest.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="312"/>
        <source>Oh, that’s better. Keep it. It was only a wish for rain.</source>
        <extracomment>@square/fishChat/fish [said by Bronze fish]</extracomment>
        <translation>Oh, viel besser. Behalt sie. War nur ein Wunsch nach Regen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="319"/>
        <source>Coo. No, I’ve probably got the accent wrong. Ambrose speaks it.</source>
        <extracomment>@square/pigeonChat/falseMSG [falseMSG]</extracomment>
        <translation>Gurr. Nein, falscher Akzent. Ambrosius kann das.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="321"/>
        <source>Well, if it isn’t my old toilet.</source>
        <extracomment>@square/pigeonChat/pigeon [said by Pigeon]</extracomment>
        <translation>Na, wenn das nicht mein altes Klo ist.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="324"/>
        <source>Why was it always me?</source>
        <extracomment>@square/pigeonChat/why/choice [choice]</extracomment>
        <translation>Warum immer ich?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="326"/>
        <source>Nothing personal. You keep still.</source>
        <extracomment>@square/pigeonChat/why/pigeon [said by Pigeon]</extracomment>
        <translation>Nichts Persönliches. Du hältst halt still.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="328"/>
        <source>Do you take commissions? I have a hat in mind.</source>
        <extracomment>@square/pigeonChat/job/choice [choice]</extracomment>
        <translation>Nimmst du Aufträge an? Ich denke an einen Hut.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="330"/>
        <source>The big yellow one? I’ve dreamt of it. But I can’t work on an empty stomach. Crumbs, up front.</source>
        <extracomment>@square/pigeonChat/job/pigeon [said by Pigeon]</extracomment>
        <translation>Den großen gelben? Von dem träum ich. Aber mit leerem Magen läuft nichts. Krümel, im Voraus.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="333"/>
        <source>Kindly stay downwind.</source>
        <extracomment>@square/pigeonChat/bye/choice [choice]</extracomment>
        <translation>Bleib mir bitte vom Kopf.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="340"/>
        <source>Not for nothing. Ambrose had better agree terms with it first.</source>
        <extracomment>@square/payPigeon/falseMSG [falseMSG]</extracomment>
        <translation>Nicht umsonst. Ambrosius soll erst die Bedingungen aushandeln.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="346"/>
        <source>Pleasure doing business. Stand well back.</source>
        <extracomment>@square/payPigeon/pigeon [said by Pigeon]</extracomment>
        <translation>Schön, mit euch Geschäfte zu machen. Tretet zurück.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="352"/>
        <source>Was that rain? Tell me that was not rain.</source>
        <extracomment>@square/payPigeon/mayor [said by The Mayor]</extracomment>
        <translation>War das Regen? Sagt mir, dass das kein Regen war.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="353"/>
        <source>It wasn’t rain.</source>
        <extracomment>@square/payPigeon/nell [said by Nell]</extracomment>
        <translation>Es war kein Regen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="357"/>
        <source>Ugh! Take it away! It was never my hat!</source>
        <extracomment>@square/payPigeon/bareMayor [said by The Mayor]</extracomment>
        <translation>Igitt! Weg damit! Das war nie mein Hut!</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="368"/>
        <source>Halt! None shall pass who cannot answer my riddle. I have forgotten the riddle.</source>
        <extracomment>@square/knock/knocker [said by Door knocker]</extracomment>
        <translation>Halt! Hier kommt nur durch, wer mein Rätsel löst. Das Rätsel habe ich vergessen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="369"/>
        <source>What is the answer?</source>
        <extracomment>@square/knock/ask [ask]</extracomment>
        <translation>Wie lautet die Antwort?</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="371"/>
        <source>puddle|a puddle|the puddle|puddles</source>
        <extracomment>@square/knock/answer [answer]</extracomment>
        <translation>Pfütze|eine Pfütze|die Pfütze|Pfützen|Pfuetze|Pfutze|Lache|eine Lache</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="372"/>
        <source>please</source>
        <extracomment>@square/knock/answer [answer]</extracomment>
        <translation>bitte</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="379"/>
        <source>Nicely brought up, but no.</source>
        <extracomment>@square/politeAnswer/knocker [said by Door knocker]</extracomment>
        <translation>Gut erzogen, aber nein.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="390"/>
        <source>That’s not it. Something that lies in the street after rain, you say? Children jump in them, I think.</source>
        <extracomment>@square/wrongAnswer/knocker [said by Door knocker]</extracomment>
        <translation>Das ist es nicht. Etwas, das nach dem Regen auf der Straße liegt, sagt ihr? Kinder springen hinein, glaube ich.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="398"/>
        <source>That rings no bell. The mason kept a spare of the riddle, on the pier of the bridge.</source>
        <extracomment>@square/wrongAnswer/knocker [said by Door knocker]</extracomment>
        <translation>Da klingelt nichts. Der Steinmetz hat das Rätsel zur Sicherheit in den Brückenpfeiler gehauen.</translation>
    </message>
    <message>
        <location filename="../rooms/square.story" line="406"/>
        <source>A puddle! That’s it! Oh, I did like those. In you go.</source>
        <extracomment>@square/rightAnswer/knocker [said by Door knocker]</extracomment>
        <translation>Eine Pfütze! Genau! Ach, die mochte ich. Hinein mit euch.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="4"/>
        <source>Figgis the barber</source>
        <extracomment>@barber/name [name]</extracomment>
        <translation>Barbier Fitz</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="5"/>
        <source>${hero = 'nell' ? 'He’s been combing the air since spring.' : 'What a splendid cornice he has.'}</source>
        <extracomment>@barber/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Seit dem Frühjahr kämmt er die Luft.' : 'Was für ein prächtiges Gesims er trägt.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="13"/>
        <source>He has hung a towel on me. I shall leave the talking to Nell.</source>
        <extracomment>@barberChat/falseMSG [falseMSG]</extracomment>
        <translation>Er hat ein Handtuch an mir aufgehängt. Ich überlasse Nell das Reden.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="14"/>
        <source>Nell! With you in a moment. I am just finishing this gentleman.</source>
        <extracomment>@barberChat/barber [said by Figgis the barber]</extracomment>
        <translation>Nell! Sofort. Ich mache nur noch den Herrn hier fertig.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="17"/>
        <source>How long has he been there?</source>
        <extracomment>@barberChat/customer/choice [choice]</extracomment>
        <translation>Wie lange sitzt der schon da?</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="19"/>
        <source>The tap ran dry in the middle of his shave. A year last Tuesday. He is a very loyal customer.</source>
        <extracomment>@barberChat/customer/barber [said by Figgis the barber]</extracomment>
        <translation>Mitten in der Rasur blieb das Wasser weg. Dienstag war’s ein Jahr. Ein sehr treuer Kunde.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="21"/>
        <source>I need a hair. Long and strong.</source>
        <extracomment>@barberChat/hair/choice [choice]</extracomment>
        <translation>Ich brauch ein Haar. Lang und fest.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="23"/>
        <source>In this drought? All split ends. There is one great beard left, and it is on the goat by the river. He will not sit for me.</source>
        <extracomment>@barberChat/hair/barber [said by Figgis the barber]</extracomment>
        <translation>Bei der Dürre? Überall Spliss. Es gibt nur noch einen großen Bart, und der hängt am Ziegenbock beim Fluss. Er hält mir nicht still.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="25"/>
        <source>Lend me your scissors.</source>
        <extracomment>@barberChat/scissors/choice [choice]</extracomment>
        <translation>Leih mir deine Schere.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="27"/>
        <source>Not while I have a customer. Fill my basin, let me finish him, and they are yours.</source>
        <extracomment>@barberChat/scissors/barber [said by Figgis the barber]</extracomment>
        <translation>Nicht, solange ich Kundschaft habe. Füll mein Becken, lass mich fertig werden, und sie gehört dir.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="29"/>
        <source>I’ll let you get on.</source>
        <extracomment>@barberChat/bye/choice [choice]</extracomment>
        <translation>Ich stör nicht weiter.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="35"/>
        <source>The Barber’s</source>
        <extracomment>@shop/name [name]</extracomment>
        <translation>Beim Barbier</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="47"/>
        <location filename="../rooms/river.story" line="58"/>
        <location filename="../rooms/cistern.story" line="32"/>
        <location filename="../rooms/tower.story" line="15"/>
        <source>To the square</source>
        <extracomment>@shop/door/name [name]
@river/steps/name [name]
@cistern/rungs/name [name]
@tower/door/name [name]</extracomment>
        <translation>Zum Marktplatz</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="48"/>
        <source>Back out into the oven.</source>
        <extracomment>@shop/door/description [description]</extracomment>
        <translation>Zurück in den Backofen.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="55"/>
        <source>Cactus</source>
        <extracomment>@shop/cactus/name [name]</extracomment>
        <translation>Kaktus</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="56"/>
        <source>${hero = 'nell' ? 'Smug.' : 'The only citizen who voted for this.'}</source>
        <extracomment>@shop/cactus/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Selbstgefällig.' : 'Der einzige Bürger, der das so gewählt hat.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="62"/>
        <source>Mirror</source>
        <extracomment>@shop/mirror/name [name]</extracomment>
        <translation>Spiegel</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="63"/>
        <source>${hero = 'nell' ? 'Still there. Good.' : 'Hideous! Oh, I have kept well.'}</source>
        <extracomment>@shop/mirror/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Noch da. Gut.' : 'Scheußlich! Ach, ich habe mich gut gehalten.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="69"/>
        <source>Tonics</source>
        <extracomment>@shop/tonics/name [name]</extracomment>
        <translation>Haarwasser</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="70"/>
        <source>${hero = 'nell' ? 'Called water, ninety per cent brandy.' : 'Is there anything for moss?'}</source>
        <extracomment>@shop/tonics/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Heißt Wasser, ist zu neunzig Prozent Schnaps.' : 'Gibt es etwas gegen Moos?'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="76"/>
        <source>Portraits</source>
        <extracomment>@shop/portraits/name [name]</extracomment>
        <translation>Porträts</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="77"/>
        <source>${hero = 'nell' ? 'Moustache of the Year, and the runner-up.' : 'Two moustaches, with supporting men.'}</source>
        <extracomment>@shop/portraits/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Der Schnurrbart des Jahres, und der Zweite.' : 'Zwei Schnurrbärte mit tragenden Herren.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="83"/>
        <source>Newspaper</source>
        <extracomment>@shop/bench/name [name]</extracomment>
        <translation>Zeitung</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="84"/>
        <source>${hero = 'nell' ? '“Outlook: fair.” They’ve stopped changing the date.' : '“Masonry unsafe, experts warn.” How rude.'}</source>
        <extracomment>@shop/bench/description [description]</extracomment>
        <translation>${hero = 'nell' ? '„Aussichten: heiter.“ Das Datum ändern sie schon gar nicht mehr.' : '„Fachleute warnen vor losem Mauerwerk.“ Wie unhöflich.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="90"/>
        <source>Basin</source>
        <extracomment>@shop/basin/name [name]</extracomment>
        <translation>Waschbecken</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="91"/>
        <source>${lathered ? 'Full, with a slight flavour of gargoyle.' : 'Nothing wrong with the tap. It just has nothing to say.'}</source>
        <extracomment>@shop/basin/description [description]</extracomment>
        <translation>${lathered ? 'Voll, mit leichtem Beigeschmack von Wasserspeier.' : 'Der Hahn ist in Ordnung. Er hat nur nichts zu sagen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="102"/>
        <location filename="../rooms/shop.story" line="114"/>
        <source>Customer</source>
        <extracomment>@shop/customer/name [name]
@shop/shaved/name [name]</extracomment>
        <translation>Kunde</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="103"/>
        <source>${hero = 'nell' ? 'He only came in for a tidy-up.' : 'Such stillness. He could go far, on a cathedral.'}</source>
        <extracomment>@shop/customer/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Er wollte nur kurz die Konturen machen lassen.' : 'Diese Ruhe. An einem Dom könnte er es weit bringen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="115"/>
        <source>Smooth as a ballcock, and he slept through it.</source>
        <extracomment>@shop/shaved/description [description]</extracomment>
        <translation>Glatt wie ein Schwimmerventil, und er hat alles verschlafen.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="121"/>
        <source>Scissors</source>
        <extracomment>@shop/scissors/name [name]</extracomment>
        <translation>Schere</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="122"/>
        <source>Sharp enough to split a hair, which he does.</source>
        <extracomment>@shop/scissors/description [description]</extracomment>
        <translation>Scharf genug zum Haarespalten, und das tut er auch.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="126"/>
        <source>Mm. Not too much off the top.</source>
        <extracomment>@shop/mumble/customer [said by Customer]</extracomment>
        <translation>Mm. Oben nicht zu kurz.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="136"/>
        <source>Ah-ah! Not until I have finished this shave, and for that I need water in my basin.</source>
        <extracomment>@shop/borrow/barber [said by Figgis the barber]</extracomment>
        <translation>Na, na! Erst, wenn diese Rasur fertig ist, und dafür brauche ich Wasser im Becken.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="145"/>
        <source>It is full. One must know when to stop.</source>
        <extracomment>@shop/fill/falseMSG [falseMSG]</extracomment>
        <translation>Es ist voll. Man muss wissen, wann es genug ist.</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="157"/>
        <source>Water! Nell, your new tap is very ugly, but it works!</source>
        <extracomment>@shop/fill/barber [said by Figgis the barber]</extracomment>
        <translation>Wasser! Nell, dein neuer Hahn ist sehr hässlich, aber er läuft!</translation>
    </message>
    <message>
        <location filename="../rooms/shop.story" line="163"/>
        <source>There. Four hundred days, at my hourly rate. Take the scissors, I am retiring.</source>
        <extracomment>@shop/fill/barber [said by Figgis the barber]</extracomment>
        <translation>So. Vierhundert Tage, zu meinem Stundensatz. Nimm die Schere, ich setze mich zur Ruhe.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="7"/>
        <location filename="../rooms/river.story" line="7"/>
        <source>Ferryman</source>
        <extracomment>@river/ferryman/name [name]
@river/hatted/name [name]</extracomment>
        <translation>Fährmann</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="15"/>
        <location filename="../rooms/river.story" line="15"/>
        <source>Goat</source>
        <extracomment>@river/goat/name [name]
@river/shornGoat/name [name]</extracomment>
        <translation>Ziegenbock</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="32"/>
        <source>The River</source>
        <extracomment>@river/name [name]</extracomment>
        <translation>Der Fluss</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="59"/>
        <source>The bottom six steps used to be a secret.</source>
        <extracomment>@river/steps/description [description]</extracomment>
        <translation>Die unteren sechs Stufen waren früher ein Geheimnis.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="66"/>
        <source>Bridge</source>
        <extracomment>@river/bridge/name [name]</extracomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="67"/>
        <source>${hero = 'nell' ? 'People still go round by it. Habit.' : 'My mason’s early work. You can see him building up to me.'}</source>
        <extracomment>@river/bridge/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Die Leute gehen immer noch drüber. Gewohnheit.' : 'Ein Frühwerk meines Steinmetzen. Man sieht, wie er auf mich hinarbeitet.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="73"/>
        <source>Flood gauge</source>
        <extracomment>@river/gauge/name [name]</extracomment>
        <translation>Pegel</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="74"/>
        <source>${hero = 'nell' ? 'It says “no”.' : 'The top mark was 1634. What a week that was.'}</source>
        <extracomment>@river/gauge/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Er zeigt „nein“.' : 'Die oberste Marke war 1634. Was für eine Woche.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="80"/>
        <source>Riddle</source>
        <extracomment>@river/riddle/name [name]</extracomment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="81"/>
        <location filename="../rooms/river.story" line="169"/>
        <source>“Born of rain, I lie in the street. I hold the sky, and I wet your feet.”</source>
        <extracomment>@river/riddle/description [description]
@river/hose/ambrose [said by Ambrose]</extracomment>
        <translation>„Vom Regen geboren, lieg ich auf der Gass. Ich trage den Himmel und mach Füße nass.“</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="87"/>
        <source>Muddy plaque</source>
        <extracomment>@river/mud/name [name]</extracomment>
        <translation>Verkrustete Tafel</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="88"/>
        <source>${hero = 'nell' ? 'There’s writing under there, but the mud’s baked hard. It wants a good hosing.' : 'My mason’s lettering, under baked mud. One good spout would shift it.'}</source>
        <extracomment>@river/mud/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Da steht was drunter, aber der Schlamm ist steinhart. Muss man abspritzen.' : 'Die Schrift meines Steinmetzen, unter hartem Schlamm. Ein guter Strahl, und er wäre fort.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="97"/>
        <source>Ferry</source>
        <extracomment>@river/ferry/name [name]</extracomment>
        <translation>Fähre</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="98"/>
        <source>${hero = 'nell' ? 'Hasn’t leaked in over a year.' : 'It has become a building. I congratulate it.'}</source>
        <extracomment>@river/ferry/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Seit über einem Jahr kein Leck.' : 'Sie ist zum Gebäude geworden. Ich gratuliere.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="104"/>
        <source>Fish</source>
        <extracomment>@river/bones/name [name]</extracomment>
        <translation>Fisch</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="105"/>
        <source>${hero = 'nell' ? 'It waited.' : 'Give it a few million years, and it will be family.'}</source>
        <extracomment>@river/bones/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Er hat gewartet.' : 'Noch ein paar Millionen Jahre, und er gehört zur Familie.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="110"/>
        <source>${hero = 'nell' ? 'That’s Mr Foul’s umbrella he’s under.' : 'The umbrella! Used against the sun! It is indecent.'}</source>
        <extracomment>@river/ferryman/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Das ist Herrn Trübs Schirm, unter dem er sitzt.' : 'Der Schirm! Gegen die Sonne benutzt! Das ist unanständig.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="119"/>
        <source>He looks more like a mayor than the Mayor does.</source>
        <extracomment>@river/hatted/description [description]</extracomment>
        <translation>Er sieht mehr nach Bürgermeister aus als der Bürgermeister.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="127"/>
        <source>Rope</source>
        <extracomment>@river/rope/name [name]</extracomment>
        <translation>Seil</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="128"/>
        <source>Thirty yards of mooring line, with nothing to moor against.</source>
        <extracomment>@river/rope/description [description]</extracomment>
        <translation>Dreißig Meter Festmacher, und nichts, was wegtreiben könnte.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="135"/>
        <source>Anchor</source>
        <extracomment>@river/anchor/name [name]</extracomment>
        <translation>Anker</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="136"/>
        <source>${hero = 'nell' ? 'It’s doing a grand job. The ferry hasn’t moved an inch.' : 'Heavy, pointed and never thanked. A kindred spirit.'}</source>
        <extracomment>@river/anchor/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Macht seine Sache prima. Die Fähre hat sich keinen Zoll bewegt.' : 'Schwer, spitz und ohne Dank. Eine verwandte Seele.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="142"/>
        <source>${asleep ? 'Fast asleep, but not for long.' : 'A yard of golden beard, guarded by the rest of the goat.'}</source>
        <extracomment>@river/goat/description [description]</extracomment>
        <translation>${asleep ? 'Er schläft fest, aber nicht lange.' : 'Ein Meter goldener Bart, bewacht vom Rest des Bocks.'}</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="151"/>
        <source>It takes years off him.</source>
        <extracomment>@river/shornGoat/description [description]</extracomment>
        <translation>Das macht ihn um Jahre jünger.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="170"/>
        <source>That’ll be the knocker’s riddle. Haven’t stepped in one of those for ages.</source>
        <extracomment>@river/hose/nell [said by Nell]</extracomment>
        <translation>Das ist wohl das Rätsel vom Türklopfer. In so eine bin ich ewig nicht getreten.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="175"/>
        <source>It is fine where it is.</source>
        <extracomment>@river/shift/falseMSG [falseMSG]</extracomment>
        <translation>Da liegt er gut.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="176"/>
        <source>It weighs more than my shop. Ambrose!</source>
        <extracomment>@river/shift/falseMSG [falseMSG]</extracomment>
        <translation>Der wiegt mehr als mein Laden. Ambrosius!</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="181"/>
        <source>Anchors aweigh. I have always wanted to say that.</source>
        <extracomment>@river/shift/ambrose [said by Ambrose]</extracomment>
        <translation>Anker auf. Das wollte ich schon immer einmal sagen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="186"/>
        <source>The anchor is standing on it.</source>
        <extracomment>@river/pull/falseMSG [falseMSG]</extracomment>
        <translation>Der Anker steht drauf.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="187"/>
        <source>There is a knot. Knots are a matter for Nell.</source>
        <extracomment>@river/pull/falseMSG [falseMSG]</extracomment>
        <translation>Da ist ein Knoten. Knoten sind Nells Sache.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="189"/>
        <source>Borrowing your rope. Shout if the river comes back.</source>
        <extracomment>@river/pull/nell [said by Nell]</extracomment>
        <translation>Ich leih mir dein Seil. Ruf, wenn der Fluss wiederkommt.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="194"/>
        <source>He has asked Nell whether I am ballast. She had better do the talking.</source>
        <extracomment>@river/ferryChat/falseMSG [falseMSG]</extracomment>
        <translation>Er hat Nell gefragt, ob ich Ballast bin. Das Reden übernimmt besser sie.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="196"/>
        <source>Crossing’s tuppence. You’ll have to walk, but it’s tuppence.</source>
        <extracomment>@river/ferryChat/ferryman [said by Ferryman]</extracomment>
        <translation>Überfahrt kostet zwei Groschen. Laufen musst du selbst, aber es kostet zwei Groschen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="199"/>
        <source>I need that umbrella.</source>
        <extracomment>@river/ferryChat/umbrella/choice [choice]</extracomment>
        <translation>Ich brauch den Schirm da.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="201"/>
        <source>Fell out of the sky, so it’s salvage. And it’s all the shade I’ve got. I’d swap it for a good wide hat.</source>
        <extracomment>@river/ferryChat/umbrella/ferryman [said by Ferryman]</extracomment>
        <translation>Ist vom Himmel gefallen, also Strandgut. Und mein einziger Schatten. Gegen einen schönen breiten Hut würd ich tauschen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="203"/>
        <source>What’s in the cup?</source>
        <extracomment>@river/ferryChat/cup/choice [choice]</extracomment>
        <translation>Was ist in dem Becher?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="205"/>
        <source>A die. Show me a coin and I’ll play you for my last biscuit.</source>
        <extracomment>@river/ferryChat/cup/ferryman [said by Ferryman]</extracomment>
        <translation>Ein Würfel. Zeig mir eine Münze, und ich spiel mit dir um meinen letzten Zwieback.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="207"/>
        <source>Is that your goat?</source>
        <extracomment>@river/ferryChat/goat/choice [choice]</extracomment>
        <translation>Ist das dein Bock?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="209"/>
        <source>Passenger. Only time he’s safe is asleep. I told him about knots once, and he went out like a lamp.</source>
        <extracomment>@river/ferryChat/goat/ferryman [said by Ferryman]</extracomment>
        <translation>Fahrgast. Ungefährlich ist er nur im Schlaf. Hab ihm mal von Knoten erzählt, da ging er aus wie eine Lampe.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="211"/>
        <source>Safe voyage.</source>
        <extracomment>@river/ferryChat/bye/choice [choice]</extracomment>
        <translation>Gute Fahrt.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="215"/>
        <source>I feel an urge to open something with a ribbon.</source>
        <extracomment>@river/hattedChat/hatted [said by Ferryman]</extracomment>
        <translation>Ich hab auf einmal Lust, irgendwo ein Band durchzuschneiden.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="225"/>
        <source>Both hands free! And it’s damp! Oh, that’s luxury. Take the brolly.</source>
        <extracomment>@river/trade/hatted [said by Ferryman]</extracomment>
        <translation>Beide Hände frei! Und er ist feucht! Ach, welch ein Luxus. Nimm den Schirm.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="231"/>
        <source>Hush. Now is the moment for Nell and a pair of scissors.</source>
        <extracomment>@river/goatChat/falseMSG [falseMSG]</extracomment>
        <translation>Pst. Jetzt ist der Moment für Nell und eine Schere.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="232"/>
        <source>He’s lowered his horns. I think that’s a word, but Ambrose would know.</source>
        <extracomment>@river/goatChat/falseMSG [falseMSG]</extracomment>
        <translation>Er senkt die Hörner. Das heißt bestimmt was, aber da müsste Ambrosius ran.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="234"/>
        <source>Nice horns. What do you want?</source>
        <extracomment>@river/goatChat/goat [said by Goat]</extracomment>
        <translation>Hübsche Hörner. Was willst du?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="237"/>
        <source>Might we have your beard?</source>
        <extracomment>@river/goatChat/beard/choice [choice]</extracomment>
        <translation>Dürften wir deinen Bart haben?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="237"/>
        <source>Not while I have an eye open.</source>
        <extracomment>@river/goatChat/beard/goat [said by Goat]</extracomment>
        <translation>Nicht, solange ich ein Auge offen habe.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="238"/>
        <source>Let me tell you the story of my life.</source>
        <extracomment>@river/goatChat/life/choice [choice]</extracomment>
        <translation>Lass mich dir mein Leben erzählen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="239"/>
        <source>Good grazing.</source>
        <extracomment>@river/goatChat/bye/choice [choice]</extracomment>
        <translation>Gesegnetes Grasen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="246"/>
        <source>For the first ninety million years, I was sediment. Picture a Monday. A little chalk settles.</source>
        <extracomment>@river/bore/ambrose [said by Ambrose]</extracomment>
        <translation>Die ersten neunzig Millionen Jahre war ich Sediment. Denk dir einen Montag. Ein wenig Kalk setzt sich ab.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="247"/>
        <source>On the Tuesday, to everyone’s surprise, a little more chalk…</source>
        <extracomment>@river/bore/ambrose [said by Ambrose]</extracomment>
        <translation>Am Dienstag dann, zur allgemeinen Überraschung, noch ein wenig Kalk …</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="251"/>
        <source>He’s off. Won’t last long. Let me at him.</source>
        <extracomment>@river/bore/nell [said by Nell]</extracomment>
        <translation>Er ist weg. Hält nicht lange. Lass mich ran.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="261"/>
        <source>I wasn’t asleep. Chalk. Go on.</source>
        <extracomment>@river/bore/goat [said by Goat]</extracomment>
        <translation>Ich hab nicht geschlafen. Kalk. Erzähl weiter.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="269"/>
        <source>Not while he’s awake. I like my knees facing this way.</source>
        <extracomment>@river/snip/falseMSG [falseMSG]</extracomment>
        <translation>Nicht, solange er wach ist. Ich mag meine Knie, wie sie sind.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="277"/>
        <source>Is there a draught?</source>
        <extracomment>@river/snip/shornGoat [said by Goat]</extracomment>
        <translation>Zieht es hier?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="278"/>
        <source>Got it. He’s had the scissors, though. Fair swap.</source>
        <extracomment>@river/snip/nell [said by Nell]</extracomment>
        <translation>Hab ihn. Dafür hat er die Schere gefressen. Fairer Tausch.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="283"/>
        <source>Least said, I think.</source>
        <extracomment>@river/shornChat/falseMSG [falseMSG]</extracomment>
        <translation>Lieber nichts sagen.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="284"/>
        <source>So what happened on the Wednesday?</source>
        <extracomment>@river/shornChat/shornGoat [said by Goat]</extracomment>
        <translation>Und was war dann am Mittwoch?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="294"/>
        <source>A sporting woman! Your coin against my biscuit. Odd or even?</source>
        <extracomment>@dice/ferryman [said by Ferryman]</extracomment>
        <translation>Eine Spielerin! Deine Münze gegen meinen Zwieback. Gerade oder ungerade?</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="297"/>
        <source>Odd.</source>
        <extracomment>@dice/odd/choice [choice]</extracomment>
        <translation>Ungerade.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="302"/>
        <source>Even.</source>
        <extracomment>@dice/even/choice [choice]</extracomment>
        <translation>Gerade.</translation>
    </message>
    <message>
        <location filename="../rooms/river.story" line="307"/>
        <source>Another time.</source>
        <extracomment>@dice/later/choice [choice]</extracomment>
        <translation>Ein andermal.</translation>
    </message>
    <message numerus="yes">
        <location filename="../rooms/river.story" line="321"/>
        <source>A ${die}! The biscuit’s yours. I’ll keep the coin, as harbour dues.</source>
        <extracomment>@roll/ferryman [said by Ferryman]</extracomment>
        <translation>
            <numerusform>Eine ${die}! Der Zwieback gehört dir. Die Münze behalt ich, als Hafengebühr.</numerusform>
            <numerusform>Eine ${die}! Der Zwieback gehört dir. Die Münze behalt ich, als Hafengebühr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <location filename="../rooms/river.story" line="330"/>
        <source>A ${die}. I win! Here, have it back, or I’ve nobody to play with. Again?</source>
        <extracomment>@roll/ferryman [said by Ferryman]</extracomment>
        <translation>
            <numerusform>Eine ${die}. Gewonnen! Hier, nimm sie zurück, sonst spielt keiner mehr mit mir. Noch mal?</numerusform>
            <numerusform>Eine ${die}. Gewonnen! Hier, nimm sie zurück, sonst spielt keiner mehr mit mir. Noch mal?</numerusform>
        </translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="3"/>
        <source>The Cistern</source>
        <extracomment>@cistern/name [name]</extracomment>
        <translation>Die Zisterne</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="33"/>
        <source>Iron rungs, rated for one gargoyle.</source>
        <extracomment>@cistern/rungs/description [description]</extracomment>
        <translation>Eiserne Sprossen, zugelassen für einen Wasserspeier.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="40"/>
        <source>Barrel</source>
        <extracomment>@cistern/stores/name [name]</extracomment>
        <translation>Fass</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="41"/>
        <source>“Emergency drought supplies.” It’s salted herring.</source>
        <extracomment>@cistern/stores/description [description]</extracomment>
        <translation>„Notvorrat für Dürrezeiten.“ Es sind Salzheringe.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="47"/>
        <source>Gold pipe</source>
        <extracomment>@cistern/goldPipe/name [name]</extracomment>
        <translation>Goldenes Rohr</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="48"/>
        <source>${hero = 'nell' ? 'That’s not one of mine. Goes straight to the Mayor’s bath.' : 'Gilded. There is always one.'}</source>
        <extracomment>@cistern/goldPipe/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Das ist nicht von mir. Führt direkt in die Wanne vom Bürgermeister.' : 'Vergoldet. Einer muss ja immer übertreiben.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="54"/>
        <source>Gauge</source>
        <extracomment>@cistern/pressure/name [name]</extracomment>
        <translation>Manometer</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="55"/>
        <source>${pumped ? 'The tank on the tower is full.' : 'It shows the tank on the tower: empty.'}</source>
        <extracomment>@cistern/pressure/description [description]</extracomment>
        <translation>${pumped ? 'Der Tank auf dem Turm ist voll.' : 'Es zeigt den Tank auf dem Turm: leer.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="61"/>
        <source>Water</source>
        <extracomment>@cistern/pool/name [name]</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="62"/>
        <source>${hero = 'nell' ? 'The last water in town, and a pike in the middle of it.' : 'Water! I had begun to think that I made it up.'}</source>
        <extracomment>@cistern/pool/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Das letzte Wasser der Stadt, und mittendrin ein Hecht.' : 'Wasser! Ich dachte schon, ich hätte es mir ausgedacht.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="70"/>
        <source>Old Gulper</source>
        <extracomment>@cistern/pike/name [name]</extracomment>
        <translation>Der alte Schlucker</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="71"/>
        <source>${hero = 'nell' ? 'He’s eaten every other fish, two ducks and a surveyor.' : 'He is welcome to try. I am mostly corners.'}</source>
        <extracomment>@cistern/pike/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Er hat alle anderen Fische gefressen, zwei Enten und einen Vermesser.' : 'Er darf es gern versuchen. Ich bestehe vor allem aus Ecken.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="81"/>
        <source>Something on the bottom</source>
        <extracomment>@cistern/glint/name [name]</extracomment>
        <translation>Etwas auf dem Grund</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="82"/>
        <source>Copper pipes, twelve feet down, in the pike’s dining room.</source>
        <extracomment>@cistern/glint/description [description]</extracomment>
        <translation>Kupferrohre, vier Meter tief, im Esszimmer des Hechts.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="91"/>
        <source>Toad</source>
        <extracomment>@cistern/toad/name [name]</extracomment>
        <translation>Kröte</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="92"/>
        <source>${hero = 'nell' ? 'A toad in a crown. I’m not kissing it, I’ve been married.' : 'The Dowager Duchess of Damp, in exile.'}</source>
        <extracomment>@cistern/toad/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Eine Kröte mit Krone. Ich küss sie nicht, ich war schon verheiratet.' : 'Die Herzoginwitwe von Klamm, im Exil.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="102"/>
        <source>Junction box</source>
        <extracomment>@cistern/junction/name [name]</extracomment>
        <translation>Verteilerkasten</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="103"/>
        <source>${plumbed ? 'Pump to tower, and not a drop to the Mayor.' : 'It should join the pump to the tower. Somebody has had pieces out of it.'}</source>
        <extracomment>@cistern/junction/description [description]</extracomment>
        <translation>${plumbed ? 'Von der Pumpe zum Turm, und kein Tropfen zum Bürgermeister.' : 'Er soll die Pumpe mit dem Turm verbinden. Jemand hat Teile ausgebaut.'}</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="111"/>
        <source>Pump</source>
        <extracomment>@cistern/pump/name [name]</extracomment>
        <translation>Pumpe</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="112"/>
        <source>It fills the tank on the tower. Built for a crew of six.</source>
        <extracomment>@cistern/pump/description [description]</extracomment>
        <translation>Sie füllt den Tank auf dem Turm. Gebaut für sechs Mann.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="120"/>
        <source>I’ve nothing to carry it in. Ambrose is hollow, mind.</source>
        <extracomment>@cistern/drink/falseMSG [falseMSG]</extracomment>
        <translation>Ich hab nichts zum Reinfüllen. Ambrosius ist allerdings hohl.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="121"/>
        <source>I could not manage another drop.</source>
        <extracomment>@cistern/drink/falseMSG [falseMSG]</extracomment>
        <translation>Ich bringe keinen Tropfen mehr hinunter.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="126"/>
        <source>Aah. I slosh, therefore I am. Show me something to spout at.</source>
        <extracomment>@cistern/drink/ambrose [said by Ambrose]</extracomment>
        <translation>Aah. Ich schwappe, also bin ich. Zeig mir etwas zum Bespeien.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="133"/>
        <source>In and out, before the pike thinks it’s a duck.</source>
        <extracomment>@cistern/dunk/nell [said by Nell]</extracomment>
        <translation>Rein und raus, bevor der Hecht ihn für eine Ente hält.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="145"/>
        <source>I do not swim, but I sink beautifully.</source>
        <extracomment>@cistern/dive/ambrose [said by Ambrose]</extracomment>
        <translation>Ich schwimme nicht, aber ich sinke vortrefflich.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="153"/>
        <source>My toof!</source>
        <extracomment>@cistern/dive/pike [said by Old Gulper]</extracomment>
        <translation>Mein Fahn!</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="154"/>
        <source>Four pipes. Nell shall have them.</source>
        <extracomment>@cistern/dive/ambrose [said by Ambrose]</extracomment>
        <translation>Vier Rohre. Nell soll sie bekommen.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="165"/>
        <source>Nell, that fish is tucking in a napkin. Let somebody inedible go.</source>
        <extracomment>@cistern/dive/ambrose [said by Ambrose]</extracomment>
        <translation>Nell, der Fisch bindet sich eine Serviette um. Lass jemanden gehen, der ungenießbar ist.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="168"/>
        <source>You’ve got a point.</source>
        <extracomment>@cistern/dive/stay/choice [choice]</extracomment>
        <translation>Da ist was dran.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="169"/>
        <source>It’s only a fish. I’m going in.</source>
        <extracomment>@cistern/dive/jump/choice [choice]</extracomment>
        <translation>Ist doch nur ein Fisch. Ich geh rein.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="173"/>
        <source>It was only a fish.</source>
        <extracomment>@cistern/dive/jump [show]</extracomment>
        <translation>Es war nur ein Fisch.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="174"/>
        <source>Nell found the blockage, and then she was the blockage. Perhaps take that step back.</source>
        <extracomment>@cistern/dive/jump [endGame]</extracomment>
        <translation>Nell fand die Verstopfung, und dann war sie die Verstopfung. Nimm den Schritt vielleicht zurück.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="183"/>
        <source>He’s only listening to see where the noise comes from.</source>
        <extracomment>@cistern/pikeChat/falseMSG [falseMSG]</extracomment>
        <translation>Der hört nur zu, um rauszufinden, wo das Geräusch herkommt.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="187"/>
        <source>Go away. You tafte of church.</source>
        <extracomment>@cistern/pikeChat/pike [said by Old Gulper]</extracomment>
        <translation>Geh weg. Du fmeckft nach Kirche.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="192"/>
        <source>Do ask your soft friend in. The water’s lovely.</source>
        <extracomment>@cistern/pikeChat/pike [said by Old Gulper]</extracomment>
        <translation>Bitte doch deine weiche Freundin herein. Das Wasser ist herrlich.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="198"/>
        <source>She’s looking through me. I think I’m trade.</source>
        <extracomment>@cistern/toadChat/falseMSG [falseMSG]</extracomment>
        <translation>Sie schaut durch mich durch. Ich bin wohl Personal.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="199"/>
        <source>You may approach. You are pleasantly mossy.</source>
        <extracomment>@cistern/toadChat/toad [said by Toad]</extracomment>
        <translation>Du darfst näher treten. Du bist angenehm bemoost.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="202"/>
        <source>Why does Mr Foul stay in, Your Dampness?</source>
        <extracomment>@cistern/toadChat/foul/choice [choice]</extracomment>
        <translation>Warum bleibt Herr Trüb drinnen, Euer Feuchtigkeit?</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="204"/>
        <source>Men never stay in because of an umbrella. Look at the window in the tower, and ask yourself when those two last met.</source>
        <extracomment>@cistern/toadChat/foul/toad [said by Toad]</extracomment>
        <translation>Kein Mann bleibt wegen eines Schirms drinnen. Sieh dir das Fenster im Turm an und frag dich, wann die zwei sich zuletzt begegnet sind.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="206"/>
        <source>Are you under a spell?</source>
        <extracomment>@cistern/toadChat/crown/choice [choice]</extracomment>
        <translation>Bist du verwunschen?</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="208"/>
        <source>I was a princess for a fortnight once. Ghastly. So dry.</source>
        <extracomment>@cistern/toadChat/crown/toad [said by Toad]</extracomment>
        <translation>Ich war mal vierzehn Tage Prinzessin. Grässlich. So trocken.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="210"/>
        <source>I shall withdraw.</source>
        <extracomment>@cistern/toadChat/bye/choice [choice]</extracomment>
        <translation>Ich ziehe mich zurück.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="217"/>
        <source>I should only dent them. I had better give them to Nell.</source>
        <extracomment>@cistern/bringPipes/falseMSG [falseMSG]</extracomment>
        <translation>Ich würde sie nur verbeulen. Ich gebe sie besser Nell.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="221"/>
        <source>Water comes in on the left. It wants to go to the tower, and nowhere else.</source>
        <extracomment>@cistern/bringPipes/nell [said by Nell]</extracomment>
        <translation>Links kommt das Wasser rein. Es soll zum Turm, und sonst nirgendwohin.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="226"/>
        <source>That’s done. Never go back to a joint that holds.</source>
        <extracomment>@cistern/openBox/falseMSG [falseMSG]</extracomment>
        <translation>Das ist fertig. Was dicht ist, fasst man nicht mehr an.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="227"/>
        <source>It is like looking at one’s own insides. This is for Nell.</source>
        <extracomment>@cistern/openBox/falseMSG [falseMSG]</extracomment>
        <translation>Als sähe man sein eigenes Innenleben. Das ist etwas für Nell.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="228"/>
        <source>Three gaps. I need the missing pipes in here first.</source>
        <extracomment>@cistern/openBox/falseMSG [falseMSG]</extracomment>
        <translation>Drei Lücken. Erst müssen die fehlenden Rohre hier rein.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="235"/>
        <source>The tank is full.</source>
        <extracomment>@cistern/work/falseMSG [falseMSG]</extracomment>
        <translation>Der Tank ist voll.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="236"/>
        <source>I can hang off it, and that’s all. It needs half a ton of somebody.</source>
        <extracomment>@cistern/work/falseMSG [falseMSG]</extracomment>
        <translation>Ich kann mich dranhängen, mehr nicht. Da muss eine halbe Tonne Jemand ran.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="237"/>
        <source>With gaps in the junction box, I should only be washing the floor.</source>
        <extracomment>@cistern/work/falseMSG [falseMSG]</extracomment>
        <translation>Solange der Verteilerkasten Lücken hat, würde ich nur den Boden wischen.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="244"/>
        <source>Sending water UP a tower. If my mason could see me now.</source>
        <extracomment>@cistern/work/ambrose [said by Ambrose]</extracomment>
        <translation>Wasser einen Turm HINAUF schicken. Wenn das mein Steinmetz sähe.</translation>
    </message>
    <message>
        <location filename="../rooms/cistern.story" line="245"/>
        <source>Tank’s full. That’ll drive the hoist.</source>
        <extracomment>@cistern/work/nell [said by Nell]</extracomment>
        <translation>Tank ist voll. Das treibt den Aufzug an.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="14"/>
        <location filename="../rooms/pipes.story" line="14"/>
        <location filename="../rooms/pipes.story" line="14"/>
        <source>Gap</source>
        <extracomment>@pipes/gapA/name [name]
@pipes/gapB/name [name]
@pipes/gapC/name [name]</extracomment>
        <translation>Lücke</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="15"/>
        <location filename="../rooms/pipes.story" line="15"/>
        <location filename="../rooms/pipes.story" line="15"/>
        <source>Three pipes meet here. Only one way leads to the tower.</source>
        <extracomment>@pipes/gapA/description [description]
@pipes/gapB/description [description]
@pipes/gapC/description [description]</extracomment>
        <translation>Hier treffen sich drei Rohre. Nur ein Weg führt zum Turm.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="20"/>
        <source>The Junction Box</source>
        <extracomment>@pipes/name [name]</extracomment>
        <translation>Der Verteilerkasten</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="27"/>
        <source>The Mayor’s bath</source>
        <extracomment>@pipes/bath/name [name]</extracomment>
        <translation>Wanne des Bürgermeisters</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="28"/>
        <source>He’s had enough.</source>
        <extracomment>@pipes/bath/description [description]</extracomment>
        <translation>Der hatte genug.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="34"/>
        <source>Drain</source>
        <extracomment>@pipes/drain/name [name]</extracomment>
        <translation>Abfluss</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="35"/>
        <source>Not down there. It’s all we’ve got.</source>
        <extracomment>@pipes/drain/description [description]</extracomment>
        <translation>Nicht da runter. Mehr haben wir nicht.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="41"/>
        <source>Overflow</source>
        <extracomment>@pipes/overflow/name [name]</extracomment>
        <translation>Überlauf</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="42"/>
        <source>Chance would be a fine thing.</source>
        <extracomment>@pipes/overflow/description [description]</extracomment>
        <translation>Schön wär’s.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="48"/>
        <source>To the tower</source>
        <extracomment>@pipes/riser/name [name]</extracomment>
        <translation>Zum Turm</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="49"/>
        <source>That’s where it’s going.</source>
        <extracomment>@pipes/riser/description [description]</extracomment>
        <translation>Da soll es hin.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="59"/>
        <source>Upward bend</source>
        <extracomment>@pipes/bendUp/name [name]</extracomment>
        <translation>Bogen nach oben</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="60"/>
        <source>Takes it from the left and sends it up.</source>
        <extracomment>@pipes/bendUp/description [description]</extracomment>
        <translation>Nimmt es von links und schickt es nach oben.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="65"/>
        <source>Odd bend</source>
        <extracomment>@pipes/spare/name [name]</extracomment>
        <translation>Verkehrter Bogen</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="66"/>
        <source>Nothing on its left, and that’s where the water comes from.</source>
        <extracomment>@pipes/spare/description [description]</extracomment>
        <translation>Links ist er zu, und von da kommt das Wasser.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="71"/>
        <source>Straight pipe</source>
        <extracomment>@pipes/straight/name [name]</extracomment>
        <translation>Gerades Rohr</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="72"/>
        <source>No imagination. I like that in a pipe.</source>
        <extracomment>@pipes/straight/description [description]</extracomment>
        <translation>Keine Fantasie. Das mag ich an Rohren.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="77"/>
        <source>Downward bend</source>
        <extracomment>@pipes/bendDown/name [name]</extracomment>
        <translation>Bogen nach unten</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="78"/>
        <source>Takes it from the left and sends it down.</source>
        <extracomment>@pipes/bendDown/description [description]</extracomment>
        <translation>Nimmt es von links und schickt es nach unten.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="84"/>
        <source>Step back</source>
        <extracomment>@pipes/back/name [name]</extracomment>
        <translation>Zurücktreten</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="85"/>
        <source>It’ll keep.</source>
        <extracomment>@pipes/back/description [description]</extracomment>
        <translation>Läuft nicht weg.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="91"/>
        <source>That’d run the Mayor a bath.</source>
        <extracomment>@pipes/tryA/falseMSG [falseMSG]</extracomment>
        <translation>Damit lass ich dem Bürgermeister ein Bad ein.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="92"/>
        <location filename="../rooms/pipes.story" line="99"/>
        <location filename="../rooms/pipes.story" line="106"/>
        <source>That doesn’t join up.</source>
        <extracomment>@pipes/tryA/falseMSG [falseMSG]
@pipes/tryB/falseMSG [falseMSG]
@pipes/tryC/falseMSG [falseMSG]</extracomment>
        <translation>Das passt nicht aneinander.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="98"/>
        <location filename="../rooms/pipes.story" line="105"/>
        <source>Straight down the drain. No.</source>
        <extracomment>@pipes/tryB/falseMSG [falseMSG]
@pipes/tryC/falseMSG [falseMSG]</extracomment>
        <translation>Direkt in den Abfluss. Nein.</translation>
    </message>
    <message>
        <location filename="../rooms/pipes.story" line="123"/>
        <source>Tight as a drum. And one elbow left over. There’s always one, and it’s always for something.</source>
        <extracomment>@pipes/fit/nell [said by Nell]</extracomment>
        <translation>Dicht. Und ein Kniestück übrig. Eins bleibt immer übrig, und es ist immer für irgendwas gut.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="3"/>
        <source>The Tower</source>
        <extracomment>@tower/name [name]</extracomment>
        <translation>Der Turm</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="16"/>
        <source>Still sunny.</source>
        <extracomment>@tower/door/description [description]</extracomment>
        <translation>Immer noch sonnig.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="23"/>
        <source>Ladder to the roof</source>
        <extracomment>@tower/ladder/name [name]</extracomment>
        <translation>Leiter zum Dach</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="24"/>
        <source>${hero = 'nell' ? 'Ninety rungs, and woodworm in all of them.' : 'It creaked when I looked at it.'}</source>
        <extracomment>@tower/ladder/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Neunzig Sprossen, und in jeder der Holzwurm.' : 'Sie hat schon geknarrt, als ich sie ansah.'}</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="31"/>
        <source>Window</source>
        <extracomment>@tower/window/name [name]</extracomment>
        <translation>Fenster</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="32"/>
        <source>${hero = 'nell' ? 'Mrs Fair and Mr Foul, hand in hand under a stripy arch. Can’t have happened. When one’s out, the other’s in.' : 'Both of them out at once. The glazier was a romantic.'}</source>
        <extracomment>@tower/window/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Frau Heiter und Herr Trüb, Hand in Hand unter einem bunten Bogen. Kann nicht sein. Ist eins draußen, ist das andere drin.' : 'Beide zugleich draußen. Der Glaser war ein Romantiker.'}</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="38"/>
        <source>Logbook</source>
        <extracomment>@tower/book/name [name]</extracomment>
        <translation>Wetterbuch</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="39"/>
        <source>“Fair. Fair. Fair.” And inside the cover: “Hoist: rope on the hook, load on the boards, then open the tap on the roof.”</source>
        <extracomment>@tower/book/description [description]</extracomment>
        <translation>„Heiter. Heiter. Heiter.“ Und vorn im Deckel: „Aufzug: Seil an den Haken, Last auf die Bretter, dann den Hahn auf dem Dach öffnen.“</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="45"/>
        <source>Stores</source>
        <extracomment>@tower/crates/name [name]</extracomment>
        <translation>Vorräte</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="46"/>
        <source>Spare snow, in a very bad way.</source>
        <extracomment>@tower/crates/description [description]</extracomment>
        <translation>Ersatzschnee, in sehr schlechtem Zustand.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="52"/>
        <source>Bell</source>
        <extracomment>@tower/bell/name [name]</extracomment>
        <translation>Glocke</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="53"/>
        <source>${hero = 'nell' ? 'Big Maud. Rung for storms, fires and lunch.' : 'My downstairs neighbour. Every hour, for six hundred years.'}</source>
        <extracomment>@tower/bell/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Die dicke Mathilde. Läutet bei Sturm, Feuer und Mittagessen.' : 'Meine Nachbarin von unten. Jede Stunde, seit sechshundert Jahren.'}</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="67"/>
        <source>Bats</source>
        <extracomment>@tower/bats/name [name]</extracomment>
        <translation>Fledermäuse</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="68"/>
        <source>${hero = 'nell' ? 'Two bats, hung up to dry.' : 'They have wings that work, and they never let one forget it.'}</source>
        <extracomment>@tower/bats/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Zwei Fledermäuse, zum Trocknen aufgehängt.' : 'Ihre Flügel funktionieren, und das lassen sie einen spüren.'}</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="78"/>
        <source>Hoist</source>
        <extracomment>@tower/platform/name [name]</extracomment>
        <translation>Aufzug</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="79"/>
        <source>${roped ? 'Roped up. It is worked by the tap on the roof.' : 'A water hoist, for heavy loads. Its rope has crumbled away.'}</source>
        <extracomment>@tower/platform/description [description]</extracomment>
        <translation>${roped ? 'Das Seil sitzt. Bedient wird er am Hahn auf dem Dach.' : 'Ein Wasseraufzug für schwere Lasten. Sein Seil ist zerbröselt.'}</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="87"/>
        <source>DO YOU MIND?</source>
        <extracomment>@tower/ring/bats [said by Bats]</extracomment>
        <translation>MUSS DAS SEIN?</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="92"/>
        <source>Too high for me, in both senses.</source>
        <extracomment>@tower/batChat/falseMSG [falseMSG]</extracomment>
        <translation>Zu hoch für mich, in jeder Hinsicht.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="93"/>
        <source>We saw your flight. Lovely start. Have you thought of flapping?</source>
        <extracomment>@tower/batChat/bats [said by Bats]</extracomment>
        <translation>Wir haben deinen Flug gesehen. Schöner Start. Schon mal an Flattern gedacht?</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="103"/>
        <source>A plumber’s hitch. It’s a granny knot, but I charge for it.</source>
        <extracomment>@tower/tie/nell [said by Nell]</extracomment>
        <translation>Ein Klempnerstek. Ist ein Altweiberknoten, aber ich berechne ihn.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="108"/>
        <source>Without a rope, it is only a piece of floor.</source>
        <extracomment>@tower/board/falseMSG [falseMSG]</extracomment>
        <translation>Ohne Seil ist das nur ein Stück Fußboden.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="119"/>
        <source>That’s for Ambrose. Somebody has to go up the ladder and work the tap.</source>
        <extracomment>@tower/board/falseMSG [falseMSG]</extracomment>
        <translation>Der ist für Ambrosius. Jemand muss ja die Leiter hoch und den Hahn bedienen.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="125"/>
        <source>I am aboard, and thinking light thoughts. The tap, Nell, if you please.</source>
        <extracomment>@tower/board/ambrose [said by Ambrose]</extracomment>
        <translation>Ich bin an Bord und denke leichte Gedanken. Den Hahn, Nell, wenn ich bitten darf.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="143"/>
        <source>It would be kindling. For me, it is the hoist or nothing.</source>
        <extracomment>@tower/climb/falseMSG [falseMSG]</extracomment>
        <translation>Sie wäre Kleinholz. Für mich heißt es: Aufzug oder gar nicht.</translation>
    </message>
    <message>
        <location filename="../rooms/tower.story" line="152"/>
        <source>And leave Nell on the roof? A gargoyle keeps his post. Usually.</source>
        <extracomment>@tower/leave/falseMSG [falseMSG]</extracomment>
        <translation>Und Nell auf dem Dach lassen? Ein Wasserspeier bleibt auf seinem Posten. Meistens.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="3"/>
        <source>The Weather House</source>
        <extracomment>@roof/name [name]</extracomment>
        <translation>Das Wetterhaus</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="16"/>
        <source>Ladder down</source>
        <extracomment>@roof/hatch/name [name]</extracomment>
        <translation>Leiter nach unten</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="17"/>
        <source>The slow way down.</source>
        <extracomment>@roof/hatch/description [description]</extracomment>
        <translation>Der langsame Weg nach unten.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="24"/>
        <source>Sun</source>
        <extracomment>@roof/sun/name [name]</extracomment>
        <translation>Sonne</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="25"/>
        <source>${hero = 'nell' ? 'It looks as tired as we do.' : 'A fine thing in moderation.'}</source>
        <extracomment>@roof/sun/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Sie sieht so müde aus wie wir.' : 'In Maßen eine schöne Sache.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="31"/>
        <source>Tank</source>
        <extracomment>@roof/tank/name [name]</extracomment>
        <translation>Tank</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="32"/>
        <source>${pumped ? 'Full. Its weight drives the hoist.' : 'Empty. It is filled by the pump in the cistern.'}</source>
        <extracomment>@roof/tank/description [description]</extracomment>
        <translation>${pumped ? 'Voll. Sein Gewicht treibt den Aufzug an.' : 'Leer. Gefüllt wird er mit der Pumpe in der Zisterne.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="38"/>
        <source>Hoist shaft</source>
        <extracomment>@roof/shaft/name [name]</extracomment>
        <translation>Aufzugsschacht</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="39"/>
        <source>It’s a long way down, and it echoes.</source>
        <extracomment>@roof/shaft/description [description]</extracomment>
        <translation>Es geht tief runter, und es hallt.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="45"/>
        <source>West corner</source>
        <extracomment>@roof/plinth/name [name]</extracomment>
        <translation>Westecke</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="46"/>
        <source>${hero = 'nell' ? 'Two footprints and a lot of dead mortar.' : 'Home. One can see three counties, and spit on one.'}</source>
        <extracomment>@roof/plinth/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Zwei Fußabdrücke und viel toter Mörtel.' : 'Daheim. Man sieht drei Landkreise und kann auf einen spucken.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="53"/>
        <source>Tap</source>
        <extracomment>@roof/tap/name [name]</extracomment>
        <translation>Hahn</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="54"/>
        <source>It lets the tank into the hoist’s counterweight.</source>
        <extracomment>@roof/tap/description [description]</extracomment>
        <translation>Er lässt das Wasser in das Gegengewicht des Aufzugs.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="61"/>
        <source>Spindle</source>
        <extracomment>@roof/spindle/name [name]</extracomment>
        <translation>Spindel</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="62"/>
        <source>${strung ? 'Strung with best goat.' : 'The hair that turns the house goes here. It has snapped.'}</source>
        <extracomment>@roof/spindle/description [description]</extracomment>
        <translation>${strung ? 'Bespannt mit bester Ziege.' : 'Hier gehört das Haar hin, das das Haus dreht. Es ist gerissen.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="69"/>
        <source>Beam</source>
        <extracomment>@roof/beam/name [name]</extracomment>
        <translation>Balken</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="70"/>
        <source>${bent ? 'It has a bend in it now. Both ends point out.' : 'They stand on its two ends. It is dead straight, so when one swings out, the other swings in.'}</source>
        <extracomment>@roof/beam/description [description]</extracomment>
        <translation>${bent ? 'Jetzt hat er einen Knick. Beide Enden zeigen nach draußen.' : 'Die beiden stehen auf seinen Enden. Er ist schnurgerade: Schwenkt eins hinaus, schwenkt das andere hinein.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="77"/>
        <source>Mrs Fair</source>
        <extracomment>@roof/fair/name [name]</extracomment>
        <translation>Frau Heiter</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="78"/>
        <source>${hero = 'nell' ? 'Four hundred days on her feet, and still smiling. It’s painted on.' : 'My neighbour. Radiant, and quite worn out.'}</source>
        <extracomment>@roof/fair/description [description]</extracomment>
        <translation>${hero = 'nell' ? 'Vierhundert Tage auf den Beinen und lächelt noch. Ist aufgemalt.' : 'Meine Nachbarin. Strahlend und völlig erschöpft.'}</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="88"/>
        <location filename="../rooms/roof.story" line="100"/>
        <source>Mr Foul</source>
        <extracomment>@roof/foul/name [name]
@roof/dryFoul/name [name]</extracomment>
        <translation>Herr Trüb</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="89"/>
        <source>A small wooden man with a large wooden sorrow.</source>
        <extracomment>@roof/foul/description [description]</extracomment>
        <translation>Ein kleiner Holzmann mit einem großen hölzernen Kummer.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="101"/>
        <source>He has his umbrella, and he keeps glancing next door.</source>
        <extracomment>@roof/dryFoul/description [description]</extracomment>
        <translation>Er hat seinen Schirm und schielt dauernd nach nebenan.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="124"/>
        <source>The hoist runs by itself now.</source>
        <extracomment>@roof/hoist/falseMSG [falseMSG]</extracomment>
        <translation>Der Aufzug läuft jetzt von allein.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="125"/>
        <source>Not a gurgle. The tank has to be pumped full from the cistern.</source>
        <extracomment>@roof/hoist/falseMSG [falseMSG]</extracomment>
        <translation>Kein Gluckern. Der Tank muss von der Zisterne aus vollgepumpt werden.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="126"/>
        <source>The hoist has no rope. I’d only be spinning a wheel.</source>
        <extracomment>@roof/hoist/falseMSG [falseMSG]</extracomment>
        <translation>Der Aufzug hat kein Seil. Ich würd nur ein Rad drehen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="127"/>
        <source>No sense sending it up empty. Ambrose has to get on first.</source>
        <extracomment>@roof/hoist/falseMSG [falseMSG]</extracomment>
        <translation>Leer hochfahren bringt nichts. Ambrosius muss erst aufsteigen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="135"/>
        <source>Up! So that is what it feels like. I much prefer it to the other one.</source>
        <extracomment>@roof/hoist/ambrose [said by Ambrose]</extracomment>
        <translation>Aufwärts! So fühlt sich das also an. Es gefällt mir viel besser als das andere.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="142"/>
        <source>That’s Ambrose’s spot. I haven’t the face for it.</source>
        <extracomment>@roof/perch/falseMSG [falseMSG]</extracomment>
        <translation>Das ist der Platz von Ambrosius. Mir fehlt das Gesicht dafür.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="143"/>
        <source>You know, last time I was taken by surprise. With a proper run-up, I believe I could fly.</source>
        <extracomment>@roof/perch/ambrose [said by Ambrose]</extracomment>
        <translation>Weißt du, letztes Mal war ich unvorbereitet. Mit ordentlich Anlauf könnte ich fliegen, glaube ich.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="144"/>
        <source>They’re decorative, Ambrose.</source>
        <extracomment>@roof/perch/nell [said by Nell]</extracomment>
        <translation>Sie sind Zierde, Ambrosius.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="147"/>
        <source>They are very decorative.</source>
        <extracomment>@roof/perch/stay/choice [choice]</extracomment>
        <translation>Aber was für eine Zierde.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="148"/>
        <source>Behold!</source>
        <extracomment>@roof/perch/fly/choice [choice]</extracomment>
        <translation>Sieh her!</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="156"/>
        <source>They were decorative.</source>
        <extracomment>@roof/perch/fly [show]</extracomment>
        <translation>Sie waren Zierde.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="157"/>
        <source>Ambrose is now a gravel path, and much admired. Perhaps take that step back.</source>
        <extracomment>@roof/perch/fly [endGame]</extracomment>
        <translation>Ambrosius ist jetzt ein Kiesweg und wird viel bewundert. Nimm den Schritt vielleicht zurück.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="164"/>
        <source>Lovely day! Lovely day. Oh, my feet.</source>
        <extracomment>@roof/fairChat/fair [said by Mrs Fair]</extracomment>
        <translation>Schöner Tag! Schöner Tag. Ach, meine Füße.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="167"/>
        <source>Can’t you go in?</source>
        <extracomment>@roof/fairChat/rest/choice [choice]</extracomment>
        <translation>Kannst du nicht hineingehen?</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="169"/>
        <source>Not unless he comes out, dear. For that he needs his umbrella, and the spindle up there needs a hair.</source>
        <extracomment>@roof/fairChat/rest/fair [said by Mrs Fair]</extracomment>
        <translation>Nur, wenn er herauskommt, Liebes. Dafür braucht er seinen Schirm, und die Spindel da oben braucht ein Haar.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="171"/>
        <source>What is he like?</source>
        <extracomment>@roof/fairChat/him/choice [choice]</extracomment>
        <translation>Wie ist er so?</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="173"/>
        <source>I’ve only ever seen him go past. He smells of wet leaves. Six hundred years, and we’ve got as far as “Good m”.</source>
        <extracomment>@roof/fairChat/him/fair [said by Mrs Fair]</extracomment>
        <translation>Ich sehe ihn immer nur im Vorbeifahren. Er riecht nach nassem Laub. Sechshundert Jahre, und wir sind bis „Guten Mo“ gekommen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="175"/>
        <source>Keep smiling.</source>
        <extracomment>@roof/fairChat/bye/choice [choice]</extracomment>
        <translation>Immer schön lächeln.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="179"/>
        <source>I’m not coming out without my umbrella. It’s going to rain.</source>
        <extracomment>@roof/foulChat/foul [said by Mr Foul]</extracomment>
        <translation>Ohne meinen Schirm komme ich nicht raus. Es gibt doch Regen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="189"/>
        <source>My umbrella. Oh. That’s kind. Now I have no excuse.</source>
        <extracomment>@roof/shelter/dryFoul [said by Mr Foul]</extracomment>
        <translation>Mein Schirm. Oh. Wie nett. Jetzt habe ich keine Ausrede mehr.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="200"/>
        <source>It’s been so long that I’ve forgotten how it starts. Could somebody show me? With water?</source>
        <extracomment>@roof/dryChat/dryFoul [said by Mr Foul]</extracomment>
        <translation>Es ist so lange her, ich weiß nicht mehr, wie es anfängt. Kann es mir jemand vormachen? Mit Wasser?</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="208"/>
        <source>It’s this beam. Whenever I go out, she goes in. From in here, at least I can see the back of her head.</source>
        <extracomment>@roof/dryChat/dryFoul [said by Mr Foul]</extracomment>
        <translation>Es liegt an diesem Balken. Immer wenn ich rausgehe, geht sie rein. Von hier drin sehe ich wenigstens ihren Hinterkopf.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="209"/>
        <source>So it’s not a blockage. It’s a straight run that ought to have a bend in it.</source>
        <extracomment>@roof/dryChat/nell [said by Nell]</extracomment>
        <translation>Also keine Verstopfung. Sondern ein gerades Stück, wo ein Knick hingehört.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="221"/>
        <source>Twist, hook, done. The weather may smell of goat for a bit.</source>
        <extracomment>@roof/string/nell [said by Nell]</extracomment>
        <translation>Drehen, einhaken, fertig. Kann sein, dass das Wetter eine Weile nach Ziege riecht.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="227"/>
        <source>Could do. But I don’t cut a beam until the customer’s told me what’s wrong, and he wants his umbrella first.</source>
        <extracomment>@roof/bend/falseMSG [falseMSG]</extracomment>
        <translation>Ginge. Aber ich säg keinen Balken durch, bevor der Kunde sagt, was los ist, und der will erst seinen Schirm.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="228"/>
        <source>It won’t swing until the spindle has a hair. That first.</source>
        <extracomment>@roof/bend/falseMSG [falseMSG]</extracomment>
        <translation>Der schwenkt nicht, solange die Spindel kein Haar hat. Das zuerst.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="229"/>
        <source>Somebody has to hold those two up while I fit it. I need Ambrose up here.</source>
        <extracomment>@roof/bend/falseMSG [falseMSG]</extracomment>
        <translation>Jemand muss die zwei hochhalten, während ich es einsetze. Ich brauch Ambrosius hier oben.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="234"/>
        <source>You lift, I’ll fiddle.</source>
        <extracomment>@roof/bend/nell [said by Nell]</extracomment>
        <translation>Du hebst, ich schraube.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="242"/>
        <source>Good m…</source>
        <extracomment>@roof/bend/dryFoul [said by Mr Foul]</extracomment>
        <translation>Guten Mo…</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="243"/>
        <source>Go on.</source>
        <extracomment>@roof/bend/fair [said by Mrs Fair]</extracomment>
        <translation>Nur weiter.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="244"/>
        <source>…orning.</source>
        <extracomment>@roof/bend/dryFoul [said by Mr Foul]</extracomment>
        <translation>…rgen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="245"/>
        <source>It’s evening, you silly man. Well? Aren’t you going to rain?</source>
        <extracomment>@roof/bend/fair [said by Mrs Fair]</extracomment>
        <translation>Es ist Abend, du Dummer. Und? Willst du nicht regnen?</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="253"/>
        <source>He is wet enough in spirit. First he must come out.</source>
        <extracomment>@roof/prime/falseMSG [falseMSG]</extracomment>
        <translation>Im Gemüt ist er nass genug. Erst muss er herauskommen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="258"/>
        <source>Attend, sir. It goes like this.</source>
        <extracomment>@roof/prime/ambrose [said by Ambrose]</extracomment>
        <translation>Aufgemerkt, mein Herr. Es geht so.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="265"/>
        <source>Pitter. Yes. And then… patter!</source>
        <extracomment>@roof/prime/dryFoul [said by Mr Foul]</extracomment>
        <translation>Tripp. Ja. Und dann … tropf!</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="275"/>
        <source>Oh! What’s that? Did we do that?</source>
        <extracomment>@roof/prime/fair [said by Mrs Fair]</extracomment>
        <translation>Oh! Was ist das? Waren wir das?</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="276"/>
        <source>I think it happens when we’re both out.</source>
        <extracomment>@roof/prime/dryFoul [said by Mr Foul]</extracomment>
        <translation>Ich glaube, das passiert, wenn wir beide draußen sind.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="277"/>
        <source>Nell, there is water running down my face.</source>
        <extracomment>@roof/prime/ambrose [said by Ambrose]</extracomment>
        <translation>Nell, mir läuft Wasser übers Gesicht.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="278"/>
        <source>That’s your job.</source>
        <extracomment>@roof/prime/nell [said by Nell]</extracomment>
        <translation>Das ist dein Beruf.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="279"/>
        <source>Yes. That must be it.</source>
        <extracomment>@roof/prime/ambrose [said by Ambrose]</extracomment>
        <translation>Ja. Daran wird es liegen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="280"/>
        <source>Hark at that. Every roof in town, leaking. I’ll be busy till Christmas.</source>
        <extracomment>@roof/prime/nell [said by Nell]</extracomment>
        <translation>Hör dir das an. Jedes Dach der Stadt undicht. Ich hab bis Weihnachten zu tun.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="281"/>
        <source>The ferry floated on Thursday. The Mayor has had postcards made of the rainbow.</source>
        <extracomment>@roof/prime [show]</extracomment>
        <translation>Am Donnerstag schwamm die Fähre. Der Bürgermeister hat Postkarten vom Regenbogen drucken lassen.</translation>
    </message>
    <message>
        <location filename="../rooms/roof.story" line="283"/>
        <source>And on wet evenings, a plumber climbs ninety rungs with a flask of tea, to hear what happened on the Wednesday.</source>
        <extracomment>@roof/prime [endGame]</extracomment>
        <translation>Und an nassen Abenden steigt eine Klempnerin mit einer Kanne Tee neunzig Sprossen hinauf, um zu hören, was am Mittwoch geschah.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="3"/>
        <source>${hero = 'nell' ? 'Wrong part for the job.' : 'I see no connection, and I have had time to look.'}</source>
        <extracomment>@replies [reply]</extracomment>
        <translation>${hero = 'nell' ? 'Falsches Teil für den Zweck.' : 'Ich sehe keinen Zusammenhang, und ich hatte Zeit zum Hinsehen.'}</translation>
    </message>
    <message>
        <location filename="../replies.story" line="6"/>
        <source>Nothing on that to tighten.</source>
        <extracomment>@replies/wrench [reply]</extracomment>
        <translation>Da gibt’s nichts festzuziehen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="7"/>
        <source>I spout with a purpose, or not at all.</source>
        <extracomment>@replies/water [reply]</extracomment>
        <translation>Ich speie mit Grund oder gar nicht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="8"/>
        <source>These belong in the junction box, in Nell’s hands.</source>
        <extracomment>@replies/bundle [reply]</extracomment>
        <translation>Die gehören in den Verteilerkasten, und zwar von Nells Hand.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="9"/>
        <source>That doesn’t need a bend. Something will.</source>
        <extracomment>@replies/elbow [reply]</extracomment>
        <translation>Das braucht keinen Knick. Irgendwas wird einen brauchen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="10"/>
        <source>Can’t buy that. It might do for a flutter.</source>
        <extracomment>@replies/coin [reply]</extracomment>
        <translation>Das kann man nicht kaufen. Für ein Spielchen reicht sie vielleicht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="11"/>
        <source>It’d only leave a dent.</source>
        <extracomment>@replies/biscuit [reply]</extracomment>
        <translation>Das gäbe nur eine Delle.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="12"/>
        <source>I’m saving those for somebody with a beak.</source>
        <extracomment>@replies/crumbs [reply]</extracomment>
        <translation>Die heb ich für jemanden mit Schnabel auf.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="13"/>
        <source>Not in that state. It wants a rinse.</source>
        <extracomment>@replies/dirtyHat [reply]</extracomment>
        <translation>Nicht in dem Zustand. Der muss gespült werden.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="14"/>
        <source>Somebody else needs the shade more.</source>
        <extracomment>@replies/hat [reply]</extracomment>
        <translation>Jemand anders braucht den Schatten dringender.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="15"/>
        <source>It’s Mr Foul’s, and he’s getting it back.</source>
        <extracomment>@replies/umbrella [reply]</extracomment>
        <translation>Der gehört Herrn Trüb, und der kriegt ihn wieder.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="16"/>
        <source>I’ve one cut in mind, and that’s not it.</source>
        <extracomment>@replies/scissors [reply]</extracomment>
        <translation>Ich hab genau einen Schnitt vor, und der ist es nicht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="17"/>
        <source>That’s for the weather house.</source>
        <extracomment>@replies/hair [reply]</extracomment>
        <translation>Der ist fürs Wetterhaus.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="18"/>
        <source>Doesn’t need tying up, or hauling up.</source>
        <extracomment>@replies/rope [reply]</extracomment>
        <translation>Das muss man weder anbinden noch hochziehen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="21"/>
        <source>Don’t tempt me.</source>
        <extracomment>@replies/wrench/mayor [reply]</extracomment>
        <translation>Führ mich nicht in Versuchung.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="22"/>
        <source>He’s got a screw loose, but it’s load-bearing.</source>
        <extracomment>@replies/wrench/ambrose [reply]</extracomment>
        <translation>Er hat eine Schraube locker, aber die ist tragend.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="23"/>
        <source>I’m not chipping Mother’s wrench. This needs stone jaws.</source>
        <extracomment>@replies/wrench/biscuit [reply]</extracomment>
        <translation>Ich ruinier doch nicht Mutters Zange. Dafür braucht’s ein Steingebiss.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="24"/>
        <source>It’s not a blockage I can reach. Ambrose could have a word.</source>
        <extracomment>@replies/wrench/fish [reply]</extracomment>
        <translation>An die Verstopfung komm ich nicht ran. Ambrosius könnte mal mit ihm reden.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="25"/>
        <source>He’d bite. It’s a word he wants.</source>
        <extracomment>@replies/wrench/knocker [reply]</extracomment>
        <translation>Der beißt. Er will ein Wort hören.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="26"/>
        <source>The hinges are on the inside. It’s the knocker or nothing.</source>
        <extracomment>@replies/wrench/towerDoor [reply]</extracomment>
        <translation>Die Angeln sind innen. Ohne den Türklopfer geht nichts.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="27"/>
        <source>The tap’s fine. It’s the water that’s missing.</source>
        <extracomment>@replies/wrench/basin [reply]</extracomment>
        <translation>Der Hahn ist heil. Es fehlt das Wasser.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="28"/>
        <source>I’d take the letters off with it. Water’s the thing.</source>
        <extracomment>@replies/wrench/mud [reply]</extracomment>
        <translation>Da hau ich die Buchstaben mit ab. Wasser muss her.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="29"/>
        <source>I want him asleep, not in hospital.</source>
        <extracomment>@replies/wrench/goat [reply]</extracomment>
        <translation>Er soll schlafen, nicht ins Krankenhaus.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="30"/>
        <source>He’d have it, and the arm.</source>
        <extracomment>@replies/wrench/pike [reply]</extracomment>
        <translation>Der nimmt die Zange und den Arm dazu.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="31"/>
        <source>A wrench is no good without pipes.</source>
        <extracomment>@replies/wrench/junction [reply]</extracomment>
        <translation>Ohne Rohre nützt die Zange nichts.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="32"/>
        <source>Nothing wrong with it. It just needs weight.</source>
        <extracomment>@replies/wrench/pump [reply]</extracomment>
        <translation>Die ist in Ordnung. Sie braucht nur Gewicht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="33"/>
        <source>It turns by hand. Somebody greased it. Me.</source>
        <extracomment>@replies/wrench/tap [reply]</extracomment>
        <translation>Der geht von Hand. Jemand hat ihn gefettet. Ich.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="34"/>
        <source>It’s not loose. It’s the wrong shape.</source>
        <extracomment>@replies/wrench/beam [reply]</extracomment>
        <translation>Der ist nicht locker. Er hat die falsche Form.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="35"/>
        <source>She has said what she will do with the wrench.</source>
        <extracomment>@replies/water/nell [reply]</extracomment>
        <translation>Sie hat mir gesagt, was sie dann mit der Zange macht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="36"/>
        <source>He would only enjoy it. It takes more than water to part him from that hat.</source>
        <extracomment>@replies/water/mayor [reply]</extracomment>
        <translation>Er würde es nur genießen. Um ihn von dem Hut zu trennen, braucht es mehr als Wasser.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="37"/>
        <source>It would be gone in a minute. He needs rain, not charity.</source>
        <extracomment>@replies/water/fountain [reply]</extracomment>
        <translation>Es wäre in einer Minute weg. Er braucht Regen, keine Almosen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="38"/>
        <source>One does not spout at a colleague.</source>
        <extracomment>@replies/water/fish [reply]</extracomment>
        <translation>Man bespeit keinen Kollegen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="39"/>
        <source>Revenge can wait. We may need her.</source>
        <extracomment>@replies/water/pigeon [reply]</extracomment>
        <translation>Die Rache kann warten. Wir brauchen sie vielleicht noch.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="40"/>
        <source>In the basin, I think, not in the barber.</source>
        <extracomment>@replies/water/barber [reply]</extracomment>
        <translation>Ins Becken, denke ich, nicht in den Barbier.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="41"/>
        <source>The basin would be more courteous.</source>
        <extracomment>@replies/water/customer [reply]</extracomment>
        <translation>Das Becken wäre höflicher.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="42"/>
        <source>A wet goat is the same goat, but angrier.</source>
        <extracomment>@replies/water/goat [reply]</extracomment>
        <translation>Ein nasser Bock ist derselbe Bock, nur wütender.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="43"/>
        <source>Eleven gallons will not float it.</source>
        <extracomment>@replies/water/ferry [reply]</extracomment>
        <translation>Fünfzig Liter machen sie nicht flott.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="44"/>
        <source>Nell must hold it up for me.</source>
        <extracomment>@replies/water/dirtyHat [reply]</extracomment>
        <translation>Nell muss ihn mir hinhalten.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="45"/>
        <source>It takes a hundred of me. That is what the pump is for.</source>
        <extracomment>@replies/water/tank [reply]</extracomment>
        <translation>Da passe ich hundertmal hinein. Dafür gibt es die Pumpe.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="46"/>
        <source>Without his umbrella? He would warp.</source>
        <extracomment>@replies/water/foul [reply]</extracomment>
        <translation>Ohne seinen Schirm? Er würde sich verziehen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="47"/>
        <source>She would hiss.</source>
        <extracomment>@replies/water/fair [reply]</extracomment>
        <translation>Sie würde zischen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="48"/>
        <source>He doesn’t take bribes that small.</source>
        <extracomment>@replies/coin/mayor [reply]</extracomment>
        <translation>So kleine Bestechungen nimmt er nicht.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="49"/>
        <source>It’s water he wants, not money.</source>
        <extracomment>@replies/coin/barber [reply]</extracomment>
        <translation>Er will Wasser, kein Geld.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="50"/>
        <source>He’s only just got it up.</source>
        <extracomment>@replies/coin/fountain [reply]</extracomment>
        <translation>Er hat sie doch gerade erst rausgewürgt.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="51"/>
        <source>No pockets. It deals in crumbs.</source>
        <extracomment>@replies/coin/pigeon [reply]</extracomment>
        <translation>Keine Taschen. Sie handelt in Krümeln.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="52"/>
        <source>It’d break its beak. Somebody has to crush it first.</source>
        <extracomment>@replies/biscuit/pigeon [reply]</extracomment>
        <translation>Da bricht sie sich den Schnabel. Den muss erst jemand zerkleinern.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="53"/>
        <source>He eats tins, and he’s turned it down.</source>
        <extracomment>@replies/biscuit/goat [reply]</extracomment>
        <translation>Er frisst Blechdosen, und das hier lehnt er ab.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="54"/>
        <source>A week in there wouldn’t soften it.</source>
        <extracomment>@replies/biscuit/pool [reply]</extracomment>
        <translation>Der wird in einer Woche nicht weich.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="55"/>
        <source>He says he’s desperate, not filthy. It wants a rinse.</source>
        <extracomment>@replies/dirtyHat/ferryman [reply]</extracomment>
        <translation>Er sagt, er ist verzweifelt, aber kein Ferkel. Der muss gespült werden.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="56"/>
        <source>People shave in that. Ambrose can rinse it.</source>
        <extracomment>@replies/dirtyHat/basin [reply]</extracomment>
        <translation>Da drin rasieren sich Leute. Ambrosius kann ihn abspülen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="57"/>
        <source>He says he’s never seen it before.</source>
        <extracomment>@replies/dirtyHat/bareMayor [reply]</extracomment>
        <translation>Er sagt, er hat ihn nie gesehen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="58"/>
        <source>Let him simmer.</source>
        <extracomment>@replies/hat/bareMayor [reply]</extracomment>
        <translation>Der soll ruhig köcheln.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="59"/>
        <source>All split ends, and full of lunch.</source>
        <extracomment>@replies/scissors/ferryman [reply]</extracomment>
        <translation>Nur Spliss, und voller Mittagessen.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="60"/>
        <source>Mine’s too short, and I’m using it.</source>
        <extracomment>@replies/scissors/nell [reply]</extracomment>
        <translation>Meins ist zu kurz, und ich brauch es noch.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="61"/>
        <source>I want it long.</source>
        <extracomment>@replies/scissors/rope [reply]</extracomment>
        <translation>Ich brauch es lang.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="62"/>
        <source>I’m not hauling him up by hand. That’s what the hoist is for.</source>
        <extracomment>@replies/rope/ambrose [reply]</extracomment>
        <translation>Von Hand zieh ich den nicht hoch. Dafür gibt’s den Aufzug.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="63"/>
        <source>Too thick. It has to be hair, to feel the damp.</source>
        <extracomment>@replies/rope/spindle [reply]</extracomment>
        <translation>Zu dick. Es muss Haar sein, damit es die Feuchte spürt.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="64"/>
        <source>It ties on at the bottom, to the hoist.</source>
        <extracomment>@replies/rope/shaft [reply]</extracomment>
        <translation>Das wird unten festgemacht, am Aufzug.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="65"/>
        <source>Higher. It goes on the spindle in the gable.</source>
        <extracomment>@replies/hair/beam [reply]</extracomment>
        <translation>Höher. Er gehört an die Spindel im Giebel.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="66"/>
        <source>It’s his. She says it smells of him, and could I hold it there a moment.</source>
        <extracomment>@replies/umbrella/fair [reply]</extracomment>
        <translation>Es ist seiner. Sie sagt, er riecht nach ihm, und ob ich ihn kurz so halten kann.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="67"/>
        <source>He’s got two. It’s the beam that’s short of one.</source>
        <extracomment>@replies/elbow/dryFoul [reply]</extracomment>
        <translation>Er hat selber Knie. Dem Balken fehlt eins.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="68"/>
        <source>He’s not a slot machine.</source>
        <extracomment>@replies/coin/ambrose [reply]</extracomment>
        <translation>Er ist kein Automat.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="69"/>
        <source>He’s done his bit. These are for the pigeon.</source>
        <extracomment>@replies/crumbs/ambrose [reply]</extracomment>
        <translation>Er hat seinen Teil getan. Die sind für die Taube.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="70"/>
        <source>It won’t go over the horns.</source>
        <extracomment>@replies/hat/ambrose [reply]</extracomment>
        <translation>Der passt nicht über die Hörner.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="71"/>
        <source>He says that’s like offering a fish a towel.</source>
        <extracomment>@replies/umbrella/ambrose [reply]</extracomment>
        <translation>Er sagt, das sei, als böte man einem Fisch ein Handtuch an.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="72"/>
        <source>He’s no fingers for them, and he likes his moss long.</source>
        <extracomment>@replies/scissors/ambrose [reply]</extracomment>
        <translation>Dafür fehlen ihm die Finger, und sein Moos trägt er gern lang.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="73"/>
        <source>It’d suit him, but no.</source>
        <extracomment>@replies/hair/ambrose [reply]</extracomment>
        <translation>Stünde ihm gut, aber nein.</translation>
    </message>
    <message>
        <location filename="../replies.story" line="74"/>
        <source>He’d only spout round corners.</source>
        <extracomment>@replies/elbow/ambrose [reply]</extracomment>
        <translation>Dann speit er nur um die Ecke.</translation>
    </message>
</context>
</TS>
