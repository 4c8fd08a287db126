"""A recogniser's guesses as candidates, each with the cues that say how well the sound bears it out."""

import math
from dataclasses import replace

from voice_host.core.numbers import NUMBER_WORDS
from voice_host.core.words import plain
from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.language import Grammar
from voice_host.language.decision import Candidate
from voice_host.language.likeness import likeness
from voice_host.language.phrases.matching import Parse, matches
from voice_host.language.phrases.utterance import ALIAS, Leeway
from voice_host.language.proposals import Proposals
from voice_host.language.set_phrases import gainsays

# Log-probabilities say no more beyond this.
FAR = 15.0
# With this much doubt for each word, the free text is not worth reading.
GARBLED = 2.0
# A guess that fits the sound this much worse than the free text cannot overrule its plain sense.
BEHIND, WELL_BEHIND = 1.0, 2.0


def with_sound(proposals: Proposals, transcript: Transcript, grammar: Grammar) -> Proposals:
    """Whatever was read in the free text is only as sure as the recogniser is of that text."""
    if (free := transcript.score) is None:
        return proposals
    literal = proposals.literal and proposals.literal.intent
    guessed = [
        each
        for guess in transcript.guesses
        if (each := _guessed(guess, free, transcript, proposals, grammar))
    ]
    # Nothing but the free text can hold a new name.
    rivalled = any(each.intent and each.cues["guess: behind"] <= WELL_BEHIND for each in guessed)
    doubt = min(-free / (len(plain(transcript.text)) + 1), GARBLED)
    as_written = doubt < GARBLED and any(each.cues.get("taken as written") for each in proposals.candidates)
    if literal and (as_written or ("words" in literal.slots and not rivalled)):
        return proposals
    heard = {"free text": 1, "free text: doubt": doubt, "free text: total doubt": min(-free, FAR)}
    # A set phrase that is among the guesses has better evidence there than that it was written down.
    is_guessed = literal and any(each.intent == literal for each in guessed)
    read = [
        replace(each, cues={**each.cues, **heard, "free text: a number": _has_number(each, transcript.text)})
        for each in proposals.candidates
        if each.intent and not is_guessed and doubt < GARBLED
    ]
    talk = Candidate(None, {**proposals.candidates[0].cues, "talk: beside guesses": 1, "talk: doubt": doubt})
    return replace(proposals, candidates=[talk, *read, *guessed], literal=None, has_sound=True)


def _guessed(
    guess: Guess, free: float, transcript: Transcript, proposals: Proposals, grammar: Grammar
) -> Candidate | None:
    """None if the free text fits the sound better, and plainly says something else."""
    written, words = plain(proposals.text), plain(guess.text)
    fit = _fit_to_the_sound(guess, free, written, grammar)
    if not (parse := _parse(guess, grammar, proposals)):
        # Half a sentence, or a number that is too long. Those are weighed apart from whole commands.
        fit["an overlong number"] = bool(words) and words[-1] in NUMBER_WORDS
        return Candidate(None, {f"broken: {cue}": size for cue, size in fit.items()}, sentence=guess.text)
    candidate, behind = proposals.moment.candidate(parse.intent, {}), fit["behind"]
    denied = gainsays(proposals.text, guess.text, grammar)
    # A lost digit leaves another good number, so the free text and every better guess must agree.
    better = (plain(each.text) for each in transcript.guesses if each.score > guess.score)
    digits = len(_digits(words)) if _has_number(candidate, guess.text) else math.inf
    lost_a_digit, may_be_longer = (
        len(_digits(written)) > digits,
        any(len(_digits(each)) > digits for each in better),
    )
    taught = [each.meaning for each in proposals.candidates if each.cues.get("all by heart")]
    is_contradicted = (
        (denied and not fit["in place of strange words"] and (behind > BEHIND or set(words) < set(written)))
        or (lost_a_digit and behind > BEHIND)
        or (len(written) == 1 and taught and candidate.meaning not in taught and behind > WELL_BEHIND)
    )
    if is_contradicted:
        return None
    readings = [(each.cues.get("score", 0), each.meaning) for each in proposals.candidates if each.intent]
    otherwise = max((score for score, meaning in readings if meaning != candidate.meaning), default=0)
    fit |= {cue: candidate.cues.get(cue, 0) for cue in ("move", "bare", "legal", "illegal")}
    fit |= {
        "padded": parse.padding,
        "a number": _has_number(candidate, guess.text),
        "awaited": parse.awaited,
    }
    is_disputed = candidate.is_move and behind > BEHIND and otherwise > 0.8
    # Almost any short word is a little like "yep", and a yes may stake the game.
    is_written = any(
        each.intent == parse.intent and (proposals.literal or each.cues.get("reply: its words say so"))
        for each in proposals.candidates
    )
    is_disputed |= parse.intent.name == "yes" and not is_written
    return replace(
        candidate,
        intent=parse.intent,
        cues={f"guess: {cue}": size for cue, size in fit.items()},
        corrects=bool(proposals.literal and proposals.literal.corrects),
        needs_asking=bool(parse.doubtful or denied or lost_a_digit or may_be_longer or is_disputed),
        sentence=guess.text,
    )


def _fit_to_the_sound(
    guess: Guess, free: float, written: tuple[str, ...], grammar: Grammar
) -> dict[str, float]:
    words, support = plain(guess.text), guess.score - guess.unheard
    behind, replaced = min(max(free - guess.score, 0), FAR), set(written) - set(words)
    is_strange = not replaced <= grammar.examples.ordinary
    return {
        "at all": 1,
        "behind": behind,
        "doubt": min(-guess.score, 2 * FAR),
        # What Whisper would have written anyway is no evidence, and over unclear sound it recites its prompt.
        "likelier than in silence": min(max(support, -FAR), 2 * FAR),
        "little likelier than in silence": min(max(support, -FAR), FAR / 2),
        "owed to the prompt": min(max(guess.score - guess.unprompted, -FAR), FAR),
        # A fourth "two" costs Whisper nothing to add, so it earns nothing.
        "words": sum(words[max(at - 3, 0) : at] != (word,) * 3 for at, word in enumerate(words)),
        "words left over": min(max(len(written) - len(words), 0), 4),
        "one word": len(words) == 1,
        "as written": words == written,
        "as written, in doubt": (words == written) * min(-guess.score, FAR),
        # "Paraphone" is "pair a phone", but "quiet" is a word of its own and not "quit".
        "sounds as written": likeness(" ".join(written), " ".join(words)),
        "in place of strange words": is_strange,
        "behind plain words": min(behind, 2 * WELL_BEHIND) * (bool(replaced) and not is_strange),
    }


def _has_number(candidate: Candidate, text: str) -> bool:
    values = candidate.intent.slots.values() if candidate.intent else ()
    return any(isinstance(value, int) for value in values) and bool(_digits(plain(text)))


def _digits(words: tuple[str, ...]) -> list[str]:
    return [word for word in words if word in NUMBER_WORDS]


def _parse(guess: Guess, grammar: Grammar, proposals: Proposals) -> Parse | None:
    """A guess is exact but for its sound-alikes."""
    expectation = proposals.moment.expectation
    found = matches(guess.text, grammar, expectation, Leeway.EXACT)
    if not found and (aliases := sum(word in grammar.sounds_like for word in plain(guess.text))):
        near = matches(guess.text, grammar, expectation, Leeway.REPAIRS)
        found = [match for match in near if match.cost < ALIAS * (aliases + 0.5)]
    return found[0] if found else None
