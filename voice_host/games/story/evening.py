"""Makes up an evening: what happened, and every clue to it.

The culprit and at least one innocent, the fibber, lie about where they were. Each of these liars was alone in
a place, and handled a thing, so those show signs of it. One liar can be caught from the start, and another
only after the turn in the middle. Once caught, each owns up to a harmless secret, and says where to find the
proof, or who can bear it out. The culprit's second story fails that check.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from voice_host.games.protocol import Setup
from voice_host.games.story.config import DIFFICULTIES, StoryConfig
from voice_host.games.story.state import Clue, StoryHidden, StoryPublic

T = TypeVar("T")
NOTE, CULPRIT = "the note", "culprit/"
# The turn comes after this share of all that there is to do.
TURN_AFTER = 0.55
# The share of second stories that are checked by asking someone. With more, looking would hardly be needed.
TOLD_A_FRIEND = 0.25


def make_up(config: StoryConfig, setup: Setup, random: Random) -> tuple[StoryPublic, StoryHidden]:
    level = setup.options.get("level", "normal")
    evening = _Evening(config, level, setup.spoiled, random)
    hidden, places = evening.truth(), evening.places
    # Someone is waiting at the first place, so that a newcomer has a question to ask at once.
    order = random.sample(places, len(places))
    public = StoryPublic(
        players=list(setup.players),
        board="hosted",
        house_rules=[],
        turn=setup.players[0],
        level=level,
        suspects={each: order[at % len(order)] for at, each in enumerate(evening.shuffled(evening.suspects))},
        things=dict(zip(evening.things, evening.shuffled(places), strict=False)),
        places={place: trace.name for place, trace in evening.traces.items()},
        fibbers=len(evening.liars) - 1,
        time=DIFFICULTIES[level].time,
        turn_due_at=round(TURN_AFTER * (2 * len(places) + len(evening.things) + 2 * len(evening.suspects))),
        here=order[0],
    )
    return public, hidden


class _Evening:
    def __init__(self, config: StoryConfig, level: str, spoiled: Sequence[str], random: Random) -> None:
        self._config, self._random, size = config, random, DIFFICULTIES[level]
        self._age = {text: age for age, text in reversed(list(enumerate(spoiled)))}
        self._used = {name.casefold() for name in (*config.glossary().values(), NOTE)}
        self.suspects = self._some(config.suspects, size.suspects)
        self.places = self._some(config.rooms, size.places)
        self.things = self._some(config.weapons, min(size.things, len(self.places)))
        room_for = max(1, min(len(self.suspects), len(self.places), len(self.things)) - 3)
        # The last culprit is less likely, but not impossible, or that would be a clue.
        last = next((text for text in spoiled if text.startswith(CULPRIT)), "").removeprefix(CULPRIT)
        (culprit,) = random.choices(self.suspects, [1 if each == last else 5 for each in self.suspects])
        others = [each for each in self.suspects if each != culprit]
        self.liars = [culprit, *random.sample(others, min(random.choice(size.fibbers), room_for))]
        self._true_places = dict(zip(self.liars, self.shuffled(self.places), strict=False))
        self._true_things = dict(zip(self.liars, self.shuffled(self.things), strict=False))
        self._honest = self.shuffled([each for each in self.suspects if each not in self.liars])
        quiet = self.shuffled([each for each in self.places if each not in self._true_places.values()])
        # A place that shows nothing either way lets a lie stand for a while.
        self._unclear = [quiet.pop()] if len(quiet) > 1 else []
        count = random.randint(1, min(len(quiet), len(self._honest)))
        self._parties = {place: self._honest[at::count] for at, place in enumerate(quiet[:count])}
        self._empty = quiet[count:]
        lore, stock = config.lore, config.stock
        self.traces = {
            place: self._fresh(lore.traces.get(place), stock.place_traces, lambda trace: trace.name)
            for place in self.places
        }

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self._random.sample(items, len(items))

    def truth(self) -> StoryHidden:
        culprit, lore, stock = self.liars[0], self._config.lore, self._config.stock
        *early, late = self.shuffled(self.liars)
        alibis = [alibi for place, party in self._parties.items() for alibi in self._party(place, party)]
        seen: dict[str, Clue] = {}
        alibis += [self._lie_that_shows(liar, seen) for liar in early]
        claimed = self._random.choice(self._unclear or self._others_places(late))
        alibis.append(Clue("alibi", late, claimed, text=self._pastime([late])))
        turn = self._turn(late, claimed)
        motives = (
            Clue("motive", each, text=self._fresh(lore.motives.get(each), stock.motives, str))
            for each in self.suspects
        )
        admissions = self._admissions(next(each.place for each in alibis if each.source == culprit))
        stories = [*alibis, *admissions]
        clues = [*stories, *self._what_was_seen(seen, stories), *motives, *self._findings()]
        thing = self._true_things[culprit]
        method = self._fresh(lore.methods[thing], [""], str) if lore.methods.get(thing) else ""
        return StoryHidden((culprit, self._true_places[culprit], thing), method, clues, turn)

    def _party(self, place: str, party: list[str]) -> list[Clue]:
        pastime = self._pastime(party)
        return [
            Clue("alibi", each, place, tuple(other for other in party if other != each), text=pastime)
            for each in party
        ]

    def _pastime(self, party: list[str]) -> str:
        """One person's own pastime might not suit their company."""
        own = self._config.lore.pastimes.get(party[0]) if len(party) == 1 else None
        return self._fresh(own, self._config.stock.pastimes, str)

    def _lie_that_shows(self, liar: str, seen: dict[str, Clue]) -> Clue:
        """Another's alibi, a trace or a witness goes against it."""
        place, party = self._random.choice(list(self._parties.items()))
        witness = next((each for each in self._honest if each not in seen), None)
        ways = ["alone", "in company", *["empty"] * bool(self._empty), *["seen"] * bool(witness)]
        match self._random.choice(ways):
            case "in company":
                return Clue("alibi", liar, place, (party[0],), text=self._pastime([liar, party[0]]))
            case "empty":
                place = self._random.choice(self._empty)
            case "seen" if witness:
                seen[witness], place = self._sighting(witness, liar), self._others_places(liar)[0]
        return Clue("alibi", liar, place, text=self._pastime([liar]))

    def _others_places(self, liar: str) -> list[str]:
        return self.shuffled([place for other, place in self._true_places.items() if other != liar])

    def _sighting(self, witness: str, liar: str) -> Clue:
        place = next(place for place, party in self._parties.items() if witness in party)
        return Clue("sighting", witness, place, (liar,))

    def _turn(self, liar: str, claimed: str) -> Clue:
        kinds = ["turn/sighting", "turn/dropped", *["turn/locked"] * (claimed in self._unclear)]
        match self._fresh(kinds, kinds, str):
            case "turn/locked":
                return Clue("locked", NOTE, claimed)
            case "turn/dropped":
                return Clue("dropped", self._belonging(liar), people=(liar,))
        return self._sighting(self._honest[-1], liar)

    def _belonging(self, suspect: str) -> str:
        return self._fresh(self._config.lore.belongings.get(suspect), self._config.stock.belongings, str)

    def _what_was_seen(self, seen: dict[str, Clue], stories: list[Clue]) -> list[Clue]:
        """It is all true, even from a liar, so that it gives nobody away."""
        untouched = self.shuffled([each for each in self.things if each not in self._true_things.values()])
        noisy, kept = self.shuffled(list(self._true_places.values())), untouched[1:2]
        for each in self.shuffled([each for each in self.suspects if each not in seen]):
            own = {self._true_places.get(each), *(clue.place for clue in stories if clue.source == each)}
            if heard := next((place for place in noisy if place not in own), None):
                noisy.remove(heard)
                seen[each] = Clue("noise", each, heard)
            else:
                seen[each] = Clue("kept", each, thing=kept.pop()) if kept else Clue("nothing_seen", each)
        return list(seen.values())

    def _findings(self) -> list[Clue]:
        clues = []
        for place, trace in self.traces.items():
            if place in self._true_places.values():
                clues.append(Clue("disturbed", trace.name, place, text=trace.disturbed))
            elif party := self._parties.get(place):
                clues.append(
                    Clue("belonging", trace.name, place, (party[0],), item=self._belonging(party[0]))
                )
            elif place in self._empty:
                clues.append(Clue("empty", trace.name, place, text=trace.undisturbed))
            else:
                clues.append(Clue("unclear", trace.name, place))
        for thing in self.things:
            own, stock = self._config.lore.traces.get(thing), self._config.stock.thing_traces
            if thing in self._true_things.values():
                text = self._fresh([t.disturbed for t in own or ()], [t.disturbed for t in stock], str)
                clues.append(Clue("handled", thing, thing=thing, text=text))
            else:
                text = self._fresh([t.undisturbed for t in own or ()], [t.undisturbed for t in stock], str)
                clues.append(Clue("untouched", thing, thing=thing, text=text))
        return clues

    def _admissions(self, first_claim: str) -> list[Clue]:
        """The culprit may claim any of the places and things that show signs."""
        clues, stock, confidants = [], self._config.stock, self.shuffled(self._honest)
        for liar in self.liars:
            secret = self._fresh(self._config.lore.secrets.get(liar), stock.secrets, lambda s: s.secret)
            proof = self._fresh(
                [secret.proof] * bool(secret.proof), [each.proof for each in stock.secrets], str
            )
            place, thing = self._true_places[liar], self._true_things[liar]
            if is_guilty := liar == self.liars[0]:
                place = self._random.choice(
                    [each for each in self._true_places.values() if each != first_claim]
                )
                thing = self._true_things[self._random.choice(self.liars)]
            confidant = confidants.pop() if confidants and self._random.random() < TOLD_A_FRIEND else ""
            friends, item = ((confidant,), "") if confidant else ((), proof)
            clues.append(Clue("admission", liar, place, friends, thing, secret.secret, item))
            clues.append(
                Clue(
                    "no_proof" if is_guilty else "proof", confidant or item, place, (liar,), thing, item=item
                )
            )
        return clues

    def _some(self, cards: Sequence[str] | dict[str, T], most: int) -> list[str]:
        chosen = self._random.sample(list(cards), min(most, len(cards)))
        return [card for card in cards if card in chosen]

    def _fresh(self, own: Sequence[T] | None, stock: Sequence[T], name: Callable[[T], str]) -> T:
        """The writer's own if there is one to spare, and of those, whichever was heard longest ago."""
        unused = (
            [each for each in pool if name(each).casefold() not in self._used] for pool in (own or (), stock)
        )
        pool = self.shuffled(next(filter(None, unused), list(stock)))
        chosen = max(pool, key=lambda each: self._age.get(name(each), len(self._age) + 10**6))
        self._used.add(name(chosen).casefold())
        return chosen


def used_up(hidden: StoryHidden) -> list[str]:
    """The writer's words in this evening, for the next to avoid."""
    told = (text for clue in (*hidden.clues, hidden.twist) for text in (clue.source, clue.text, clue.item))
    return [
        CULPRIT + hidden.truth[0],
        f"turn/{hidden.twist.kind}",
        *filter(None, dict.fromkeys([hidden.method, *told])),
    ]
