# How people put the story's acts and questions in their own words (docs/grammars.md).

only_when:
  read_riddle: [riddle]

# The slot for a second suspect in one sentence.
second_of_a_kind:
  ask_about: subject
  confront: witness

frames:
  we: ["I'll", "", "can I", "we", "can we", "we'll", "", "let's"]

examples:
  move:
    - "<we> (go|move|head|walk|run|wander|make our way|head off|carry on|pop|nip) (to|into|over to|back to|along to) the {room}"
    - "<we> (enter|visit|try|check out|explore|investigate|head for|do) the {room} [next|now]"
    - "[the] {room} (sounds good|it is|next|now)"
    - "(take us|take me|off|over|on|next stop is|back) to the {room}"
    - "<we> (go to|go see|go and see|visit|go and find|find|look for|talk to|speak to|question|interview|have a word with|chat to) {suspect} [next|now|again]"
    - "(take us|take me|off|back) to {suspect}"
    - "<we> (move on|go somewhere else|go somewhere new|go to the next place|go on to the next room|leave|try somewhere else)"
    - "(go there|take us there|somewhere we haven't been|next place|next room|go where she is|let's go and see him|go to the other one)"
  examine:
    - "<we> (look at|examine|inspect|study|check|check out|search|investigate|pick up|go over|have a look at|take a closer look at|peek at|open|read|smell|touch) the ({trace}|{weapon}) [closely|carefully|first|too|now|as well]"
    - "<we> (look|search|peek|check) (in|inside|under|behind|for|around) the ({trace}|{weapon})"
    - "(what's|what is) (in|inside|under|behind|on|wrong with|special about) the ({trace}|{weapon})"
    - "(show me|show us|what about|how about|and now|now) the ({trace}|{weapon})"
    - "<we> (see|check|find out) (if|whether) the {trace} is (there|really there)"
    - "<we> (go and find|go and look for|find|hunt for) the {trace} [in the {room}]"
    - "is the {trace} (really there|there|where she said|where he said)"
    - "<we> (search|look round|look for clues in|have a look round) the {room}"
    - "<we> (look for clues|search for clues|search the place|search this room|examine it|look at it|look closer|have a closer look|check it|examine that|look at the other one)"
  question topic=where:
    - "[{suspect}] where were you (last night|that day|at the time|when it happened|at the time of the crime|all evening|exactly|then)"
    - "[{suspect}] (which room were you in|where have you been|what's your alibi|do you have an alibi|account for your movements|what were you doing|what were you up to) [at the time]"
    - "(tell me|tell us|can you tell us|I want to know) (where you were|your whereabouts|what you were doing)"
    - "<we> ask ({suspect}|her|him|them) (where she was|where he was|where they were|for an alibi|about his alibi|about her alibi|what she was doing|what he was doing)"
    - "(get his alibi|let's hear her alibi|find out where he was|and where were you|and you, where were you|where was {suspect} at the time)"
  question topic=company:
    - "[{suspect}] (who were you with|was anyone with you|were you alone|who else was there|were you on your own|can anyone confirm that|who can vouch for you|who with|did anyone see you) [at the time]"
    - "<we> ask ({suspect}|her|him|them) (who she was with|who he was with|who was with them|if she was alone|whether he was alone)"
  question topic=saw:
    - "[{suspect}] (what did you see|did you see anything|did you notice anything|what did you notice|did you hear anything|did you see anyone) [strange|unusual|suspicious|odd|at the time|else]"
    - "[{suspect}] (what have you seen|did anything catch your eye|what do you know|what can you tell us|anything else to tell me)"
    - "(tell me|tell us|can you tell us) (what you saw|what you noticed|if you saw anything|what you heard)"
    - "<we> ask ({suspect}|her|him|them) (what she saw|what he saw|what they saw|if she saw anything|if he heard anything|what he noticed)"
  question topic=motive:
    - "[{suspect}] (did you have a motive|do you have a motive|why would you do it|did you have a reason to do it|what would you gain|do you have a grudge|why might you have done it|would you have any reason to)"
    - "<we> ask ({suspect}|her|him|them) (about her motive|about his motive|why she might have done it|if he had a reason|what she had to gain)"
    - "(what's her motive|what's his motive|does {suspect} have a motive|why would {suspect} do it|what about a motive|and your motive)"
  question topic=guilt:
    - "[{suspect}] (was it you|did you kill him|are you guilty|are you the culprit|did you take it|did you steal it|own up|confess)"
  ask_about:
    - "<we> ask ({suspect}|her|him|them) about ({suspect}|the {weapon}|the {trace}|the {room})"
    - "[{suspect}] (what do you think of|what do you make of|what can you tell me about|do you trust|do you like|can you vouch for|have you seen|did you notice) {suspect}"
    - "[{suspect}] was {suspect} (with you|there|there too|really with you)"
    - "<we> ask ({suspect}|her|him) (what she thinks of|what he thinks of|if she saw|if he was with) {suspect}"
    - "[{suspect}] (do you know anything about|have you seen|did you touch|do you recognise|is this your|did you use) the ({weapon}|{trace})"
    - "[{suspect}] (were you in|did you go into|have you been in) the {room}"
  confront:
    - "<we> (confront|challenge|tackle|press) ({suspect}|her|him|them) (with|about|over) (the {trace}|the {weapon}|the {room}|{suspect})"
    - "<we> (confront|challenge) ({suspect}|her|him|them) with (what {suspect} said|what {suspect} saw|the story of {suspect}|{suspect} seeing her)"
    - "<we> (confront|challenge|call out) ({suspect}|her|him|them) [about it|with that|with it|about the lie|about her alibi]"
    - "<we> show ({suspect}|her|him|them) the {trace}"
    - "<we> tell {suspect} (what {suspect} said|that {suspect} saw her|that {suspect} saw him|about the {trace}|that the {room} was empty)"
    - "{suspect} {suspect} (saw you|says you weren't there|says you weren't in the {room}|was in the {room} and didn't see you|says she was alone|says he was alone)"
    - "[{suspect}] (how do you explain|then explain|explain) the {trace}"
    - "[{suspect}] [but] (nobody was in the {room}|the {room} was empty|the {room} was closed|you can't have been in the {room}|we found your {trace})"
    - "[{suspect}] (you lied|you lied to me|that's a lie|I don't believe you|that's not true|tell the truth|where were you really|you're fibbing|are you lying)"
  accuse:
    - "(I know|we know) who (did it|it was), it was {suspect} in the {room} with the {weapon}"
    - "<we> (accuse|arrest) {suspect} [in the {room}] [with the {weapon}]"
    - "(my accusation is|our answer is|final answer|I'm accusing|the solution is|I'm sure it was|the culprit is|it must have been|I think it was) {suspect} in the {room} with the {weapon}"
    - "{suspect} did it (in the {room} with the {weapon}|with the {weapon} in the {room})"
    - "<we> (make an accusation|accuse someone|solve the case|name the culprit|give our final answer|gather everyone)"
    - "(I've solved it|we've solved it|we know who did it|I know who did it|I've worked it out|we're ready to accuse|I accuse her|I accuse him)"
  knowledge:
    - "(remind me|remind us|tell us) what (everybody's told me|everyone said|we've found|we know|the clues are)"
    - "(read the notes|read our notes|what are the clues|what have we found|what have we got so far|what were the alibis|sum it up|who said what)"
  tell_about:
    - "what (do we know|have we got|have we found out) (about|on) ({suspect}|the {room}|the {weapon}|the {trace})"
    - "(what did {suspect} tell us|where did {suspect} say she was|where did {suspect} say he was|what was the alibi of {suspect}|who is {suspect}|remind me what {suspect} said)"
    - "(who was in the {room}|who said they were in the {room}|what did we find in the {room}|what did the {trace} show|what did the {trace} say)"
  find:
    - "where (can we find|can I find|do we find) ({suspect}|the {weapon}|the {trace})"
    - "(which room is {suspect} in|where is {suspect} now|where did we see the {weapon})"
  where_am_i:
    - "(what's in here|who's in here|what can I see|what can we see|what is there to look at|describe the room|describe this place|is anyone here|have a look around|what's in this room)"
  unseen:
    - "(who|what) (else is there to ask|else is there to look at|have we missed|is left to question|do we still need to ask|haven't we talked to|haven't I spoken to|haven't we examined|haven't we met)"
    - "(which|what) (places|rooms) (are left|haven't we visited|haven't I been to|have we missed)"
    - "(have we been everywhere|have we asked everyone|have we missed anything|where else is there|who's next)"
  time_left:
    - "(how much time is there|what time is it|how many minutes are left|are we running out of time|what does the clock say|how many moves do we have left|how's the time|how long have we got)"
  cast group=suspects:
    - "(list the suspects|who could have done it|what are the suspects called|name the suspects|how many suspects are there)"
  cast group=rooms:
    - "(list the places|which rooms are there|what places are there|what rooms can we go to)"
  cast group=weapons:
    - "(list the things|which weapons are there|what things are there|what could have been used)"
  read_riddle:
    - "(read the riddle again|what was the riddle|say the riddle again)"
  rule topic=confront:
    - "(how do I confront someone|what does confront mean|how do we catch a liar|how does confronting work)"
  rule topic=accuse:
    - "(how do I accuse|how do we make an accusation|what happens if we accuse the wrong person|what if we're wrong|how many guesses do we get)"
  rule topic=time:
    - "(how does the clock work|what costs time|does that use up time|is the time real|what happens when time runs out)"
  rule topic=lies:
    - "(do the suspects lie|can innocent people lie|who can lie|is everyone telling the truth|how many of them are lying)"
  table_talk:
    - "(I think|I reckon|I bet|maybe|do you think) {suspect} (is lying|is hiding something|did it|is innocent|is suspicious|seems nice)"
    - "{suspect} (said|says|told us) (she|he|they) (was|were) in the {room} [didn't she|didn't he|though]"
    - "(we've already done|we already looked at|we've been to|it can't be|it wasn't) the ({room}|{weapon})"
    - "(that's suspicious|I don't trust her|he's definitely lying|that doesn't add up|I told you so|who do you think it was|what do you reckon)"
    - "(the {trace} is odd|that explains the {trace}|so the {weapon} was used|so somebody was in the {room})"
