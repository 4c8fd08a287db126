"""Everything that the host needs for one game, or for the lobby, already parsed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from voice_host.core.commands import Move, Risk, Who
from voice_host.core.intents import Intent, Value
from voice_host.games.commands import BARE_REPLIES, IN_EVERY_GAME, GameCommand
from voice_host.games.mystery.config import MysteryConfig
from voice_host.games.mystery.lore import Stock, Tale
from voice_host.games.protocol import Config, Game, Guide, Rules
from voice_host.games.state import State, View
from voice_host.games.story import story_game
from voice_host.games.story.config import StoryConfig, as_story
from voice_host.games.whodunit.config import CaseConfig
from voice_host.language import Grammar
from voice_host.language.phrases.grammar import Scoring
from voice_host.narration.retelling import in_the_writers_words
from voice_host.narration.script import Script
from voice_host.narration.spoken_names import names_in_full

AnyState = State[Any, Any, Any]
AnyView = View[Any, Any]


@dataclass
class Language:
    script: Script
    grammar_documents: Sequence[Mapping[str, Any]]
    scoring: Scoring | None = None
    # Another with the same documents, whose grammar is built once for both.
    kin: "Language | None" = None

    @cached_property
    def grammar(self) -> Grammar:
        return self.kin.grammar if self.kin else Grammar(self.grammar_documents, self.scoring)


@dataclass
class Kit:
    game: Game
    config: Config
    language: Language

    @property
    def grammar_name(self) -> str:
        return self.game.grammar or self.game.name

    @cached_property
    def rules(self) -> Rules[Any, Any, Any, Any]:
        return self.game.rules(self.config)

    @cached_property
    def guide(self) -> Guide[Any, Any, Any]:
        return self.game.guide(self.config)

    @cached_property
    def commands(self) -> dict[str, GameCommand]:
        return {spec.name: spec for spec in (*IN_EVERY_GAME, *self.game.commands)}

    @cached_property
    def turn_moves(self) -> frozenset[str]:
        """The moves that a turn is spent on, by their own names."""
        on_turn = (spec for spec in self.commands.values() if spec.who is Who.ON_TURN)
        return frozenset(spec.name for spec in on_turn if spec.risk >= Risk.MOVE) - set(BARE_REPLIES)

    def kind_of(self, action: Intent) -> Move:
        kind = self.commands[action.name].run
        assert isinstance(kind, Move)
        return kind

    def is_part_of_turn(self, action: Intent) -> bool:
        """False for a setting, which a seat may change at any time."""
        return self.commands[action.name].who is Who.ON_TURN

    @cached_property
    def glossary(self) -> dict[str, str]:
        return self.language.script.words | self.config.glossary()

    @cached_property
    def _states(self) -> TypeAdapter[AnyState]:
        return TypeAdapter(self.game.state)

    def pack(self, state: AnyState) -> Any:
        return self._states.dump_python(state, mode="json")

    def unpack(self, packed: Any) -> AnyState:
        return self._states.validate_python(packed)


@dataclass
class Stories:
    """What makes a detective's story of any case."""

    language: Language
    stock: Stock
    # For the cases that are not mysteries, by name.
    tales: Mapping[str, Tale]

    def of(self, kit: Kit) -> Kit | None:
        config, name = kit.config, kit.game.name
        if not isinstance(config, CaseConfig):
            return None
        return self.kit(name, as_story(config, self.stock, self.tales.get(name)))

    def kit(self, name: str, config: StoryConfig) -> Kit:
        script = in_the_writers_words(self.language.script, config)
        return Kit(story_game(name), config, replace(self.language, script=script, kin=self.language))


@dataclass
class Shelf:
    kits: Mapping[str, Kit]
    lobby: Language
    # What all mysteries share, before a writer's words are put in; and the names of those with mistakes.
    mysteries: Language
    left_out: Sequence[str] = ()
    stories: "Stories | None" = None

    def has_story(self, name: str | None) -> bool:
        return name in self.kits and isinstance(self.kits[str(name)].config, CaseConfig)

    def has_hunt(self, name: str | None) -> bool:
        config = self.kits[name].config if name in self.kits and name else None
        return isinstance(config, MysteryConfig) and config.hunt is not None

    def story_of(self, name: str) -> Kit | None:
        """None for a game that has no suspects."""
        return self.stories.of(self.kits[name]) if self.stories else None

    def spoken_names(self, kit: Kit | None, players: Sequence[str] = ()) -> dict[str, dict[str, Value]]:
        """The values that join the grammar's lists."""
        games: dict[str, Value] = {
            words: name
            for name, each in self.kits.items()
            for words in (each.config.title, *each.config.aliases)
        }
        own = kit.config.spoken_names() if kit else {}
        # "Jo Jr." is heard as "Jo Junior".
        said: dict[str, Value] = {form: name for name in players for form in (name, names_in_full(name))}
        return own | {"game": games, "player": said}
