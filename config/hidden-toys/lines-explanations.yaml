# Lines for a player who has lost the thread. docs/narration.md gives the format.
lines:
  again_turn: 'It is {player:''s} turn, so say "roll".'
  again_turn_table: What shall we look under?

  means_real_die: You have the real board, so you roll and move. Then you tell me a pawn or a hiding place, and I say what's under it.

explains:
  means_real_die: [die_is_yours, look_where, turn_table]
  rule_turn: [turn, roll_first]
  rule_moving: [rolled, two_ways, three_ways, out_of_reach, beyond_reach]
  rule_skateboard: [skateboard, where_to, pick_anywhere]
  rule_magnifying: [magnifying_glass, which_pawn, pick_a_pawn]
  rule_nothing_there: [walked, walked_toward_pavilion]
  rule_peeking: [landed, looked, found, own_toy, ruled_out, hint_look]
  rule_own_pawn: [own_pawn, pawn]
  rule_pavilion: [at_pavilion, which_animal, which_toy, pavilion_first, answer_first, hint_pavilion]
  rule_wrong: [confirm_answer, try_again, answered_wrongly]
