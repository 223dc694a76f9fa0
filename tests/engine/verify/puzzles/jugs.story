// Four litres are to be measured with jugs of three and five.
variable small 0
variable large 0
variable poured 0

location spring
{
    hitbox three { x 0 width 40 height 40 eventUse fillSmall eventOpen emptySmall eventClick pourSmall }
    hitbox five { x 50 width 40 height 40 eventUse fillLarge eventOpen emptyLarge eventClick pourLarge }
    hitbox scales { x 100 width 40 height 40 eventUse weigh }
    event fillSmall { set small 3 }
    event fillLarge { set large 5 }
    event emptySmall { set small 0 }
    event emptyLarge { set large 0 }
    event pourSmall
    {
        set poured "min(small, 5 - large)"
        set small "small - poured"
        set large "large + poured"
    }
    event pourLarge
    {
        set poured "min(large, 3 - small)"
        set large "large - poured"
        set small "small + poured"
    }
    event weigh
    {
        require "large = 4"
        endGame
    }
}
