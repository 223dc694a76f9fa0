// A clock, chance and a count of turns, which only texts show.
variable turns 0

sheet house
{
    block { do { set turns "turns + 1" } }
    block
    {
        when { every 10 }
        do { print "${choose('Cuckoo.', 'Tick.')}" }
    }
}

location parlour
{
    sheet house
    worlditem key { take 1 }
    hitbox door { x 0 width 40 height 40 eventUseWith leave }
    event leave
    {
        requireInventoryItemUseWith key
        endGame "Out in ${turns} turns."
    }
}
