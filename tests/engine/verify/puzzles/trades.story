// The fish buys the rope that the cliff needs, or a hat that nobody wants back.
location market
{
    worlditem coin { take 1 }
    worlditem fish { visible 0 }
    worlditem rope { visible 0 }
    worlditem hat { visible 0 }
    hitbox monger { x 0 width 40 height 40 eventUseWith buyFish }
    hitbox sailor { x 50 width 40 height 40 eventUseWith buyRope }
    hitbox hatter { x 100 width 40 height 40 eventUseWith buyHat }
    hitbox cliff { x 150 width 40 height 40 eventUseWith climb }
    event buyFish { replaceInventoryItem fish oldItem coin }
    event buyRope { replaceInventoryItem rope oldItem fish }
    event buyHat { replaceInventoryItem hat oldItem fish }
    event climb
    {
        requireInventoryItemUseWith rope
        endGame
    }
}
