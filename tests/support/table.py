"""A table for dialogue tests: the real host, with no sound and no server."""

from functools import cache
from itertools import count

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE
from voice_host.host.host import Host
from voice_host.host.lobby import Plan
from voice_host.host.secrets import for_loudspeaker
from voice_host.language import understand
from voice_host.storage.game_files import load_shelf

shelf = cache(load_shelf)


@cache
def plain_shelf():
    """A host that keeps to its first wording and adds no colour, so that a test of the rules can quote it."""
    plain = load_shelf()
    for language in (plain.lobby, *(kit.language for kit in plain.kits.values())):
        lines = {
            kind: line.model_copy(update={"say": line.say[:1]})
            for kind, line in language.script.lines.items()
        }
        language.script = language.script.model_copy(update={"lines": lines, "scenes": {}, "reveals": {}})
    return plain


class Table:
    """With no game, it opens in the lobby. Everyone has a phone, unless only one plays."""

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
        **options,
    ):
        names = players.split(",")
        self.host = Host(shelf() if rich else plain_shelf(), Plan(), count(seed))
        self.everything = []
        if game:
            self.host.table.paired = frozenset(names if len(names) > 1 else ())
            self.host.start(Plan(game, board, names, bots, list(rules), "easy", options))
        else:
            self.host.greet()
        self.listen()

    def listen(self):
        """Takes the host's answer. Returns what the loudspeaker says of it."""
        answer = self.host.answer()
        self.said, self.effects = answer.said, answer.effects
        self.everything += self.said
        self.heard = " ".join(said.text for said in for_loudspeaker(self.said, self.host.table.channels))
        return self.heard

    def say(self, *utterances):
        """Overheard, as speech is. Returns the answer to the last utterance."""
        for words in utterances:
            self.host.hear(understand(words, self.host.table.language.grammar, self.host.expectation()))
            self.listen()
        return self.heard

    def type(self, line):
        self.host.read(line)
        return self.listen()

    def tap(self, player, name, /, **slots):
        self.host.tap(player, Intent(name, slots), self.host.pages()[0].revision)
        return self.listen()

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
        return " ".join(said.text for said in self.said if said.to == player)

    def phone(self, player):
        return self.host.pages()[1][player]

    @property
    def match(self):
        return self.host.table.match

    @property
    def public(self):
        return self.match.state.public

    @property
    def hidden(self):
        return self.match.state.hidden

    def name(self, thing):
        return self.match.kit.glossary[str(thing)]
