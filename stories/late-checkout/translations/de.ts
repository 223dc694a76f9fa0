<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <context>
        <name>story</name>
        <message>
            <location filename="../main.story" line="23"/>
            <source>Late Checkout</source>
            <translation>Frau Luna reist nicht ab</translation>
        </message>
        <message>
            <location filename="../main.story" line="32"/>
            <source>A porter carries a great deal, but there are limits.</source>
            <translation>Ein Portier trägt vieles, aber alles hat Grenzen.</translation>
        </message>
        <message>
            <location filename="../main.story" line="33"/>
            <source>I try it. The night remains as it was.</source>
            <translation>Ich versuche es. Die Nacht zeigt sich unbeeindruckt.</translation>
        </message>
        <message>
            <location filename="../main.story" line="34"/>
            <source>Opening things is half my job. This belongs to the other half.</source>
            <translation>Öffnen ist mein halber Beruf. Das hier gehört zur anderen Hälfte.</translation>
        </message>
        <message>
            <location filename="../main.story" line="35"/>
            <source>The Hotel Meridian never closes, and neither does this.</source>
            <translation>Das Hotel Meridian schließt nie, und das hier auch nicht.</translation>
        </message>
        <message>
            <location filename="../main.story" line="36"/>
            <source>I say good evening. It has been a long shift.</source>
            <translation>Ich wünsche einen guten Abend. Die Schicht war lang.</translation>
        </message>
        <message>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <location filename="../common.story" line="38"/>
            <source>Worn as smooth as all the others. No help there.</source>
            <translation>Genauso abgegriffen wie alle anderen. Das hilft nicht weiter.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="15"/>
            <source>Three nights ago the Moon did not rise. The tide went out to look for her, and has not come back.</source>
            <translation>Vor drei Nächten ging der Mond nicht auf. Die Flut zog los, um nachzusehen, und kam nicht wieder.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="16"/>
            <source>She is in room nine of the Hotel Meridian, in the bath. Checkout was at eleven. On Tuesday.</source>
            <translation>Frau Luna liegt im Hotel Meridian, Zimmer neun, in der Wanne. Abreise war um elf. Am Dienstag.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="19"/>
            <source>Ah, the new night porter. One small task: go up to room nine and put the Moon back in the sky.</source>
            <translation>Ah, der neue Nachtportier. Eine Kleinigkeit: Gehen Sie auf Zimmer neun und bringen Sie den Mond zurück an den Himmel.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="34"/>
            <source>Number eight! Come to papa. I am a whole octopus again.</source>
            <translation>Nummer acht! Komm zu Papa. Ich bin wieder ein ganzer Krake.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="46"/>
            <source>Milk! From a cow, I hope. One cannot be sure, at the seaside.</source>
            <translation>Milch! Von der Kuh, hoffe ich. An der Küste weiß man nie.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="58"/>
            <source>Honey, with a note of... burning rope? Audacious. I adore it.</source>
            <translation>Honig, mit einer Note von … brennendem Tau? Gewagt. Ich bin entzückt.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="69"/>
            <source>AAAH! SERVICE! TABLE FOUR! IT IS COMING!</source>
            <translation>AAAH! SERVICE! TISCH VIER! KOMMT SOFORT!</translation>
        </message>
        <message>
            <location filename="../rules.story" line="73"/>
            <source>That is a sauce. We shall not speak of it. And I am keeping the bell.</source>
            <translation>Das ist eine Sauce. Wir sprechen nicht darüber. Und die Klingel ist beschlagnahmt.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="88"/>
            <source>Oh. Oh, that goes right down to the core. I had forgotten that I have a warm side.</source>
            <translation>Oh. Oh, das geht bis in den Kern. Ich hatte ganz vergessen, dass ich eine warme Seite habe.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="100"/>
            <source>‘Without you I am very low.’ The great wet fool. All that coming and going, and I thought he was just restless.</source>
            <translation>„Ohne dich ist bei mir Ebbe.“ Der große nasse Dummkopf. Dieses ewige Kommen und Gehen, und ich dachte, er sei bloß nervös.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="101"/>
            <source>I am not crying. It is condensation.</source>
            <translation>Ich weine nicht. Das ist Kondenswasser.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="117"/>
            <source>A plug is pulled. There is a long gurgle, a short struggle with a window, and a great light settles on the roof.</source>
            <translation>Ein Stöpsel wird gezogen. Es folgen ein langes Gurgeln und ein kurzer Kampf mit dem Fenster, dann lässt sich ein großes Licht auf dem Dach nieder.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="124"/>
            <source>I have not made a penny in tips, but I get to see my work every night.</source>
            <translation>Trinkgeld gab es keins, aber ich kann mein Werk jede Nacht bewundern.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="125"/>
            <source>I have one silver sixpence to show for it. There are two more about somewhere.</source>
            <translation>Mir bleibt ein Silbergroschen. Zwei weitere liegen noch irgendwo herum.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="126"/>
            <source>I have two silver sixpences to show for it. The gull will have found the third.</source>
            <translation>Mir bleiben zwei Silbergroschen. Den dritten hat wohl die Möwe.</translation>
        </message>
        <message>
            <location filename="../rules.story" line="127"/>
            <source>I have all three of her sixpences. Once a month they wane, but they always come back.</source>
            <translation>Ich habe alle drei Silbergroschen. Einmal im Monat nehmen sie ab, aber sie kommen immer wieder.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="3"/>
            <source>The Lobby</source>
            <translation>Die Halle</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="5"/>
            <source>Brass, marble and the hush of a seaside hotel without the sea.</source>
            <translation>Messing, Marmor und die Stille eines Strandhotels ohne Meer.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="10"/>
            <location filename="../rooms/conservatory.story" line="11"/>
            <location filename="../rooms/beach.story" line="10"/>
            <source>To the promenade</source>
            <translation>Zur Promenade</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="11"/>
            <source>The front door. Beyond it, the night, or what is left of it.</source>
            <translation>Der Haupteingang. Dahinter die Nacht, oder was von ihr übrig ist.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="19"/>
            <source>To the ballroom</source>
            <translation>Zum Ballsaal</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="20"/>
            <source>It still smells of Monday’s party.</source>
            <translation>Es riecht noch nach dem Fest vom Montag.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="27"/>
            <source>To the office</source>
            <translation>Zum Büro</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="28"/>
            <source>‘Manager. Knock and go away.’</source>
            <translation>„Direktion. Bitte klopfen und weggehen.“</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="35"/>
            <location filename="../rooms/cellar.story" line="12"/>
            <source>To the kitchen</source>
            <translation>Zur Küche</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="36"/>
            <source>Someone in there is sighing in French.</source>
            <translation>Dort drinnen seufzt jemand auf Französisch.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="44"/>
            <location filename="../rooms/corridor.story" line="10"/>
            <source>Lift</source>
            <translation>Aufzug</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="45"/>
            <source>The only way up. The architect thought that stairs were a fad.</source>
            <translation>Der einzige Weg nach oben. Der Architekt hielt Treppen für eine Modeerscheinung.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="51"/>
            <source>Clock</source>
            <translation>Uhr</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="52"/>
            <source>It stopped just before moonrise on Tuesday, and is waiting politely.</source>
            <translation>Sie blieb am Dienstag kurz vor Mondaufgang stehen und wartet höflich.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="58"/>
            <source>Key rack</source>
            <translation>Schlüsselbrett</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="59"/>
            <source>A spare for every room but number nine. She took both.</source>
            <translation>Ein Ersatzschlüssel für jedes Zimmer außer der Neun. Sie hat beide genommen.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="65"/>
            <source>Guest book</source>
            <translation>Gästebuch</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="66"/>
            <source>‘Name: Moon. Address: variable. Length of stay: it is only a phase.’</source>
            <translation>„Name: Luna. Anschrift: wechselnd. Aufenthalt: ist nur so eine Phase.“</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="72"/>
            <source>Aspidistra</source>
            <translation>Schusterpalme</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="73"/>
            <source>It has been here longer than anyone, and expects to be made manager.</source>
            <translation>Sie ist länger im Haus als alle anderen und rechnet mit der Beförderung.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="80"/>
            <source>Umbrella stand</source>
            <translation>Schirmständer</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="81"/>
            <source>It has never sat down once.</source>
            <translation>Er hat sich in all den Jahren kein einziges Mal gesetzt.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="88"/>
            <source>Mrs Tawny</source>
            <translation>Frau Kauz</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="89"/>
            <source>The concierge. She can turn her head right round, so there is no behind her back.</source>
            <translation>Die Concierge. Sie kann den Kopf ganz herumdrehen. Ein „hinter ihrem Rücken“ gibt es nicht.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="102"/>
            <source>Umbrella</source>
            <translation>Regenschirm</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="103"/>
            <source>Long, with a good hook. Lost property since 1911.</source>
            <translation>Lang, mit kräftigem Haken. Fundsache seit 1911.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="111"/>
            <source>Service bell</source>
            <translation>Tischklingel</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="112"/>
            <source>One ping, and anyone in catering jumps out of their skin.</source>
            <translation>Ein Pling, und jeder aus der Gastronomie fährt aus der Haut.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="121"/>
            <source>Quill</source>
            <translation>Federkiel</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="122"/>
            <source>One of Mrs Tawny’s own. Sharp, like the rest of her, but dry.</source>
            <translation>Von Frau Kauz persönlich. Spitz wie ihre Zunge, aber trocken.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="128"/>
            <source>I press the button. Nothing. A fuse must have blown in the cellar.</source>
            <translation>Ich drücke den Knopf. Nichts. Im Keller muss eine Sicherung durchgebrannt sein.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="136"/>
            <source>Do take it. I have hated it for thirty years. Only keep it away from the chef: he startles.</source>
            <translation>Nehmen Sie sie nur. Ich hasse sie seit dreißig Jahren. Aber nicht in die Nähe des Kochs, der ist schreckhaft.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="142"/>
            <source>I look round for the porter. Oh.</source>
            <translation>Ich sehe mich nach dem Portier um. Ach so.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="147"/>
            <source>Yes, porter?</source>
            <translation>Sie wünschen, Portier?</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="150"/>
            <source>Why is the Moon staying with us?</source>
            <translation>Warum wohnt der Mond bei uns?</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="152"/>
            <source>She came for Monday’s ball, saw our new electric sign, and went very quiet. Then she rang for cheese.</source>
            <translation>Sie kam am Montag zum Ball, sah unsere neue Leuchtreklame und wurde sehr still. Dann bestellte sie Käse.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="154"/>
            <source>How do I get into room nine?</source>
            <translation>Wie komme ich in Zimmer neun?</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="161"/>
            <source>By the lift, once you have seen to the fuse. The cellar is under the kitchen. Take a light; I never need one.</source>
            <translation>Mit dem Aufzug, sobald Sie die Sicherung ersetzt haben. Der Keller liegt unter der Küche. Nehmen Sie Licht mit; ich brauche ja nie welches.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="165"/>
            <source>She will not open the door. The pass key is in the manager’s safe, and the manager is hibernating.</source>
            <translation>Sie wird nicht öffnen. Der Generalschlüssel liegt im Tresor des Direktors, und der Direktor hält Winterruhe.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="167"/>
            <source>The Moon has conditions.</source>
            <translation>Frau Luna stellt Bedingungen.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="169"/>
            <source>Guests do. For drinks, see the chef. For the sign, the roof. For admirers, try whoever has been lowest since she left.</source>
            <translation>Das tun Gäste immer. Getränke: der Koch. Reklame: das Dach. Verehrer: Suchen Sie den, der sich seither am meisten zurückgezogen hat.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="171"/>
            <source>Might I have something to write with?</source>
            <translation>Hätten Sie wohl etwas zum Schreiben?</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="173"/>
            <source>I have some nine thousand quills, and I am attached to all of them. Tell me our founder’s motto, and you may have one.</source>
            <translation>Ich habe rund neuntausend Federn und hänge an jeder. Nennen Sie mir den Wahlspruch unseres Gründers, dann bekommen Sie eine.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="176"/>
            <source>The guest is always right.</source>
            <translation>Der Gast hat immer recht.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="178"/>
            <source>You have not met many.</source>
            <translation>Sie kennen noch nicht viele.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="180"/>
            <source>Count the towels.</source>
            <translation>Zählt die Handtücher.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="182"/>
            <source>Those were his last words. It is not the same thing.</source>
            <translation>Das waren seine letzten Worte. Das ist nicht dasselbe.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="184"/>
            <source>Leave a light on for the late.</source>
            <translation>Lasst ein Licht an für die Späten.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="186"/>
            <source>Just so. Look away, please. Ow.</source>
            <translation>Ganz recht. Sehen Sie bitte weg. Au.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="191"/>
            <source>I shall go and look it up.</source>
            <translation>Ich sehe lieber noch einmal nach.</translation>
        </message>
        <message>
            <location filename="../rooms/lobby.story" line="194"/>
            <source>That will be all.</source>
            <translation>Das wäre alles.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="3"/>
            <source>The Manager’s Office</source>
            <translation>Das Direktionsbüro</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="5"/>
            <source>The manager is asleep until March. It has made little difference.</source>
            <translation>Der Direktor schläft bis März. Man merkt kaum einen Unterschied.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="10"/>
            <location filename="../rooms/ballroom.story" line="10"/>
            <location filename="../rooms/kitchen.story" line="10"/>
            <source>To the lobby</source>
            <translation>Zur Halle</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="11"/>
            <location filename="../rooms/ballroom.story" line="11"/>
            <location filename="../rooms/kitchen.story" line="11"/>
            <source>Back to the front desk.</source>
            <translation>Zurück zum Empfang.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="18"/>
            <source>Bookcase</source>
            <translation>Bücherregal</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="19"/>
            <source>Forty volumes of complaints, and a thin one of answers.</source>
            <translation>Vierzig Bände Beschwerden und ein dünnes Heft mit Antworten.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="25"/>
            <source>Portrait</source>
            <translation>Porträt</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="26"/>
            <source>Old Mr Brock, our founder, above his motto: ‘Leave a light on for the late.’</source>
            <translation>Der alte Herr Grimbart, unser Gründer, darunter sein Wahlspruch: „Lasst ein Licht an für die Späten.“</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="32"/>
            <source>Memo</source>
            <translation>Notiz</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="33"/>
            <source>‘For security, the safe’s four figures are always the time of the next high water. Do not display this anywhere.’</source>
            <translation>„Aus Sicherheitsgründen ist der vierstellige Tresorcode stets die Uhrzeit des nächsten Hochwassers. Nirgends aushängen!“</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="39"/>
            <source>Desk lamp</source>
            <translation>Schreibtischlampe</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="40"/>
            <source>Screwed to the desk. The manager knows his staff.</source>
            <translation>Am Tisch festgeschraubt. Der Direktor kennt sein Personal.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="47"/>
            <source>Safe</source>
            <translation>Tresor</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="48"/>
            <source>Half a ton of steel, with a keypad.</source>
            <translation>Eine halbe Tonne Stahl mit Tastenfeld.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="54"/>
            <source>Open safe</source>
            <translation>Offener Tresor</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="55"/>
            <source>The cash box holds an IOU from the cash box.</source>
            <translation>In der Kasse liegt ein Schuldschein der Kasse.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="63"/>
            <source>Pass key</source>
            <translation>Generalschlüssel</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="64"/>
            <source>It opens every room in the house, after a cough.</source>
            <translation>Öffnet jedes Zimmer im Haus, nach einem Räuspern.</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="73"/>
            <source>Notepaper</source>
            <translation>Briefpapier</translation>
        </message>
        <message>
            <location filename="../rooms/office.story" line="74"/>
            <source>Thick, creamy and meant for bad news about the bill.</source>
            <translation>Dick, cremeweiß und eigentlich für schlechte Nachrichten zur Rechnung gedacht.</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="3"/>
            <source>The Safe</source>
            <translation>Der Tresor</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="5"/>
            <source>It wants four figures. So does the manager.</source>
            <translation>Er will etwas Vierstelliges. Genau wie der Direktor.</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="11"/>
            <source>Step back</source>
            <translation>Zurücktreten</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="12"/>
            <source>The rest of the office.</source>
            <translation>Der Rest des Büros.</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="18"/>
            <source>Wheel</source>
            <translation>Handrad</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="19"/>
            <source>Purely for the look of the thing. The keys do the work.</source>
            <translation>Reine Zierde. Die Arbeit machen die Tasten.</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="25"/>
            <source>1</source>
            <translation>1</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="32"/>
            <source>2</source>
            <translation>2</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="39"/>
            <source>3</source>
            <translation>3</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="46"/>
            <source>4</source>
            <translation>4</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="53"/>
            <source>5</source>
            <translation>5</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="60"/>
            <source>6</source>
            <translation>6</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="67"/>
            <source>7</source>
            <translation>7</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="74"/>
            <source>8</source>
            <translation>8</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="81"/>
            <source>9</source>
            <translation>9</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="88"/>
            <source>0</source>
            <translation>0</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="93"/>
            <source>${entry}</source>
            <translation>${entry}</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="124"/>
            <source>The safe swings open. High water is three days late, but nobody has told the lock.</source>
            <translation>Der Tresor schwingt auf. Das Hochwasser ist drei Tage überfällig, aber dem Schloss hat das keiner gesagt.</translation>
        </message>
        <message>
            <location filename="../rooms/keypad.story" line="134"/>
            <source>${entry}? The safe clears its throat and forgets that I asked.</source>
            <translation>${entry}? Der Tresor räuspert sich und will nichts gehört haben.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="3"/>
            <source>The Ballroom</source>
            <translation>Der Ballsaal</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="5"/>
            <source>Nobody has swept up since Monday. Somebody had a very good time.</source>
            <translation>Seit Montag hat niemand gefegt. Jemand hat sich prächtig amüsiert.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="18"/>
            <source>Windows</source>
            <translation>Fenster</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="19"/>
            <source>The brochure promises a sea view. It does not say from how far.</source>
            <translation>Der Prospekt verspricht Meerblick. Aus welcher Entfernung, sagt er nicht.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="26"/>
            <source>Piano</source>
            <translation>Flügel</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="27"/>
            <source>A grand. It was a baby grand when the hotel opened.</source>
            <translation>Ein Konzertflügel. Zur Eröffnung war er noch ein Stutzflügel.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="34"/>
            <source>Winch</source>
            <translation>Winde</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="35"/>
            <source>It lowers the chandelier. There is a square hole where the crank should be.</source>
            <translation>Damit lässt man den Kronleuchter herab. Wo die Kurbel sein sollte, ist ein viereckiges Loch.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="42"/>
            <source>Balloons</source>
            <translation>Luftballons</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="43"/>
            <source>Round, deflated and unwilling to go up. It seems to be catching.</source>
            <translation>Rund, schlapp und nicht zum Aufsteigen zu bewegen. Es scheint ansteckend zu sein.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="49"/>
            <source>Champagne</source>
            <translation>Champagner</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="50"/>
            <source>Flat as the bay.</source>
            <translation>So still wie die Bucht.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="56"/>
            <source>Chandelier</source>
            <translation>Kronleuchter</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="57"/>
            <source>Six candles and a ton of brass, on a rope that runs to the winch.</source>
            <translation>Sechs Kerzen und eine Tonne Messing, an einem Seil, das zur Winde führt.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="64"/>
            <source>Halo</source>
            <translation>Mondhof</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="65"/>
            <source>The ring that the Moon wears on misty nights. She must have flung it during the tango.</source>
            <translation>Der Ring, den Frau Luna in dunstigen Nächten trägt. Sie muss ihn beim Tango von sich geworfen haben.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="75"/>
            <location filename="../rooms/cellar.story" line="96"/>
            <source>Fish knife</source>
            <translation>Fischmesser</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="76"/>
            <source>Solid silver, and an excellent conductor. Nobody has ever found a use for one.</source>
            <translation>Massives Silber, leitet hervorragend. Noch nie hat jemand eines gebraucht.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="91"/>
            <source>I know the first four notes of everything.</source>
            <translation>Ich kann von allem die ersten vier Töne.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="109"/>
            <source>The chandelier comes down like a duchess getting out of a carriage.</source>
            <translation>Der Kronleuchter kommt herab wie eine Herzogin aus der Kutsche.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="114"/>
            <source>A halo, hooked on the chandelier. It is a long way above me, as haloes generally are.</source>
            <translation>Ein leuchtender Ring hängt am Kronleuchter. Für mich unerreichbar, wie Heiligenscheine im Allgemeinen.</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="120"/>
            <location filename="../rooms/cellar.story" line="53"/>
            <source>Crank</source>
            <translation>Kurbel</translation>
        </message>
        <message>
            <location filename="../rooms/ballroom.story" line="121"/>
            <source>It has gone up in the world, and is not going back to the laundry.</source>
            <translation>Sie hat es zu etwas gebracht und geht nicht zurück in die Wäscherei.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="3"/>
            <source>The Kitchen</source>
            <translation>Die Küche</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="5"/>
            <source>Copper, steam and wounded pride.</source>
            <translation>Kupfer, Dampf und gekränkter Stolz.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="19"/>
            <source>To the cellar</source>
            <translation>Zum Keller</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="20"/>
            <source>Thirteen steps, of which twelve are there.</source>
            <translation>Dreizehn Stufen, von denen zwölf vorhanden sind.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="27"/>
            <source>Sink</source>
            <translation>Spülbecken</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="28"/>
            <source>At present, the largest body of water for miles.</source>
            <translation>Zurzeit das größte Gewässer weit und breit.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="35"/>
            <source>Pans</source>
            <translation>Pfannen</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="36"/>
            <source>In each of them I look like a sunburnt spoon.</source>
            <translation>In jeder sehe ich aus wie ein Löffel mit Sonnenbrand.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="42"/>
            <source>Loaf</source>
            <translation>Brotlaib</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="43"/>
            <source>Tuesday’s. It is now part of the building.</source>
            <translation>Von Dienstag. Inzwischen ein tragendes Bauteil.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="50"/>
            <source>Chef Octave</source>
            <translation>Maître Octave</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="51"/>
            <source>Eight arms, three hearts and no nerves to speak of.</source>
            <translation>Acht Arme, drei Herzen und so gut wie keine Nerven.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="65"/>
            <source>Eighth oven glove</source>
            <translation>Achter Topfhandschuh</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="66"/>
            <source>Home at last.</source>
            <translation>Endlich daheim.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="74"/>
            <source>Puddle of ink</source>
            <translation>Tintenpfütze</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="75"/>
            <source>Best blue-black. Officially a sauce.</source>
            <translation>Feinstes Blauschwarz. Offiziell eine Sauce.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="84"/>
            <source>Jam jar</source>
            <translation>Marmeladenglas</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="85"/>
            <source>Empty and clean. It would hold anything small, wet or luminous.</source>
            <translation>Leer und sauber. Geeignet für alles Kleine, Nasse oder Leuchtende.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="92"/>
            <source>Butter</source>
            <translation>Butter</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="93"/>
            <source>The chef says that there is nothing it cannot improve.</source>
            <translation>Der Koch sagt, es gebe nichts, was mit Butter nicht besser läuft.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="100"/>
            <source>Nightcap</source>
            <translation>Schlummertrunk</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="101"/>
            <source>Hot milk and honey. For room nine, and I am not to sniff it all up on the way.</source>
            <translation>Heiße Milch mit Honig. Für Zimmer neun, und ich soll unterwegs nicht alles wegschnuppern.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="107"/>
            <source>Inked quill</source>
            <translation>Feder mit Tinte</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="108"/>
            <source>Loaded, and good for about one letter.</source>
            <translation>Geladen. Reicht für etwa einen Brief.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="114"/>
            <source>Full watering can</source>
            <translation>Volle Gießkanne</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="115"/>
            <source>Two gallons of portable weather.</source>
            <translation>Zehn Liter Wetter zum Mitnehmen.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="124"/>
            <source>I fill the can, and to a lesser extent my sleeve.</source>
            <translation>Ich fülle die Kanne und, in geringerem Maße, meinen Ärmel.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="132"/>
            <source>I dip the quill. The chef studies the ceiling.</source>
            <translation>Ich tauche die Feder ein. Der Koch betrachtet die Decke.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="138"/>
            <source>Glove, milk, honey. Stand back! I whisk, I warm, I weep a little... Voilà. One nightcap, for room nine.</source>
            <translation>Handschuh, Milch, Honig. Zurücktreten! Ich rühre, ich wärme, ich weine ein wenig … Voilà. Ein Schlummertrunk für Zimmer neun.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="145"/>
            <source>Do not creep up on me! I am highly strung, in eight directions.</source>
            <translation>Nicht anschleichen! Ich bin angespannt, in acht Richtungen.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="148"/>
            <source>Could you make a nightcap for room nine?</source>
            <translation>Könnten Sie einen Schlummertrunk für Zimmer neun machen?</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="155"/>
            <source>With seven oven gloves? I do not go near a stove naked! The eighth went upstairs with the laundry.</source>
            <translation>Mit sieben Topfhandschuhen? Ich trete nicht nackt an den Herd! Der achte ist mit der Wäsche nach oben geraten.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="162"/>
            <source>I need milk. They leave it on the front step, like an orphan.</source>
            <translation>Ich brauche Milch. Man stellt sie vor die Tür wie ein Findelkind.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="170"/>
            <source>And there must be honey. The bees in the conservatory have it, and we are not on speaking terms.</source>
            <translation>Und Honig muss hinein. Den haben die Bienen im Palmenhaus, und wir reden nicht miteinander.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="174"/>
            <source>Have you any ink?</source>
            <translation>Haben Sie zufällig Tinte?</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="176"/>
            <source>Monsieur! That happens only when I am startled. It has not happened since they took the bell out of my kitchen.</source>
            <translation>Monsieur! Das passiert nur, wenn ich erschrecke. Und das ist nicht mehr vorgekommen, seit die Klingel aus meiner Küche verbannt ist.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="178"/>
            <source>What is the catch of the day?</source>
            <translation>Was ist der Fang des Tages?</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="180"/>
            <source>The catch is that there is no sea.</source>
            <translation>Heute fangen wir gar nicht erst an. Es gibt kein Meer.</translation>
        </message>
        <message>
            <location filename="../rooms/kitchen.story" line="182"/>
            <source>I shall tiptoe away.</source>
            <translation>Ich entferne mich auf Zehenspitzen.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="3"/>
            <source>The Cellar</source>
            <translation>Der Keller</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="7"/>
            <source>The part of the hotel that is not in the brochure.</source>
            <translation>Der Teil des Hotels, der nicht im Prospekt steht.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="13"/>
            <source>Up, towards the smell of toast.</source>
            <translation>Hinauf, dem Toastgeruch nach.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="20"/>
            <source>Boiler</source>
            <translation>Heizkessel</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="21"/>
            <source>It has been running one bath for three days, and looks as if it has seen things.</source>
            <translation>Er heizt seit drei Tagen dasselbe Bad und sieht aus, als hätte er einiges erlebt.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="28"/>
            <source>Fuse box</source>
            <translation>Sicherungskasten</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="29"/>
            <source>${powered ? lookup('fuse', 1) : lookup('fuse', 0)}</source>
            <translation>${powered ? lookup('fuse', 1) : lookup('fuse', 0)}</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="37"/>
            <source>Mouse hole</source>
            <translation>Mauseloch</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="38"/>
            <source>Room nought. They have never once been late with the rent.</source>
            <translation>Zimmer null. Die Miete kam noch nie zu spät.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="45"/>
            <source>Wine rack</source>
            <translation>Weinregal</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="46"/>
            <source>Some excellent years, and one that is mostly a Thursday.</source>
            <translation>Einige große Jahrgänge und einer, der eher ein Donnerstag ist.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="54"/>
            <source>From the mangle. It has a square end, and ambitions.</source>
            <translation>Von der Wäschemangel. Sie hat ein viereckiges Ende und will höher hinaus.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="63"/>
            <source>Wellingtons</source>
            <translation>Gummistiefel</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="64"/>
            <source>Proof against mud, and against being taken seriously.</source>
            <translation>Sie schützen vor Schlick und davor, ernst genommen zu werden.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="73"/>
            <source>Darkness</source>
            <translation>Dunkelheit</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="74"/>
            <source>I cannot see my hand in front of my face. Something else can. I need a light.</source>
            <translation>Ich sehe die Hand vor Augen nicht. Etwas anderes sieht sie. Ich brauche Licht.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="91"/>
            <source>By the glow of the jar I find the light switch. It was behind the darkness all along.</source>
            <translation>Im Schein des Glases finde ich den Lichtschalter. Er war die ganze Zeit hinter der Dunkelheit.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="97"/>
            <source>Fulfilled at last.</source>
            <translation>Endlich hat sein Leben einen Sinn.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="110"/>
            <source>It fits. Far above, the lift wakes up. History is made: a fish knife has been useful. Never try this in a hotel that exists.</source>
            <translation>Es passt. Hoch oben erwacht der Aufzug. Ein historischer Tag: Ein Fischmesser war nützlich. Bitte nie in einem Hotel nachmachen, das es gibt.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="116"/>
            <source>The fuse marked ‘Lift’ has gone. The gap is about as long as a piece of cutlery.</source>
            <translation>Die Sicherung „Aufzug“ ist hin. Die Lücke ist etwa so lang wie ein Stück Besteck.</translation>
        </message>
        <message>
            <location filename="../rooms/cellar.story" line="117"/>
            <source>It hums, and smells faintly of haddock.</source>
            <translation>Er summt und riecht leicht nach Schellfisch.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="3"/>
            <source>The Promenade</source>
            <translation>Die Promenade</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="5"/>
            <source>A fine night, with a hole in it.</source>
            <translation>Eine schöne Nacht, nur mit einem Loch darin.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="10"/>
            <source>Into the hotel</source>
            <translation>Ins Hotel</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="11"/>
            <source>The Hotel Meridian. Four stars and, lately, a moon.</source>
            <translation>Das Hotel Meridian. Vier Sterne und neuerdings ein Mond.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="18"/>
            <source>To the conservatory</source>
            <translation>Zum Palmenhaus</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="19"/>
            <source>It is always August in there.</source>
            <translation>Dort drinnen ist immer August.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="27"/>
            <source>To the beach</source>
            <translation>Zum Strand</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="28"/>
            <source>There is a good deal more beach than usual.</source>
            <translation>Es gibt deutlich mehr Strand als sonst.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="34"/>
            <source>Tide board</source>
            <translation>Gezeitentafel</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="35"/>
            <source>‘Next high water: 21:47.’ Underneath, someone has added ‘please’.</source>
            <translation>„Nächstes Hochwasser: 21:47.“ Darunter hat jemand „bitte“ geschrieben.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="41"/>
            <source>Street lamp</source>
            <translation>Laterne</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="42"/>
            <source>It has been standing in for the Moon. Two couples have complained.</source>
            <translation>Sie vertritt den Mond. Zwei Liebespaare haben sich schon beschwert.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="48"/>
            <source>Gull</source>
            <translation>Möwe</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="49"/>
            <source>Technically, for the time being, just a bird.</source>
            <translation>Ohne Meer streng genommen nur ein Vogel.</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="55"/>
            <source>Milk</source>
            <translation>Milch</translation>
        </message>
        <message>
            <location filename="../rooms/promenade.story" line="56"/>
            <source>One pint, local. The Moon has a whole Way of it at home.</source>
            <translation>Eine Flasche, aus der Region. Frau Luna hat daheim eine ganze Straße davon.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="3"/>
            <source>The Conservatory</source>
            <translation>Das Palmenhaus</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="6"/>
            <source>Warm, green and humming with resentment.</source>
            <translation>Warm, grün, und es summt vor Groll.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="12"/>
            <source>Out into the cool.</source>
            <translation>Hinaus ins Kühle.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="18"/>
            <source>Moonflower</source>
            <translation>Mondwinde</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="19"/>
            <source>It opens only by moonlight. It has been holding its breath since Tuesday.</source>
            <translation>Sie blüht nur bei Mondschein und hält seit Dienstag die Luft an.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="25"/>
            <source>Lemon tree</source>
            <translation>Zitronenbaum</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="26"/>
            <source>Bitter about the whole affair.</source>
            <translation>Ziemlich sauer wegen der ganzen Sache.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="32"/>
            <source>Snail</source>
            <translation>Schnecke</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="33"/>
            <source>The day porter. He is on his way.</source>
            <translation>Der Tagportier. Er ist unterwegs.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="40"/>
            <source>Beehive</source>
            <translation>Bienenkorb</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="41"/>
            <source>Full of honey, and of bees who have not slept for three nights. Beekeepers use smoke.</source>
            <translation>Voller Honig und voller Bienen, die drei Nächte nicht geschlafen haben. Imker nehmen Rauch.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="49"/>
            <source>Watering can</source>
            <translation>Gießkanne</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="50"/>
            <source>Empty. There is a lot of that about.</source>
            <translation>Leer. Das greift gerade um sich.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="58"/>
            <source>Honeycomb</source>
            <translation>Honigwabe</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="59"/>
            <source>Sticky, golden and lightly smoked.</source>
            <translation>Klebrig, golden und leicht geräuchert.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="67"/>
            <source>Six thousand tiny snores.</source>
            <translation>Sechstausend winzige Schnarcher.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="69"/>
            <source>The bees are overtired, and make several points. A little smoke would settle them.</source>
            <translation>Die Bienen sind übermüdet und werden spitz. Ein wenig Rauch würde sie beruhigen.</translation>
        </message>
        <message>
            <location filename="../rooms/conservatory.story" line="79"/>
            <source>One puff of Old Bilge, and the bees are out cold. They push a comb through the door, on condition that I bury the pipe.</source>
            <translation>Ein Wölkchen „Alte Bilge“, und die Bienen sinken in die Kissen. Sie schieben eine Wabe heraus, unter der Bedingung, dass ich die Pfeife vergrabe.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="3"/>
            <source>The Beach</source>
            <translation>Der Strand</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="5"/>
            <source>The tide is out. It is really remarkably out.</source>
            <translation>Es ist Ebbe. Es ist wirklich ganz außerordentlich Ebbe.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="11"/>
            <source>Back up to the lights.</source>
            <translation>Zurück zu den Lichtern.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="19"/>
            <source>Across the mud</source>
            <translation>Durchs Watt</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="20"/>
            <source>Two miles of mud, and a thin bright line that may be the sea.</source>
            <translation>Drei Kilometer Schlick und ein dünner heller Strich, der das Meer sein könnte.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="28"/>
            <source>Ferry</source>
            <translation>Fähre</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="29"/>
            <source>The Punctual. Nobody mentions it.</source>
            <translation>Die „Pünktlich“. Man spricht nicht darüber.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="36"/>
            <source>Rock pool</source>
            <translation>Gezeitentümpel</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="37"/>
            <source>Thousands of tiny creatures, all glowing. They would run through my fingers.</source>
            <translation>Tausende winziger Tierchen, und alle leuchten. Durch die Finger würden sie mir rinnen.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="44"/>
            <source>Starfish</source>
            <translation>Seestern</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="45"/>
            <source>It has applied for the vacancy overhead.</source>
            <translation>Er hat sich auf die freie Stelle am Himmel beworben.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="52"/>
            <source>Captain Brine</source>
            <translation>Käpt’n Pökel</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="53"/>
            <source>A ton and a half of ferryman, best kept damp.</source>
            <translation>Anderthalb Tonnen Fährmann. Feucht zu lagern.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="67"/>
            <location filename="../rooms/roof.story" line="81"/>
            <source>Jar of sea-glow</source>
            <translation>Glas voll Meeresleuchten</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="68"/>
            <source>A soft, green, living light. They seem to be enjoying the outing.</source>
            <translation>Ein sanftes, grünes, lebendiges Licht. Der Ausflug scheint ihnen zu gefallen.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="74"/>
            <source>Captain’s pipe</source>
            <translation>Pfeife des Käpt’ns</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="75"/>
            <source>It has not gone out since 1904. The smoke could put a regiment to sleep.</source>
            <translation>Seit 1904 nicht ausgegangen. Der Rauch könnte ein Regiment einschläfern.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="87"/>
            <source>One step, and the mud asks to keep my shoe. I need proper boots.</source>
            <translation>Ein Schritt, und der Schlick möchte meinen Schuh behalten. Ich brauche richtige Stiefel.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="103"/>
            <source>I scoop up a jarful of light. It tastes of strawberry, they tell me.</source>
            <translation>Ich schöpfe ein Glas voll Licht. Es schmecke nach Erdbeere, lassen sie ausrichten.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="112"/>
            <source>Ahhh. Drizzle, with a hint of tap. Take my pipe, shipmate. It’s all I own that isn’t aground.</source>
            <translation>Aaah. Nieselregen mit einer Spur Wasserhahn. Nimm meine Pfeife, min Jung. Alles andere, was ich habe, sitzt auf Grund.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="117"/>
            <source>All sailings are delayed, owing to there being nothing to sail on.</source>
            <translation>Alle Abfahrten verspäten sich wegen fehlender Unterlage.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="120"/>
            <source>You look a little dry, Captain.</source>
            <translation>Sie sitzen ziemlich auf dem Trockenen, Käpt’n.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="122"/>
            <source>Dry? I creak! I’d give my pipe for one good shower of rain. Or anything that could pass for it.</source>
            <translation>Trocken? Ich knarre! Meine Pfeife gäb ich für einen ordentlichen Schauer. Oder was dafür durchgeht.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="124"/>
            <source>Where has the sea gone?</source>
            <translation>Wo ist das Meer hin?</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="126"/>
            <source>Out past the mud, moping. Twice a day he came up this beach to be near her, and never said a word. You’ll want boots.</source>
            <translation>Hinters Watt, Trübsal blasen. Zweimal am Tag kam er den Strand hoch, um ihr nah zu sein, und hat nie ein Wort gesagt. Du brauchst Stiefel.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="128"/>
            <source>Is this the worst that you have seen?</source>
            <translation>Haben Sie schon Schlimmeres erlebt?</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="130"/>
            <source>In ’09 we had a fog so thick that I moored to it. Lost a good rope when it lifted.</source>
            <translation>Anno neun war der Nebel so dick, dass ich dran festgemacht hab. Als er sich hob, war ein gutes Tau weg.</translation>
        </message>
        <message>
            <location filename="../rooms/beach.story" line="132"/>
            <source>Carry on, Captain.</source>
            <translation>Weitermachen, Käpt’n.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="3"/>
            <source>The Edge of the Sea</source>
            <translation>Am Rand des Meeres</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="5"/>
            <source>Two miles out. So this is where he has got to.</source>
            <translation>Drei Kilometer weit draußen. Hier steckt er also.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="10"/>
            <source>Back to the beach</source>
            <translation>Zurück zum Strand</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="11"/>
            <source>My footprints. The mud is keeping them as souvenirs.</source>
            <translation>Meine Fußspuren. Der Schlick behält sie als Andenken.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="18"/>
            <source>Gap in the sky</source>
            <translation>Lücke im Himmel</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="19"/>
            <source>The stars are keeping her place.</source>
            <translation>Die Sterne halten ihr den Platz frei.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="25"/>
            <source>Buoy</source>
            <translation>Boje</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="26"/>
            <source>It is trying to keep his spirits up. It is all that it knows.</source>
            <translation>Sie versucht, ihn über Wasser zu halten. Mehr hat sie nicht gelernt.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="32"/>
            <source>Shells</source>
            <translation>Muscheln</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="33"/>
            <source>I hold one to my ear, and hear the sea saying that it is fine, really.</source>
            <translation>Ich halte eine ans Ohr und höre das Meer sagen, es sei schon gut, wirklich.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="40"/>
            <source>The Sea</source>
            <translation>Der Ozean</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="41"/>
            <source>Seven tenths of the planet, and too shy to say hello.</source>
            <translation>Sieben Zehntel des Planeten, und zu schüchtern für ein Hallo.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="55"/>
            <source>Love letter</source>
            <translation>Liebesbrief</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="56"/>
            <source>To the Moon, from the Sea. Damp, but sincere.</source>
            <translation>An Frau Luna, vom Ozean. Feucht, aber aufrichtig.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="75"/>
            <source>That’s kind, but people throw so much into me already.</source>
            <translation>Lieb gemeint, aber man wirft schon so viel in mich hinein.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="81"/>
            <source>Oh. Hello. Sorry. I’d wave, but I haven’t the heart.</source>
            <translation>Oh. Hallo. Entschuldigung. Ich will keine Welle machen.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="84"/>
            <source>Why don’t you come in?</source>
            <translation>Warum kommen Sie nicht zurück?</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="86"/>
            <source>What for? I only ever came in because she was there. She has this pull.</source>
            <translation>Wozu? Ich bin immer nur ihretwegen gekommen. Sie hat so etwas Anziehendes.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="88"/>
            <source>You could write to her.</source>
            <translation>Sie könnten ihr schreiben.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="92"/>
            <source>She has read it. She called you a great wet fool.</source>
            <translation>Sie hat ihn gelesen. Sie nennt Sie einen großen nassen Dummkopf.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="94"/>
            <source>She said great?</source>
            <translation>Sie hat „groß“ gesagt?</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="96"/>
            <source>I shall leave you to ebb.</source>
            <translation>Ich lasse Sie in Ruhe verebben.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="107"/>
            <source>You’d write it down for me? I’m no good with words. How do I begin?</source>
            <translation>Sie schreiben für mich mit? Ich hab’s nicht so mit Worten. Wie fange ich an?</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="117"/>
            <source>I’ve tried writing, on the sand, but I keep rubbing it out. If only someone had paper, and a pen with ink in it.</source>
            <translation>Ich hab’s versucht, im Sand, aber ich wische es immer wieder weg. Wenn doch jemand Papier hätte und eine Feder mit Tinte.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="126"/>
            <source>‘Dear Sir or Satellite,’</source>
            <translation>„Sehr geehrte Damen und Trabanten,“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="128"/>
            <source>We’ve known each other for four billion years. It might be warmer.</source>
            <translation>Wir kennen uns seit vier Milliarden Jahren. Es dürfte herzlicher sein.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="130"/>
            <source>‘Light of my nights,’</source>
            <translation>„Licht meiner Nächte,“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="132"/>
            <source>Oh, that’s good. Now I must tell her how I feel.</source>
            <translation>Oh, das ist gut. Jetzt muss ich ihr sagen, wie es mir geht.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="135"/>
            <source>‘Hello, big face,’</source>
            <translation>„Na, du Mondgesicht,“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="137"/>
            <source>I have sunk ships for less.</source>
            <translation>Ich habe schon für weniger Schiffe versenkt.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="139"/>
            <location filename="../rooms/shore.story" line="160"/>
            <location filename="../rooms/shore.story" line="180"/>
            <source>Let me think about the wording.</source>
            <translation>Ich muss noch an der Formulierung feilen.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="147"/>
            <source>‘There are plenty more fish in me.’</source>
            <translation>„Andere Planeten haben auch schöne Monde.“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="149"/>
            <source>True, but not helpful.</source>
            <translation>Stimmt, hilft aber nicht.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="151"/>
            <source>‘Your absence is disrupting shipping.’</source>
            <translation>„Dein Fernbleiben behindert die Schifffahrt.“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="153"/>
            <source>Has the Captain been at you?</source>
            <translation>Hat der Käpt’n Ihnen das eingeflüstert?</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="155"/>
            <source>‘Without you I am very low.’</source>
            <translation>„Ohne dich ist bei mir Ebbe.“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="157"/>
            <source>Yes. That’s it exactly. And to finish?</source>
            <translation>Ja. Genau so ist es. Und zum Schluss?</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="168"/>
            <source>‘Yours, twice daily, the Sea.’</source>
            <translation>„Zweimal täglich der Deine. Dein Ozean.“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="174"/>
            <source>Take it to her, quickly, before I go out any further.</source>
            <translation>Bringen Sie ihn ihr, schnell, bevor ich mich noch weiter zurückziehe.</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="176"/>
            <source>‘Best fishes.’</source>
            <translation>„Mit freundlichen Güssen.“</translation>
        </message>
        <message>
            <location filename="../rooms/shore.story" line="178"/>
            <source>No.</source>
            <translation>Nein.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="3"/>
            <source>The Top Floor</source>
            <translation>Die oberste Etage</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="5"/>
            <source>Moonlight is leaking under the door at the end.</source>
            <translation>Unter der letzten Tür sickert Mondlicht hervor.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="11"/>
            <source>Powered by fish knife. Best not to dwell on it.</source>
            <translation>Betrieben mit Fischmesser. Besser nicht darüber nachdenken.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="19"/>
            <source>Room nine</source>
            <translation>Zimmer neun</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="20"/>
            <source>The card on the handle says ‘Do not disturb. Do not observe. Do not write poems.’</source>
            <translation>Auf dem Schild an der Klinke steht: „Nicht stören. Nicht beobachten. Keine Gedichte.“</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="28"/>
            <source>Roof hatch</source>
            <translation>Dachluke</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="29"/>
            <source>It has a ring to pull it down by, and pink light round the edges.</source>
            <translation>Sie hat einen Ring zum Herunterziehen, und durch die Ritzen dringt rosa Licht.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="36"/>
            <source>Room eight</source>
            <translation>Zimmer acht</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="37"/>
            <source>Vacant. The gentleman said that he could not sleep with the Moon shining through the wall.</source>
            <translation>Frei. Der Herr konnte nicht schlafen, weil der Mond durch die Wand schien.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="44"/>
            <source>Room seven</source>
            <translation>Zimmer sieben</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="45"/>
            <source>A family of werewolves. It is the first proper holiday that they have ever had.</source>
            <translation>Eine Familie Werwölfe. Es ist ihr erster richtiger Urlaub.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="52"/>
            <source>Room six</source>
            <translation>Zimmer sechs</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="53"/>
            <source>It was room nine, until a screw fell out.</source>
            <translation>Das war Zimmer neun, bis eine Schraube herausfiel.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="60"/>
            <source>Shoes</source>
            <translation>Schuhe</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="61"/>
            <source>Left out for cleaning by a centipede, who is coming back for the rest.</source>
            <translation>Ein Tausendfüßler hat sie zum Putzen hinausgestellt. Die übrigen reicht er nach.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="67"/>
            <source>Laundry trolley</source>
            <translation>Wäschewagen</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="68"/>
            <source>Ninety towels, all from room nine, all faintly luminous.</source>
            <translation>Neunzig Handtücher, alle aus Zimmer neun, alle leuchten schwach.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="74"/>
            <source>Oven glove</source>
            <translation>Topfhandschuh</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="75"/>
            <source>The name tape says ‘Octave, no. 8’.</source>
            <translation>Auf dem Wäscheetikett steht „Octave, Nr. 8“.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="88"/>
            <source>To the roof</source>
            <translation>Aufs Dach</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="89"/>
            <source>A folding ladder. I hope that it has finished folding.</source>
            <translation>Eine Klappleiter. Hoffentlich klappt es.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="107"/>
            <source>Locked. I knock. ‘There is nobody in,’ says a voice. ‘It is an eclipse.’</source>
            <translation>Abgeschlossen. Ich klopfe. „Niemand da“, ruft es. „Mondfinsternis.“</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="117"/>
            <source>I cough, and turn the key.</source>
            <translation>Ich räuspere mich und schließe auf.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="120"/>
            <source>I jump for the ring, and miss it by about the length of an umbrella.</source>
            <translation>Ich springe nach dem Ring und verfehle ihn um etwa eine Schirmlänge.</translation>
        </message>
        <message>
            <location filename="../rooms/corridor.story" line="129"/>
            <source>I hook the ring, and a ladder rattles down. The umbrella opens indoors, and leaves by the hatch.</source>
            <translation>Ich angle den Ring, und eine Leiter rasselt herab. Der Schirm spannt sich auf und verlässt das Haus durch die Luke.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="3"/>
            <source>Room Nine</source>
            <translation>Zimmer neun</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="9"/>
            <source>The honeymoon suite. She booked it for the name.</source>
            <translation>Die Honeymoon-Suite. Sie hat sie wegen des Namens gebucht.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="14"/>
            <source>To the corridor</source>
            <translation>Zum Flur</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="15"/>
            <source>One leaves backwards, with a slight bow.</source>
            <translation>Man geht rückwärts hinaus, mit leichter Verbeugung.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="22"/>
            <source>Mirror</source>
            <translation>Spiegel</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="23"/>
            <source>She has hung a towel over it. She is tired of reflecting.</source>
            <translation>Sie hat ein Handtuch darübergehängt. Sie mag nicht mehr reflektieren.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="29"/>
            <source>Window</source>
            <translation>Fenster</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="30"/>
            <source>The best view in the house, of the back of the letter L.</source>
            <translation>Die beste Aussicht des Hauses: auf die Rückseite des Buchstabens L.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="36"/>
            <source>Plates</source>
            <translation>Teller</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="37"/>
            <source>Seven cheese boards. So that is how the rumour started.</source>
            <translation>Sieben Käseplatten. Daher also das Gerücht.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="43"/>
            <source>Luggage</source>
            <translation>Gepäck</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="44"/>
            <source>One full, one half full. She also has a quarter, and a new one that I cannot see.</source>
            <translation>Ein voller Koffer, ein halbvoller. Dazu ein viertelvoller und ein neuer, den man nicht sieht.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="51"/>
            <location filename="../rooms/roof.story" line="61"/>
            <source>The Moon</source>
            <translation>Frau Luna</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="52"/>
            <source>Smaller than she looks in the sky, and a good deal crosser.</source>
            <translation>Kleiner, als sie am Himmel wirkt, und erheblich verstimmter.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="65"/>
            <source>Bath</source>
            <translation>Badewanne</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="66"/>
            <source>She has left a ring. Saturn would be jealous. The light is coming from the roof now.</source>
            <translation>Sie hat einen Ring hinterlassen, Saturn wäre neidisch. Das Licht kommt jetzt vom Dach.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="76"/>
            <source>If you are the cheese, put yourself on the table. If you are the management, I am not leaving.</source>
            <translation>Wenn Sie der Käse sind, stellen Sie sich auf den Tisch. Wenn Sie die Direktion sind: Ich bleibe.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="81"/>
            <source>Well? I am waning as fast as I can.</source>
            <translation>Nun? Ich nehme ab, so schnell ich kann.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="84"/>
            <source>Madam, checkout was on Tuesday.</source>
            <translation>Gnädige Frau, Abreise war am Dienstag.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="86"/>
            <source>Four billion years of night shifts, young man. I believe that I am owed a Wednesday.</source>
            <translation>Vier Milliarden Jahre Nachtschicht, junger Mann. Da wird mir wohl ein Mittwoch zustehen.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="88"/>
            <source>What would it take to get you up again?</source>
            <translation>Was müsste geschehen, damit Sie wieder aufgehen?</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="95"/>
            <source>You have made a start, I grant you. But I have not finished suffering.</source>
            <translation>Ein Anfang ist gemacht, das gebe ich zu. Aber ich habe noch nicht zu Ende gelitten.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="104"/>
            <source>I am cold, I am outshone, and nobody has so much as noticed that I am gone.</source>
            <translation>Mir ist kalt, ich werde überstrahlt, und niemand hat auch nur bemerkt, dass ich fehle.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="110"/>
            <source>Cold, madam?</source>
            <translation>Kalt, gnädige Frau?</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="112"/>
            <source>Have you been to space? I ordered hot milk and honey three days ago. I am not going out without my nightcap.</source>
            <translation>Waren Sie mal im All? Vor drei Tagen habe ich heiße Milch mit Honig bestellt. Ohne Schlummertrunk gehe ich nicht vor die Tür.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="114"/>
            <source>Outshone?</source>
            <translation>Überstrahlt?</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="116"/>
            <source>By that pink object on your roof. I have moved poets to tears, and it says HOTEL. Either it goes out, or I do not.</source>
            <translation>Von diesem rosa Ding auf Ihrem Dach. Ich habe Dichter zu Tränen gerührt, und das da sagt HOTEL. Entweder es geht aus, oder ich gehe nicht auf.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="118"/>
            <source>Surely someone misses you.</source>
            <translation>Bestimmt vermisst Sie jemand.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="120"/>
            <source>Wolves do not count. Bring me one person who does. In writing.</source>
            <translation>Wölfe zählen nicht. Bringen Sie mir einen Einzigen, der es tut. Schriftlich.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="122"/>
            <source>Leave it with me.</source>
            <translation>Ich kümmere mich darum.</translation>
        </message>
        <message>
            <location filename="../rooms/suite.story" line="125"/>
            <source>Enjoy your bath, madam.</source>
            <translation>Angenehmes Bad, gnädige Frau.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="3"/>
            <source>The Roof</source>
            <translation>Das Dach</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="5"/>
            <source>The top of the hotel, and the bottom of the sky.</source>
            <translation>Das obere Ende des Hotels und das untere des Himmels.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="10"/>
            <source>Down the ladder</source>
            <translation>Die Leiter hinab</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="11"/>
            <source>Back to the carpet.</source>
            <translation>Zurück auf den Teppich.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="18"/>
            <source>Electric sign</source>
            <translation>Leuchtreklame</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="19"/>
            <source>${unlit ? lookup('sign', 0) : lookup('sign', 1)}</source>
            <translation>${unlit ? lookup('sign', 0) : lookup('sign', 1)}</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="25"/>
            <source>Chimney</source>
            <translation>Schornstein</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="26"/>
            <source>It is trying to give up.</source>
            <translation>Er versucht gerade, es sich abzugewöhnen.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="32"/>
            <source>Main switch</source>
            <translation>Hauptschalter</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="33"/>
            <source>The switch for the sign. Years of salt air have got into the hinge.</source>
            <translation>Der Schalter für die Reklame. Im Gelenk sitzen Jahre von Salzluft.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="46"/>
            <source>Mortimer</source>
            <translation>Mottfried</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="47"/>
            <source>A moth in evening dress, slightly singed.</source>
            <translation>Ein Nachtfalter im Abendanzug, leicht angesengt.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="62"/>
            <source>Warm, adored and the brightest thing for miles.</source>
            <translation>Gewärmt, geliebt und weit und breit das Hellste.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="82"/>
            <source>They are getting on famously.</source>
            <translation>Die verstehen sich glänzend.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="93"/>
            <source>Not now. She is telling me about her tide pool.</source>
            <translation>Jetzt nicht. Sie erzählt gerade von ihrem Tümpel.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="101"/>
            <source>Stand back from the switch, sir! The lady and I are engaged.</source>
            <translation>Weg vom Schalter, mein Herr! Die Dame und ich sind verlobt.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="104"/>
            <source>Which lady?</source>
            <translation>Welche Dame?</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="106"/>
            <source>The O. Look at her! So round. So loud.</source>
            <translation>Das O. Sehen Sie nur! So rund. So grell.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="108"/>
            <source>Does she love you back?</source>
            <translation>Erwidert sie Ihre Liebe?</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="110"/>
            <source>She hums. And burns me. At times I dream of a gentler light: something cool and green, with a bit of life in it.</source>
            <translation>Sie brummt. Und sie versengt mich. Manchmal träume ich von einem sanfteren Licht: kühl, grün, mit ein bisschen Leben darin.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="112"/>
            <source>My congratulations.</source>
            <translation>Meinen Glückwunsch.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="124"/>
            <source>Oh. Oh, my. Who is that? She glows, and it doesn’t even hurt. Tell the O that I shall write.</source>
            <translation>Oh. Du liebe Güte. Wer ist das? Sie leuchtet, und es tut nicht einmal weh. Sagen Sie dem O, ich schreibe ihr.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="135"/>
            <source>I butter the hinge, right to the edges.</source>
            <translation>Ich buttere das Gelenk, schön bis an den Rand.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="140"/>
            <source>Off it stays. People know that it is a hotel.</source>
            <translation>Das bleibt aus. Man sieht auch so, dass es ein Hotel ist.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="141"/>
            <source>The moth throws himself across the switch. He weighs nothing, but he means it.</source>
            <translation>Der Falter wirft sich vor den Schalter. Er wiegt nichts, aber er meint es ernst.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="142"/>
            <source>Rusted solid. It wants grease of some kind.</source>
            <translation>Festgerostet. Da muss irgendein Fett dran.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="151"/>
            <source>The sign goes out, and ten thousand stars turn out to have been there all along.</source>
            <translation>Die Reklame erlischt, und zehntausend Sterne waren offenbar die ganze Zeit da.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="156"/>
            <source>I am quite ready, porter, but I cannot go up bareheaded. I had my halo at the ball. I remember the tango, and then a chandelier.</source>
            <translation>Ich bin so weit, Portier, aber ohne Kopfschmuck gehe ich nicht auf. Beim Ball hatte ich meinen Hof noch. Ich erinnere mich an einen Tango und dann an einen Kronleuchter.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="165"/>
            <source>There it is! Thank you, porter. Put the cheese on my account; I pass by every night.</source>
            <translation>Da ist er ja! Danke, Portier. Schreiben Sie den Käse an, ich komme ja jede Nacht vorbei.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="171"/>
            <source>The Moon rose at 21:47, three days late, and nobody had ever seen her look better.</source>
            <translation>Der Mond ging um 21:47 Uhr auf, drei Tage zu spät, und hatte nie besser ausgesehen.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="172"/>
            <source>The Sea came in at a run. The Punctual floated, the moonflower breathed out, and the lobby clock went on.</source>
            <translation>Der Ozean kam im Laufschritt. Die „Pünktlich“ schwamm, die Mondwinde atmete aus, und die Uhr in der Halle ging weiter.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="174"/>
            <source>Room nine is vacant, and there is a light on for the late. ${lookup('tips', count('tip'))}</source>
            <translation>Zimmer neun ist frei, und für die Späten brennt ein Licht. ${lookup('tips', count('tip'))}</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="180"/>
            <source>Dark, and much improved.</source>
            <translation>Dunkel, und das steht ihr viel besser.</translation>
        </message>
        <message>
            <location filename="../rooms/roof.story" line="181"/>
            <source>Ten thousand candlepower of pink. It can be read from Belgium, where they have asked us to stop.</source>
            <translation>Zehntausend Kerzenstärken in Rosa. Man liest sie noch in Belgien, wo man uns gebeten hat, damit aufzuhören.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="3"/>
            <source>I introduce them. They have nothing to say to each other.</source>
            <translation>Ich mache die beiden bekannt. Sie haben sich nichts zu sagen.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="6"/>
            <source>I give it a poke. It is not that sort of problem.</source>
            <translation>Ich stochere ein wenig. Es ist nicht diese Art von Problem.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="7"/>
            <source>Ping. It does not work in catering, and stays calm.</source>
            <translation>Pling. Keine Regung. Ist wohl nicht aus der Gastronomie.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="8"/>
            <source>It tickles, but it leaves no mark. The quill needs ink.</source>
            <translation>Das kitzelt, hinterlässt aber nichts. Der Feder fehlt Tinte.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="9"/>
            <source>There is ink for one letter, and I am not spending it on graffiti.</source>
            <translation>Die Tinte reicht für einen Brief. Für Schmierereien ist sie zu schade.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="10"/>
            <source>It has nothing that it wants put in writing.</source>
            <translation>Das hat nichts, was es schriftlich geben möchte.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="11"/>
            <source>It opens every room in the house. That is not a room.</source>
            <translation>Er öffnet jedes Zimmer im Haus. Das ist kein Zimmer.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="12"/>
            <source>One more thing that a fish knife is not for.</source>
            <translation>Noch etwas, wofür ein Fischmesser nicht da ist.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="13"/>
            <source>It has done nothing to deserve one.</source>
            <translation>Das hat sich keinen Heiligenschein verdient.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="14"/>
            <source>That would not go in the jar, or not without a fuss.</source>
            <translation>Das geht nicht ins Glas, jedenfalls nicht ohne Theater.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="15"/>
            <source>It looks much the same, only greener.</source>
            <translation>Es sieht aus wie vorher, nur grüner.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="16"/>
            <source>The chef is wrong. That would not be improved.</source>
            <translation>Der Koch irrt. Das würde nicht besser.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="17"/>
            <source>It is for room nine, and it is getting a skin.</source>
            <translation>Der ist für Zimmer neun und bekommt schon eine Haut.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="18"/>
            <source>I pour out a generous helping of nothing.</source>
            <translation>Ich gieße großzügig nichts darüber.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="19"/>
            <source>Somebody else needs this far more.</source>
            <translation>Jemand anders hat das viel nötiger.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="20"/>
            <source>No square hole. I cannot wind that up.</source>
            <translation>Kein viereckiges Loch. Da lässt sich nichts ankurbeln.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="21"/>
            <source>Staff may not kick things, even by hand.</source>
            <translation>Das Personal darf nach nichts treten, auch nicht von Hand.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="22"/>
            <source>I would only spill it, and then I would not be allowed to cry.</source>
            <translation>Ich würde sie nur verschütten, und der Koch weint schon genug.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="23"/>
            <source>The situation is sticky enough.</source>
            <translation>Die Lage ist schon zäh genug.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="24"/>
            <source>It does not smoke, and is not going to start now.</source>
            <translation>Das raucht nicht und fängt jetzt auch nicht damit an.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="25"/>
            <source>It is addressed to the Moon. A porter does not show the post around.</source>
            <translation>Er ist an Frau Luna adressiert. Ein Portier zeigt die Post nicht herum.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="26"/>
            <source>It is not hot, and it is not an octopus.</source>
            <translation>Das ist weder heiß noch ein Krake.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="27"/>
            <source>My first tip? I am having it framed.</source>
            <translation>Mein erstes Trinkgeld? Das wird gerahmt.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="30"/>
            <source>Cold, with lumps of wax in it? This is a job for the chef.</source>
            <translation>Kalt und mit Wachsbrocken? Das ist ein Fall für den Koch.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="31"/>
            <source>‘Dear...’ No. It has to come from someone who really misses her.</source>
            <translation>„Liebe …“ Nein. Es muss von jemandem kommen, der sie wirklich vermisst.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="32"/>
            <source>A moving message, in no ink at all.</source>
            <translation>Eine bewegende Botschaft, ganz ohne Tinte.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="33"/>
            <source>That is a fish knife. I could be dismissed.</source>
            <translation>Das ist ein Fischmesser. Dafür wird man hier entlassen.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="34"/>
            <source>The butter would come off worse.</source>
            <translation>Die Butter würde den Kürzeren ziehen.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="35"/>
            <source>‘Is that a threat, monsieur? I am a mollusc.’</source>
            <translation>„Soll das eine Drohung sein, Monsieur? Ich bin ein Weichtier.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="36"/>
            <source>He is not to be buttered up.</source>
            <translation>Er lässt sich nicht schmieren.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="37"/>
            <source>He giggles in eight places, but holds his ink. It would take a real fright.</source>
            <translation>Er kichert an acht Stellen, hält aber die Tinte. Es bräuchte einen richtigen Schreck.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="38"/>
            <source>She looks at me until the note apologises.</source>
            <translation>Sie sieht mich an, bis der Ton sich entschuldigt.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="39"/>
            <source>‘No returns.’</source>
            <translation>„Vom Umtausch ausgeschlossen.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="40"/>
            <source>‘Keep it. There are three about, if I counted the clinks correctly.’</source>
            <translation>„Behalten Sie ihn. Es müssen drei sein, wenn ich richtig gehört habe.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="41"/>
            <source>‘I ring, young man. You come. Do try to keep it straight.’</source>
            <translation>„Ich klingle, junger Mann, und Sie kommen. Bringen Sie das nicht durcheinander.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="42"/>
            <source>‘Cold? From the bottle? I am not a hedgehog.’</source>
            <translation>„Kalt? Aus der Flasche? Ich bin doch kein Igel.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="43"/>
            <source>‘Honey, Moon. Yes. Nobody has ever thought of that before.’</source>
            <translation>„Honig, Mond, Honeymoon. Ja. Darauf ist noch nie jemand gekommen.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="44"/>
            <source>‘Not in the bath; it rusts. Bring it when I am ready to go up.’</source>
            <translation>„Nicht in der Wanne, er rostet. Bringen Sie ihn mir, wenn ich aufgehe.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="45"/>
            <source>‘Is everything in this hotel going to glow at me?’</source>
            <translation>„Muss mich in diesem Hotel eigentlich alles anleuchten?“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="46"/>
            <source>‘Blank. Yes, that is about what I expected.’</source>
            <translation>„Leer. Ja, ungefähr damit hatte ich gerechnet.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="47"/>
            <source>‘Empty! That’s cruelty, that is. There’s a tap in the kitchen.’</source>
            <translation>„Leer! Das ist Tierquälerei. In der Küche ist ein Wasserhahn.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="48"/>
            <source>‘Take that thing away. I’m hoping for rain.’</source>
            <translation>„Weg mit dem Ding. Ich hoffe auf Regen.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="49"/>
            <source>‘I’m dry on the outside, shipmate.’</source>
            <translation>„Ich bin nur außen trocken, min Jung.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="50"/>
            <source>They would clog the spout. Something made of glass would show them off.</source>
            <translation>Sie würden die Tülle verstopfen. In einem Glas kämen sie besser zur Geltung.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="51"/>
            <source>Tap water does not glow. We had a man in about it.</source>
            <translation>Leitungswasser leuchtet nicht. Wir hatten deswegen extra jemanden da.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="52"/>
            <source>Now I have a jar of darkness. I tip it back.</source>
            <translation>Jetzt habe ich ein Glas Dunkelheit. Ich kippe sie zurück.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="53"/>
            <source>Now it is dark, and it smells.</source>
            <translation>Jetzt ist es dunkel und stinkt.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="54"/>
            <source>It would be the brightest idea that I ever had, and the last.</source>
            <translation>Das wäre mein hellster Einfall und mein letzter.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="55"/>
            <source>Too short. It needs silver with a handle on it.</source>
            <translation>Zu kurz. Es braucht Silber mit Griff.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="56"/>
            <source>It is not water that it is waiting for.</source>
            <translation>Auf Wasser wartet sie nicht.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="57"/>
            <source>It would take about ninety thousand more.</source>
            <translation>Es fehlen noch etwa neunzigtausend Kannen.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="58"/>
            <source>That protects one hand. The bees have noticed the rest of me.</source>
            <translation>Das schützt eine Hand. Den Rest von mir haben die Bienen schon bemerkt.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="59"/>
            <source>I have read about a bear who tried that.</source>
            <translation>Ich habe von einem Bären gelesen, der das versucht hat.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="60"/>
            <source>Still six feet short. The chandelier will have to come to me.</source>
            <translation>Es fehlen immer noch zwei Meter. Der Kronleuchter muss schon zu mir kommen.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="61"/>
            <source>‘Dazzling, but I have had enough of round ones. Have you anything in green?’</source>
            <translation>„Blendend, aber von den Runden habe ich genug. Haben Sie etwas in Grün?“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="62"/>
            <source>It is stuck already. I need the opposite of honey.</source>
            <translation>Er klemmt doch schon. Ich brauche das Gegenteil von Honig.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="63"/>
            <source>He goes pale, and almost moves.</source>
            <translation>Er erbleicht und bewegt sich beinahe.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="64"/>
            <source>‘Coming,’ he says.</source>
            <translation>„Komme“, sagt er.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="67"/>
            <source>It says the only thing that it ever says, and it is about chips.</source>
            <translation>Sie sagt, was sie immer sagt, und es geht um Pommes.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="68"/>
            <source>He begins a reply. I shall look in again on Sunday.</source>
            <translation>Er setzt zu einer Antwort an. Ich schaue am Sonntag wieder vorbei.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="69"/>
            <source>‘No towels today, thank you.’</source>
            <translation>„Heute keine Handtücher, danke.“</translation>
        </message>
        <message>
            <location filename="../replies.story" line="70"/>
            <source>It does not mix with junior staff.</source>
            <translation>Sie verkehrt nicht mit dem niederen Personal.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="71"/>
            <source>‘Hello,’ I say. ‘Mind the step,’ it squeaks.</source>
            <translation>„Hallo“, sage ich. „Vorsicht, Stufe“, piepst es.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="72"/>
            <source>Many have promised to. It is harder than it sounds.</source>
            <translation>Das haben schon viele versprochen. Es ist schwerer, als es klingt.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="73"/>
            <source>I have carried some luggage in my time, but no.</source>
            <translation>Ich habe schon manches Gepäck getragen, aber nein.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="74"/>
            <source>She raises an eyebrow. I put the idea down again.</source>
            <translation>Sie hebt eine Braue. Ich lege den Gedanken wieder hin.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="75"/>
            <source>Not with my hands. Something with a nib, perhaps.</source>
            <translation>Nicht mit den Händen. Eher mit etwas Spitzem.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="76"/>
            <source>With the luck that we are having?</source>
            <translation>Bei unserer Pechsträhne?</translation>
        </message>
        <message>
            <location filename="../replies.story" line="77"/>
            <source>I know what it says. I did the spelling.</source>
            <translation>Ich weiß, was drinsteht. Die Rechtschreibung ist von mir.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="78"/>
            <source>I shall put them on when I get to the mud, and not a moment sooner.</source>
            <translation>Die ziehe ich an, wenn ich ins Watt gehe, und keinen Augenblick früher.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="79"/>
            <source>One puff. I see my whole life, and some of the Captain’s.</source>
            <translation>Ein Zug. Mein ganzes Leben zieht an mir vorbei, und ein Stück vom Leben des Käpt’ns.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="80"/>
            <source>It does not suit me. Mrs Tawny could have told me that.</source>
            <translation>Er steht mir nicht. Das hätte mir Frau Kauz gleich sagen können.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="81"/>
            <source>Not without a crank.</source>
            <translation>Nicht ohne Kurbel.</translation>
        </message>
        <message>
            <location filename="../replies.story" line="82"/>
            <source>I wash my hands, though not of the problem.</source>
            <translation>Ich wasche meine Hände, wenn auch nicht in Unschuld.</translation>
        </message>
        <message>
            <location filename="../objects/tip.story" line="4"/>
            <source>Moon silver. It is slightly fuller than it was a minute ago.</source>
            <translation>Mondsilber. Er ist etwas voller als noch vor einer Minute.</translation>
        </message>
        <message>
            <location filename="../objects/tip.story" line="7"/>
            <source>Sixpence</source>
            <translation>Silbergroschen</translation>
        </message>
        <message>
            <location filename="../objects/tip.story" line="14"/>
            <source>A silver sixpence. The Moon tips generously, but aims badly.</source>
            <translation>Ein Silbergroschen. Frau Luna gibt reichlich Trinkgeld, zielt aber schlecht.</translation>
        </message>
    </context>
</TS>
