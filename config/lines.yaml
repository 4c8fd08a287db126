# What the host says in the lobby and in every game. docs/narration.md gives the format.

# The opponents, seated in this order. A remark follows a public event, and must suit every game.
bots:
  Hazel:
    about: a retired postmistress, who misses nothing
    remarks:
      musing: ["Now then, dear.", "Let me find my glasses.", "One does hear things.", "I'm only asking.",
        "This reminds me of a parcel.", "A little bird told me.", "I never forget a face.", "Just a thought, dear."]
      pleased: ["Oh, how nice.", "I'll just pop that in my bag.", "Special delivery.", "Well, fancy that."]
      vexed: ["Oh, bother.", "Return to sender.", "Tut, tut.", "Never mind, dear."]
      triumphant: ["Signed, sealed and delivered!", "Forty years of reading postcards, dear.",
        "It was all on the envelope, really.", "And now, a nice cup of tea.", "First class, if I say so myself."]
  Dorothy:
    about: a famous detective, by her own account
    remarks:
      musing: ["Observe, everyone.", "Take notes, do.", "My instincts never fail.", "Stand back, please.",
        "I had a case like this in Lisbon.", "Watch the eyes, everyone.", "Quiet, please. I am thinking.", "Chapter nine."]
      pleased: ["Naturally.", "Just as I foresaw.", "No applause, please.", "Child's play."]
      vexed: ["I meant to do that.", "Merely testing you.", "The light is very poor in here.", "A tactical pause."]
      triumphant: ["Another chapter for my memoirs!", "Was there ever any doubt?",
        "I knew from the start, of course.", "You may applaud now.", "Somebody telephone the newspapers."]
  Mabel:
    about: who is nervous, and apologises to furniture
    remarks:
      musing: ["Oh, is it me?", "I hope nobody minds.", "This is probably silly.", "Excuse me, sorry."]
      pleased: ["Oh! Goodness.", "Did I do that?", "Sorry, everyone.", "Well, that's a first."]
      vexed: ["Oh dear, oh dear.", "I knew it.", "Sorry to have troubled you.", "My fault, I expect."]
      triumphant: ["Have I won? Oh, I am sorry!", "I think I need to sit down."]
  Imogen:
    about: a ship's captain on shore leave
    remarks:
      musing: ["Steady as she goes.", "All hands, listen.", "Let's take a sounding.", "Full ahead."]
      pleased: ["Land ho!", "A fine catch.", "Stow that below.", "Fair winds."]
      vexed: ["Barnacles!", "Run aground.", "Becalmed again.", "Bring her about."]
      triumphant: ["Safe in harbour!", "Hoist the flag!"]
  Clara:
    about: a professor of something very difficult
    remarks:
      musing: ["Consider the following.", "A small experiment.", "In theory.", "Pay attention at the back."]
      pleased: ["Fascinating.", "The data agree.", "Worth a footnote.", "Full marks."]
      vexed: ["Inconclusive.", "Back to the blackboard.", "Even that is a result.", "More research is needed."]
      triumphant: ["Which was to be proved!", "Class dismissed."]
  Winnie:
    about: a reporter with a deadline
    remarks:
      musing: ["Quick question.", "Just for the record.", "Our readers want to know.", "One more thing."]
      pleased: ["Scoop!", "That's going in.", "Page two, at least.", "Can I quote that?"]
      vexed: ["No story here.", "Slow news day.", "Spike it.", "My editor will love this."]
      triumphant: ["Hold the front page!", "You read it here first!"]

words:
  do-who_has: Who has it?
  slot-number: Number
  # How a move is read back.
  in_full-end_turn: end my turn
  in_full-roll: roll the dice
  # The lobby puts one of these where a line has {offer}.
  offer-story: To play as one detective, with any number of people and no phones, say "the story".
  offer-together: To play as one team, with any number of people and no phones, say "play together".
  offer-story-alone: For a mystery with no bots, dice or cards, say "the story" instead.

