"""The whole loop: a voice into a virtual microphone, the loudspeaker transcribed, and real phones."""

import numpy as np
import pytest
from rapidfuzz import fuzz

from tests.support.browser import Phone
from tests.support.program import running
from tests.support.pulse import wait_until
from tests.support.speech import flite, transcribe
from tests.support.table import Table, wording
from voice_host.sound.samples import HEARING_RATE

pytestmark = pytest.mark.slow


def expect_answer(pulse, words, *expected):
    """Listens until all that is expected has been said, since a busy host may pause in mid-answer."""
    pulse.take()
    pulse.say(words)
    sound = pulse.wait_until_quiet(2.5)
    while True:
        heard = transcribe(sound)
        if all(sounds_like(heard, each) for each in expected):
            return heard
        print(f"Still waiting for {expected} after: {heard}")
        sound = np.concatenate([sound, pulse.wait_until_quiet(2.5)])


def sounds_like(heard, expected):
    # Whisper writes an unstressed "the" as "a" as often as not.
    return fuzz.partial_ratio(expected.lower().removeprefix("the "), heard) >= 85


def pair(browser, host, pulse, players):
    phones = {player: Phone(browser).open(host.pair_url(player)) for player in players}
    host.wait_for("A phone has joined", times=len(players))
    # Every word is played in real time and then transcribed, so the fewer the better.
    host.type("be brief")
    host.wait_for(wording("shorter"))
    pulse.wait_for_sound()
    host.type("stop")
    pulse.wait_until_quiet(2.5)
    return phones


def test_mansion_describes_a_spoken_room_and_sends_a_hint_to_the_searcher_alone(pulse, browser, tmp_path):
    seed, room, piece = next(
        (seed, room, piece)
        for seed in range(100)
        for hidden in [Table("mansion", "Ann,Ben", "table", seed=seed).hidden]
        for room in [hidden.rooms[11]]
        for piece in room.furniture
        if hidden.contents[piece].holds == "private_hint" and not hidden.contents[piece].cards
    )
    name = Table("mansion").name
    arguments = ["mansion", "--players", "Ann,Ben", "--board", "table", "--seed", seed]
    with running(tmp_path, *arguments, env=pulse.env) as host:
        phones = pair(browser, host, pulse, ["Ann", "Ben"])

        expect_answer(pulse, "room eleven", name(room.name), "furnish it with", name(room.furniture[0]))
        expect_answer(pulse, f"search {name(piece)}", "who searched it")
        pointed = expect_answer(pulse, "it was Ben", "check your phone")

        (hint,) = host.said("Ben")
        assert not sounds_like(pointed, hint)
        assert phones["Ben"].wait_for_secret() == hint
        phones["Ann"].wait_for("check your phone")
        assert hint not in phones["Ann"].received
        assert phones["Ann"].secrets() == []


def test_tharong_hears_a_suggestion_and_an_accusation_and_shows_the_card_to_the_asker(
    pulse, browser, tmp_path
):
    twin = Table("tharong", board="table", seed=3)
    suspect, room, weapon = twin.hidden.envelope
    occupation = twin.match.kit.config.suspects[suspect].occupation
    shown = next(card for card in twin.hidden.hands["Ben"] if card in twin.match.kit.config.weapons)
    arguments = ["tharong", "--players", "Ann,Ben,Cy", "--board", "table", "--seed", 3, "--ending", "case"]
    with running(tmp_path, *arguments, env=pulse.env) as host:
        phones = pair(browser, host, pulse, ["Ann", "Ben", "Cy"])
        assert len(phones["Cy"].hand()) == len(twin.hidden.hands["Cy"])

        suggestion = f"I suggest {occupation} with {twin.name(shown)} in {twin.name(room)}"
        expect_answer(pulse, suggestion, twin.name(room), "is that right")
        expect_answer(pulse, "yes", "check your phone")

        secret = f"Ben holds {twin.name(shown)}."
        assert phones["Ann"].wait_for_secret("Ben holds") == secret
        phones["Cy"].wait_for("Ben shows Ann a card")
        assert secret not in phones["Cy"].received
        assert secret not in phones["Ben"].received

        accusation = f"I accuse {occupation} in {twin.name(room)} with {twin.name(weapon)}"
        expect_answer(pulse, accusation, "are you sure")
        expect_answer(pulse, "yes", "the case is closed")
        assert {"game_over": True, "winner": "Ann"} in host.lines


def test_words_spoken_after_a_push_on_a_phone_are_that_seats(pulse, browser, tmp_path, home):
    (home / "settings.yaml").write_text("listen: push-to-talk")
    with running(tmp_path, "tharong", "--players", "Ann,Ben,Cy", "--board", "table", env=pulse.env) as host:
        phones = pair(browser, host, pulse, ["Ben"])
        others, dealt = (host.said("Ann"), host.said("Cy")), host.said("Ben")

        phones["Ben"].press("Push to talk")
        pulse.play(np.pad(flite("what is left"), (HEARING_RATE, 0)))

        wait_until(lambda: host.said("Ben") != dealt, "Ben's answer")
        assert phones["Ben"].wait_for_secret(host.said("Ben")[-1])
        assert (host.said("Ann"), host.said("Cy")) == others
