# Lines for a player who has lost the thread. docs/narration.md gives the format.
lines:
  may_fall_short: You may try, but that door is locked, and you have no key.
  again_turn_in_foyer: 'Will you go in? Say "room {number}".'
  again_turn_with_pieces: &what_next Which piece will you search, or which room is next?
  again_actions: *what_next
  again_action: *what_next
  again_actions_with_pieces: *what_next
  again_action_with_pieces: *what_next
  again_turn_with_doors: &which_door "Which room: {exits:or}?"
  again_actions_with_doors: *which_door
  again_action_with_doors: *which_door

  means_rooms: A room goes by its number until someone enters it. Only then do we learn its name and its furniture.
  means_foyer: The foyer is only the way in, and has no furniture.
  means_lost: A piece that is missing from your box is left out of the game, so it hides nothing.
  means_real_board: You have a real board, so you keep the pawns, the cards and the turns. I keep only what is hidden.
  means_searcher: What was found is for its searcher alone, so I need to know who that was.

explains:
  means_rooms: [no_such_room, room_not_found, room_not_entered, not_furnished, discovered, furnish, which_room]
  means_foyer: [foyer_is_bare, turn_in_foyer]
  means_lost: [piece_is_lost, leave_out]
  means_real_board: [yours_to_do, cards_are_yours, say_a_number]
  means_searcher: [who_searched, who_searched_earlier]
  codes_are: [no_such_piece, code_is]
  rule_turn: [turn_with_pieces, turn_with_doors, actions, actions_with_pieces, actions_with_doors, action, action_with_pieces,
    action_with_doors]
  rule_moving: [no_doorway, already_there, doorways, way_next_door, way_through]
  rule_search: [nothing, not_in_this_room, already_searched]
  rule_cards: [drew, draw_card, hand, try_drawing]
  rule_deck: [take_card, may_take, no_cards_left]
  rule_asking: [has_card, has_card_too, lacks_card, lacks_card_too, have_item, have_person, come_back_with, asks_for]
  rule_locked: [locked, locked_out, unlocked, unlocked_table, have_key, go_back, known_locked, try_key, may_fall_short]
  rule_hints: [found_secret, public_not_in_piece, public_not_in_room, not_in_piece, not_in_room, in_room, in_piece, needs, clue_in]
  rule_talk: [talk_won, talk_tied, talk_lost, took, take_which, take_first, talk_stands, nobody_to_talk_to, cannot_talk_to,
    nothing_to_take, try_card, try_talking]
  rule_trapdoor: [trapdoor, trapdoor_table]
