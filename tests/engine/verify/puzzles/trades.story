// The fish buys the rope that the cliff needs, or a hat that nobody wants back.
location market
{
    worlditem coin { take 1 }
    worlditem fish { visible 0 }
    worlditem rope { visible 0 }
    worlditem hat { visible 0 }
    hitbox monger { eventUseWith buyFish }
    hitbox sailor { eventUseWith buyRope }
    hitbox hatter { eventUseWith buyHat }
    hitbox cliff { eventUseWith climb }
    event buyFish { replaceInventoryItem fish oldItem coin }
    event buyRope { replaceInventoryItem rope oldItem fish }
    event buyHat { replaceInventoryItem hat oldItem fish }
    event climb
    {
        requireInventoryItemUseWith rope
        endGame
    }
}
