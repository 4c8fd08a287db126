"""A page that was left open while the host changed to another release."""

import shutil

import pytest
from playwright.sync_api import expect

from voice_host.phone import web

pytestmark = pytest.mark.slow

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"


def test_a_page_reloads_only_when_the_hosts_files_have_changed_and_keeps_its_seats(
    host, new_host, new_phone, monkeypatch, tmp_path
):
    usual, forgetful = new_phone(), new_phone()
    forgetful.page.add_init_script(NO_STORAGE)
    phones = {"Ann": usual, "Ben": forgetful}
    for player, phone in phones.items():
        phone.open(host.pair_url(player)).page.evaluate("window.untouched = true")
    usual.prefer("Colours", "Light")

    def restart(host):
        for phone in phones.values():
            phone.finish_loading()
        host.close()
        for phone in phones.values():
            phone.wait_for("Lost touch")
        return new_host(resuming=host, port=host.port)

    host = restart(host)
    for phone in phones.values():
        expect(phone.page.locator("#offline")).to_be_hidden()
        assert phone.page.evaluate("window.untouched")

    monkeypatch.setattr(web, "PAGE", shutil.copytree(web.PAGE, tmp_path / "page"))
    with (web.PAGE / "taps.js").open("a") as script:
        script.write('document.body.dataset.release = "next";')
    restart(host)
    for player, phone in phones.items():
        expect(phone.page.locator("body")).to_have_attribute("data-release", "next")
        phone.wait_for(f"{player}'s seat")
        assert phone.holds == [player]
        assert phone.page.evaluate("history.state") is None
    expect(usual.page.locator("html")).to_have_attribute("data-theme", "light")
