# Model-written ways to say each move of a whole game, by its name and slots. A value comes with its article.
any:
  "yes": ["Yes.", "Yeah.", "Yes, please.", "That's right.", "Yep."]
  roll: ["I'd like to roll, please.", "Okay, my turn, roll the dice.", "Let's roll.", "Can you roll for me?",
    "I'll roll now.", "Throw the dice."]
  end_turn: ["End my turn.", "Okay, I'm finished.", "That's all for me.", "I'm done, thanks.", "Next player."]
mansion:
  move number: ["Let's go to room {number}.", "I'll try room {number}.", "Take me to room {number}, please.",
    "I want to go into room {number}.", "Room {number} for me."]
  search furniture: ["I'll have a look at {furniture}.", "Let me check {furniture}.", "Let's try {furniture}.",
    "I'd like to search {furniture}, please.", "Can I look in {furniture}?"]
  talk other: ["I want a word with {other}.", "I'd like to talk to {other}.", "Can I speak to {other}?"]
  take card other: ["I'll take {card} from {other}.", "I want to steal {card} from {other}.",
    "Let me have {card} from {other}."]
tharong:
  move room: ["I'll head to {room}.", "Take me to {room}, please.", "Let's go into {room}.",
    "I think I'll go to {room}.", "Move me to {room}."]
  stay: ["I'll stay where I am.", "I'm staying here.", "I think I'll stay put."]
  suggest suspect room weapon: ["I think it was {suspect} with {weapon}.",
    "Let's say {suspect}, in {room}, with {weapon}.", "My suggestion is {suspect} with {weapon} in {room}.",
    "I'd like to suggest {suspect} with {weapon}."]
  accuse suspect room weapon: ["I want to accuse {suspect}, in {room}, with {weapon}.",
    "My accusation is {suspect} with {weapon} in {room}."]
  solve number: ["The answer is {number}.", "I think it's {number}.", "It's {number}."]
  guess words: ["I think it's {words}.", "The answer is {words}."]
hidden-toys:
  move place: ["I wanna go to {place}!", "Put me on {place}.", "Can I move to {place}?", "I'm going to {place}."]
  move pawn: ["I wanna go to {pawn}!", "Can I move to {pawn}?"]
  look pawn: ["I wanna peek under {pawn}.", "Show me what's under {pawn}.", "Let me look under {pawn}."]
  accuse animal toy: ["I know, {animal} took {toy}!", "I think {animal} hid {toy}."]
