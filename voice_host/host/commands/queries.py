"""Questions in a game: whose they are, and who answers them. A question costs no turn."""

from contextlib import suppress
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.commands import Query
from voice_host.games.events import TABLE, Anonymous, Event, Incomplete, Refusal, news
from voice_host.games.protocol import subject_of
from voice_host.host.asking import asks_if_misheard
from voice_host.host.commands import history, mentions, notebook_marks
from voice_host.host.commands.guidance import answer_aside
from voice_host.host.commands.moves import as_bot, speaker_of
from voice_host.host.commands.runs import Ask
from voice_host.host.commands.speakers import heard_from
from voice_host.host.conversation.dialogue import Command
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState


def has_public_answer(table: TableState, ask: Ask, command: Command) -> bool:
    with suppress(Incomplete):
        return all(event.to == TABLE for event in _answer(table, ask, command.speaker, command.intent))
    return False


def answer_query(table: TableState, ask: Ask, command: Command) -> None:
    match, conversation, asker = table.match, table.conversation, command.speaker
    about_a_bot = asker in match.bots
    try:
        events = _answer(table, ask, asker if about_a_bot else speaker_of(table, command), command.intent)
        presumed = None
    except Anonymous:
        presumed = replace(command, speaker=_likely_asker(table, command), then=())
        events = _answer(table, ask, presumed.speaker, command.intent)
        if any(event.to != TABLE for event in events) and _shares_a_device(table, presumed.speaker):
            raise
    if about_a_bot and any(event.to != TABLE for event in events):
        raise as_bot(table, asker, "bots_keep_secrets")
    if asks_if_misheard(table, command):
        return
    if command.intent.name == "mark":
        was = notebook_marks.set_by_voice(
            table,
            events[0].to,
            notebook_marks.with_card(table, match.state.view(events[0].to), command.intent),
        )
        presumed = presumed and replace(presumed, then=(was,))
    if command.channel == TABLE:
        conversation.presume(presumed)
    answer_aside(table, command, events)


def for_another_asker(table: TableState, command: Command) -> Command:
    """A name by itself, straight after a question that named nobody, says whose it really was."""
    if command.channel != TABLE or not (presumed := table.dialogue.presumed):
        return command
    rest = table.dialogue.also_presumed
    table.conversation.presume(None)
    if command.intent.name != "answer" or command.intent.slots.keys() != {"other"}:
        return command
    for earlier_mark in presumed.then:
        notebook_marks.set_by_voice(table, presumed.speaker, earlier_mark)
    return replace(presumed, speaker=str(command.intent.slots["other"]), then=rest, doubtful=command.doubtful)


def _answer(table: TableState, ask: Ask, asker: str, query: Intent) -> list[Event]:
    if "past" in query.slots:
        query = Intent(query.name, {slot: value for slot, value in query.slots.items() if slot != "past"})
        if retold := history.moves_about(table, query):
            return retold
    return ask.answer(table, table.match.state.view(asker), query)


def from_game(own: Query, table: TableState, view: AnyView, query: Intent) -> list[Event]:
    kit = table.match.kit
    if view.public.over and own.once_over == "refused":
        raise Refusal("game_is_over")
    if view.public.over and own.once_over == "result":
        return [news("has_won", player=view.public.winner) if view.public.winner else news("nobody_has_won")]
    if own.with_story and query.slots.keys() <= {"other"}:
        whereabouts = kit.guide.whereabouts(view.public, subject_of(view, query))
        return [whereabouts, *history.last_turn(table, view, query)]
    audience = TABLE
    if own.topic and not query.slots:
        query, audience = mentions.filled_in(table, view, query, own.topic)
    events = own.answer(kit.config, view, query) if own.answer else kit.guide.answer(view, query)
    # Even a public answer would tell what the secret was about.
    events = events if audience == TABLE else [replace(event, to=audience) for event in events]
    return events + (history.moves_about(table, query) if own.with_story else [])


def _likely_asker(table: TableState, command: Command) -> str:
    match = table.match
    if (heard := heard_from(table, command)) != TABLE:
        return heard
    # A question in the wrong name costs nothing, but a mark would mislead its notebook's owner.
    if command.intent.name == "mark":
        raise Anonymous
    if match.public.actor not in match.humans or not match.kit.rules.keeps_turns(match.public):
        raise Anonymous
    return match.public.actor


def _shares_a_device(table: TableState, player: str) -> bool:
    seating = table.seating
    return any(len(seating.held_by(device, table.humans)) > 1 for device in seating.holders(player))


def rule(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    return [rule_now(table, f"rule_{query.slots['topic']}")]


def rule_now(table: TableState, kind: str) -> Event:
    """Each topic has a line, and may have others for a house rule, a stage of the game, or a board."""
    public, lines = table.match.public, table.language.script.lines
    cases = [*public.house_rules, *table.match.kit.guide.circumstances(public), public.board]
    kind = next((f"{kind}_{case}" for case in cases if f"{kind}_{case}" in lines), kind)
    return news(kind, **table.match.kit.config.rule_facts())


def backstory(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    return [news("backstory")]


def who_plays(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    if table.together:
        return [news("anyone_may_speak")]
    public, bots = view.public, list(table.match.bots)
    events = [news("turn_order", players=public.players)]
    events += [news("are_bots", players=bots, level=table.match.bots[bots[0]])] if bots else []
    events += (
        [news("out_of_it", players=public.out)] if public.out else [news("all_in")] * ("out" in query.slots)
    )
    return events + [news("in_round", count=public.round)] * public.hosted


def who_is(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    player, personas = str(query.slots.get("other")), table.language.script.bots
    if player in table.match.bots and player in personas:
        return [news("bot_is", name=player, about=personas[player].about)]
    return who_plays(table, view, query)


def solution(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """The case, and where a hunt has ended."""
    if not view.public.solution_told:
        return [news("unsolved")]
    solution = table.match.kit.rules.solution(table.match.state.hidden)
    return [solution, *history.ending(table, solution)]


def house_rules(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    chosen = [name.replace("-", " ") for name in view.public.house_rules]
    return [news("house_rules_in_play" if chosen else "no_house_rules", names=chosen)]
