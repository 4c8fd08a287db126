"""What a phone is offered: only what its seat may do now, and nothing that would disturb another's move.

A game's own moves come from its guide's `buttons`. A command of the table's gets a row in `TABLE_BUTTONS`.
No button is shown that the command's record would not allow.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from voice_host.core.commands import Stage
from voice_host.core.intents import Intent, Value
from voice_host.core.pages import Blank, Control, Option
from voice_host.games.events import TABLE, news
from voice_host.games.protocol import Button, as_label
from voice_host.host.asking import at_play, has_asked, in_words, is_about_move, question_for, table_question
from voice_host.host.conversation.dialogue import Question
from voice_host.host.permissions import may_give
from voice_host.host.table import TableState

# More moves of one kind than this become one control with blanks.
BUTTONS = 9
# A button for each of these would bury the moves that carry a story on.
SIDE_MOVES = ("ask_about",)
YES_NO = (Intent("yes"), Intent("no"))


class TableButton(NamedTuple):
    """Its label is the line `do_NAME`, or else the command as it would be said."""

    name: str
    among: Literal["moves", "questions"]
    when: Callable[[TableState, str], object] = lambda table, player: True


def _may_leave(table: TableState, player: str) -> bool:
    here = set(table.humans) - set(table.match.public.away)
    return player in here and len(here) > 1


TABLE_BUTTONS = (
    TableButton(
        "undo", "moves", lambda table, player: table.match.earlier and table.match.last_mover == player
    ),
    TableButton(
        "undo",
        "questions",
        lambda table, player: not table.match.earlier and table.match.last_mover == player,
    ),
    TableButton("cards", "questions", lambda table, _: not table.match.kit.game.is_story),
    TableButton("knowledge", "questions"),
    TableButton("whats_left", "questions"),
    TableButton("hint", "questions"),
    TableButton("where_is_everyone", "questions"),
    TableButton("history", "questions"),
    TableButton("rules", "questions"),
    TableButton(
        "pause",
        "questions",
        lambda table, _: not (table.dialogue.paused or table.match.public.over),
    ),
    TableButton(
        "wait", "questions", lambda table, player: not table.together and table.conversation.unread(player)
    ),
    TableButton("leave", "questions", _may_leave),
)


def choices(table: TableState) -> tuple[Control, ...]:
    """The answers to the lobby's question."""
    lobby, prompt = table.lobby, table.prompt
    if not lobby or not prompt:
        return ()
    if (question := table_question(table)) and not question.is_about_seat:
        return _plain(table, YES_NO if question.by.anyone else ())
    back = Control("Back", Intent("go_back"))
    # The other ways to play come after the question's own answers.
    others = _plain(table, lobby.offers)
    if "game" in prompt.awaiting:
        kits = ((name, table.shelf.kits[name]) for name in lobby.games)
        games = (Control(kit.config.title, Intent("answer", {"game": name})) for name, kit in kits)
        return (*games, *others, back) if table.unfinished or lobby.plan.together else (*games, *others)
    if lobby.stage is Stage.WHO_SITS_OUT:
        return (*(Control(name, Intent("drop", {"words": name})) for name in lobby.roll.names), *others, back)
    if "dictation" in prompt.awaiting and "yes_no" not in prompt.awaiting:
        listing = (
            Control("That's everyone", Intent("end_turn")),
            Control("Drop the last name", Intent("undo")),
        )
        return (*listing, *others, back) if lobby.roll.names else (*others, back)
    return (*_plain(table, [Intent("start")] if "start" in prompt.awaiting else YES_NO), *others, back)


def moves(table: TableState, player: str) -> tuple[Control, ...]:
    back = _plain(table, _allowed(table, player, [Intent("come_back")] * has_stepped_out(table, player)))
    if question := question_put_to(table, player):
        return _answers(table, player, question) + back
    if table.lobby:
        return ()
    dialogue, match = table.dialogue, table.match
    if match.public.over:
        return _plain(table, [Intent("play_again"), Intent("new_game")]) + back
    if back:
        return back
    if dialogue.paused or dialogue.waiting_for:
        return _plain(table, [Intent("resume")])
    if at_play(table) not in (TABLE, player):
        return ()
    legal = _allowed(table, player, filter(match.kit.is_part_of_turn, match.legal_actions(player)))
    # Giving up the rest of a turn comes last, away from the moves.
    legal.sort(key=lambda action: action.name == "end_turn")
    own = match.kit.guide.buttons(match.state.view(player), legal)
    return _controls(table, own) + _plain(table, _offered(table, player, "moves"))


def has_stepped_out(table: TableState, player: str) -> bool:
    return not table.lobby and player in table.match.public.away


def questions(table: TableState, player: str) -> tuple[Control, ...]:
    if table.lobby:
        return ()
    match = table.match
    settings = [action for action in match.legal_actions(player) if not match.kit.is_part_of_turn(action)]
    own = match.kit.guide.questions(match.public)
    return _plain(table, _offered(table, player, "questions") + _allowed(table, player, [*own, *settings]))


