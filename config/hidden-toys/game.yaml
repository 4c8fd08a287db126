title: Hidden Toys
aliases: [the hidden toys, the toy game, clue junior]
blurb: a children's search for an animal and a toy, with no reading
minutes: 15
from_age: 4
fewest_players: 1
most_players: 4
youngest_starts: true
house_rules:
  second-chance: Shall everyone get a second chance at the pavilion?

# The path is a loop of this many spaces, counted from 0.
spaces: 20
gate: 9
die: [1, 2, 3, 4, skateboard, magnifying-glass]

# Players get the pawns in this order, unless they go by a colour.
pawns:
  yellow: {name: Marc Moutarde, start: 0}
  red: {name: Samantha Écarlate, start: 5}
  purple: {name: Pierre Violet, start: 10}
  green: {name: Gina Olive, start: 15}

hiding_places:
  lemonade-stand: {name: the lemonade stand, arrows: [2, 3]}
  mailbox: {name: the mailbox, arrows: [7, 8]}
  treehouse: {name: the treehouse, arrows: [12, 13]}
  birdcage: {name: the birdcage, arrows: [17, 18]}

animals: {dog: the dog, rabbit: the rabbit, fish: the fish, cat: the cat, bird: the bird}
toys: {teddy-bear: the teddy bear, roller-skate: the roller skate, truck: the truck, ball: the ball, doll: the doll}
