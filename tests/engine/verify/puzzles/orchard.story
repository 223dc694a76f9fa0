// The tree drops three apples. The troll wants them all, and each can be eaten.
variable left 3

object apple
{
    state take 1
    method eat { destroy self }
}

location orchard
{
    hitbox tree { x 0 width 40 height 40 eventUse shake }
    hitbox troll { x 50 width 40 height 40 eventTalk pay }
    event shake
    {
        require "left > 0"
        set left "left - 1"
        create apple
    }
    event pay
    {
        require "count('apple') >= 3"
        endGame
    }
}
