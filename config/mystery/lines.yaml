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
  # For a suspect whose writer gave no pastimes, and who may be a child, a pirate or the family dog.
  pastime-1: having a little nap
  pastime-2: looking out for visitors
  pastime-3: having a snack
  pastime-4: watching a beetle
  pastime-5: watching a spider
  pastime-6: keeping out of the way
  pastime-7: having a good stretch
  pastime-8: listening to the wind
  pastime-9: daydreaming
  pastime-10: enjoying the peace and quiet
  pastime-11: looking for something to eat
  pastime-12: sitting in the warm
  pastime-13: getting comfortable
  pastime-14: watching a moth
  pastime-15: trying not to sneeze
  pastime-16: waiting for dinner
  pastime-17: having a drink of water
  pastime-18: getting over the hiccups
  pastime-19: pacing up and down
  pastime-20: having a rest
  pastime-21: yawning
  pastime-22: listening for footsteps
  pastime-23: thinking about breakfast
  pastime-24: keeping cool
  pastime-25: staying out of trouble
  pastime-26: following an odd smell
  pastime-27: watching the shadows
  pastime-28: looking for a better seat
  pastime-29: trying to stay awake
  pastime-30: dozing
  pastime-31: doing nothing at all
  pastime-32: wandering about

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
  # A table that has just played this mystery knows the story.
  opening_again:
    - It has happened again! The cards are dealt afresh, and anyone could have done it.
    - Let's turn back the clock. This time the truth may be quite different.
    - Here are the same suspects, with a new secret among them.
    - Forget all that you found out, because this is a new case.
  # The names are read once, when the first suggestion needs them, and so is the rule about lying.
  interviews_begin: {say: ""}
  cast:
    say: "Who <crime>?"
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
  # Each suspect has a pastime of their own.
  company_blunt:
    say:
      - "Just {cards}. I was {pastime}."
      - "Only {cards}. I was {pastime}, if you must know."
      - "Only {cards}. I was {pastime}. No law against it."
      - "{cards}, worse luck. I was {pastime}."
      - "Just {cards}. I was {pastime}. Satisfied?"
  company_chatty:
    say:
      - "Just {cards}, dear. I was {pastime}, you know."
      - "Only {cards}. I was {pastime}. How time flew!"
      - "{cards}, and not another soul. I was {pastime}, at my age!"
      - "Only {cards}. I was {pastime}. Don't tell!"
      - "Just {cards}, bless. I was {pastime} for ages."
  company_precise:
    say:
      - "Present: {cards}. Also myself. I was {pastime}."
      - "Only {cards}. I was {pastime}, from start to finish."
      - "Only {cards}. I was {pastime}, to be exact."
      - "Solely {cards}. I was {pastime}, as planned."
      - "Only {cards}. I was {pastime}, on schedule."
  company_pompous:
    say:
      - "I permitted {cards} to join me. I was {pastime}."
      - "Merely {cards}. I was {pastime}, at which I excel."
      - "Only {cards}. I was {pastime}. Tell nobody."
      - "Only {cards}. I was {pastime}, as is my right."
      - "Just {cards}. I was {pastime}, with great dignity."
  company_nervous:
    say:
      - "Just {cards}. I was only {pastime}. Sorry."
      - "{cards}, that's all. I was {pastime}. Honestly!"
      - "Only {cards}. I was {pastime}, to calm my nerves."
      - "Only {cards}. I was {pastime}. Is that a crime?"
      - "Just {cards}. I was {pastime}, very quietly."
  company_smooth:
    say:
      - "Just {cards}. Delightful company. I was {pastime}."
      - "Only {cards}. I was {pastime}. Do go and ask."
      - "I had {cards} all to myself. I was {pastime}."
      - "Just {cards}. I was {pastime}. I have a gift for it."
      - "Only {cards}. I was {pastime}. Jealous?"
  the_lie:
    say:
      - "And the alibi? {claimed} beside {witness}, indeed! {witness:was} in {room} with {others}."
      - "{suspect:was} never {claimed} beside {witness}, who spent that time with {others}."
      - "As for {claimed}, that was a lie. {witness:was} {pastime} in {room}, and saw only {others}."
      - "The alibi was moonshine. {witness:was} {pastime}, and saw {others}, but never {suspect}."
      - "One lie undid it all: {witness:was} with {others}, and never with {suspect}."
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
      I ask a riddle, and anyone may call out the answer. You can ask for a hint, or say "pass".
      After the last riddle, I tell you where to look.
  rule_goal_riddles: The case is closed. Now answer the riddles together, and I'll tell you where to look.
  rule_turn_riddles: &no_turns There are no turns now. Anyone may answer the riddle.
  turns_are_yours: {say: *no_turns}
  rule_wrong_riddles: A wrong answer earns a hint, and after three I tell you.
  house_riddle:
    say: "Riddle {number}. {text:as-is}"
    tip: Call out your answer, or ask for a hint.
    cue: question
  house_riddle_again: {say: ["Another guess?", "What else could it be?", "Try again.", "Any ideas?"], cue: question}
  house_riddle_solved:
    say: ["Yes, {text:as-is}!", "That's it: {text:as-is}!", "{text:as-is}. Well done!", "Right: {text:as-is}!"]
    cue: found
  house_riddle_missed: [Not that., "Good try, but no.", That's not it., No.]
  house_riddle_given: "That was a hard one. The answer is {text:as-is}."
  answer_begins_with: "It begins with the letter {text:as-is}."
  answer_begins_with_digit: "It is a number, and it begins with {text:as-is}."
  answer_ends_with_digit: "It ends with the number {text:as-is}."
  that_was_an_earlier_riddle: "Yes, we've had {text:as-is}. Now for this riddle."
  then_what_is_it: Then what do you think it is?
  house_hunt_given_up: {say: "Here is where to look: {text:as-is}!", cue: win}
  answer_ends_with: "It ends with the letter {text:as-is}."
  house_hunt_ends:
    say: "That was the last riddle. Now go and look: {text:as-is}!"
    brief: "Here is where to look: {text:as-is}!"
    cue: win
  answer_the_riddle: Call out your answer to the riddle, or ask for a hint.
  do_pass_riddle: We don't know
  do_read_riddle: The riddle again

  # Only the inheritance needs these.
  hunt_begins: remove
  answered_wrongly: remove
  guessed_wrongly: remove
  inheritance_found: remove
  tension_verse: remove
