# Answers to questions about Hidden Toys' table and its rules. docs/narration.md gives the format.
lines:
  backstory: A cheeky animal has run off with a toy, and is hiding it in the pavilion. Which animal? And which toy?
  nobodys_pawn: "{pawn} is nobody's, but it has a toy under it."
  has_looked: "{player:has} looked under {covers}."
  steps_away: "{player:needs} {count} to reach {place}."
  looks_made: "{player:has} looked under {count} of the {all}."
  sitting_out: "{players:is} sitting out."

  # A topic's line may be followed by others for a house rule, or for a board.
  rule_goal: Find out which animal and which toy are in the pavilion. Then go there and tell me, and you win!
  rule_turn: Roll the die and move. If you stop at a hiding place or a pawn, you peek under it. That's your turn!
  rule_moving: You move just what you rolled, and you can go either way. The pavilion needs no exact roll.
  rule_die: The die has numbers, a skateboard and a magnifying glass.
  rule_skateboard: The skateboard takes you anywhere you like!
  rule_magnifying: The magnifying glass lets you peek under any other pawn, without moving.
  rule_peeking: >-
    Animals are under the hiding places, and toys are under the pawns. What you see is not in the pavilion, so cross
    it out, and keep it secret!
  rule_sharing: Yes! If you land on another pawn, you get to peek under it.
  rule_pavilion: >-
    You answer at the pavilion, and need no exact roll to get there. If you don't know yet, you can pass.
  rule_wrong: If your answer is wrong, you see the right one, and sit out until the next mystery.
  rule_wrong_second-chance: If your answer is wrong, you get one more try. After that, you sit out.
