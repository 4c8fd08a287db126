"""The small words that give a sentence its shape, as plain words. None of them belongs to a game."""

Phrase = tuple[str, ...]


def phrases(text: str) -> frozenset[Phrase]:
    return frozenset(tuple(phrase.split()) for phrase in text.split(","))


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Politeness and fillers: those that may stand anywhere, those that open a sentence, and those that close it.
FILLERS = phrases("um, umm, uh, uhh, er, erm, hmm, hm, mm, ah, please, kindly, thanks, thank you, you know")
OPENERS = phrases(
    "so, because, well, okay, ok, alright, all right, right, oh, ooh, hey, hi, hello, host, now,"
    " and, then, but, fine,"
    "yeah, yes, yep, sure, good, great, cool, actually, anyway, sorry, excuse me, in that case, this time,"
    "first, lets see, let me see, i think, i guess, i reckon, i suppose, ai, whoa, wow, also, next, yay,"
    "good evening, oh go on, go on then, very well, righto, okey dokey, you know what, tell you what, aha,"
    "this turn, for my turn, for my first move, for my last move, for my next move, for my second action,"
    "for my last action, with my last action, for my first action, one more thing, quick question, by the way"
)
NO_OPENERS = phrases(
    "first one, next one, next go, next round, next player, next person, next turn, next time,"
    " sorry what, well done"
)
CLOSERS = phrases(
    "then, now, okay, ok, host, i think, i guess, i reckon, i suppose, actually, this time, first, though,"
    "if i may, if thats ok, if thats okay, if you dont mind, if you would, for me please, cheers, mate, sir,"
    "tonight, right now, at the moment, for now, this turn, this round, this go, a bit, a little, for us,"
    "for this turn, a little bit, real quick, darling, dear, sweetie, would you, will you, could you,"
    "shall we, why not, if i can, if you can, if you could, if possible, for a change, for sure, i say,"
    "i forgot, i forget, ive forgotten, i cant remember, by the way, at all, exactly"
)
# These open a sentence only before a pause: "my turn, I'll roll", and not "my turn is over".
CLAIMS = phrases(
    "my turn, my go, my turn again, its my turn, its my go, me, me again, me now, me next, me first, its me"
)
# And these stand around the speaker's name: "this is Ann, ...".
INTRODUCTIONS = phrases(
    "this is {player}, its {player}, im {player}, {player} here, {player} speaking,"
    "{player} again, {player} its your go, {player} its your turn, {player} your go, {player} your turn"
)
# The many ways to wish, to ask leave and to ask a favour, each under the one that stands for them all.
FRAMES = {
    ("ill",): phrases(
        "ill, i will, i want to, i wanna, id like to, i would like to, id love to, im going to, im gonna,"
        "i am going to, gonna, wanna, want to, let me, lemme, lets, let us, we will, we want to, we wanna,"
        "wed like to, we would like to, wed love to, were going to, were gonna, time to, its time to,"
        "im ready to, were ready to, i shall, id rather, wed rather, i choose to, i wish to, id better,"
        "i should like to, i would love to, i better, i might as well, may as well, might as well, imma,"
        "id prefer to, ive decided to, im just going to, im just gonna, i just want to, i really want to,"
        "i just wanna, id just like to, i do want to, we would love to, we shall, i get to, ima, why dont we"
    ),
    ("can", "i"): phrases(
        "can i, could i, may i, can we, could we, may we, shall we, how about we, how about i, might i,"
        "might we, is it ok if i, is it okay if i, is it possible to, do you mind if i, am i ok to"
    ),
    ("can", "you"): phrases(
        "can you, could you, would you, will you, id like you to, i need you to, i want you to,"
        "i need for you to, would you be able to, do you think you could, can u, i would like you to"
    ),
}
SOFTENERS = phrases("just, go ahead and, maybe, possibly, quickly, now, also, then, really, actually, like")
TITLES = words("mr mrs ms miss dr doctor mister sir lady captain professor uncle aunt auntie aunty")
# Words that any command may hold without changing.
NEUTRAL = words(
    "i ill id im me my lets let us we will would like to want wanna going gonna the a an that this it and"
    " can may do try go ahead have for of in on with think now time turn well shall"
)

