<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>an operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too few arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a name in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a number, but %2 is a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; &apos;&amp;&apos; joins texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expression is nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but the expression ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is written &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Vocabulary</name>
    <message>
        <source>A whole story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s locations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One screen of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A location&apos;s hitboxes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region of the background that answers to the player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A location&apos;s items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture in the scene, which the player may be able to carry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone who is on screen in every location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A location&apos;s labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the player knows a thing as.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What looking at it says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paragraph of a text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value that a thing holds. Its first value gives its type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thing&apos;s poses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture, or frames that loop. The pose &apos;talk&apos; shows while the thing speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture of a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events, each an element that is named by its id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions that run in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s global variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number or a text that the game remembers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texts that lookup() finds by a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text for one key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s replies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers an attempt that nothing else handles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s event sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules that watch the whole game, and run once a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs another sheet here, at most once a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks that are switched on and off together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions that run if its conditions hold, and then its sub-events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block&apos;s conditions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block&apos;s actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something that the player can say, and what follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings for the whole story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the game begins; by default, the first location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when a thing cannot be taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when a thing cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when two things do not go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when a thing cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when a thing cannot be closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Said when a thing does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tells this story&apos;s saves from another&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story&apos;s title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who made the story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language that the story is written in, such as &apos;en&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of every location&apos;s stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The height of every location&apos;s stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the player may ask for hints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the sheet 60 times a second instead of once a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of object prototypes; by default, &apos;objects&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of mob prototypes; by default, &apos;mobs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown before the game begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown when the game has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the window&apos;s bars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of the window&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The colour of highlights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font family of the window&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the inventory bar lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the window has its box of verbs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prototypes that have no file of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype of items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype of people and creatures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype&apos;s &apos;view&apos;, &apos;identify&apos; and &apos;equal&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How instances are described, named or stacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype&apos;s tags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text that the prototype reads as tegs.ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prototype&apos;s &apos;oncreate&apos; and &apos;ondestroy&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripts whose ids are verbs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions, in the script syntax or as elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The states that each instance copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if an expression holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if a hitbox is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if a hitbox is not active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if the player carries an item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if this is the item being used on the thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if an item is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if an item is not active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if an item is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if an item is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on only if a group is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs its block when a verb is applied, instead of once a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds unless it was also reached in the turn before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds if the block before did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds once in so many seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the rest of its block so many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the rest of its block for each number of a range, both ends included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs the rest of its block for each picked instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats its block until a later condition fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the instances for which an expression holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts an item into the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves the player to a location.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a hitbox out of the scene for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes an item out of the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes an item out of the scene for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts an item in the place of a carried one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether a hitbox is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether a hitbox is in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether an item is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether an item is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether an item, character or label is in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a last message and ends the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives a variable, or a thing&apos;s state, the value of an expression.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets or inverts whether a group is active.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a label&apos;s text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a thing&apos;s picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a thing&apos;s pose; without one, it shows its picture again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a location&apos;s background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a location&apos;s music, or stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a location&apos;s ambience, or stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves a thing, at once or over some seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes an instance of a prototype, in the scene or the inventory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a thing out of scene and inventory for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs another event as if its actions stood here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes this turn of the loop its last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts off the actions after it by so many seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a line in a bubble at whoever speaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offers the player things to say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets so many seconds pass on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers the stage with a picture and a caption for a while.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fades the stage out to black, or in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions whose showing the player can skip.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>latchkey::cli</name>
    <message>
        <source>Shows this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &apos;latchkey %1 --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the option %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a whole number, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the story&apos;s chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story has no translation into &apos;%1&apos;.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no location &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack&apos;s name must end in .latchkey, unlike &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: latchkey [STORY]
       latchkey COMMAND [OPTIONS] ...

Plays, checks and proves point-and-click adventures.

