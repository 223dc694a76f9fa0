// Six digits, and an alarm after the third wrong code.
variable entry "" type text
variable failures 0

abstract hitbox key { eventClick press }

location lobby
{
    hitbox key0 : key { x 0 width 40 height 40 state digit 0 }
    hitbox key1 : key { x 50 width 40 height 40 state digit 1 }
    hitbox key2 : key { x 100 width 40 height 40 state digit 2 }
    hitbox key3 : key { x 150 width 40 height 40 state digit 3 }
    hitbox key4 : key { x 200 width 40 height 40 state digit 4 }
    hitbox key5 : key { x 250 width 40 height 40 state digit 5 }
    hitbox key6 : key { x 300 width 40 height 40 state digit 6 }
    hitbox key7 : key { x 350 width 40 height 40 state digit 7 }
    hitbox key8 : key { x 400 width 40 height 40 state digit 8 }
    hitbox key9 : key { x 450 width 40 height 40 state digit 9 }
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
