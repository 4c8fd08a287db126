"""Proposes a yes, a no or a wish for time, and whatever else a sentence means only at this moment."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.commands import Risk
from voice_host.core.intents import Intent
from voice_host.language import english, vetoes
from voice_host.language.analysis import Analysis, share
from voice_host.language.context import in_context
from voice_host.language.decision import Candidate
from voice_host.language.moment import REPLIES
from voice_host.language.own_words import clauses, polarity
from voice_host.language.own_words.clauses import plain_words, values_in
from voice_host.language.references import Cues

# A reply is proposed only if one of these speaks for it.
GROUNDS = (
    "reply: a clause says so",
    "reply: opens with it",
    "reply: like its examples",
    "yes: says the question back",
    "yes: repeats the command",
    "yes: wants to go on",
    "no: wants to go on",
    "no: beside a denial",
)
LEAST_GROUND = 0.08
# Among more strange words than this, "lovely" or "right" is no yes.
STRAYS = 2


def replies(heard: Analysis) -> Iterator[Candidate]:
    expectation, words = heard.expectation, heard.words
    moments = [expectation.asked] if expectation.asked else [move.name for move in expectation.legal[:1]]
    for clause in heard.clauses:
        as_spoken = words[clause.span.start : clause.span.end]
        if name := heard.examples.meant_now(clause.said, moments) or heard.examples.meant_now(
            as_spoken, moments
        ):
            cues: Cues = {"means it just now": 1, "all of it, just now": clause.span == heard.whole}
            now = heard.moment.candidate(Intent(name), cues)
            yield in_context(heard, clause.span, now)
    if "yes_no" not in expectation.awaiting:
        return
    parts = [plain_words(part) for part in clauses.parts(heard.items, expectation.mentioned)]
    said = [polarity.reply([w for w in part if w not in expectation.asked_with]) for part in parts]
    loosely = polarity.reply(words, strays=len(words))
    half = expectation.half_made.slots if expectation.half_made else {}
    strange = [
        i for i in values_in(heard.items) if not i.as_words and expectation.mentioned.isdisjoint(i.values)
    ]
    of_another = any(item.slot != "player" or "other" in half or "player" in half for item in strange)
    withdraws = loosely != "yes" and any(
        clauses.length_at(words, at, english.WITHDRAWALS - {("dont",)}) for at in range(len(words))
    )
    # "Yes, maybe" and "no, yes" are no yes.
    assents = "yes" in (*said, *map(polarity.reply, zip(words)))
    in_two_minds = polarity.reply(words) in ("no", "think") or (
        assents and (withdraws or not {"no", "think"}.isdisjoint(said))
    )
    in_two_minds |= any(heard.denied) and not assents
    # "Can I have a clue?" holds "I have", and is no yes.
    asks = len(parts) == 1 and words[0] in english.INVERTED and words[1:2] == ("i",)
    for name in REPLIES:
        if name == "yes" and (asks or (in_two_minds and expectation.stake >= Risk.MOVE)):
            continue
        echoes = (each.scores.get(expectation.asked, 0) for each in heard.clauses if not of_another)
        cues = {
            "reply: all of it": all(each == name for each in said),
            "reply: opens with it": said[:1] == [name] or polarity.reply(words[:1]) == name,
            "reply: a clause says so": name in said,
            "reply: a clause says otherwise": any(each not in (None, name) for each in said),
            "reply: its words say so": loosely == name,
            "reply: like its examples": max((each.scores.get(name, 0) for each in heard.clauses), default=0),
            "reply: another value": any(item.slot != "player" for item in strange),
            "reply: a new name": any(
                i.written.istitle() and not i.slot and i.word not in heard.examples.ordinary
                for i in heard.items[1:]
            ),
            "reply: is a question": heard.asks or polarity.is_question(words),
            "reply: like talk": max(
                (each.talk for each in heard.clauses if each.span == heard.whole), default=0
            ),
            f"{name}: says the question back": share(
                [word in expectation.asked_with for word in set(words) - english.NEUTRAL]
            ),
            f"{name}: repeats the command": max(echoes, default=0),
            f"{name}: wants to go on": max(
                (each.scores.get(n, 0) for each in heard.clauses for n in ("resume", "cancel", "undo")),
                default=0,
            ),
            f"{name}: another command": max(
                (each.best - each.talk for each in heard.clauses if values_in(each.items)), default=0
            ),
            f"{name}: beside a denial": not english.NEGATORS.isdisjoint(words),
        }
        if max(cues.get(cue, 0) for cue in GROUNDS) < LEAST_GROUND and polarity.reply(words, STRAYS) != name:
            continue
        # In the lobby a yes is easily undone, and people say much beside it.
        hedged = (
            name == "yes"
            and expectation.stake >= Risk.MOVE
            and (loosely != "yes" or vetoes.hedges_a_yes(words) or any(i.slot in half for i in strange))
        )
        yield replace(heard.moment.candidate(Intent(name), cues), needs_asking=hedged)
