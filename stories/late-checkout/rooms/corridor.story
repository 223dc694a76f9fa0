location corridor : indoors
{
    name "The Top Floor"
    background art/corridor.svg
    description "Moonlight is leaking under the door at the end."

    hitbox lift : way
    {
        set $leads goDown
        name "Lift"
        description "Powered by fish knife. Best not to dwell on it."
        x 80 y 0
        points "0,0 176,90 176,712 0,720"
    }

    hitbox door9 : way
    {
        set $leads enterSuite
        name "Room nine"
        description "The card on the handle says ‘Do not disturb. Do not observe. Do not write poems.’"
        x 566 y 242 width 148 height 258
        eventUseWith unlock
    }

    hitbox hatch : device
    {
        set $does jump
        name "Roof hatch"
        description "It has a ring to pull it down by, and pink light round the edges."
        x 552 y 34 width 176 height 94
        eventUseWith hook
    }

    hitbox room8
    {
        name "Room eight"
        description "Vacant. The gentleman said that he could not sleep with the Moon shining through the wall."
        x 1026 y 24
        points "0,97 150,16 150,692 0,692"
    }

    hitbox room7
    {
        name "Room seven"
        description "A family of werewolves. It is the first proper holiday that they have ever had."
        x 360 y 190
        points "-2,-12 72,30 72,350 0,416"
    }

    hitbox room6
    {
        name "Room six"
        description "It was room nine, until a screw fell out."
        x 848 y 190
        points "0,30 74,-12 72,280 0,280"
    }

    hitbox shoes
    {
        name "Shoes"
        description "Left out for cleaning by a centipede, who is coming back for the rest."
        x 398 y 540 width 96 height 56
    }

    hitbox trolley
    {
        name "Laundry trolley"
        description "Ninety towels, all from room nine, all faintly luminous."
        x 830 y 445 width 200 height 215
    }

    worlditem mitt : loose
    {
        name "Oven glove"
        description "The name tape says ‘Octave, no. 8’."
        picture art/mitt.svg
        x 868 y 430
    }

    worlditem corridorTip
    {
        prototype tip
        x 770 y 640
    }

    worlditem ladder
    {
        name "To the roof"
        description "A folding ladder. I hope that it has finished folding."
        picture art/ladder.svg
        x 401 y 39
        visible 0
        cursor exit
        points "159,0 319,0 305,62 270,70 145,605 22,605 173,62"
        eventClick toRoof
        eventUse toRoof
    }

    event goDown
    {
        playSound sounds/lift.ogg
        goto lobby
    }

    event enterSuite
    {
        require unlocked falseMSG "Locked. I knock. ‘There is nobody in,’ says a voice. ‘It is an eclipse.’"
        goto suite
    }

    event unlock
    {
        requireInventoryItemUseWith passkey
        removeInventoryItem passkey
        set unlocked 1
        playSound sounds/clunk.ogg
        print "I cough, and turn the key."
    }

    event jump { print "I jump for the ring, and miss it by about the length of an umbrella." }

    event hook
    {
        requireInventoryItemUseWith umbrella
        removeInventoryItem umbrella
        removeHitBox hatch
        set ladder.visible 1
        playSound sounds/ratchet.ogg
        print "I hook the ring, and a ladder rattles down. The umbrella opens indoors, and leaves by the hatch."
    }
}
