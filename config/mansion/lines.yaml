# What the host says in Mansion. docs/narration.md gives the format.
words:
  unexplored: Not found yet
  do-search: Search
  do-move: Go
  do-take: Take a card
  slot-furniture: Piece
  slot-other: From

lines:
  opening:
    say:
      - >-
        Welcome to the mansion. The door creaks shut behind you. Old Mister Redstone never trusted banks, and
        one piece of his furniture holds a million dollars. Bring it the item and the person it asks for, and it's yours.
      - >-
        Welcome to the mansion. Rain drums on the roof, and somewhere a million dollars is keeping dry.
        Mister Redstone hid it in his furniture, and he'll part with it only for the right item and the right person.
      - >-
        Welcome to the mansion, where the rooms are never where you left them. Mister Redstone has hidden another
        million dollars in the furniture. Find the piece, and bring the item and the person it asks for.
    brief: Welcome to the mansion. Find the money, and bring the item and the person it asks for.
  lay_out: >-
    Set up the board, with your pawns in the foyer and the furniture to one side. Shuffle the ten clue cards,
    face down, and keep a die handy. The Organizer can stay in the box: say its numbers to me instead.
  leave_out: "I've left out {pieces}."
  goes_first: '{player:goes} first. Say "room {number}".'
  rules: >-
    A million dollars is hidden in one piece of furniture. On your turn you have three actions. Each is a move
    through a doorway, a search of one piece in your room, or a talk with another player. A search may give you
    a clue card, a hint or nothing. A talk is a dice duel: roll higher, and you take one of their cards.
    Locked rooms need a key card. The piece with the money asks for one item and one person.
    Search it while you hold both, and you win.

  # Turns
  turn_in_foyer:
    say: "{player:'s} turn, in the foyer."
    tip: 'Say "room {number}" to go in.'
    cue: turn
  turn_with_pieces:
    say:
      - "{player:'s} turn, in {room}, with {pieces} to search."
      - "{player:'s} turn. {room} still has {pieces}."
      - "It's {player:'s} turn, in {room}. There's {pieces} to try."
      - "{player:'s} turn. In {room}, {player} could search {pieces}."
    brief: "{player:'s} turn, in {room}."
    tip: "The doors lead to {exits}."
    cue: turn
  turn_with_doors:
    say:
      - "{player:'s} turn, in {room}. The doors lead to {exits}."
      - "{player:'s} turn. From {room}, it's {exits:or}."
      - "It's {player:'s} turn. {room} is picked clean, and opens on {exits}."
      - "{player:'s} turn, in {room}. It opens on {exits}."
    brief: "{player:'s} turn, in {room}."
    cue: turn
  actions:
    say: ["{count} actions left.", "{count} more actions.", "{count} actions to go.", "That leaves {count} actions."]
    tip: Each move or search takes one. Search a piece by name, or move on by room number.
  actions_with_pieces:
    say:
      - "{count} actions left, and {pieces} to search."
      - "{count} more actions. There's {pieces} to try."
      - "{count} actions to go. You could search {pieces}."
      - "It still has {pieces}. {count} actions left."
    brief: "{count} actions left."
  actions_with_doors:
    say:
      - "{count} actions left. The doors lead to {exits}."
      - "{count} more actions. From here, it's {exits:or}."
      - "{count} actions to go. This room opens on {exits}."
      - "This room is picked clean, and opens on {exits}. {count} actions left."
    brief: "{count} actions left."
  action: [One action left., One more action., Last action., One action to go.]
  action_with_pieces:
    say:
      - "One action left, and {pieces} to search."
      - "One more action. There's {pieces} to try."
      - "Last action. You could search {pieces}."
      - "It still has {pieces}. One action left."
    brief: One action left.
  action_with_doors:
    say:
      - "One action left. The doors lead to {exits}."
      - "One more action. From here, it's {exits:or}."
      - "Last action. This room opens on {exits}."
      - "This room is picked clean, and opens on {exits}. One action left."
    brief: One action left.
  turn_ended:
    say: ""
    bot: ["{player} waits.", "{player} stops there.", "{player} has a think.", "{player} leaves it at that."]
  say_a_number: Say a room number, or the name or code of a piece.

  # Moving
  discovered:
    say:
      - "Room {number} is {room}. {room:scene} {player:sees} {pieces}."
      - "Room {number} is {room}. {room:scene} It holds {pieces}."
      - "Room {number} is {room}. {room:scene} In it, {player:finds} {pieces}."
      - "Room {number} is {room}. {room:scene} Here stand {pieces}."
    recap: "{player:finds} {room}, room {number}."
    bot:
      - "{player} finds {room}, room {number}."
      - "{player} opens room {number}: {room}."
      - "{player} tries room {number}. It's {room}."
      - "Room {number} is {room}, {player} finds."
  furnish:
    say:
      - "Room {number} is {room}. {room:scene} Furnish it with {pieces}."
      - "Room {number} is {room}. {room:scene} Put in {pieces}."
      - "Room {number} is {room}. {room:scene} It needs {pieces}."
      - "Room {number} is {room}. {room:scene} Set out {pieces}."
    recap: "Room {number} is {room}."
  entered:
    say: ["{player:enters} {room}.", "{player:steps} into {room}.", "{player:slips} into {room}.", "{player:goes} to {room}."]
  described: "Room {number} is {room}, with {pieces}."
  already_searched: "{pieces:has} been searched."
  doorways: "The doors lead to {exits}."
  entered_foyer: "{player:goes} back to the foyer."
  locked: "Room {number} is locked."
  locked_out:
    say:
      - "Room {number} is locked, and {player:has} no key."
      - "Room {number} is locked. {player:rattles} the handle, but it takes a key."
      - "Room {number} is locked, and without a key it stays that way."
      - "Room {number} is locked. {player:needs} a key."
    tip: Keys are among the clue cards, which you find by searching.
    mood: vexed
  unlocked:
    say: "Room {number} is locked, but {player:has} a key. It's open for everyone now."
    bot: "{player} unlocks a door."
  unlocked_table: It's open for everyone now. Keep the key.
  go_back: Then go back to the room you came from.

  # Searching
  searched:
    say: "{piece}. {piece:scene}"
    brief: "{piece}."
    recap: "A search of {piece}."
    bot: ["{player} tries {piece}.", "{player} checks {piece}.", "{player} searches {piece}.", "{player} examines {piece}."]
  nothing: [Nothing here., Only dust., Nothing at all., Not a thing.]
  drew:
    say:
      - "A clue! {player:draws} {card}."
      - "There's a clue here, and {player:gets} {card}."
      - "A clue card! {player:picks} up {card}."
      - "In luck: a clue. {player:pockets} {card}."
    bot: ["A clue: {card}.", "{player} draws {card}.", "It's a clue, {card}.", "{player} gets {card}."]
    tip: Keep it, because some furniture opens only for the right cards.
    mood: pleased
    cue: found
  draw_card:
    say:
      - You've found a clue! Take the top card.
      - A clue! The top card is yours.
      - There's a clue here. Draw a card.
      - "In luck: a clue. Help yourself to the top card."
    cue: found
  take_card: {say: "A clue! The deck is empty, so take a card from another player.", cue: found}
  may_take:
    say: "A clue! The deck is empty, so {player} may take someone's card."
    bot: A clue, and the deck is empty.
    cue: found
  no_cards_left: A clue was here, but there are no more cards to be had.
  has_card:
    say:
      - "It asks for {card}, which {player:has}."
      - "It wants {card}, and {player:has} that."
      - "It asks for {card}. {player:obliges}."
      - "It calls for {card}, which {player:holds}."
    bot: ["{player} shows {card}.", "It accepts {card}.", "{player} offers {card}.", "{card} will do."]
  has_card_too: {say: "And for {card}, which {player:has} too.", bot: "And {card}."}
  lacks_card:
    say:
      - "It asks for {card}, which {player:doesn't} have."
      - "It wants {card}, and {player:hasn't} got that."
      - "It asks for {card}. No luck."
      - "It won't open without {card}."
    bot: ["It wants {card}.", "It needs {card}.", "Not without {card}.", "{player} lacks {card}."]
    tip: Come back with that card. Searching turns up cards, and "let's talk" may win one from a rival.
    mood: vexed
  lacks_card_too: {say: "It also asks for {card}, which {player:doesn't} have.", bot: "But it also wants {card}."}
  have_key: {say: "Do you have a key?", cue: question}
  have_item: {say: "Do you have {card}?", cue: question}
  have_person: {say: "Are you with {card}?", cue: question}
  good: {say: Good., recap: ""}
  come_back_with: "Then come back with {card}."
  question_dropped: "Nobody answered about {card}, so try that one again later."
  who_searched_earlier: {say: "And who searched {piece}?", cue: question}
  was_that_them: {say: "Was that {name:as-is}, searching {piece}?", cue: question}
  who_searched: {say: "Who searched it?", cue: question}
  found_secret:
    say:
      - "{player:finds} a private note."
      - "There's a private note, for {player} alone."
      - "{player:unfolds} a private note."
      - "A scrap of paper! {player:reads} it in private."
    bot: [A private note., "{player} finds a note.", "A note, quickly pocketed.", There's a private note.]
    tip: Every note is true. "What do I know?" reads yours again.
    mood: pleased
  public_not_in_piece:
    say: &public_hint
      - "A hint for everyone: the money is not in {about}."
      - "The money is not in {about}."
      - "A hint: it's not in {about}."
      - "A label says: not in {about}."
    brief: "For everyone: the money is not in {about}."
  public_not_in_room: {say: *public_hint, brief: "For everyone: the money is not in {about}."}
  trapdoor: "A trapdoor! {player:slides} all the way down to the foyer."
  trapdoor_table: A trapdoor! Put your pawn back in the foyer.
  found_money:
    say: "A million dollars! It was in {piece}, in {room}, all along. {piece:reveal} {player:wins}!"
    mood: triumphant
    cue: win
  solution: "The money was in {piece}, in {room}. {piece:reveal}"

  # Talking
  talk_won:
    say:
      - "{player:talks} to {other}, and the dice say {mine} to {theirs}. A win!"
      - "{player:corners} {other}, and the roll is won, {mine} to {theirs}."
      - "A quiet word with {other}. {player:wins} the roll, {mine} to {theirs}."
      - "{player:challenges} {other}. {mine} beats {theirs}!"
    bot: ["{player} wins a talk.", "{player} talks, and wins.", "A talk, won by {player}.", "{player} out-rolls {other}."]
    cue: dice
  talk_tied:
    say:
      - "{player:talks} to {other}. Both roll {mine}, and a tie takes nothing."
      - "{player:corners} {other}, but it's {mine} all. Nothing changes hands."
      - "A quiet word with {other}. Both roll {mine}, so no card."
      - "{player:challenges} {other}. It's a tie, at {mine}."
    bot: &talk_fails
      - "{player} talks to {other}, in vain."
      - "{player} gets nothing from {other}."
      - "{player} tries {other}. No luck."
      - "{player} fails to charm {other}."
    cue: dice
  talk_lost:
    say:
      - "{player:talks} to {other}, and the dice say {mine} to {theirs}. No luck."
      - "{player:corners} {other}, but the roll is lost, {mine} to {theirs}."
      - "A quiet word with {other}. {player:loses} the roll, {mine} to {theirs}."
      - "{player:challenges} {other}, but {mine} won't beat {theirs}."
    bot: *talk_fails
    mood: vexed
    cue: dice
  take_which:
    say: ["Which card: {cards:or}?", "Take {cards:or}?", "Which one: {cards:or}?", "Will it be {cards:or}?"]
    cue: question
  take_from_whom: {say: "From {others:or}?", cue: question}
  talk_to_whom: {say: "With {others:or}?", cue: question}
  took:
    say:
      - "{player:takes} {card} from {other}."
      - "{player:relieves} {other} of {card}."
      - "{other} must hand {card} to {player}."
      - "{player:gets} {card} from {other}."
    mood: pleased

  # Secrets
  not_in_piece: "The money is not in {about:or}."
  not_in_room: "The money is not in {about:or}."
  in_room: "The money is somewhere in {about}."
  in_piece: "The money is in {about}."
  needs: "To claim the money you will need {about}."
  clue_in: "Look in {about} for a clue."
  asks_for: "{piece:asks} for {cards}."
  no_hints_yet: You have no hints yet.
  could_be_in: "The money could be in {pieces:or}."
  could_be_in_many: "The money could still be in any of {count} pieces."
  try_piece: "Try {piece}, in {room}."
  try_room: "Nobody has been into room {number} yet."
  try_card: "You need {card}. Talk to whoever holds it."
  try_talking: 'You need {card}, which {other:holds}. To try for it, say "let''s talk to {other}".'
  try_drawing: "You need {card}, which nobody has drawn yet, so search for clue cards."
  way_next_door: 'It is next door, so say "room {number}".'
  way_through: 'The way there is through {rooms}, so first say "room {number}".'
  try_key: You need a key for the locked rooms. Talk to whoever holds one.
  note_searched: Searched
  note_hinted: Ruled out by a hint
  note_asks: "Asks for {cards}"

  # Questions
  holds: "{player:holds} {cards}."
  holds_nothing: "{player:holds} no cards."
  held_by: "{players:has} {card}."
  in_the_deck: "Nobody has drawn {card} yet."
  cards_are_yours: You keep the cards yourselves, so I don't know who holds what.
  which_room: {say: "Which room number?", cue: question}
  which_piece: {say: "{pieces:or}?", cue: question}

  # Refusals
  no_such_room: "There is no room {number}; the rooms are {numbers}."
  room_not_found: "Nobody has found {room} yet, so try a room number."
  room_not_entered: "Nobody has been into room {number} yet."
  no_doorway: "No door leads from here to {room}, only to {exits}."
  already_there: "{player:is} already in {room}, and the doors lead to {exits}."
  foyer_is_bare: "There's nothing to find in the foyer, so try room {number}."
  no_such_piece: "No piece has the code {number}, so say its name or all three digits."
  piece_is_lost: "Piece {number} is listed as lost, so choose another."
  not_furnished: "No furnished room holds {piece} yet, so say a room number first."
  not_in_this_room: "This room doesn't hold {piece}, only {pieces}."
  talk_stands: The dice stand, so I can't take that back.
  yours_to_do: You do that among yourselves, and tell me only rooms and furniture.
  nobody_to_talk_to: Nobody else has a card to take, so search or move instead.
  cannot_talk_to: "Only {others:has} a card to take."
  nothing_to_take: You can take a card only after winning a talk, so say "let's talk" first.
  take_first: "{player} must first take a card: {cards:or}."

  # Buttons
  do_move_number: "Room {number}"
  do_move_room: "Go to {room}"
  do_search_furniture: "Search {furniture}"
  do_talk_other: "Talk to {other}"
  do_take_card_other: "Take {card} from {other}"
  do_searcher_other: "{other} searched"
  note_locked: Locked
  note_room: "{room:bare}"
