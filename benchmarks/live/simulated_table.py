"""The host's canceller, ear, turn-taking and guard against its own voice, in a room on a simulated clock."""

from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from benchmarks.live.room import Room
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.core.speech import Cue, Speech
from voice_host.hearing.ear import Ear
from voice_host.sound.echo import EchoCanceller
from voice_host.sound.samples import BLOCK, HEARING_RATE, SPEAKING_RATE, Samples, resample
from voice_host.speaking.ambience import Ambience
from voice_host.speaking.clips import Delivery, lines, with_quick_start
from voice_host.speech_loop.barge_in import BargeIn
from voice_host.speech_loop.own_voice import OwnVoice, Spoken
from voice_host.storage.settings import load_settings

# From the loudspeaker's callback to the microphone's.
DELAY = 5 * BLOCK
NOTHING = np.zeros(0, np.float32)


@dataclass(frozen=True)
class Telling:
    sound: Samples
    # Each sentence, and the seconds at which it starts and ends.
    sentences: tuple[tuple[str, float, float], ...] = ()


@dataclass(frozen=True)
class Scene:
    host: Telling
    player: Samples = field(default_factory=lambda: NOTHING)
    # In seconds: when the player begins, and when a key silences the host or pushes to talk.
    start: float = 0
    hushed: float | None = None
    pushed: float | None = None


@cache
def telling(text: str, cue: Cue | None = None, game: str | None = None) -> Telling:
    said = with_quick_start(lines(Speech(text, cue), load_settings(), Delivery()))
    clips = [line.clip() for line in said]
    ends = np.cumsum([0, *map(len, clips)]) / SPEAKING_RATE
    sound = resample(Ambience(game).under(np.concatenate(clips), 1, last=True), SPEAKING_RATE, HEARING_RATE)
    return Telling(sound, tuple(zip((line.sentence for line in said), ends, ends[1:], strict=False)))


class SimulatedTable:
    def __init__(self, ear: Ear, room: Room) -> None:
        self.ear, self.room, self.canceller = ear, room, EchoCanceller()
        # How often the host has given way.
        self.stops = 0

    def play(self, scene: Scene) -> list[Reading]:
        """The host falls silent as it does live. Until the player begins, that is only counted."""
        self.ear.reset()
        player = np.pad(scene.player, (round(scene.start * HEARING_RATE), 0))
        length = (max(len(scene.host.sound), len(player)) + 2 * HEARING_RATE) // BLOCK * BLOCK
        played, player = np.pad(scene.host.sound, (DELAY, length)), np.pad(player, (0, length))
        spoken = [Spoken(text, start, end, end) for text, start, end in scene.host.sentences]
        floor, guard, readings = BargeIn(), OwnVoice(), []
        leaky_at = drowned_at = -np.inf
        attending = yielded = False
        for at in range(0, length, BLOCK):
            now, here = at / HEARING_RATE, slice(at, at + BLOCK)
            if scene.pushed is not None and now >= scene.pushed and not attending:
                attending = True
                self._push_to_talk()
                floor.commanded()
            mic = self.room.echo(played[here]) + player[here]
            for reading in self._hear(mic, played[DELAY:][here].copy()):
                if attending or not (
                    floor.utterance and guard.is_echo(reading, floor.utterance, spoken, leaky_at)
                ):
                    readings.append(floor.with_due_doubt(reading, drowned_at))
            leaky_at = now if self.canceller.may_leak else leaky_at
            drowned_at = now if self.canceller.may_drown else drowned_at
            floor.voice(self.ear.speech_seconds, now, 0 if spoken and now < spoken[-1].cut else None)
            self.stops += floor.yielded(now) and not yielded
            yielded = floor.yielded(now)
            if (
                attending
                or (yielded and len(scene.player) and now >= scene.start)
                or now >= (scene.hushed or np.inf)
            ):
                played[at + DELAY + 2 * BLOCK :] = 0
                spoken = [replace(each, cut=min(each.cut, now)) for each in spoken if each.start < now]
        return readings

    def _hear(self, mic: Samples, played: Samples) -> list[Reading]:
        return self.ear.hear(*self.canceller.clean(mic, played))

    def _push_to_talk(self) -> None:
        self.ear.attend()


def outcome(readings: list[Reading], meaning: Intent) -> str:
    """Right means acted on or offered for confirmation. A number is right whatever verb came with it."""

    def is_right(intent: Intent) -> bool:
        if meaning.name == "number":
            return intent.slots.get("number") == meaning.slots["number"]
        return intent == meaning

    if any(reading.verdict is Verdict.ACT and not is_right(reading.intent) for reading in readings):
        return "wrong act"
    return "right" if any(reading.intent and is_right(reading.intent) for reading in readings) else "missed"
