"""Mansion's answers to questions, and what its screens show."""

from collections.abc import Sequence
from dataclasses import replace

from voice_host.core.intents import Intent, Thing, Value
from voice_host.core.pages import Board, Place
from voice_host.games.events import TABLE, Event, Refusal, news, secret
from voice_host.games.mansion import advice
from voice_host.games.mansion.config import FOYER, KEY, MansionConfig
from voice_host.games.mansion.knowledge import hiding_places, hints_heard
from voice_host.games.mansion.legality import room_meant
from voice_host.games.mansion.state import MansionPublic, MansionSeen, MansionView, named
from voice_host.games.paper import Area, PaperGame
from voice_host.games.protocol import Button, Finding, Guide, as_label, without_article

# More pieces than this are counted, not listed.
LISTED = 6


class MansionGuide(Guide[MansionConfig, MansionPublic, MansionSeen]):
    def answer(self, view: MansionView, query: Intent) -> list[Event]:
        if query.name == "describe":
            return self._describe(view, query)
        if query.name == "who_has" and query.slots.keys() - {"other"}:
            return [holders_of(view.public, str(query.slots.get("card")))]
        return super().answer(view, query)

    def _describe(self, view: MansionView, query: Intent) -> list[Event]:
        public = view.public
        if public.hosted and not query.slots:
            number = public.places[view.player]
        else:
            number = room_meant(self.config, public, query)
        if number != FOYER and number not in public.furnished:
            raise Refusal("room_not_entered", number=number)
        return room_described(self.config, view, number)

    def things(self, public: MansionPublic) -> list[Thing]:
        config, names, player = self.config, self.config.glossary(), public.turn
        moves = config.distances(public.places[player]) if public.hosted else {}
        things = []
        for number in config.numbers:
            room = public.furnished.get(number)
            inside = [other for other, at in public.places.items() if at == number and other != player]
            holds = (*inside, *(room.furniture if room else ()))
            things.append(
                Thing("number", number, names[room.name] if room else "", moves.get(number), not room, holds)
            )
        for piece in public.at_hand(player):
            is_new = piece not in public.opened and piece not in public.asked
            goes_with = (*public.asked.get(piece, ()), *config.furniture[piece].kinds)
            things.append(Thing("furniture", piece, names[str(piece)], None, is_new, goes_with))
        return things + [Thing("other", other, "", holds=tuple(hand)) for other, hand in public.hands.items()]

    def value_of(self, mentioned: Value) -> Value:
        number = str(mentioned).removeprefix("room-")
        return int(number) if number.isdecimal() else mentioned

    def whereabouts(self, public: MansionPublic, player: str) -> Event:
        if not public.hosted:
            return news("pawns_are_yours")
        here = public.places[player]
        return news(
            "is_in" if here == FOYER else "is_in_room", player=player, room=public.label(here), number=here
        )

    def hand(self, view: MansionView) -> dict[str, str]:
        return dict(self.open_hands(view.public).get(view.player, []))

    def open_hands(self, public: MansionPublic) -> dict[str, list[tuple[str, str]]]:
        groups = {KEY: "keys"} | dict.fromkeys(self.config.items, "items")
        return {
            player: [(card, groups.get(card, "people")) for card in hand]
            for player, hand in public.hands.items()
        }

    def at_play(self, public: MansionPublic) -> str:
        if public.hosted or len(public.players) == 1:
            return public.turn
        return public.question.searcher if public.question else TABLE

    def buttons(self, view: MansionView, legal: Sequence[Intent]) -> list[Button]:
        # A phone offers only the answers to the question that is being asked.
        if asked := view.public.question:
            answers = ("yes", "no") if asked.card else ("searcher",)
            return [Button(action) for action in legal if action.name in answers]
        return [
            self._button(view, action)
            for action in legal
            if action.name != "search" or _has_more_for(view, int(action.slots["furniture"]))
        ]

    def _button(self, view: MansionView, action: Intent) -> Button:
        public, hand = view.public, view.public.hands.get(view.player, [])
        if action.name == "search" and (cards := public.asked.get(int(action.slots["furniture"]))):
            lacking = public.hosted and not set(cards) <= set(hand)
            return Button(action, note=news("note_asks", cards=cards), falls_short=lacking)
        if action.name == "move" and (number := int(action.slots.get("number", FOYER))) != FOYER:
            if number in public.found_locked:
                return Button(action, note=news("note_locked"), falls_short=public.hosted and KEY not in hand)
            if number in public.furnished:
                return Button(action, note=news("note_room", room=public.label(number)))
        return Button(action)

    def cards(self, view: MansionView) -> list[Event]:
        if not view.public.hosted:
            return [news("cards_are_yours")]
        held = view.public.hands[view.player]
        hand = list(dict.fromkeys(held))
        if (keys := held.count(KEY)) > 1:
            hand[hand.index(KEY)] = f"{keys} keys"
        return [news("holds" if hand else "holds_nothing", player=view.player, cards=hand)]

    def notebook(self, view: MansionView) -> list[Finding]:
        public, places = view.public, hiding_places(self.config, view)
        findings = []
        for piece in self.config.pieces:
            room = public.room_of(piece)
            group = "unexplored" if room is None else public.label(room)
            if piece not in places:
                reason = news("note_searched" if piece in public.opened else "note_hinted")
                findings.append(Finding(str(piece), group, "ruled-out", reason))
            else:
                asks = news("note_asks", cards=public.asked[piece]) if piece in public.asked else None
                findings.append(Finding(str(piece), group, "solution" if len(places) == 1 else "open", asks))
        return sorted(findings, key=lambda finding: (finding.group == "unexplored", finding.group))

    def knowledge(self, view: MansionView) -> list[Event]:
        """The hints, gathered by kind, and the pieces that wait for cards."""
        public, hints = view.public, hints_heard(view)
        events = []
        for kind in ("in_piece", "in_room", "needs", "not_in_room", "not_in_piece"):
            if about := list(dict.fromkeys(name for h in hints if h.kind == kind for name in h.about)):
                events.append(secret(view.player, kind, about=about))
        events += [
            secret(view.player, "asks_for", piece=str(piece), cards=public.asked[piece])
            for piece in hiding_places(self.config, view)
            if piece in public.asked
        ]
        return events or [secret(view.player, "no_hints_yet")]

    def whats_left(self, view: MansionView) -> list[Event]:
        places = hiding_places(self.config, view)
        kind = "could_be_in" if len(places) <= LISTED else "could_be_in_many"
        return [secret(view.player, kind, pieces=named(places), count=len(places))]

    def hint(self, view: MansionView) -> list[Event]:
        return advice.hint(self.config, view)

    def debrief(self, view: MansionView, solution: Event) -> list[Event]:
        public, seen, me = view.public, view.seen, view.player
        if public.winner == me:
            return [secret(me, "well_played")]
        money, events = int(str(solution.facts["piece"])), []
        pointers = [
            piece
            for kind in ("in_piece", "in_room")
            for piece in seen.hints
            if seen.hints[piece].kind == kind
        ]
        if pointers:
            when = seen.hinted_in.get(pointers[0], 0)
            about = seen.hints[pointers[0]].about
            events.append(secret(me, "was_told_in_round" if when else "was_told", round=when, about=about))
        if (when := public.asked_in.get(money, 0)) and when < public.round:
            events.append(
                secret(me, "gave_itself_away", round=when, piece=str(money), card=public.asked[money][0])
            )
        unopened = replace(public, opened={p: held for p, held in public.opened.items() if p != money})
        places = hiding_places(self.config, replace(view, public=unopened))
        if len(places) > LISTED:
            return events or [secret(me, "well_hidden")]
        kind = "narrowed_to_one" if len(places) == 1 else "narrowed_to"
        return [*events, secret(me, kind, count=len(places), piece=str(money))]

    def tension(self, public: MansionPublic) -> Event | None:
        if len(self.config.pieces) - len({*public.opened, *public.asked}) <= LISTED:
            return news("tension_few_pieces")
        if (
            any(len(cards) > 1 and piece not in public.opened for piece, cards in public.asked.items())
            and not public.question
        ):
            return news("tension_two_cards")
        return news("tension_no_cards") if public.cards_drawn == len(self.config.deck) else None

    def board(self, public: MansionPublic) -> Board:
        config, names = self.config, self.config.glossary()
        places = []
        for number, (column, row) in config.spots.items():
            room = public.furnished.get(number)
            label = as_label(names[public.label(number)])
            pieces = {piece: without_article(names[str(piece)]) for piece in room.furniture} if room else {}
            places.append(
                Place(
                    id=str(number),
                    label=f"{number} {label}" if room else label,
                    column=column,
                    row=row,
                    pawns=tuple(player for player, place in public.places.items() if place == number),
                    things=tuple(pieces.values()),
                    emptied=tuple(name for piece, name in pieces.items() if _is_emptied(public, piece)),
                    locked=number in public.found_locked,
                )
            )
        return Board(tuple(places), tuple((str(a), str(b)) for a, b in config.doorways))

    def on_paper(self) -> PaperGame:
        config, rooms = self.config, list(self.config.spots)
        pieces = [f"{code} {as_label(config.furniture[code].name)}" for code in config.pieces]
        return PaperGame(
            areas=[
                Area(str(room), column, row, 0.88, 0.88)
                if room != FOYER
                else Area("Foyer", column, row, 0.88, 0.4, True)
                for room, (column, row) in config.spots.items()
            ],
            doors=[(rooms.index(one), rooms.index(other)) for one, other in config.doorways],
            legend=["Black bars are doorways. Start in the foyer.", "You also need a die, and a pawn each."],
            notes={"Not in": pieces},
            cutouts=[*pieces, *(f"Clue card: {as_label(config.glossary()[card])}" for card in config.deck)],
        )


