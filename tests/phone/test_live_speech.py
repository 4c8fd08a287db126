"""Phones and a voice at the same table: a word counts for what was open when it began, and secrets wait."""

import numpy as np
import psutil
import pytest
from playwright.sync_api import expect

from tests.phone.test_earphones import HAS_SPEECH, SYSTEM, sent_to
from tests.support.pulse import wait_until

pytestmark = pytest.mark.slow


def hush(program, pulse):
    pulse.wait_for_sound()
    program.type("stop")
    pulse.wait_until_quiet()


def hear_out(pulse, phone):
    """A busy machine leaves long gaps between sentences, so the host must also say that it has finished."""
    pulse.wait_until_quiet()
    wait_until(lambda: not phone.state["table"]["speaking"], "the host to finish")
    pulse.take()


def a_secret_in_earphones_waits_for_the_loudspeaker_to_fall_quiet(program, pulse, ben):
    ben.press("Test my earphones")
    ben.press("Yes, only I hear it")
    # Far more than the loudspeaker can say before it is stopped.
    for _ in range(5):
        program.type("the rules")
    pulse.wait_for_sound()

    ben.write("which cards have I got?")
    wait_until(lambda: 2 in sent_to(ben), "the answer, as sound")
    pulse.take()
    pulse.wait_for_sound()
    assert not ben.page.evaluate(HAS_SPEECH)
    assert ben.state["mine"][0]["read"] == 1

    program.type("stop")
    wait_until(lambda: ben.state["mine"][0]["read"] == 2, "the answer to be heard to its end")
    assert "You hold" in program.said("Ben")[-1]


def a_push_to_talk_that_was_never_used_claims_no_later_command(program, pulse, ben):
    dealt = len(program.said("Ben"))
    ben.press("Push to talk")
    # The host takes a phone's messages in order, so this answer shows that it has had the push.
    ben.tap(ben.state["mine"][0]["questions"][0]["label"])
    wait_until(lambda: len(program.said("Ben")) > dealt, "Ben's answer")
    # The host holds its tongue for as long as it waits for the words.
    program.type("whose turn is it")
    pulse.wait_until_quiet()
    before = len(program.lines)

    pulse.say("host, roll the dice")

    wait_until(lambda: len(program.lines) > before, "an answer")
    assert "Ann" in program.lines[before]["text"]
    assert not [line for line in program.lines if line.get("refused")]


def a_yes_begun_for_one_seat_request_and_heard_at_the_next_moves_nothing(program, pulse, holder, spare):
    spare.ask_for("Ann")
    spare.ask_for("Ben")
    program.wait_for("Another phone wants Ann's seat")
    hear_out(pulse, holder)

    # A recogniser that is held up stands for a slow one, and leaves nothing to luck.
    (recogniser,) = psutil.Process(program.process.pid).children()
    recogniser.suspend()
    try:
        pulse.say("yes")
        spare.press("Stop asking for Ann's seat")
        program.wait_for("Another phone wants Ben's seat")
        hear_out(pulse, holder)
    finally:
        recogniser.resume()
    # Speech is heard in order, so the answer to this comes after whatever the yes did.
    pulse.say("pair a phone")
    program.wait_for("enter the code")
    hush(program, pulse)

    assert (holder.holds, spare.holds) == (["Ann", "Ben"], [])
    expect(spare.page.get_by_role("button", name="Stop asking for Ann's seat")).to_be_hidden()
    assert "said no" not in spare.received

    holder.press("No, keep it here")
    expect(spare.page.get_by_role("button", name="Stop asking")).to_be_hidden()
    spare.ask_for("Ann")
    program.wait_for("Another phone wants Ann's seat", times=2)
    hear_out(pulse, holder)
    pulse.say("yes")
    wait_until(lambda: spare.holds == ["Ann"], "a yes in good time to move the seat")


def test_phones_and_a_voice_share_a_table(pulse, playing, new_phone):
    """One host plays all three scenes, since it is slow to start with sound."""
    with playing("tharong", "--players", "Ann,Ben,Cy", "--seed", 1, env=pulse.env) as program:
        ben = new_phone()
        ben.page.add_init_script(SYSTEM)
        ben.open(program.pair_url("Ben")).uncover()
        program.wait_for("A phone has joined")
        invitation = ben.state["invitation"]
        spare = new_phone().join(invitation["address"], invitation["code"])

        a_secret_in_earphones_waits_for_the_loudspeaker_to_fall_quiet(program, pulse, ben)
        # A microphone that has given nothing for a minute is reported, in the middle of some scene.
        pulse.play(np.random.default_rng(0).normal(0, 0.001, 4000).astype(np.float32))
        pulse.take()
        a_push_to_talk_that_was_never_used_claims_no_later_command(program, pulse, ben)
        ben.take("Ann").uncover()
        program.wait_for("A phone has joined", times=2)
        hush(program, pulse)
        a_yes_begun_for_one_seat_request_and_heard_at_the_next_moves_nothing(program, pulse, ben, spare)
