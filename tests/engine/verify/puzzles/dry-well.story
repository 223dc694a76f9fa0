// Three fires, and a well that holds three buckets.
variable level 3

location yard
{
    worlditem bucket { take 1 }
    worlditem water { visible 0 }
    hitbox well { eventUseWith fill }
    hitbox gate { eventClick enter }
    event fill
    {
        requireInventoryItemUseWith bucket
        require "level > 0"
        set level "level - 1"
        replaceInventoryItem water oldItem bucket
    }
    event enter { goto barn }
}

location barn
{
    hitbox hay { eventUseWith douse }
    hitbox cart { eventUseWith douse }
    hitbox loft { eventUseWith douse }
    hitbox gate { eventClick leave }
    hitbox foal { eventClick rescue }
    event douse
    {
        requireInventoryItemUseWith water
        replaceInventoryItem bucket location yard oldItem water oldLocation yard
        set self.active 0
    }
    event leave { goto yard }
    event rescue
    {
        require "not (hay.active or cart.active or loft.active)"
        endGame
    }
}
