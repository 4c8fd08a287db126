"""The words that work the same in every game, and the host's own follow-ups to its questions."""

from collections.abc import Callable
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Anonymous, Event, Refusal, news
from voice_host.games.protocol import Level
from voice_host.host.commands import attendance, devices, game_list_questions, pace
from voice_host.host.commands.earlier_games import go_back_to_game
from voice_host.host.commands.moves import carry_on, drop_questions, move, speaker_of, tell, wind_up
from voice_host.host.commands.opening import go_on, start, take_up
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.conversation.secrets import for_page, for_terminal
from voice_host.host.game.scores import wins
from voice_host.host.lobby.lobby import Plan
from voice_host.host.table import TableState
from voice_host.narration.narrator import Length

TableCommand = Callable[[TableState, Command], None]

SPEEDS = (0.7, 0.85, 1.0, 1.2, 1.45, 1.75, 2.1)
VOLUMES = (0.2, 0.35, 0.6, 1.0, 1.4)
LENGTHS: tuple[Length, ...] = ("short", "normal", "long")
# After these, "repeat" still means what came before them.
PASSING = frozenset(
    {
        "think",
        "volume",
        "speed",
        "repeat",
        "stop",
        "faster",
        "slower",
        "louder",
        "quieter",
        "shorter",
        "longer",
    }
)


def _speaker(table: TableState, command: Command) -> str:
    if (player := speaker_of(table, command)) == TABLE:
        raise Anonymous
    return player


def stop(table: TableState, command: Command) -> None:
    table.effects.hush = True


def skip(table: TableState, command: Command) -> None:
    table.effects.hush = True
    table.say_prompt(TABLE)


def repeat(table: TableState, command: Command) -> None:
    announcer = table.announcer
    first, end = announcer.dialogue.last_answer
    # A phone keeps its secrets on show, so only the spoken and printed ones come again.
    lines = for_terminal(announcer.log[first:end], table.channels)
    if (seat := command.channel) != TABLE:
        public = for_page(lines, TABLE)
        lines = [replace(said, event=replace(said.event, to=seat), relayed=True) for said in public]
    announcer.log.extend(replace(said, role="talk") for said in lines if said.text)
    if not lines:
        table.say_prompt(command.channel)


def give_help(table: TableState, command: Command) -> None:
    table.recall_half_move(command.channel)
    table.say_prompt(command.channel, tip=True)
    table.announcer.reply(command.channel, news("lobby_help" if table.lobby else "help"))


def things_to_say(table: TableState, speaker: str, *, harmless: bool = False) -> list[str]:
    """An example of each kind of move that is open, unless a question is. A final move is not `harmless`."""
    if table.lobby or table.question_for(TABLE):
        return []
    match, examples = table.match, dict[str, Intent]()
    player = match.public.actor if speaker == TABLE else speaker
    for action in match.legal_actions(player):
        aside = action.name not in table.language.grammar.examples.moves | match.kit.rules.final
        if not (harmless and (aside or match.kit.rules.read_back(match.public, player, action, "certain"))):
            examples.setdefault(action.name, action)
    sayings = (table.in_words(action, match.prompt.awaiting) for action in examples.values())
    return [f'"{words}"' for words in sayings if words]


def options(table: TableState, command: Command) -> None:
    if sayings := things_to_say(table, command.speaker):
        if table.match.prompt.offered:
            table.say_prompt(command.channel)
        table.announcer.reply(command.channel, news("you_can_say", sayings=sayings))
        table.announcer.reply(command.channel, news("you_can_ask"))
    else:
        give_help(table, command)


def rules(table: TableState, command: Command) -> None:
    if not table.lobby:
        table.announcer.reply(command.channel, table.match.kit.guide.lesson(table.match.public))
    elif game := command.intent.slots.get("game", table.lobby.plan.game):
        (lesson, *_) = table.shelf.kits[str(game)].language.script.lines["rules"].say
        table.announcer.reply(command.channel, news("retold", text=lesson))
    else:
        table.announcer.reply(command.channel, news("rules"))


def play_on(table: TableState, command: Command) -> None:
    carry_on(table, bots_alone=True)


