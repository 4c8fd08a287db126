# How people ask about any game, and come and go (docs/understanding.md).

only_when:
  drop: [lobby]

examples:
  which_games:
    - "(what|which) games (are there|can we play|can you play|have you got|do you know|do you host|are available)"
    - "<tell> (the games|what games there are|what we can play)"
    - "(what can we play|what is there to play|list the games|what are the games|what other games are there)"
    - "(how many games do you know|what have you got to play|which game has a murder|which is the one about money)"
    - "(which one has the animals|which is like Cluedo|what are our choices of game|is there a detective game)"
  about_game:
    - "(what is|what's|tell me about|describe|what kind of game is|what happens in|what do you do in|what's the idea of) {game} [about|like]"
    - "(can we play with|does it work with|is it any good with) (only|just) {number} (people|players|of us)"
    - "how many (people|players) (can play|do you need for|does it take for|fit in) [{game}|it]"
    - "(what's the difference between them|what's the difference between {game} and {game}|what are they like|tell me about each one|what are they about)"
    - "(what age is|how old do you have to be for|is it hard to play) {game}"
    - "(can {number} of us play {game}|is {game} for {number} players|what's the most players for {game}|how few can play {game})"
    - "(I've never heard of {game}, what is it|what sort of thing is {game}|what's the story of {game}|is {game} scary|is {game} difficult)"
    - "(what's the minimum number of players|can we all play)"
  game_length:
    - "how long (does|do|will) (the games|a game|each game|{game}|this game|they) (take|last)"
    - "how long is (a game|each one|{game}|this game)"
    - "(which|what) (one|game) is (the quickest|shortest|the longest|fastest to play|the shortest)"
    - "(is|are) ({game}|they) (a long game|quick to play)"
    - "(will {game} take all night|how much time do we need for {game}|can we finish {game} in an hour)"
    - "(we only have {number} minutes, what can we play|which can we finish before bed|how many minutes is {game}|how long will it take)"
    - "is there a short one"
  game_for_age:
    - "(which|what) (one|game) (is best|is good|would work|is okay|do you recommend|is suitable) for (a {number} year old|kids|little ones|young children|a child of {number})"
    - "(which|what) (one|game) is (the easiest|simplest|for children)"
    - "(my son is|my daughter is|she's only|the youngest is) {number}, (which one|what should we play|what can she play)"
    - "is (there one|there anything|there a game|{game} okay|{game} suitable) for (kids|small children|a {number} year old)"
    - "(what would my {number} year old like|is {game} too hard for a {number} year old|can a {number} year old play {game})"
    - "(which is best for the grandchildren|what's good for the whole family|which one is for beginners|what should we play with a small child)"
    - "(what's the easiest game you have|which is the simplest to learn)"
  needs what=board:
    - "do (we|I|you) (need|have to own|have to have) (a board|the box|the real game|any pieces) [to play]"
    - "(do we need the actual box|what do we need to play|do we need dice or cards|can we play without the board|do we need pen and paper)"
    - "we don't have the box, does that matter"
  needs what=phones:
    - "(do we|does everyone|do I|do the kids) (need|have to have) (a phone|phones|their own phone|a screen)"
    - "(does everybody need a mobile|can we share one phone|can we play without phones|what are the phones for|do I need an app)"
  needs what=sharing:
    - "(I don't have|I haven't got|{player} hasn't got|{player} doesn't have) a phone"
    - "how (do they|does {player}|do I) see (their|his|her|my) cards (without a phone|with no phone)"
  needs what=no_phones:
    - "we (don't have|haven't got|have no) (phones|any phones|a phone)"
    - "(no phones|nobody has a phone|none of us has a phone|the children have no phones)"
  needs what=company:
    - "(is it possible to|can you|can one person|is there a way to) play (alone|solo|with nobody else|without other people)"
    - "(which ones|which games|what|which one) can (I|one person) play (alone|by myself|on my own|solo)"
    - "(can I play by myself|can I play on my own|can I play that on my own|can I play {game} alone|is there a one player game|does it work if it's only me|is there a solo mode)"
  usual_rules:
    - "what (do you mean by|are|is meant by) (the usual rules|house rules|the normal rules|the house rules)"
    - "(what's a house rule|which house rules are there|what does usual mean|explain the usual rules)"
    - "(are there any variants|what are the house rules for {game}|are there optional rules in {game}|what's the second chance rule)"
    - "(what is the trapdoor rule|what does one to a room mean|what are the usual rules for {game}|what extra rules can we add)"
  rules:
    - "(what are the rules of|how do you play|teach us|explain) {game}"
  leave:
    - "{player} (has to go to sleep|is going to bed|needs to go to work|is stepping out|needs a nap|is leaving for a bit|is leaving us|had to leave)"
    - "(I'm stepping out|I'm leaving for a while|play for me while I'm gone|take over for me)"
  earlier_game:
    - "<will> (go back to|continue|finish|carry on with|load) (the|our) {game} game from (yesterday|last night|last time)"
    - "(continue|load|open|resume) (the|our|my) (saved|old|earlier) [{game}] game"
    - "<will> (go back to|get back to|return to) (the|our) ({game}|other|last|previous) game [we were playing|from before|that we started]"
    - "(carry on|continue|go on|pick up) from (last night|yesterday|last time)"
    - "<will> (continue|resume|go back to|carry on with|get back to) {game}"
    - "<will> (finish|continue|carry on with) (last night's|yesterday's|our old|the unfinished) [{game}] game"
  earlier_game way=story:
    - "(go back to|continue|carry on with) (the|our) story"
    - "go back to the story of {game}"
  saved_games:
    - "(what|which) (saved|unfinished|old) games (do you have|are there|have you got|have we got)"
    - "(have you got any saved games|what have you saved|which games didn't we finish|list the saved games)"
  come_back:
    - "(I'm back, it's {player}|it's {player}, I'm back|{player} is back from the loo|{player}'s back from the shops)"
    - "{player} (is back|has come back|has returned|is here again|wants to come back|is ready to play again|wants back in|can take over again)"
    - "{player}'s back"
    - "<ask> give {player} (his|her|their) (seat|place|cards) back"
    - "(I'm back, I'll take over again|give me my seat back|can I have my seat back|I want to rejoin|I'll take over from the bot)"
  join:
    - "(can|could|may) (I|someone else|another player|one more person|my sister|my friend) (join|join in|join the game|play too)"
    - "(we have|we've got|there's|here's|add) (a new player|another player|one more player|a latecomer)"
    - "{newcomer} (has just arrived and wants to play|wants in|would like to join|is joining the game|wants a pawn)"
    - "{newcomer} (just arrived|has turned up|is here now), (can she play|can he join in|can she join|can he play too)"
    - "[my friend] {newcomer} (is here|just arrived|just came in), (deal her in|deal him in|can he play|can she play)"
    - "(is it too late|is there room) for {newcomer} to (join|play)"
    - "(can|could) {newcomer} (join|join the game|take over from the bot|have a seat)"
    - "{player} wants to (join|play too)"
  drop:
    - "(remove|drop|take out|cross off|without|not|leave out) {newcomer}"
    - "{newcomer} (isn't playing|is not playing|is only watching|is just watching|has gone|is going home|is leaving|doesn't want to play)"
  skip_turn:
    - "<will> (skip|miss|pass over) (my|{player}'s|this|his|her) (turn|go)"
    - "<ask> skip ({player}|me|my turn|{player}'s turn|over {player}) [for me]"
    - "{player} (is in the loo|isn't here|is on the phone|is busy), (skip him|skip her|skip them)"
    - "({player} misses a turn|go on without {player} this round|I'll sit this round out|{player} will sit this turn out)"
  set_level:
    - "(make|set|put|switch) the (bots|opponents|computer players) [to|on] {level}"
    - "(we want|can we have|I'd like|give me) {level} (bots|opponents|mode)"
  set_level step=up:
    - "<ask> make (the bots|the opponents|it|the computer) (harder|tougher|smarter|stronger|more difficult)"
    - "the (bots|opponents) are too (easy|weak|dim)"
  set_level step=down:
    - "<ask> make (the bots|the opponents|it|the computer) (easier|gentler|weaker|less clever|less difficult)"
    - "the (bots|opponents) are too (hard|good|clever|tough)"
  you_pick:
    - "(you|you can|can you) (choose|decide|pick) [one|one for me|the best one|a room for me]"
    - "(choose one for me|pick one for me|surprise me|whichever is best|you decide for me)"
  last_turn:
    - "(where|what|which one) did {player} (look under|just look|just search|look last|search last)"
    - "what did (I|{player}) (do|just do|play) [last turn|last time|last go|on that turn]"
    - "what was (my|{player}'s) (last|previous) (move|turn|go)"
    - "<tell> what (I|{player}) did"
    - "(has {player} moved yet|has {player} had a go yet|did I move last time|what did {player} get up to|what happened on {player}'s turn)"
    - "(what happened on my last go|what did I just do|did {player} go already|remind me what {player} did|what was that {player} just did)"
    - "(how did {player} get there|how did {player} get so far)"
  last_secret:
    - "what was my (last|latest) (clue|secret|hint|message|note)"
    - "what did (I|{player}) (just see|see|find|just find|find out|get told)"
    - "<ask> (read|repeat|send|tell me) my (last clue|secret|last secret|private note|last message) [again]"
    - "what was (that|the) (clue|hint|note) I (got|found|was given)"
    - "what did (my|the) (note|secret|phone) say"
    - "(what was the last thing I found out|what did you just send me|what was the last clue I picked up|what was that last clue again)"
    - "what was the last thing I saw"
  backstory:
    - "(what's|what is|what was|tell us|remind me of|read) the (story|backstory|plot|introduction|opening) [again]"
    - "(what's this game about|what is the mystery|set the scene|why are we here)"
  who_plays:
    - "(who's|who is|who else is) (playing|in the game|in this game)"
    - "(who have you got so far|which names have you got|who is on the list)"
    - "(what's|what is|tell me) the (turn order|order of play|order)"
    - "(who went first|who started|who comes after me|who goes before me|who is on my left|who are the bots|how many players are there|is {player} a bot|what level are the bots)"
    - "(what|which) round (is it|is this|are we in|are we on)"
    - "(how many of us are playing|how many turns has {player} had|how many rounds have we played|who am I playing against)"
    - "(who's the computer player|is {player} a real person|what order do we go in|who went before me|how many turns have there been)"
  who_is:
    - "(who's|who is|tell me about) {player}"
  solution:
    - "(who did it in the end|so who did it|tell us who did it|what was the answer|what was the solution|who was it in the end|who was guilty|what was in the envelope)"
  rule topic=questions:
    - "does (asking|looking around|a question|checking my notes) (cost|use|use up|count as) (an action|a turn|my go|a move)"
    - "(does it cost anything to look around|do I lose my turn if I ask you something|can I ask things when it isn't my turn|is asking free)"
    - "does a hint cost anything"
  house_rules:
    - "(which|what) house rules are (on|we using|in play|we playing with)"
    - "are (we using|there|we playing with) any (house|special|extra) rules"
  standing:
    - "(who's|who is) (winning|ahead|in the lead|closest to winning|doing best|out|still in)"
    - "(am I winning|how am I doing|how are we doing|how does the game stand|is anyone close to winning|who's losing)"
    - "(who won|who was the winner|did I lose|did I win|have I lost|have I won|am I still in it|where do I stand)"
    - "(who's in front|who is furthest along|is {player} ahead of me|is {player} winning|am I behind|who's nearest to solving it)"
  my_marks:
    - "(what|which ones) (have I|did I) (marked|mark|circled|tick|put a mark on)"
    - "(read|tell me|what are) my (marks|own marks|ticks|maybes)"
    - "(what marks have I made|what did I put down as a maybe|which ones did I circle|what have I ticked myself)"
  rule topic=goal:
    - "(how do I win|how do you win|how does somebody win|when does the game end|what do I need to win|do I win if I solve it|what does it take to win)"
    - "(what's|what is) the (goal|aim|point|object|objective) [of the game|of this game]"
    - "what (am I|are we) (trying to do|trying to find|searching for|supposed to find|hunting for)"
    - "(how does a person win|what's the whole idea|what are we meant to be doing|how is the winner decided|how does it end)"
    - "(what do I have to do to win|what are we looking for|what are we trying to work out)"
  rule topic=turn:
    - "(how does a turn work|what happens on a turn|what can you do on your turn|what do you do in a turn)"
    - "(what do I do on my go|what am I allowed to do in a turn|what are the steps of a turn|what's a turn made of|when is my turn over)"
  rule topic=moving:
    - "(how do I move|how many dice are there|can I go round either way|how does moving work|how does movement work|which way can I move|can I go either way|am I allowed to go backwards)"
    - "do (I|you) (need|have to get|have to roll) (an exact roll|the exact number|exactly) [to get in|to land there]"
    - "(how many dice do we throw|is it one die or two|can I go backwards|do I have to use my whole roll|which direction do we go)"
    - "(does it have to be the exact number|can I go the other way round|can I move fewer than I rolled|can I pass other players)"
  rule topic=undo:
    - "(am I allowed to|is it allowed to|are you allowed to|how do I) (take a move back|undo a move|change a move)"
  rule topic=secrets:
    - "(can the others see my cards|who can see my clues|how do secrets work|will everyone hear my clue|is my notebook private)"
    - "(can {player} hear my secret|did {player} hear my clue|does anyone else see what I saw|do I have to tell {player} what I see)"
    - "(should I keep it secret|can the others hear that|am I allowed to tell people what I found)"
  last_roll:
    - "what did (I|{player}) (roll|get on the dice|throw|just roll) [last time|that turn|just now]"
    - "what was (my|{player}'s|the last) (roll|throw|number)"
    - "(what did the dice say|how many did I get|what number did I get|how many steps do I have)"
    - "(what was it I rolled|what number came up|what did the die land on|remind me what I threw|how much did {player} roll|what's my roll)"
    - "(how far can I move|how many spaces can I go|what came up on the dice|what did I get on my roll|what did the dice add up to)"
  rolling by=host:
    - "<ask> (roll|keep rolling|always roll|throw the dice) for (me|{player}) (from now on|every turn|every time|each go|automatically)"
    - "(roll for me|always roll for me|roll automatically|auto roll|keep rolling for me|you do the rolling|from now on roll for me)"
  rolling by=player:
    - "<will> (roll|do the rolling|throw the dice) (myself|for myself|on my own)"
    - "(stop rolling for me|don't roll for me|no more automatic rolls|turn off auto roll|stop rolling for {player})"
  needs what=reading:
    - "(do you have to be able to read|do you have to be able to read for {game}|is there any reading in {game}|can a child who can't read play)"
    - "does she need to read"
  needs what=sight:
    - "(can I play if I can't see|can a blind person play|I'm blind, can I play {game}|does it work with a screen reader)"
    - "do I need to see the board"
  needs what=bots:
    - "(are there computer players|what levels do the bots have|can the computer play too|how hard are the bots|can you be one of the players)"
    - "(what if we don't have enough players|what is a bot)"
  needs what=boards:
    - "(what's the difference between the two boards|what is the hosted board|what does table board mean|can we use our own board)"
    - "who keeps the board"
  needs what=saving:
    - "(can we stop and finish later|does the game get saved|will you remember where we were|can we carry on tomorrow if we don't finish)"
    - "(will we be able to come back to it|can we come back to this one later|will we lose this game|is this game saved)"
  needs what=talk:
    - "(how do I talk to you|do I have to use special words|do I need to say your name first)"
  last_secret only=secret:
    - "(what did my private note say|what was my secret hint|what was in the private note|can you read my private note again)"
    - "what was the last secret you sent me"
  who_plays out=asked:
    - "(is everyone still in|has anyone been knocked out|is anybody out yet|is {player} still in the game|is {player} out|who is still playing)"
    - "(am I out|who's been eliminated)"
  rule topic=first:
    - "(why does {player} go first|why does {player} get to start|how do you decide who starts|who gets to go first and why)"
    - "how come {player} is first"
  rule topic=size:
    - "(how big is the board|how many spaces are there altogether|how many squares are on the board)"
  tell_about:
    - "(what's going on with|what's the news of) {player}"
  explain:
    - "(what does that mean|why not|how do you know|what do you mean by that|how come|why is that|why's that then)"
    - "(how so|I don't follow|that makes no sense|explain that|can you explain what you just said)"
    - "(what's that supposed to mean|meaning what|put that more simply|say it in plain English|in simple words)"
    - "(how did you work that out|how can you tell|what makes you say that|how can you be sure|what's the reason)"
    - "(why can't I|why can't I do that|why won't you let me|what's wrong with that|why didn't that work)"
    - "(what does that word mean|what does that tell me|what does that mean for me|is that good or bad)"
    - "(why does that matter|she doesn't understand what that means|I'm not sure what you mean)"
    - "(where did you get that from|why do you say so|break that down for me)"
    - "(I don't understand|I don't get it|what do you mean)"
