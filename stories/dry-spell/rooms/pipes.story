// A close-up: it has no floor. The player drags the pieces from the rack into the gaps.

variable fitted 0

abstract worlditem piece
{
    x 271 width 36 height 36 points "0,0 36,0 36,36 0,36"
    draggable 1
}

abstract hitbox gap
{
    width 36 height 36
    name "Gap"
    description "Three pipes meet here. Only one way leads to the tower."
}

reply "That’d run the Mayor a bath." verb dragTo item straight target gapA
reply "Straight down the drain. No." verb dragTo item bendDown target gapB
reply "Straight down the drain. No." verb dragTo item bendDown target gapC
reply "That doesn’t join up." verb dragTo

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

    hitbox gapA : gap { x 48 y 30 eventDragTo tryA }
    hitbox gapB : gap { x 112 y 94 eventDragTo tryB }
    hitbox gapC : gap { x 188 y 62 eventDragTo tryC }

    worlditem bendUp : piece
    {
        y 9 picture art/piece-up.png
        name "Upward bend"
        description "Takes it from the left and sends it up."
    }
    worlditem spare : piece
    {
        y 51 picture art/piece-spare.png
        name "Odd bend"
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
        name "Downward bend"
        description "Takes it from the left and sends it down."
    }

    worlditem back
    {
        x 16 y 138 picture art/back.png cursor exit
        name "Step back"
        description "It’ll keep."
        eventClick leave
    }

    event tryA
    {
        requireDragged bendDown
        call fit
    }

    event tryB
    {
        requireDragged straight
        call fit
    }

    event tryC
    {
        requireDragged bendUp
        call fit
    }

    event fit
    {
        snap
        set used.draggable 0
        set self.visible 0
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
        set portrait.visible 1
        goto cistern
    }
}
