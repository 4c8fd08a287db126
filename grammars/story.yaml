# What players may say in the detective's story. The mystery's names fill the lists, and `trace` holds what has been found.
language: en

# People say these to each other.
remarks: [look at that, look at this, look at you, look at me, look at him, look at her, look at the time]

expansion_rules:
  we: "(<will>|we|we'll|we will|we want to|we'd like to|can we|shall we|we should)"
  who: "[it was] {suspect} [did it]"
  where: "in [the] {room}"
  how: "(with|using) [the|a|an] {weapon}"
  case: "(<who>|<where>|<how>|(<who>;<where>)|(<who>;<how>)|(<where>;<how>)|(<who>;<where>;<how>)|({suspect};[the] {room};[the] {weapon}))"
  object: "[the|that|this|those] ({trace}|{weapon})"
  look: "(look at|examine|inspect|search|check|look for|search for|look (in|inside|under|behind)|(take|have) a [closer|close] look at)"
  evidence: "(<object>|[the] {room}|{suspect:witness}|what {suspect:witness} (said|saw|says|told (me|us)))"
  ask: "[<we>] ask"
  doubt: "((you're|you are) (lying|fibbing)|you lied|that's a lie|you (weren't|were not|can't have been|couldn't have been)|(saw|spotted|didn't see|did not see|never saw) you|how do you explain)"

lists:
  suspect: {values: []}
  room: {values: []}
  weapon: {values: []}
  trace: {values: []}
  riddle_answer: {values: []}

intents:
  move:
    data:
      - sentences:
          - "[<we>] ((go|move|walk|head) [back] (to|into)|visit|enter) [the] {room}"
          - "[<we>] (go [back] to|(talk|speak) to|find|visit|go and see) {suspect}"
  examine:
    data:
      - sentences:
          - "[<we>] <look> <object>"
          - "[<we>] (search|examine|look (around|round|in|at)) [the] {room}"
          - "[<we>] (look at|examine) {suspect}"
          - "[<we>] (look at|examine|inspect|look for|(take|have) a [closer|close] look at) {words}"
          - "[<we>] (check|search|study|smell|sniff|investigate|look (in|inside|under|behind)) (the|this|that) {words}"
  question:
    data:
      - sentences: ["[{suspect}] where were you", "<ask> {suspect} where (he|she|they) (was|were)"]
        slots: {topic: where}
      - sentences: ["[{suspect}] who (was with you|were you with)"]
        slots: {topic: company}
      - sentences: ["[{suspect}] what did you (see|hear)", "<ask> {suspect} what (he|she|they) (saw|heard)"]
        slots: {topic: saw}
      - sentences: ["[{suspect}] (what is|what's|what was) your motive", "[{suspect}] what had you to gain", "<ask> {suspect} (about|for) (his|her|their|a|the) motive"]
        slots: {topic: motive}
      - sentences: ["[{suspect}] did you do it", "[{suspect}] did you (take|steal|eat|kill|let|break|hide|pinch) {words}"]
        slots: {topic: guilt}
  ask_about:
    data:
      - sentences:
          - "<ask> [{suspect}|him|her|them] about ({suspect:subject}|<object>|[the] {room})"
          - "[{suspect}] (what do you (think of|think about|know about)|did you see|were you with) ({suspect:subject}|<object>|[the] {room})"
          - "<ask> [{suspect}|him|her|them] about (the|that|those|his|her) {words}"
  confront:
    data:
      - sentences:
          - "[<we>] confront ({suspect}|him|her|them) [(with|about) <evidence>]"
          - "[{suspect}] (you're|you are) lying"
          - "[<we>] confront ({suspect}|him|her|them) (with|about) {words}"
          - "[{suspect}] [but] <doubt> {words}"
          - "{words} <doubt> [{words:more_words}]"
  accuse:
    data:
      - sentences: ["[<we>] accuse [<case>]", "[<we>] make an accusation"]
  hint:
    data:
      - sentences: ["(we|I) (don't|do not) know", "no idea", "(give (us|me)|can we have|we need) (a|another) (clue|hint)"]
        requires_context: {awaiting: riddle}
  guess:
    data:
      - sentences:
          - "[it's|is it|it is|I think it's|I know it's] [in|under] [the|a|an] {riddle_answer:words}"
          - "[oh|ooh] ((<my>|our|the) (answer|guess) is|is it|I think it's) {words}"
        requires_context: {awaiting: riddle}
  read_riddle:
    data:
      - sentences: ["[<tell>|repeat|what's|what is] the riddle [again]"]
        requires_context: {awaiting: riddle}
  answer:
    data:
      - sentences: ["<case>", "[with] [the] {room}", "[with] <object>", "[with] what {suspect} (said|saw|says|told (me|us))"]
        requires_context: {awaiting: name}
  knowledge:
    data: [{sentences: ["what do we know [so far]", "[<tell>] (our|the) notes"]}]
  tell_about:
    data: [{sentences: ["what do (we|I) know about ({suspect}|<object>|[the] {room})", "what did {suspect} say", "tell (me|us) [more] about ({suspect}|<object>|[the] {room}|the {words})"]}]
  where_am_i:
    data: [{sentences: ["look (around|round)", "where are we", "(who's|who is|what's|what is) here"]}]
  find:
    data: [{sentences: ["(where is|where's) ({suspect}|<object>)"]}]
  unseen:
    data: [{sentences: ["(who|what) (haven't|have) (we|I) [not] (seen|asked|questioned|looked at) [yet]", "where haven't (we|I) been [yet]"]}]
  time_left:
    data: [{sentences: ["how (long|much time) (is left|do (we|I) have [left]|have (we|I) got [left])"]}]
  cast:
    data:
      - {sentences: ["who are the suspects"], slots: {group: suspects}}
      - {sentences: ["what are the (places|rooms)", "where can (we|I) go"], slots: {group: rooms}}
      - {sentences: ["what are the (things|weapons)"], slots: {group: weapons}}
