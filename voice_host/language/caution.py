"""How far to trust a sense that no set phrase bears out: act on it, ask about it, or take it for talk."""

from dataclasses import replace

from voice_host.core.intents import Expectation, Intent, Verdict
from voice_host.language.meaning import LIKELY, Sense
from voice_host.language.own_words.examples import Examples

# Overheard, a question needs this much more score for each word that is new to it, and this lead over talk.
A_STRAY, OVER_TALK = 0.04, 0.25
# Addressed, a move needs this score and this lead to be played unasked.
ADDRESSED, A_LEAD = 0.4, 0.15
# With more words than this that no example has, an overheard move is not even asked about.
MOST_STRAYS = 2
PLAIN = 0.75


def verdict_on(sense: Sense, examples: Examples, expectation: Expectation, *, addressed: bool) -> Verdict:
    parts = (sense, *sense.then)
    plays = sense.bare or sense.intent.name in examples.weighty
    doubtful = any(part.doubtful for part in parts)
    if sense.intent.name in ("yes", "no"):
        return Verdict.CONFIRM if doubtful else Verdict.ACT
    if sense.loose:
        return _by_values_alone(sense, expectation, addressed)
    if addressed:
        unsure = (
            plays
            and sense.intent.name not in examples.confirmed_anyway
            and any(part.score < ADDRESSED or part.lead < A_LEAD or part.strays > 2 for part in parts)
        )
        return Verdict.CONFIRM if doubtful or unsure else Verdict.ACT
    if expectation.name_required and not _is_awaited(sense, expectation):
        return Verdict.IGNORE
    if sense.bare or sense.intent.name in examples.moves:
        return _overheard_move(sense, expectation, doubtful)
    waits_for_us = not expectation.awaiting.isdisjoint({"yes_no", "cancel", "dictation", "game", "start"})
    if sense.intent.name in examples.never_overheard and not waits_for_us:
        return Verdict.IGNORE
    if "game" in sense.intent.slots and "game" in expectation.awaiting and sense.strays < 2:
        return Verdict.CONFIRM if doubtful else Verdict.ACT
    # Any strange word may pass for a newcomer's name, so in a game the rest must be plain.
    if "words" in sense.intent.slots and "lobby" not in expectation.awaiting and sense.score < PLAIN:
        return Verdict.IGNORE
    if plays and (not sense.is_sure or sense.strays > 1):
        return Verdict.IGNORE
    if sense.score < LIKELY + A_STRAY * sense.strays or sense.over_talk < OVER_TALK:
        return Verdict.IGNORE
    if sense.intent.name in examples.lasting and (sense.score < ADDRESSED or sense.strays > MOST_STRAYS):
        return Verdict.IGNORE
    return Verdict.CONFIRM if doubtful or (plays and sense.strays) else Verdict.ACT


def _by_values_alone(sense: Sense, expectation: Expectation, addressed: bool) -> Verdict:
    awaited = _is_awaited(sense, expectation)
    fits = bool(legal_moves(sense, expectation)) or (awaited and not expectation.legal)
    offered = set(sense.intent.slots.values()) <= expectation.mentioned
    answers = awaited and (offered or "cancel" in expectation.awaiting) and not sense.doubtful
    if addressed:
        plain = answers and not sense.musing and sense.strays < MOST_STRAYS
        return Verdict.ACT if plain else Verdict.CONFIRM if fits or answers else Verdict.IGNORE
    if "game" in sense.intent.slots and awaited:
        return Verdict.CONFIRM if sense.doubtful or sense.musing else Verdict.ACT
    return Verdict.CONFIRM if answers and sense.strays <= MOST_STRAYS else Verdict.IGNORE


