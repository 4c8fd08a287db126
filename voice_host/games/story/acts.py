"""What each of the detective's acts brings to light. Only something new takes time."""

from collections.abc import Iterator

from voice_host.core.intents import Intent
from voice_host.games.events import Event, news
from voice_host.games.story import notes, reasoning
from voice_host.games.story.config import StoryConfig
from voice_host.games.story.state import SEEN, Clue, Kind, StoryPublic, StoryState

ASKED_FOR: dict[str, tuple[Kind, ...]] = {
    "where": ("alibi",),
    "company": ("alibi",),
    "saw": SEEN,
    "motive": ("motive",),
}
# These clear nothing and point to nothing.
COLOUR: tuple[Kind, ...] = ("motive", "unclear", "nothing_seen")


def arrive(public: StoryPublic, place: str) -> Iterator[Event]:
    """The scene, who is there, and what is worth a look."""
    is_new = place not in public.visited
    yield news("story_starts" if not public.visited else "arrives" if is_new else "returns", room=place)
    public.spent += is_new and bool(public.visited)
    public.here, public.talking_to = place, ""
    public.visited += [place] * is_new
    yield from look_round(public)


def look_round(public: StoryPublic) -> Iterator[Event]:
    if public.present:
        yield news("people_here", suspects=public.present)
    if looks := public.worth_a_look(public.here):
        yield news("worth_a_look", things=looks)
    if not (public.present or looks):
        yield news("nothing_more_here")


def _walk_to(public: StoryPublic, place: str) -> Iterator[Event]:
    """On the way to another act, which is told next."""
    if place not in public.visited:
        yield from arrive(public, place)
    elif place != public.here:
        public.here, public.talking_to = place, ""
        yield news("returns", room=place)


def move(config: StoryConfig, public: StoryPublic, action: Intent) -> Iterator[Event]:
    if suspect := str(action.slots.get("suspect", "")):
        yield from _turn_to(config, public, suspect)
        yield news("may_ask_them", suspect=suspect)
    elif (place := str(action.slots["room"])) == public.here:
        yield news("you_are_in", room=place)
        yield from look_round(public)
    else:
        yield from arrive(public, place)


def examine(config: StoryConfig, state: StoryState, action: Intent) -> Iterator[Event]:
    public, ((slot, value),) = state.public, action.slots.items()
    name = str(value)
    if slot == "colour":
        yield news("only_colour", text=name)
    elif slot == "suspect":
        yield from _walk_to(public, public.suspects[name])
        yield news("looks_over", suspect=name, text=config.about.get(name, ""))
    elif slot == "room" and (name != public.here or public.found(public.places[name])):
        yield from move(config, public, Intent("move", {"room": name}))
    else:
        name = public.places[name] if slot == "room" else name
        known = public.found(name) or next((c for c in public.all_of("belonging") if c.item == name), None)
        if known or not (clue := state.hidden.clue(name)):
            yield from [news("seen_before"), *map(notes.noted, filter(None, [known]))]
            return
        yield from _walk_to(public, public.things.get(name) or clue.place)
        _note(public, clue)
        yield notes.told(f"finds_{clue.kind}", clue)


def _note(public: StoryPublic, clue: Clue) -> None:
    public.clues.append(clue)
    public.spent += clue.kind not in COLOUR


def _turn_to(config: StoryConfig, public: StoryPublic, suspect: str) -> Iterator[Event]:
    """How they take it depends only on what the detective knows, so it gives nothing away."""
    yield from _walk_to(public, public.suspects[suspect])
    if public.talking_to == suspect:
        return
    public.talking_to = suspect
    if any(suspect == accused for accused, _, _ in public.wrong_accusations):
        yield news("meets_accused", suspect=suspect)
    elif public.found(suspect, "admission"):
        checked = public.check_of(suspect)
        yield news(f"meets_{checked.kind if checked else 'caught'}", suspect=suspect)
    elif reasoning.conflicts(public, suspect):
        yield news("meets_doubted", suspect=suspect)
    else:
        yield news(f"manner_{config.manner_of(suspect)}", suspect=suspect)


