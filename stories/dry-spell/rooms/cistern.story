location cistern
{
    name "The Cistern"
    background art/cistern.png
    music music/cistern.ogg
    sheet town

    layer far parallax 0.5
    layer quay
    worlditem vaults : scenery { layer far picture art/cistern-far.png }
    worlditem quay : scenery { picture art/cistern.png }
    worlditem motes : lively
    {
        x 44 y 26
        poses from art/motes.json
    }
    worlditem drip : lively
    {
        x 206 y 24
        poses from art/drip.json
    }
    worlditem pillar : scenery { x 336 y 6 picture art/column.png baseline 178 }

    floor walkway points "12,144 548,144 548,175 12,175"
    obstacle pillarFoot points "337,167 371,167 371,175 337,175"
    entrance square x 74 y 152 facing right
    entrance pipes x 411 y 146 facing down

    hitbox rungs : way
    {
        x 40 y 8 width 34 height 132 standX 57 standY 145 facing up
        name "To the square"
        description "Iron rungs, rated for one gargoyle."
        eventClick toSquare
    }

    hitbox stores
    {
        x 2 y 112 width 26 height 32
        name "Barrel"
        description "“Emergency drought supplies.” It’s salted herring."
    }

    hitbox goldPipe
    {
        x 378 y 4 width 38 height 64
        name "Gold pipe"
        description "${hero = 'nell' ? 'That’s not one of mine. Goes straight to the Mayor’s bath.' : 'Gilded. There is always one.'}"
    }

    hitbox pressure
    {
        x 458 y 54 width 24 height 24
        name "Gauge"
        description "${pumped ? 'The tank on the tower is full.' : 'It shows the tank on the tower: empty.'}"
    }

    hitbox pool
    {
        x 140 y 104 width 216 height 32 standX 222 standY 145 facing up
        name "Water"
        description "${hero = 'nell' ? 'The last water in town, and a pike in the middle of it.' : 'Water! I had begun to think that I made it up.'}"
        eventClick drink
        eventUseWith dunk
    }

    worlditem pike
    {
        x 268 y 106 points "0,0 56,0 56,22 0,22" standX 262 standY 146 facing right
        name "Old Gulper"
        description "${hero = 'nell' ? 'He’s eaten every other fish, two ducks and a surveyor.' : 'He is welcome to try. I am mostly corners.'}"
        colour #dcd377
        eventTalk pikeChat
        poses from art/pike.json
        pose idle
    }

    worlditem glint
    {
        x 160 y 116 points "0,-4 36,-4 36,20 0,20" standX 178 standY 145 facing up
        name "Something on the bottom"
        description "Copper pipes, twelve feet down, in the pike’s dining room."
        eventClick dive
        poses from art/glint.json
        pose idle
    }

    worlditem toad
    {
        x 88 y 104 points "0,-2 28,-2 28,22 0,22" standX 76 standY 148 facing right
        name "Toad"
        description "${hero = 'nell' ? 'A toad in a crown. I’m not kissing it, I’ve been married.' : 'The Dowager Duchess of Damp, in exile.'}"
        colour #dcd377
        eventTalk toadChat
        poses from art/toad.json
        pose idle
    }

    hitbox junction
    {
        x 388 y 72 width 46 height 48 standX 411 standY 145 facing up
        name "Junction box"
        description "${plumbed ? 'Pump to tower, and not a drop to the Mayor.' : 'It should join the pump to the tower. Somebody has had pieces out of it.'}"
        eventClick openBox
        eventUseWith bringPipes
    }

    worlditem pump
    {
        x 494 y 76 points "-10,4 46,4 46,64 -10,64" standX 532 standY 145 facing up
        name "Pump"
        description "It fills the tank on the tower. Built for a crew of six."
        eventClick work
        poses from art/pump.json
        pose idle
    }

    event drink
    {
        require "hero = 'ambrose'" falseMSG "I’ve nothing to carry it in. Ambrose is hollow, mind."
        require "not full" falseMSG "I could not manage another drop."
        playSound sounds/gulp.ogg
        pause 1
        set full 1
        addInventoryItem water location store
        say "Aah. I slosh, therefore I am. Show me something to spout at." speaker ambrose
    }

    event dunk
    {
        requireInventoryItemUseWith dirtyHat
        call rinse
        say "In and out, before the pike thinks it’s a duck." speaker nell
    }

    event dive
    {
        block
        {
            when { require "hero = 'ambrose'" }
            do
            {
                cutscene
                {
                    say "I do not swim, but I sink beautifully." speaker ambrose
                    fade out seconds 0.4
                    playSound sounds/splash.ogg
                    pause 1
                    playSound sounds/crunch.ogg
                    set glint.visible 0
                    pause 0.6
                    fade in seconds 0.4
                    say "My toof!" speaker pike
                    say "Four pipes. Nell shall have them." speaker ambrose
                }
                set dived 1
                addInventoryItem bundle location store
            }
        }
        block
        {
            when { else }
            do
            {
                say "Nell, that fish is tucking in a napkin. Let somebody inedible go." speaker ambrose
                choices
                {
                    choice "You’ve got a point." id stay then end
                    choice "It’s only a fish. I’m going in." id jump then end
                    {
                        playSound sounds/splash.ogg
                        set nell.visible 0
                        show "It was only a fish." picture art/death-pike.png seconds 4
                        endGame "Nell found the blockage, and then she was the blockage. Perhaps take that step back." lost 1
                    }
                }
            }
        }
    }

    event pikeChat
    {
        require "hero = 'ambrose'" falseMSG "He’s only listening to see where the noise comes from."
        block
        {
            when { require dived }
            do { say "Go away. You tafte of church." speaker pike }
        }
        block
        {
            when { else }
            do { say "Do ask your soft friend in. The water’s lovely." speaker pike }
        }
    }

    event toadChat
    {
        require "hero = 'ambrose'" falseMSG "She’s looking through me. I think I’m trade."
        say "You may approach. You are pleasantly mossy." speaker toad
        choices
        {
            choice "Why does Mr Foul stay in, Your Dampness?" id foul
            {
                say "Men never stay in because of an umbrella. Look at the window in the tower, and ask yourself when those two last met." speaker toad
            }
            choice "Are you under a spell?" id crown once 1
            {
                say "I was a princess for a fortnight once. Ghastly. So dry." speaker toad
            }
            choice "I shall withdraw." id bye then end
        }
    }

    event bringPipes
    {
        requireInventoryItemUseWith bundle
        require "hero = 'nell'" falseMSG "I should only dent them. I had better give them to Nell."
        removeInventoryItem bundle
        set junction.active 0
        call openBox
        say "Water comes in on the left. It wants to go to the tower, and nowhere else." speaker nell
    }

    event openBox
    {
        require "not plumbed" falseMSG "That’s done. Never go back to a joint that holds."
        require "hero = 'nell'" falseMSG "It is like looking at one’s own insides. This is for Nell."
        require "not junction.active" falseMSG "Three gaps. I need the missing pipes in here first."
        set portrait.visible 0
        goto pipes
    }

    event work
    {
        require "not pumped" falseMSG "The tank is full."
        require "hero = 'ambrose'" falseMSG "I can hang off it, and that’s all. It needs half a ton of somebody."
        require plumbed falseMSG "With gaps in the junction box, I should only be washing the floor."
        walk character nell x 470 y 160 wait 0
        setPose pump pose working
        playSound sounds/pump.ogg
        pause 2.4
        setPose pump pose idle
        set pumped 1
        say "Sending water UP a tower. If my mason could see me now." speaker ambrose
        say "Tank’s full. That’ll drive the hoist." speaker nell
        call solved
    }
}
