# How people put Tharong's moves and questions in their own words (docs/grammars.md).

only_when:
  question: [witness, "{suspect}"]
  ask_about: [witness]

examples:
  roll:
    - "<will> roll [the dice|them|for it]"
    - "<will> (throw|toss|shake|chuck|cast) [the dice|the die|my dice]"
    - "<will> (give the dice|give them|give it) a (roll|throw|shake)"
    - "({player} is|{player}'s) rolling"
    - "<will> (have|take) (my roll|a roll|my turn|my go)"
    - "<ask> (roll|throw) (the dice|for {player}|my dice|them for me|the dice for me|those dice)"
    - "can you (roll|throw) for me"
    - "(my roll|give me a roll|dice|rolling|I'm rolling|roll away|here goes, roll|my turn|my go|roll em|roll it)"
  move:
    - "<will> (go|move|head|walk|run|step|wander|stroll|proceed|make my way|start walking|head off|sneak|carry on|keep going|go on) (to|into|over to|towards|in|along to|back to|toward|on to|down to) the {room}"
    - "<will> (enter|visit|try|check out|take|pick|choose|make for|head for|go for|aim for|investigate|explore|search|do|have a look in|look in|go with) the {room}"
    - "[the] {room} (sounds good|it is|for me|will do|is my choice|next)"
    - "(I want|I'd like|I choose|I pick|I fancy|I'm choosing) the {room}"
    - "(take|move|put|send|bring) (me|my pawn|my piece|{player}) (to|in|into) the {room}"
    - "(I'm|I am|{player} is|we're) (going to|heading to|off to|moving to|heading for|going into|entering|now in) the {room}"
    - "<will> (go to|go see|go and see|visit|go and find|head for|walk over to) {suspect}"
    - "(take|bring|walk|lead) me to {suspect}"
    - "(off to|to|over to|into|on to) the {room}"
    - "{player} (heads|walks|runs|goes over) (to|into) the {room}"
    - "(I've|I have) (reached|landed in|arrived in|got to) the {room}"
    - "<will> (move|go|move my pawn)"
  suggest:
    - "<will> (suggest|guess|say|propose|try|go with|ask about) {suspect} (with|using|and) the {weapon}"
    - "<will> (suggest|guess|say|propose) (it was|that it was|that) {suspect} (in|in|inside) the {room} (with|using) the {weapon}"
    - "<will> (suggest|say|guess) {suspect} (did it|killed him|was the one|murdered him) (here|in here|in this room) with the {weapon}"
    - "(I think|I suspect|I reckon|my suggestion is|my guess is|I'm guessing|I'm suggesting|my theory is) {suspect} (with|did it with|used) the {weapon}"
    - "(I suspect|I believe|I'm thinking|I suggest) it was {suspect} (with|using) the {weapon} in the {room}"
    - "(could it be|could it have been|was it|is it|how about|what about) {suspect} (with|and) the {weapon} [in the {room}]"
    - "(does anybody have|has anyone got|can anyone show me|who can disprove|does anyone hold) {suspect} (or|and|with) the {weapon}"
    - "<will> (go with|try|say|put forward|name|bring in|ask about) {suspect} (and his|and her|with his|with her|armed with a|holding the) {weapon}"
    - "{suspect} (did it|killed him|used|hit him|must have done it) (with the|using the|in here with the) {weapon}"
    - "(for the person|for the suspect|the suspect is) {suspect} and (for the weapon|the weapon is|as the weapon) the {weapon}"
    - "<will> (make|do|have) (a|my) (suggestion|guess)"
    - "(I have|I've got|here's|here is) (a|my) suggestion"
    - "<will> suggest (something|{suspect}|the {weapon})"
  accuse:
    - "<will> accuse {suspect} (in|of doing it in|of the murder in) the {room} with the {weapon}"
    - "<will> accuse {suspect} [with the {weapon}]"
    - "(my accusation is|my final answer is|final answer|I'm accusing|the solution is|I formally accuse) {suspect} in the {room} with the {weapon}"
    - "(I know it was|I'm sure it was|the murderer is|the killer is|I've solved it, it was) {suspect} (in|inside) the {room} (with|using) the {weapon}"
    - "<will> (make|do) (an|my|my final) accusation"
    - "I'm (making an accusation|accusing someone)"
    - "(I know|I'm certain|I've worked out) that {suspect} did it"
    - "I (know|have worked out|have figured out) who (killed him|is guilty|the murderer is|has done it)"
    - "<will> (accuse someone|solve it|solve the case|name the murderer|give my final answer|accuse)"
    - "(I've solved it|I know the answer|I know who the killer is|I know who did this|I know whodunit|I've worked it out|I've cracked the case|I know who it was|I have the solution)"
  question topic=where:
    - "[{suspect}] where were you (last night|that evening|at the time|when it happened|at the time of the crime|during the murder|all evening|when the lights went out|exactly)"
    - "[{suspect}] (where did you spend the evening|which room were you in|where have you been|what's your alibi|do you have an alibi|account for your movements|where did you go)"
    - "(tell me|can you tell me|I want to know) (where you were|your whereabouts|which room you were in)"
    - "<will> ask ({suspect}|her|him|them) (where she was|where he was|where they were|for an alibi|about her whereabouts|about his alibi)"
    - "[{suspect}] where were you at {number} [o'clock]"
  question topic=company:
    - "[{suspect}] (who were you with|who was with you|was anyone with you|were you alone|who else was there|were you with anybody|were you on your own) [last night|at the time|that evening]"
    - "[{suspect}] (can anyone confirm that|who can vouch for you|can anybody back that up|do you have a witness|who with|what were you doing|what were you up to)"
    - "(tell me|can you tell me|I want to know) (who you were with|who was with you|what you were doing)"
    - "<will> ask ({suspect}|her|him|them) (who she was with|who he was with|who was with them|if she was alone|whether he was alone|what she was doing)"
    - "[{suspect}] (were you by yourself|did anyone see you|who else was in the room|was anybody else there)"
  question topic=saw:
    - "[{suspect}] (what did you see|did you see anything|did you notice anything|what did you notice|did you hear anything) [strange|unusual|suspicious|last night|there|odd]"
    - "[{suspect}] (what do you know about the weapon|did you see a weapon|what have you seen|did anything catch your eye|what do you know|what can you tell me)"
    - "[{suspect}] (do you know anything about|did you see|have you seen|did you notice) the {weapon}"
    - "(tell me|can you tell me|I want to know) (what you saw|what you noticed|if you saw anything)"
    - "<will> ask ({suspect}|her|him|them) (what she saw|what he saw|what they saw|if she saw anything|what he noticed)"
  question:
    - "<will> (question|interview|interrogate|talk to|speak to|have a word with) ({suspect}|the suspect|her|him)"
    - "(a question|question|ask|I'll ask|I have a question|I'll ask a question|one more question|another question)"
  question topic=guilt:
    - "[{suspect}] did you (take|eat|steal|hide|break) (it|my cake|the money|the {newcomer}|my {newcomer})"
    - "[{suspect}] (did you do it|was it you|did you kill him|are you lying|are you guilty|why did you do it)"
  ask_about:
    - "(where was {suspect}|and {suspect}) [last night|at the time|that evening]"
    - "(did you see|were you with|have you seen|what do you know about|what can you tell me about|can you vouch for|what do you think of) {suspect} [last night|at all|that evening]"
    - "was {suspect} (with you|there|there too|really with you|in the room with you)"
    - "{suspect} (says|said|claims) (you were together|she was with you|he was with you|you were with him|you were with her) [in the {room}] [is that true]"
    - "<will> ask (her|him|them) about {suspect}"
  testimony:
    - "(what did she say|what did he say just now)"
    - "what (did|has) {suspect} (say|said|tell me|told me|claim) [again|before|so far]"
    - "what (have the suspects said|did the suspects say|have they told me|are the alibis|was {suspect}'s alibi)"
    - "<ask> (read|go over|read back|compare) the (statements|testimony|alibis|interviews)"
  testimony check=lies:
    - "(who is lying|who has lied|whose story is false|is anybody lying|has anyone lied|is someone lying to me)"
    - "(do the stories match|do the alibis agree|does anything not add up|are there any contradictions)"
  find_suspect only=unmet:
    - "(who|which suspects) (haven't I|have I not) (spoken to|talked to|questioned|interviewed|asked) [yet]"
    - "(who is left to question|who else can I talk to|who do I still need to interview)"
  find_suspect:
    - "(where is|where's|where can I find|which room has|where do I find) {suspect} [now]"
    - "(where are the suspects|where can I find the suspects|who can I question|who can I interview)"
  undo:
    - "I didn't mean the {room} [can I take that back|undo that|take it back]"
  show:
    - "<will> (show|reveal|show them|give them|show her|show him) (card|number|card number) {number}"
    - "(show|reveal) (her|him|them|{player}) {number}"
  choose_cards chooser=player:
    - "<will> (pick|choose|decide) (my own cards|which card to show|the card myself|what I show)"
    - "(ask me|let me pick) which card to show"
  choose_cards chooser=host:
    - "(you|you can|can you) (pick|choose|decide) (the card|my cards|which card to show) for me"
    - "(show my cards for me|show cards automatically|stop asking me which card)"
  deductions state=on:
    - "(enable|start|bring back|we want) (the deductions|deductions|the automatic notes)"
    - "(work things out|do the thinking|make deductions) for (us|me)"
  deductions state=off:
    - "(disable|stop|stop making|get rid of|we don't want) (the deductions|deductions|the automatic notes)"
    - "(let us|we'll|I want to) (work it out|do the thinking|make the deductions) (ourselves|myself)"
  who_has:
    - "(who has|who has got|who's got|who is holding|who holds|who might have) (the {weapon}|{suspect}|the {room}) [card]"
    - "(have I|did I|have I already) (seen|ruled out|crossed off|been shown) (the {weapon}|{suspect}|the {room})"
    - "(what do I know|what do my notes say) about (the {weapon}|{suspect}|the {room})"
    - "is (the {weapon}|{suspect}|the {room}) (ruled out|still possible|crossed off|one of my cards)"
    - "do I (have|hold) (the {weapon}|{suspect}|the {room})"
    - "(who showed me the {room}|who was it that showed me the {weapon}|who showed me {suspect}|is the {room} crossed off in my notebook)"
    - "(have I got the {room} in my hand|is {suspect} one of mine|can I rule out the {weapon}|could it still be {suspect})"
    - "(is the {weapon} still a possibility|have I got the {weapon}|is {suspect} in the clear|does {player} have the {weapon})"
    - "(has {player} got|does {player} have|does {player} hold) (the {weapon}|{suspect}|the {room})"
    - "(have I eliminated the {room}|am I holding {suspect})"
  take_riddle:
    - "<will> (take|get|have|pick up|draw|grab|try) (a|another|a new|a different|the next) riddle"
    - "(give me|deal me|I need|I'd like) (a|another|a new|a different) (riddle|puzzle)"
    - "<will> (swap|change|skip|give up on) (this|my) riddle"
    - "(this one's too hard|I'm stuck on this one|I give up), (give me another|I'll take a new one|swap it)"
  read_riddle:
    - "<ask> (read|repeat|say|tell me) (my|the) (riddle|clue) [again|once more]"
    - "what (was|is|did it say in) (my|the) (riddle|clue) [again]"
    - "(I forgot|remind me of|let me hear|can I hear|I need to hear|can {player} hear) (my|the|that|her|his) (riddle|clue|verse) [again|one more time]"
  solve:
    - "(I think|I reckon|I believe|surely) the answer (is|must be|has to be) {number}"
    - "<will> (answer|say|go with|guess|try) {number}"
    - "(it's|is it|it must be) {number} because (of the letters|you take one off|that's what it adds up to)"
    - "(it comes to|that makes|I get|I make it|the riddle is|the solution is|he's|she's|there are) {number}"
  stay:
    - "<will> (stay|remain|wait) (here|put|where I am|right here)"
    - "(I'm|I am) (staying|staying here|staying put|staying where I am)"

  table_talk:
    - "(I|he|she|you|we) (rolled|already rolled|just rolled|keep rolling) (a {number}|badly|out of bed|over it|the pastry)"
    - "(did you|have you|why don't you|you need to|are you going to|you forgot to) (roll|move|accuse him|suggest anything)"
    - "(roll|rolling) (the pastry out|down the hill|up the rug|your eyes|over|with it)"
    - "(the dice|these dice|one die) (hate me|are under the sofa|went on the floor|are loaded)"
    - "(a cheese roll|a bread roll|rock and roll|toilet roll)"
    - "the {room} (needs painting|is freezing|is upstairs|smells funny|is too far|door is stuck|light is on|is occupied|opens at {number})"
    - "(my bag|the cat|your charger|grandpa|the cake) is in the {room}"
    - "I (left it|was|put them|saw him|slept|spent all day) in the {room}"
    - "(I'm just nipping|I'm just going|back in a minute, I'm going|I need to run|I have to pop|I'm just popping) to the {room}"
    - "(I need|can I use|where's|who's in|is anyone in|we're redoing|go and tidy) (the|your) {room}"
    - "(you|he|she|{player}) (went to|should go to|always goes to|was in|keeps going to|could try) the {room}"
    - "(I'll go|I might go|I should have gone|I nearly went) to the {room} (later|next time|next turn|earlier)"
    - "(it's always|it can't be|it isn't|I bet it's|I never trusted|it's obviously|poor old|I knew it was) {suspect}"
    - "{suspect} (looks shifty|is innocent|has a funny name|again|never does it|is my favourite|at school was nice)"
    - "(you|he|she|{player}) (said|suggested|asked about|already tried|accused|keeps saying) {suspect} (with the {weapon}|before|last time|twice)"
    - "(if it's|suppose it's|I wonder if it's|it wasn't) {suspect} with the {weapon}"
    - "(careful with|pass me|put down|who sharpened|I need|we keep|mind) (the|that) {weapon}"
    - "(I bet|I'm sure|I think|maybe|obviously) ({player}|she|he|somebody|nobody) has the {weapon}"
    - "(I suggest|I'd suggest|may I suggest) (we eat first|you sit down|a cup of tea|bed|going home)"
    - "(don't accuse|stop accusing|are you accusing|she accused) (me|your sister|him of anything)"
    - "(stay|stay for|you stay|can you stay) (there|dinner|out of it|the night|still)"
    - "(this riddle is|riddles are|that clue was) (impossible|silly|no help|easy)"
    - "(show me|show us|don't show) (your photos|him|the way|that)"