def _in_manner(config: StoryConfig, kind: str, suspect: str, **facts: str) -> Event:
    return news(f"{kind}_{config.manner_of(suspect)}", suspect=suspect, **facts)


def question(config: StoryConfig, state: StoryState, suspect: str, topic: str) -> Iterator[Event]:
    public = state.public
    yield from _turn_to(config, public, suspect)
    if topic == "guilt":
        yield _in_manner(config, "denies", suspect)
        return
    second_story = public.found(suspect, "admission") if topic in ("where", "company") else None
    clue = second_story or state.hidden.clue(suspect, *ASKED_FOR[topic])
    assert clue
    if clue not in public.clues:
        _note(public, clue)
        yield _in_manner(config, "grudges" if topic == "motive" else "opens", suspect)
    elif topic == "company" and clue == public.clues[-1] and not second_story:
        yield notes.told("says_who_with" if clue.people else "says_nobody", clue)
        return
    else:
        yield _in_manner(config, "told_you", suspect)
    yield notes.told(f"says_{notes.kind_of(clue)}", clue)
    remembered = public.twist and topic == "saw" and state.hidden.twist.source == suspect
    if remembered:
        yield notes.told("says_sighting", state.hidden.twist)


def ask_about(config: StoryConfig, state: StoryState, action: Intent) -> Iterator[Event]:
    """Whatever they have to say that touches it. An awkward trace is as good as a confrontation."""
    public, slots = state.public, dict(action.slots)
    suspect = str(slots.pop("suspect"))
    ((slot, value),) = slots.items()
    name, hidden = str(value), state.hidden
    if slot == "trace" and reasoning.shown_by(public, name, suspect):
        yield from confront(config, state, suspect, name)
        return
    own = public.found(suspect, "admission") or hidden.clue(suspect, "alibi")
    seen, theirs = hidden.clue(suspect, *SEEN), public.found(name, "alibi")
    assert own
    assert seen
    yield from _turn_to(config, public, suspect)
    check = hidden.clue(suspect, "proof", "no_proof")
    if check and name in check.people and public.found(name, "admission"):
        if check not in public.clues:
            _note(public, check)
        yield notes.told(f"says_{notes.kind_of(check)}", check)
        yield notes.noted(check)
    elif name in seen.names or (public.twist and {suspect, name} <= hidden.twist.names):
        yield from question(config, state, suspect, "saw")
    elif name in own.names:
        yield from question(config, state, suspect, "where")
    elif theirs and (theirs.place == own.place or suspect in theirs.people):
        yield news("says_not_with_me", suspect=suspect, subject=name)
        yield from question(config, state, suspect, "where")
    elif any(
        suspect in clue.people and name in (clue.item, clue.source)
        for clue in public.all_of("belonging", "dropped")
    ):
        yield news("says_it_is_mine", suspect=suspect)
    elif slot == "subject" and public.found(name, "admission"):
        yield news("says_liar", suspect=suspect, subject=name)
    elif slot == "subject":
        yield _in_manner(config, "opinion", suspect, subject=name)
    else:
        yield _in_manner(config, "knows_nothing", suspect)


def confront(config: StoryConfig, state: StoryState, suspect: str, evidence: str) -> Iterator[Event]:
    """With no evidence named, any will do."""
    public = state.public
    yield from _turn_to(config, public, suspect)
    if public.found(suspect, "admission"):
        checked = public.check_of(suspect)
        yield news(f"says_again_{checked.kind if checked else 'caught'}", suspect=suspect)
        return
    against = reasoning.shown_by(public, evidence, suspect)
    if not against:
        public.spent += 1
        yield news("no_conflict", suspect=suspect)
        return
    yield news("puts_it", suspect=suspect)
    yield notes.noted(against[0])
    if admission := state.hidden.clue(suspect, "admission"):
        _note(public, admission)
        yield _in_manner(config, "gives_way", suspect)
        yield notes.told(f"says_{notes.kind_of(admission)}", admission)
        yield notes.told("may_ask_friend" if admission.people else "may_check", admission)
    else:
        public.spent += (suspect, against[0].source) not in public.withstood
        public.withstood.append((suspect, against[0].source))
        yield _in_manner(config, "stands_firm", suspect)
        yield news("stood_firm", suspect=suspect)
