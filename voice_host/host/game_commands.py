"""A game in conversation: its questions, its moves, the bots' turns and the ending."""

from collections.abc import Sequence

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Refusal, news
from voice_host.games.protocol import Speaker
from voice_host.host.dialogue_state import Command, Question
from voice_host.host.records import record_news
from voice_host.host.table_state import Sitting

END_TURN = Intent("end_turn")


def speaker_of(sitting: Sitting, command: Command) -> str:
    """TABLE, if nobody can tell."""
    if command.speaker in sitting.match.bots:
        raise Refusal("bots_speak_for_themselves", player=command.speaker)
    return (sitting.channels.lone or TABLE) if command.speaker == TABLE else command.speaker


def require_unpaused(sitting: Sitting) -> None:
    if sitting.voice.talk.paused:
        raise Refusal("is_paused")


def answer_query(sitting: Sitting, command: Command) -> None:
    match, voice = sitting.match, sitting.voice
    about_a_bot = command.speaker in match.bots
    asker = command.speaker if about_a_bot else speaker_of(sitting, command)
    events = match.box.guide.answer(match.state.view(asker), command.intent)
    if about_a_bot and any(event.to != TABLE for event in events):
        raise Refusal("bots_keep_secrets", player=asker)
    if sitting.asks_about(command):
        return
    start = len(voice.log)
    for event in events:
        voice.reply(command.channel, event)
    if command.channel == TABLE:
        sitting.point_to_secrets(voice.log[start:])


def move(sitting: Sitting, command: Command) -> None:
    match, voice, rules = sitting.match, sitting.voice, sitting.match.box.rules
    require_unpaused(sitting)
    if match.humans_are_out and not match.public.over:
        raise Refusal("only_bots_left")
    if voice.talk.waiting_for:
        raise Refusal("still_reading", names=voice.talk.waiting_for)
    named = command.speaker != TABLE
    player = TABLE if named else rules.mover(match.public, command.intent)
    if player == TABLE:
        player = speaker_of(sitting, command)
    action = match.resolve(player, command.intent)
    certain = command.channel != TABLE or sitting.channels.lone is not None
    speaker: Speaker = "certain" if certain else "named" if named else "assumed"
    if not command.confirmed and (read_back := rules.read_back(match.public, player, action, speaker)):
        voice.ask(Question(read_back, Command(action, player, command.channel)))
    elif not sitting.asks_about(command):
        voice.talk.questions.clear()
        tell(sitting, match.play(player, action), command.channel)
        overheard = action.name in rules.discreet and not certain and not match.public.over
        if overheard and voice.talk.is_first_time("rivals_can_hear"):
            voice.say(news("rivals_can_hear"))
        # With nobody to confer with and nothing to take in, "done" would be a formality.
        idle = sitting.channels.lone and voice.log[-1].to == TABLE
        if idle and match.legal_actions(player) == [END_TURN]:
            tell(sitting, match.play(player, END_TURN))
        carry_on(sitting)


def tell(sitting: Sitting, events: Sequence[Event], channel: str = TABLE) -> None:
    """One move's events."""
    voice, match, start = sitting.voice, sitting.match, len(sitting.voice.log)
    for event in events:
        voice.say(event, "story" if voice.log[start:] else "move")
    # Whoever has just tapped is looking at their phone already.
    sitting.point_to_secrets([said for said in voice.log[start:] if said.to != channel])
    tension = None if match.public.over else match.box.guide.tension(match.public)
    if tension and voice.talk.is_first_time(f"{tension.kind}/{tension.facts.get('player', '')}"):
        colour(sitting, tension)


def colour(sitting: Sitting, event: Event) -> None:
    if sitting.voice.talk.manner.length != "short":
        sitting.voice.say(event)


def carry_on(sitting: Sitting, *, bots_alone: bool = False) -> None:
    """After a move: the bots play, and then the table hears what is wanted of it."""
    match, voice = sitting.match, sitting.voice
    for events in match.bot_moves(alone=bots_alone):
        tell(sitting, events)
    voice.talk.revision += 1
    if match.humans_are_out and not match.public.over:
        sitting.say_prompt(TABLE)
    elif match.humans_are_out and not match.public.solution_told:
        voice.ask(Question(news("want_solution"), Command(Intent("give_up")), otherwise=Intent("wind_up")))
    elif match.public.over:
        wind_up(sitting)
    elif not match.prompt.silent:
        voice.say(match.prompt.event)


def wind_up(sitting: Sitting) -> None:
    match, voice = sitting.match, sitting.voice
    for event in record_news(match.summary(), sitting.past):
        voice.say(event)
    # Whoever declined to hear the solution is not told it by way of the debrief.
    if match.public.solution_told:
        solution, start = match.box.rules.solution(match.state.hidden), len(voice.log)
        for player in match.humans:
            for event in match.box.guide.debrief(match.state.view(player), solution):
                colour(sitting, event)
        if voice.log[start:] and sitting.paired:
            voice.say(news("debriefs_sent"))
    voice.ask(Question(news("play_again"), Command(Intent("play_again")), otherwise=Intent("thanks")))
