<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Vocabulary</name>
    <message>
        <source>A whole story.</source>
        <translation>Eine ganze Geschichte.</translation>
    </message>
    <message>
        <source>The story&apos;s locations.</source>
        <translation>Die Orte der Geschichte.</translation>
    </message>
    <message>
        <source>One screen of the game.</source>
        <translation>Ein Bildschirm des Spiels.</translation>
    </message>
    <message>
        <source>A location&apos;s hitboxes.</source>
        <translation>Die Hitboxen eines Ortes.</translation>
    </message>
    <message>
        <source>A region of the background that answers to the player.</source>
        <translation>Eine Region des Hintergrunds, die auf den Spieler reagiert.</translation>
    </message>
    <message>
        <source>A location&apos;s items.</source>
        <translation>Die Gegenstände eines Ortes.</translation>
    </message>
    <message>
        <source>A picture in the scene, which the player may be able to carry.</source>
        <translation>Ein Bild in der Szene, das der Spieler unter Umständen mitnehmen kann.</translation>
    </message>
    <message>
        <source>The story&apos;s characters.</source>
        <translation>Die Figuren der Geschichte.</translation>
    </message>
    <message>
        <source>A location&apos;s labels.</source>
        <translation>Die Beschriftungen eines Ortes.</translation>
    </message>
    <message>
        <source>Text in the scene.</source>
        <translation>Text in der Szene.</translation>
    </message>
    <message>
        <source>What the player knows a thing as.</source>
        <translation>Der Name, unter dem der Spieler ein Ding kennt.</translation>
    </message>
    <message>
        <source>What looking at it says.</source>
        <translation>Was man beim Ansehen erfährt.</translation>
    </message>
    <message>
        <source>A paragraph of a text.</source>
        <translation>Ein Absatz eines Textes.</translation>
    </message>
    <message>
        <source>A value that a thing holds. Its first value gives its type.</source>
        <translation>Ein Wert, der zu einem Ding gehört. Der Anfangswert bestimmt den Typ.</translation>
    </message>
    <message>
        <source>A picture, or frames that loop. The pose &apos;talk&apos; shows while the thing speaks.</source>
        <translation>Ein Bild oder eine Schleife aus Einzelbildern. Die Pose „talk“ erscheint, solange das Ding spricht.</translation>
    </message>
    <message>
        <source>One picture of a loop.</source>
        <translation>Ein Einzelbild einer Schleife.</translation>
    </message>
    <message>
        <source>Events, each an element that is named by its id.</source>
        <translation>Ereignisse; jedes ist ein Element, das wie seine ID heißt.</translation>
    </message>
    <message>
        <source>Actions that run in order.</source>
        <translation>Aktionen, die der Reihe nach ausgeführt werden.</translation>
    </message>
    <message>
        <source>The story&apos;s global variables.</source>
        <translation>Die globalen Variablen der Geschichte.</translation>
    </message>
    <message>
        <source>The story&apos;s tables.</source>
        <translation>Die Tabellen der Geschichte.</translation>
    </message>
    <message>
        <source>Texts that lookup() finds by a key.</source>
        <translation>Texte, die lookup() über einen Schlüssel findet.</translation>
    </message>
    <message>
        <source>The text for one key.</source>
        <translation>Der Text zu einem Schlüssel.</translation>
    </message>
    <message>
        <source>The story&apos;s replies.</source>
        <translation>Die Erwiderungen der Geschichte.</translation>
    </message>
    <message>
        <source>Answers an attempt that nothing else handles.</source>
        <translation>Antwortet auf einen Versuch, für den sonst nichts zuständig ist.</translation>
    </message>
    <message>
        <source>The story&apos;s event sheets.</source>
        <translation>Die Ereignisblätter der Geschichte.</translation>
    </message>
    <message>
        <source>Rules that watch the whole game, and run once a turn.</source>
        <translation>Regeln, die das ganze Spiel beobachten und einmal pro Zug ausgeführt werden.</translation>
    </message>
    <message>
        <source>Runs another sheet here, at most once a turn.</source>
        <translation>Führt hier ein anderes Ereignisblatt aus, höchstens einmal pro Zug.</translation>
    </message>
    <message>
        <source>Blocks that are switched on and off together.</source>
        <translation>Blöcke, die gemeinsam ein- und ausgeschaltet werden.</translation>
    </message>
    <message>
        <source>Actions that run if its conditions hold, and then its sub-events.</source>
        <translation>Sind seine Bedingungen erfüllt, werden seine Aktionen und dann seine Unterereignisse ausgeführt.</translation>
    </message>
    <message>
        <source>A block&apos;s conditions.</source>
        <translation>Die Bedingungen eines Blocks.</translation>
    </message>
    <message>
        <source>A block&apos;s actions.</source>
        <translation>Die Aktionen eines Blocks.</translation>
    </message>
    <message>
        <source>Something that the player can say, and what follows.</source>
        <translation>Etwas, das der Spieler sagen kann, und was darauf folgt.</translation>
    </message>
    <message>
        <source>Settings for the whole story.</source>
        <translation>Einstellungen für die ganze Geschichte.</translation>
    </message>
    <message>
        <source>Where the game begins; by default, the first location.</source>
        <translation>Wo das Spiel beginnt; ohne Angabe am ersten Ort.</translation>
    </message>
    <message>
        <source>Said when a thing cannot be taken.</source>
        <translation>Die Meldung, wenn sich ein Ding nicht aufnehmen lässt.</translation>
    </message>
    <message>
        <source>Said when a thing cannot be used.</source>
        <translation>Die Meldung, wenn sich ein Ding nicht benutzen lässt.</translation>
    </message>
    <message>
        <source>Said when two things do not go together.</source>
        <translation>Die Meldung, wenn zwei Dinge nicht zusammenpassen.</translation>
    </message>
    <message>
        <source>Said when a thing cannot be opened.</source>
        <translation>Die Meldung, wenn sich ein Ding nicht öffnen lässt.</translation>
    </message>
    <message>
        <source>Said when a thing cannot be closed.</source>
        <translation>Die Meldung, wenn sich ein Ding nicht schließen lässt.</translation>
    </message>
    <message>
        <source>Said when a thing does not answer.</source>
        <translation>Die Meldung, wenn ein Ding nicht antwortet.</translation>
    </message>
    <message>
        <source>Tells this story&apos;s saves from another&apos;s.</source>
        <translation>Unterscheidet die Spielstände dieser Geschichte von denen anderer.</translation>
    </message>
    <message>
        <source>The story&apos;s title.</source>
        <translation>Der Titel der Geschichte.</translation>
    </message>
    <message>
        <source>Who made the story.</source>
        <translation>Von wem die Geschichte stammt.</translation>
    </message>
    <message>
        <source>The language that the story is written in, such as &apos;en&apos;.</source>
        <translation>Die Sprache, in der die Geschichte geschrieben ist, etwa „de“.</translation>
    </message>
    <message>
        <source>The width of every location&apos;s stage.</source>
        <translation>Die Breite der Bühne an allen Orten.</translation>
    </message>
    <message>
        <source>The height of every location&apos;s stage.</source>
        <translation>Die Höhe der Bühne an allen Orten.</translation>
    </message>
    <message>
        <source>Whether the player may ask for hints.</source>
        <translation>Ob der Spieler um Tipps bitten darf.</translation>
    </message>
    <message>
        <source>Runs the sheet 60 times a second instead of once a turn.</source>
        <translation>Führt das Ereignisblatt 60-mal pro Sekunde aus statt einmal pro Zug.</translation>
    </message>
    <message>
        <source>The folder of object prototypes; by default, &apos;objects&apos;.</source>
        <translation>Der Ordner der Objekt-Prototypen; ohne Angabe „objects“.</translation>
    </message>
    <message>
        <source>The folder of mob prototypes; by default, &apos;mobs&apos;.</source>
        <translation>Der Ordner der Mob-Prototypen; ohne Angabe „mobs“.</translation>
    </message>
    <message>
        <source>Shown before the game begins.</source>
        <translation>Erscheint, bevor das Spiel beginnt.</translation>
    </message>
    <message>
        <source>Shown when the game has ended.</source>
        <translation>Erscheint, wenn das Spiel zu Ende ist.</translation>
    </message>
    <message>
        <source>The colour of the window&apos;s bars.</source>
        <translation>Die Farbe der Leisten im Fenster.</translation>
    </message>
    <message>
        <source>The colour of the window&apos;s text.</source>
        <translation>Die Farbe des Textes im Fenster.</translation>
    </message>
    <message>
        <source>The colour of highlights.</source>
        <translation>Die Farbe von Hervorhebungen.</translation>
    </message>
    <message>
        <source>Where the inventory bar lies.</source>
        <translation>Wo die Inventarleiste liegt.</translation>
    </message>
    <message>
        <source>Whether the window has its box of verbs.</source>
        <translation>Ob das Fenster den Kasten mit den Verben zeigt.</translation>
    </message>
    <message>
        <source>Prototypes that have no file of their own.</source>
        <translation>Prototypen ohne eigene Datei.</translation>
    </message>
    <message>
        <source>A prototype of items.</source>
        <translation>Ein Prototyp für Gegenstände.</translation>
    </message>
    <message>
        <source>A prototype of people and creatures.</source>
        <translation>Ein Prototyp für Personen und andere Wesen.</translation>
    </message>
    <message>
        <source>A prototype&apos;s &apos;view&apos;, &apos;identify&apos; and &apos;equal&apos;.</source>
        <translation>„view“, „identify“ und „equal“ eines Prototyps.</translation>
    </message>
    <message>
        <source>How instances are described, named or stacked.</source>
        <translation>Wie Instanzen beschrieben, benannt oder gestapelt werden.</translation>
    </message>
    <message>
        <source>A prototype&apos;s tags.</source>
        <translation>Die Tags eines Prototyps.</translation>
    </message>
    <message>
        <source>A text that the prototype reads as tegs.ID.</source>
        <translation>Ein Text, den der Prototyp als tegs.ID liest.</translation>
    </message>
    <message>
        <source>A prototype&apos;s &apos;oncreate&apos; and &apos;ondestroy&apos;.</source>
        <translation>„oncreate“ und „ondestroy“ eines Prototyps.</translation>
    </message>
    <message>
        <source>Scripts whose ids are verbs.</source>
        <translation>Skripte, deren IDs Verben sind.</translation>
    </message>
    <message>
        <source>Actions, in the script syntax or as elements.</source>
        <translation>Aktionen, in der Skriptsyntax oder als Elemente.</translation>
    </message>
    <message>
        <source>The states that each instance copies.</source>
        <translation>Die Zustände, die jede Instanz übernimmt.</translation>
    </message>
    <message>
        <source>Goes on only if an expression holds.</source>
        <translation>Fährt nur fort, wenn ein Ausdruck zutrifft.</translation>
    </message>
    <message>
        <source>Goes on only if a hitbox is active.</source>
        <translation>Fährt nur fort, wenn eine Hitbox aktiv ist.</translation>
    </message>
    <message>
        <source>Goes on only if a hitbox is not active.</source>
        <translation>Fährt nur fort, wenn eine Hitbox nicht aktiv ist.</translation>
    </message>
    <message>
        <source>Goes on only if the player carries an item.</source>
        <translation>Fährt nur fort, wenn der Spieler einen Gegenstand im Inventar hat.</translation>
    </message>
    <message>
        <source>Goes on only if this is the item being used on the thing.</source>
        <translation>Fährt nur fort, wenn gerade dieser Gegenstand mit dem Ding benutzt wird.</translation>
    </message>
    <message>
        <source>Goes on only if an item is active.</source>
        <translation>Fährt nur fort, wenn ein Gegenstand aktiv ist.</translation>
    </message>
    <message>
        <source>Goes on only if an item is not active.</source>
        <translation>Fährt nur fort, wenn ein Gegenstand nicht aktiv ist.</translation>
    </message>
    <message>
        <source>Goes on only if an item is open.</source>
        <translation>Fährt nur fort, wenn ein Gegenstand offen ist.</translation>
    </message>
    <message>
        <source>Goes on only if an item is closed.</source>
        <translation>Fährt nur fort, wenn ein Gegenstand geschlossen ist.</translation>
    </message>
    <message>
        <source>Goes on only if a group is active.</source>
        <translation>Fährt nur fort, wenn eine Gruppe aktiv ist.</translation>
    </message>
    <message>
        <source>Runs its block when a verb is applied, instead of once a turn.</source>
        <translation>Führt den Block aus, wenn ein Verb angewendet wird, statt einmal pro Zug.</translation>
    </message>
    <message>
        <source>Holds unless it was also reached in the turn before.</source>
        <translation>Trifft zu, außer wenn sie schon im Zug davor erreicht wurde.</translation>
    </message>
    <message>
        <source>Holds if the block before did not run.</source>
        <translation>Trifft zu, wenn der Block davor nicht ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Holds once in so many seconds.</source>
        <translation>Trifft alle soundso viele Sekunden einmal zu.</translation>
    </message>
    <message>
        <source>Runs the rest of its block so many times.</source>
        <translation>Führt den Rest des Blocks so oft aus wie angegeben.</translation>
    </message>
    <message>
        <source>Runs the rest of its block for each number of a range, both ends included.</source>
        <translation>Führt den Rest des Blocks für jede Zahl eines Bereichs aus, beide Grenzen eingeschlossen.</translation>
    </message>
    <message>
        <source>Runs the rest of its block for each picked instance.</source>
        <translation>Führt den Rest des Blocks für jede ausgewählte Instanz aus.</translation>
    </message>
    <message>
        <source>Repeats its block until a later condition fails.</source>
        <translation>Wiederholt den Block, bis eine spätere Bedingung nicht mehr erfüllt ist.</translation>
    </message>
    <message>
        <source>Keeps the instances for which an expression holds.</source>
        <translation>Behält die Instanzen, auf die ein Ausdruck zutrifft.</translation>
    </message>
    <message>
        <source>Puts an item into the inventory.</source>
        <translation>Legt einen Gegenstand ins Inventar.</translation>
    </message>
    <message>
        <source>Moves the player to a location.</source>
        <translation>Bringt den Spieler an einen Ort.</translation>
    </message>
    <message>
        <source>Plays a sound.</source>
        <translation>Spielt einen Ton ab.</translation>
    </message>
    <message>
        <source>Shows a message.</source>
        <translation>Zeigt eine Nachricht.</translation>
    </message>
    <message>
        <source>Takes a hitbox out of the scene for good.</source>
        <translation>Entfernt eine Hitbox endgültig aus der Szene.</translation>
    </message>
    <message>
        <source>Takes an item out of the inventory.</source>
        <translation>Entfernt einen Gegenstand aus dem Inventar.</translation>
    </message>
    <message>
        <source>Takes an item out of the scene for good.</source>
        <translation>Entfernt einen Gegenstand endgültig aus der Szene.</translation>
    </message>
    <message>
        <source>Puts an item in the place of a carried one.</source>
        <translation>Ersetzt einen Gegenstand im Inventar durch einen anderen.</translation>
    </message>
    <message>
        <source>Sets or inverts whether a hitbox is active.</source>
        <translation>Setzt oder invertiert, ob eine Hitbox aktiv ist.</translation>
    </message>
    <message>
        <source>Sets or inverts whether a hitbox is in the scene.</source>
        <translation>Setzt oder invertiert, ob eine Hitbox in der Szene ist.</translation>
    </message>
    <message>
        <source>Sets or inverts whether an item is active.</source>
        <translation>Setzt oder invertiert, ob ein Gegenstand aktiv ist.</translation>
    </message>
    <message>
        <source>Sets or inverts whether an item is open.</source>
        <translation>Setzt oder invertiert, ob ein Gegenstand offen ist.</translation>
    </message>
    <message>
        <source>Sets or inverts whether an item, character or label is in the scene.</source>
        <translation>Setzt oder invertiert, ob ein Gegenstand, eine Figur oder eine Beschriftung in der Szene ist.</translation>
    </message>
    <message>
        <source>Gives a variable, or a thing&apos;s state, the value of an expression.</source>
        <translation>Gibt einer Variablen oder dem Zustand eines Dings den Wert eines Ausdrucks.</translation>
    </message>
    <message>
        <source>Sets or inverts whether a group is active.</source>
        <translation>Setzt oder invertiert, ob eine Gruppe aktiv ist.</translation>
    </message>
    <message>
        <source>Changes a label&apos;s text.</source>
        <translation>Ändert den Text einer Beschriftung.</translation>
    </message>
    <message>
        <source>Changes a thing&apos;s picture.</source>
        <translation>Ändert das Bild eines Dings.</translation>
    </message>
    <message>
        <source>Changes a thing&apos;s pose; without one, it shows its picture again.</source>
        <translation>Ändert die Pose eines Dings; ohne Pose zeigt es wieder sein Bild.</translation>
    </message>
    <message>
        <source>Changes a location&apos;s background.</source>
        <translation>Ändert den Hintergrund eines Ortes.</translation>
    </message>
    <message>
        <source>Changes a location&apos;s music, or stops it.</source>
        <translation>Ändert oder beendet die Musik eines Ortes.</translation>
    </message>
    <message>
        <source>Changes a location&apos;s ambience, or stops it.</source>
        <translation>Ändert oder beendet die Umgebungsgeräusche eines Ortes.</translation>
    </message>
    <message>
        <source>Moves a thing, at once or over some seconds.</source>
        <translation>Bewegt ein Ding, sofort oder über einige Sekunden.</translation>
    </message>
    <message>
        <source>Makes an instance of a prototype, in the scene or the inventory.</source>
        <translation>Erzeugt eine Instanz eines Prototyps, in der Szene oder im Inventar.</translation>
    </message>
    <message>
        <source>Takes a thing out of scene and inventory for good.</source>
        <translation>Entfernt ein Ding endgültig aus Szene und Inventar.</translation>
    </message>
    <message>
        <source>Runs another event as if its actions stood here.</source>
        <translation>Führt ein anderes Ereignis aus, als stünden dessen Aktionen hier.</translation>
    </message>
    <message>
        <source>Makes this turn of the loop its last.</source>
        <translation>Macht diesen Durchlauf der Schleife zum letzten.</translation>
    </message>
    <message>
        <source>Puts off the actions after it by so many seconds.</source>
        <translation>Schiebt die folgenden Aktionen um die angegebenen Sekunden auf.</translation>
    </message>
    <message>
        <source>Shows a line in a bubble at whoever speaks.</source>
        <translation>Zeigt einen Satz in einer Sprechblase beim Sprecher.</translation>
    </message>
    <message>
        <source>Offers the player things to say.</source>
        <translation>Bietet dem Spieler Antworten zur Wahl an.</translation>
    </message>
    <message>
        <source>Lets so many seconds pass on screen.</source>
        <translation>Lässt auf dem Bildschirm die angegebenen Sekunden verstreichen.</translation>
    </message>
    <message>
        <source>Covers the stage with a picture and a caption for a while.</source>
        <translation>Verdeckt die Bühne eine Weile mit einem Bild und einer Bildunterschrift.</translation>
    </message>
    <message>
        <source>Fades the stage out to black, or in again.</source>
        <translation>Blendet die Bühne nach Schwarz ab oder wieder auf.</translation>
    </message>
    <message>
        <source>Actions whose showing the player can skip.</source>
        <translation>Aktionen, deren Darstellung der Spieler überspringen kann.</translation>
    </message>
    <message>
        <source>A location&apos;s layers, bottom first.</source>
        <translation>Die Ebenen eines Ortes, die unterste zuerst.</translation>
    </message>
    <message>
        <source>Things that are stacked, hidden and faded together.</source>
        <translation>Dinge, die gemeinsam gestapelt, verborgen und ausgeblendet werden.</translation>
    </message>
    <message>
        <source>A named point of a frame, in fractions of its size.</source>
        <translation>Ein benannter Punkt eines Einzelbilds, in Bruchteilen seiner Größe.</translation>
    </message>
    <message>
        <source>Makes a prototype one of labels, with this text and look.</source>
        <translation>Macht einen Prototyp zu einem für Beschriftungen, mit diesem Text und Aussehen.</translation>
    </message>
    <message>
        <source>Picks every instance again.</source>
        <translation>Wählt wieder alle Instanzen aus.</translation>
    </message>
    <message>
        <source>Keeps the instance at a position, or the one with the lowest or highest value.</source>
        <translation>Behält die Instanz an einer Position oder die mit dem niedrigsten oder höchsten Wert.</translation>
    </message>
    <message>
        <source>Holds if a thing covers a point, by default that of the pointer.</source>
        <translation>Trifft zu, wenn ein Ding einen Punkt bedeckt; ohne Angabe den des Zeigers.</translation>
    </message>
    <message>
        <source>Holds if a thing touches another.</source>
        <translation>Trifft zu, wenn ein Ding ein anderes berührt.</translation>
    </message>
    <message>
        <source>Runs the rest of its block for each pair of things that have begun to touch.</source>
        <translation>Führt den Rest des Blocks für jedes Paar von Dingen aus, die sich neu berühren.</translation>
    </message>
    <message>
        <source>Moves the player to a location when the next turn begins.</source>
        <translation>Bringt den Spieler zu Beginn des nächsten Zuges an einen Ort.</translation>
    </message>
    <message>
        <source>Runs the blocks that the verb &apos;function&apos; triggers under a name.</source>
        <translation>Führt die Blöcke aus, die das Verb „function“ unter einem Namen auslöst.</translation>
    </message>
    <message>
        <source>A value for a function.</source>
        <translation>Ein Wert für eine Funktion.</translation>
    </message>
    <message>
        <source>Sets the value that the running function gives.</source>
        <translation>Legt den Wert fest, den die laufende Funktion liefert.</translation>
    </message>
    <message>
        <source>Gives all global variables, or all groups, their first values.</source>
        <translation>Setzt alle globalen Variablen oder alle Gruppen auf ihre Anfangswerte zurück.</translation>
    </message>
    <message>
        <source>Starts a pose, unless it is playing.</source>
        <translation>Startet eine Pose, sofern sie nicht schon läuft.</translation>
    </message>
    <message>
        <source>Puts a thing in front of the others of its layer, or behind them.</source>
        <translation>Stellt ein Ding vor oder hinter die anderen seiner Ebene.</translation>
    </message>
    <message>
        <source>Shows, hides or fades a layer of the current location.</source>
        <translation>Zeigt oder verbirgt eine Ebene des aktuellen Ortes oder ändert ihre Deckkraft.</translation>
    </message>
    <message>
        <source>Plays a sound on a channel, once or in a loop.</source>
        <translation>Spielt einen Ton auf einem Kanal ab, einmal oder in Schleife.</translation>
    </message>
    <message>
        <source>Stops the sounds of a channel, or of all.</source>
        <translation>Beendet die Töne eines Kanals oder aller Kanäle.</translation>
    </message>
    <message>
        <source>Sets the volume of a channel, or of the whole game.</source>
        <translation>Legt die Lautstärke eines Kanals oder des ganzen Spiels fest.</translation>
    </message>
    <message>
        <source>Shows a last message and ends the game, as a win or as a loss.</source>
        <translation>Zeigt eine letzte Meldung und beendet das Spiel, als Sieg oder als Niederlage.</translation>
    </message>
    <message>
        <source>Tells proofs and hints what the player must have learnt to get here other than by luck.</source>
        <translation>Sagt Beweisen und Tipps, was man erfahren haben muss, um nicht nur durch Glück hierher zu kommen.</translation>
    </message>
    <message>
        <source>To win is to reach this location.</source>
        <translation>Gewonnen hat, wer diesen Ort erreicht.</translation>
    </message>
    <message>
        <source>To win is to make this expression true.</source>
        <translation>Gewonnen hat, wer diesen Ausdruck wahr macht.</translation>
    </message>
    <message>
        <source>A further file or folder for the story&apos;s pack to hold.</source>
        <translation>Eine weitere Datei oder ein Ordner für das Paket der Geschichte.</translation>
    </message>
    <message>
        <source>Walks the hero or another character to a point or a thing.</source>
        <translation>Lässt die Spielfigur oder eine andere Figur zu einem Punkt oder einem Ding gehen.</translation>
    </message>
    <message>
        <source>Turns the hero or another character to a direction or a thing.</source>
        <translation>Dreht die Spielfigur oder eine andere Figur in eine Richtung oder zu einem Ding.</translation>
    </message>
    <message>
        <source>Puts the hero or another character into a location.</source>
        <translation>Versetzt die Spielfigur oder eine andere Figur an einen Ort.</translation>
    </message>
    <message>
        <source>Makes a character follow another; without a leader, it stops.</source>
        <translation>Lässt eine Figur einer anderen folgen; ohne „leader“ hört sie damit auf.</translation>
    </message>
    <message>
        <source>Lets the player move another character.</source>
        <translation>Lässt den Spieler eine andere Figur steuern.</translation>
    </message>
    <message>
        <source>Hands a carried item to another hero.</source>
        <translation>Gibt einen Gegenstand aus dem Inventar einer anderen Spielfigur.</translation>
    </message>
    <message>
        <source>Moves the camera to a point or a thing; without either, back to the hero.</source>
        <translation>Bewegt die Kamera zu einem Punkt oder einem Ding; ohne beides zurück zur Spielfigur.</translation>
    </message>
    <message>
        <source>The character whom the player moves.</source>
        <translation>Die Figur, die der Spieler steuert.</translation>
    </message>
    <message>
        <source>How much of a stage&apos;s width is shown around the hero.</source>
        <translation>Wie viel von der Breite der Bühne um die Spielfigur herum zu sehen ist.</translation>
    </message>
    <message>
        <source>How much of a stage&apos;s height is shown around the hero.</source>
        <translation>Wie viel von der Höhe der Bühne um die Spielfigur herum zu sehen ist.</translation>
    </message>
    <message>
        <source>Said when the hero cannot get to a thing.</source>
        <translation>Wird gesagt, wenn die Spielfigur ein Ding nicht erreichen kann.</translation>
    </message>
    <message>
        <source>A location&apos;s floors, obstacles and zones.</source>
        <translation>Die Böden, Hindernisse und Zonen eines Ortes.</translation>
    </message>
    <message>
        <source>A polygon that characters can walk on.</source>
        <translation>Ein Polygon, auf dem Figuren gehen können.</translation>
    </message>
    <message>
        <source>A polygon that characters walk round.</source>
        <translation>Ein Polygon, um das Figuren herumgehen.</translation>
    </message>
    <message>
        <source>A polygon whose event runs when the hero steps into it.</source>
        <translation>Ein Polygon, dessen Ereignis läuft, wenn die Spielfigur es betritt.</translation>
    </message>
    <message>
        <source>A location&apos;s entrances.</source>
        <translation>Die Eingänge eines Ortes.</translation>
    </message>
    <message>
        <source>Where the hero arrives. Give it the id of the location that it leads in from.</source>
        <translation>Wo die Spielfigur ankommt. Gib ihm die ID des Ortes, von dem er hereinführt.</translation>
    </message>
    <message>
        <source>Someone who walks about, or who is on screen in every location.</source>
        <translation>Jemand, der umhergeht oder an jedem Ort zu sehen ist.</translation>
    </message>
    <message>
        <source>Lets the hero say descriptions, replies and chosen choices.</source>
        <translation>Lässt die Spielfigur Beschreibungen, Erwiderungen und gewählte Antworten sprechen.</translation>
    </message>
    <message>
        <source>A thing&apos;s poses. They may come from a sprite sheet.</source>
        <translation>Die Posen eines Dings. Sie können aus einem Spritesheet stammen.</translation>
    </message>
    <message>
        <source>The font of the window&apos;s text: a file of the story, or a family.</source>
        <translation>Die Schrift des Fensters: eine Datei der Geschichte oder eine Schriftfamilie.</translation>
    </message>
    <message>
        <source>Draws all pictures in whole pixels, without smoothing.</source>
        <translation>Zeichnet alle Bilder in ganzen Pixeln, ohne Glättung.</translation>
    </message>
    <message>
        <source>How the player gives verbs, and where the inventory is.</source>
        <translation>Wie Verben gewählt werden und wo das Inventar liegt.</translation>
    </message>
    <message>
        <source>Whether the message log is always shown.</source>
        <translation>Ob die Meldungen immer zu sehen sind.</translation>
    </message>
    <message>
        <source>How spoken lines are shown.</source>
        <translation>Wie gesprochene Zeilen gezeigt werden.</translation>
    </message>
    <message>
        <source>A picture for the mouse pointer, with the point that clicks.</source>
        <translation>Ein Bild für den Mauszeiger, mit dem Punkt, der klickt.</translation>
    </message>
    <message>
        <source>A nine-slice picture for panels, slots, buttons or bubbles.</source>
        <translation>Ein Nine-Slice-Bild für Leisten, Fächer, Schaltflächen oder Sprechblasen.</translation>
    </message>
    <message>
        <source>Plays on the title screen.</source>
        <translation>Spielt auf dem Titelbildschirm.</translation>
    </message>
    <message>
        <source>Where on the title picture the menu lies.</source>
        <translation>Wo auf dem Titelbild das Menü liegt.</translation>
    </message>
    <message>
        <source>Who made what. The title screen leads to it.</source>
        <translation>Wer was gemacht hat. Der Titelbildschirm führt dorthin.</translation>
    </message>
    <message>
        <source>Gives a value to a cell of an array, or to a key of a dictionary.</source>
        <translation>Gibt einer Zelle eines Arrays oder einem Schlüssel eines Wörterbuchs einen Wert.</translation>
    </message>
    <message>
        <source>Makes an array one longer, by default at its end.</source>
        <translation>Verlängert ein Array um eins, standardmäßig am Ende.</translation>
    </message>
    <message>
        <source>Makes an array one shorter, or takes a key out of a dictionary.</source>
        <translation>Verkürzt ein Array um eins oder nimmt einen Schlüssel aus einem Wörterbuch.</translation>
    </message>
    <message>
        <source>Gives all cells of an array one value, or empties a dictionary.</source>
        <translation>Gibt allen Zellen eines Arrays denselben Wert oder leert ein Wörterbuch.</translation>
    </message>
    <message>
        <source>Gives an array another size.</source>
        <translation>Ändert die Größe eines Arrays.</translation>
    </message>
    <message>
        <source>Sorts an array.</source>
        <translation>Sortiert ein Array.</translation>
    </message>
    <message>
        <source>Reverses the order of an array.</source>
        <translation>Kehrt die Reihenfolge eines Arrays um.</translation>
    </message>
    <message>
        <source>Shifts the things of the location, so that a point lies at the top left corner.</source>
        <translation>Verschiebt die Dinge des Ortes so, dass ein Punkt in der linken oberen Ecke liegt.</translation>
    </message>
    <message>
        <source>Saves the game in a slot of the story&apos;s own.</source>
        <translation>Speichert das Spiel auf einem Platz, der der Geschichte gehört.</translation>
    </message>
    <message>
        <source>Loads the game that &apos;saveGame&apos; has put in a slot, if it has.</source>
        <translation>Lädt das Spiel, das &apos;saveGame&apos; auf einem Platz gespeichert hat, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Asks the player to type a text.</source>
        <translation>Lässt einen Text eintippen.</translation>
    </message>
    <message>
        <source>What follows if the player types one of these texts, or without any, whatever else.</source>
        <translation>Was geschieht, wenn einer dieser Texte eingetippt wird; ohne Texte gilt es für alle anderen.</translation>
    </message>
    <message>
        <source>Puts the dragged thing on its target, and attaches it there.</source>
        <translation>Legt das gezogene Ding auf sein Ziel und befestigt es dort.</translation>
    </message>
    <message>
        <source>Makes a thing move with another, or sets it free.</source>
        <translation>Befestigt ein Ding an einem anderen oder löst es.</translation>
    </message>
    <message>
        <source>Goes on only if this is the item that was dragged onto the thing.</source>
        <translation>Macht nur weiter, wenn dieser Gegenstand auf das Ding gezogen wurde.</translation>
    </message>
    <message>
        <source>A value that the game remembers.</source>
        <translation>Ein Wert, den sich das Spiel merkt.</translation>
    </message>
