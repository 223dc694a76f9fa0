// The rules that watch the whole hotel: how the night begins, who takes what, and when the Moon leaves her bath.

sheet hotel
{
    group opening
    {
        block
        {
            do
            {
                setGroupActive opening newValue 0
                cutscene
                {
                    fade out seconds 0
                    show "Three nights ago the Moon did not rise. The tide went out to look for her, and has not come back." picture art/title.svg seconds 6 fade 1
                    show "She is in room nine of the Hotel Meridian, in the bath. Checkout was at eleven. On Tuesday." picture art/bath.svg seconds 6 fade 1
                    fade in seconds 0.6
                }
                say "Ah, the new night porter. One small task: go up to room nine and put the Moon back in the sky." speaker owl
            }
        }
    }

    group kitchen
    {
        block
        {
            when { on verb useWith item mitt target chef }
            do
            {
                removeInventoryItem mitt
                set mittWorn.visible 1
                set gloved 1
                say "Number eight! Come to papa. I am a whole octopus again." speaker chef
                call cook location kitchen
            }
        }

        block
        {
            when { on verb useWith item milk target chef }
            do
            {
                removeInventoryItem milk
                set hasMilk 1
                say "Milk! From a cow, I hope. One cannot be sure, at the seaside." speaker chef
                call cook location kitchen
            }
        }

        block
        {
            when { on verb useWith item honey target chef }
            do
            {
                removeInventoryItem honey
                set hasHoney 1
                say "Honey, with a note of... burning rope? Audacious. I adore it." speaker chef
                call cook location kitchen
            }
        }

        block
        {
            when { on verb useWith item bell target chef }
            do
            {
                playSound sounds/bell.ogg
                say "AAAH! SERVICE! TABLE FOUR! IT IS COMING!" speaker chef
                playSound sounds/splat.ogg
                set puddle.visible 1
                removeInventoryItem bell
                say "That is a sauce. We shall not speak of it. And I am keeping the bell." speaker chef
            }
        }
    }

    group roomService
    {
        block
        {
            when { on verb useWith item nightcap target moon }
            do
            {
                removeInventoryItem nightcap
                set sipped 1
                playSound sounds/solved.ogg
                say "Oh. Oh, that goes right down to the core. I had forgotten that I have a warm side." speaker moon
            }
        }

        block
        {
            when { on verb useWith item letter target moon }
            do
            {
                removeInventoryItem letter
                set adored 1
                playSound sounds/solved.ogg
                say "‘Without you I am very low.’ The great wet fool. All that coming and going, and I thought he was just restless." speaker moon
                say "I am not crying. It is condensation." speaker moon
            }
        }
    }

    block
    {
        when { require "sipped and adored and unlit and not moonrise.visible" }
        do
        {
            removeWorldItem moon location suite
            setBackground art/suite-dark.svg location suite
            set bath.visible 1
            set moonrise.visible 1
            setMusic music/nocturne.ogg location roof
            playSound sounds/water.ogg
            print "A plug is pulled. There is a long gurgle, a short struggle with a window, and a great light settles on the roof."
        }
    }
}

table tips
{
    row 0 "I have not made a penny in tips, but I get to see my work every night."
    row 1 "I have one silver sixpence to show for it. There are two more about somewhere."
    row 2 "I have two silver sixpences to show for it. The gull will have found the third."
    row 3 "I have all three of her sixpences. Once a month they wane, but they always come back."
}
