# What a mystery from a file adds to Tharong's sentences. Its names fill the lists in place of Tharong's.
language: en

lists:
  riddle_answer: {values: []}

intents:
  hint:
    data:
      - sentences: ["(we|I) (don't|do not) know", "no idea", "(give (us|me)|can we have|we need) (a|another) (clue|hint)"]
        requires_context: {awaiting: riddle}
  guess:
    data:
      - sentences:
          - "[it's|is it|it is|I think it's|I know it's] [in|under] [the|a|an] {riddle_answer:words}"
          - "[oh|ooh] ((<my>|the) answer is|is it|I think it's) {words}"
        requires_context: {awaiting: riddle}
