# Tharong as the detective's story. The keys are those of config/tharong/game.yaml.
story: >-
  It is the night of the monsoon. Tok Dalang, the old puppet master, asked six neighbours to hear his will.
  Now he is dead. The river has covered the road, so the murderer is still in the house.
crime: murdered Tok Dalang

also:
  pak-tani: [the farmer, Pak Tani the farmer]
  mak-minah: [the cook, Minah, Mak Minah the cook]
  cikgu-rosli: [the teacher, Rosli, Cikgu Rosli the teacher]
  haji-osman: [the treasurer, Osman, Haji Osman the treasurer]
  puan-salmah: [the secretary, Salmah, Puan Salmah the secretary]
  encik-lim: [the shopkeeper, Mister Lim, Encik Lim the shopkeeper]
  living-room: [the sitting room, the lounge]
  bedroom-1: [bedroom number one, the first bedroom]
  bedroom-2: [bedroom number two, the second bedroom]

about:
  pak-tani: He is the farmer, and he trusts buffaloes more than people.
  mak-minah: She is the cook, and nothing is said in this house that she does not hear.
  cikgu-rosli: He is the teacher, and he has already corrected your notes.
  haji-osman: He is the village treasurer, and he counts everything twice.
  puan-salmah: She is the secretary, and she knows what everybody has signed.
  encik-lim: He is the shopkeeper, and the whole village owes him money.
  living-room: Even the shadows seem to be listening.
  bedroom-1: Tok Dalang slept here for sixty years, and complained every morning.
  bathroom: It is cool, dark and full of echoes.
  kitchen: The air is thick with ginger and smoke.
  dining-room: The ants have started dinner without you.
  library: It smells of old paper and older secrets.
  prayer-room: It is cool and still, and you lower your voice.
  bedroom-2: It is meant for guests, so Tok Dalang kept it uncomfortable.
  knife: It can slice an onion thin enough to read through.
  rope: It usually holds up the screen for the shadow play.
  axe: It is kept for firewood.
  hoe: It has no business being indoors.
  dagger: It has been in the family for seven generations.
  machete: It opens a coconut in one stroke.
  hammer: It was borrowed years ago, and never returned.
  poison: It was bought for the rats, who are all in excellent health.

confessions:
  pak-tani: A farmer puts up with floods, and with rats. I could not put up with him as well.
  mak-minah: Thirty years I kept it on a low flame. Tonight it boiled over.
  cikgu-rosli: I tell the children to count to ten. I got as far as nine.
  haji-osman: I added up all that he had done, and I closed the account. It was the worst sum of my life.
  puan-salmah: For twelve years he had the last word. You may put in the minutes that I had this one.
  encik-lim: I gave that man more credit than anyone alive. Tonight it ran out.

