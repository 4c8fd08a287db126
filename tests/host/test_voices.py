"""What the host does with a voice. tests/hearing has the voiceprints of real sound."""

import pytest

from benchmarks.rig.table import Table
from tests.support.voices import voiceprint
from voice_host.hearing.judging import judge
from voice_host.hearing.recognizer import Transcript
from voice_host.language.decision import decide
from voice_host.language.proposals import propose
from voice_host.language.voice_cues import with_voice

pytestmark = pytest.mark.slow


def speak(table, who, *utterances):
    for words in utterances:
        heard = Transcript(words, voice=voiceprint(who, words) if who else None)
        table.handle(judge(heard, table.grammar, table.answer.expectation).reading)
    return table.heard


def introduced(game="tharong", board="hosted", who=("Ann", "Ben", "Cy"), **options):
    table = Table(game, board=board, knows_voices=True, **options)
    for name in who:
        speak(table, name, f"{name} here", f"I'm {name}", f"this is {name}")
    return table


def secrets_to(table):
    return {said.to for said in table.said} - {"table"}


def play_turn(table, who):
    """Returns how many of its moves were checked."""
    mover, checked = table.public.actor, 0
    while table.public.actor == mover:
        if speak(table, who, table.next_words()).has("is_it_their_move"):
            checked += 1
            speak(table, who, "yes")
    return checked


def test_a_private_question_is_its_speakers_whoever_has_the_turn():
    table = introduced()
    assert speak(table, "Ben", "what are my cards").has("check_phone", names=["Ben"])
    assert secrets_to(table) == {"Ben"}
    speak(table, None, "what are my cards")
    assert secrets_to(table) == {"Ann"}


def test_voices_are_learnt_from_moves_on_a_players_own_turn():
    table = Table("mansion", knows_voices=True)
    assert [play_turn(table, name) for name in ("Ann", "Ben", "Cy") * 2] == [0] * 6
    speak(table, "Cy", "give me a hint")
    assert secrets_to(table) == {"Cy"}


def test_a_seat_that_began_in_what_seemed_anothers_voice_is_not_left_open_to_strangers():
    table = introduced(who=["Ann", "Cy"])
    play_turn(table, "Ann")
    for _ in range(2):
        assert speak(table, "Ann", table.next_words()).has("is_it_their_move", name="Ben")
        speak(table, "Ann", "yes")
    assert speak(table, "a guest", table.next_words()).has("is_it_their_move", name="Ben")


def test_the_lobby_learns_each_voice_that_gives_its_own_name():
    table = Table(knows_voices=True, printing=True)
    speak(table, "Ann", "Tharong", "no", "I'm Ann")
    speak(table, "Ben", "Ben here")
    assert speak(table, "Cy", "and I'm Cy").has("names_right", names=["Ann", "Ben", "Cy"])
    speak(table, "Ann", "yes", "yes")
    speak(table, "Ben", "what are my cards")
    assert secrets_to(table) == {"Ben"}


def test_a_mark_is_its_speakers_and_an_unknown_voice_is_asked_and_learnt():
    table = introduced(who=["Ann"])
    assert speak(table, "Cy", "cross off the dagger").only("whose_notebook")
    speak(table, "Cy", "Cy")
    speak(table, "Cy", "cross off the rope")
    assert table.answer.game.dialogue.marks == {"Cy": {"dagger": "no", "rope": "no"}}


def test_that_was_ben_moves_the_mark_and_teaches_the_voice():
    table = introduced(who=["Ann"])
    speak(table, "Ben", "what are my cards")
    assert secrets_to(table) == {"Ann"}
    speak(table, "Ann", "no, that was Ben")
    assert secrets_to(table) == {"Ben"}
    speak(table, "Ben", "cross off the dagger", "no, that was Cy")
    assert table.answer.game.dialogue.marks == {"Ben": {}, "Cy": {"dagger": "no"}}


def test_one_mistaken_correction_spoils_neither_voice():
    table = introduced()
    speak(table, "Ben", "cross off the poison", "no, that was Cy")
    for name in ("Ben", "Cy"):
        speak(table, name, "what are my cards")
        assert secrets_to(table) == {name}


def test_roll_for_me_is_its_speakers_until_it_is_put_right():
    table = introduced()
    assert speak(table, "Cy", "always roll for me").has("will_roll_for", player="Cy")
    assert speak(table, "Ann", "no, that was Ben").has("will_roll_for", player="Ben")
    assert table.answer.game.attendance.rolled_for == ["Ben"]


