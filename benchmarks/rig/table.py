"""A table to talk at: the real host, with no sound and no server."""

import hashlib
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from voice_host.core.happenings import (
    Chosen,
    Joined,
    NameTyped,
    SeatPicked,
    SecretsRead,
    Tapped,
    Tick,
    Typed,
    Written,
)
from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, news
from voice_host.host.host import Host, Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import phrase, understand
from voice_host.models.sentence_encoder import CachedScorer
from voice_host.narration.narrator import Narrator
from voice_host.storage.game_files import load_shelf
from voice_host.storage.yaml_files import read_yaml

ADDRESS = "http://127.0.0.1:8080"
SCREEN = "5" * 32
shelf = cache(lambda: load_shelf(CachedScorer))


@cache
def plain_shelf():
    """A host that keeps to its first wording and adds no colour, so that a test of the rules can quote it."""

    def plain(language):
        lines = {
            kind: line.model_copy(update={"say": line.say[:1]})
            for kind, line in language.script.lines.items()
        }
        script = language.script.model_copy(update={"lines": lines, "scenes": {}, "reveals": {}})
        return replace(language, script=script, kin=language)

    rich = shelf()
    kits = {name: replace(kit, language=plain(kit.language)) for name, kit in rich.kits.items()}
    return replace(rich, kits=kits, lobby=plain(rich.lobby))


def device_of(name):
    """The key of the phone that a test calls by this name."""
    return hashlib.md5(name.encode()).hexdigest()


def new_host(rich=False, seed=1, own_shelf=None, **venue):
    keys = (f"key-{seed}-{number}" for number in count())
    return Host(own_shelf or (shelf() if rich else plain_shelf()), Venue(ADDRESS, **venue), count(seed), keys)


def wording(kind, game=None, /, *, recap=False, **facts):
    """A line as the script has it now, for where there is only text: a notice, a page or a terminal."""
    kit = shelf().kits[game] if game else None
    script = (kit.language if kit else shelf().lobby).script
    narrator = Narrator(script, kit.glossary if kit else script.words, None, {})
    return (narrator.recap if recap else narrator.facts)(news(kind, **facts))


@cache
def known_kinds():
    files = (Path(__file__).parents[2] / "config").rglob("lines*.yaml")
    return {kind for file in files for kind in read_yaml(file).get("lines", ())}


class Lines(str):
    """What the host said, as text that also knows its events, so that a test need not quote it."""

    def __new__(cls, said=()):
        lines = super().__new__(cls, " ".join(line.text for line in said))
        # A bot's move is one event, though the host and the bot each say a part.
        lines.events = list({id(line.event): line.event for line in said}.values())
        lines.kinds = [event.kind for event in lines.events]
        return lines

    def has(self, kind, /, **facts):
        """Whether there is an event of this kind, with at least these facts."""
        # Or `not has(...)` would pass for ever once a kind is renamed.
        assert kind in self.kinds or kind in known_kinds(), f"no line is called '{kind}'"
        return any(event.kind == kind and facts.items() <= event.facts.items() for event in self.events)

    def only(self, kind, /, **facts):
        """Whether that event is all that was said."""
        return self.kinds == [kind] and self.has(kind, **facts)

    def facts(self, kind):
        """Those of the one event of this kind."""
        assert self.kinds.count(kind) == 1, f"not one '{kind}' in {self!r}"
        return self.events[self.kinds.index(kind)].facts

    def __repr__(self):
        told = (f"{event.kind} {event.facts}" if event.facts else event.kind for event in self.events)
        return f"<{'; '.join(told)}>"


def spoken(answer):
    """The lines that reached the loudspeaker, which itself is given only their text."""
    said = iter(answer.said)
    return Lines([next(line for line in said if line.text == speech.text) for speech in answer.aloud])


