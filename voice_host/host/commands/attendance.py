"""People who come late, leave, come back or miss a turn, and the bots that play meanwhile."""

import re
from dataclasses import replace

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, Incomplete, Refusal, news
from voice_host.games.protocol import Level, SeatsLatecomers
from voice_host.host import names
from voice_host.host.asking import ask_again, say_prompt
from voice_host.host.commands.moves import as_bot, carry_on, drop_questions, speaker_of, tell
from voice_host.host.commands.runs import Proposal
from voice_host.host.conversation.dialogue import Command, Question
from voice_host.host.lobby.plan import LEVELS
from voice_host.host.table import TableState
from voice_host.language.own_words.name_lists import names_in


def check_has_seats(table: TableState) -> None:
    """Those who play together come and go as they please."""
    if table.together:
        raise Refusal("anyone_may_speak")


def _before_leaving(table: TableState, command: Command) -> Question:
    check_has_seats(table)
    match, player = table.match, str(command.intent.slots.get("other") or speaker_of(table, command))
    if player == TABLE:
        raise Incomplete(command.intent, "other", news("who_is_leaving"))
    if player in table.absent:
        raise Refusal("already_away", name=player)
    if player in match.bots:
        raise Refusal("bots_speak_for_themselves", player=player)
    if not set(match.humans) - {player, *table.absent}:
        raise Refusal("no_stand_in")
    speaker = player if command.speaker == TABLE else command.speaker
    return Question(
        news("confirm_leaving" if match.public.hosted else "confirm_absence", name=player),
        replace(command, intent=Intent("leave", {"other": player}), speaker=speaker),
    )


def _leave(table: TableState, command: Command) -> None:
    # Someone else may have left while the question stood.
    match, player = table.match, _before_leaving(table, command).command.subject
    match.forget_earlier()
    table.conversation.wait_for([])
    for channel, question in list(table.dialogue.questions.items()):
        if player in (channel, question.command.speaker):
            table.conversation.drop(channel)
    if match.public.hosted:
        match.seat_bot(player, "normal")
        table.attendance.set_stood_in_for(player, True)
        table.recast()
        tell(table, [news("stand_in", name=player)])
    else:
        tell(table, [news("is_away", name=player), *match.kit.rules.step_out(match.state, player)])
    carry_on(table)


leave = Proposal(_before_leaving, _leave)


def come_back(table: TableState, command: Command) -> None:
    check_has_seats(table)
    match, away, player = table.match, table.absent, command.subject
    if player == TABLE and len(away) > 1:
        raise Incomplete(command.intent, "other", news("who_is_back"))
    player = away[0] if player == TABLE and away else player
    if player not in away:
        raise Refusal("still_playing", names=match.humans if player == TABLE else [player])
    if match.public.over:
        _promise_next_game(table, player)
        return
    match.forget_earlier()
    match.seat_person(player)
    table.attendance.set_stood_in_for(player, False)
    _welcome(table, player, [news("is_back", name=player)])


def _newcomer(table: TableState, command: Command) -> tuple[str, str]:
    """Who wants to join, and how: back in their seat, by a new pawn, in a bot's seat, or next game."""
    match, slots, waiting = table.match, command.intent.slots, table.attendance.next_game
    if not (said := str(slots.get("other") or slots.get("words", ""))):
        raise Incomplete(command.intent, "words", news("who_is_joining"))
    if "claimed" not in slots:
        # "Grandad's here."
        said = re.sub("['\u2019]s$", "", said)
        said = next(iter(names_in(said, one_at_a_time=True)), said)
    name, most = names.tidy(said), match.kit.config.most_players
    if not names.find(name, waiting) and (known := names.find(name, table.absent)):
        return known, "back"
    if names.find(name, [*match.public.players, *waiting]):
        raise Refusal("name_in_use", name=name)
    names.check_sounds([name], match.humans)
    if not match.public.over:
        if len(match.public.players) < most and isinstance(match.kit.rules, SeatsLatecomers):
            return name, "pawn"
        if _spare_bot(table):
            return name, "seat"
    if len({*match.humans, *waiting}) >= most:
        raise Refusal("table_is_full", title=match.kit.config.title, most=most)
    return name, "next_game"


