// Work pays a coin, sweets cost one, and the ticket ten.
variable coins 0

location town
{
    hitbox broom { x 0 width 40 height 40 eventUse work }
    hitbox sweets { x 50 width 40 height 40 eventUse snack }
    hitbox train { x 100 width 40 height 40 eventUse ride }
    event work { set coins "coins + 1" }
    event snack
    {
        require "coins >= 1"
        set coins "coins - 1"
    }
    event ride
    {
        require "coins >= 10"
        endGame
    }
}
