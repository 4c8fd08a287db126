"""A whole sentence to its sense: a reply, a command, a second thought, or a chain of commands."""

from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.language import english
from voice_host.language.meaning import LIKELY, Meanings, Sense
from voice_host.language.own_words import clauses
from voice_host.language.own_words.clauses import SecondThought, Sentence, plain_words, values_in
from voice_host.language.own_words.polarity import is_question, reply

LONGEST_CHAIN = 4
LONGEST_REMARK = 7


def sense_of(items: Sentence, meanings: Meanings) -> Sense | None:
    if answer := meanings.at_this_moment(items) or _reply(items, meanings):
        return answer
    items = clauses.without_rejected(clauses.without(items, english.FILLERS))
    whole = _commands(items, meanings)
    thought = clauses.second_thought(items)
    loose = (_loose_reply(items, meanings) or _reply_and_remark(items, meanings)) if items else None
    if loose and loose.intent.name != "think" and whole and _echoes(whole, loose, meanings):
        return replace(loose, doubtful=False)
    # "Wait for me" and "I have no idea" only look like second thoughts.
    if whole and whole.is_sure and not whole.strays and not _plays(whole, meanings):
        return whole
    if thought is None:
        if whole and whole.is_sure and not (loose and whole.strays):
            return whole
        return loose or whole or meanings.by_values(items)
    corrected = _corrected(thought, whole, meanings)
    return corrected if corrected and (corrected.is_sure or not loose) else loose


def _echoes(command: Sense, answer: Sense, meanings: Meanings) -> bool:
    """ "Yes, we've had enough" and "no, keep going" say one thing twice."""
    name, asked = command.intent.name, meanings.expectation.asked
    if command.intent.slots:
        return False
    if (name, asked) == ("end_turn", "quit"):
        return True
    return name in (asked, "start") if answer.intent.name == "yes" else name in ("resume", "cancel", "undo")


def _plays(sense: Sense, meanings: Meanings) -> bool:
    return sense.bare or any(
        part.intent.name in meanings.grammar.examples.weighty for part in (sense, *sense.then)
    )


def _reply(items: Sentence, meanings: Meanings, strays: int = 0) -> Sense | None:
    """A yes or a no may repeat what it was asked about. With any other value it is a correction."""
    expectation = meanings.expectation
    values = [item for item in values_in(items) if not item.as_words]
    if "yes_no" not in expectation.awaiting or any(
        set(item.values).isdisjoint(expectation.mentioned) for item in values
    ):
        return None
    words = [word for item in items if item not in values for word in plain_words(item.as_words or [item])]
    answer = reply([word for word in words if word not in expectation.asked_with], strays)
    # "Are you sure, Ann?" is the host's own question, put by a friend.
    to_a_friend = any(item.slot == "player" and item is not items[0] for item in values)
    if answer == "yes" and (is_question(words) or (to_a_friend and "lobby" not in expectation.awaiting)):
        return None
    if answer is None and not values and _says_back(words, expectation.asked_with):
        answer = "yes"
    # "No, the rope" insists on the rope, and "not the rope" denies it.
    if answer == "no" and values and english.NEGATORS.isdisjoint(set(words) - {"no"}):
        return None
    return Sense(Intent(answer), 1, strays=strays) if answer else None


def _says_back(words: list[str], asked_with: frozenset[str]) -> bool:
    """ "The usual rules?" "The usual." """
    asked = asked_with - english.NEUTRAL
    said = set(words) - english.NEUTRAL - {"please"}
    return bool(said) and said <= asked and 2 * len(said) >= len(asked) and words[0] not in english.DISTANCING


def _loose_reply(items: Sentence, meanings: Meanings) -> Sense | None:
    """A strange word or two may stand beside a no. Beside a yes, they make it one to ask about again."""
    sense = _reply(items, meanings, strays=2 if meanings.addressed else 1)
    return _unless_plain(sense, items, meanings) if sense else None


def _reply_and_remark(items: Sentence, meanings: Meanings) -> Sense | None:
    """ "No thanks, leave that out": the remark holds no value, and nothing that says otherwise."""
    pauses = [at for at, item in enumerate(items) if at and item.after_pause]
    opens = [1] * (items[0].word in english.PLAIN_REPLIES)
    cuts = [(items[:at], items[at:]) for at in pauses[:1] + opens]
    for answer, remark in cuts + [(items[at:], items[:at]) for at in pauses[-1:]]:
        sense = _reply(answer, meanings)
        if sense and sense.intent.name != "think" and len(remark) <= LONGEST_REMARK:
            whole = _reply(items, meanings, strays=len(items))
            if whole and whole.intent == sense.intent:
                return _unless_plain(whole, items, meanings)
    return None


