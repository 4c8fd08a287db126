"""Hidden Toys' answers to questions, and what its screens show."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import ClassVar

from voice_host.core.intents import Intent, Thing, Value
from voice_host.core.pages import Board, Place
from voice_host.games.events import Event, news, secret
from voice_host.games.hidden_toys import path
from voice_host.games.hidden_toys.config import PAVILION, HidingPlace, ToysConfig
from voice_host.games.hidden_toys.legality import TO_PAVILION
from voice_host.games.hidden_toys.state import ToysPublic, ToysSeen, ToysView
from voice_host.games.paper import Area, PaperGame, ring
from voice_host.games.protocol import Button, Finding, Guide, as_label


def unseen(config: ToysConfig, view: ToysView) -> list[str]:
    """The covers that this seat has yet to look under."""
    return [cover for cover in (*config.hiding_places, *config.pawns) if cover not in view.seen.under]


def still_possible(config: ToysConfig, view: ToysView) -> dict[str, list[str]]:
    seen = view.seen
    return {
        group: [c for c in cards if c in seen.pavilion] or [c for c in cards if c not in seen.under.values()]
        for group, cards in config.groups.items()
    }


def where_seen(view: ToysView, card: str) -> Event:
    cover = next((cover for cover, under in view.seen.under.items() if under == card), None)
    return secret(view.player, "seen_under" if cover else "not_seen", card=card, cover=cover or "")


def standing_place(config: ToysConfig, who: str, space: int) -> Event:
    marks = config.arrows | {config.gate: PAVILION}
    nearest = min(marks, key=lambda mark: config.steps(space, mark))
    return news("is_at" if nearest == space else "is_near", player=who, place=marks[nearest])


# So many of a child's finds are named at the end.
PRAISED = 3


class ToysGuide(Guide[ToysConfig, ToysPublic, ToysSeen]):
    verdicts: ClassVar[Mapping[str, bool]] = {"try_again": False, "answered_wrongly": False}

    def answer(self, view: ToysView, query: Intent) -> list[Event]:
        if query.name != "who_has" or query.slots.keys() <= {"other"}:
            return super().answer(view, query)
        return [where_seen(view, str(next(iter(query.slots.values()), "")))]

    def things(self, public: ToysPublic) -> list[Thing]:
        config, names, looked = self.config, self.config.glossary(), public.looked[public.turn]
        owners = {colour: player for player, colour in public.colours.items()}

        def steps(*spaces: int) -> int | None:
            return (
                min(config.steps(public.space_of(public.turn), s) for s in spaces) if public.hosted else None
            )

        def people_at(*spaces: int) -> tuple[str, ...]:
            return tuple(owners[c] for c, at in public.spaces.items() if at in spaces and c in owners)

        return [
            *(
                Thing("place", p, names[p], steps(*each.arrows), p not in looked, people_at(*each.arrows))
                for p, each in config.hiding_places.items()
            ),
            Thing("place", PAVILION, names[PAVILION], steps(config.gate), holds=people_at(config.gate)),
            *(
                Thing("pawn", c, names[c], steps(at), c not in looked, (owners.get(c, c),))
                for c, at in public.spaces.items()
            ),
            *(Thing(group, card, names[card]) for group, cards in config.groups.items() for card in cards),
        ]

    def value_of(self, mentioned: Value) -> Value:
        return super().value_of(str(mentioned).removeprefix("toward-"))

    def buttons(self, view: ToysView, legal: Sequence[Intent]) -> list[Button]:
        public = view.public
        buttons = [self._button(public, action) for action in legal]
        if legal and public.hosted and isinstance(public.face, int) and not public.at_pavilion:
            toward = Button(
                TO_PAVILION, news("do_head_for", place=PAVILION), news("pavilion_is_too_far"), True
            )
            buttons += [toward] * (TO_PAVILION not in legal)
        return buttons

    def _button(self, public: ToysPublic, action: Intent) -> Button:
        if action.name != "move" or action.slots.get("place") == PAVILION:
            return Button(action)
        stop = path.stop_meant(self.config, public, action)
        if stop is None or stop.covers:
            return Button(action)
        label = news("do_head_for", place=stop.toward) if "place" in action.slots else None
        return Button(action, label, news("nothing_to_peek_at"), falls_short=True)

    def _in_reach(self, public: ToysPublic) -> set[int]:
        if public.face in (None, "magnifying-glass") or public.at_pavilion or public.over:
            return set()
        gate = [self.config.gate] * path.reaches_gate(self.config, public)
        return {*(stop.space for stop in path.stops(self.config, public)), *gate}

    def whereabouts(self, public: ToysPublic, player: str) -> Event:
        if not public.hosted:
            return news("pawns_are_yours")
        return standing_place(self.config, player, public.space_of(player))

    def hand(self, view: ToysView) -> dict[str, str]:
        return {view.seen.under[view.public.colours[view.player]]: "toys"}

    def notebook(self, view: ToysView) -> list[Finding]:
        covers = {card: cover for cover, card in view.seen.under.items()}
        return [
            Finding(card, group + "s", "open" if len(possible) > 1 else "solution")
            if card in possible
            else Finding(
                card,
                group + "s",
                "ruled-out",
                news("note_under", cover=covers[card]) if card in covers else None,
            )
            for group, possible in still_possible(self.config, view).items()
            for card in self.config.groups[group]
        ]

    def knowledge(self, view: ToysView) -> list[Event]:
        no_animal = set(view.seen.under.values()).isdisjoint(self.config.animals)
        return super().knowledge(view) + [secret(view.player, "no_animal_yet")] * no_animal

    def hint(self, view: ToysView) -> list[Event]:
        # Who looked where is public, so this hint is no secret.
        covers = unseen(self.config, view)
        return [news("hint_look" if covers else "hint_pavilion", player=view.player, covers=covers)]

    def debrief(self, view: ToysView, solution: Event) -> list[Event]:
        """A child hears what they did well, and never what they missed."""
        me, seen, events = view.player, view.seen, []
        for group, covers in (("animal", self.config.hiding_places), ("toy", self.config.pawns)):
            if view.public.winner == me and all(cover in seen.under for cover in covers):
                last, card = max(seen.rounds.get(cover, 0) for cover in covers), solution.facts[group]
                events.append(
                    secret(me, "sure_by_round" if last else "sure", round=last, card=card, group=group)
                )
        return events or [secret(me, "well_looked", cards=list(seen.under.values())[-PRAISED:])]

    def tension(self, public: ToysPublic) -> Event | None:
        covers = len(self.config.hiding_places) + len(self.config.pawns)
        # Whoever has just moved comes last, and so wins a tie.
        order = [player for player in (public.turn, *public.left_of(public.turn)) if player not in public.out]
        leader = max(reversed(order), key=lambda player: len(public.looked[player]), default=None)
        if leader is None or (left := covers - len(public.looked[leader])) > 1:
            return None
        return news("tension_one_to_go" if left else "tension_seen_all", player=leader)

    def board(self, public: ToysPublic) -> Board:
        owners = {colour: player for player, colour in public.colours.items()}
        pawns = {owners.get(c, c.capitalize()): space for c, space in public.spaces.items() if public.hosted}
        reach = self._in_reach(public)
        places = [
            Place(
                str(space),
                self._label(space),
                column,
                row,
                tuple(p for p, at in pawns.items() if at == space),
                picture=self.config.arrows.get(space, PAVILION if space == self.config.gate else ""),
                in_reach=space in reach,
            )
            for space, (column, row) in enumerate(ring(self.config.spaces))
        ]
        links = zip(places, places[1:] + places[:1], strict=True)
        pictures = {owners.get(colour, colour.capitalize()): colour for colour in self.config.pawns}
        return Board(tuple(places), tuple((one.id, other.id) for one, other in links), pawn_pictures=pictures)

    def on_paper(self) -> PaperGame:
        config, cells = self.config, ring(self.config.spaces)
        spaces = [
            Area("" if space in config.arrows else self._label(space), *cell, shaded=space in config.arrows)
            for space, cell in enumerate(cells)
        ]
        faces = [
            f"{pips} is the {face}" for pips, face in enumerate(config.die, start=1) if isinstance(face, str)
        ]
        return PaperGame(
            areas=spaces + [_inside(cells, place) for place in config.hiding_places.values()],
            doors=[
                (arrow, len(spaces) + index)
                for index, place in enumerate(config.hiding_places.values())
                for arrow in place.arrows
            ],
            legend=[
                "Move either way round. Stop on a grey space, or on another pawn, to look under it.",
                f"With an ordinary die, {' and '.join(faces).replace('-', ' ')}."
                if faces
                else "You need a die.",
            ],
            notes={
                f"{group}s": [as_label(name) for name in cards.values()]
                for group, cards in config.groups.items()
            },
            cutouts=[f"{colour.capitalize()}: {pawn.name}" for colour, pawn in config.pawns.items()],
        )

    def _label(self, space: int) -> str:
        config = self.config
        names = {
            **{arrow: config.hiding_places[place].name for arrow, place in config.arrows.items()},
            **{pawn.start: f"{colour} start" for colour, pawn in config.pawns.items()},
            config.gate: PAVILION,
        }
        return as_label(names.get(space, ""))


def _inside(cells: list[tuple[int, int]], place: HidingPlace) -> Area:
    """Within the loop, about halfway from its arrows to the middle."""
    corner, width, height = cells[len(cells) // 2], 1.7, 0.8
    x, y = (
        0.45 * fmean(cells[arrow][axis] for arrow in place.arrows) + 0.55 * corner[axis] / 2
        for axis in (0, 1)
    )
    return Area(as_label(place.name), x + 0.5 - width / 2, y + 0.5 - height / 2, width, height, True)
