"""A game in conversation: its questions, its moves, the bots' turns and the ending."""

from collections.abc import Sequence

from voice_host.core.commands import Risk
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Speaker
from voice_host.host.asking import ask_owner, asks_if_misheard, in_words, is_about_move, say_prompt
from voice_host.host.commands.speakers import ask_if_it_was, heard_from, next_person
from voice_host.host.conversation.dialogue import ANYONE, Command, Question
from voice_host.host.game.scores import record_news
from voice_host.host.table import TableState

END_TURN = Intent("end_turn")
# After these the host says each turn in fewer words.
ROUNDS_TO_LEARN = 2


def as_bot(table: TableState, player: str, refusal: str) -> Refusal:
    """Whoever speaks for a seat that a bot is minding has most likely come back to it."""
    return Refusal("seat_is_minded" if player in table.attendance.stood_in_for else refusal, player=player)


def speaker_of(table: TableState, command: Command) -> str:
    """TABLE, if nobody can tell."""
    if command.speaker in table.match.bots:
        raise as_bot(table, command.speaker, "bots_speak_for_themselves")
    only_one = table.humans[0] if len(table.humans) == 1 else TABLE
    return only_one if command.speaker == TABLE else command.speaker


def check(table: TableState, command: Command) -> None:
    """Refuses an illegal move, and plays nothing."""
    match, named = table.match, command.speaker != TABLE
    match.resolve(
        command.speaker if named else match.kit.rules.mover(match.public, command.intent), command.intent
    )


def move(table: TableState, command: Command) -> None:
    match, conversation, rules = table.match, table.conversation, table.match.kit.rules
    named = command.speaker != TABLE
    if _follows_unprompted_seats(table, command):
        if asks_if_misheard(table, command):
            return
        drop_questions(table, match.public.actor, END_TURN)
        tell(table, match.play(match.public.actor, END_TURN))
        carry_on(table, prompting=False)
        legal = {action.name for action in match.legal_actions(match.public.actor)}
        if command.intent.name not in legal or match.humans_are_out:
            if not (match.public.over or match.humans_are_out):
                say_prompt(table, TABLE)
            return
    player = TABLE if named else rules.mover(match.public, command.intent)
    if player == TABLE:
        player = speaker_of(table, command)
    if not _is_ready_after_roll(table, command, player):
        return
    action = match.resolve(player, command.intent)
    certain = command.channel != TABLE or len(table.humans) == 1
    speaker: Speaker = "certain" if certain else "named" if named else "assumed"
    if not command.confirmed and (read_back := rules.read_back(match.public, player, action, speaker)):
        ask_owner(table, read_back, Command(action, player, command.channel, device=command.device))
    elif not asks_if_misheard(table, command):
        drop_questions(table, player, action)
        # The story of such a move leans on its read-back, which the table has not heard.
        unheard = (
            command.channel != TABLE and not command.confirmed and table.dialogue.manner.length != "short"
        )
        unheard = unheard and rules.read_back(match.public, player, action, "named") is not None
        events = match.play(player, action)
        _say_whose(table, command, action)
        if unheard:
            conversation.state_facts(TABLE, events[0])
        tell(table, events, command.channel)
        _note(table, command, player, action)
        overheard = match.kit.kind_of(action).discreet and not certain and not match.public.over
        if overheard and table.conversation.is_first_time("rivals_can_hear"):
            conversation.say(news("rivals_can_hear"))
        # With nobody to confer with and nothing to take in, "done" would be a formality.
        idle = len(table.humans) == 1 and conversation.log[-1].to == TABLE
        if idle and match.legal_actions(player) == [END_TURN]:
            tell(table, match.play(player, END_TURN))
        # In the middle of a chain, the player already knows what comes next.
        prompting = not command.then or match.public.actor != player
        if still_open := table.dialogue.questions.get(TABLE):
            say_prompt(table, TABLE)
        carry_on(table, prompting=prompting and not still_open and not ask_if_it_was(table))


def _say_whose(table: TableState, command: Command, action: Intent) -> None:
    """Where the game keeps no turns its story names nobody, so the table could not put a mistake right."""
    match, player = table.match, heard_from(table, command)
    is_unturned = match.kit.rules.mover(match.public, action) == TABLE and action.name in match.kit.turn_moves
    is_settled = not match.kit.rules.claim(match.public, player) and "other" not in action.slots
    if is_unturned and is_settled and player != TABLE and command.speaker in (TABLE, player):
        table.conversation.say(news("heard_from", name=player))


def _note(table: TableState, command: Command, player: str, action: Intent) -> None:
    table.conversation.note_move(Command(action, player, command.channel))
    is_aloud = command.channel == TABLE and not command.device and player in table.humans
    if is_aloud and table.voices.note_move(player, table.humans):
        table.conversation.say(news("may_speak_for", name=player))