</context>
<context>
    <name>latchkey::Message</name>
    <message>
        <source>the story</source>
        <translation>die Geschichte</translation>
    </message>
    <message>
        <source>the sheet &apos;%1&apos;</source>
        <translation>das Ereignisblatt „%1“</translation>
    </message>
    <message>
        <source>the event &apos;%1&apos;</source>
        <translation>das Ereignis „%1“</translation>
    </message>
    <message>
        <source>%1 runs in a circle: more than %2 events and blocks are running inside each other.</source>
        <translation>%1 dreht sich im Kreis: Mehr als %2 Ereignisse und Blöcke laufen ineinander.</translation>
    </message>
    <message>
        <source>%1 runs away: its expressions compute more than the limit of %2 values in one step.</source>
        <translation>%1 läuft aus dem Ruder: Die Ausdrücke berechnen in einem Schritt mehr als die erlaubten %2 Werte.</translation>
    </message>
    <message>
        <source>%1 creates more than the limit of %2 instances.</source>
        <translation>%1 erzeugt mehr als die erlaubten %2 Instanzen.</translation>
    </message>
    <message>
        <source>%1 runs away: it makes more text than the limit of %2 MB in one text or %3 MB in one step.</source>
        <translation>%1 gerät außer Kontrolle: Es entsteht mehr Text als die erlaubten %2 MB pro Text oder %3 MB pro Schritt.</translation>
    </message>
    <message>
        <source>%1 runs away in a loop: the step passes the limit of %2 actions.</source>
        <translation>%1 hängt in einer Schleife fest: Der Schritt braucht mehr als die erlaubten %2 Aktionen.</translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; within reach.</source>
        <translation>„%1“ ist nicht in Reichweite.</translation>
    </message>
    <message>
        <source>You do not carry &apos;%1&apos;.</source>
        <translation>Du hast „%1“ nicht dabei.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be used with itself.</source>
        <translation>„%1“ lässt sich nicht mit sich selbst benutzen.</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>Wähle zuerst eine Antwort.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Diese Antwort steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>A wait cannot be negative, nor in a real-time story longer than %1 seconds.</source>
        <translation>Eine Wartezeit darf nicht negativ sein und in einer Echtzeit-Geschichte nicht länger als %1 Sekunden.</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Look at %1</source>
        <translation>%1 ansehen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 benutzen</translation>
    </message>
    <message>
        <source>Use with</source>
        <translation>Benutzen mit</translation>
    </message>
    <message>
        <source>Use %1 with %2</source>
        <translation>%1 mit %2 benutzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Talk to %1</source>
        <translation>Mit %1 reden</translation>
    </message>
    <message>
        <source>Click %1</source>
        <translation>%1 anklicken</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A story&apos;s own verb, and the thing that it is applied to.</extracomment>
        <translation>%2: %1</translation>
    </message>
    <message>
        <source>Click beside everything.</source>
        <translation>Klicke auf eine freie Stelle.</translation>
    </message>
    <message>
        <source>Use “%1” with “%2”.</source>
        <translation>Benutze „%1“ mit „%2“.</translation>
    </message>
    <message>
        <source>Click “%1”.</source>
        <translation>Klicke auf „%1“.</translation>
    </message>
    <message>
        <source>Look at “%1”.</source>
        <translation>Sieh dir „%1“ an.</translation>
    </message>
    <message>
        <source>Take “%1”.</source>
        <translation>Nimm „%1“.</translation>
    </message>
    <message>
        <source>Use “%1”.</source>
        <translation>Benutze „%1“.</translation>
    </message>
    <message>
        <source>Open “%1”.</source>
        <translation>Öffne „%1“.</translation>
    </message>
    <message>
        <source>Close “%1”.</source>
        <translation>Schließe „%1“.</translation>
    </message>
    <message>
        <source>Talk to “%1”.</source>
        <translation>Rede mit „%1“.</translation>
    </message>
    <message>
        <source>Try “%1” on “%2”.</source>
        <translation>Probiere „%1“ mit „%2“.</translation>
    </message>
    <message>
        <source>Choose “%1”.</source>
        <translation>Wähle „%1“.</translation>
    </message>
    <message>
        <source>Let a turn pass.</source>
        <translation>Lass einen Zug verstreichen.</translation>
    </message>
    <message>
        <source>Wait a little.</source>
        <translation>Warte ein wenig.</translation>
    </message>
    <message>
        <source>Careful: this ends the game, and the story does not tell whether that is a win.</source>
        <translation>Vorsicht: Das beendet das Spiel, und die Geschichte sagt nicht, ob das ein Sieg ist.</translation>
    </message>
    <message>
        <source>There is something to do right here.</source>
        <translation>Genau hier gibt es etwas zu tun.</translation>
    </message>
    <message>
        <source>Go to “%1”.</source>
        <translation>Geh zu „%1“.</translation>
    </message>
    <message>
        <source>Take a closer look at “%1”.</source>
        <translation>Sieh dir „%1“ genauer an.</translation>
    </message>
    <message>
        <source>Think about what to say.</source>
        <translation>Überlege, was du sagen könntest.</translation>
    </message>
    <message>
        <source>It is not about any one thing.</source>
        <translation>Es geht um kein bestimmtes Ding.</translation>
    </message>
    <message>
        <source>The story&apos;s furthest ending can no longer be reached.</source>
        <translation>Das fernste Ende der Geschichte ist nicht mehr erreichbar.</translation>
    </message>
    <message>
        <source>The story&apos;s furthest ending can no longer be reached. Commands to undo: %1.</source>
        <translation>Das fernste Ende der Geschichte ist nicht mehr erreichbar. Zurückzunehmende Befehle: %1.</translation>
    </message>
    <message>
        <source>This game can no longer be won.</source>
        <translation>Dieses Spiel lässt sich nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>This game can no longer be won. Commands to undo: %1.</source>
        <translation>Dieses Spiel lässt sich nicht mehr gewinnen. Zurückzunehmende Befehle: %1.</translation>
    </message>
    <message>
        <source>You have reached the story&apos;s furthest ending.</source>
        <translation>Du hast das fernste Ende der Geschichte erreicht.</translation>
    </message>
    <message>
        <source>You have won already.</source>
        <translation>Du hast schon gewonnen.</translation>
    </message>
    <message>
        <source>This story gives no hints.</source>
        <translation>Diese Geschichte gibt keine Tipps.</translation>
    </message>
    <message>
        <source>No hint was found. %1</source>
        <translation>Es wurde kein Tipp gefunden. %1</translation>
    </message>
    <message>
        <source>No hint was found.</source>
        <translation>Es wurde kein Tipp gefunden.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ich überlege…</translation>
    </message>
    <message>
        <source>That is undone.</source>
        <translation>Das ist rückgängig gemacht.</translation>
    </message>
    <message>
        <source>The save is damaged: &apos;%1&apos; is missing or wrong.</source>
        <translation>Der Spielstand ist beschädigt: „%1“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>This is not a Latchkey save.</source>
        <translation>Das ist kein Latchkey-Spielstand.</translation>
    </message>
    <message>
        <source>The save has the format %1, which needs a newer version of Latchkey.</source>
        <translation>Der Spielstand hat das Format %1 und braucht eine neuere Version von Latchkey.</translation>
    </message>
    <message>
        <source>The save belongs to another story.</source>
        <translation>Der Spielstand gehört zu einer anderen Geschichte.</translation>
    </message>
    <message>
        <source>The game was saved in the location &apos;%1&apos;, which the story no longer has.</source>
        <translation>Das Spiel wurde am Ort „%1“ gespeichert, den es in der Geschichte nicht mehr gibt.</translation>
    </message>
    <message>
        <source>The story no longer has the file &apos;%1&apos;.</source>
        <translation>Die Geschichte hat die Datei „%1“ nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has &apos;%1&apos;.</source>
        <translation>„%1“ gibt es in der Geschichte nicht mehr.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; no longer has the state &apos;%2&apos;.</source>
        <translation>„%1“ hat den Zustand „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has the variable &apos;%1&apos;.</source>
        <translation>Die Variable „%1“ gibt es in der Geschichte nicht mehr.</translation>
    </message>
    <message>
        <source>The variable &apos;%1&apos; has changed its kind, and starts afresh.</source>
        <translation>Die Variable „%1“ hat ihren Typ geändert und wird zurückgesetzt.</translation>
    </message>
    <message>
        <source>The story no longer has the group &apos;%1&apos;.</source>
        <translation>Die Gruppe „%1“ gibt es in der Geschichte nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has the condition &apos;%1&apos;.</source>
        <translation>Die Geschichte hat die Bedingung „%1“ nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has the choice &apos;%1&apos;.</source>
        <translation>Die Geschichte hat die Antwort „%1“ nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has the wait &apos;%1&apos;.</source>
        <translation>Die Wartezeit „%1“ gibt es in der Geschichte nicht mehr.</translation>
    </message>
    <message>
        <source>The story no longer has the dialogue &apos;%1&apos;.</source>
        <translation>Den Dialog „%1“ gibt es in der Geschichte nicht mehr.</translation>
    </message>
    <message>
        <source>The answer depends on which ending is the win: %1. Mark each loss with lost=&quot;1&quot; on its endGame, or the win with lost=&quot;0&quot;.</source>
        <translation>Die Antwort hängt davon ab, welches Ende der Sieg ist: %1. Markiere jede Niederlage mit lost=&quot;1&quot; an ihrem endGame oder den Sieg mit lost=&quot;0&quot;.</translation>
    </message>
    <message>
        <source>The answer depends on which location without a way out is the win: %1. Name it in the config, as &lt;goal&gt;.</source>
        <translation>Die Antwort hängt davon ab, welcher Ort ohne Ausgang der Sieg ist: %1. Nenne ihn in der Konfiguration als &lt;goal&gt;.</translation>
    </message>
    <message>
        <source>Every ending is a loss, so the answer depends on whether a location without a way out is the win: %1. Name it in the config, as &lt;goal&gt;.</source>
        <translation>Jedes Ende ist eine Niederlage, daher hängt die Antwort davon ab, ob ein Ort ohne Ausgang der Sieg ist: %1. Nenne ihn in der Konfiguration als &lt;goal&gt;.</translation>
    </message>
    <message>
        <source>The story has no goal: neither an endGame nor a location without a way out.</source>
        <translation>Die Geschichte hat kein Ziel: weder ein endGame noch einen Ort ohne Ausgang.</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>Der Suche ist die Zeit ausgegangen.</translation>
    </message>
    <message>
        <source>The search ran out of memory.</source>
        <translation>Der Suche ist der Speicher ausgegangen.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>The story&apos;s events, with all that they call, are too large to follow.</source>
        <translation>Die Ereignisse der Geschichte sind mit allem, was sie aufrufen, zu umfangreich, um sie zu verfolgen.</translation>
    </message>
    <message>
        <source>The game cannot begin, because its opening runs away.</source>
        <translation>Das Spiel kann nicht beginnen, weil sein Anfang außer Kontrolle gerät.</translation>
    </message>
    <message>
        <source>A path that the search found does not replay. Please report this fault of Latchkey.</source>
        <translation>Ein Weg, den die Suche gefunden hat, lässt sich nicht nachspielen. Bitte melde diesen Fehler in Latchkey.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes too many values, and a win depends on it.</source>
        <translation>„%1“ nimmt zu viele Werte an, und der Sieg hängt davon ab.</translation>
    </message>
    <message>
        <source>Too many instances of &apos;%1&apos; can be made, and a win depends on them.</source>
        <translation>Von „%1“ können zu viele Instanzen entstehen, und der Sieg hängt von ihnen ab.</translation>
    </message>
    <message>
        <source>Whether the pointer can hit &apos;%1&apos; depends on the frames of an animation, and a win depends on it.</source>
        <translation>Ob der Zeiger „%1“ treffen kann, hängt von den Bildern einer Animation ab, und davon hängt ein Sieg ab.</translation>
    </message>
    <message>
        <source>The story uses &apos;%1&apos;, which proofs do not cover.</source>
        <translation>Die Geschichte verwendet „%1“, was Beweise nicht abdecken.</translation>
    </message>
    <message>
        <source>There is no floor to walk on here.</source>
        <translation>Hier gibt es keinen Boden, auf dem man gehen kann.</translation>
    </message>
    <message>
        <source>Walk to “%1”.</source>
        <translation>Geh zu „%1“.</translation>
    </message>
    <message>
        <source>Walk to the right.</source>
        <translation>Geh nach rechts.</translation>
    </message>
    <message>
        <source>Walk down and to the right.</source>
        <translation>Geh nach rechts unten.</translation>
    </message>
    <message>
        <source>Walk down.</source>
        <translation>Geh nach unten.</translation>
    </message>
    <message>
        <source>Walk down and to the left.</source>
        <translation>Geh nach links unten.</translation>
    </message>
    <message>
        <source>Walk to the left.</source>
        <translation>Geh nach links.</translation>
    </message>
    <message>
        <source>Walk up and to the left.</source>
        <translation>Geh nach links oben.</translation>
    </message>
    <message>
        <source>Walk up.</source>
        <translation>Geh nach oben.</translation>
    </message>
    <message>
        <source>Walk up and to the right.</source>
        <translation>Geh nach rechts oben.</translation>
    </message>
    <message>
        <source>It matters where you walk.</source>
        <translation>Es kommt darauf an, wohin du gehst.</translation>
    </message>
    <message>
        <source>The floors of &apos;%1&apos; are too intricate, or can be switched in too many ways.</source>
        <translation>Die Böden von „%1“ sind zu verwickelt oder lassen sich auf zu viele Arten umschalten.</translation>
    </message>
    <message>
        <source>What happens here may depend on the very pixel at which someone stands.</source>
        <translation>Was hier geschieht, kann davon abhängen, auf welchem Pixel genau jemand steht.</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Anklicken</translation>
    </message>
    <message>
        <source>Chance has too many outcomes here, and a win depends on them.</source>
        <translation>Der Zufall hat hier zu viele Ausgänge, und ein Sieg hängt von ihnen ab.</translation>
    </message>
    <message>
        <source>The timers can run in too many ways, and a win depends on them.</source>
        <translation>Die Timer können auf zu viele Arten ablaufen, und ein Sieg hängt von ihnen ab.</translation>
    </message>
    <message>
        <source>A win needs the player to act between two moments at which the game&apos;s clock stops.</source>
        <translation>Für einen Sieg muss man zwischen zwei Zeitpunkten handeln, an denen die Uhr des Spiels anhält.</translation>
    </message>
    <message>
        <source>A win depends on the pointer in real time, through &apos;%1&apos;.</source>
        <translation>Ein Sieg hängt über „%1“ in Echtzeit vom Zeiger ab.</translation>
    </message>
    <message>
        <source>A win depends on how &apos;%1&apos; goes on from tick to tick.</source>
        <translation>Ein Sieg hängt davon ab, wie sich „%1“ von Takt zu Takt ändert.</translation>
    </message>
    <message>
        <source>%1 makes an array or a dictionary larger than the limit of %2 cells or %3 MB of text.</source>
        <translation>%1 macht ein Array oder Wörterbuch größer als die Grenze von %2 Zellen oder %3 MB Text.</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>Tippe zuerst eine Antwort ein.</translation>
    </message>
    <message>
        <source>Nothing has been asked.</source>
        <translation>Es wurde nichts gefragt.</translation>
    </message>
    <message>
        <source>An answer cannot be longer than %1 characters.</source>
        <translation>Eine Antwort darf höchstens %1 Zeichen lang sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be dragged there.</source>
        <translation>&apos;%1&apos; lässt sich nicht dorthin ziehen.</translation>
    </message>
    <message>
        <source>The story does not listen for that key here.</source>
        <translation>Die Geschichte wartet hier nicht auf diese Taste.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Drag %1 to %2</source>
        <translation>%1 auf %2 ziehen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Del</source>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Pos1</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Drag “%1” to “%2”.</source>
        <translation>Ziehe „%1“ auf „%2“.</translation>
    </message>
    <message>
        <source>Leave the answer empty.</source>
        <translation>Lass die Antwort leer.</translation>
    </message>
    <message>
        <source>Type “%1”.</source>
        <translation>Tippe „%1“ ein.</translation>
    </message>
    <message>
        <source>Press “%1”.</source>
        <translation>Drücke „%1“.</translation>
    </message>
    <message>
        <source>A win depends on what the player types for &apos;%1&apos;, in more ways than comparing it with known texts.</source>
        <translation>Ein Sieg hängt davon ab, was für &apos;%1&apos; eingetippt wird, und zwar nicht nur durch Vergleiche mit bekannten Texten.</translation>
    </message>
    <message>
        <source>A win depends on &apos;%1&apos;, which earlier games may have changed.</source>
        <translation>Ein Sieg hängt von &apos;%1&apos; ab, das frühere Spiele geändert haben können.</translation>
    </message>
</context>
<context>
    <name>latchkey::cli</name>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>See &apos;latchkey %1 --help&apos;.</source>
        <translation>Siehe „latchkey %1 --help“.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Ein Argument fehlt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the option %2.</source>
        <translation>„%1“ braucht die Option %2.</translation>
    </message>
    <message>
        <source>%1 needs a whole number, not &apos;%2&apos;.</source>
        <translation>%1 braucht eine ganze Zahl, nicht „%2“.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation>Wohin geschrieben wird.</translation>
    </message>
    <message>
        <source>The seed of the story&apos;s chance.</source>
        <translation>Der Startwert für den Zufall der Geschichte.</translation>
    </message>
    <message>
        <source>The story has no translation into &apos;%1&apos;.
</source>
        <translation>Die Geschichte hat keine Übersetzung für „%1“.
</translation>
    </message>
    <message>
        <source>there is no location &apos;%1&apos;</source>
        <translation>es gibt keinen Ort „%1“</translation>
    </message>
    <message>
        <source>a pack&apos;s name must end in .latchkey, unlike &apos;%1&apos;</source>
        <translation>der Name eines Pakets muss auf .latchkey enden, anders als „%1“</translation>
    </message>
    <message>
        <source>Usage: latchkey [STORY]
       latchkey COMMAND [OPTIONS] ...

Plays, checks and proves point-and-click adventures.

Commands:
</source>
        <translation>Aufruf: latchkey [STORY]
        latchkey BEFEHL [OPTIONEN] ...

Spielt und prüft Point-and-Click-Adventures und beweist ihre Lösbarkeit.

Befehle:
</translation>
    </message>
    <message>
        <source>
STORY is a story file, a folder that holds story.xml or main.story, or a packed story.
&apos;latchkey COMMAND --help&apos; shows a command&apos;s options; &apos;latchkey --version&apos; the version.
</source>
        <translation>
STORY ist die Datei einer Geschichte, ein Ordner mit story.xml oder main.story oder ein Paket.
„latchkey BEFEHL --help“ zeigt die Optionen eines Befehls, „latchkey --version“ die Version.
</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a story</source>
        <translation>„%1“ ist weder ein Befehl noch eine Geschichte</translation>
    </message>
    <message>
        <source>There is no display to open a window on. &apos;latchkey run&apos; plays in the terminal.</source>
        <translation>Es gibt keine Anzeige, auf der sich ein Fenster öffnen ließe. „latchkey run“ spielt im Terminal.</translation>
    </message>
    <message>
        <source>the picture is too large to draw</source>
        <translation>das Bild ist zu groß zum Zeichnen</translation>
    </message>
    <message>
        <source>Which location of a story to draw.</source>
        <translation>Welcher Ort der Geschichte gezeichnet wird.</translation>
    </message>
    <message>
        <source>Which frame to draw, counted from 1.</source>
        <translation>Welches Einzelbild gezeichnet wird, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>the output must be a .png or a .wav file, not &apos;%1&apos;</source>
        <translation>die Ausgabe muss eine .png- oder .wav-Datei sein, nicht „%1“</translation>
    </message>
    <message>
        <source>--frame must lie between 1 and %1</source>
        <translation>--frame muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>--location needs a story</source>
        <translation>--location braucht eine Geschichte</translation>
    </message>
    <message>
        <source>Plays in this language, such as de.</source>
        <translation>Spielt in dieser Sprache, etwa de.</translation>
    </message>
    <message>
        <source>Plays in the terminal, a command a line.</source>
        <translation>Spielt im Terminal, ein Befehl pro Zeile.</translation>
    </message>
    <message>
        <source>Reports a story&apos;s mistakes.</source>
        <translation>Meldet die Fehler einer Geschichte.</translation>
    </message>
    <message>
        <source>Draws a location or a picture, or decodes a sound.</source>
        <translation>Zeichnet einen Ort oder ein Bild oder dekodiert einen Ton.</translation>
    </message>
    <message>
        <source>Writes or updates the file for translating a story.</source>
        <translation>Schreibt oder aktualisiert die Übersetzungsdatei einer Geschichte.</translation>
    </message>
    <message>
        <source>Writes one file to hand to players.</source>
        <translation>Schreibt eine einzige Datei zum Weitergeben an Spieler.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the code of a language, such as de or pt_BR</source>
        <translation>„%1“ ist kein Sprachcode wie de oder pt_BR</translation>
    </message>
    <message>
        <source>%1: %2 finished, %3 to do, %4 no longer used
</source>
        <translation>%1: %2 fertig, %3 offen, %4 nicht mehr verwendet
</translation>
    </message>
    <message>
        <source>Draws the locations instead of the puzzles.</source>
        <translation>Zeichnet die Orte statt der Rätsel.</translation>
    </message>
    <message>
        <source>The chart&apos;s file must end in .svg or .dot.</source>
        <translation>Die Datei des Diagramms muss auf .svg oder .dot enden.</translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2.</source>
        <translation>Fehler: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the story that is being converted; choose another name</source>
        <translation>„%1“ gehört zu der Geschichte, die umgewandelt wird; wähle einen anderen Namen</translation>
    </message>
    <message>
        <source>this file differs from the story&apos;s own, and is left as it is</source>
        <translation>diese Datei weicht von der der Geschichte ab und bleibt unverändert</translation>
    </message>
    <message>
        <source>Files of the story copied to %1: %2
</source>
        <translation>Nach %1 kopierte Dateien der Geschichte: %2
</translation>
    </message>
    <message>
        <source>the output&apos;s name must end in .xml or .story, unlike &apos;%1&apos;</source>
        <translation>der Name der Ausgabe muss auf .xml oder .story enden, anders als „%1“</translation>
    </message>
    <message>
        <source>whatever is unknown or ignored in the story is kept as a comment</source>
        <translation>was in der Geschichte unbekannt ist oder ignoriert wird, bleibt als Kommentar erhalten</translation>
    </message>
    <message>
        <source>The story is in &quot;%1&quot;.</source>
        <translation>Die Geschichte liegt in „%1“.</translation>
    </message>
    <message>
        <source>It lacks the following, each marked where it stood. The numbers are uses.</source>
        <translation>Folgendes fehlt ihr und ist jeweils an seiner Stelle markiert. Die Zahlen geben an, wie oft es vorkommt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a folder; name the one that holds the export&apos;s data.js</source>
        <translation>„%1“ ist kein Ordner; gib den an, der die data.js des Exports enthält</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>A new story is in &apos;%1&apos;. &apos;latchkey edit&apos; opens it.</source>
        <translation>Eine neue Geschichte liegt in „%1“. „latchkey edit“ öffnet sie.</translation>
    </message>
    <message>
        <source>Reloads the story when its files change.</source>
        <translation>Lädt die Geschichte neu, wenn sich ihre Dateien ändern.</translation>
    </message>
    <message>
        <source>To win is to reach this location.</source>
        <translation>Gewonnen hat, wer diesen Ort erreicht.</translation>
    </message>
    <message>
        <source>To win is to make this expression true.</source>
        <translation>Gewonnen hat, wer diesen Ausdruck wahr macht.</translation>
    </message>
    <message>
        <source>Gives up after this long (default: 60).</source>
        <translation>Gibt nach dieser Zeit auf (Standard: 60).</translation>
    </message>
    <message>
        <source>Gives up when the search holds this much (default: 768).</source>
        <translation>Gibt auf, wenn die Suche so viel Speicher belegt (Standard: 768).</translation>
    </message>
    <message>
        <source>--%1 needs a number above 0, not &apos;%2&apos;.</source>
        <translation>--%1 braucht eine Zahl über 0, nicht „%2“.</translation>
    </message>
    <message>
        <source>Give either --goal or --goal-that, not both.</source>
        <translation>Gib entweder --goal oder --goal-that an, nicht beides.</translation>
    </message>
    <message>
        <source>Searching: %L1 states in %L2 s</source>
        <translation>Suche läuft: %L1 Zustände in %L2 s</translation>
    </message>
    <message>
        <source>This line of the input is not in the encoding UTF-8.
