# The house rule `interviews`. A suspect keeps one manner in every game, and no wording may depend on guilt.
words:
  do-question: Ask a question
  do-ask_about: Ask about someone
  slot-witness: Ask
  slot-topic: Question
  where: Where were you?
  company: Who was with you?
  saw: What did you see?
  pastime-1: playing cards
  pastime-2: arguing about football
  pastime-3: looking for a lost button
  pastime-4: finishing the biscuits
  pastime-5: trying to catch a moth
  pastime-6: swapping ghost stories
  pastime-7: doing a crossword
  pastime-8: complaining about the weather
  pastime-9: practising a song
  pastime-10: mending a wobbly chair
  pastime-11: looking at old photographs
  pastime-12: learning a card trick
  pastime-13: untangling some string
  pastime-14: discussing bad knees
  pastime-15: folding paper boats
  pastime-16: planning a holiday
  pastime-17: sharing an orange
  pastime-18: trying to cure the hiccups
  pastime-19: having a staring contest
  pastime-20: settling an old bet
  pastime-21: building a card house
  pastime-22: comparing freckles
  pastime-23: learning to whistle
  pastime-24: peeling peanuts
  pastime-25: doing a jigsaw
  pastime-26: telling bad jokes
  pastime-27: counting loose change
  pastime-28: sorting odd socks
  pastime-29: hunting a mosquito
  pastime-30: arm wrestling
  pastime-31: trying on hats
  pastime-32: reading tea leaves

