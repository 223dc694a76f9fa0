// The tree drops apples without end, and the troll wants three.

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
        create apple
    }
    event pay
    {
        require "count('apple') >= 3"
        endGame
    }
}