def room_described(config: MansionConfig, view: MansionView, number: int) -> list[Event]:
    """The foyer, or a room that has been entered."""
    public = view.public
    inside = [player for player, place in public.places.items() if place == number]
    company = [news("who_is_in", players=inside, room=public.label(number))] * (
        inside not in ([], [view.seat])
    )
    if number == FOYER:
        return [news("foyer_is_bare", number=config.first_room), *company]
    room = public.furnished[number]
    events = [news("described", number=number, room=room.name, pieces=named(room.furniture))]
    if public.hosted:
        if searched := [piece for piece in room.furniture if piece in public.opened]:
            events.append(news("already_searched", pieces=named(searched)))
        events += [*company, news("doorways", exits=[public.label(r) for r in config.exits[number]])]
    return events


def holders_of(public: MansionPublic, card: str) -> Event:
    if not public.hosted:
        return news("cards_are_yours")
    holders = [player for player in public.players if card in public.hands[player]]
    return news("held_by" if holders else "in_the_deck", card=card, players=holders)


def _is_emptied(public: MansionPublic, piece: int) -> bool:
    """A private hint is there for every searcher."""
    room = public.room_of(piece) or FOYER
    return piece not in public.unspent(room) and public.opened[piece] != "private_hint"


def _has_more_for(view: MansionView, piece: int) -> bool:
    return not _is_emptied(view.public, piece) and piece not in view.seen.hints
