# Lines for a player who has lost the thread. docs/narration.md gives the format.
lines:
  again_turn: &roll 'It is {player:''s} turn, so say "roll".'
  again_turn_in_room: *roll
  again_turn_table: 'It is {player:''s} turn, so make a suggestion or say "pass".'
  again_can_reach: "Which room: {rooms:or}?"
  again_cannot_reach: Which room will you head for?
  again_may_suggest: Who do you suggest, and with what?

  means_cards: A card in anyone's hand is not in the envelope, so you can rule it out.
  means_passing: >-
    A player who passes holds none of the three cards. A player who holds one shows it to the asker alone. That
    disproves the suggestion, because that card can't be in the envelope.
  means_testimony: >-
    That is what a suspect claims. The innocent tell the truth and the culprit lies, so look for two stories that
    disagree.
  means_new_room: You must go to a different room each turn, so nobody can keep asking about the same one.
  means_one_to_a_room: By our house rule, a room holds only one pawn until the case is solved.
  means_real_dice: You have a real board, so you roll and move, and I keep only the cards.
  means_case_first: The game has two parts. First someone must solve the case, and only then do any riddles begin.
  means_riddles: Each riddle has a clue in some room. Take a riddle, fetch its clue, and then you may answer it.
  means_guessing: >-
    A guess names the hiding place, and takes a whole turn. You need a line of the verse first, and you earn lines by
    answering riddles.

explains:
  means_cards: [hand, ruled_out, left, no_such_card]
  means_passing: [passed, shows, had_passed, had_shown, showed]
  means_new_room: [must_change_room, must_move, no_staying]
  means_real_dice: [dice_are_yours]
  means_case_first: [case_first, case_is_closed]
  means_riddles: [riddle_first, clue_first, answer_range, room_first, no_clue_to_fetch, clue_is_fetched, takes_riddle, riddle, clue,
    clue_lies_in, finds_clue, no_new_riddle, turn_to_find, turn_to_fetch, turn_to_answer, may_answer, free_clue]
  means_guessing: [line_first, guess_takes_a_turn, another_line_first, guess_is_spent, verse_is_whole, one_place, earned_line,
    verse_line, turn_to_guess, head_start]
  rule_turn: [turn, turn_in_room, turn_table, roll_first, move_first, already_rolled, already_moved, turn_is_spent]
  rule_moving: [rolled, can_reach, steps_away, within_reach]
  rule_short: [cannot_reach, walked, walked_almost, beyond_reach]
  rule_first: [rolled_highest]
  means_one_to_a_room: [room_is_taken]
  rule_suggest: [may_suggest, suggested, confirm_suggestion, already_suggested, not_in_a_room, wrong_room]
  rule_tokens: [suggested_table, suspects_have_no_pawn]
  rule_showing: [choose_a_card, awaiting_card, offer_1, offer_2, offer_3]
  rule_undisproved: [nobody_disproves, none_had_shown, tension_undisproved]
  rule_accuse: [may_end, may_end_table, confirm_accusation]
  rule_wrong: [accused_wrongly, still_shows_cards, answered_wrongly, guessed_wrongly, solve_stands, guess_stands]
  rule_envelope: [envelope, certain]
  rule_interviews: [interviews_begin, witness_here, witness_in_reach, may_question, may_question_again, no_interviews,
    nobody_to_question, witness_is_elsewhere, ask_them_directly, which_question, denies_it, no_more_questions]
  means_testimony: [questions, left_in_doubt, left_by_cards_alone, noted_where, noted_company, noted_saw, noted_together, noted_apart, hint_lie, hint_clash, hint_alibi,
    where_blunt, where_chatty, where_precise, where_pompous, where_nervous, where_smooth,
    company_blunt, company_chatty, company_precise, company_pompous, company_nervous, company_smooth,
    saw_blunt, saw_chatty, saw_precise, saw_pompous, saw_nervous, saw_smooth,
    together_blunt, together_chatty, together_precise, together_pompous, together_nervous, together_smooth,
    apart_blunt, apart_chatty, apart_precise, apart_pompous, apart_nervous, apart_smooth]
