"""What an utterance tells of its speaker: by its voice, and by words such as "Ben here"."""

from collections.abc import Iterable
from dataclasses import replace

from voice_host.core.intents import TurnVoices, Voiceprint
from voice_host.core.words import plain
from voice_host.language.decision import IN_ANOTHERS_VOICE, IN_THE_MOVERS_VOICE, Candidate
from voice_host.language.speakers import are_two_voices, whose

FIRST_PERSON = ("im {}", "i am {}", "my name is {}", "my names {}", "its me {}", "{} here", "{} speaking")


def is_at_play(voice: Voiceprint, turn: TurnVoices) -> bool | None:
    """Whether it is a voice that may move now. None if that is unsure."""
    known = {str(place): heard for place, heard in enumerate((*turn.movers, *turn.others)) if heard}
    if (place := whose(voice, known)) is not None:
        return int(place) < len(turn.movers)
    is_a_stranger = all(each and are_two_voices([voice], each) for each in turn.movers)
    return False if is_a_stranger else None


def with_voice(candidates: Iterable[Candidate], voice: Voiceprint, turn: TurnVoices) -> list[Candidate]:
    """A move that names nobody is likelier to be meant if its player said it."""
    if (at_play := is_at_play(voice, turn)) is None:
        return list(candidates)
    cue = {IN_THE_MOVERS_VOICE if at_play else IN_ANOTHERS_VOICE: 1}
    return [
        replace(each, cues={**each.cues, **cue})
        if each.is_move and each.intent and "player" not in each.intent.slots
        else each
        for each in candidates
    ]


def introduced(text: str, names: Iterable[str], *, in_lobby: bool) -> str | None:
    """Who says that they are speaking. In the lobby, "this is Ben" is as often said of a neighbour."""
    said = f" {' '.join(plain(text))} "
    named = [
        name
        for name in names
        if (words := " ".join(plain(name)))
        and (
            any(f" {form.format(words)} " in said for form in FIRST_PERSON)
            or (not in_lobby and said.startswith(f" this is {words} "))
        )
    ]
    asks = text.rstrip().endswith(f"{named[0]} here?") if named else False
    return named[0] if len(named) == 1 and not asks and not said.startswith((" is ", " was ")) else None
