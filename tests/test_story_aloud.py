"""The detective's story with the real program: spoken from start to end, saved, and simulated."""

import asyncio
import json
from itertools import count, cycle

import pytest

from tests.support.program import LOOPBACK, run
from tests.support.speech import flite
from tests.support.table import shelf
from voice_host.app.appliance import Appliance
from voice_host.console.terminal import Terminal
from voice_host.console.transcript import TranscriptFile
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import phrase
from voice_host.sound.samples import HEARING_RATE, silence
from voice_host.speech_loop.recorded import RecordedLoop
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

MOST_UTTERANCES = 70


def family(appliance):
    """Three voices take turns to say what a careful detective would, and answer the host's checks."""
    for _, voice in zip(range(MOST_UTTERANCES), cycle(["rms", "slt", "awb"])):
        match, dialogue = appliance.answer.game.match, appliance.answer.game.dialogue
        if match.public.over:
            return
        wanted = match.advice(match.public.turn, "normal")
        if (asked := dialogue.questions.get(TABLE)) and not asked.slot:
            is_meant = asked.command.intent.name == wanted.name
            wanted = Intent("yes" if is_meant and asked.command.intent.slots.items() <= wanted.slots.items() else "no")
        yield flite(phrase(wanted, match.kit.language.grammar, appliance.answer.expectation), voice)
        yield silence(2, HEARING_RATE)


def test_a_family_with_no_phone_plays_a_story_aloud_to_its_end():
    host = Host(shelf(), Venue(loudspeaker=True), count(1), (f"key-{number}" for number in count()))
    appliance = Appliance(host, Terminal(plain=True), TranscriptFile(None), None)
    appliance.speech = RecordedLoop(load_settings(), family(appliance), None)

    asyncio.run(appliance.run(Started(Plan.for_story("hamster", "easy", {})), keyboard=False, live=False))

    game = appliance.answer.game
    assert game.match.public.winner
    assert {said.to for said in game.log} == {TABLE}
    assert any(said.event.kind == "story_solution" for said in game.log)


def test_a_story_is_saved_and_taken_up_with_its_notes_and_its_clock():
    first = run("play", "tharong", "--story", "--text", "--seed", 2, *LOOPBACK, input="where were you\nwhat do we know\n")
    later = run("play", "--continue", "--text", *LOOPBACK, input="how long is left\nwhat do we know\n")

    assert (first.returncode, later.returncode) == (0, 0), first.stderr + later.stderr
    assert "117 minutes" in later.stdout
    assert first.stdout.splitlines()[-1] == later.stdout.splitlines()[-1]


def test_simulate_plays_stories_with_its_usual_keys_and_refuses_a_game_that_has_none():
    tally = json.loads(run("simulate", "halcyon", "--story", "--games", 20).stdout)

    assert tally.keys() == {"games", "finished", "median_rounds", "most_rounds", "wins"}
    assert (tally["finished"], tally["wins"]) == (20, {"normal": 20})
    assert run("simulate", "mansion", "--story").returncode == 2