Commands:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
STORY is a story file, a folder that holds story.xml or main.story, or a packed story.
&apos;latchkey COMMAND --help&apos; shows a command&apos;s options; &apos;latchkey --version&apos; the version.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. &apos;latchkey run&apos; plays in the terminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is too large to draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which location of a story to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which frame to draw, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output must be a .png or a .wav file, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frame must lie between 1 and %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--location needs a story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays in this language, such as de.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands: click, look, take, use, open, close or talk THING; use ITEM with THING; choose N;
wait SECONDS; hint; undo; restart; save FILE; load FILE. Ctrl+D quits.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays in the terminal, a command a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports a story&apos;s mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws a location or a picture, or decodes a sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes or updates the file for translating a story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes one file to hand to players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the code of a language, such as de or pt_BR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 finished, %3 to do, %4 no longer used
</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>latchkey::files</name>
    <message>
        <source>&quot;%1&quot; is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; lies outside the story&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; is larger than the file size limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file &quot;%1&quot; cannot be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more entries than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files are larger than the pack size limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no files to pack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; cannot be opened: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a zip archive, or it is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack &quot;%1&quot; cannot be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>latchkey::format</name>
    <message>
        <source>the flag &apos;%1&apos; can only be set to 1 or 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is constant, and cannot be set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a number, but %2 is a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;else&apos; has no block before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number is needed, but %1 is a text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is already used on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id &apos;%1&apos; is already used on line %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a number, not &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row cannot call &apos;lookup&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;else&apos; must be its block&apos;s first condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loop &apos;%1&apos; cannot stand in a block with &apos;any&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a trigger can only stand in a sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the verb &apos;use&apos; has an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the story has no location</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot pick that up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those do not go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That does not close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;stageWidth&apos; and &apos;stageHeight&apos; must both lie between 1 and %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;${&apos; needs an expression and a &apos;}&apos;; write &apos;$${&apos; for the plain characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks the attribute &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script is &apos;oncreate&apos; or &apos;ondestroy&apos;, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a verb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the flag &apos;%1&apos; cannot name or stack instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no location &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no prototype &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no sheet &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no group &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no table &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no verb &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the location has no event &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the story&apos;s own events have no &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several things have the id &apos;%1&apos;; name the location too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no hitbox &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no thing &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no item &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the location &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; it is defined in &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no variable &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no teg &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the thing has no state &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set by the game alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prototype &apos;%1&apos; has no state &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state &apos;%1&apos; has a value already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no pose &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is no story: it begins with &apos;%1&apos;, not &apos;story&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder &apos;%1&apos; is missing or empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a prototype begins with &apos;object&apos; or &apos;mob&apos;, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story no longer has &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; no longer has the state &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story no longer has the variable &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The variable &apos;%1&apos; has changed its kind, and starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story no longer has the group &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story no longer has the dialogue &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The story no longer has the wait &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Latchkey save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save has the format %1, which needs a newer version of Latchkey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save belongs to another story.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved in the location &apos;%1&apos;, which the story no longer has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save is damaged: &apos;%1&apos; is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The save is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds neither story.xml nor main.story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file or folder &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pack needs the name &apos;%1&apos; for &apos;%2&apos;, but the story uses another file of that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the translation has &apos;%1&apos;, which &apos;%2&apos; does not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the translation of &apos;%2&apos; lacks &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is no Qt Linguist file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 or 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a colour such as #ffcc00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>three or more points such as &apos;0,0 80,0 40,60&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a second &apos;%2&apos;, which is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown attribute &apos;%1&apos; of &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text &apos;%1&apos; in &apos;%2&apos; is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, not &apos;%3&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot stand in &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown element &apos;%1&apos; in &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text has a character that %1 lacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding &apos;%1&apos; is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these bytes are not in the encoding %1; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entity &apos;&amp;%1;&apos; is not defined in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entity &apos;%1&apos; refers to another file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entities expand past the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bare &apos;&amp;&apos; must be written as &apos;&amp;amp;&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not close &lt;%2&gt;, which opens on line %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bare &apos;&lt;&apos; must be written as &apos;&amp;lt;&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends before &lt;%1&gt; is closed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>latchkey::game</name>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command; did you mean &apos;%2&apos;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;click at&apos; needs two numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;wait&apos; needs a number of seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;choose&apos; needs the number of a choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes nothing after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; within reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; could mean: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs in a circle: more than %2 events and blocks are running inside each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 creates more than the limit of %2 instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs away: it makes more text than the limit of %2 MB in one text or %3 MB in one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs away in a loop: the step passes the limit of %2 actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not carry &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be used with itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wait cannot be negative, nor in a real-time story longer than %1 seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the event &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You carry: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>latchkey::media</name>
    <message>
        <source>One frame of it is past the drawing work limit of %1 objects or about %2 megapixels painted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF, WebP, SVG or SWF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; cannot be shown: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 by %2 pixels, it is past the picture size limit of %3 pixels a side and %4 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the sound length limit of %1 minutes, or as much data as that takes at 48 kHz in stereo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its frames and bitmaps together are past the limit of %1 megapixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its MP3 data is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the limit of %1 frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt&apos;s image plug-in for %1 is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a WAV, MP3, Ogg or SWF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sound &quot;%1&quot; cannot be played: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or in an encoding that is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once expanded, it is past the SVG size limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its XML is broken at line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is XML, but not SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The SVG element &lt;%1&gt; is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An &lt;image&gt; is not drawn. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shows itself, or is past the limit of %1 SVG files within each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an SVG without a size, or one that Qt cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the limit of %1 pictures or %2 MB within one SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is damaged, or not a PNG, JPEG, GIF, WebP or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its elements refer to themselves, or lie deeper than the nesting limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the inflated SWF size limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is past the limit of %1 tags, edges, styles and glyphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the file are damaged or cut off, and are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols imported from other files are not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine-slice scaling is drawn as plain scaling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bevel filter is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gradient glow filter is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The convolution filter is not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sprites hold themselves, or they and their masks lie deeper than the sprite depth limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its sound is encoded as %1, which is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is an SWF without a sound.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
