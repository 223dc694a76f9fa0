location beach : outdoors
{
    name "The Beach"
    background art/beach.svg
    description "The tide is out. It is really remarkably out."

    hitbox steps : way
    {
        set $leads toPromenade
        name "To the promenade"
        description "Back up to the lights."
        x 48 y 280
        points "18,0 128,0 212,300 0,300"
    }

    hitbox mud : way
    {
        set $leads wade
        name "Across the mud"
        description "Two miles of mud, and a thin bright line that may be the sea."
        x 880 y 370
        points "60,0 230,0 306,120 210,156 10,150 0,100"
        eventUseWith wadeInBoots
    }

    hitbox ferry
    {
        name "Ferry"
        description "The Punctual. Nobody mentions it."
        x 340 y 216
        points "-13,180 176,90 300,0 360,0 402,64 484,124 450,274 110,314 62,292"
    }

    hitbox pool
    {
        name "Rock pool"
        description "Thousands of tiny creatures, all glowing. They would run through my fingers."
        x 870 y 590 width 280 height 84
        eventUseWith scoop
    }

    hitbox starfish
    {
        name "Starfish"
        description "It has applied for the vacancy overhead."
        x 714 y 634 width 54 height 52
    }

    worlditem captain : person
    {
        set $chat captainChat
        name "Captain Brine"
        description "A ton and a half of ferryman, best kept damp."
        picture art/captain.svg
        x 362 y 340
        colour #a9d4ff
        eventUseWith water
        pose talk
        {
            frame art/captain-talk.svg
            frame art/captain.svg
        }
    }

    worlditem lantern : given
    {
        name "Jar of sea-glow"
        description "A soft, green, living light. They seem to be enjoying the outing."
        picture art/lantern.svg
    }

    worlditem pipe : given
    {
        name "Captain’s pipe"
        description "It has not gone out since 1904. The smoke could put a regiment to sleep."
        picture art/pipe.svg
    }

    worlditem beachTip
    {
        prototype tip
        x 807 y 578
    }

    event wade
    {
        requireInventoryItem boots falseMSG "One step, and the mud asks to keep my shoe. I need proper boots."
        playSound sounds/splat.ogg
        goto shore
    }

    event wadeInBoots
    {
        requireInventoryItemUseWith boots
        call wade
    }

    event scoop
    {
        requireInventoryItemUseWith jar
        replaceInventoryItem lantern oldItem jar oldLocation kitchen
        playSound sounds/water.ogg
        print "I scoop up a jarful of light. It tastes of strawberry, they tell me."
    }

    event water
    {
        requireInventoryItemUseWith fullCan
        replaceInventoryItem pipe oldItem fullCan oldLocation kitchen
        set watered 1
        playSound sounds/water.ogg
        say "Ahhh. Drizzle, with a hint of tap. Take my pipe, shipmate. It’s all I own that isn’t aground." speaker captain
    }

    event captainChat
    {
        say "All sailings are delayed, owing to there being nothing to sail on." speaker captain
        choices
        {
            choice "You look a little dry, Captain." if "not watered"
            {
                say "Dry? I creak! I’d give my pipe for one good shower of rain. Or anything that could pass for it." speaker captain
            }
            choice "Where has the sea gone?"
            {
                say "Out past the mud, moping. Twice a day he came up this beach to be near her, and never said a word. You’ll want boots." speaker captain
            }
            choice "Is this the worst that you have seen?" id yarn once 1
            {
                say "In ’09 we had a fog so thick that I moored to it. Lost a good rope when it lifted." speaker captain
            }
            choice "Carry on, Captain." then end
        }
    }
}
