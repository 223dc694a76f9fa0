// Three fires, and a bucket that the well fills again.
location yard
{
    worlditem bucket { take 1 }
    worlditem water { visible 0 }
    hitbox well { x 0 width 40 height 40 eventUseWith fill }
    hitbox gate { x 50 width 40 height 40 eventClick enter }
    event fill
    {
        requireInventoryItemUseWith bucket
        replaceInventoryItem water oldItem bucket
    }
    event enter { goto barn }
}

location barn
{
    hitbox hay { x 100 width 40 height 40 eventUseWith douse }
    hitbox cart { x 150 width 40 height 40 eventUseWith douse }
    hitbox loft { x 200 width 40 height 40 eventUseWith douse }
    hitbox gate { x 250 width 40 height 40 eventClick leave }
    hitbox foal { x 300 width 40 height 40 eventClick rescue }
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
