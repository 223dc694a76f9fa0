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

event solved { playSound sounds/solved.ogg }
event toSquare { goto square }
