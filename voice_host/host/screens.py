"""Builds the pages for phones and shared screens, from views alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from voice_host.core.intents import Intent, Value
from voice_host.core.pages import (
    Blank,
    Card,
    Control,
    DevicePage,
    Message,
    Note,
    Option,
    OtherSeat,
    SeatPage,
    TablePage,
)
from voice_host.games.events import TABLE, news
from voice_host.games.protocol import as_label
from voice_host.host.dialogue_state import Said
from voice_host.host.secrets import for_page
from voice_host.host.table_state import TableState

REPLIES = 12
# More moves of one kind than this become one control with blanks.
BUTTONS = 9
QUESTIONS = ("cards", "knowledge", "whats_left", "hint", "where_is_everyone", "history", "rules")
YES_NO = (Intent("yes"), Intent("no"))
# A channel that is neither the loudspeaker nor a seat: it may answer only what anyone may.
ONLOOKER = ""


@dataclass
class Pages:
    """The one filter between the host and a device. It shows nothing by default."""

    table: TableState
    speaking: bool

    @cached_property
    def _shared(self) -> TablePage:
        return table_page(self.table, self.speaking)

    def for_device(self, device: str) -> DevicePage | None:
        table, seating = self.table, self.table.seating
        if not seating.has_joined(device):
            return None
        held = seating.held_by(device, table.humans)
        wanted = [request.player for request in seating.requests if request.device == device]
        typed_on = table.lobby.typed_on if table.lobby else {}
        return DevicePage(
            sitting=table.sitting,
            table=self._shared,
            mine=tuple(seat_page(table, player) for player in held),
            seats=tuple(
                OtherSeat(player, bool(seating.holders(player)), player in wanted)
                for player in table.humans
                if player not in held
            ),
            offered=tuple(name for name, typist in typed_on.items() if typist == device),
            requests=tuple(filter(seating.request_for, held)),
        )


def table_page(table: TableState, speaking: bool) -> TablePage:
    announcer, prompt = table.announcer, table.prompt
    # A request for a seat is shown only to the phones that it concerns.
    question = None if table.seat_in_question else table.question_for(TABLE)
    captions = tuple(Message(number, said.text) for number, said in _numbered(table, TABLE))
    wanted = question.event if question else prompt.event if prompt else news("game_is_over")
    status = announcer.narrator.facts(news("paused") if announcer.dialogue.paused else wanted)
    if table.lobby:
        return TablePage(
            game="",
            title="",
            players=tuple(table.humans or table.lobby.roll),
            turn=None,
            status=status,
            captions=captions,
            revision=announcer.dialogue.revision,
            speaking=speaking,
            choices=choices(table),
            wants_names=not table.on_offer,
        )
    public, kit = table.match.public, table.match.kit
    if public.over:
        result = news("winner", player=public.winner) if public.winner else news("no_winner")
        status = f"{announcer.narrator.facts(result)} {status if question else ''}".strip()
    return TablePage(
        game=kit.game.name,
        title=kit.config.title,
        players=tuple(public.players),
        turn=public.actor if kit.rules.keeps_turns(public) and not public.over else None,
        status=status,
        captions=captions,
        revision=announcer.dialogue.revision,
        board=kit.guide.board(public),
        whereabouts=tuple(announcer.narrator.facts(event) for event in kit.guide.everyone(public)),
        speaking=speaking,
    )


def seat_page(table: TableState, player: str) -> SeatPage:
    dialogue, lines = table.announcer.dialogue, _numbered(table, player)
    secrets = tuple(_message(number, said) for number, said in lines if not said.relayed)
    replies = tuple(_message(number, said) for number, said in lines if said.relayed)[-REPLIES:]
    if table.lobby:
        return SeatPage(player, (), secrets, dialogue.read.get(player, 0), replies=replies)
    guide, view = table.match.kit.guide, table.match.state.view(player)
    facts, question = table.announcer.narrator.facts, dialogue.questions.get(player)

    def card(name: str, group: str) -> Card:
        return Card(name, _label(table, name), _label(table, group), group)

    return SeatPage(
        player=player,
        hand=tuple(card(name, group) for name, group in guide.hand(view).items()),
        secrets=secrets,
        read=dialogue.read.get(player, 0),
        moves=moves(table, player),
        questions=questions(table, player),
        notebook=tuple(
            Note(card(f.card, f.group), f.status, facts(f.reason) if f.reason else "")
            for f in guide.notebook(view)
        ),
        marks=dict(dialogue.marks.get(player, {})),
        replies=replies,
        question=facts(question.event) if question else "",
    )


def choices(table: TableState) -> tuple[Control, ...]:
    """The answers to the lobby's question."""
    lobby, prompt = table.lobby, table.prompt
    if not lobby or not prompt:
        return ()
    if table.question_for(TABLE) and not table.seat_in_question:
        return _controls(table, YES_NO if table.question_for(ONLOOKER) else ())
    if "game" in prompt.awaiting:
        kits = table.shelf.kits.items()
        return tuple(Control(kit.config.title, Intent("answer", {"game": name})) for name, kit in kits)
    back = Control("Back", Intent("go_back"))
    if "dictation" in prompt.awaiting:
        listing = (
            Control("That's everyone", Intent("end_turn")),
            Control("Drop the last name", Intent("undo")),
        )
        return (*listing, back) if lobby.roll else (back,)
    return (*_controls(table, [Intent("start")] if "start" in prompt.awaiting else YES_NO), back)


