// The wolf, the goat and the cabbage. A bad crossing ends the trip.
variable boat 0
variable eaten 0

abstract hitbox cargo
{
    state bank 0
    eventClick carry
}

location river
{
    hitbox wolf : cargo { x 0 width 40 height 40 }
    hitbox goat : cargo { x 50 width 40 height 40 }
    hitbox cabbage : cargo { x 100 width 40 height 40 }
    hitbox oars { x 150 width 40 height 40 eventClick row }
    event carry
    {
        require "self.bank = boat"
        set self.bank "1 - boat"
        call row
    }
    event row
    {
        set boat "1 - boat"
        block
        {
            when { require "goat.bank <> boat and (wolf.bank = goat.bank or cabbage.bank = goat.bank)" }
            do { set eaten 1 }
        }
        require "not eaten"
        require "wolf.bank + goat.bank + cabbage.bank = 3"
        endGame
    }
}
