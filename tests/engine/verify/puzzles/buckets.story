// Three fires, and a bucket that the well fills again.
location yard
{
    worlditem bucket { take 1 }
    worlditem water { visible 0 }
    hitbox well { eventUseWith fill }
    hitbox gate { eventClick enter }
    event fill
    {
        requireInventoryItemUseWith bucket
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
