// The tea needs the kettle, and the kettle a minute.
variable hot 0

location kitchen
{
    hitbox stove { eventUse light }
    hitbox pot { eventUse brew }
    event light
    {
        wait 60
        set hot 1
    }
    event brew
    {
        require hot
        endGame
    }
}
