location roof : outdoors
{
    name "The Roof"
    background art/roof.svg
    description "The top of the hotel, and the bottom of the sky."

    hitbox hatch : way
    {
        set $leads toCorridor
        name "Down the ladder"
        description "Back to the carpet."
        x 146 y 536
        points "60,0 210,0 260,140 0,140"
    }

    hitbox sign
    {
        name "Electric sign"
        description "${unlit ? lookup('sign', 0) : lookup('sign', 1)}"
        x 100 y 164 width 600 height 170
    }

    hitbox chimney
    {
        name "Chimney"
        description "It is trying to give up."
        x 1130 y 320 width 150 height 306
    }

    worlditem lever
    {
        name "Main switch"
        description "The switch for the sign. Years of salt air have got into the hinge."
        picture art/lever.svg
        x 775 y 372
        cursor hand
        points "-23,0 73,0 73,196 -23,196"
        eventClick pull
        eventUse pull
        eventUseWith grease
    }

    worlditem moth : person
    {
        set $chat mothChat
        name "Mortimer"
        description "A moth in evening dress, slightly singed."
        picture art/moth.svg
        x 732 y 343
        colour #f0d9b5
        eventUseWith introduce
        pose talk
        {
            frame art/moth-talk.svg
            frame art/moth.svg
        }
    }

    worlditem moonrise
    {
        name "The Moon"
        description "Warm, adored and the brightest thing for miles."
        picture art/moonrise.svg
        x 823 y 143
        visible 0
        colour #fff3c4
        cursor hand
        points "187,65 273,101 309,187 273,273 187,309 101,273 65,187 101,101"
        eventClick farewell
        eventTalk farewell
        eventUseWith crown
        pose talk
        {
            frame art/moonrise-talk.svg
            frame art/moonrise.svg
        }
    }

    worlditem sweetheart
    {
        name "Jar of sea-glow"
        description "They are getting on famously."
        picture art/lantern.svg
        x 540 y 560
        visible 0
    }

    event mothChat
    {
        block
        {
            when { require smitten }
            do { say "Not now. She is telling me about her tide pool." speaker moth }
        }

        block
        {
            when { else }
            do
            {
                say "Stand back from the switch, sir! The lady and I are engaged." speaker moth
                choices
                {
                    choice "Which lady?"
                    {
                        say "The O. Look at her! So round. So loud." speaker moth
                    }
                    choice "Does she love you back?"
                    {
                        say "She hums. And burns me. At times I dream of a gentler light: something cool and green, with a bit of life in it." speaker moth
                    }
                    choice "My congratulations." then end
                }
            }
        }
    }

    event introduce
    {
        requireInventoryItemUseWith lantern
        removeInventoryItem lantern
        set smitten 1
        set sweetheart.visible 1
        say "Oh. Oh, my. Who is that? She glows, and it doesn’t even hurt. Tell the O that I shall write." speaker moth
        move moth x 440 y 510 seconds 1.2 ease inOut
        playSound sounds/solved.ogg
    }

    event grease
    {
        requireInventoryItemUseWith butter
        removeInventoryItem butter
        set buttered 1
        playSound sounds/splat.ogg
        print "I butter the hinge, right to the edges."
    }

    event pull
    {
        require "not unlit" falseMSG "Off it stays. People know that it is a hotel."
        require smitten falseMSG "The moth throws himself across the switch. He weighs nothing, but he means it."
        require buttered falseMSG "Rusted solid. It wants grease of some kind."
        set unlit 1
        playSound sounds/clunk.ogg
        setPicture lever picture art/lever-off.svg
        setBackground art/roof-dark.svg
        setBackground art/suite-dark.svg location suite
        setBackground art/promenade-dark.svg location promenade
        setBackground art/beach-dark.svg location beach
        setBackground art/shore-dark.svg location shore
        print "The sign goes out, and ten thousand stars turn out to have been there all along."
    }

    event farewell
    {
        say "I am quite ready, porter, but I cannot go up bareheaded. I had my halo at the ball. I remember the tango, and then a chandelier." speaker moonrise
    }

    event crown
    {
        requireInventoryItemUseWith halo
        removeInventoryItem halo
        cutscene
        {
            say "There it is! Thank you, porter. Put the cheese on my account; I pass by every night." speaker moonrise
            setPicture moonrise picture art/moonrise-crowned.svg
            playSound sounds/moonrise.ogg
            pause 1
            move moonrise y -380 seconds 3 ease in
            fade out seconds 0.6
            show "The Moon rose at 21:47, three days late, and nobody had ever seen her look better." picture art/rising.svg seconds 5 fade 1
            show "The Sea came in at a run. The Punctual floated, the moonflower breathed out, and the lobby clock went on." picture art/ending.svg seconds 6 fade 1
        }
        endGame "Room nine is vacant, and there is a light on for the late. ${lookup('tips', count('tip'))}" lost 0
    }
}

table sign
{
    row 0 "Dark, and much improved."
    row 1 "Ten thousand candlepower of pink. It can be read from Belgium, where they have asked us to stop."
}
