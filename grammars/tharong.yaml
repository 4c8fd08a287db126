# What players may say in Tharong. Names from config/tharong/game.yaml join these lists.
language: en

expansion_rules:
  who: "[it was|by] {suspect} [did it]"
  where: "in [the] {room}"
  how: "(with|using) [the|a|an] {weapon}"
  # Any one, two or three of them, in any order.
  case: "(<who>|<where>|<how>|(<who>;<where>)|(<who>;<how>)|(<where>;<how>)|(<who>;<where>;<how>)|({suspect};[the] {room};[the] {weapon}))"
  card: "({suspect}|[the] {room}|[the] {weapon})"

lists:
  suspect:
    values:
      - {in: "(Pak Tani [the farmer]|[the] farmer)", out: pak-tani}
      - {in: "(Mak Minah [the cook]|[the] cook)", out: mak-minah}
      - {in: "([Cikgu] Rosli [the teacher]|[the] teacher)", out: cikgu-rosli}
      - {in: "([Haji] Osman [the treasurer]|[the] treasurer)", out: haji-osman}
      - {in: "([Puan] Salmah [the secretary]|[the] secretary)", out: puan-salmah}
      - {in: "((Encik|Mister) Lim [the shopkeeper]|[the] shopkeeper)", out: encik-lim}
  room:
    values:
      - {in: "(living room|sitting room|lounge)", out: living-room}
      - {in: "(bedroom [number] one|first bedroom)", out: bedroom-1}
      - bathroom
      - kitchen
      - {in: "dining room", out: dining-room}
      - library
      - {in: "prayer room", out: prayer-room}
      - {in: "(bedroom [number] two|second bedroom)", out: bedroom-2}
  weapon:
    values: [knife, rope, axe, hoe, dagger, machete, hammer, poison]

intents:
  roll:
    data:
      - sentences: ["[<will>] roll [the dice]", "{player} rolls [the dice]"]
  move:
    data:
      - sentences:
          - "[<will>] ((go|move|walk|head) [back] (to|into|toward|towards)|enter) [the] {room}"
          - "{player} ((goes|moves|walks) [back] (to|into|toward|towards)|enters) [the] {room}"
          - "(I'm|I am|{player} is) in [the] {room}"
  suggest:
    data:
      - sentences:
          - "[<will>] suggest [that] [the (crime|murder) was committed] [<case>]"
          - "{player} suggests [that] [the (crime|murder) was committed] [<case>]"
          - "[<will>] make a suggestion"
  accuse:
    data:
      - sentences:
          - "[<will>] accuse [<case>]"
          - "{player} accuses [<case>]"
          - "([I] accuse|{player} accuses) {suspect} of (committing the crime|the murder) (<where>;<how>)"
          - "[<will>] make an accusation"
  show:
    data: [{sentences: ["[<will>] show [card] [number] {number}"]}]
  choose_cards:
    data:
      - sentences: ["(let me|I'll|I want to|{player} will) choose (my|his|her|their) [own] cards"]
        slots: {chooser: player}
      - sentences: ["[you] choose [my cards] for (me|{player})"]
        slots: {chooser: host}
  deductions:
    data:
      - sentences: ["[switch|turn] deductions on", "(switch|turn) on deductions"]
        slots: {state: "on"}
      - sentences: ["[switch|turn] deductions off", "(switch|turn) off deductions", "no deductions"]
        slots: {state: "off"}
  who_has:
    data: [{sentences: ["who (has|holds|has got) <card>", "(where is|where's) the {weapon}"]}]
  question:
    data:
      - sentences: ["[{suspect}] where (were you|was that)", "ask {suspect} where (he|she|they) (was|were)"]
        slots: {topic: where}
        requires_context: {awaiting: witness}
      - sentences: ["[{suspect}] who (was with you|were you with)", "with (who|whom)"]
        slots: {topic: company}
        requires_context: {awaiting: witness}
      - sentences: ["[{suspect}] what did you see"]
        slots: {topic: saw}
        requires_context: {awaiting: witness}
  ask_about:
    data:
      - sentences:
          - "[{suspect:witness}] (what about|how about|did you see|were you with) {suspect}"
          - "and {suspect} [too]"
          - "[<will>] ask [{suspect:witness}] about {suspect}"
        requires_context: {awaiting: witness}
  take_riddle:
    data:
      - sentences: ["[<will>] take (a|the|another|a new) riddle", "{player} takes (a|the|another) riddle"]
  read_riddle:
    data: [{sentences: ["[<tell>|repeat|what's|what is] <my> (riddle|clue|verse|lines)"]}]
  solve:
    data: [{sentences: ["(<my>|the) answer is {number}", "([I] answer|{player} answers) {number}"]}]
  guess:
    data:
      - sentences: ["<my> [final] guess is {words}", "{player} guesses {words}"]
      - sentences:
          - "[oh|ooh] (is it|[I think|I guess|I bet] it's|it must be|could it be) [hidden] (in|under|behind|inside|the) {words}"
          - "[I think|I guess|I bet] the (money's|(money|fortune|inheritance) is) [hidden] (in|under|behind|inside) {words}"
          - "I guess the {words}"
        requires_context: {awaiting: hiding_place}
  stay:
    data: [{sentences: ["[<will>] stay (here|put)", "{player} stays [here|put]"]}]
  answer:
    data:
      - sentences: ["<case>", "[the] {room}", "[the|a|an] {weapon}"]
        requires_context: {awaiting: name}
      # While the host asks "which suspect?", this is the answer, and no question to a witness.
      - sentences: ["and {suspect}"]
        requires_context: {awaiting: cancel}
