# For children of about eight.
title: The Runaway Hamster
story: >
  At Puddle Lane School, the hamster's cage is wide open. Captain Nibbles has eaten the spelling tests,
  and fallen asleep in a trumpet. But a hamster cannot undo a latch. Somebody carried off his cage, and helped him.
crime: let the hamster out

suspects:
  - name: Mrs Pickle
    also: [the head teacher, Pickle]
    about: She is the head teacher, and she hates marking spelling tests.
    manner: pompous
    confession: It was me. I shall go and stand outside my own office.
    motives:
      - I had thirty spelling tests to mark, and that hamster does eat paper.
      - His wheel squeaks all through my assemblies.
      - We had a vote for the most important person in the school. I came second, to a hamster.
    secrets:
      - secret: I was eating the sweets that I took away from Class Three.
        proof: the sweet wrappers
      - secret: I was looking up how to spell necessary.
        proof: the pocket dictionary
      - secret: I was bouncing on a pogo stick. I banned them myself.
        proof: the pogo stick
    pastimes: [making up new school rules, practising a very long speech, counting gold stars]
    belongings: [the red pen, the pearl necklace]
  - name: Coach Thunder
    also: [the coach, Thunder]
    about: He thinks that everybody needs more exercise. Everybody.
    manner: blunt
    confession: I said ready, steady, go. And he went! What an athlete!
    motives:
      - That little wheel gets him nowhere. He needs a proper run.
      - Sports day is on Friday, and he is the fastest runner we've got.
      - I bet the caretaker five pounds that a hamster can beat a tortoise.
    secrets:
      - secret: I was eating a jam doughnut. I tell everyone that I only eat celery.
        proof: the squashed doughnut
      - secret: I was having a nap with my teddy. His name is Little Thunder.
        proof: the tiny teddy
      - secret: I was learning to tie my laces. I've been tucking them in for years.
        proof: the knotted laces
    pastimes: [doing star jumps, pumping up footballs, jogging on the spot]
    belongings: [the silver whistle, the sweaty headband]
  - name: Oliver
    also: [Ollie]
    about: He is learning magic tricks, and he has not got a rabbit.
    manner: nervous
    confession: I made him disappear! I just haven't read the next page yet.
    motives:
      - The talent show is tomorrow, and a hamster is nearly a rabbit.
      - Everyone says that my tricks never work. I did want to show them.
      - All the great magicians have a helper who can get out of a cage.
    secrets:
      - secret: I was trying to get out of my own magic handcuffs. It took ages.
        proof: the toy handcuffs
      - secret: I was hiding my school report. It's the only thing I can make vanish.
        proof: the crumpled report
      - secret: I was making a Valentine card. I'm not saying who for.
        proof: the paper heart
    pastimes: [practising a card trick, trying to bend a spoon, thinking up magic words]
    belongings: [the magic wand, the top hat]
  - name: Priya
    about: She wants to be an explorer, and is looking for a crew.
    manner: precise
    confession: He is a captain. Captains need adventures.
    motives:
      - I need a map of the tunnels under the floor, and I do not fit.
      - He has lived here for two years, and he has seen only one shelf. That is not fair.
      - I asked eleven people to join my expedition. He was the only one who did not say no.
    secrets:
      - secret: I was lost. Explorers are not supposed to get lost at school.
        proof: the scribbled map
      - secret: I was eating all the supplies for my trip to the North Pole.
        proof: the biscuit packet
      - secret: I was trapping a spider, from a long way off. I am scared of them.
        proof: the jam jar
    pastimes: [planning a trip to the North Pole, learning sailors' knots, making a flag]
    belongings: [the brass compass, the little telescope]
  - name: the dinner lady
    also: [the cook]
    about: She has a mountain of cabbage that nobody will eat.
    manner: chatty
    confession: He looked at me with those little cheeks, my love, and my hand just slipped.
    motives:
      - I've got forty cabbages to get rid of, and he's the only one who asks for seconds.
      - I can't bear to see anybody eat alone, and behind bars too.
      - There are peas under my cooker that no broom can reach. He's just the right size.
    secrets:
      - secret: I was eating a takeaway pizza. Well, have you tasted my cooking?
        proof: the pizza crust
      - secret: I was putting the lumps in the custard. They don't get there by themselves.
        proof: the custard jug
      - secret: I was practising my drumming. On Saturdays I'm in a rock band.
        proof: the broken drumstick
    pastimes: [peeling potatoes, thinking of new things to do with cabbage, having a nice cup of tea]
    belongings: [the blue hairnet, the oven glove]

places:
  - name: the playground
    about: It is big and windy, and it has grazed every knee in the school.
    traces:
      - name: the sand pit
        disturbed: The big sandcastle has been trodden flat.
        undisturbed: It was raked smooth, and it is still as flat as a pancake.
      - name: the big puddle
        disturbed: It has been splashed right up the wall.
        undisturbed: It fills the whole gateway, and there are no wet footprints round it.
      - name: the chalk hopscotch
        disturbed: The numbers are all smudged, and there is a skid on the seven.
        undisturbed: It goes right up to the gate, and not one number is smudged.
  - name: the library
    about: It is so quiet that you can hear yourself blink.
    traces:
      - name: the book tower
        disturbed: It has crashed down, and the pirates are mixed up with the ponies.
        undisturbed: One sneeze would knock it over, and it is still standing.
      - name: the bean bag
        disturbed: It has been trodden on, and it is leaking beans.
        undisturbed: It is lying across the doorway, all puffed up, without a single dent.
      - name: the giant jigsaw
        disturbed: It has been kicked, and the whale has lost its tail.
        undisturbed: It covers the whole floor, and every piece is in its place.
  - name: the gym
    about: It smells of socks. It always smells of socks.
    traces:
      - name: the tennis balls
        disturbed: Their basket is upside down, and they have rolled everywhere.
        undisturbed: They are piled against the door. They all tumble down as you go in.
      - name: the shiny floor
        disturbed: It has a long, black, squeaky skid mark.
        undisturbed: It has just been polished, and the only footprints are yours.
      - name: the orange cones
        disturbed: Three are knocked over, and one is squashed.
        undisturbed: They stand right across the way in, as straight as soldiers.
  - name: the art room
    about: Everything in here is a little bit sticky.
    traces:
      - name: the spilt glitter
        disturbed: It has been kicked all the way to the door.
        undisturbed: It lies in one neat heap, just where anyone would step.
      - name: the wet paintings
        disturbed: One has been trodden on. It used to be a horse.
        undisturbed: They are drying all over the floor, and not one is smudged.
      - name: the clay dinosaur
        disturbed: Its head has been knocked off, and stuck on its bottom.
        undisturbed: Its head drops off as you open the door. It was fine until then.
  - name: the canteen
    about: Today it smells of cabbage. Yesterday it smelt of cabbage too.
    traces:
      - name: the dropped peas
        disturbed: They have been trodden into mushy peas.
        undisturbed: They are all over the floor, and every one is still round.
      - name: the stacked trays
        disturbed: They have been knocked down, and piled up all wonky.
        undisturbed: They are leaning on the door, and you only just catch them.
      - name: the green jelly
        disturbed: It has been bumped off the table, and it is still wobbling.
        undisturbed: It is right on the edge of the table. One bump would have had it on the floor.

things:
  - name: the skipping rope
    also: [jump rope]
    about: It is long enough for six people, or two hundred hamsters.
    traces:
      - {disturbed: It has a very small new knot at one end., undisturbed: It is still tied up in its bundle.}
      - {disturbed: It is in a terrible new tangle., undisturbed: A spider has built a web right across it.}
    methods:
      - The skipping rope was tied to the latch. One tug, and the door flew open.
      - The skipping rope was hung from the cage, and Captain Nibbles slid down it like a firefighter.
  - name: the carrot
    about: It won second prize at the school fair.
    traces:
      - {disturbed: Its tip has just been snapped off., undisturbed: It is perfect from its top to its tip.}
      - {disturbed: The mud has been rubbed off it., undisturbed: It is still wrapped up with its prize ribbon.}
    methods:
      - The carrot was waved outside the cage, and Captain Nibbles followed his nose.
      - The carrot propped the door open. Captain Nibbles had a snack on the way out.
  - name: the paintbrush
    also: [brush]
    about: It is long and thin, and it is going bald.
    traces:
      - {disturbed: Its handle has a fresh scratch., undisturbed: It is stuck to its pot with last week's paint.}
      - {disturbed: Its bristles are all bent sideways., undisturbed: Its bristles are stiff and dusty.}
    methods:
      - The tip of the paintbrush was just thin enough to lift the latch.
      - Captain Nibbles was asleep, so he was tickled out of the door with the paintbrush.
  - name: the lunchbox
    about: It has been in lost property since before you were born.
    traces:
      - {disturbed: Somebody has just made holes in the lid., undisturbed: The sandwich inside has grown a long and perfect beard.}
      - {disturbed: Its lid has been put on back to front., undisturbed: Its lid is stuck down with very old jam.}
    methods:
      - Captain Nibbles left his cage in the lunchbox, disguised as a sandwich.
      - The lunchbox made a handy step, and Captain Nibbles walked down it like a king.
  - name: the roller skate
    also: [skate]
    about: Nobody has ever seen the other one.
    traces:
      - {disturbed: Its wheels are still warm., undisturbed: Its wheels have rusted solid.}
      - {disturbed: It has a brand new dent in the toe., undisturbed: A snail is fast asleep on its front wheel.}
    methods:
      - The roller skate was the getaway car. Captain Nibbles did not even wave.
      - The roller skate was rolled at the cage, and the bump made the latch jump open.