def _is_ready_after_roll(table: TableState, command: Command, player: str) -> bool:
    """ "Go to the kitchen" rolls first, if need be. Returns whether the move can go ahead."""
    match = table.match
    may_roll = command.channel == TABLE or player == match.public.turn
    if not (may_roll and (roll := match.roll_before(player, command.intent))):
        return True
    if asks_if_misheard(table, command):
        return False
    drop_questions(table, player, roll)
    tell(table, match.play(player, roll), command.channel)
    _note(table, command, player, roll)
    if not (reached := match.reaches(player, command.intent)):
        carry_on(table, prompting=not command.then)
    return reached


def _follows_unprompted_seats(table: TableState, command: Command) -> bool:
    """The next person's "roll" ends a turn, even with bots to play between the two."""
    match, public = table.match, table.match.public
    passed_over = {*match.bots, *table.attendance.to_skip}
    if match.kit.rules.mover(public, command.intent) not in passed_over - {public.actor}:
        return False
    return command.speaker in (TABLE, next_person(table))


def drop_questions(table: TableState, player: str, action: Intent) -> None:
    """A move sweeps away the questions that it overtakes, but no half-made move goes in silence."""
    kit, keeps_turns = table.match.kit, table.match.kit.rules.keeps_turns(table.match.public)
    is_setting = action.name in kit.commands and not kit.is_part_of_turn(action)
    for channel, question in list(table.dialogue.questions.items()):
        is_move = is_about_move(table, question)
        overtaken = channel in (TABLE, player) or (is_move and keeps_turns)
        if not overtaken or (is_setting and is_move and question.command.intent.name != action.name):
            continue
        table.conversation.drop(channel)
        half_made = (question.interrupted or question).command.intent
        is_claim = question.event.kind == "was_that_them"
        if half_made.name in kit.turn_moves - {action.name, END_TURN.name} and not is_claim:
            table.conversation.reply(channel, news("dropped", words=in_words(table, half_made)))


def tell(table: TableState, events: Sequence[Event], channel: str = TABLE) -> None:
    """One move's events."""
    conversation, match, start = table.conversation, table.match, len(table.conversation.log)
    conversation.set_practised(match.public.hosted and match.public.round > ROUNDS_TO_LEARN)
    for event in events:
        conversation.say(event, "story" if conversation.log[start:] else "move")
    # Whoever has just tapped is looking at their phone already.
    table.point_to_secrets([said for said in conversation.log[start:] if said.to != channel])
    tension = None if match.public.over else match.kit.guide.tension(match.public)
    if tension and table.conversation.is_first_time(f"{tension.kind}/{tension.facts.get('player', '')}"):
        colour(table, tension)


def colour(table: TableState, event: Event) -> None:
    if table.dialogue.manner.length != "short":
        table.conversation.say(event)


def carry_on(table: TableState, *, bots_alone: bool = False, prompting: bool = True) -> None:
    """After a move: the bots play, and then the table hears what is wanted of it."""
    match, conversation = table.match, table.conversation
    while True:
        for events in match.bot_moves(alone=bots_alone):
            tell(table, events)
        if match.public.over or match.humans_are_out or not _play_unasked(table):
            break
    table.conversation.move_on()
    if match.humans_are_out and not match.public.over:
        say_prompt(table, TABLE)
    elif match.humans_are_out and not match.public.solution_told:
        conversation.ask(
            Question(
                news("want_solution"), Command(Intent("give_up")), otherwise=Intent("wind_up"), by=ANYONE
            )
        )
    elif match.public.over:
        wind_up(table)
    elif prompting and not match.prompt.silent:
        conversation.say(match.prompt.event)


def _play_unasked(table: TableState) -> bool:
    """Skip or roll for the person who is awaited, if that is what they want. Returns whether it did."""
    match, attendance, player = table.match, table.attendance, table.match.public.actor
    if player in attendance.to_skip:
        attendance.set_to_skip(player, False)
        table.conversation.note_move(None)
        tell(table, [news("turn_skipped", player=player), *match.skip_turn()])
        return True
    if not (roll := match.kit.rules.roll) or player not in attendance.rolled_for:
        return False
    # A move that stakes the game may as well come after the roll. Any other would be lost by it.
    names = {action.name for action in match.legal_actions(player)} & match.kit.turn_moves
    if {name for name in names if match.kit.commands[name].risk is not Risk.GAME} != {roll.name}:
        return False
    table.conversation.say(news("turn_rolled_for", player=player))
    tell(table, match.play_unasked(player, roll))
    return True


def wind_up(table: TableState) -> None:
    match, conversation = table.match, table.conversation
    for event in record_news(match.summary(), table.past):
        conversation.say(event)
    # Whoever declined to hear the solution is not told it by way of the debrief.
    if match.public.solution_told:
        solution, start = match.kit.rules.solution(match.state.hidden), len(conversation.log)
        for player in match.humans:
            for event in match.kit.guide.debrief(match.state.view(player), solution):
                colour(table, event)
        if conversation.log[start:] and table.channels.paired:
            conversation.say(news("debriefs_sent"))
    conversation.ask(
        Question(news("play_again"), Command(Intent("play_again")), otherwise=Intent("thanks"), by=ANYONE)
    )