def whose_turn(table: TableState, command: Command) -> None:
    public = table.match.public
    if not public.over and not table.match.kit.rules.keeps_turns(public):
        table.announcer.reply(command.channel, news("turns_are_yours", player=public.turn))
        return
    if not public.over:
        table.announcer.reply(command.channel, news("whose_turn", player=public.turn))
    if not public.over and ("next" in command.intent.slots or table.match.kit.rules.is_spent(public)):
        table.announcer.reply(command.channel, news("is_next", player=public.next_player))
    if public.over or table.question_for(command.channel) or table.match.prompt.awaiting:
        table.say_prompt(command.channel)


def history(table: TableState, command: Command) -> None:
    if not table.announcer.recap(command.channel):
        table.announcer.reply(command.channel, news("nothing_happened"))


def undo(table: TableState, command: Command) -> None:
    match, last = table.match, table.announcer.dialogue.last_move
    if match.earlier or not match.moves:
        match.undo()
        _after_undoing(table, news("undone"))
    elif player := match.checkpoint_mover:
        # The whole table is asked, even if it was tapped.
        table.announcer.ask(Question(news("agree_to_undo", player=player), Command(Intent("take_back"))))
    else:
        stands = last and f"{last.intent.name}_stands"
        raise Refusal(stands if stands and stands in table.language.script.lines else "cannot_undo")


def take_back(table: TableState, command: Command) -> None:
    if not table.match.checkpoint:
        raise Refusal("cannot_undo")
    table.match.take_back()
    _after_undoing(table, news("taken_back"))


def _after_undoing(table: TableState, event: Event) -> None:
    for channel in list(table.announcer.dialogue.questions):
        drop_questions(table, channel, Intent("undo"))
    table.announcer.dialogue.last_move = None
    tell(table, [event])
    carry_on(table)


def pick_for_player(table: TableState, command: Command) -> None:
    """ "You choose": one of the answers on offer, as a bot would choose from what that seat knows."""
    match = table.match
    if not match.prompt.offered or command.speaker not in (TABLE, match.public.actor):
        raise Refusal("nothing_to_pick")
    move(table, replace(command, intent=match.advice(match.public.actor, "normal")))


def about_the_games(table: TableState, command: Command) -> None:
    for event in game_list_questions.ANSWERERS[command.intent.name](table, command.intent):
        table.announcer.reply(command.channel, event)


def pause(table: TableState, command: Command) -> None:
    table.effects.hush = table.announcer.dialogue.paused = True
    table.announcer.dialogue.revision += 1
    table.announcer.say(news("paused"))


def resume(table: TableState, command: Command) -> None:
    if table.on_offer:
        take_up(table, table.on_offer)
        return
    table.announcer.dialogue.paused = False
    table.announcer.dialogue.waiting_for.clear()
    go_on(table, [news("resumed")])


def wait(table: TableState, command: Command) -> None:
    dialogue, readers = table.announcer.dialogue, list(filter(table.announcer.unread, table.humans))
    player = readers[0] if len(readers) == 1 and command.speaker == TABLE else _speaker(table, command)
    if not table.announcer.unread(player) or table.channels.of(player) in ("aloud", "print"):
        raise Refusal("nothing_to_read", name=player)
    if player not in dialogue.waiting_for:
        dialogue.waiting_for.append(player)
    table.announcer.say(news("waiting", name=player))


def _step(quality: str, steps: tuple[object, ...], by: int) -> TableCommand:
    def change(table: TableState, command: Command) -> None:
        manner = table.announcer.dialogue.manner
        place = steps.index(getattr(manner, quality)) + by
        if place not in range(len(steps)):
            raise Refusal("at_my_limit")
        setattr(manner, quality, steps[place])
        table.announcer.say(news(command.intent.name))

    return change


