"""A game in conversation: its questions, its moves, the bots' turns and the ending."""

from collections.abc import Sequence

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Speaker
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.game.scores import record_news
from voice_host.host.table import TableState

END_TURN = Intent("end_turn")
# After these the host says each turn in fewer words.
ROUNDS_TO_LEARN = 2


def as_bot(table: TableState, player: str, refusal: str) -> Refusal:
    """Whoever speaks for a seat that a bot is minding has most likely come back to it."""
    return Refusal(
        "seat_is_minded" if player in table.announcer.dialogue.stood_in_for else refusal, player=player
    )


def speaker_of(table: TableState, command: Command) -> str:
    """TABLE, if nobody can tell."""
    if command.speaker in table.match.bots:
        raise as_bot(table, command.speaker, "bots_speak_for_themselves")
    return (table.channels.lone or TABLE) if command.speaker == TABLE else command.speaker


def move(table: TableState, command: Command) -> None:
    match, announcer, rules = table.match, table.announcer, table.match.kit.rules
    named = command.speaker != TABLE
    if _follows_unprompted_seats(table, command):
        if table.asks_about(command):
            return
        drop_questions(table, match.public.actor, END_TURN)
        tell(table, match.play(match.public.actor, END_TURN))
        carry_on(table, prompting=False)
        if command.intent not in match.legal_actions(match.public.actor) or match.humans_are_out:
            if not (match.public.over or match.humans_are_out):
                table.say_prompt(TABLE)
            return
    player = TABLE if named else rules.mover(match.public, command.intent)
    if player == TABLE:
        player = speaker_of(table, command)
    action = match.resolve(player, command.intent)
    certain = command.channel != TABLE or table.channels.lone is not None
    speaker: Speaker = "certain" if certain else "named" if named else "assumed"
    if not command.confirmed and (read_back := rules.read_back(match.public, player, action, speaker)):
        announcer.ask(Question(read_back, Command(action, player, command.channel)))
    elif not table.asks_about(command):
        drop_questions(table, player, action)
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


def _follows_unprompted_seats(table: TableState, command: Command) -> bool:
    """The next person's "roll" ends a turn, even with bots to play between the two."""
    match, public = table.match, table.match.public
    passed_over = {*match.bots, *table.announcer.dialogue.to_skip}
    if match.kit.rules.mover(public, command.intent) not in passed_over - {public.actor}:
        return False
    people = (each for each in (*public.left_of(public.turn), public.turn) if each not in passed_over)
    return command.speaker in (TABLE, next((each for each in people if each not in public.out), TABLE))


def drop_questions(table: TableState, player: str, action: Intent) -> None:
    """A move sweeps away the questions that it overtakes, but no half-made move goes in silence."""
    announcer, rules = table.announcer, table.match.kit.rules
    for channel, question in list(announcer.dialogue.questions.items()):
        half_made, is_move = question.command.intent, table.is_about_move(question)
        overtaken = channel in (TABLE, player) or (is_move and rules.keeps_turns(table.match.public))
        if not overtaken or (action.name in rules.settings and is_move and half_made.name != action.name):
            continue
        del announcer.dialogue.questions[channel]
        half_made = (question.interrupted or question).command.intent
        worth_a_word = table.language.grammar.examples.moves - {action.name, END_TURN.name}
        if half_made.name in worth_a_word:
            announcer.reply(channel, news("dropped", words=table.in_words(half_made)))


def tell(table: TableState, events: Sequence[Event], channel: str = TABLE) -> None:
    """One move's events."""
    announcer, match, start = table.announcer, table.match, len(table.announcer.log)
    announcer.narrator.practised = match.public.hosted and match.public.round > ROUNDS_TO_LEARN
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
    while True:
        for events in match.bot_moves(alone=bots_alone):
            tell(table, events)
        if match.public.over or match.humans_are_out or not _play_unasked(table):
            break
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


def _play_unasked(table: TableState) -> bool:
    """Skip or roll for the person who is awaited, if that is what they want. Returns whether it did."""
    match, dialogue, player = table.match, table.announcer.dialogue, table.match.public.actor
    if player in dialogue.to_skip:
        dialogue.to_skip.remove(player)
        dialogue.last_move = None
        tell(table, [news("turn_skipped", player=player), *match.skip_turn()])
        return True
    # An accusation may as well come after the roll. Any other move would be lost by it.
    moves = {move.name for move in match.legal_actions(player)} & table.language.grammar.examples.moves
    if player not in dialogue.rolled_for or moves - {"accuse"} != {"roll"}:
        return False
    table.announcer.say(news("turn_rolled_for", player=player))
    tell(table, match.play_unasked(player, Intent("roll")))
    return True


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
