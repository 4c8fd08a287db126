"""Questions in a game: whose they are, and who answers them. A question costs no turn."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Event, Refusal, news, secret
from voice_host.games.protocol import subject_of
from voice_host.host import notebook_marks
from voice_host.host.dialogue_state import Command, Said
from voice_host.host.game_commands import speaker_of
from voice_host.host.game_kits import AnyView
from voice_host.host.secrets import for_page
from voice_host.host.table_state import TableState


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
        raise Refusal("bots_keep_secrets", player=asker)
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
    if query.name == "who_has" and not query.slots:
        query = Intent("knowledge")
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


def _story(table: TableState) -> list[Said]:
    return [said for said in table.announcer.log if said.role in ("move", "story")]


def _retold(table: TableState, lines: list[Said], to: str = TABLE) -> list[Event]:
    texts = (table.announcer.narrator.recap(said.event) for said in lines)
    return [Event("retold", to, {"text": text}) for text in texts if text]


def _last_roll(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    player = subject_of(view, query)
    rolls = [
        said for said in _story(table) if said.cue == "dice" and said.event.facts.get("player") == player
    ]
    return _retold(table, rolls[-1:]) or [news("no_roll_told", player=player)]


def _last_turn(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """The latest run of moves by one player."""
    player, mover = subject_of(view, query), None
    turn: list[Said] = []
    for said in (said for said in _story(table) if said.to == TABLE):
        if said.role == "move" and (new := said.event.facts.get("player", mover)) != mover:
            mover, turn = new, [] if new == player else turn
        turn += [said] * (mover == player)
    return _retold(table, turn) or [news("no_move_yet", player=player)]


def _last_secret(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """All that this seat was told by the latest move to tell it anything, or else at the deal."""
    me, latest, told = view.player, list[Said](), list[Said]()
    for said in _story(table):
        told = [] if said.role == "move" else told
        found = said.cue == "found" and said.event.facts.get("player") == me
        if found or (said.to == me and said.matters):
            latest = told = [*told, said]
    dealt = [said for said in for_page(table.announcer.log, me)[:1] if said.matters]
    return _retold(table, latest or dealt, me) or [secret(me, "no_secret_yet")]


def _rule(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """Each topic has a line, and may have others for a house rule, a stage of the game, or a board."""
    public, lines = view.public, table.language.script.lines
    kind = f"rule_{query.slots['topic']}"
    cases = [*public.house_rules, *table.match.kit.guide.circumstances(public), public.board]
    kind = next((f"{kind}_{case}" for case in cases if f"{kind}_{case}" in lines), kind)
    return [news(kind, **table.match.kit.config.rule_facts())]


def _opening(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    return [news("backstory")]


def _who_plays(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    public, bots = view.public, list(table.match.bots)
    events = [news("turn_order", players=public.players)]
    events += [news("are_bots", players=bots, level=table.match.bots[bots[0]])] if bots else []
    return events + [news("in_round", count=public.round)] * public.hosted


def _who_is(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    player, personas = str(query.slots.get("other")), table.language.script.bots
    if player in table.match.bots and player in personas:
        return [news("bot_is", name=player, about=personas[player].about)]
    return _who_plays(table, view, query)


def _solution(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    match = table.match
    return [match.kit.rules.solution(match.state.hidden) if view.public.solution_told else news("unsolved")]


def _house_rules(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    chosen = [name.replace("-", " ") for name in view.public.house_rules]
    return [news("house_rules_in_play" if chosen else "no_house_rules", names=chosen)]


IN_EVERY_GAME: dict[str, Callable[[TableState, AnyView, Intent], list[Event]]] = {
    "last_roll": _last_roll,
    "last_turn": _last_turn,
    "last_secret": _last_secret,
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
