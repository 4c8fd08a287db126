"""Judges an utterance: act on it, ask whether it was meant, or ignore it.

Text that is exactly a set phrase needs no weighing. For any other, the grammar and the examples propose
candidates, a recogniser may add its own, and `decision.py` chooses.
"""

from dataclasses import replace

from voice_host.core.commands import Risk
from voice_host.core.intents import Expectation, Reading, Verdict
from voice_host.language.decision import Candidate, Decision, decide
from voice_host.language.phrases.grammar import Grammar
from voice_host.language.proposals import Proposals, propose

# From this chance on, words that are ignored looked like a move. A name is called unknown from this score on.
AN_ATTEMPT, A_LIKELY_COMMAND = 0.15, 0.3


def understand(text: str, grammar: Grammar, expectation: Expectation, *, addressed: bool = False) -> Reading:
    proposals = propose(text, grammar, expectation, addressed=addressed)
    return proposals.literal or settle(proposals)[0]


def understand_typed(text: str, grammar: Grammar, expectation: Expectation) -> Reading:
    return understand(text, grammar, expectation, addressed=True)


def settle(proposals: Proposals) -> tuple[Reading, Decision | None]:
    text, addressed, rivals = proposals.text, proposals.addressed, proposals.candidates
    if not proposals.has_sound and any(_is_taught(each) for each in rivals):
        rivals = [each for each in rivals if each.intent]
    if not (decision := decide(rivals, addressed=addressed, has_sound=proposals.has_sound)):
        return Reading(text, Verdict.IGNORE, None, addressed), None
    best, _, verdict = _about_a_thing(proposals, decision) or decision
    if verdict is Verdict.IGNORE or best.unknown:
        return _not_understood(proposals, decision), decision
    reading = Reading(text, verdict, best.intent, addressed)
    return replace(reading, then=best.then, corrects=best.corrects, choice=best.choice), decision


def _is_taught(candidate: Candidate) -> bool:
    """An example word for word, the value that was asked for, or a name put right is never talk."""
    signs = ("all by heart", "all of it, just now", "gives what was asked for", "puts a name right")
    return any(map(candidate.cues.get, signs)) and not candidate.cues.get("illegal")


def _about_a_thing(proposals: Proposals, decision: Decision) -> Decision | None:
    """A question to the host that fits nothing well gets what is known of the thing that it names."""
    best, chance, verdict = decision
    is_vague = min(chance, best.cues.get("score", 1)) < A_LIKELY_COMMAND
    about = next((each for each in proposals.candidates if each.cues.get("names a thing")), None)
    if (
        about
        and proposals.addressed
        and is_vague
        and (verdict is Verdict.IGNORE or best.risk is Risk.NOTHING)
    ):
        return Decision(about, chance, Verdict.ACT)
    return None


def _not_understood(proposals: Proposals, decision: Decision) -> Reading:
    """With whatever helps the host to say what went wrong."""
    best, chance, _ = decision
    reading = Reading(proposals.text, Verdict.IGNORE, None, proposals.addressed)
    lacking = (
        each for each in proposals.candidates if each.unknown and each.cues["score"] >= A_LIKELY_COMMAND
    )
    named = best if best.unknown else max(lacking, key=lambda each: each.cues["score"], default=None)
    if not named:
        return replace(reading, attempt=chance >= AN_ATTEMPT and best.is_move)
    # A command in all but one value was surely meant for the host, if it has others that we know.
    framed = bool(named is best and chance > 1 / 2 and best.intent and best.intent.slots)
    return replace(
        reading,
        addressed=reading.addressed or framed,
        attempt=named.is_move,
        unknown=named.unknown,
        known_part=named.intent if named.is_move else None,
    )
