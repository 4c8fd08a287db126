"""The page for everyone: keyboard, focus, small screens, large text, contrast and odd names."""

import pytest
from playwright.sync_api import expect

from tests.phone.audit import audit
from tests.phone.examples import GUESS, PASS, busy_seat, busy_table, messages, seat, table
from tests.support.pulse import wait_until
from voice_host.core.intents import Intent
from voice_host.core.pages import Board, Card, Control, Place

pytestmark = pytest.mark.slow

COLOURS = """names => Object.fromEntries(names.map(name => {
    document.body.style.color = `var(--${name})`;
    return [name, getComputedStyle(document.body).color.match(/\\d+/g).map(Number)];
}))"""
STYLED = "[...document.querySelectorAll('link[rel=stylesheet]')].every(link => link.sheet)"
READABLE = {
    "text": ("ground", "panel", "raised"),
    "title": ("zenith", "sky"),
    "quiet": ("panel", "raised"),
    "accent": ("panel", "raised"),
    "on-accent": ("accent",),
    "ink": ("paper",),
    "faint-ink": ("paper",),
    "seal": ("paper",),
}


def luminance(colour: list[int]) -> float:
    """As WCAG defines it."""
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_game_has_its_own_readable_mood_and_an_unknown_one_is_neutral(host, new_phone):
    phone = new_phone().open(host.join_url)
    grounds = {}
    for game in ("", "mansion", "tharong", "hidden-toys", "never-heard-of"):
        host.show(table(game=game, status=f"Playing '{game}'."))
        phone.wait_for(f"Playing '{game}'.")
        wait_until(lambda: phone.page.evaluate(STYLED), "the mood")
        for theme, least in (("Light", 4.5), ("High contrast", 7), ("Dark", 4.5)):
            phone.prefer("Colours", theme)
            colours = phone.page.evaluate(
                COLOURS, [*READABLE, "ground", "panel", "raised", "zenith", "sky", "paper"]
            )
            for ink, papers in READABLE.items():
                for paper in papers:
                    dark, light = sorted(luminance(colours[name]) for name in (ink, paper))
                    assert (light + 0.05) / (dark + 0.05) >= least, (game, theme, ink, paper)
        grounds[game] = str(colours["ground"])

    assert grounds["never-heard-of"] == grounds[""]
    assert len(set(grounds.values())) == 4


def test_a_game_that_the_page_never_heard_of_fits_with_a_wide_board_and_a_long_name(new_host, new_phone):
    name = "Wolfeschlegelsteinhausen"
    host = new_host([name, "Ben"])
    wide = Board(tuple(Place(str(n), "Meeting room", n, 0, pawns=(name,)) for n in range(9)), ())
    host.show(busy_table(game="fourth", players=(name, "Ben"), turn=name, board=wide), busy_seat(name))
    phone = new_phone().open(host.join_url).take(name)
    phone.uncover()

    audit(phone, "unknown-game")


def test_the_theme_and_text_size_outlast_a_reload(host, new_phone):
    phone = new_phone().open(host.join_url)
    size = "parseFloat(getComputedStyle(document.body).fontSize)"
    normal = phone.page.evaluate(size)
    phone.prefer("Colours", "High contrast")
    phone.prefer("Text size", "Double")
    phone.open(host.address)

    assert phone.page.evaluate(size) == 2 * normal
    expect(phone.page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_news_moves_neither_the_focus_nor_what_is_half_typed(host, new_phone):
    host.show(table(), seat("Ann", moves=(GUESS,)))
    phone = new_phone().open(host.pair_url("Ann"))
    phone.page.locator("summary", has_text="Guess").click()
    field = phone.page.get_by_label("The hiding place")
    field.fill("the old")

    host.show(busy_table(revision=8), seat("Ann", "A secret.", moves=(PASS, GUESS)))
    phone.wait_for("End my turn")
    expect(field).to_be_focused()
    expect(field).to_have_value("the old")

    host.show(table(revision=9), seat("Ann", moves=(PASS,)))
    expect(phone.page.get_by_role("heading", name="Your move")).to_be_focused()


def test_a_keyboard_alone_joins_reads_and_plays(host, new_phone):
    host.show(table(), seat("Ann", "Under the piano.", moves=(PASS,)))
    page = new_phone().open(host.address).page

    def press(*keys: str) -> None:
        for key in keys:
            page.keyboard.press(key)

    press("Tab", *host.code, "Enter")
    expect(page.get_by_role("heading", name="Who are you?")).to_be_focused()
    press("Tab", "Enter")
    expect(page.get_by_role("region", name="What just happened")).to_be_focused()
    press("Tab", "Enter")
    expect(page.get_by_role("listitem").filter(has_text="Under the piano.")).to_be_focused()
    press("Tab", "Tab", "Enter")

    assert [host.next_event() for _ in range(2)][-1].intent == Intent("pass")


def test_markup_in_any_name_stays_text(new_host, new_phone):
    name = "<img src=x onerror=alert(1)>"
    host = new_host([name, "Ben"])
    board = Board((Place("a", name, 0, 0, (name,), (name,)),), ())
    page = seat(name, name, hand=(Card("a", name, name),), moves=(Control(name, Intent("pass")),))
    host.show(table(game=name, title=name, players=(name,), captions=messages(name), board=board), page)
    phone = new_phone().open(host.join_url).take(name)

    assert (phone.secrets(), phone.hand(), phone.page.title()) == ([name], [name], name)
    assert phone.page.locator("img[src=x]").count() == 0


def test_the_board_can_be_heard_as_a_list_of_places(host, new_phone):
    host.show(busy_table())
    board = new_phone().open(host.join_url).page.get_by_role("region", name="The board")

    assert "24 Music room piano Ann Leads to 22 Library, 11 Kitchen." in board.aria_snapshot()
