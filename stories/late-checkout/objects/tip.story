// One of the Moon's three sixpences. They stack in the inventory, and change only the last line of the story.
object
{
    view "Moon silver. It is slightly fuller than it was a minute ago."
    identify name
    equal ""
    state name Sixpence
    state picture art/sixpence.svg
    state take 1

    method take
    {
        playSound sounds/coin.ogg
        print "A silver sixpence. The Moon tips generously, but aims badly."
    }
}
