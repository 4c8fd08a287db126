"""From a bare `voice-host` to a won game, with only the loudspeaker and Chromium's accessibility tree."""

import re
import subprocess
from itertools import product
from random import Random

import pytest

from tests.support.program import COMMAND
from tests.support.pulse import wait_until
from tests.support.speech import transcribe

pytestmark = pytest.mark.slow

SOUNDS = [
    "zero oh",
    "one won",
    "two to too",
    "three",
    "four for",
    "five",
    "six",
    "seven",
    "eight ate a",
    "nine",
]
DIGITS = {word: str(digit) for digit, words in enumerate(SOUNDS) for word in words.split()}
FOLD = "DisclosureTriangle"
MOST_MOVES = 600


class ScreenReader:
    """Knows the page only as roles and names, and works it with the keyboard."""

    def __init__(self, page):
        self._page, self._keyboard, self._source = page, page.keyboard, None
        self._browser = page.context.new_cdp_session(page)
        self.look()

    def look(self):
        """All that is read until the next look is read from this one."""
        # Fetching the tree is slow, so it waits for the page to change.
        if (source := self._page.content()) != self._source:
            nodes = self._browser.send("Accessibility.getFullAXTree")["nodes"]
            self._source, self._tree = source, {node["nodeId"]: node for node in nodes}
        return self

    def _nodes(self, region):
        nodes = self._tree

        def walk(node, inside):
            role, name = node.get("role", {}).get("value"), node.get("name", {}).get("value", "")
            inside = inside or (role, name) == (("region", region) if region else ("main", ""))
            if inside and not node["ignored"]:
                dimmed = any(state["name"] == "disabled" for state in node.get("properties", []))
                yield role, name.strip(), None if dimmed else node.get("backendDOMNodeId")
            for child in node.get("childIds", []):
                yield from walk(nodes[child], inside) if child in nodes else ()

        return list(walk(next(iter(nodes.values())), False))

    def names(self, role, region=None):
        return [name for found, name, _ in self._nodes(region) if found == role and name]

    def read(self, region=None):
        return " ".join(self.names("StaticText", region))

    def _go_to(self, role, words):
        def matches():
            return [
                node
                for found, name, node in self._nodes(None)
                if node and found == role and re.search(words, name)
            ]

        wait_until(lambda: self.look() and matches(), f"a {role} called {words}")
        self._browser.send("DOM.focus", {"backendNodeId": matches()[-1]})

    def type(self, words, text):
        self._go_to("textbox", words)
        self._keyboard.type(text + "\n")

    def choose(self, role, words):
        self._go_to(role, words)
        self._keyboard.press("Space")

    def press(self, words):
        """Press a button, and wait for something to come of it."""
        self._go_to("button", words)
        before = self.read()
        self._keyboard.press("Space")
        wait_until(lambda: self.look().read() != before, f"an answer to {words}")


def numbers_heard(pulse):
    """Asks how to pair, then again at other speeds as a person might. Yields each port and code so far."""
    ports, codes = set(), set()
    for request in ("", "speak slower", "speak slower", "speak faster", "speak faster", "speak faster"):
        if request:
            pulse.say(request)
            pulse.wait_until_quiet()
        pulse.say("connect a phone")
        words = transcribe(pulse.wait_until_quiet(2.5), spelled=True).split()
        runs = "".join(DIGITS.get(word, " ") for word in words).split()
        ports |= {run for run in runs if len(run) == 5}
        codes |= {run for run in runs if len(run) == 4}
        yield from product(ports, codes)


def set_up_a_game(reader):
    reader.press("Hidden Toys")
    while reader.names("heading", "Set up the game"):
        answers = reader.names("button", "Set up the game")
        if "Yes" in answers:
            reader.press("^No$" if re.search("board|opponent", reader.read("Set up the game")) else "^Yes$")
        elif "That's everyone" in answers:
            reader.press("That's everyone")
        else:
            reader.type("Your name", "Ann")
            wait_until(lambda: "That's everyone" in reader.look().names("button"), "the name to be taken")


def take_a_step(reader, random):
    if any("new secret" in button for button in reader.names("button")):
        reader.press("new secret")
    notebook, moves = reader.read("Notebook"), reader.names("button", "Your move")
    certain = re.findall(r"([A-Z][a-z ]+) This is it", notebook)
    answering = reader.names(FOLD, "Your move")
    if "Yes" in moves:
        reader.press("^Yes$")
    elif answering and len(certain) == 2:
        reader.choose(FOLD, answering[0])
        for card in certain:
            reader.choose("radio", f"^{card}$")
        reader.press(answering[0])
        # The form folds itself at once, which is not yet the host's answer.
        wait_until(lambda: "Yes" in reader.look().names("button", "Your move"), "the guess to be read back")
    else:
        moves = [move for move in moves if move != "Undo"]
        if len(certain) == 2:
            wanted = [move for move in moves if "pavilion" in move]
        else:
            moves = [move for move in moves if "pavilion" not in move]
            wanted = [
                move for move in moves if "No peek" not in move and move.split(" the ")[-1] not in notebook
            ]
        reader.press(f"^{re.escape(random.choice(wanted or moves))}$")


def test_a_blind_player_pairs_by_ear_and_wins_with_a_screen_reader(pulse, new_phone, home):
    (home / "settings.yaml").write_text("bind: 127.0.0.1\nport: 0\n")
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(COMMAND, env=pulse.env, text=True, **pipes) as program:
        try:
            printed = next(line for line in program.stderr if "http://" in line)
            pulse.wait_until_quiet(2.5)
            # The print only marks what was heard, so that a slip of the ear cannot dial somebody else's port.
            right = tuple(re.findall(r"\d{4,}", printed))
            assert right in numbers_heard(pulse), "the address and the code cannot be taken in by ear"
            port, code = right

            phone = new_phone().open(f"http://127.0.0.1:{port}")
            reader = ScreenReader(phone.page)
            reader.type("Join code", code)
            set_up_a_game(reader)
            assert "Keep this phone awake" in reader.read("Ann's seat")
            random = Random(1)
            for _ in range(MOST_MOVES):
                if "Play again" in reader.names("button"):
                    break
                take_a_step(reader, random)

            assert {"You won.", "Ann won."} & set(reader.names("heading"))
            phone.finish_loading()
        finally:
            program.kill()