def moves(table: TableState, player: str) -> tuple[Control, ...]:
    if table.lobby:
        return ()
    question, dialogue, match = table.question_for(player), table.announcer.dialogue, table.match
    if question and not question.slot:
        return _controls(table, YES_NO)
    if match.public.over:
        return _controls(table, [Intent("play_again"), Intent("new_game")])
    if dialogue.paused or dialogue.waiting_for:
        return _controls(table, [Intent("resume")])
    standing = _standing(table)
    actions = [action for action in match.legal_actions(player) if action.name not in standing]
    may_undo = match.earlier and player == match.public.turn
    return _controls(table, actions + [Intent("undo")] * bool(may_undo))


def questions(table: TableState, player: str) -> tuple[Control, ...]:
    if table.lobby:
        return ()
    match, standing = table.match, _standing(table)
    own = match.kit.guide.questions(match.public)
    settings = [action for action in match.legal_actions(player) if action.name in standing]
    waits = [Intent("wait")] if table.announcer.unread(player) else []
    pauses = [] if table.announcer.dialogue.paused or match.public.over else [Intent("pause")]
    return _controls(table, [*map(Intent, QUESTIONS), *own, *settings, *pauses, *waits])


def _standing(table: TableState) -> set[str]:
    """What every seat may do whoever's turn it is. Among the moves, it would look like one's turn."""
    match = table.match
    if len(match.public.players) == 1 or not match.kit.rules.keeps_turns(match.public):
        return set()
    return set.intersection(*({a.name for a in match.legal_actions(p)} for p in match.public.players))


def offers(controls: Sequence[Control], intent: Intent) -> bool:
    """Whether one of these controls could have sent this intent."""
    return any(
        control.intent.name == intent.name
        and {**control.intent.slots, **{b.slot: intent.slots.get(b.slot) for b in control.blanks}}
        == intent.slots
        and all(_fills(blank, intent.slots[blank.slot]) for blank in control.blanks)
        for control in controls
    )


def _fills(blank: Blank, value: Value) -> bool:
    return any(option.value == value for option in blank.options) if blank.options else isinstance(value, str)


def _controls(table: TableState, actions: Sequence[Intent]) -> tuple[Control, ...]:
    kinds: dict[tuple[str, ...], list[Intent]] = {}
    for action in actions:
        kinds.setdefault((action.name, *action.slots), []).append(action)
    controls = []
    for (name, *slots), alike in kinds.items():
        if len(alike) <= BUTTONS and "words" not in slots:
            controls += [Control(_button(table, action), action) for action in alike]
            continue
        blanks = tuple(_blank(table, slot, alike) for slot in slots)
        controls.append(Control(_label(table, f"do-{name}"), Intent(name), blanks))
    return tuple(controls)


def _button(table: TableState, action: Intent) -> str:
    """A button reads as its move would be said, unless the script has a better label."""
    lines, kind = table.language.script.lines, "_".join(["do", action.name, *action.slots])
    if kind in lines:
        facts = {slot: value if slot == "number" else str(value) for slot, value in action.slots.items()}
        return table.announcer.narrator.facts(news(kind, **facts))
    words = table.in_words(action, frozenset({"yes_no", "start"}))
    return words[:1].upper() + words[1:]


def _blank(table: TableState, slot: str, actions: Sequence[Intent]) -> Blank:
    values = () if slot == "words" else dict.fromkeys(action.slots[slot] for action in actions)
    options = tuple(
        Option(value, str(value) if slot == "number" else _label(table, str(value))) for value in values
    )
    return Blank(slot, _label(table, f"slot-{slot}"), options)


def _label(table: TableState, name: str) -> str:
    return as_label(
        table.announcer.narrator.glossary.get(name, name.removeprefix("slot-").removeprefix("do-"))
    )


def _numbered(table: TableState, audience: str) -> list[tuple[int, Said]]:
    # Numbered within one audience: a gap in the captions would count somebody's secrets.
    return list(enumerate(for_page(table.announcer.log, audience), 1))


def _message(number: int, said: Said) -> Message:
    facts = ([fact] if isinstance(fact, str | int) else fact for fact in said.event.facts.values())
    about = (value for values in facts for value in values if isinstance(value, str) and " " not in value)
    return Message(number, said.text, tuple(about))
