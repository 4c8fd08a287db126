"""Questions in a game: whose they are, and who answers them. A question costs no turn."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Event, Refusal, news
from voice_host.games.protocol import subject_of
from voice_host.host.commands import history, notebook_marks
from voice_host.host.commands.moves import as_bot, speaker_of
from voice_host.host.conversation.dialogue import Command
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState


def is_question(table: TableState, name: str) -> bool:
    kit = table.match.kit
    return name in kit.guide.queries or name in kit.game.questions or name in IN_EVERY_GAME


def has_public_answer(table: TableState, command: Command) -> bool:
    asks = is_question(table, command.intent.name)
    return asks and all(event.to == TABLE for event in _answer(table, command.speaker, command.intent))


def answer_query(table: TableState, command: Command) -> None:
    match, announcer, asker = table.match, table.announcer, command.speaker
    about_a_bot = asker in match.bots
    try:
        events = _answer(table, asker if about_a_bot else speaker_of(table, command), command.intent)
        presumed = None
    except Anonymous:
        presumed = replace(command, speaker=_likely_asker(table))
        events = _answer(table, presumed.speaker, command.intent)
        if any(event.to != TABLE for event in events) and _shares_a_device(table, presumed.speaker):
            raise
    if about_a_bot and any(event.to != TABLE for event in events):
        raise as_bot(table, asker, "bots_keep_secrets")
    if table.asks_about(command):
        return
    if command.intent.name == "mark":
        was = notebook_marks.set_by_voice(table, events[0].to, command.intent)
        presumed = presumed and replace(presumed, then=(was,))
    announcer.dialogue.presumed, start = presumed, len(announcer.log)
    for event in events:
        announcer.reply(command.channel, event)
    if command.channel == TABLE:
        table.point_to_secrets(announcer.log[start:])
    table.ask_again(command.channel)


def for_another_asker(table: TableState, command: Command) -> Command:
    """A name by itself, straight after a question that named nobody, says whose it really was."""
    dialogue = table.announcer.dialogue
    if command.channel != TABLE or not (presumed := dialogue.presumed):
        return command
    dialogue.presumed = None
    if command.intent.name != "answer" or command.intent.slots.keys() != {"other"}:
        return command
    for earlier_mark in presumed.then:
        notebook_marks.set_by_voice(table, presumed.speaker, earlier_mark)
    return replace(presumed, speaker=str(command.intent.slots["other"]), then=(), doubtful=command.doubtful)


def _answer(table: TableState, asker: str, query: Intent) -> list[Event]:
    kit, view = table.match.kit, table.match.state.view(asker)
    if view.public.over and query.name in ("hint", "read_riddle"):
        raise Refusal("game_is_over")
    if view.public.over and query.name == "standing":
        return [news("has_won", player=view.public.winner) if view.public.winner else news("nobody_has_won")]
    if query.name == "who_has" and query.slots.keys() <= {"other"}:
        query = Intent("knowledge")
    if "past" in query.slots:
        now = Intent(query.name, {slot: value for slot, value in query.slots.items() if slot != "past"})
        return history.moves_about(table, now) or _answer(table, asker, now)
    if query.name == "tell_about":
        return _tell_about(table, view, query)
    if query.name in kit.game.questions:
        return kit.game.questions[query.name](kit.config, view, query)
    if query.name in IN_EVERY_GAME:
        return IN_EVERY_GAME[query.name](table, view, query)
    return kit.guide.answer(view, query)


def _likely_asker(table: TableState) -> str:
    match = table.match
    if match.public.actor not in match.humans or not match.kit.rules.keeps_turns(match.public):
        raise Anonymous
    return match.public.actor


def _shares_a_device(table: TableState, player: str) -> bool:
    seating = table.seating
    return any(len(seating.held_by(device, table.humans)) > 1 for device in seating.holders(player))


def _rule(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """Each topic has a line, and may have others for a house rule, a stage of the game, or a board."""
    public, lines = view.public, table.language.script.lines
    kind = f"rule_{query.slots['topic']}"
    cases = [*public.house_rules, *table.match.kit.guide.circumstances(public), public.board]
    kind = next((f"{kind}_{case}" for case in cases if f"{kind}_{case}" in lines), kind)
    return [news(kind, **table.match.kit.config.rule_facts())]


def _tell_about(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """For a question that is clear only in its subject: how that stands, and how it came to."""
    kit = table.match.kit
    if query.slots.keys() - {"other"}:
        return kit.game.questions[query.name](kit.config, view, query) + history.moves_about(table, query)
    return [
        kit.guide.whereabouts(view.public, subject_of(view, query)),
        *history.last_turn(table, view, query),
    ]


def _opening(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    return [news("backstory")]


def _who_plays(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    public, bots = view.public, list(table.match.bots)
    events = [news("turn_order", players=public.players)]
    events += [news("are_bots", players=bots, level=table.match.bots[bots[0]])] if bots else []
    events += (
        [news("out_of_it", players=public.out)] if public.out else [news("all_in")] * ("out" in query.slots)
    )
    return events + [news("in_round", count=public.round)] * public.hosted


def _who_is(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    player, personas = str(query.slots.get("other")), table.language.script.bots
    if player in table.match.bots and player in personas:
        return [news("bot_is", name=player, about=personas[player].about)]
    return _who_plays(table, view, query)


def _solution(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """The case, and where a hunt has ended."""
    if not view.public.solution_told:
        return [news("unsolved")]
    solution = table.match.kit.rules.solution(table.match.state.hidden)
    return [solution, *history.ending(table, solution)]


def _house_rules(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    chosen = [name.replace("-", " ") for name in view.public.house_rules]
    return [news("house_rules_in_play" if chosen else "no_house_rules", names=chosen)]


IN_EVERY_GAME: dict[str, Callable[[TableState, AnyView, Intent], list[Event]]] = {
    "last_roll": history.last_roll,
    "last_turn": history.last_turn,
    "last_secret": history.last_secret,
    "rule": _rule,
    "backstory": _opening,
    "who_plays": _who_plays,
    "who_is": _who_is,
    "solution": _solution,
    "house_rules": _house_rules,
    "mark": notebook_marks.acknowledge,
    "my_marks": notebook_marks.read_out,
    "why": notebook_marks.explain,
}
