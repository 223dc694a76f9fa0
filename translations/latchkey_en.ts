<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>latchkey::game</name>
    <message numerus="yes">
        <source>(The first %n command(s) are left out.)</source>
        <translation>
            <numerusform>(%n command at the start is left out.)</numerusform>
            <numerusform>(The first %n commands are left out.)</numerusform>
        </translation>
    </message>
</context>
</TS>
