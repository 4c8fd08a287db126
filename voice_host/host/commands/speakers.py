"""Whose a spoken command is, by its voice, and putting that right.

A voice only ever suggests. It refuses no move, and where a mistake would give a secret away, the host asks.
"""

from dataclasses import replace

from voice_host.core.commands import Stage
from voice_host.core.intents import Intent, TurnVoices
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.asking import ask_again, in_words, is_about_move, table_question
from voice_host.host.conversation.dialogue import ANYONE, Command, Question
from voice_host.host.table import TableState


def heard_from(table: TableState, command: Command) -> str:
    """The player whose voice gave this command, or TABLE."""
    latest, is_aloud = table.voices.latest, command.channel == TABLE and not command.device
    player = latest.player if latest and is_aloud else None
    return player if player and player in table.humans else TABLE


def turn_voices(table: TableState) -> TurnVoices | None:
    """None unless the host knows whose move is due."""
    if table.together or not table.voices.knows_anyone or table.stage is not Stage.PLAYING:
        return None
    match, question = table.match, table_question(table)
    if not (match.public.hosted and match.kit.rules.keeps_turns(match.public)):
        return None
    if question and not is_about_move(table, question):
        return None
    may_follow = match.kit.turn_moves & {move.name for move in match.legal_actions(match.public.next_player)}
    movers = [match.public.actor, *[next_person(table)] * bool(may_follow)]
    return table.voices.at_play(movers, table.humans)


def next_person(table: TableState) -> str:
    """The first after this turn who will speak for themselves."""
    public, passed_over = table.match.public, {*table.match.bots, *table.attendance.to_skip}
    people = (each for each in (*public.left_of(public.turn), public.turn) if each not in passed_over)
    return next((each for each in people if each not in public.out), TABLE)


def ask_if_it_was(table: TableState) -> bool:
    """When the game must know who moved, and a voice suggests whom. Returns whether it asked."""
    latest = table.voices.latest
    player = latest.player if latest and latest.is_move and not latest.is_learnt else None
    question = claim_for(table, player) if player else None
    table.voices.claimant = player if question else None
    if question:
        table.conversation.ask(question)
    return question is not None


def claim_for(table: TableState, player: str) -> Question | None:
    claim = table.match.kit.rules.claim(table.match.public, player)
    return Question(claim.question, Command(claim.action), by=ANYONE) if claim else None


def greet(table: TableState, command: Command) -> None:
    table.conversation.reply(command.channel, news("hello_again", name=command.subject))
    ask_again(table, command.channel)


def note_who_it_was(table: TableState, command: Command) -> None:
    """There was nothing to take back."""
    if command.subject == TABLE:
        raise Refusal("say_your_name")
    table.conversation.reply(command.channel, news("so_it_was", name=command.subject))
    ask_again(table, command.channel)


def as_anothers(table: TableState, command: Command) -> Command:
    """ "No, that was Ben": takes back what was done in another's name, and gives the command as Ben's."""
    latest, player, conversation = table.voices.latest, command.subject, table.conversation
    if command.channel != TABLE or command.doubtful or not latest or player not in table.humans:
        return command
    table.voices.put_right(player, table.humans)
    match, last, question = table.match, table.dialogue.last_move, table_question(table)
    again = Command(latest.intent, player)
    if latest.intent.name == "rolling":
        for each in table.humans:
            table.attendance.set_rolled_for(each, each in latest.rolled_for)
        return again
    if not latest.is_move:
        return command
    if question and is_about_move(table, question):
        conversation.close(TABLE)
    elif not last or last.channel != TABLE or last.speaker in (player, TABLE):
        return command
    elif match.earlier and not match.public.over:
        match.undo()
        conversation.note_move(None)
        conversation.say(news("undone"), "move")
    else:
        raise Refusal("too_late_to_correct", player=last.speaker, words=in_words(table, last.intent))
    # On a hosted board it was not Ben's turn, so he was only talking.
    return replace(command, intent=Intent("whose_turn")) if match.public.hosted else in_turn(table, again)


def in_turn(table: TableState, move: Command) -> Command:
    """On a real board turns pass unannounced, so the host first catches up with this player's."""
    rules, public = table.match.kit.rules, table.match.public
    if rules.mover(public, move.intent) in (TABLE, move.speaker):
        return move
    return replace(move, intent=Intent("set_turn", {"other": move.speaker}), then=(move.intent, *move.then))
