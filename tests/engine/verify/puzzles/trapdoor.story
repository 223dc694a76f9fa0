// The trapdoor leads down only, and the lamp lies above.
location attic
{
    worlditem lamp { take 1 }
    hitbox trapdoor { x 0 width 40 height 40 eventClick drop }
    event drop { goto cellar }
}

location cellar
{
    hitbox tunnel { x 50 width 40 height 40 eventClick crawl }
    event crawl
    {
        requireInventoryItem lamp
        goto shore
    }
}

location shore { }
