<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>latchkey::editor</name>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latchkey::editor::SearchPanel</name>
    <message numerus="yes">
        <source>&apos;%1&apos; stands in %n place(s).</source>
        <translation>
            <numerusform>&apos;%1&apos; stands in %n place.</numerusform>
            <numerusform>&apos;%1&apos; stands in %n places.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found in %n place(s). What the player reads is ticked.</source>
        <translation>
            <numerusform>Found in %n place. What the player reads is ticked.</numerusform>
            <numerusform>Found in %n places. What the player reads is ticked.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced in %n place(s).</source>
        <translation>
            <numerusform>Replaced in %n place.</numerusform>
            <numerusform>Replaced in %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latchkey::format</name>
    <message numerus="yes">
        <source>the translation has fallen behind the story: it lacks %n text(s), such as &apos;%1&apos;; run &apos;latchkey translate&apos;</source>
        <translation>
            <numerusform>the translation has fallen behind the story: it lacks %n text, &apos;%1&apos;; run &apos;latchkey translate&apos;</numerusform>
            <numerusform>the translation has fallen behind the story: it lacks %n texts, such as &apos;%1&apos;; run &apos;latchkey translate&apos;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the translation has %n unfinished text(s), such as &apos;%1&apos;</source>
        <translation>
            <numerusform>the translation has %n unfinished text, &apos;%1&apos;</numerusform>
            <numerusform>the translation has %n unfinished texts, such as &apos;%1&apos;</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>latchkey::reports</name>
    <message numerus="yes">
        <source>(The first %n command(s) are left out.)</source>
        <translation>
            <numerusform>(%n command at the start is left out.)</numerusform>
            <numerusform>(The first %n commands are left out.)</numerusform>
        </translation>
    </message>
</context>
</TS>
