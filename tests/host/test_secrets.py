"""No secret reaches the loudspeaker, the terminal or another seat, and a phone acts only for its own."""

from dataclasses import asdict

import pytest

from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import Table, device_of, wording
from voice_host.core.happenings import SeatLeft, Tapped
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.games.events import TABLE, Event, secret
from voice_host.host.conversation.dialogue import Said
from voice_host.host.conversation.secrets import Channels, for_loudspeaker, for_terminal

SECRET = Said(secret("Ann", "hand"), "You hold the rope.")
SUGGESTION = {"suspect": "encik-lim", "room": "kitchen", "weapon": "knife"}


@pytest.mark.parametrize(
    ("channels", "aloud", "printed"),
    [
        (Channels(), False, False),
        (Channels(paired=frozenset({"Ann"})), False, False),
        (Channels(lone="Ann"), True, True),
        (Channels(lone="Ben"), False, False),
        (Channels(paired=frozenset({"Ann"}), lone="Ann"), False, False),
        (Channels(printing=True), False, True),
        (Channels(paired=frozenset({"Ann"}), printing=True), False, False),
    ],
)
def test_a_secret_is_spoken_only_to_a_lone_player_and_printed_only_on_request(channels, aloud, printed):
    assert for_loudspeaker([SECRET], channels) == [SECRET] * aloud
    assert for_terminal([SECRET], channels) == [SECRET] * printed


def test_an_event_has_no_default_audience_and_a_secret_cannot_be_given_to_the_table():
    with pytest.raises(TypeError):
        Event(kind="hand", facts={})
    with pytest.raises(ValueError, match="no seat"):
        secret(TABLE, "hand")


@pytest.mark.parametrize("game", GAMES)
def test_over_a_whole_game_each_page_holds_its_own_secrets_and_no_others(game):
    table = Table(game)
    while not table.public.over:
        table.say(table.next_words())
        assert not any(said.role == "refusal" for said in table.said)

    shared, seats = table.screen, {player: table.phone(player) for player in table.match.humans}
    assert {message.text for message in shared.captions} <= {
        s.text for s in table.everything if s.to == TABLE
    }
    for player, page in seats.items():
        assert [message.text for message in page.secrets] == [
            s.text for s in table.everything if s.to == player
        ]


def test_a_secret_with_nowhere_to_go_waits_for_a_phone():
    table = case()
    table.handle(SeatLeft(device_of("Ann"), "Ann"))

    assert table.say("I suggest Encik Lim in the kitchen with the knife", "yes").has(
        "secret_waits", names=["Ann"]
    )
    assert "Lim" not in table.heard
    table.pick_seat("Ann")
    assert (
        table.phone("Ann")
        .secrets[-1]
        .text.startswith(wording("was_shown", "tharong", other="Cy", card="encik-lim"))
    )


def test_a_lone_player_hears_their_own_secrets_and_never_a_bots():
    table = Table("tharong", "Ann", bots=2)

    assert table.heard.has("hand")
    assert {said.to for said in table.everything} == {TABLE, "Ann"}


def test_repeat_does_not_say_a_secret_aloud():
    table = case()
    table.say("I suggest Encik Lim in the kitchen with the knife", "yes")

    assert "Lim" not in table.say("repeat")


def test_what_was_tapped_in_private_is_answered_in_private_and_leaves_no_public_trace():
    table = case()
    before = table.screen, table.phone("Ben")

    assert (
        table.tap("Ann", "knowledge")
        == table.tap("Ann", "rules")
        == table.tap("Ann", "accuse", **SUGGESTION)
        == ""
    )
    assert table.told("Ann").has("confirm_accusation")
    assert table.tap("Ann", "no") == ""
    assert (table.screen, table.phone("Ben")) == before


def test_nobody_else_can_confirm_a_tapped_accusation():
    table = case()
    table.tap("Ann", "accuse", **SUGGESTION)

    table.say("yes")
    table.tap("Ben", "yes")

    assert not table.public.out


def test_a_phone_cannot_confirm_another_players_spoken_accusation():
    table = case()
    table.say(RIGHT)

    table.tap("Ben", "yes")
    assert not table.public.over
    assert table.tap("Ann", "yes").has("case_won", player="Ann")


@pytest.mark.parametrize(
    ("player", "name", "slots"),
    [
        ("Ben", "suggest", SUGGESTION),
        ("Ann", "suggest", SUGGESTION | {"weapon": "spoon"}),
        ("Ann", "suggest", SUGGESTION | {"player": "Ben"}),
        ("Ann", "number", {"number": "many"}),
        ("Ann", "give_up", {}),
        ("Ann", "give_seat", {"seat": "Ben"}),
    ],
)
def test_a_phone_may_send_only_what_its_page_offers(player, name, slots):
    table = case()

    assert table.tap(player, name, **slots) == ""
    assert [(said.to, said.role) for said in table.said] == [(player, "refusal")]
    assert not table.public.suggestions


def test_a_stale_or_doubled_tap_is_refused():
    table = Table("mansion", "Ann,Ben")
    table.say("room 11")
    revision, search = (
        table.screen.revision,
        Intent("search", {"furniture": table.public.at_hand("Ann")[0]}),
    )

    table.handle(Tapped(device_of("Ann"), "Ann", search, revision))
    table.handle(Tapped(device_of("Ann"), "Ann", search, revision))

    assert table.public.actions_left == 1


def test_a_players_own_marks_are_kept_for_that_seat_alone():
    table = case()

    table.tap("Ann", "mark", card="knife", mark="maybe")
    table.tap("Ann", "mark", card="spoon", mark="maybe")

    assert table.phone("Ann").marks == {"knife": "maybe"}
    assert "maybe" not in str(asdict(table.phone("Ben")))
