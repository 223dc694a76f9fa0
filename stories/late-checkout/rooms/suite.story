location suite
{
    name "Room Nine"
    background art/suite.svg
    sheet hotel
    music music/nocturne.ogg
    ambience sounds/bubbles.ogg
    eventEnter meet
    description "The honeymoon suite. She booked it for the name."

    hitbox door : way
    {
        set $leads toCorridor
        name "To the corridor"
        description "One leaves backwards, with a slight bow."
        x 50 y 160
        points "0,0 106,32 106,357 0,398"
    }

    hitbox mirror
    {
        name "Mirror"
        description "She has hung a towel over it. She is tired of reflecting."
        x 268 y 136 width 144 height 206
    }

    hitbox window
    {
        name "Window"
        description "The best view in the house, of the back of the letter L."
        x 842 y 111 width 186 height 311
    }

    hitbox plates
    {
        name "Plates"
        description "Seven cheese boards. So that is how the rumour started."
        x 272 y 574 width 116 height 98
    }

    hitbox trunks
    {
        name "Luggage"
        description "One full, one half full. She also has a quarter, and a new one that I cannot see."
        x 1040 y 526 width 190 height 160
    }

    worlditem moon : person
    {
        set $chat moonChat
        name "The Moon"
        description "Smaller than she looks in the sky, and a good deal crosser."
        picture art/moon.svg
        x 451 y 199
        colour #fff3c4
        pose talk
        {
            frame art/moon-talk.svg
            frame art/moon.svg
        }
    }

    worlditem bath
    {
        name "Bath"
        description "She has left a ring. Saturn would be jealous. The light is coming from the roof now."
        picture art/bath-empty.svg
        x 451 y 435
        visible 0
    }

    event meet
    {
        require "not met"
        set met 1
        say "If you are the cheese, put yourself on the table. If you are the management, I am not leaving." speaker moon
    }

    event moonChat
    {
        say "Well? I am waning as fast as I can." speaker moon
        choices
        {
            choice "Madam, checkout was on Tuesday." id checkout once 1
            {
                say "Four billion years of night shifts, young man. I believe that I am owed a Wednesday." speaker moon
            }
            choice "What would it take to get you up again?"
            {
                block
                {
                    when { require "sipped or adored or unlit" }
                    do
                    {
                        say "You have made a start, I grant you. But I have not finished suffering." speaker moon
                    }
                }

                block
                {
                    when { else }
                    do
                    {
                        say "I am cold, I am outshone, and nobody has so much as noticed that I am gone." speaker moon
                    }
                }

                choices
                {
                    choice "Cold, madam?" if "not sipped"
                    {
                        say "Have you been to space? I ordered hot milk and honey three days ago. I am not going out without my nightcap." speaker moon
                    }
                    choice "Outshone?" if "not unlit"
                    {
                        say "By that pink object on your roof. I have moved poets to tears, and it says HOTEL. Either it goes out, or I do not." speaker moon
                    }
                    choice "Surely someone misses you." if "not adored"
                    {
                        say "Wolves do not count. Bring me one person who does. In writing." speaker moon
                    }
                    choice "Leave it with me." then back
                }
            }
            choice "Enjoy your bath, madam." then end
        }
    }
}