NEGATORS = words(
    "no not never dont doesnt didnt wont wouldnt cant cannot couldnt shouldnt isnt arent wasnt werent havent"
    " hasnt hadnt aint mustnt neednt darent shant nobody nothing neither nor without refuse"
)
AFTER_A_DENIAL = words("want wanna going gonna to say mean think ever even really")
SECOND_PERSON = words("you your youre youll youve youd yours")
KIN = words("mum mom mummy mommy dad daddy grandma grandpa granny grandad nana gran auntie uncle")
FOR_A_FRIEND = KIN | words("love darling dear sweetie sweetheart honey mate pet guys kids everyone")
# "X, no, Y" is Y. With nothing after them, the first kind withdraw X.
WITHDRAWALS = phrases(
    "no, nope, nah, wait, hang on, hold on, scratch that, never mind, nevermind, forget it, forget that,"
    "or no, or wait, scrap that, changed my mind, ive changed my mind, i changed my mind,"
    "cancel that, cancel, or not, maybe not, not really, just kidding, only joking, on second thought,"
    "on second thoughts, dont, not yet"
)
# After "no", these are what is denied: "no accusation".
DENIED = words("accusation accusations suggestion guess guessing need house")
# Withdrawals that may only be asking for time.
STALLS = phrases("wait, hang on, hold on")
AMENDMENTS = phrases(
    "i mean, i meant, i said, make that, make it, change it to, change that to, or rather, oops, whoops"
)
APOLOGIES = phrases("sorry, actually")
REJECTIONS = phrases("not, instead of, rather than")
# What follows one of these only helps to describe the value: "the one after the gym".
BESIDE = phrases("that isnt, which isnt, one before, one after")
# A clause may begin with one of these, unless the word before binds it: "I don't think I'll roll".
CONJUNCTIONS = words("and then so but because cause cos")
OPEN_A_CLAUSE = words(
    "i ill im id ive lets let can could what whats who whos where wheres which how its thats"
)
NO_CUT_AFTER = words(
    "think if whether unless until when said say says that sure wish before after why how know thought"
    " what where who"
    " which and anything everything anywhere anyone everyone all any one somewhere something room"
    " place can could"
    " am do did have may should shall will would whichever whatever wherever me"
)
# What a sentence that broke off ends in.
DANGLING = words("the a an to in into with using and then at under from towards toward my of or is was by")
LOOSE_ENDS = words("the a an to into with using and then towards toward")
# A move that is put as a question opens with one of these. Any other is an offer, or a surprise.
ASKING_LEAVE = words("can could may shall will would what whats is was does has who anything")
WONDERING = words("is are was were does did has what whats how why which")
# What a question opens with: a word that asks, or a verb before its subject.
ASKING = words("what whats which who whos whose whom where wheres when why how hows")
INVERTED = words(
    "is are am was were do does did has have had can could may must should will would if"
    " isnt arent didnt doesnt"
)
DETERMINERS = words("the this that which other another next each every any no")
BEFORE_A_NAME = words("the a an to into in with using under from by at")

ASSENT = phrases(
    "yes, yeah, yep, yeap, yup, yea, yah, ya, aye, ok, okay, alright, all right, right, sure, correct,"
    "true, indeed, absolutely, definitely, certainly, exactly, precisely, totally, affirmative, positive,"
    "confirm, confirmed, agree, agreed, of course, uh huh, mm hmm, mhm, fine, good, great, perfect,"
    "awesome, lovely, excellent, cool, go ahead, go on, go for it, do it, do that, please do, i do, we do,"
    "i am, i have, we have, ive got, weve got, i did, thats it, thats us, thats the one, thats everyone,"
    "thats all of us, you bet, you got it, think so, guess so, suppose so, believe so, spot on, accurate,"
    "certain, lets do, roger, for sure, by all means, it is, will do, works, love to, like that,"
    "what i want, what i said, got it, valid, factual, fact, accept, approve, truth, okey dokey,"
    "okie dokie, righto, yay, yes siree, nice, why yes, very well, go on then, final answer, lock it in,"
    "brilliant, super, sounds good, fun, bingo"
)
PLAIN_REPLIES = words("yes yeah yep yup sure yay no nope nah")
# These hold a word of denial, and are a yes all the same.
ASSENT_IDIOMS = phrases("why not, no problem, no doubt, without a doubt")
DENIAL = phrases(
    "no, nope, nah, naw, nay, negative, wrong, incorrect, false, untrue, inaccurate, disagree, uh uh, nuh uh,"
    "ill pass, mistaken, mistake, erroneous, invalid, decline, deny, lie, misheard, nada, no way,"
    "leave it how, leave it as, leave it alone, leave it be"
)
DOUBT = phrases(
    "maybe, perhaps, possibly, probably, might, unsure, uncertain, undecided, dunno, depends, either, both,"
    "not sure, not certain, not really sure, not so sure, not too sure, not quite sure, not positive,"
    "dont know, no idea, no clue, who knows, could be, may be, cant decide, cant say, cant tell,"
    "not confident, let me think, hang on, hold on, wait, one moment, but, unless, if, or, except, although,"
    "sort of, kind of"
)
# With a negator, these make a doubt and not a no.
KNOWING = words("know sure certain clue idea knowledge aware remember tell decide")
# What may stand around a yes or a no.
AROUND_A_REPLY = words(
    "ooh i im ive id ill we weve were it its that thats this is was are am be been would will do does did"
    " have has got the a an my our your you youre youve to of so very much really quite completely"
    " entirely actually as how"
    " most all think believe say said guess suppose reckon feel seems sounds looks answer response statement"
    " information what just want like with and oh well then now thanks thank sir maam host way at case one"
    " here there us me lets go for go vote going hundred percent definite afraid sorry quite thing rather"
    " need any about in on from dear course time idea know pretty heck hell again can appears"
    " clue"
)
# What may stand around a bare name or number. After the second kind, the player is only musing.
AROUND_A_VALUE = words(
    "i ill id im lets let me we its it is was that thats the a an one guy piece card to toward towards with"
    " in at on under by from for of and go going gonna try do take pick choose say says she he want wants"
    " wanna like would will think guess answer my be must has have got definitely surely number room here did"
    " using instead but choice there this its sounds good nice fine me too then make prefer fancy"
)
MUSING = words("maybe perhaps probably possibly how what about could might")
ORDINALS = {
    "first": 0,
    "former": 0,
    "second": 1,
    "third": 2,
    "fourth": 3,
    "fifth": 4,
    "last": -1,
    "latter": -1,
}
