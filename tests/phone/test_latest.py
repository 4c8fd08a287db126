"""After every kind of act, on small phones, its result and the focus are in view."""

import pytest
from playwright.sync_api import expect

from tests.phone.examples import busy_table, seat
from tests.phone.test_other_screens import PLAYERS, play_until
from tests.support.mysteries import HUNT, PICNIC, write_mystery
from tests.support.pulse import wait_until
from voice_host.core.intents import Intent
from voice_host.core.pages import Board, Card, Control, Place
from voice_host.host.lobby.plan import Plan
from voice_host.storage.game_files import load_shelf

pytestmark = pytest.mark.slow

# Nothing covers its top or its foot. What is taller than its room need only begin there.
IN_VIEW = """element => {
    const { left, width, top, bottom, height } = element.getBoundingClientRect();
    const shows = y => element.contains(document.elementFromPoint(left + width / 2, y));
    const strip = element.closest("#latest-words");
    const isLong = height > innerHeight / 2 || strip?.scrollHeight > strip?.clientHeight;
    return shows(top + 3) && (isLong || shows(bottom - 3));
}"""
FOCUS_IN_VIEW = f"""() => {{
    const focus = document.activeElement;
    return focus.offsetWidth > 20 && getComputedStyle(focus).outlineStyle === "solid" && ({IN_VIEW})(focus);
}}"""
LOOKS = """buttons => buttons.map(button => {
    const { color, border, fontWeight } = getComputedStyle(button);
    const { opacity, filter } = getComputedStyle(button.querySelector("img"));
    return [color, border, fontWeight, opacity, filter];
})"""
BROKEN_WORDS = """selector => [...document.querySelectorAll(selector)].flatMap(element => {
    const text = element.firstChild, box = element.closest("li, label").getBoundingClientRect();
    return [...text.data.matchAll(/\\w+/g)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const { top, right, bottom, left } = range.getBoundingClientRect();
        const spills = top < box.top || right > box.right || bottom > box.bottom || left < box.left;
        return spills || new Set([...range.getClientRects()].map(part => part.top)).size > 1;
    }).map(String);
})"""


@pytest.fixture(params=[(320, 568, True), (390, 664, False)], ids=["320 by keyboard", "390 by touch"])
def small_phone(request, new_phone):
    width, height, keyboard = request.param

    def make(url):
        phone = new_phone(keyboard=keyboard)
        phone.page.set_viewport_size({"width": width, "height": height})
        return phone.open(url)

    return make


def sees(phone, selector, words="", *, focus=True):
    result = phone.page.locator(selector).filter(has_text=words).first
    expect(result).to_be_visible()
    wait_until(lambda: result.evaluate(IN_VIEW), f"{selector} to be in view")
    if focus:
        wait_until(lambda: phone.page.evaluate(FOCUS_IN_VIEW), f"the focus to be in view with {selector}")


def page_of(phone):
    return phone.state["mine"][0]


def accuse(phone, cards):
    """Up to "Are you sure?". Returns the cards' names."""
    form = next(move for move in page_of(phone)["moves"] if move["intent"]["name"] == "accuse")
    chosen = {
        blank["label"]: option["label"]
        for blank in form["blanks"]
        for option in blank["options"]
        if option["value"] in cards
    }
    phone.tap(form["label"], chosen)
    return list(chosen.values())


def test_joining_and_setting_up(host, small_phone):
    host.open_lobby()
    phone = small_phone(host.address).join(host.address, "0")
    sees(phone, "#notice", "code")
    phone.open(host.join_url).offer_name("Ann!")
    sees(phone, "#notice", "letters")
    phone.page.get_by_label("Your name, or").clear()
    phone.offer_name("Ann")
    sees(phone, "#waiting", "Ann")
    host.type("Ben")
    phone.wait_for("Ben")
    phone.tap("That's everyone")
    sees(phone, "#lobby-question", "Is that right")
    phone.tap("Yes")
    sees(phone, "#lobby-question", "rules")


