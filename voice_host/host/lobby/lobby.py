"""The questions before a game. The next one is always the first whose answer is missing:

game -> board -> players -> opponents -> house rules -> phones
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from voice_host.core.intents import Intent
from voice_host.games.events import Event, Refusal, news
from voice_host.games.protocol import Config, Level, Prompt, Setup
from voice_host.games.state import BoardKind
from voice_host.host import names
from voice_host.host.game.kits import Shelf
from voice_host.language.name_lists import has_nameless_speaker, names_in

LEVELS: dict[object, Level] = {"easy": "easy", "normal": "normal", "expert": "expert"}
LONE_PLAYERS_OPPONENTS = 2
# What a lone player who gives no name is called.
NAMELESS = "Detective"
# Names may be typed before the game is chosen.
MOST_NAMES = 16
YES_NO = frozenset({"yes_no"})


@dataclass
class Plan:
    """A game as far as it has been chosen. None is still to be asked."""

    game: str | None = None
    board: BoardKind | None = None
    players: list[str] | None = None
    bots: int | None = None
    house_rules: list[str] | None = None
    level: Level = "normal"
    options: dict[str, str] = field(default_factory=dict)

    def count_bots(self, config: Config) -> int:
        """Unless a number was asked for, bots fill a hosted game up to its fewest seats."""
        if self.bots is not None:
            return self.bots
        return 0 if self.board == "table" else max(0, config.fewest_players - len(self.players or []))

    def usual_rules(self, config: Config) -> list[str]:
        alone = len(self.players or []) == 1 and self.board == "hosted"
        return [rule for rule in config.solo_rules if alone and rule in config.house_rules]

    def check_bots(self, config: Config) -> None:
        """Before the players are known: there is at least one."""
        if self.bots and self.bots >= config.most_players:
            raise Refusal("too_many_bots", title=config.title, most=config.most_players - 1)

    def check(self, config: Config) -> None:
        bots = self.count_bots(config)
        if bots and self.board == "table":
            raise Refusal("bots_need_hosted")
        if not config.fewest_players <= len(self.players or []) + bots <= config.most_players:
            raise Refusal(
                "seat_count", title=config.title, fewest=config.fewest_players, most=config.most_players
            )

    def setup(self, shelf: Shelf, seed: int, spoiled: list[str]) -> tuple[Setup, dict[str, Level]]:
        kit, humans = shelf.kits[str(self.game)], self.players or []
        taken = {names.sound_of(human) for human in humans}
        free = [name for name in kit.language.script.bots if names.sound_of(name) not in taken]
        bots = dict.fromkeys(free[: self.count_bots(kit.config)], self.level)
        return Setup(
            [*humans, *bots], self.board or "hosted", seed, self.house_rules or [], self.options, spoiled
        ), bots


@dataclass
class Lobby:
    shelf: Shelf
    plan: Plan
    # Who played the latest game.
    last_players: Sequence[str] = ()
    # They have come straight from it, so a yes will do for their names.
    offers_last: bool = False
    # Names so far, and whether they are still coming one at a time or await a yes.
    roll: list[str] = field(default_factory=list)
    one_at_a_time: bool = False
    # A list of names that was refused because two sound alike. One nickname mends it.
    unsettled: list[str] = field(default_factory=list)
    # The house rules still to offer, once the usual rules have been declined.
    to_offer: list[str] = field(default_factory=list)
    start_anyway: bool = False
    # The device on which each name on the roll was typed. It gets the seat once the names are settled.
    typed_on: dict[str, str] = field(default_factory=dict)
    # The settled names whose seats were taken in this lobby, not kept from an earlier game.
    taken: set[str] = field(default_factory=set)

    @property
    def _config(self) -> Config:
        return self.shelf.kits[str(self.plan.game)].config

    def prompt(self, need_phones: Collection[str] = (), asked_for: Collection[str] = ()) -> Prompt | None:
        """The open question, or None when the game can start."""
        plan = self.plan
        if plan.game is None:
            titles = [kit.config.title for kit in self.shelf.kits.values()]
            return Prompt(
                news("which_game", titles=titles),
                frozenset({"game"}),
                offered=tuple({"game": name} for name in self.shelf.kits),
            )
        if plan.board is None:
            return Prompt(news("which_board"), frozenset({"yes_no", "board"}))
        if plan.players is None:
            return self._names_prompt()
        if self._is_alone_on_hosted_board and plan.bots is None:
            return Prompt(news("want_opponents"), frozenset({"yes_no", "number"}))
        if self.to_offer:
            return Prompt(news("house_rule", question=self._config.house_rules[self.to_offer[0]]), YES_NO)
        if plan.house_rules is None and self._config.house_rules:
            return Prompt(news("usual_rules"), YES_NO)
        if need_phones and not self.start_anyway:
            return Prompt(news("need_phones", names=list(need_phones)), frozenset({"start"}))
        if asked_for and not self.start_anyway:
            return Prompt(news("seats_asked_for", names=list(asked_for)), frozenset({"start"}))
        return None

    def _names_prompt(self) -> Prompt:
        if self.one_at_a_time:
            return Prompt(news("next_name" if self.roll else "first_name"), frozenset({"dictation"}))
        if self.unsettled:
            return Prompt(news("which_nickname", name=self._nicknamed), frozenset({"dictation"}))
        if self.roll:
            return Prompt(news("names_right", names=self.roll), YES_NO)
        if self.offers_last and NAMELESS not in self.last_players:
            return Prompt(news("same_players", names=list(self.last_players)), YES_NO | {"dictation"})
        kind = "who_plays_youngest" if self._config.youngest_starts else f"who_plays_{self.plan.board}"
        return Prompt(news(kind), frozenset({"dictation"}))

    @property
    def _nicknamed(self) -> str:
        return [name for name in self.unsettled if names.sounding_like(name, self.unsettled)[1:]][-1]

    @property
    def _is_alone_on_hosted_board(self) -> bool:
        return (
            len(self.plan.players or []) == 1 == self._config.fewest_players and self.plan.board == "hosted"
        )

    def choose_game(self, intent: Intent) -> list[Event]:
        """ "Play Tharong", or "play Tharong with three expert opponents"."""
        plan, slots = self.plan, intent.slots
        Plan(bots=int(slots["number"]) if "number" in slots else None).check_bots(
            self.shelf.kits[str(slots["game"])].config
        )
        if plan.game != slots["game"]:
            plan.house_rules = None
        plan.game, plan.level = str(slots["game"]), LEVELS.get(slots.get("level"), plan.level)
        self.to_offer = []
        if "number" in slots:
            plan.bots = int(slots["number"])
        if plan.bots or "level" in slots:
            plan.board = "hosted"
        self._recount()
        return [news("chosen_game", title=self._config.title)]

    def _recount(self) -> None:
        """Players who were named before the game or the board may not fit it."""
        try:
            if self.plan.game and self.plan.players and self.plan.board:
                self.plan.check(self._config)
        except Refusal:
            self.plan.players = self.plan.bots = None
            self._list([])
            raise

    def add_name(self, name: str) -> list[Event]:
        """A name typed on a phone, which may come after the others have been settled."""
        plan = self.plan
        names.check_sounds([name], plan.players or self.roll)
        if plan.players is None:
            if len(self.roll) >= MOST_NAMES:
                raise Refusal("too_many_names")
            self.roll, self.one_at_a_time, self.unsettled = [*self.roll, name], True, []
        else:
            players = [name] if plan.players == [NAMELESS] else [*plan.players, name]
            if plan.game and plan.board:
                replace(plan, players=players).check(self._config)
            plan.players, self.roll = players, list(players)
        return [news("name_added", names=[name])]

    def drop_name(self, name: str) -> list[Event]:
        self._list([other for other in self.roll if other != name])
        return [news("name_removed", names=[name])]

    def _extend(self, new: list[str]) -> None:
        roll = names.tidy_all(self.roll + new)
        self.unsettled = [] if self.roll or self.one_at_a_time else roll
        names.check_sounds(roll[len(self.roll) :], self.roll)
        self.roll, self.unsettled = roll, []

    def _list(self, roll: list[str]) -> None:
        self.roll, self.unsettled = roll, []
        self.typed_on = {name: device for name, device in self.typed_on.items() if name in roll}

    def _go_back(self, question: str) -> None:
        """Forget the answer before this question, so that it is asked again."""
        plan = self.plan
        if question == "which_board":
            plan.game = None
        elif question == "names_right":
            self.one_at_a_time = True
        elif question == "which_nickname":
            self.unsettled = []
        elif plan.players is None:
            plan.board = None
        elif question in ("house_rule", "need_phones", "seats_asked_for") and self._config.house_rules:
            plan.house_rules, self.to_offer = None, []
        elif question != "want_opponents" and self._is_alone_on_hosted_board:
            plan.bots = None
        else:
            self.roll = [player for player in plan.players if player != NAMELESS]
            plan.players, self.one_at_a_time = None, bool(self.roll)

    def answer(self, question: Prompt, intent: Intent) -> list[Event]:
        plan, yes, slots = self.plan, intent.name == "yes", intent.slots
        match question.event.kind, intent.name:
            case "next_name", "undo":
                return self.drop_name(self.roll[-1])
            case kind, "undo" | "go_back" if kind != "which_game":
                self._go_back(kind)
            case _, "who_plays":
                listed = plan.players or self.roll
                return [news("names_so_far" if listed else "no_names_yet", names=listed)]
            case _, "answer" if "game" in slots:
                return self.choose_game(intent)
            case "which_board", "yes" | "no" | "answer" if intent.name != "answer" or "board" in slots:
                plan.board = "table" if yes or slots.get("board") == "table" else "hosted"
                self._recount()
            case _, "just_me" if plan.players is None:
                plan.board, plan.players = plan.board or "hosted", [NAMELESS]
                self._recount()
                return [] if plan.game else [news("needs_company")]
            case _, "join" | "drop" if "words" not in slots:
                raise Refusal("no_names_heard")
            case _, "join" if plan.players is not None:
                return self.add_name(names.tidy_all([*plan.players, str(slots["words"])])[-1])
            case "want_opponents", "yes" | "no" | "number" | "opponents":
                bots = int(slots.get("number", LONE_PLAYERS_OPPONENTS * (intent.name != "no")))
                Plan(board="hosted", players=plan.players, bots=bots).check(self._config)
                plan.bots = bots
            case "usual_rules", "yes" | "no":
                plan.house_rules = plan.usual_rules(self._config) if yes else []
                self.to_offer = [] if yes else list(self._config.house_rules)
            case "house_rule", "skip":
                self.to_offer = []
            case "house_rule", "yes" | "no":
                plan.house_rules = [*(plan.house_rules or []), *[self.to_offer.pop(0)] * yes]
            case "need_phones" | "seats_asked_for", "start" | "skip" | "end_turn" | "resume":
                self.start_anyway = True
            case _ if plan.board and plan.players is None:
                return self._take_names(question, intent)
            case _:
                raise Refusal("not_an_answer")
        return []

    def _names_in(self, words: str) -> list[str]:
        alone = names_in(words, one_at_a_time=True)
        if self.unsettled and not self.one_at_a_time and len(alone) == 1:
            return [alone[0] if name == self._nicknamed else name for name in self.unsettled]
        return names_in(words, one_at_a_time=self.one_at_a_time)

    def _take_names(self, question: Prompt, intent: Intent) -> list[Event]:
        match question.event.kind, intent.name:
            case _, "answer" if "words" in intent.slots:
                new = self._names_in(str(intent.slots["words"]))
                if len(self.roll + new) > self._config.most_players:
                    Plan(players=self.roll + new).check(self._config)
                if not new:
                    raise Refusal("no_names_heard")
                self._extend(new)
                if has_nameless_speaker(str(intent.slots["words"])):
                    self.one_at_a_time = True
                    return [news("name_added", names=new), news("and_your_name")]
                return (
                    [news("name_added", names=self.roll[-len(new) :])] if self.one_at_a_time and new else []
                )
            case _, "join":
                self._extend([str(intent.slots["words"])])
            case _, "same_players":
                if not self.last_players:
                    raise Refusal("no_last_players")
                self._list(list(self.last_players))
                self.one_at_a_time = False
            case "same_players", "yes" | "no":
                self.offers_last = False
                if intent.name == "yes":
                    self._list(list(self.last_players))
                    self.plan.players = list(self.roll)
                    self._recount()
            case _, "drop" if name := names.find(str(intent.slots["words"]), self.roll):
                return self.drop_name(name)
            case _, "headcount":
                return [news("names_please")]
            case "next_name", "end_turn":
                self.one_at_a_time = False
            case "names_right", "yes" | "end_turn":
                self.plan.players = list(self.roll)
                self._recount()
            case "names_right", "no":
                self._list([])
                self.one_at_a_time = True
            case _:
                raise Refusal("not_an_answer")
        return []
