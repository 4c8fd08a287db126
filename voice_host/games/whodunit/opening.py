"""Setting up a case: the deal, the weapons' places, and who starts."""

from math import ceil
from random import Random

from voice_host.games.events import Event, news, secret
from voice_host.games.protocol import Setup
from voice_host.games.state import Chance, State
from voice_host.games.whodunit import case
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.interviews import questioning
from voice_host.games.whodunit.state import CaseHidden, CasePublic, CaseSeen


def set_up(
    config: CaseConfig, setup: Setup, chance: Chance
) -> tuple[State[CasePublic, CaseHidden, CaseSeen], list[Event]]:
    players = list(setup.players)
    hidden = case.deal(config, players, chance.draw())
    laps = ceil(len(config.weapons) / len(config.rooms))
    rooms = chance.draw().sample(list(config.rooms) * laps, len(config.weapons))
    public = CasePublic(
        players=players,
        board=setup.board,
        house_rules=list(setup.house_rules),
        turn=players[0],
        ends_at_case=setup.options.get("ending") == "case",
        spaces=dict.fromkeys(players, 0),
        rooms=dict.fromkeys(players),
        weapons=dict(zip(config.weapons, rooms, strict=True)),
        hand_sizes={player: len(hand) for player, hand in hidden.hands.items()},
        experts=[bot for bot, level in setup.bots.items() if level == "expert"],
        deductions=setup.options.get("deductions") != "off",
    )
    if earlier := setup.earlier:
        public.choosers = [p for p in earlier.choosers if p in players and p not in setup.bots]
        public.deductions = earlier.deductions
    events = [
        news("opening"),
        news("cast", suspects=[f"{suspect}-in-full" for suspect in config.suspects]),
    ]
    events.append(_roll_for_first(public, chance.draw()) if public.hosted else news("lay_out"))
    events += [secret(player, "hand", cards=hand) for player, hand in hidden.hands.items()]
    seen = {player: CaseSeen(list(hand)) for player, hand in hidden.hands.items()}
    state = State(public, hidden, seen, chance)
    events[2:2] = questioning.begin(config, state)
    return state, events


def _roll_for_first(public: CasePublic, random: Random) -> Event:
    """The highest roll starts. Those who tie for it roll again."""
    contenders = public.players
    while True:
        rolls = {player: random.randint(1, 6) + random.randint(1, 6) for player in contenders}
        best = max(rolls.values())
        contenders = [player for player, total in rolls.items() if total == best]
        if len(contenders) == 1:
            public.turn = contenders[0]
            return news("rolled_highest", player=public.turn, count=best)
