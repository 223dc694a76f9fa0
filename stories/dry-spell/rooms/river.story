variable die 0
variable called 0

abstract worlditem boatman
{
    x 232 y 72 points "8,2 50,2 50,58 8,58" baseline 141 standX 214 standY 152 facing right
    name "Ferryman"
    colour #b8def0
    pose idle
}

abstract worlditem billy
{
    x 336 y 116 points "0,2 50,2 50,44 0,44" baseline 157 standX 326 standY 159 facing right
    name "Goat"
    colour #dcd377
    pose idle
}

sheet riverside
{
    include town
    block
    {
        when { on useWith target ferryman item coin }
        do { call dice }
    }
}

location river
{
    name "The River"
    background art/river.png
    music music/river.ogg
    sheet riverside

    layer sky parallax 0.15
    layer far parallax 0.5
    layer bed
    layer near parallax 1.4
    worlditem sky : scenery { layer sky picture art/river-sky.png }
    worlditem swifts : lively
    {
        layer far x 140 y 14
        poses from art/swifts.json
    }
    worlditem hill : scenery { layer far picture art/river-far.png }
    worlditem bed : scenery { picture art/river.png }
    worlditem reeds : scenery { layer near picture art/river-near.png }

    floor mudflat points "12,142 180,142 196,149 304,149 316,142 468,142 468,175 12,175"
    obstacle pasture points "342,150 382,150 382,159 342,159"
    entrance square x 412 y 146 facing left

    hitbox steps : way
    {
        x 404 y 66 width 76 height 74 standX 412 standY 143 facing right
        name "To the square"
        description "The bottom six steps used to be a secret."
        eventClick toSquare
    }

    hitbox bridge
    {
        x 0 y 46 width 150 height 30
        name "Bridge"
        description "${hero = 'nell' ? 'People still go round by it. Habit.' : 'My mason’s early work. You can see him building up to me.'}"
    }

    hitbox gauge
    {
        x 380 y 84 width 22 height 34
        name "Flood gauge"
        description "${hero = 'nell' ? 'It says “no”.' : 'The top mark was 1634. What a week that was.'}"
    }

    hitbox riddle
    {
        x 61 y 92 width 32 height 28 visible 0 standX 100 standY 144 facing up
        name "Riddle"
        description "“Born of rain, I lie in the street. I hold the sky, and I wet your feet.”"
    }

    worlditem mud
    {
        x 63 y 94 picture art/mud.png standX 124 standY 143 facing left
        name "Muddy plaque"
        description "${hero = 'nell' ? 'There’s writing under there, but the mud’s baked hard. It wants a good hosing.' : 'My mason’s lettering, under baked mud. One good spout would shift it.'}"
        eventUseWith hose
    }

    worlditem riverJet : jet { x 71 y 91 }

    worlditem ferry
    {
        x 186 y 108 picture art/ferry.png baseline 142
        name "Ferry"
        description "${hero = 'nell' ? 'Hasn’t leaked in over a year.' : 'It has become a building. I congratulate it.'}"
    }

    worlditem bones
    {
        x 40 y 158 picture art/bones.png points "0,-5 30,-5 30,17 0,17"
        name "Fish"
        description "${hero = 'nell' ? 'It waited.' : 'Give it a few million years, and it will be family.'}"
    }

    worlditem ferryman : boatman
    {
        description "${hero = 'nell' ? 'That’s Mr Foul’s umbrella he’s under.' : 'The umbrella! Used against the sun! It is indecent.'}"
        eventTalk ferryChat
        eventUseWith trade
        poses from art/ferryman.json
    }

    worlditem hatted : boatman
    {
        visible 0
        description "He looks more like a mayor than the Mayor does."
        eventTalk hattedChat
        poses from art/ferryman-hat.json
    }

    worlditem rope
    {
        x 152 y 142 picture art/rope.png inventory art/icon-rope.png take 1 points "-4,0 26,0 26,22 -4,22" standX 144 standY 162 facing right
        name "Rope"
        description "Thirty yards of mooring line, with nothing to moor against."
        eventPickUp pull
    }

    worlditem anchor
    {
        x 150 y 118 picture art/anchor.png points "4,0 36,0 36,34 4,34" baseline 156 standX 140 standY 158 facing right
        name "Anchor"
        description "${hero = 'nell' ? 'It’s doing a grand job. The ferry hasn’t moved an inch.' : 'Heavy, pointed and never thanked. A kindred spirit.'}"
        eventClick shift
    }

    worlditem goat : billy
    {
        description "${asleep ? 'Fast asleep, but not for long.' : 'A yard of golden beard, guarded by the rest of the goat.'}"
        eventTalk goatChat
        eventUseWith snip
        poses from art/goat.json
    }

    worlditem shornGoat : billy
    {
        visible 0
        description "It takes years off him."
        eventTalk shornChat
        poses from art/goat-shorn.json
    }

    event hose
    {
        requireInventoryItemUseWith water
        walk character nell x 88 y 158 wait 0
        playSound sounds/spout.ogg
        setPose ambrose pose spout
        set riverJet.visible 1
        pause 1.3
        set riverJet.visible 0
        setPose ambrose
        set mud.visible 0
        set riddle.visible 1
        set knowsRiddle 1
        say "“Born of rain, I lie in the street. I hold the sky, and I wet your feet.”" speaker ambrose
        say "That’ll be the knocker’s riddle. Haven’t stepped in one of those for ages." speaker nell
    }

    event shift
    {
        require "not anchor.open" falseMSG "It is fine where it is."
        require "hero = 'ambrose'" falseMSG "It weighs more than my shop. Ambrose!"
        set anchor.open 1
        move anchor x 158 y 96 seconds 0.4 ease out
        move anchor x 172 y 112 seconds 0.25 ease in
        playSound sounds/thud.ogg
        say "Anchors aweigh. I have always wanted to say that." speaker ambrose
    }

    event pull
    {
        require anchor.open falseMSG "The anchor is standing on it."
        require "hero = 'nell'" falseMSG "There is a knot. Knots are a matter for Nell."
        playSound sounds/take.ogg
        say "Borrowing your rope. Shout if the river comes back." speaker nell
    }

    event ferryChat
    {
        require "hero = 'nell'" falseMSG "He has asked Nell whether I am ballast. She had better do the talking."
        call admire
        say "Crossing’s tuppence. You’ll have to walk, but it’s tuppence." speaker ferryman
        choices
        {
            choice "I need that umbrella." id umbrella
            {
                say "Fell out of the sky, so it’s salvage. And it’s all the shade I’ve got. I’d swap it for a good wide hat." speaker ferryman
            }
            choice "What’s in the cup?" id cup if "not diced"
            {
                say "A die. Show me a coin and I’ll play you for my last biscuit." speaker ferryman
            }
            choice "Is that your goat?" id goat once 1
            {
                say "Passenger. Only time he’s safe is asleep. I told him about knots once, and he went out like a lamp." speaker ferryman
            }
            choice "Safe voyage." id bye then end
        }
    }

    event hattedChat { say "I feel an urge to open something with a ribbon." speaker hatted }

    event trade
    {
        requireInventoryItemUseWith hat
        replaceInventoryItem umbrella location store oldItem hat oldLocation store
        call admire
        set traded 1
        set ferryman.visible 0
        set hatted.visible 1
        say "Both hands free! And it’s damp! Oh, that’s luxury. Take the brolly." speaker hatted
        call solved
    }

    event goatChat
    {
        require "not asleep" falseMSG "Hush. Now is the moment for Nell and a pair of scissors."
        require "hero = 'ambrose'" falseMSG "He’s lowered his horns. I think that’s a word, but Ambrose would know."
        call standBack
        say "Nice horns. What do you want?" speaker goat
        choices
        {
            choice "Might we have your beard?" id beard { say "Not while I have an eye open." speaker goat }
            choice "Let me tell you the story of my life." id life then end { call bore }
            choice "Good grazing." id bye then end
        }
    }

    // The goat cannot be talked to in his sleep, so this timer never runs twice.
    event bore
    {
        say "For the first ninety million years, I was sediment. Picture a Monday. A little chalk settles." speaker ambrose
        say "On the Tuesday, to everyone’s surprise, a little more chalk…" speaker ambrose
        set asleep 1
        setPose goat pose asleep
        playSound sounds/snore.ogg
        say "He’s off. Won’t last long. Let me at him." speaker nell
        wait 15
        set asleep 0
        setPose goat pose idle
        block
        {
            when { require "location = 'river' and not shorn" }
            do
            {
                playSound sounds/bleat.ogg
                say "I wasn’t asleep. Chalk. Go on." speaker goat
            }
        }
    }

    event snip
    {
        requireInventoryItemUseWith scissors
        require asleep falseMSG "Not while he’s awake. I like my knees facing this way."
        playSound sounds/snip.ogg
        replaceInventoryItem hair location store oldItem scissors oldLocation shop
        set shorn 1
        pause 0.6
        set goat.visible 0
        set shornGoat.visible 1
        playSound sounds/bleat.ogg
        say "Is there a draught?" speaker shornGoat
        say "Got it. He’s had the scissors, though. Fair swap." speaker nell
    }

    event shornChat
    {
        require "hero = 'ambrose'" falseMSG "Least said, I think."
        say "So what happened on the Wednesday?" speaker shornGoat
    }
}

// Ambrose keeps clear of the ferryman, and of the anchor too.
event admire { walk character ambrose x 298 y 166 wait 0 }

event dice
{
    call admire
    say "A sporting woman! Your coin against my biscuit. Odd or even?" speaker ferryman
    choices
    {
        choice "Odd." id odd if "not diced"
        {
            set called 1
            call roll
        }
        choice "Even." id even if "not diced"
        {
            set called 0
            call roll
        }
        choice "Another time." id later if "not diced" then end
    }
}

event roll
{
    playSound sounds/dice.ogg
    pause 0.7
    set die "floor(random(6)) + 1"
    block
    {
        when { require "die % 2 = called" }
        do
        {
            say "A ${die}! The biscuit’s yours. I’ll keep the coin, as harbour dues." speaker ferryman
            replaceInventoryItem biscuit location store oldItem coin oldLocation square
            set diced 1
            call solved
        }
    }
    block
    {
        when { else }
        do { say "A ${die}. I win! Here, have it back, or I’ve nobody to play with. Again?" speaker ferryman }
    }
    set die 0
    set called 0
}
