"""Who sits where, as a table meets it: real phones and the real program, over games and restarts."""

import pytest
from playwright.sync_api import expect

from tests.phone.audit import audit
from tests.support.pulse import wait_until

pytestmark = pytest.mark.slow

THARONG = ["tharong", "--players", "Ann,Ben,Cy", "--board", "hosted", "--text"]


def friend_of(phone, new_phone):
    """Another phone, joined by the code that this one shows."""
    invitation = phone.state["invitation"]
    return new_phone().open(f"{invitation['address']}/#join={invitation['code']}")


def port_of(phone):
    return phone.state["invitation"]["address"].rpartition(":")[2]


def comes_to_hold(phone, *players):
    wait_until(lambda: phone.holds == list(players), f"the phone to hold {players}")


def answer(phone, question, label):
    expect(phone.page.locator("#status")).to_contain_text(question)
    phone.tap(label)


def give_name(phone, name):
    phone.offer_name(name)
    expect(phone.page.get_by_label("Your name, or")).to_have_value("")


def go_to_the_names(phone):
    answer(phone, "Which game", "Tharong")
    answer(phone, "Do you have a board", "No")
    phone.wait_for("Who's playing")
    if "again?" in phone.page.locator("#status").text_content():
        phone.tap("No")
        expect(phone.page.locator("#status")).not_to_contain_text("again?")


def close_the_names(phone):
    answer(phone, "Who's next", "That's everyone")
    answer(phone, "Is that right", "Yes")
    answer(phone, "The usual rules", "Yes")


def put_away(program):
    program.type("new game")
    program.type("yes")


def dealt(program, player):
    """The sentence that names this player's latest hand."""
    return [text for text in program.said(player) if text.startswith("You hold")][-1]


def test_a_bare_start_offers_the_save_then_seats_typed_names_and_calls_for_phones(pulse, playing, new_phone):
    with playing(*THARONG) as program:
        program.wait_for("turn")

    # With sound, since a typed game prints secrets and so needs no phones.
    with playing(env=pulse.env) as program:
        program.wait_for("Shall we continue Tharong, with Ann, Ben and Cy?")
        program.type("pair a phone")
        program.wait_for("enter the code")
        address, code = program.invitation()
        dee = new_phone().join(address, code)
        answer(dee, "Shall we continue", "No")
        go_to_the_names(dee)
        give_name(dee, "Dee")
        program.type("Eve")
        program.wait_for("Eve.")
        close_the_names(dee)

        dee.wait_for("Eve needs a phone for secrets")
        assert dee.holds == ["Dee"]
        expect(dee.page.get_by_role("button", name="Start", exact=True)).to_have_count(1)
        audit(dee, "call-for-phones")
        eve = new_phone().join(address, code).take("Eve")

        assert eve.wait_for_secret("You hold") == dealt(program, "Eve")
        assert dee.wait_for_secret("You hold") == dealt(program, "Dee")
        assert dealt(program, "Dee") not in eve.received
        assert dealt(program, "Eve") not in dee.received
        opening = program.said().index(eve.captions[0])
        wait_until(lambda: dee.captions == program.said()[opening:], "the game's captions, each once")


def test_a_seat_follows_its_player_to_a_new_phone_through_games_and_restarts(playing, new_phone):
    with playing(*THARONG) as program:
        shared = new_phone().open(program.pair_url("Ann")).take("Ben")
        own, port = friend_of(shared, new_phone), port_of(shared)
        put_away(program)
        go_to_the_names(shared)
        give_name(shared, "Ann")
        give_name(own, "Ben")
        close_the_names(own)

        assert own.wait_for_secret("You hold") == dealt(program, "Ben")
        assert dealt(program, "Ben") not in shared.received
        assert (shared.holds, own.holds) == (["Ann"], ["Ben"])
        hand = dealt(program, "Ben")
    own.wait_for("Lost touch")

    with playing("--continue", "--text", "--port", port) as program:
        program.wait_for("Welcome back")
        # Only the latest captions are in view, and the recap's length depends on the deal.
        wait_until(lambda: "Welcome back to Tharong." in own.captions, "the phone to be welcomed back")
        assert own.wait_for_secret("You hold") == hand
        assert "Put this game away" not in " ".join([*program.said(), own.status])
    own.wait_for("Lost touch")

    with playing("--text", "--port", port) as program:
        program.wait_for("Shall we continue Tharong, with Ann and Ben?")
        for line in ("no", "Tharong", "no", "Ann and Ben", "yes", "yes"):
            program.type(line)
        program.wait_for("starts, with")
        for phone in (shared, own):
            phone.wait_for(program.said()[-1])

        own.wait_for_secret(dealt(program, "Ben"))
        assert dealt(program, "Ben") not in shared.received
        assert (shared.holds, own.holds) == (["Ann"], ["Ben"])
    own.wait_for("Lost touch")

    with playing("mansion", "--players", "Ann,Ben", "--text", "--port", port):
        for phone, player in ((shared, "Ann"), (own, "Ben")):
            expect(phone.page).to_have_title("Mansion")
            assert phone.holds == [player]
            expect(phone.page.get_by_label("Join code")).to_be_hidden()


