location tower
{
    name "The Tower"
    background art/tower.png
    music music/tower.ogg
    sheet town

    floor flags points "12,142 308,142 308,175 12,175"
    entrance square x 62 y 152 facing right
    entrance roof x 223 y 146 facing down

    hitbox door : way
    {
        x 12 y 72 width 40 height 66 standX 32 standY 143 facing up
        name "To the square"
        description "Still sunny."
        eventClick leave
    }

    hitbox ladder : way
    {
        x 208 y 4 width 30 height 134 standX 223 standY 143 facing up
        name "Ladder to the roof"
        description "${hero = 'nell' ? 'Ninety rungs, and woodworm in all of them.' : 'It creaked when I looked at it.'}"
        eventClick climb
    }

    hitbox window
    {
        x 70 y 22 width 44 height 74
        name "Window"
        description "${hero = 'nell' ? 'Mrs Fair and Mr Foul, hand in hand under a stripy arch. Can’t have happened. When one’s out, the other’s in.' : 'Both of them out at once. The glazier was a romantic.'}"
    }

    hitbox book
    {
        x 124 y 102 width 44 height 34
        name "Logbook"
        description "“Fair. Fair. Fair.” And inside the cover: “Hoist: rope on the hook, load on the boards, then open the tap on the roof.”"
    }

    hitbox crates
    {
        x 62 y 114 width 40 height 26
        name "Stores"
        description "Spare snow, in a very bad way."
    }

    hitbox bell
    {
        x 136 y 20 width 58 height 48 standX 188 standY 143 facing up
        name "Bell"
        description "${hero = 'nell' ? 'Big Maud. Rung for storms, fires and lunch.' : 'My downstairs neighbour. Every hour, for six hundred years.'}"
        eventClick ring
    }

    worlditem gears : lively
    {
        x 0 y 12
        poses from art/gears.json
    }
    worlditem hoistRope : scenery { x 276 y 22 picture art/hoist-rope.png visible 0 }

    worlditem bats
    {
        x 108 y 14 points "0,0 28,0 28,22 0,22" standX 112 standY 146 facing up
        name "Bats"
        description "${hero = 'nell' ? 'Two bats, hung up to dry.' : 'They have wings that work, and they never let one forget it.'}"
        colour #f9ad78
        eventTalk batChat
        poses from art/bats.json
        pose idle
    }

    worlditem platform
    {
        x 251 y 84 picture art/platform.png points "0,0 52,0 52,64 0,64" standX 250 standY 154 facing right
        name "Hoist"
        description "${roped ? 'Roped up. It is worked by the tap on the roof.' : 'A water hoist, for heavy loads. Its rope has crumbled away.'}"
        eventClick board
        eventUseWith tie
    }

    event ring
    {
        playSound sounds/bell.ogg
        say "DO YOU MIND?" speaker bats
    }

    event batChat
    {
        require "hero = 'ambrose'" falseMSG "Too high for me, in both senses."
        say "We saw your flight. Lovely start. Have you thought of flapping?" speaker bats
    }

    event tie
    {
        requireInventoryItemUseWith rope
        removeInventoryItem rope
        call fiddle
        set roped 1
        set hoistRope.visible 1
        say "A plumber’s hitch. It’s a granny knot, but I charge for it." speaker nell
    }

    event board
    {
        require roped falseMSG "Without a rope, it is only a piece of floor."
        block
        {
            when { require lifted }
            do { goto roof entrance hoist }
        }
        block
        {
            when { else }
            do
            {
                require "hero = 'ambrose'" falseMSG "That’s for Ambrose. Somebody has to go up the ladder and work the tap."
                set aboard 1
                follow character nell
                walk character nell x 226 y 162 wait 0
                walk x 277 y 143
                turn facing down
                say "I am aboard, and thinking light thoughts. The tap, Nell, if you please." speaker ambrose
                call beNell
            }
        }
    }

    event climb
    {
        block
        {
            when { require lifted }
            do { goto roof }
        }
        block
        {
            when { else }
            do
            {
                require "hero = 'nell'" falseMSG "It would be kindling. For me, it is the hoist or nothing."
                follow character ambrose
                goto roof
            }
        }
    }

    event leave
    {
        require "nell.location = 'tower'" falseMSG "And leave Nell on the roof? A gargoyle keeps his post. Usually."
        set aboard 0
        call regroup
        goto square
    }
}
