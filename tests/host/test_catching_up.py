"""Whoever was away, or asleep, is told what they missed."""

from benchmarks.rig.table import Table, device_of, wording
from tests.support.mysteries import HUNT, PICNIC, write_mystery
from voice_host.core.happenings import Connected, Joined, NameTyped
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.storage.game_files import load_shelf


def test_a_latecomers_phone_is_told_that_she_plays_in_the_next_game():
    table, phone = Table("tharong"), device_of("Priya")
    table.handle(Joined(phone))
    table.handle(NameTyped(phone, "Priya"))
    table.say("yes")

    assert table.answer.notices == {phone: wording("kept_for_next_game", name="Priya")}


def test_a_phone_that_slept_while_its_seat_moved_is_told_when_it_wakes():
    table = Table("tharong")
    table.pick_seat("Ben", phone="another")
    table.say("yes")

    table.handle(Connected(device_of("Ben")))
    assert table.answer.notices == {device_of("Ben"): wording("seat_moved", name="Ben")}
    table.handle(Connected(device_of("another")))
    assert table.answer.notices == {}


def test_a_hunt_that_is_taken_up_again_reads_its_riddle_and_hint(home):
    write_mystery(home, PICNIC + HUNT)
    shelf = load_shelf(CachedScorer)
    table = Table("picnic", own_shelf=shelf)
    suspect, room, weapon = map(table.name, table.hidden.envelope)
    table.say(f"I accuse {suspect} in {room} with {weapon}", "yes", "my guess is a puddle")

    later = Table(own_shelf=shelf, started=Started(Plan(), saved=table.answer.game, resume=True))

    assert later.heard.kinds[-3:] == ["house_riddle", "riddle_hint", "house_riddle_again"]


def test_a_phone_can_head_for_the_pavilion_before_it_is_in_reach():
    table = Table("hidden-toys")
    while not isinstance(table.public.face, int):
        table.say(table.next_words())
    player = table.public.turn
    (button,) = (each for each in table.phone(player).moves if each.intent.slots == {"place": "pavilion"})

    table.tap(player, "move", place="pavilion")

    assert button.falls_short
    assert table.public.turn != player