@pytest.mark.parametrize("who", ["Ben", "a guest"])
def test_a_move_in_another_voice_is_never_played_unasked(who):
    table = introduced()
    assert speak(table, who, "roll").only("is_it_their_move", name="Ann")
    speak(table, "Ann", "no")
    assert table.match.moves == 0
    speak(table, who, "roll", "yes")
    assert table.match.moves == 1


def test_after_two_yeses_a_voice_speaks_for_that_seat_and_for_no_other():
    table = introduced("mansion")
    play_turn(table, "Ann")
    checked = play_turn(table, "Ann")
    for name in ("Cy", "Ann"):
        play_turn(table, name)
    assert checked + play_turn(table, "Ann") == 2
    assert speak(table, "Ann", table.next_words()).has("is_it_their_move", name="Cy")
    # She may be asking for either seat, so it is taken for the current player's, as with no voices.
    speak(table, "Ann", "no", "give me a hint")
    assert secrets_to(table) == {"Cy"}


def test_one_voice_that_calls_every_move_is_never_checked_and_is_known_as_nobody():
    table = Table("mansion", knows_voices=True)
    assert [play_turn(table, "Ann") for _ in range(7)] == [0] * 7
    speak(table, "Ann", "give me a hint")
    assert secrets_to(table) == {"Ben"}


def test_one_voice_that_gives_two_names_is_known_as_neither():
    table = introduced(who=["Ann"])
    speak(table, "Ben", "Ben here", "I'm Ben", "I'm Cy", "Cy here")
    assert speak(table, "Ben", "cross off the dagger").only("whose_notebook")


def test_a_move_that_was_only_anothers_remark_is_taken_back():
    table = introduced("tharong", who=[])
    table.say("roll")
    speak(table, "Ben", table.next_words())
    assert speak(table, "Ann", "no, that was Ben").has("undone")
    assert table.match.moves == 1


def test_the_voice_tips_the_decision_about_a_remark():
    table = introduced()
    speak(table, "Ann", "roll")
    expectation = table.answer.expectation
    candidates = propose("the living room might be worth a look", table.grammar, expectation).candidates

    def chance(who):
        heard = with_voice(candidates, voiceprint(who), expectation.voices) if who else candidates
        return decide(heard, addressed=False).chance

    assert chance("Ben") < chance(None) < chance("Ann")


def private_note(table):
    """Furnishes a room that holds a private hint, and returns that piece's number."""
    hidden = table.hidden
    number, piece = next(
        (number, piece)
        for number, room in hidden.rooms.items()
        for piece in room.furniture
        if (hidden.contents[piece].holds, list(hidden.contents[piece].cards)) == ("private_hint", [])
        and number not in hidden.locked
    )
    table.say(str(number))
    return str(piece)


def test_on_mansions_real_board_a_secret_follows_the_voice_if_it_is_that_players_turn():
    table = introduced("mansion", "table")
    assert speak(table, "Ann", private_note(table)).has("heard_from", name="Ann")
    assert secrets_to(table) == {"Ann"}


@pytest.mark.parametrize(
    ("reply", "owner"), [(["yes"], "Cy"), (["no, that was Ben"], "Ben"), (["no", "Ben"], "Ben")]
)
def test_out_of_order_the_host_asks_before_it_sends_a_secret(reply, owner):
    table = introduced("mansion", "table")
    heard = speak(table, "Cy", private_note(table))
    assert (heard.kinds[-1], secrets_to(table)) == ("was_that_them", set())
    speak(table, "Ann", *reply)
    assert secrets_to(table) == {owner}


@pytest.mark.parametrize(("reply", "looker"), [("yes", "Cy"), ("no", "Ann"), ("no, that was Ben", "Ben")])
def test_a_real_board_catches_up_with_the_turn_of_the_voice(reply, looker):
    table = introduced("hidden-toys", "table")
    assert speak(table, "Cy", "look under the mailbox").only("was_that_their_move", name="Cy")
    speak(table, "Ann", reply)
    assert secrets_to(table) == {looker}


def test_a_name_that_goes_against_the_voice_is_checked_before_a_secret_follows_it():
    table = introduced("mansion", "table")
    speak(table, "Cy", private_note(table))
    assert speak(table, "Ben", "I'm Ben").only("was_that_them", name="Ben")


def test_it_was_me_is_enough_from_a_voice_that_is_known():
    table = introduced("mansion", "table")
    speak(table, None, private_note(table))
    assert speak(table, None, "it was me").only("say_your_name")
    speak(table, "Cy", "it was me")
    assert secrets_to(table) == {"Cy"}


def test_no_voice_is_in_what_is_saved_or_logged():
    table = introduced()
    speak(table, "Ben", "roll")
    assert "Voiceprint" not in repr((table.answer.game, table.answer.seating, table.answer.expectation))
