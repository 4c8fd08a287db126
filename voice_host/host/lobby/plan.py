"""A game as far as it has been chosen, by the command line or in the lobby."""

from dataclasses import dataclass, field

from voice_host.games.events import Refusal
from voice_host.games.protocol import Config, Level, Setup
from voice_host.games.state import BoardKind
from voice_host.games.story.rules import ONLY_THE_HUNT
from voice_host.host import names
from voice_host.host.game.kits import Kit, Shelf
from voice_host.host.game.match import TOGETHER

LEVELS: dict[object, Level] = {"easy": "easy", "normal": "normal", "expert": "expert"}
# The seat of a lone player who gives no name, or of a table that plays together.
NAMELESS = "Detective"


@dataclass
class Plan:
    """None is still to be asked."""

    game: str | None = None
    board: BoardKind | None = None
    players: list[str] | None = None
    bots: int | None = None
    house_rules: list[str] | None = None
    level: Level = "normal"
    options: dict[str, str] = field(default_factory=dict)
    # Everyone shares one seat, whose secrets are said aloud. A story is always played so.
    together: bool = False
    story: bool = False
    # Of a mystery, only its riddles. They are played as its story's ending is.
    hunt: bool = False
    # Whether the players want each rule explained. If they have not said, only regulars are spared.
    tips: bool | None = None

    def __post_init__(self) -> None:
        self.story |= self.hunt
        self.together |= self.story

    @classmethod
    def for_story(
        cls, game: str | None, level: Level, options: dict[str, str], *, hunt: bool = False
    ) -> "Plan":
        """With no game, the lobby asks only which story."""
        plan = cls(game, level=level, options=options, story=True, hunt=hunt)
        if game:
            plan.seat_together()
        return plan

    def seat_together(self) -> None:
        """It leaves nothing to ask."""
        self.board, self.players, self.bots = "hosted", [NAMELESS], 0
        self.house_rules = [] if self.story else self.house_rules or []

    def kit(self, shelf: Shelf) -> Kit:
        kit = shelf.kits[str(self.game)]
        if not self.story:
            return kit
        if (story := shelf.story_of(kit.game.name)) is None:
            raise Refusal("has_no_story", title=kit.config.title)
        return story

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

    def setup(self, kit: Kit, seed: int, spoiled: list[str]) -> tuple[Setup, dict[str, Level]]:
        humans = self.players or []
        taken = {names.sound_of(human) for human in humans}
        free = [name for name in kit.language.script.bots if names.sound_of(name) not in taken]
        bots = dict.fromkeys(free[: self.count_bots(kit.config)], self.level)
        options = self.options | ({TOGETHER: "on"} if self.together else {})
        options |= {"level": self.level} if self.story else {}
        options |= {ONLY_THE_HUNT: "on"} if self.hunt else {}
        return Setup(
            [*humans, *bots], self.board or "hosted", seed, self.house_rules or [], options, spoiled
        ), bots
