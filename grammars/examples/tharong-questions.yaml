# How people ask about Tharong's table and its rules (docs/understanding.md).

about_others: [suggestions, shown, accusations]

examples:
  list_cards group=suspect:
    - "(who|what) (were|are) (all the|the other|the possible) (suspects|characters|people) [again]"
    - "<ask> (list|name|read out|tell me|remind me of) the (suspects|characters)"
    - "(which suspects are there|how many suspects are there|who can I choose from|who are the suspects again)"
  list_cards group=room:
    - "(what|which) (are the rooms|are the places|rooms does the house have|rooms can I choose from|places are there|rooms are in the game)"
    - "<ask> (list|name|read out|tell me|remind me of) [all] the (rooms|places)"
    - "how many rooms are there"
  list_cards group=weapon:
    - "(what|which) (are the weapons|are the things|weapons are there|weapons can I choose from|were the weapons|things are there) [again]"
    - "<ask> (list|name|read out|tell me|remind me of) [all] the weapons"
    - "how many weapons are there"
  options:
    - "where (can|could) I (go|move|get to) [now|from here]"
  about:
    - "(who is|who's|who was|which one is|what does it say about) {suspect} [again]"
    - "<ask> (describe|tell us about|tell me more about) {suspect}"
    - "what (does {suspect} do|is {suspect}'s job|is {suspect}'s name|is {suspect}'s motive|is {suspect} called)"
  backstory:
    - "who (was killed|got murdered|is the victim|is dead|was the victim|has died)"
    - "what (was the crime|happened to the victim)"
  card_count:
    - "how many cards (do I have|have I got|has {player} got|is {player} holding|did {player} get|does {player} hold)"
  card_count everyone=yes:
    - "how many cards (does everyone have|do we each have|has everybody got|does each player get)"
  how_far:
    - "how (far|far away|close|many steps|many spaces) is [it to] the {room} [from here|from me|from {player}]"
    - "(can I|could I|will I|would I) (reach|make it to|get as far as|get to) the {room} [with this roll|from here|with that]"
    - "(what do I need|what would I have to roll|how many steps do I need) (to reach|to get to|for) the {room}"
    - "(is that|is my roll|have I rolled) enough (for|to reach) the {room}"
    - "is the {room} (in reach|close|near|far|too far|within reach)"
    - "(what's|which is|what is) the (nearest|closest) room"
    - "(which|what) rooms are (near me|nearby|next to me|closest)"
  describe:
    - "(what's|what is|who's|who is|is anyone|what weapons are|is there anything) in (this room|here|here with me)"
    - "(what's|what is|what weapons are|which players are|who else is|is anybody|is there someone) in the {room}"
    - "(describe this room|look around|describe the {room})"
  where_is:
    - "(where is|where's|which room has|what room holds) the {weapon} [now|on the board]"
    - "(where are the weapons|which room is the {weapon} in)"
  suggestions:
    - "what did {player} (suggest|ask about|guess|ask for|just suggest) [last time|last turn|again]"
    - "what was (the last|{player}'s|{player}'s last|that) (suggestion|guess) [again]"
    - "who (showed|gave|answered|disproved) ({player}|{player} a card|that one|{player}'s suggestion|the last suggestion)"
    - "(what was it|remind me what|tell me what) {player} (suggested|asked about|said)"
    - "(did {player} show anything|could {player} answer that|did {player} have one of those)"
    - "(did anyone show {player} a card|who couldn't answer {player}|who passed on that|which player showed a card)"
  suggestions whose=mine:
    - "what did I (suggest|ask about|guess|just suggest) [last time|last turn]"
    - "(which weapon did I name|who did I name|what was my last suggestion|who showed me a card|who showed me that|who answered my suggestion|who disproved me)"
  suggestions all=yes:
    - "what (has been suggested|suggestions have there been|has {player} suggested|have people suggested) [so far]"
    - "<ask> (list|read out|go over) (the|{player}'s) suggestions"
  accusations:
    - "(what did {player} accuse|what was the wrong accusation|has anyone accused yet|have there been any accusations|who has accused|what was {player}'s accusation)"
  shown way=to-me:
    - "(what|which card) did ({player}|she|they|that player) (show|just show|give) me [again|last time]"
    - "(what|which) cards (have I been shown|has {player} shown me|have I seen from {player})"
    - "(what was I shown|what was the card I was shown|what card did he show|what card was that)"
  shown way=by-me:
    - "(what|which card|which cards) (did I show|have I already shown|did I give) ({player}|them|people|to {player}|so far)"
    - "(remind me|tell me) (what|which card) I (showed|gave) {player}"
    - "which of my cards (has {player} seen|have been seen|does {player} know)"
  verse:
    - "<ask> (read|say|repeat|tell me) (my|the) (verse|poem|lines|lines I've earned) [again|once more|up to now]"
    - "(which|what|how many) lines (do I have|have I got) [so far]"
  whats_left group=room:
    - "(what|which) rooms (are left|are still possible|could it be|have I not crossed off|do I still need)"
  whats_left group=suspect:
    - "(what|which) suspects (are left|are still possible|could it be|haven't I ruled out|do I still need)"
  whats_left group=weapon:
    - "(what|which) weapons (are left|are still possible|could it be|haven't I ruled out|do I still need)"
  rule topic=stay:
    - "(am I allowed to|is it allowed to|are you allowed to|can you|can a player) (stay in the same room|stay in a room|go back into the same room)"
    - "can I (stay in this room|stay in the same room|suggest here again|use this room twice)"
    - "do I (have to|need to) (move|leave the room|move every turn|leave this room)"
  rule topic=sharing:
    - "can (two players|two people|we both|more than one pawn) (be in|share|go in) (the same room|one room|a room)"
    - "are (two pawns|several people|we both) allowed in (one room|the same room)"
    - "can I (go in a room|enter a room) (that someone else is in|with {player} in it|if it's occupied)"
  rule topic=passages:
    - "(are there any|is there a|can I take the|where is the|I'll take the) (secret passage|secret passages|shortcut)"
  rule topic=suggest:
    - "(how do suggestions work|what is a suggestion|how do I make a suggestion|how many suggestions do I get|can I suggest twice|do I get a second suggestion)"
    - "(do I have to|must I|does it have to) (be in the room to suggest it|suggest the room I'm in|be this room)"
    - "can I suggest (a different room|another room|from the corridor|in the hallway)"
  rule topic=must_suggest:
    - "(do I have to|must I|do you need to) (suggest|make a suggestion|guess every turn)"
  rule topic=own_cards:
    - "(can I|am I allowed to|is it okay to|can you) (suggest|name|use|ask about) (a card I hold|my own cards|a card from my hand|something I already hold|one of my own|cards I have)"
    - "(can I|am I allowed to) bluff"
  rule topic=showing:
    - "(does {player} have to show cards|do I have to show a card|what if I have two of the cards|how many cards do I show|who has to show a card|can I refuse to show|who sees the card|can I lie about my cards)"
  rule topic=undisproved:
    - "what (if|happens if|does it mean when|happens when) (nobody|no one) (shows a card|has the cards I name|can disprove it|has any of them|has a card)"
  rule topic=accuse:
    - "(when can I accuse|how do I accuse|how do accusations work|how many accusations do I get|can I accuse after suggesting|can I accuse from any room)"
    - "do I (have to|need to) be in the room to accuse"
    - "(what's|what is) the difference between (suggesting and accusing|a suggestion and an accusation)"
  rule topic=wrong:
    - "what (if|happens if|happens when|will happen if) (I accuse wrongly|my accusation is wrong|I get it wrong|you guess wrong|I'm wrong|I answer wrong|I miss the riddle)"
    - "(am I out if I'm wrong|do I get another try|do I still show cards when I'm out|is there a penalty for a wrong accusation)"
  rule topic=interviews:
    - "(how do interviews work|how many questions do I get|can the suspects lie|do the suspects tell the truth|how do I question a suspect)"
  rule topic=verse:
    - "(how long is the verse|how many lines are there in all|how many lines are in the poem)"
  rule topic=envelope:
    - "(what is the envelope|how many cards are in the envelope|what goes in the envelope)"
  rule topic=hunt:
    - "what (happens after the case is solved|is the hunt|are the riddles for|is the inheritance|is the verse for)"
    - "how (does the hunt|do the riddles) work"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) (the {weapon}|{suspect}|the {room})"
    - "<will> (cross|mark|rule) (the {weapon}|{suspect}|the {room}) (off|out|as ruled out|as a no)"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) (the {weapon}|{suspect}|the {room}) as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) (the {weapon}|{suspect}|the {room})"
  mark sign=yes:
    - "<ask> (circle|star|highlight) (the {weapon}|{suspect}|the {room})"
    - "<ask> mark (the {weapon}|{suspect}|the {room}) as (likely|the answer|a yes|the one)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) (the {weapon}|{suspect}|the {room})"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) (the {weapon}|{suspect}|the {room})"
