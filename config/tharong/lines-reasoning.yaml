# What the host says when it reasons about the case. The format is that of lines.yaml.
lines:
  deductions_on: Deductions are on. I'll work out all that each of you could know.
  deductions_off: Deductions are off. I'll only cross off the cards that you've seen.

  hint_own_cards: "Nobody can show you {cards:or}, so that narrows the question."

  # Chances
  likeliest_holder: "You can't be sure who has {card}. The likeliest is {others}, at {percent} percent."
  likeliest_holders: "You can't be sure who has {card}: {others:or}, at {percent} percent each."
  chance_inside: "The envelope, {percent} percent."
  no_chance_inside: But it's not in the envelope.
  front_runner: "The likeliest is {suspect}, in {room}, with {weapon}, at {percent} percent."
  note_chance: "{percent}%"

  # Why a player has a card
  why_showed_passed: "{other} passed on {passed}, so the card {other} showed was {card}."
  why_showed_yours: "You hold {yours}, so the card {other} showed was {card}."
  why_showed_elsewhere: "{elsewhere:is} accounted for elsewhere, so the card {other} showed was {card}."
  why_showed_passed_yours: "{other} passed on {passed} and you hold {yours}, so the card {other} showed was {card}."
  why_showed_passed_elsewhere: >-
    {other} passed on {passed}, and {elsewhere:is} accounted for, so the card {other} showed was {card}.
  why_showed_yours_elsewhere: >-
    You hold {yours}, and {elsewhere:is} accounted for, so the card {other} showed was {card}.
  why_fills_the_hand: "{other} has {card}: without it, too few cards are left to fill that hand."
  why_nowhere_else: "{other} has {card}: it's not in the envelope, and nobody else can hold it."
  why_counted_holder: "{other} has {card}: no other deal fits the cards shown and the size of each hand."

  # Why a card is in the envelope, or is not
  why_all_passed: "{card:is} in the envelope: you don't hold it, and everyone else has passed on it."
  why_hands_are_full: >-
    {card:is} in the envelope: you can name every card that {others:holds}, and nobody else can have it.
  why_last_of_its_group: "{card:is} in the envelope: every other {group} is ruled out."
  why_seen_inside: "You saw {card} in the envelope."
  why_counted_in: "{card:is} in the envelope: no other deal fits the cards shown and the size of each hand."
  why_group_is_settled: "The {group} is {cards}, so somebody holds {card}."
  why_accusation_failed: "An accusation failed with {cards} both right, so {card:was} the mistake."
  why_counted_out: "Somebody holds {card}: no other deal fits the cards shown and the size of each hand."

  # After the game
  sure_by_round: "By round {round}, you could have been sure of {card}."
  sure_by_suggestion: "After suggestion number {count}, you could have been sure of {card}."
  sure_from_the_deal: "From the deal, you could have been sure of {card}."
  because_all_passed: You didn't hold that card, and everyone else had passed on it.
  because_hands_are_full: "You could name every card that {others} held, and nobody else could have had it."
  because_last_of_its_group: "Every other {group} could be ruled out by then."
  because_counted_in: No other deal fitted the cards shown and the size of each hand.
  solvable_by_round: "The whole case was there to be solved by round {round}."
  solvable_by_suggestion: "The whole case was there to be solved after suggestion number {count}."
  solvable_from_the_deal: Your hand alone gave away the whole case.
  had_ruled_out: "You had ruled out {count} of the {total} cards."
  well_played: ["Well played, detective.", "That was fine work, detective.", Nothing gets past you.]
  cases_left_at_accusation: "When you accused, {count} solutions still fitted all that you had seen and heard."

  # As the end nears
  tension_undisproved:
    say:
      - The house has gone very quiet. Was that the truth, or a bluff?
      - Not a card between them. Every detective looks again at their notes.
      - Even the crickets have stopped. Make of that what you will.
    brief: ""
  tension_long_case:
    say:
      - The lamp is burning low, and the questions are getting sharper.
      - So many questions asked. By now, somebody may know more than they let on.
      - Midnight has come and gone, and the murderer is still in the house.
    brief: ""
  tension_verse:
    say:
      - "{player:has} most of the verse now. One good guess would end it."
      - "Dawn is near, and {player:holds} most of the verse."
    brief: ""
