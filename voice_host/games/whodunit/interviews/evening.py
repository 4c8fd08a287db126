"""The evening of the crime, as each suspect tells it.

The innocent spent it in twos or more, away from the scene, and tell the truth. The culprit claims the
company of some of them, names any room but the scene, and vouches for the very weapon. Each account has the
same form, so none gives itself away alone.
"""

from collections.abc import Sequence
from random import Random

from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.state import Account

# lines-interviews.yaml has the words for each.
PASTIMES = [f"pastime-{number}" for number in range(1, 33)]


def evening_of(config: CaseConfig, envelope: Sequence[str], random: Random) -> dict[str, Account]:
    culprit, _, weapon = envelope
    innocent, rooms, things = (
        random.sample([card for card in cards if card not in envelope], len(cards) - 1)
        for cards in config.groups.values()
    )
    count = min(len(innocent) // 2, len(rooms), len(things))
    parties = [innocent[first::count] for first in range(count)]
    *pastimes, invented = random.sample(PASTIMES, count + 1)
    accounts = {}
    for number, party in enumerate(parties):
        in_sight = things[number::count]
        for place, suspect in enumerate(party):
            company = [other for other in config.suspects if other in party and other != suspect]
            accounts[suspect] = Account(
                rooms[number], company, pastimes[number], in_sight[place % len(in_sight)]
            )
    accounts[culprit] = Account(
        random.choice(rooms), accounts[random.choice(innocent)].company, invented, weapon
    )
    return {suspect: accounts[suspect] for suspect in config.suspects}


def whereabouts(config: CaseConfig, random: Random) -> dict[str, str]:
    """Where the suspects wait to be questioned. It has nothing to do with the crime."""
    rooms = random.sample(list(config.rooms), len(config.rooms))
    return {suspect: rooms[place % len(rooms)] for place, suspect in enumerate(config.suspects)}
