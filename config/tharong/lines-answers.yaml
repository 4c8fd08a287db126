# Answers to questions about Tharong's table and its rules. docs/narration.md gives the format.
lines:
  backstory: >-
    The village committee had gathered at the house of Tok Dalang, the puppet master and the richest man for miles, to
    hear his new will. He was murdered before he could read it. The bridge is under water, so one of them did it.
  about_suspect: "{in_full:is} among the suspects. {suspect:scene}"
  card_count: "{player:holds} {count} cards."
  steps_away: "{player:needs} {count} to reach {room}."
  within_reach: "{room:is} {count} away, so {player} can reach it with {roll}."
  beyond_reach: "{room:is} {count} away, too far for {roll}. {player} can't reach it, but may head toward it."
  suspects_have_no_pawn: The suspects have no pawns in this game. You can suggest any of them, in any room.
  in_no_room: "{player:is} not in a room."
  room_holds: "In {room}: {inside}."
  room_is_empty: "I know of nothing and nobody in {room}."
  nobody_else_there: Nobody else is there.
  lies_between: "{room:lies} between {rooms}."
  token_lies_in: "On the board, {weapon:is} in {room}."
  lies_in: "{weapon:is} in {room}."
  had_suggested: "{player} suggested {suspect}, in {room}, with {weapon}."
  had_passed: "{players} had none of those."
  had_shown: "{player} showed {other} a card."
  none_had_shown: Nobody could show a card.
  no_suggestion_yet: There has been no such suggestion yet.
  had_accused: "{player} accused {suspect}, in {room}, with {weapon}, and that was wrong."
  no_accusation_yet: Nobody has accused wrongly.
  was_shown_by: "{other} has shown you {cards}."
  has_shown_to: "You have shown {other} {cards}."
  shown_nothing: No such card has been shown to you yet.
  has_shown_nothing: You have shown no such card yet.
  no_lines_yet: You have no lines of the verse yet. There are six to earn.
  lines_earned: "{player:has} {count} of the lines."
  case_stands: "Nobody leads until the case is solved. {players:is} still in, and the suggestions so far come to {count}."

  # A topic's line may be followed by others for a house rule, for `hunt` or `short`, or for a board.
  rule_goal: Find the three cards in the envelope, and accuse. Then be the first to find the inheritance, in the hunt that follows.
  rule_goal_short: Find the three cards in the envelope. The first to accuse rightly wins.
  rule_goal_hunt: Answer riddles to earn lines of the verse. The first to name the place in it wins. Say "my guess is", and the place.
  rule_verse: The verse has six lines, and the hunt for them begins once the case is solved.
  rule_verse_hunt: The verse has six lines, which you earn by answering riddles.
  rule_turn: Roll, move, and if you reach a room, make one suggestion there. You may accuse at any point in your turn.
  rule_turn_hunt: >-
    Move or stay, to take a riddle or fetch its clue, and give one answer. Or spend the whole turn on a guess.
  rule_moving: You roll two dice, and walk up to their total, either way round the corridor. You need no exact roll to enter a room.
  rule_short: If you fall short of a room you stop in the corridor, make no suggestion, and go on next turn.
  rule_size: The corridor is a ring of {spaces} spaces, and every room opens on it.
  rule_first: Everyone rolls, and the highest starts. Play then goes to the left.
  rule_tokens: A suggestion brings the weapon into the room. No suspect or pawn is moved.
  rule_stay: No. You must roll and move, and may not end your turn in the room where it began.
  rule_stay_hunt: Yes. In the hunt you may stay put, or go back.
  rule_sharing: Yes, any number of pawns may share a room.
  rule_sharing_one-to-a-room: No. By our house rule a room holds one pawn, until the case is solved.
  rule_passages: There are no secret passages. The corridor is a ring, and every room opens on it.
  rule_suggest: >-
    In a room you make one suggestion a turn, and it must name the room you are in. The first player to your left who holds one of the
    three cards shows it to you alone. No pawn is moved.
  rule_must_suggest: No, you may end your turn without suggesting.
  rule_own_cards: Yes, you may suggest cards that you hold. It's a good bluff.
  rule_showing: >-
    Going left, the first player who holds any of the three cards must show one, and only one. Only the player who
    suggested sees it. I pick it, unless you ask to choose.
  rule_undisproved: If nobody shows a card, then each of the three is in the envelope or in the asker's own hand.
  rule_accuse: >-
    You may accuse once, at any point in your own turn, wherever you are and about any room. A suggestion only asks; an
    accusation opens the envelope.
  rule_wrong: If you accuse wrongly you see the envelope and are out of the game, but you still show cards. If all are wrong, nobody wins.
  rule_wrong_hunt: A wrong answer or guess costs only that turn. You may try again, and may ask for a hint.
  rule_interviews: Nobody can be questioned in this game. That is the house rule called interviews.
  rule_interviews_interviews: >-
    In a room with a suspect you may put two questions, as well as your suggestion. The innocent tell the truth, and
    the culprit lies. Only whoever asks hears the answer.
  rule_envelope: The envelope holds one suspect, one room and one weapon, which nobody has seen. All the others are dealt out.
  rule_hunt: >-
    Once the case is solved, everyone who is still in answers riddles to earn a verse. Whoever names its place wins.
  rule_hunt_short: There's no hunt in this game. Whoever solves the case wins.
