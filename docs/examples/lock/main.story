// Each game draws its own code, but the dial stops at 2.
variable code 0
variable dial 0

location vault
{
    eventEnter draw
    hitbox knob { x 100 y 100 width 80 height 80 eventClick turn }
    hitbox door { x 300 y 100 width 200 height 400 eventClick leave }

    event draw { set code "floor(random(4))" }
    event turn { set dial "(dial + 1) % 3" }
    event leave
    {
        require "dial = code"
        endGame "It swings open."
    }
}
