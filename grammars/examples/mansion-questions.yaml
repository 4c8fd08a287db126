# How people ask about Mansion's table and its rules (docs/understanding.md).

examples:
  searched:
    - "what (has been|have we|have I|did we|has {player}) (searched|checked|tried|looked in) [so far|already|in the {room}|in room {number}]"
    - "(which|what) (pieces|things|furniture|ones) (have been|were|has been) (searched|checked|done) [already]"
    - "(has|was) the {furniture} (been searched|searched already|been checked|been tried)"
    - "(has anyone|has anybody|has someone|did someone) (searched|checked|tried|search) the {furniture} [yet|already]"
    - "(is there anything more|is it worth looking again|was there anything|was there a clue|did anyone find something) in the {furniture}"
    - "(has anything in here been searched|which things has {player} already searched|what's been looked at|what have we been through already)"
    - "(did I already search the {furniture}|is the {furniture} still unsearched|is the {furniture} done|did {player} check the {furniture})"
    - "(is the {furniture} empty|is there another clue in the {furniture}|what did {player} search|what got searched in the {room})"
    - "(has that been searched|has anyone done that one|did I do that one already|has it been tried)"
    - "(did somebody look in there|is that one used up|have we done those|has anybody had a go at the {furniture})"
    - "did we do the {furniture} yet"
  searched not=yes:
    - "what (hasn't been|haven't we|has nobody|haven't I) (searched|checked|tried) [yet|here|in the {room}]"
    - "(what's|what is) (left|still) to (search|check) [here|in this room|in the {room}]"
    - "(is there anything in here that nobody's searched|what haven't I looked at in this room|which pieces are still unsearched)"
    - "(anything left to look at here|what's not been searched in the {room}|which furniture hasn't been touched)"
    - "(is there anything I haven't tried|how many things are left to search)"
    - "(which of those hasn't been done|which ones are still untouched|what's left in there)"
  asking:
    - "(what|which card|which cards) (does|did) the {furniture} (want|ask for|need)"
    - "(which|what) (pieces|furniture|things) (asked for|want|need|are asking for) (cards|a card|something)"
    - "(which piece wanted the {card}|what asked for the {card}|where do I need the {card}|why didn't the {furniture} open)"
    - "(why didn't the {furniture} tell me anything|what do I need for the {furniture}|who did the {furniture} ask for)"
    - "(what was the {furniture} asking for|which person does the {furniture} want|has anything asked for a card)"
  locked:
    - "(which|what) (doors|ones) are (locked|open|unlocked|still locked)"
    - "is (room {number}|the {room}|the door to {number}) (locked|open|unlocked)"
    - "(are any rooms locked|have we found a locked room|which room was locked|where do I need a key|what's locked|what rooms are open)"
    - "(which door was the locked one|are there any locked doors|which room needs a key|do I need a key for room {number})"
    - "(is room {number} still locked|why couldn't {player} get into room {number}|why can't I get into room {number})"
    - "(why couldn't I get in there|which room couldn't {player} get into|has room {number} been opened|can anyone get into room {number})"
  doors:
    - "where (can|could) I (go|move|get to) [now|from here]"
    - "<will> (try|explore|go to|open) (a new room|another room|a different room|somewhere new)"
    - "(where do|where does) (the doors|this door|this room|the doorways) (go|lead|lead to)"
    - "(what|which) (doors are there|rooms are next door|rooms connect to this one|exits are there|are the exits)"
    - "(what's|what is|which rooms are) (next to|beside|connected to) (the {room}|room {number}|this room|here)"
    - "(which rooms can I get to from here|what are the ways out|what does room {number} connect to|is there a door to room {number})"
    - "(does this room lead to the {room}|how many doors are in here|what's through the doors|where can {player} go|what's next door)"
    - "(which way can I go from the foyer|what rooms join on to this one|how do I get out of here)"
  rooms:
    - "(what|which) rooms (have we found|have we been in|are there|have been explored|do we know|have been discovered)"
    - "<ask> (list|read out|tell me) the rooms"
    - "how many rooms (are there|is it|does the mansion have)"
    - "(how many rooms have we opened|which rooms are known|what have we discovered so far|what are the room numbers)"
    - "which rooms have been visited"
  rooms not=yes:
    - "(what|which) rooms (haven't we been in|are unexplored|has nobody entered|are left to explore|haven't been found)"
    - "(which rooms are still unexplored|where haven't we been|how many rooms are left to find|which rooms hasn't anyone been in)"
  how_far:
    - "how (far|far away|many moves) is [it to] (the {room}|room {number}) [from here|from {player}]"
    - "(how do I get|what's the way|which way is it|how many moves to get) to (the {room}|room {number})"
    - "can I (reach|make it to|get as far as) (the {room}|room {number})"
    - "(how far away is {player}|how many doors is it to room {number}|how far is the {furniture}|how many moves back to the foyer)"
    - "(is the {room} next door|what's the quickest way to the {room}|how do I get back to the {room}|how do I get to the {furniture})"
    - "how many rooms away is the {room}"
    - "(how far is that|how far away is it|can I get there this turn|how long to get there|which one is closer)"
    - "(is it near me|which of those is nearest|how do I get there|how many moves is that|how many doors away is she)"
    - "is that next door"
    - "is that far"
  where_is:
    - "(where is|where's|where was|which room has|where did we see) the {furniture}"
    - "(which|what) room is the {furniture} in"
    - "(has the {furniture} turned up yet|is the {furniture} in this room|is there a {furniture} in here|where did I see the {furniture})"
    - "(where can I find the {furniture}|have we found the {furniture})"
    - "(where's that|where is that one now|whereabouts is it|where would I find it|which room is it in)"
    - "(what room was that in|is it in here|which room was the {furniture} in again)"
    - "where is it"
  describe:
    - "(what|which) (number is the {room}|room is number {number}|room is this|was in room {number})"
    - "what (furniture is here|is in the room I'm in|is there to search|can I look in|am I able to search)"
    - "(who else is in this room|who's in here with me|who is in the {room}|is anyone in room {number}|how many things are in here)"
    - "(what's this room called|what room is {number}|what kind of room is room {number}|have we found the {room} yet)"
    - "(is there anything to search in the foyer|what was the furniture again|what's in the room {player} is in)"
    - "(what furniture does the {room} have|what did you say was in here|is anybody still in the foyer|which number was the {room})"
  actions_left:
    - "how many (actions|moves|goes|searches) (are left|have I got left|does {player} have left|remain|more do I have|have I used)"
    - "(do I have any actions left|is this my last action|was that my last move)"
    - "(how many more things can I do this turn|did that cost me a move|did that use an action|have I got another go|do I have another action)"
    - "(how many actions have I had|is my turn finished|can I still do something|how much of my turn is left|how many searches do I still have)"
  card_count:
    - "how many (cards|clues) (do I have|have I got|has {player} got|is {player} holding|does {player} have)"
    - "(do I|does {player}) (have|hold) (a {card}|the {card}|any cards)"
    - "(have I got a {card}|am I holding anything|has {player} got a {card}|has {player} got anything|does {player} have any cards yet)"
    - "(have I got the {card}|is {player} holding the {card}|which people are with me|what items do I have|what has {player} picked up)"
  card_count card=key:
    - "how many keys (do I have|have I got|has {player} got|is {player} holding|does {player} have)"
    - "(do I|does {player}) (have|hold) any keys"
  card_count everyone=yes:
    - "(what|what cards|how many cards) (does everyone have|do the others have|has everybody got|is everyone holding)"
    - "who has (what|which cards|the most cards)"
    - "(who has more cards, me or {player}|who's got the most|who is holding what|does anybody have any cards|who has cards I could take)"
  card_count deck=yes:
    - "how many cards are (left|left in the deck|in the pile|still to find)"
    - "(are there any clue cards left|how many clues are still in the deck|is the deck empty|how many cards haven't been drawn)"
  cards:
    - "what (does {player} hold|does {player} have now|has {player} found|has {player} collected|have I collected)"
  list_cards:
    - "(what|which) (cards are there|are the clue cards|items are there|people are there|are the items|cards exist)"
    - "(who are the people on the cards|what are the items you can collect|which people can you find|how many keys are there|what's in the deck)"
    - "(what kinds of clue card are there|name the items)"
  knowledge:
    - "(what|which) hints (do I have|have we had|have there been|have I heard)"
    - "(read me the hints|where is the money not|where can't the money be|what do we know about the money)"
    - "(what were the hints so far|which rooms are ruled out|could the money be in the {room}|is the {room} ruled out)"
    - "(what have the hints told me|which room is the money not in|what do my notes say about the money|what was the public hint)"
    - "(what have I learned about the money|where do I know it isn't)"
  whats_left:
    - "where (could|might|can) the money [still] be"
    - "(how many pieces could still have the money|which furniture is still possible|how many places are left for the money)"
  why:
    - "(why is|how come I ruled out|why did you cross off|what does my notebook say about|why can't it be) the {furniture}"
    - "(could|might|can) the money [still] be in the {furniture}"
    - "(is the {furniture} ruled out|is the {furniture} crossed off|is the {furniture} still possible)"
    - "(why is that crossed off|why is it ruled out|why can't it be that one|how did that get crossed out)"
    - "when did I rule that out"
  rule topic=dice:
    - "<will> (roll|roll the dice|throw the dice)"
  rule topic=goal:
    - "(how do I get the money|what do I need for the money|what does the money ask for)"
    - "(does the money ask for the item or the person first|how many cards do I need to win|what do I need to claim the money)"
    - "(how much money is it|how will I know when I've found the money|do I need cards to take the money|what happens when I find the money)"
  rule topic=turn:
    - "how many (actions|things|searches) (do you get|can I do|do we each get|do I get) [each turn|in a turn|per turn]"
    - "(how many moves can I make in a turn|do I have to use all my actions|what counts as an action|can I end my turn early)"
    - "(can I move and search in the same turn|what can I spend my actions on|can I save actions for later|how many goes do I get each time)"
    - "can I search three times"
  rule topic=moving:
    - "(does moving cost an action|can two people be in the same room|can I go to any room|can I move twice)"
    - "(can I walk through several rooms in a turn|does going back cost an action|can I be in the same room as {player}|do I roll to move)"
    - "(can I jump to any room|can I go back the way I came|how many rooms can I move|do I need dice)"
  rule topic=search:
    - "(can I|am I allowed to|can you) search (the same thing twice|something again|in another room|what someone else searched)"
    - "(how does searching work|what happens when I search|does searching cost an action)"
    - "(can the same piece be searched twice|can I search what {player} searched|can I search a room I'm not in)"
    - "(how many clues can one piece give|what can I find when I search|can I search more than one thing)"
    - "(do I have to be in the room to search it|is it worth searching something twice)"
    - "(can I search the {furniture} again after {player} did|am I allowed to search the {furniture} a second time)"
  rule topic=locked:
    - "(how do I|how can I|how do you) (unlock a door|get into a locked room|get a {card}|open a locked door)"
    - "(what do keys do|what are keys for|what is the {card} for|do I lose the {card}|do you keep the {card} after using it|what if the door is locked|does a room stay unlocked)"
    - "(how do I get hold of a key|where do you find keys|does the door lock again|does a key get used up|how many rooms can be locked)"
    - "(can the others go through once it's unlocked|does any key open any door|do I lose an action if it's locked)"
    - "(what do I need to open a locked room|can I get in without a key)"
  rule topic=talk:
    - "(how do I|how can you|am I allowed to) (steal a card|get the {card} off {player}|get a card from someone|take someone's card)"
    - "(what is a talk|how does talking work|what does talking do|do we have to be in the same room to talk|what if I lose the talk|what happens on a tie|what happens in a talk|what if we roll the same)"
    - "(can I take any card I like if I win|do I have to be in the same room as {player} to talk|can {player} take my cards)"
    - "(can I steal from {player}|does talking use an action|do I lose a card if I lose the roll|who wins if the dice are equal)"
    - "(how do I take a card off somebody|can we trade cards|how does the dice duel work)"
  rule topic=cards:
    - "(what are the cards for|what do clue cards do|how do I get cards|why does it ask for a card|what if I don't have the card|are cards secret)"
    - "(can {player} see my cards|what are the people for|what do the items do|how many cards can I hold|what is the {card} good for)"
    - "(am I allowed to know what cards {player} has|are the other players' cards face up)"
  rule topic=hints:
    - "(what are hints for|are the hints always true|can a hint lie|what is a private note)"
    - "(does everybody hear the hints|what's the difference between a clue and a hint|can I trust the hints)"
    - "can someone else get the same private note"
  rule topic=trapdoor:
    - "(is there a trapdoor|what does the trapdoor do|what happens with the trapdoor)"
  mark sign=no:
    - "<ask> (cross off|cross out|rule out|strike off|eliminate|tick off) the {furniture}"
    - "<will> (cross|mark|rule) the {furniture} (off|out|as ruled out|as a no)"
    - "(cross that off|cross it out|cross that one off my list|rule that out|strike that one off|put a line through it)"
    - "(you can scratch that one off|take it off my list|cross them both off|mark that as a no)"
    - "(scratch the {furniture} off my list|put a line through the {furniture})"
  mark sign=maybe:
    - "<ask> (mark|note|put|put down) the {furniture} as (a maybe|possible|maybe|suspicious)"
    - "put a question mark (by|on|next to) the {furniture}"
    - "(put that down as a maybe|mark it as possible|put a question mark on that one|pencil that one in)"
  mark sign=yes:
    - "<ask> (circle|star|highlight) the {furniture}"
    - "<ask> mark the {furniture} as (likely|the answer|a yes|the one)"
    - "(circle that|circle that one for me|put a star by it|mark that as the answer)"
  mark sign=none:
    - "<ask> (unmark|uncross|clear my mark on|remove the mark from|erase my mark for) the {furniture}"
    - "(unmark it|rub that mark out|take my mark off that one|put that one back on my list)"
  tell_about:
    - "(tell me about|what do we know about|what's the story with) (the {furniture}|the {room}|room {number}|the {card})"
    - "(tell me about that one|what do we know about it|tell me more about it|what have we got on that)"
    - "anything known about that one"
  searched past=yes:
    - "(who searched the {furniture}|what did {player} find in the {furniture}|what did I get from the {furniture})"
    - "(what came out of the {furniture}|what was in the {furniture}|what did we find in the {furniture}|what did the {furniture} say)"
    - "(what was the hint in the {furniture}|what happened when I searched the {furniture}|who looked in the {furniture})"
    - "(did the {furniture} have anything in it|which card was in the {furniture})"
    - "(who searched it|what was in it|what did she find in there|what came out of that one)"
  where_am_i:
    - "(is {player} still in the foyer|is {player} in the {room}|am I in the {room}|what number room am I in|is {player} in room {number})"
    - "what's my room number"
  last_turn:
    - "(which thing did I just search|what did {player} just find|where did {player} just go|what did I search last)"
    - "(what did {player} search last turn|which room did {player} open)"
  who_has past=yes:
    - "(where did I find the {card}|where did the {card} come from|how did {player} get the {card}|where was the {card} found)"
    - "which piece gave me the {card}"
  code:
    - "(what's the code for the {furniture}|what number is the {furniture}|what's the {furniture}'s number)"
    - "(what numbers are those pieces|what's its number|what's the code for that|what are their codes)"
    - "(what number is that one|read me the furniture codes|what do I key in for it|give me the numbers for those)"
  rule topic=size:
    - "(how many pieces of furniture are there in all|how big is the mansion|how many clue cards are there altogether)"
  rule topic=asking:
    - "(what does it mean when furniture wants a card|what if it asks for something I haven't got|do I lose a card when I show it)"
    - "(do I have to give up the card|why does the furniture ask for things|can I come back when I have the card)"
    - "(does a piece that asks have the money|do I keep my cards after using them)"
  rule topic=deck:
    - "(what happens when the clue cards run out|what if the deck is empty|what if there are no cards left to draw)"
