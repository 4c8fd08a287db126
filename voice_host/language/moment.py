"""How a reading fits the moment: whether it is legal, due or awaited, and what it risks."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from voice_host.core.commands import Risk
from voice_host.core.intents import Choice, Expectation, Intent, Value
from voice_host.language.decision import Candidate
from voice_host.language.own_words.examples import Examples

BARE = ("answer", "number")
REPLIES = ("yes", "no", "think")


@dataclass
class Moment:
    expectation: Expectation
    examples: Examples

    @cached_property
    def _places(self) -> dict[Hashable, set[int]]:
        """Where in `legal` each name stands, and each slot with its value."""
        places: dict[Hashable, set[int]] = {}
        for at, move in enumerate(self.expectation.legal):
            for key in (*BARE, move.name, *move.slots.items()):
                places.setdefault(key, set()).add(at)
        return places

    def fitting(self, intent: Intent) -> list[int]:
        """The places in `legal` of the moves that it could be, once any missing value had been given."""
        name, said, half = intent.name, _values(intent), self.expectation.half_made
        if half and name in (*BARE, half.name) and "yes_no" not in self.expectation.awaiting:
            # The answer to "Which chair?" takes the place of "chair".
            narrows = said.keys() & self.expectation.wanted_slots and self._fitting(half.name, half.slots)
            return self._fitting(half.name, {**half.slots, **said}) or (
                self._fitting(half.name, said) if narrows else []
            )
        return self._fitting(name, said)

    def _fitting(self, name: str, said: Mapping[str, Value]) -> list[int]:
        keys = (name, *(pair for pair in said.items() if pair[0] != "words"))
        return sorted(set.intersection(*(self._places.get(key, set()) for key in keys)))

    def awaits(self, intent: Intent) -> bool:
        awaiting = self.expectation.awaiting
        if intent.name in REPLIES:
            return "yes_no" in awaiting
        if intent.name not in BARE:
            return False
        if intent.slots.keys() == {"player"}:
            return bool(awaiting & {"player", "asker"})
        kinds = {"words": "dictation", "game": "game", "board": "board", "number": "number"}
        return next((kinds[slot] for slot in intent.slots if slot in kinds), "name") in awaiting

    def candidate(
        self,
        intent: Intent,
        cues: Mapping[str, float],
        choice: Choice | None = None,
        *,
        corrects: bool = False,
    ) -> Candidate:
        """Adds the moment's cues. Bare values that nobody asked for become the first move that they fit."""
        expectation, legal, is_bare = self.expectation, self.expectation.legal, intent.name in BARE
        awaited, last = self.awaits(intent), expectation.last_move
        corrects = corrects and bool(
            last and intent.name in (*BARE, last.name) and intent.slots.keys() & last.slots.keys()
        )
        if choice and (fit := [v for v in choice.values if self.fitting(_with(intent, choice.slot, v))]):
            choice = Choice(choice.slot, tuple(fit))
        if choice and len(choice.values) == 1:
            intent, choice = _with(intent, choice.slot, choice.values[0]), None
        options = [_with(intent, choice.slot, value) for value in choice.values] if choice else [intent]
        fitting = [at for option in options for at in self.fitting(option)]
        if is_bare and fitting and not (corrects or expectation.half_made):
            name = legal[fitting[0]].name
            fitting = [at for at in fitting if legal[at].name == name]
            # One name is no reason to begin a move that is not due, such as an accusation.
            if "words" in intent.slots or (
                name != legal[0].name and len(legal[fitting[0]].slots) > len(options[0].slots)
            ):
                fitting = []
            elif intent.slots.keys() != {"player"} and name in self.examples.moves:
                intent = Intent(name, intent.slots)
        moves = frozenset(expectation.synonyms.get(at, at) for at in fitting)
        is_move = is_bare or intent.name in self.examples.played
        said = set(_values(options[0]).values())
        offered = any(said and said <= set(slots.values()) for slots in expectation.offered)
        kind, half = self._kind(intent, is_move=is_move), expectation.half_made
        # An answer that the host has offered for a question of its own is no move of the game.
        answers = (
            is_bare
            and awaited
            and (offered or "words" in intent.slots)
            and bool(half and half.name not in self.examples.played)
        )
        illegal = is_move and bool(legal) and not (moves or corrects or answers)
        own: dict[str, float] = {
            kind: 1,
            "bare": is_bare and "words" not in intent.slots,
            "bare and not awaited": is_bare and not (awaited or corrects),
            "legal": bool(moves) or answers,
            "due": any(legal[at].name == legal[0].name for at in moves),
            "illegal": illegal,
            "bare and illegal": is_bare and illegal,
            "incomplete": len(moves) > 1 and not choice,
            "offered": offered,
            "a choice": bool(choice),
            "corrects": corrects,
            "a choice of two": bool(choice) and len(choice.values if choice else ()) == 2,
            "aside from a question": kind in ("question", "setting", "command")
            and "yes_no" in expectation.awaiting,
        }
        meaning: Hashable = moves if moves and not corrects else (self._canonical(intent), choice)
        # To "Look under the red pawn?", the red pawn is a yes.
        agrees = half and intent.name in (*BARE, half.name) and said and said == set(_values(half).values())
        if agrees and "yes_no" in expectation.awaiting and expectation.stake < Risk.GAME:
            meaning = ("yes", None)
        return Candidate(
            intent,
            own | dict(cues),
            self._risk(intent),
            meaning,
            corrects=corrects,
            choice=choice,
            # It would spend the move without getting there.
            needs_addressing=bool(moves) and moves <= expectation.falling_short,
        )

    def chain(self, first: Candidate, rest: Candidate, cues: Mapping[str, float]) -> Candidate:
        assert rest.intent
        return replace(
            first,
            cues=cues,
            risk=max(first.risk, rest.risk),
            then=(*first.then, rest.intent, *rest.then),
            needs_asking=first.needs_asking or rest.needs_asking,
        )

    def _canonical(self, intent: Intent) -> Hashable:
        """Some things can be said as a command or as a reply."""
        awaiting, name = self.expectation.awaiting, intent.name
        if "board" in awaiting and "board" in intent.slots:
            return "yes" if intent.slots["board"] == "table" else "no"
        if not intent.slots:
            return "no" if name == "cancel" and "yes_no" in awaiting else name
        return "play" if name == "answer" and "game" in intent.slots else name, frozenset(
            intent.slots.items()
        )

    def _kind(self, intent: Intent, *, is_move: bool) -> str:
        if intent.name in REPLIES:
            return intent.name
        if is_move:
            return "choice in the lobby" if self._sets_up(intent) else "move"
        return ("question", "setting", "command", "command")[self.examples.risks.get(intent.name, Risk.MOVE)]

    def _sets_up(self, intent: Intent) -> bool:
        """A choice in the lobby, or a latecomer's name."""
        return "lobby" in self.expectation.awaiting or "words" in intent.slots

    def _risk(self, intent: Intent) -> Risk:
        """A command that stakes the game is read back in any case, so the risk lies in the yes."""
        if intent.name == "yes":
            return self.expectation.stake
        if intent.name == "no" or (intent.name in BARE and self._sets_up(intent)):
            return min(self.expectation.stake, Risk.MOVE)
        risk = Risk.MOVE if intent.name in BARE else self.examples.risks.get(intent.name, Risk.MOVE)
        return Risk.SETTING if risk is Risk.GAME else risk


def _values(intent: Intent) -> dict[str, Value]:
    """Without the speaker's name. A name by itself is an answer."""
    if intent.name == "answer" and intent.slots.keys() == {"player"}:
        return {"other": intent.slots["player"]}
    return {slot: value for slot, value in intent.slots.items() if slot != "player"}


def _with(intent: Intent, slot: str, value: Value) -> Intent:
    return Intent(intent.name, {**intent.slots, slot: value})
