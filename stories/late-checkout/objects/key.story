// A key of the safe. Each instance has its own digit.
object
{
    state digit 0

    method click
    {
        playSound sounds/key.ogg
        set entry "entry & digit"
        set faultless "faultless and digit = int(mid('2147', typed, 1))"
        set typed "typed + 1"

        block
        {
            when { require "typed = 4" }
            do { call judge location keypad }
        }
    }
}
