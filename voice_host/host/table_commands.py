"""The words that work the same in every game, and the host's own follow-ups to its questions."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Event, Refusal, news
from voice_host.games.protocol import Level
from voice_host.host.dialogue_state import Command, Question
from voice_host.host.game_commands import carry_on, require_unpaused, speaker_of, tell, wind_up
from voice_host.host.lobby import Plan
from voice_host.host.opening import go_on, start, take_up
from voice_host.host.records import wins
from voice_host.host.secrets import for_page, for_terminal
from voice_host.host.table_state import Sitting
from voice_host.narration.narrator import Length

Request = Callable[[Sitting, Command], None]

SPEEDS = (0.7, 0.85, 1.0, 1.2, 1.45, 1.75, 2.1)
VOLUMES = (0.2, 0.35, 0.6, 1.0, 1.4)
LENGTHS: tuple[Length, ...] = ("short", "normal", "long")
# After these, "repeat" still means what came before them.
PASSING = frozenset({"repeat", "stop", "faster", "slower", "louder", "quieter", "shorter", "longer"})


def _confirmed(sitting: Sitting, command: Command, question: Event) -> bool:
    if not command.confirmed:
        sitting.voice.ask(Question(question, command))
    return command.confirmed


def _speaker(sitting: Sitting, command: Command) -> str:
    if (player := speaker_of(sitting, command)) == TABLE:
        raise Anonymous
    return player


def stop(sitting: Sitting, command: Command) -> None:
    sitting.effects.hush = True


def skip(sitting: Sitting, command: Command) -> None:
    sitting.effects.hush = True
    sitting.say_prompt(TABLE)


def repeat(sitting: Sitting, command: Command) -> None:
    voice = sitting.voice
    first, end = voice.talk.last_answer
    # A phone keeps its secrets on show, so only the spoken and printed ones come again.
    lines = for_terminal(voice.log[first:end], sitting.channels)
    voice.log.extend(replace(said, role="talk") for said in lines)
    if not lines:
        sitting.say_prompt(command.channel)


def give_help(sitting: Sitting, command: Command) -> None:
    sitting.say_prompt(command.channel, tip=True)
    sitting.voice.reply(command.channel, news("lobby_help" if sitting.lobby else "help"))


def things_to_say(sitting: Sitting, speaker: str) -> list[str]:
    """An example of each kind of move that is open, unless a question is."""
    if sitting.lobby or sitting.question_for(TABLE):
        return []
    match, examples = sitting.match, dict[str, Intent]()
    for action in match.legal_actions(match.public.actor if speaker == TABLE else speaker):
        examples.setdefault(action.name, action)
    sayings = (sitting.in_words(action, match.prompt.awaiting) for action in examples.values())
    return [f'"{words}"' for words in sayings if words]


def options(sitting: Sitting, command: Command) -> None:
    if sayings := things_to_say(sitting, command.speaker):
        sitting.voice.reply(command.channel, news("you_can_say", sayings=sayings))
        sitting.voice.reply(command.channel, news("you_can_ask"))
    else:
        give_help(sitting, command)


def rules(sitting: Sitting, command: Command) -> None:
    match = None if sitting.lobby else sitting.match
    sitting.voice.reply(command.channel, match.box.guide.lesson(match.public) if match else news("rules"))


def play_on(sitting: Sitting, command: Command) -> None:
    require_unpaused(sitting)
    carry_on(sitting, bots_alone=True)


def whose_turn(sitting: Sitting, command: Command) -> None:
    public = sitting.match.public
    if not public.over and not sitting.match.box.rules.keeps_turns(public):
        sitting.voice.reply(command.channel, news("turns_are_yours", player=public.turn))
        return
    if not public.over:
        sitting.voice.reply(command.channel, news("whose_turn", player=public.turn))
    if public.over or sitting.question_for(command.channel) or sitting.match.prompt.awaiting:
        sitting.say_prompt(command.channel)


def history(sitting: Sitting, command: Command) -> None:
    if not sitting.voice.recap(command.channel):
        sitting.voice.reply(command.channel, news("nothing_happened"))


def undo(sitting: Sitting, command: Command) -> None:
    require_unpaused(sitting)
    sitting.match.undo()
    sitting.voice.talk.questions.clear()
    tell(sitting, [news("undone")])
    carry_on(sitting)


def pause(sitting: Sitting, command: Command) -> None:
    if sitting.lobby:
        raise Refusal("no_game_yet")
    sitting.effects.hush = sitting.voice.talk.paused = True
    sitting.voice.talk.revision += 1
    sitting.voice.say(news("paused"))


def resume(sitting: Sitting, command: Command) -> None:
    if sitting.on_offer:
        take_up(sitting, sitting.on_offer)
        return
    sitting.voice.talk.paused = False
    sitting.voice.talk.waiting_for.clear()
    go_on(sitting, [news("resumed")])


def wait(sitting: Sitting, command: Command) -> None:
    talk, player = sitting.voice.talk, _speaker(sitting, command)
    if not sitting.voice.unread(player) or sitting.channels.of(player) in ("aloud", "print"):
        raise Refusal("nothing_to_read", name=player)
    if player not in talk.waiting_for:
        talk.waiting_for.append(player)
    sitting.voice.say(news("waiting", name=player))


def _step(quality: str, steps: tuple[object, ...], by: int) -> Request:
    def change(sitting: Sitting, command: Command) -> None:
        manner = sitting.voice.talk.manner
        place = steps.index(getattr(manner, quality)) + by
        if place not in range(len(steps)):
            raise Refusal("at_my_limit")
        setattr(manner, quality, steps[place])
        sitting.voice.say(news(command.intent.name))

    return change


def pair(sitting: Sitting, command: Command) -> None:
    if not sitting.invitation:
        raise Refusal("no_phones")
    sitting.voice.invite(sitting.invitation, command.channel, again=True)


def scores(sitting: Sitting, command: Command) -> None:
    games = sitting.past if sitting.lobby else [*sitting.past, sitting.match.summary()]
    players = [command.speaker] if command.speaker != TABLE else sitting.humans
    events = [
        event
        for player in players or dict.fromkeys(human for game in games for human in game.humans)
        for name, box in sitting.shelf.boxes.items()
        if (event := wins(player, name, box.config.title, games))
    ]
    for event in events or [news("no_wins")]:
        sitting.voice.reply(command.channel, event)


def leave(sitting: Sitting, command: Command) -> None:
    match, player = sitting.match, _speaker(sitting, command)
    if match.public.over or not match.public.hosted or len(match.humans) == 1:
        raise Refusal("no_stand_in")
    require_unpaused(sitting)
    if _confirmed(sitting, replace(command, speaker=player), news("confirm_leaving", name=player)):
        match.bots[player] = "normal"
        match.earlier.clear()
        sitting.voice.talk.waiting_for.clear()
        sitting.reseat()
        tell(sitting, [news("stand_in", name=player)])
        carry_on(sitting)


def _may_abandon(sitting: Sitting, command: Command) -> bool:
    playing = not sitting.lobby and not sitting.match.public.over
    return not playing or _confirmed(sitting, command, news("confirm_new_game"))


def new_game(sitting: Sitting, command: Command) -> None:
    if _may_abandon(sitting, command):
        lobby = (
            sitting.lobby
            if sitting.lobby and (sitting.on_offer or command.intent.slots)
            else sitting.open_lobby()
        )
        sitting.on_offer = None
        sitting.voice.talk.questions.clear()
        go_on(sitting, lobby.choose_game(command.intent) if "game" in command.intent.slots else [])


def play_again(sitting: Sitting, command: Command) -> None:
    match, public = sitting.match, sitting.match.public
    if _may_abandon(sitting, command):
        level: Level = next(iter(match.bots.values()), "normal")
        seats = (match.humans, len(match.bots))
        start(
            sitting, Plan(match.box.game.name, public.board, *seats, public.house_rules, level, match.options)
        )


def quit_program(sitting: Sitting, command: Command) -> None:
    if _confirmed(sitting, command, news("confirm_quit")):
        sitting.voice.say(news("goodbye" if sitting.lobby or sitting.match.public.over else "saved_goodbye"))
        sitting.effects.stop_program = True


def give_up(sitting: Sitting, command: Command) -> None:
    tell(sitting, [sitting.match.give_up()])
    wind_up(sitting)


def rule_on_seat(sitting: Sitting, command: Command) -> None:
    player, allowed = str(command.intent.slots["seat"]), command.intent.name == "give_seat"
    sitting.effects.seat_rulings[player] = allowed
    sitting.voice.say(news("seat_given" if allowed else "seat_kept", name=player))


def do_without_phone(sitting: Sitting, command: Command) -> None:
    voice, player = sitting.voice, _speaker(sitting, command)
    sitting.paired -= {player}
    sitting.effects.unpair = player
    voice.talk.waiting_for.clear()
    voice.say(news("secrets_aloud"))
    if latest := voice.unread(player):
        voice.log.append(replace(for_page(voice.log, player)[latest - 1], role="talk"))
    go_on(sitting)


REQUESTS: dict[str, Request] = {
    "stop": stop,
    "skip": skip,
    "repeat": repeat,
    "help": give_help,
    "options": options,
    "rules": rules,
    "whose_turn": whose_turn,
    "history": history,
    "undo": undo,
    "pause": pause,
    "resume": resume,
    "wait": wait,
    "faster": _step("speed", SPEEDS, +1),
    "slower": _step("speed", SPEEDS, -1),
    "louder": _step("volume", VOLUMES, +1),
    "quieter": _step("volume", VOLUMES, -1),
    "longer": _step("length", LENGTHS, +1),
    "shorter": _step("length", LENGTHS, -1),
    "pair": pair,
    "scores": scores,
    "leave": leave,
    "play": new_game,
    "new_game": new_game,
    "play_again": play_again,
    "quit": quit_program,
    # No grammar yields the rest: they are what a yes or a no to the host leads to.
    "give_up": give_up,
    "play_on": play_on,
    "wind_up": lambda sitting, _: wind_up(sitting),
    "thanks": lambda sitting, _: sitting.voice.say(news("thanks")),
    "give_seat": rule_on_seat,
    "keep_seat": rule_on_seat,
    "do_without_phone": do_without_phone,
}
