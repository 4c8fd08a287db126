"""Every screen of the real program, in every theme and at the largest text size."""

import pytest

from tests.phone.audit import assert_fits, audit
from tests.phone.party import PLAYERS, Party, arguments

pytestmark = pytest.mark.slow


def test_the_way_in_is_accessible_and_needs_no_voice(new_phone, playing):
    with playing("tharong", "--players", "Ann,Ben,Cy", "--text") as program:
        ann = new_phone().open(program.pair_url("Ann"))
        invitation = ann.state["invitation"]
        phone = new_phone().join(invitation["address"], "0")
        phone.wait_for("not this table's code")
        audit(phone, "join")
        phone.join(invitation["address"], invitation["code"]).wait_for("Who are you?")
        audit(phone, "seats")
        ann.take("Ben").prefer("Secrets", "Audio only")
        ann.press("Test my earphones")
        ann.wait_for("Is the test in your earphones")
        audit(ann, "shared-earphones")

        program.type("new game")
        program.type("yes")
        phone.wait_for("Set up the game")
        audit(phone, "lobby")
        phone.tap("Hidden Toys")
        phone.wait_for("Yes")
        phone.tap("No")
        phone.offer_name("Xiuying")
        phone.wait_for("Is that right")
        phone.press("table view")
        assert_fits(phone)
        phone.press("table view")
        phone.page.set_viewport_size({"width": 390, "height": 780})
        audit(phone, "names")
    phone.wait_for("Lost touch")
    audit(phone, "offline")


@pytest.mark.parametrize("game", PLAYERS)
def test_every_screen_of_a_game_is_accessible(game, new_phone, playing):
    with playing(*arguments(game)) as program:
        phone = new_phone().open(program.pair_url("Ann"))
        invitation = phone.state["invitation"]
        audit(phone, f"{game}-paired")
        phone.press("Got it")
        party = Party(game, program, {"Ann": phone})

        party.skip_until(lambda: party.twin.match.moves >= 14 and len(party.twin.phone("Ann").moves) > 1)
        assert not party.twin.public.over
        party.pick_up("Ann").uncover()
        audit(phone, f"{game}-playing")
        television = new_phone(width=1280).join(invitation["address"], invitation["code"])
        television.press("table view")
        audit(television, f"{game}-table")
        assert_fits(television)

        if game != "mansion":
            party.skip_until(lambda: party.next_move()[2].name == "accuse")
            player, _, accusation = party.next_move()
            if player != "Ann":
                party.phones[player] = phone.take(player)
            party.tap(player, "accuse", **accusation.slots)
            phone.wait_for("Are you sure?")
            audit(phone, f"{game}-asked")
            party.tap(player, "yes")
            phone.page.get_by_text("Are you sure?").first.wait_for(state="detached")

        party.skip_until(lambda: False)
        television.wait_for(party.twin.screen.ending.result)
        assert_fits(television)
        party.pick_up("Ann").uncover()
        audit(phone, f"{game}-over")
