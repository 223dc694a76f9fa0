location cellar
{
    name "The Cellar"
    background art/cellar.svg
    sheet hotel
    ambience sounds/boiler.ogg
    description "The part of the hotel that is not in the brochure."

    hitbox stairs : way
    {
        set $leads toKitchen
        name "To the kitchen"
        description "Up, towards the smell of toast."
        x 0 y 110
        points "42,-25 156,20 170,290 292,457 290,486 0,486 0,290 42,290"
    }

    hitbox boiler
    {
        name "Boiler"
        description "It has been running one bath for three days, and looks as if it has seen things."
        x 370 y 180 width 200 height 360
        visible 0
    }

    hitbox fuseBox
    {
        name "Fuse box"
        description "${powered ? lookup('fuse', 1) : lookup('fuse', 0)}"
        x 628 y 230 width 124 height 126
        visible 0
        eventUseWith mend
    }

    hitbox mouse
    {
        name "Mouse hole"
        description "Room nought. They have never once been late with the rent."
        x 684 y 456 width 52 height 48
        visible 0
    }

    hitbox wine
    {
        name "Wine rack"
        description "Some excellent years, and one that is mostly a Thursday."
        x 906 y 186 width 158 height 238
        visible 0
    }

    worlditem crank : loose
    {
        name "Crank"
        description "From the mangle. It has a square end, and ambitions."
        picture art/crank.svg
        x 833 y 385
        visible 0
        points "0,0 54,3 104,48 102,73 0,73"
    }

    worlditem boots : loose
    {
        name "Wellingtons"
        description "Proof against mud, and against being taken seriously."
        picture art/boots.svg
        x 966 y 500
        points "0,0 70,0 108,80 108,108 0,108"
        visible 0
    }

    worlditem darkness
    {
        name "Darkness"
        description "I cannot see my hand in front of my face. Something else can. I need a light."
        picture art/darkness.svg
        points "300,0 1280,0 1280,720 300,720"
        eventUseWith light
    }

    event light
    {
        requireInventoryItemUseWith lantern
        removeWorldItem darkness
        set boiler.visible 1
        set fuseBox.visible 1
        set mouse.visible 1
        set wine.visible 1
        set crank.visible 1
        set boots.visible 1
        playSound sounds/solved.ogg
        print "By the glow of the jar I find the light switch. It was behind the darkness all along."
    }

    worlditem fuse
    {
        name "Fish knife"
        description "Fulfilled at last."
        picture art/knife.svg
        x 634 y 279
        visible 0
    }

    event mend
    {
        requireInventoryItemUseWith knife
        removeInventoryItem knife
        set fuse.visible 1
        set powered 1
        playSound sounds/lift.ogg
        print "It fits. Far above, the lift wakes up. History is made: a fish knife has been useful. Never try this in a hotel that exists."
    }
}

table fuse
{
    row 0 "The fuse marked ‘Lift’ has gone. The gap is about as long as a piece of cutlery."
    row 1 "It hums, and smells faintly of haddock."
}
