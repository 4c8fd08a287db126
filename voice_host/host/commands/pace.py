"""Keeps a game moving: dice that the host rolls unasked, and turns that end without a word."""

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Refusal, news
from voice_host.host.commands.moves import END_TURN, carry_on, drop_questions, speaker_of, tell
from voice_host.host.conversation.dialogue import Command
from voice_host.host.table import TableState

# Seconds of silence in which a player may still accuse. One who plays alone soon has another turn.
LAST_CHANCE, LAST_CHANCE_ALONE = 8, 5
# And with a secret unread on their phone.
LAST_CHANCE_READING = 18


def set_rolling(table: TableState, command: Command) -> None:
    match, dialogue = table.match, table.announcer.dialogue
    if not (match.public.hosted and match.kit.rules.begins_with_roll):
        raise Refusal("no_rolling_for_you")
    player = str(command.intent.slots.get("other") or speaker_of(table, command))
    if player == TABLE:
        player = match.kit.rules.mover(match.public, Intent("roll"))
        player = match.public.actor if player in match.bots else player
    if player in match.bots:
        raise Refusal("bots_speak_for_themselves", player=player)
    by_host, was = command.intent.slots["by"] == "host", player in dialogue.rolled_for
    dialogue.rolled_for = [other for other in dialogue.rolled_for if other != player] + [player] * by_host
    if by_host != was or not by_host:
        table.announcer.say(news("will_roll_for" if by_host else "will_not_roll_for", player=player))
    if by_host and Intent("roll") in match.legal_actions(player):
        drop_questions(table, player, Intent("roll"))
        tell(table, match.play(player, Intent("roll")))
        carry_on(table, prompting=not command.then)
    else:
        table.say_prompt(command.channel)


def end_spent_turn(table: TableState, silence: float) -> bool:
    """Whoever is next needs no telling, so nobody's word would end this turn but its own player's."""
    match, dialogue = table.match, table.announcer.dialogue
    public, player = match.public, match.public.actor
    unprompted = public.next_player in (*match.bots, *dialogue.rolled_for, *dialogue.to_skip)
    held = dialogue.questions or dialogue.waiting_for or dialogue.thinking_at == match.moves
    if held or not (unprompted and table.venue.loudspeaker and match.kit.rules.is_spent(public)):
        return False
    reading = table.channels.of(player) == "phone" and table.announcer.unread(player)
    if silence < (
        LAST_CHANCE_READING if reading else LAST_CHANCE_ALONE if table.channels.lone else LAST_CHANCE
    ):
        return False
    with table.worth_repeating():
        tell(table, match.play(player, END_TURN))
        carry_on(table)
    return True
