# How people put things in their own words, in the lobby and in every game (docs/grammars.md).

# These are said to the other players as often as to the host.
never_overheard: [think, cancel, stop, skip, wait, go_back]
only_when:
  start: [start]
  just_me: [game, board, dictation]
  just_me asked=yes: [board, dictation]
  same_players: [dictation]
  headcount: [dictation]
  answer board=table: [board]
  answer board=hosted: [board]
  cancel: [cancel]
  go_back: [lobby]
  opponents: [lobby]
  join to=list: [lobby]

at_moments:
  play_again:
    "yes": ["again [again]", "[I'll|can I] [do|have|play] (one more|another|a new) [time|game|one|round]", "once more", "<will> (play|go) again"]
    "no": ["[no] (we're|I'm|we are|I am) (done|finished|all done|good|tired)", "[no] (that's enough|not tonight|maybe later|another time)"]
  end_turn:
    end_turn: ["[no] (not yet|not this time|not now|next|no accusation|nothing|that's enough) [I'm done]", "I (don't|do not) know [yet]", "(no accusation|I won't accuse|I'm not accusing|I won't accuse anyone) [yet] [I'm good|I'm done|pass]"]
  accuse:
    cancel: ["[no] [wait|never mind|forget it|actually] (not yet|not now|not this turn|maybe later|later|maybe next turn|I'm not ready|I'll wait)"]
  usual_rules:
    "yes": ["[just] [the] (normal|standard|ordinary|regular|basic|classic) [rules|ones|game]", "(no|no need for|without|we don't want|we don't need) [any] house rules [the usual is fine|the usual|just the usual]"]
    "no": ["<will> (hear|see|use|try|have|add|change) (the|some|any) (house rules|others|other rules|options)", "house rules"]
  next_name:
    end_turn: ["(nobody|no one|no more|none) [else] [is playing|players|names|left]", "(that's|that is) (all|it|the lot|all of us|everybody)", "(just|only) us"]
    undo: ["[no] (scrap|remove|delete|drop|take off|undo|cancel) (that|the|that last|the last) (name|one)"]
  house_rule:
    "yes": ["<will> (have|use|add|include|try) (it|that|that one)", "(put it in|keep it|sounds fun|sounds good)"]
    "no": ["<will> (skip|leave|leave out|drop) (it|that|that one) [out]", "(next|next one|without it|not that one)"]
    skip: ["[just] the (normal|usual|standard|ordinary) rules", "(no|no more|skip the) house rules"]
  need_phones:
    start: ["I (don't have|haven't got) (a phone|one)"]
  which_game:
    which_games: ["what (are they|have you got|do you have) [again]"]
  paused:
    resume: ["(we're|I'm|everyone's) (ready|all set|here)", "(ready|go on|go ahead|start again|play|go)", "<will> (go|start|play|start again)"]
  roll:
    roll: ["(can I|I'll) (go|start|begin|play)", "(I'm ready|here goes|here we go|here I go)"]

frames:
  will: ["I'll", "", "can I", "I'll", "{player} wants to", "I", "I'll", "{player} will"]
  ask: ["can you", ""]
  tell: ["tell me", "can you tell me", "remind me", "do you know", "could you remind us", "I forget", "I want to know"]

