"""What follows from the clues that have been found. It sees nothing that the table has not heard."""

from voice_host.games.story.state import Clue, StoryPublic


def conflicts(public: StoryPublic, suspect: str) -> list[Clue]:
    """The clues that go against this suspect's alibi. Where it is another's word, either may be lying."""
    alibi = public.found(suspect, "alibi")
    if alibi is None or public.found(suspect, "admission"):
        return []
    withdrawn = {clue.source for clue in public.all_of("admission")}
    standing = (clue for clue in public.clues if not (clue.kind == "alibi" and clue.source in withdrawn))
    return [clue for clue in standing if clue.source != suspect and _goes_against(clue, alibi)]


def shown_by(public: StoryPublic, evidence: str, suspect: str) -> list[Clue]:
    """The conflicts that naming this brings up, closest first. The alibi's own place brings up any."""
    alibi, against = public.found(suspect, "alibi"), conflicts(public, suspect)
    fitting = (
        clue for clue in against if evidence in clue.names or (alibi and evidence in ("", alibi.place))
    )
    return [] if evidence == suspect else sorted(fitting, key=lambda clue: clue.source != evidence)


def _goes_against(clue: Clue, alibi: Clue) -> bool:
    same_place, party = clue.place == alibi.place, {alibi.source, *alibi.people}
    match clue.kind:
        case "alibi":
            theirs = {clue.source, *clue.people}
            return (same_place or not theirs.isdisjoint(party)) and not (same_place and theirs == party)
        case "sighting" | "dropped":
            return alibi.source in clue.people
        case "empty" | "locked" | "admission":
            return same_place
        case "belonging":
            return same_place and not party.issuperset(clue.people)
    return False


def cleared(public: StoryPublic) -> dict[str, Clue]:
    """The cards that a clue plainly rules out, each with that clue."""
    ruled_out: dict[str, Clue] = {}
    for clue in public.clues:
        if clue.kind in ("empty", "locked", "belonging", "proof", "untouched", "kept"):
            for card in filter(None, (clue.place, clue.thing, *clue.people)):
                ruled_out.setdefault(card, clue)
    alibis = {
        clue.source: clue for clue in public.all_of("alibi") if not public.found(clue.source, "admission")
    }
    for suspect, alibi in alibis.items():
        agree = any(other in alibis and suspect in alibis[other].people for other in alibi.people)
        if agree or (suspect in ruled_out and ruled_out[suspect].kind == "belonging"):
            for card in (alibi.place, suspect, *alibi.people):
                ruled_out.setdefault(card, alibi)
    return ruled_out


def liars(public: StoryPublic) -> list[str]:
    """Those who have surely lied."""
    innocent = cleared(public)

    def is_sure(clue: Clue) -> bool:
        return clue.kind not in ("alibi", "admission") or clue.source in innocent

    return [
        each
        for each in public.suspects
        if public.found(each, "admission") or any(map(is_sure, conflicts(public, each)))
    ]


def possible(public: StoryPublic) -> tuple[list[str], list[str], list[str]]:
    """The suspects, places and things that may still be the answer."""
    ruled_out = cleared(public)

    def narrowed(cards: dict[str, str], suspicious: set[str]) -> list[str]:
        # Each liar accounts for one of them, so once they are all known there are no more.
        are_all = len(suspicious) > public.fibbers
        return [card for card in cards if card not in ruled_out and (card in suspicious or not are_all)]

    proven, exposed = public.all_of("proof"), public.all_of("no_proof")
    places = {clue.place for clue in (*public.all_of("disturbed", "noise"), *proven)}
    things = {clue.thing for clue in (*public.all_of("handled"), *proven)}
    return (
        list(exposed[0].people) if exposed else narrowed(public.suspects, set(liars(public))),
        narrowed(public.places, places),
        narrowed(public.things, things),
    )