def test_a_phone_can_give_up_a_seat_and_remembers_which_it_was_showing(playing, new_phone):
    with playing(*THARONG) as program:
        phone = new_phone().open(program.pair_url("Ann")).take("Cy").take("Ben")
        hand = phone.wait_for_secret("You hold")
        phone.reload()
        phone.wait_for("For Ben only")
        assert hand not in phone.page.content()
        assert phone.captions == program.said()

        phone.give_up("Ben")
        comes_to_hold(phone, "Ann", "Cy")
        assert friend_of(phone, new_phone).take("Ben").wait_for_secret("You hold") == hand
        phone.give_up("Cy")
        phone.wait_for("Ann's seat")
        phone.uncover()
        phone.give_up("Ann")

        phone.wait_for("Who are you?")
        assert "You hold" not in phone.page.content()
        assert phone.take("Cy").holds == ["Cy"]


def test_a_seat_moves_only_on_a_yes_to_that_request_and_each_phone_is_told_the_truth(playing, new_phone):
    wants = "Another phone wants Ann's seat"
    with playing(*THARONG) as program:
        ann = new_phone().open(program.pair_url("Ann")).take("Ben")
        spare, port = friend_of(ann, new_phone), port_of(ann)
        request = ann.page.get_by_role("region", name="Requests for a seat")

        spare.ask_for("Ann")
        expect(request).to_contain_text(wants)
        expect(ann.page.get_by_role("log")).to_contain_text(wants)
        audit(ann, "request")
        audit(spare, "asking")
        spare.press("Stop asking for Ann's seat")
        expect(request).to_be_hidden()
        # Lines are taken in order, so the yes is dealt with before the next request is made.
        program.type("yes\npair a phone")
        program.wait_for("enter the code")

        spare.ask_for("Ann")
        ann.press("No, keep it here")
        expect(request).to_be_hidden()
        spare.wait_for("Ann's phone is keeping the seat")
        expect(spare.page.get_by_role("button", name="Stop asking")).to_be_hidden()
        assert (ann.holds, spare.holds) == (["Ann", "Ben"], [])

        spare.ask_for("Ann")
        spare.ask_for("Ben")
        expect(request.get_by_role("group")).to_have_count(2)
        request.get_by_role("group", name="Ben's seat").get_by_role("button", name="Yes").click()
        comes_to_hold(spare, "Ben")
        ann.wait_for("Ben's seat has moved to another phone")
        expect(request).to_contain_text(wants)
        assert "table said" not in ann.received + spare.received
    ann.wait_for("Lost touch")

    with playing("--continue", "--text", "--port", port) as program:
        wait_until(lambda: "Welcome back to Tharong." in spare.captions, "the phone to be welcomed back")
        # The request outlasts the restart, so the table is asked again.
        program.wait_for(wants)
        program.type("yes")
        comes_to_hold(spare, "Ann", "Ben")
        comes_to_hold(ann)

        ann.ask_for("Ann")
        program.wait_for(wants, times=2)
        put_away(program)
        ann.wait_for("Set up the game")
        assert ann.holds == []


def test_the_lobby_forgives_a_wrong_tap_a_wrong_name_and_a_late_arrival(playing, new_phone):
    with playing("--text") as program:
        program.type("pair a phone")
        program.wait_for("enter the code")
        ann, other = (new_phone().join(*program.invitation()) for _ in range(2))
        answer(ann, "Which game", "Mansion")
        answer(ann, "Do you have a board", "Back")
        go_to_the_names(ann)

        give_name(ann, "Ann")
        other.offer_name("ann")
        expect(other.page.locator("#notice")).to_be_visible()
        expect(other.page.get_by_label("Your name, or")).to_have_value("ann")
        give_name(other, "Bob")
        audit(other, "offered")
        other.press("Take back Bob")
        expect(ann.page.get_by_role("list", name="Players")).to_have_text("Ann")
        give_name(other, "Ben")
        answer(other, "Who's next", "Drop the last name")
        expect(other.page.get_by_role("button", name="Take back")).to_be_hidden()

        program.type("Ben")
        program.wait_for("Ben.", times=3)
        answer(ann, "Who's next", "That's everyone")
        answer(ann, "Is that right", "Yes")
        other.wait_for("The usual rules")
        assert (ann.holds, other.holds) == (["Ann"], [])

        other.ask_for("Ann")
        ann.wait_for("Another phone wants Ann's seat")
        expect(other.page.locator("#choices button")).to_have_text(["Yes", "No", "Back"])
        other.press("Stop asking for Ann's seat")
        give_name(other, "Cy")
        comes_to_hold(other, "Cy")
        ann.take("Ben")
        answer(other, "The usual rules", "Yes")

        assert other.wait_for_secret("You hold") == dealt(program, "Cy")
        assert dealt(program, "Ben") not in other.received


def test_a_latecomer_joins_steps_out_and_comes_back_from_a_phone(playing, new_phone):
    with playing("mansion", "--players", "Ann,Ben", "--board", "hosted", "--text") as program:
        ann = new_phone().open(program.pair_url("Ann"))
        comes_to_hold(ann, "Ann")
        late = friend_of(ann, new_phone)
        late.page.get_by_label("Not listed?").fill("Priya")
        late.page.get_by_role("button", name="Ask the table for a seat").click()
        ann.wait_for("Shall I add Priya")
        audit(late, "latecomer")
        answer(ann, "Shall I add Priya", "Yes")
        comes_to_hold(late, "Priya")

        late.tap("Step out for a while")
        late.tap("Yes")
        comes_to_hold(late)
        late.wait_for("Kept for you")
        expect(late.page.get_by_label("Not listed?")).to_have_value("")
        audit(late, "seat-kept")
        late.take("Priya")

        comes_to_hold(late, "Priya")
        program.wait_for("Welcome back, Priya")
