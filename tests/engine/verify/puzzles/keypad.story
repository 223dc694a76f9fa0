// Six digits, and an alarm after the third wrong code.
variable entry "" type text
variable failures 0

abstract hitbox key { width 40 height 40 eventClick press }

location lobby
{
    hitbox key0 x 0 : key { state digit 0 }
    hitbox key1 x 50 : key { state digit 1 }
    hitbox key2 x 100 : key { state digit 2 }
    hitbox key3 x 150 : key { state digit 3 }
    hitbox key4 x 200 : key { state digit 4 }
    hitbox key5 x 250 : key { state digit 5 }
    hitbox key6 x 300 : key { state digit 6 }
    hitbox key7 x 350 : key { state digit 7 }
    hitbox key8 x 400 : key { state digit 8 }
    hitbox key9 x 450 : key { state digit 9 }
    event press
    {
        require "failures < 3"
        set entry "entry & self.digit"
        block
        {
            when { require "entry = '271828'" }
            do { endGame }
        }
        require "len(entry) = 6"
        set entry "''"
        set failures "failures + 1"
    }
}
