# After "shorter", once the table knows how a turn goes, each takes the place of the line that it is named after.
lines:
  quick_turn: &turn ["{player:'s} turn.", "{player:'s} go.", "{player:'s} roll.", "{player:'s} move."]
  quick_turn_in_room: *turn
  quick_rolled: {say: "{count}.", bot: ""}
  quick_can_reach: "{rooms:bare-or}?"
  quick_entered: {say: "{room}. {room:scene}", bot: "{player}, {room:bare}."}
  quick_walked: {say: "{count} steps short.", bot: &walks ["{player} walks on.", "{player} falls short."], mood: vexed}
  quick_walked_almost: {say: One step short., bot: *walks, mood: vexed}
  quick_may_suggest: ["Suggestion?", "Your suggestion?"]
  quick_suggested:
    say: "{suspect}, {weapon:bare}. {suspect:scene}"
    bot: ""
    quote: ["{suspect}, {weapon:bare}?", "{suspect} and {weapon}?", "{weapon:bare}, {suspect}?", "{suspect}, {weapon}?"]
    mood: musing
  quick_passed: "{players:passes}."
  quick_shows: "{player:shows}."
  quick_was_shown: "{other} has {card}."
  quick_showed: {say: "You showed {card}.", aside: true}
  quick_may_end: ""
  quick_may_question: ["Ask or suggest?", "Question or suggestion?"]
  quick_may_question_again: [Another or suggest?, One more or suggest?]
  quick_witness_in_reach: {say: "{suspect}, {room:bare}.", bot: ""}
  quick_witness_here: {say: "{suspects:is} here.", bot: ""}
  quick_questions: ""