def test_moves_questions_secrets_and_stepping_out(new_host, small_phone):
    host = new_host(plan=Plan("tharong", "hosted", PLAYERS, 0, ["interviews"]))
    player = play_until(host, "question")
    phone = small_phone(host.pair_url(player))
    sees(phone, "#uncover.sealed", focus=False)
    phone.uncover()
    sees(phone, "#latest-secrets li", "You hold")

    phone.press("where were you?")
    sees(phone, "#uncover.sealed")
    answer = page_of(phone)["secrets"][-1]["text"]
    phone.tap("What's left?")
    sees(phone, "#latest-secrets li")
    assert answer not in phone.page.locator("body").text_content()
    phone.uncover()
    sees(phone, "#latest-secrets li")
    expect(phone.page.locator("#latest-secrets")).to_contain_text(answer)
    expect(phone.page.locator("#notes .testimony li")).not_to_have_count(0)

    phone.write("end my turn")
    sees(phone, "#outcome")
    phone.write("where is everyone?")
    sees(phone, "#reply")
    reply = phone.page.locator("#reply").text_content()
    host.type("roll")
    wait_until(lambda: phone.captions[-1] == host.answer.said[-1].text, "the other player's roll")
    sees(phone, "#reply", reply)
    sees(phone, "#outcome", host.answer.game.match.public.turn)
    phone.press("Dismiss")
    sees(phone, ":focus")

    phone.tap("Step out for a while")
    sees(phone, "#prompt")
    phone.tap("Yes")
    sees(phone, "#outcome", player)
    expect(phone.page.locator("#choose-heading")).to_contain_text("stepped out")
    expect(phone.page.locator("#seats button").first).to_contain_text("come back")
    phone.take(player)
    sees(phone, ":focus")


def test_a_player_who_has_stepped_out_is_shown_the_way_back(host, small_phone):
    phone = small_phone(host.pair_url("Ann"))
    phone.tap("Step out for a while")
    phone.tap("Yes")
    sees(phone, "#play-heading", "stepped out")
    sees(phone, "#moves button", "I'm back")
    phone.tap("I'm back")
    sees(phone, "#outcome", "Ann")
    expect(phone.page.locator("#play-heading")).to_have_text("Your move")


def test_verdicts_a_hunt_and_the_ending(new_host, small_phone, home):
    write_mystery(home, PICNIC + HUNT)
    host = new_host(plan=Plan("picnic", "hosted", PLAYERS, 0, []), shelf=load_shelf())
    match = host.answer.game.match
    envelope, first = match.state.hidden.envelope, match.public.turn
    wrong = small_phone(host.pair_url(first))
    wrong.press("Roll")
    sees(wrong, "#outcome")
    sees(wrong, "#prompt")

    wrong.prefer("Text size", "Double")
    innocent = next(each for each in match.kit.config.suspects if each not in envelope)
    names = accuse(wrong, [innocent, *envelope[1:]])
    sees(wrong, "#prompt", names[0])
    wrong.tap("Yes")
    sees(wrong, "#outcome.wrong")
    expect(wrong.page.locator("#play-heading")).to_have_text("You are out")
    wrong.prefer("Text size", "Normal")

    right = small_phone(host.pair_url(match.public.turn))
    accuse(right, envelope)
    right.tap("Yes")
    sees(right, "#outcome.right")
    sees(wrong, "#outcome.right", focus=False)

    right.tap("Answer the riddle", {"Answer": "the oven"})
    sees(right, "#outcome", "milk")
    for phone in (right, wrong):
        expect(phone.page.locator("#prompt")).to_contain_text("I am cold inside.")
        expect(phone.page.locator("#prompt")).to_contain_text("I hold the milk.")
        expect(phone.page.locator("#outcome")).to_contain_text("milk")
    right.write("my guess is the fridge")
    sees(right, "#outcome", "fridge")
    sees(right, "#prompt", "spider")
    right.write("eight")
    for phone in (right, wrong):
        sees(phone, "#solution", "under the stairs")


def test_the_strip_follows_the_others_moves_and_drops_what_they_make_untrue(new_host, small_phone):
    host = new_host(plan=Plan("tharong", "hosted", PLAYERS, 0, []))
    match = host.answer.game.match
    first, envelope = match.public.turn, match.state.hidden.envelope
    phone = small_phone(host.pair_url(match.public.left_of(first)[-1]))
    phone.uncover()
    phone.write("roll")
    sees(phone, "#reply", first)
    heard = "detail => document.dispatchEvent(new CustomEvent('notice', { detail }))"
    phone.page.evaluate(heard, "The host heard: roll")
    sees(phone, "#notice")

    innocent = next(each for each in match.kit.config.suspects if each not in envelope)
    suspect, room, weapon = (match.kit.glossary[card] for card in (innocent, *envelope[1:]))
    host.type(f"I accuse {suspect} in {room} with {weapon}", "yes")

    sees(phone, "#outcome", f"{first} is out")
    expect(phone.page.locator("#reply:visible, #notice:visible")).to_have_count(0)
    expect(phone.page.locator("#latest-words")).to_be_focused()
    assert f"{first} is out" not in phone.page.get_by_role("log").text_content()