def _unless_plain(sense: Sense, items: Sentence, meanings: Meanings) -> Sense:
    """Beside other words, a yes to a move must be meant for the host, or take up the question's words."""
    words, expectation = set(plain_words(items)), meanings.expectation
    taken_up = words & expectation.asked_with - english.NEUTRAL - english.AROUND_A_REPLY
    light = "lobby" in expectation.awaiting or expectation.asked == "play_again"
    plainly = light or ((meanings.addressed or taken_up) and words & english.PLAIN_REPLIES)
    return replace(sense, doubtful=sense.intent.name == "yes" and not plainly)


def _corrected(thought: SecondThought, whole: Sense | None, meanings: Meanings) -> Sense | None:
    before = clauses.without(thought.before, english.OPENERS)
    after = clauses.without(thought.after, english.OPENERS | english.CLOSERS)
    if not after:
        if thought.withdraws and before:
            return None if whole is None or _plays(whole, meanings) or values_in(before) else whole
        return sense_of(thought.before, meanings) if before else whole
    new = _commands(thought.after, meanings) or meanings.by_values(thought.after)
    if not before:
        if (
            new
            and thought.withdraws
            and new.intent.name == "undo"
            and "yes_no" in meanings.expectation.awaiting
        ):
            return Sense(Intent("no"), 1)
        corrects = thought.amends or (thought.withdraws and bool(new and values_in(thought.after)))
        # "Hold on, I'm off to the bathroom" is someone leaving the table.
        if new and thought.stalls and len(after) > 3 and not meanings.addressed:
            return replace(new, musing=True)
        return replace(new, corrects=corrects) if new else whole
    if (
        new
        and new.bare
        and not new.unknown
        and (changed := clauses.amended(thought.before, values_in(thought.after)))
    ):
        return sense_of(changed, meanings)
    if new and (values_in(before) or sense_of(thought.before, meanings) or meanings.addressed):
        return new
    # Whatever came before has been taken back, and what follows is unclear.
    return None if whole is None or (thought.withdraws and _plays(whole, meanings)) else whole


def _commands(items: Sentence, meanings: Meanings, room: int = LONGEST_CHAIN) -> Sense | None:
    whole = _clause(items, meanings)
    if room == 1:
        return whole
    clean = whole if whole and whole.is_sure and not whole.strays and not whole.unknown else None
    joints, expectation = list(clauses.joints(items))[: LONGEST_CHAIN + 1], meanings.expectation
    for head, tail in joints:
        first = _clause(head, meanings)
        if not (first and first.is_sure and _plays(first, meanings)) or "words" in first.intent.slots:
            continue
        chosen = first.intent.slots in expectation.offered and "cancel" not in expectation.awaiting
        if first.bare and not chosen and (clean or first.intent.slots.keys() == {"player"}):
            continue
        rest = _next(head, tail, meanings, room)
        if rest and (joined := _joined(first, rest, is_one=bool(clean), chosen=first.bare and chosen)):
            return joined
    # Strange words beside a move may be a name that it needs. Beside any other command they may be a remark.
    if (
        whole
        and whole.is_sure
        and (not whole.unknown or whole.intent.name in meanings.grammar.examples.moves)
    ):
        return whole
    remarked = (_beside_remark(head, tail, meanings) for head, tail in joints)
    return max(filter(None, [whole, *remarked]), key=_merit, default=None)


