# How people put Mansion's moves and questions in their own words (docs/grammars.md).

values:
  kind: {kind: furniture}

examples:
  move:
    - "<will> (go|move|head|walk|step|run|go through|go on|wander|carry on|proceed|continue|go straight|make my way|sneak|pop) (to|into|over to|in|back to|through to|on to|back into) (room {number}|the {room}|room number {number})"
    - "<will> (enter|try|visit|explore|open|unlock|check out|take) (room {number}|the {room})"
    - "<will> (open|try|unlock|go through|take) the door to (room {number}|the {room}|{number})"
    - "<will> (follow|join|go after|go with) ({player}|him|her|them) (into|to|in) (room {number}|the {room})"
    - "(take|move|put|send) (me|my pawn|{player}) (to|in|into) (room {number}|the {room})"
    - "(I'm|I am|{player} is|we're) (going to|heading to|off to|moving into|going into|now in|at the door of) (room {number}|the {room})"
    - "(off to|over to|into|on to|back to|through to|onwards to|straight on to|to) (room {number}|the {room}|{number})"
    - "(room {number}|the {room}) (for me|for me too|next|it is|sounds good|as well)"
    - "room {number}"
    - "<will> see what's (in|behind the door to) room {number}"
    - "<will> use my (last|next|other|second) (move|action) to (go to|enter|move to) (room {number}|the {room})"
    - "<will> (go|move|head|walk) (to|into|to number|into number) {number}"
    - "<will> (go inside|go in|enter|step inside|come in|go in as well|go in too|enter the house|walk in)"
    - "<will> (open the front door|open this door|go through the door|try the door|move|leave this room|go to another room|go next door|go back out)"
  search:
    - "<will> (search|check|examine|inspect|try|open|investigate|go through|check out|open up|explore|do|lift|lift up|move|pull out|turn over|go for|pick|have a go at) the {furniture} [again|next|too|as well]"
    - "<will> (search|check|go through|open|look in) the {furniture} (drawers|cushions|shelves|lid|doors)"
    - "(one more|another) (go at|look at|search of|look in) the {furniture}"
    - "<will> use my (last|next|other|second) (move|action) (to search|to check|on) the {furniture}"
    - "<will> (look|peek|have a look|take a look|search|check|rummage|dig|poke around|have a peek) (in|inside|under|behind|at|through|underneath|on) the {furniture}"
    - "<will> see (what's|if there's anything|what is) (in|under|behind|inside) the {furniture}"
    - "(what's|is there something|is anything|anything|what is) (inside|under|behind|hidden in|in) the {furniture}"
    - "(I'm|I am|{player} is) (searching|checking|looking in|opening|looking under) the {furniture}"
    - "<ask> (search|check|open) the {furniture} for me"
    - "<will> give the {furniture} (a|another) (search|look|try|go)"
    - "<will> (search|check|try|open|look in) (number|piece|code|furniture|item) {number}"
    - "<will> (search|search something|search the furniture|do a search|search here)"
  talk:
    - "<will> (talk to|challenge|speak to|have a word with|chat with|have a chat with|roll against|fight|take on|speak with|duel) {player}"
    - "<will> (steal|pinch|nick|win) (a card|something|one of the cards) (from|off) {player}"
    - "<will> (steal|challenge for|go after|try for|fight for) {player}'s {card}"
    - "<will> steal the {card} [from {player}]"
    - "<will> (challenge|fight|roll against) {player} for (a|the|his|her|their) (card|{card})"
    - "<will> (challenge someone|steal a card|have a talk|do a challenge)"
    - "{player}, (let's talk|I challenge you|we need to talk)"
  take:
    - "<will> (take|have|grab|pick|choose) (the|her|his|their) {card} [card|from {player}|off {player}]"
    - "<will> (take|have|grab) {player}'s {card}"
    - "(give me|hand over|I want) the {card}"
  whose_turn:
    - "(my turn|my go|it's my turn|it's my go|me next)"
  describe:
    - "<ask> describe (this room|the room|the {room}|room {number}|where I am) [again]"
    - "(what's|what is|what furniture is|what else is) in (this room|here|the {room}|room {number}) [again]"
    - "what (can I|is there to|can we) (search|look in|see) [here|in here|in this room]"
    - "<will> (look around|have a look around|look round the room|take a look around|see what's in here)"
    - "(list|tell me|read out) the (furniture|pieces) [here]"
  who_has:
    - "who (has|has got|is holding|holds|took|got|found) the {card} [card|now]"
    - "(does anyone have|has anybody got|has anyone found|where is|where's) (the|a) {card}"
    - "(has the {card} been found|does anybody have a {card} yet|who's the one with the {card}|who picked up the {card}|who is the {card} with)"

  table_talk:
    - "(I|you|he|she|we|{player}) (searched|already checked|looked in|tried|opened|has done|never searched) the {furniture}"
    - "(did you|have you|why would you|you should|are you going to|somebody should|did anyone) (search|check|try|look in) the {furniture}"
    - "(I'll|I might|I should|we could) (search|check|try|do) the {furniture} (next time|later|tomorrow|next turn)"
    - "(the|my|our|that) {furniture} (is broken|was empty|is so old|needs cleaning|is making a noise|came from my aunt|has nothing|is comfy)"
    - "(get off|sit on|turn off|put it on|don't jump on|wipe|go and lie on|feet off|switch on) the {furniture}"
    - "(it's|it must be|I bet it's|the milk is|your phone is|there's nothing|I left it) (in|on|under) the {furniture}"
    - "(go to|time for|it's past|I'm off to) {furniture} (now|soon|young man|after this)"
    - "the {room} (needs painting|is freezing|is upstairs|smells funny|was locked|is closed on Sundays)"
    - "I (left it|was|put them|saw him|work out|spent all day) in the {room}"
    - "(I'm just nipping|I'm just going|I need to run|I have to pop) to the {room}"
    - "(you|he|she|{player}) (went to|should go to|was in|keeps going to|has been in) (the {room}|room {number})"
    - "(it's|it must be|I bet it's|the money is|was that|we stayed) in room {number}"
    - "(I need|I have|I meant|remind me) to (talk to|speak to|ring) {player} (about work|tomorrow|about the weekend|later)"
    - "(I'm not talking to|she was talking to|go and talk to|stop talking to) {player}"
    - "(I need|I've lost|you need|he has|I never get|she stole|we hired) (the|my|a) {card}"
    - "(take|check|open|search) (your time|your shoes off|the window|the wine|online|your pockets|my email|a seat|it easy)"
    - "(leave|forget|forget about|skip|ignore|stay away from|keep off) the {furniture} [alone]"
    - "(is there room|make room|no room|the room is spinning|go to your room)"
    - "(someone's at|shut|answer) the door"
