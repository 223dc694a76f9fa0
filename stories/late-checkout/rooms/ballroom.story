location ballroom : indoors
{
    name "The Ballroom"
    background art/ballroom.svg
    description "Nobody has swept up since Monday. Somebody had a very good time."

    hitbox door : way
    {
        set $leads toLobby
        name "To the lobby"
        description "Back to the front desk."
        x 1124 y 160
        points "0,32 106,0 106,398 0,357"
    }

    hitbox windows
    {
        name "Windows"
        description "The brochure promises a sea view. It does not say from how far."
        x 330 y 122 points "0,0 138,0 138,108 452,108 452,0 590,0 590,298 0,298"
    }

    hitbox piano : device
    {
        set $does playPiano
        name "Piano"
        description "A grand. It was a baby grand when the hotel opened."
        x 51 y 419
        points "0,110 220,0 280,50 320,140 320,180 298,255 31,263 0,180"
    }

    hitbox winch
    {
        name "Winch"
        description "It lowers the chandelier. There is a square hole where the crank should be."
        x 216 y 324 width 70 height 98
        eventUseWith lower
    }

    hitbox balloons
    {
        name "Balloons"
        description "Round, deflated and unwilling to go up. It seems to be catching."
        x 444 y 552 width 98 height 74
    }

    hitbox champagne
    {
        name "Champagne"
        description "Flat as the bay."
        x 1026 y 450 width 68 height 98
    }

    worlditem chandelier
    {
        name "Chandelier"
        description "Six candles and a ton of brass, on a rope that runs to the winch."
        picture art/chandelier.svg
        x 458 y -204
    }

    worlditem halo : loose
    {
        name "Halo"
        description "The ring that the Moon wears on misty nights. She must have flung it during the tango."
        picture art/halo.svg
        x 648 y 118
        active 0
        points "0,0 116,0 116,64 0,64"
        eventPickUp takeHalo
    }

    worlditem knife : loose
    {
        name "Fish knife"
        description "Solid silver, and an excellent conductor. Nobody has ever found a use for one."
        picture art/knife.svg
        x 916 y 522
        points "0,-8 118,-8 118,42 0,42"
    }

    worlditem ballroomTip
    {
        prototype tip
        x 260 y 633
    }

    event playPiano
    {
        playSound sounds/piano.ogg
        print "I know the first four notes of everything."
    }

    event lower
    {
        requireInventoryItemUseWith crank
        removeInventoryItem crank
        removeHitBox winch
        set fittedCrank.visible 1
        playSound sounds/ratchet.ogg
        // Things glide one after another, so the halo rides down as part of the chandelier's picture.
        set halo.visible 0
        setPicture chandelier picture art/chandelier-halo.svg
        move chandelier y -4 seconds 1.7 ease inOut
        setPicture chandelier picture art/chandelier.svg
        move halo y 318
        set halo.visible 1
        set halo.active 1
        print "The chandelier comes down like a duchess getting out of a carriage."
    }

    event takeHalo
    {
        require halo.active falseMSG "A halo, hooked on the chandelier. It is a long way above me, as haloes generally are."
        call pocket
    }

    worlditem fittedCrank
    {
        name "Crank"
        description "It has gone up in the world, and is not going back to the laundry."
        picture art/crank.svg
        x 233 y 359
        visible 0
    }
}
