# What the host says in the detective's story, over a mystery's lines. <story> and <crime> come from the mystery.
# A suspect keeps one manner in every story, and no wording may depend on guilt.
words:
  do-move: Go to
  do-examine: Look at
  do-question: Ask a question
  do-ask_about: Ask about someone
  do-confront: Confront
  slot-suspect: Who
  slot-subject: About whom
  slot-witness: With the word of
  slot-trace: With what
  slot-topic: Question
  where: Where were you?
  company: Who was with you?
  saw: What did you see?
  motive: What had you to gain?

lines:
  # The opening
  story_opens: {say: "<story>", brief: "Somebody <crime>."}
  story_opens_again:
    say:
      - "Turn back the clock, and begin again. Once more somebody <crime>, but nothing else is as it was."
      - "Here is another way that it might have happened. Somebody <crime>, and everyone has a new tale to tell."
      - "Forget all that you found last time. Somebody <crime>, and anyone could have done it."
      - "The same scene, and a different truth. You have been sent for, because somebody <crime>."
      - "A fresh page in your notebook. Somebody <crime>, and the trail is still warm."
    brief: "Somebody <crime>."
  only_the_hunt: Something is hidden, for real, and my riddles lead to it. Anyone may answer.
  story_task:
    say:
      - "You have {count} minutes to find out who, where, and with what."
      - "Who, where, and with what? You have {count} minutes."
      - "In {count} minutes you must name the culprit, the place and the thing."
  two_fibbers: This time, two innocent people have something to hide.
  story_starts: ["You begin in {room}.", "You start in {room}.", "Your first stop is {room}."]

  # Places
  arrives:
    say: ["You go to {room}. {room:scene}", "You make your way to {room}. {room:scene}", "Now you are in {room}. {room:scene}"]
    cue: turn
    tip: Each new place, answer or find takes three minutes. Going back, and asking me, are free.
  returns: ["You go back to {room}.", "You return to {room}.", "You hurry back to {room}."]
  you_are_in: "You are in {room}."
  people_here:
    say: ["{suspects:is} here.", "You find {suspects} here.", "{suspects:is} waiting for you.", "{suspects:looks} up as you arrive.", "You almost bump into {suspects}.", "{suspects:has} heard you coming.", "Here you come upon {suspects}."]
    tip: 'Try asking, "Where were you?"'
  worth_a_look:
    say: ["You might look at {things}.", "You notice {things}.", "Your eye falls on {things}.", "You wonder about {things}.", "A good detective would look at {things}.", "You could take a closer look at {things}.", "You spot {things}."]
  nothing_more_here: There is nothing more to find here.
  still_to_visit:
    say: ["You have yet to visit {rooms}.", "That leaves {rooms} to visit.", "You could try {rooms:or} next."]
    tip: 'Say "go to", and a place or a person.'
    brief: "Not yet visited: {rooms}."
  go_where: {say: "Where to: {rooms:or}?", cue: question}
  what_next: {say: "You are in {room}, with {count} minutes left.", tip: 'You can go somewhere, look at something, ask a suspect a question, or ask me for a hint.'}
  again_what_next: What would you like to do?

  # Looking
  look_at_which: {say: "Look at which: {options:or}?", cue: question}
  finds_disturbed:
    say:
      - "{text:as-is} Somebody was in {room} at the time, and left in a hurry."
      - "{text:as-is} So somebody was up to something in {room}, at just the right time."
    tip: It may have been the culprit, or an innocent with something to hide.
    brief: &disturbed "Somebody left {room} in a hurry."
    cue: found
  finds_empty:
    say: ["{text:as-is} Nobody was in {room} at the time.", "{text:as-is} At the time, {room:was} quite empty."]
    brief: &empty "Nobody was in {room} at the time."
  finds_belonging:
    say:
      - "Right by {source}, you find {item}, which {people} left here. So {people:was} sitting quietly in {room} at the time."
      - "You look closely at {source}, and come upon {item}. The owner is {people}, who clearly spent the whole time peacefully in {room}."
    brief: &belonging "You found {item}, which shows that {people:was} quietly in {room} at the time."
    cue: found
  finds_unclear:
    say:
      - "You go over {source} inch by inch, but you cannot tell whether anyone was here. At least that took no time."
      - "Too many people have been past {source} since. There is no telling who was here, and you lose no time on it."
    brief: &unclear "There is no telling whether anyone was in {room}."
  finds_handled:
    say:
      - "{weapon:scene} {text:as-is} Somebody has handled {weapon}, and in a hurry too."
      - "{weapon:scene} {text:as-is} Somebody had {weapon} at the time."
    tip: A thing may have been left far from where it was used.
    brief: &handled "Somebody handled {weapon} at the time."
    cue: found
  finds_untouched:
    say: ["{weapon:scene} {text:as-is} Nobody used {weapon}.", "{weapon:scene} {text:as-is} Whatever was used, it was not {weapon}."]
    brief: &untouched "Nobody used {weapon}."
  finds_proof:
    say:
      - "You search {room}, and find {source}. So {people:was} telling the truth this time, about {room} and about {weapon}."
      - "It takes a moment, but you find {source}, just as you were told. That explains {people}, and {room}, and {weapon}."
    brief: &proof "You found {source}, so {people} had an innocent reason to be in {room} with {weapon}."
    cue: found
  finds_no_proof:
    say:
      - "You search {room} from top to bottom. There is no sign of {source}. {people:has} lied to you twice."
      - "You look everywhere in {room}, and then you look again. You do not find {source}. That second story was false as well."
    brief: &no_proof "There is no sign of {source}, so {people:has} lied twice."
    cue: found
  only_colour:
    say:
      - "{text:as-is} You take a closer look, but it is just what it seems. That cost you no time."
      - "{text:as-is} It is curious, but it is no clue, and you lose no time on it."
      - "{text:as-is} You study it for a moment, and it tells you nothing more."
  looks_over: "You look {suspect} up and down. {text:as-is} You will learn more by asking."
  seen_before: You have looked at that already.
  nothing_like_that: 'You have come across nothing like that. Say "look around" to hear what is here.'
  not_tonight_suspect: '{card:is} away, and had no part in this. Ask "who are the suspects" to hear them.'
  not_tonight_room: 'Nobody could get into {card} that day. Ask "what are the places" to hear the others.'
  not_tonight_weapon: 'Nobody could get at {card} that day. Ask "what are the things" to hear the others.'

  # Meeting a suspect
  manner_blunt: {say: ["{suspect:shrugs}. {suspect:scene}", "{suspect:grunts}. {suspect:scene}", "{suspect:stares} back at you. {suspect:scene}"], brief: ""}
  manner_chatty: {say: ["{suspect:leans} in. {suspect:scene}", "{suspect:beams} at you. {suspect:scene}", "{suspect:takes} a deep breath. {suspect:scene}"], brief: ""}
  manner_precise: {say: ["{suspect:considers}. {suspect:scene}", "{suspect:nods}, once. {suspect:scene}", "{suspect:thinks} back. {suspect:scene}"], brief: ""}
  manner_pompous: {say: ["{suspect:bristles}. {suspect:scene}", "{suspect:stands} very tall. {suspect:scene}", "{suspect:huffs}. {suspect:scene}"], brief: ""}
  manner_nervous: {say: ["{suspect:jumps}. {suspect:scene}", "{suspect:swallows}. {suspect:scene}", "{suspect:blinks} at you. {suspect:scene}"], brief: ""}
  manner_smooth: {say: ["{suspect:smiles}. {suspect:scene}", "{suspect:winks}. {suspect:scene}", "{suspect:is} all charm. {suspect:scene}"], brief: ""}
  meets_doubted: ["{suspect:sees} the look on your face, and goes quiet.", "{suspect:tries} to read your notebook upside down."]
  meets_caught: "{suspect} can hardly meet your eye."
  meets_proof: "{suspect:looks} very relieved to see you."
  meets_no_proof: "{suspect:edges} toward the way out."
  meets_accused: "{suspect:has} not forgiven you for that accusation."
  may_ask_them:
    say: ["What will you ask?", "What is your question?"]
    tip: 'Try "where were you", "what did you see", "what is your motive", or "what do you think of" someone.'
  ask_whom: {say: "Who do you mean: {suspects:or}?", cue: question}
  nobody_here_ask_whom: {say: "Nobody is here to answer. Shall we find {suspects:or}?", cue: question}

  opens_blunt:
    <<: &aside {voice: guest, brief: ""}
    say: ["I'll say this once.", "Make it quick.", "If you must know.", "Write this down.", "No mystery about it."]
  opens_chatty: {<<: *aside, say: ["Ooh, I thought you'd never ask!", "Well, dear, between you and me.", "Now, I'm not one to gossip.", "Oh, where do I begin?"]}
  opens_precise: {<<: *aside, say: ["A fair question.", "Let me be exact.", "I made a note of it.", "I have been over this carefully."]}
  opens_pompous: {<<: *aside, say: ["The impertinence! Very well.", "Do you know who I am?", "I shall answer, as a favour.", "Pay attention, Detective."]}
  opens_nervous: {<<: *aside, say: ["Who, me? Oh dear.", "Am I in trouble?", "Oh! Yes. Sorry.", "I hope this is the right answer."]}
  opens_smooth: {<<: *aside, say: ["For you, Detective, anything.", "What a clever question.", "I do love being asked.", "But of course."]}
  told_you_blunt: {<<: *aside, say: ["I've told you. Listen this time.", "Same answer as before."]}
  told_you_chatty: {<<: *aside, say: ["I did say, dear, but I love telling it.", "Again? With pleasure!"]}
  told_you_precise: {<<: *aside, say: ["You have asked me that already.", "I refer you to my earlier answer."]}
  told_you_pompous: {<<: *aside, say: ["I am not used to repeating myself.", "Were you not listening?"]}
  told_you_nervous: {<<: *aside, say: ["Did I get it wrong the first time?", "Oh no. I've said this, haven't I?"]}
  told_you_smooth: {<<: *aside, say: ["You just like hearing me say it.", "Once more, then, for you."]}
  grudges_blunt: {<<: *aside, say: ["A reason? I've got one.", "You'll hear it anyway."]}
  grudges_chatty: {<<: *aside, say: ["Oh, I'd every reason, dear!", "Well, I shouldn't really say."]}
  grudges_precise: {<<: *aside, say: ["Strictly speaking, I had a reason.", "There is one relevant fact."]}
  grudges_pompous: {<<: *aside, say: ["People like me do not have motives. However.", "I admit to a small grievance."]}
  grudges_nervous: {<<: *aside, say: ["This is going to sound bad.", "Who told you? Oh. Nobody. Well."]}
  grudges_smooth: {<<: *aside, say: ["Doesn't everyone have a motive?", "You have found my weak spot."]}
  denies_blunt: {voice: guest, say: ["No. Next question.", "Prove it."]}
  denies_chatty: {voice: guest, say: ["Me? Oh, wait till I tell the others that you asked!"]}
  denies_precise: {voice: guest, say: ["No. And you have no evidence that I did."]}
  denies_pompous: {voice: guest, say: ["How dare you! Certainly not."]}
  denies_nervous: {voice: guest, say: ["No! I mean, no. Do I look as if I did?"]}
  denies_smooth: {voice: guest, say: ["With this honest face? Never."]}
  opinion_blunt: {voice: guest, say: ["{subject}? Up to something, as usual. I didn't see what.", "I've no time for {subject}. Ask about the motive.", "I don't trust {subject}. I don't trust you, either."]}
  opinion_chatty: {voice: guest, say: ["{subject}? A darling! But a darling with a grudge. Do ask.", "The things I could tell you about {subject}! None of them from that day, though.", "I never saw {subject}, dear, and I was looking."]}
  opinion_precise: {voice: guest, say: ["I did not see {subject}, so I cannot say.", "{subject:is} usually truthful. I said usually.", "I believe that {subject} had a motive. You should ask."]}
  opinion_pompous: {voice: guest, say: ["One does not keep track of {subject}.", "{subject}? Not clever enough, surely.", "I have always thought {subject} capable of anything."]}
  opinion_nervous: {voice: guest, say: ["Why? What has {subject} said about me?", "I didn't see {subject}. Should I have?", "Please don't tell {subject} that you asked me."]}
  opinion_smooth: {voice: guest, say: ["I never speak ill of {subject}. There's no need.", "{subject} and I did not meet. Such a pity.", "Ask {subject} about motives, and watch closely."]}
  knows_nothing_blunt: {voice: guest, say: ["Nothing to do with me.", "No idea."]}
  knows_nothing_chatty: {voice: guest, say: ["Do you know, for once I haven't heard a thing!", "I only wish I knew, dear."]}
  knows_nothing_precise: {voice: guest, say: ["I have no information about that.", "I would only be guessing."]}
  knows_nothing_pompous: {voice: guest, say: ["Such things are beneath my notice.", "I have people to know that for me."]}
  knows_nothing_nervous: {voice: guest, say: ["I don't know anything about it. Is that bad?", "I never touched it. I never touch anything."]}
  knows_nothing_smooth: {voice: guest, say: ["Alas, there I cannot help you.", "I'd tell you if I knew. Probably."]}

  # What a suspect says, and how the notes give it
  noted_alibi: &alibi "{suspect:claims} to have been alone in {room}."
  noted_company: &company "{suspect:claims} to have been in {room} with {people}."
  noted_sighting: &sighting "{suspect} saw {people} hurry past {room} at the time."
  noted_noise: &noise "{suspect} heard somebody in {room} at the time."
  noted_kept: &kept "{suspect:says} that nobody could have used {weapon}."
  noted_nothing_seen: &nothing "{suspect} saw nothing."
  noted_motive: &motive '{suspect} had a motive: "{text:as-is}"'
  noted_admission: &admission "{suspect:admits} to lying, and now tells of being in {room} with {weapon}. The proof would be {item}."
  noted_confided: &confided "{suspect:admits} to lying, and now tells of being in {room} with {weapon}. {people} should be able to bear that out."
  noted_borne_out: &borne_out "{suspect:bears} that story out, so {people} had an innocent reason to be in {room} with {weapon}."
  noted_denied: &denied "{suspect:knows} nothing of that story, so {people:has} lied twice."
  noted_disturbed: *disturbed
  noted_empty: *empty
  noted_belonging: *belonging
  noted_unclear: *unclear
  noted_handled: *handled
  noted_untouched: *untouched
  noted_proof: *proof
  noted_no_proof: *no_proof
  noted_locked: &locked "The note shows that nobody could get into {room} at the time."
  noted_dropped: &dropped "{people} dropped {source} while hurrying about at the time."
  places_disturbed: "Somebody left {cards} in a hurry."
  places_empty: "Nobody was in {cards}."
  things_handled: "Somebody handled {cards}."
  things_untouched: "Nobody used {cards}."
  says_alibi:
    say:
      - "I was in {room} the whole time, on my own, {text:as-is}."
      - "I never left {room}. I was {text:as-is}, all by myself."
      - "I was alone in {room}, {text:as-is}, from start to finish."
    voice: guest
    brief: *alibi
  says_company:
    say:
      - "I was in {room} with {people} the whole time. We were {text:as-is}."
      - "I never left {room}, and nor did {people}. We were {text:as-is}."
    voice: guest
    brief: *company
  says_who_with: {voice: guest, say: "Only {people}. Go and ask.", brief: *company}
  says_nobody: {voice: guest, say: ["Nobody. You will have to take my word for it.", "Not a soul."], brief: *alibi}
  says_sighting:
    say: ["I saw {people} hurry past {room}, at the very time that it happened.", "{people} went dashing past {room}, just when it happened. I'm sure of it."]
    voice: guest
    brief: *sighting
  says_noise:
    say: ["I saw nothing, but I heard a crash from {room}.", "There was a bump in {room}, just at the time. Somebody was in there.", "I heard somebody creeping about in {room}."]
    voice: guest
    brief: *noise
  says_kept:
    say: ["Nobody can have used {weapon}. That was all locked away at the time. Ask anyone.", "You can forget {weapon}. That only turned up afterwards, as anyone will tell you."]
    voice: guest
    brief: *kept
  says_nothing_seen: {voice: guest, say: ["I wish I had seen something, but I didn't.", "I saw nothing, I'm afraid.", "I was looking the other way.", "It was all perfectly quiet where I was.", "I had my eyes shut for most of it.", "The first I knew of it was all the fuss.", "I saw nothing that would interest you."], brief: *nothing}
  says_motive: {voice: guest, say: "{text:as-is}", brief: *motive}
  says_not_with_me: {voice: guest, say: "You want to know if I was with {subject}? Judge for yourself.", brief: ""}
  says_it_is_mine: {voice: guest, say: "Yes, that's mine. I wondered where it had got to."}
  says_liar: {voice: guest, say: ["I hear that {subject:has} changed their story. I'd check the new one.", "So {subject:was} fibbing! Well, it doesn't surprise me."]}

  # Confronting
  alibi_first: 'You have not heard where {suspect:was} yet, so ask that first.'
  confront_with_what:
    say: "With what? Name something that you have found, or someone whose word goes against it."
    cue: question
  no_conflict:
    say:
      - "{suspect:waits} for the rest. That does not go against anything that you were told, and you have lost three minutes."
      - "{suspect:is} not worried. That fits the story well enough, and three minutes are gone."
  puts_it: ["You put it to {suspect}.", "You read {suspect} a line from your notebook.", "You lay it out for {suspect}."]
  gives_way_blunt: {<<: *aside, say: ["Fine. I lied.", "Right. You've got me."]}
  gives_way_chatty: {<<: *aside, say: ["Oh, bother! I never could keep a secret.", "Oh, you are clever! All right, I told a tiny fib."]}
  gives_way_precise: {<<: *aside, say: ["I must correct my statement.", "That was, I admit, not accurate."]}
  gives_way_pompous: {<<: *aside, say: ["This must go no further.", "Lower your voice! I may have been mistaken."]}
  gives_way_nervous: {<<: *aside, say: ["I knew it! I knew you'd find out!", "Oh, please don't tell anyone!"]}
  gives_way_smooth: {<<: *aside, say: ["Ah. Well played, Detective.", "It was such a pretty story, too."]}
  says_admission:
    say:
      - "I was really in {room}. {text:as-is} I did move {weapon}, but I meant no harm. Look for {item}, and you'll see."
      - "The truth is that I slipped off to {room}. {text:as-is} I moved {weapon} out of my way, and that's all. You'll find {item} there."
    voice: guest
    cue: found
    brief: *admission
  says_confided:
    say:
      - "I was really in {room}. {text:as-is} I did move {weapon}, but I meant no harm. Ask {people}, who caught me coming out."
      - "The truth is that I slipped off to {room}. {text:as-is} I moved {weapon} out of my way, and that's all. {people:knows} all about it."
    voice: guest
    cue: found
    brief: *confided
  says_borne_out:
    say: ["So you know! I promised not to tell, but yes, it's all true. I saw the evidence myself.", "Oh, that. Yes, I have known all along, and I have been trying not to laugh."]
    voice: guest
    cue: found
    brief: ""
  says_denied:
    say: ["What? That's the first I've heard of it.", "I was asked to say so, just now. But I won't lie for anybody. It never happened."]
    voice: guest
    cue: found
    brief: ""
  may_ask_friend:
    say: ["Will {people} agree?", "{people} might have something to say about that."]
    tip: 'A lie alone does not make a culprit. To check, say "ask {people} about {suspect}".'
    brief: ""
  may_check:
    say: ["Is it true this time?", "That can be checked."]
    tip: 'A lie alone does not make a culprit. To check, say "look for {item}".'
    brief: ""
  says_again_caught: {voice: guest, say: "I've told you everything now. Go and check."}
  says_again_proof: {voice: guest, say: "You have checked, haven't you? Then leave me in peace."}
  says_again_no_proof: {voice: guest, say: "Then somebody is out to make me look guilty. I have nothing more to say."}
  stands_firm_blunt: {voice: guest, say: ["Then somebody's lying, and it isn't me."]}
  stands_firm_chatty: {voice: guest, say: ["Well, of all the fibs! I know where I was, dear."]}
  stands_firm_precise: {voice: guest, say: ["One of those accounts is false. Mine is correct."]}
  stands_firm_pompous: {voice: guest, say: ["You would take that word over mine? I do not change a syllable."]}
  stands_firm_nervous: {voice: guest, say: ["But that's not true! I was there. I really was."]}
  stands_firm_smooth: {voice: guest, say: ["How inventive. But I'm afraid that my story stands."]}
  stood_firm: {say: "{suspect:does} not budge.", tip: "When two stories clash, try the other suspect."}

  # The turn in the middle, and the clock
  turn_sighting:
    say:
      - 'Wait! {suspect:comes} running after you. "I have just remembered. I saw {people} hurry past {room}, at the very time!"'
      - 'There is a tug at your sleeve. It is {suspect}. "I promised not to tell, but I must. I saw {people} sneak past {room}, just when it happened."'
    brief: *sighting
    cue: found
  turn_dropped:
    say:
      - "Suddenly there is a shout. Somebody has found {source}, lying where everyone walks. The owner is {people}, who must have dropped it while hurrying about at the very time."
      - "Something catches your foot. You have tripped over {source}, which was not here just before it happened, and was here just after. Everyone knows the owner: {people}."
    brief: *dropped
    cue: found
  turn_locked:
    say:
      - "Just then, you are handed a note. It says that the way to {room} was blocked for repairs at the time. Nobody could have been there."
      - "A note flutters down at your feet. The note says that {room:was} closed off at the time, for cleaning. Nobody could have got in."
    brief: *locked
    cue: found
  clock: ["The clock ticks on. You have {count} minutes left.", "You glance at the time: {count} minutes left."]
  time_is_up: Your time is up, and everyone is gathering to hear your answer.
  must_accuse: {say: 'Say "I accuse", with who, where, and with what.', tip: 'You can still ask "what do we know" or "what is left".', cue: question}
  only_accuse: There is no time left for that. You can ask for your notes or a hint, and then you must accuse.
  time_left: "You have {count} minutes left on the story's clock. That is time for {steps} more places, answers or finds."
  riddles_left: "The case is closed. Riddles still to answer: {count}."

  # Accusing
  accuse_which_suspect: {say: "Who <crime>?", cue: question}
  accuse_which_room: {say: "Where did it happen?", cue: question}
  accuse_which_weapon: {say: "With what?", cue: question}
  accused_already: You have made that very accusation already, and it was wrong.
  confirm_accusation: {say: "You accuse {suspect}, in {room}, with {weapon}. A mistake will cost up to {count} minutes. Are you sure?", cue: question}
  confirm_last_accusation: {say: "You accuse {suspect}, in {room}, with {weapon}. This is your last chance. Are you sure?", cue: question}
  story_wrong:
    say: "{suspect:protests}, everyone talks at once, and your case falls apart. At least one part of it was wrong. When the fuss dies down, you have {count} minutes left."
    cue: puzzled
  story_lost: {say: "{suspect:protests}, and your case falls apart. The truth comes out only later.", cue: puzzled}
  story_solved: {say: ["Nobody speaks. Then a head drops. You are right!", "There is a long silence. You have solved it!", "Everyone turns to look. You have got it exactly!"], cue: win}
  story_solution:
    say: >-
      It was {suspect} who <crime>, in {room}, with {weapon}. {method:as-is} The motive was this: "{motive:as-is}" And now it all comes out. {suspect:reveal}
      As for {fibbers}, that was only a fib, to hide a harmless secret.
    brief: "It was {suspect} who <crime>, in {room}, with {weapon}. {method:as-is}"
  the_lie_was: "{suspect} claimed to have been in {room}, and that was the first slip."
  second_lie_was: The second story fell apart as soon as you checked it.
  time_to_spare: "You had {count} minutes to spare."
  signs_found: "You saw the signs yourself, when you looked at {things}."
  signs_missed: "A close look at {things} would have shown you more."

  # The notes, and hints
  no_notes_yet: Your notebook is still empty.
  no_notes_on: "You have found out nothing about {card} yet."
  is_found_in: "You will find {card} in {room}."
  tonights_suspects: "The suspects are {cards}."
  tonights_rooms: "The places are {cards}."
  tonights_weapons: "The things are {cards}."
  suspects_left: "Suspects not cleared: {cards}."
  rooms_left: "Places not ruled out: {cards}."
  weapons_left: "Things not ruled out: {cards}."
  not_questioned: "You have not heard where {cards:was}."
  not_visited: "You have not been to {cards:or}."
  not_examined: "You have not looked at {cards:or}."
  seen_it_all: You have been everywhere, looked at everything, and heard every alibi. Does any story clash with another, or with what you found?
  hint_where: "Ask {suspect}, \"Where were you?\""
  hint_saw: "Ask {suspect}, \"What did you see?\""
  hint_examine: "Take a look at {card}."
  hint_ask_about: "Ask {suspect} about {card}."
  hint_move: "You have not been to {room} yet."
  hint_confront: 'Something in your notes goes against what {suspect} told you. Say "confront {suspect} with {card}".'
  hint_enough: >-
    You have all that you need. Set aside whoever has been cleared, and the place and the thing that they explained. Then
    accuse the liar who is left, with the place and the thing that still show signs.
  hint_answer: "From what you have found, it was {suspects:or}, in {rooms:or}, with {weapons:or}."

  # The rules
  rules: >-
    You are the detective, and anyone may speak. Go to places, look at what you find there, and ask the suspects where they
    were and what they saw. The culprit lies about where they were, but so does someone innocent. When a story clashes with
    your notes, confront that suspect, and check what they say next. Accuse before your time runs out.
  backstory: "<story>"
  rule_goal: Find out who <crime>, where, and with what, before the time runs out.
  rule_turn: &anyone There are no turns. You are all one detective, and anyone may speak.
  rule_first: *anyone
  turns_are_yours: {say: *anyone}
  rule_moving: Say "go to", and a place or a person. A new place takes three minutes, and going back is free.
  rule_secrets: You have no secrets in the story. I say everything aloud, and keep the notes.
  rule_size: Ask "who are the suspects", "what are the places" or "what are the things", and I will list them.
  rule_undo: &stands What you have found out cannot be taken back. Hearing it again costs no time.
  cannot_undo: *stands
  rule_confront: 'Say "confront", a suspect, "with", and the clue or the witness that goes against their story. A liar will give way.'
  rule_accuse: Say "I accuse", with who, where, and with what. A wrong accusation costs much time, but the story goes on.
  rule_time: Each new place, answer or find takes three minutes on the story's clock. The clock stands still while you think.
  rule_lies: Suspects lie only about where they were, and why. The culprit does, and so does someone innocent, to hide a secret.
  you_can_ask: You can also ask "what do we know", "who haven't we seen" or "how long is left", or ask for a hint.
  help: 'You can always ask "what do we know", "who haven''t we seen" or "the rules", or ask for a hint.'
  not_now: That is not something a detective can do here. Say "help" to hear what you can.
  winner: You solved it.
  no_winner: The case went unsolved.
  has_won: You solved it.

  # Buttons
  do_story_move: "Go to {room}"
  do_story_examine: "Look at {card}"
  do_story_where: "{suspect}, where were you?"
  do_story_saw: "{suspect}, what did you see?"
  do_story_motive: "{suspect}, what had you to gain?"
  do_story_ask_about: "Ask {suspect} about {card}"
  do_story_confront: "Confront {suspect} with {card}"
  do_story_confront_word: "Confront {suspect} with what {card} said"
  do_knowledge: What do we know?
  do_unseen: What haven't we seen?
  do_time_left: How long is left?

explains:
  rule_confront: [confront_with_what, no_conflict, stood_firm, hint_confront, alibi_first]
  rule_lies: [finds_disturbed, finds_handled, says_admission, says_confided, may_check, may_ask_friend, finds_proof, finds_no_proof, turn_sighting, turn_dropped, turn_locked]
  rule_time: [story_task, clock, time_left, arrives]
  rule_accuse: [story_wrong, must_accuse, confirm_accusation]
