"""The questions before a game. The next one is always the first whose answer is missing:

game -> board -> players -> opponents -> house rules -> phones

A story, or a game that is played together, needs only the first.

`commands/specs.py` says which method takes which answer at which stage.
"""

from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import TypeVar

from voice_host.core.commands import Stage
from voice_host.core.intents import Intent, Value
from voice_host.games.events import Event, Refusal, news
from voice_host.games.protocol import Config, Level, Prompt
from voice_host.host import names
from voice_host.host.game.kits import Shelf
from voice_host.host.lobby.plan import LEVELS, NAMELESS, Plan
from voice_host.host.lobby.roll import Roll
from voice_host.language.own_words.name_lists import has_nameless_speaker

T = TypeVar("T")
MOST_TITLES = 8
LONE_PLAYERS_OPPONENTS = 2
YES_NO, DICTATION = frozenset({"yes_no"}), frozenset({"dictation"})


def a_few_of(games: Sequence[T]) -> list[T]:
    """Those to name aloud: all of them, or of many, the first of ours and the last of the player's own."""
    return list(games) if len(games) <= MOST_TITLES else [*games[:3], *games[-2:]]


@dataclass
class Lobby:
    shelf: Shelf
    plan: Plan
    # Who played the latest game.
    last_players: Sequence[str] = ()
    # They have come straight from it, so a yes will do for their names.
    offers_last: bool = False
    roll: Roll = field(default_factory=Roll)
    # The house rules still to offer, once the usual rules have been declined.
    to_offer: list[str] = field(default_factory=list)
    start_anyway: bool = False

    def __post_init__(self) -> None:
        if self.plan.together and self.plan.game in self.shelf.kits:
            self._share_a_seat()

    @property
    def config(self) -> Config:
        return self.shelf.kits[str(self.plan.game)].config

    @property
    def stage(self) -> Stage:
        plan = self.plan
        if plan.game is None:
            return Stage.WHICH_GAME
        if plan.board is None:
            return Stage.WHICH_BOARD
        if plan.players is None:
            return self._names_stage
        if self._may_have_opponents and plan.bots is None:
            return Stage.OPPONENTS
        if self.to_offer:
            return Stage.HOUSE_RULE
        return Stage.USUAL_RULES if plan.house_rules is None and self.config.house_rules else Stage.PHONES

    @property
    def _names_stage(self) -> Stage:
        if len(self.roll.names) > self.config.most_players:
            return Stage.WHO_SITS_OUT
        if self.roll.one_at_a_time:
            return Stage.NEXT_NAME
        if self.roll.unsettled:
            return Stage.NICKNAME
        if self.roll.names:
            return Stage.NAMES_RIGHT
        return Stage.SAME_PLAYERS if self._offers_last else Stage.WHO_PLAYS

    @property
    def _offers_last(self) -> bool:
        return self.offers_last and NAMELESS not in self.last_players

    @property
    def listed(self) -> list[str]:
        """Everyone who is taken to be playing so far."""
        offered = self.last_players if self._offers_last and not self.roll.names else self.roll.names
        return [name for name in self.plan.players or offered if name != NAMELESS]

    @property
    def _ordinary(self) -> Collection[str]:
        return self.shelf.lobby.grammar.examples.ordinary

    @property
    def _may_have_opponents(self) -> bool:
        return len(self.plan.players or []) == 1 == self.config.fewest_players and self.plan.board == "hosted"

    @property
    def offers(self) -> tuple[Intent, ...]:
        """The other ways to play that are worth a button at this question: `story` and `together`."""
        if self.stage is Stage.WHICH_GAME:
            return () if self.plan.together else (Intent("story"), Intent("together"))
        is_apt = self.stage in (Stage.WHO_SITS_OUT, Stage.PHONES) or self._offer_to_one
        return (Intent(self._other_way),) if is_apt else ()

    @property
    def games(self) -> list[str]:
        """Those to choose from."""
        fits = self.shelf.has_hunt if self.plan.hunt else self.shelf.has_story
        return [name for name in self.shelf.kits if not self.plan.story or fits(name)]

    @property
    def _other_way(self) -> str:
        """How the chosen game is played by any number of people, with no phones."""
        return "story" if self.shelf.has_story(self.plan.game) else "together"

    @property
    def _offer_to_one(self) -> str:
        is_alone = len(self.plan.players or []) == 1 and self.plan.bots is None
        is_apt = is_alone and self.stage is Stage.USUAL_RULES and self.shelf.has_story(self.plan.game)
        return "offer-story-alone" if is_apt else ""

    def prompt(self, need_phones: Sequence[str], asked_for: Sequence[str]) -> Prompt | None:
        """The open question, or None when the game can start."""
        listed = self.roll.names
        match self.stage:
            case Stage.WHICH_GAME:
                return self._which_game()
            case Stage.WHICH_BOARD:
                return Prompt(news("which_board"), YES_NO | {"board"})
            case Stage.WHO_PLAYS:
                order = "youngest" if self.config.youngest_starts else self.plan.board
                return Prompt(news(f"who_plays_{order}"), DICTATION)
            case Stage.SAME_PLAYERS:
                return Prompt(news("same_players", names=list(self.last_players)), YES_NO | DICTATION)
            case Stage.NEXT_NAME:
                return Prompt(news("next_name" if listed else "first_name"), DICTATION)
            case Stage.NICKNAME:
                return Prompt(news("which_nickname", name=self.roll.nicknamed), DICTATION)
            case Stage.WHO_SITS_OUT:
                title, most = self.config.title, self.config.most_players
                offer = f"offer-{self._other_way}"
                return Prompt(
                    news("who_sits_out", names=listed, title=title, most=most, offer=offer), DICTATION
                )
            case Stage.NAMES_RIGHT:
                return Prompt(news("names_right", names=listed), YES_NO)
            case Stage.OPPONENTS:
                return Prompt(news("want_opponents"), YES_NO | {"number"})
            case Stage.USUAL_RULES:
                return Prompt(news("usual_rules", offer=self._offer_to_one), YES_NO)
            case Stage.HOUSE_RULE:
                return Prompt(news("house_rule", question=self.config.house_rules[self.to_offer[0]]), YES_NO)
        if self.start_anyway or not (need_phones or asked_for):
            return None
        if need_phones:
            event = news("need_phones", names=list(need_phones), offer=f"offer-{self._other_way}")
        else:
            event = news("seats_asked_for", names=list(asked_for))
        return Prompt(event, frozenset({"start"}))

    def _which_game(self) -> Prompt:
        named = a_few_of(games := self.games)
        titles = [self.shelf.kits[name].config.title for name in named]
        ways = {
            "which_hunt": self.plan.hunt,
            "which_story": self.plan.story,
            "which_together": self.plan.together,
        }
        kind = next((kind for kind, is_chosen in ways.items() if is_chosen), "which_game")
        event = (
            news(kind, titles=titles)
            if named == games
            else news("which_of_many", titles=titles, count=len(games))
        )
        return Prompt(event, frozenset({"game"}), offered=tuple({"game": name} for name in named))

    def offer_players(self, players: Sequence[str]) -> None:
        self.last_players, self.offers_last = players, True

    def suppose(self, game: str | None) -> None:
        """The game that is meant unless another is named, if it is still on the shelf."""
        self.plan.game = game if game in self.shelf.kits else self.plan.game

    def set_level(self, level: Level) -> None:
        self.plan.level = level

    def set_tips(self, wanted: bool) -> None:
        self.plan.tips = wanted

    # The game and the board

    def choose(self, intent: Intent) -> list[Event]:
        """A game or a board by its name, or the players' names."""
        if "game" in intent.slots:
            return self.choose_game(intent)
        if "board" in intent.slots and self.stage is Stage.WHICH_BOARD:
            return self.choose_board(intent)
        if "words" in intent.slots and self.plan.board and self.plan.players is None:
            return (self.drop if self.stage is Stage.WHO_SITS_OUT else self._take_names)(intent)
        raise Refusal("not_an_answer")

    def choose_game(self, intent: Intent) -> list[Event]:
        """ "Play Tharong", or "play Tharong with three expert opponents", or "with our own board"."""
        plan, slots = self.plan, intent.slots
        bots = int(slots["number"]) if "number" in slots else None
        Plan(bots=bots).check_bots(self.shelf.kits[str(slots["game"])].config)
        if plan.hunt and not self.shelf.has_hunt(str(slots["game"])):
            raise Refusal("has_no_hunt", title=self.shelf.kits[str(slots["game"])].config.title)
        if plan.game != slots["game"]:
            plan.house_rules = None
        plan.game, plan.level = str(slots["game"]), LEVELS.get(slots.get("level"), plan.level)
        plan.bots, self.to_offer = plan.bots if bots is None else bots, []
        title, lacks_story = self.config.title, plan.story and not self.shelf.has_story(plan.game)
        if lacks_story or bots or slots.get("board") == "table":
            self.leave_way()
        if plan.together:
            self._share_a_seat()
            return [] if plan.hunt else [news("chosen_story" if plan.story else "chosen_game", title=title)]
        if slots.get("board") == "table":
            plan.board, plan.bots = "table", None
        elif plan.bots or slots.keys() & {"level", "board"}:
            plan.board = "hosted"
        return [news("has_no_story" if lacks_story else "chosen_game", title=title), *self._recount()]

    def choose_way(self, intent: Intent) -> list[Event]:
        """ "The story" or "play together", of the game that is named, or else of the one already chosen."""
        plan, slots = self.plan, intent.slots
        if intent.name == "hunt":
            return self._choose_hunt(slots.get("game"))
        plan.story, plan.together, plan.hunt = intent.name == "story", True, False
        plan.level = LEVELS.get(slots.get("level"), plan.level)
        if "game" not in slots and plan.game and plan.story and not self.shelf.has_story(plan.game):
            title, plan.game = self.config.title, None
            return [news("no_story_in", title=title)]
        game = slots.get("game") or plan.game
        return self.choose_game(Intent("play", {"game": game})) if game else []

    def _choose_hunt(self, named: Value | None) -> list[Event]:
        plan, hunts = self.plan, list(filter(self.shelf.has_hunt, self.shelf.kits))
        game = named or (plan.game if plan.game in hunts else hunts[0] if len(hunts) == 1 else None)
        plan.game, plan.hunt, plan.story, plan.together = None, True, True, True
        return self.choose_game(Intent("play", {"game": game})) if game else []

    def leave_way(self) -> None:
        self.plan.story = self.plan.together = self.plan.hunt = False

    def _share_a_seat(self) -> None:
        """A mystery's cards make no game for one seat, so it is played together as its story."""
        self.plan.story = self.shelf.has_story(self.plan.game)
        self.plan.seat_together()

    def choose_board(self, intent: Intent) -> list[Event]:
        self.plan.board = (
            "table" if intent.name == "yes" or intent.slots.get("board") == "table" else "hosted"
        )
        return self._recount()

    def _recount(self) -> list[Event]:
        """If the players do not fit the game, the names are open again. None of them is lost."""
        plan = self.plan
        try:
            if plan.game and plan.players and plan.board:
                plan.check(self.config)
        except Refusal as misfit:
            listed = [player for player in plan.players or () if player != NAMELESS]
            too_few = plan.board == "table" and len(listed) < self.config.fewest_players
            self.roll.start_again(listed, one_at_a_time=too_few and bool(listed))
            plan.players = plan.bots = None
            return [] if self.stage is Stage.WHO_SITS_OUT else [misfit.event]
        is_alone = plan.game and plan.board and len(plan.players or []) == 1
        bots = plan.count_bots(self.config) if is_alone and plan.bots is None else 0
        return [news("bots_will_join" if bots > 1 else "a_bot_will_join", count=bots)] if bots else []

    # The players

    def play_alone(self, intent: Intent) -> list[Event]:
        if self.plan.players is not None:
            raise Refusal("not_an_answer")
        self.plan.board, self.plan.players = self.plan.board or "hosted", [NAMELESS]
        return self._recount() if self.plan.game else [news("needs_company")] * (not self.plan.together)

    def _take_names(self, intent: Intent) -> list[Event]:
        words = str(intent.slots["words"])
        if not (heard := self.roll.heard_in(words, self._ordinary)):
            raise Refusal("no_names_heard")
        if self.stage is Stage.SAME_PLAYERS:
            self.offers_last = False
            self.roll.start_again(self.roll.typed, one_at_a_time=False)
        added = news("name_added", names=self.roll.add_spoken(heard))
        if has_nameless_speaker(words):
            self.roll.one_at_a_time = True
            return [added, news("and_your_name")]
        return [added] if self.roll.one_at_a_time else []

    def join(self, intent: Intent) -> list[Event]:
        if "words" not in intent.slots:
            raise Refusal("no_names_heard")
        roll = self._roll_so_far()
        return self._grow(roll, roll.add_spoken([str(intent.slots["words"])]))

    def type_name(self, name: str) -> list[Event]:
        """From a phone, at any stage. One of the last game's players adds nobody to their list."""
        if self._offers_last and name in self.last_players and not (self.roll.names or self.plan.players):
            self.roll.typed.append(name)
            return []
        if name in self.roll.typed and name in self.listed:
            return []
        roll = self._roll_so_far()
        if not (self.plan.players or self._offers_last or names.sounding_like(name, roll.names)):
            roll.one_at_a_time = True
        roll.add_typed(name, self.last_players)
        return self._grow(roll, [name])

    def _roll_so_far(self) -> Roll:
        """A copy, so that a refusal changes nothing."""
        return replace(deepcopy(self.roll), names=self.listed)

    def _grow(self, roll: Roll, added: list[str]) -> list[Event]:
        plan = self.plan
        if plan.players is not None:
            if plan.game and plan.board:
                replace(plan, players=roll.names).check(self.config)
            plan.players = list(roll.names)
        self.roll = roll
        return [news("name_added", names=added)]

    def drop(self, intent: Intent) -> list[Event]:
        """Whoever is named sits out."""
        roll = self._roll_so_far()
        heard = roll.heard_in(str(intent.slots.get("words", "")), ())
        dropped = [name for name in map(roll.find, heard) if name]
        if not dropped:
            raise Refusal("not_on_the_list", names=roll.names) if roll.names else Refusal("no_names_yet")
        if self.stage is Stage.WHO_SITS_OUT and len(dropped) == self.config.most_players:
            # They have said who plays instead.
            dropped = [name for name in roll.names if name not in dropped]
        self.roll, self.plan.players, self.offers_last = roll, None, False
        return self.cross_out(dropped)

    def rename(self, intent: Intent) -> list[Event]:
        """One name was wrong. The others stay as they are, and the list is read back."""
        roll = self._roll_so_far()
        if not (old := roll.find(str(intent.slots.get("old", "")))):
            raise Refusal("not_on_the_list", names=roll.names) if roll.names else Refusal("no_names_yet")
        roll.rename(old, str(intent.slots.get("words", "")))
        self.roll, self.plan.players, self.offers_last = roll, None, False
        return [] if self.stage in (Stage.NAMES_RIGHT, Stage.WHO_SITS_OUT) else self.read_names(intent)

    def cross_out(self, dropped: Sequence[str]) -> list[Event]:
        for name in dropped:
            self.roll.drop(name)
        return [news("name_removed", names=list(dropped))]

    def take_last_players(self, intent: Intent) -> list[Event]:
        if not self.last_players:
            raise Refusal("no_last_players")
        self.roll.start_again(self.last_players, one_at_a_time=False)
        return self.settle_names(intent) if intent.name == "yes" else []

    def decline_last(self, intent: Intent) -> list[Event]:
        self.offers_last = False
        self.roll.start_again(self.roll.typed, one_at_a_time=bool(self.roll.typed))
        return []

    def end_list(self, intent: Intent) -> list[Event]:
        if not self.roll.names:
            raise Refusal("no_names_yet")
        self.roll.one_at_a_time = False
        return []

    def settle_names(self, intent: Intent) -> list[Event]:
        self.plan.players, self.offers_last = list(self.roll.names), False
        return self._recount()

    def redo_names(self, intent: Intent) -> list[Event]:
        self.roll.start_again([], one_at_a_time=True)
        self.offers_last = False
        return []

    def read_names(self, intent: Intent) -> list[Event]:
        return [news("names_so_far" if self.listed else "no_names_yet", names=self.listed)]

    def take_headcount(self, intent: Intent) -> list[Event]:
        plan = self.plan
        configs = [self.config] if plan.game else [kit.config for kit in self.shelf.kits.values()]
        most = max(config.most_players for config in configs)
        if int(intent.slots.get("number", 0)) > most and not plan.together:
            return [news("too_many_for_seats", most=most, offer=f"offer-{self._other_way}")]
        return [news("names_please" if plan.game and plan.board else "headcount_noted")]

    # Opponents, house rules and phones

    def choose_opponents(self, intent: Intent) -> list[Event]:
        bots = int(intent.slots.get("number", LONE_PLAYERS_OPPONENTS * (intent.name != "no")))
        Plan(board="hosted", players=self.plan.players, bots=bots).check(self.config)
        self.plan.bots = bots
        return []

    def choose_usual_rules(self, intent: Intent) -> list[Event]:
        usual = intent.name == "yes"
        self.plan.house_rules = self.plan.usual_rules(self.config) if usual else []
        self.to_offer = [] if usual else list(self.config.house_rules)
        return []

    def choose_house_rule(self, intent: Intent) -> list[Event]:
        rule = self.to_offer.pop(0)
        self.plan.house_rules = [*(self.plan.house_rules or []), *[rule] * (intent.name == "yes")]
        return []

    def skip_house_rules(self, intent: Intent) -> list[Event]:
        self.to_offer = []
        return []

    def start_now(self, intent: Intent) -> list[Event]:
        self.start_anyway = True
        return []

    def go_back(self, intent: Intent) -> list[Event]:
        """Forget the answer before this question, so that it is asked again."""
        plan, stage, roll = self.plan, self.stage, self.roll
        just_added = stage in (Stage.NEXT_NAME, Stage.WHO_SITS_OUT) or (
            stage is Stage.NAMES_RIGHT and self.offers_last
        )
        if intent.name == "undo" and just_added and roll.names:
            return self.cross_out(roll.names[-1:])
        if stage is Stage.WHICH_BOARD:
            plan.game = None
        elif stage is Stage.NAMES_RIGHT:
            roll.one_at_a_time = True
        elif stage is Stage.NICKNAME:
            roll.unsettled = []
        elif plan.players is None:
            plan.board = None
        elif stage in (Stage.HOUSE_RULE, Stage.PHONES) and self.config.house_rules:
            plan.house_rules, self.to_offer = None, []
        elif stage is not Stage.OPPONENTS and self._may_have_opponents:
            plan.bots = None
        else:
            listed = [player for player in plan.players if player != NAMELESS]
            roll.start_again(listed, one_at_a_time=bool(listed))
            plan.players = None
        return []
