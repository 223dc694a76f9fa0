// The candle burns for five turns, and the map must be read by it.
variable wax 5

sheet cave
{
    block
    {
        when { require candle.active }
        do { set wax "wax - 1" }
    }
    block
    {
        when { require "wax <= 0" }
        do { set candle.active 0 }
    }
}

location cave
{
    sheet cave
    worlditem candle { active 0 eventUse light }
    hitbox map { x 0 width 40 height 40 eventLook read }
    event light { set candle.active 1 }
    event read
    {
        require candle.active
        endGame
    }
}
