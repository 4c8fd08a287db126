# What the host says in Mansion. docs/narration.md gives the format.
words:
  unexplored: Not found yet
  do-search: Search
  do-move: Go
  do-take: Take a card
  slot-furniture: Piece
  slot-other: From

lines:
  opening: >-
    Welcome to the mansion. Old Mister Redstone has hidden a million dollars in one piece of his furniture.
    Find it, bring the item and the person it asks for, and it's yours.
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
    say: "{player:'s} turn, in {room}, with {pieces} to search."
    brief: "{player:'s} turn, in {room}."
    tip: "The doors lead to {exits}."
    cue: turn
  turn_with_doors:
    say: "{player:'s} turn, in {room}. The doors lead to {exits}."
    brief: "{player:'s} turn, in {room}."
    cue: turn
  actions:
    say: "{count} actions left."
    tip: Search a piece by name, or move on by room number.
  actions_with_pieces: {say: "{count} actions left, and {pieces} to search.", brief: "{count} actions left."}
  actions_with_doors: {say: "{count} actions left. The doors lead to {exits}.", brief: "{count} actions left."}
  action: One action left.
  action_with_pieces: {say: "One action left, and {pieces} to search.", brief: One action left.}
  action_with_doors: {say: "One action left. The doors lead to {exits}.", brief: One action left.}
  say_a_number: Say a room number, or the name or code of a piece.

  # Moving
  discovered: "Room {number} is {room}. {room:scene} {player:sees} {pieces}."
  furnish: "Room {number} is {room}. {room:scene} Furnish it with {pieces}."
  entered: "{player:enters} {room}."
  described: "Room {number} is {room}, with {pieces}."
  already_searched: "{pieces:has} been searched."
  doorways: "The doors lead to {exits}."
  entered_foyer: "{player:goes} back to the foyer."
  locked: "Room {number} is locked."
  locked_out: "Room {number} is locked, and {player:has} no key."
  unlocked: "Room {number} is locked, but {player:has} a key. It's open for everyone now."
  unlocked_table: It's open for everyone now. Keep the key.
  go_back: Then go back to the room you came from.

  # Searching
  searched: "{piece}. {piece:scene}"
  nothing: Nothing here.
  drew: {say: "A clue! {player:draws} {card}.", cue: found}
  draw_card: {say: "You've found a clue! Take the top card.", cue: found}
  take_card: {say: "A clue! The deck is empty, so take a card from another player.", cue: found}
  may_take: {say: "A clue! The deck is empty, so {player} may take someone's card.", cue: found}
  no_cards_left: A clue was here, but there are no more cards to be had.
  has_card: "It asks for {card}, which {player:has}."
  has_card_too: "And for {card}, which {player:has} too."
  lacks_card: "It asks for {card}, which {player:doesn't} have."
  lacks_card_too: "It also asks for {card}, which {player:doesn't} have."
  have_key: {say: "Do you have a key?", cue: question}
  have_item: {say: "Do you have {card}?", cue: question}
  have_person: {say: "Are you with {card}?", cue: question}
  good: Good.
  come_back_with: "Then come back with {card}."
  who_searched: {say: "Who searched it?", cue: question}
  found_secret: "{player:finds} a private note."
  public_not_in_piece: "A hint for everyone: the money is not in {about}."
  public_not_in_room: "A hint for everyone: the money is not in {about}."
  trapdoor: "A trapdoor! {player:slides} all the way down to the foyer."
  trapdoor_table: A trapdoor! Put your pawn back in the foyer.
  found_money:
    say: "A million dollars! It was in {piece}, in {room}, all along. {player:wins}!"
    cue: win
  solution: "The money was in {piece}, in {room}."

  # Talking
  talk_won: {say: "{player:talks} to {other}, and the dice say {mine} to {theirs}. A win!", cue: dice}
  talk_tied: {say: "{player:talks} to {other}. Both roll {mine}, and a tie takes nothing.", cue: dice}
  talk_lost: {say: "{player:talks} to {other}, and the dice say {mine} to {theirs}. No luck.", cue: dice}
  take_which: {say: "Which card: {cards:or}?", cue: question}
  take_from_whom: {say: "From {others:or}?", cue: question}
  talk_to_whom: {say: "With {others:or}?", cue: question}
  took: "{player:takes} {card} from {other}."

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
