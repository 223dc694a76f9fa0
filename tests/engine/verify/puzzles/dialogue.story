// An insult ends all talk, and only talk gets the pass.
variable offended 0

location gate
{
    worlditem pass { visible 0 }
    hitbox guard { x 0 width 40 height 40 eventTalk chat }
    hitbox arch { x 50 width 40 height 40 eventClick leave }
    event chat
    {
        require "not offended"
        choices
        {
            choice "Fine day." once 1
            choice "About that pass."
            {
                choices
                {
                    choice "Please?" then end { addInventoryItem pass }
                    choice "Or else." then end { set offended 1 }
                    choice "Never mind." then back
                }
            }
            choice "Goodbye." then end
        }
    }
    event leave
    {
        requireInventoryItem pass
        endGame
    }
}