class Table:
    """With no game, it opens in the lobby. Everyone has a phone, unless only one plays or `phones` is off.

    All goes through `Host.handle`. A test that must look at the game, or stack the deck, has it from the
    answer, where it is handed out to be saved.
    """

    def __init__(
        self,
        game=None,
        players="Ann,Ben,Cy",
        board="hosted",
        *,
        seed=1,
        bots=0,
        rules=(),
        rich=False,
        phones=True,
        printing=False,
        loudspeaker=False,
        knows_voices=False,
        started=None,
        own_shelf=None,
        **options,
    ):
        names = players.split(",")
        self.host = new_host(
            rich, seed, own_shelf, printing=printing, loudspeaker=loudspeaker, knows_voices=knows_voices
        )
        self.everything, self._shelf = [], own_shelf or (shelf() if rich else plain_shelf())
        self.handle(
            started or Started(Plan(game, None, None, bots, list(rules), "easy", options) if game else Plan())
        )
        if game:
            # The phones come in the lobby, as they do at a real table.
            self._seat(names, board, phones and len(names) > 1)

    def _seat(self, names, board, phones):
        self.handle(Joined(SCREEN))
        self.choose("Yes" if board == "table" else "No")
        if phones:
            for name in names:
                self.handle(Joined(device_of(name)))
                self.handle(NameTyped(device_of(name), name))
            self.choose("That's everyone")
        else:
            self.type(f"{', '.join(names)},")
        self.choose("Yes")
        if not self.answer.game:
            self.choose("Start")
        # What the lobby said last is not part of the game.
        self.said, self.everything = list(self.answer.game.log), list(self.answer.game.log)

    def handle(self, happening):
        """Returns what the loudspeaker says of it."""
        self.answer = self.host.handle(happening)
        self.said = self.answer.said
        self.everything += self.said
        self.heard = spoken(self.answer)
        return self.heard

    @property
    def grammar(self):
        return (self.match.kit.language if self.answer.game else self._shelf.lobby).grammar

    def say(self, *utterances):
        """Overheard, as speech is. Returns the answer to the last utterance."""
        for words in utterances:
            self.handle(understand(words, self.grammar, self.answer.expectation))
        return self.heard

    def type(self, line):
        return self.handle(Typed(line))

    def tap(self, player, name, /, **slots):
        return self.handle(Tapped(device_of(player), player, Intent(name, slots), self.screen.revision))

    def write(self, player, text):
        """In the text box on the player's phone."""
        return self.handle(Written(device_of(player), player, text, self.screen.revision))

    def choose(self, label):
        """Taps one of the lobby's buttons."""
        (control,) = (control for control in self.screen.choices if control.label == label)
        return self.handle(Chosen(SCREEN, control.intent, self.screen.revision))

    def pick_seat(self, player, phone=None):
        """From the player's own phone, unless another is named."""
        self.handle(Joined(device := device_of(phone or player)))
        return self.handle(SeatPicked(device, player))

    def read_secrets(self, player):
        return self.handle(SecretsRead(device_of(player), player, len(self.phone(player).secrets)))

    def silence(self, seconds):
        self.handle(Tick(0))
        return self.handle(Tick(seconds))

    @property
    def question(self):
        return self.answer.game.dialogue.questions.get(TABLE)

    def in_words(self, intent):
        return phrase(intent, self.grammar, self.answer.expectation)

    def next_words(self, level="easy"):
        """What a bot would say in the seat that is to play."""
        return "yes" if self.question else self.in_words(self.match.advice(self.public.actor, level))

    def refuses(self, words):
        """Says something that must be refused and change nothing. Returns the reason."""
        before = self.match.kit.pack(self.match.state)
        reason = self.say(words)
        assert [said.role for said in self.said] == ["refusal"], reason
        assert self.match.kit.pack(self.match.state) == before
        return reason

    def told(self, player):
        """What the last answer held for this player alone."""
        assert player != TABLE
        return Lines([said for said in self.said if said.to == player])

    def tip(self, kind):
        """The instruction that follows this line the first time. It has no event of its own."""
        return self.match.kit.language.script.lines[kind].tip

    def page(self, phone):
        return self.answer.page_for(device_of(phone))

    def holds(self, phone):
        return [seat.player for seat in page.mine] if (page := self.page(phone)) else []

    def phone(self, player):
        (seat,) = (seat for seat in self.page(player).mine if seat.player == player)
        return seat

    @property
    def screen(self):
        """What a joined device with no seat shows."""
        if not self.answer.page_for(SCREEN):
            self.answer = self.host.handle(Joined(SCREEN))
        return self.answer.page_for(SCREEN).table

    @property
    def match(self):
        return self.answer.game.match

    @property
    def public(self):
        return self.match.state.public

    @property
    def hidden(self):
        return self.match.state.hidden

    def name(self, thing):
        return self.match.kit.glossary[str(thing)]
