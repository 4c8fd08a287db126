# After "shorter", once the table knows how a turn goes, each takes the place of the line that it is named after.
# Of a bot's turn they tell only who turned up what. The rest can be asked for.
lines:
  quick_turn_with_pieces:
    say: ["{player:'s} turn. In {room}: {pieces:bare}.", "{player:'s} go. In {room}: {pieces:bare}."]
    cue: turn
  quick_turn_with_doors:
    say: ["{player:'s} turn. {room} leads to {exits:bare}.", "{player:'s} go. {room} leads to {exits:bare}."]
    cue: turn
  quick_actions: "{count} left."
  quick_actions_with_pieces: "{count} left. To search: {pieces:bare}."
  quick_actions_with_doors: "{count} left. Next door: {exits:bare}."
  quick_action: [One left., One more., Last one., One to go.]
  quick_action_with_pieces: ["One left. To search: {pieces:bare}.", "Last one. To search: {pieces:bare}."]
  quick_action_with_doors: ["One left. Next door: {exits:bare}.", "Last one. Next door: {exits:bare}."]
  quick_turn_ended: ""
  quick_discovered:
    say: "{room}, with {pieces:bare}. {room:scene}"
    bot: ["{player} finds {room}.", "{player} opens {room}."]
  quick_entered: {say: "{room}.", bot: ""}
  quick_entered_foyer: {say: The foyer., bot: ""}
  quick_locked_out: {say: "Room {number} is locked, and {player:has} no key.", bot: "{player} finds {number} locked.", mood: vexed}
  quick_unlocked: {say: "{player:unlocks} it.", bot: ""}
  quick_searched: {say: "{piece}.", bot: ""}
  quick_nothing: {say: [Nothing., Dust., Empty., No luck.], bot: ""}
  quick_drew: {say: ["{player:draws} {card}.", "{player:gets} {card}."], mood: pleased, cue: found}
  quick_may_take: {say: "{player} may take a card.", bot: "", cue: found}
  quick_has_card: {say: "{player:shows} {card}.", bot: "{player} shows {card} at {piece}."}
  quick_lacks_card: {say: ["It wants {card}.", "It needs {card}."], bot: "{player} needs {card} for {piece}.", mood: vexed}
  quick_found_secret: {say: A private note., bot: "{player} finds a note in {piece}.", mood: pleased}
  quick_public_not_in_piece: &not_in
    say: ["A hint: not {about}.", "It's not in {about}."]
    bot: "{player:'s} hint: not {about}."
  quick_public_not_in_room: *not_in
  quick_talk_won: {say: "{mine} beats {theirs}!", bot: "", cue: dice}
  quick_talk_tied: {say: "{mine} all. No card.", bot: "", cue: dice}
  quick_talk_lost: {say: "{mine} to {theirs}. No luck.", bot: "", cue: dice}
