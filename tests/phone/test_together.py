"""A table that shares one seat plays from any phone, and from the table view."""

import pytest
from playwright.sync_api import expect

from tests.phone.audit import EXTENT, SHARED_SCREENS, audit
from tests.phone.hosting import Device
from tests.phone.test_latest import page_of, sees
from voice_host.host.lobby.plan import Plan

pytestmark = pytest.mark.slow


def move_of(phone, name, **slots):
    moves = (move for move in page_of(phone)["moves"] if move["intent"]["name"] == name)
    return next(move for move in moves if slots.items() <= move["intent"]["slots"].items())


def test_a_story_is_played_from_a_phone_and_from_the_table_view(new_host, new_phone):
    host = new_host(plan=Plan())
    phone, television = new_phone(width=320).open(host.join_url), new_phone(width=1280).open(host.join_url)
    phone.tap("The detective's story")
    expect(phone.page.locator("#choices")).not_to_contain_text("Mansion")
    phone.tap("Tharong")
    phone.wait_for("Our notes")
    match = host.answer.game.match
    television.press("table view")
    television.wait_for("Leave the table view")
    screens, suspect = (phone, television), next(iter(match.public.suspects))
    name, at_first = match.kit.glossary[suspect], phone.page.locator("#prompt").text_content()
    assert "minutes" in at_first

    phone.write(f"{name}, where were you?")
    sees(phone, "#outcome", name)
    for screen in screens:
        expect(screen.page.locator("#notes .testimony li").first).to_contain_text(name)
        expect(screen.page.locator("#prompt")).not_to_have_text(at_first)
        expect(screen.page.locator("#uncover:visible, #choose:visible")).to_have_count(0)

    television.tap(move_of(television, "question", suspect=suspect, topic="motive")["label"])
    expect(phone.page.locator("#notes")).to_contain_text("motive")
    expect(phone.page.locator("#outcome")).to_contain_text(phone.captions[-1])
    audit(phone, "story")
    audit(television, "story-table")
    for width, height in SHARED_SCREENS:
        television.page.set_viewport_size({"width": width, "height": height})
        assert television.page.evaluate(EXTENT) == [width, height]

    form = move_of(phone, "accuse")
    phone.tap(form["label"], {blank["label"]: blank["options"][0]["label"] for blank in form["blanks"]})
    sees(phone, "#prompt", "Are you sure?")
    television.tap("No")
    expect(phone.page.locator("#prompt")).to_contain_text("minutes left")
    assert not match.public.wrong_accusations


def test_a_shared_seats_secrets_are_captions(new_host):
    plan = Plan("hidden-toys", together=True)
    plan.seat_together()
    host = new_host(plan=plan)
    toy = next(said.text for said in host.answer.said if said.event.kind == "own_toy")

    state = Device(host).send("join", code=host.code).latest("state")

    assert toy in [caption["text"] for caption in state["table"]["captions"]]
    assert [page["secrets"] for page in state["mine"]] == [[]]
