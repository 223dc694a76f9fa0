location office : indoors
{
    name "The Manager’s Office"
    background art/office.svg
    description "The manager is asleep until March. It has made little difference."

    hitbox door : way
    {
        set $leads toLobby
        name "To the lobby"
        description "Back to the front desk."
        x 50 y 160
        points "0,0 106,32 106,357 0,398"
    }

    hitbox books
    {
        name "Bookcase"
        description "Forty volumes of complaints, and a thin one of answers."
        x 232 y 126 width 188 height 374
    }

    hitbox portrait
    {
        name "Portrait"
        description "Old Mr Brock, our founder, above his motto: ‘Leave a light on for the late.’"
        x 534 y 104 width 162 height 192
    }

    hitbox memo
    {
        name "Memo"
        eventLook readMemo
        x 882 y 174 width 96 height 114
    }

    hitbox lamp
    {
        name "Desk lamp"
        description "Screwed to the desk. The manager knows his staff."
        x 670 y 396 width 100 height 104
    }

    hitbox safe : way
    {
        set $leads toKeypad
        name "Safe"
        description "Half a ton of steel, with a keypad."
        x 850 y 334 width 160 height 206
    }

    worlditem openSafe
    {
        name "Open safe"
        description "The cash box holds an IOU from the cash box."
        picture art/safe-open.svg
        x 800 y 335
        visible 0
    }

    worlditem passkey : loose
    {
        name "Pass key"
        description "It opens every room in the house, after a cough."
        picture art/passkey.svg
        x 887 y 387
        points "-16,-30 102,-30 102,100 -16,100"
        visible 0
    }

    worlditem paper : loose
    {
        name "Notepaper"
        description "Thick, creamy and meant for bad news about the bill."
        picture art/paper.svg
        x 527 y 476 scale 0.779
    }

    event readMemo
    {
        print "‘For security, the safe’s four figures are always the time of the next high water. Do not display this anywhere.’"
        set knowsRule 1
    }
}