lore:
  motives:
    pak-tani:
      - He bought the stream that waters my rice. Then he offered to sell it back by the cup.
      - He won my best buffalo in a bet. She still looks at me over the fence.
      - He put me in one of his plays, as the back half of a goat.
    mak-minah:
      - I cooked for him for thirty years, and he asked for salt every time.
      - He was selling my secret curry, with his own face on the label.
      - He promised me a pension. Last week he gave me a recipe book instead.
    cikgu-rosli:
      - He promised me a new school. He sent one box of chalk.
      - I wrote all his plays, and he took all the bows.
      - He corrected my grammar in front of the whole village. Worse, he was right.
    haji-osman:
      - He wanted to see the accounts in the morning. They are not quite ready to be seen.
      - I lent him the money for the new well. He said that he could not remember any well.
      - He meant to give my post to his nephew, who counts on his fingers.
    puan-salmah:
      - I typed his new will. I read it three times, and I was not in it.
      - He found my novel, and he recognised the villain.
      - He called me by the wrong name for twelve years. It was not even the same wrong name.
    encik-lim:
      - He had not paid his bill for nineteen years. It has its own shelf.
      - He was going to open a bigger shop, right across the road.
      - He doubled my rent, and then he asked for a discount.

  secrets:
    pak-tani:
      - {secret: I was writing a poem to my buffalo., proof: the muddy poem}
      - {secret: "I was peeling the shop labels off my prize mangoes.", proof: the peeled labels}
      - {secret: "I am frightened of thunder, so I was stuffing my ears.", proof: the cotton wool}
    mak-minah:
      - {secret: "I was eating instant noodles. I love them, and nobody must know.", proof: the noodle packet}
      - {secret: I was hiding a cake that I burnt. I have never burnt a cake., proof: the burnt cake}
      - {secret: I was copying out my sister's recipe. Hers is better., proof: the copied recipe}
    cikgu-rosli:
      - {secret: "I was reading a comic. I took it from a pupil, and I had to know the ending.", proof: the rolled comic}
      - {secret: I was practising my seven times table. It has never stuck., proof: the scribbled sums}
      - {secret: I was painting out my grey hairs., proof: the black dye}
    haji-osman:
      - {secret: I was eating sweets. My doctor believes that I have stopped., proof: the sweet wrappers}
      - {secret: "I was feeding a stray kitten. I have told everyone that I dislike cats.", proof: the milk saucer}
      - {secret: I was wrapping a gift for a poor family. They must never know who sends them., proof: the brown parcel}
    puan-salmah:
      - {secret: I was writing the last chapter of my romance., proof: the last chapter}
      - {secret: I was steaming open a letter. It is only a hobby., proof: the damp envelope}
      - {secret: I was planning my escape to a job in the city., proof: the train ticket}
    encik-lim:
      - {secret: I was tearing up a widow's bill. If that gets out they will all want it., proof: the torn bill}
      - {secret: I was trying the biscuits from the other shop. They are wonderful., proof: the biscuit tin}
      - {secret: I was learning to dance for my daughter's wedding., proof: the dance steps}

  pastimes:
    pak-tani: [listening to the rain, worrying about the rice, mending a fish trap]
    mak-minah: [folding banana leaves, catching up on the gossip, planning a wedding feast]
    cikgu-rosli: [marking homework, doing the crossword, looking for spelling mistakes in the newspaper]
    haji-osman: [checking some receipts, working out the cost of the new bridge, sipping ginger tea]
    puan-salmah: [sorting the post, going over the minutes, making a list of lists]
    encik-lim: [counting small change, grumbling about the price of sugar, working out a chess problem]

  belongings:
    pak-tani: [the straw hat, the buffalo bell]
    mak-minah: [the flowery apron, the wooden spoon]
    cikgu-rosli: [the red pen, the long ruler]
    haji-osman: [the pocket watch, the reading glasses]
    puan-salmah: [the little notebook, the silver brooch]
    encik-lim: [the shop keys, the paper fan]

  traces:
    living-room:
      - {name: the shadow puppets, disturbed: "The prince is on the floor, tangled up with the demon.", undisturbed: "They tangle at the least draught, and every one hangs straight."}
      - {name: the old gramophone, disturbed: The needle has been jolted right across the record., undisturbed: The needle jumps at any footstep. It has played to the very end.}
      - {name: the tea tray, disturbed: "Two cups are broken, and the tea is still dripping.", undisturbed: "Seven cups are full to the brim, and not a drop is spilt."}
    bedroom-1:
      - {name: the mosquito net, disturbed: It has been dragged off its hook. The mosquitoes are delighted., undisturbed: "It is tucked in all round, with one disappointed mosquito outside."}
      - {name: the old slippers, disturbed: One is by the door. The other has been kicked under the bed., undisturbed: "They sit just inside the door, side by side, where anyone would kick them."}
      - {name: the alarm clock, disturbed: "It lies on its face, and its glass is cracked.", undisturbed: "It ticks on the very edge of the shelf, where one bump would topple it."}
    bathroom:
      - {name: the water jar, disturbed: Half of the water has been slopped across the floor., undisturbed: "It is full to the lip, and the floor around it is dry."}
      - {name: the green soap, disturbed: "It is on the floor, at the end of a long skid.", undisturbed: "It is quite dry, and a frog is asleep on it."}
      - {name: the white towel, disturbed: It has been pulled down and trampled., undisturbed: "It hangs across the doorway, dry and neatly folded."}
    kitchen:
      - {name: the flour sack, disturbed: "It has burst, and the flour has been kicked about.", undisturbed: "It has leaked across the doorway, and the flour is perfectly smooth."}
      - {name: the rice pot, disturbed: Its lid has rolled to the far side of the floor., undisturbed: It has boiled dry. Anyone in here would have smelt it.}
      - {name: the fried fish, disturbed: It has been knocked off its plate and trodden on., undisturbed: "The cat has eaten one whole side of it, at leisure."}
    dining-room:
      - {name: the long tablecloth, disturbed: "It has been dragged halfway off, and the plates with it.", undisturbed: It hangs perfectly level all the way round.}
      - {name: the best chair, disturbed: It is lying on its back., undisturbed: "It stands against the door, just where it was left after dinner."}
      - {name: the marching ants, disturbed: "Their line is broken, and they are running in circles.", undisturbed: They cross the whole floor in one unbroken line.}
    library:
      - {name: the ink bottle, disturbed: "It is on its side, and the ink is still spreading.", undisturbed: "It stands open on a wobbly table, and has not spilt a drop."}
      - {name: the piled books, disturbed: "They have toppled, and been piled up again upside down.", undisturbed: They lean so far that one footstep would bring them down.}
      - {name: the dusty rug, disturbed: It has been rucked up against the desk., undisturbed: Yours are the first footprints on it this year.}
    prayer-room:
      - {name: the oil lamp, disturbed: "It has blown out, and the wick is still warm.", undisturbed: "It blows out whenever the door is opened. It was burning until you came."}
      - {name: the door curtain, disturbed: It has been pulled off two of its rings., undisturbed: "It hangs straight, with a moth asleep across the join."}
      - {name: the polished floor, disturbed: There are fresh wet marks across it., undisturbed: It shines from wall to wall without a mark.}
    bedroom-2:
      - {name: the costume trunk, disturbed: "It has been shoved aside, and a sleeve is caught in the lid.", undisturbed: "It half blocks the door, and its dust is perfect."}
      - {name: the guest bed, disturbed: The covers have been dragged onto the floor., undisturbed: "It is as flat as a board, and about as soft."}
      - {name: the big cobweb, disturbed: It hangs in rags., undisturbed: It stretches across the doorway without a broken thread.}
    knife:
      - {disturbed: "It has just been washed, and badly dried.", undisturbed: This morning's onion has dried on the blade.}
      - {disturbed: Its tip is newly bent., undisturbed: It is still wrapped in the grinder's paper.}
    rope:
      - {disturbed: It has been coiled again in a tangle., undisturbed: A wasp has built a nest in the coil.}
      - {disturbed: There is a fresh knot in it., undisturbed: It is stiff with last year's dust.}
    axe:
      - {disturbed: Its head has been knocked loose., undisturbed: A cobweb runs from the head to the handle.}
      - {disturbed: Its handle has been wiped clean., undisturbed: It is still stuck fast in a log.}
    hoe:
      - {disturbed: The dry mud has been knocked off it., undisturbed: It wears a perfect crust of dry mud.}
      - {disturbed: Its handle has a fresh split., undisturbed: A snail is halfway up the handle.}
    dagger:
      - {disturbed: It is in its sheath the wrong way round., undisturbed: It has rusted into its sheath.}
      - {disturbed: The cord that ties it shut has been snapped., undisturbed: The cord that ties it shut still has its wax seal.}
    machete:
      - {disturbed: There is a bright new nick in the blade., undisturbed: Old coconut has dried all along the edge.}
      - {disturbed: Its grip is still damp., undisturbed: A gecko has laid two eggs on it.}
    hammer:
      - {disturbed: It is the only clean thing in sight., undisturbed: You lift it and leave its shape in the dust.}
      - {disturbed: A fresh thread is caught in its claw., undisturbed: Its rust comes off at a touch. There is no mark but yours.}
    poison:
      - {disturbed: The cork has been pushed back in crooked., undisturbed: The wax on the cork is unbroken.}
      - {disturbed: A drip is still running down the label., undisturbed: "It is full to the neck, and grey with dust."}

  methods:
    knife: ["The knife was carried in under a plate of fruit.", "The knife was slim enough to hide in a folded newspaper."]
    rope: ["The rope came down from the puppet screen, and nobody missed it in the dark.", "The rope made no sound at all, and the rain covered the rest."]
    axe: ["The axe came in with an armful of firewood.", "The axe fell at the same moment as the thunder."]
    hoe: ["The hoe stood behind the door all evening, and was taken for a broom.", "The hoe was long enough to reach Tok Dalang from the shadows."]
    dagger: ["Tok Dalang was asked to show off the family dagger, and proudly handed it over.", "The dagger was hidden among the puppets, where it looked like part of the play."]
    machete: ["The machete came in with a coconut, so nobody thought twice.", "The machete was rolled up inside a wet umbrella."]
    hammer: ["Everyone heard the hammer, and everyone thought that it was a loose shutter.", "The hammer was fetched to mend a leak. There was no leak."]
    poison: ["The poison went into a cup of coffee, with enough sugar to hide it.", "The poison was in the last cake, because Tok Dalang always took the last cake."]
