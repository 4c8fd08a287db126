# What the host says in Hidden Toys, to six-year-olds. docs/narration.md gives the format.
words:
  do-accuse: Give my answer
  do-look: Look under both

lines:
  opening:
    say:
      - >-
        Oh no! A cheeky animal has hidden a toy in the pavilion. Which animal, and which toy?
      - >-
        An animal is giggling in the pavilion, with one of our toys! Which animal, and which toy?
      - >-
        A toy is missing, and little footprints lead to the pavilion! Which animal, and which toy?
    brief: Which animal hid which toy?
  lay_out: >-
    Put the four hiding places and the pavilion on the board, and all four pawns on their starts.
    You need the die, but not the sticker bases. I do the hiding.
  pawn: "{player:is} {pawn}."
  rules: >-
    One animal and one toy are in the pavilion. The other animals are under the hiding places, and the other toys
    are under the pawns. Roll the die and move. If you stop at a hiding place or a pawn, you peek under it.
    What you see is not in the pavilion, so cross it out! The skateboard takes you anywhere. The magnifying glass
    lets you peek under any pawn. When one animal and one toy are left, go to the pavilion and tell me.

  swap_the_pawns: "Swap {pawns} on the board."

  # Turns
  turn:
    say: ["{player:'s} turn.", "It's {player:'s} turn.", "{player:'s} turn to roll.", "Now it's {player:'s} turn!"]
    tip: Say "roll".
    cue: turn
  turn_table:
    say: ["{player:'s} turn.", "It's {player:'s} turn.", "{player:'s} turn to roll.", "Now it's {player:'s} turn!"]
    tip: Roll and move. Tell me what to look under, or say "pass".
    cue: turn
  rolled:
    say: ["{player:rolls} {count}.", "The die gives {player} {count}!", "{player:gets} {count}.", "{player:throws} {count}!"]
    cue: dice
  skateboard:
    say:
      - "{player:gets} the skateboard. Wheee!"
      - "The skateboard! {player} can go anywhere."
      - "Skateboard! Hold on tight, {player:as-is}!"
      - "{player:hops} on the skateboard. Zoom!"
    mood: pleased
    cue: dice
  magnifying_glass:
    say:
      - "{player:gets} the magnifying glass!"
      - "The magnifying glass, for {player}!"
      - "Magnifying glass! What big eyes {player:has}."
      - "{player:picks} up the magnifying glass."
    cue: dice
  two_ways:
    say:
      - "{one}? Or {two}?"
      - "You can go to {one}, or to {two}."
      - "This way is {one}. That way is {two}."
      - "Will it be {one}, or {two}?"
    tip: Tell me where you want to go.
  three_ways:
    - "{one}? Or {two}? Or the pavilion?"
    - "You can go to {one}, or to {two}, or to the pavilion."
    - "This way is {one}. That way is {two}. Or there's the pavilion."
    - "Will it be {one}, or {two}, or the pavilion?"
  where_to:
    say: ["Where to?", "Where shall we skate?", "Pick any place!", "Where do you want to go?"]
    tip: "You can go to {places:or}. Or to any pawn, or the pavilion."
  which_pawn:
    - "Peek under {pawns:or}?"
    - "Pick one: {pawns:or}."
    - "Who shall we lift up? {pawns:or}?"
    - "Will it be {pawns:or}?"
  walked:
    say:
      - "{player:skips} along toward {place}."
      - "{player:hops} toward {place}. Nothing to peek at yet."
      - "{player:tiptoes} toward {place}."
      - "{player:marches} toward {place}. Left, right, left, right!"
    mood: vexed
  walked_toward_pavilion: "{player:hurries} toward the pavilion."
  landed:
    say: &peeks
      - "{player:peeks} under {covers}. {covers:scene}"
      - "{player:looks} under {covers}. {covers:scene}"
      - "{player:lifts} up {covers}. {covers:scene}"
      - "What's under {covers}? {player:has} a look. {covers:scene}"
    bot: &quick_peeks
      - "{player} peeks under {covers}."
      - "{player} looks under {covers}."
      - "{player} lifts up {covers}."
      - "{player} checks under {covers}."
    mood: musing
  looked: {say: *peeks, bot: *quick_peeks, mood: musing}
  confirm_look: {say: "{player:looks} under {covers}. Is that right?", cue: question}

  # Secrets
  own_toy: "{card} is under your own pawn. Cross it out!"
  found:
    say:
      - "{card} is under {cover}. Cross it out!"
      - "It's {card}, under {cover}!"
      - "Peekaboo! {card} is under {cover}."
      - "You found {card} under {cover}!"
    tip: So that one is not in the pavilion. When one animal and one toy are left, go there and tell me.
  pavilion_holds: "{animal} hid {toy}. Shh, don't tell!"
  hand: "{cards} is under your pawn."
  ruled_out: "You have crossed out {cards}."
  seen_under: "You saw {card} under {cover}."
  not_seen: "You haven't seen {card} yet."
  note_under: "Under {cover}"

  # The pavilion
  at_pavilion: "{player:knocks} at the pavilion."
  which_animal:
    say: Which animal is hiding inside?
    tip: If you don't know yet, say "pass".
    cue: question
  which_toy: {say: "And which toy did it hide?", cue: question}
  confirm_answer: {say: "{player:says} that {animal} hid {toy}. Are you sure?", cue: question}
  solved:
    say: "Yes! There's {animal}, with {toy}! {animal:reveal} {toy:reveal} {player:wins}. Well done, detective!"
    mood: triumphant
    cue: win
  try_again: "Not quite! It isn't {animal} with {toy}. Keep looking: {player:gets} one more try."
  answered_wrongly: "Oh dear, it isn't {animal} with {toy}. Good try, {player:as-is}!"
  sits_out: {say: "{player:sits} out until the next mystery.", for_onlookers: true}
  all_wrong: "What a tricky one! It was {animal}, who hid {toy}. {animal:reveal} {toy:reveal}"
  solution: "It was {animal}, who hid {toy}. {animal:reveal} {toy:reveal}"
  play_again: {say: "Shall we solve another mystery?", cue: question}

  # Questions
  is_at: "{player:is} at {place}."
  is_near: "{player:is} near {place}."
  hint_look: "{player:hasn't} looked under {covers:or} yet."
  hint_pavilion: "{player:has} looked everywhere. Off to the pavilion!"

  # Refusals
  roll_first: 'First {player} must roll, so say "roll".'
  out_of_reach: "This roll only takes you to {one}, or to {two}."
  pick_anywhere: Tell me where to skate to, like the mailbox, another pawn or the pavilion.
  pick_a_pawn: "The magnifying glass peeks under another pawn, so pick {pawns:or}."
  pavilion_first: You can only answer at the pavilion, so go there first.
  answer_first: You're at the pavilion, so tell me the animal, or say "pass".
  die_is_yours: Roll your own die and move, then tell me what to look under.
  look_where: Tell me a pawn or a hiding place to look under.
  own_pawn: "{pawn} is {player:'s} own, and {player:has} seen under it, so pick {pawns:or}."

  # Buttons
  do_roll: Roll the die
  do_move_place: "Go to {place}"
  do_move_pawn: "Go to {pawn}"
  do_move_way: "Go {way}"
  do_look_place: "Look under {place}"
  do_look_pawn: "Look under {pawn}"
  do_head_for: "Toward {place}"
  pavilion_is_too_far: Too far for this roll
  nothing_to_peek_at: No peek this time
