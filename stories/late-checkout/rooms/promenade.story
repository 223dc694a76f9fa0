location promenade : outdoors
{
    name "The Promenade"
    background art/promenade.svg
    description "A fine night, with a hole in it."

    hitbox hotelDoor : way
    {
        set $leads toLobby
        name "Into the hotel"
        description "The Hotel Meridian. Four stars and, lately, a moon."
        x 130 y 320 width 190 height 240
    }

    hitbox glassDoor : way
    {
        set $leads toConservatory
        name "To the conservatory"
        description "It is always August in there."
        x 456 y 226
        points "0,304 0,74 32,24 94,0 166,28 204,94 204,304"
    }

    hitbox steps : way
    {
        set $leads toBeach
        name "To the beach"
        description "There is a good deal more beach than usual."
        x 1006 y 327 width 188 height 213
    }

    hitbox tideBoard
    {
        name "Tide board"
        eventLook readTideBoard
        x 696 y 364 width 148 height 244
    }

    hitbox streetLamp
    {
        name "Street lamp"
        description "It has been standing in for the Moon. Two couples have complained."
        x 896 y 128 points "0,0 68,0 68,130 57,522 12,522 0,130"
    }

    hitbox gull
    {
        name "Gull"
        description "Technically, for the time being, just a bird."
        x 1198 y 398 width 74 height 66
    }

    worlditem milk : loose
    {
        name "Milk"
        description "One pint, local. The Moon has a whole Way of it at home."
        picture art/milk.svg
        x 352 y 511
    }

    event readTideBoard
    {
        print "‘Next high water: 21:47.’ Underneath, someone has added ‘please’."
        set knowsTide 1
    }
}
