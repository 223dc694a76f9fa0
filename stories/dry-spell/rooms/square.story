character mayor
{
    location square x 250 y 150 speed 22 wander 16 standX 214 standY 154
    name "The Mayor"
    description "${hero = 'nell' ? 'The only man in town who looks watered.' : 'He has the makings of a fine gargoyle.'}"
    colour #f9ad78
    eventTalk mayorChat
    poses from art/mayor.json
}

// The same man, once he has lost his hat.
character bareMayor
{
    location square x 250 y 150 speed 22 wander 16 standX 214 standY 154 visible 0
    name "The Mayor"
    description "${hero = 'nell' ? 'Going pink on top. He’ll come round to clouds.' : 'Welcome to the life of a monument, sir.'}"
    colour #f9ad78
    eventTalk bareChat
    poses from art/mayor-bare.json
}

event mayorChat
{
    require "hero = 'nell'" falseMSG "Good evening! No. Humans never notice architecture. Nell must speak to him."
    say "Nell! Isn’t it glorious? Four hundred days!" speaker mayor
    choices
    {
        choice "We need rain." id rain once 1
        {
            say "We need visitors. Nobody sends a postcard of drizzle." speaker mayor
            say "My cabbages have turned to tobacco." speaker nell
            say "A local speciality!" speaker mayor
        }
        choice "You look very clean, for a drought." id clean once 1
        {
            say "I have not touched the junction box in the cistern, and I did not throw the pieces in the water." speaker mayor
            say "Didn’t ask." speaker nell
        }
        choice "Can I have your hat?" id hat
        {
            say "The hat of office? I shall wear it as long as it is as spotless as my record." speaker mayor
        }
        choice "Mind you don’t burn." id bye then end
    }
}

event bareChat
{
    require "hero = 'nell'" falseMSG "He is avoiding my eye. But then, everybody does."
    say "It is a little warm, isn’t it? Don’t quote me." speaker bareMayor
}

event opening
{
    set begun 1
    addInventoryItem wrench location store
    cutscene
    {
        show "In Upper Drizzling, the weather comes from a little house on the tower. When Mrs Fair is out, the sun shines. When Mr Foul is out, it rains." picture art/opening.png seconds 9
        show "Mr Foul has not been out for four hundred days. Even the mortar is giving up." picture art/opening.png seconds 5
        say "Another day, and not one drip to fix." speaker nell
        playSound sounds/fall.ogg
        pause 0.7
    }
    move ambrose x 444 y 158 seconds 0.5 ease in
    cutscene
    {
        playSound sounds/thud.ogg
        pause 0.8
        turn character ambrose facing left
        say "I meant to do that. Ambrose, gargoyle, west corner. Are you the plumber?" speaker ambrose
        say "Nell. What’s leaking?" speaker nell
        say "Nothing! That is my complaint. The hair that turns the weather house has snapped, and Mr Foul’s umbrella has blown away." speaker ambrose
        say "One hair, one brolly, and get you back on the roof. You lift, I’ll fiddle." speaker nell
        print "Tap the portrait to change heroes. If you are stuck, let them talk to each other."
    }
    call regroup
}

