title: Mansion
aliases: [mystery mansion, the mansion, the treasure one, the money one]
blurb: a hunt through rooms and furniture for hidden money
minutes: 30
from_age: 8
fewest_players: 1
most_players: 6
house_rules:
  trapdoor: Shall one piece hide a trapdoor to the foyer?

# Room numbers as they lie on the board, far side first. The foyer is below the first room.
plan:
  - [22, 21, 14]
  - [23, 31, 13]
  - [24, 11, 12]
first_room: 11
doors: [[22, 21], [21, 14], [23, 31], [31, 13], [24, 11], [11, 12],
        [22, 23], [23, 24], [21, 31], [31, 11], [14, 13], [13, 12]]

# The names are shuffled over the numbers. These pieces go with their room; the others stand anywhere.
rooms:
  living-room: {name: the living room, furniture: [121, 122]}
  dining-room: {name: the dining room, furniture: [113, 111, 112]}
  kitchen: {name: the kitchen, furniture: [134, 132, 133, 141]}
  bedroom: {name: the bedroom, furniture: [123, 124]}
  study: {name: the study, furniture: [222, 131]}
  library: {name: the library, furniture: [144]}
  music-room: {name: the music room, furniture: [213, 223]}
  game-room: {name: the game room, furniture: [142, 143]}
  gym: {name: the gym, furniture: [212, 211]}

furniture:
  111: {name: dining chair one, kinds: [dining chair, chair]}
  112: {name: dining chair two, kinds: [dining chair, chair]}
  113: {name: the dining table, kinds: [table]}
  114: {name: the china cabinet}
  121: {name: the sofa}
  122: {name: the coffee table, kinds: [table]}
  123: {name: the bed}
  124: {name: the dresser}
  131: {name: the small bookcase, kinds: [bookcase]}
  132: {name: the refrigerator}
  133: {name: the sink}
  134: {name: the oven}
  141: {name: the kitchen table, kinds: [table]}
  142: {name: the pool table, kinds: [table]}
  143: {name: the pinball machines}
  144: {name: the large bookcase, kinds: [bookcase]}
  211: {name: the hot tub}
  212: {name: the treadmill}
  213: {name: the piano}
  214: {name: the telescope}
  221: {name: the clock}
  222: {name: the computer}
  223: {name: the jukebox}
  224: {name: the rug}
  231: {name: the fireplace}
  232: {name: the knight}
  233: {name: the television}
  234: {name: the fish tank}
  241: {name: the floor lamp}
  242: {name: the planter}
  243: {name: the easel}
  244: {name: black armchair one, kinds: [black armchair, armchair, chair]}
  311: {name: black armchair two, kinds: [black armchair, armchair, chair]}
  312: {name: white armchair one, kinds: [white armchair, armchair, chair]}
  313: {name: white armchair two, kinds: [white armchair, armchair, chair]}
# Codes of the pieces missing from your box. The host leaves them out.
lost: []

people: {cook: the cook, chauffeur: the chauffeur, maid: the maid, butler: the butler}
items: {tape: the tape, letters: the letters, photos: the photos, map: the map}
keys: 2
actions: 3

# How many pieces hold each thing. One holds the money, and the rest nothing.
holds:
  clues: 7
  two_card_hints: 2
  one_card_hints: 4
  private_hints: 5
  public_hints: 9
