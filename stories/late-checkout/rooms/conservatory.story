location conservatory : outdoors
{
    name "The Conservatory"
    background art/conservatory.svg
    ambience sounds/crickets.ogg
    description "Warm, green and humming with resentment."

    hitbox door : way
    {
        set $leads toPromenade
        name "To the promenade"
        description "Out into the cool."
        x 60 y 230 width 160 height 310
    }

    hitbox moonflower
    {
        name "Moonflower"
        description "It opens only by moonlight. It has been holding its breath since Tuesday."
        x 387 y 140 width 183 height 420
    }

    hitbox lemons
    {
        name "Lemon tree"
        description "Bitter about the whole affair."
        x 976 y 220 points "0,0 230,0 230,210 152,388 69,388 0,210"
    }

    hitbox snail
    {
        name "Snail"
        description "The day porter. He is on his way."
        x 592 y 598 width 96 height 60
    }

    hitbox hive : device
    {
        set $does reachIn
        name "Beehive"
        description "Full of honey, and of bees who have not slept for three nights. Beekeepers use smoke."
        x 724 y 326
        points "0,148 10,54 48,0 104,0 142,54 152,148"
        eventUseWith smoke
    }

    worlditem can : loose
    {
        name "Watering can"
        description "Empty. There is a lot of that about."
        picture art/can.svg
        x 343 y 571
        points "0,0 140,0 140,78 0,78"
    }

    worlditem honey : loose
    {
        name "Honeycomb"
        description "Sticky, golden and lightly smoked."
        picture art/honey.svg
        x 769 y 419
        visible 0
    }

    event reachIn
    {
        require hive.active falseMSG "Six thousand tiny snores."
        playSound sounds/buzz.ogg
        print "The bees are overtired, and make several points. A little smoke would settle them."
    }

    event smoke
    {
        requireInventoryItemUseWith pipe
        removeInventoryItem pipe
        set hive.active 0
        set honey.visible 1
        playSound sounds/solved.ogg
        print "One puff of Old Bilge, and the bees are out cold. They push a comb through the door, on condition that I bury the pipe."
    }
}
