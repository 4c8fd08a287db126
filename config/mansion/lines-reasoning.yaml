# What the host says when it looks back on a game, or ahead to its end. The format is that of lines.yaml.
lines:
  was_told_in_round: "In round {round}, a hint told you that the money was in {about}."
  was_told: "A hint had told you that the money was in {about}."
  gave_itself_away: "The first sign from {piece} came in round {round}, when a search there called for {card}."
  well_played: [Well played! Mister Redstone would have been furious., Well searched! Don't spend it all at once.]
  well_hidden: It was well hidden, and it could have been anyone's game.
  narrowed_to: "By all that you had seen and heard, {count} pieces could still have held it."
  narrowed_to_one: "By the end, you could have been sure of {piece}, for nothing else fitted."

  tension_no_cards:
    say:
      - There are no cards left to draw. Guard the ones you have.
      - The deck is empty now, and every card has an owner.
    brief: ""
  tension_two_cards:
    say:
      - Two cards for one piece. Whatever is in there, somebody wanted it well guarded.
      - A piece that wants two cards. It could be a fine hint, or it could be the money.
    brief: ""
  tension_few_pieces:
    say:
      - Hardly a piece is left untouched. The mansion is running out of secrets.
      - Dust hangs in the air. Nearly every piece in the house has been tried.
    brief: ""