examples:
  repeat:
    - "<ask> (repeat|say) (that|it) (again|once more|one more time)"
    - "<ask> repeat (that|yourself|the question|what you said|the last bit|your last sentence|the last thing)"
    - "<ask> (go over|run through|read|tell us) that again"
    - "<ask> ask (that|me|the question) again"
    - "<ask> say (that|it) (over|over again|again slowly)"
    - "<ask> (say|read|list|tell me|give me) (those|the|these) (choices|names|rooms|places|ones) again"
    - "what (were they|were those|were the choices|did you ask) [again]"
    - "what (did you say|did you just say|was that|was the question|were you saying|was that last part)"
    - "(pardon|pardon me|come again|say again|I beg your pardon|say what|sorry what|what|once more|one more time|again)"
    - "I (didn't|did not|couldn't) (catch|hear|get|quite catch|make out) (that|what you said|the last bit|you)"
    - "(I|we) missed (that|the beginning|the end of that|what you told us)"
    - "I wasn't listening, (say it again|what was it|once more)"
    - "we were talking, what did you say"
    - "(let me|can I|I need to|I'd like to) hear (that|it|your answer) (again|one more time|a second time)"
    - "(restate|reiterate|replay|rephrase) (that|your answer|what you told me)"
    - "didn't catch that, can you repeat it"
    - "would you mind (repeating that|saying that again)"
    - "(I need|I'd like|can I have|can we get) (that|it|the last part) (repeated|said again|read again|once more)"
    - "<ask> (run|go through|give me) (that|it) (past me|past us) (again|one more time)"
    - "(sorry|hang on|eh), (I missed it|the dog barked|someone coughed), (say again|repeat please|what was that)"
    - "(tell me|tell us|ask me|say it|read it) (again|once again|another time|a second time)"
  help:
    - "(help|help me|help us|I need help|we need some help|can you help|help me out|a little help)"
    - "what (do|should) (I|we) do [now|next]"
    - "what (am I|are we) (supposed|meant) to (do|say)"
    - "(I'm|we're) (stuck|lost|confused)"
    - "I (don't know|have no idea|am not sure) what to (do|say)"
    - "(now what|what now|what next|what happens now|what's next)"
    - "what are you waiting for"
    - "what do you (want|need) from (me|us)"
    - "I don't (understand|get it|understand what you want)"
    - "(what are you asking|what are you asking me|what is this for|why are you asking that|what's that question for)"
    - "what (does {player}|should {player}|does {player} have to) do [now|next]"
    - "how (does this|do you) work"
  options:
    - "what (can|could|may) (I|we) (say|do|ask|ask you|say to you|ask about) [now|here]"
    - "what (are|were) (my|the|our) (options|choices|moves) [again]"
    - "what (can you|are you able to|do you know how to) (do|help with|understand|answer|tell me about|help me with)"
    - "(what|which) (commands|words|phrases|questions|topics|requests) do you (know|understand|take|handle)"
    - "what (sort|kind|type|kinds) of (things|questions|stuff|subjects) (can I ask|do you know about|can you do|can I say)"
    - "(list|give me|read me|tell me) (my|the|your) (options|choices|commands|abilities)"
    - "tell me (what I can say|what you can do|what you can help with|what I'm allowed to ask)"
    - "(what are you good for|what are you capable of|what are your features|in what ways can you help)"
    - "what (else|things|sorts of things) (am I allowed to|should I|am I able to) (ask you|ask for|tell you)"
    - "how (can|could) you (help|be of use to|assist) (me|us)"
    - "what (are you|is the host) (able to do|good at|programmed for|informed about)"
    - "what moves (are there|can I make|do I have|are allowed)"
  rules:
    - "<ask> (explain|read|go over|tell us|run through|go through|remind us of) the (rules|game|instructions) [again|for me|quickly]"
    - "<tell> how (to play|this works|the game works|you play this)"
    - "how (do you|do we|do I) (play|play this|play this game)"
    - "how (is it|is this game) played"
    - "how does (this|the) game (work|go)"
    - "(we've|I've) never played (this|before|this before)"
    - "(teach|show) (me|us) how to play"
    - "(what are|what were|remind me of|I don't know) the rules"
    - "instructions"
  whose_turn:
    - "(whose|who's) (turn|go|move) (is it|is it now|now|is it again)"
    - "is it (my|{player}'s|our) (turn|go) [yet|now]"
    - "(who|who's|who is) (up|goes now|playing now|goes first|going first|starts|are we waiting for)"
    - "<tell> whose turn it is"
    - "(am I up|is it me|is it me now|who's up|is it still my turn)"
    - "(who's meant to be going|are we waiting for me|is it {player} now|whose go are we on|is {player} still going)"
  whose_turn next=yes:
    - "(who's next|who is next|who goes next|who's going next|am I next|who's after {player}|whose turn is next)"
    - "(who plays after me|who comes after {player}|who goes when I finish|is {player} after me|is it {player} next|whose go is it after mine)"
    - "(when is my turn|when do I go again|who's after me|how long until my go)"
  where_am_i:
    - "where am I [now|again|at the moment|standing]"
    - "(which|what) (room|space) am I (in|on)"
    - "<tell> where (I am|{player} is|my pawn is)"
    - "(where is|where's) {player} [now|standing|right now]"
    - "(which|what) room is {player} in"
    - "where is (my|{player}'s) (pawn|piece)"
    - "where did {player} (go|end up)"
    - "is {player} (still outside|inside yet|in a room|near me|still there)"
    - "(what room did I just walk into|where has {player} got to|where did I end up|remind me which room I'm standing in)"
    - "(where is my piece standing|where am I on the board|where's {player} gone|is {player} in here with me|did {player} come in with me)"
    - "(is {player} in the same place as me|where did I stop|where did {player} move to|where did {player} land|am I in a room|where do I start)"
  where_is_everyone:
    - "(where is|where's|where are) (everyone|everybody|the others|all the players|all the pawns|we all|everyone else)"
    - "(describe|read out|tell me about) the board"
    - "<tell> where (everyone|everybody) is"
    - "(who is where|what does the board look like|what are the positions)"
    - "(where are the other players|where's everybody standing|where are the others at the moment|who is near me|who's closest to me)"
    - "(is anyone near me|where are all the pieces)"
  history:
    - "what (just happened|happened|has happened so far|did I miss|have I missed|happened last round|happened while I was out)"
    - "<ask> (catch me up|fill me in|update me) (on what happened|on the last round|on what I've missed)"
    - "<tell> what (happened|I missed|has been going on)"
    - "(catch me up|recap|give us a recap|fill me in|bring me up to date|where were we|where did we get to)"
    - "(remind us|remind me|tell us) where we (got to|were|left off|had got to)"
    - "<ask> (recap|go over|sum up) (the last few moves|what happened|the game so far)"
  knowledge:
    - "what do (I|we) know [so far|now|already]"
    - "<ask> (read|show|check|go over|go through|run through|send) (me my|my|out my) (notes|notebook|clues|sheet|checklist) [for me|again]"
    - "what (clues|information|evidence) (do I have|have I got|have I found) [so far]"
    - "what have I (learned|learnt|found out|ruled out|crossed off|seen|eliminated) [so far]"
    - "(what's|what is) in my (notebook|notes)"
    - "what does {player} know"
    - "<will> (check|hear|look at) my (notes|notebook)"
    - "<tell> what I (know|have seen|have worked out)"
    - "(can you read me everything I've found|what's on my sheet|what have I got written down|what does my notebook say)"
    - "(what have I crossed out so far|which ones can I already cross off|read me what's crossed out|what have I got so far)"
  whats_left:
    - "(what is|what's|who is|what options are|which possibilities are) (left|still left|still possible|still open|remaining)"
    - "(what|which ones|which cards) (haven't I|have I not) (ruled out|crossed off|seen|eliminated) [yet]"
    - "(what's left|what remains|what could it be|who could it be|what could it still be) [for me]"
    - "what (am I still missing|do I still need to find)"
    - "<tell> what's left"
    - "(do I know enough to solve it|am I close to the answer|what's still open on my sheet|what isn't crossed off yet)"
    - "(how many possibilities are left|what am I down to|can I solve it yet)"
  cards:
    - "(what|which) cards (has {player} got|do I have|have I got|am I holding|did I get|was I dealt|does {player} have)"
    - "what (do I have|have I got|am I holding|did I get|is {player} holding|has {player} got) [in my hand|again]"
    - "what was (I|{player}) (dealt|given)"
    - "<ask> (read|show|tell|list|send|read out) (me my|my) (cards|hand) [again|for me]"
    - "<tell> (what|which) cards (I have|I've got|I'm holding)"
    - "(what's|what is) in my hand"
    - "(what are|what were|remind me of|I forgot|I've forgotten) my cards"
    - "<will> (see|hear|check|look at) my (cards|hand)"
    - "(what's my hand|my cards again|{player}'s cards again)"
  hint:
    - "(can I|could I|may I|can we) (have|get) a (hint|tip|little hint|nudge)"
    - "<ask> give (me|us) (a hint|a clue|a tip|some advice|a pointer)"
    - "(any|got any|do you have any) (hints|tips|advice|ideas)"
    - "(I need|I'd like|I could use|{player} wants|I want) a hint"
    - "what (would you do|do you recommend|is my best move|do you think I should do|would you advise)"
  scores:
    - "(what's|what is|what are|tell me) (the|my|{player}'s) (score|scores|record|high score|best score)"
    - "how many (games|times) (have I|has {player}) won"
    - "(who has won the most|who won last time|read the leaderboard)"
  pair:
    - "how (do|can) I (connect|pair|link|hook up|set up|join with) (my|a|the|another) (phone|tablet|iPad)"
    - "<will> (connect|pair|use|add|link) (my|a|another) (phone|tablet)"
    - "(what's|what was|what is|read out|give me) the (address|code|web address|join code|website|link) [again]"
    - "my phone (isn't connected|got disconnected|won't connect)"
  volume:
    - "<ask> (speak|talk|be) (louder|quieter|a bit louder|more softly|more quietly|more loudly|a little softer)"
    - "<ask> turn (it|the volume|yourself|the sound|your voice) (up|down) [a bit|a little|a notch]"
    - "(turn up|turn down|increase|lower|raise|reduce|decrease|boost) (the|your) (volume|sound|speaker)"
    - "(you're|that's|it's|you are|the volume is) (too|way too|a bit too|much too|rather|very|awfully) (loud|quiet|soft|low|high)"
    - "(I|we) (can't|can barely|can hardly|cannot) hear (you|the host|a word)"
    - "<ask> (speak up|pipe down|keep it down|quieten down)"
    - "(speak up|not so loud|a bit louder|a little quieter|louder still|softer|don't shout|stop shouting|more volume)"
    - "(make it|a bit|much|slightly|even) (louder|quieter)"
    - "(set|put|change|turn|raise|lower) (the|your) volume (to|at|to level) {number}"
    - "volume {number}"
    - "(I want|I'd like|I need) the (volume|sound) (higher|lower|turned up|turned down)"
    - "(change|adjust) (the|your) volume"
    - "<ask> (raise|lower|turn up|turn down) your voice"
    - "<ask> (make|get|have) (the speaker|your voice|the audio|it) (louder|quieter|softer|turned up|turned down)"
    - "(grandma|nobody|we|I) (can't|cannot) hear, (speak up|louder|turn it up)"
    - "(the baby's asleep|it's late|that hurts my ears), (quieter|turn it down|a bit softer)"
  speed:
    - "<ask> (speak|talk|go|read) (faster|slower|more slowly|more quickly|a bit slower|a little faster|quicker)"
    - "<ask> (slow down|speed up|slow it down|speed it up) [a little|your voice|your speech|when you talk]"
    - "(you're|you are) (talking|speaking|going) (too|way too|so|much too) (fast|slow|quickly|slowly)"
    - "(not so fast|too fast|too slow|slowly|more slowly|a bit faster|slower still|pick up the pace)"
    - "(don't|do not) (talk|speak) so (fast|slowly|quickly)"
    - "(increase|reduce|lower|decrease|change) (your|the) (speed|pace|speaking rate|talking speed)"
    - "I can't (keep up|follow), (slow down|speak slower)"
    - "(stop|quit) (talking|speaking|reading) so (fast|slowly|quickly)"
    - "(make|get) (your voice|your speech|the reading) (faster|slower|quicker)"
    - "how do I (make you talk|get you to speak) (faster|slower)"
    - "(use|speak at|talk at) a (slower|faster|quicker) (pace|rate|speed)"
  shorter:
    - "(you talk too much|say less|talk less|be brief|keep it short|be briefer|less talking|just the facts|get to the point)"
    - "<ask> (cut|skip|drop) the (descriptions|chatter|story bits|details)"
    - "(shorter|briefer) (answers|descriptions)"
    - "<ask> (be|make it|keep it|keep things) (less chatty|less wordy|briefer|shorter|more concise|less long-winded)"
  longer:
    - "(say more|more detail|more details|give us more detail|be more descriptive|more story|talk more)"
    - "(longer|fuller) (answers|descriptions)"
  stop:
    - "(be quiet|quiet|shush|hush|shh|silence|shut up|enough|that's enough|stop speaking|stop reading|that will do)"
  skip:
    - "(skip|skip over|skip past) (this|this bit|this part|the intro|the story|the introduction|the rules)"
    - "(get on with it|we know|we've heard this|move along|fast forward)"
  think:
    - "(let me|let us|I need to|I have to) (think|think about it|think a moment|check|decide)"
    - "(hang on|hold on|wait|just|give me|give us) (a second|a minute|a moment|a sec|a tick)"
    - "(hang on|hold on|wait|one moment|one second|one minute|bear with me|not yet|in a minute|wait wait)"
    - "(I'm|we're) (thinking|still thinking|not ready|still deciding|not sure|not sure yet)"
    - "(I don't know|no idea|I can't decide|hard to say|good question|I have no clue|I couldn't tell you)"
    - "(I can't make my mind up|I'm in two minds|I'm torn|I'll have a think|I need a moment to decide|that's a tough one)"
    - "it (could|might) be (either|either one|one or the other|both|any of them)"
  cancel:
    - "(cancel|cancel that|forget it|forget that|never mind that|scratch that|scrap that|ignore that|leave it|drop it)"
    - "(I|I've|I have) changed my mind"
    - "I (didn't say anything|was only joking|was just kidding|was only thinking aloud|was just thinking out loud|wasn't talking to you|didn't mean that|don't want to any more)"
  undo:
    - "<will> (undo|take back|redo|reverse|cancel) (that|my move|my last move|the last move|that move)"
    - "<will> take (that|it|my move) back"
    - "<ask> (undo|reverse|rewind) (that|the last move|my move)"
    - "I didn't (mean to|mean that|mean to do that|mean to go there|want that|want to go there|mean it)"
    - "that (was a mistake|was an accident|wasn't what I meant|is not what I said|was the wrong one)"
    - "that's not what I (said|meant|wanted)"
    - "I (didn't mean to|didn't want to|never meant to) (come here|go in there|pick that|say that|end my turn|move)"
    - "(I made a mistake|you misheard me|wrong room|wrong one|take back|put me back|can I have that move back)"
  go_back:
    - "<will> go back [a step|one step|to the last question]"
    - "(back|back up|previous question|ask the last question again|back a step|wrong game)"
  pause:
    - "<will> (pause|take a break|have a break|take a short break|have a quick break|pause the game|stop for a bit|take five|pause for a minute)"
    - "(we|I) need (a break|a pause|a few minutes|a toilet break|to stop for a bit)"
    - "<ask> (pause|hold|freeze|stop) the game (for a moment|for a minute|while I get the door|while we eat|until I'm back|for five minutes)"
    - "<ask> (pause|pause it|pause things|hold the game|freeze the game|hit pause|put it on pause)"
    - "(give us|we need) ({number}|a few) minutes"
    - "(time out|break time|snack break|put the game on hold|dinner's ready, pause)"
  resume:
    - "(we're|I'm|everyone's|we are all) (back|ready again|ready to go on|all here again) [now]"
    - "(let's|can we|we can|you can|ready to) (carry on|continue|keep going|get back to it|resume|keep playing|go on playing)"
    - "(unpause|carry on|keep going|back to the game|break's over|pick up where we left off)"
  wait:
    - "(wait|hold on|hang on) (for me|for {player}|while I read this|until I've read it|I'm still reading)"
    - "(I'm still reading|I haven't read it yet|let me read my phone|{player} is still reading)"
  end_turn:
    - "(I'm|I am|{player} is|we're) (done|finished|all done|through|done for now|done here)"
    - "(that's|that is|that'll be) (my turn|my go|me done|all from me|it from me|it for me|all for now|everything|the end of my turn|me)"
    - "(that's it|that's all|all done|finished|nothing else|nothing more|no more|next one|I'm good|I've finished)"
    - "<will> (pass|end my turn|finish my turn|end it there|stop there|pass this turn|leave it there|end my go|pass it on)"
    - "(my|{player}'s) (turn|go) is (over|done|finished)"
    - "(nothing more|nothing else|no more|nothing) (from me|for me|to do|to add|I can do)"
    - "(that'll do|that will do me|that's all I can do|that's all I've got|that's me done|that's enough for me|end turn)"
    - "(next person|next player's turn|on to the next player|move on|next turn|end of turn|turn over|end of my go)"
    - "(I'm not going to|I won't|I don't want to) (accuse|accuse anyone|accuse anybody|make an accusation) [yet] (I'm done|that's it|next|pass)"
  end_turn to=next:
    - "(your turn|your go|you're up|over to you|go ahead|over to|on to|passing to|I'll pass to) {player}"
    - "{player} can (go|have a go|go next)"
    - "(I'm done|that's me|that's it|finished), ({player}'s turn|{player}'s go|your go {player})"
    - "{player}, (your turn|your go|you're up|it's your turn|it's your go)"
  set_turn:
    - "(it's|it is|now it's) (actually|really) {player}'s (turn|go)"
    - "{player} is (up|next|up now|the one to play)"
  leave:
    - "I (have to|need to|must|have got to) (leave|go home|head off|drop out|leave the game)"
    - "{player} (has to|needs to|must|has got to) (leave|go|go home|head off|drop out)"
    - "{player} (is going home|has left|is dropping out|is off to bed|doesn't want to play any more|has gone home)"
    - "<ask> (let|have|get) a (bot|computer) (play|take over|fill in) for (me|{player})"
    - "({player} is|{player}'s) (popping out|nipping out|going out|taking a break|off to take a call) [for a minute|for a bit|for a while]"
    - "(carry on|go on|play on|keep going) without ({player}|him|her) [for a bit|for a while]"
    - "(I'm dropping out|count me out|I'm going home|take me out of the game|play on without me)"
  play:
    - "<will> (play|do|try|have|go with|start|pick|choose|go for|set up|have a game of|have a go at) {game}"
    - "{game} (sounds good|sounds fun|for the kids|for us|it is|would be nice|again)"
    - "(we want|we'd like|we're going with|we pick|we fancy|the kids want|we want to play|we're playing|I feel like) {game}"
    - "(how about|what about) a (game|round) of {game}"
    - "<will> (start|play|begin|set up) (a new|a fresh|another) game of {game}"
    - "<will> (do|play|have) the (one with|one about|one called) {game}"
    - "(I'd like|I want|have you got|is there) {game} (that I can play|I can do by myself|for us to solve|where we look for clues)"
    - "(switch|change|swap) to {game} [instead]"
    - "<will> play {game} with (the same people|the same players|all of us)"
    - "(let's do|can we play|I'd rather play) {game} instead [with the same people]"
    - "<will> play {game} (with|against) {number} (bots|opponents|computer players)"
    - "<will> play {game} (with|against) {number} {level} (bots|opponents|players)"
    - "{game} (on|with) {level} [bots|level|mode]"
  new_game:
    - "<will> (start|play|pick|choose|try|begin) (a new game|a different game|something else|something different|another kind of game|some other game)"
    - "<will> (change|switch) (games|the game)"
    - "<will> (scrap this|stop this one|give up on this|abandon this game) and (play|try|pick) (something else|another game|a different one)"
    - "(back to the menu|go to the lobby|main menu|I want a different game|we're bored of this game|something else)"
  play_again:
    - "<will> (play again|go again|play another|start over|start again|restart|have another go at it|play one more|deal again|restart the game)"
    - "(another round|one more game|rematch|same again|one more round|start from the beginning)"
  quit:
    - "<will> (quit|stop playing|call it a night|end the game|finish for today|stop for tonight|exit|pack up|save and quit)"
    - "(we're|we are) (done playing|finished for tonight|done for today|stopping now|done for the night)"
    - "(I|we) (don't want to play|can't play) (any more|anymore|any longer)"
    - "(we've had enough|that's enough playing|time for bed, stop the game|game over for today|stop the game)"
    - "<will> (stop here|stop|finish|leave it there|save the game) (for tonight|for today|and save it|and carry on tomorrow)"
    - "we (have to go|must stop|need to stop|have to stop|are off to bed) [goodnight|good night]"
    - "(save it|save the game|save our game|save and stop)"
    - "(I give up|we give up|can we end it here|let's end it here|it's bedtime, we need to stop)"
    - "<will> (finish|carry on|go on|play the rest|finish it) (tomorrow|another day|another time)"
    - "(goodbye|bye host|good night|shut down|switch off|turn yourself off|that's enough for today)"
  start:
    - "(let's|we can|you can|can we|just) (start|begin|go|get going|get started|play|start playing|go ahead)"
    - "(we're|I'm|everyone's) (ready|all set|good to go)"
    - "(start|go on|carry on|play) without (phones|them|a phone)"
    - "we (don't have|haven't got|don't need|have no) (phones|any phones|a phone)"
    - "(ready|off we go|deal|no phones|skip the phones)"
  just_me:
    - "(I'm|I am) (playing alone|by myself|playing solo|the only one|all alone|the only player|playing on my own)"
    - "(just myself|only me|it's only me|it's just me|solo|single player|only me today|nobody else|one player|me against the computer|by myself)"
    - "I'll play (alone|by myself|on my own|solo)"
  just_me asked=yes:
    - "can I play (alone|by myself|on my own|solo)"
  opponents:
    - "(I'd like|I want|give me|I'll play against|can I have) ({number}|some) (opponents|bots|computer opponents|computer players)"
  same_players:
    - "(the same|same) (people|players|names|lot|ones) [as before|as yesterday|again]"
    - "(same as before|the usual|us again|like last time|the usual people|whoever played last time|same as the last game)"
  headcount:
    - "(there are|we are|we're|we have|it's) {number} (players|people|of us|tonight)"
    - "(the|just the|all) {number} of us"
    - "{number} (players|people)"
  join to=list:
    - "(and|add|also|plus|don't forget|you forgot|you missed|we also have|include) {newcomer}"
    - "{newcomer} (too|as well|is here too)"
  join:
    - "{newcomer} (is playing too|wants to play|wants to play too|wants to join|is joining us|would like to play)"
    - "(can|could|may) {newcomer} (play|join in|play too|join us)"
    - "(add|put|deal|count) {newcomer} (to the game|in|in too|as a player)"
  answer board=table:
    - "(we have|we've got|I have|we own|we're using) (the box|a board|the real game|our own set|the pieces|the actual board)"
    - "(it's|the board is|everything is) (all set up|on the table|in front of us|laid out)"
    - "(we'll|we want to) (use our own|move the pieces ourselves|use the real board)"
  answer board=hosted:
    - "(you|you can|can you) (keep the board|do it|keep track|handle it|run the board|look after it)"
    - "(we|I) (don't have|haven't got|don't own|lost) (the box|a board|one|any pieces|anything)"
    - "(voice only|hands free|no board|just talking|without a board|we'll just talk)"

  table_talk:
    - "(would anyone like|who wants|is there any more|can you pass the|we're out of|I'll get some) (coffee|crisps|wine|cake|juice|biscuits|water)"
    - "(pass|hand|give|throw) me (the salt|a napkin|that pen|my glasses|the remote|a cushion)"
    - "(can|could) (you|somebody) (shut the window|get the phone|let the cat in|move over|turn the oven off|put the light on)"
    - "turn (the telly|the heating|that music|the lights|the radio) (down|up|off|on)"
    - "(I'm|she's|he's|we're|you're|they're) (starving|exhausted|freezing|so bad at this|joking|late|cheating|winning|right|ridiculous)"
    - "(that's|that was|this is|it's) (hilarious|brilliant|not fair|so weird|a shame|terrible|interesting|a good idea|amazing|rubbish)"
    - "(oh my goodness|oh dear|no way|good grief|wow|ouch|nice one|bad luck|well played|seriously|honestly|come on|uh oh|bless you)"
    - "(what|where|why|how|when) (are you doing|did you put it|would you do that|was your day|is dinner|does he want|did they leave)"
    - "what (is that|is this|is it|do you mean|do you think|are they|is he doing|is wrong with you|does it look like|is your name)"
    - "what (time is it|is for pudding|is on tonight|a mess|about you|about him|the heck|else|kind of cheese is this|do you want)"
    - "(did|have|do) you (see that|been there|like it|remember her|feed the cat|hear about the neighbours|know him|finished eating)"
    - "(are|were) you (okay|sure|serious|kidding|cold|finished with the butter|listening to me|ready|going to eat that)"
    - "(who|who's) (is that|was on the phone|ate my chocolate|left this here|coming tomorrow|are you|told you that|there)"
    - "(where's|where is|where are) (my bag|the loo|your coat|the kids|the baby|he|she|they|it|we going on holiday|you going)"
    - "I (went|was|used to go|drove|walked) (to the shops|at work|there last year|to school|home early)"
    - "I (love|hate|like|miss|need|want|found|broke|bought|lost) (this song|that|you|it|my keys|a drink|him|one of those|her)"
    - "I (don't|can't|didn't|won't) (care|believe it|think so|do anything|like him|want to|see anything|remember|mind|trust you|know her)"
    - "I (knew it|told you|think so too|agree with her|was just saying|thought so|know|see|mean it|promise|bet|wish|hope so)"
    - "(I'll|I'm going to|let me|let's) (make some tea|get the door|call my sister|tell you later|be back soon|find out|sit here|try some|take a look|go outside)"
    - "(can I|could I|may I) (borrow that|have a bite|sit there|ask you something|see|use your charger|help|come too|say something)"
    - "(you|he|she|they) (always do that|never listen|should go|can't do that|said so|did it|knows|look tired|have to try it|got lucky)"
    - "(don't|do not) (touch that|look|be silly|worry|do that|tell him|move|start|spill it|forget your coat)"
    - "(stop|quit) (fidgeting|peeking|laughing|doing that|teasing your brother|kicking me|messing about)"
    - "(sit still|eat your dinner|come here|look at this|listen to me|calm down|watch out|go away|hurry up|be careful|get down|follow me)"
    - "(we|they) (should do this again|need milk|have to get up early|went last summer|are moving house|could ask him|can do that|got it)"
    - "(it|that) (doesn't matter|makes sense|could be worse|happens|works|hurts|depends on the weather|took ages|is raining|was him)"
    - "(the|my|your) (baby is crying|phone is ringing|car needs fixing|boss called|tea is cold|dog wants a walk|battery died|hair looks nice)"
    - "(there's|there is|there are) (someone outside|a spider|more in the fridge|nothing wrong|lots of them|no point)"
    - "(thank you so much|you're welcome|good morning|see you later|hello there|I'm so sorry|happy birthday|good luck|cheers|my pleasure)"
    - "what (did|does) (it|he|she|that thing) (say|mean|want)"
    - "(well done|nicely done|{number} minutes|about {number} minutes)"
    - "(me too|me neither|same here|so do I|not me|fair enough|of course not|exactly|absolutely|probably|maybe later|why|really|what|how)"
    - "(yes|no|yeah|okay|sure|nope|right|good|fine|true|well|oh|hey|huh|sorry|great)"
    - "(how|how much|how many|how long|how far) (was it|do you need|did it cost|is the film|are there|is the station|old is she)"
    - "(is|was) (it|that|he|she|there) (true|a problem|yours|any good|alive|coming|enough|important|far|magic)"
    - "(it's|it is|it's almost|it's gone) {number} (o'clock|already|thirty|degrees|pounds)"
    - "(I'm|she's|he turns|I was) {number} (years old|next week|today|at the time)"
    - "(I have|we need|there were|he ate|I've got|give me|it takes) {number} (of those|more|minutes|sweets|kids|eggs|hours)"
    - "{player} (is cheating|always wins|looks worried|is being silly|was late|told me|can you get the door|sit down|you're so funny|did it again)"
    - "(ask|tell|look at|poor|come on|well done|thanks|I'm with|it's from) {player}"
    - "(we played|I always lose at|I used to have|have you ever played|I bought) {game} (last week|as a child|before|once|yesterday)"
    - "(I hate|we hate|I'm sick of|I'm terrible at|nobody likes) {game}"
    - "(I attack|I grab|I run at|I cast a spell on|I follow|I hide behind|I shoot|I climb) (him|the dragon|it|the wall|them|the guard)"
    - "(what do I see|do I notice anything|is anyone there|what does he say|can I reach it|does it hit|what's he wearing)"
    - "(let's|shall we|we should) (eat|order food|get out of here|do it|ask her|go to the beach|not|talk about it|keep it|head home soon)"
    - "(I'm|I am) (going|coming|off|on my way|trying|here|in|fine|sorry|glad|scared|busy|sure|not|kidding)"
    # These are commands too, so they count only when the host is addressed.
    - "(again|bye|goodbye|good night|move on|I'll go|I'm good|enough|ready|something else)"
    - "(say|tell me|say it) (thank you|about your trip|sorry|the truth|to his face|hello|more about her)"
    - "(you're|he's|she's) (too loud at night|so slow|driving too fast|very quiet today)"
    - "(keep your voice down|slow down with the wine|speak nicely|help your mother|wait your turn|wait for your sister)"
