# What the host says in Tharong. docs/narration.md gives the format.
words:
  do-suggest: Suggest
  do-accuse: Accuse

lines:
  opening: >-
    The village committee has gathered at the house of Tok Dalang, the richest man for miles. Now he is dead,
    and one of the six is a murderer. Find out who, in which room, and with what.
  cast: "The suspects are {suspects}."
  lay_out: >-
    Set up the board, with your pawns on the start, each weapon in a different room, and two dice.
    Leave all the cards and the envelope in the box, because I deal.
  rolled_highest: {say: "Everyone rolls, and {player:starts}, with {count}.", cue: dice}
  rules: >-
    One suspect, one room and one weapon are in the envelope. The other cards are dealt out. On your turn, roll and
    enter a room, not the one you were just in. There, suggest a suspect and a weapon. The first player to your left
    who holds one of those three cards shows it to you in private, so you can rule it out. When you are sure,
    accuse. You have only one accusation: get it wrong and you're out.

  # Turns
  turn: {say: "{player:'s} turn.", tip: Say "roll"., cue: turn}
  turn_in_room: {say: "{player:'s} turn, in {room}.", brief: "{player:'s} turn.", cue: turn}
  turn_table:
    say: "{player:'s} turn."
    tip: Roll and move. Then make a suggestion, or say "pass".
    cue: turn
  rolled: {say: "{player:rolls} {count}.", cue: dice}
  can_reach:
    say: "That reaches {rooms:or}."
    tip: Name one, or a farther room to walk toward it.
  cannot_reach: "That reaches no room. Head for {rooms:or}?"
  entered: "{player:enters} {room}. {room:scene}"
  placed: "{player:is} in {room}. {room:scene}"
  walked: "{player:heads} for {room}, and it's still {count} steps away."
  walked_almost: "{player:stops} one step short of {room}."
  may_suggest:
    say: Your suggestion?
    tip: Say "I suggest", then a suspect and a weapon.
  may_end:
    say: "Done, or accuse?"
    tip: 'Say "done" to end the turn, or the next player can just say "roll".'
  may_end_table:
    say: "{other:is} next, unless {player:accuses}."

  # Suggesting
  which_suspect: {say: "Which suspect?", cue: question}
  which_room: {say: "In which room?", cue: question}
  which_weapon: {say: "With which weapon?", cue: question}
  confirm_suggestion: {say: "{player:suggests} {suspect} in {room} with {weapon}. Is that right?", cue: question}
  suggested: "{player:suggests} {suspect} in {room} with {weapon}."
  suggested_table:
    say: "Move {weapon} to {room}."
    brief: "{player:suggests} {suspect} in {room} with {weapon}."
  passed: "{players:passes}."
  nobody_disproves: Nobody can disprove it.
  shows: "{player:shows} {other} a card."
  was_shown: "{other} holds {card}."
  showed: {say: "You showed {other} {card}.", aside: true}
  choose_a_card: {say: "{player:as-is}, choose a card to show {other}: tap or say its number.", cue: question}
  offer_1: "To show {other} {card0}, choose {number0}."
  offer_2: "To show {other} {card0}, choose {number0}. For {card1}, choose {number1}."
  offer_3: "To show {other} {card0}, choose {number0}. For {card1}, choose {number1}. For {card2}, choose {number2}."
  will_choose: "{player} will choose which card to show."
  host_chooses: "I'll choose which card to show for {player}."

  # Accusing
  confirm_accusation:
    say: "{player:accuses} {suspect} in {room} with {weapon}. There is no second try. Are you sure?"
    cue: question
  accused: "{player:accuses} {suspect}, in {room}, with {weapon}. I open the envelope."
  accused_wrongly: "Wrong! {player:is} out, but must still show cards."
  envelope: "The envelope holds {suspect}, {room} and {weapon}. Keep it to yourself."
  all_wrong: Every detective has guessed wrong, and the murderer walks free.
  case_solved: {say: "Right! It was {suspect}, in {room}, with {weapon}.", cue: found}
  case_won: {say: "The case is closed, and {player:wins}!", cue: win}
  solution: "It was {suspect}, in {room}, with {weapon}."

  # Questions
  off_the_board: "{player:is} out of the game."
  not_placed: "I haven't been told where {player:is}."
  at_the_start: "{player:is} at the start."
  in_corridor: "{player:is} in the corridor, near {room}."
  you_hold: "You hold {card} yourself."
  held_by: "{other} has {card}."
  holds: "{other} holds {cards}."
  in_the_envelope: "Nobody has {card}: it's in the envelope."
  holder_unknown: "You don't know yet who has {card}."
  certain: "The envelope must hold {cards}."
  hint_accuse: "You know enough to accuse {suspect}, in {room}, with {weapon}."
  hint_suggest: "Try suggesting {suspect} in {room} with {weapon}."
  note_yours: In your hand
  note_shown: "{other} has it"

  # Refusals
  roll_first: '{player} must roll first, so say "roll".'
  move_first: "{player} must move first, so name a room."
  must_move: "{player} may not stay put, so name a room to head for."
  already_rolled: "{player:has} already rolled {count}, so name a room."
  already_moved: '{player:has} already moved this turn, so suggest, accuse or say "done".'
  already_suggested: 'There is only one suggestion for each visit to a room, so accuse or say "done".'
  not_in_a_room: 'A suggestion is made inside a room, so accuse or say "done".'
  wrong_room: "{player:is} in {room}, so the suggestion must name that room."
  must_change_room: "{player:was} in {room} last turn, and must choose another room this time."
  room_is_taken: "{other:is} in {room}, and each room holds only one, so choose another."
  no_such_card: "The {group:as-is} must be {cards:or}."
  dice_are_yours: Roll your own dice, then tell me which room you're in, or say "pass".
  awaiting_card: '{player} must first choose a card by its number, or say "choose for me".'

  # Buttons
  do_roll: Roll the dice
  do_move_room: "Go to {room}"
  do_show_number: "Show card {number}"
