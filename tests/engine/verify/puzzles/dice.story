// The gambler lets a double six pass.
location inn
{
    hitbox dice { eventUse roll }
    event roll
    {
        require "floor(random(6)) + floor(random(6)) = 10"
        endGame
    }
}
