// What the rooms have in common, and the ways between them.

abstract location indoors
{
    sheet hotel
    music music/waltz.ogg
}

abstract location outdoors
{
    sheet hotel
    music music/barcarolle.ogg
    ambience sounds/surf.ogg
}

// A way out. Set $leads to the event that it runs.
abstract hitbox way
{
    cursor exit
    eventClick $leads
    eventUse $leads
    eventOpen $leads
}

// Something to operate. Set $does.
abstract hitbox device
{
    cursor hand
    eventClick $does
    eventUse $does
    eventOpen $does
}

// A key of the safe; objects/key.story says what it does.
abstract hitbox button
{
    prototype key
    description "Worn as smooth as all the others. No help there."
    width 80 height 86
    cursor hand
    everyClick 1
}

// Someone to talk to. Set $chat.
abstract worlditem person
{
    cursor hand
    eventClick $chat
    eventTalk $chat
}

abstract worlditem loose
{
    take 1
    eventPickUp pocket
}

// An item that only ever comes into the inventory.
abstract worlditem given
{
    visible 0
}

event pocket { playSound sounds/take.ogg }
event toRoof { goto roof }
event toPromenade { goto promenade }
event toBallroom { goto ballroom }
event toOffice { goto office }
event toKitchen { goto kitchen }
event toLobby { goto lobby }
event toKeypad { goto keypad }
event toCellar { goto cellar }
event toConservatory { goto conservatory }
event toBeach { goto beach }
event toCorridor { goto corridor }