def _joined(first: Sense, rest: Sense, *, is_one: bool, chosen: bool) -> Sense | None:
    """`is_one` if the whole makes a command too, and `chosen` if the first part is an answer on offer."""
    chain = replace(first, then=(replace(rest, then=()), *rest.then))
    if chosen and rest.intent.slots.keys().isdisjoint(first.intent.slots):
        return chain
    # "I suggest the farmer, with the rope" is one command, and "go to the library and suggest..." two.
    if is_one and (rest.bare or rest.intent.name == first.intent.name):
        return None
    # "It was the rabbit, and he took the doll."
    halves = (
        first.intent.slots and rest.intent.slots and rest.intent.slots.keys().isdisjoint(first.intent.slots)
    )
    if (
        halves
        and not rest.bare
        and rest.intent.name in ("accuse", "suggest")
        and first.intent.name in ("answer", rest.intent.name)
    ):
        return replace(rest, intent=Intent(rest.intent.name, {**first.intent.slots, **rest.intent.slots}))
    # "I'll make an accusation: the cook, the rope, the library."
    if rest.bare and not first.bare and not first.intent.slots and len(rest.intent.slots) > 1:
        return replace(rest, intent=Intent(first.intent.name, rest.intent.slots), bare=False)
    # "I know who did it! It was the cook, with the rope."
    if first.intent == Intent("accuse") and rest.intent.name in ("accuse", "suggest") and not rest.named:
        return replace(rest, intent=Intent("accuse", rest.intent.slots))
    # "That's it, over to Ben" says one thing twice.
    if rest.intent.name == first.intent.name == "end_turn":
        return replace(first, intent=Intent("end_turn"))
    # "Let's play something else, how about Mansion?"
    if first.intent.name == "new_game" and "game" in rest.intent.slots:
        return replace(rest, intent=Intent("play", rest.intent.slots), bare=False)
    # "We must stop, let's finish tomorrow."
    if rest.intent == first.intent and not (first.intent.slots or rest.then):
        return first
    return None if first.bare and rest.bare else chain


def _merit(sense: Sense) -> float:
    return sense.score - 0.1 * sense.strays


def _clause(items: Sentence, meanings: Meanings) -> Sense | None:
    sense = meanings.of(items)
    return sense if sense and sense.score > 0 else None


def _next(head: Sentence, tail: Sentence, meanings: Meanings, room: int) -> Sense | None:
    rest = _commands(tail, meanings, room - 1)
    if rest and rest.bare and not rest.unknown:
        # "Search the sofa and then the bed": the verb serves twice.
        new = values_in(next((part for part, _ in clauses.joints(tail)), tail))
        if (again := clauses.amended(head, new)) and (sense := _clause(again, meanings)):
            return replace(sense, then=rest.then)
    return rest if rest and (rest.is_sure or rest.unknown) and rest.lead > LIKELY / 2 else None


def _beside_remark(head: Sentence, tail: Sentence, meanings: Meanings) -> Sense | None:
    """ "That was close, I'll go to the kitchen": the remark holds no value, and beside a move no denial."""
    if not tail[0].after_pause or tail[0].word == "but":
        return None
    # "Don't search the sofa, search the lamp."
    if head[0].word in ("dont", "not") and values_in(head) and values_in(tail):
        sense, denied = _clause(tail, meanings), {value for item in values_in(head) for value in item.values}
        return sense if sense and sense.is_sure and denied.isdisjoint(sense.intent.slots.values()) else None
    for remark, clause in ((head, tail), (tail, head)):
        if len(remark) > LONGEST_REMARK and not meanings.addressed:
            continue
        named = {value for item in values_in(clause) for value in item.values}
        others = [i for i in values_in(remark) if not i.as_words and named.isdisjoint(i.values)]
        sense = None if any(item.slot != "player" for item in others) else _clause(clause, meanings)
        if not sense or not sense.is_sure:
            continue
        # "Ben's popping out, carry on without him."
        if (
            len(others) == 1
            and not sense.intent.slots
            and sense.intent.name in meanings.grammar.examples.about_others
        ):
            sense = replace(sense, intent=Intent(sense.intent.name, {"other": others[0].values[0]}))
        if not _plays(sense, meanings):
            return replace(sense, strays=sense.strays + 1)
        marks = english.NEGATORS | english.DISTANCING - {"was"}
        # What follows a move may well put it off, so it must have been said to the host.
        if marks.isdisjoint(plain_words(remark)) and (remark is head or meanings.addressed):
            return replace(sense, strays=sense.strays + 1 + len(remark) // 3)
        # "I don't need my last action, I'm done": a whole sentence gives its reason for ending the turn.
        whole_sentence = remark is head and len(head) > 2 and head[-1].word not in english.DANGLING | {"say"}
        if whole_sentence and sense.intent.name == "end_turn" and sense.score == 1:
            return replace(sense, strays=1)
    return None
