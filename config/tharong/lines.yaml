# What the host says in Tharong. docs/narration.md gives the format.
words:
  do-suggest: Suggest
  do-accuse: Accuse
  do-solve: Answer the riddle
  do-guess: Guess the hiding place
  slot-words: Place

lines:
  opening:
    say:
      - The lamps go out. Tok Dalang the puppet master is dead, and a guest is the murderer.
      - On the night of the monsoon, Tok Dalang is murdered before he can read his will.
      - No puppet stirs at the shadow play, for a guest has murdered Tok Dalang.
      - Tok Dalang promised his guests a surprise for his eightieth. He did not mean his murder.
      - Tok Dalang put six villains in his new play, and one of them has murdered him.
    brief: Tok Dalang is dead, and one of the six is a murderer.
  cast: {say: "Who, where, and with what?", brief: "Find out who, where, and with what. The suspects are {suspects}."}
  lay_out: >-
    Set up the board, with your pawns on the start, each weapon in a different room, and two dice.
    Leave all the cards and the envelope in the box, because I deal.
  rolled_highest: {say: "{player:starts}, with {count}.", cue: dice}
  rules: >-
    One suspect, one room and one weapon are in the envelope. The other cards are dealt out. On your turn, roll and
    enter a room, not the one you were just in. There, suggest a suspect and a weapon. The first player to your left
    who holds one of those three cards shows it to you in private, so you can rule it out. When you are sure,
    accuse. You have only one accusation: get it wrong and you're out. Unless you chose the short game, a hunt
    for the inheritance follows, and I'll explain it then.

  # Turns
  turn:
    say: ["{player:'s} turn.", "It's {player:'s} turn.", "{player:'s} turn to roll.", "Now it's {player:'s} turn."]
    tip: Say "roll".
    cue: turn
  turn_in_room:
    say:
      - "{player:'s} turn, in {room}."
      - "{player:'s} turn, starting from {room}."
      - "It's {player:'s} turn to leave {room}."
      - "{player:'s} turn to roll, from {room}."
    brief: "{player:'s} turn."
    tip: Each turn takes you to a different room. Once you know who, where and with what, say "I accuse".
    cue: turn
  turn_table:
    say: ["{player:'s} turn.", "It's {player:'s} turn.", "{player:'s} turn to move.", "Now it's {player:'s} turn."]
    tip: Roll and move. Then make a suggestion, or say "pass".
    cue: turn
  rolled:
    say: ["{player:rolls} {count}.", "The dice give {player} {count}.", "{player:throws} {count}.", "{player:gets} {count}."]
    bot: ""
    cue: dice
  can_reach:
    say:
      - "That reaches {rooms:or}."
      - "It's enough to reach {rooms:or}."
      - "That will take you to {rooms:or}."
      - "You can reach {rooms:or}."
    tip: Name one, or a farther room to walk toward it.
  cannot_reach: "That reaches no room. Head for {rooms:or}?"
  entered:
    say:
      - "{player:enters} {room}. {room:scene}"
      - "{player:steps} into {room}. {room:scene}"
      - "{player:slips} into {room}. {room:scene}"
      - "{player:tries} {room}. {room:scene}"
    bot: ["{player} enters {room}.", "{player} goes to {room}.", "{player} is in {room}.", "{player} tries {room}."]
  placed: "{player:is} in {room}. {room:scene}"
  walked:
    say:
      - "{player:heads} for {room}, and it's still {count} steps away."
      - "{player:sets} off toward {room}, with {count} steps to go."
      - "{player:pads} along the corridor, {count} steps short of {room}."
      - "{player:makes} for {room}, which is {count} steps further."
    bot: &on_the_way
      - "{player} heads for {room}."
      - "{player} sets off toward {room}."
      - "{player} falls short of {room}."
      - "{player} is on the way to {room}."
    mood: vexed
  walked_almost: {say: "{player:stops} one step short of {room}.", bot: *on_the_way, mood: vexed}
  may_suggest:
    say: ["What is your suggestion?", "What do you suggest?", "Who do you suggest, and with what?", "It's time for a suggestion."]
    tip: "Name {suspects:or}. And name {weapons:or}."
  may_end:
    say: ["{other:is} next.", "Then it's {other}.", "{other:follows}.", "The next turn is {other:'s}."]
    brief: "{other:is} next, unless {player:accuses}."
    tip: '{player} may still accuse, until someone says "roll" or "done".'
  may_end_table:
    say:
      - "{other:is} next, unless {player:accuses}."
      - "Unless there's an accusation, {other:is} next."
      - "{other:is} next."
      - "Then it's {other:'s} turn."
    tip: 'If that roll reaches no room, say "{other} passes".'

  # Suggesting
  which_suspect: {say: "Which suspect?", cue: question}
  which_room: {say: "In which room?", cue: question}
  which_weapon: {say: "With which weapon?", cue: question}
  confirm_suggestion: {say: "{player:suggests} {suspect} in {room} with {weapon}. Is that right?", cue: question}
  suggested:
    say:
      - "{player:suggests} {suspect} in {room} with {weapon}. {suspect:scene}"
      - "{suspect}, in {room}, with {weapon}, {player:suggests}. {suspect:scene}"
      - "{player:suggests} {suspect}, with {weapon}, in {room}. {suspect:scene}"
      - "{player:'s} suggestion is {suspect}, in {room}, with {weapon}. {suspect:scene}"
    bot: ""
    quote:
      - "I suggest {suspect}, here, with {weapon}."
      - "Was it {suspect}, with {weapon}, in here?"
      - "Suppose {suspect} did it here, with {weapon}."
      - "Could it be {suspect}, in this room, with {weapon}?"
    mood: musing
  suggested_table:
    say:
      - "Move {weapon} to {room}. {suspect:scene}"
      - "{weapon:goes} to {room}. {suspect:scene}"
      - "Put {weapon} in {room}. {suspect:scene}"
      - "Bring {weapon} to {room}. {suspect:scene}"
    brief: "{player:suggests} {suspect} in {room} with {weapon}."
  passed:
    say: ["{players:passes}.", "{players:has} none of those.", "{players} can't help.", "{players:has} nothing to show."]
    tip: Whoever passes holds none of the three cards.
  nobody_disproves:
    say:
      - Nobody can disprove it.
      - Nobody has a card to show.
      - Not one player can disprove it.
      - Heads shake all round. Nobody can disprove it.
    tip: So each of the three is in the envelope, or in the asker's own hand.
  shows:
    - "{player:shows} {other} a card."
    - "{player:slides} a card across to {other}."
    - "{player:has} a card to show {other}."
    - "{player:shows} one to {other}."
  was_shown:
    say: ["{other:holds} {card}.", "{other:shows} you {card}.", "{other:'s} card is {card}.", "{other:has} {card}."]
    tip: A card in anyone's hand is not the answer, so rule it out, along with your own.
  showed:
    say: ["You showed {card} to {other}.", "{other} saw {card}.", "The card you showed {other} was {card}.", "{other} got a look at {card}."]
    aside: true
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
  accused:
    say: "{player:accuses} {suspect}, in {room}, with {weapon}. I open the envelope."
    bot: ["{player} calls everyone together.", "{player} stands up.", "{player} taps a glass.", "{player} points.", "{player} shuts the door."]
    quote: "I accuse {suspect}, in {room}, with {weapon}!"
  accused_wrongly: {say: "That is not the answer. Hard luck, {player:as-is}.", mood: vexed}
  still_shows_cards: {say: "{player:is} out, but must still show cards.", for_onlookers: true}
  envelope: "The envelope holds {suspect}, {room} and {weapon}."
  all_wrong: Every detective has guessed wrong, and the murderer walks free.
  case_solved:
    say: "Right! It was {suspect}, in {room}, with {weapon}. {room:reveal} {weapon:reveal} {suspect:reveal}"
    cue: found
  case_won: {say: "The case is closed, and {player:wins}!", mood: triumphant, cue: win}
  solution: "It was {suspect}, in {room}, with {weapon}. {room:reveal} {weapon:reveal} {suspect:reveal}"

  # The inheritance
  hunt_begins: >-
    But the night is not over. Tok Dalang hid his fortune, and left a riddle in every room.
    Take one, fetch its clue, and answer with a number. Right answers earn the lines of a verse.
    Whoever names the place in the verse inherits everything.
  hunt_rules: >-
    Go into any room to pick up a riddle. I tell you in private where its clue lies, and you fetch it on a later
    turn. Then give one answer a turn, from one to twenty-four. If it's wrong, you can ask for a hint. If it's right,
    you get the next riddle, and usually a line of the verse. With a line in hand, you may spend a whole turn on
    "my guess is", and one place. The right place wins. You may stay put now, or go back.
  free_clue: "For solving the case, {player:gets} a first clue free."
  head_start: "For solving the case, {player:starts} with a line of the verse, and a first clue free."
  guess_is_spent: "No more guesses until {player:earns} another line."
  another_line_first: "{player:has} guessed wrong, and must earn another line before guessing again."
  turn_to_find:
    say: "{player:'s} turn, to find a riddle."
    tip: Roll and go into any room, or say "stay here" if you're in one.
    cue: turn
  turn_to_fetch:
    say:
      - "{player:'s} turn, to fetch a clue."
      - "{player:'s} turn. The clue is still out there."
      - "It's {player:'s} turn to go after the clue."
      - "{player:'s} turn, with a clue to find."
    tip: Say "my riddle" to hear where it lies.
    cue: turn
  turn_to_answer:
    say:
      - "{player:'s} turn, to answer a riddle."
      - "{player:'s} turn. That riddle still wants an answer."
      - "It's {player:'s} turn to try an answer."
      - "{player:'s} turn. Any answer yet?"
    tip: You can ask for a hint, or look for another riddle in any room.
    cue: turn
  turn_to_guess: {say: "{player:'s} turn, to name the place.", tip: 'Say "my guess is", and the place.', cue: turn}
  may_answer:
    say: ["Your answer?", "What's the answer?", "Which number is your answer?", "And the answer is?"]
    tip: Give a number from one to twenty-four, or say "done" to think it over.
  may_end_hunt:
    say: ["{other:is} next.", "Then it's {other}.", "{other:follows}.", "The next turn is {other:'s}."]
    tip: Say "done", or "roll" for the next turn.
  confirm_room: {say: "{player:is} in {room}. Is that right?", cue: question}
  stays: "{player:stays} in {room}."
  takes_riddle: "{player:takes} a riddle."
  no_new_riddle: "This room has no new riddle for {player}."
  finds_clue:
    say: ["{player:finds} a clue.", "{player:spots} the clue.", "There's {player:'s} clue.", "{player:digs} out a clue."]
    cue: found
  answered_wrongly:
    say:
      - "{player:answers}, and it's wrong."
      - "{player:'s} answer is wrong."
      - "Wrong. Tok Dalang would have enjoyed that one, {player:as-is}."
      - "{player:tries} a number. Wrong!"
    mood: vexed
  answered: {say: "{player:answers}. Right! But that one earns no line of the verse.", cue: found}
  earned_line:
    say:
      - "{player:answers}. Right! That earns a line of the verse, which makes {count}."
      - "Right! {player:earns} line number {count}."
      - "{player:'s} answer is right, and earns a line. That's {count} of six."
      - "Right! A line of the verse for {player}, making {count}."
    tip: With a line in hand, you may spend a turn on "my guess is".
    mood: pleased
    cue: found
  earned_last_line: {say: "{player:answers}. Right! That completes the verse.", cue: found}
  confirm_guess: {say: "{player:'s} guess is: {words:as-is}. Is that right?", cue: question}
  guessed_wrongly:
    say:
      - "{player:searches} for the fortune, and it isn't there."
      - "{player:rushes} off to look. It isn't there."
      - "{player:makes} a guess, and it isn't there."
      - "Cobwebs, and nothing else. {player:'s} guess is wrong."
    mood: vexed
  inheritance_found:
    say: >-
      The {place:as-is}! There lies Tok Dalang's fortune, wrapped in a puppet's silk cloak, with a note:
      "What kept you?" {player:inherits} it all, and {player:wins}!
    brief: "The {place:as-is}! {player:wins}!"
    mood: triumphant
    cue: win
  riddle: "Riddle {letter:as-is}. {text:as-is}"
  clue_lies_in: "Its clue lies in {room}."
  clue: "{riddle:as-is} The clue: {text:as-is}"
  already_tried: "You have tried {numbers}."
  riddle_hint: "A hint: {text:as-is}"
  answer_for_a_hint: Try an answer first. If it's wrong, I'll have a hint for you.
  no_riddle_yet: You have no riddle yet. Every room holds one.
  verse_line: "Line {number} of the verse: {text:as-is}"
  plainer_hint: "A plainer hint: {text:as-is}."
  hint_guess: You have the whole verse, so make a guess. Each wrong one earns a plainer hint.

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
  certain: "You have seen that the envelope holds {cards}."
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
  no_such_card: "The {group} must be {cards:or}."
  dice_are_yours: Roll your own dice, then tell me which room you're in, or say "pass".
  awaiting_card: '{player} must first choose a card by its number, or say "choose for me".'

  no_staying: Nobody may stay put until the case is solved, so roll and move.
  case_first: The riddles come after the case is solved, so suggest or accuse for now.
  case_is_closed: The case is solved, so look for riddles and their clues instead.
  riddle_first: "{player:has} no riddle to answer; ask for a hint to hear what to do."
  clue_first: '{player} must fetch the clue first; say "my riddle" to hear where it lies.'
  no_clue_to_fetch: "{player:has} no riddle, and so no clue to fetch. Go into any room to take one."
  clue_is_fetched: "{player:has} the clue already, so answer the riddle instead."
  answer_range: "Every answer is a number from {first} to {last}."
  room_first: "{player} must go into a room first."
  verse_is_whole: '{player:has} the whole verse, so say "my guess is" instead.'
  turn_is_spent: '{player:has} already moved this turn, so say "done".'
  line_first: "{player:needs} a line of the verse before guessing, so solve a riddle first."
  guess_takes_a_turn: "A guess takes a whole turn, so {player} must wait for the next one."
  solve_stands: An answer stands, so I can't take that back.
  guess_stands: A guess stands, so I can't take that back.
  one_place: Name just one place, in a few words.

  # Buttons
  do_stay: Stay here
  do_take_riddle: Take a riddle
  do_roll: Roll the dice
  do_move_room: "Go to {room}"
  do_show_number: "Show card {number}"
  do_show_card: "Show {card}"
  do_head_for: "Toward {room}"
  step_short: 1 step short
  steps_short: "{count} steps short"
