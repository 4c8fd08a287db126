"""Holds a game up, or keeps it moving: pauses, dice that the host rolls, and turns that end unasked."""

from dataclasses import replace

from voice_host.games.events import TABLE, Anonymous, Refusal, news
from voice_host.host.asking import at_play, say_prompt
from voice_host.host.commands.moves import END_TURN, as_bot, carry_on, drop_questions, move, speaker_of, tell
from voice_host.host.commands.opening import go_on
from voice_host.host.commands.speakers import heard_from
from voice_host.host.conversation.dialogue import Command
from voice_host.host.table import TableState

# Seconds of silence in which a player may still accuse. One who plays alone soon has another turn.
LAST_CHANCE, LAST_CHANCE_ALONE = 8, 5
# And with a secret unread on their phone.
LAST_CHANCE_READING = 18


def think(table: TableState, command: Command) -> None:
    """Whatever is open stays open."""
    table.conversation.keep_last_answer()
    table.conversation.give_time(-1 if table.lobby else table.match.moves)
    table.conversation.reply(command.channel, news("take_your_time"))


def pause(table: TableState, command: Command) -> None:
    table.effects.hush = True
    table.conversation.pause()
    table.conversation.say(news("paused"))


def resume(table: TableState, command: Command) -> None:
    table.conversation.resume()
    table.conversation.wait_for([])
    go_on(table, [news("resumed")])


def wait(table: TableState, command: Command) -> None:
    readers = list(filter(table.conversation.unread, table.humans))
    player = readers[0] if len(readers) == 1 and command.speaker == TABLE else speaker_of(table, command)
    if player == TABLE and (player := heard_from(table, command)) == TABLE:
        raise Anonymous
    if not table.conversation.unread(player) or table.channels.of(player) in ("aloud", "print"):
        raise Refusal("nothing_to_read", name=player)
    table.conversation.wait_for([*table.dialogue.waiting_for, player])
    table.conversation.say(news("waiting", name=player))


def pick_for_player(table: TableState, command: Command) -> None:
    """ "You choose": one of the answers on offer, as a bot would choose from what that seat knows."""
    match = table.match
    if not match.prompt.offered or command.speaker not in (TABLE, match.public.actor):
        raise Refusal("nothing_to_pick")
    move(table, replace(command, intent=match.advice(match.public.actor, "normal")))


def set_rolling(table: TableState, command: Command) -> None:
    match, roll = table.match, table.match.kit.rules.roll
    if not (match.public.hosted and roll):
        raise Refusal("no_rolling_for_you")
    player = str(command.intent.slots.get("other") or speaker_of(table, command))
    if player == TABLE and (player := heard_from(table, command)) == TABLE:
        player = match.kit.rules.mover(match.public, roll)
        player = match.public.actor if player in match.bots else player
    if player in match.bots:
        raise as_bot(table, player, "bots_speak_for_themselves")
    by_host, was = command.intent.slots["by"] == "host", player in table.attendance.rolled_for
    table.attendance.set_rolled_for(player, by_host)
    # The next player's roll would end this turn, which may be far from over.
    is_due = at_play(table) == player or (command.channel == TABLE and not table.dialogue.questions)
    rolls_now = by_host and is_due and roll in match.legal_actions(player)
    if not (rolls_now and was):
        table.conversation.say(news("will_roll_for" if by_host else "will_not_roll_for", player=player))
    if rolls_now:
        drop_questions(table, player, roll)
        tell(table, match.play(player, roll))
        carry_on(table, prompting=not command.then)
    else:
        say_prompt(table, command.channel)


def end_spent_turn(table: TableState, silence: float) -> bool:
    """Whoever is next needs no telling, so nobody's word would end this turn but its own player's."""
    match, dialogue = table.match, table.dialogue
    public, player = match.public, match.public.actor
    unprompted = public.next_player in (*match.bots, *table.attendance.rolled_for, *table.attendance.to_skip)
    held = dialogue.questions or dialogue.waiting_for or dialogue.thinking_at == match.moves
    if held or not (unprompted and table.venue.loudspeaker and match.kit.rules.is_spent(public)):
        return False
    reading = table.channels.of(player) == "phone" and table.conversation.unread(player)
    if silence < (
        LAST_CHANCE_READING if reading else LAST_CHANCE_ALONE if table.channels.lone else LAST_CHANCE
    ):
        return False
    with table.worth_repeating():
        tell(table, match.play(player, END_TURN))
        carry_on(table)
    return True
