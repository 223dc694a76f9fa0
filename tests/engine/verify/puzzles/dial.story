// A number that grows with each key, until the receiver is put down.
variable dialled 0

abstract hitbox key { eventClick press }

location booth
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
    hitbox hook { eventUse hangUp }
    hitbox receiver { eventTalk speak }
    event press { set dialled "10 * dialled + self.digit" }
    event hangUp { set dialled 0 }
    event speak
    {
        require "dialled = 5550123"
        endGame
    }
}
