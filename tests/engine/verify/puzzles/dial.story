// A number that grows with each key, until the receiver is put down.
variable dialled 0

abstract hitbox key { eventClick press }

location booth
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
    hitbox hook { x 500 width 40 height 40 eventUse hangUp }
    hitbox receiver { x 550 width 40 height 40 eventTalk speak }
    event press { set dialled "10 * dialled + self.digit" }
    event hangUp { set dialled 0 }
    event speak
    {
        require "dialled = 5550123"
        endGame
    }
}
