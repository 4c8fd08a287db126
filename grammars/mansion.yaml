# What players may say in Mansion.
language: en

expansion_rules:
  piece: "[the] ({furniture}|{kind})"
  code: "[number|code|piece|furniture] {number}"
  place: "(room [number] {number}|[the] {room})"
  search: "(search|check|open|look (in|inside|at|under|behind))"
  searches: "(searches|checks|opens|looks (in|inside|at|under|behind))"

lists:
  furniture:
    values:
      - {in: "(dining chair [number] one|first dining chair)", out: 111}
      - {in: "(dining chair [number] two|second dining chair)", out: 112}
      - {in: "dining table", out: 113}
      - {in: "[china] cabinet", out: 114}
      - {in: "(sofa|couch)", out: 121}
      - {in: "coffee table", out: 122}
      - {in: "bed", out: 123}
      - {in: "dresser", out: 124}
      - {in: "(small|little) (bookcase|bookshelf)", out: 131}
      - {in: "(refrigerator|fridge)", out: 132}
      - {in: "[kitchen] sink", out: 133}
      - {in: "(oven|stove)", out: 134}
      - {in: "kitchen table", out: 141}
      - {in: "pool table", out: 142}
      - {in: "(pinball machines|pinball [machine])", out: 143}
      - {in: "(large|big) (bookcase|bookshelf)", out: 144}
      - {in: "hot tub", out: 211}
      - {in: "treadmill", out: 212}
      - {in: "piano", out: 213}
      - {in: "telescope", out: 214}
      - {in: "clock", out: 221}
      - {in: "computer", out: 222}
      - {in: "(jukebox|juke box)", out: 223}
      - {in: "(rug|carpet)", out: 224}
      - {in: "fireplace", out: 231}
      - {in: "(knight|suit of armour)", out: 232}
      - {in: "(television|TV|telly)", out: 233}
      - {in: "(fish tank|aquarium)", out: 234}
      - {in: "[floor] lamp", out: 241}
      - {in: "(planter|plant)", out: 242}
      - {in: "easel", out: 243}
      - {in: "(black armchair [number] one|first black armchair)", out: 244}
      - {in: "(black armchair [number] two|second black armchair)", out: 311}
      - {in: "(white armchair [number] one|first white armchair)", out: 312}
      - {in: "(white armchair [number] two|second white armchair)", out: 313}
  # Words that fit several pieces. The host asks which, unless only one is at hand.
  kind:
    values:
      - {in: "(bookcase|bookshelf)", out: bookcase}
      - {in: "black armchair", out: black armchair}
      - {in: "white armchair", out: white armchair}
      - armchair
      - dining chair
      - chair
      - table
  room:
    values:
      - {in: "(living room|lounge)", out: living-room}
      - {in: "dining room", out: dining-room}
      - kitchen
      - bedroom
      - study
      - library
      - {in: "music room", out: music-room}
      - {in: "(game|games) room", out: game-room}
      - gym
      - foyer
  card:
    values:
      - cook
      - chauffeur
      - maid
      - butler
      - tape
      - {in: "(letters|letter)", out: letters}
      - {in: "(photos|photo)", out: photos}
      - map
      - key

intents:
  move:
    data:
      - sentences:
          - "room [number] {number}"
          - "[<will>] (go|move|walk) [back] (to|into) (<place>|{number})"
          - "[<will>] enter <place>"
          - "{player} ((goes|moves|walks) [back] (to|into)|enters) (<place>|{number})"
          - "(I'm|I am|{player} is) (in|entering) room {number}"
  search:
    data:
      - sentences:
          - "[<will>] <search> (<piece>|<code>)"
          - "{player} <searches> (<piece>|<code>)"
          - "(furniture|code) [number] {number}"
  talk:
    data:
      - sentences:
          - "let's talk [(to|with) {player:other}]"
          - "let's talk {player:other}"
          - "[<will>] (talk (to|with)|challenge) {player:other}"
          - "{player} (talks (to|with)|challenges) {player:other}"
  take:
    data:
      - sentences:
          - "[<will>] take [the|a] {card} [card] [from {player:other}]"
          - "[<will>] take {player:other}'s {card} [card]"
          - "{player} takes [the|a] {card} [card] [from {player:other}]"
  describe:
    data:
      - sentences:
          - "(describe|what's in|what is in) (<place>|(this|the) room|here)"
          - "look around"
  who_has:
    data: [{sentences: ["who (has|holds|has got) [the|a] {card}"]}]
  answer:
    data:
      - sentences: ["<piece>", "[the|a] {card}", "[the] {room}", "from {player:other}"]
        requires_context: {awaiting: name}
