# How people ask about Mansion's table and its rules (docs/understanding.md).

examples:
  searched:
    - "what (has been|have we|have I|did we|has {player}) (searched|checked|tried|looked in) [so far|already|in the {room}|in room {number}]"
    - "(which|what) (pieces|things|furniture|ones) (have been|were|has been) (searched|checked|done) [already]"
    - "(has|was) the {furniture} (been searched|searched already|been checked|been tried)"
    - "(has anyone|has anybody|has someone|did someone) (searched|checked|tried|search) the {furniture} [yet|already]"
    - "what (was in|did we find in|came out of|did {player} find in) the {furniture}"
    - "(what was the hint|what did it say|is there anything more|is it worth looking again|was there anything|was there a clue|did anyone find something) in the {furniture}"
  searched not=yes:
    - "what (hasn't been|haven't we|has nobody|haven't I) (searched|checked|tried) [yet|here|in the {room}]"
    - "(what's|what is) (left|still) to (search|check) [here|in this room|in the {room}]"
  asking:
    - "(what|which card|which cards) (does|did) the {furniture} (want|ask for|need)"
    - "(which|what) (pieces|furniture|things) (asked for|want|need|are asking for) (cards|a card|something)"
  locked:
    - "(which|what) (doors|ones) are (locked|open|unlocked|still locked)"
    - "is (room {number}|the {room}|the door to {number}) (locked|open|unlocked)"
    - "(are any rooms locked|have we found a locked room|which room was locked|where do I need a key|what's locked|what rooms are open)"
  doors:
    - "where (can|could) I (go|move|get to) [now|from here]"
    - "(where do|where does) (the doors|this door|this room|the doorways) (go|lead|lead to)"
    - "(what|which) (doors are there|rooms are next door|rooms connect to this one|exits are there|are the exits)"
    - "(what's|what is|which rooms are) (next to|beside|connected to) (the {room}|room {number}|this room|here)"
  rooms:
    - "(what|which) rooms (have we found|have we been in|are there|have been explored|do we know|have been discovered)"
    - "<ask> (list|read out|tell me) the rooms"
    - "how many rooms (are there|is it|does the mansion have)"
  rooms not=yes:
    - "(what|which) rooms (haven't we been in|are unexplored|has nobody entered|are left to explore|haven't been found)"
  how_far:
    - "how (far|far away|many moves) is [it to] (the {room}|room {number}) [from here|from {player}]"
    - "(how do I get|what's the way|which way is it|how many moves to get) to (the {room}|room {number})"
    - "can I (reach|make it to|get as far as) (the {room}|room {number})"
  where_is:
    - "(where is|where's|where was|which room has|where did we see) the {furniture}"
    - "(which|what) room is the {furniture} in"
  describe:
    - "(what|which) (number is the {room}|room is number {number}|room is this|was in room {number})"
    - "what (furniture is here|is in the room I'm in|is there to search|can I look in|am I able to search)"
  actions_left:
    - "how many (actions|moves|goes|searches) (are left|have I got left|does {player} have left|remain|more do I have|have I used)"
    - "(do I have any actions left|is this my last action|was that my last move)"
  card_count:
    - "how many (cards|clues) (do I have|have I got|has {player} got|is {player} holding|does {player} have)"
    - "(do I|does {player}) (have|hold) (a {card}|the {card}|any cards)"
  card_count card=key:
    - "how many keys (do I have|have I got|has {player} got|is {player} holding|does {player} have)"
    - "(do I|does {player}) (have|hold) any keys"
  card_count everyone=yes:
    - "(what|what cards|how many cards) (does everyone have|do the others have|has everybody got|is everyone holding)"
    - "who has (what|which cards|the most cards)"
  card_count deck=yes:
    - "how many cards are (left|left in the deck|in the pile|still to find)"
  cards:
    - "what (does {player} hold|does {player} have now|has {player} found|has {player} collected|have I collected)"
  list_cards:
    - "(what|which) (cards are there|are the clue cards|items are there|people are there|are the items|cards exist)"
  knowledge:
    - "(what|which) hints (do I have|have we had|have there been|have I heard)"
    - "(read me the hints|where is the money not|where can't the money be|what do we know about the money)"
  whats_left:
    - "where (could|might|can) the money [still] be"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) the {furniture}"
    - "(could|might|can) the money [still] be in the {furniture}"
  rule topic=goal:
    - "(how do I get the money|what do I need for the money|what does the money ask for)"
  rule topic=turn:
    - "how many (actions|things|searches) (do you get|can I do|do we each get|do I get) [each turn|in a turn|per turn]"
    - "(how many moves can I make in a turn|do I have to use all my actions|what counts as an action|can I end my turn early)"
  rule topic=moving:
    - "(does moving cost an action|can two people be in the same room|can I go to any room|can I move twice)"
  rule topic=search:
    - "(can I|am I allowed to|can you) search (the same thing twice|something again|in another room|what someone else searched)"
    - "(how does searching work|what happens when I search|does searching cost an action)"
  rule topic=locked:
    - "(how do I|how can I|how do you) (unlock a door|get into a locked room|get a {card}|open a locked door)"
    - "(what do keys do|what are keys for|what is the {card} for|do I lose the {card}|do you keep the {card} after using it|what if the door is locked|does a room stay unlocked)"
  rule topic=talk:
    - "(how do I|how can you|am I allowed to) (steal a card|get the {card} off {player}|get a card from someone|take someone's card)"
    - "(what is a talk|how does talking work|what does talking do|do we have to be in the same room to talk|what if I lose the talk|what happens on a tie|what happens in a talk|what if we roll the same)"
  rule topic=cards:
    - "(what are the cards for|what do clue cards do|how do I get cards|why does it ask for a card|what if I don't have the card|are cards secret)"
  rule topic=hints:
    - "(what are hints for|are the hints always true|can a hint lie|what is a private note)"
  rule topic=trapdoor:
    - "(is there a trapdoor|what does the trapdoor do|what happens with the trapdoor)"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) the {furniture}"
    - "<will> (cross|mark|rule) the {furniture} (off|out|as ruled out|as a no)"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) the {furniture} as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) the {furniture}"
  mark sign=yes:
    - "<ask> (circle|star|highlight) the {furniture}"
    - "<ask> mark the {furniture} as (likely|the answer|a yes|the one)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) the {furniture}"