def test_a_suggestions_result_and_the_next_button_are_both_in_view(new_host, small_phone):
    host = new_host(plan=Plan("tharong", "hosted", PLAYERS, 0, []))
    phone = small_phone(host.pair_url(play_until(host, "suggest")))
    phone.uncover()
    form = next(move for move in page_of(phone)["moves"] if move["intent"]["name"] == "suggest")
    phone.tap(form["label"], {blank["label"]: blank["options"][0]["label"] for blank in form["blanks"]})

    sees(phone, "#outcome", "suggests")
    sees(phone, "#moves button", "End my turn")
    assert phone.page.locator("#latest-words").evaluate("words => words.scrollHeight <= words.clientHeight")


def test_an_open_secret_stays_but_hides_neither_the_turn_nor_its_button(new_host, small_phone):
    host = new_host(plan=Plan("hidden-toys", "hosted", PLAYERS, 0, []))
    match = host.answer.game.match
    player = match.public.next_player
    phone = small_phone(host.pair_url(player))
    phone.uncover()
    sees(phone, "#latest-secrets li")
    expect(phone.page.locator("#your-turn")).to_be_hidden()

    host.type("roll")
    assert play_until(host, "roll") == player

    sees(phone, "#your-turn", "your turn")
    sees(phone, "#latest-secrets li")
    sees(phone, "#moves button", "Roll")
    expect(phone.page.locator("#outcome")).to_be_hidden()


def test_a_move_that_falls_short_looks_as_ready_as_any_other(host, new_phone):
    near, far = (Intent("move", {"place": place}) for place in ("mailbox", "treehouse"))
    moves = Control("Near", near), Control("Far", far, falls_short=True)
    host.show(busy_table(game="hidden-toys"), seat("Ann", moves=moves))
    buttons = new_phone().open(host.pair_url("Ann")).page.locator("#moves button")
    expect(buttons).to_have_count(2)

    first, second = buttons.evaluate_all(LOOKS)

    assert first == second


def test_only_a_page_that_cannot_keep_the_screen_awake_asks_the_player_to(host, new_phone):
    plain, secure = new_phone().open(host.pair_url("Ann")), new_phone()
    secure.page.goto(host.pair_url("Ben"))
    secure.wait_for("Ben's seat")

    expect(plain.page.get_by_text("Keep this phone awake")).to_be_visible()
    expect(secure.page.get_by_text("Keep this phone awake")).to_be_hidden()


def test_a_lone_players_secrets_need_no_seal(new_host, new_phone):
    host = new_host(plan=Plan("tharong", "hosted", ["Ann"], 2, ["interviews"]))
    phone = new_phone().open(host.pair_url("Ann"))

    sees(phone, "#latest-secrets li", "You hold", focus=False)
    expect(phone.page.locator("#uncover")).to_be_hidden()


def test_long_names_stay_whole_and_inside_their_cards_and_places(host, new_phone):
    name = "Colonel Featherstonehaugh of the Conservatory"
    places = (Place(f"{x}{y}", name, x, y, pawns=("Ann", name)[: x + y]) for x in range(3) for y in range(3))
    hand = (Card("a", name, "suspect"), Card("b", "rope", "weapon"))
    host.show(busy_table(board=Board(tuple(places), ()), players=("Ann", name)), seat("Ann", hand=hand))
    phone = new_phone(width=320).open(host.pair_url("Ann"))
    television = new_phone(width=1280).open(host.join_url)
    television.press("table view")
    television.wait_for("Leave the table view")

    assert phone.hand() == [name, "rope"]
    assert phone.page.evaluate(BROKEN_WORDS, ".card b") == []
    wait_until(lambda: television.page.evaluate(BROKEN_WORDS, ".place b") == [], "the names to fit")
