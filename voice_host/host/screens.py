"""Builds the pages for phones and shared screens, from views alone."""

from collections.abc import Sequence

from voice_host.core.intents import Intent, Value
from voice_host.core.pages import Blank, Card, Control, Message, Note, Option, SeatPage, TablePage
from voice_host.games.events import TABLE, news
from voice_host.games.protocol import as_label
from voice_host.host.dialogue_state import Said
from voice_host.host.secrets import for_page
from voice_host.host.table_state import Sitting

REPLIES = 12
# More moves of one kind than this become one control with blanks.
BUTTONS = 9
QUESTIONS = ("cards", "knowledge", "whats_left", "hint", "where_is_everyone", "history", "rules")
YES_NO = (Intent("yes"), Intent("no"))
# A channel that is neither the loudspeaker nor a seat: it may answer only what anyone may.
ONLOOKER = ""


def table_page(sitting: Sitting, speaking: bool) -> TablePage:
    voice, question, prompt = sitting.voice, sitting.question_for(TABLE), sitting.prompt
    captions = tuple(Message(number, said.text) for number, said in _numbered(sitting, TABLE))
    wanted = question.event if question else prompt.event if prompt else news("game_is_over")
    status = voice.narrator.facts(news("paused") if voice.talk.paused else wanted)
    if sitting.lobby:
        return TablePage(
            game="",
            title="",
            players=tuple(sitting.humans or sitting.lobby.roll),
            turn=None,
            status=status,
            captions=captions,
            revision=voice.talk.revision,
            speaking=speaking,
            choices=choices(sitting),
            wants_names=sitting.lobby.plan.players is None and not sitting.on_offer,
        )
    public, box = sitting.match.public, sitting.match.box
    if public.over:
        result = news("winner", player=public.winner) if public.winner else news("no_winner")
        status = f"{voice.narrator.facts(result)} {status if question else ''}".strip()
    return TablePage(
        game=box.game.name,
        title=box.config.title,
        players=tuple(public.players),
        turn=public.actor if box.rules.keeps_turns(public) and not public.over else None,
        status=status,
        captions=captions,
        revision=voice.talk.revision,
        board=box.guide.board(public),
        whereabouts=tuple(voice.narrator.facts(event) for event in box.guide.everyone(public)),
        speaking=speaking,
    )


def seat_page(sitting: Sitting, player: str) -> SeatPage:
    talk, lines = sitting.voice.talk, _numbered(sitting, player)
    secrets = tuple(_message(number, said) for number, said in lines if not said.relayed)
    replies = tuple(_message(number, said) for number, said in lines if said.relayed)[-REPLIES:]
    if sitting.lobby:
        return SeatPage(player, (), secrets, talk.read.get(player, 0), replies=replies)
    guide, view = sitting.match.box.guide, sitting.match.state.view(player)
    facts, question = sitting.voice.narrator.facts, talk.questions.get(player)

    def card(name: str, group: str) -> Card:
        return Card(name, _label(sitting, name), _label(sitting, group), group)

    return SeatPage(
        player=player,
        hand=tuple(card(name, group) for name, group in guide.hand(view).items()),
        secrets=secrets,
        read=talk.read.get(player, 0),
        moves=moves(sitting, player),
        questions=questions(sitting, player),
        notebook=tuple(
            Note(card(f.card, f.group), f.status, facts(f.reason) if f.reason else "")
            for f in guide.notebook(view)
        ),
        marks=dict(talk.marks.get(player, {})),
        replies=replies,
        question=facts(question.event) if question else "",
    )


def choices(sitting: Sitting) -> tuple[Control, ...]:
    """The answers to the lobby's question."""
    lobby, prompt = sitting.lobby, sitting.prompt
    if not lobby or not prompt:
        return ()
    if sitting.question_for(TABLE):
        return _controls(sitting, YES_NO if sitting.question_for(ONLOOKER) else ())
    if "game" in prompt.awaiting:
        boxes = sitting.shelf.boxes.items()
        return tuple(Control(box.config.title, Intent("answer", {"game": name})) for name, box in boxes)
    if "dictation" in prompt.awaiting:
        listing = (
            Control("That's everyone", Intent("end_turn")),
            Control("Drop the last name", Intent("undo")),
        )
        return listing if lobby.roll else ()
    return _controls(sitting, [Intent("start")] if "start" in prompt.awaiting else YES_NO)