def set_volume(table: TableState, command: Command) -> None:
    """From 1 to 10, as on other speakers."""
    if "number" not in command.intent.slots:
        raise Refusal("which_way_volume")
    level = min(max(int(command.intent.slots["number"]), 1), 10)
    table.announcer.dialogue.manner.volume = VOLUMES[(level - 1) // 2]
    table.announcer.say(news("volume_set", count=level))


def ask_which_speed(table: TableState, command: Command) -> None:
    raise Refusal("which_way_speed")


def think(table: TableState, command: Command) -> None:
    """Whatever is open stays open."""
    table.announcer.dialogue.thinking_at = -1 if table.lobby else table.match.moves
    table.announcer.reply(command.channel, news("take_your_time"))


def pair(table: TableState, command: Command) -> None:
    if not table.invitation:
        raise Refusal("no_phones")
    table.announcer.invite(table.invitation, command.channel, again=True)


def scores(table: TableState, command: Command) -> None:
    games = table.past if table.lobby else [*table.past, table.match.summary()]
    players = [command.speaker] if command.speaker != TABLE else table.humans
    events = [
        event
        for player in players or dict.fromkeys(human for game in games for human in game.humans)
        for name, kit in table.shelf.kits.items()
        if (event := wins(player, name, kit.config.title, games))
    ]
    for event in events or [news("no_wins")]:
        table.announcer.reply(command.channel, event)


def _may_abandon(table: TableState, command: Command) -> bool:
    playing = not table.lobby and not table.match.public.over
    return not playing or table.agreed(command, news("confirm_new_game"))


def new_game(table: TableState, command: Command) -> None:
    if _may_abandon(table, command):
        lobby = (
            table.lobby if table.lobby and (table.on_offer or command.intent.slots) else table.open_lobby()
        )
        table.on_offer = None
        table.announcer.dialogue.questions.clear()
        go_on(table, lobby.choose_game(command.intent) if "game" in command.intent.slots else [])


def play_again(table: TableState, command: Command) -> None:
    match, public = table.match, table.match.public
    if _may_abandon(table, command):
        level: Level = next(iter(match.bots.values()), "normal")
        config, dialogue, people = match.kit.config, table.announcer.dialogue, table.people_for_next_game
        if len(people) < config.fewest_players and not public.hosted:
            go_on(table, table.open_lobby().choose_game(Intent("play", {"game": match.kit.game.name})))
            return
        bots = max(len(public.players) - len(people), 0) * public.hosted
        start(
            table,
            Plan(match.kit.game.name, public.board, people, bots, public.house_rules, level, match.options),
            rolled_for=dialogue.rolled_for,
        )


def quit_program(table: TableState, command: Command) -> None:
    if table.agreed(command, news("confirm_quit")):
        table.announcer.say(news("goodbye" if table.lobby or table.match.public.over else "saved_goodbye"))
        table.effects.stop_program = True


def give_up(table: TableState, command: Command) -> None:
    tell(table, table.match.give_up())
    carry_on(table)


def rule_on_seat(table: TableState, command: Command) -> None:
    devices.rule(table, str(command.intent.slots["seat"]), command.intent.name == "give_seat")


def do_without_phone(table: TableState, command: Command) -> None:
    announcer, player = table.announcer, _speaker(table, command)
    for device in table.reassign(player, []):
        table.notify(device, news("secrets_aloud_now", name=player))
    announcer.dialogue.waiting_for.clear()
    announcer.say(news("secrets_aloud"))
    if latest := announcer.unread(player):
        announcer.log.append(replace(for_page(announcer.log, player)[latest - 1], role="talk"))
    go_on(table)


TABLE_COMMANDS: dict[str, TableCommand] = {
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
    "volume": set_volume,
    "speed": ask_which_speed,
    "think": think,
    "pair": pair,
    "scores": scores,
    "leave": attendance.leave,
    "come_back": attendance.come_back,
    "join": attendance.arrive,
    "skip_turn": attendance.skip_turn,
    "set_level": attendance.set_level,
    "rolling": pace.set_rolling,
    "you_pick": pick_for_player,
    **dict.fromkeys(game_list_questions.ANSWERERS, about_the_games),
    "earlier_game": go_back_to_game,
    "play": new_game,
    "new_game": new_game,
    "play_again": play_again,
    "quit": quit_program,
    # No grammar yields the rest: they are what a yes or a no to the host leads to.
    "give_up": give_up,
    "take_back": take_back,
    "play_on": play_on,
    "wind_up": lambda table, _: wind_up(table),
    "thanks": lambda table, _: table.announcer.say(news("thanks")),
    "give_seat": rule_on_seat,
    "keep_seat": rule_on_seat,
    "do_without_phone": do_without_phone,
}