lines:
  interviews_begin:
    say:
      - Question the suspects. Only the culprit lies.
      - Question the suspects. All but one tell the truth.
      - Ask each suspect for an alibi. One is made up.
      - Ask the suspects where they were. One story is false.
      - Question the suspects, and catch the liar.
    brief: Suspects may be questioned, and the culprit lies.
  rules_with_interviews: >-
    One suspect, one room and one weapon are in the envelope. On your turn, roll and enter a new room. Suggest a
    suspect and a weapon, and a player who holds one of those three cards shows it to you. If a suspect is there, you
    may also put two questions. The innocent tell the truth. The culprit claims the company of someone who will deny
    it, never admits to the scene of the crime, and swears that the very weapon was not touched. When you are sure,
    accuse. Get it wrong and you're out.
  witness_in_reach:
    say: ["{suspect:is} in {room}.", "{suspect:waits} in {room}.", "You'd find {suspect} in {room}.", "You could question {suspect} in {room}."]
    tip: Go to a suspect's room, and you may ask questions.
    brief: ""
    bot: ""
  witness_here:
    say:
      - "{suspects:is} here."
      - "{suspects:looks} up."
      - "{suspects:is} waiting."
      - "{suspects:turns} round."
      - "{suspects:has} been expecting someone."
    bot: ""
  may_question:
    say:
      - Will you ask a question, or make your suggestion?
      - Do you want to ask, or to suggest?
      - Have you any questions, before you suggest?
      - You can ask a question, or suggest.
    tip: 'You have two questions: "where were you", "who was with you" or "what did you see". Only the culprit lies.'
  may_question_again:
    - Will you ask one more, or suggest?
    - You can ask another, or suggest.
    - Do you want to ask again, or to suggest?
    - You have one more question, or you can suggest.
  questions:
    say: ""
    brief: "{player:questions} {suspect}."
    bot:
      - "{player:has} a quiet word with {suspect}."
      - "{player:takes} {suspect} aside."
      - "{player:questions} {suspect}."
      - "{player:whispers} with {suspect}."
      - "{player:corners} {suspect}."

  manner_blunt: {say: ["{suspect:shrugs}.", "{suspect:grunts}.", "{suspect:stares} back.", "{suspect:sniffs}.", "{suspect:scowls}."], brief: ""}
  manner_chatty: {say: ["{suspect:leans} in.", "{suspect:beams}.", "{suspect:takes} a deep breath.", "{suspect:pats} your arm.", "{suspect:needs} no pressing."], brief: ""}
  manner_precise: {say: ["{suspect:considers}.", "{suspect:raises} a finger.", "{suspect:nods}.", "{suspect:thinks} back.", "{suspect:speaks} slowly."], brief: ""}
  manner_pompous: {say: ["{suspect:bristles}.", "{suspect:stands} very tall.", "{suspect:sighs}.", "{suspect:looks} down a long nose.", "{suspect:huffs}."], brief: ""}
  manner_nervous: {say: ["{suspect:jumps}.", "{suspect:swallows}.", "{suspect:drops} something.", "{suspect:blinks}.", "{suspect:whispers}."], brief: ""}
  manner_smooth: {say: ["{suspect:smiles}.", "{suspect:winks}.", "{suspect:chuckles}.", "{suspect:gives} a little bow.", "{suspect:is} all charm."], brief: ""}

  noted_where: &where "{suspect:claims} to have been in {cards}."
  noted_company: &company "{suspect:claims} to have been with {cards}, and nobody else."
  noted_saw: &saw "{suspect:says} that nobody touched {cards}."
  noted_together: &together "{suspect:claims} to have been with {cards}."
  noted_apart: &apart "{suspect:denies} being with {cards}."
  namesake_is_in: "The suspect called {suspect} is in {room}."
  namesake_is_a_card: 'The suspect called {suspect} is only a card. To ask about it, say "who has {suspect}".'
  no_lie_yet: Nothing that you have been told conflicts, so far.
  all_questioned: "{player:has} spoken to every suspect."
  nothing_noted: You have no such statement yet.

  where_blunt:
    <<: &on_where {voice: guest, brief: *where}
    say:
      - "In {cards}. What of it?"
      - "{cards}. Never left."
      - "{cards}, same as I'd tell anyone."
      - "{cards}. Next question."
      - "I was in {cards}. No law against it."
  where_chatty:
    <<: *on_where
    say:
      - "In {cards}, dear, resting my feet."
      - "I got no further than {cards}, dear."
      - "In {cards}! Oh, the draught in there."
      - "In {cards}. And the things one hears!"
      - "Ooh, an alibi! I was in {cards}."
  where_precise:
    <<: *on_where
    say:
      - "In {cards}, for forty-two minutes."
      - "A fair question. In {cards}."
      - "In {cards}. Do you need me to spell it?"
      - "In {cards}, slightly left of centre."
      - "In {cards}, says my diary. It is never wrong."
  where_pompous:
    <<: *on_where
    say:
      - "The impertinence! I was in {cards}."
      - "I was gracing {cards} with my presence."
      - "In {cards}. I shall complain about this."
      - "In {cards}. Do you know who I am?"
      - "In {cards}, which was much improved by it."
  where_nervous:
    <<: *on_where
    say:
      - "In {cards}. Was that not allowed?"
      - "Oh! {cards}. Yes. Is that a bad answer?"
      - "I was only in {cards}. I didn't break anything."
      - "In {cards}. I can go back, if you like."
      - "Who, me? Nowhere. I mean, in {cards}."
  where_smooth:
    <<: *on_where
    say:
      - "For you, no charge. I was in {cards}."
      - "In {cards}, my friend. The best seat going."
      - "Where would anyone of taste be? In {cards}."
      - "In {cards}. You should have joined me."
      - "In {cards}. The light there suits me."

  company_blunt:
    <<: &on_company {voice: guest, brief: *company}
    say:
      - "Just {cards}. We were {pastime}."
      - "Only {cards}. {pastime}, if you must know."
      - "Only {cards}. {pastime}. Not my idea."
      - "{cards}, worse luck. {pastime}."
      - "Just {cards}. {pastime}. Satisfied?"
  company_chatty:
    <<: *on_company
    say:
      - "Just {cards}, dear. We were {pastime}. Such fun!"
      - "Only {cards}. We were {pastime}. How time flew!"
      - "{cards}, and not another soul. We were {pastime}, at our age!"
      - "Only {cards}. We were {pastime}. Don't tell!"
      - "Just {cards}, bless. We were {pastime} for ages."
  company_precise:
    <<: *on_company
    say:
      - "Present: {cards}. Also myself. Activity: {pastime}."
      - "Only {cards}. We were {pastime}, not very well."
      - "Only {cards}. We were {pastime}, and I was in charge."
      - "Solely {cards}. We were {pastime}, by the book."
      - "Only {cards}. We were {pastime}, on schedule."
  company_pompous:
    <<: *on_company
    say:
      - "I permitted {cards} to join me. We were {pastime}."
      - "Merely {cards}. We were {pastime}, at which I excel."
      - "Only {cards}. We were {pastime}. Tell nobody."
      - "Only {cards}. We were {pastime}, at my expense."
      - "Just {cards}. I was teaching the art of {pastime}."
  company_nervous:
    <<: *on_company
    say:
      - "Just {cards}. We were only {pastime}. Sorry."
      - "{cards}, that's all. We were {pastime}. Honestly!"
      - "Only {cards}. We were {pastime}, to calm my nerves."
      - "Only {cards}. We were {pastime}. Is that a crime?"
      - "Just {cards}. We were {pastime}, very quietly."
  company_smooth:
    <<: *on_company
    say:
      - "Just {cards}. Delightful company. We were {pastime}."
      - "Only {cards}. We were {pastime}. Do go and ask."
      - "I had {cards} all to myself. We were {pastime}."
      - "Just {cards}. We were {pastime}. I have a gift for it."
      - "Only {cards}. We were {pastime}. Jealous?"

  saw_blunt:
    <<: &on_saw {voice: guest, brief: *saw}
    say:
      - "Nobody touched {cards}. I was right there."
      - "{cards} never moved. I was watching."
      - "Forget {cards}. Never out of my sight."
      - "I was sitting on {cards}. Whole time."
      - "{cards} stayed put. That's all you get."
  saw_chatty:
    <<: *on_saw
    say:
      - "I said, somebody should put {cards} away. And nobody lifted a finger!"
      - "It wasn't {cards}, dear. Under my nose, the whole time."
      - "Only {cards}, gathering dust. I notice dust."
      - "Nobody moved {cards}, dear, and I miss nothing."
      - "I had {cards} right by me. Such a good listener."
  saw_precise:
    <<: *on_saw
    say:
      - "{cards} did not move by one inch. I measured."
      - "Cross out {cards}. In my keeping throughout."
      - "{cards} never moved. Write that down."
      - "I checked {cards} every minute. No change."
      - "{cards} can be excluded. I have a diagram."
  saw_pompous:
    <<: *on_saw
    say:
      - "{cards:was} under my personal supervision."
      - "Nobody touched {cards}. You have my valuable word."
      - "Nobody would dare take {cards} while I was looking."
      - "I guarded {cards} myself. No need to thank me."
      - "It was not {cards}. I had forbidden all touching."
  saw_nervous:
    <<: *on_saw
    say:
      - "Nobody took {cards}. I tripped there, twice."
      - "I try not to look. But {cards} never moved."
      - "Only {cards}. I never dared look away."
      - "I was holding {cards} the whole time, for comfort."
      - "{cards} never moved. I'd have screamed."
  saw_smooth:
    <<: *on_saw
    say:
      - "Between friends: {cards} never left my sight."
      - "I was admiring {cards} all the while."
      - "{cards}, in perfect condition. Never used."
      - "Not {cards}. I'd stake your life on it."
      - "{cards} never moved. Would I lie to you?"

  together_blunt: {<<: &on_together {voice: guest, brief: *together}, say: ["{cards:was} with me.", "With me, {cards:was}. Whole time."]}
  together_chatty: {<<: *on_together, say: ["{cards}? Why, we were together the whole time, dear.", "Oh, {cards:was} with me, and hardly got a word in."]}
  together_precise: {<<: *on_together, say: ["{cards:was} with me throughout.", "I can mark {cards} present. We were together."]}
  together_pompous: {<<: *on_together, say: ["{cards} had the honour of my company.", "{cards:was} with me, and therefore above suspicion."]}
  together_nervous: {<<: *on_together, say: ["{cards:was} with me. Are we in trouble?", "Oh, not {cards}! We were together."]}
  together_smooth: {<<: *on_together, say: ["{cards:was} with me. That's a guarantee.", "{cards}? Never left my side."]}
  apart_blunt: {<<: &on_apart {voice: guest, brief: *apart}, say: ["{cards}? Not with me.", "Never saw {cards}."]}
  apart_chatty: {<<: *on_apart, say: ["{cards}? Not with me, dear, and I did wonder.", "Now you mention it, I never saw {cards} at all."]}
  apart_precise: {<<: *on_apart, say: ["{cards:was} not with me at any point.", "I must mark {cards} absent."]}
  apart_pompous: {<<: *on_apart, say: ["{cards:was} certainly not of my party.", "I did not see {cards}, nor did I wish to."]}
  apart_nervous: {<<: *on_apart, say: ["I don't like to tell tales, but {cards:wasn't} with me.", "I didn't see {cards}. Should I have?"]}
  apart_smooth: {<<: *on_apart, say: ["{cards}? Not with me, I'm sorry to say.", "I'd love to vouch for {cards}, but we never met."]}

  # The notebook, hints and the ending
  cleared_room: "{suspect:claims} to have been there, and nobody would admit to the scene."
  cleared_companion: "{suspect:claims} their company. Either that is true, or {suspect} did it."
  cleared_by_lie: "{suspect:has} been caught in a lie."
  cleared_by_clash: "The stories of {suspects} clash, so it was one of those two."
  cleared_thing: "{suspect:is} innocent, and said that nobody touched it."
  cleared_voucher: "Told the truth about {weapon}."
  cleared_by_cover: "{suspect} did it, and lied about {weapon}."
  left_in_doubt: "{suspect:says} that nobody touched {card}, but the culprit would say so too."
  left_by_cards_alone: "You have seen no card for {cards:or}, but what the suspects told you points elsewhere."
  why_testimony: "What the suspects have told you rules out {card}."
  hint_lie: "Set two accounts side by side. {suspect:claims} to have been with {witness}, whose own story says otherwise."
  hint_clash: "{suspects} claim the same company, but not each other's. One of them is lying."
  hint_alibi: "{suspect:claims} to have been with {witness}. You could check that, in {room}."
  hint_ask_where: 'Ask {suspect}, "where were you?"'
  hint_ask_company: 'Ask {suspect}, "who was with you?"'
  hint_ask_saw: 'Ask {suspect}, "what did you see?"'
  witness_is_in: "{suspect:is} in {room}."
  the_lie:
    say:
      - "And the alibi? {claimed} with {witness}, indeed! {witness:was} in {room}, {pastime} with {others}."
      - "{suspect:was} never {claimed} with {witness}, who spent that time {pastime} with {others}."
      - "As for {claimed} with {witness}, that was a lie. {witness:was} {pastime} with {others}, in {room}."
      - "The alibi was moonshine. {witness:was} {pastime} with {others}, not {suspect}."
      - "One lie undid it all: {witness:was} with {others}, and never with {suspect}."
    brief: "{suspect} lied about being with {witness}."
  lie_was_caught:
    - "You had the lie in your notes: {witness} never bore out what {suspect} told you."
    - "You heard both stories, and {witness} gave {suspect} away."
    - "Your notes had it: {suspect} and {witness} did not agree."
  lie_was_missed:
    - "{suspect} lied to your face. One question to {witness} would have shown it."
    - "You never checked the alibi of {suspect} with {witness}."
    - "If only you had asked {witness} about {suspect}."

  # Refusals
  no_interviews: The suspects answer questions only under the house rule "interviews".
  nobody_to_question: First go into a room with a suspect in it.
  witness_is_elsewhere: "{suspect:is} in {room}, so go there first."
  ask_them_directly: '{suspect:is} right here, so ask "where were you".'
  which_question: 'A suspect will answer "where were you", "who was with you", "what did you see", or "what about" someone.'
  denies_it:
    - '"Me? Certainly not," says {suspect}, so try "where were you" or "who was with you".'
    - '{suspect:denies} it, as they all do, so try "who was with you" or "what did you see".'
  no_more_questions: That was both of this turn's questions.

  # Buttons
  do_ask_where: "{suspect}, where were you?"
  do_ask_company: "{suspect}, who was with you?"
  do_ask_saw: "{suspect}, what did you see?"
  do_ask_about: "{suspect}, what about {subject}?"
  do_testimony: What have they said?
