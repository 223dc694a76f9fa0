// The tea needs the kettle, and the kettle a minute.
variable hot 0

location kitchen
{
    hitbox stove { x 0 width 40 height 40 eventUse light }
    hitbox pot { x 50 width 40 height 40 eventUse brew }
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
