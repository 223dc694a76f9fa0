// What wrong attempts say. The closest reply wins: the pair, then the item, then the target, then the default.

reply "${hero = 'nell' ? 'Wrong part for the job.' : 'I see no connection, and I have had time to look.'}"

// Each item
reply "Nothing on that to tighten." item wrench
reply "I spout with a purpose, or not at all." item water
reply "These belong in the junction box, in Nell’s hands." item bundle
reply "That doesn’t need a bend. Something will." item elbow
reply "Can’t buy that. It might do for a flutter." item coin
reply "It’d only leave a dent." item biscuit
reply "I’m saving those for somebody with a beak." item crumbs
reply "Not in that state. It wants a rinse." item dirtyHat
reply "Somebody else needs the shade more." item hat
reply "It’s Mr Foul’s, and he’s getting it back." item umbrella
reply "I’ve one cut in mind, and that’s not it." item scissors
reply "That’s for the weather house." item hair
reply "Doesn’t need tying up, or hauling up." item rope

// Pairs
reply "Don’t tempt me." item wrench target mayor
reply "He’s got a screw loose, but it’s load-bearing." item wrench target ambrose
reply "I’m not chipping Mother’s wrench. This needs stone jaws." item wrench target biscuit
reply "It’s not a blockage I can reach. Ambrose could have a word." item wrench target fish
reply "He’d bite. It’s a word he wants." item wrench target knocker
reply "The hinges are on the inside. It’s the knocker or nothing." item wrench target towerDoor
reply "The tap’s fine. It’s the water that’s missing." item wrench target basin
reply "I’d take the letters off with it. Water’s the thing." item wrench target mud
reply "I want him asleep, not in hospital." item wrench target goat
reply "He’d have it, and the arm." item wrench target pike
reply "A wrench is no good without pipes." item wrench target junction
reply "Nothing wrong with it. It just needs weight." item wrench target pump
reply "It turns by hand. Somebody greased it. Me." item wrench target tap
reply "It’s not loose. It’s the wrong shape." item wrench target beam
reply "She has said what she will do with the wrench." item water target nell
reply "He would only enjoy it. It takes more than water to part him from that hat." item water target mayor
reply "It would be gone in a minute. He needs rain, not charity." item water target fountain
reply "One does not spout at a colleague." item water target fish
reply "Revenge can wait. We may need her." item water target pigeon
reply "In the basin, I think, not in the barber." item water target barber
reply "The basin would be more courteous." item water target customer
reply "A wet goat is the same goat, but angrier." item water target goat
reply "Eleven gallons will not float it." item water target ferry
reply "Nell must hold it up for me." item water target dirtyHat
reply "It takes a hundred of me. That is what the pump is for." item water target tank
reply "Without his umbrella? He would warp." item water target foul
reply "She would hiss." item water target fair
reply "He doesn’t take bribes that small." item coin target mayor
reply "It’s water he wants, not money." item coin target barber
reply "He’s only just got it up." item coin target fountain
reply "No pockets. It deals in crumbs." item coin target pigeon
reply "It’d break its beak. Somebody has to crush it first." item biscuit target pigeon
reply "He eats tins, and he’s turned it down." item biscuit target goat
reply "A week in there wouldn’t soften it." item biscuit target pool
reply "He says he’s desperate, not filthy. It wants a rinse." item dirtyHat target ferryman
reply "People shave in that. Ambrose can rinse it." item dirtyHat target basin
reply "He says he’s never seen it before." item dirtyHat target bareMayor
reply "Let him simmer." item hat target bareMayor
reply "All split ends, and full of lunch." item scissors target ferryman
reply "Mine’s too short, and I’m using it." item scissors target nell
reply "I want it long." item scissors target rope
reply "I’m not hauling him up by hand. That’s what the hoist is for." item rope target ambrose
reply "Too thick. It has to be hair, to feel the damp." item rope target spindle
reply "It ties on at the bottom, to the hoist." item rope target shaft
reply "Higher. It goes on the spindle in the gable." item hair target beam
reply "It’s his. She says it smells of him, and could I hold it there a moment." item umbrella target fair
reply "He’s got two. It’s the beam that’s short of one." item elbow target dryFoul
reply "He’s not a slot machine." item coin target ambrose
reply "He’s done his bit. These are for the pigeon." item crumbs target ambrose
reply "It won’t go over the horns." item hat target ambrose
reply "He says that’s like offering a fish a towel." item umbrella target ambrose
reply "He’s no fingers for them, and he likes his moss long." item scissors target ambrose
reply "It’d suit him, but no." item hair target ambrose
reply "He’d only spout round corners." item elbow target ambrose
