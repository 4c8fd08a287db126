# How children and their families ask about Hidden Toys' table and its rules (docs/understanding.md).

weighty: [recolour]
about_others: [colour, looked, recolour]

examples:
  list_cards group=animal:
    - "(what|which) (are the animals|animals can it be|were the animals|animals are in the game|pets are there) [again]"
    - "<ask> (list|name|tell me|say) [all] the animals"
    - "how many animals (are there|is it)"
  list_cards group=toy:
    - "(what|which) (are the toys|toys can it be|were the toys|toys are in the game) [again]"
    - "<ask> (list|name|tell me|say) [all] the toys"
    - "how many toys (are there|is it)"
  list_cards group=place:
    - "(what|which) (are the hiding places|places are there|hiding places are there|were the places)"
    - "<ask> (list|name|tell me) the (places|hiding places)"
  list_cards group=pawn:
    - "(what|which) (colours are there|pawns are there|are the colours|colors are there)"
  colour:
    - "(what|which) (colour|color|pawn|one|piece) (is {player}|is mine|is {player}'s|was I|do I have)"
    - "(who is|who's|who has|whose is|who's playing) [the] {pawn} [pawn|one]"
    - "(am I {pawn}|what's my colour|what's my color|who am I|which colour am I|which color am I)"
  colour everyone=yes:
    - "(who is which colour|what colour is everyone|who has which pawn)"
  recolour:
    - "(can I be|I want to be|let me be|make me|I'd like to play as|change me to) [the] {pawn} [instead|pawn|one]"
    - "<will> (swap|switch|trade|change) (colours|colors|pawns) [with {player}]"
    - "{player} wants to be {pawn}"
  looked:
    - "where (have I|has {player}) (looked|been|peeked|already looked) [so far|already]"
    - "(what|which ones) (have I|has {player}) (looked under|peeked under|checked)"
    - "(have I|did I|has {player}) (looked|look|been|peeked|already looked) (under|at|to|in) the ({place}|{pawn} one) [yet]"
  options:
    - "where (can|could) I (go|move|get to) [now|from here]"
  knowledge:
    - "(what|which) (toys|animals|ones) (have I crossed out|have I seen|did I see|did I find|have I found)"
  looked everyone=yes:
    - "(has anyone|has anybody|who has|who's) (looked|peeked|been) (under|at|in) the ({place}|{pawn} one)"
  looked not=yes:
    - "where (haven't I|have I not|hasn't {player}) (looked|peeked|gone|checked) [yet]"
    - "(what|which places|which pawns) (haven't I|have I not|hasn't {player}) (looked under|checked|been to|peeked at) [yet]"
    - "(where do I still need to look|what's left to look under|where else do I need to go)"
  under:
    - "(what|who) (was|did I see|did I find) (under|in|at) the ({place}|{pawn} one|{pawn} pawn)"
    - "what did I see where"
  how_far:
    - "how (far|far away|close|many steps|many spaces) is [it to] the ({place}|{pawn} one) [from me|from here]"
    - "(what do I need|what do I have to roll) (to reach|to get to|for) the ({place}|{pawn} one)"
    - "can I (reach|get to|make it to) the ({place}|{pawn} one) (with this|on this roll|from here)"
    - "(where is|where's) the ({place}|{pawn} one|{pawn} pawn)"
    - "(what am I near|what's near me|what's closest|what's the nearest place)"
  whats_left group=animal:
    - "(what|which) animals (are left|have I not crossed out|could it still be|haven't I seen|are still missing)"
  whats_left group=toy:
    - "(what|which) toys (are left|have I not crossed out|could it still be|haven't I seen|are still missing)"
  cards:
    - "(what is my toy|which toy was mine|what's under my pawn|what toy did I start with)"
  rule topic=die:
    - "(what does the die have on it|what are the sides of the dice|what pictures are on the die|what can the dice show)"
  rule topic=skateboard:
    - "(what's|what is|what do I do with|how do I use|what happens with|explain) the skateboard [for]"
    - "what (does skateboard mean|happens if I get the skateboard|can the skateboard do)"
  rule topic=magnifying:
    - "(what's|what is|what do I do with|how do I use|what happens with|explain) the magnifying glass [for]"
    - "what (does the magnifying glass do|does the glass let me do|does the magnifier mean|happens if I get the magnifying glass)"
  rule topic=peeking:
    - "(how do I peek|what does it mean when I see a toy|can the one I saw be the answer|when can I look under things|where are the toys hidden|where do the animals hide|can I tell what I saw|why do I cross things out)"
  rule topic=sharing:
    - "(what if|what happens if|what happens when) I land on (another pawn|someone|somebody else)"
    - "can (two pawns|we both) be on the same (space|spot)"
  rule topic=pavilion:
    - "(when can I guess|do I have to guess now|how do I answer|where do I go to guess|when do I say the answer)"
    - "(what's the {place} for|what do I do at the {place}|do I have to be at the {place} to guess)"
  rule topic=wrong:
    - "what (if|happens if|happens when) (I guess wrong|I'm wrong|I get it wrong|my answer is wrong|she gets it wrong)"
    - "(do I get another try|am I out if I'm wrong|how many guesses do I get)"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) the ({animal}|{toy})"
    - "<will> (cross|mark|rule) the ({animal}|{toy}) (off|out|as ruled out|as a no)"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) the ({animal}|{toy}) as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) the ({animal}|{toy})"
  mark sign=yes:
    - "<ask> (circle|star|highlight) the ({animal}|{toy})"
    - "<ask> mark the ({animal}|{toy}) as (likely|the answer|a yes|the one)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) the ({animal}|{toy})"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) the ({animal}|{toy})"
