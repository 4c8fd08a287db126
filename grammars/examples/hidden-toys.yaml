# How children and their families put Hidden Toys' moves and questions in their own words (docs/grammars.md).

values:
  colour: {kind: pawn, slot: pawn}
  child: {kind: pawn, slot: pawn}

examples:
  roll:
    - "(she|he) (wants to|would like to|is going to|will) (roll|throw the dice)"
    - "(she'd|he'd) like to (roll|throw the dice)"
    - "({player}'s|her|his) (go|turn), (roll|roll the dice)"
    - "<will> roll [the dice|the die|it]"
    - "<will> (throw|toss|shake|spin|do) the (dice|die)"
    - "<will> (have|take) (my roll|a roll|my turn|my go|a go)"
    - "<ask> (roll|throw) (the dice|for {player}|it for me)"
    - "can you (roll|throw) for me"
    - "(my roll|dice|rolling|I'm rolling|my turn|my go|it's my go|I wanna go|roll again|another roll)"
  move:
    - "<will> (go|move|skate|walk|head|run|hop|zoom|ride|skateboard|climb|jump|fly) (to|towards|over to|into|onto|on|toward|up|in|up to) the ({place}|{pawn} one|{pawn} pawn|{pawn} man|{pawn} lady|{pawn} girl|{pawn} boy)"
    - "<will> (go|move|skate) to ({pawn}|{player}|{player}'s pawn|the {pawn} guy)"
    - "<will> (go|move|walk|head) {way}"
    - "<will> (visit|try|pick|choose|do|land on|see|have|go get|go see) the ({place}|{pawn} one|{pawn} man|{pawn} person|{pawn})"
    - "(I want|I pick|I choose|she wants|he wants|she picks) the ({place}|{pawn} one|{pawn})"
    - "(take|move|put) (me|my pawn|my piece|him|her) (to|on|at) the ({place}|{pawn} one)"
    - "(I'm|I am|{player} is|she's|he's) (going to|skating to|off to|now at|standing on) the ({place}|{pawn} pawn)"
    - "(to|straight to|off to|over to) the ({place}|{pawn} one)"
    - "(I've|I have|I just|she|he) (landed on|got to|reached|stopped at) the ({place}|{pawn} one)"
    - "(she|he) wants (to go to|to try) the ({place}|{pawn} one)"
    - "<will> go to the {place} and the {pawn} (pawn|one)"
  look:
    - "<will> (look|peek|peep|see|check|have a look|take a peek|have a peek) (under|in|inside|underneath|at|behind) the ({place}|{pawn} one|{pawn} pawn)"
    - "<will> (lift|lift up|check|open|pick up|search) (the {place}|the {pawn} one|{pawn}|{player}'s pawn)"
    - "<will> (look|peek) under ({player}|{pawn}|{player}'s piece)"
    - "(what's|what is|show me what's|who's|let me see what's) (under|in|inside|hiding in) the ({place}|{pawn} one)"
    - "<will> look under the {place} and the {pawn} (pawn|one)"
  accuse:
    - "(I think|I know|I say|I guess|my answer is|it was|I'm sure) the {animal} (hid|took|has|stole|has got|is hiding|pinched) the {toy}"
    - "the {animal} (did it|took it|hid it) [with the {toy}]"
    - "(it's|it is|it must be|I think it's) the {animal} (with|and) the {toy}"
    - "the {toy} was (taken|hidden) by the {animal}"
    - "(he|she|it) (hid|took|has|has got|stole) the {toy}"
    - "(I think|I know|it's) the {animal} (is hiding|is in there|is inside|is hiding in there|is in the pavilion)"
    - "(I know who took it|I know the answer|I want to guess|I want to answer|I've got it|can I guess)"
  end_turn:
    - "(I don't know yet|I don't want to guess|I'm not ready to guess)"
  whats_left:
    - "(what|which) (animals and toys|ones) (are left|are there still|haven't I found)"
  cards:
    - "(what|which) toy (do I have|have I got|is mine|did I get)"
    - "<tell> (what|which) toy (I have|I've got|is mine)"
    - "I forgot (my toy|what toy I have)"
  who_has:
    - "(have I|did I|have I already) (seen|found|see|crossed out) the ({animal}|{toy}) [yet]"
    - "where (was|did I see|did I find) the ({animal}|{toy})"
    - "is the ({animal}|{toy}) (crossed out|still possible|ruled out)"
    - "(could it be the {toy}|could it still be the {animal}|is the {animal} crossed off on mine|did I already find the {toy})"
    - "(where was the {animal} hiding|can it be the {animal}|have I crossed off the {toy})"
    - "(could the {toy} be the missing toy|is the {animal} the one that's hiding)"

  table_talk:
    - "(I|he|she|you) (rolled|already rolled|got) (a {number}|it on the floor|too hard)"
    - "(did you|have you|you need to|let him|wait to) (roll|move|look)"
    - "(can I have|I want|eat your) (a cheese roll|a biscuit|some juice|a snack|ice cream|a cuddle)"
    - "(I love|I want a|we've got a|I drew a|look at the|I'm a|feed the|my friend has a|let out the) {animal}"
    - "the {animal} (is so cute|is barking|wants its dinner|is asleep|is on the table|needs a walk|scratched me)"
    - "(where's my|that's my|he took my|give me my|put away your|I lost my|I got a new|throw me the) {toy}"
    - "(I want some|I spilled my|is there more|we built a|I'd love a|check for letters in the|grandpa has a) {place}"
    - "(you|he|she|{player}) (went to|already looked under|should try|was at|has been to) the ({place}|{pawn} one)"
    - "(I was|I like|my favourite is|I'm always|my socks are|you can be) {pawn}"
    - "(it was|I saw it|it's not|the {toy} is) under the ({place}|{pawn} one)"
    - "(mummy|daddy|grandma) (look|he's cheating|I'm bored|help me up|I'm hungry|she pushed me|watch this)"
    - "(sit nicely|good boy|use your words|share with your sister|wash your hands|no peeking|nearly bedtime|well done darling)"
    - "(give it|come|put it|lean|I'll be) {way}"
