# Answers to questions about Hidden Toys' table and its rules. docs/narration.md gives the format.
lines:
  backstory: A cheeky animal has run off with a toy, and is hiding it in the pavilion. Which animal? And which toy?
  nobodys_pawn: "{pawn} is nobody's, but it has a toy under it."
  has_looked: "{player:has} looked under {covers}."
  nobody_has_looked: "Nobody has looked under {covers} yet."
  no_animal_yet: You have seen no animals yet.
  nobody_at: "Nobody is at {place}."
  had_answered: "{player} said {animal} and {toy}, and that was wrong."
  no_answer_yet: Nobody has given an answer yet.
  steps_away: "{place} is {count} steps from {player}."
  step_away: "{place} is one step from {player}."
  beyond_reach: "{place} is {count} steps away, too far for {roll}."
  looks_made: "{player:has} looked under {count} of the {all}."
  sitting_out: "{players:is} sitting out."

  # A topic's line may be followed by others for a house rule, or for a board.
  rule_goal: Find out which animal and which toy are in the pavilion. Then go there and tell me, and you win!
  rule_turn: Roll the die and move. If you stop at a hiding place or a pawn, you peek under it. That's your turn!
  rule_moving: You move just what you rolled, and you can go either way. The pavilion needs no exact roll.
  rule_first: The youngest starts, or whoever is named first.
  rule_size: The path is a loop of {spaces} spaces.
  rule_again: Yes, you can look where someone else has looked, or look again. It stays the same all game.
  rule_own_pawn: You saw the toy under your own pawn at the start, so peek under the others.
  rule_nothing_there: If you stop where there's nothing to peek under, your turn is over.
  rule_die: "The die's faces are {faces:as-is}."
  rule_skateboard: The skateboard takes you anywhere you like, even to the pavilion!
  rule_magnifying: The magnifying glass lets you peek under any other pawn. You stay where you are.
  rule_peeking: >-
    Animals are under the hiding places, and toys are under the pawns. What you see is not in the pavilion, so cross
    it out, and keep it secret!
  rule_sharing: Yes! If you land on another pawn, you get to peek under it. At a hiding place, you peek under both.
  rule_pavilion: >-
    Go to the pavilion when you have one animal and one toy left, and tell me your answer there. You need no exact roll.
    If you don't know yet, you can pass.
  rule_wrong: If your answer is wrong, you see the right one, and sit out until the next mystery. If everyone is wrong, I tell the answer.
  rule_wrong_second-chance: If your answer is wrong, you get one more try. After that, you sit out.
