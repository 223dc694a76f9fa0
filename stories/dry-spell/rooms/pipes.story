// A close-up: it has no floor. A click picks a piece, and a click on a gap tries it there.

variable held 0   // The place in the rack, from 1 at the top
variable fitted 0

abstract worlditem piece
{
    x 271 width 36 height 36 points "0,0 36,0 36,36 0,36"
    eventClick pick
}

abstract hitbox gap
{
    width 36 height 36
    name "Gap"
    description "Three pipes meet here. Only one way leads to the tower."
}

location pipes
{
    name "The Junction Box"
    background art/pipes.png
    music music/cistern.ogg

    hitbox bath
    {
        x 117 y 35 width 31 height 27
        name "The Mayor’s bath"
        description "He’s had enough."
    }

    hitbox drain
    {
        x 115 y 141 width 31 height 27
        name "Drain"
        description "Not down there. It’s all we’ve got."
    }

    hitbox overflow
    {
        x 191 y 129 width 31 height 27
        name "Overflow"
        description "Chance would be a fine thing."
    }

    hitbox riser
    {
        x 191 y 15 width 31 height 27
        name "To the tower"
        description "That’s where it’s going."
    }

    hitbox gapA : gap { x 48 y 30 eventClick tryA }
    hitbox gapB : gap { x 112 y 94 eventClick tryB }
    hitbox gapC : gap { x 188 y 62 eventClick tryC }

    worlditem bendUp : piece
    {
        y 9 picture art/piece-up.png
        name "Bend, left and up"
        description "Takes it from the left and sends it up."
    }
    worlditem spare : piece
    {
        y 51 picture art/piece-spare.png
        name "Bend, right and down"
        description "Nothing on its left, and that’s where the water comes from."
    }
    worlditem straight : piece
    {
        y 93 picture art/piece-straight.png
        name "Straight pipe"
        description "No imagination. I like that in a pipe."
    }
    worlditem bendDown : piece
    {
        y 135 picture art/piece-down.png
        name "Bend, left and down"
        description "Takes it from the left and sends it down."
    }
    worlditem picked : scenery { x 269 y 7 picture art/picked.png visible 0 }

    worlditem back
    {
        x 16 y 138 picture art/back.png cursor exit
        name "Step back"
        description "It’ll keep."
        eventClick leave
    }

    event pick
    {
        require self.active falseMSG "That one’s right where it is."
        playSound sounds/switch.ogg
        set held "(self.y + 33) / 42"
        move picked y "self.y - 2"
        set picked.visible 1
    }

    event tryA
    {
        call holding
        require "held <> 3" falseMSG "That’d run the Mayor a bath."
        require "held = 4" falseMSG "That doesn’t join up."
        move bendDown x 48 y 30 seconds 0.3
        set bendDown.active 0
        set gapA.visible 0
        call fit
    }

    event tryB
    {
        call holding
        require "held <> 4" falseMSG "Straight down the drain. No."
        require "held = 3" falseMSG "That doesn’t join up."
        move straight x 112 y 94 seconds 0.3
        set straight.active 0
        set gapB.visible 0
        call fit
    }

    event tryC
    {
        call holding
        require "held <> 4" falseMSG "Straight down the drain. No."
        require "held = 1" falseMSG "That doesn’t join up."
        move bendUp x 188 y 62 seconds 0.3
        set bendUp.active 0
        set gapC.visible 0
        call fit
    }

    event holding { require held falseMSG "First a piece from the rack." }

    event letGo
    {
        set held 0
        set picked.visible 0
        move picked y 7
    }

    event fit
    {
        call letGo
        playSound sounds/ratchet.ogg
        set fitted "min(fitted + 1, 3)"
        block
        {
            when { require "fitted = 3" }
            do
            {
                set plumbed 1
                say "Tight as a drum. And one elbow left over. There’s always one, and it’s always for something." speaker nell
                set spare.visible 0
                addInventoryItem elbow location store
                call solved
                call leave
            }
        }
    }

    event leave
    {
        call letGo
        set portrait.visible 1
        goto cistern
    }
}
