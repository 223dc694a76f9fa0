location kitchen : indoors
{
    name "The Kitchen"
    background art/kitchen.svg
    description "Copper, steam and wounded pride."

    hitbox door : way
    {
        set $leads toLobby
        name "To the lobby"
        description "Back to the front desk."
        x 50 y 160
        points "0,0 106,32 106,357 0,398"
    }

    hitbox cellarDoor : way
    {
        set $leads toCellar
        name "To the cellar"
        description "Thirteen steps, of which twelve are there."
        x 1124 y 160
        points "0,32 106,0 106,398 0,357"
    }

    hitbox sink
    {
        name "Sink"
        description "At present, the largest body of water for miles."
        x 230 y 312
        eventUseWith fill
        points "91,0 150,0 240,78 240,214 0,214 0,78"
    }

    hitbox pans
    {
        name "Pans"
        description "In each of them I look like a sunburnt spoon."
        x 894 y 124 width 180 height 180
    }

    hitbox loaf
    {
        name "Loaf"
        description "Tuesday’s. It is now part of the building."
        x 1082 y 554 width 86 height 44
    }

    worlditem chef : person
    {
        set $chat chefChat
        name "Chef Octave"
        description "Eight arms, three hearts and no nerves to speak of."
        picture art/chef.svg
        x 510 y 215
        colour #ffb3d1
        points "130,0 250,0 290,87 340,88 364,220 350,340 270,385 94,385 14,340 0,200 40,85 92,81"
        pose talk
        {
            frame art/chef-talk.svg
            frame art/chef.svg
        }
    }

    worlditem mittWorn
    {
        name "Eighth oven glove"
        description "Home at last."
        picture art/mitt-worn.svg
        x 830 y 389
        visible 0
    }

    worlditem puddle
    {
        name "Puddle of ink"
        description "Best blue-black. Officially a sauce."
        picture art/puddle.svg
        x 467 y 625
        visible 0
        eventUseWith dip
    }

    worlditem jar : loose
    {
        name "Jam jar"
        description "Empty and clean. It would hold anything small, wet or luminous."
        picture art/jar.svg
        x 276 y 173
    }

    worlditem butter : loose
    {
        name "Butter"
        description "The chef says that there is nothing it cannot improve."
        picture art/butter.svg
        x 981 y 558
    }

    worlditem nightcap : given
    {
        name "Nightcap"
        description "Hot milk and honey. For room nine, and I am not to sniff it all up on the way."
        picture art/nightcap.svg
    }

    worlditem pen : given
    {
        name "Inked quill"
        description "Loaded, and good for about one letter."
        picture art/pen.svg
    }

    worlditem fullCan : given
    {
        name "Full watering can"
        description "Two gallons of portable weather."
        picture art/can-full.svg
    }

    event fill
    {
        requireInventoryItemUseWith can
        replaceInventoryItem fullCan oldItem can oldLocation conservatory
        playSound sounds/water.ogg
        print "I fill the can, and to a lesser extent my sleeve."
    }

    event dip
    {
        requireInventoryItemUseWith quill
        replaceInventoryItem pen oldItem quill oldLocation lobby
        playSound sounds/take.ogg
        print "I dip the quill. The chef studies the ceiling."
    }

    event cook
    {
        require "gloved and hasMilk and hasHoney"
        say "Glove, milk, honey. Stand back! I whisk, I warm, I weep a little... Voilà. One nightcap, for room nine." speaker chef
        addInventoryItem nightcap
        playSound sounds/solved.ogg
    }

    event chefChat
    {
        say "Do not creep up on me! I am highly strung, in eight directions." speaker chef
        choices
        {
            choice "Could you make a nightcap for room nine?" if "not (gloved and hasMilk and hasHoney)"
            {
                block
                {
                    when { require "not gloved" }
                    do
                    {
                        say "With seven oven gloves? I do not go near a stove naked! The eighth went upstairs with the laundry." speaker chef
                    }
                }

                block
                {
                    when { require "not hasMilk" }
                    do { say "I need milk. They leave it on the front step, like an orphan." speaker chef }
                }

                block
                {
                    when { require "not hasHoney" }
                    do
                    {
                        say "And there must be honey. The bees in the conservatory have it, and we are not on speaking terms." speaker chef
                    }
                }
            }
            choice "Have you any ink?" if "not puddle.visible"
            {
                say "Monsieur! That happens only when I am startled. It has not happened since they took the bell out of my kitchen." speaker chef
            }
            choice "What is the catch of the day?" id menu once 1
            {
                say "The catch is that there is no sea." speaker chef
            }
            choice "I shall tiptoe away." then end
        }
    }
}