def question_put_to(table: TableState, player: str) -> Question | None:
    """The open question, if this seat's phone should answer it now."""
    question, dialogue = question_for(table, table.channel_of(player)), table.dialogue
    if question is None or table.lobby:
        return None
    over = table.match.public.over
    # The ending has buttons that say what they do.
    if over and question.command.intent.name == "play_again":
        return None
    held_up = over or dialogue.paused or dialogue.waiting_for
    return None if held_up and is_about_move(table, question) else question


def offers(controls: Sequence[Control], intent: Intent) -> bool:
    """Whether one of these controls could have sent this intent."""
    return any(
        control.intent.name == intent.name
        and {**control.intent.slots, **{b.slot: intent.slots.get(b.slot) for b in control.blanks}}
        == intent.slots
        and all(_fills(blank, intent.slots[blank.slot]) for blank in control.blanks)
        for control in controls
    )


def label_of(table: TableState, name: str) -> str:
    return as_label(
        table.conversation.narrator.glossary.get(name, name.removeprefix("slot-").removeprefix("do-"))
    )


def _fills(blank: Blank, value: Value) -> bool:
    return any(option.value == value for option in blank.options) if blank.options else isinstance(value, str)


def _offered(table: TableState, player: str, among: str) -> list[Intent]:
    offers = (offer for offer in TABLE_BUTTONS if offer.among == among and offer.when(table, player))
    return _allowed(table, player, (Intent(offer.name) for offer in offers))


def _allowed(table: TableState, player: str, intents: Iterable[Intent]) -> list[Intent]:
    allows = cache(lambda name: may_give(table, player, Intent(name)))
    return [intent for intent in intents if allows(intent.name)]


def _answers(table: TableState, player: str, question: Question) -> tuple[Control, ...]:
    """Yes and no, or each value that would complete a half-made move."""
    slot, asked = question.slot, question.command.intent
    if has_asked(table, question, player):
        return _plain(table, [Intent("cancel")])
    if not slot:
        return _plain(table, [*YES_NO, *[Intent("reveal")] * (question.event.kind == "confirm_quit")])
    legal = table.match.legal_actions(player)
    fitting = [
        action
        for action in legal
        if action.name == asked.name
        and slot in action.slots
        and all(action.slots.get(name, value) == value for name, value in asked.slots.items())
    ]
    options = _blank(table, slot, fitting).options
    named = (Control(option.label, Intent("answer", {slot: option.value})) for option in options)
    return (*named, *_plain(table, [Intent("cancel")]))


def _plain(table: TableState, actions: Sequence[Intent]) -> tuple[Control, ...]:
    return _controls(table, [Button(action) for action in actions])


def _controls(table: TableState, buttons: Sequence[Button]) -> tuple[Control, ...]:
    kinds: dict[tuple[str, ...], list[Button]] = {}
    for button in buttons:
        kinds.setdefault((button.action.name, *button.action.slots), []).append(button)
    controls = []
    for (name, *slots), alike in kinds.items():
        most = 1 if table.together and name in SIDE_MOVES else BUTTONS
        # A form could not show which of its options fall short.
        if (len(alike) <= most and "words" not in slots) or any(button.falls_short for button in alike):
            controls += [_control(table, button) for button in alike]
            continue
        blanks = tuple(_blank(table, slot, [button.action for button in alike]) for slot in slots)
        controls.append(Control(label_of(table, f"do-{name}"), Intent(name), blanks))
    return tuple(controls)


def _control(table: TableState, button: Button) -> Control:
    facts, secret = table.conversation.narrator.facts, button.secret
    return Control(
        facts(button.label) if button.label else _wording(table, button.action),
        button.action,
        note=facts(button.note) if button.note else "",
        falls_short=button.falls_short,
        secret=Option(str(secret.facts["card"]), facts(secret)) if secret else None,
    )


def _wording(table: TableState, action: Intent) -> str:
    """A button reads as its move would be said, unless the script has a better label."""
    lines, kind = table.language.script.lines, "_".join(["do", action.name, *action.slots])
    if kind in lines:
        facts = {slot: value if slot == "number" else str(value) for slot, value in action.slots.items()}
        return table.conversation.narrator.facts(news(kind, **facts))
    words = in_words(table, action, frozenset({"yes_no", "start"}))
    return words[:1].upper() + words[1:]


def _blank(table: TableState, slot: str, actions: Sequence[Intent]) -> Blank:
    values = () if slot == "words" else dict.fromkeys(action.slots[slot] for action in actions)
    options = tuple(
        Option(value, str(value) if slot == "number" else label_of(table, str(value))) for value in values
    )
    return Blank(slot, label_of(table, f"slot-{slot}"), options)