</source>
        <translation>Diese Zeile der Eingabe ist nicht in UTF-8 kodiert.
</translation>
    </message>
    <message>
        <source>Plays in a window.</source>
        <translation>Spielt in einem Fenster.</translation>
    </message>
    <message>
        <source>Starts a story.</source>
        <translation>Legt eine Geschichte an.</translation>
    </message>
    <message>
        <source>Opens the editor.</source>
        <translation>Öffnet den Editor.</translation>
    </message>
    <message>
        <source>Runs a story&apos;s scenarios.</source>
        <translation>Führt die Szenarien einer Geschichte aus.</translation>
    </message>
    <message>
        <source>Proves that a story can be won and has no dead end.</source>
        <translation>Beweist, dass eine Geschichte lösbar ist und keine Sackgasse hat.</translation>
    </message>
    <message>
        <source>Draws a story&apos;s puzzles, or its map.</source>
        <translation>Zeichnet die Rätsel oder die Karte einer Geschichte.</translation>
    </message>
    <message>
        <source>Prints the XML Schema of stories.</source>
        <translation>Gibt das XML-Schema für Geschichten aus.</translation>
    </message>
    <message>
        <source>Rewrites a story as XML or as a script.</source>
        <translation>Wandelt eine Geschichte in XML oder in ein Skript um.</translation>
    </message>
    <message>
        <source>Prints a script&apos;s concrete tree as JSON.</source>
        <translation>Gibt den konkreten Syntaxbaum eines Skripts als JSON aus.</translation>
    </message>
    <message>
        <source>Converts a Construct 2 export to a story.</source>
        <translation>Wandelt einen Construct-2-Export in eine Geschichte um.</translation>
    </message>
    <message>
        <source>passed  %1 (commands: %2, expectations: %3)</source>
        <translation>bestanden    %1 (Befehle: %2, Erwartungen: %3)</translation>
    </message>
    <message>
        <source>FAILED  %1</source>
        <translation>GESCHEITERT  %1</translation>
    </message>
    <message>
        <source>%1: not covered: %2</source>
        <translation>%1: nicht abgedeckt: %2</translation>
    </message>
    <message>
        <source>Covered: %1 events and blocks, %2 actions, %3 failing requirements.</source>
        <translation>Abgedeckt: %1 Ereignisse und Blöcke, %2 Aktionen, %3 nicht erfüllte Voraussetzungen.</translation>
    </message>
    <message>
        <source>Writes a JUnit report.</source>
        <translation>Schreibt einen JUnit-Bericht.</translation>
    </message>
    <message>
        <source>Lists what no scenario reaches.</source>
        <translation>Listet auf, was kein Szenario erreicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no scenario: none of its files ends in .scenario</source>
        <translation>„%1“ hat kein Szenario: keine der Dateien endet auf .scenario</translation>
    </message>
    <message>
        <source>Scenarios passed: %1 of %2.</source>
        <translation>Bestandene Szenarien: %1 von %2.</translation>
    </message>
    <message>
        <source>The story itself has errors.</source>
        <translation>Die Geschichte selbst enthält Fehler.</translation>
    </message>
    <message>
        <source>Writes the way to win as a scenario.</source>
        <translation>Schreibt den Lösungsweg als Szenario.</translation>
    </message>
    <message>
        <source>Writes the way to a dead end as a scenario.</source>
        <translation>Schreibt den Weg in eine Sackgasse als Szenario.</translation>
    </message>
    <message>
        <source>A way to win.</source>
        <translation>Ein Lösungsweg.</translation>
    </message>
    <message>
        <source>After these commands the game cannot be won.</source>
        <translation>Nach diesen Befehlen lässt sich das Spiel nicht mehr gewinnen.</translation>
    </message>
    <message>
        <source>Usage: latchkey %1 [OPTIONS] %2</source>
        <translation>Aufruf: latchkey %1 [OPTIONEN] %2</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1</source>
        <translation>Die Standardausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>Replaces files that are in the way.</source>
        <translation>Ersetzt Dateien, die im Weg sind.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds other work, which would be lost. Choose another name, or give --force.</source>
        <translation>„%1“ enthält andere Arbeit, die verloren ginge. Wähle einen anderen Namen oder gib --force an.</translation>
    </message>
    <message>
        <source>These files are packed on a guess, since they fit a name that the story computes:</source>
        <translation>Diese Dateien werden auf Verdacht gepackt, weil sie zu einem Namen passen, den die Geschichte berechnet:</translation>
    </message>
    <message>
        <source>the run did not finish</source>
        <translation>der Lauf wurde nicht beendet</translation>
    </message>
    <message>
        <source>Pictures and sounds converted: %1 of %2</source>
        <translation>Bilder und Klänge umgewandelt: %1 von %2</translation>
    </message>
    <message>
        <source>the server did not start: %1</source>
        <translation>der Server ist nicht gestartet: %1</translation>
    </message>
    <message>
        <source>Open this address in a browser. Ctrl+C stops the server.</source>
        <translation>Öffne diese Adresse in einem Browser. Strg+C beendet den Server.</translation>
    </message>
    <message>
        <source>Then serves the result to this computer, to try it.</source>
        <translation>Stellt das Ergebnis danach zum Ausprobieren auf diesem Rechner bereit.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists, and is not an earlier export; --force writes there all the same</source>
        <translation>„%1“ gibt es schon, und es ist kein früherer Export; --force schreibt trotzdem dorthin</translation>
    </message>
    <message>
        <source>The story has errors, so it is not exported.</source>
        <translation>Die Geschichte hat Fehler und wird deshalb nicht exportiert.</translation>
    </message>
    <message>
        <source>These files are exported on a guess, since they fit a name that the story computes:</source>
        <translation>Diese Dateien werden auf Verdacht exportiert, weil sie zu einem Namen passen, den die Geschichte berechnet:</translation>
    </message>
    <message>
        <source>Writes a game that plays in a browser.</source>
        <translation>Schreibt ein Spiel, das im Browser läuft.</translation>
    </message>
    <message>
        <source>Starts a story with a hero who walks.</source>
        <translation>Beginnt eine Geschichte mit einer Spielfigur, die umhergeht.</translation>
    </message>
    <message>
        <source>Writes each speaker&apos;s script, and reports on the recordings.</source>
        <translation>Schreibt das Skript jeder Sprechrolle und berichtet über die Aufnahmen.</translation>
    </message>
    <message>
        <source>Gives this text an entry of its own for each place where it stands.</source>
        <translation>Gibt diesem Text für jede Stelle, an der er steht, einen eigenen Eintrag.</translation>
    </message>
    <message>
        <source>the story has no text &apos;%1&apos;</source>
        <translation>die Geschichte hat keinen Text „%1“</translation>
    </message>
    <message>
        <source>the recording &apos;%1&apos; is missing: &apos;%2&apos;</source>
        <translation>die Aufnahme „%1“ fehlt: „%2“</translation>
    </message>
    <message>
        <source>this line cannot be recorded, since only play can tell its words</source>
        <translation>diese Zeile lässt sich nicht aufnehmen, da sich ihr Wortlaut erst im Spiel ergibt</translation>
    </message>
    <message>
        <source>%1: %2 recorded, %3 outdated, %4 missing
</source>
        <translation>%1: %2 aufgenommen, %3 veraltet, %4 fehlend
</translation>
    </message>
    <message>
        <source>Writes nothing, and fails if a recording is missing or outdated.</source>
        <translation>Schreibt nichts und schlägt fehl, wenn eine Aufnahme fehlt oder veraltet ist.</translation>
    </message>
    <message>
        <source>Keeps outdated recordings as they are. Commas separate their names.</source>
        <translation>Behält veraltete Aufnahmen, wie sie sind. Kommas trennen ihre Namen.</translation>
    </message>
    <message>
        <source>--accept changes the list of lines, so it does not go with --check</source>
        <translation>--accept ändert die Liste der Zeilen und passt daher nicht zu --check</translation>
    </message>
    <message>
        <source>recordings lie in a folder for each language, so the story&apos;s config needs a &apos;language&apos;, such as &apos;en&apos;</source>
        <translation>Aufnahmen liegen in einem Ordner je Sprache, daher braucht die Konfiguration der Geschichte eine „language“, etwa „de“</translation>
    </message>
    <message>
        <source>the story has no translation into &apos;%1&apos;; &apos;latchkey translate&apos; begins one</source>
        <translation>die Geschichte hat keine Übersetzung in „%1“; „latchkey translate“ beginnt eine</translation>
    </message>
    <message>
        <source>a pack cannot be changed; give --check, or the story&apos;s folder</source>
        <translation>ein Paket lässt sich nicht ändern; gib --check oder den Ordner der Geschichte an</translation>
    </message>
    <message>
        <source>The story has errors, so no script is written.</source>
        <translation>Die Geschichte hat Fehler, daher wird kein Skript geschrieben.</translation>
    </message>
    <message>
        <source>no line has the name &apos;%1&apos;</source>
        <translation>keine Zeile hat den Namen „%1“</translation>
    </message>
    <message>
        <source>Commands: click, look, take, use, open, close or talk THING; use ITEM with THING; drag THING to THING;
choose N; type TEXT; key KEY; wait SECONDS; hint; undo; restart; save FILE; load FILE; look; help; quit.
</source>
        <translation>Befehle: click, look, take, use, open, close oder talk DING; use GEGENSTAND with DING; drag DING to DING;
choose N; type TEXT; key TASTE; wait SEKUNDEN; hint; undo; restart; save DATEI; load DATEI; look; help; quit.
</translation>
    </message>
    <message>
        <source>No pack is written until these errors are mended.</source>
        <translation>Es wird kein Paket geschrieben, solange diese Fehler bestehen.</translation>
    </message>
</context>
<context>
    <name>latchkey::console</name>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command; did you mean &apos;%2&apos;?</source>
        <translation>„%1“ ist kein Befehl; meintest du „%2“?</translation>
    </message>
    <message>
        <source>&apos;wait&apos; needs a number of seconds.</source>
        <translation>„wait“ braucht eine Anzahl von Sekunden.</translation>
    </message>
    <message>
        <source>&apos;click at&apos; needs two numbers.</source>
        <translation>„click at“ braucht zwei Zahlen.</translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation>Ein Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a thing.</source>
        <translation>„%1“ braucht ein Ding.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes nothing after it.</source>
        <translation>Nach „%1“ darf nichts folgen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a file.</source>
        <translation>„%1“ braucht eine Datei.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; within reach.</source>
        <translation>„%1“ ist nicht in Reichweite.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean: %2.</source>
        <translation>Mit „%1“ kann gemeint sein: %2.</translation>
    </message>
    <message>
        <source>Try: %1</source>
        <translation>Versuche: %1</translation>
    </message>
    <message>
        <source>The game is lost. &apos;undo&apos; takes the last command back.</source>
        <translation>Das Spiel ist verloren. „undo“ nimmt den letzten Befehl zurück.</translation>
    </message>
    <message>
        <source>The end.</source>
        <translation>Ende.</translation>
    </message>
    <message>
        <source>You see: %1</source>
        <translation>Du siehst: %1</translation>
    </message>
    <message>
        <source>You carry: %1</source>
        <translation>Du hast dabei: %1</translation>
    </message>
    <message>
        <source>&apos;walk to&apos; needs two numbers, or the id of a zone.</source>
        <translation>„walk to“ braucht zwei Zahlen oder die ID einer Zone.</translation>
    </message>
    <message>
        <source>No path leads to &apos;%1&apos;.</source>
        <translation>Kein Weg führt zu „%1“.</translation>
    </message>
    <message>
        <source>You can walk to: %1</source>
        <translation>Dorthin kannst du gehen: %1</translation>
    </message>
    <message>
        <source>&apos;choose&apos; needs the number, the id or the text of a choice.</source>
        <translation>„choose“ braucht die Nummer, die ID oder den Text einer Antwort.</translation>
    </message>
    <message>
        <source>Several choices on offer are &apos;%1&apos;.</source>
        <translation>Mehrere der angebotenen Antworten heißen „%1“.</translation>
    </message>
    <message>
        <source>No choice on offer is &apos;%1&apos;.</source>
        <translation>Keine der angebotenen Antworten heißt „%1“.</translation>
    </message>
    <message>
        <source>Write it as &apos;restart with seed N&apos;, where N is a whole number from 0 up.</source>
        <translation>Schreibe „restart with seed N“, wobei N eine ganze Zahl ab 0 ist.</translation>
    </message>
    <message>
        <source>Write it as &apos;drag THING to THING&apos;.</source>
        <translation>Schreibe es als &apos;drag DING to DING&apos;.</translation>
    </message>
    <message>
        <source>&apos;key&apos; needs the name of a key.</source>
        <translation>&apos;key&apos; braucht den Namen einer Taste.</translation>
    </message>
    <message>
        <source>%1 [type TEXT]</source>
        <translation>%1 [type TEXT]</translation>
    </message>
    <message>
        <source>You can drag: %1</source>
        <translation>Du kannst ziehen: %1</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
