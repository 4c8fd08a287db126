# How people ask about Tharong's table and its rules (docs/understanding.md).

examples:
  list_cards group=suspect:
    - "(who|what) (were|are) (all the|the other|the possible) (suspects|characters|people) [again]"
    - "<ask> (list|name|read out|tell me|remind me of) the (suspects|characters)"
    - "(which suspects are there|how many suspects are there|who can I choose from|who are the suspects again)"
    - "(who are the people that might have done it|who could the murderer be|can you run through the suspects|what are the suspects called)"
    - "who are the guests"
  list_cards group=room:
    - "(what|which) (are the rooms|are the places|rooms does the house have|rooms can I choose from|places are there|rooms are in the game)"
    - "<ask> (list|name|read out|tell me|remind me of) [all] the (rooms|places)"
    - "how many rooms are there"
    - "(can you run through the rooms|what rooms are on the board|what are the rooms called)"
  list_cards group=weapon:
    - "(what|which) (are the weapons|are the things|weapons are there|weapons can I choose from|were the weapons|things are there) [again]"
    - "<ask> (list|name|read out|tell me|remind me of) [all] the weapons"
    - "how many weapons are there"
    - "(can you run through the weapons|what could the weapon be|what are the possible weapons|what weapons can I name)"
  options:
    - "where (can|could) I (go|move|get to) [now|from here]"
    - "(which rooms can I reach|which rooms can I get to with that|where can I get to with a {number}|what rooms are in range)"
    - "(where will that take me|what were the rooms I could reach)"
  about:
    - "(who is|who's|who was|which one is|what does it say about) {suspect} [again]"
    - "<ask> (describe|tell us about|tell me more about) {suspect}"
    - "what (does {suspect} do|is {suspect}'s job|is {suspect}'s name|is {suspect}'s motive|is {suspect} called)"
    - "(what's {suspect}'s real name|what does {suspect} do for a living|what's the name of {suspect}|who did you say {suspect} was)"
  backstory:
    - "who (was killed|got murdered|is the victim|is dead|was the victim|has died)"
    - "what (was the crime|happened to the victim)"
  solution:
    - "(who was the murderer|who was the killer|who was the culprit|who killed him in the end|who did it again)"
    - "where (was it hidden|is it hidden|was the inheritance|do we look|did you say to look) [again]"
  standing:
    - "how many lines (has {player} got|does {player} have|has everyone got|has {player} earned)"
    - "how many lines of the (verse|poem) (has {player} got|does {player} have|has everyone got)"
  card_count:
    - "how many cards (do I have|have I got|has {player} got|is {player} holding|did {player} get|does {player} hold)"
    - "(how many cards is {player} holding|how big is {player}'s hand|how many did {player} get dealt)"
  card_count everyone=yes:
    - "how many cards (does everyone have|do we each have|has everybody got|does each player get)"
    - "(does everybody have the same number of cards|who has the most cards)"
  how_far:
    - "how (far|far away|close|many steps|many spaces) is [it to] the {room} [from here|from me|from {player}]"
    - "(can I|could I|will I|would I) (reach|make it to|get as far as|get to) the {room} [with this roll|from here|with that]"
    - "(what do I need|what would I have to roll|how many steps do I need) (to reach|to get to|for) the {room}"
    - "(is that|is my roll|have I rolled) enough (for|to reach) the {room}"
    - "is the {room} (in reach|close|near|far|too far|within reach)"
    - "(what's|which is|what is) the (nearest|closest) room"
    - "(which|what) rooms are (near me|nearby|next to me|closest)"
    - "(how many steps to the {room}|how far am I from the {room}|can I get to the {room} with a {number}|how many more to the {room})"
    - "(is {number} enough for the {room}|what's the closest room to me|how far is {player} from the {room}|how far off is the {room})"
    - "(how far is that|how far away is it|can I get there this turn|how long to get there|which one is closer)"
    - "(is it near me|which of those is nearest|how far is {suspect}|how far away is {suspect} from me)"
    - "(can I reach {suspect}|how many steps to {suspect}|is {suspect} close by|can I get to {suspect} with this roll)"
    - "(how far away is she|can I reach him|what do I need to roll for that|is that enough to get there)"
    - "is that far"
  describe:
    - "(what's|what is|who's|who is|is anyone|what weapons are|is there anything) in (this room|here|here with me)"
    - "(what's|what is|what weapons are|which players are|who else is|is anybody|is there someone) in the {room}"
    - "(describe this room|look around|describe the {room})"
    - "(is the {room} empty|is there anybody in here with me|who else is in here|which weapon is in this room|is anyone in the {room} right now)"
    - "(am I alone in here|is there a weapon in the {room}|what's lying in the {room})"
    - "(is anyone in the {room}|is there anybody in the {room}|who was in the {room})"
  where_is:
    - "(where is|where's|which room has|what room holds) the {weapon} [now|on the board]"
    - "(where are the weapons|which room is the {weapon} in)"
    - "(where did the {weapon} end up|where is the {weapon} now|where is the {weapon} lying|is the {weapon} in this room)"
    - "(did the {weapon} get moved|where's the {weapon} got to)"
    - "(where's that|where is that one now|whereabouts is it|where would I find it)"
    - "where is it"
  suggestions:
    - "what did {player} (suggest|ask about|guess|ask for|just suggest) [last time|last turn|again]"
    - "what was (the last|{player}'s|{player}'s last|that) (suggestion|guess) [again]"
    - "who (showed|gave|answered|disproved) ({player}|{player} a card|that one|{player}'s suggestion|the last suggestion)"
    - "(what was it|remind me what|tell me what) {player} (suggested|asked about|said)"
    - "(did {player} show anything|could {player} answer that|did {player} have one of those)"
    - "(did anyone show {player} a card|who couldn't answer {player}|who passed on that|which player showed a card)"
    - "(which weapon was {player} asking about|who did {player} suspect|which room did {player} name|has anyone asked about the {weapon})"
    - "(has {suspect} been suggested|who suggested the {weapon}|has the {room} come up yet|who did {player} name|did anybody disprove {player})"
    - "(did {player} get shown a card|who was it that showed {player} a card|what did {player} just ask|did anyone pass)"
    - "who showed (her|him|them) (something|a card|one)"
    - "(who couldn't show a card|what was the guess just now|has {player} made a suggestion yet)"
  suggestions whose=mine:
    - "what did I (suggest|ask about|guess|just suggest) [last time|last turn]"
    - "(which weapon did I name|who did I name|what was my last suggestion|who showed me a card|who showed me that|who answered my suggestion|who disproved me)"
    - "(remind me who I suggested|which weapon did I say|who was it that answered me|did {player} have anything to show me)"
    - "(did anybody show me a card|which suspect did I ask about|what was my guess|which room did I suggest|did {player} pass on my suggestion)"
    - "(what did I ask last time|who did I just name)"
  suggestions all=yes:
    - "what (has been suggested|suggestions have there been|has {player} suggested|have people suggested) [so far]"
    - "<ask> (list|read out|go over) (the|{player}'s) suggestions"
    - "(how many suggestions have there been|what has everyone guessed|what are all the guesses so far)"
  accusations:
    - "(what did {player} accuse|what was the wrong accusation|has anyone accused yet|have there been any accusations|who has accused|what was {player}'s accusation)"
  shown way=to-me:
    - "(what|which card) did ({player}|she|they|that player) (show|just show|give) me [again|last time]"
    - "(what|which) cards (have I been shown|has {player} shown me|have I seen from {player})"
    - "(what was I shown|what was the card I was shown|what card did he show|what card was that)"
    - "(what do I know about {player}'s hand|which of {player}'s cards have I seen|what was the card {player} let me see)"
    - "(which card did I get shown|what cards do I know {player} has|what did I get to see|remind me what {player} showed me)"
  shown way=by-me:
    - "(what|which card|which cards) (did I show|have I already shown|did I give) ({player}|them|her|him|people|to {player}|so far)"
    - "(remind me|tell me) (what|which card) I (showed|gave) {player}"
    - "which of my cards (has {player} seen|have been seen|does {player} know)"
    - "(did I show {player} anything|what card did you show {player} for me|have I shown anyone a card|which one of mine did {player} see)"
  verse:
    - "<ask> (read|read me|say|repeat|tell me) (my|the) (verse|poem|lines|lines I've earned) [again|once more|up to now]"
    - "(which|what|how many) lines (do I have|have I got) [so far]"
  whats_left group=room:
    - "(what|which) rooms (are left|are still possible|could it be|have I not crossed off|do I still need)"
    - "(how many rooms do I have left|where could it still have happened|which rooms are still open on my sheet)"
  whats_left group=suspect:
    - "(what|which) suspects (are left|are still possible|could it be|haven't I ruled out|do I still need)"
    - "(which suspects are left on my sheet|who could still have done it|how many suspects do I have left|who's still a suspect)"
    - "who could still be the (murderer|killer|culprit)"
  whats_left group=weapon:
    - "(what|which) weapons (are left|are still possible|could it be|haven't I ruled out|do I still need)"
    - "(how many weapons are left for me|what could the weapon still be|which weapons am I missing)"
  rule topic=stay:
    - "(am I allowed to|is it allowed to|are you allowed to|can you|can a player) (stay in the same room|stay in a room|go back into the same room)"
    - "can I (stay in this room|stay in the same room|suggest here again|use this room twice)"
    - "do I (have to|need to) (move|leave the room|move every turn|leave this room)"
    - "(can I stay in here next turn|can I go out and come straight back in|am I allowed to stay where I am)"
    - "(can I suggest in the same room again next time|do I have to leave next turn|can I go back into the room I just left)"
    - "can I skip rolling and stay"
  rule topic=sharing:
    - "can (two players|two people|we both|more than one pawn) (be in|share|go in) (the same room|one room|a room)"
    - "are (two pawns|several people|we both) allowed in (one room|the same room)"
    - "can I (go in a room|enter a room) (that someone else is in|with {player} in it|if it's occupied)"
    - "(can I go in where {player} is|can {player} and I be in the same room|does {player} block the room)"
  rule topic=passages:
    - "(are there any|is there a|can I take the|where is the|I'll take the) (secret passage|secret passages|shortcut)"
  rule topic=suggest:
    - "(how do suggestions work|what is a suggestion|how do I make a suggestion|how many suggestions do I get|can I suggest twice|do I get a second suggestion)"
    - "(do I have to|must I|does it have to) (be in the room to suggest it|suggest the room I'm in|be this room)"
    - "can I suggest (a different room|another room|from the corridor|in the hallway)"
    - "(can I have another go at suggesting|can I suggest a room I'm not in|what do I name in a suggestion|what happens after I suggest)"
    - "(can I name any room I like|do I need to be in a room to guess)"
  rule topic=must_suggest:
    - "(do I have to|must I|do you need to) (suggest|make a suggestion|guess every turn)"
  rule topic=own_cards:
    - "(can I|am I allowed to|is it okay to|can you) (suggest|name|use|ask about) (a card I hold|my own cards|a card from my hand|something I already hold|one of my own|cards I have)"
    - "(can I|am I allowed to) bluff"
    - "(am I allowed in a room that I have the card for|can I suggest the room if I hold it)"
  rule topic=showing:
    - "(does {player} have to show cards|do I have to show a card|what if I have two of the cards|how many cards do I show|who has to show a card|can I refuse to show|who sees the card|can I lie about my cards)"
    - "(who has to answer my suggestion first|does {player} get to see the card I was shown|did {player} get to see that card)"
    - "(does everyone see the card|can I pick which card I show|do I have to show all the cards I have|can more than one person show me a card)"
    - "(what order do people answer in|what if I have none of the cards|do I have to tell the truth)"
    - "(did {player} see the card {player} showed me|who else saw that card|can {player} see what I was shown)"
  rule topic=undisproved:
    - "what (if|happens if|does it mean when|happens when) (nobody|no one) (shows a card|has the cards I name|can disprove it|has any of them|has a card)"
  rule topic=accuse:
    - "(when can I accuse|how do I accuse|how do accusations work|how many accusations do I get|can I accuse after suggesting|can I accuse from any room)"
    - "do I (have to|need to) be in the room to accuse"
    - "(what's|what is) the difference between (suggesting and accusing|a suggestion and an accusation)"
    - "(how many times may I accuse|can I accuse straight away|can I accuse when it's not my turn|do I have to go somewhere special to accuse)"
    - "(can I suggest and accuse in the same turn|is accusing the same as suggesting|what do I do when I know the answer)"
    - "can I accuse from the corridor"
  rule topic=wrong:
    - "what (if|happens if|happens when|will happen if) (I accuse wrongly|my accusation is wrong|I get it wrong|you guess wrong|I'm wrong|I answer wrong|I miss the riddle)"
    - "(am I out if I'm wrong|do I get another try|do I still show cards when I'm out|is there a penalty for a wrong accusation)"
    - "(what if all of us accuse wrongly|if somebody is out do they still show cards|can I keep playing after a wrong accusation)"
    - "(do I lose if I accuse the wrong person|am I out if my suggestion is wrong)"
  rule topic=interviews:
    - "(how do interviews work|how many questions do I get|can the suspects lie|do the suspects tell the truth|how do I question a suspect)"
    - "what did {suspect} (say to|tell) {player}"
  rule topic=goal:
    - "(I know where the inheritance is|I know where it's hidden|how do I claim the inheritance|how do I guess the hiding place)"
    - "(what places can I guess|where could the fortune be|what sort of place is it hidden in)"
  rule topic=verse:
    - "(how long is the verse|how many lines are there in all|how many lines are in the poem)"
    - "how many lines has the verse got"
  rule topic=envelope:
    - "(what is the envelope|how many cards are in the envelope|what goes in the envelope)"
    - "(what is inside the envelope|what kinds of card are in the envelope|can anyone see the envelope|could one of my cards be the answer)"
  rule topic=hunt:
    - "what (happens after the case is solved|is the hunt|are the riddles for|is the inheritance|is the verse for)"
    - "how (does the hunt|do the riddles|does this riddle bit|does this part) work"
    - "(what happens after somebody solves the murder|is the game over when someone accuses rightly|is there a second part)"
    - "what do I get for solving the case"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) (the {weapon}|{suspect}|the {room})"
    - "<will> (cross|mark|rule) (the {weapon}|{suspect}|the {room}) (off|out|as ruled out|as a no)"
    - "(cross that off|cross it out|cross that one off my list|rule that out|strike that one off|put a line through it)"
    - "(you can scratch that one off|take it off my list|cross them both off|mark that as a no|cross her off)"
    - "(rule him out|scratch {suspect} off my list|put a line through the {weapon})"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) (the {weapon}|{suspect}|the {room}) as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) (the {weapon}|{suspect}|the {room})"
    - "(put that down as a maybe|mark it as possible|put a question mark on that one|pencil that one in)"
  mark sign=yes:
    - "<ask> (circle|star|highlight) (the {weapon}|{suspect}|the {room})"
    - "<ask> mark (the {weapon}|{suspect}|the {room}) as (likely|the answer|a yes|the one)"
    - "(circle that|circle that one for me|put a star by it|mark that as the answer)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) (the {weapon}|{suspect}|the {room})"
    - "(unmark it|rub that mark out|take my mark off that one|put that one back on my list)"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) (the {weapon}|{suspect}|the {room})"
    - "(why is that crossed off|why is it ruled out|why can't it be that one|how did that get crossed out)"
    - "(when did I rule that out|why is she crossed off|why can't it be him)"
  tell_about:
    - "(what's the story with|what's been going on with) (the {weapon}|{suspect}|the {room})"
    - "(tell me about that one|what do we know about it|tell me more about it|what have we got on that)"
    - "(anything known about that one|what do we know about her|what have we got on him)"
  doors:
    - "(what's next door to the {room}|which rooms are next to the {room}|what's on either side of the {room}|what's beside this room)"
    - "(which rooms are the neighbours of the {room}|what comes after the {room})"
  where_am_i:
    - "(is {player} in the {room}|am I in the {room}|is {player} still at the start|is {player} in the corridor|which room did {player} go into)"
  suggestions answered=yes:
    - "(did {player} have anything to show|did {player} have anything to show {player}|did {player} pass|did {player} show {player} a card)"
    - "(was it {player} who showed a card|could {player} disprove it|who did {player} show a card to)"
  cards:
    - "(which weapons do I have|which suspects are in my hand|which rooms am I holding|do I have any weapons|what rooms have I got)"
  knowledge:
    - "(which suspects can I already cross off|which weapons have I ruled out|which rooms have I crossed off|who have I eliminated)"
    - "who is in the clear"
  rule topic=size:
    - "(how many spaces is it all the way round|how long is the corridor)"
  rule topic=short:
    - "(what happens if I don't get as far as a room|what if my roll isn't enough|what if I end up in the corridor|can I stop in the corridor)"
    - "what if I can't reach any room"
  rule topic=tokens:
    - "(does the suspect get moved when I name them|does the weapon move when I suggest it|does my pawn get dragged into the room)"
    - "(does it matter where the weapons are|does the weapon have to be in the room)"
  explain:
    - "(how do you know it's {suspect}|how do you know it's the {weapon}|how do you know it was in the {room})"
    - "(what makes you think it's {suspect}|why must it be {suspect}|how do you know she's lying)"
    - "how do you know {player} has it"
