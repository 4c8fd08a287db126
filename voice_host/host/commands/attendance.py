"""People who come late, leave, come back or miss a turn, and the bots that play meanwhile."""

import re
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Incomplete, Refusal, news
from voice_host.games.protocol import Level, SeatsLatecomers
from voice_host.host import names
from voice_host.host.commands.moves import carry_on, drop_questions, speaker_of, tell
from voice_host.host.conversation.dialogue import Command
from voice_host.host.lobby.lobby import LEVELS
from voice_host.host.table import TableState
from voice_host.language.name_lists import names_in


def _who(table: TableState, command: Command, question: str) -> str:
    """The one who is named, else the speaker, if that is known."""
    player = str(command.intent.slots.get("other", command.speaker))
    if player == TABLE and (player := speaker_of(table, command)) == TABLE:
        raise Incomplete(command.intent, "other", news(question))
    return player


def absent(table: TableState) -> list[str]:
    """Those whose seats are being kept for them. An old save knows them only as bots with no persona."""
    match, personas = table.match, table.language.script.bots
    minded = [
        bot for bot in match.bots if bot in table.announcer.dialogue.stood_in_for or bot not in personas
    ]
    return minded + match.public.away


def kept_for(table: TableState, device: str) -> list[str]:
    """The seats of this device that bots are minding."""
    minded = [] if table.lobby else [player for player in absent(table) if player in table.match.bots]
    return list(table.seating.held_by(device, minded))


def leave(table: TableState, command: Command) -> None:
    match, dialogue, player = table.match, table.announcer.dialogue, _who(table, command, "who_is_leaving")
    public = match.public
    if player in absent(table):
        raise Refusal("already_away", name=player)
    if player in match.bots:
        raise Refusal("bots_speak_for_themselves", player=player)
    if not set(match.humans) - {player, *public.away}:
        raise Refusal("no_stand_in")
    command = replace(command, intent=Intent("leave", {"other": player}))
    if not table.agreed(
        command, news("confirm_leaving" if public.hosted else "confirm_absence", name=player)
    ):
        return
    match.forget_earlier()
    dialogue.waiting_for.clear()
    dialogue.drop_questions_of(player)
    if public.hosted:
        match.seat_bot(player, "normal")
        dialogue.stood_in_for.append(player)
        table.reseat()
        tell(table, [news("stand_in", name=player)])
    else:
        tell(table, [news("is_away", name=player), *match.kit.rules.step_out(match.state, player)])
    carry_on(table)


def come_back(table: TableState, command: Command) -> None:
    match, dialogue, away = table.match, table.announcer.dialogue, absent(table)
    player = str(command.intent.slots.get("other", command.speaker))
    if player == TABLE and len(away) > 1:
        raise Incomplete(command.intent, "other", news("who_is_back"))
    player = away[0] if player == TABLE and away else player
    if player not in away:
        raise Refusal("still_playing", names=match.humans if player == TABLE else [player])
    match.forget_earlier()
    match.seat_person(player)
    dialogue.stood_in_for = [other for other in dialogue.stood_in_for if other != player]
    _welcome(table, player, [news("is_back", name=player)])


def arrive(table: TableState, command: Command) -> None:
    """A new pawn where the rules allow, else a bot's seat, else a place in the next game."""
    match, dialogue, rules = table.match, table.announcer.dialogue, table.match.kit.rules
    if "words" not in command.intent.slots and "other" not in command.intent.slots:
        raise Incomplete(command.intent, "words", news("who_is_joining"))
    said = str(command.intent.slots.get("other") or command.intent.slots["words"])
    # "Grandad's here."
    said = re.sub("['\u2019]s$", "", said)
    name = names.tidy(next(iter(names_in(said, one_at_a_time=True)), said))
    if (known := names.find(name, match.public.players)) in absent(table) and not match.public.over:
        come_back(table, replace(command, intent=Intent("come_back", {"other": str(known)})))
        return
    if (known and known not in absent(table)) or names.find(name, dialogue.next_game):
        raise Refusal("name_in_use", name=name)
    names.check_sounds([name], match.humans)
    bots = [bot for bot in match.bots if bot in match.public.still_in and bot not in absent(table)]
    has_room = len(match.public.players) < match.kit.config.most_players and isinstance(
        rules, SeatsLatecomers
    )
    way = "next_game" if match.public.over else "pawn" if has_room else "seat" if bots else "next_game"
    if way == "next_game" and len(match.humans + dialogue.next_game) >= match.kit.config.most_players:
        raise Refusal("table_is_full", title=match.kit.config.title, most=match.kit.config.most_players)
    # A seat may hold secrets, so the whole table is asked.
    command = Command(Intent("join", {"words": name}), confirmed=command.confirmed)
    if not table.agreed(command, news(f"offer_{way}", name=name, bot=bots[-1] if bots else "")):
        return
    if way == "next_game":
        dialogue.next_game.append(name)
        table.announcer.say(news("in_next_game", name=name))
        table.say_prompt(TABLE)
        return
    match.forget_earlier()
    if way == "pawn" and isinstance(rules, SeatsLatecomers):
        _welcome(table, name, [news("has_joined", name=name), *rules.seat_latecomer(match.state, name)])
    else:
        match.hand_over(bots[-1], name)
        _welcome(table, name, [news("takes_over", name=name, bot=bots[-1])])


def _welcome(table: TableState, player: str, events: list[Event]) -> None:
    """With all that their seat has learnt."""
    match = table.match
    table.reseat()
    table.lay_places()
    if all(event.to == TABLE for event in events):
        events += match.kit.guide.knowledge(match.state.view(player))
    tell(table, events)
    if table.question_for(TABLE):
        table.say_prompt(TABLE)
    else:
        carry_on(table)


def skip_turn(table: TableState, command: Command) -> None:
    match, dialogue, public = table.match, table.announcer.dialogue, table.match.public
    if not match.kit.rules.keeps_turns(public):
        raise Refusal("turns_are_yours", player=public.turn)
    player = str(command.intent.slots.get("other", command.speaker))
    player = public.actor if player == TABLE else player
    if player in match.bots:
        raise Refusal("bots_speak_for_themselves", player=player)
    public.require_in(player)
    dialogue.to_skip = [*dict.fromkeys([*dialogue.to_skip, player])]
    if player != public.actor:
        table.announcer.say(news("will_skip", name=player))
        return
    drop_questions(table, player, command.intent)
    carry_on(table)


def set_level(table: TableState, command: Command) -> None:
    slots, levels = command.intent.slots, list(LEVELS.values())
    bots = {} if table.lobby else table.match.bots
    if not (table.lobby or bots):
        raise Refusal("no_bots")
    now = table.lobby.plan.level if table.lobby else next(iter(bots.values()))
    place = levels.index(now) + {"up": 1, "down": -1}.get(str(slots.get("step")), 0)
    level: Level = LEVELS.get(slots.get("level")) or levels[min(max(place, 0), len(levels) - 1)]
    if table.lobby:
        table.lobby.plan.level = level
    for bot in list(bots):
        table.match.seat_bot(bot, level)
    table.announcer.say(news("level_set", level=level))
    table.ask_again(command.channel)
