# For children of about eight.
title: The Runaway Hamster
story: >
  It is Monday morning at Puddle Lane School, and the hamster's cage is wide open. Captain Nibbles has had
  the whole weekend to himself. He has eaten the spelling tests, and fallen asleep in a trumpet.
  But a hamster cannot undo a latch. Somebody helped him.
crime: let the hamster out

suspects:
  - name: Mrs Pickle
    also: [the head teacher, Pickle]
    about: She is the head teacher, and she hates marking spelling tests.
    manner: pompous
    confession: There were thirty tests to mark, and he looked so hungry.
  - name: Coach Thunder
    also: [the coach, Thunder]
    about: He thinks that everybody needs more exercise. Everybody.
    manner: blunt
    confession: That little wheel was getting him nowhere! He needed a proper run.
  - name: Oliver
    also: [Ollie]
    about: He is learning magic tricks, and he has not got a rabbit.
    manner: nervous
    confession: I made him disappear! I just haven't read the next page yet.
  - name: Priya
    about: She wants to be an explorer, and is looking for a crew.
    manner: precise
    confession: He is a captain. Captains need adventures.
  - name: the dinner lady
    also: [the cook]
    about: She has a mountain of cabbage that nobody will eat.
    manner: chatty
    confession: He is the only one in this school who asks for seconds.

places:
  - {name: the playground, about: One swing is still swinging.}
  - {name: the library, about: Somebody has nibbled the end off a story.}
  - {name: the gym, about: "It smells of socks. It always smells of socks."}
  - {name: the art room, about: Tiny blue footprints go right across the table.}
  - {name: the canteen, about: A single pea rolls slowly across the floor.}

things:
  - {name: the skipping rope, also: [jump rope], about: It has a very small knot at one end.}
  - {name: the carrot, about: It has a bite missing.}
  - {name: the paintbrush, also: [brush], about: Its tip is just the right size for a latch.}
  - {name: the lunchbox, about: Somebody has made air holes in the lid.}
  - {name: the roller skate, also: [skate], about: It has been fitted with a tiny seat belt.}
