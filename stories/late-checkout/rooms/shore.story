location shore : outdoors
{
    name "The Edge of the Sea"
    background art/shore.svg
    description "Two miles out. So this is where he has got to."

    hitbox footprints : way
    {
        set $leads toBeach
        name "Back to the beach"
        description "My footprints. The mud is keeping them as souvenirs."
        x 30 y 310
        points "0,0 170,0 300,390 120,390"
    }

    hitbox gap
    {
        name "Gap in the sky"
        description "The stars are keeping her place."
        x 264 y 84 width 132 height 132
    }

    hitbox buoy
    {
        name "Buoy"
        description "It is trying to keep his spirits up. It is all that it knows."
        x 1086 y 340 width 96 height 146
    }

    hitbox shells
    {
        name "Shells"
        description "I hold one to my ear, and hear the sea saying that it is fine, really."
        x 376 y 620 width 116 height 70
    }

    worlditem sea : person
    {
        set $chat seaChat
        name "The Sea"
        description "Seven tenths of the planet, and too shy to say hello."
        picture art/sea.svg
        x 426 y 228
        colour #8ff5e4
        eventUseWith offerToWrite
        pose talk
        {
            frame art/sea-talk.svg
            frame art/sea.svg
        }
    }

    worlditem letter : given
    {
        name "Love letter"
        description "To the Moon, from the Sea. Damp, but sincere."
        picture art/letter.svg
    }

    event offerToWrite
    {
        block any 1
        {
            when
            {
                requireInventoryItemUseWith pen
                requireInventoryItemUseWith paper
            }
            do { call dictate }
        }

        block
        {
            when { else }
            do { say "That’s kind, but people throw so much into me already." speaker sea }
        }
    }

    event seaChat
    {
        say "Oh. Hello. Sorry. I’d wave, but I haven’t the heart." speaker sea
        choices
        {
            choice "Why don’t you come in?" id comeIn once 1
            {
                say "What for? I only ever came in because she was there. She has this pull." speaker sea
            }
            choice "You could write to her." if "not written"
            {
                call dictate
            }
            choice "She has read it. She called you a great wet fool." if adored
            {
                say "She said great?" speaker sea
            }
            choice "I shall leave you to ebb." then end
        }
    }

    event dictate
    {
        block
        {
            when { require "has('paper') and has('pen')" }
            do
            {
                say "You’d write it down for me? I’m no good with words. How do I begin?" speaker sea
                call greeting
            }
        }

        block
        {
            when { else }
            do
            {
                say "I’ve tried writing, on the sand, but I keep rubbing it out. If only someone had paper, and a pen with ink in it." speaker sea
            }
        }
    }

    event greeting
    {
        choices
        {
            choice "‘Dear Sir or Satellite,’"
            {
                say "We’ve known each other for four billion years. It might be warmer." speaker sea
            }
            choice "‘Light of my nights,’"
            {
                say "Oh, that’s good. Now I must tell her how I feel." speaker sea
                call middle
            }
            choice "‘Hello, big face,’"
            {
                say "I have sunk ships for less." speaker sea
            }
            choice "Let me think about the wording." then end
        }
    }

    event middle
    {
        choices
        {
            choice "‘There are plenty more fish in me.’"
            {
                say "True, but not helpful." speaker sea
            }
            choice "‘Your absence is disrupting shipping.’"
            {
                say "Has the Captain been at you?" speaker sea
            }
            choice "‘Without you I am very low.’"
            {
                say "Yes. That’s it exactly. And to finish?" speaker sea
                call closing
            }
            choice "Let me think about the wording." then end
        }
    }

    event closing
    {
        choices
        {
            choice "‘Yours, twice daily, the Sea.’" then end
            {
                set written 1
                removeInventoryItem pen
                replaceInventoryItem letter oldItem paper oldLocation office
                playSound sounds/solved.ogg
                say "Take it to her, quickly, before I go out any further." speaker sea
            }
            choice "‘Best fishes.’"
            {
                say "No." speaker sea
            }
            choice "Let me think about the wording." then end
        }
    }
}
