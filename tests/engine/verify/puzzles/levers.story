// Each lever throws two of three bolts, so an odd number of them always stays shut.
location vault
{
    hitbox left { active 0 eventUse pullLeft }
    hitbox middle { active 0 eventUse pullMiddle }
    hitbox right { active 0 }
    hitbox door { eventOpen leave }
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
