# How children and their families ask about Hidden Toys' table and its rules (docs/understanding.md).

examples:
  list_cards group=animal:
    - "(what|which) (are the animals|animals can it be|were the animals|animals are in the game|pets are there) [again]"
    - "<ask> (list|name|tell me|say) [all] the animals"
    - "how many animals (are there|is it)"
    - "(what animals could it be|what are all the animals|is there a {animal} in this game)"
  list_cards group=toy:
    - "(what|which) (are the toys|toys can it be|were the toys|toys are in the game) [again]"
    - "<ask> (list|name|tell me|say) [all] the toys"
    - "how many toys (are there|is it)"
    - "(what toys could it be|what are all the toys|what kinds of toys are there)"
  list_cards group=place:
    - "(what|which) (are the hiding places|places are there|hiding places are there|were the places)"
    - "<ask> (list|name|tell me) the (places|hiding places)"
    - "(where can the animals be hiding|how many hiding places are there|where can I look for animals|what places can I go to)"
  list_cards group=pawn:
    - "(what|which) (colours are there|pawns are there|are the colours|colors are there)"
    - "(who are the detectives|what are the pawns called|how many pawns are there)"
  colour:
    - "(what|which) (colour|color|pawn|one|piece) (is {player}|is mine|is {player}'s|was I|do I have)"
    - "(who is|who's|who has|whose is|who's playing) [the] {pawn} [pawn|one]"
    - "(am I {pawn}|what's my colour|what's my color|who am I|which colour am I|which color am I)"
    - "(what's my detective called|what's the {pawn} detective's name|who is the {pawn} one|what's my character's name)"
    - "(which one is {player} playing|is anyone {pawn}|what is {player}'s detective called|whose pawn is {pawn}|which pawn is mine)"
    - "is {player} {pawn}"
  colour everyone=yes:
    - "(who is which colour|what colour is everyone|who has which pawn)"
    - "(what colours are we|which colours are taken|who's playing which one)"
  recolour:
    - "(can I be|I want to be|let me be|make me|I'd like to play as|change me to) [the] {pawn} [instead|pawn|one]"
    - "<will> (swap|switch|trade|change) (colours|colors|pawns) [with {player}]"
    - "{player} wants to be {pawn}"
  looked:
    - "where (have I|has {player}) (looked|been|peeked|already looked) [so far|already]"
    - "(what|which ones) (have I|has {player}) (looked under|peeked under|checked)"
    - "(have I|did I|has {player}) (looked|look|been|peeked|already looked) (under|at|to|in) the ({place}|{pawn} one) [yet]"
    - "(which places have I been to|which pawns have I looked under|how many places has {player} looked|did {player} look in the {place})"
    - "(have I done the {place}|did I already peek under the {pawn} pawn|which hiding places has {player} checked)"
    - "(have I been there|did I look there already|has she looked under that one|have I done that one)"
  options:
    - "where (can|could) I (go|move|get to) [now|from here]"
    - "(which places can I reach|where can I get to with that|whose pawns can I peek under|which pawns can I pick|what can I look under now)"
    - "(where does my roll take me|what are the two places)"
  knowledge:
    - "(what|which) (toys|animals|ones) (have I crossed out|have I seen|did I see|did I find|have I found)"
    - "(what animals did I find|have I seen any animals yet|which toys have I found so far|how many animals have I seen|what things have I seen)"
    - "which toys are crossed out"
  looked everyone=yes:
    - "(has anyone|has anybody|who has|who's) (looked|peeked|been) (under|at|in) the ({place}|{pawn} one)"
    - "(has anyone looked in the {place}|who looked under the {pawn} pawn|did anybody check the {place}|where has everyone looked)"
  looked not=yes:
    - "where (haven't I|have I not|hasn't {player}) (looked|peeked|gone|checked) [yet]"
    - "(what|which places|which pawns) (haven't I|have I not|hasn't {player}) (looked under|checked|been to|peeked at) [yet]"
    - "(where do I still need to look|what's left to look under|where else do I need to go)"
    - "(which hiding places do I still need to check|which pawns do I still have to peek under|where have I got left to look)"
    - "(how many places do I still need|where should I still look)"
    - "(which of those haven't I done|which one is new for me)"
  under:
    - "(what|who) (was|did I see|did I find) (under|in|at) the ({place}|{pawn} one|{pawn} pawn)"
    - "what did I see where"
    - "(who was under the {place}|which animal was in the {place}|what toy did the {pawn} pawn have|what was hiding in the {place})"
    - "(which toy is under the {pawn} one|what did I find at the {place}|who was hiding in the {place}|what was under {player}'s pawn)"
    - "(what was under it|who was in there|what did I find there)"
  how_far:
    - "how (far|far away|close|many steps|many spaces) is [it to] the ({place}|{pawn} one) [from me|from here]"
    - "(what do I need|what do I have to roll) (to reach|to get to|for) the ({place}|{pawn} one)"
    - "can I (reach|get to|make it to) the ({place}|{pawn} one) (with this|on this roll|from here)"
    - "(what am I near|what's near me|what's closest|what's the nearest place)"
    - "(how many steps to the {place}|how many spaces is it to the {place}|how far am I from the {place}|can I get to the {place} with this)"
    - "(is the {place} far|how far is {player} from the {place}|which hiding place is nearest|how many to get to the {pawn} pawn)"
    - "(is that enough to get to the {place}|am I close to the {place})"
    - "(how far is that|how far away is it|can I get there this turn|how long to get there|which one is closer)"
    - "(is it near me|which of those is nearest)"
    - "is that far"
  whats_left group=animal:
    - "(what|which) animals (are left|have I not crossed out|could it still be|haven't I seen|are still missing)"
    - "(how many animals do I still have left|which animal could it be|do I know the animal yet|which animals am I missing)"
    - "what animals are still on my list"
  whats_left group=toy:
    - "(what|which) toys (are left|have I not crossed out|could it still be|haven't I seen|are still missing)"
    - "(how many toys do I still have left|which toy could it be|do I know the toy yet|which toys am I missing|what toys are still on my list)"
  cards:
    - "(what is my toy|which toy was mine|what's under my pawn|what toy did I start with)"
    - "(what toy is under me|what was under my own pawn|what's my own toy|which toy have I got underneath)"
  rule topic=die:
    - "(what does the die have on it|what are the sides of the dice|what pictures are on the die|what can the dice show)"
    - "(what's on the dice|what numbers can I roll|what's the biggest number on the die|what can I roll)"
  rule topic=skateboard:
    - "(what's|what is|what do I do with|how do I use|what happens with|explain) the skateboard [for]"
    - "what (does skateboard mean|happens if I get the skateboard|can the skateboard do)"
    - "(can I skate to the {place}|where can the skateboard take me|can I go anywhere with the skateboard|how far does the skateboard go)"
    - "can the skateboard go to the {place}"
  rule topic=magnifying:
    - "(what's|what is|what do I do with|how do I use|what happens with|explain) the magnifying glass [for]"
    - "what (does the magnifying glass do|does the glass let me do|does the magnifier mean|happens if I get the magnifying glass)"
    - "(do I move with the magnifying glass|do I get to move as well as peek|can the magnifying glass look in the {place})"
    - "(can I use the glass on a hiding place|do I have to be next to the pawn to use the glass)"
    - "(am I allowed to look under {player}'s pawn|am I allowed to peek under other people's pawns|when can I look under another pawn)"
  rule topic=peeking:
    - "(how do I peek|what does it mean when I see a toy|can the one I saw be the answer|when can I look under things|where are the toys hidden|where do the animals hide|can I tell what I saw|why do I cross things out)"
    - "(if I see a toy is it the missing one|if I've seen an animal can it still be in the {place}|what does it mean if I find an animal)"
    - "(what's under the pawns|what's in the hiding places|do I cross out what I see|how do I know which one is missing)"
    - "(how do I get to look under something|how do I find the toys)"
  rule topic=sharing:
    - "(what if|what happens if|what happens when) I land on (another pawn|someone|somebody else)"
    - "can (two pawns|we both) be on the same (space|spot)"
    - "(if I go where {player} is do I look under both|can I stand on the same space as {player}|what if there's a pawn at the hiding place)"
    - "do I get two peeks"
  rule topic=pavilion:
    - "(when can I guess|do I have to guess now|how do I answer|where do I go to guess|when do I say the answer)"
    - "(what's a {place}|what's the {place} for|what do I do at the {place}|do I have to be at the {place} to guess)"
    - "(when should I go to the {place}|what is the {place} for|can I change my mind if I get there too early|can I guess from here)"
    - "(do I need the exact number for the {place}|what do I say when I get to the {place}|what happens at the {place})"
    - "(can I guess whenever I like|do I have to say both the animal and the toy|what if I get there and don't know)"
    - "(do I need the exact number to get into the {place}|when am I allowed to make my guess)"
  rule topic=wrong:
    - "what (if|happens if|happens when) (I guess wrong|I'm wrong|I get it wrong|my answer is wrong|she gets it wrong)"
    - "(do I get another try|am I out if I'm wrong|how many guesses do I get)"
    - "(what if I say the wrong animal|what if we both get it wrong|what if everybody is wrong|can I guess twice)"
    - "(what if I only get one of them right|do I lose if I guess wrong)"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) the ({animal}|{toy})"
    - "<will> (cross|mark|rule) the ({animal}|{toy}) (off|out|as ruled out|as a no)"
    - "(cross that off|cross it out|cross that one off my list|rule that out|strike that one off|put a line through it)"
    - "(you can scratch that one off|take it off my list|cross them both off|mark that as a no)"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) the ({animal}|{toy}) as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) the ({animal}|{toy})"
    - "(put that down as a maybe|mark it as possible|put a question mark on that one|pencil that one in)"
  mark sign=yes:
    - "<ask> (circle|star|highlight) the ({animal}|{toy})"
    - "<ask> mark the ({animal}|{toy}) as (likely|the answer|a yes|the one)"
    - "(circle that|circle that one for me|put a star by it|mark that as the answer)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) the ({animal}|{toy})"
    - "(unmark it|rub that mark out|take my mark off that one|put that one back on my list)"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) the ({animal}|{toy})"
    - "(why is that crossed off|why is it ruled out|why can't it be that one|how did that get crossed out)"
    - "when did I rule that out"
  tell_about:
    - "(what do we know about|what's the story with) the ({place}|{pawn} one|{animal}|{toy})"
    - "(tell me about that one|what do we know about it|tell me more about it|what have we got on that)"
    - "anything known about that one"
  where_is:
    - "is (anyone|anybody|someone) (at|by|near|next to) the {place}"
    - "(where is|where's) the ({place}|{pawn} one|{pawn} pawn)"
    - "(where is the {pawn} pawn right now|is anybody at the {place}|who is at the {place}|who's standing by the {place})"
    - "(where's the {pawn} one standing|is there a pawn at the {place}|where are the spare pawns|what is the {pawn} pawn near)"
    - "(where's that|where is that one now|whereabouts is it|where would I find it)"
    - "where is it"
  where_am_i:
    - "(am I still at the {place}|is {player} at the {place}|where did {player} skate to|where is my little man|what am I standing next to)"
    - "(am I near the {place}|which place is {player} at)"
  last_roll:
    - "(what picture did I get|did I get the skateboard|what did the dice land on|did {player} get the magnifying glass|what picture came up)"
  last_turn:
    - "(which pawn did {player} pick up|whose pawn did {player} peek under|where did {player} just look|where did I look last time)"
    - "(what did {player} look under last|where did {player} peek)"
    - "how did {player} get to the {place}"
  last_secret:
    - "(what animal did I just find|which animal did I find last time|what toy did I just see|what did I see when I peeked)"
  accusations:
    - "(has anybody guessed yet|what did {player} guess|has anyone tried an answer|did anyone get it wrong)"
  standing:
    - "(who has looked at the most|who has seen more, me or {player}|who's peeked the most)"
  rule topic=size:
    - "(how many spaces are on the path|how long is the path)"
  rule topic=own_pawn:
    - "(can I look under my own pawn|can I peek under myself|can I pick my own one)"
  rule topic=again:
    - "(can I look where {player} already looked|can I look in the same place twice|do the animals move|can I peek somewhere again)"
    - "do the toys change places"
    - "(can I look in the {place} even though {player} already did|am I allowed to go where {player} has been)"
  rule topic=nothing_there:
    - "(what if I land on an empty space|what happens if there's nothing where I stop|what if I can't reach anything)"
  rule topic=goal:
    - "(what's in the pavilion|what's the mystery we have to solve|how do I win this one)"
