"""Puts a clue into an event: as it is found, and as the host reads it back."""

from voice_host.games.events import Event, news
from voice_host.games.story.state import Clue, StoryPublic


def told(kind: str, clue: Clue) -> Event:
    facts = {
        "suspect": clue.source,
        "source": clue.source,
        "room": clue.place,
        "people": list(clue.people),
        "weapon": clue.thing,
        "text": clue.text,
        "item": clue.item,
    }
    return news(kind, **{name: fact for name, fact in facts.items() if fact})


def kind_of(clue: Clue) -> str:
    return "company" if clue.kind == "alibi" and clue.people else clue.kind


def noted(clue: Clue) -> Event:
    return told(f"noted_{kind_of(clue)}", clue)


def about(public: StoryPublic, name: str) -> list[Event]:
    return [noted(clue) for clue in public.clues if name in clue.names]


def summary(public: StoryPublic) -> list[Event]:
    """Each suspect's words together, and then the places and things. It draws no conclusion."""
    said = [
        noted(clue)
        for suspect in public.suspects
        for clue in public.clues
        if clue.source == suspect and clue.kind not in ("motive", "nothing_seen")
    ]
    found = map(noted, public.all_of("belonging", "locked", "dropped", "proof", "no_proof"))
    groups = {
        "places_disturbed": [clue.place for clue in public.all_of("disturbed")],
        "places_empty": [clue.place for clue in public.all_of("empty")],
        "things_handled": [clue.thing for clue in public.all_of("handled")],
        "things_untouched": [clue.thing for clue in public.all_of("untouched")],
    }
    return [*said, *found, *(news(kind, cards=cards) for kind, cards in groups.items() if cards)]
