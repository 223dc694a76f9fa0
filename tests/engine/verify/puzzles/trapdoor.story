// The trapdoor leads down only, and the lamp lies above.
location attic
{
    worlditem lamp { take 1 }
    hitbox trapdoor { eventClick drop }
    event drop { goto cellar }
}

location cellar
{
    hitbox tunnel { eventClick crawl }
    event crawl
    {
        requireInventoryItem lamp
        goto shore
    }
}

location shore { }
