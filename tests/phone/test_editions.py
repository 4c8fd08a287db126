"""A page that was left open while the host changed to another release."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.phone.examples import busy_seat, busy_table
from tests.phone.hosting import Device
from voice_host.phone import web
from voice_host.phone.edition import PLEASE_RELOAD
from voice_host.storage.settings import load_settings

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
FIELDS = "#moves input, #moves select"
FILL_IN = """fields => fields.forEach(field => {
    field.closest("details").open = true;
    if (field.type === "radio") field.checked = true;
    else if (field.options) field.selectedIndex = field.options.length - 1;
    else field.value = "12";
})"""
ENTRIES = "fields => fields.map(field => [field.value, field.checked, field.closest('details').open])"


@pytest.fixture
def restart(new_host, monkeypatch, tmp_path):
    def with_files(host, phone, *, changed, showing=None):
        phone.finish_loading()
        host.close()
        phone.wait_for("Lost touch")
        if changed:
            monkeypatch.setattr(web, "PAGE", shutil.copytree(web.PAGE, tmp_path / "page"))
            with (web.PAGE / "taps.js").open("a") as script:
                script.write('document.body.dataset.release = "next";')
        return new_host(resuming=host, port=host.port, showing=showing)

    return with_files


def comes_back_new(phone):
    expect(phone.page.locator("body")).to_have_attribute("data-release", "next")
    expect(phone.page.locator("#connecting")).to_be_hidden()


def test_a_page_that_cannot_reload_itself_is_asked_to_and_is_sent_every_caption(host):
    current = Device(host).send("pair", token=host.token("Ann"))
    old = Device(host, current.key, edition="")
    assert old.notice == PLEASE_RELOAD

    host.type("whose turn is it")

    table = old.latest("state")["table"]
    assert table["status"] == f"{PLEASE_RELOAD} {current.latest('state')['table']['status']}"
    assert len(table["captions"]) == len(host.answer.page_for(old.key).table.captions) > 1
    assert PLEASE_RELOAD not in str(current.frames)


@pytest.mark.slow
def test_a_page_reloads_only_when_the_hosts_files_have_changed(host, new_phone, restart):
    phone = new_phone().open(host.pair_url("Ann"))
    phone.page.evaluate("window.untouched = true")

    restart(host, phone, changed=False)

    expect(phone.page.locator("#offline")).to_be_hidden()
    assert phone.page.evaluate("window.untouched")
    assert PLEASE_RELOAD not in str(phone.frames)


@pytest.mark.slow
@pytest.mark.parametrize("storage", ["kept", "blocked"])
def test_a_page_that_reloads_itself_keeps_its_seats_its_look_and_a_half_made_move(
    host, new_phone, restart, storage
):
    phone, pages = new_phone(), (busy_table(), busy_seat("Ann"), busy_seat("Ben"))
    if storage == "blocked":
        phone.page.add_init_script(NO_STORAGE)
    host.show(*pages)
    phone.open(host.pair_url("Ann")).take("Ben").prefer("Colours", "Light")
    fields = phone.page.locator(FIELDS)
    fields.evaluate_all(FILL_IN)
    entries = fields.evaluate_all(ENTRIES)

    restart(host, phone, changed=True, showing=pages)

    comes_back_new(phone)
    phone.wait_for("For Ben only")
    assert phone.holds == ["Ann", "Ben"]
    assert fields.evaluate_all(ENTRIES) == entries != []
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "light")
    assert phone.page.evaluate("history.state") is None


@pytest.mark.slow
def test_a_page_that_reloads_itself_keeps_a_half_typed_code(host, new_phone, restart):
    phone = new_phone().open(host.address)
    phone.page.get_by_label("Join code").fill("12")

    restart(host, phone, changed=True)

    comes_back_new(phone)
    expect(phone.page.get_by_label("Join code")).to_have_value("12")


@pytest.mark.slow
def test_a_page_that_reloads_itself_says_that_its_earphones_are_off(host, new_phone, restart):
    host.equip(voice=load_settings().voice)
    phone = new_phone().open(host.pair_url("Ann"))
    phone.press("Test my earphones")
    phone.press("Yes, only I hear it")

    restart(host, phone, changed=True)

    comes_back_new(phone)
    expect(phone.page.get_by_role("log")).to_contain_text("switched the earphones off")
