"""Hidden Toys' answers to questions, and what its screens show."""

from voice_host.games.events import Event, news, secret
from voice_host.games.hidden_toys.config import PAVILION, ToysConfig
from voice_host.games.hidden_toys.state import ToysPublic, ToysSeen, ToysView
from voice_host.games.protocol import Finding, Guide, without_article
from voice_host.intents import Intent
from voice_host.pages import Board, Place


def unseen(config: ToysConfig, view: ToysView) -> list[str]:
    """The covers that this seat has yet to look under."""
    return [cover for cover in (*config.hiding_places, *config.pawns) if cover not in view.seen.under]


def still_possible(config: ToysConfig, view: ToysView) -> dict[str, list[str]]:
    seen = view.seen
    return {
        group: [c for c in cards if c in seen.pavilion] or [c for c in cards if c not in seen.under.values()]
        for group, cards in config.groups.items()
    }


class ToysGuide(Guide[ToysConfig, ToysPublic, ToysSeen]):
    queries = Guide.queries | {"who_has"}

    def answer(self, view: ToysView, query: Intent) -> list[Event]:
        if query.name != "who_has":
            return super().answer(view, query)
        card = next(iter(query.slots.values()), "")
        cover = next((cover for cover, under in view.seen.under.items() if under == card), None)
        return [secret(view.player, "seen_under" if cover else "not_seen", card=card, cover=cover or "")]

    def whereabouts(self, public: ToysPublic, player: str) -> Event:
        if not public.hosted:
            return news("pawns_are_yours")
        space = public.space_of(player)
        marks = self.config.arrows | {self.config.gate: PAVILION}
        nearest = min(marks, key=lambda mark: self.config.steps(space, mark))
        return news("is_at" if nearest == space else "is_near", player=player, place=marks[nearest])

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

    def hint(self, view: ToysView) -> list[Event]:
        # Who looked where is public, so this hint is no secret.
        covers = unseen(self.config, view)
        return [news("hint_look" if covers else "hint_pavilion", player=view.player, covers=covers)]

    def board(self, public: ToysPublic) -> Board:
        config, names = self.config, self.config.glossary()
        owners = {colour: player for player, colour in public.colours.items()}
        marks = config.arrows | {config.gate: PAVILION}
        starts = {pawn.start: f"{colour} start" for colour, pawn in config.pawns.items()}
        places = [
            Place(
                id=str(space),
                label=(
                    without_article(names[marks[space]]) if space in marks else starts.get(space, "")
                ).capitalize(),
                column=column,
                row=row,
                pawns=tuple(
                    owners.get(colour, colour.capitalize())
                    for colour, at in public.spaces.items()
                    if at == space and public.hosted
                ),
            )
            for space, (column, row) in enumerate(_ring(config.spaces))
        ]
        links = tuple((str(space), str((space + 1) % config.spaces)) for space in range(config.spaces))
        return Board(tuple(places), links)


def _ring(count: int) -> list[tuple[int, int]]:
    """The edge of a rectangle, clockwise from its top left corner."""
    width = count // 4
    height = count // 2 - width
    return [
        *((column, 0) for column in range(width)),
        *((width, row) for row in range(height)),
        *((width - column, height) for column in range(width)),
        *((0, height - row) for row in range(height)),
    ]
