"""Questions about the games themselves, for a table that has yet to choose."""

import re
from collections.abc import Callable

from voice_host.core.intents import Intent
from voice_host.games.events import Event, news
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.protocol import Config
from voice_host.host.commands.guidance import answer_aside
from voice_host.host.commands.runs import Act
from voice_host.host.lobby.lobby import a_few_of
from voice_host.host.table import TableState

# The age that is taken for "a child".
A_CHILD = 6


def _aside(answer: Callable[[TableState, Intent], list[Event]]) -> Act:
    return lambda table, command: answer_aside(table, command, answer(table, command.intent))


def _meant(table: TableState, query: Intent) -> list[Config]:
    """The game that is named, else the one that has been chosen, else all."""
    kits = table.shelf.kits
    if not table.lobby and "game" not in query.slots:
        return [table.match.kit.config]
    name = query.slots.get("game") or (table.lobby and table.lobby.plan.game)
    return [kits[str(name)].config] if name else a_few_of([kit.config for kit in kits.values()])


def first_sentence(text: str) -> str:
    """The stop after a short word with a capital, as in "Mrs." or "Col.", ends none."""
    return re.split(r"(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)(?<=[.!?]) ", text)[0]


def _described(config: Config) -> Event:
    seats = {"fewest": config.fewest_players, "most": config.most_players}
    return news("game_about", title=config.title, about=config.blurb, age=config.from_age, **seats)


@_aside
def which_games(table: TableState, query: Intent) -> list[Event]:
    configs = [kit.config for kit in table.shelf.kits.values()]
    briefs = [news("game_in_brief", title=config.title, about=config.blurb) for config in a_few_of(configs)]
    return [news("game_count", count=len(configs)), *briefs]


@_aside
def about_game(table: TableState, query: Intent) -> list[Event]:
    configs = _meant(table, query)
    if len(configs) == 1 and isinstance(config := configs[0], MysteryConfig):
        return [news("retold", text=first_sentence(config.story)), _described(config)]
    return [_described(config) for config in configs]


@_aside
def game_length(table: TableState, query: Intent) -> list[Event]:
    configs = sorted(_meant(table, query), key=lambda config: config.minutes)
    return [news("game_length", title=config.title, count=config.minutes) for config in configs]


@_aside
def game_for_age(table: TableState, query: Intent) -> list[Event]:
    configs, age = [kit.config for kit in table.shelf.kits.values()], int(query.slots.get("number", A_CHILD))
    youngest = min(configs, key=lambda config: config.from_age)
    if suited := [config.title for config in configs if config.from_age <= age]:
        return [
            news(
                "games_for_age" if "number" in query.slots else "games_for_children",
                titles=a_few_of(suited),
                count=age,
            )
        ]
    return [news("nearest_for_age", title=youngest.title, count=youngest.from_age)]


@_aside
def usual_rules(table: TableState, query: Intent) -> list[Event]:
    offers = dict.fromkeys(offer for config in _meant(table, query) for offer in config.house_rules)
    events = [news("usual_rules_are", names=[name.replace("-", " ") for name in offers])]
    kinds = (f"house_rule_{name}" for name in offers)
    explained = [news(kind) for kind in kinds if kind in table.language.script.lines]
    return events + explained if offers else [news("no_house_rules")]


@_aside
def needs(table: TableState, query: Intent) -> list[Event]:
    return [news(f"needs_{query.slots['what']}")]
