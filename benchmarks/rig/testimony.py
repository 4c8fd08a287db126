"""Judges one deal's testimony as a whole, without the game's own way of finding the lie."""

from itertools import permutations

from voice_host.games.whodunit.interviews.evening import evening_of
from voice_host.games.whodunit.interviews.testimony import cleared_by, lie_in
from voice_host.games.whodunit.state import Statement


def agree(accounts):
    """Whether all of these could be true at once."""
    for (one, mine), (other, theirs) in permutations(accounts.items(), 2):
        together = mine.room == theirs.room
        if together != (other in mine.company) or (together and mine.pastime != theirs.pastime):
            return False
        if mine.thing == theirs.thing and not together:
            return False
        if together and {one, *mine.company} != {other, *theirs.company}:
            return False
    return True


def faults_in(config, random):
    culprit, scene, weapon = envelope = [random.choice(cards) for cards in config.groups.values()]
    evening = evening_of(config, envelope, random)

    def could_be_guilty(suspect):
        """The others agree, and none of them was with this suspect."""
        others = {name: account for name, account in evening.items() if name != suspect}
        return agree(others) and not any(suspect in account.company for account in others.values())

    statements = [
        Statement(witness, topic, cards, "", 0, 1)
        for witness, account in evening.items()
        for topic, cards in (
            ("where", [account.room]),
            ("company", account.company),
            ("saw", [account.thing]),
        )
    ]
    some = random.sample(statements, random.randrange(len(statements)))
    held = [card for card in config.cards if card not in envelope and random.random() < 0.3]
    lie = lie_in(statements)
    checks = {
        "nobody lies": not agree(evening),
        "not exactly one culprit": list(filter(could_be_guilty, evening)) == [culprit],
        "somebody was at the scene": all(account.room != scene for account in evening.values()),
        "an innocent had the weapon": [name for name in evening if evening[name].thing == weapon]
        == [culprit],
        "the lie is not caught": lie is not None and lie.liar == culprit,
        "the truth is ruled out": cleared_by(config, some, held).keys().isdisjoint(envelope),
    }
    return [fault for fault, passed in checks.items() if not passed]