lines:
  # The lobby
  hello: Hello, I'm your host.
  want_to_continue:
    say: "Shall we continue {title}, with {names}?"
    cue: question
  want_to_continue_story: {say: "Shall we continue the story of {title}?", cue: question}
  want_to_continue_hunt: {say: "Shall we continue the treasure hunt of {title}?", cue: question}
  want_to_continue_together: {say: "Shall we continue {title}, playing together?", cue: question}
  which_story: {say: "Which story: {titles:or}?", cue: question}
  which_together: {say: "Which game will you play together: {titles:or}?", cue: question}
  which_hunt: {say: "Which treasure hunt: {titles:or}?", cue: question}
  which_of_many: {say: "There are {count} to choose from, such as {titles}. Which would you like?", cue: question}
  has_no_hunt: "{title} has no treasure hunt."
  no_hunts: None of the mysteries has a treasure hunt yet. You can write one, with the edit command.
  hunting_already: We are on the treasure hunt already. Say "repeat" to hear the riddle.
  confirm_hunt: {say: "Put this game away, and play just the treasure hunt?", cue: question}
  chosen_story: "The story of {title} it is."
  no_story_in: "{title} has no story, but the mysteries do."
  which_game:
    say: "Which game: {titles:or}?"
    cue: question
  chosen_game: "{title} it is."
  which_board:
    say: "Do you have a board and pieces on the table?"
    tip: If not, I'll keep the board for you. Or say "just me".
    cue: question
  who_plays_hosted: {say: "Who's playing? Say all the names.", cue: question}
  who_plays_table: {say: "Who's playing? Say the names clockwise, from whoever goes first.", cue: question}
  who_plays_youngest: {say: "Who's playing? Say the names clockwise, youngest first.", cue: question}
  same_players: {say: "Who's playing? {names} again? If not, say all the names.", cue: question}
  names_right: {say: "{names}. Is that right?", cue: question}
  first_name:
    say: One at a time, then. Say a name, spell it, type it on a phone, or use a colour instead.
    cue: question
  next_name:
    say: Who's next?
    tip: Say "that's everyone" to finish, or "undo" if I got it wrong.
    cue: question
  which_nickname: {say: "What shall I call {name:as-is}?", cue: question}
  who_sits_out: {say: "I have {names:as-is}, but {title} has only {most} seats. {offer} Otherwise, who is sitting out?", cue: question}
  too_many_for_seats: "I have seats for only {most} rivals. {offer}"
  headcount_noted: Good.
  bots_will_join: "I'll add {count} bots for you to play against."
  a_bot_will_join: I'll add a bot for you to play against.
  not_on_the_list: "I don't have that name. So far I have {names:as-is}."
  names_so_far: "So far I have {names:as-is}."
  no_names_yet: I have no names yet.
  name_added: "{names}."
  name_removed: "I've crossed out {names}."
  want_opponents: {say: "Would you like two opponents?", cue: question}
  usual_rules: {say: "{offer} The usual rules?", tip: Say no to hear the house rules., cue: question}
  house_rule: {say: "{question}", cue: question}
  need_phones:
    say: "{names:needs} a phone for secrets, and without one would miss them. {offer}"
    brief: "{names:needs} a phone for secrets."
    tip: One phone can be passed round. I'll start when everyone has one, or when you say "start".
  seats_asked_for: "Another phone has asked to play for {names:as-is}, so I'll start once that is settled."
  opponent:
    say:
      - "You're up against {name:as-is}, {about:as-is}."
      - "Watch out for {name:as-is}, {about:as-is}."
      - "Here comes {name:as-is}, {about:as-is}."
      - "Meet {name:as-is}, {about:as-is}."
    brief: "{name:as-is} plays too."
  rival_lost:
    say: &reunion ["{player} remembers you.", "{player} is back.", "{player} has kept your seat.", "Here's {player} again."]
    brief: ""
    quote: ["You won last time, {name:as-is}. I've been practising.", "Beginner's luck last time, {name:as-is}?",
      "I let you win last time, {name:as-is}."]
  rival_lost_again:
    say: *reunion
    brief: ""
    quote:
      - "That's {count} wins to you, {name:as-is}. Not that I'm counting."
      - "{count} wins, {name:as-is}. I have started to dream about it."
      - "You've beaten us {count} times now, {name:as-is}. Tonight it stops."
      - "{count} wins, {name:as-is}. Who is coaching you?"
      - "After {count} defeats, {name:as-is}, I have a plan."
  rival_won:
    say: *reunion
    brief: ""
    quote: ["No hard feelings about last time, {name:as-is}?", "I did enjoy winning last time, {name:as-is}. Shall we?"]
  rival_won_again:
    say: *reunion
    brief: ""
    quote:
      - "I make that {count} wins to me, {name:as-is}. Do stop me if you can."
      - "{count} wins, {name:as-is}. I'm running out of shelf."
      - "I've won {count} of these now, {name:as-is}. It must be your turn."
      - "{count} wins to me, {name:as-is}. Shall I go slower?"
      - "Back for more, {name:as-is}? That's {count} to me."
  rival_returns:
    say: *reunion
    brief: ""
    quote: ["Neither of us won last time, {name:as-is}. Let's put that right.", "Let's not speak of last time, {name:as-is}."]
  opponents:
    - "You're up against {names:as-is}."
    - "{names:as-is} play too."
    - "Your rivals are {names:as-is}."
    - "Watch out for {names:as-is}."
  record_to_beat: "Your record is a win in round {count}. Can you beat it?"
  playing_together: You are one team. Anyone may speak, and I'll say every secret aloud.
  anyone_may_speak: You are all playing together, so anyone may speak, and come and go as they like.
  will_teach: I'll teach you as we play.
  will_not_teach: Then I'll leave out the tips. Say "skip" if you know the opening too.
  welcome_back: "Welcome back to {title}."
  lobby_help: You can also say "new game" to start over, "pair a phone", or "quit".
  rules: Choose a game first, then ask me for its rules.
  not_an_answer: That doesn't answer my question.
  no_game_yet: No game has started yet.
  unusable_name: "A name needs a letter in it, and {count} characters at most."
  hidden_in_name: That name holds a hidden character, so type it afresh.
  reserved_name: "I can't use {name:as-is} as a name, so say each player's own name."
  unusable_typed_name: "A name needs letters, no symbols, and at most {count} characters."
  too_many_names: I have too many names already. Any number can play as one team, if you say "play together".
  no_last_players: I don't know who played last time.
  and_your_name: I'll need your own name too.
  names_please: Good. I'll need each name.
  no_names_heard: I didn't hear a name in that.
  same_name: "There are two players called {name}, so one needs a nickname or a colour."
  needs_nickname: "{names:as-is} sound alike, so one needs a nickname or a colour."
  sound_alike: "{names:as-is} sound alike, so I'll ask which when I can't tell."
  which_alike: {say: "Which: {spellings:or}?", cue: question}
  seat_count: "{title} takes {fewest} to {most} players."
  too_many_bots: "{title} has room for {most} bots at most."
  has_no_story: '{title} has no story, but you can say "play together".'
  bots_need_hosted: Bots play only on the hosted board.

  # Phones
  how_to_pair: "To pair a phone, open {address} in its browser, and enter the code {code}. That's {code}."
  new_address: The phone page has a new address.
  phone_will_do: You can answer me from a phone, too.
  no_phones: I'm not serving phones just now.
  paired: {say: "A phone has joined for {name:as-is}.", cue: found}
  seat_wanted: {say: "Another phone wants {name:as-is}'s seat. Shall I move it there?", cue: question}
  unpaired: "A phone has left {name:as-is}'s seat."
  seat_given: All right.
  seat_kept: "{name:as-is}'s seat stays where it is."
  check_phone:
    say:
      - "{names:as-is}, check your phone."
      - "It's on your phone, {names:as-is}."
      - "{names:as-is}, have a look at your phone."
      - "Check your phone, {names:as-is}."
    cue: secret
  check_phones: {say: "{names:as-is}, check your phones.", cue: secret}
  secret_waits: {say: "A secret is waiting for {names:as-is}, who can read it on a paired phone.", cue: secret}
  want_secrets_aloud: {say: "Shall I say your secrets aloud instead?", cue: question}
  secrets_aloud: 'Aloud from now on. Ask "what do I know" for anything you missed.'
  nudge: {say: "{names:as-is}, there's still something on your phone.", cue: secret}
  waiting: "We'll wait for {name:as-is} to read it."
  ready: "{name:as-is} is ready."
  still_reading: 'We are waiting for {names:as-is} to read a secret; say "resume" to go on anyway.'
  nothing_to_read: '{name:has} nothing unread; say "pause" if you need a break.'
  only_for_yourself: "A seat speaks only for itself, not for {name:as-is}."
  anothers_move: "It's {player:'s} move, so yours must wait."
  # No command gives this refusal, but a saved game may hold it.
  anothers_to_undo: "That was {player:'s} move, so ask aloud to take it back."
  asked_from_phone: "{name:as-is} is asking from a phone."
  agree_to_this: {say: "Does the table agree to this: {words:as-is}?", cue: question}
  agree_to_level: {say: "Shall the bots play at the {level:as-is} level?", cue: question}
  mover_agrees_to_undo: {say: "{name:as-is}, may I take back your last move?", cue: question}
  another_must_agree: You asked for that, so someone else must say yes, aloud or on their own phone.
  made_in_private: "That move was made on {name:as-is}'s phone, so it can be corrected only there."
  stale_tap: {say: "The game moved on before that tap, so please choose again.", aside: true}

  # Notices for one phone
  join_first: Join with the table's code first.
  unknown_link: That link is not for a seat in this game. Join with the table's code instead.
  table_is_busy: The table is busy with something else. Ask again in a moment.
  continue_comes_first: First say whether to continue the last game.
  name_is_anothers: "Another phone has given the name {name:as-is}. Add an initial to yours."
  no_such_seat: That seat is not in this game.
  not_your_seat: This phone does not hold that seat.
  not_the_table_view: This screen is not the table view.
  already_wanted: "Another phone is already asking for {name:as-is}'s seat."
  request_granted: "The table said yes. {name:as-is}'s seat is on this phone now."
  request_refused: "The table said no, so {name:as-is}'s seat stays where it is."
  holder_agreed: "The other phone said yes. {name:as-is}'s seat is on this phone now."
  holder_declined: "{name:as-is}'s phone is keeping the seat."
  request_unanswered: "Nobody answered, so {name:as-is}'s seat stays where it is. You can ask again."
  request_passed_over: "The table went on without answering. You can ask for {name:as-is}'s seat again."
  request_is_void: "{name:as-is} has no seat just now, so there is none to ask for."
  seat_moved: "{name:as-is}'s seat has moved to another phone."
  seat_given_up: "This phone no longer has {name:as-is}'s seat."
  secrets_aloud_now: "{name:as-is}'s secrets are said aloud now."
  kept_for_next_game: "The table said yes. There is no seat free in this game, so {name:as-is} plays in the next."
  proposal_refused: The table said no to that.
  proposal_unanswered: Nobody answered that. You can ask again.
  proposal_passed_over: The table went on without answering. You can ask again.
  view_gives_no_seat: The table view cannot give a seat away. Answer on that seat's phone, or at the host's own microphone or keyboard.
  view_holds_no_seat: The table view shows no secrets, so give up your seat first.
  stale_choice: The host is not asking that just now.

  # Questions and refusals
  did_you_say: {say: "Did you mean: {words:as-is}?", cue: question}
  did_you_mean: {say: "Shall I take that to mean: {words:as-is}?", cue: question}
  who_is_asking: {say: "Who's asking?", cue: question}
  whose_notebook: {say: "Whose notebook is that for?", cue: question}
  is_it_their_move: {say: "{name:as-is}, is this your move: {words:as-is}?", cue: question}
  may_speak_for: "From now on, that voice may speak for {name:as-is}."
  say_your_name: I don't know your voice yet, so please say your name.
  was_that_their_move: {say: 'I heard "{words:as-is}". Was that {name:as-is}?', cue: question}
  heard_from: "{name:as-is}."
  hello_again: "Hello, {name:as-is}."
  so_it_was: "Thank you. That was {name:as-is}."
  cancelled: All right, never mind.
  not_understood:
    - I didn't understand that.
    - Sorry, I didn't understand that one.
  not_understood_try:
    say: ["Sorry, I didn't understand.", "Sorry, I missed that.", "I didn't follow that.", "Sorry, I didn't get that."]
    # Here and in left_undone, the recap keeps {sayings} open to a player's own wording.
    recap: "I didn't understand, but you can say things like {sayings:or}."
  which_one_meant: {say: "Which one do you mean?", cue: question}
  unknown_name: "I don't know {words:as-is}."
  was_that_for_me: If that was for me, I couldn't take it as a move just now.
  which_of: {say: "Which: {options:or}?", cue: question}
  take_your_time: [Take your time., No hurry., I'll wait.]
  left_undone: {say: "I stopped there, and have not done the rest.", recap: "Still to do: {sayings:as-is}."}
  half_made: 'So far, the move is this: {words:as-is}. To drop it, say "cancel".'
  dropped: "I have dropped this unfinished move: {words:as-is}."
  heard_already: "That is the move I played: {words:as-is}."
  too_late_to_correct: '{player:has} already made this move: {words:as-is}. It showed something hidden, so it is too late to change it. Say "undo" to ask the table.'
  which_way_volume: Say "louder" or "quieter", or a volume from 1 to 10.
  which_way_speed: Say "faster" or "slower".
  volume_set: "Volume {count}, like this."
  not_yours_to_confirm: "Only {name:as-is} can say yes to that."
  bots_keep_secrets: "{player} is a bot, and keeps its secrets."
  seat_is_minded: 'A bot is playing for {player}. To take the seat again, say "{player} is back".'
  only_bots_left: Only bots are still in, so say "yes" to hear the solution, or "no" to let them finish.
  only_absent_left: 'Nobody here is still in the game. Say "{name:as-is} is back" to play on, "yes" to hear the solution, or "new game".'
  nothing_asked: I hadn't asked for that, so ask "what can I say" to hear the choices.
  not_now: That isn't a move just now, so ask "what can I say" to hear the choices.
  out_of_turn: "It's {other:'s} turn, not {player:as-is}'s."
  out_of_turn_table: "It's {other:'s} turn, not {player:as-is}'s, so say \"pass\" if that turn has gone by."
  player_is_out: "{player:is} out of this game, and it's {other:'s} turn."
  no_such_player: "The players are {players}."
  turns_are_mine: "I keep the turns in this game, and it's {other:'s}."
  bots_speak_for_themselves: "{player} is a bot, and plays without your help."
  game_is_over: The game is over, so say "play again" or "new game".
  is_paused: The game is paused, so say "resume" first.
  cannot_undo: I can't take that back, because the game has gone on from it.
  roll_stands: A roll stands, so I can't take that back.
  accuse_stands: An accusation stands, so I can't take that back.
  agree_to_undo:
    say: "Something hidden has been seen since {player:'s} last move. Does everyone agree to take it back?"
    cue: question
  taken_back: I've taken that back. What was seen can't be unseen, so play fair.
  nothing_to_pick: I can choose for you only when I have offered a choice, so ask for a hint instead.
  no_rolling_for_you: I have no dice to roll for you in this game.
  no_bots: No bots are playing.
  level_is_fixed: A story keeps the level that it began with. For another, say "an easy story" or "an expert story".
  nothing_to_undo: There's nothing to take back yet.
  at_my_limit: That's as far as I go that way.
  no_stand_in: Nobody else would be left to play, so say "pause" or "quit" instead.

  # The table's words
  help: You can always ask "what can I say", "the rules" or "what happened", or say "repeat".
  you_can_say: "You can say things like {sayings:or}."
  you_can_ask: You can also ask me about the board, the rules or what has happened, or say "my cards" or "give me a hint".
  whose_turn: "It's {player:'s} turn."
  is_next: "{player:is} next."
  turns_are_yours: "You keep the turns yourselves, clockwise. {player} went first."
  story_so_far: Here is the story so far.
  story_so_far_hosted: "Here is the story so far. We are in round {count}."
  nothing_happened: Nothing has happened yet.
  undone: I've taken that back.
  turn_ended: ""
  turn_set: All right.
  paused: Paused. Say "resume" when you're ready.
  resumed: On we go.
  faster: Faster, like this.
  slower: Slower, like this.
  louder: Louder, like this.
  quieter: Quieter, like this.
  shorter: I'll say less.
  longer: I'll say more.
  still_here: Take your time. If you're stuck, say "help".
  trouble: "{text:as-is}"
  rivals_can_hear: "A word of warning: your rivals hear what you say aloud. Your phone keeps it private."
  confirm_quit:
    say: 'I can save this game for another day, or end it if you say "reveal the answer". Shall I save it and stop?'
    cue: question
  confirm_goodbye: {say: "Shall I stop for now?", cue: question}
  confirm_reveal: {say: "Shall I end the game, and tell everyone the answer?", cue: question}
  confirm_new_game: {say: "Put this game away and start a new one?", cue: question}
  goodbye: Goodbye.
  saved_goodbye: The game is saved. Goodbye.

  # Coming and going
  who_is_leaving: {say: "Who's leaving?", cue: question}
  who_is_back: {say: "Who's back?", cue: question}
  who_is_joining: {say: "What's the new player's name?", cue: question}
  confirm_leaving: {say: "Shall a bot take over for {name:as-is}, until {name:as-is} is back?", cue: question}
  confirm_absence: {say: "Shall I pass over {name:as-is}'s turns, until {name:as-is} is back?", cue: question}
  stand_in: {say: "A bot now plays for {name:as-is}.", tip: 'Say "{name:as-is} is back" at any time.'}
  is_away: {say: "We'll go on without {name:as-is}.", tip: 'Say "{name:as-is} is back" at any time.'}
  already_away: '{name:as-is} has stepped out, so say "{name:as-is} is back" first.'
  still_playing: "{names:is} still playing, so no seat is waiting."
  is_back: {say: "Welcome back, {name:as-is}.", recap: "{name:as-is} comes back."}
  name_in_use: "{name:as-is} is playing already, so a newcomer needs another name."
  table_is_full: "{title} takes {most} players at most, and every seat is taken."
  offer_back: {say: "A phone says that {name:as-is} is back. Is that right?", cue: question}
  offer_pawn: {say: "Shall I add {name:as-is}, with a new pawn?", cue: question}
  offer_seat: {say: "There's no new pawn to give. Shall {name:as-is} take over from {bot:as-is}?", cue: question}
  offer_next_game: {say: "There's no seat free in this game. Shall I keep {name:as-is} one in the next?", cue: question}
  has_joined: "Welcome, {name:as-is}."
  takes_over: "Welcome, {name:as-is}. You have {bot:as-is}'s seat, and all that {bot:as-is} has seen."
  in_next_game: "{name:as-is} plays in the next game."
  turn_skipped: "{player:misses} a turn."
  will_skip: "{name:as-is} will miss the next turn."
  level_set: "The bots' level is {level:as-is}."
  story_level_set: "The story's level is {level:as-is}."
  will_roll_for: {say: "I'll roll for {player} from now on.", tip: 'To stop that, say "I''ll roll myself".'}
  will_not_roll_for: "{player} will say when to roll."
  turn_rolled_for: {say: "{player:'s} turn.", cue: turn}

  # Answers about the games, and about this one
  game_count: "I host {count} games."
  game_in_brief: "{title} is {about:as-is}."
  game_about: "{title} is {about:as-is}, for {fewest} to {most} players, from about age {age}. Bots can fill empty seats, so one can play alone."
  needs_board: No. I can keep the board, the dice and the cards, or you can use your own box.
  needs_phones: No. Secrets go to phones, but one can be passed round, and a player who is alone needs none. Nor do you if you say "play together".
  needs_no_phones: >-
    With no phone, rivals can't be told their secrets. You can all be on one side instead, with everything said aloud:
    say "the story" for a mystery, or "play together" for any game.
  needs_sharing: >-
    Not everyone needs a phone. One can be passed round: choose "Share this phone" on its page. A player who is alone
    needs none. With no phone at all, say "play together".
  needs_company: You can play any of the games alone, with bots to play against. Or say "the story", to be the only detective.
  needs_reading: No. I say everything aloud, and in Hidden Toys the phone shows pictures.
  needs_sight: >-
    Yes, you can play without seeing. I keep the board, you can ask me whatever others can see, and your secrets come
    through earphones.
  needs_bots: Yes, bots can fill the empty seats. They play at three levels, easy, normal and expert.
  needs_boards: >-
    On the hosted board I keep the pawns, the dice and the cards, and you only speak. On the table board you move real
    pieces, and I keep the secrets.
  confirm_going_back: {say: "Shall we go back to {title}, with {names}, in round {count}?", cue: question}
  confirm_going_back_table: {say: "Shall we go back to {title}, with {names}, on your own board?", cue: question}
  confirm_going_back_story: {say: "Shall we go back to the story of {title}?", cue: question}
  confirm_going_back_hunt: {say: "Shall we go back to the treasure hunt of {title}?", cue: question}
  confirm_going_back_together: {say: "Shall we go back to {title}, playing together, in round {count}?", cue: question}
  last_played: "{title} was last played on {day:as-is} at {time:as-is}."
  an_older_game: There is an older one.
  undo_is_damaged: The record of the last moves was damaged in the saved game, so I cannot take them back. The game itself is whole.
  unfinished_game: "{title}, with {names}, in round {count}."
  unfinished_game_table: "{title}, with {names}, on your own board."
  unfinished_game_story: "The story of {title}."
  unfinished_game_hunt: "The treasure hunt of {title}."
  unfinished_game_together: "{title}, played together, in round {count}."
  older_games: "Those are the latest of {count}."
  left_at_quitting: We left off at a question. To play on, say "no".
  no_earlier_game: I have no other unfinished game like that.
  no_unfinished_games: There is no other unfinished game.
  cannot_go_back: I cannot open that game, and have left it as it is.
  needs_saving: Yes. I save after every move, so you can stop at any time, and go on another day.
  needs_talk: Just speak, as you would to a person. Say "help" whenever you are unsure.
  house_rule_trapdoor: The trapdoor hides in a piece of furniture, and drops its searcher to the foyer.
  house_rule_one-to-a-room: One to a room keeps two pawns from sharing.
  house_rule_interviews: Interviews let you question the suspects.
  house_rule_second-chance: Second chance gives one more try after a wrong answer.
  game_length: "{title} takes about {count} minutes."
  time_left_about: "Going by how far we have got, I'd guess about {count} more minutes. Luck could change that."
  time_left_little: We are well on, so it could end within a few minutes, though I can't promise.
  time_left_last_part: The case is solved, so only the last part is left.
  games_for_age: "For a child of {count}, I'd choose {titles:or}."
  games_for_children: "For young children, I'd choose {titles:or}."
  nearest_for_age: "The simplest is {title}, from about age {count}."
  usual_rules_are: "The usual rules are those of the box. A house rule is an extra that you may add: {names:or}."
  house_rules_in_play: "The house rules in play are: {names:as-is}."
  no_house_rules: We are playing the usual rules, with no house rule.
  retold: "{text:as-is}"
  move_by: "{player:'s} move."
  all_in: Everyone is still in, and nobody is out.
  out_of_it: "{players:is} out."
  turn_order: "The order of play is {players}."
  are_bots: "I play for {players}, at the {level:as-is} level."
  bot_is: "{name:as-is} is a bot that I play: {about:as-is}."
  has_won: "{player} won."
  nobody_has_won: Nobody won.
  unsolved: That is for you to find out. To give up, say "reveal the answer".
  rule_questions: No, a question to me costs nothing, whoever's turn it is.
  in_round: "This is round {count}."
  no_roll_told: "I have told of no roll by {player}."
  no_move_yet: "{player:hasn't} moved yet."
  no_secret_yet: You have been told no secret yet.
  cards_of_a_kind: "There are {count} {group}: {cards}."
  rule_undo: >-
    Say "undo". If the move showed something hidden, everyone must agree. A roll or an accusation stands.
  rule_secrets: Secrets go to your phone, for you alone, and you need tell nobody. I say them aloud only to a lone player, or to one team.
  marked_no: "You have marked {cards} as ruled out."
  marked_maybe: "You have marked {cards} as a maybe."
  marked_yes: "You have marked {cards} as likely."
  marked_none: "You have no mark on {cards} now."
  already_ruled_out: "{cards:is} already ruled out in your notebook."
  no_marks: You have made no marks of your own.
  not_in_notebook: Name something that is in your notebook, to mark it or ask about it.
  status_open: "{card:is} still possible. {reason:as-is}"
  status_ruled-out: "{card:is} ruled out. {reason:as-is}"
  status_solution: "It must be {card}. {reason:as-is}"

  # "Am I allowed to?"
  may_do: 'Yes, you may. To do it, say "{words:as-is}".'
  may_begin: Yes, you may. Tell me when you want to, and I'll ask for the details.
  may_after_roll: That depends on your roll, so say "roll" first.
  may_fall_short: You may head that way, but this roll won't get you there.
  may_not: No, not just now.
  may_ask: Yes, you may ask me that. A question costs nothing.

  # "What does that mean?" The table at the end of this file says which line each one explains.
  means_continue: I saved your last game. Say "yes" to carry on with it, or "no" to choose another.
  means_game: Those are the games I can host. Say the name of one, or ask me about it first.
  means_story: In a story you are the detective. You look for clues and question the suspects, and anyone may speak.
  means_board: Say "yes" if you have the real game and will move its pieces. Say "no", and I'll keep the board and roll the dice.
  means_names: I need a name for each player, so that I can say whose turn it is. A nickname or a colour will do.
  means_same_players: Those are the last game's players. Say "yes" to keep them, or say who is playing now.
  means_names_right: Those are the names I heard. Say "yes" if they are right, or tell me which one is wrong.
  means_nickname: I can't tell two names apart if they sound the same, so one player needs another name.
  means_seats: Each game has only so many seats, and the players must fit them.
  means_opponents: Opponents are players that I control. Without them, you play alone, in as few rounds as you can.
  means_house_rules: The usual rules are the game as it comes. A house rule is an extra, and you can say yes or no to each one.
  means_phones: Each player learns things that the others must not hear, so I send those to a phone. Its browser is all it needs.
  means_seat_request: A seat's secrets go to one phone, so the table must agree before another phone takes it.
  means_turns: Players move one at a time, and only a player who is still in the game has a turn.
  means_bots: A bot is a player that I control. It makes its own moves, and has its own secrets.
  means_not_now: I can take only the moves that the rules allow at this point. Ask "what can I say" to hear them.

  # The end
  want_solution: {say: "Would you like to hear the solution?", cue: question}
  debriefs_sent: Your phones tell what you could have known, and when.
  play_again: {say: "Shall we play again?", cue: question}
  thanks: Thanks for playing. Say "new game" whenever you like.
  winner: "{player} won."
  no_winner: Nobody won.
  won_once: "{player:has} won {title} once, in round {best}."
  won_often: "{player:has} won {title} {count} times, at best in round {best}."
  won_once_on_table: "{player:has} won {title} once."
  won_often_on_table: "{player:has} won {title} {count} times."
  won_once_story: "You have solved the story of {title} once."
  won_often_story: "You have solved the story of {title} {count} times."
  won_once_hunt: "You have found the treasure of {title} once."
  won_often_hunt: "You have found the treasure of {title} {count} times."
  won_once_together: "You have won {title} together once."
  won_often_together: "You have won {title} together {count} times."
  first_record: "That was round {count}, which is now your record."
  new_record: "Round {count}: a new record! Your best had been {best}."
  record_stands: "That was round {count}. Your record is still {best}."
  no_wins: There are no wins to tell of yet.

  # What a seat knows
  hand: "You hold {cards}."
  no_hand: You hold no cards.
  ruled_out: "You have ruled out {cards}."
  nothing_ruled_out: You have ruled nothing out yet.
  left: "{group}: {cards:or}."
  one_left: "{group}: it must be {cards}."
  is_in: "{player:is} in {room}."
  pawns_are_yours: You move the pawns yourselves, so I don't know where they are.

  # Buttons
  do_knowledge: What do I know?
  do_whats_left: What's left?
  do_hint: Give me a hint
  do_where_is_everyone: Where is everyone?
  do_history: What happened?
  do_rules: The rules
  do_wait: Wait for me
  do_end_turn: End my turn
  how_to_finish: 'When you have finished, choose "{label:as-is}".'
  do_reveal: Reveal the answer
  do_undo: Undo
  do_come_back: I'm back
  do_leave: Step out for a while
  do_cancel: Never mind
  do_resume: Resume
  do_start: Start
  do_play_again: Play again
  do_new_game: New game
  do_story: The detective's story
  do_together: Play together

explains:
  means_continue: [want_to_continue, want_to_continue_story, want_to_continue_hunt, want_to_continue_together]
  means_story: [which_story, has_no_story, no_story_in]
  means_game: [which_game, which_of_many]
  means_board: [which_board]
  needs_boards: [bots_need_hosted, pawns_are_yours]
  means_names: [who_plays_hosted, who_plays_table, who_plays_youngest, first_name, next_name, and_your_name, names_please, no_names_heard]
  means_same_players: [same_players]
  means_names_right: [names_right]
  means_nickname: [which_nickname, needs_nickname, same_name, sound_alike, which_alike]
  means_seats: [who_sits_out, too_many_for_seats, seat_count, too_many_bots, table_is_full]
  means_opponents: [want_opponents]
  means_house_rules: [usual_rules, house_rule]
  means_phones: [need_phones, how_to_pair]
  means_seat_request: [seats_asked_for, seat_wanted]
  means_turns: [out_of_turn, out_of_turn_table, player_is_out, anothers_move, turns_are_mine, no_such_player, already_away]
  means_bots: [bots_will_join, a_bot_will_join, opponent, opponents, are_bots, bot_is, stand_in, bots_keep_secrets, bots_speak_for_themselves]
  means_not_now: [not_now, nothing_asked]
  rule_undo: [cannot_undo, roll_stands, accuse_stands, agree_to_undo, taken_back, too_late_to_correct]
