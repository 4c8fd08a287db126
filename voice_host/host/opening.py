"""The way into a game: through the lobby's questions, or back into a saved one."""

from collections.abc import Sequence
from itertools import takewhile

from voice_host.games.events import TABLE, Event, news
from voice_host.host.dialogue_state import Command
from voice_host.host.game_commands import carry_on
from voice_host.host.lobby import Plan
from voice_host.host.records import record_to_beat
from voice_host.host.table_state import SavedGame, Sitting


def answer_lobby(sitting: Sitting, command: Command) -> None:
    lobby, prompt = sitting.lobby, sitting.prompt
    # Names are read back in any case.
    if lobby and prompt and ("dictation" in prompt.awaiting or not sitting.asks_about(command)):
        events = lobby.answer(prompt, command.intent)
        sitting.on_offer = None
        sitting.voice.talk.questions.clear()
        go_on(sitting, events)


def go_on(sitting: Sitting, events: Sequence[Event] = ()) -> None:
    """Say what is wanted next. When the lobby has no question left, start the game."""
    for event in events:
        sitting.voice.say(event)
    sitting.voice.talk.revision += 1
    if sitting.lobby and sitting.prompt is None:
        start(sitting, sitting.lobby.plan)
    else:
        sitting.say_prompt(TABLE)


def start(sitting: Sitting, plan: Plan) -> None:
    events = sitting.open_game(plan)
    match, voice, personas = sitting.match, sitting.voice, sitting.language.script.bots
    record = record_to_beat(match.summary(), sitting.past)
    rivals = [news("opponent", name=bot, about=personas[bot].about) for bot in match.bots]
    rivals += [news("record_to_beat", count=record)] if record else []
    # The scene is set before anyone is named.
    scene = list(takewhile(lambda event: "player" not in event.facts, events))
    for event in [*scene, *rivals, *events[len(scene) :]]:
        voice.say(event)
    sitting.point_to_secrets(voice.log)
    carry_on(sitting)


def take_up(sitting: Sitting, saved: SavedGame) -> None:
    sitting.open_saved(saved)
    voice, public = sitting.voice, saved.match.public
    voice.talk.paused = False
    voice.say(news("welcome_back", title=saved.match.box.config.title))
    if saved.match.moves:
        voice.say(news("story_so_far_hosted", count=public.round) if public.hosted else news("story_so_far"))
        voice.recap(TABLE)
    sitting.point_to_secrets([said for said in voice.log if said.to != TABLE and voice.unread(said.to)])
    sitting.say_prompt(TABLE)
