# What players may say in every game, and in the lobby. The format is hassil's (docs/grammars.md).
language: en

skip_words: [um, uh, er, erm, hmm, okay, ok, alright, please, thanks, thank you]

# Never commands, though the sentences below would admit them.
remarks: [well done]

expansion_rules:
  # These three are applied to every sentence of every file.
  host_name: "[hey] host"
  before_any: "[so|right|well|and|now|[no] I (said|meant)] [this is {player}|it's {player}|{player} [here|says]]"
  after_any: "[now|then]"

  i: "(I|{player})"
  will: "(I|I'll|I will|I want to|I wanna|I'd like to|I would like to|I'm going to|I'm gonna|let me|lemme|let's|can I|may I|{player} (will|wants to))"
  my: "(my|{player}'s)"
  lets_play: "[let's|I want to|we want to|can we|can I] play"
  tell: "(tell (me|us)|read [me|out]|say)"

lists:
  number:
    range: {from: 0, to: 999}
  # The host fills these.
  player: {values: []}
  game: {values: []}
  words: {wildcard: true}
  board:
    values:
      - {in: "(hosted [board]|no box|without (a|the) box|your board|you keep it)", out: hosted}
      - {in: "(table [board]|[our|my] [own] box|(our|my) [own] board|[a] real board)", out: table}
  level:
    values: [easy, normal, expert]

