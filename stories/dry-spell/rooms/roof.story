location roof
{
    name "The Weather House"
    background art/roof.png
    music music/tower.ogg
    sheet town

    floor leads points "12,143 244,143 244,166 308,166 308,175 12,175"
    obstacle hatchway points "48,148 90,148 88,166 46,166"
    entrance tower x 100 y 162 facing right
    entrance hoist x 234 y 160 facing left

    hitbox hatch : way
    {
        x 46 y 138 width 44 height 30 standX 96 standY 160 facing left
        name "Ladder down"
        description "The slow way down."
        eventClick descend
    }

    hitbox sun
    {
        x 26 y 50 width 36 height 34
        name "Sun"
        description "${hero = 'nell' ? 'It looks as tired as we do.' : 'A fine thing in moderation.'}"
    }

    hitbox tank
    {
        x 260 y 44 width 44 height 50
        name "Tank"
        description "${pumped ? 'Full. Its weight drives the hoist.' : 'Empty. It is filled by the pump in the cistern.'}"
    }

    hitbox shaft
    {
        x 250 y 144 width 62 height 20
        name "Hoist shaft"
        description "It’s a long way down, and it echoes."
    }

    hitbox plinth
    {
        x 4 y 108 width 42 height 30 standX 26 standY 144 facing up
        name "West corner"
        description "${hero = 'nell' ? 'Two footprints and a lot of dead mortar.' : 'Home. One can see three counties, and spit on one.'}"
        eventClick perch
    }

    hitbox tap
    {
        x 233 y 88 width 26 height 30 standX 232 standY 144 facing right
        name "Tap"
        description "It lets the tank into the hoist’s counterweight."
        eventClick hoist
    }

    worlditem spindle
    {
        x 151 y 59 picture art/spindle.png points "-7,-7 21,-7 21,21 -7,21" standX 158 standY 156 facing up
        name "Spindle"
        description "${strung ? 'Strung with best goat.' : 'The hair that turns the house goes here. It has snapped.'}"
        eventUseWith string
    }

    worlditem beam
    {
        x 126 y 128 picture art/beam.png points "18,-2 50,-2 50,22 18,22" standX 200 standY 154 facing left
        name "Beam"
        description "${bent ? 'It has a bend in it now. Both ends point out.' : 'They stand on its two ends. It is dead straight, so when one swings out, the other swings in.'}"
        eventUseWith bend
    }

    worlditem fair
    {
        x 116 y 94 points "6,6 29,6 29,50 6,50" standX 104 standY 148 facing right
        name "Mrs Fair"
        description "${hero = 'nell' ? 'Four hundred days on her feet, and still smiling. It’s painted on.' : 'My neighbour. Radiant, and quite worn out.'}"
        colour #f9ad78
        eventTalk fairChat
        poses from art/fair.json
        pose idle
    }

    worlditem foul
    {
        x 163 y 84 points "4,4 32,4 32,44 4,44" standX 226 standY 150 facing left
        name "Mr Foul"
        description "A small wooden man with a large wooden sorrow."
        colour #b8def0
        eventTalk foulChat
        eventUseWith shelter
        poses from art/foul.json
        pose idle
    }

    worlditem dryFoul
    {
        x 163 y 84 points "4,0 32,0 32,44 4,44" standX 226 standY 150 facing left visible 0
        name "Mr Foul"
        description "He has his umbrella, and he keeps glancing next door."
        colour #b8def0
        eventTalk dryChat
        eventUseWith prime
        poses from art/foul-umbrella.json
        pose idle
    }

    worlditem roofJet : jet { x 173 y 96 }
    worlditem rain : lively
    {
        baseline 300 visible 0
        poses from art/rain.json
    }

    event descend
    {
        goto tower
        call regroup
    }

    event hoist
    {
        require "not lifted" falseMSG "The hoist runs by itself now."
        require pumped falseMSG "Not a gurgle. The tank has to be pumped full from the cistern."
        require roped falseMSG "The hoist has no rope. I’d only be spinning a wheel."
        require aboard falseMSG "No sense sending it up empty. Ambrose has to get on first."
        playSound sounds/pump.ogg
        fade out seconds 0.6
        pause 1.2
        put character ambrose location roof x 276 y 168
        set aboard 0
        set lifted 1
        fade in seconds 0.6
        say "Up! So that is what it feels like. I much prefer it to the other one." speaker ambrose
        call solved
        call regroup
    }

    event perch
    {
        require "hero = 'ambrose'" falseMSG "That’s Ambrose’s spot. I haven’t the face for it."
        say "You know, last time I was taken by surprise. With a proper run-up, I believe I could fly." speaker ambrose
        say "They’re decorative, Ambrose." speaker nell
        choices
        {
            choice "They are very decorative." id stay then end
            choice "Behold!" id fly then end
            {
                move ambrose x 10 y 104 seconds 0.5 ease out
                pause 0.5
                playSound sounds/fall.ogg
                move ambrose x -40 y 170 seconds 0.4 ease in
                set ambrose.visible 0
                pause 0.5
                playSound sounds/thud.ogg
                show "They were decorative." picture art/death-fall.png seconds 4
                endGame "Ambrose is now a gravel path, and much admired. Perhaps take that step back." lost 1
            }
        }
    }

    event fairChat
    {
        say "Lovely day! Lovely day. Oh, my feet." speaker fair
        choices
        {
            choice "Can’t you go in?" id rest
            {
                say "Not unless he comes out, dear. For that he needs his umbrella, and the spindle up there needs a hair." speaker fair
            }
            choice "What is he like?" id him
            {
                say "I’ve only ever seen him go past. He smells of wet leaves. Six hundred years, and we’ve got as far as “Good m”." speaker fair
            }
            choice "Keep smiling." id bye then end
        }
    }

    event foulChat { say "I’m not coming out without my umbrella. It’s going to rain." speaker foul }

    event shelter
    {
        requireInventoryItemUseWith umbrella
        removeInventoryItem umbrella
        set sheltered 1
        set foul.visible 0
        set dryFoul.visible 1
        call solved
        say "My umbrella. Oh. That’s kind. Now I have no excuse." speaker dryFoul
        call dryChat
    }

    event dryChat
    {
        block
        {
            when { require bent }
            do
            {
                say "It’s been so long that I’ve forgotten how it starts. Could somebody show me? With water?" speaker dryFoul
            }
        }
        block
        {
            when { else }
            do
            {
                say "It’s this beam. Whenever I go out, she goes in. From in here, at least I can see the back of her head." speaker dryFoul
                say "So it’s not a blockage. It’s a straight run that ought to have a bend in it." speaker nell
            }
        }
    }

    event string
    {
        requireInventoryItemUseWith hair
        removeInventoryItem hair
        playSound sounds/ratchet.ogg
        setPicture spindle picture art/spindle-strung.png
        set strung 1
        say "Twist, hook, done. The weather may smell of goat for a bit." speaker nell
    }

    event bend
    {
        requireInventoryItemUseWith elbow
        require sheltered falseMSG "Could do. But I don’t cut a beam until the customer’s told me what’s wrong, and he wants his umbrella first."
        require strung falseMSG "It won’t swing until the spindle has a hair. That first."
        require lifted falseMSG "Somebody has to hold those two up while I fit it. I need Ambrose up here."
        removeInventoryItem elbow
        set bent 1
        cutscene
        {
            say "You lift, I’ll fiddle." speaker nell
            walk character ambrose x 158 y 158
            turn character ambrose facing up
            playSound sounds/ratchet.ogg
            pause 0.8
            setPicture beam picture art/beam-bent.png
            move dryFoul x 160 y 94 seconds 1.5 ease inOut
            walk character ambrose x 228 y 162
            say "Good m…" speaker dryFoul
            say "Go on." speaker fair
            say "…orning." speaker dryFoul
            say "It’s evening, you silly man. Well? Aren’t you going to rain?" speaker fair
            call dryChat
        }
    }

    event prime
    {
        requireInventoryItemUseWith water
        require bent falseMSG "He is wet enough in spirit. First he must come out."
        cutscene
        {
            follow character nell
            walk character nell x 106 y 160
            say "Attend, sir. It goes like this." speaker ambrose
            playSound sounds/spout.ogg
            setPose ambrose pose spout
            set roofJet.visible 1
            pause 1.5
            set roofJet.visible 0
            setPose ambrose
            say "Pitter. Yes. And then… patter!" speaker dryFoul
            playSound sounds/thunder.ogg
            fade out seconds 0.8
            set portrait.visible 0
            setBackground art/roof-wet.png location roof
            setMusic music/rain.ogg location roof
            set rain.visible 1
            fade in seconds 1.2
            pause 1
            turn character nell facing right
            say "Oh! What’s that? Did we do that?" speaker fair
            say "I think it happens when we’re both out." speaker dryFoul
            say "Nell, there is water running down my face." speaker ambrose
            say "That’s your job." speaker nell
            say "Yes. That must be it." speaker ambrose
            say "Hark at that. Every roof in town, leaking. I’ll be busy till Christmas." speaker nell
            show "The ferry floated on Thursday. The Mayor has had postcards made of the rainbow." picture art/farewell.png seconds 6
        }
        endGame "And on wet evenings, a plumber climbs ninety rungs with a flask of tea, to hear what happened on the Wednesday." lost 0
    }
}
