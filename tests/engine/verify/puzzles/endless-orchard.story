// The tree drops apples without end, and the troll wants three.

object apple
{
    state take 1
    method eat { destroy self }
}

location orchard
{
    hitbox tree { eventUse shake }
    hitbox troll { eventTalk pay }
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