def _overheard_move(sense: Sense, expectation: Expectation, doubtful: bool) -> Verdict:
    parts = (sense, *sense.then)
    strays = sum(part.strays for part in parts)
    if strays > 1 or not all(part.is_sure or part.intent.name == expectation.asked for part in parts):
        # Less than sure, it is worth a question only if it names a move that could be played now.
        telling = sense.intent.slots.keys() - {"player", "other"} and not sense.bare
        likely = sense.score >= ADDRESSED and sense.lead >= A_LEAD and strays <= MOST_STRAYS
        return Verdict.CONFIRM if telling and likely and legal_moves(sense, expectation) else Verdict.IGNORE
    plain = not (strays or doubtful)
    if _is_awaited(sense, expectation) or _corrects_last_move(sense, expectation):
        fits = (
            "cancel" in expectation.awaiting
            or ("asker" in expectation.awaiting and sense.intent.slots.keys() == {"player"})
            or sense.corrects
            or not expectation.legal
            or legal_moves(sense, expectation)
        )
        # A room that is out of reach is still an answer to "Which room?". An animal is not.
        of_its_kind = any(sense.intent.slots.keys() <= move.slots.keys() for move in expectation.legal)
        if fits or (plain and of_its_kind and not sense.musing):
            wavers = sense.musing and "cancel" not in expectation.awaiting
            return Verdict.ACT if plain and not wavers else Verdict.CONFIRM
        return Verdict.IGNORE
    if not expectation.legal:
        # Nothing says what the turn awaits, so nothing is played unasked.
        telling = sense.named or (bool(sense.intent.slots) and not sense.bare)
        return Verdict.CONFIRM if telling and not strays and not sense.musing else Verdict.IGNORE
    if not (moves := legal_moves(sense, expectation)):
        return Verdict.IGNORE
    due = moves[0].name == expectation.legal[0].name
    said = set(sense.intent.slots.values())
    if sense.bare:
        offered = said <= expectation.mentioned
        if not (offered or len(said) > 1):
            return Verdict.IGNORE
        return Verdict.ACT if plain and (due or offered) and not sense.musing else Verdict.CONFIRM
    if plain and not sense.musing and (due or sense.named or said):
        return Verdict.ACT
    return Verdict.CONFIRM if not strays or said else Verdict.IGNORE


def _is_awaited(sense: Sense, expectation: Expectation) -> bool:
    if not sense.bare:
        return sense.intent.name == "think" and bool(expectation.awaiting)
    if sense.intent.slots.keys() == {"player"} and "asker" in expectation.awaiting:
        return True
    kind = "number" if sense.intent.name == "number" else "game" if "game" in sense.intent.slots else "name"
    return kind in expectation.awaiting


def _corrects_last_move(sense: Sense, expectation: Expectation) -> bool:
    last = expectation.last_move
    if not (sense.corrects and last and sense.intent.slots):
        return False
    return sense.intent.name == last.name or (sense.bare and sense.intent.slots.keys() <= last.slots.keys())


def legal_moves(sense: Sense, expectation: Expectation) -> list[Intent]:
    """Those that it could be, once any missing value had been given."""
    said = {
        slot: value
        for slot, value in sense.intent.slots.items()
        if slot != "player" or (sense.bare and len(sense.intent.slots) == 1)
    }
    said = {"other" if slot == "player" else slot: value for slot, value in said.items()}
    choices = [{sense.choice.slot: value} for value in sense.choice.values] if sense.choice else [{}]
    return [
        move
        for move in expectation.legal
        if (sense.bare or move.name == sense.intent.name)
        and any(("words" in said) or (said | choice).items() <= move.slots.items() for choice in choices)
    ]


def as_move(sense: Sense, expectation: Expectation) -> Sense:
    """Bare names that nobody asked for, as the first move that they fit. A choice among one is no choice."""
    moves = legal_moves(sense, expectation)
    if sense.choice and len(open_values := {move.slots[sense.choice.slot] for move in moves}) == 1:
        intent = Intent(sense.intent.name, {**sense.intent.slots, sense.choice.slot: open_values.pop()})
        sense = replace(sense, intent=intent, choice=None)
    unasked = "cancel" not in expectation.awaiting and not _corrects_last_move(sense, expectation)
    # One name is no reason to begin a move that is not due, such as an accusation.
    moves = [
        move
        for move in moves
        if move.name == expectation.legal[0].name
        or len(move.slots) <= len(sense.intent.slots) + bool(sense.choice)
    ]
    if sense.bare and unasked and moves and "player" not in sense.intent.slots:
        return replace(sense, intent=Intent(moves[0].name, sense.intent.slots))
    return sense
