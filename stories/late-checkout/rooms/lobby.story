location lobby : indoors
{
    name "The Lobby"
    background art/lobby.svg
    description "Brass, marble and the hush of a seaside hotel without the sea."

    hitbox frontDoor : way
    {
        set $leads toPromenade
        name "To the promenade"
        description "The front door. Beyond it, the night, or what is left of it."
        x 50 y 160
        points "0,0 106,32 106,357 0,398"
    }

    hitbox ballroomArch : way
    {
        set $leads toBallroom
        name "To the ballroom"
        description "It still smells of Monday’s party."
        x 232 y 184 width 156 height 316
    }

    hitbox officeDoor : way
    {
        set $leads toOffice
        name "To the office"
        description "‘Manager. Knock and go away.’"
        x 676 y 244 width 108 height 256
    }

    hitbox kitchenDoor : way
    {
        set $leads toKitchen
        name "To the kitchen"
        description "Someone in there is sighing in French."
        x 1124 y 160
        points "0,32 106,0 106,398 0,357"
    }

    hitbox lift : way
    {
        set $leads goUp
        name "Lift"
        description "The only way up. The architect thought that stairs were a fad."
        x 452 y 144 points "53,2 124,2 176,59 176,356 0,356 0,59"
    }

    hitbox clock
    {
        name "Clock"
        description "It stopped just before moonrise on Tuesday, and is waiting politely."
        x 688 y 118 width 84 height 84
    }

    hitbox keyRack
    {
        name "Key rack"
        description "A spare for every room but number nine. She took both."
        x 824 y 114 width 242 height 160
    }

    hitbox guestBook
    {
        name "Guest book"
        description "‘Name: Moon. Address: variable. Length of stay: it is only a phase.’"
        x 1020 y 376 width 76 height 40
    }

    hitbox palm
    {
        name "Aspidistra"
        description "It has been here longer than anyone, and expects to be made manager."
        x 990 y 460
        points "-13,110 77,86 108,26 174,0 290,20 290,260 160,260 51,208"
    }

    hitbox stand
    {
        name "Umbrella stand"
        description "It has never sat down once."
        x 226 y 546 width 64 height 94
    }

    worlditem owl : person
    {
        set $chat owlChat
        name "Mrs Tawny"
        description "The concierge. She can turn her head right round, so there is no behind her back."
        picture art/owl.svg
        x 879 y 222
        colour #ffd98a
        pose talk
        {
            frame art/owl-talk.svg
            frame art/owl.svg
        }
    }

    worlditem umbrella : loose
    {
        name "Umbrella"
        description "Long, with a good hook. Lost property since 1911."
        picture art/umbrella.svg
        x 219 y 407
        inventory art/umbrella-icon.svg
    }

    worlditem bell : loose
    {
        name "Service bell"
        description "One ping, and anyone in catering jumps out of their skin."
        picture art/bell.svg
        x 810 y 363
        eventPickUp takeBell
        eventUse ring
    }

    worlditem quill : given
    {
        name "Quill"
        description "One of Mrs Tawny’s own. Sharp, like the rest of her, but dry."
        picture art/quill.svg
    }

    event goUp
    {
        require powered falseMSG "I press the button. Nothing. A fuse must have blown in the cellar."
        playSound sounds/lift.ogg
        goto corridor
    }

    event takeBell
    {
        playSound sounds/take.ogg
        say "Do take it. I have hated it for thirty years. Only keep it away from the chef: he startles." speaker owl
    }

    event ring
    {
        playSound sounds/bell.ogg
        print "I look round for the porter. Oh."
    }

    event owlChat
    {
        say "Yes, porter?" speaker owl
        choices
        {
            choice "Why is the Moon staying with us?" id whyMoon once 1
            {
                say "She came for Monday’s ball, saw our new electric sign, and went very quiet. Then she rang for cheese." speaker owl
            }
            choice "How do I get into room nine?" if "not met"
            {
                block
                {
                    when { require "not powered" }
                    do
                    {
                        say "By the lift, once you have seen to the fuse. The cellar is under the kitchen. Take a light; I never need one." speaker owl
                    }
                }

                say "She will not open the door. The pass key is in the manager’s safe, and the manager is hibernating." speaker owl
            }
            choice "The Moon has conditions." if "met and not (sipped and adored and unlit)"
            {
                say "Guests do. For drinks, see the chef. For the sign, the roof. For admirers, try whoever has been lowest since she left." speaker owl
            }
            choice "Might I have something to write with?" if "not plucked"
            {
                say "I have some nine thousand quills, and I am attached to all of them. Tell me our founder’s motto, and you may have one." speaker owl
                choices
                {
                    choice "The guest is always right."
                    {
                        say "You have not met many." speaker owl
                    }
                    choice "Count the towels."
                    {
                        say "Those were his last words. It is not the same thing." speaker owl
                    }
                    choice "Leave a light on for the late." then back
                    {
                        say "Just so. Look away, please. Ow." speaker owl
                        set plucked 1
                        addInventoryItem quill
                        playSound sounds/take.ogg
                    }
                    choice "I shall go and look it up." then back
                }
            }
            choice "That will be all." then end
        }
    }
}