intents:
  "yes":
    data:
      - sentences: ["(yes|yeah|yep|yup|sure|correct|that's right) [I do|I have|I am|we do]", "(I|we) do"]
        requires_context: {awaiting: yes_no}
  "no":
    data:
      - sentences: ["(no|nope|that's wrong) [I don't|I haven't|I'm not|we don't]"]
        requires_context: {awaiting: yes_no}
  number:
    data:
      - sentences: ["enter [number] {number}"]
      - sentences: ["[number] {number} [enter]", "{number} (bot|bots|opponent|opponents)"]
        requires_context: {awaiting: number}
  answer:
    data:
      - sentences: ["[it's|it was|that was|this is|I'm|I am] {player}"]
        requires_context: {awaiting: [name, asker]}
      - sentences: ["{game}"]
        requires_context: {awaiting: game}
      - sentences: ["[on] [the] {board}"]
        requires_context: {awaiting: board}
      - sentences: ["{words}"]
        requires_context: {awaiting: dictation}
  speaker_is:
    data:
      - sentences: ["[hello|hi] (this is|I'm|I am|my name is) {player:other}", "[hello|hi] {player:other} (here|speaking)"]
        requires_context: {awaiting: voice}
  that_was:
    data:
      - sentences: ["[no|sorry] (that|it) was {player:other} [speaking|talking|who said that]", "no (it's|that's) {player:other} speaking", "no (that|it) was me"]
        requires_context: {awaiting: voice}
      - sentences: ["[it was|that was|it's] me", "I (did|am|searched it)", "[it's] mine"]
        requires_context: {awaiting: who}
  just_me:
    data:
      - sentences: ["[it's] (just|only) me", "me", "I'm (alone|on my own)"]
        requires_context: {awaiting: [board, dictation]}
  start:
    data:
      - sentences: ["[let's] (start|begin) [the game|anyway]", "we're ready"]
        requires_context: {awaiting: start}
  set_turn:
    data: [{sentences: ["(it's|it is) {player:other}'s (turn|go)"]}]
  cancel:
    data:
      - sentences: ["(cancel [that]|never mind)"]
        requires_context: {awaiting: cancel}

  stop:
    data: [{sentences: ["stop [talking|it]"]}]
  skip:
    data: [{sentences: ["skip [it|that|ahead]"]}]
  repeat:
    data: [{sentences: ["repeat [that|it]", "say (that|it) again"]}]
  help:
    data: [{sentences: ["help [me]", "what do I do"]}]
  options:
    data: [{sentences: ["what can I (say|do)", "what are my (options|moves)"]}]
  rules:
    data: [{sentences: ["[<tell>|what are|explain] the rules", "rules", "how do (I|we|you) play", "teach (me|us) [the game]"]}]
  teach:
    data: [{sentences: ["(I've|I have|we've|we have) never played [this|it] [before]"]}]
  no_teaching:
    data: [{sentences: ["(we|I) [already] know (how to play|the rules)"]}]
  time_left:
    data: [{sentences: ["how (long|much time) is left", "how much longer"]}]
  whose_turn:
    data: [{sentences: ["(whose|who's) (turn|go) [is it]"]}]
  where_am_i:
    data: [{sentences: ["where am I", "where is {player:other}"]}]
  where_is_everyone:
    data: [{sentences: ["(where is|where's) (everyone|everybody)"]}]
  history:
    data: [{sentences: ["what [just] happened", "[<tell>|what's] the story so far"]}]
  knowledge:
    data: [{sentences: ["what (do I|does {player}) know", "[<tell>] <my> (notes|notebook)"]}]
  whats_left:
    data: [{sentences: ["(what's|what is) left"]}]
  cards:
    data: [{sentences: ["[<tell>|what are|show [me]] <my> (cards|hand)", "what cards (do I|does {player}) have"]}]
  hint:
    data: [{sentences: ["(give me|can I have|I need) a hint", "hint", "what should (I|we) do next"]}]
  undo:
    data: [{sentences: ["undo [that]", "take (that|it) back"]}]
  pause:
    data: [{sentences: ["pause [the game]"]}]
  resume:
    data: [{sentences: ["(resume|continue) [the game|playing]"]}]
  wait:
    data: [{sentences: ["wait for (me|{player})"]}]
  faster:
    data: [{sentences: ["[speak|talk] faster"]}]
  slower:
    data: [{sentences: ["[speak|talk] slower"]}]
  louder:
    data: [{sentences: ["[speak|talk] louder", "volume up"]}]
  quieter:
    data: [{sentences: ["[speak|talk] quieter", "volume down"]}]
  shorter:
    data: [{sentences: ["shorter"]}]
  longer:
    data: [{sentences: ["longer"]}]
  pair:
    data: [{sentences: ["(pair|connect) [a|my] phone", "(what's|what is) the (address|join code)"]}]
  end_turn:
    data:
      - sentences:
          - "[I'm|I am|{player} is] done"
          - "(I'm|I am|I've|{player} is) finished"
          - "[<will>] pass"
          - "{player} passes"
          - "[<will>] end [<my>|the] turn"
          - "{player} ends [his|her|their|the] turn"
          - "next player"
          - "that's (everyone|everybody)"
      - sentences: ["that's (all [of us]|it)"]
        requires_context: {awaiting: dictation}
  scores:
    data: [{sentences: ["[<tell>|what are|what's|what is] (the|<my>) [best] (score|scores|record|records)"]}]
  leave:
    data: [{sentences: ["(I'm|I am|{player} is) leaving [the game]", "[let] a bot take[s] over (for|from) (me|{player})"]}]

  play:
    data:
      - sentences:
          - "[let's|I want to|we want to|can we] (play|start) {game} [(with|against) [{number}] [{level}] (bot|bots|opponent|opponents)]"
          - "[let's|I want to|we want to|can we] (play|start) {game} [with|on|using] [the] {board}"
  story:
    data:
      - sentences:
          - "[<lets_play>|(I'd|we'd) like|(I|we) want|can (I|we) have] the [detective's|detective] story [of [the] {game}]"
          - "[<lets_play>] (a|an|the) {level} story [of {game}]"
          - "[<lets_play>] [the] {game} [one] (story|as a story)"
          - "<lets_play> (a|another|a new) story"
      - sentences: ["[a] story [mode]"]
        requires_context: {awaiting: lobby}
  hunt:
    data:
      - sentences:
          - "[<lets_play>|(we|I) want|(we'd|I'd) like|skip to|go [straight] to] [just|only] the (treasure hunt|hunt) [(of|from|for|in) {game}]"
          - "[<lets_play>] (just|only) the riddles"
          - "[can we|let's] just (play|do|have) the (treasure hunt|hunt|riddles)"
          - "[<lets_play>] [the] {game} treasure hunt"
  together:
    data:
      - sentences: ["[let's|we want to|we'll|can we] [all] play [{game}] (together|as a team|as one team)"]
      - sentences: ["[{game}] [all] together"]
        requires_context: {awaiting: lobby}
  reveal:
    data: [{sentences: ["[end (it|the game) and] reveal the (answer|solution)"]}]
  new_game:
    data: [{sentences: ["[start] [a] new game"]}]
  play_again:
    data: [{sentences: ["[let's] play again", "another (mystery|game)"]}]
  quit:
    data: [{sentences: ["quit [the game]", "end the game", "let's stop", "that's enough [it's] bedtime"]}]
