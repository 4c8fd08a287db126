# Model-written ways in which people name a move to each other, laid out as in wordings.yaml.
any:
  roll: ["Go on, roll.", "Roll the dice, then.", "You need to roll.", "I'll roll.", "Just roll."]
  end_turn: ["I'm done.", "Just end your turn.", "That's it, next player.", "Okay, I'm finished."]
mansion:
  move number: ["Try room {number}.", "I'd go to room {number}.", "I'll go to room {number}.",
    "What about room {number}?", "Let's try room {number}."]
  search furniture: ["I'll check {furniture}.", "Try {furniture}.", "Have a look in {furniture}.",
    "You should search {furniture}.", "What about {furniture}?"]
  talk other: ["Talk to {other}.", "I'll have a word with {other}.", "You could talk to {other}."]
  take card other: ["Take {card} from {other}.", "I'd take {card} from {other}."]
tharong:
  move room: ["Try {room}.", "I'll go to {room}.", "I'd head for {room}.", "What about {room}?",
    "Let's go to {room}."]
  stay: ["Just stay there.", "I'll stay here.", "I'd stay put."]
  suggest suspect room weapon: ["I think it was {suspect} with {weapon}.", "Try {suspect} with {weapon}.",
    "I bet it's {suspect}, in {room}, with {weapon}."]
  accuse suspect room weapon: ["I'd accuse {suspect}, in {room}, with {weapon}.",
    "Go on, accuse {suspect} with {weapon} in {room}."]
hidden-toys:
  move place: ["Try {place}.", "I'm going to {place}.", "Go to {place}, go on!", "What about {place}?"]
  move pawn: ["Try {pawn}.", "I'm going to {pawn}.", "Go to {pawn}, go on!"]
  look pawn: ["Look under {pawn}!", "I'll check {pawn}.", "I'd peek under {pawn}."]
  accuse animal toy: ["I think {animal} took {toy}.", "I bet {animal} hid {toy}."]
