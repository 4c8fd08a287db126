# Tharong's colour. Every suspect has a motive, told when they are first suggested, so none is a clue.
scenes:
  pak-tani:
    - Tok Dalang had just bought the stream that waters his rice.
    - He lost his best buffalo to Tok Dalang in a bet.
    - Tok Dalang had put him in a play, as the back half of a goat.
    - The boundary stone had been creeping toward his house for years.
    - Tok Dalang's goats had eaten his prize chillies.
  mak-minah:
    - She cooked for him for thirty years, and he asked for salt every time.
    - He had been selling her secret curry under his own name.
    - Tok Dalang had been seen eating at her sister's stall.
    - He had promised her a pension, and then a recipe book instead.
    - He had just hired a younger cook.
  cikgu-rosli:
    - Tok Dalang promised him a new school, and sent a box of chalk.
    - He wrote all the plays, and Tok Dalang took all the bows.
    - Tok Dalang knew where his diploma had really been printed.
    - Tok Dalang meant to turn the school into a puppet museum.
    - Tok Dalang corrected his grammar, in public.
  haji-osman:
    - Tok Dalang had asked to see the accounts in the morning.
    - The village fund is short, and only Tok Dalang could add up.
    - He had lent Tok Dalang the money for the new well, on a handshake.
    - Tok Dalang had started asking how he paid for that motorcar.
    - Tok Dalang had found the second ledger.
  puan-salmah:
    - She typed the new will, and her name was not in it.
    - Tok Dalang knew what she had left out of the minutes.
    - Tok Dalang had found her novel, and recognised the villain.
    - She can do his signature better than he could.
    - He had called her by the wrong name for twelve years.
  encik-lim:
    - Tok Dalang had not paid his bill for nineteen years.
    - Tok Dalang was about to open a bigger shop across the road.
    - Tok Dalang had found the magnet under his scales.
    - Tok Dalang owned the shop, and had just doubled the rent.
    - Tok Dalang knew what went into the coffee.
  living-room:
    - Shadow puppets hang along the wall, all looking the other way.
    - The ceiling fan turns slowly over seven cups of cold tea.
    - The gramophone has run down in the middle of a song.
    - One chair has been pushed back in a hurry.
    - The clock has stopped, out of respect.
  bedroom-1:
    - The mosquito net stirs in the draught.
    - A gecko chuckles somewhere above the bed.
    - A pair of slippers waits by the bed, side by side.
    - The alarm clock is set for a morning he will miss.
    - The pillow has been slit open.
  bathroom:
    - A ladle bobs in the big stone jar.
    - A frog looks up from the soap dish.
    - The mirror is still misted.
    - A tap drips, as if it were counting.
    - One towel is wet, and one is missing.
  kitchen:
    - The air is thick with ginger and smoke.
    - A pot of rice has boiled dry.
    - The cat is on the table, and has nothing to say.
    - Half an onion lies waiting for the rest of the job.
    - The kettle is still warm.
  dining-room:
    - The ants have started dinner without you.
    - A durian sits on the table, daring anyone to come closer.
    - Somebody has folded a napkin into a very small square.
    - The best chair is empty, and nobody looks at it.
    - Seven places are laid, and six are cleared.
  library:
    - It smells of old paper and mothballs.
    - Silverfish scatter from the lamplight.
    - One book has been put back upside down.
    - The ink on the blotter is not quite dry.
    - The desk drawer has been forced.
  prayer-room:
    - The mats lie in neat rows. You lower your voice.
    - It is cool and still, with the rain far off.
    - A string of beads lies on the window sill.
    - The lamp burns without a flicker.
    - One pair of sandals waits outside.
  bedroom-2:
    - The guest bed has never been slept in. Tok Dalang disliked guests.
    - Trunks of old costumes are stacked to the roof.
    - A demon puppet grins from the top of the wardrobe.
    - The shutter bangs, though you could swear it was latched.
    - A suitcase stands packed behind the door.

# The closing scene is the room's sentence, then the weapon's, then the suspect's. Each game takes the next wording.
reveals:
  living-room:
    - Tok Dalang had lingered among his puppets, and one shadow too many moved on the wall.
    - Tok Dalang had dozed off by the gramophone, with the music up loud.
  bedroom-1:
    - Tok Dalang had gone to lie down, and somebody was waiting behind the net.
    - Tok Dalang had gone to count the money in his mattress.
  bathroom:
    - Tok Dalang had gone to wash, and the splashing covered the footsteps.
    - Tok Dalang had soap in his eyes, and asked who was there.
  kitchen:
    - Tok Dalang had crept off to steal a taste from the pot, and he was followed.
    - Tok Dalang had gone to complain about the rice.
  dining-room:
    - Tok Dalang had stayed behind for a third helping, with his back to the door.
    - Tok Dalang had been practising his speech to the empty chairs.
  library:
    - Tok Dalang had gone to fetch his will, and never heard the door.
    - Tok Dalang had just uncapped his pen, to cross out a name.
  prayer-room:
    - Tok Dalang had gone to be alone for a while, and somebody knew his habits.
    - Tok Dalang had come early, to put out the mats.
  bedroom-2:
    - Tok Dalang had been lured to the spare room by a note.
    - Tok Dalang had been hunting for a costume, head down in a trunk.
  knife:
    - The knife was back in its drawer within the minute, and much too clean.
    - The knife went on to cut the cake.
  rope:
    - The rope came from his own puppet stage.
    - By morning the rope had washing on it.
  axe:
    - The axe went back to the woodpile, where no wood had been cut.
    - The axe had been sharpened that very day.
  hoe:
    - The hoe was left by the steps, with no mud on it at all.
    - The hoe had been passed in through the window.
  dagger:
    - The dagger went back on the wall, but upside down.
    - The dagger was the one prop that was real.
  machete:
    - The machete had come into the house inside a rolled-up mat.
    - The machete ended up in the well.
  hammer:
    - The hammer had been borrowed, to mend a shelf that was never broken.
    - The hammer was taken for the village drum.
  poison:
    - The poison was in the sweet tea that he carried everywhere.
    - The poison had been bought for the rats.
  # For a room or a weapon that has been renamed.
  any-room: Tok Dalang had slipped away to {name}, and somebody had followed him.
  any-weapon: Nobody had given {name} a second glance, until now.
  pak-tani:
    - '"He took everything I ever grew," says {name}, holding out both wrists.'
    - '"Somebody must feed my buffalo," is all that {name} says.'
    - '"You reap what you sow," says {name}.'
  mak-minah:
    - '"Thirty years," says {name}, untying an apron, "and not one thank you."'
    - '"There is soup on the stove," says {name}, fetching a coat.'
    - '"He said it needed salt," says {name}. "Once too often."'
  cikgu-rosli:
    - '"Full marks," says {name} quietly, and puts down the chalk.'
    - '"Let that be a lesson," says {name}.'
    - '"At last," says {name}, "somebody has paid attention."'
  haji-osman:
    - '"I always knew it would not balance," says {name}, closing the ledger.'
    - '"I suppose there will be a fine," says {name}.'
    - '"It seemed the cheapest way," says {name}.'
  puan-salmah:
    - "{name:writes} the arrest into the minutes, with a blot."
    - '"I have already typed my confession," says {name}.'
    - '"Any other business?" asks {name}, and stands up.'
  encik-lim:
    - '"I only wanted to close his account," says {name}.'
    - '{name:turns} the sign on the shop to "closed".'
    - '"Can we come to an arrangement?" asks {name}.'