def _spare_bot(table: TableState) -> str:
    match = table.match
    return next((b for b in reversed(match.bots) if b in match.public.still_in and b not in table.absent), "")


def _before_arriving(table: TableState, command: Command) -> Question | None:
    check_has_seats(table)
    name, way = _newcomer(table, command)
    if way == "back" and not command.device:
        return None
    slots = {slot: value for slot, value in command.intent.slots.items() if slot != "other"} | {"words": name}
    event = news(f"offer_{way}", name=name, bot=_spare_bot(table))
    return Question(event, replace(command, intent=Intent("join", slots)))


def _arrive(table: TableState, command: Command) -> None:
    """The device on which the name was given under "Who are you?" gets the seat."""
    match, (name, way) = table.match, _newcomer(table, command)
    device = command.device if "claimed" in command.intent.slots else ""
    # A seat that was kept for its player stays with their phone, until the table moves it.
    if device and (way != "back" or match.public.over):
        table.seats.claim(name, device)
    if way == "back":
        come_back(table, replace(command, intent=Intent("come_back", {"other": name})))
        if device and not match.public.over:
            table.seats.pick(name, device, table.humans)
    elif way == "next_game":
        if device:
            table.conversation.notify(device, news("kept_for_next_game", name=name))
        _promise_next_game(table, name)
    elif way == "pawn" and isinstance(rules := match.kit.rules, SeatsLatecomers):
        match.forget_earlier()
        _welcome(table, name, [news("has_joined", name=name), *rules.seat_latecomer(match.state, name)])
    else:
        match.forget_earlier()
        match.hand_over(bot := _spare_bot(table), name)
        _welcome(table, name, [news("takes_over", name=name, bot=bot)])


arrive = Proposal(_before_arriving, _arrive)


def _promise_next_game(table: TableState, player: str) -> None:
    table.attendance.promise_next_game(player)
    table.conversation.say(news("in_next_game", name=player))
    say_prompt(table, TABLE)


def _welcome(table: TableState, player: str, events: list[Event]) -> None:
    """With all that their seat has learnt."""
    table.recast()
    table.seats.seat_latecomer(player, table.humans)
    if all(event.to == TABLE for event in events):
        events += table.match.kit.guide.knowledge(table.match.state.view(player))
    tell(table, events)
    if table.dialogue.questions.get(TABLE):
        say_prompt(table, TABLE)
    else:
        carry_on(table)


def skip_turn(table: TableState, command: Command) -> None:
    check_has_seats(table)
    match, public = table.match, table.match.public
    if not match.kit.rules.keeps_turns(public):
        raise Refusal("turns_are_yours", player=public.turn)
    player = public.actor if command.subject == TABLE else command.subject
    if player in match.bots:
        raise as_bot(table, player, "bots_speak_for_themselves")
    public.require_in(player)
    table.attendance.set_to_skip(player, True)
    if player != public.actor:
        table.conversation.say(news("will_skip", name=player))
        return
    drop_questions(table, player, command.intent)
    carry_on(table)


def _level_meant(table: TableState, command: Command) -> Level:
    slots, levels = command.intent.slots, list(LEVELS.values())
    if not (table.lobby or table.match.bots):
        raise Refusal("level_is_fixed" if table.match.story else "no_bots")
    now = table.lobby.plan.level if table.lobby else next(iter(table.match.bots.values()))
    place = levels.index(now) + {"up": 1, "down": -1}.get(str(slots.get("step")), 0)
    return LEVELS.get(slots.get("level")) or levels[min(max(place, 0), len(levels) - 1)]


def _before_setting_level(table: TableState, command: Command) -> Question | None:
    level = _level_meant(table, command)
    return Question(news("agree_to_level", level=level), command) if command.device else None


def _set_level(table: TableState, command: Command) -> None:
    level = _level_meant(table, command)
    if table.lobby:
        table.lobby.set_level(level)
    else:
        for bot in list(table.match.bots):
            table.match.seat_bot(bot, level)
    table.conversation.say(
        news("story_level_set" if table.lobby and table.lobby.plan.story else "level_set", level=level)
    )
    ask_again(table, command.channel)


set_level = Proposal(_before_setting_level, _set_level)
