// Late Checkout. Each room has a file, with the people in it; rules.story holds what spans several.

include "common.story"
include "rules.story"
include "rooms/lobby.story"
include "rooms/office.story"
include "rooms/keypad.story"
include "rooms/ballroom.story"
include "rooms/kitchen.story"
include "rooms/cellar.story"
include "rooms/promenade.story"
include "rooms/conservatory.story"
include "rooms/beach.story"
include "rooms/shore.story"
include "rooms/corridor.story"
include "rooms/suite.story"
include "rooms/roof.story"
include "replies.story"

config
{
    id late-checkout
    title "Late Checkout"
    author "The Latchkey project"
    language en
    startLocation lobby
    titlePicture art/title.svg
    endingPicture art/ending.svg
    panelColour #1b1636
    textColour #f7ebd0
    accentColour #ffcf7d
    errorPickUp "A porter carries a great deal, but there are limits."
    errorUse "I try it. The night remains as it was."
    errorOpen "Opening things is half my job. This belongs to the other half."
    errorClose "The Hotel Meridian never closes, and neither does this."
    errorTalk "I say good evening. It has been a long shift."
}

// The way up
variable powered 0
variable unlocked 0
variable met 0

// The chef's three wants
variable gloved 0
variable hasMilk 0
variable hasHoney 0

// The Moon's three wants
variable sipped 0
variable adored 0
variable unlit 0

// Favours done
variable watered 0
variable plucked 0
variable written 0
variable smitten 0
variable buttered 0