</context>
<context>
    <name>latchkey::construct2</name>
    <message>
        <source>The picture &quot;%1&quot; cannot be read: %2.</source>
        <translation>Das Bild „%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>A frame lies outside the picture &quot;%1&quot;.</source>
        <translation>Ein Einzelbild liegt außerhalb des Bildes „%1“.</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>data.js is malformed: %1 must be %2.</source>
        <translation>data.js ist fehlerhaft: Für %1 wird %2 erwartet.</translation>
    </message>
    <message>
        <source>The events in data.js are nested too deeply: the limit is %1.</source>
        <translation>Die Ereignisse in data.js sind zu tief verschachtelt: Erlaubt sind %1 Stufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; exists already, and is not overwritten.</source>
        <translation>„%1“ existiert bereits und wird nicht überschrieben.</translation>
    </message>
    <message>
        <source>a list of at least one layout</source>
        <translation>eine Liste mit mindestens einem Layout</translation>
    </message>
    <message>
        <source>a family and its members</source>
        <translation>eine Familie mit ihren Mitgliedern</translation>
    </message>
    <message>
        <source>a type whose instances lie on layers</source>
        <translation>ein Typ mit Instanzen auf Ebenen</translation>
    </message>
    <message>
        <source>The lists in data.js are nested too deeply.</source>
        <translation>Die Listen in data.js sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>data.js is malformed: it is not valid JSON (%1, at byte %2).</source>
        <translation>data.js ist fehlerhaft: Es ist kein gültiges JSON (%1, bei Byte %2).</translation>
    </message>
    <message>
        <source>This is not a Construct 2 export: its data.js holds no project.</source>
        <translation>Das ist kein Construct-2-Export: Seine data.js enthält kein Projekt.</translation>
    </message>
    <message>
        <source>This is an export of Construct 3, not of Construct 2.</source>
        <translation>Das ist ein Export aus Construct 3, nicht aus Construct 2.</translation>
    </message>
    <message>
        <source>This is not a Construct 2 export: it has no data.js.</source>
        <translation>Das ist kein Construct-2-Export: data.js fehlt.</translation>
    </message>
    <message>
        <source>The export is minified, so the names of its conditions and actions are lost. Export the project again without &apos;Minify script&apos;.</source>
        <translation>Der Export ist minifiziert, daher fehlen die Namen seiner Bedingungen und Aktionen. Exportiere das Projekt noch einmal ohne „Minify script“.</translation>
    </message>
    <message>
        <source>The export has neither a c2runtime.js nor a refs.txt beside its data.js.</source>
        <translation>Neben der data.js des Exports liegt weder eine c2runtime.js noch eine refs.txt.</translation>
    </message>
    <message>
        <source>c2runtime.js is cut short: its table of names has no end.</source>
        <translation>c2runtime.js ist unvollständig: Die Namenstabelle hat kein Ende.</translation>
    </message>
    <message>
        <source>data.js uses the ref %1, but the table of names has only %2 entries. Are both files of the same export?</source>
        <translation>data.js verwendet die Referenz %1, aber die Namenstabelle hat nur %2 Einträge. Stammen beide Dateien aus demselben Export?</translation>
    </message>
    <message>
        <source>a name of at most %1 characters</source>
        <translation>ein Name mit höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>The object &quot;%1&quot; has more animations and variables than the limit of %2.</source>
        <translation>Das Objekt „%1“ hat mehr als die erlaubten %2 Animationen und Variablen.</translation>
    </message>
    <message>
        <source>The export has no data.js. Early releases of Construct 2 kept the game inside c2runtime.js, which cannot be imported: export it again with a later one.</source>
        <translation>Dem Export fehlt data.js. Frühe Versionen von Construct 2 legten das Spiel in c2runtime.js ab, was sich nicht importieren lässt: Exportiere es mit einer späteren noch einmal.</translation>
    </message>
    <message>
        <source>This folder has no data.js, but there is an export in &quot;%1&quot;.</source>
        <translation>Dieser Ordner enthält kein data.js, aber in „%1“ liegt ein Export.</translation>
    </message>
    <message>
        <source>This is a project, not an export. Export it from Construct 2 as an HTML5 website.</source>
        <translation>Das ist ein Projekt, kein Export. Exportiere es aus Construct 2 als HTML5-Website.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out, since the files that the game requests pass the limit of %2 MB.</source>
        <translation>&quot;%1&quot; wird ausgelassen, weil die Dateien, die das Spiel anfordert, die Grenze von %2 MB überschreiten.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor</name>
    <message>
        <source>The chart needs a way to win, and none was found. Test and Prove tells why.</source>
        <translation>Das Diagramm braucht einen Lösungsweg, und es wurde keiner gefunden. „Testen und beweisen“ nennt den Grund.</translation>
    </message>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>Ungespeicherte Änderungen sind nicht vor einem Absturz geschützt: %1</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>Wiederherstellen ungespeicherter Änderungen</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Neuladen von %1</translation>
    </message>
    <message>
        <source>Keep my %1</source>
        <translation>Behalten meiner Fassung von %1</translation>
    </message>
    <message>
        <source>Another program has changed &apos;%1&apos;.</source>
        <translation>Ein anderes Programm hat „%1“ geändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be saved: %2</source>
        <translation>„%1“ kann nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Text:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Bilder (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>Töne (%1)</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild auswählen</translation>
    </message>
    <message>
        <source>Choose a Sound</source>
        <translation>Ton auswählen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Ändern von %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Hinzufügen von %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Löschen von %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Verschieben von %1</translation>
    </message>
    <message>
        <source>The id of &apos;%1&apos; comes from the name of its file.</source>
        <translation>Die ID von „%1“ ergibt sich aus dem Dateinamen.</translation>
    </message>
    <message>
        <source>An id cannot be empty.</source>
        <translation>Eine ID darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is taken.</source>
        <translation>Die ID „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Umbenennen von %1</translation>
    </message>
    <message>
        <source>Not every use could be renamed. Problems lists the rest.</source>
        <translation>Nicht alle Verwendungen ließen sich umbenennen. Die übrigen stehen unter „Probleme“.</translation>
    </message>
    <message>
        <source>The source has an error that must be mended first; see Problems.</source>
        <translation>Der Quelltext enthält einen Fehler, der zuerst behoben werden muss; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer there.</source>
        <translation>„%1“ ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot hold that: %2</source>
        <translation>Das lässt sich in „%1“ nicht speichern: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a story already</source>
        <translation>„%1“ enthält bereits eine Geschichte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already</source>
        <translation>„%1“ existiert bereits</translation>
    </message>
    <message>
        <source>%1; declare the encoding UTF-8 in the file&apos;s first line</source>
        <translation>%1; gib in der ersten Zeile der Datei die Kodierung UTF-8 an</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Drag a rectangle where the text should stand.</source>
        <translation>Ziehe dort ein Rechteck auf, wo der Text stehen soll.</translation>
    </message>
    <message>
        <source>Drag a rectangle around what the player should be able to click.</source>
        <translation>Ziehe ein Rechteck um das, was der Spieler anklicken können soll.</translation>
    </message>
    <message>
        <source>Click each corner, then the first one again, or press Enter.</source>
        <translation>Klicke jede Ecke an und dann wieder die erste, oder drücke die Eingabetaste.</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translation>Größenänderung von %1</translation>
    </message>
    <message>
        <source>No Story to Edit</source>
        <translation>Keine Geschichte zum Bearbeiten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is packed; edit the folder that it was made from</source>
        <translation>„%1“ ist ein Paket; bearbeite den Ordner, aus dem es erstellt wurde</translation>
    </message>
    <message>
        <source>Name a Folder for the New Story</source>
        <translation>Ordner für die neue Geschichte benennen</translation>
    </message>
    <message>
        <source>my-story</source>
        <translation>meine-geschichte</translation>
    </message>
    <message>
        <source>Open a Story</source>
        <translation>Geschichte öffnen</translation>
    </message>
    <message>
        <source>Stories (*.xml *.story)</source>
        <translation>Geschichten (*.xml *.story)</translation>
    </message>
    <message>
        <source>Latchkey</source>
        <translation>Latchkey</translation>
    </message>
    <message>
        <source>Begin a new story, or open one of yours?</source>
        <translation>Eine neue Geschichte beginnen oder eine vorhandene öffnen?</translation>
    </message>
    <message>
        <source>&amp;New Story…</source>
        <translation>&amp;Neue Geschichte…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>The story cannot be played, so its scenarios keep the old id.</source>
        <translation>Die Geschichte ist nicht spielbar, daher behalten ihre Szenarien die alte ID.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read, so it keeps the old id.</source>
        <translation>„%1“ kann nicht gelesen werden und behält daher die alte ID.</translation>
    </message>
    <message>
        <source>Export for the Web</source>
        <translation>Fürs Web exportieren</translation>
    </message>
    <message>
        <source>A zip archive, as for itch.io (*.zip)</source>
        <translation>Ein Zip-Archiv, etwa für itch.io (*.zip)</translation>
    </message>
    <message>
        <source>One page, which needs no server (*.html)</source>
        <translation>Eine einzige Seite, die keinen Server braucht (*.html)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists, and is not an earlier export. Choose another name.</source>
        <translation>„%1“ gibt es schon, und es ist kein früherer Export. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The story is exported to %1.</source>
        <translation>Die Geschichte wurde nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Make %1 the Hero</source>
        <translation>%1 zur Spielfigur machen</translation>
    </message>
    <message>
        <source>Add Poses</source>
        <translation>Posen hinzufügen</translation>
    </message>
    <message>
        <source>The &amp;location that it leads in from, or any other name:</source>
        <translation>Der &amp;Ort, von dem er hereinführt, oder ein anderer Name:</translation>
    </message>
    <message>
        <source>Click each corner, then the first one again, or drag a rectangle. Hold Ctrl to stop snapping.</source>
        <translation>Klicke jede Ecke an und dann noch einmal die erste, oder ziehe ein Rechteck auf. Mit Strg rastet nichts ein.</translation>
    </message>
    <message>
        <source>%1 (off)</source>
        <translation>%1 (aus)</translation>
    </message>
    <message>
        <source>%1 (off the floor)</source>
        <translation>%1 (neben dem Boden)</translation>
    </message>
    <message>
        <source>far ×%1</source>
        <translation>fern ×%1</translation>
    </message>
    <message>
        <source>near ×%1</source>
        <translation>nah ×%1</translation>
    </message>
    <message>
        <source>stand point</source>
        <translation>Standpunkt</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>Click where the hero arrives, or drag from there in the direction that it faces.</source>
        <translation>Klicke dorthin, wo die Spielfigur ankommt, oder ziehe von dort in ihre Blickrichtung.</translation>
    </message>
    <message>
        <source>Click where the hero stands to use &apos;%1&apos;, or drag from there in the direction that it faces.</source>
        <translation>Klicke dorthin, wo die Spielfigur steht, um „%1“ zu benutzen, oder ziehe von dort in ihre Blickrichtung.</translation>
    </message>
    <message>
        <source>Click the thing that is to get a stand point.</source>
        <translation>Klicke auf das Ding, das einen Standpunkt bekommen soll.</translation>
    </message>
    <message>
        <source>Move the Stand Point of %1</source>
        <translation>Standpunkt von %1 verschieben</translation>
    </message>
    <message>
        <source>Click where &apos;%1&apos; meets the ground. Above that line, the hero is behind it.</source>
        <translation>Klicke dorthin, wo „%1“ den Boden berührt. Über dieser Linie steht die Spielfigur dahinter.</translation>
    </message>
    <message>
        <source>Click the item that is to get a baseline.</source>
        <translation>Klicke auf den Gegenstand, der eine Grundlinie bekommen soll.</translation>
    </message>
    <message>
        <source>Move the Baseline of %1</source>
        <translation>Grundlinie von %1 verschieben</translation>
    </message>
    <message>
        <source>Drag a scale line to move it, or the top of its ruler to change its scale.</source>
        <translation>Ziehe eine Größenlinie, um sie zu verschieben, oder die Spitze ihres Lineals, um ihren Maßstab zu ändern.</translation>
    </message>
    <message>
        <source>Add Scale Lines</source>
        <translation>Größenlinien hinzufügen</translation>
    </message>
    <message>
        <source>Change the Facing of %1</source>
        <translation>Blickrichtung von %1 ändern</translation>
    </message>
    <message>
        <source>Change the Scale Lines of %1</source>
        <translation>Größenlinien von %1 ändern</translation>
    </message>
    <message>
        <source>The story has no hero yet. Add a character first.</source>
        <translation>Die Geschichte hat noch keine Spielfigur. Füge zuerst eine Figur hinzu.</translation>
    </message>
    <message>
        <source>This location has no floor, so it is a close-up without the hero.</source>
        <translation>Dieser Ort hat keinen Boden und ist daher eine Nahansicht ohne die Spielfigur.</translation>
    </message>
    <message>
        <source>Point to see the hero&apos;s path. Click to begin it there. Shift+click tries a shape on or off.</source>
        <translation>Zeige auf eine Stelle, um den Weg der Spielfigur zu sehen. Ein Klick lässt ihn dort beginnen. Umschalt+Klick schaltet eine Fläche zur Probe an oder aus.</translation>
    </message>
    <message>
        <source>At %1, %2 the hero&apos;s scale is %3.</source>
        <translation>Bei %1, %2 hat die Spielfigur den Maßstab %3.</translation>
    </message>
    <message>
        <source>A path leads there.</source>
        <translation>Ein Weg führt dorthin.</translation>
    </message>
    <message>
        <source>The zone &apos;%1&apos; ends the walk.</source>
        <translation>Die Zone „%1“ beendet den Weg.</translation>
    </message>
    <message>
        <source>No path leads there.</source>
        <translation>Kein Weg führt dorthin.</translation>
    </message>
    <message>
        <source>That is off the floor.</source>
        <translation>Das liegt neben dem Boden.</translation>
    </message>
    <message>
        <source>New Story</source>
        <translation>Neue Geschichte</translation>
    </message>
    <message>
        <source>Does the player look at the scenes in the first person, or walk a hero through them?</source>
        <translation>Sieht der Spieler die Szenen aus der Ich-Perspektive, oder steuert er eine Spielfigur hindurch?</translation>
    </message>
    <message>
        <source>&amp;First Person</source>
        <translation>&amp;Ich-Perspektive</translation>
    </message>
    <message>
        <source>&amp;Walking Hero</source>
        <translation>&amp;Spielfigur</translation>
    </message>
    <message>
        <source>The story has another picture called &apos;%1&apos;. Export the sheet under a new name.</source>
        <translation>Die Geschichte hat schon ein anderes Bild namens „%1“. Exportiere das Spritesheet unter einem neuen Namen.</translation>
    </message>
    <message>
        <source>Fonts (%1)</source>
        <translation>Schriften (%1)</translation>
    </message>
    <message>
        <source>Pictures and sprite sheets (%1)</source>
        <translation>Bilder und Spritesheets (%1)</translation>
    </message>
    <message>
        <source>Choose a Font</source>
        <translation>Schrift wählen</translation>
    </message>
    <message>
        <source>A story&apos;s file cannot have a name that begins with a dot.</source>
        <translation>Der Name einer Datei der Geschichte darf nicht mit einem Punkt beginnen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stays where it is: another file, a spoken line or a computed name leads to it.</source>
        <translation>„%1“ bleibt, wo es ist: Eine andere Datei, ein gesprochener Satz oder ein berechneter Name führt dorthin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stays where it is: it needs the files beside it.</source>
        <translation>„%1“ bleibt, wo es ist: Es braucht die Dateien daneben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be moved: %2</source>
        <translation>„%1“ kann nicht verschoben werden: %2</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Häufig</translation>
    </message>
    <message>
        <source>Dialogue and messages</source>
        <translation>Dialoge und Meldungen</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Things and scenery</source>
        <translation>Dinge und Kulisse</translation>
    </message>
    <message>
        <source>Going and walking</source>
        <translation>Ortswechsel und Gehen</translation>
    </message>
    <message>
        <source>Variables and logic</source>
        <translation>Variablen und Logik</translation>
    </message>
    <message>
        <source>Triggers and loops</source>
        <translation>Auslöser und Schleifen</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Cut-scenes and time</source>
        <translation>Zwischensequenzen und Zeit</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Another choice</source>
        <translation>Eine weitere Antwort</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand in &apos;%2&apos;.</source>
        <translation>„%1“ darf nicht in „%2“ stehen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has its &apos;%2&apos; already.</source>
        <translation>„%1“ hat bereits ein „%2“.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplizieren von %1</translation>
    </message>
    <message>
        <source>An element cannot be moved into itself.</source>
        <translation>Ein Element kann nicht in sich selbst verschoben werden.</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>irgendetwas</translation>
    </message>
    <message>
        <source>the hero</source>
        <translation>die Spielfigur</translation>
    </message>
    <message>
        <source>Unless %1</source>
        <translation>Außer wenn %1</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>Stop if %1</source>
        <translation>Brich ab, wenn %1</translation>
    </message>
    <message>
        <source>Go on only if %1</source>
        <translation>Fahre nur fort, wenn %1</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elementen</numerusform>
        </translation>
    </message>
    <message>
        <source>{speaker} says “{}”</source>
        <translation>{speaker} sagt „{}“</translation>
    </message>
    <message>
        <source>Say “{}”</source>
        <translation>Sage „{}“</translation>
    </message>
    <message>
        <source>Show the message “{}”</source>
        <translation>Zeige die Meldung „{}“</translation>
    </message>
    <message>
        <source>Offer choices</source>
        <translation>Biete Antworten an</translation>
    </message>
    <message>
        <source>Lose the game, with “{}”</source>
        <translation>Beende das Spiel als verloren, mit „{}“</translation>
    </message>
    <message>
        <source>Win the game, with “{}”</source>
        <translation>Beende das Spiel als gewonnen, mit „{}“</translation>
    </message>
    <message>
        <source>End the game with “{}”</source>
        <translation>Beende das Spiel mit „{}“</translation>
    </message>
    <message>
        <source>Go to {}</source>
        <translation>Gehe zu {}</translation>
    </message>
    <message>
        <source>In the next turn, go to {}</source>
        <translation>Gehe im nächsten Zug zu {}</translation>
    </message>
    <message>
        <source>In the next turn, go to the location called {named}</source>
        <translation>Gehe im nächsten Zug zum Ort namens {named}</translation>
    </message>
    <message>
        <source>In the next turn, go on by {offset} locations</source>
        <translation>Gehe im nächsten Zug {offset} Orte weiter</translation>
    </message>
    <message>
        <source>Set {variable} to {}</source>
        <translation>Setze {variable} auf {}</translation>
    </message>
    <message>
        <source>Run the event {}</source>
        <translation>Führe das Ereignis {} aus</translation>
    </message>
    <message>
        <source>Call the function {}</source>
        <translation>Rufe die Funktion {} auf</translation>
    </message>
    <message>
        <source>Call the function called {named}</source>
        <translation>Rufe die Funktion namens {named} auf</translation>
    </message>
    <message>
        <source>Pass {}</source>
        <translation>Übergib {}</translation>
    </message>
    <message>
        <source>Return {}</source>
        <translation>Gib {} zurück</translation>
    </message>
    <message>
        <source>Wait for {} s</source>
        <translation>Warte {} s</translation>
    </message>
    <message>
        <source>Pause for {} s</source>
        <translation>Halte {} s inne</translation>
    </message>
    <message>
        <source>Stop the loop</source>
        <translation>Beende die Schleife</translation>
    </message>
    <message>
        <source>Reset all groups</source>
        <translation>Setze alle Gruppen zurück</translation>
    </message>
    <message>
        <source>Reset all variables</source>
        <translation>Setze alle Variablen zurück</translation>
    </message>
    <message>
        <source>Assume that the player has learnt {}</source>
        <translation>Nimm an, dass der Spieler {} erfahren hat</translation>
    </message>
    <message>
        <source>Activate the group {}</source>
        <translation>Aktiviere die Gruppe {}</translation>
    </message>
    <message>
        <source>Deactivate the group {}</source>
        <translation>Deaktiviere die Gruppe {}</translation>
    </message>
    <message>
        <source>Activate or deactivate the group {}</source>
        <translation>Aktiviere oder deaktiviere die Gruppe {}</translation>
    </message>
    <message>
        <source>Add {} to the inventory</source>
        <translation>Lege {} ins Inventar</translation>
    </message>
    <message>
        <source>Take {} out of the inventory</source>
        <translation>Nimm {} aus dem Inventar</translation>
    </message>
    <message>
        <source>Replace {oldItem} in the inventory with {}</source>
        <translation>Ersetze {oldItem} im Inventar durch {}</translation>
    </message>
    <message>
        <source>Give {item} to {to}</source>
        <translation>Gib {item} an {to}</translation>
    </message>
    <message>
        <source>Remove the hitbox {}</source>
        <translation>Entferne die Hitbox {}</translation>
    </message>
    <message>
        <source>Remove the item {}</source>
        <translation>Entferne den Gegenstand {}</translation>
    </message>
    <message>
        <source>Activate the hitbox {}</source>
        <translation>Aktiviere die Hitbox {}</translation>
    </message>
    <message>
        <source>Deactivate the hitbox {}</source>
        <translation>Deaktiviere die Hitbox {}</translation>
    </message>
    <message>
        <source>Activate or deactivate the hitbox {}</source>
        <translation>Aktiviere oder deaktiviere die Hitbox {}</translation>
    </message>
    <message>
        <source>Show the hitbox {}</source>
        <translation>Zeige die Hitbox {}</translation>
    </message>
    <message>
        <source>Hide the hitbox {}</source>
        <translation>Verbirg die Hitbox {}</translation>
    </message>
    <message>
        <source>Show or hide the hitbox {}</source>
        <translation>Zeige oder verbirg die Hitbox {}</translation>
    </message>
    <message>
        <source>Activate {}</source>
        <translation>Aktiviere {}</translation>
    </message>
    <message>
        <source>Deactivate {}</source>
        <translation>Deaktiviere {}</translation>
    </message>
    <message>
        <source>Activate or deactivate {}</source>
        <translation>Aktiviere oder deaktiviere {}</translation>
    </message>
    <message>
        <source>Show {}</source>
        <translation>Zeige {}</translation>
    </message>
    <message>
        <source>Hide {}</source>
        <translation>Verbirg {}</translation>
    </message>
    <message>
        <source>Show or hide {}</source>
        <translation>Zeige oder verbirg {}</translation>
    </message>
    <message>
        <source>Open {}</source>
        <translation>Öffne {}</translation>
    </message>
    <message>
        <source>Close {}</source>
        <translation>Schließe {}</translation>
    </message>
    <message>
        <source>Open or close {}</source>
        <translation>Öffne oder schließe {}</translation>
    </message>
    <message>
        <source>Change the text of {label} to “{}”</source>
        <translation>Ändere den Text von {label} zu „{}“</translation>
    </message>
    <message>
        <source>Change the picture of {} to {picture}</source>
        <translation>Ändere das Bild von {} zu {picture}</translation>
    </message>
    <message>
        <source>Change the pose of {} to {pose}</source>
        <translation>Ändere die Pose von {} zu {pose}</translation>
    </message>
    <message>
        <source>Change the pose of {}</source>
        <translation>Ändere die Pose von {}</translation>
    </message>
    <message>
        <source>Animate {} with the pose {pose}</source>
        <translation>Animiere {} mit der Pose {pose}</translation>
    </message>
    <message>
        <source>Change the background to {}</source>
        <translation>Ändere den Hintergrund zu {}</translation>
    </message>
    <message>
        <source>Change the background</source>
        <translation>Ändere den Hintergrund</translation>
    </message>
    <message>
        <source>Move {} to {x}, {y}</source>
        <translation>Bewege {} nach {x}, {y}</translation>
    </message>
    <message>
        <source>Send {} to the back</source>
        <translation>Stelle {} nach hinten</translation>
    </message>
    <message>
        <source>Bring {} to the front</source>
        <translation>Hole {} nach vorn</translation>
    </message>
    <message>
        <source>Change the layer {}</source>
        <translation>Ändere die Ebene {}</translation>
    </message>
    <message>
        <source>Create a {} in the inventory</source>
        <translation>Erzeuge {} im Inventar</translation>
    </message>
    <message>
        <source>Create a {}</source>
        <translation>Erzeuge {}</translation>
    </message>
    <message>
        <source>Destroy {}</source>
        <translation>Zerstöre {}</translation>
    </message>
    <message>
        <source>Play the sound {}</source>
        <translation>Spiele den Ton {}</translation>
    </message>
    <message>
        <source>Start the sound {}</source>
        <translation>Starte den Ton {}</translation>
    </message>
    <message>
        <source>Start the sound called {named}</source>
        <translation>Starte den Ton namens {named}</translation>
    </message>
    <message>
        <source>Stop the sounds of the channel {}</source>
        <translation>Beende die Töne des Kanals {}</translation>
    </message>
    <message>
        <source>Stop all sounds</source>
        <translation>Beende alle Töne</translation>
    </message>
    <message>
        <source>Set the volume to {}</source>
        <translation>Setze die Lautstärke auf {}</translation>
    </message>
    <message>
        <source>Change the music to {}</source>
        <translation>Ändere die Musik zu {}</translation>
    </message>
    <message>
        <source>Change or stop the music</source>
        <translation>Ändere oder beende die Musik</translation>
    </message>
    <message>
        <source>Change the ambience to {}</source>
        <translation>Ändere die Umgebungsgeräusche zu {}</translation>
    </message>
    <message>
        <source>Change or stop the ambience</source>
        <translation>Ändere oder beende die Umgebungsgeräusche</translation>
    </message>
    <message>
        <source>Show the caption “{}”</source>
        <translation>Zeige den Zwischentitel „{}“</translation>
    </message>
    <message>
        <source>Show a picture</source>
        <translation>Zeige ein Bild</translation>
    </message>
    <message>
        <source>Frame {}</source>
        <translation>Einzelbild {}</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Blende auf</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Blende ab</translation>
    </message>
    <message>
        <source>Play a cut-scene</source>
        <translation>Spiele eine Zwischensequenz</translation>
    </message>
    <message>
        <source>Let {character} walk to {x}, {y}</source>
        <translation>Lass {character} nach {x}, {y} gehen</translation>
    </message>
    <message>
        <source>Let {character} walk to {to}</source>
        <translation>Lass {character} zu {to} gehen</translation>
    </message>
    <message>
        <source>Let {character} face {facing}</source>
        <translation>Lass {character} in Richtung {facing} blicken</translation>
    </message>
    <message>
        <source>Let {character} turn to {to}</source>
        <translation>Lass {character} sich zu {to} drehen</translation>
    </message>
    <message>
        <source>Put {character} into {location}</source>
        <translation>Versetze {character} nach {location}</translation>
    </message>
    <message>
        <source>Let {character} follow {leader}</source>
        <translation>Lass {character} {leader} folgen</translation>
    </message>
    <message>
        <source>Let {character} follow another, or stop following</source>
        <translation>Lass {character} jemandem folgen, oder nicht mehr folgen</translation>
    </message>
    <message>
        <source>Make {} the hero</source>
        <translation>Mache {} zur Spielfigur</translation>
    </message>
    <message>
        <source>Move the camera to {to}</source>
        <translation>Bewege die Kamera zu {to}</translation>
    </message>
    <message>
        <source>Move the camera to {x}, {y}</source>
        <translation>Bewege die Kamera nach {x}, {y}</translation>
    </message>
    <message>
        <source>Move the camera back to the hero</source>
        <translation>Bewege die Kamera zurück zur Spielfigur</translation>
    </message>
    <message>
        <source>Block, if any condition holds</source>
        <translation>Block, wenn eine der Bedingungen gilt</translation>
    </message>
    <message>
        <source>Block of conditions and actions</source>
        <translation>Block aus Bedingungen und Aktionen</translation>
    </message>
    <message>
        <source>Group {id}</source>
        <translation>Gruppe {id}</translation>
    </message>
    <message>
        <source>Run the sheet {}</source>
        <translation>Führe das Ereignisblatt {} aus</translation>
    </message>
    <message>
        <source>Variable {id}, at first {value}</source>
        <translation>Variable {id}, anfangs {value}</translation>
    </message>
    <message>
        <source>Variable {id}</source>
        <translation>Variable {id}</translation>
    </message>
    <message>
        <source>When the player enters</source>
        <translation>Sobald der Spieler eintritt</translation>
    </message>
    <message>
        <source>When {target} is clicked</source>
        <translation>Sobald {target} angeklickt wird</translation>
    </message>
    <message>
        <source>When {target} is looked at</source>
        <translation>Sobald {target} angesehen wird</translation>
    </message>
    <message>
        <source>When {target} is taken</source>
        <translation>Sobald {target} genommen wird</translation>
    </message>
    <message>
        <source>When {target} is used</source>
        <translation>Sobald {target} benutzt wird</translation>
    </message>
    <message>
        <source>When {item} is used on {target}</source>
        <translation>Sobald {item} mit {target} benutzt wird</translation>
    </message>
    <message>
        <source>When {target} is opened</source>
        <translation>Sobald {target} geöffnet wird</translation>
    </message>
    <message>
        <source>When {target} is closed</source>
        <translation>Sobald {target} geschlossen wird</translation>
    </message>
    <message>
        <source>When {target} is talked to</source>
        <translation>Sobald {target} angesprochen wird</translation>
    </message>
    <message>
        <source>When {target} is created</source>
        <translation>Sobald {target} erzeugt wird</translation>
    </message>
    <message>
        <source>When {target} is destroyed</source>
        <translation>Sobald {target} zerstört wird</translation>
    </message>
    <message>
        <source>When “{verb}” happens</source>
        <translation>Sobald „{verb}“ geschieht</translation>
    </message>
    <message>
        <source>Only once in a row</source>
        <translation>Nur einmal in Folge</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>Every {} s</source>
        <translation>Alle {} s</translation>
    </message>
    <message>
        <source>Repeat {} times</source>
        <translation>Wiederhole {}-mal</translation>
    </message>
    <message>
        <source>For each number from {from} to {to}</source>
        <translation>Für jede Zahl von {from} bis {to}</translation>
    </message>
    <message>
        <source>For each {}</source>
        <translation>Für jede Instanz von {}</translation>
    </message>
    <message>
        <source>As long as the next conditions hold</source>
        <translation>Solange die nächsten Bedingungen gelten</translation>
    </message>
    <message>
        <source>Pick every {}</source>
        <translation>Wähle jede Instanz von {}</translation>
    </message>
    <message>
        <source>Pick the {prototype} with the lowest {}</source>
        <translation>Wähle die Instanz von {prototype} mit dem kleinsten {}</translation>
    </message>
    <message>
        <source>Pick the {prototype} with the highest {}</source>
        <translation>Wähle die Instanz von {prototype} mit dem größten {}</translation>
    </message>
    <message>
        <source>Pick the {prototype} at position {}</source>
        <translation>Wähle die Instanz von {prototype} an Position {}</translation>
    </message>
    <message>
        <source>When {} collides with {with}</source>
        <translation>Sobald {} mit {with} zusammenstößt</translation>
    </message>
    <message>
        <source>the hitbox {} is active</source>
        <translation>die Hitbox {} aktiv ist</translation>
    </message>
    <message>
        <source>the hitbox {} is not active</source>
        <translation>die Hitbox {} nicht aktiv ist</translation>
    </message>
    <message>
        <source>the player carries {}</source>
        <translation>der Spieler {} bei sich hat</translation>
    </message>
    <message>
        <source>the item being used is {}</source>
        <translation>der benutzte Gegenstand {} ist</translation>
    </message>
    <message>
        <source>{} is active</source>
        <translation>{} aktiv ist</translation>
    </message>
    <message>
        <source>{} is not active</source>
        <translation>{} nicht aktiv ist</translation>
    </message>
    <message>
        <source>{} is open</source>
        <translation>{} offen ist</translation>
    </message>
    <message>
        <source>{} is closed</source>
        <translation>{} geschlossen ist</translation>
    </message>
    <message>
        <source>the group {} is active</source>
        <translation>die Gruppe {} aktiv ist</translation>
    </message>
    <message>
        <source>there is a {prototype} with {}</source>
        <translation>es eine Instanz von {prototype} mit {} gibt</translation>
    </message>
    <message>
        <source>{} covers the point {x}, {y}</source>
        <translation>{} den Punkt {x}, {y} bedeckt</translation>
    </message>
    <message>
        <source>{} is under the pointer</source>
        <translation>{} unter dem Zeiger liegt</translation>
    </message>
    <message>
        <source>{} touches {with}</source>
        <translation>{} {with} berührt</translation>
    </message>
    <message>
        <source>in {location}</source>
        <translation>in {location}</translation>
    </message>
    <message>
        <source>the old one from {oldLocation}</source>
        <translation>der alte aus {oldLocation}</translation>
    </message>
    <message>
        <source>at the entrance {entrance}</source>
        <translation>am Eingang {entrance}</translation>
    </message>
    <message>
        <source>or else say “{falseMSG}”</source>
        <translation>sage sonst „{falseMSG}“</translation>
    </message>
    <message>
        <source>to {target}</source>
        <translation>mit {target}</translation>
    </message>
    <message>
        <source>if {if}</source>
        <translation>wenn {if}</translation>
    </message>
    <message>
        <source>only once</source>
        <translation>nur einmal</translation>
    </message>
    <message>
        <source>then go back</source>
        <translation>dann zurück</translation>
    </message>
    <message>
        <source>then end the dialogue</source>
        <translation>dann Ende des Dialogs</translation>
    </message>
    <message>
        <source>then ask again</source>
        <translation>dann erneut fragen</translation>
    </message>
    <message>
        <source>spoken as {voice}</source>
        <translation>gesprochen als {voice}</translation>
    </message>
    <message>
        <source>with the picture {picture}</source>
        <translation>mit dem Bild {picture}</translation>
    </message>
    <message>
        <source>for {seconds} s</source>
        <translation>{seconds} s lang</translation>
    </message>
    <message>
        <source>fading for {fade} s</source>
        <translation>mit {fade} s Blende</translation>
    </message>
    <message>
        <source>without waiting</source>
        <translation>ohne zu warten</translation>
    </message>
    <message>
        <source>in a loop</source>
        <translation>in Schleife</translation>
    </message>
    <message>
        <source>on the channel {channel}</source>
        <translation>auf dem Kanal {channel}</translation>
    </message>
    <message>
        <source>at the volume {volume}</source>
        <translation>mit der Lautstärke {volume}</translation>
    </message>
    <message>
        <source>called {name}</source>
        <translation>namens {name}</translation>
    </message>
    <message>
        <source>inactive at first</source>
        <translation>anfangs inaktiv</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch</translation>
    </message>
    <message>
        <source>from the highest</source>
        <translation>absteigend</translation>
    </message>
    <message>
        <source>in the order of {order}</source>
        <translation>geordnet nach {order}</translation>
    </message>
    <message>
        <source>invert</source>
        <translation>umkehren</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>nicht festgelegt</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Spielfigur</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Ambience</source>
        <translation>Geräusche</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ereignisblatt</translation>
    </message>
    <message>
        <source>Can be taken</source>
        <translation>Mitnehmbar</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Old item</source>
        <translation>Alter Gegenstand</translation>
    </message>
    <message>
        <source>Its location</source>
        <translation>Dessen Ort</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Or else say</source>
        <translation>Sonst sagen</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Is a loss</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Any is enough</source>
        <translation>Eine genügt</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>Verb</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>Darauf warten</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>In the inventory</source>
        <translation>Im Inventar</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder pro Sekunde</translation>
    </message>
    <message>
        <source>Mirror of</source>
        <translation>Spiegelbild von</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Anhand</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Descending</source>
        <translation>Absteigend</translation>
    </message>
    <message>
        <source>New ones too</source>
        <translation>Auch neue</translation>
    </message>
    <message>
        <source>Easing</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Blende</translation>
    </message>
    <message>
        <source>Keep the frame</source>
        <translation>Einzelbild behalten</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Bildbreite</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Erwiderungen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Anklicken</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Benutzen</translation>
    </message>
    <message>
        <source>Use item on it</source>
        <translation>Benutzen mit</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>Reden</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Nehmen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Porträt</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Pose</source>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Zeiger</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Vertically</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>Gekachelt</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einzelbild</translation>
    </message>
    <message>
        <source>Stacking order</source>
        <translation>Stapelfolge</translation>
    </message>
    <message>
        <source>Stand at x</source>
        <translation>Standpunkt x</translation>
    </message>
    <message>
        <source>Stand at y</source>
        <translation>Standpunkt y</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>Only decor</source>
        <translation>Nur Kulisse</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Wanders</source>
        <translation>Schlendert</translation>
    </message>
    <message>
        <source>Far line</source>
        <translation>Ferne Linie</translation>
    </message>
    <message>
        <source>Far scale</source>
        <translation>Ferne Größe</translation>
    </message>
    <message>
        <source>Near line</source>
        <translation>Nahe Linie</translation>
    </message>
    <message>
        <source>Near scale</source>
        <translation>Nahe Größe</translation>
    </message>
    <message>
        <source>View width</source>
        <translation>Sichtbreite</translation>
    </message>
    <message>
        <source>View height</source>
        <translation>Sichthöhe</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Is open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Every click</source>
        <translation>Jeder Klick</translation>
    </message>
    <message>
        <source>Origin x</source>
        <translation>Ursprung x</translation>
    </message>
    <message>
        <source>Origin y</source>
        <translation>Ursprung y</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Fresh each time</source>
        <translation>Jedes Mal neu</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Bedienelement</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Computed name</source>
        <translation>Berechneter Name</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Repeat from</source>
        <translation>Wiederholen ab</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>Titelbild</translation>
    </message>
    <message>
        <source>Ending picture</source>
        <translation>Schlussbild</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>Titelmusik</translation>
    </message>
    <message>
        <source>Panel colour</source>
        <translation>Leistenfarbe</translation>
    </message>
    <message>
        <source>Text colour</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Accent colour</source>
        <translation>Akzentfarbe</translation>
    </message>
    <message>
        <source>Inventory edge</source>
        <translation>Inventarrand</translation>
    </message>
    <message>
        <source>Box of verbs</source>
        <translation>Verbenkasten</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>Pixelgrafik</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Bedienung</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Speech style</source>
        <translation>Sprechstil</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Cannot take</source>
        <translation>Nicht zu nehmen</translation>
    </message>
    <message>
        <source>Cannot use</source>
        <translation>Nicht zu benutzen</translation>
    </message>
    <message>
        <source>Cannot combine</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Cannot open</source>
        <translation>Nicht zu öffnen</translation>
    </message>
    <message>
        <source>Cannot close</source>
        <translation>Nicht zu schließen</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Cannot reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Stage width</source>
        <translation>Bühnenbreite</translation>
    </message>
    <message>
        <source>Stage height</source>
        <translation>Bühnenhöhe</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Goal condition</source>
        <translation>Zielbedingung</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>Object folder</source>
        <translation>Objektordner</translation>
    </message>
    <message>
        <source>Mob folder</source>
        <translation>Mob-Ordner</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>More events</source>
        <translation>Weitere Ereignisse</translation>
    </message>
    <message>
        <source>Place and size</source>
        <translation>Lage und Größe</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Aussehen und Klang</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Standard replies</source>
        <translation>Standarderwiderungen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>Hitbox</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Select several things to align them: hold Shift and click.</source>
        <translation>Wähle zum Ausrichten mehrere Dinge aus: Halte Umschalt und klicke.</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is new, and has been added to the characters.</source>
        <translation>„%1“ ist neu und wurde zu den Figuren hinzugefügt.</translation>
    </message>
    <message>
        <source>Add a Line</source>
        <translation>Hinzufügen eines Satzes</translation>
    </message>
    <message>
        <source>Add a Choice</source>
        <translation>Hinzufügen einer Antwort</translation>
    </message>
    <message>
        <source>or</source>
        <translation>oder</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Add a condition…</source>
        <translation>Bedingung hinzufügen…</translation>
    </message>
    <message>
        <source>Add a block</source>
        <translation>Block hinzufügen</translation>
    </message>
    <message>
        <source>Type a choice…</source>
        <translation>Tippe eine Antwort…</translation>
    </message>
    <message>
        <source>Add an action…</source>
        <translation>Aktion hinzufügen…</translation>
    </message>
    <message>
        <source>Type a line, or * for a choice. Ctrl+I adds an action.</source>
        <translation>Tippe einen Satz, oder * für eine Antwort. Strg+I fügt eine Aktion hinzu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The story has errors that must be mended first; see Problems.</source>
        <translation>Die Geschichte enthält Fehler, die zuerst behoben werden müssen; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Pack the Story</source>
        <translation>Geschichte packen</translation>
    </message>
    <message>
        <source>Packs (*.latchkey)</source>
        <translation>Pakete (*.latchkey)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists, and is not a pack of this story. Choose another name.</source>
        <translation>„%1“ existiert und ist kein Paket dieser Geschichte. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The story is packed into %1.</source>
        <translation>Die Geschichte wurde in %1 gepackt.</translation>
    </message>
    <message>
        <source>Writing pictures and sounds…</source>
        <translation>Bilder und Töne werden geschrieben…</translation>
    </message>
    <message>
        <source>Dragging and attaching</source>
        <translation>Ziehen und Anheften</translation>
    </message>
    <message>
        <source>Arrays and dictionaries</source>
        <translation>Arrays und Wörterbücher</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Another answer</source>
        <translation>Eine weitere Eingabe</translation>
    </message>
    <message>
        <source>Dictionary of size %1</source>
        <translation>Wörterbuch der Größe %1</translation>
    </message>
    <message>
        <source>Array of size %1</source>
        <translation>Array der Größe %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>An array or a dictionary needs JSON, such as [1, &quot;two&quot;] or {&quot;one&quot;: 1}.</source>
        <translation>Ein Array oder Wörterbuch braucht JSON, etwa [1, &quot;zwei&quot;] oder {&quot;eins&quot;: 1}.</translation>
    </message>
    <message>
        <source>any key</source>
        <translation>eine beliebige Taste</translation>
    </message>
    <message>
        <source>Ask for a typed answer: “{text}”</source>
        <translation>Frage nach einer Eingabe: „{text}“</translation>
    </message>
    <message>
        <source>Ask for a typed answer</source>
        <translation>Frage nach einer Eingabe</translation>
    </message>
    <message>
        <source>If the answer is “{is}”</source>
        <translation>Wenn die Eingabe „{is}“ ist</translation>
    </message>
    <message>
        <source>For any other answer</source>
        <translation>Bei jeder anderen Eingabe</translation>
    </message>
    <message>
        <source>Set the cell {at}, {y}, {z} of {variable} to {}</source>
        <translation>Setze die Zelle {at}, {y}, {z} von {variable} auf {}</translation>
    </message>
    <message>
        <source>Set the cell {at}, {y} of {variable} to {}</source>
        <translation>Setze die Zelle {at}, {y} von {variable} auf {}</translation>
    </message>
    <message>
        <source>Set the cell {at} of {variable} to {}</source>
        <translation>Setze die Zelle {at} von {variable} auf {}</translation>
    </message>
    <message>
        <source>Insert {} into {variable} at {at}</source>
        <translation>Füge {} in {variable} an der Stelle {at} ein</translation>
    </message>
    <message>
        <source>Append {} to {variable}</source>
        <translation>Hänge {} an {variable} an</translation>
    </message>
    <message>
        <source>Remove the cell {at} from {variable}</source>
        <translation>Entferne die Zelle {at} aus {variable}</translation>
    </message>
    <message>
        <source>Remove the last cell from {variable}</source>
        <translation>Entferne die letzte Zelle aus {variable}</translation>
    </message>
    <message>
        <source>Fill {variable} with {}</source>
        <translation>Fülle {variable} mit {}</translation>
    </message>
    <message>
        <source>Clear {variable}</source>
        <translation>Leere {variable}</translation>
    </message>
    <message>
        <source>Resize {variable} to {width} × {height} × {depth}</source>
        <translation>Ändere die Größe von {variable} auf {width} × {height} × {depth}</translation>
    </message>
    <message>
        <source>Resize {variable} to {width} × {height}</source>
        <translation>Ändere die Größe von {variable} auf {width} × {height}</translation>
    </message>
    <message>
        <source>Resize {variable} to {width}</source>
        <translation>Ändere die Größe von {variable} auf {width}</translation>
    </message>
    <message>
        <source>Sort {variable}</source>
        <translation>Sortiere {variable}</translation>
    </message>
    <message>
        <source>Reverse {variable}</source>
        <translation>Kehre {variable} um</translation>
    </message>
    <message>
        <source>Save the game in the slot {}</source>
        <translation>Speichere das Spiel auf dem Platz {}</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Speichere das Spiel</translation>
    </message>
    <message>
        <source>Load the game from the slot {}</source>
        <translation>Lade das Spiel vom Platz {}</translation>
    </message>
    <message>
        <source>Load the saved game</source>
        <translation>Lade das gespeicherte Spiel</translation>
    </message>
    <message>
        <source>Snap the dragged item into place</source>
        <translation>Lass den gezogenen Gegenstand einrasten</translation>
    </message>
    <message>
        <source>Attach {} to {to}</source>
        <translation>Hefte {} an {to}</translation>
    </message>
    <message>
        <source>Detach {}</source>
        <translation>Löse {} ab</translation>
    </message>
    <message>
        <source>Scroll to {x}, {y}</source>
        <translation>Scrolle nach {x}, {y}</translation>
    </message>
    <message>
        <source>When {item} is dragged onto {target}</source>
        <translation>Sobald {item} auf {target} gezogen wird</translation>
    </message>
    <message>
        <source>When {name} is pressed</source>
        <translation>Sobald {name} gedrückt wird</translation>
    </message>
    <message>
        <source>When {name} is released</source>
        <translation>Sobald {name} losgelassen wird</translation>
    </message>
    <message>
        <source>the item being dragged is {}</source>
        <translation>der gezogene Gegenstand {} ist</translation>
    </message>
    <message>
        <source>persistent</source>
        <translation>dauerhaft</translation>
    </message>
    <message>
        <source>keep the answer in {variable}</source>
        <translation>merke die Eingabe in {variable}</translation>
    </message>
    <message>
        <source>suggest “{value}”</source>
        <translation>schlage „{value}“ vor</translation>
    </message>
    <message>
        <source>labelled “{label}”</source>
        <translation>beschriftet mit „{label}“</translation>
    </message>
    <message>
        <source>turning with it</source>
        <translation>dreht sich mit</translation>
    </message>
    <message>
        <source>along {axis}</source>
        <translation>entlang {axis}</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Keep it in</source>
        <translation>Merken in</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Accepted texts</source>
        <translation>Gültige Texte</translation>
    </message>
    <message>
        <source>Key or name</source>
        <translation>Taste oder Name</translation>
    </message>
    <message>
        <source>Position or key</source>
        <translation>Stelle oder Schlüssel</translation>
    </message>
    <message>
        <source>Position along y</source>
        <translation>Stelle entlang y</translation>
    </message>
    <message>
        <source>Position along z</source>
        <translation>Stelle entlang z</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Glyph picture</source>
        <translation>Zeichenbild</translation>
    </message>
    <message>
        <source>Its characters</source>
        <translation>Seine Zeichen</translation>
    </message>
    <message>
        <source>Glyph width</source>
        <translation>Zeichenbreite</translation>
    </message>
    <message>
        <source>Glyph height</source>
        <translation>Zeichenhöhe</translation>
    </message>
    <message>
        <source>Single widths</source>
        <translation>Einzelne Breiten</translation>
    </message>
    <message>
        <source>Letter spacing</source>
        <translation>Zeichenabstand</translation>
    </message>
    <message>
        <source>Line spacing</source>
        <translation>Zeilenabstand</translation>
    </message>
    <message>
        <source>Can be dragged</source>
        <translation>Lässt sich ziehen</translation>
    </message>
    <message>
        <source>Drop item on it</source>
        <translation>Darauf ablegen</translation>
    </message>
    <message>
        <source>Attached to</source>
        <translation>Angeheftet an</translation>
    </message>
    <message>
        <source>Turns with it</source>
        <translation>Dreht sich mit</translation>
    </message>
    <message>
        <source>Bitmap font</source>
        <translation>Bitmap-Schrift</translation>
    </message>
    <message>
        <source>Drag a thing or its handles. Shift selects several. Double-click an outline for a corner. Drop a picture to add an item.</source>
        <translation>Ziehe ein Ding oder seine Griffe. Umschalt wählt mehrere. Ein Doppelklick auf den Umriss setzt eine Ecke. Ein abgelegtes Bild wird zum Gegenstand.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is new, and has been added to the variables.</source>
        <translation>„%1“ ist neu und wurde zu den Variablen hinzugefügt.</translation>
    </message>
    <message>
        <source>Add an Answer</source>
        <translation>Hinzufügen einer Eingabe</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Hinzufügen einer Frage</translation>
    </message>
    <message>
        <source>Type an answer…</source>
        <translation>Tippe eine gültige Eingabe…</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::AssetsPanel</name>
    <message>
        <source>Uses of the file</source>
        <translation>Verwendungen der Datei</translation>
    </message>
    <message>
        <source>Move or Rename…</source>
        <translation>Verschieben oder umbenennen…</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Anhören</translation>
    </message>
    <message>
        <source>Which files</source>
        <translation>Welche Dateien</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Töne</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Unbenutzt</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Part of a file&apos;s name</source>
        <translation>Teil eines Dateinamens</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Unused (%1)</source>
        <translation>Unbenutzt (%1)</translation>
    </message>
    <message>
        <source>Missing (%1)</source>
        <translation>Fehlend (%1)</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>unbenutzt</translation>
    </message>
    <message>
        <source>Select a file to see what uses it.</source>
        <translation>Wähle eine Datei, um ihre Verwendungen zu sehen.</translation>
    </message>
    <message>
        <source>Another file, a spoken line or a computed name leads to it.</source>
        <translation>Eine andere Datei, ein gesprochener Satz oder ein berechneter Name führt dorthin.</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Nichts verwendet sie.</translation>
    </message>
    <message>
        <source>Move or Rename</source>
        <translation>Verschieben oder umbenennen</translation>
    </message>
    <message>
        <source>New &amp;name or folder, here and wherever it is used:</source>
        <translation>Neuer &amp;Name oder Ordner, hier und bei jeder Verwendung:</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ChartView</name>
    <message>
        <source>The story cannot be played yet; see Problems.</source>
        <translation>Die Geschichte ist noch nicht spielbar; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ChecksPanel</name>
    <message>
        <source>&amp;Test and Prove</source>
        <translation>&amp;Testen und beweisen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Check Tools</source>
        <translation>Prüfwerkzeuge</translation>
    </message>
    <message>
        <source>The story cannot be played yet; see Problems.</source>
        <translation>Die Geschichte ist noch nicht spielbar; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>%1 passes.</source>
        <translation>%1 ist bestanden.</translation>
    </message>
    <message>
        <source>%1 fails.</source>
        <translation>%1 ist gescheitert.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The story cannot be won.</source>
        <translation>Die Geschichte ist nicht lösbar.</translation>
    </message>
    <message>
        <source>The story has a dead end.</source>
        <translation>Die Geschichte hat eine Sackgasse.</translation>
    </message>
    <message>
        <source>Replay the dead end</source>
        <translation>Weg in die Sackgasse abspielen</translation>
    </message>
    <message>
        <source>The story can be won, and has no dead end.</source>
        <translation>Die Geschichte ist lösbar und hat keine Sackgasse.</translation>
    </message>
    <message>
        <source>The story can be won.</source>
        <translation>Die Geschichte ist lösbar.</translation>
    </message>
    <message>
        <source>Replay a way to win</source>
        <translation>Einen Lösungsweg abspielen</translation>
    </message>
    <message>
        <source>The proof is not complete.</source>
        <translation>Der Beweis ist nicht vollständig.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The story has changed since.</source>
        <translation>Die Geschichte wurde seither geändert.</translation>
    </message>
    <message>
        <source>Every ending can be reached.</source>
        <translation>Jedes Ende ist erreichbar.</translation>
    </message>
    <message>
        <source>Not every ending was reached.</source>
        <translation>Nicht jedes Ende wurde erreicht.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::EditorWindow</name>
    <message>
        <source>&amp;New Story…</source>
        <translation>&amp;Neue Geschichte…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Main Tools</source>
        <translation>Hauptwerkzeuge</translation>
    </message>
    <message>
        <source>%1[*] – Latchkey</source>
        <translation>%1[*] – Latchkey</translation>
    </message>
    <message>
        <source>&amp;Export for the Web…</source>
        <translation>Fürs Web &amp;exportieren …</translation>
    </message>
    <message>
        <source>&amp;Pack…</source>
        <translation>&amp;Packen…</translation>
    </message>
    <message>
        <source>&amp;Story</source>
        <translation>&amp;Geschichte</translation>
    </message>
    <message>
        <source>Sea&amp;rch</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Help on the &amp;Selection</source>
        <translation>Hilfe zur &amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>The &amp;Editor</source>
        <translation>&amp;Der Editor</translation>
    </message>
    <message>
        <source>Story &amp;Reference</source>
        <translation>&amp;Referenz</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ElementActions</name>
    <message>
        <source>Add &amp;Location…</source>
        <translation>&amp;Ort hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Add Element…</source>
        <translation>&amp;Element hinzufügen…</translation>
    </message>
    <message>
        <source>Add A&amp;ction…</source>
        <translation>&amp;Aktion hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>U&amp;mbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Nach o&amp;ben verschieben</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Nach u&amp;nten verschieben</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Add an Element</source>
        <translation>Element hinzufügen</translation>
    </message>
    <message>
        <source>Add an Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New &amp;id, here and wherever it is used:</source>
        <translation>Neue &amp;ID, hier und überall, wo sie verwendet wird:</translation>
    </message>
    <message>
        <source>Make the &amp;Hero</source>
        <translation>Zur Spiel&amp;figur machen</translation>
    </message>
    <message>
        <source>Add P&amp;oses…</source>
        <translation>P&amp;osen hinzufügen…</translation>
    </message>
    <message>
        <source>Choose Aseprite&apos;s JSON, or Pictures with Names such as walk-left-1</source>
        <translation>JSON aus Aseprite oder Bilder mit Namen wie walk-left-1 wählen</translation>
    </message>
    <message>
        <source>Add &amp;Block</source>
        <translation>&amp;Block hinzufügen</translation>
    </message>
    <message>
        <source>Find &amp;Uses</source>
        <translation>&amp;Verwendungen finden</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Move &amp;In</source>
        <translation>E&amp;inrücken</translation>
    </message>
    <message>
        <source>Move &amp;Out</source>
        <translation>Aus&amp;rücken</translation>
    </message>
    <message>
        <source>In</source>
        <translation>Hinein</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hinaus</translation>
    </message>
    <message>
        <source>The clipboard holds no elements of a story.</source>
        <translation>Die Zwischenablage enthält keine Elemente einer Geschichte.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ElementChooser</name>
    <message>
        <source>Type to search</source>
        <translation>Zum Suchen tippen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was es bewirkt</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::GamePanel</name>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>Ding</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Search the game</source>
        <translation>Das Spiel durchsuchen</translation>
    </message>
    <message>
        <source>Search all locations</source>
        <translation>Alle Orte durchsuchen</translation>
    </message>
    <message>
        <source>%1 (%2 has it)</source>
        <translation>%1 (bei %2)</translation>
    </message>
    <message>
        <source>%1 (persistent)</source>
        <translation>%1 (dauerhaft)</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::PosePreview</name>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Pose to play</source>
        <translation>Abzuspielende Pose</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::Preview</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from &amp;Here</source>
        <translation>Ab &amp;hier spielen</translation>
    </message>
    <message>
        <source>&amp;Record a Scenario</source>
        <translation>Szenario &amp;aufzeichnen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The story cannot be played yet; see Problems.</source>
        <translation>Die Geschichte ist noch nicht spielbar; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>The story has an error. This is the last version that could be played.</source>
        <translation>Die Geschichte enthält einen Fehler. Dies ist die letzte spielbare Fassung.</translation>
    </message>
    <message>
        <source>Stop &amp;Recording…</source>
        <translation>&amp;Aufzeichnung beenden…</translation>
    </message>
    <message>
        <source>Forget and Restart</source>
        <translation>Vergessen und neu starten</translation>
    </message>
    <message>
        <source>Restarts without the persistent variables and the games that the story has saved</source>
        <translation>Startet neu, ohne die dauerhaften Variablen und die Spielstände, die die Geschichte gespeichert hat</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>%1 more; &apos;latchkey check&apos; lists them all.</source>
        <translation>Noch %1 mehr; „latchkey check“ listet alle auf.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::PropertiesPanel</name>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::PropertyForm</name>
    <message>
        <source>Folded</source>
        <translation>Eingeklappt</translation>
    </message>
    <message>
        <source>Unfolded</source>
        <translation>Ausgeklappt</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::PropertyRow</name>
    <message>
        <source>Choose a colour for %1</source>
        <translation>Farbe für %1 auswählen</translation>
    </message>
    <message>
        <source>Listen to %1</source>
        <translation>%1 anhören</translation>
    </message>
    <message>
        <source>Choose a file for %1</source>
        <translation>Datei für %1 auswählen</translation>
    </message>
    <message>
        <source>New event for %1</source>
        <translation>Neues Ereignis für %1</translation>
    </message>
    <message>
        <source>New sheet</source>
        <translation>Neues Ereignisblatt</translation>
    </message>
    <message>
        <source>Declare the variable</source>
        <translation>Variable anlegen</translation>
    </message>
    <message>
        <source>Go to what %1 names</source>
        <translation>Zu dem springen, was %1 nennt</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Diesen Wert entfernen</translation>
    </message>
    <message>
        <source>base</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>It comes from a base, at %1.</source>
        <translation>Der Wert stammt aus einer Basis, bei %1.</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>It comes from a variable of the script, at %1.</source>
        <translation>Der Wert stammt aus einer Variablen des Skripts, bei %1.</translation>
    </message>
    <message>
        <source>prototype</source>
        <translation>Prototyp</translation>
    </message>
    <message>
        <source>It comes from the prototype, at %1.</source>
        <translation>Der Wert stammt aus dem Prototyp, bei %1.</translation>
    </message>
    <message>
        <source>default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Nothing sets it, so it has its default.</source>
        <translation>Nichts setzt den Wert, also gilt der Standard.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::Recorder</name>
    <message>
        <source>The recording ends here. The game was changed by hand, or a step back left a persistent variable as it was.</source>
        <translation>Die Aufzeichnung endet hier. Das Spiel wurde von Hand geändert, oder ein Schritt zurück ließ eine dauerhafte Variable unverändert.</translation>
    </message>
    <message>
        <source>Save the Scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufzeichnung</translation>
    </message>
    <message>
        <source>The recording is not saved.</source>
        <translation>Die Aufzeichnung ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already.</source>
        <translation>„%1“ existiert bereits.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The scenario is in &apos;%1&apos;.</source>
        <translation>Das Szenario liegt in „%1“.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ScenePanel</name>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Hitbox</source>
        <translation>Hitbox</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Item…</source>
        <translation>Gegenstand…</translation>
    </message>
    <message>
        <source>Show Hidden Things</source>
        <translation>Verborgenes zeigen</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Scene Tools</source>
        <translation>Szenenwerkzeuge</translation>
    </message>
    <message>
        <source>See Through</source>
        <translation>Durchsehen</translation>
    </message>
    <message>
        <source>Walking Tools</source>
        <translation>Werkzeuge fürs Gehen</translation>
    </message>
    <message>
        <source>Character…</source>
        <translation>Figur…</translation>
    </message>
    <message>
        <source>Show Floors</source>
        <translation>Böden zeigen</translation>
    </message>
    <message>
        <source>Scale Lines</source>
        <translation>Größenlinien</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Stand Point</source>
        <translation>Standpunkt</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Snap to Things</source>
        <translation>An Dingen einrasten</translation>
    </message>
    <message>
        <source>Snap to Grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Left Edges</source>
        <translation>&amp;Linke Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Centres</source>
        <translation>&amp;Waagerecht zentrieren</translation>
    </message>
    <message>
        <source>Align &amp;Right Edges</source>
        <translation>&amp;Rechte Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Top Edges</source>
        <translation>&amp;Obere Kanten ausrichten</translation>
    </message>
    <message>
        <source>Align &amp;Middles</source>
        <translation>&amp;Senkrecht zentrieren</translation>
    </message>
    <message>
        <source>Align &amp;Bottom Edges</source>
        <translation>&amp;Untere Kanten ausrichten</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>There is no location to show.</source>
        <translation>Es gibt keinen Ort, der sich zeigen ließe.</translation>
    </message>
    <message>
        <source>New character</source>
        <translation>Neue Figur</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>%1 auswählen</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ScriptPanel</name>
    <message>
        <source>Add Line</source>
        <translation>Neuer Satz</translation>
    </message>
    <message>
        <source>Add Choice</source>
        <translation>Neue Antwort</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Select an event or a sheet in the Outline.</source>
        <translation>Wähle in der Gliederung ein Ereignis oder ein Ereignisblatt.</translation>
    </message>
    <message>
        <source>Add Question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Enter edits a line and begins the next. “name:” chooses the speaker, * makes a choice, ** a nested one, and “? ” a question.</source>
        <translation>Die Eingabetaste bearbeitet einen Satz und beginnt den nächsten. „Name:“ wählt den Sprecher, * macht eine Antwort, ** eine Antwort darin und „? “ eine Frage.</translation>
    </message>
    <message>
        <source>Add Answer</source>
        <translation>Neue Eingabe</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ScriptView</name>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>In a sheet, a line belongs to a block. Select one first.</source>
        <translation>In einem Ereignisblatt gehört ein Satz zu einem Block. Wähle zuerst einen aus.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SearchPanel</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Replace Ticked</source>
        <translation>Angehakte ersetzen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Text to find</source>
        <translation>Gesuchter Text</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>Ersatz</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; stands in %n place(s).</source>
        <translation>
            <numerusform>„%1“ steht an %n Stelle.</numerusform>
            <numerusform>„%1“ steht an %n Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are only the first %1 places.</source>
        <translation>Dies sind nur die ersten %1 Stellen.</translation>
    </message>
    <message numerus="yes">
        <source>Found in %n place(s). What the player reads is ticked.</source>
        <translation>
            <numerusform>An %n Stelle gefunden. Was der Spieler liest, ist angehakt.</numerusform>
            <numerusform>An %n Stellen gefunden. Was der Spieler liest, ist angehakt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is ticked. To change an id, rename it.</source>
        <translation>Nichts ist angehakt. Eine ID änderst du durch Umbenennen.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced in %n place(s).</source>
        <translation>
            <numerusform>An %n Stelle ersetzt.</numerusform>
            <numerusform>An %n Stellen ersetzt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SourceEdit</name>
    <message>
        <source>Source of %1</source>
        <translation>Quelltext von %1</translation>
    </message>
    <message>
        <source>Escape leaves the text.</source>
        <translation>Mit Esc verlässt du den Text.</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SourcePanel</name>
    <message>
        <source>&amp;Go to Definition</source>
        <translation>Zur &amp;Definition springen</translation>
    </message>
    <message>
        <source>&amp;Find in Source…</source>
        <translation>Im Quelltext &amp;suchen…</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>&amp;Weitersuchen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>The cursor is not on a name that the story defines.</source>
        <translation>Der Cursor steht auf keinem Namen, den die Geschichte definiert.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Text:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in this file.</source>
        <translation>„%1“ kommt in dieser Datei nicht vor.</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SpeechEditor</name>
    <message>
        <source>Only once</source>
        <translation>Nur einmal</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Sprecher</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Only if…</source>
        <translation>Nur wenn…</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>What is said</source>
        <translation>Was gesagt wird</translation>
    </message>
    <message>
        <source>What the player can say</source>
        <translation>Was der Spieler sagen kann</translation>
    </message>
    <message>
        <source>Variable for the answer</source>
        <translation>Variable für die Eingabe</translation>
    </message>
    <message>
        <source>Keep it in…</source>
        <translation>Merken in…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What the player is asked</source>
        <translation>Was der Spieler gefragt wird</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>What the player may type, such as: heron|a heron</source>
        <translation>Was der Spieler tippen darf, etwa: Reiher|ein Reiher</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::ThingMarker</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>At %1, %2</source>
        <translation>Bei %1, %2</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::TracePanel</name>
    <message>
        <source>Trace</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>More actions ran.</source>
        <translation>Es wurden noch weitere Aktionen ausgeführt.</translation>
    </message>
    <message>
        <source>Stepped into %1</source>
        <translation>%1 betreten</translation>
    </message>
    <message>
        <source>Stopped here: %1</source>
        <translation>Hier abgebrochen: %1</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::TranslationsPanel</name>
    <message>
        <source>Add Language…</source>
        <translation>Sprache hinzufügen…</translation>
    </message>
    <message>
        <source>Update Files</source>
        <translation>Dateien aktualisieren</translation>
    </message>
    <message>
        <source>Lists the story&apos;s present texts in the file of each language, for Qt Linguist</source>
        <translation>Trägt die jetzigen Texte der Geschichte in die Datei jeder Sprache ein, für Qt Linguist</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Sprachen</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Translated</source>
        <translation>Übersetzt</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Übersetzung</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Type a translation, and press Enter. Texts with plural forms are translated in Qt Linguist.</source>
        <translation>Tippe eine Übersetzung und drücke die Eingabetaste. Texte mit Pluralformen werden in Qt Linguist übersetzt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unfertig</translation>
    </message>
    <message>
        <source>Add a Language</source>
        <translation>Sprache hinzufügen</translation>
    </message>
    <message>
        <source>Its &amp;code, such as de or pt_BR:</source>
        <translation>Ihr &amp;Code, etwa de oder pt_BR:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the code of a language, such as de or pt_BR.</source>
        <translation>„%1“ ist kein Sprachcode wie de oder pt_BR.</translation>
    </message>
    <message>
        <source>The story has that language already.</source>
        <translation>Die Geschichte hat diese Sprache bereits.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Hinzufügen von %1</translation>
    </message>
    <message>
        <source>Update Translations</source>
        <translation>Aktualisieren der Übersetzungen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read; see Problems.</source>
        <translation>„%1“ kann nicht gelesen werden; siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>Übersetzen</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::UnsavedWorkGuard</name>
    <message>
        <source>The editor ended with unsaved changes to %1.</source>
        <translation>Der Editor wurde mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>The story has been saved since. Recovering replaces that text; Undo brings it back.</source>
        <translation>Die Geschichte wurde seither gespeichert. Das Wiederherstellen ersetzt diesen Text; „Rückgängig“ holt ihn zurück.</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Changed by Another Program</source>
        <translation>Von einem anderen Programm geändert</translation>
    </message>
    <message>
        <source>Another program has changed &apos;%1&apos;, which has unsaved edits here.

Whichever version you choose, Undo brings back the other.</source>
        <translation>Ein anderes Programm hat „%1“ geändert, und die Datei hat hier ungespeicherte Änderungen.

Welche Fassung du auch wählst: „Rückgängig“ holt die andere zurück.</translation>
    </message>
    <message>
        <source>Keep &amp;Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>&amp;Load Theirs</source>
        <translation>Die andere &amp;laden</translation>
    </message>
    <message>
        <source>Not Saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>The story has changes that are not saved.</source>
        <translation>Die Geschichte hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
</context>
<context>
    <name>latchkey::editor::Workspace</name>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Puzzle Chart</source>
        <translation>Rätseldiagramm</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Find and &amp;Replace…</source>
        <translation>Suchen und &amp;ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Translate…</source>
        <translation>Über&amp;setzen…</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Medien</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>Übersetzungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
</context>
<context>
    <name>latchkey::files</name>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation>„%1“ ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be written: %2</source>
        <translation>Die Datei „%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ordinary file.</source>
        <translation>„%1“ ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; does not exist.</source>
        <translation>Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; lies outside the story&apos;s folder.</source>
        <translation>Die Datei „%1“ liegt außerhalb des Ordners der Geschichte.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is larger than the file size limit of %2 MB.</source>
        <translation>Die Datei „%1“ ist größer als die erlaubten %2 MB.</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2</source>
        <translation>Die Datei „%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>It has more entries than the limit of %1.</source>
        <translation>Es hat mehr als die erlaubten %1 Einträge.</translation>
    </message>
    <message>
        <source>Its files are larger than the pack size limit of %1 MB.</source>
        <translation>Seine Dateien sind größer als die für ein Paket erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>There are no files to pack.</source>
        <translation>Es gibt keine Dateien zum Packen.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; cannot be opened: %2</source>
        <translation>Das Paket „%1“ kann nicht geöffnet werden: %2</translation>
    </message>
    <message>
        <source>It is not a zip archive, or it is cut off.</source>
        <translation>Es ist kein ZIP-Archiv oder unvollständig.</translation>
    </message>
    <message>
        <source>The pack is damaged.</source>
        <translation>Das Paket ist beschädigt.</translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; cannot be written: %2</source>
        <translation>Das Paket „%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>The folder &quot;%1&quot; cannot be made: %2</source>
        <translation>Der Ordner „%1“ kann nicht angelegt werden: %2</translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be found.</source>
        <translation>Die Datei „%1“ wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>The archive&apos;s file names are in another encoding than UTF-8. Zip the story again with UTF-8 names, or with &apos;latchkey pack&apos;.</source>
        <translation>Die Dateinamen des Archivs sind nicht in UTF-8 kodiert. Packe die Geschichte noch einmal mit UTF-8-Namen oder mit „latchkey pack“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a single TrueType, OpenType or WOFF font.</source>
        <translation>„%1“ ist keine einzelne TrueType-, OpenType- oder WOFF-Schrift.</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is cut short.</source>
        <translation>Die Schrift „%1“ ist unvollständig.</translation>
    </message>
</context>
<context>
    <name>latchkey::format</name>
    <message>
        <source>the flag &apos;%1&apos; can only be set to 1 or 0</source>
        <translation>das Flag „%1“ lässt sich nur auf 1 oder 0 setzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is constant, and cannot be set</source>
        <translation>„%1“ ist konstant und lässt sich nicht setzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a number, but %2 is a text</source>
        <translation>„%1“ enthält eine Zahl, aber %2 ist ein Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a label</source>
        <translation>„%1“ ist keine Beschriftung</translation>
    </message>
    <message>
        <source>&apos;else&apos; has no block before it</source>
        <translation>vor „else“ steht kein Block</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an item</source>
        <translation>„%1“ ist kein Gegenstand</translation>
    </message>
    <message>
        <source>a number is needed, but %1 is a text</source>
        <translation>hier ist eine Zahl nötig, aber %1 ist ein Text</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is already used on line %2</source>
        <translation>die ID „%1“ wird schon in Zeile %2 verwendet</translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is already used on line %2 of %3</source>
        <translation>die ID „%1“ wird schon in Zeile %2 von %3 verwendet</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a number, not &apos;%2&apos;</source>
        <translation>„%1“ enthält eine Zahl, nicht „%2“</translation>
    </message>
    <message>
        <source>a row cannot call &apos;lookup&apos;</source>
        <translation>eine Tabellenzeile kann „lookup“ nicht aufrufen</translation>
    </message>
    <message>
        <source>&apos;else&apos; must be its block&apos;s first condition</source>
        <translation>„else“ muss die erste Bedingung seines Blocks sein</translation>
    </message>
    <message>
        <source>the loop &apos;%1&apos; cannot stand in a block with &apos;any&apos;</source>
        <translation>die Schleife „%1“ darf nicht in einem Block mit „any“ stehen</translation>
    </message>
    <message>
        <source>a trigger can only stand in a sheet</source>
        <translation>ein Auslöser darf nur in einem Ereignisblatt stehen</translation>
    </message>
    <message>
        <source>the story has no location</source>
        <translation>die Geschichte hat keinen Ort</translation>
    </message>
    <message>
        <source>You cannot pick that up.</source>
        <translation>Das lässt sich nicht mitnehmen.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts passiert.</translation>
    </message>
    <message>
        <source>Those do not go together.</source>
        <translation>Das passt nicht zusammen.</translation>
    </message>
    <message>
        <source>That does not open.</source>
        <translation>Das lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That does not close.</source>
        <translation>Das lässt sich nicht schließen.</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>&apos;stageWidth&apos; and &apos;stageHeight&apos; must both lie between 1 and %1</source>
        <translation>„stageWidth“ und „stageHeight“ müssen beide zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>&apos;${&apos; needs an expression and a &apos;}&apos;; write &apos;$${&apos; for the plain characters</source>
        <translation>„${“ braucht einen Ausdruck und ein „}“; für die Zeichen selbst schreibt man „$${“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks the attribute &apos;%2&apos;</source>
        <translation>bei „%1“ fehlt das Attribut „%2“</translation>
    </message>
    <message>
        <source>a script is &apos;oncreate&apos; or &apos;ondestroy&apos;, not &apos;%1&apos;</source>
        <translation>ein Skript ist „oncreate“ oder „ondestroy“, nicht „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a verb</source>
        <translation>„%1“ kann kein Verb sein</translation>
    </message>
    <message>
        <source>the flag &apos;%1&apos; cannot name or stack instances</source>
        <translation>das Flag „%1“ kann Instanzen weder benennen noch stapeln</translation>
    </message>
    <message>
        <source>there is no location &apos;%1&apos;</source>
        <translation>es gibt keinen Ort „%1“</translation>
    </message>
    <message>
        <source>there is no prototype &apos;%1&apos;</source>
        <translation>es gibt keinen Prototyp „%1“</translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation>es gibt kein Ereignisblatt „%1“</translation>
    </message>
    <message>
        <source>there is no group &apos;%1&apos;</source>
        <translation>es gibt keine Gruppe „%1“</translation>
    </message>
    <message>
        <source>there is no table &apos;%1&apos;</source>
        <translation>es gibt keine Tabelle „%1“</translation>
    </message>
    <message>
        <source>there is no verb &apos;%1&apos;</source>
        <translation>es gibt kein Verb „%1“</translation>
    </message>
    <message>
        <source>the location has no event &apos;%1&apos;</source>
        <translation>der Ort hat kein Ereignis „%1“</translation>
    </message>
    <message>
        <source>the story&apos;s own events have no &apos;%1&apos;</source>
        <translation>unter den Ereignissen der Geschichte selbst gibt es kein „%1“</translation>
    </message>
    <message>
        <source>several things have the id &apos;%1&apos;; name the location too</source>
        <translation>mehrere Dinge haben die ID „%1“; gib auch den Ort an</translation>
    </message>
    <message>
        <source>there is no hitbox &apos;%1&apos;</source>
        <translation>es gibt keine Hitbox „%1“</translation>
    </message>
    <message>
        <source>there is no thing &apos;%1&apos;</source>
        <translation>es gibt kein Ding „%1“</translation>
    </message>
    <message>
        <source>there is no item &apos;%1&apos;</source>
        <translation>es gibt keinen Gegenstand „%1“</translation>
    </message>
    <message>
        <source>%1 in the location &apos;%2&apos;</source>
        <translation>%1 am Ort „%2“</translation>
    </message>
    <message>
        <source>%1; it is defined in &apos;%2&apos;</source>
        <translation>%1; die Definition steht in „%2“</translation>
    </message>
    <message>
        <source>there is no variable &apos;%1&apos;</source>
        <translation>es gibt keine Variable „%1“</translation>
    </message>
    <message>
        <source>there is no teg &apos;%1&apos;</source>
        <translation>es gibt kein teg „%1“</translation>
    </message>
    <message>
        <source>the thing has no state &apos;%1&apos;</source>
        <translation>das Ding hat keinen Zustand „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set by the game alone</source>
        <translation>„%1“ wird nur vom Spiel selbst gesetzt</translation>
    </message>
    <message>
        <source>the prototype &apos;%1&apos; has no state &apos;%2&apos;</source>
        <translation>der Prototyp „%1“ hat keinen Zustand „%2“</translation>
    </message>
    <message>
        <source>the state &apos;%1&apos; has a value already</source>
        <translation>der Zustand „%1“ hat schon einen Wert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no pose &apos;%2&apos;</source>
        <translation>„%1“ hat keine Pose „%2“</translation>
    </message>
    <message>
        <source>this is no story: it begins with &apos;%1&apos;, not &apos;story&apos;</source>
        <translation>das ist keine Geschichte: sie beginnt mit „%1“ statt mit „story“</translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; is missing or empty</source>
        <translation>der Ordner „%1“ fehlt oder ist leer</translation>
    </message>
    <message>
        <source>a prototype begins with &apos;object&apos; or &apos;mob&apos;, not &apos;%1&apos;</source>
        <translation>ein Prototyp beginnt mit „object“ oder „mob“, nicht mit „%1“</translation>
    </message>
    <message>
        <source>The save is damaged: %1.</source>
        <translation>Der Spielstand ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds neither story.xml nor main.story</source>
        <translation>„%1“ enthält weder story.xml noch main.story</translation>
    </message>
    <message>
        <source>there is no file or folder &apos;%1&apos;</source>
        <translation>es gibt weder eine Datei noch einen Ordner „%1“</translation>
    </message>
    <message>
        <source>the translation has &apos;%1&apos;, which &apos;%2&apos; does not</source>
        <translation>die Übersetzung enthält „%1“, das in „%2“ nicht vorkommt</translation>
    </message>
    <message>
        <source>the translation of &apos;%2&apos; lacks &apos;%1&apos;</source>
        <translation>in der Übersetzung von „%2“ fehlt „%1“</translation>
    </message>
    <message>
        <source>this is no Qt Linguist file</source>
        <translation>das ist keine Qt-Linguist-Datei</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>1 or 0</source>
        <translation>1 oder 0</translation>
    </message>
    <message>
        <source>a colour such as #ffcc00</source>
        <translation>eine Farbe wie #ffcc00</translation>
    </message>
    <message>
        <source>three or more points such as &apos;0,0 80,0 40,60&apos;</source>
        <translation>eine Liste von mindestens drei Punkten wie „0,0 80,0 40,60“</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a second &apos;%2&apos;, which is ignored</source>
        <translation>„%1“ hat ein zweites „%2“, das ignoriert wird</translation>
    </message>
    <message>
        <source>unknown attribute &apos;%1&apos; of &apos;%2&apos;</source>
        <translation>unbekanntes Attribut „%1“ von „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is empty</source>
        <translation>„%1“ ist leer</translation>
    </message>
    <message>
        <source>the text &apos;%1&apos; in &apos;%2&apos; is ignored</source>
        <translation>der Text „%1“ in „%2“ wird ignoriert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, not &apos;%3&apos;</source>
        <translation>„%1“ muss %2 sein, nicht „%3“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand in &apos;%2&apos;</source>
        <translation>„%1“ darf nicht in „%2“ stehen</translation>
    </message>
    <message>
        <source>unknown element &apos;%1&apos; in &apos;%2&apos;</source>
        <translation>unbekanntes Element „%1“ in „%2“</translation>
    </message>
    <message>
        <source>the text has a character that %1 lacks</source>
        <translation>der Text enthält ein Zeichen, das es in %1 nicht gibt</translation>
    </message>
    <message>
        <source>the encoding &apos;%1&apos; is unknown</source>
        <translation>die Kodierung „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>these bytes are not in the encoding %1; save the file as UTF-8</source>
        <translation>diese Bytes sind nicht in %1 kodiert; speichere die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation>%1; meintest du „%2“?</translation>
    </message>
    <message>
        <source>the entity &apos;%1&apos; refers to another file</source>
        <translation>die Entität „%1“ verweist auf eine andere Datei</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>Elemente sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>entities expand past the limit of %1 characters</source>
        <translation>die Entitäten ergeben mehr als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a bare &apos;&amp;&apos; must be written as &apos;&amp;amp;&apos;</source>
        <translation>ein einzelnes „&amp;“ muss als „&amp;amp;“ geschrieben werden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not close &lt;%2&gt;, which opens on line %3</source>
        <translation>„%1“ schließt nicht das &lt;%2&gt;, das in Zeile %3 beginnt</translation>
    </message>
    <message>
        <source>a bare &apos;&lt;&apos; must be written as &apos;&amp;lt;&apos;</source>
        <translation>ein einzelnes „&lt;“ muss als „&amp;lt;“ geschrieben werden</translation>
    </message>
    <message>
        <source>the file ends before &lt;%1&gt; is closed</source>
        <translation>die Datei endet, bevor &lt;%1&gt; geschlossen wird</translation>
    </message>
    <message>
        <source>the family &apos;%1&apos; has no instances of its own</source>
        <translation>die Familie „%1“ hat keine eigenen Instanzen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; happens only in a story with &apos;realTime&apos;</source>
        <translation>„%1“ tritt nur in einer Geschichte mit „realTime“ ein</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>ein Operator</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;</source>
        <translation>es gibt keine Funktion „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; reads only states</source>
        <translation>„%1“ liest nur Zustände</translation>
    </message>
    <message>
        <source>the name of a state</source>
        <translation>der Name eines Zustands</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too few arguments</source>
        <translation>„%1“ hat zu wenige Argumente</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many arguments</source>
        <translation>„%1“ hat zu viele Argumente</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a name in quotes</source>
        <translation>„%1“ braucht einen Namen in Anführungszeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a number, but %2 is a text</source>
        <translation>„%1“ braucht eine Zahl, aber %2 ist ein Text</translation>
    </message>
    <message>
        <source>%1; &apos;&amp;&apos; joins texts</source>
        <translation>%1; Texte verbindet man mit „&amp;“</translation>
    </message>
    <message>
        <source>the expression is nested deeper than the limit of %1</source>
        <translation>der Ausdruck ist tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>expected %1, not &apos;%2&apos;</source>
        <translation>erwartet wird %1, nicht „%2“</translation>
    </message>
    <message>
        <source>expected %1, but the expression ends</source>
        <translation>erwartet wird %1, aber der Ausdruck ist zu Ende</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>das Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written &apos;%2&apos;</source>
        <translation>statt „%1“ schreibt man „%2“</translation>
    </message>
    <message>
        <source>&apos;${&apos; needs an expression and a &apos;}&apos; within the limit of %1 characters</source>
        <translation>„${“ braucht einen Ausdruck und ein „}“ innerhalb der erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>the family &apos;%1&apos; cannot be a member of one</source>
        <translation>die Familie „%1“ kann nicht selbst Mitglied einer Familie sein</translation>
    </message>
    <message>
        <source>a prototype&apos;s file holds one &apos;object&apos; or &apos;mob&apos;, and no more</source>
        <translation>die Datei eines Prototyps enthält genau ein „object“ oder „mob“</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; comes from a base. Change it there.</source>
        <translation>Dieses „%1“ stammt aus einer Basis. Ändere es dort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no attribute &apos;%2&apos;.</source>
        <translation>„%1“ hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no text.</source>
        <translation>„%1“ kann keinen Text enthalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand in &apos;%2&apos;.</source>
        <translation>„%1“ darf nicht in „%2“ stehen.</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is its whole file.</source>
        <translation>Dieses „%1“ macht seine ganze Datei aus.</translation>
    </message>
    <message>
        <source>The name on line %1 of %2 cannot be changed here.</source>
        <translation>Der Name in Zeile %1 von %2 lässt sich hier nicht ändern.</translation>
    </message>
    <message>
        <source>The name cannot be told apart in &apos;%1&apos;. Change it there first.</source>
        <translation>Der Name ist in „%1“ nicht eindeutig zu erkennen. Ändere ihn zuerst dort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand in the expression &apos;%2&apos;.</source>
        <translation>„%1“ darf nicht im Ausdruck „%2“ stehen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written with XML markup inside it. Change it in the text.</source>
        <translation>„%1“ enthält XML-Markup. Ändere es im Quelltext.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no place for this text. Change it in the text.</source>
        <translation>„%1“ hat keinen Platz für diesen Text. Ändere es im Quelltext.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs its &apos;%2&apos;.</source>
        <translation>„%1“ braucht sein „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from a base. Give it another value here, or remove it there.</source>
        <translation>„%1“ stammt aus einer Basis. Gib ihm hier einen anderen Wert oder entferne es dort.</translation>
    </message>
    <message>
        <source>This script has no action to add another beside. Change it in the text.</source>
        <translation>Dieses Skript hat keine Aktion, neben der sich eine weitere einfügen ließe. Ändere es im Quelltext.</translation>
    </message>
    <message>
        <source>The element is no longer part of the story.</source>
        <translation>Das Element gehört nicht mehr zur Geschichte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from an XML entity. Change it in the text.</source>
        <translation>„%1“ stammt aus einer XML-Entität. Ändere es im Quelltext.</translation>
    </message>
    <message>
        <source>bases and variables expand past the limit of %1 values</source>
        <translation>Basen und Variablen ergeben mehr als die erlaubten %1 Werte</translation>
    </message>
    <message>
        <source>blocks and bases are nested deeper than the limit of %1</source>
        <translation>Blöcke und Basen sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>imports and abstract objects can only stand at the top level of a file</source>
        <translation>Importe und abstrakte Objekte dürfen nur auf der obersten Stufe einer Datei stehen</translation>
    </message>
    <message>
        <source>there is no base &apos;%1&apos;</source>
        <translation>es gibt keine Basis „%1“</translation>
    </message>
    <message>
        <source>these bases inherit from each other in a circle: %1</source>
        <translation>diese Basen erben im Kreis voneinander: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks its value</source>
        <translation>bei „%1“ fehlt der Wert</translation>
    </message>
    <message>
        <source>%1; a value with spaces needs quotes</source>
        <translation>%1; ein Wert mit Leerzeichen braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an attribute, and takes no block or base</source>
        <translation>„%1“ ist ein Attribut und kann weder Block noch Basis haben</translation>
    </message>
    <message>
        <source>unknown word &apos;%1&apos; in &apos;%2&apos;</source>
        <translation>unbekanntes Wort „%1“ in „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no object &apos;%2&apos;</source>
        <translation>„%1“ hat kein Objekt „%2“</translation>
    </message>
    <message>
        <source>an include is written as: include &quot;file.story&quot;</source>
        <translation>eine Datei bindet man so ein: include &quot;datei.story&quot;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is XML, and a script can only use other scripts</source>
        <translation>„%1“ ist XML, und ein Skript kann nur andere Skripte verwenden</translation>
    </message>
    <message>
        <source>imports are nested deeper than the limit of %1</source>
        <translation>Importe sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>these files import each other in a circle: %1</source>
        <translation>diese Dateien importieren einander im Kreis: %1</translation>
    </message>
    <message>
        <source>this &apos;}&apos; closes nothing</source>
        <translation>dieses „}“ schließt nichts</translation>
    </message>
    <message>
        <source>an import is written as: import * from &quot;file.story&quot;</source>
        <translation>einen Import schreibt man so: import * from &quot;datei.story&quot;</translation>
    </message>
    <message>
        <source>a variable is given its value as: set $name &quot;value&quot;</source>
        <translation>eine Variable erhält ihren Wert so: set $name &quot;Wert&quot;</translation>
    </message>
    <message>
        <source>no base follows this &apos;:&apos;; a text with a colon needs quotes</source>
        <translation>auf dieses „:“ folgt keine Basis; ein Text mit Doppelpunkt braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>blocks are nested deeper than the limit of %1</source>
        <translation>Blöcke sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>a text with &apos;${&apos; needs quotes</source>
        <translation>ein Text mit „${“ braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>this &apos;{&apos; is never closed</source>
        <translation>dieses „{“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>a statement begins with a word, not with &apos;%1&apos;</source>
        <translation>eine Anweisung beginnt mit einem Wort, nicht mit „%1“</translation>
    </message>
    <message>
        <source>this &apos;/*&apos; is never closed</source>
        <translation>dieses „/*“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>dieses Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>a quote mark inside a text is written as \&quot;</source>
        <translation>ein Anführungszeichen innerhalb eines Textes schreibt man als \&quot;</translation>
    </message>
    <message>
        <source>this is XML, but the file&apos;s name ends in .story</source>
        <translation>das ist XML, aber der Dateiname endet auf .story</translation>
    </message>
    <message>
        <source>a script holds its actions as text or as elements, not both</source>
        <translation>ein Skript enthält seine Aktionen als Text oder als Elemente, nicht beides</translation>
    </message>
    <message>
        <source>&apos;abstract&apos; needs a kind and a name, as in: abstract hitbox door</source>
        <translation>„abstract“ braucht eine Art und einen Namen, etwa: abstract hitbox door</translation>
    </message>
    <message>
        <source>by the indentation, the &apos;{&apos; on line %1 lacks its &apos;}&apos;</source>
        <translation>der Einrückung nach fehlt zum „{“ in Zeile %1 das „}“</translation>
    </message>
    <message>
        <source>these variables stand for each other in a circle: %1</source>
        <translation>diese Variablen verweisen im Kreis aufeinander: %1</translation>
    </message>
    <message>
        <source>variables are nested deeper than the limit of %1</source>
        <translation>Variablen sind tiefer verschachtelt als die erlaubten %1 Stufen</translation>
    </message>
    <message>
        <source>the variable &apos;%1&apos; is not set for &apos;%2&apos;</source>
        <translation>die Variable „%1“ ist für „%2“ nicht gesetzt</translation>
    </message>
    <message>
        <source>the variable &apos;%1&apos; is not set</source>
        <translation>die Variable „%1“ ist nicht gesetzt</translation>
    </message>
    <message>
        <source>imported from %1:%2:%3</source>
        <translation>importiert von %1:%2:%3</translation>
    </message>
    <message>
        <source>an id is longer than the limit of %1 characters</source>
        <translation>eine ID ist länger als die erlaubten %1 Zeichen</translation>
    </message>
    <message>
        <source>a thing has more states, poses, tegs and scripts than the limit of %1</source>
        <translation>ein Ding hat mehr als die erlaubten %1 Zustände, Posen, tegs und Skripte</translation>
    </message>
    <message>
        <source>the entity &apos;%1&apos; is not defined in this file</source>
        <translation>die Entität „%1“ ist in dieser Datei nicht definiert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the attribute &apos;%2&apos; twice</source>
        <translation>„%1“ hat das Attribut „%2“ doppelt</translation>
    </message>
    <message>
        <source>an attribute&apos;s value must stand in straight quotes</source>
        <translation>der Wert eines Attributs muss in geraden Anführungszeichen stehen</translation>
    </message>
    <message>
        <source>the tag &apos;%1&apos; lacks its &apos;&gt;&apos;</source>
        <translation>dem Tag „%1“ fehlt sein „&gt;“</translation>
    </message>
    <message>
        <source>the entity &apos;%1&apos; holds another, and entities are limited to one level</source>
        <translation>die Entität „%1“ enthält eine weitere, aber Entitäten sind auf eine Stufe begrenzt</translation>
    </message>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>ein Element hat mehr als die erlaubten %1 Attribute</translation>
    </message>
    <message>
        <source>a part of the script cannot be read and would be lost; mend its errors first</source>
        <translation>ein Teil des Skripts ist nicht lesbar und ginge verloren; behebe zuerst die Fehler</translation>
    </message>
    <message>
        <source>the story cannot be written in that syntax: %1</source>
        <translation>die Geschichte lässt sich nicht in dieser Syntax schreiben: %1</translation>
    </message>
    <message>
        <source>the story imports a file that would become a prototype; move it out of their folder</source>
        <translation>die Geschichte importiert eine Datei, die zum Prototyp würde; verschiebe sie aus dem Ordner der Prototypen</translation>
    </message>
    <message>
        <source>the &apos;%1&apos; on line %2 cannot be written in that syntax</source>
        <translation>das „%1“ in Zeile %2 lässt sich nicht in dieser Syntax schreiben</translation>
    </message>
    <message>
        <source>%1; it is a hitbox</source>
        <translation>%1; es ist eine Hitbox</translation>
    </message>
    <message>
        <source>%1; it is a character</source>
        <translation>%1; es ist eine Figur</translation>
    </message>
    <message>
        <source>%1; it is a label</source>
        <translation>%1; es ist eine Beschriftung</translation>
    </message>
    <message>
        <source>%1; it is an item</source>
        <translation>%1; es ist ein Gegenstand</translation>
    </message>
    <message>
        <source>the story&apos;s text is larger than the limit of %1 MB</source>
        <translation>der Text der Geschichte ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>a value with spaces stands in straight double quotes</source>
        <translation>ein Wert mit Leerzeichen steht in geraden doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a comment begins with &apos;//&apos;</source>
        <translation>ein Kommentar beginnt mit „//“</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 Meintest du „%2“?</translation>
    </message>
    <message>
        <source>the file has more words and comments than the limit of %1</source>
        <translation>die Datei hat mehr als die erlaubten %1 Wörter und Kommentare</translation>
    </message>
    <message>
        <source>there are more findings than the limit of %1; the rest are left out</source>
        <translation>es gibt mehr als %1 Befunde; die übrigen werden ausgelassen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an element inside &apos;%2&apos;, not an attribute</source>
        <translation>„%1“ ist ein Element in „%2“, kein Attribut</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an attribute of &apos;%2&apos;, not an element</source>
        <translation>„%1“ ist ein Attribut von „%2“, kein Element</translation>
    </message>
    <message>
        <source>%1; it belongs in &apos;%2&apos;</source>
        <translation>%1; es gehört in „%2“</translation>
    </message>
    <message>
        <source>this &apos;%1&apos; is never closed</source>
        <translation>dieses „%1“ wird nie geschlossen</translation>
    </message>
    <message>
        <source>a comment cannot hold &apos;--&apos;</source>
        <translation>ein Kommentar darf kein „--“ enthalten</translation>
    </message>
    <message>
        <source>XML cannot hold the control character U+%1</source>
        <translation>XML kann das Steuerzeichen U+%1 nicht enthalten</translation>
    </message>
    <message>
        <source>a name cannot begin with a digit; write &lt;event id=&quot;...&quot;&gt;</source>
        <translation>ein Name darf nicht mit einer Ziffer beginnen; schreibe &lt;event id=&quot;...&quot;&gt;</translation>
    </message>
    <message>
        <source>a plain space must stand before an attribute</source>
        <translation>vor einem Attribut muss ein gewöhnliches Leerzeichen stehen</translation>
    </message>
    <message>
        <source>this text is shown before the paragraphs; make it a &apos;p&apos; too</source>
        <translation>dieser Text erscheint vor den Absätzen; mach auch aus ihm ein „p“</translation>
    </message>
    <message>
        <source>the file has more elements, attributes and comments than the limit of %1</source>
        <translation>die Datei hat mehr als die erlaubten %1 Elemente, Attribute und Kommentare</translation>
    </message>
    <message>
        <source>this is no XML; a script&apos;s name must end in .story</source>
        <translation>das ist kein XML; der Name eines Skripts muss auf .story enden</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a line of its own in &apos;%2&apos;, or quotes if it is part of a value</source>
        <translation>„%1“ braucht in „%2“ eine eigene Zeile, oder Anführungszeichen, wenn es zu einem Wert gehört</translation>
    </message>
    <message>
        <source>the pointer has a position only in a story with &apos;realTime&apos;</source>
        <translation>der Zeiger hat nur in einer Geschichte mit „realTime“ eine Position</translation>
    </message>
    <message>
        <source>a story has either &apos;goal&apos; or &apos;goalThat&apos;, not both</source>
        <translation>eine Geschichte hat entweder „goal“ oder „goalThat“, nicht beides</translation>
    </message>
    <message>
        <source>both an object and a mob have the id &apos;%1&apos;; write &apos;object/%1&apos; or &apos;mob/%1&apos;</source>
        <translation>sowohl ein Objekt als auch ein Mob hat die ID „%1“; schreibe „object/%1“ oder „mob/%1“</translation>
    </message>
    <message numerus="yes">
        <source>the translation has fallen behind the story: it lacks %n text(s), such as &apos;%1&apos;; run &apos;latchkey translate&apos;</source>
        <translation>
            <numerusform>die Übersetzung ist hinter der Geschichte zurück: ihr fehlt %n Text, „%1“; führe „latchkey translate“ aus</numerusform>
            <numerusform>die Übersetzung ist hinter der Geschichte zurück: ihr fehlen %n Texte, etwa „%1“; führe „latchkey translate“ aus</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the translation has %n unfinished text(s), such as &apos;%1&apos;</source>
        <translation>
            <numerusform>die Übersetzung hat %n unfertigen Text, „%1“</numerusform>
            <numerusform>die Übersetzung hat %n unfertige Texte, etwa „%1“</numerusform>
        </translation>
    </message>
    <message>
        <source>the file is saved as UTF-8, but declares another encoding; declare encoding=&quot;UTF-8&quot; in its first line</source>
        <translation>die Datei ist als UTF-8 gespeichert, nennt aber eine andere Kodierung; schreibe encoding=&quot;UTF-8&quot; in ihre erste Zeile</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a &apos;character&apos;, since the story has no hero</source>
        <translation>„%1“ braucht „character“, da die Geschichte keine Spielfigur hat</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes either &apos;%2&apos;, or &apos;x&apos; and &apos;y&apos;</source>
        <translation>„%1“ nimmt entweder „%2“ oder „x“ und „y“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a &apos;hero&apos; in the story&apos;s config</source>
        <translation>„%1“ braucht „hero“ in der config der Geschichte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes either &apos;to&apos; or &apos;facing&apos;</source>
        <translation>„%1“ nimmt entweder „to“ oder „facing“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a character</source>
        <translation>„%1“ ist keine Figur</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be at least 1</source>
        <translation>„%1“ muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>%1; it is decor</source>
        <translation>%1; es ist Dekoration</translation>
    </message>
    <message>
        <source>there is no character &apos;%1&apos;</source>
        <translation>es gibt keine Figur „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; go together</source>
        <translation>„%1“ und „%2“ gehören zusammen</translation>
    </message>
    <message>
        <source>a corner lies further out than the limit of %1 pixels</source>
        <translation>eine Ecke liegt weiter außen als die Grenze von %1 Pixeln</translation>
    </message>
    <message>
        <source>the polygon crosses itself near %1,%2</source>
        <translation>das Polygon kreuzt sich bei %1,%2 selbst</translation>
    </message>
    <message>
        <source>&apos;farScale&apos; needs a &apos;farY&apos; and a &apos;nearY&apos; that differ</source>
        <translation>„farScale“ braucht „farY“ und „nearY“ mit verschiedenen Werten</translation>
    </message>
    <message>
        <source>the floors, obstacles and zones of a location have more corners than the limit of %1</source>
        <translation>die Böden, Hindernisse und Zonen eines Ortes haben mehr Ecken als die Grenze von %1</translation>
    </message>
    <message>
        <source>an expression cannot read where the hero &apos;%1&apos; stands; use a zone</source>
        <translation>ein Ausdruck kann nicht lesen, wo die Spielfigur „%1“ steht; benutze eine Zone</translation>
    </message>
    <message>
        <source>the character &apos;%1&apos; has no &apos;location&apos;, and so cannot walk</source>
        <translation>die Figur „%1“ hat kein „location“ und kann daher nicht gehen</translation>
    </message>
    <message>
        <source>the location &apos;%1&apos; has no entrance &apos;%2&apos;</source>
        <translation>der Ort „%1“ hat keinen Eingang „%2“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor a layer of the location</source>
        <translation>„%1“ ist weder eine Zahl noch eine Ebene des Ortes</translation>
    </message>
    <message>
        <source>You cannot get there.</source>
        <translation>Da kommst du nicht hin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be greater than 0</source>
        <translation>„%1“ muss größer als 0 sein</translation>
    </message>
    <message>
        <source>a frame has an impossible place or size</source>
        <translation>ein Einzelbild hat eine unmögliche Lage oder Größe</translation>
    </message>
    <message>
        <source>its frames are rotated; export it without rotation</source>
        <translation>seine Einzelbilder sind gedreht; exportiere es ohne Drehung</translation>
    </message>
    <message>
        <source>the tag &apos;%1&apos; has frames that are not in it; export all frames, empty ones too</source>
        <translation>das Tag „%1“ hat Einzelbilder, die darin fehlen; exportiere alle, auch die leeren</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>es hat keine Einzelbilder</translation>
    </message>
    <message>
        <source>its tags have more frames than the limit of %1</source>
        <translation>seine Tags haben mehr als die erlaubten %1 Einzelbilder</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>es ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>the sprite sheet &apos;%1&apos; cannot be read: %2</source>
        <translation>das Spritesheet „%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>its line %1 is not JSON in UTF-8</source>
        <translation>seine Zeile %1 ist kein JSON in UTF-8</translation>
    </message>
    <message>
        <source>it is not the JSON data that Aseprite exports</source>
        <translation>es sind nicht die JSON-Daten, die Aseprite exportiert</translation>
    </message>
    <message>
        <source>the story has no &apos;hero&apos;, so &apos;heroSpeaks&apos; needs a &apos;speaker&apos;</source>
        <translation>die Geschichte hat keinen „hero“, daher braucht „heroSpeaks“ einen „speaker“</translation>
    </message>
    <message>
        <source>a pose has either pictures, or cells of a grid, or a &apos;mirror&apos;</source>
        <translation>eine Pose hat entweder Bilder, Zellen eines Rasters oder ein „mirror“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from %2 to %3</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>a pose with cells must stand in a &apos;poses&apos; that has a picture as &apos;from&apos;, a &apos;frameWidth&apos; and a &apos;frameHeight&apos;</source>
        <translation>eine Pose mit Zellen muss in einem „poses“ stehen, das ein Bild als „from“ sowie „frameWidth“ und „frameHeight“ hat</translation>
    </message>
    <message>
        <source>&apos;scale&apos; must be greater than 0, and at most %1</source>
        <translation>„scale“ muss größer als 0 und darf höchstens %1 sein</translation>
    </message>
    <message>
        <source>there is a &apos;%1&apos; for &apos;%2&apos; already</source>
        <translation>es gibt schon ein „%1“ für „%2“</translation>
    </message>
    <message>
        <source>only the interface &apos;bars&apos; has room for &apos;%1&apos;</source>
        <translation>nur die Oberfläche „bars“ hat Platz für „%1“</translation>
    </message>
    <message>
        <source>the translation of &apos;%1&apos; has plural forms, but the text shows no number to choose one by</source>
        <translation>die Übersetzung von „%1“ hat Pluralformen, aber der Text zeigt keine Zahl, nach der sich eine wählen ließe</translation>
    </message>
    <message>
        <source>the translation of &apos;%1&apos; has the wrong number of plural forms: %2, where its language has %3</source>
        <translation>die Übersetzung von „%1“ hat die falsche Anzahl an Pluralformen: %2, ihre Sprache hat aber %3</translation>
    </message>
    <message>
        <source>in the translation&apos;s &apos;%1&apos;: %2</source>
        <translation>in „%1“ der Übersetzung: %2</translation>
    </message>
    <message>
        <source>the translation&apos;s own condition &apos;%1&apos; cannot use chance, calls, tables, time or positions</source>
        <translation>die eigene Bedingung „%1“ der Übersetzung darf weder Zufall noch Aufrufe, Tabellen, Zeit oder Positionen verwenden</translation>
    </message>
    <message>
        <source>the translation of &apos;%1&apos; has a &apos;${&apos; without its &apos;}&apos;</source>
        <translation>die Übersetzung von „%1“ hat ein „${“ ohne sein „}“</translation>
    </message>
    <message>
        <source>no &apos;%1&apos; is left at &apos;@%2&apos; for this translation</source>
        <translation>bei „@%2“ steht kein „%1“ mehr für diese Übersetzung</translation>
    </message>
    <message>
        <source>to record</source>
        <translation>aufzunehmen</translation>
    </message>
    <message>
        <source>to record again</source>
        <translation>neu aufzunehmen</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgenommen</translation>
    </message>
    <message>
        <source>Scene: %1</source>
        <translation>Szene: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nach: %1</translation>
    </message>
    <message>
        <source>Original: %1</source>
        <translation>Original: %1</translation>
    </message>
    <message>
        <source>Recorded as: %1</source>
        <translation>Aufgenommen als: %1</translation>
    </message>
    <message>
        <source>Record each line as a file with the name above it, such as %1.wav.</source>
        <translation>Nimm jede Zeile als Datei mit dem Namen auf, der darüber steht, etwa %1.wav.</translation>
    </message>
    <message>
        <source>a JSON object with the texts &apos;name&apos;, &apos;speaker&apos; and &apos;text&apos; is expected</source>
        <translation>ein JSON-Objekt mit den Texten „name“, „speaker“ und „text“ wird erwartet</translation>
    </message>
    <message>
        <source>the name &apos;%1&apos; may hold only letters, digits, &apos;-&apos; and &apos;_&apos;</source>
        <translation>der Name „%1“ darf nur Buchstaben, Ziffern, „-“ und „_“ enthalten</translation>
    </message>
    <message>
        <source>an earlier line has the name &apos;%1&apos; too</source>
        <translation>eine frühere Zeile hat auch den Namen „%1“</translation>
    </message>
    <message>
        <source>these recordings are not played, since &apos;%1&apos; is neither the story&apos;s &apos;language&apos; nor that of a translation</source>
        <translation>diese Aufnahmen werden nicht abgespielt, da „%1“ weder die „language“ der Geschichte noch die einer Übersetzung ist</translation>
    </message>
    <message>
        <source>the recording &apos;%1&apos; is outdated: it says &apos;%2&apos;, but the line is now &apos;%3&apos;</source>
        <translation>die Aufnahme „%1“ ist veraltet: Sie sagt „%2“, aber die Zeile lautet jetzt „%3“</translation>
    </message>
    <message>
        <source>no line has this recording&apos;s name</source>
        <translation>keine Zeile hat den Namen dieser Aufnahme</translation>
    </message>
    <message>
        <source>this recording of &apos;%1&apos; is no longer played</source>
        <translation>diese Aufnahme von „%1“ wird nicht mehr abgespielt</translation>
    </message>
    <message>
        <source>These elements stand in different lists. Change their order in the text.</source>
        <translation>Diese Elemente stehen in verschiedenen Listen. Ändere ihre Reihenfolge im Text.</translation>
    </message>
    <message>
        <source>These elements stand in different files. Change the order of the includes in the text.</source>
        <translation>Diese Elemente stehen in verschiedenen Dateien. Ändere im Text die Reihenfolge der include-Zeilen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither an array nor a dictionary</source>
        <translation>&apos;%1&apos; ist weder ein Array noch ein Wörterbuch</translation>
    </message>
    <message>
        <source>this answer is never reached, since the one before it takes every text</source>
        <translation>diese Eingabe wird nie erreicht, weil die vorige jeden Text annimmt</translation>
    </message>
    <message>
        <source>an earlier answer takes &apos;%1&apos;</source>
        <translation>eine frühere Eingabe nimmt schon &apos;%1&apos; an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds neither a text nor a number</source>
        <translation>&apos;%1&apos; enthält weder einen Text noch eine Zahl</translation>
    </message>
    <message>
        <source>&apos;%1&apos; walks, and so cannot be attached; use &apos;follow&apos;</source>
        <translation>&apos;%1&apos; geht umher und lässt sich daher nicht befestigen; nimm &apos;follow&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs JSON such as [1, &quot;two&quot;] or {&quot;one&quot;: 1}, with at most %2 cells</source>
        <translation>&apos;%1&apos; braucht JSON wie [1, &quot;zwei&quot;] oder {&quot;eins&quot;: 1}, mit höchstens %2 Zellen</translation>
    </message>
    <message>
        <source>only a global variable that is not constant can be persistent</source>
        <translation>nur eine globale Variable, die nicht konstant ist, kann dauerhaft sein</translation>
    </message>
    <message>
        <source>there is no key &apos;%1&apos;; a key is one character, or one of: %2</source>
        <translation>es gibt keine Taste &apos;%1&apos;; eine Taste ist ein Zeichen oder eine von diesen: %2</translation>
    </message>
    <message>
        <source>only the verbs &apos;use&apos; and &apos;dragTo&apos; have an item</source>
        <translation>nur die Verben &apos;use&apos; und &apos;dragTo&apos; haben einen Gegenstand</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an array or a dictionary first</source>
        <translation>&apos;%1&apos; braucht zuerst ein Array oder ein Wörterbuch</translation>
    </message>
    <message>
        <source>&apos;glyphs&apos; needs &apos;characters&apos;, &apos;glyphWidth&apos; and &apos;glyphHeight&apos;</source>
        <translation>&apos;glyphs&apos; braucht &apos;characters&apos;, &apos;glyphWidth&apos; und &apos;glyphHeight&apos;</translation>
    </message>
    <message>
        <source>&apos;attachedTo&apos; needs the id of another thing</source>
        <translation>&apos;attachedTo&apos; braucht die ID eines anderen Dings</translation>
    </message>
    <message>
        <source>an apostrophe in a quote is written twice, as in &apos;It&apos;&apos;s&apos;</source>
        <translation>ein Apostroph in Anführungszeichen wird doppelt geschrieben, wie in &apos;Gibt&apos;&apos;s&apos;</translation>
    </message>
    <message>
        <source>a quote is still open at the &apos;}&apos;; an apostrophe in it is written twice, as in &apos;It&apos;&apos;s&apos;</source>
        <translation>bei „}“ ist noch ein Anführungszeichen offen; ein Apostroph im Text wird doppelt geschrieben, wie in &apos;Gibt&apos;&apos;s&apos;</translation>
    </message>
    <message>
        <source>%1; a text needs quotes of its own, as in %2</source>
        <translation>%1; ein Text braucht eigene Anführungszeichen, wie in %2</translation>
    </message>
    <message>
        <source>there is no walker &apos;%1&apos;</source>
        <translation>es gibt keine gehende Figur „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read as a base here; put attributes inside the braces</source>
        <translation>„%1“ wird hier als Basis gelesen; Attribute gehören in die geschweiften Klammern</translation>
    </message>
    <message>
        <source>a &apos;;&apos; ends no statement; give each a line of its own</source>
        <translation>ein „;“ beendet keine Anweisung; jede braucht eine eigene Zeile</translation>
    </message>
    <message>
        <source>%1; its attributes are: %2</source>
        <translation>%1; seine Attribute sind: %2</translation>
    </message>
    <message>
        <source>%1; write a &apos;block&apos;, with the condition or &apos;else&apos; in its &apos;when&apos; and the actions in its &apos;do&apos;</source>
        <translation>%1; dafür gibt es „block“, mit der Bedingung oder „else“ in „when“ und den Aktionen in „do“</translation>
    </message>
</context>
<context>
    <name>latchkey::linting</name>
    <message>
        <source>nothing leads to the location &apos;%1&apos;</source>
        <translation>nichts führt zum Ort „%1“</translation>
    </message>
    <message>
        <source>nothing that the player can reach leads to the location &apos;%1&apos;</source>
        <translation>nichts, was der Spieler erreichen kann, führt zum Ort „%1“</translation>
    </message>
    <message>
        <source>nothing runs the event &apos;%1&apos;</source>
        <translation>nichts löst das Ereignis „%1“ aus</translation>
    </message>
    <message>
        <source>no location uses the sheet &apos;%1&apos;</source>
        <translation>kein Ort verwendet das Ereignisblatt „%1“</translation>
    </message>
    <message>
        <source>these choices have no way out; give one of them &apos;then&apos; with &apos;back&apos; or &apos;end&apos;</source>
        <translation>aus diesen Antworten führt kein Weg hinaus; gib einer davon „then“ mit „back“ oder „end“</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;: %2</source>
        <translation>in „%1“: %2</translation>
    </message>
    <message>
        <source>%1 Did you mean &quot;%2&quot;?</source>
        <translation>%1 Meintest du „%2“?</translation>
    </message>
    <message>
        <source>nothing gives the player the item &apos;%1&apos;, which line %2 needs</source>
        <translation>nichts gibt dem Spieler den Gegenstand „%1“, den Zeile %2 braucht</translation>
    </message>
    <message>
        <source>nothing gives the player the item &apos;%1&apos;, which line %2 of %3 needs</source>
        <translation>nichts gibt dem Spieler den Gegenstand „%1“, den Zeile %2 von %3 braucht</translation>
    </message>
    <message>
        <source>the item &apos;%1&apos; is invisible, and nothing shows or gives it</source>
        <translation>der Gegenstand „%1“ ist unsichtbar, und nichts zeigt ihn oder gibt ihn dem Spieler</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is invisible, and nothing shows it</source>
        <translation>„%1“ ist unsichtbar, und nichts macht es sichtbar</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the stage</source>
        <translation>„%1“ liegt außerhalb der Bühne</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies outside the stage, which is %2 by %3</source>
        <translation>„%1“ liegt außerhalb der Bühne, die %2 × %3 groß ist</translation>
    </message>
    <message>
        <source>no trigger answers the function &apos;%1&apos;</source>
        <translation>kein Auslöser antwortet auf die Funktion „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; hides &apos;%2&apos;, which is not played when the folder is; remove one of them</source>
        <translation>„%1“ verdeckt „%2“, das nicht gespielt wird, wenn der Ordner gespielt wird; entferne eines davon</translation>
    </message>
    <message>
        <source>&apos;%1&apos; of line %2</source>
        <translation>„%1“ aus Zeile %2</translation>
    </message>
    <message>
        <source>the pointer can never hit &apos;%1&apos;, which has no size</source>
        <translation>der Zeiger kann „%1“ nie treffen, da es keine Größe hat</translation>
    </message>
    <message>
        <source>the pointer can never hit &apos;%1&apos;, which draws nothing</source>
        <translation>der Zeiger kann „%1“ nie treffen, da es nichts zeichnet</translation>
    </message>
    <message>
        <source>the pointer can never hit &apos;%1&apos;, which lies outside the stage</source>
        <translation>der Zeiger kann „%1“ nie treffen, da es außerhalb der Bühne liegt</translation>
    </message>
    <message>
        <source>the pointer can never hit &apos;%1&apos;, which lies under %2</source>
        <translation>der Zeiger kann „%1“ nie treffen, da es unter %2 liegt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; encloses nothing, since its points lie on one line</source>
        <translation>„%1“ umschließt nichts, da alle Punkte auf einer Linie liegen</translation>
    </message>
    <message>
        <source>no floor ever reaches the entrance &apos;%1&apos;</source>
        <translation>kein Boden reicht je bis zum Eingang „%1“</translation>
    </message>
    <message>
        <source>no floor ever reaches the stand point of &apos;%1&apos;</source>
        <translation>kein Boden reicht je bis zum Standpunkt von „%1“</translation>
    </message>
    <message>
        <source>no floor ever leads from an entrance to the stand point of &apos;%1&apos;</source>
        <translation>kein Boden führt je von einem Eingang zum Standpunkt von „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is decor, so the player can neither use nor take it</source>
        <translation>„%1“ ist Dekoration, daher kann der Spieler es weder benutzen noch nehmen</translation>
    </message>
    <message>
        <source>this point lies outside the picture, which is %1 by %2</source>
        <translation>dieser Punkt liegt außerhalb des Bilds, das %1 mal %2 groß ist</translation>
    </message>
    <message>
        <source>with its &apos;scale&apos;, a cursor may be at most %1 pixels wide and high</source>
        <translation>samt „scale“ darf ein Mauszeiger höchstens %1 Pixel breit und hoch sein</translation>
    </message>
    <message>
        <source>the &apos;border&apos; must be from 0 to %1, so that the picture has a middle</source>
        <translation>„border“ muss zwischen 0 und %1 liegen, damit das Bild eine Mitte hat</translation>
    </message>
    <message>
        <source>&apos;titleMenu&apos; needs a &apos;titlePicture&apos; to lie on</source>
        <translation>„titleMenu“ braucht ein „titlePicture“, auf dem es liegt</translation>
    </message>
    <message>
        <source>the translated picture is %1, but the original is %2</source>
        <translation>das übersetzte Bild misst %1, das Original aber %2</translation>
    </message>
    <message>
        <source>the story has no &quot;%1&quot; that this picture could translate</source>
        <translation>die Geschichte hat kein „%1“, das dieses Bild übersetzen könnte</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks recordings in &apos;%2&apos;, first of this line; &apos;latchkey voices&apos; lists all %3</source>
        <translation>„%1“ fehlen Aufnahmen in „%2“, zuerst von dieser Zeile; „latchkey voices“ nennt alle %3</translation>
    </message>
    <message>
        <source>a label can be dragged only in a story with &apos;realTime&apos;</source>
        <translation>eine Beschriftung lässt sich nur in einer Geschichte mit &apos;realTime&apos; ziehen</translation>
    </message>
    <message>
        <source>a label&apos;s &apos;control&apos; can be clicked only in a story with &apos;realTime&apos;</source>
        <translation>das „control“ einer Beschriftung lässt sich nur in einer Geschichte mit „realTime“ anklicken</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can be dragged, but nothing has an &apos;eventDragTo&apos;</source>
        <translation>&apos;%1&apos; lässt sich ziehen, aber nichts hat ein &apos;eventDragTo&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has an &apos;eventDragTo&apos;, but no item is &apos;draggable&apos;</source>
        <translation>&apos;%1&apos; hat ein &apos;eventDragTo&apos;, aber kein Gegenstand ist &apos;draggable&apos;</translation>
    </message>
    <message>
        <source>the pointer can never hit &apos;%1&apos;, which has neither a picture nor a pose</source>
        <translation>der Zeiger kann „%1“ nie treffen, da es weder Bild noch Pose hat</translation>
    </message>
    <message>
        <source>%1; give the location a background, or &apos;stageWidth&apos; and &apos;stageHeight&apos;</source>
        <translation>%1; der Ort braucht einen Hintergrund oder „stageWidth“ und „stageHeight“</translation>
    </message>
</context>
<context>
    <name>latchkey::media</name>
    <message>
        <source>One frame of it is past the drawing work limit of %1 objects or about %2 megapixels painted.</source>
        <translation>Ein Einzelbild überschreitet den erlaubten Zeichenaufwand von %1 Objekten oder etwa %2 gemalten Megapixeln.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF, WebP, SVG or SWF.</source>
        <translation>Die Datei ist kein PNG, JPEG, GIF, WebP, SVG oder SWF.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; cannot be shown: %2</source>
        <translation>Das Bild „%1“ kann nicht angezeigt werden: %2</translation>
    </message>
    <message>
        <source>At %1 by %2 pixels, it is past the picture size limit of %3 pixels a side and %4 megapixels.</source>
        <translation>Mit %1 × %2 Pixeln überschreitet es die erlaubte Bildgröße von %3 Pixeln pro Seite und %4 Megapixeln.</translation>
    </message>
    <message>
        <source>It is past the sound length limit of %1 minutes, or as much data as that takes at 48 kHz in stereo.</source>
        <translation>Er ist länger als die erlaubten %1 Minuten oder hat mehr Daten, als diese bei 48 kHz in Stereo belegen.</translation>
    </message>
    <message>
        <source>Its frames and bitmaps together are past the limit of %1 megapixels.</source>
        <translation>Seine Einzelbilder und Bitmaps haben zusammen mehr als die erlaubten %1 Megapixel.</translation>
    </message>
    <message>
        <source>Its MP3 data is damaged or cut off.</source>
        <translation>Die MP3-Daten sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 frames.</source>
        <translation>Es hat mehr als die erlaubten %1 Einzelbilder.</translation>
    </message>
    <message>
        <source>Qt&apos;s image plug-in for %1 is not installed.</source>
        <translation>Das Qt-Plug-in für das Bildformat %1 ist nicht installiert.</translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation>Der Ton „%1“ kann nicht abgespielt werden: %2</translation>
    </message>
    <message>
        <source>It is damaged, or in an encoding that is not supported.</source>
        <translation>Die Datei ist beschädigt, oder ihre Kodierung wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>Once expanded, it is past the SVG size limit of %1 MB.</source>
        <translation>Entpackt ist die Datei größer als die für SVG erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Its XML is broken at line %1, column %2: %3</source>
        <translation>Das XML ist in Zeile %1, Spalte %2 fehlerhaft: %3</translation>
    </message>
    <message>
        <source>It is XML, but not SVG.</source>
        <translation>Die Datei ist XML, aber kein SVG.</translation>
    </message>
    <message>
        <source>The SVG element &lt;%1&gt; is not drawn.</source>
        <translation>Das SVG-Element &lt;%1&gt; wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>An &lt;image&gt; is not drawn. %1</source>
        <translation>Ein &lt;image&gt; wird nicht gezeichnet. %1</translation>
    </message>
    <message>
        <source>It shows itself, or is past the limit of %1 SVG files within each other.</source>
        <translation>Es enthält sich selbst oder mehr als die erlaubten %1 ineinander verschachtelten SVG-Dateien.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 pictures or %2 MB within one SVG.</source>
        <translation>Es überschreitet die in einem SVG erlaubten %1 Bilder oder %2 MB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or not a PNG, JPEG, GIF, WebP or SVG.</source>
        <translation>„%1“ ist beschädigt oder kein PNG, JPEG, GIF, WebP oder SVG.</translation>
    </message>
    <message>
        <source>Its elements refer to themselves, or lie deeper than the nesting limit of %1.</source>
        <translation>Seine Elemente verweisen auf sich selbst oder sind tiefer verschachtelt als die erlaubten %1 Stufen.</translation>
    </message>
    <message>
        <source>It is past the inflated SWF size limit of %1 MB.</source>
        <translation>Entpackt ist die Datei größer als die für SWF erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>It is past the limit of %1 tags, edges, styles and glyphs.</source>
        <translation>Die Datei hat mehr als die erlaubten %1 Tags, Kanten, Stile und Glyphen.</translation>
    </message>
    <message>
        <source>Parts of the file are damaged or cut off, and are not drawn.</source>
        <translation>Teile der Datei sind beschädigt oder unvollständig und werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Video is not drawn.</source>
        <translation>Video wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Symbols imported from other files are not drawn.</source>
        <translation>Aus anderen Dateien importierte Symbole werden nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Nine-slice scaling is drawn as plain scaling.</source>
        <translation>Die 9-Slice-Skalierung wird als einfache Skalierung gezeichnet.</translation>
    </message>
    <message>
        <source>The bevel filter is not drawn.</source>
        <translation>Der Filter „Abschrägung“ wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>The gradient glow filter is not drawn.</source>
        <translation>Der Filter „Farbverlauf-Glühen“ wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>The convolution filter is not drawn.</source>
        <translation>Der Faltungsfilter wird nicht gezeichnet.</translation>
    </message>
    <message>
        <source>Its sprites hold themselves, or they and their masks lie deeper than the sprite depth limit of %1.</source>
        <translation>Seine Sprites enthalten sich selbst oder sind samt ihren Masken tiefer verschachtelt als die erlaubten %1 Stufen.</translation>
    </message>
    <message>
        <source>Its sound is encoded as %1, which is not supported.</source>
        <translation>Der Ton ist als %1 kodiert, was nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>It is an SWF without a sound.</source>
        <translation>Die Datei ist ein SWF ohne Ton.</translation>
    </message>
    <message>
        <source>It is not a WAV, FLAC, MP3, Ogg or SWF.</source>
        <translation>Es ist kein WAV, FLAC, MP3, Ogg oder SWF.</translation>
    </message>
    <message>
        <source>A file that it refers to is left out. %1</source>
        <translation>Eine Datei, auf die es verweist, wird weggelassen. %1</translation>
    </message>
    <message>
        <source>It is so slow to draw that it gets no more than %1 by %2 pixels. Use fewer filters, masks and blend modes, or export it as a PNG.</source>
        <translation>Es ist so langsam zu zeichnen, dass es höchstens %1 mal %2 Pixel bekommt. Verwende weniger Filter, Masken und Mischmodi, oder exportiere es als PNG.</translation>
    </message>
    <message>
        <source>It is an SVG without a size.</source>
        <translation>Es ist ein SVG ohne Größe.</translation>
    </message>
    <message>
        <source>Its embedded font is not used. Convert the text to paths.</source>
        <translation>Seine eingebettete Schrift wird nicht verwendet. Wandle den Text in Pfade um.</translation>
    </message>
    <message>
        <source>The CSS rule %1 is ignored.</source>
        <translation>Die CSS-Regel %1 wird ignoriert.</translation>
    </message>
    <message>
        <source>A clip of several shapes may have holes where they overlap. Unite them into one path.</source>
        <translation>Eine Ausschneidemaske aus mehreren Formen kann Löcher haben, wo sie sich überlappen. Vereinige sie zu einem Pfad.</translation>
    </message>
    <message>
        <source>The places of single letters are ignored in a text of several styles.</source>
        <translation>Die Positionen einzelner Buchstaben werden in einem Text mit mehreren Stilen ignoriert.</translation>
    </message>
    <message>
        <source>The SVG property &quot;%1&quot; is ignored.</source>
        <translation>Die SVG-Eigenschaft „%1“ wird ignoriert.</translation>
    </message>
    <message>
        <source>The CSS value &quot;%1&quot; is ignored.</source>
        <translation>Der CSS-Wert „%1“ wird ignoriert.</translation>
    </message>
    <message>
        <source>Frame %1 is past the drawing work limit, so the frame before it stays on show.</source>
        <translation>Bild %1 überschreitet die Grenze für den Zeichenaufwand, daher bleibt das Bild davor zu sehen.</translation>
    </message>
    <message>
        <source>A frame of %1 by %2 at %3, %4 does not fit &quot;%5&quot;, which is %6 by %7.</source>
        <translation>Ein Einzelbild von %1 mal %2 bei %3, %4 passt nicht in „%5“, das %6 mal %7 groß ist.</translation>
    </message>
    <message>
        <source>A pattern is not drawn where its tile is under a pixel across. Make the tile larger.</source>
        <translation>Ein Muster wird nicht gezeichnet, wo seine Kachel schmaler als ein Pixel ist. Vergrößere die Kachel.</translation>
    </message>
    <message>
        <source>A stroke that should not scale is stretched with its shape. Convert it to a path.</source>
        <translation>Eine Kontur, die nicht skalieren soll, wird mit ihrer Form gestreckt. Wandle sie in einen Pfad um.</translation>
    </message>
    <message>
        <source>An effect on a rotated or reused shape is not drawn exactly. Export that part as a PNG.</source>
        <translation>Ein Effekt auf einer gedrehten oder wiederverwendeten Form wird nicht genau gezeichnet. Exportiere diesen Teil als PNG.</translation>
    </message>
</context>
<context>
    <name>latchkey::pack</name>
    <message>
        <source>&quot;%1&quot; refers to &quot;%2&quot;, which is not among the story&apos;s files.</source>
        <translation>„%1“ verweist auf „%2“, das nicht zu den Dateien der Geschichte gehört.</translation>
    </message>
    <message>
        <source>no file has a name that this action can compute</source>
        <translation>keine Datei hat einen Namen, den diese Aktion berechnen kann</translation>
    </message>
    <message>
        <source>a pack needs the name &apos;%1&apos; for &apos;%2&apos;, but the story uses another file of that name</source>
        <translation>ein Paket braucht den Namen „%1“ für „%2“, aber die Geschichte verwendet eine andere Datei dieses Namens</translation>
    </message>
    <message>
        <source>the browser player is not installed: %1</source>
        <translation>das Abspielprogramm für den Browser ist nicht installiert: %1</translation>
    </message>
    <message>
        <source>the export was stopped</source>
        <translation>der Export wurde abgebrochen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has so many large frames that a browser shows it blurred.</source>
        <translation>„%1“ hat so viele große Einzelbilder, dass ein Browser es unscharf zeigt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be converted to MP3.</source>
        <translation>„%1“ lässt sich nicht in MP3 umwandeln.</translation>
    </message>
</context>
<context>
    <name>latchkey::player</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Click a thing to act on it, or right-click to look at it. Drag an item from the inventory onto a thing to use it there. On a touch screen, hold a finger on a thing for its verbs.</source>
        <translation>Klicke auf ein Ding, um etwas damit zu tun, oder klicke mit rechts, um es anzusehen. Ziehe einen Gegenstand aus dem Inventar auf ein Ding, um ihn dort zu benutzen. Auf einem Touchscreen zeigt ein langer Druck auf ein Ding seine Verben.</translation>
    </message>
    <message>
        <source>Next thing</source>
        <translation>Nächstes Ding</translation>
    </message>
    <message>
        <source>Act, or go on</source>
        <translation>Handeln oder weiter</translation>
    </message>
    <message>
        <source>Scene or inventory</source>
        <translation>Szene oder Inventar</translation>
    </message>
    <message>
        <source>All verbs of a thing</source>
        <translation>Alle Verben eines Dings</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Antwort wählen</translation>
    </message>
    <message>
        <source>Cancel, skip, or menu</source>
        <translation>Abbrechen, überspringen, Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>There is no saved game yet.</source>
        <translation>Es gibt noch keinen Spielstand.</translation>
    </message>
    <message>
        <source>Name of the save</source>
        <translation>Name des Spielstands</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Anzeige</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Played lately</source>
        <translation>Zuletzt gespielt</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Open a story…</source>
        <translation>Geschichte öffnen…</translation>
    </message>
    <message>
        <source>Choose a story, or drop one on this window.</source>
        <translation>Wähle eine Geschichte oder ziehe eine in dieses Fenster.</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>Earlier items</source>
        <translation>Vorherige Gegenstände</translation>
    </message>
    <message>
        <source>Later items</source>
        <translation>Weitere Gegenstände</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>The name of an item, and how many of it are carried.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Show hotspots</source>
        <translation>Hotspots zeigen</translation>
    </message>
    <message>
        <source>More messages</source>
        <translation>Weitere Nachrichten</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspielstand</translation>
    </message>
    <message>
        <source>Earlier game</source>
        <translation>Früheres Spiel</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translation>Letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Other stories</source>
        <translation>Andere Geschichten</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Replace the save “%1”?</source>
        <translation>Den Spielstand „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The save could not be deleted: %1</source>
        <translation>Der Spielstand konnte nicht gelöscht werden: %1</translation>
    </message>
    <message>
        <source>Delete the save “%1”?</source>
        <translation>Den Spielstand „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The game is not being saved: %1</source>
        <translation>Das Spiel wird nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>The game could not be loaded: %1</source>
        <translation>Das Spiel konnte nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Das Spiel ist gespeichert.</translation>
    </message>
    <message>
        <source>The game could not be saved: %1</source>
        <translation>Das Spiel konnte nicht gespeichert werden: %1</translation>
    </message>
    <message>
        <source>There is no quick save yet.</source>
        <translation>Es gibt noch keinen Schnellspielstand.</translation>
    </message>
    <message>
        <source>The story could not be read again, so its last good version goes on.
%1</source>
        <translation>Die Geschichte konnte nicht neu gelesen werden, daher läuft ihre letzte intakte Fassung weiter.
%1</translation>
    </message>
    <message>
        <source>The story has changed, and not all of the game fits it.
%1</source>
        <translation>Die Geschichte hat sich geändert, und nicht alles im Spiel passt noch dazu.
%1</translation>
    </message>
    <message>
        <source>Let a turn pass</source>
        <translation>Einen Zug verstreichen lassen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel verloren</translation>
    </message>
    <message>
        <source>Click the ground to walk there. Double-click an exit to leave at once, and drag the scene to look further.</source>
        <translation>Klicke auf den Boden, um dorthin zu gehen. Ein Doppelklick auf einen Ausgang führt sofort hinaus. Ziehe die Szene, um weiter zu sehen.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>The bag in the corner opens the inventory. So does the mouse at that edge.</source>
        <translation>Die Tasche in der Ecke öffnet das Inventar, ebenso die Maus an diesem Rand.</translation>
    </message>
    <message>
        <source>Text speed</source>
        <translation>Texttempo</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Von selbst</translation>
    </message>
    <message>
        <source>On a click</source>
        <translation>Nach Klick</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Some things of the scene can be dragged. Or take one up with D or from its verbs, and then choose where it goes.</source>
        <translation>Manche Dinge der Szene lassen sich ziehen. Oder nimm eines mit D oder über seine Verben auf und wähle dann, wohin es soll.</translation>
    </message>
    <message>
        <source>Keys of the story</source>
        <translation>Tasten der Geschichte</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Weitere Tasten</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged.</source>
        <translation>„%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>What the story remembers between games is not being saved: %1</source>
        <translation>Was sich die Geschichte über ein Spiel hinaus merkt, wird nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>What the story remembers between games could not be read: %1</source>
        <translation>Was sich die Geschichte über ein Spiel hinaus merkt, ließ sich nicht lesen: %1</translation>
    </message>
</context>
<context>
    <name>latchkey::player::PlayerWindow</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspeichern</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Schnellladen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Open a story…</source>
        <translation>Geschichte öffnen…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The story cannot be played.
%1</source>
        <translation>Die Geschichte kann nicht gespielt werden.
%1</translation>
    </message>
    <message>
        <source>Open a story</source>
        <translation>Geschichte öffnen</translation>
    </message>
    <message>
        <source>Stories (%1)</source>
        <translation>Geschichten (%1)</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Verrate mir mehr</translation>
    </message>
</context>
<context>
    <name>latchkey::reports</name>
    <message>
        <source>Graphviz&apos;s program &apos;dot&apos; was not found. Install Graphviz, or write a .dot file.</source>
        <translation>Das Graphviz-Programm „dot“ wurde nicht gefunden. Installiere Graphviz oder schreibe eine .dot-Datei.</translation>
    </message>
    <message>
        <source>Graphviz takes too long to lay this chart out. Write a .dot file instead.</source>
        <translation>Graphviz braucht zu lange, um dieses Diagramm anzuordnen. Schreibe stattdessen eine .dot-Datei.</translation>
    </message>
    <message>
        <source>Graphviz failed: %1</source>
        <translation>Graphviz ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Whether it has a dead end is not known.</source>
        <translation>Ob sie eine Sackgasse hat, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>It has no dead end.</source>
        <translation>Sie hat keine Sackgasse.</translation>
    </message>
    <message>
        <source>The game is lost at its start.</source>
        <translation>Das Spiel ist von Anfang an verloren.</translation>
    </message>
    <message>
        <source>It has a dead end: the game is lost with &apos;%1&apos;.</source>
        <translation>Sie hat eine Sackgasse: Mit „%1“ ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>It has a dead end: the game is lost with &apos;%1&apos;, or before.</source>
        <translation>Sie hat eine Sackgasse: Spätestens mit „%1“ ist das Spiel verloren.</translation>
    </message>
    <message numerus="yes">
        <source>(The first %n command(s) are left out.)</source>
        <translation>
            <numerusform>(%n Befehl am Anfang ist ausgelassen.)</numerusform>
            <numerusform>(Die ersten %n Befehle sind ausgelassen.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the story can be won is not known.</source>
        <translation>Ob die Geschichte lösbar ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>The story can be won.</source>
        <translation>Die Geschichte ist lösbar.</translation>
    </message>
    <message>
        <source>The story cannot be won.</source>
        <translation>Die Geschichte ist nicht lösbar.</translation>
    </message>
    <message>
        <source>No order of the commands that are left leads to a win.</source>
        <translation>Keine Reihenfolge der verbleibenden Befehle führt zum Sieg.</translation>
    </message>
    <message>
        <source>The way there takes a guess, or a command that only the keyboard or the terminal can give.</source>
        <translation>Auf dem Weg dorthin muss man raten oder einen Befehl geben, den nur die Tastatur oder das Terminal geben kann.</translation>
    </message>
    <message>
        <source>Endings:</source>
        <translation>Enden:</translation>
    </message>
    <message>
        <source>it has no size</source>
        <translation>es hat keine Größe</translation>
    </message>
    <message>
        <source>it draws nothing</source>
        <translation>es zeichnet nichts</translation>
    </message>
    <message>
        <source>it lies outside the stage</source>
        <translation>es liegt außerhalb der Bühne</translation>
    </message>
    <message>
        <source>it lies under %1</source>
        <translation>es liegt unter %1</translation>
    </message>
    <message>
        <source>the way to win</source>
        <translation>der Lösungsweg</translation>
    </message>
    <message>
        <source>%1 can never be had, and %2 needs it.</source>
        <translation>%1 ist nie zu bekommen, aber %2 braucht es.</translation>
    </message>
    <message>
        <source>After this, %1 is gone, and %2 needs it.</source>
        <translation>Danach ist %1 weg, aber %2 braucht es.</translation>
    </message>
    <message>
        <source>After this, %1 is out of reach for good, and %2 needs it.</source>
        <translation>Danach ist %1 für immer unerreichbar, aber %2 braucht es.</translation>
    </message>
    <message>
        <source>After this, &apos;%1&apos; can never hold, and %2 needs it.</source>
        <translation>Danach kann „%1“ nie mehr zutreffen, aber %2 setzt es voraus.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never hold, and %2 needs it.</source>
        <translation>„%1“ kann nie zutreffen, aber %2 setzt es voraus.</translation>
    </message>
    <message>
        <source>After this, no way leads to %1, and a win needs something there.</source>
        <translation>Danach führt kein Weg mehr zum Ort %1, aber zum Gewinnen ist dort etwas nötig.</translation>
    </message>
    <message>
        <source>No way leads to %1, and a win needs something there.</source>
        <translation>Kein Weg führt zum Ort %1, aber zum Gewinnen ist dort etwas nötig.</translation>
    </message>
    <message>
        <source>After this, a condition on %1 can never hold, and %2 needs it.</source>
        <translation>Danach ist eine Bedingung an %1 nie mehr erfüllbar, aber %2 setzt sie voraus.</translation>
    </message>
    <message>
        <source>A condition on %1 can never hold, and %2 needs it.</source>
        <translation>Eine Bedingung an %1 ist nie erfüllbar, aber %2 setzt sie voraus.</translation>
    </message>
    <message>
        <source>After this, a condition that %1 needs can never hold.</source>
        <translation>Danach ist eine Bedingung, die %1 voraussetzt, nie mehr erfüllbar.</translation>
    </message>
    <message>
        <source>A condition that %1 needs can never hold.</source>
        <translation>Eine Bedingung, die %1 voraussetzt, ist nie erfüllbar.</translation>
    </message>
    <message>
        <source>After this, a win needs %1, which the pointer cannot hit: %2.</source>
        <translation>Danach braucht ein Sieg %1, was der Zeiger nicht treffen kann: %2.</translation>
    </message>
    <message>
        <source>A win needs %1, which the pointer cannot hit: %2.</source>
        <translation>Ein Sieg braucht %1, was der Zeiger nicht treffen kann: %2.</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>dem Hintergrund</translation>
    </message>
    <message>
        <source>After this, a win needs a guess: the player cannot learn this clue before it is needed.</source>
        <translation>Danach muss man für einen Sieg raten: Dieser Hinweis ist nicht zu erfahren, bevor er gebraucht wird.</translation>
    </message>
    <message>
        <source>A win needs a guess: the player cannot learn this clue before it is needed.</source>
        <translation>Für einen Sieg muss man raten: Dieser Hinweis ist nicht zu erfahren, bevor er gebraucht wird.</translation>
    </message>
    <message>
        <source>This ending comes before the goal. If it is meant as a loss, mark it lost=&quot;1&quot;.</source>
        <translation>Dieses Ende kommt vor dem Ziel. Wenn es eine Niederlage sein soll, markiere es mit lost=&quot;1&quot;.</translation>
    </message>
    <message>
        <source>No command leads to the goal: every ending is a loss.</source>
        <translation>Kein Befehl führt zum Ziel: Jedes Ende ist eine Niederlage.</translation>
    </message>
    <message>
        <source>No command leads to the goal.</source>
        <translation>Kein Befehl führt zum Ziel.</translation>
    </message>
    <message>
        <source>To win is to reach an endGame that is not a loss.</source>
        <translation>Gewonnen hat, wer ein endGame erreicht, das keine Niederlage ist.</translation>
    </message>
    <message>
        <source>To win is to reach an endGame.</source>
        <translation>Gewonnen hat, wer ein endGame erreicht.</translation>
    </message>
    <message>
        <source>To win is to make the given expression true.</source>
        <translation>Gewonnen hat, wer den angegebenen Ausdruck wahr macht.</translation>
    </message>
    <message>
        <source>To win is to make the given expression true, or to reach an endGame that is not a loss.</source>
        <translation>Gewonnen hat, wer den angegebenen Ausdruck wahr macht oder ein endGame erreicht, das keine Niederlage ist.</translation>
    </message>
    <message>
        <source>To win is to reach %1.</source>
        <translation>Gewonnen hat, wer %1 erreicht.</translation>
    </message>
    <message>
        <source>To win is to reach %1, or an endGame that is not a loss.</source>
        <translation>Gewonnen hat, wer %1 erreicht oder ein endGame, das keine Niederlage ist.</translation>
    </message>
    <message>
        <source>The story does not tell what wins, so an answer must hold for each of %1.</source>
        <translation>Die Geschichte sagt nicht, was gewinnt, daher muss eine Antwort für jedes davon gelten: %1.</translation>
    </message>
    <message>
        <source>%1 is not marked.</source>
        <translation>%1 ist nicht markiert.</translation>
    </message>
    <message>
        <source>%1 is a loss.</source>
        <translation>%1 ist eine Niederlage.</translation>
    </message>
    <message>
        <source>%1 is a win.</source>
        <translation>%1 ist ein Sieg.</translation>
    </message>
    <message>
        <source>Whether it can be reached is not known.</source>
        <translation>Ob es erreichbar ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>It can be reached.</source>
        <translation>Es ist erreichbar.</translation>
    </message>
    <message>
        <source>No fair game reaches it, only one that guesses or needs no pointer.</source>
        <translation>Kein faires Spiel erreicht es, nur eines, das rät oder keinen Zeiger braucht.</translation>
    </message>
    <message>
        <source>It cannot be reached.</source>
        <translation>Es ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>After this, the hero can no longer get to %1, and a win needs it.</source>
        <translation>Danach kommt die Spielfigur nicht mehr zu %1, aber das ist zum Gewinnen nötig.</translation>
    </message>
    <message>
        <source>The hero can never get to %1, and a win needs it.</source>
        <translation>Die Spielfigur kommt nie zu %1, aber das ist zum Gewinnen nötig.</translation>
    </message>
    <message>
        <source>After this, %1 stays with %2, and %3 needs it.</source>
        <translation>Danach bleibt %1 bei %2, aber %3 braucht es.</translation>
    </message>
    <message>
        <source>%1 stays with %2, and %3 needs it.</source>
        <translation>%1 bleibt bei %2, aber %3 braucht es.</translation>
    </message>
    <message>
        <source>It has a dead end: with some luck, the game is lost at its start.</source>
        <translation>Sie hat eine Sackgasse: Mit etwas Pech ist das Spiel schon am Anfang verloren.</translation>
    </message>
</context>
<context>
    <name>latchkey::scenario</name>
    <message>
        <source>the event &apos;%1&apos; never runs</source>
        <translation>das Ereignis „%1“ wird nie ausgeführt</translation>
    </message>
    <message>
        <source>the method &apos;%1&apos; never runs</source>
        <translation>die Methode „%1“ wird nie ausgeführt</translation>
    </message>
    <message>
        <source>the sheet &apos;%1&apos; never runs</source>
        <translation>das Ereignisblatt „%1“ wird nie ausgeführt</translation>
    </message>
    <message>
        <source>a block in &apos;%1&apos; never runs</source>
        <translation>ein Block in „%1“ wird nie ausgeführt</translation>
    </message>
    <message>
        <source>a choice in &apos;%1&apos; is never chosen</source>
        <translation>eine Antwort in „%1“ wird nie gewählt</translation>
    </message>
    <message>
        <source>a cut-scene in &apos;%1&apos; never runs</source>
        <translation>eine Zwischensequenz in „%1“ wird nie abgespielt</translation>
    </message>
    <message>
        <source>the action &apos;%1&apos; never runs</source>
        <translation>die Aktion „%1“ wird nie ausgeführt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never fails</source>
        <translation>„%1“ scheitert nie</translation>
    </message>
    <message>
        <source>&apos;expect&apos; needs one of: %1</source>
        <translation>„expect“ braucht eines dieser Wörter: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nothing to expect</source>
        <translation>„%1“ ist keine Erwartung</translation>
    </message>
    <message>
        <source>%1; there are: %2</source>
        <translation>%1; möglich sind: %2</translation>
    </message>
    <message>
        <source>there is no command &apos;%1&apos;</source>
        <translation>es gibt keinen Befehl „%1“</translation>
    </message>
    <message>
        <source>&apos;expect %1&apos; takes nothing after it</source>
        <translation>nach „expect %1“ darf nichts folgen</translation>
    </message>
    <message>
        <source>&apos;expect %1&apos; needs something after it</source>
        <translation>nach „expect %1“ muss etwas folgen</translation>
    </message>
    <message>
        <source>the story has no location &apos;%1&apos;</source>
        <translation>die Geschichte hat keinen Ort „%1“</translation>
    </message>
    <message>
        <source>the story plays no sound &apos;%1&apos;</source>
        <translation>die Geschichte spielt keinen Ton „%1“ ab</translation>
    </message>
    <message>
        <source>the story has no thing &apos;%1&apos;</source>
        <translation>die Geschichte hat kein Ding „%1“</translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation>der Wert ist %1</translation>
    </message>
    <message>
        <source>the left side is %1 and the right side %2</source>
        <translation>die linke Seite ist %1 und die rechte %2</translation>
    </message>
    <message>
        <source>the game played %1</source>
        <translation>das Spiel hat %1 abgespielt</translation>
    </message>
    <message>
        <source>the game played no sound</source>
        <translation>das Spiel hat keinen Ton abgespielt</translation>
    </message>
    <message>
        <source>the game said %1</source>
        <translation>das Spiel hat %1 gesagt</translation>
    </message>
    <message>
        <source>the game said nothing</source>
        <translation>das Spiel hat nichts gesagt</translation>
    </message>
    <message>
        <source>the player carries %1</source>
        <translation>im Inventar: %1</translation>
    </message>
    <message>
        <source>the player carries nothing</source>
        <translation>das Inventar ist leer</translation>
    </message>
    <message>
        <source>the scene holds %1</source>
        <translation>die Szene enthält %1</translation>
    </message>
    <message>
        <source>the scene is empty</source>
        <translation>die Szene ist leer</translation>
    </message>
    <message>
        <source>the player is in &apos;%1&apos;</source>
        <translation>der Spieler ist am Ort „%1“</translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation>zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>no choice is on offer</source>
        <translation>es steht keine Antwort zur Wahl</translation>
    </message>
    <message>
        <source>the labels show %1</source>
        <translation>die Beschriftungen zeigen %1</translation>
    </message>
    <message>
        <source>no label is shown</source>
        <translation>es wird keine Beschriftung gezeigt</translation>
    </message>
    <message>
        <source>the command was refused with %1</source>
        <translation>der Befehl wurde abgelehnt mit %1</translation>
    </message>
    <message>
        <source>the command was played</source>
        <translation>der Befehl wurde ausgeführt</translation>
    </message>
    <message>
        <source>the game has ended with a loss</source>
        <translation>das Spiel hat mit einer Niederlage geendet</translation>
    </message>
    <message>
        <source>the game has ended without a loss</source>
        <translation>das Spiel hat ohne Niederlage geendet</translation>
    </message>
    <message>
        <source>the game has ended</source>
        <translation>das Spiel ist zu Ende</translation>
    </message>
    <message>
        <source>the game goes on</source>
        <translation>das Spiel geht weiter</translation>
    </message>
    <message>
        <source>the run was stopped</source>
        <translation>der Lauf wurde angehalten</translation>
    </message>
    <message>
        <source>the game cannot begin: %1</source>
        <translation>das Spiel kann nicht beginnen: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was refused: %2</source>
        <translation>„%1“ wurde abgelehnt: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; failed: %2</source>
        <translation>„%1“ ist gescheitert: %2</translation>
    </message>
    <message>
        <source>the scenario has neither a command nor an &apos;expect&apos;</source>
        <translation>das Szenario enthält weder einen Befehl noch ein „expect“</translation>
    </message>
    <message>
        <source>the question is %1</source>
        <translation>die Frage lautet %1</translation>
    </message>
    <message>
        <source>nothing is asked</source>
        <translation>es wird nichts gefragt</translation>
    </message>
</context>
<context>
    <name>latchkey::web</name>
    <message>
        <source>No hint was found.</source>
        <translation>Es wurde kein Tipp gefunden.</translation>
    </message>
    <message>
        <source>This page needs a web server. To play from a disk, export the story as one .html file.</source>
        <translation>Diese Seite braucht einen Webserver. Um von der Festplatte zu spielen, exportiere die Geschichte als eine einzige .html-Datei.</translation>
    </message>
    <message>
        <source>A file of the game has not arrived. It is being asked for again.</source>
        <translation>Eine Datei des Spiels ist nicht angekommen. Sie wird erneut angefordert.</translation>
    </message>
    <message>
        <source>The game cannot go on: %1</source>
        <translation>Das Spiel kann nicht weitergehen: %1</translation>
    </message>
    <message>
        <source>Earlier items</source>
        <translation>Vorherige Gegenstände</translation>
    </message>
    <message>
        <source>Later items</source>
        <translation>Weitere Gegenstände</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>Inventar</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>Let a turn pass</source>
        <translation>Einen Zug verstreichen lassen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Show hotspots</source>
        <translation>Hotspots zeigen</translation>
    </message>
    <message>
        <source>More messages</source>
        <translation>Weitere Nachrichten</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Quick save</source>
        <translation>Schnellspielstand</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Tell me more</source>
        <translation>Verrate mir mehr</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>The game could not be loaded: %1</source>
        <translation>Das Spiel konnte nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>The story has changed, and not all of the game fits it.
%1</source>
        <translation>Die Geschichte hat sich geändert, und nicht alles im Spiel passt noch dazu.
%1</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>Das Spiel ist gespeichert.</translation>
    </message>
    <message>
        <source>This browser does not let the game keep its saves. They last until the page is closed; download one to keep it.</source>
        <translation>Dieser Browser lässt das Spiel keine Spielstände aufbewahren. Sie halten, bis die Seite geschlossen wird; lade einen herunter, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Load a game</source>
        <translation>Spiel laden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translation>Letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel verloren</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Delete the save “%1”?</source>
        <translation>Den Spielstand „%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Replace the save “%1”?</source>
        <translation>Den Spielstand „%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>There is no saved game yet.</source>
        <translation>Es gibt noch keinen Spielstand.</translation>
    </message>
    <message>
        <source>There is no quick save yet.</source>
        <translation>Es gibt noch keinen Schnellspielstand.</translation>
    </message>
    <message>
        <source>Earlier game</source>
        <translation>Früheres Spiel</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Name of the save</source>
        <translation>Name des Spielstands</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Open a save from a file…</source>
        <translation>Spielstand aus einer Datei öffnen …</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Next thing</source>
        <translation>Nächstes Ding</translation>
    </message>
    <message>
        <source>Act, or go on</source>
        <translation>Handeln oder weiter</translation>
    </message>
    <message>
        <source>Scene or inventory</source>
        <translation>Szene oder Inventar</translation>
    </message>
    <message>
        <source>All verbs of a thing</source>
        <translation>Alle Verben eines Dings</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>Antwort wählen</translation>
    </message>
    <message>
        <source>Cancel, skip, or menu</source>
        <translation>Abbrechen, überspringen, Menü</translation>
    </message>
    <message>
        <source>Quick load</source>
        <translation>Schnellladen</translation>
    </message>
    <message>
        <source>Click a thing to act on it, or right-click to look at it. Drag an item from the inventory onto a thing to use it there. On a touch screen, hold a finger on a thing for its verbs.</source>
        <translation>Klicke auf ein Ding, um etwas damit zu tun, oder klicke mit rechts, um es anzusehen. Ziehe einen Gegenstand aus dem Inventar auf ein Ding, um ihn dort zu benutzen. Auf einem Touchscreen zeigt ein langer Druck auf ein Ding seine Verben.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>A file of the game is damaged.</source>
        <translation>Eine Datei des Spiels ist beschädigt.</translation>
    </message>
    <message>
        <source>Open the page anew</source>
        <translation>Seite neu öffnen</translation>
    </message>
    <message>
        <source>This frame keeps the game from its files. It needs allow-same-origin, or the game as one .html file.</source>
        <translation>Dieser Rahmen hält das Spiel von seinen Dateien fern. Er braucht allow-same-origin oder das Spiel als eine einzige .html-Datei.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Click the ground to walk there. Double-click an exit to leave at once, and drag the scene to look further.</source>
        <translation>Klicke auf den Boden, um dorthin zu gehen. Ein Doppelklick auf einen Ausgang führt sofort hinaus. Ziehe die Szene, um weiter zu sehen.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Mitwirkende</translation>
    </message>
    <message>
        <source>Very slow</source>
        <translation>Sehr langsam</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Von selbst</translation>
    </message>
    <message>
        <source>On a click</source>
        <translation>Nach Klick</translation>
    </message>
    <message>
        <source>Text speed</source>
        <translation>Texttempo</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musik</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Voices</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>The bag in the corner opens the inventory. So does the mouse at that edge.</source>
        <translation>Die Tasche in der Ecke öffnet das Inventar, ebenso die Maus an diesem Rand.</translation>
    </message>
    <message>
        <source>More keys</source>
        <translation>Weitere Tasten</translation>
    </message>
    <message>
        <source>Keys of the story</source>
        <translation>Tasten der Geschichte</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>This browser does not let the story remember anything after the page is closed.</source>
        <translation>In diesem Browser kann sich die Geschichte nichts über das Schließen der Seite hinaus merken.</translation>
    </message>
    <message>
        <source>Some things of the scene can be dragged. Or take one up with D or from its verbs, and then choose where it goes.</source>
        <translation>Manche Dinge der Szene lassen sich ziehen. Oder nimm eines mit D oder über seine Verben auf und wähle dann, wohin es soll.</translation>
    </message>
</context>
</TS>
