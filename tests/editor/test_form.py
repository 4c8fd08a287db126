"""`voice-host edit`, in a real browser."""

import json
import re
import subprocess
from contextlib import contextmanager

import pytest
import requests
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.phone.audit import FOLD, RULES
from tests.support.browser import PATIENCE_MS
from tests.support.program import COMMAND, play
from voice_host.storage.mystery_file import read_mystery

pytestmark = pytest.mark.slow


@contextmanager
def editing(browser, name):
    command = [*COMMAND, "edit", name, "--no-browser"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program,
        browser.new_context() as tabs,
    ):
        try:
            tabs.set_default_timeout(PATIENCE_MS)
            page, errors = tabs.new_page(), []
            page.on("pageerror", lambda error: errors.append(error))
            page.goto(re.search(r"http://127\.0\.0\.1:\S+", program.stdout.readline())[0])
            yield page
            assert not errors
        finally:
            program.kill()


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def assert_accessible(page):
    page.evaluate(Axe().axe_script)
    violations = page.evaluate("rules => axe.run(rules).then(report => report.violations)", RULES)
    assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == []


def test_a_mystery_made_in_the_form_plays_to_its_hiding_place(browser, home):
    hiding_place = "in box #2: <b>under</b> the stairs"
    with editing(browser, "birthday") as page:
        field(page, "Riddle 1, Question").fill("I hum all day. What am I?")
        field(page, "Riddle 1, Answer").fill("the fridge")
        press(page, "Add a person")
        page.keyboard.type("Dad")
        expect(field(page, "Person 6")).to_have_accessible_description(re.compile("Dad"))
        expect(field(page, "Hiding place")).to_have_attribute("aria-invalid", "true")
        assert_accessible(page)

        press(page, "Save")
        expect(field(page, "Hiding place")).to_be_focused()
        assert not (home / "mysteries" / "birthday.yaml").exists()
        page.reload()
        expect(field(page, "Person 6")).to_have_value("Dad")

        field(page, "Person 6").fill("Siobhan")
        field(page, "Hiding place").fill(hiding_place)
        page.get_by_text("for Person 6").locator("..").press("Enter")
        field(page, "Person 6, How it sounds").fill("Shiv-awn")
        with page.expect_response(re.compile("/hear$")) as heard:
            press(page, "Hear it: Person 6")
        assert heard.value.json()["wav"]
        assert json.loads(heard.value.request.post_data)["sounds"] == {"Siobhan": "Shiv-awn"}

        press(page, "Save")
        expect(page.get_by_role("heading", name="How to play it")).to_be_focused()
        press(page, "Print the board and note sheets")
        expect(page.locator("#sheets img").nth(1)).to_be_attached()
        command = page.locator("#play-hunt").inner_text().split()

    assert command[:2] == ["voice-host", "play"]
    assert hiding_place in play(*command[2:], typed="the fridge\n").stdout


def test_a_broken_file_is_mended_behind_the_token_and_nothing_is_overwritten(browser, home):
    path = home / "mysteries" / "picnic.yaml"
    path.parent.mkdir()
    broken = (
        "title: The Picnic\nstory: The pie has gone.\ncrime: ate the pie\nsuspects:\n- Gran\n- Dad\n  Mum\n"
        "places: [the orchard, the porch, the cellar]\nthings: [the rod, the spoon, the umbrella]\n"
    )
    path.write_text(broken)
    with editing(browser, "picnic") as page, requests.Session() as stranger:
        stranger.trust_env = False
        origin, token = page.url.rstrip("/").rsplit("/", 1)
        for given, site, status in [(token, origin, 200), ("wrong", origin, 403), (token, "null", 403)]:
            reply = stranger.post(f"{origin}/post/{given}/open", json={}, headers={"Origin": site})
            assert reply.status_code == status
        assert stranger.get(f"{origin}/wrong/").status_code == 403

        field(page, "Line 7").fill("- Mum")
        page.evaluate(FOLD, True)
        assert_accessible(page)
        press(page, "Go on to the form")
        expect(field(page, "Person 3")).to_have_value("Mum")
        field(page, "Person 1").fill("Granny")
        path.write_text(elsewhere := f"{broken}# Buy a pie.\n")
        press(page, "Save")
        press(page, "Save mine, and keep the other as a copy")
        expect(page.get_by_role("heading", name="How to play it")).to_be_focused()

    assert "Granny" in read_mystery(path).config.model_dump_json()
    assert path.with_name("picnic.yaml.1.bak").read_text() == elsewhere
