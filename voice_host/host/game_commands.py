"""A game in conversation: its questions, its moves, the bots' turns and the ending."""

from collections.abc import Sequence

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Speaker
from voice_host.host.dialogue_state import Command, Question
from voice_host.host.records import record_news
from voice_host.host.table_state import TableState

END_TURN = Intent("end_turn")


def speaker_of(table: TableState, command: Command) -> str:
    """TABLE, if nobody can tell."""
    if command.speaker in table.match.bots:
        raise Refusal("bots_speak_for_themselves", player=command.speaker)
    return (table.channels.lone or TABLE) if command.speaker == TABLE else command.speaker


def answer_query(table: TableState, command: Command) -> None:
    match, announcer = table.match, table.announcer
    about_a_bot = command.speaker in match.bots
    asker = command.speaker if about_a_bot else speaker_of(table, command)
    events = match.kit.guide.answer(match.state.view(asker), command.intent)
    if about_a_bot and any(event.to != TABLE for event in events):
        raise Refusal("bots_keep_secrets", player=asker)
    if table.asks_about(command):
        return
    start = len(announcer.log)
    for event in events:
        announcer.reply(command.channel, event)
    if command.channel == TABLE:
        table.point_to_secrets(announcer.log[start:])
    table.ask_again(command.channel)


def move(table: TableState, command: Command) -> None:
    match, announcer, rules = table.match, table.announcer, table.match.kit.rules
    named = command.speaker != TABLE
    player = TABLE if named else rules.mover(match.public, command.intent)
    if player == TABLE:
        player = speaker_of(table, command)
    action = match.resolve(player, command.intent)
    certain = command.channel != TABLE or table.channels.lone is not None
    speaker: Speaker = "certain" if certain else "named" if named else "assumed"
    if not command.confirmed and (read_back := rules.read_back(match.public, player, action, speaker)):
        announcer.ask(Question(read_back, Command(action, player, command.channel)))
    elif not table.asks_about(command):
        _drop_questions(table, player, action)
        # The story of such a move leans on its read-back, which the table has not heard.
        unheard = (
            command.channel != TABLE and not command.confirmed and announcer.dialogue.manner.length != "short"
        )
        unheard = unheard and rules.read_back(match.public, player, action, "named") is not None
        events = match.play(player, action)
        if unheard:
            announcer.state_facts(TABLE, events[0])
        tell(table, events, command.channel)
        announcer.dialogue.last_move = Command(action, player)
        overheard = action.name in rules.discreet and not certain and not match.public.over
        if overheard and announcer.dialogue.is_first_time("rivals_can_hear"):
            announcer.say(news("rivals_can_hear"))
        # With nobody to confer with and nothing to take in, "done" would be a formality.
        idle = table.channels.lone and announcer.log[-1].to == TABLE
        if idle and match.legal_actions(player) == [END_TURN]:
            tell(table, match.play(player, END_TURN))
        # In the middle of a chain, the player already knows what comes next.
        prompting = not command.then or match.public.actor != player
        if still_open := announcer.dialogue.questions.get(TABLE):
            table.say_prompt(TABLE)
        carry_on(table, prompting=prompting and not still_open)


def _drop_questions(table: TableState, player: str, action: Intent) -> None:
    """A move sweeps away the questions that it overtakes, but no half-made move goes in silence."""
    announcer, rules = table.announcer, table.match.kit.rules
    for channel, question in list(announcer.dialogue.questions.items()):
        half_made, is_move = question.command.intent, table.is_about_move(question)
        overtaken = channel in (TABLE, player) or (is_move and rules.keeps_turns(table.match.public))
        if not overtaken or (action.name in rules.settings and is_move and half_made.name != action.name):
            continue
        del announcer.dialogue.questions[channel]
        if half_made.name != action.name and half_made.name in table.language.grammar.examples.moves:
            announcer.reply(channel, news("dropped", words=table.in_words(half_made)))


def tell(table: TableState, events: Sequence[Event], channel: str = TABLE) -> None:
    """One move's events."""
    announcer, match, start = table.announcer, table.match, len(table.announcer.log)
    for event in events:
        announcer.say(event, "story" if announcer.log[start:] else "move")
    # Whoever has just tapped is looking at their phone already.
    table.point_to_secrets([said for said in announcer.log[start:] if said.to != channel])
    tension = None if match.public.over else match.kit.guide.tension(match.public)
    if tension and announcer.dialogue.is_first_time(f"{tension.kind}/{tension.facts.get('player', '')}"):
        colour(table, tension)


def colour(table: TableState, event: Event) -> None:
    if table.announcer.dialogue.manner.length != "short":
        table.announcer.say(event)


def carry_on(table: TableState, *, bots_alone: bool = False, prompting: bool = True) -> None:
    """After a move: the bots play, and then the table hears what is wanted of it."""
    match, announcer = table.match, table.announcer
    for events in match.bot_moves(alone=bots_alone):
        tell(table, events)
    announcer.dialogue.revision += 1
    if match.humans_are_out and not match.public.over:
        table.say_prompt(TABLE)
    elif match.humans_are_out and not match.public.solution_told:
        announcer.ask(
            Question(news("want_solution"), Command(Intent("give_up")), otherwise=Intent("wind_up"))
        )
    elif match.public.over:
        wind_up(table)
    elif prompting and not match.prompt.silent:
        announcer.say(match.prompt.event)


def wind_up(table: TableState) -> None:
    match, announcer = table.match, table.announcer
    for event in record_news(match.summary(), table.past):
        announcer.say(event)
    # Whoever declined to hear the solution is not told it by way of the debrief.
    if match.public.solution_told:
        solution, start = match.kit.rules.solution(match.state.hidden), len(announcer.log)
        for player in match.humans:
            for event in match.kit.guide.debrief(match.state.view(player), solution):
                colour(table, event)
        if announcer.log[start:] and table.channels.paired:
            announcer.say(news("debriefs_sent"))
    announcer.ask(Question(news("play_again"), Command(Intent("play_again")), otherwise=Intent("thanks")))
