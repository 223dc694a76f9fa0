location keypad : indoors
{
    name "The Safe"
    background art/safe.svg
    description "It wants four figures. So does the manager."
    eventEnter clear

    hitbox back : way
    {
        set $leads toOffice
        name "Step back"
        description "The rest of the office."
        x 0 y 0 width 236 height 720
    }

    hitbox wheel
    {
        name "Wheel"
        description "Purely for the look of the thing. The keys do the work."
        x 786 y 284 width 172 height 172
    }

    hitbox key1 : button
    {
        name "1"
        x 472 y 216
        state digit 1
    }

    hitbox key2 : button
    {
        name "2"
        x 564 y 216
        state digit 2
    }

    hitbox key3 : button
    {
        name "3"
        x 656 y 216
        state digit 3
    }

    hitbox key4 : button
    {
        name "4"
        x 472 y 320
        state digit 4
    }

    hitbox key5 : button
    {
        name "5"
        x 564 y 320
        state digit 5
    }

    hitbox key6 : button
    {
        name "6"
        x 656 y 320
        state digit 6
    }

    hitbox key7 : button
    {
        name "7"
        x 472 y 424
        state digit 7
    }

    hitbox key8 : button
    {
        name "8"
        x 564 y 424
        state digit 8
    }

    hitbox key9 : button
    {
        name "9"
        x 656 y 424
        state digit 9
    }

    hitbox key0 : button
    {
        name "0"
        x 564 y 528
        state digit 0
    }

    label display "${entry}"
    {
        x 476 y 104 width 256 height 76
        size 52
        bold 1
        align centre
        valign centre
        colour #6ff5dc
    }

    event clear
    {
        set typed 0
        set faultless 1
        set entry "''"
    }

    event judge
    {
        pause 0.5

        block
        {
            when { require faultless }
            do
            {
                clue "knowsRule and knowsTide"
                playSound sounds/clunk.ogg
                removeHitBox safe location office
                set openSafe.visible 1
                set passkey.visible 1
                goto office
                print "The safe swings open. High water is three days late, but nobody has told the lock."
            }
        }

        block
        {
            when { else }
            do
            {
                playSound sounds/wrong.ogg
                print "${entry}? The safe clears its throat and forgets that I asked."
            }
        }

        call clear
    }
}

// The lock reads only how many keys were pressed and whether all were right. 'entry' is just for the display.
variable typed 0
variable faultless 1
variable entry "" type text

// What the player has read. The safe opens without it, but proofs and hints do not guess.
variable knowsRule 0
variable knowsTide 0
