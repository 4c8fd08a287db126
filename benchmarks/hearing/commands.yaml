# Model-written commands and their meanings, kept apart from the grammar so that they can prove it wrong.
# A line is [words, intent]. {list} draws from `lists`, and fills the slot named there.
players: [Ann, Ben, Siobhan, Nurul]

lists:
  piece:
    slot: furniture
    values: {sofa: 121, couch: 121, coffee table: 122, bed: 123, dresser: 124, fridge: 132, refrigerator: 132,
      sink: 133, oven: 134, kitchen table: 141, pool table: 142, pinball machine: 143, large bookcase: 144,
      small bookcase: 131, hot tub: 211, treadmill: 212, piano: 213, telescope: 214, clock: 221, computer: 222,
      jukebox: 223, rug: 224, fireplace: 231, knight: 232, television: 233, fish tank: 234, lamp: 241,
      planter: 242, easel: 243, china cabinet: 114, dining table: 113, first white armchair: 312}
  code:
    slot: number
    values: {one two four: 124, two two two: 222, one eleven: 111, two thirty one: 231, three one three: 313,
      two hundred and twenty two: 222, a hundred and forty two: 142, one four four: 144, two twelve: 212,
      one three three: 133, two four one: 241, two hundred and fourteen: 214}
  door:
    slot: number
    values: {eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, twenty: 20, twenty one: 21,
      twenty two: 22, twenty three: 23, twenty four: 24, thirty: 30, thirty one: 31}
  hall:
    slot: room
    values: {living room: living-room, dining room: dining-room, kitchen: kitchen, bedroom: bedroom,
      study: study, library: library, music room: music-room, game room: game-room, gym: gym}
  card:
    slot: card
    values: {cook: cook, chauffeur: chauffeur, maid: maid, butler: butler, tape: tape, letters: letters,
      photos: photos, map: map, key: key}
  other: {slot: other, values: {Ann: Ann, Ben: Ben, Siobhan: Siobhan, Nurul: Nurul}}
  player: {slot: player, values: {Ann: Ann, Ben: Ben, Siobhan: Siobhan, Nurul: Nurul}}
  suspect:
    slot: suspect
    values: {Pak Tani: pak-tani, the farmer: pak-tani, Mak Minah: mak-minah, the cook: mak-minah,
      Cikgu Rosli: cikgu-rosli, the teacher: cikgu-rosli, Haji Osman: haji-osman, the treasurer: haji-osman,
      Puan Salmah: puan-salmah, the secretary: puan-salmah, Encik Lim: encik-lim, the shopkeeper: encik-lim}
  room:
    slot: room
    values: {the living room: living-room, bedroom one: bedroom-1, the bathroom: bathroom, the kitchen: kitchen,
      the dining room: dining-room, the library: library, the prayer room: prayer-room, bedroom two: bedroom-2}
  weapon:
    slot: weapon
    values: {knife: knife, rope: rope, axe: axe, hoe: hoe, dagger: dagger, machete: machete, hammer: hammer,
      poison: poison}
  place:
    slot: place
    values: {lemonade stand: lemonade-stand, mailbox: mailbox, treehouse: treehouse, birdcage: birdcage,
      pavilion: pavilion}
  pawn: {slot: pawn, values: {yellow: yellow, red: red, purple: purple, green: green}}
  animal:
    slot: animal
    values: {dog: dog, doggy: dog, rabbit: rabbit, bunny: rabbit, fish: fish, fishy: fish, cat: cat, kitty: cat,
      bird: bird, birdie: bird}
  toy:
    slot: toy
    values: {teddy bear: teddy-bear, teddy: teddy-bear, roller skate: roller-skate, truck: truck, ball: ball,
      doll: doll, dolly: doll}

# Said in every game.
common:
  - ["Help.", help]
  - ["Whose turn?", whose_turn]
  - ["Whose turn is it?", whose_turn]
  - ["Repeat that.", repeat]
  - ["Say that again, please.", repeat]
  - ["What can I say?", options]
  - ["Where am I?", where_am_i]
  - ["Where is everyone?", where_is_everyone]
  - ["What do I know?", knowledge]
  - ["What happened?", history]
  - ["Tell me the rules.", rules]
  - ["Undo.", undo]
  - ["Pause the game.", pause]
  - ["Speak slower.", slower]
  - ["Louder.", louder]
  - ["I'm done.", end_turn]
  - ["End my turn.", end_turn]
  - ["Give me a hint.", hint]
  - ["{player}'s cards.", cards]

games:
  mansion:
    - ["Search the {piece}.", search]
    - ["Search the {piece}.", search]
    - ["I'll check the {piece}.", search]
    - ["Um, look in the {piece}, please.", search]
    - ["I wanna search the {piece}.", search]
    - ["Host, search the {piece}.", search]
    - ["{player} searches the {piece}.", search]
    - ["Search {code}.", search]
    - ["Enter {code}.", number]
    - ["Room {door}.", move]
    - ["Go to room {door}.", move]
    - ["Can I go to the {hall}?", move]
    - ["Let's talk to {other}.", talk]
    - ["Take the {card} from {other}.", take]
    - ["Who has the {card}?", who_has]
    - ["Describe the {hall}.", describe]
  tharong:
    - ["I suggest {suspect} in {room} with the {weapon}.", suggest]
    - ["I suggest {suspect} in {room} with the {weapon}.", suggest]
    - ["I suggest it was {suspect}, with the {weapon}, in {room}.", suggest]
    - ["{player} suggests {suspect} with the {weapon}.", suggest]
    - ["I suggest {suspect}, ... in {room}, with the {weapon}.", suggest]
    - ["I suggest {suspect} in {room} with the ... {weapon}.", suggest]
    - ["I accuse {suspect} in {room} with the {weapon}.", accuse]
    - ["Go to {room}.", move]
    - ["Okay, I'd like to move to {room}.", move]
    - ["Roll the dice.", roll]
    - ["Who has the {weapon}?", who_has]
    - ["Take a riddle.", take_riddle]
    - ["I'll stay here.", stay]
  hidden-toys:
    - ["I wanna go to the {place}.", move]
    - ["Can I go to the {place}, please?", move]
    - ["Go to the {place}.", move]
    - ["I wanna go in the {place}.", move]
    - ["Look under the {pawn} one.", look]
    - ["Can I peek under the {place}?", look]
    - ["I wanna see under the {pawn} pawn.", look]
    - ["I say the {animal} took the {toy}.", accuse]
    - ["I accuse the {animal} with the {toy}.", accuse]
    - ["Where's the {animal}?", who_has]
    - ["Can I roll?", roll]
    - ["Roll the dice.", roll]
    - ["The {animal}.", answer]
    - ["It's the {toy}!", answer]