def moves(sitting: Sitting, player: str) -> tuple[Control, ...]:
    if sitting.lobby:
        return choices(sitting)
    question, talk, match = sitting.question_for(player), sitting.voice.talk, sitting.match
    if question and not question.slot:
        return _controls(sitting, YES_NO)
    if match.public.over:
        return _controls(sitting, [Intent("play_again"), Intent("new_game")])
    if talk.paused or talk.waiting_for:
        return _controls(sitting, [Intent("resume")])
    standing = _standing(sitting)
    actions = [action for action in match.legal_actions(player) if action.name not in standing]
    may_undo = match.earlier and player == match.public.turn
    return _controls(sitting, actions + [Intent("undo")] * bool(may_undo))


def questions(sitting: Sitting, player: str) -> tuple[Control, ...]:
    if sitting.lobby:
        return ()
    match, standing = sitting.match, _standing(sitting)
    own = match.box.guide.questions(match.public)
    settings = [action for action in match.legal_actions(player) if action.name in standing]
    waits = [Intent("wait")] if sitting.voice.unread(player) else []
    pauses = [] if sitting.voice.talk.paused or match.public.over else [Intent("pause")]
    return _controls(sitting, [*map(Intent, QUESTIONS), *own, *settings, *pauses, *waits])


def _standing(sitting: Sitting) -> set[str]:
    """What every seat may do whoever's turn it is. Among the moves, it would look like one's turn."""
    match = sitting.match
    if len(match.public.players) == 1 or not match.box.rules.keeps_turns(match.public):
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


def _controls(sitting: Sitting, actions: Sequence[Intent]) -> tuple[Control, ...]:
    kinds: dict[tuple[str, ...], list[Intent]] = {}
    for action in actions:
        kinds.setdefault((action.name, *action.slots), []).append(action)
    controls = []
    for (name, *slots), alike in kinds.items():
        if len(alike) <= BUTTONS and "words" not in slots:
            controls += [Control(_button(sitting, action), action) for action in alike]
            continue
        blanks = tuple(_blank(sitting, slot, alike) for slot in slots)
        controls.append(Control(_label(sitting, f"do-{name}"), Intent(name), blanks))
    return tuple(controls)


def _button(sitting: Sitting, action: Intent) -> str:
    """A button reads as its move would be said, unless the script has a better label."""
    lines, kind = sitting.language.script.lines, "_".join(["do", action.name, *action.slots])
    if kind in lines:
        facts = {slot: value if slot == "number" else str(value) for slot, value in action.slots.items()}
        return sitting.voice.narrator.facts(news(kind, **facts))
    words = sitting.in_words(action, frozenset({"yes_no", "start"}))
    return words[:1].upper() + words[1:]


def _blank(sitting: Sitting, slot: str, actions: Sequence[Intent]) -> Blank:
    values = () if slot == "words" else dict.fromkeys(action.slots[slot] for action in actions)
    options = tuple(
        Option(value, str(value) if slot == "number" else _label(sitting, str(value))) for value in values
    )
    return Blank(slot, _label(sitting, f"slot-{slot}"), options)


def _label(sitting: Sitting, name: str) -> str:
    return as_label(sitting.voice.narrator.glossary.get(name, name.removeprefix("slot-").removeprefix("do-")))


def _numbered(sitting: Sitting, audience: str) -> list[tuple[int, Said]]:
    # Numbered within one audience: a gap in the captions would count somebody's secrets.
    return list(enumerate(for_page(sitting.voice.log, audience), 1))


def _message(number: int, said: Said) -> Message:
    facts = ([fact] if isinstance(fact, str | int) else fact for fact in said.event.facts.values())
    about = (value for values in facts for value in values if isinstance(value, str) and " " not in value)
    return Message(number, said.text, tuple(about))
