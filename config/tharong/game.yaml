title: Tharong
aliases: [the murder mystery, the village murder, the murder one, the murder game, the whodunit]
blurb: a murder mystery, solved by suggesting and ruling out
minutes: 45
from_age: 10
fewest_players: 3
most_players: 6
house_rules:
  one-to-a-room: Shall each room hold only one pawn at a time?
  interviews: Shall the suspects answer questions?

# The name or the occupation may be said.
suspects:
  pak-tani: {name: Pak Tani, occupation: the farmer}
  mak-minah: {name: Mak Minah, occupation: the cook}
  cikgu-rosli: {name: Cikgu Rosli, occupation: the teacher}
  haji-osman: {name: Haji Osman, occupation: the treasurer}
  puan-salmah: {name: Puan Salmah, occupation: the secretary}
  encik-lim: {name: Encik Lim, occupation: the shopkeeper}

weapons:
  knife: the knife
  rope: the rope
  axe: the axe
  hoe: the hoe
  dagger: the dagger
  machete: the machete
  hammer: the hammer
  poison: the poison

# The corridor is a ring of this many spaces. Space 0 is the start, and `door` is a room's space.
corridor: 32
rooms:
  living-room: {name: the living room, door: 2}
  bedroom-1: {name: bedroom one, door: 6}
  bathroom: {name: the bathroom, door: 10}
  kitchen: {name: the kitchen, door: 14}
  dining-room: {name: the dining room, door: 18}
  library: {name: the library, door: 22}
  prayer-room: {name: the prayer room, door: 26}
  bedroom-2: {name: bedroom two, door: 30}
