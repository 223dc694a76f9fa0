// The gambler lets a double six pass.
location inn
{
    hitbox dice { x 0 width 40 height 40 eventUse roll }
    event roll
    {
        require "floor(random(6)) + floor(random(6)) = 10"
        endGame
    }
}
