# What the host says when it looks back on a game, or ahead to its end. The format is that of lines.yaml.
lines:
  sure_by_round: "By round {round} you had seen every other {group:as-is}, so it had to be {card}."
  sure: "You had seen every other {group:as-is}, so it had to be {card}."
  well_looked:
    - "You found {cards}. What sharp eyes, detective!"
    - "Good looking, detective! You found {cards}."
    - "You spotted {cards}. That was fine detective work!"

  tension_one_to_go:
    say:
      - "Ooh! {player:has} only one more place to peek."
      - "Just one more peek, and {player} will have looked everywhere!"
    brief: ""
  tension_seen_all:
    say:
      - "{player:has} looked everywhere now. To the pavilion!"
      - "{player:has} peeked under everything. Next stop, the pavilion!"
    brief: ""
