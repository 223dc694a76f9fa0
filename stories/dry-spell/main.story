// Dry Spell. Each room has a file, with the people in it; heroes.story holds Nell, Ambrose and what they carry.

include "common.story"
include "heroes.story"
include "rooms/square.story"
include "rooms/shop.story"
include "rooms/river.story"
include "rooms/cistern.story"
include "rooms/pipes.story"
include "rooms/tower.story"
include "rooms/roof.story"
include "replies.story"

config
{
    id dry-spell
    title "Dry Spell"
    author "The Latchkey project"
    language en
    hero nell
    heroSpeaks { }
    viewWidth 320
    viewHeight 180

    pixelArt 1
    font fonts/gutter.ttf
    interface twoButtons
    inventoryEdge bottom
    panelColour #2a2440
    textColour #fff6e0
    accentColour #f8cd4a
    skin for panel picture ui/panel.png border 3
    skin for bubble picture ui/panel.png border 3
    skin for slot picture ui/slot.png border 3
    skin for button picture ui/button.png border 3
    cursor for arrow picture ui/arrow.png x 1 y 1
    cursor for hand picture ui/hand.png x 1 y 1
    cursor for exit picture ui/exit.png x 7 y 1

    titlePicture art/title.png
    titleMenu x 24 y 62
    titleMusic music/square.ogg
    endingPicture art/ending.png
    credits
    {
        p "The story, pictures, font, music and sounds were made for Latchkey."
        p "The goat’s beard has since grown back. He has not forgotten."
    }

    errorPickUp "${hero = 'nell' ? 'I’ve only got the two pockets.' : 'I was carved without pockets.'}"
    errorUse "${hero = 'nell' ? 'If it isn’t leaking, leave it.' : 'I prefer to loom over it.'}"
    errorOpen "${hero = 'nell' ? 'That doesn’t open.' : 'I could open it, but only once.'}"
    errorClose "${hero = 'nell' ? 'It’s as shut as it gets.' : 'It is closed enough.'}"
    errorTalk "${hero = 'nell' ? 'I only talk to boilers.' : 'We have not been introduced.'}"
    errorReach "${hero = 'nell' ? 'Can’t get at it.' : 'It is beyond me.'}"
}

variable begun 0

// The way up
variable unbolted 0
variable dived 0
variable full 0
variable plumbed 0
variable pumped 0
variable knowsRiddle 0
variable roped 0
variable aboard 0
variable lifted 0

// The hair
variable lathered 0
variable asleep 0
variable shorn 0
variable strung 0

// The umbrella
variable paid 0
variable diced 0
variable hired 0
variable bombed 0
variable traded 0
variable sheltered 0

// The rain
variable bent 0
