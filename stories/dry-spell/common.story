// What the rooms have in common.

abstract hitbox way { cursor exit }

// Scenery that is drawn and never clicked.
abstract worlditem scenery { decor 1 }

// Scenery that moves.
abstract worlditem lively
{
    decor 1
    pose idle
}

// Ambrose's jet of water, shown for a moment.
abstract worlditem jet
{
    decor 1 visible 0 baseline 200
    poses from art/spout.json
    pose left
}

// Something small to pick up, which takes fingers.
abstract worlditem loose
{
    take 1
    eventPickUp pocket
}

event pocket
{
    require "hero = 'nell'" falseMSG "Too small for claws. This is a matter for Nell’s fingers."
    playSound sounds/take.ogg
}

event fiddle
{
    setPose nell pose work
    playSound sounds/ratchet.ogg
    pause 0.8
    setPose nell
}

// The one who follows may stand in the way, and so goes round to the left.
event standBack
{
    block
    {
        when { require "hero = 'nell'" }
        do { walk character ambrose x "self.x - 50" y 164 wait 0 }
    }
    block
    {
        when { else }
        do { walk character nell x "self.x - 50" y 164 wait 0 }
    }
}

event solved { playSound sounds/solved.ogg }
event toSquare { goto square }
