"""Learns from each utterance whose speaker is known, and says what its voice means for a command."""

from dataclasses import replace

from voice_host.core.commands import Stage, Who
from voice_host.core.intents import Intent, Reading
from voice_host.games.events import TABLE, news
from voice_host.host.asking import in_words, is_about_move, is_move, table_question
from voice_host.host.commands.speakers import claim_for, in_turn, next_person
from voice_host.host.commands.specs import spec_now
from voice_host.host.conversation.dialogue import Answerers, Command, Question
from voice_host.host.names import find
from voice_host.host.seats.voices import SpokenCommand
from voice_host.host.table import TableState
from voice_host.language.voice_cues import introduced, is_at_play

# These are about an earlier utterance, and may come from anyone.
ABOUT_THE_LAST = ("yes", "no", "cancel", "think", "repeat", "that_was")


def learn_introduction(table: TableState, reading: Reading) -> None:
    names = table.lobby.listed if table.lobby else table.humans
    if table.together or not reading.voice:
        return
    name = introduced(reading.text, names, in_lobby=bool(table.lobby))
    if reading.intent and reading.intent.name == "speaker_is":
        name = str(reading.intent.slots["other"])
    if name:
        table.voices.teach(name, reading.voice)


def attributed(table: TableState, command: Command, reading: Reading) -> Command | Question:
    """The command as its voice leaves it, or the question that must come first."""
    if table.together:
        return command
    voices, earlier = table.voices, table.voices.latest
    says_me = reading.voice if command.intent == Intent("that_was") else None
    if says_me and (name := voices.whose(says_me, table.humans)):
        command = replace(command, intent=Intent("that_was", {"other": name}))
    if name := _awaited_name(table, _as_a_player(table, command)):
        return _as_a_name(table, command, name)
    voices.claimant = None if command.intent.name == "no" else voices.claimant
    if command.intent.name in ABOUT_THE_LAST:
        return command
    voices.latest = None
    if table.lobby:
        return command
    speaker = introduced(reading.text, table.humans, in_lobby=False)
    if speaker and command.speaker == TABLE and command.intent.name != "speaker_is":
        command = replace(command, speaker=speaker)
    if not reading.voice:
        return command
    asked = table_question(table)
    completes = asked and asked.slot and command.intent.name in ("answer", "number")
    intent = asked.command.intent if asked and completes else command.intent
    spec = spec_now(table, intent.name)
    moves = table.stage is Stage.PLAYING and is_move(table, intent) and bool(spec and spec.who is Who.ON_TURN)
    player = speaker or voices.whose(reading.voice, table.humans)
    latest = voices.latest = SpokenCommand(
        reading.voice,
        intent,
        moves,
        player,
        is_learnt=bool(speaker),
        rolled_for=[*table.attendance.rolled_for],
    )
    if not moves or speaker:
        return command
    if asked and completes and is_about_move(table, asked):
        latest.instead_of = earlier.instead_of if earlier else None
        if not table.match.public.hosted:
            return command
        return _checked(table, command, latest, asked.command)
    if table.match.public.hosted:
        return _checked(table, command, latest, command)
    if voices.has_one_caller(table.humans):
        latest.player = None
    return _on_a_real_board(table, command, latest) if command.speaker == TABLE and latest.player else command


def _as_a_player(table: TableState, command: Command) -> Command:
    """A suspect may have a player's name. By itself, it may be either."""
    if table.lobby or command.intent.name != "answer" or command.intent.slots.keys() != {"suspect"}:
        return command
    said = table.match.kit.config.spoken_names()["suspect"]
    namesakes = (
        find(words, table.humans) for words in said if said[words] == command.intent.slots["suspect"]
    )
    player = next(filter(None, namesakes), None)
    return replace(command, intent=Intent("answer", {"other": player})) if player else command


def _awaited_name(table: TableState, command: Command) -> str | None:
    """The name that it gives, if the host has asked who spoke, or has had to guess."""
    intent, name = command.intent, str(command.intent.slots.get("other", ""))
    if table.lobby or name not in table.humans or len(intent.slots) > 1:
        return None
    asked, match = table_question(table), table.match
    if (asked and asked.slot == "player") or match.kit.rules.claim(match.public, name):
        return name if intent.name in ("answer", "speaker_is", "that_was", "searcher") else None
    return name if table.dialogue.presumed and intent.name in ("answer", "that_was") else None


def _as_a_name(table: TableState, command: Command, name: str) -> Command | Question:
    """A name is easily misheard, so no secret follows one that goes against the voice, unless it is a
    correction.
    """
    voices = table.voices
    is_surprising = voices.claimant not in (None, name) and command.intent.name != "that_was"
    if is_surprising and (question := claim_for(table, name)):
        return question
    if not command.doubtful:
        voices.put_right(name, table.humans)
    return replace(command, intent=Intent("answer", {"other": name}))


def _checked(table: TableState, command: Command, latest: SpokenCommand, move: Command) -> Command:
    """A move in a voice that is not its player's is asked about, as if it might have been misheard."""
    match = table.match
    if not match.kit.rules.keeps_turns(match.public):
        latest.is_learnt = True
        return command
    mover = move.speaker if move.speaker != TABLE else match.kit.rules.mover(match.public, move.intent)
    if mover not in table.humans or (mover != match.public.actor and mover in table.attendance.to_skip):
        mover = next_person(table)
    if is_at_play(latest.voice, table.voices.at_play([mover], table.humans)) is False:
        latest.instead_of = mover
    return replace(command, doubtful=True) if latest.instead_of else command


def _on_a_real_board(table: TableState, command: Command, latest: SpokenCommand) -> Command | Question:
    """The voice is believed where the order of turns agrees with it."""
    match, voices, player = table.match, table.voices, str(latest.player)
    rules, public = match.kit.rules, match.public
    if (mover := rules.mover(public, command.intent)) == TABLE:
        agrees = player in _may_be_due(table)
        voices.last_mover, latest.is_learnt = player, agrees
        # Otherwise it is played in nobody's name, and the host asks if a secret comes of it.
        return replace(command, speaker=player) if agrees else command
    if not rules.keeps_turns(public) or player in (*public.out, *public.away):
        latest.is_learnt = True
        return command
    if mover == player:
        return replace(command, speaker=player)
    latest.instead_of = mover
    event = news("was_that_their_move", name=player, words=in_words(table, command.intent))
    theirs = in_turn(table, replace(command, speaker=player, doubtful=False))
    # After a no it is the move of whoever is due, as if the voice were unknown.
    otherwise = (
        None if command.doubtful else Intent(command.intent.name, {**command.intent.slots, "player": mover})
    )
    return Question(event, theirs, otherwise=otherwise, lapses=command.doubtful, by=Answerers((player,)))


def _may_be_due(table: TableState) -> list[str]:
    """A turn may have several moves, but a second might also be made for a neighbour who does not speak."""
    public, last = table.match.public, table.voices.last_mover
    if last is None or last not in public.players:
        return [public.turn]
    following = next((each for each in public.left_of(last) if each not in public.away), last)
    return [following, *[last] * table.voices.is_known(following, table.humans)]
