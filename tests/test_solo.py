"""One person, with no phone and no screen, plays each game to the end from what the loudspeaker says."""

import asyncio
from itertools import count

import pytest
from rapidfuzz import fuzz

from tests.support.listener import LISTENERS
from tests.support.speech import flite
from tests.support.table import shelf
from voice_host.app.appliance import Appliance
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.games.mystery import MYSTERY
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import understand
from voice_host.sound.samples import HEARING_RATE, silence
from voice_host.speech_loop.recorded import RecordedLoop
from voice_host.storage.settings import load_settings

VOICES = ("rms", "slt", "awb", "kal16")
MOST_UTTERANCES = 400
# Enough for the lobby and the first moves. Recognising speech is nearly all that a game costs.
SPOKEN_UTTERANCES = 7


class Overheard(RecordedLoop):
    """Keeps the words of all that goes to the loudspeaker.

    The opening is spoken and recognised. The rest is given to the host as if it were recognised perfectly.
    """

    def __init__(self, player):
        super().__init__(load_settings(), self._speak_for(player), None)
        self.heard = []

    async def run(self, deliver):
        async def overhear(words):
            game, kits = self._expected.game, shelf().kits
            language = shelf().mysteries if game == MYSTERY else kits[game].language
            await deliver(understand(words, language.grammar, self._expected))
            await self._speak(deliver)

        loop = asyncio.get_running_loop()
        self._overhear = lambda words: asyncio.run_coroutine_threadsafe(overhear(words), loop).result(60)
        await super().run(deliver)

    def expect(self, expectation, question=0):
        self._expected = expectation
        super().expect(expectation, question)

    def say(self, speech):
        self.heard += speech
        super().say(speech)

    def _utter(self, words, voice):
        self.heard = []
        if voice:
            yield from (flite(words, voice), silence(2, HEARING_RATE))
        else:
            self._overhear(words)

    def _speak_for(self, player):
        """Like a person, it says a thing again if it is ignored, and answers "did you say…?" truthfully."""
        script = player.play()
        words = next(script)
        for number in range(MOST_UTTERANCES):
            for voice in VOICES if number < SPOKEN_UTTERANCES else [None]:
                yield from self._utter(words, voice)
                if self._is_checking(words):
                    yield from self._utter("yes", voice)
                if self.heard and self.heard[0].cue != "puzzled" and not self._is_checking(words):
                    break
            assert self.heard, f"the host never answered '{words}'"
            try:
                words = script.send([speech.text for speech in self.heard])
            except StopIteration:
                return

    def _is_checking(self, words):
        asked = self.heard[0].text if len(self.heard) == 1 and self.heard[0].cue == "question" else ""
        return bool(asked) and "." not in asked and fuzz.token_set_ratio(asked.lower(), words.lower()) > 55


@pytest.mark.slow
@pytest.mark.parametrize("game", LISTENERS)
def test_a_lone_player_who_only_listens_plays_to_the_end_against_two_bots(game):
    host, player = Host(shelf(), Venue(loudspeaker=True), count(1), map(str, count())), LISTENERS[game](game)
    appliance = Appliance(host, Terminal(plain=True), TranscriptFile(None), None)
    appliance.speech = Overheard(player)

    asyncio.run(appliance.run(Started(Plan()), keyboard=False, live=False))

    match = appliance.answer.game.match
    assert len(match.bots) == 2
    assert match.public.winner
    assert any(" win" in line for line in player.everything[-8:])
