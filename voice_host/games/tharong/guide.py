"""Tharong's answers to questions, and what its screens show."""

from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.paper import Area, PaperGame, ring
from voice_host.games.protocol import Finding, Guide, as_label, without_article
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.knowledge import holders_seen, still_possible
from voice_host.games.tharong.puzzle import LINES
from voice_host.games.tharong.state import TharongPublic, TharongSeen, TharongView
from voice_host.intents import Intent
from voice_host.pages import Board, Place

# Clockwise round the start, which is in the middle.
RING = [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2)]


class TharongGuide(Guide[TharongConfig, TharongPublic, TharongSeen]):
    queries = Guide.queries | {"who_has", "read_riddle"}

    def answer(self, view: TharongView, query: Intent) -> list[Event]:
        if query.name == "read_riddle" and not view.public.hunters:
            raise Refusal("case_first")
        if query.name in ("read_riddle", "knowledge", "whats_left") and view.public.hunters:
            return _hunt_notes(view)
        if query.name == "hint" and view.public.hunters:
            return [_hunt_hint(view)]
        if query.name == "who_has":
            return [self._who_has(view, str(next(iter(query.slots.values()), "")))]
        return super().answer(view, query)

    def questions(self, public: TharongPublic) -> list[Intent]:
        return [] if public.hunters else [Intent("who_has", {"card": card}) for card in self.config.cards]

    def _who_has(self, view: TharongView, card: str) -> Event:
        if card not in self.config.cards:
            raise Refusal("not_now")
        if holder := holders_seen(view).get(card):
            return secret(
                view.player, "you_hold" if holder == view.player else "held_by", other=holder, card=card
            )
        if still_possible(self.config, view)[self.config.group_of(card)] == [card]:
            return secret(view.player, "in_the_envelope", card=card)
        return secret(view.player, "holder_unknown", card=card)

    def whereabouts(self, public: TharongPublic, player: str) -> Event:
        if player in public.out:
            return news("off_the_board", player=player)
        if room := public.rooms[player]:
            return news("is_in", player=player, room=room)
        if not public.hosted:
            return news("not_placed", player=player)
        if public.spaces[player] == 0:
            return news("at_the_start", player=player)
        return news("in_corridor", player=player, room=self._nearest(public.spaces[player]))

    def _nearest(self, space: int) -> str:
        return min(self.config.rooms, key=lambda room: abs(self.config.offset(space, room)))

    def hand(self, view: TharongView) -> dict[str, str]:
        return {card: self.config.group_of(card) + "s" for card in view.seen.hand}

    def notebook(self, view: TharongView) -> list[Finding]:
        holders, findings = holders_seen(view), []
        for group, possible in still_possible(self.config, view).items():
            for card in self.config.groups[group]:
                if card in possible:
                    findings.append(Finding(card, group + "s", "open" if len(possible) > 1 else "solution"))
                    continue
                holder = holders.get(card)
                reason = news("note_yours" if holder == view.player else "note_shown", other=holder or "")
                findings.append(Finding(card, group + "s", "ruled-out", reason if holder else None))
        return findings

    def knowledge(self, view: TharongView) -> list[Event]:
        hands: dict[str, list[str]] = {}
        for card, holder in holders_seen(view).items():
            hands.setdefault(holder, []).append(card)
        hands.pop(view.player, None)
        theirs = [secret(view.player, "holds", other=other, cards=cards) for other, cards in hands.items()]
        certain = [cards[0] for cards in still_possible(self.config, view).values() if len(cards) == 1]
        return self.cards(view) + theirs + [secret(view.player, "certain", cards=certain)] * bool(certain)

    def hint(self, view: TharongView) -> list[Event]:
        possible = still_possible(self.config, view)
        solved = all(len(cards) == 1 for cards in possible.values())
        picks = {group: cards[0] for group, cards in possible.items()}
        return [secret(view.player, "hint_accuse" if solved else "hint_suggest", **picks)]

    def board(self, public: TharongPublic) -> Board:
        config, names = self.config, self.config.glossary()
        rooms = sorted(config.rooms, key=lambda room: config.rooms[room].door)
        places = [
            Place(
                id=room,
                label=as_label(names[room]),
                column=column,
                row=row,
                pawns=tuple(player for player in public.still_in if public.rooms[player] == room),
                things=tuple(without_article(names[w]) for w, at in public.weapons.items() if at == room),
            )
            for room, (column, row) in zip(rooms, RING, strict=False)
        ]
        walking = tuple(player for player in public.still_in if public.hosted and not public.rooms[player])
        places.append(Place("corridor", "Corridor", 1, 1, pawns=walking))
        return Board(tuple(places), tuple(zip(rooms, rooms[1:] + rooms[:1], strict=True)))

    def on_paper(self) -> PaperGame:
        config, names, cells = self.config, self.config.glossary(), ring(self.config.corridor)
        spaces = [Area("" if space else "GO", *cell, shaded=not space) for space, cell in enumerate(cells)]
        rooms = [_room_beside(cells, room.door, as_label(room.name)) for room in config.rooms.values()]
        return PaperGame(
            areas=spaces + rooms,
            doors=[(room.door, len(spaces) + index) for index, room in enumerate(config.rooms.values())],
            legend=[
                "Start on GO. Roll two dice, and walk either way.",
                "A black bar is a door: reach its space to go in.",
                "You also need two dice, and a pawn each.",
            ],
            notes={
                f"{group}s": [as_label(names[card]) for card in cards]
                for group, cards in config.groups.items()
            },
            cutouts=[as_label(name) for name in config.weapons.values()],
        )


def _room_beside(cells: list[tuple[int, int]], door: int, label: str) -> Area:
    """Outside the corridor, facing its door."""
    (column, row), (right, bottom) = cells[door], cells[len(cells) // 2]
    along, deep, gap = 3.6, 3.1, 0.3
    if row in (0, bottom):
        return Area(label, column + 0.5 - along / 2, row + 1 + gap if row else -gap - deep, along, deep, True)
    return Area(label, right + 1 + gap if column else -gap - deep, row + 0.5 - along / 2, deep, along, True)


def _hunt_notes(view: TharongView) -> list[Event]:
    me, seen, held = view.player, view.seen, view.seen.riddle
    events = [
        secret(me, "verse_line", number=line + 1, text=text) for line, text in sorted(seen.lines.items())
    ]
    events += [secret(me, "plainer_hint", text=hint) for hint in seen.hints]
    if held and held.clue:
        events.append(secret(me, "clue", riddle=held.text, text=held.clue))
        events += [secret(me, "already_tried", numbers=held.tried)] * bool(held.tried)
    elif held:
        events += [secret(me, "riddle", letter=held.letter, text=held.text), _hunt_hint(view)]
    return events or [secret(me, "no_riddle_yet")]


def _hunt_hint(view: TharongView) -> Event:
    me, held = view.player, view.seen.riddle
    if held is None:
        return secret(me, "hint_guess" if len(view.seen.lines) == LINES else "no_riddle_yet")
    if not held.clue:
        return secret(me, "clue_lies_in", room=held.clue_room)
    return secret(me, "riddle_hint", text=held.hint) if held.hint else secret(me, "answer_for_a_hint")
