// What wrong attempts say. The closest reply wins: the pair, then the item, then the target, then the default.

reply "I introduce them. They have nothing to say to each other."

// Each item
reply "I give it a poke. It is not that sort of problem." item umbrella
reply "Ping. It does not work in catering, and stays calm." item bell
reply "It tickles, but it leaves no mark. The quill needs ink." item quill
reply "There is ink for one letter, and I am not spending it on graffiti." item pen
reply "It has nothing that it wants put in writing." item paper
reply "It opens every room in the house. That is not a room." item passkey
reply "One more thing that a fish knife is not for." item knife
reply "It has done nothing to deserve one." item halo
reply "That would not go in the jar, or not without a fuss." item jar
reply "It looks much the same, only greener." item lantern
reply "The chef is wrong. That would not be improved." item butter
reply "It is for room nine, and it is getting a skin." item nightcap
reply "I pour out a generous helping of nothing." item can
reply "Somebody else needs this far more." item fullCan
reply "No square hole. I cannot wind that up." item crank
reply "Staff may not kick things, even by hand." item boots
reply "I would only spill it, and then I would not be allowed to cry." item milk
reply "The situation is sticky enough." item honey
reply "It does not smoke, and is not going to start now." item pipe
reply "It is addressed to the Moon. A porter does not show the post around." item letter
reply "It is not hot, and it is not an octopus." item mitt
reply "My first tip? I am having it framed." item tip

// Pairs
reply "Cold, with lumps of wax in it? This is a job for the chef." item milk target honey
reply "‘Dear...’ No. It has to come from someone who really misses her." item pen target paper
reply "A moving message, in no ink at all." item quill target paper
reply "That is a fish knife. I could be dismissed." item knife target butter
reply "The butter would come off worse." item butter target loaf
reply "‘Is that a threat, monsieur? I am a mollusc.’" item knife target chef
reply "He is not to be buttered up." item butter target chef
reply "He giggles in eight places, but holds his ink. It would take a real fright." item quill target chef
reply "She looks at me until the note apologises." item bell target owl
reply "‘No returns.’" item quill target owl
reply "‘Keep it. There are three about, if I counted the clinks correctly.’" item tip target owl
reply "‘I ring, young man. You come. Do try to keep it straight.’" item bell target moon
reply "‘Cold? From the bottle? I am not a hedgehog.’" item milk target moon
reply "‘Honey, Moon. Yes. Nobody has ever thought of that before.’" item honey target moon
reply "‘Not in the bath; it rusts. Bring it when I am ready to go up.’" item halo target moon
reply "‘Is everything in this hotel going to glow at me?’" item lantern target moon
reply "‘Blank. Yes, that is about what I expected.’" item paper target moon
reply "‘Empty! That’s cruelty, that is. There’s a tap in the kitchen.’" item can target captain
reply "‘Take that thing away. I’m hoping for rain.’" item umbrella target captain
reply "‘I’m dry on the outside, shipmate.’" item milk target captain
reply "They would clog the spout. Something made of glass would show them off." item can target pool
reply "Tap water does not glow. We had a man in about it." item jar target sink
reply "Now I have a jar of darkness. I tip it back." item jar target darkness
reply "Now it is dark, and it smells." item pipe target darkness
reply "It would be the brightest idea that I ever had, and the last." item fullCan target fuseBox
reply "Too short. It needs silver with a handle on it." item tip target fuseBox
reply "It is not water that it is waiting for." item fullCan target moonflower
reply "It would take about ninety thousand more." item fullCan target ferry
reply "That protects one hand. The bees have noticed the rest of me." item mitt target hive
reply "I have read about a bear who tried that." item umbrella target hive
reply "Still six feet short. The chandelier will have to come to me." item umbrella target halo
reply "‘Dazzling, but I have had enough of round ones. Have you anything in green?’" item halo target moth
reply "It is stuck already. I need the opposite of honey." item honey target lever
reply "He goes pale, and almost moves." item butter target snail
reply "‘Coming,’ he says." item bell target snail

// Other verbs
reply "It says the only thing that it ever says, and it is about chips." verb talk target gull
reply "He begins a reply. I shall look in again on Sunday." verb talk target snail
reply "‘No towels today, thank you.’" verb talk target mouse
reply "It does not mix with junior staff." verb talk target palm
reply "‘Hello,’ I say. ‘Mind the step,’ it squeaks." verb talk target darkness
reply "Many have promised to. It is harder than it sounds." verb take target moon
reply "I have carried some luggage in my time, but no." verb take target sea
reply "She raises an eyebrow. I put the idea down again." verb take target owl
reply "Not with my hands. Something with a nib, perhaps." verb take target puddle
reply "With the luck that we are having?" verb open target umbrella
reply "I know what it says. I did the spelling." verb open target letter
reply "I shall put them on when I get to the mud, and not a moment sooner." verb use target boots
reply "One puff. I see my whole life, and some of the Captain’s." verb use target pipe
reply "It does not suit me. Mrs Tawny could have told me that." verb use target halo
reply "Not without a crank." verb use target winch
reply "I wash my hands, though not of the problem." verb use target sink
