# What the host says in the lobby and in every game. docs/narration.md gives the format.
bots: [Hazel, Jasper, Mabel, Felix, Iris, Rufus, Nora, Dexter, Winnie, Otto, Clara]

words:
  do-who_has: Who has it?
  slot-number: Number

lines:
  # The lobby
  hello: Hello, I'm your host.
  want_to_continue:
    say: "Shall we continue {title}, with {names}?"
    cue: question
  which_game:
    say: "Which game: {titles:or}?"
    cue: question
  chosen_game: "{title} it is."
  which_board:
    say: "Do you have a board and pieces on the table?"
    tip: If not, I'll keep the board for you.
    cue: question
  who_plays_hosted: {say: "Who's playing? Say all the names.", cue: question}
  who_plays_table: {say: "Who's playing? Say the names clockwise, from whoever goes first.", cue: question}
  who_plays_youngest: {say: "Who's playing? Say the names clockwise, youngest first.", cue: question}
  names_right: {say: "{names}. Is that right?", cue: question}
  first_name:
    say: One at a time, then. Say a name, spell it, type it on a phone, or use a colour instead.
    cue: question
  next_name:
    say: Who's next?
    tip: Say "that's everyone" to finish, or "undo" if I got it wrong.
    cue: question
  name_added: "{names}."
  name_removed: "I've crossed out {names}."
  want_opponents: {say: "Would you like two opponents?", cue: question}
  usual_rules: {say: "The usual rules?", tip: Say no to hear the house rules., cue: question}
  house_rule: {say: "{question}", cue: question}
  need_phones:
    say: "{names:needs} a phone for secrets."
    tip: One phone can be passed round. I'll start when everyone has one, or when you say "start".
  opponents: "{names:joins} the hunt."
  welcome_back: "Welcome back to {title}."
  lobby_help: You can also say "new game" to start over, "pair a phone", or "quit".
  rules: Choose a game first, then ask me for its rules.
  not_an_answer: That doesn't answer my question.
  no_game_yet: No game has started yet.
  unusable_name: "A name needs a letter in it, and {count} characters at most."
  reserved_name: "{name} would confuse me as a name, so please choose another."
  same_name: "There are two players called {name}, so one needs a nickname or a colour."
  names_are_settled: The players are already chosen, so say "new game" to change them.
  seat_count: "{title} takes {fewest} to {most} players."
  bots_need_hosted: Bots play only on the hosted board.

  # Phones
  how_to_pair: "To pair a phone, open {address} in its browser, and enter the code {code}."
  no_phones: I'm not serving phones just now.
  paired: {say: "A phone has joined for {name:as-is}.", cue: found}
  seat_wanted: {say: "Another phone wants {name:as-is}'s seat. Shall I move it there?", cue: question}
  seat_kept: "{name:as-is}'s seat stays where it is."
  check_phone: {say: "{names:as-is}, check your phone.", cue: secret}
  check_phones: {say: "{names:as-is}, check your phones.", cue: secret}
  secret_waits: {say: "A secret is waiting for {names:as-is}, who can read it on a paired phone.", cue: secret}
  nudge: {say: "{names:as-is}, there's still something on your phone.", cue: secret}
  waiting: "We'll wait for {name:as-is} to read it."
  ready: "{name:as-is} is ready."
  still_reading: 'We are waiting for {names:as-is} to read a secret; say "resume" to go on anyway.'
  nothing_to_read: '{name:has} nothing unread; say "pause" if you need a break.'
  stale_tap: {say: "The game moved on before that tap, so please choose again.", aside: true}

  # Questions and refusals
  did_you_say: {say: "{words:as-is}?", cue: question}
  who_is_asking: {say: "Who's asking?", cue: question}
  cancelled: All right, never mind.
  not_understood: I didn't understand that, so ask "what can I say" to hear the choices.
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
  cannot_undo: I can't take that back, because it showed something that was hidden.
  nothing_to_undo: There's nothing to take back yet.
  at_my_limit: That's as far as I go that way.
  no_stand_in: A bot can take over only in a hosted game that another person is still playing.

  # The table's words
  help: You can always ask "what can I say", "the rules" or "what happened", or say "repeat".
  you_can_say: "You can say things like {sayings:or}."
  you_can_ask: You can also ask "where is everyone", "my cards", "what do I know", "what's left" or "give me a hint".
  whose_turn: "It's {player:'s} turn."
  turns_are_yours: "You keep the turns yourselves, clockwise. {player} went first."
  story_so_far: The story so far.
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
  confirm_quit: {say: "Shall I stop for now?", cue: question}
  confirm_new_game: {say: "Put this game away and start a new one?", cue: question}
  confirm_leaving: {say: "Shall a bot take over for {name:as-is}?", cue: question}
  stand_in: "A bot now plays for {name:as-is}."
  goodbye: Goodbye.
  saved_goodbye: The game is saved. Goodbye.

  # The end
  want_solution: {say: "Would you like to hear the solution?", cue: question}
  play_again: {say: "Shall we play again?", cue: question}
  thanks: Thanks for playing. Say "new game" whenever you like.
  winner: "{player} won."
  no_winner: Nobody won.
  won_once: "{player:has} won {title} once, in round {best}."
  won_often: "{player:has} won {title} {count} times, at best in round {best}."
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
  do_undo: Undo
  do_resume: Resume
  do_start: Start
  do_play_again: Play again
  do_new_game: New game
