// Each lever throws two of three bolts, so an odd number of them always stays shut.
location vault
{
    hitbox left { x 0 width 40 height 40 active 0 eventUse pullLeft }
    hitbox middle { x 50 width 40 height 40 active 0 eventUse pullMiddle }
    hitbox right { x 100 width 40 height 40 active 0 }
    hitbox door { x 150 width 40 height 40 eventOpen leave }
    event pullLeft
    {
        toggleHitBoxActive left
        toggleHitBoxActive middle
    }
    event pullMiddle
    {
        toggleHitBoxActive middle
        toggleHitBoxActive right
    }
    event leave
    {
        require "left.active and middle.active and right.active"
        endGame
    }
}
