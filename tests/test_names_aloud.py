"""A mystery's `sounds_like` reaches the voice, and nothing that is read."""

import asyncio
from dataclasses import replace
from itertools import count

from tests.support.table import shelf
from voice_host.app.appliance import Appliance
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.core.happenings import Typed
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.speech_loop.recorded import RecordedLoop
from voice_host.storage.settings import load_settings


class Noted(RecordedLoop):
    """Keeps what it is asked to say."""

    def __init__(self):
        super().__init__(load_settings(), None, None)
        self.text = ""

    def say(self, speech):
        self.text += " ".join(each.text for each in speech)


def test_the_voice_gets_a_name_as_it_sounds_and_the_terminal_as_it_is_written(capsys):
    kit = shelf().kits["hamster"]
    config = kit.config.model_copy(update={"pronunciations": {"Mrs Pickle": "Mrs Pea-kell"}})
    games = replace(shelf(), kits={"hamster": replace(kit, config=config)})
    host = Host(games, Venue(loudspeaker=True), count(1), map(str, count()))
    appliance = Appliance(host, Terminal(plain=True), TranscriptFile(None), None)
    appliance.speech = voice = Noted()

    async def play():
        appliance.post(Started(Plan.for_story("hamster", "expert", {})))
        appliance.post(Typed("who are the suspects"))

    asyncio.run(play())

    printed = capsys.readouterr().out
    assert ("Pea-kell" in voice.text, "Pickle" in voice.text) == (True, False)
    assert ("Pea-kell" in printed, "Pickle" in printed) == (False, True)
