// Six digits, and an alarm after the third wrong code.
variable entry "" type text
variable failures 0

abstract hitbox key { eventClick press }

location lobby
{
    hitbox key0 : key { state digit 0 }
    hitbox key1 : key { state digit 1 }
    hitbox key2 : key { state digit 2 }
    hitbox key3 : key { state digit 3 }
    hitbox key4 : key { state digit 4 }
    hitbox key5 : key { state digit 5 }
    hitbox key6 : key { state digit 6 }
    hitbox key7 : key { state digit 7 }
    hitbox key8 : key { state digit 8 }
    hitbox key9 : key { state digit 9 }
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
