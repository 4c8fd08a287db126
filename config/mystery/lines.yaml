# What the host says in a mystery from a file, over Tharong's lines. There and here, "room" is said as "place",
# "weapon" as "thing" and "murderer" as "culprit". <story>, <crime> and the like come from the file.
words:
  room: place
  rooms: places
  weapon: thing
  weapons: things
  slot-room: Place
  slot-weapon: Thing
  do-guess: Answer the riddle
  slot-words: Answer

# For a suspect whose writer gave none.
reveals:
  confession:
    - '"All right, it was me," says {name}. "And I so nearly got away with it."'
    - '{name:turns} very red. "I can explain everything. No, I can''t."'
    - '"How did you know?" gasps {name}. "I was so careful!"'
    - '{name:sighs}. "It seemed such a good idea at the time."'
    - '{name:makes} a dash for the door, but not for long. "Yes. It was me."'
    - '"I wondered how long it would take you," says {name}.'

lines:
  opening:
    say: "<story>"
    brief: "Somebody <crime>."
  cast:
    say: "Who <crime>? Was it {suspects:or}? And where, and with what?"
    brief: "Who <crime>? Was it {suspects:or}? The places are <places>. The things are <things>."
  backstory: "<story> Somebody <crime>."
  rule_goal: Find the three cards in the envelope. The first to accuse rightly wins.
  rule_verse: This mystery has no verse.
  rule_hunt_short: If the mystery has a hunt, its riddles come once the case is solved, and anyone may answer.
  lay_out:
    say: Set up the printed board, with your pawns on the start, the things spread among the places, and two dice. I deal.
  rules:
    say: >-
      Find out who <crime>, where, and with what. One suspect, one place and one thing are in the envelope, and the
      other cards are dealt out. On your turn, roll and go to a new place. There, suggest a suspect and a thing. The
      first player to your left who holds one of those three cards shows it to you in private, so you can rule it out.
      When you are sure, accuse. You have only one accusation: get it wrong and you're out.
  which_room: {say: "Where?"}
  which_weapon: {say: "With what?"}
  quick_suggested: {say: "{suspect}, {weapon:bare}. {suspect:scene} {weapon:scene}"}
  suggested:
    say:
      - "{player:suggests} {suspect} in {room} with {weapon}. {suspect:scene} {weapon:scene}"
      - "{suspect}, in {room}, with {weapon}, {player:suggests}. {suspect:scene} {weapon:scene}"
      - "{player:suggests} {suspect}, with {weapon}, in {room}. {suspect:scene} {weapon:scene}"
      - "{player:'s} suggestion is {suspect}, in {room}, with {weapon}. {suspect:scene} {weapon:scene}"
  all_wrong: {say: Every detective has guessed wrong.}
  case_solved: {say: "Right! It was {suspect} who <crime>, in {room}, with {weapon}. {suspect:reveal}"}
  solution: {say: &truth "It was {suspect} who <crime>, in {room}, with {weapon}. {suspect:reveal}"}
  truth: *truth
  tension_undisproved:
    say:
      - Everything has gone very quiet. Was that the truth, or a bluff?
      - Not a card between them. Every detective looks again at their notes.
      - Somebody among the suspects has started to fidget.
  tension_long_case:
    say:
      - The questions are getting sharper.
      - So many questions asked. By now, somebody may know more than they let on.
      - Time is getting on, and whoever <crime> is still among us.

  # The writer's hunt
  house_hunt_begins: But there is more. Something is hidden, for real, and riddles lead to it. Anyone may answer.
  hunt_rules:
    say: >-
      I ask a riddle, and anyone may answer: say "my guess is", and your answer. You can ask for a hint, or say "pass".
      After the last riddle, I tell you where to look.
  rule_goal_riddles: The case is closed. Now answer the riddles together, and I'll tell you where to look.
  rule_turn_riddles: &no_turns There are no turns now. Anyone may answer the riddle.
  turns_are_yours: {say: *no_turns}
  rule_wrong_riddles: A wrong answer earns a hint, and after three I tell you.
  house_riddle:
    say: "Riddle {number}. {text:as-is}"
    tip: Say "my guess is", or ask for a hint.
    cue: question
  house_riddle_again: {say: ["Another guess?", "What else could it be?", "Try again.", "Any ideas?"], cue: question}
  house_riddle_solved:
    say: ["Yes, {text:as-is}!", "That's it: {text:as-is}!", "{text:as-is}. Well done!", "Right: {text:as-is}!"]
    cue: found
  house_riddle_missed: [Not that., "Good try, but no.", That's not it., No.]
  house_riddle_given: "That was a hard one. The answer is {text:as-is}."
  answer_begins_with: "It begins with the letter {text:as-is}."
  answer_ends_with: "It ends with the letter {text:as-is}."
  house_hunt_ends:
    say: "That was the last riddle. Now go and look: {text:as-is}!"
    brief: "Here is where to look: {text:as-is}!"
    cue: win
  answer_the_riddle: The case is closed, so say "my guess is" and your answer, or "pass".
  do_pass_riddle: We don't know
  do_read_riddle: The riddle again

  # Only the inheritance needs these.
  hunt_begins: remove
  answered_wrongly: remove
  guessed_wrongly: remove
  inheritance_found: remove
  tension_verse: remove
