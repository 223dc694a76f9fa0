// Work pays a coin, sweets cost one, and the ticket ten.
variable coins 0

location town
{
    hitbox broom { eventUse work }
    hitbox sweets { eventUse snack }
    hitbox train { eventUse ride }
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
