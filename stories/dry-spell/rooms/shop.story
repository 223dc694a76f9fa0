character barber
{
    location shop x 108 y 148 speed 34 wander 20 facing right
    name "Figgis the barber"
    description "${hero = 'nell' ? 'He’s been combing the air since spring.' : 'What a splendid cornice he has.'}"
    colour #b8def0
    eventTalk barberChat
    poses from art/barber.json
}

event barberChat
{
    require "hero = 'nell'" falseMSG "He has hung a towel on me. I shall leave the talking to Nell."
    say "Nell! With you in a moment. I am just finishing this gentleman." speaker barber
    choices
    {
        choice "How long has he been there?" id customer once 1
        {
            say "The tap ran dry in the middle of his shave. A year last Tuesday. He is a very loyal customer." speaker barber
        }
        choice "I need a hair. Long and strong." id hair
        {
            say "In this drought? All split ends. There is one great beard left, and it is on the goat by the river. He will not sit for me." speaker barber
        }
        choice "Lend me your scissors." id scissors if "not lathered"
        {
            say "Not while I have a customer. Fill my basin, let me finish him, and they are yours." speaker barber
        }
        choice "I’ll let you get on." id bye then end
    }
}

location shop
{
    name "The Barber’s"
    background art/shop.png
    music music/shop.ogg
    sheet town

    floor tiles points "14,141 306,141 306,175 14,175"
    obstacle chair points "144,141 190,141 190,154 144,154"
    entrance square x 56 y 152 facing right

    hitbox door : way
    {
        x 10 y 62 width 42 height 74 standX 32 standY 142 facing up
        name "To the square"
        description "Back out into the oven."
        eventClick toSquare
    }

    hitbox cactus
    {
        x 62 y 42 width 40 height 52
        name "Cactus"
        description "${hero = 'nell' ? 'Smug.' : 'The only citizen who voted for this.'}"
    }

    hitbox mirror
    {
        x 126 y 28 width 62 height 58
        name "Mirror"
        description "${hero = 'nell' ? 'Still there. Good.' : 'Hideous! Oh, I have kept well.'}"
    }

    hitbox tonics
    {
        x 212 y 32 width 58 height 42
        name "Tonics"
        description "${hero = 'nell' ? 'Called water, ninety per cent brandy.' : 'Is there anything for moss?'}"
    }

    hitbox portraits
    {
        x 278 y 34 width 36 height 28
        name "Portraits"
        description "${hero = 'nell' ? 'Moustache of the Year, and the runner-up.' : 'Two moustaches, with supporting men.'}"
    }

    hitbox bench
    {
        x 272 y 114 width 46 height 24
        name "Newspaper"
        description "${hero = 'nell' ? '“Outlook: fair.” They’ve stopped changing the date.' : '“Masonry unsafe, experts warn.” How rude.'}"
    }

    hitbox basin
    {
        x 213 y 88 width 38 height 50 standX 280 standY 141 facing left
        name "Basin"
        description "${lathered ? 'Full, with a slight flavour of gargoyle.' : 'Nothing wrong with the tap. It just has nothing to say.'}"
        eventUseWith fill
    }

    worlditem basinWater : scenery { x 216 y 102 picture art/basin-water.png visible 0 }
    worlditem shopJet : jet { x 227 y 87 }
    worlditem plant : scenery { x -8 y 134 picture art/plant.png baseline 190 }

    worlditem customer
    {
        x 134 y 84 baseline 151 standX 202 standY 152 facing left
        name "Customer"
        description "${hero = 'nell' ? 'He only came in for a tidy-up.' : 'Such stillness. He could go far, on a cathedral.'}"
        colour #f3c88f
        eventTalk mumble
        poses from art/customer.json
        pose idle
    }

    worlditem shaved : lively
    {
        x 134 y 84 baseline 151 visible 0 decor 0
        poses from art/customer-shaved.json
        name "Customer"
        description "Smooth as a ballcock, and he slept through it."
    }

    worlditem scissors
    {
        x 283 y 77 picture art/scissors.png inventory art/icon-scissors.png take 1 points "-3,-5 25,-5 25,27 -3,27" standX 290 standY 142 facing up
        name "Scissors"
        description "Sharp enough to split a hair, which he does."
        eventPickUp borrow
    }

    event mumble { say "Mm. Not too much off the top." speaker customer }

    event borrow
    {
        call pocket
        block
        {
            when { require "not lathered" }
            do
            {
                say "Ah-ah! Not until I have finished this shave, and for that I need water in my basin." speaker barber
            }
        }
        require lathered
    }

    event fill
    {
        requireInventoryItemUseWith water
        require "not lathered" falseMSG "It is full. One must know when to stop."
        set lathered 1
        walk character nell x 214 y 166
        cutscene
        {
            playSound sounds/spout.ogg
            setPose ambrose pose spout
            set shopJet.visible 1
            pause 1.3
            set shopJet.visible 0
            setPose ambrose
            set basinWater.visible 1
            say "Water! Nell, your new tap is very ugly, but it works!" speaker barber
            walk character barber x 138 y 150
            playSound sounds/snip.ogg
            pause 0.8
            set customer.visible 0
            set shaved.visible 1
            say "There. Four hundred days, at my hourly rate. Take the scissors, I am retiring." speaker barber
            walk character barber x 108 y 148 wait 0
        }
        call solved
    }
}