location square
{
    name "The Square"
    background art/square.png
    music music/square.ogg
    sheet town

    layer sky parallax 0.15
    layer far parallax 0.5
    layer street
    layer near parallax 1.3
    worlditem sky : scenery { layer sky picture art/square-sky.png }
    worlditem swifts : lively
    {
        layer far x 130 y 36
        poses from art/swifts.json
    }
    worlditem roofs : scenery { layer far picture art/square-far.png }
    worlditem street : scenery { picture art/square.png }
    worlditem pole : lively
    {
        x 173 y 84
        poses from art/pole.json
    }
    worlditem leaves : scenery { layer near picture art/square-near.png }

    floor cobbles points "10,143 630,143 630,176 10,176"
    obstacle basin points "270,143 350,143 352,156 336,163 284,163 268,156"
    obstacle manhole points "541,159 547,153 573,153 579,159 573,167 547,167"
    entrance river x 40 y 148 facing right
    entrance shop x 149 y 146 facing down
    entrance tower x 469 y 146 facing down
    entrance cistern x 528 y 160 facing left

    hitbox gate : way
    {
        x 10 y 68 width 46 height 72 standX 33 standY 144 facing up
        name "To the river"
        description "Down to the river. Well, to where we keep it."
        eventClick toRiver
    }

    hitbox shopDoor : way
    {
        x 130 y 80 width 38 height 58 standX 149 standY 144 facing up
        name "Barber’s"
        description "${hero = 'nell' ? 'Figaro Figgis. Shaves, trims and news.' : 'A mason for hair.'}"
        eventClick toShop
    }

    hitbox wigs
    {
        x 74 y 84 width 48 height 38
        name "Wigs"
        description "${hero = 'nell' ? 'They look like ice creams, and it’s cruel in this heat. All wool, no hair.' : 'Heads on sticks. It takes me back.'}"
    }

    hitbox cypress
    {
        x 192 y 34 width 36 height 80
        name "Cypresses"
        description "${hero = 'nell' ? 'They’ve started following dogs about.' : 'I knew them when they were twigs.'}"
    }

    hitbox board
    {
        x 366 y 98 width 33 height 28 standX 382 standY 147 facing up
        name "The Mayor’s board"
        description "${hero = 'nell' ? 'Days without rain. He chalks it up himself, humming.' : 'Four hundred days out of work, and they put it on a sign.'}"
    }

    hitbox dial
    {
        x 448 y 5 width 42 height 42
        name "Weather dial"
        description "${hero = 'nell' ? 'Stuck on Fair. I’ve tapped it.' : 'I passed it on the way down. It still said Fair.'}"
    }

    hitbox sign
    {
        x 552 y 62 width 30 height 26
        name "Shop sign"
        description "${hero = 'nell' ? 'That drip’s painted on. I come out and look at it sometimes.' : 'A tap. The poor man’s gargoyle.'}"
    }

    hitbox home
    {
        x 586 y 80 width 36 height 57
        name "Nell’s shop"
        description "${hero = 'nell' ? 'Nothing in there but washers and bills.' : 'She says that I am not to come in. It is the floorboards.'}"
    }

    hitbox butt
    {
        x 556 y 112 width 24 height 27
        name "Water butt"
        description "${hero = 'nell' ? 'A spider’s moved in. She’s put up shelves.' : 'Empty. We understand each other.'}"
    }

    worlditem fountain
    {
        x 268 y 92 picture art/fountain.png baseline 158
        name "Fountain"
        description "${hero = 'nell' ? 'People threw in coins and wished for rain. There’s not one left, so who’s got them?' : 'Not a drop, not a coin. That fish looks well fed.'}"
    }

    worlditem fish
    {
        x 294 y 87 baseline 159 points "0,0 36,0 36,36 0,36" standX 364 standY 154 facing left
        name "Bronze fish"
        description "${hero = 'nell' ? 'It clinks when the wind blows.' : 'A colleague. He spouts upwards, which I have always thought showy.'}"
        colour #b8def0
        eventTalk fishChat
        poses from art/fish.json
        pose idle
    }

    worlditem coin : loose
    {
        x 322 y 161 picture art/coin.png inventory art/icon-coin.png visible 0 points "-6,-6 18,-6 18,18 -6,18" standX 344 standY 170 facing left
        name "Coin"
        description "Somebody’s wish. We’re working on it."
    }

    worlditem pigeon
    {
        x 219 y 88 points "-2,-4 26,-4 26,24 -2,24" baseline 140 standX 200 standY 148 facing right
        name "Pigeon"
        description "${hero = 'nell' ? 'It’s looking at the Mayor like I look at a loose washer.' : 'We have history. Most of it is on my head.'}"
        colour #d8cdcb
        eventTalk pigeonChat
        eventUseWith payPigeon
        poses from art/pigeon.json
        pose idle
    }

    worlditem dirtyHat : loose
    {
        x 214 y 154 picture art/hat.png inventory art/icon-hat-dirty.png visible 0 points "0,-4 26,-4 26,20 0,20" standX 204 standY 168 facing right
        name "Soiled hat"
        description "A professional job. It wants a rinse."
    }

    hitbox towerDoor
    {
        x 446 y 71 width 46 height 66 standX 455 standY 146 facing up
        name "Tower door"
        description "${hero = 'nell' ? 'Oak, and no keyhole. The knocker decides.' : 'So this is what it looks like from the front.'}"
        eventClick knock
    }

    worlditem knocker
    {
        x 457 y 91 points "0,0 24,0 24,28 0,28" standX 448 standY 148 facing right
        name "Door knocker"
        description "${hero = 'nell' ? 'Brass lion. Talks to anyone, unfortunately.' : 'Ground-floor staff.'}"
        colour #f8cd4a
        eventTalk knock
        poses from art/knocker.json
        pose idle
    }

    worlditem towerOpen
    {
        x 446 y 71 picture art/tower-open.png visible 0 cursor exit standX 469 standY 144 facing up
        name "Into the tower"
        description "Open, and smelling of bats."
        eventClick toTower
    }

    worlditem grate
    {
        x 540 y 150 picture art/grate.png points "0,-2 40,-2 40,22 0,22" standX 532 standY 162 facing right
        name "Grate"
        description "${unbolted ? 'The bolts are off. Now it is only heavy.' : 'The way to the cistern. Four rusty bolts, and a lot of iron.'}"
        eventClick heave
        eventUseWith unbolt
    }

    worlditem grateOpen
    {
        x 540 y 150 picture art/grate-open.png points "0,-2 40,-2 40,22 0,22" visible 0 cursor exit standX 534 standY 162 facing right
        name "To the cistern"
        description "Cool air, and a sound of dripping. Lovely."
        eventClick toCistern
    }

    event toRiver { goto river }
    event toShop { goto shop }
    event toTower { goto tower }
    event toCistern { goto cistern }

    event unbolt
    {
        requireInventoryItemUseWith wrench
        require "not unbolted" falseMSG "They’re off. Now it needs muscle, or masonry."
        call fiddle
        set unbolted 1
        say "Four bolts. Your turn, Ambrose." speaker nell
    }

    event heave
    {
        require unbolted falseMSG "${hero = 'nell' ? 'Bolted down. Good thing I carry a wrench.' : 'It is bolted down. I should lift the whole square. Nell has a wrench.'}"
        require "hero = 'ambrose'" falseMSG "Not with my back. That’s one for Ambrose."
        playSound sounds/thud.ogg
        set grate.visible 0
        set grateOpen.visible 1
        say "I have held up a roof since 1411. This is a doily." speaker ambrose
    }

    event fishChat
    {
        require "hero = 'ambrose'" falseMSG "I don’t speak statue. Ambrose does."
        block
        {
            when { require paid }
            do { say "Four hundred wishes, and they all taste of pocket." speaker fish }
        }
        block
        {
            when { else }
            do
            {
                say "Good evening, colleague. How is the upward trade?" speaker ambrose
                say "Mmf. Glk." speaker fish
                say "Something stuck? Allow me." speaker ambrose
                playSound sounds/thud.ogg
                pause 0.4
                playSound sounds/coin.ogg
                set paid 1
                set coin.visible 1
                say "Oh, that’s better. Keep it. It was only a wish for rain." speaker fish
            }
        }
    }

    event pigeonChat
    {
        require "hero = 'ambrose'" falseMSG "Coo. No, I’ve probably got the accent wrong. Ambrose speaks it."
        call standBack
        say "Well, if it isn’t my old toilet." speaker pigeon
        choices
        {
            choice "Why was it always me?" id why once 1
            {
                say "Nothing personal. You keep still." speaker pigeon
            }
            choice "Do you take commissions? I have a hat in mind." id job if "not bombed" then end
            {
                say "The big yellow one? I’ve dreamt of it. But I can’t work on an empty stomach. Crumbs, up front." speaker pigeon
                set hired 1
            }
            choice "Kindly stay downwind." id bye then end
        }
    }

    event payPigeon
    {
        requireInventoryItemUseWith crumbs
        require hired falseMSG "Not for nothing. Ambrose had better agree terms with it first."
        removeInventoryItem crumbs
        call standBack
        set bombed 1
        cutscene
        {
            say "Pleasure doing business. Stand well back." speaker pigeon
            setPose pigeon pose fly
            move pigeon x 238 y 50 seconds 0.9 ease out
            playSound sounds/fall.ogg
            pause 0.9
            playSound sounds/splat.ogg
            say "Was that rain? Tell me that was not rain." speaker mayor
            say "It wasn’t rain." speaker nell
            set mayor.visible 0
            set bareMayor.visible 1
            set dirtyHat.visible 1
            say "Ugh! Take it away! It was never my hat!" speaker bareMayor
            move pigeon x 219 y 88 seconds 0.8 ease inOut
            setPose pigeon pose idle
        }
        call solved
    }

    event knock
    {
        playSound sounds/knock.ogg
        call standBack
        say "Halt! None shall pass who cannot answer my riddle. I have forgotten the riddle." speaker knocker
        ask "What is the answer?"
        {
            answer is "puddle|a puddle|the puddle|puddles" { call rightAnswer }
            answer is "please" { call politeAnswer }
            answer { call wrongAnswer }
        }
    }

    event politeAnswer
    {
        say "Nicely brought up, but no." speaker knocker
        call wrongAnswer
    }

    event wrongAnswer
    {
        block
        {
            when { require knowsRiddle }
            do
            {
                say "That’s not it. Something that lies in the street after rain, you say? Children jump in them, I think." speaker knocker
            }
        }
        block
        {
            when { else }
            do
            {
                say "That rings no bell. The mason kept a spare of the riddle, on the pier of the bridge." speaker knocker
            }
        }
    }

    event rightAnswer
    {
        clue knowsRiddle
        say "A puddle! That’s it! Oh, I did like those. In you go." speaker knocker
        set knocker.visible 0
        set towerDoor.visible 0
        set towerOpen.visible 1
        call solved
    }
}
