"""A lone player who knows the games' words and nothing of this game but what the loudspeaker has said."""

import re
from collections import Counter

from tests.support.table import shelf

ENDINGS = ("play again?", "another mystery?")


class Listener:
    """`play` yields what to say, and is sent the lines of each answer."""

    def __init__(self, game):
        self.kit = shelf().kits[game]
        self.config = self.kit.config
        self.lines, self.everything = [], []

    def play(self):
        yield from self.say(f"play {self.config.title}")
        yield from self.say("just me")
        while self.last.endswith(("opponents?", "house rules.")):
            yield from self.say("yes")
        while not self.last.endswith(ENDINGS):
            yield from (self.say("yes") if re.search(r"sure\?|right\?|solution\?", self.last) else self.act())

    def say(self, words):
        self.lines = yield words
        self.everything += self.lines

    @property
    def last(self):
        return self.lines[-1] if self.lines else ""

    def named(self, things, text):
        """Those of these things that the text names, in its order."""
        places = {thing: re.search(rf"\b{self.name(thing)}\b", text, re.IGNORECASE) for thing in things}
        return sorted(
            (thing for thing, place in places.items() if place), key=lambda thing: places[thing].start()
        )

    def name(self, thing):
        return self.kit.glossary[str(thing)]


class MansionListener(Listener):
    """Searches whatever the host says is left, and otherwise takes the door that it has used least."""

    def __init__(self, game):
        super().__init__(game)
        self.tries = Counter()

    def act(self):
        if "?" in self.last:
            cards, rivals = (
                self.named(self.config.deck, self.last),
                re.findall(r"[A-Z]\w+(?=\?| or)", self.last),
            )
            yield from self.say(f"take {self.name(cards[0])}" if cards else f"from {rivals[0]}")
            return
        yield from self.say("look around")
        if "foyer, so" in self.lines[0]:
            yield from self.say("room eleven")
            return
        room, *searched, doors = self.lines
        pieces = set(self.named(self.config.pieces, room)) - set(
            self.named(self.config.pieces, " ".join(searched))
        )
        exits = self.named([*self.config.rooms, *(f"room-{number}" for number in self.config.numbers)], doors)
        options = [f"search {self.name(p)}" for p in sorted(pieces)] + [
            f"go to {self.name(e)}" for e in exits
        ]
        choice = min(options, key=self.tries.__getitem__)
        self.tries[choice] += 1
        yield from self.say(choice)


class TharongListener(Listener):
    """Follows the host's hints in the case. In the hunt it knows the riddles, as a good solver would."""

    def act(self):
        hunting, wanted = any("hid his fortune" in line for line in self.everything), self.last.lower()
        # Once the host has grown brief, "help" gives its question in full.
        if not re.search("reach|turn|suggest|answer|done", wanted) or wanted.startswith(("try", "nobody")):
            yield from self.say("help")
            wanted = self.lines[0].lower()
        if re.search("reach", wanted):
            rooms = self.named(self.config.rooms, wanted)
            goal = self.latest("clue lies in") if hunting else ""
            yield from self.say(f"go to {self.name((self.named(self.config.rooms, goal) or rooms)[0])}")
        elif hunting:
            yield from self.hunt(wanted)
        elif "turn" in wanted.split(".")[0] and "done" not in wanted:
            yield from self.say("roll the dice")
        else:
            yield from self.say("give me a hint")
            hint = next(line for line in self.lines if line.startswith(("Try suggesting", "You know enough")))
            suspect, room, weapon = (self.named(cards, hint)[0] for cards in self.config.groups.values())
            case = f"{self.config.suspects[suspect].occupation} with {self.name(weapon)}"
            if "accuse" in hint:
                yield from self.say(f"I accuse {case} in {self.name(room)}")
            else:
                yield from self.say(f"I suggest {case}" if "suggest" in wanted else "I am done")

    def hunt(self, wanted):
        verse = [line for line in self.everything if " of the verse: " in line]
        if "turn" in wanted and len(verse) >= 3:
            place = next(v for v in self.config.all_verses if any(line in verse[-1] for line in v.lines))
            yield from self.say(f"my guess is the {place.synonyms[0]}")
        elif "answer" in wanted:
            clue = self.latest("The clue:")
            yield from self.say(
                f"my answer is {next(r.answer for r in self.config.riddles if r.clue in clue)}"
            )
        else:
            yield from self.say("I am done" if "done" in wanted else "roll the dice")

    def latest(self, words):
        return next((line for line in reversed(self.everything) if words in line), "")


class ToysListener(Listener):
    """Goes for what it has not looked under, and asks what is left when it gets to the pavilion."""

    def act(self):
        wanted, covers = self.last, [*self.config.hiding_places, *self.config.pawns]
        if "turn" in wanted:
            yield from self.say("roll the die")
        elif "Which animal" in wanted:
            yield from self.say("what's left")
            for cards, line in zip(self.config.groups.values(), self.lines, strict=True):
                yield from self.say(f"I think it's {self.name(self.named(cards, line)[0])}")
        else:
            lifting = "agnifying" in " ".join(self.lines[-2:])
            yield from self.say("give me a hint")
            unseen, offered = self.named(covers, self.last), self.named(covers, wanted)
            if not unseen and not lifting:
                yield from self.say("go to the pavilion")
            else:
                choice = ([cover for cover in offered if cover in unseen] or offered or unseen)[0]
                yield from self.say(f"{'look under' if lifting else 'go to'} {self.name(choice)}")


LISTENERS = {"mansion": MansionListener, "tharong": TharongListener, "hidden-toys": ToysListener}
