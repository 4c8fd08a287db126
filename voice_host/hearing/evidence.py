"""A recogniser's guesses as candidates, each with the cues that say how well the sound bears it out."""

from collections.abc import Iterator
from dataclasses import replace

from voice_host.core.commands import Risk
from voice_host.hearing.recognizer import Guess, Transcript
from voice_host.language import Grammar, english
from voice_host.language.decision import Candidate
from voice_host.language.numbers import NUMBER_WORDS
from voice_host.language.phrases.matching import Parse, matches
from voice_host.language.phrases.utterance import ALIAS, Leeway
from voice_host.language.understanding import Proposals, gainsays
from voice_host.language.words import plain

# Log-probabilities say no more beyond this.
FAR = 15.0
# A guess that fits the sound this much worse than the free text cannot overrule its plain sense.
WELL_BEHIND = 2.0


def with_sound(proposals: Proposals, transcript: Transcript, grammar: Grammar) -> Proposals:
    """Whatever was read in the free text is only as sure as the recogniser is of that text."""
    if (free := transcript.score) is None:
        return proposals
    doubt = min(-free / (len(plain(transcript.text)) + 1), 4)
    heard = {"free text": 1, "free text: doubt": doubt, "free text: total doubt": min(-free, FAR)}
    guessed = list(_guessed(proposals, transcript, free, grammar))
    # Nothing but the free text can hold a new name.
    names = proposals.literal and proposals.literal.intent and "words" in proposals.literal.intent.slots
    if names and not any(
        each.intent and each.cues["guess: behind the free text"] <= WELL_BEHIND for each in guessed
    ):
        return proposals
    # A set phrase that is among the guesses has better evidence there than that it was written down.
    is_guessed = proposals.literal and any(each.intent == proposals.literal.intent for each in guessed)
    read = [
        replace(each, cues={**each.cues, **heard, "free text: a number": _has_number(each, transcript.text)})
        for each in proposals.candidates
        if each.intent and not is_guessed
    ]
    talk = Candidate(None, {**proposals.candidates[0].cues, "talk: beside guesses": 1, "talk: doubt": doubt})
    candidates = [talk, *read, *guessed]
    if "lobby" in proposals.moment.expectation.awaiting:
        # The games' names are hard to hear, and a wrong choice of game is undone by "go back".
        candidates = [
            replace(each, risk=Risk.NOTHING) if each.intent and "game" in each.intent.slots else each
            for each in candidates
        ]
    return replace(proposals, candidates=candidates, literal=None, has_sound=True)


def _guessed(
    proposals: Proposals, transcript: Transcript, free: float, grammar: Grammar
) -> Iterator[Candidate]:
    written, moment = plain(transcript.text), proposals.moment
    reads_well = any(each.cues.get("score", 0) > 0.5 for each in proposals.candidates)
    for guess in transcript.guesses:
        # Many poor guesses must not add up to doubt about a good reading of the free text.
        if reads_well and free - guess.score > 3 * WELL_BEHIND:
            continue
        words = plain(guess.text)
        gap, support = min(max(free - guess.score, 0), FAR), guess.score - guess.unheard
        cues: dict[str, float] = {
            "guess": 1,
            "guess: behind the free text": gap,
            "guess: doubt": min(-guess.score, 2 * FAR),
            # What Whisper would have written anyway is no evidence, and over unclear sound it recites its
            # prompt.
            "guess: likelier than in silence": min(max(support, -FAR), 2 * FAR),
            "guess: little likelier than in silence": min(max(support, -FAR), FAR / 2),
            "guess: owed to the prompt": min(max(guess.score - guess.unprompted, -FAR), FAR),
            # A fourth "two" costs Whisper nothing to add, so it earns nothing.
            "guess: words": sum(words[max(at - 3, 0) : at] != (word,) * 3 for at, word in enumerate(words)),
            "guess: words left over": min(max(len(written) - len(words), 0), 4),
            "guess: as written": words == written,
            "guess: as written, in doubt": (words == written) * min(-guess.score, FAR),
            "guess: one word": len(words) == 1,
        }
        if parse := _parse(guess, grammar, proposals):
            corrects = bool(proposals.literal and proposals.literal.corrects)
            candidate = moment.candidate(parse.intent, {})
            if gap > WELL_BEHIND and not parse.awaited and _is_plainly_talk(proposals, free, words, grammar):
                continue
            denied = gainsays(transcript.text, guess.text, grammar)
            if (
                denied
                and (gap > 1 or set(words) < set(written))
                and set(written) - set(words) <= grammar.examples.ordinary
            ):
                continue
            # A lost digit leaves another good number, so the free text must agree.
            numbered = _has_number(candidate, guess.text)
            unsure = parse.doubtful or denied or (numbered and len(_digits(written)) > len(_digits(words)))
            unsure |= gap > 1 and candidate.is_move and _reads_otherwise(proposals, parse)
            cues |= {
                f"guess: {cue}": candidate.cues.get(cue, 0) for cue in ("move", "bare", "legal", "illegal")
            }
            cues |= {"guess: padded": parse.padding, "guess: denied": denied, "guess: a number": numbered}
            cues |= {"guess: awaited": parse.awaited, "guess: names the host": parse.named}
            candidate = replace(candidate, corrects=corrects)
            yield replace(candidate, intent=parse.intent, cues=cues, needs_asking=unsure, sentence=guess.text)
        else:
            # Half a sentence, or a number that is too long.
            cues |= {
                "guess: broken": 1,
                "guess: an overlong number": words[-1] in NUMBER_WORDS if words else 0,
            }
            yield Candidate(None, cues, sentence=guess.text)


def _is_plainly_talk(proposals: Proposals, free: float, guessed: tuple[str, ...], grammar: Grammar) -> bool:
    """A clearly heard remark, or a common word that is only like a command: "quiet" is not "quit"."""
    written = plain(proposals.text)
    is_clear = free / (len(written) + 1) > -0.4
    is_a_word = (
        len(written) == len(guessed) == 1 and written[0] in grammar.examples.command_words - english.NEUTRAL
    )
    return is_a_word or (is_clear and proposals.candidates[0].cues.get("talk: like talk", 0) > 0.7)


def _reads_otherwise(proposals: Proposals, parse: Parse) -> bool:
    """The free text is a good command as it stands, and another one."""
    read = {
        each.intent.name for each in proposals.candidates if each.intent and each.cues.get("score", 0) > 0.8
    }
    return bool(read) and parse.intent.name not in read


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
