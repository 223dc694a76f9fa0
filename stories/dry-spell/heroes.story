// The two heroes, the portrait that changes between them, and the things that they are given.

character nell
{
    location square x 404 y 160 facing right speed 62
    name "Nell"
    description "${hero = 'nell' ? 'Nell Spigot, plumber. Sixty-one, and no leaks.' : 'She has fingers, a wrench, and the ear of other humans. I am trying not to be envious.'}"
    colour #ffec8a
    eventTalk confer
    poses from art/nell.json
}

character ambrose
{
    location square x 444 y -4 facing down speed 66
    name "Ambrose"
    description "${hero = 'nell' ? 'Half a ton of guttering with opinions. Lifts anything, and talks to animals and statues.' : 'Late Gothic, in the best limestone. The wings are decorative.'}"
    colour #b8f4d0
    eventTalk confer
    poses from art/ambrose.json
}

// It has no location, so it keeps its place in the view.
character portrait
{
    x 288 y 3 picture art/switch-ambrose.png points "-3,-3 32,-3 32,32 -3,32"
    name "${hero = 'nell' ? 'Play Ambrose' : 'Play Nell'}"
    description "${hero = 'nell' ? 'For lifting, diving and chatting up pigeons, there’s him.' : 'For tools, trifles and humans, there is Nell.'}"
    eventClick switch
}

event switch
{
    playSound sounds/switch.ogg
    block
    {
        when { require "hero = 'nell'" }
        do { call beAmbrose }
    }
    block
    {
        when { else }
        do { call beNell }
    }
}

event beAmbrose
{
    follow character ambrose
    setHero ambrose
    setPicture portrait picture art/switch-nell.png
    call regroup
}

event beNell
{
    block
    {
        when { require aboard }
        do { walk character ambrose x 277 y 143 }
    }
    follow character nell
    setHero nell
    setPicture portrait picture art/switch-ambrose.png
    call regroup
}

// The other one follows, unless the ladder parts them or Ambrose waits on the hoist.
event regroup
{
    block
    {
        when { require "nell.location = ambrose.location and not aboard" }
        do
        {
            block
            {
                when { require "hero = 'nell'" }
                do { follow character ambrose leader nell }
            }
            block
            {
                when { else }
                do { follow character nell leader ambrose }
            }
        }
    }
}

// Talking to each other tells what is still to do.
event confer
{
    block
    {
        when { require bent }
        do
        {
            say "It’s all joined up. Now it wants priming, like any pump." speaker nell
            say "Then I shall spout at Mr Foul. With the greatest respect." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not grateOpen.visible"
        }
        do
        {
            say "Where does one begin to look for rain?" speaker ambrose
            say "Where the last lot went. The cistern, under the grate by my shop." speaker nell
        }
    }
    block
    {
        when
        {
            else
            require "not full"
        }
        do
        {
            say "I feel so hollow." speaker ambrose
            say "You are hollow. Go and fill up in the cistern." speaker nell
        }
    }
    block
    {
        when
        {
            else
            require "not plumbed"
        }
        do
        {
            say "Somebody’s had the pipes out of the junction box in the cistern. I want them back in." speaker nell
            say "Whatever is under water, I can fetch. Whatever needs fitting, I hand to you." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not towerOpen.visible"
        }
        do
        {
            say "How do we get into your tower?" speaker nell
            say "I have only ever left it. Ask the knocker. The mason hid its riddle down by the river." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not shorn"
        }
        do
        {
            say "One long hair. The best in town is on that goat, and the only scissors are at the barber’s." speaker nell
            say "I could engage the goat in conversation. People go very quiet when I do." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not diced"
        }
        do
        {
            say "The ferryman’s got the umbrella, and he’s bored stiff. He’d dice with anyone who had a coin." speaker nell
            say "The fountain fish has been swallowing those for years." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not traded"
        }
        do
        {
            say "The ferryman wants a clean hat, and the only one is on the Mayor." speaker nell
            say "Pigeons have a way with dignitaries. I speak from experience. They work for crumbs." speaker ambrose
        }
    }
    block
    {
        when
        {
            else
            require "not lifted"
        }
        do
        {
            say "I should so like to go home." speaker ambrose
            say "The hoist needs a rope, water pumped up from the cistern, you on it, and me at the tap on the roof." speaker nell
        }
    }
    block
    {
        when { else }
        do
        {
            say "Hair in the gable, brolly to the gentleman. Then we’ll see what’s really wrong." speaker nell
            say "I have long had my doubts about that beam." speaker ambrose
        }
    }
}

sheet town
{
    block
    {
        when { require "not begun" }
        do { call opening }
    }
    block any 1
    {
        when
        {
            on useWith target ambrose item biscuit
            on useWith target portrait item biscuit
        }
        do
        {
            require "ambrose.location = location" falseMSG "He’s downstairs."
            say "Bite that. Don’t swallow." speaker nell
            playSound sounds/crunch.ogg
            replaceInventoryItem crumbs location store oldItem biscuit oldLocation store
            say "Granite, I should say, with a hint of weevil." speaker ambrose
        }
    }
    block any 1
    {
        when
        {
            on useWith target ambrose item dirtyHat
            on useWith target portrait item dirtyHat
        }
        do
        {
            require "ambrose.location = location" falseMSG "He’s downstairs."
            require full falseMSG "He’s dry. He’d have to fill up in the cistern first."
            say "Rinse, please." speaker nell
            call rinse
            say "Six centuries of service to the Church, and now laundry." speaker ambrose
        }
    }
    block any 1
    {
        when
        {
            on useWith target nell item bundle
            on useWith target portrait item bundle
        }
        do
        {
            require "hero = 'ambrose'" falseMSG "I’ve got them. They go in the junction box."
            require "nell.location = location" falseMSG "She is on the roof."
            give item used to nell
            playSound sounds/take.ogg
            say "For you. I am told that flowers are more usual." speaker ambrose
            say "Inch-and-a-half copper. You old charmer." speaker nell
        }
    }
}

event rinse
{
    playSound sounds/spout.ogg
    replaceInventoryItem hat location store oldItem dirtyHat oldLocation square
}

// Nobody goes here.
location store
{
    worlditem wrench
    {
        picture art/icon-wrench.png
        name "Wrench"
        description "My mother’s. It has outlasted two husbands, one each."
    }
    worlditem water
    {
        picture art/icon-water.png
        name "Bellyful of water"
        description "Eleven gallons, and I can hit a bishop at twenty paces."
    }
    worlditem bundle
    {
        picture art/icon-bundle.png
        name "Pipes"
        description "${hero = 'nell' ? 'Four bits of pipe, out of the junction box.' : 'Distant cousins of mine. Nell will know what to do with them.'}"
    }
    worlditem elbow
    {
        picture art/icon-elbow.png
        name "Spare elbow"
        description "For when two things ought to meet and don’t."
    }
    worlditem biscuit
    {
        picture art/icon-biscuit.png
        name "Ship’s biscuit"
        description "You’d need jaws of stone to break this."
    }
    worlditem crumbs
    {
        picture art/icon-crumbs.png
        name "Crumbs"
        description "Hard currency, if you’re a bird."
    }
    worlditem hat
    {
        picture art/icon-hat.png
        name "Clean hat"
        description "A yard of shade, and hardly a trace of politics."
    }
    worlditem umbrella
    {
        picture art/icon-umbrella.png
        name "Umbrella"
        description "There’s a label: “If found, please return to Mr Foul. Or don’t. Nobody does.”"
    }
    worlditem hair
    {
        picture art/icon-hair.png
        name "Goat’s beard"
        description "Long, strong, and you can tell where it’s been."
    }
}
