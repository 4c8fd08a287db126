"""Answers to questions about the case, and what its screens show."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from voice_host.core.intents import Intent, Thing
from voice_host.core.pages import Board, Place
from voice_host.games.events import Event, Refusal, news, secret
from voice_host.games.paper import Area, PaperGame, ring
from voice_host.games.protocol import Button, Finding, Guide, Status, as_label, without_article
from voice_host.games.state import View
from voice_host.games.whodunit import corridor, explanations, tactics
from voice_host.games.whodunit.case import facts
from voice_host.games.whodunit.config import CaseConfigT
from voice_host.games.whodunit.interviews import advice, questioning
from voice_host.games.whodunit.knowledge import (
    Possible,
    cleared_by_testimony,
    evidence_of,
    holders_seen,
    not_crossed_off,
    not_disproved,
)
from voice_host.games.whodunit.state import CasePublicT, CaseSeenT, CaseView

MANY_SUGGESTIONS = 12


class CaseGuide(Guide[CaseConfigT, CasePublicT, CaseSeenT]):
    verdicts: ClassVar[Mapping[str, bool]] = {"accused_wrongly": False, "case_solved": True}

    def answer(self, view: View[CasePublicT, CaseSeenT], query: Intent) -> list[Event]:
        if query.name in advice.QUERIES:
            return advice.answer(view, query)
        if query.name == "who_has" and query.slots.keys() - {"other"}:
            card = str(next((value for slot, value in query.slots.items() if slot != "other"), ""))
            # "Where is the rope?" may be asked of the card or of its token.
            room = view.public.weapons.get(card) if view.public.hosted else None
            token = [secret(view.player, "token_lies_in", weapon=card, room=room)] if room else []
            return self._who_has(view, card) + token
        if query.name == "who_has" and view.public.deductions:
            return self._notes(view, explanations.sure_holders(evidence_of(self.config, view)))
        if query.name == "where_am_i" and (name := str(query.slots.get("other", "")).casefold()):
            return super().answer(view, query) + self._namesakes(view.public, name)
        return super().answer(view, query)

    def _namesakes(self, public: CasePublicT, name: str) -> list[Event]:
        """A player may be one of the suspects too."""
        alike = [card for card, suspect in self.config.suspects.items() if suspect.name.casefold() == name]
        return [
            news("namesake_is_in", suspect=card, room=public.witnesses[card])
            if card in public.witnesses
            else news("namesake_is_a_card", suspect=card)
            for card in alike
        ]

    def lesson(self, public: CasePublicT) -> Event:
        return news("rules_with_interviews" if public.witnesses else "rules")

    def circumstances(self, public: CasePublicT) -> list[str]:
        return ["short"] if public.ends_at_case else []

    def questions(self, public: CasePublicT) -> list[Intent]:
        holders = [Intent("who_has", {"card": card}) for card in self.config.cards]
        return holders + advice.queries_to_offer(public)

    def buttons(self, view: View[CasePublicT, CaseSeenT], legal: Sequence[Intent]) -> list[Button]:
        return [self._button(view, action) for action in legal]

    def _button(self, view: CaseView, action: Intent) -> Button:
        public = view.public
        if action.name in questioning.MOVES:
            return advice.button(view.player, action)
        if action.name == "show" and (card := view.seen.offer.get(int(action.slots["number"]))):
            return Button(action, secret=secret(view.player, "do_show_card", card=card))
        if action.name == "move" and public.hosted:
            room = str(action.slots["room"])
            if (short := corridor.distance(self.config, public, view.player, room) - public.roll) > 0:
                note = news("steps_short" if short > 1 else "step_short", count=short)
                return Button(action, news("do_head_for", room=room), note, falls_short=True)
        return Button(action)

    def things(self, public: CasePublicT) -> list[Thing]:
        config, names, player = self.config, self.config.glossary(), public.turn
        inside = [*public.rooms.items(), *public.witnesses.items(), *public.weapons.items()]
        tried = {card for each in public.suggestions if each.player == player for card in each.cards}
        tried |= {public.witnesses.get(each.witness, "") for each in public.asked if each.player == player}
        rooms = [
            Thing(
                "room",
                room,
                names[room],
                corridor.distance(config, public, player, room) if public.hosted else None,
                room not in tried,
                tuple(name for name, at in inside if at == room and name != player),
            )
            for room in config.rooms
        ]
        suspects = [Thing("suspect", s, self._about(s), is_new=s not in tried) for s in config.suspects]
        return (
            rooms + suspects + [Thing("weapon", w, names[w], is_new=w not in tried) for w in config.weapons]
        )

    def _about(self, suspect: str) -> str:
        return self.config.glossary()[f"{suspect}-in-full"]

    def _who_has(self, view: CaseView, card: str) -> list[Event]:
        if card not in self.config.cards:
            raise Refusal("not_now")
        me = view.player
        if holder := holders_seen(view).get(card):
            return [secret(me, "you_hold" if holder == me else "held_by", other=holder, card=card)]
        if view.public.deductions:
            return explanations.who_has(evidence_of(self.config, view), card)
        last = self._possible(view)[self.config.group_of(card)] == [card]
        return [secret(me, "in_the_envelope" if last else "holder_unknown", card=card)]

    def _possible(self, view: CaseView) -> Possible:
        return (not_disproved if view.public.deductions else not_crossed_off)(self.config, view)

    def whereabouts(self, public: CasePublicT, player: str) -> Event:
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

    def hand(self, view: CaseView) -> dict[str, str]:
        return {card: self.config.group_of(card) + "s" for card in view.seen.hand}

    def notebook(self, view: CaseView) -> list[Finding]:
        holders, evidence, findings = holders_seen(view), evidence_of(self.config, view), []
        cleared = cleared_by_testimony(self.config, view)
        for group, possible in self._possible(view).items():
            for card in self.config.groups[group]:
                status: Status = (
                    "ruled-out" if card not in possible else "open" if possible[1:] else "solution"
                )
                reason: Event | None
                if holder := holders.get(card):
                    reason = news("note_yours" if holder == view.player else "note_shown", other=holder)
                elif card in cleared:
                    reason = cleared[card]
                else:
                    reason = explanations.note(evidence, card) if view.public.deductions else None
                findings.append(Finding(card, group + "s", status, reason, advice.notes(view, card)))
        return findings

    def knowledge(self, view: View[CasePublicT, CaseSeenT]) -> list[Event]:
        """What the seat has seen and been told. The conclusions are the player's to draw, or to ask for."""
        return self._notes(view, holders_seen(view))

    def _notes(self, view: View[CasePublicT, CaseSeenT], holders: Mapping[str, str]) -> list[Event]:
        me, inside = view.player, view.seen.envelope
        hands = {o: [card for card in holders if holders[card] == o] for o in view.public.left_of(me)}
        theirs = [secret(me, "holds", other=other, cards=cards) for other, cards in hands.items() if cards]
        seen_inside = [secret(me, "certain", cards=inside)] * bool(inside)
        return self.cards(view) + theirs + advice.notes(view) + seen_inside

    def whats_left(self, view: View[CasePublicT, CaseSeenT]) -> list[Event]:
        odds = explanations.front_runner(evidence_of(self.config, view)) if view.public.deductions else []
        cleared, possible = cleared_by_testimony(self.config, view), self._possible(view)
        events = []
        for listed in super().whats_left(view):
            group = str(listed.facts["group"])
            events += [listed, *advice.doubts(view, group, possible[group.removesuffix("s")], cleared)]
        return events + odds

    def hint(self, view: CaseView) -> list[Event]:
        """The newest deduction, then what to do: a suggestion that the seat can make next."""
        config, public, me = self.config, view.public, view.player
        possible = self._possible(view)
        events = explanations.latest_deduction(evidence_of(config, view)) if public.deductions else []
        events = advice.hints(view, possible) or events
        picks = {group: cards[0] for group, cards in possible.items()}
        if all(len(cards) == 1 for cards in possible.values()):
            return [*events, secret(me, "hint_accuse", **picks)]
        room = public.rooms[me] if me == public.turn and public.stage == "moved" else None
        if public.deductions:
            picks = facts(tactics.best_suggestion(config, view, room or tactics.best_room(config, view)))
        else:
            rooms = corridor.open_rooms(
                config,
                public,
                me,
                public.stage if me == public.turn and public.stage == "rolled" else "start",
            )
            picks["room"] = room or max(rooms, key=possible["room"].__contains__)
        own = [picks[group] for group in ("suspect", "weapon") if picks[group] in view.seen.hand]
        events.append(secret(me, "hint_suggest", **picks))
        return events + [secret(me, "hint_own_cards", cards=own)] * bool(own)

    def debrief(self, view: View[CasePublicT, CaseSeenT], solution: Event) -> list[Event]:
        cards = [str(solution.facts[group]) for group in self.config.groups]
        lie = advice.debrief(view, cards[0])
        # A winner is not told how it might have been done better.
        if view.public.winner == view.player:
            return [
                *(event for event in lie if event.kind == "lie_was_caught"),
                secret(view.player, "well_played"),
            ]
        events = explanations.debrief(
            evidence_of(self.config, view), cards, rounds_counted=view.public.hosted
        )
        return lie + events[-1:] if lie else events

    def tension(self, public: CasePublicT) -> Event | None:
        if public.suggestions and public.suggestions[-1].shower is None:
            return news("tension_undisproved")
        return news("tension_long_case") if len(public.suggestions) >= MANY_SUGGESTIONS else None

    def board(self, public: CasePublicT) -> Board:
        config, names = self.config, self.config.glossary()
        rooms = sorted(config.rooms, key=lambda room: config.rooms[room].door)
        reach = corridor.within_reach(config, public) if public.stage == "rolled" and not public.over else []
        standing = ({} if public.solution_told else public.witnesses) | public.weapons
        places = [
            Place(
                id=room,
                label=as_label(names[room]),
                column=column,
                row=row,
                pawns=tuple(player for player in public.still_in if public.rooms[player] == room),
                things=tuple(without_article(names[card]) for card, at in standing.items() if at == room),
                in_reach=room in reach,
            )
            for room, (column, row) in zip(rooms, _round_the_middle(len(rooms)), strict=False)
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


def _round_the_middle(count: int) -> list[tuple[int, int]]:
    """Cells clockwise from the bottom left, three columns wide so that they fit a phone."""
    bottom = max(1 if count < 6 else 2, (count - 3) // 2)
    left = [(0, row) for row in range(bottom, -1, -1)]
    return [*left, (1, 0), *((2, row) for _, row in reversed(left)), (1, bottom)]


def _room_beside(cells: list[tuple[int, int]], door: int, label: str) -> Area:
    """Outside the corridor, facing its door."""
    (column, row), (right, bottom) = cells[door], cells[len(cells) // 2]
    along, deep, gap = 3.6, 3.1, 0.3
    if row in (0, bottom):
        return Area(label, column + 0.5 - along / 2, row + 1 + gap if row else -gap - deep, along, deep, True)
    return Area(label, right + 1 + gap if column else -gap - deep, row + 0.5 - along / 2, deep, along, True)
