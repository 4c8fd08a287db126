"""A real Chromium, and a phone in it that is used as a player would use it."""

import json
import re
import shutil
from collections.abc import Callable, Iterator, Mapping

import pytest
from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Locator,
    Request,
    Response,
    WebSocket,
    expect,
    sync_playwright,
)

from tests.support.pulse import wait_until
from voice_host.phone.network import local_name

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)

# The key that brings the focus nearer to an element, or nothing once it is there or in its radio group.
WAY_TO = """goal => {
    const at = document.activeElement;
    if (at === goal || (goal.type === "radio" && at.name === goal.name && at.form === goal.form)) return "";
    return at.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""
MOST_KEYS = 100
UNWANTED_FEATURES = [
    # Chromium's own address bar and toolbar, each a renderer process for every phone.
    *["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
    *["InitialWebUI", "WebUIReloadButton", "PreloadTopChromeWebUI"],
    # This list replaces Playwright's. These of its entries keep the browser steady and off the network.
    *["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
    *["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"],
    *["AimEnabled", "LensOverlay"],
]
# A style sheet's pictures are asked for only when they are first painted.
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    """One a module, since `asyncio.run` cannot be called in a thread where Playwright is running."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need chromium on PATH; script/test installs it."
    arguments = [
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        # An emulated graphics card makes every click three times dearer.
        "--disable-gpu",
        "--disable-gpu-rasterization",
        f"--disable-features={','.join(UNWANTED_FEATURES)}",
        # One name leads to loopback, and no other leads anywhere.
        f"--host-resolver-rules=MAP {local_name()} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=arguments)
        yield launched
        launched.close()


class Phone:
    """A device with storage of its own. `page` is there for whatever the methods do not cover."""

    def __init__(self, browser: Browser, width: int = 390, *, keyboard: bool = False) -> None:
        self._keyboard = keyboard
        context = browser.new_context(viewport={"width": width, "height": 780}, has_touch=True)
        context.set_default_timeout(PATIENCE_MS)
        self.page = context.new_page()
        # Script errors and breaches of the content security policy.
        self.errors: list[str] = []
        self._frames: list[str] = []
        self._files: list[str] = []
        self._responses: list[Response] = []
        self._loading: set[Request] = set()
        self.page.on("request", lambda request: self._loading.add(request))
        self.page.on("requestfinished", lambda request: self._loading.discard(request))
        self.page.on("requestfailed", lambda request: self._loading.discard(request))
        self.page.on("websocket", self._record)
        self.page.on("response", lambda response: self._responses.append(response))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)

    def open(self, url: str) -> "Phone":
        """Open a pair URL, the join URL or the bare address."""
        self._keep_files()
        self._loading.clear()
        # Browsers trust 127.0.0.1. Under a name, the secure-context APIs are absent, as on a home network.
        self.page.goto(url.replace("//127.0.0.1", f"//{local_name()}"))
        expect(self.page.locator("#connecting")).to_be_hidden()
        return self

    def join(self, address: str, code: str) -> "Phone":
        self.open(address)
        self._fill(self.page.get_by_label("Join code"), code)
        self.press("Join")
        return self

    def take(self, player: str) -> "Phone":
        """Pick a free seat, as the first or as one more."""
        self.ask_for(player)
        expect(self.page.locator("#seat-heading")).to_contain_text(player)
        return self

    def ask_for(self, player: str) -> None:
        seat = self.page.locator("#seats button, #more-seats button")
        self._press(self._unfold(seat.filter(has=self.page.get_by_text(player, exact=True))))

    def offer_name(self, name: str) -> None:
        self._fill(self.page.get_by_label("Your name, or"), name)
        self.press("Give the host this name")

    def write(self, words: str) -> None:
        self._fill(self.page.get_by_role("textbox", name="Ask or tell the host"), words)
        self.press("Send")

    def give_up(self, player: str) -> None:
        self._press(self._unfold(self.page.locator("#held button", has_text=f"Give up {player}'s seat")))

    def reload(self) -> None:
        self.finish_loading()
        self._keep_files()
        self.page.reload()
        expect(self.page.locator("#connecting")).to_be_hidden()

    def finish_loading(self) -> None:
        """Wait for the look's files. The page shows its words first, so no other wait implies this one."""

        def loaded() -> bool:
            self.page.evaluate(PAINTED)
            return not self._loading

        if not self.page.is_closed():
            wait_until(loaded, "the page's files")

    def press(self, name: str) -> None:
        self._press(self.page.get_by_role("button", name=name))

    def prefer(self, label: str, option: str) -> None:
        """Choose under "Display and sound"."""
        self._fill(self._unfold(self.page.locator("#preferences").get_by_label(label)), option)

    def pass_to(self, player: str) -> None:
        self.press(f"Pass it to {player}")

    def uncover(self) -> None:
        envelope = self.page.locator("#uncover")
        if not envelope.is_visible():
            expect(self.page.locator("#uncover:visible, #private:visible").first).to_be_visible()
        if envelope.is_visible():
            self._press(envelope)

    def hand(self) -> list[str]:
        """Uncover, and read the cards' labels."""
        self.uncover()
        return self.page.locator("#hand b").all_text_contents()

    def secrets(self) -> list[str]:
        """Uncover, and read the secrets that have come so far, oldest first."""
        self.uncover()
        slips = self.page.locator(".secrets li").evaluate_all("all => all.map(s => [s.value, s.textContent])")
        return [text for _, text in sorted(slips)]

    def wait_for_secret(self, words: str = "") -> str:
        """Uncover secrets as they come, until one holds these words. Returns the latest such."""
        while not (found := [secret for secret in self.secrets() if words.lower() in secret.lower()]):
            expect(self.page.locator("#uncover")).to_be_visible()
        return found[-1]

    def tap(self, label: str, blanks: Mapping[str, str] | None = None) -> None:
        """Use a move or a question. `blanks` maps each blank's label to an option's label, or to words."""
        named = self.page.get_by_text(label, exact=True)
        button = self._unfold(self.page.locator("ul.controls button").filter(has=named))
        form = button.locator("..")
        for name, answer in (blanks or {}).items():
            tiles = form.get_by_role("group", name=name, exact=True)
            if tiles.count():
                self._check(tiles.get_by_label(answer, exact=True))
            else:
                self._fill(form.get_by_label(re.compile(f"^{re.escape(name)}")), answer)
        self._press(button)

    def wait_for(self, words: str) -> None:
        """Wait until these words are on the screen."""
        expect(self.page.locator("body")).to_contain_text(words, use_inner_text=True)

    @property
    def status(self) -> str:
        return self.page.locator("#status").inner_text()

    @property
    def captions(self) -> list[str]:
        """All that the page shows the host to have said, oldest first."""
        earlier = self.page.locator("#earlier-captions li").all_text_contents()
        return earlier[::-1] + self.page.locator("#captions li").all_text_contents()

    @property
    def holds(self) -> list[str]:
        return [page["player"] for page in self.state.get("mine", [])]

    @property
    def frames(self) -> list[str]:
        """Every message that came over the socket."""
        # Playwright delivers events only during a call.
        self.page.evaluate("0")
        return list(self._frames)

    @property
    def state(self) -> dict:
        """The latest that the host sent."""
        return next(frame for frame in map(json.loads, reversed(self.frames)) if frame["type"] == "state")

    @property
    def received(self) -> str:
        """Every byte that the host sent: the page's own files, then the frames."""
        self._keep_files()
        return "\n".join(self._files + self.frames)

    def close(self) -> None:
        self.page.context.close()

    def _note_error(self, line: ConsoleMessage) -> None:
        """ "Failed to load resource" does not say which."""
        if line.type == "error":
            self.errors.append(f"{line.text} ({line.location['url']})")

    def _record(self, socket: WebSocket) -> None:
        socket.on("framereceived", lambda frame: self._frames.append(str(frame)))

    def _keep_files(self) -> None:
        """Chromium forgets a body once the page moves on."""
        while self._responses:
            response = self._responses.pop(0)
            self._files.append(f"{response.headers}\n{response.text()}")

    def _unfold(self, control: Locator) -> Locator:
        if control.is_visible():
            return control
        control.wait_for(state="attached")
        for fold in control.locator("xpath=ancestor::details").all():
            if fold.get_attribute("open") is None:
                self._press(fold.locator("> summary"))
        return control

    def _press(self, control: Locator) -> None:
        if self._keyboard:
            expect(control).to_be_enabled()
            self._reach(control)
            self.page.keyboard.press("Enter")
        else:
            control.click()

    def _fill(self, field: Locator, answer: str) -> None:
        is_list = field.evaluate("field => field.tagName") == "SELECT"
        if not self._keyboard:
            field.select_option(label=answer) if is_list else field.fill(answer)
            return
        self._reach(field)
        if is_list:
            for key in ["Home", *["ArrowDown"] * field.locator("option").all_text_contents().index(answer)]:
                self.page.keyboard.press(key)
        else:
            self.page.keyboard.type(answer)

    def _check(self, radio: Locator) -> None:
        if not self._keyboard:
            radio.check()
            return
        self._reach(radio)
        self.page.keyboard.press("Space")
        self._press_until(lambda: "" if radio.is_checked() else "ArrowDown", radio)

    def _reach(self, control: Locator) -> None:
        element = control.filter(visible=True).element_handle()
        self._press_until(lambda: element.evaluate(WAY_TO), control)

    def _press_until(self, next_key: Callable[[], str], goal: Locator) -> None:
        for _ in range(MOST_KEYS):
            if not (key := next_key()):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"The keyboard does not reach {goal}")
