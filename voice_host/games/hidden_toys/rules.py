"""Hidden Toys' rules: setting up, and what each action does."""

from collections.abc import Iterator
from random import Random
from typing import TypeVar

from voice_host.core.commands import Agreement, NameIs, Risk, Who
from voice_host.core.intents import Intent
from voice_host.games.commands import FINAL, UNDOABLE, move
from voice_host.games.events import Event, news, secret
from voice_host.games.hidden_toys import legality, path
from voice_host.games.hidden_toys.config import ToysConfig
from voice_host.games.hidden_toys.state import ToysHidden, ToysPublic, ToysSeen, ToysState
from voice_host.games.protocol import Prompt, Rules, Setup, Speaker
from voice_host.games.state import Chance, State

NAME = frozenset({"name"})
_T = TypeVar("_T")

MOVES = (
    move("roll", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SPEAKER),
    move("move", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
    move("look", UNDOABLE, Who.ON_TURN, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
    move("accuse", FINAL, Who.ON_TURN, Agreement.NEVER, Risk.GAME, NameIs.SPEAKER),
    move("recolour", UNDOABLE, Who.OWN_SEAT, Agreement.NEVER, Risk.MOVE, NameIs.SUBJECT),
)


class ToysRules(Rules[ToysConfig, ToysPublic, ToysHidden, ToysSeen]):
    harmless = frozenset(
        {
            "walked",
            "walked_toward_pavilion",
            "at_pavilion",
            "turn_ended",
            "turn_set",
            "pawn",
            "swap_the_pawns",
        }
    )

    def set_up(self, setup: Setup) -> tuple[ToysState, list[Event]]:
        config, players, chance = self.config, list(setup.players), Chance(setup.seed)
        hidden = self._hide({}, chance.draw())
        colours = self._colours(players, setup.earlier.colours if setup.earlier else {})
        public = ToysPublic(
            players=players,
            board=setup.board,
            house_rules=list(setup.house_rules),
            turn=players[0],
            colours=colours,
            spaces={colour: pawn.start for colour, pawn in config.pawns.items()},
            looked={player: [colour] for player, colour in colours.items()},
        )
        events = [news("opening"), *[news("lay_out")] * (not public.hosted)]
        events += [
            news("pawn", player=player, pawn=f"{colour}-in-full") for player, colour in colours.items()
        ]
        events += [secret(player, "own_toy", card=hidden.under[colour]) for player, colour in colours.items()]
        seen = {player: ToysSeen({colour: hidden.under[colour]}) for player, colour in colours.items()}
        return State(public, hidden, seen, chance), events

    def seat_latecomer(self, state: ToysState, player: str) -> list[Event]:
        public = state.public
        colour = next(colour for colour in self.config.pawns if colour not in public.colours.values())
        public.add_player(player)
        public.colours[player], public.looked[player] = colour, [colour]
        state.seen[player] = ToysSeen({colour: (toy := state.hidden.under[colour])})
        return [news("pawn", player=player, pawn=f"{colour}-in-full"), secret(player, "own_toy", card=toy)]

    def _colours(self, players: list[str], earlier: dict[str, str]) -> dict[str, str]:
        """Each player keeps the last game's pawn. One who goes by a pawn's colour or name gets that pawn."""
        claimed = {player: earlier[player] for player in players if earlier.get(player) in self.config.pawns}
        for player in (player for player in players if player not in earlier):
            for colour, pawn in self.config.pawns.items():
                if (
                    player.casefold() in (colour, pawn.name.split()[0].casefold())
                    and colour not in claimed.values()
                ):
                    claimed[player] = colour
        free = (colour for colour in self.config.pawns if colour not in claimed.values())
        return {player: claimed.get(player) or next(free) for player in players}

    def _hide(self, fixed: dict[str, str], random: Random) -> ToysHidden:
        """One under each cover, keeping the `fixed` ones. The last of each kind goes in the pavilion."""
        config, under, pavilion = self.config, dict(fixed), []
        for covers, cards in ((config.hiding_places, config.animals), (config.pawns, config.toys)):
            loose = [card for card in cards if card not in fixed.values()]
            random.shuffle(loose)
            under |= {cover: loose.pop() for cover in covers if cover not in fixed}
            pavilion += loose
        return ToysHidden(under, pavilion)

    def legal_actions(self, public: ToysPublic, player: str) -> list[Intent]:
        return legality.legal_actions(self.config, public, player)

    def synonyms(self, public: ToysPublic, action: Intent) -> list[Intent]:
        if action.name not in ("move", "look"):
            return []
        namings = [dict(action.slots)]
        if action.name == "move" and public.hosted and (stop := path.stop_meant(self.config, public, action)):
            namings += [{"pawn" if cover in self.config.pawns else "place": cover} for cover in stop.covers]
            namings += (
                [{"way": stop.way}, {"place": stop.toward}]
                if stop.way and not stop.covers
                else [{"way": stop.way}]
            )
        owners = {colour: player for player, colour in public.colours.items()}
        namings += [{"other": owners[str(slots["pawn"])]} for slots in namings if slots.get("pawn") in owners]
        return [Intent(name, slots) for slots in namings for name in ("move", "look")]

    def resolve(self, public: ToysPublic, player: str, intent: Intent) -> Intent:
        return legality.resolve(self.config, public, player, intent)

    def may_follow_roll(self, public: ToysPublic, player: str, intent: Intent) -> bool:
        # A way is no place to roll toward, and "go back" is often said of other things.
        if "way" in intent.slots:
            return False
        own = {player, public.colours[player]}
        return (
            intent.name in ("move", "look") and bool(intent.slots) and own.isdisjoint(intent.slots.values())
        )

    def reaches(self, public: ToysPublic, action: Intent) -> bool:
        if action.name != "move" or "place" not in action.slots or not public.hosted:
            return True
        if action == legality.TO_PAVILION:
            return path.reaches_gate(self.config, public)
        stop = path.stop_meant(self.config, public, action)
        return bool(stop and stop.covers)

    def perform(self, state: ToysState, player: str, action: Intent) -> Iterator[Event]:
        public = state.public
        match action.name:
            case "roll":
                face = public.face = state.chance.draw().choice(self.config.die)
                yield news(
                    "rolled" if isinstance(face, int) else face.replace("-", "_"), player=player, count=face
                )
            case "move":
                yield from self._move(state, player, action)
            case "look":
                yield from _look(
                    state, player, list(dict.fromkeys(map(str, action.slots.values()))), "looked"
                )
            case "accuse":
                yield from _answer(state, player, str(action.slots["animal"]), str(action.slots["toy"]))
            case "end_turn":
                public.pass_turn()
                yield news("turn_ended", player=player)
            case "recolour":
                yield from _swap_colours(state, public.colours[player], str(action.slots["pawn"]))
            case "set_turn":
                yield public.hand_turn_to(str(action.slots["other"]))

    def _move(self, state: ToysState, player: str, action: Intent) -> Iterator[Event]:
        config, public = self.config, state.public
        to_pavilion = action == legality.TO_PAVILION
        if to_pavilion and (not public.hosted or path.reaches_gate(config, public)):
            public.spaces[public.colours[player]], public.at_pavilion = config.gate, True
            yield news("at_pavilion", player=player)
        elif stop := path.stop_meant(config, public, action):
            public.spaces[public.colours[player]] = stop.space
            if stop.covers:
                yield from _look(state, player, stop.covers, "landed")
            else:
                public.pass_turn()
                yield news(
                    "walked_toward_pavilion" if to_pavilion else "walked", player=player, place=stop.toward
                )

    def prompt(self, public: ToysPublic) -> Prompt:
        if public.at_pavilion:
            return Prompt(news("which_animal"), NAME)
        if public.face is None:
            return Prompt(news("turn" if public.hosted else "turn_table", player=public.turn))
        if public.face == "magnifying-glass":
            pawns = legality.other_pawns(self.config, public)
            return Prompt(
                news("which_pawn", pawns=pawns), NAME, offered=tuple({"pawn": pawn} for pawn in pawns)
            )
        if public.face == "skateboard":
            return Prompt(news("where_to", places=list(self.config.hiding_places)), NAME)
        one, other = path.stops(self.config, public)
        kind = "three_ways" if path.reaches_gate(self.config, public) else "two_ways"
        offered = [path.move_to(self.config, public, stop).slots for stop in (one, other)]
        offered += [legality.TO_PAVILION.slots] * (kind == "three_ways")
        return Prompt(news(kind, one=one.label, two=other.label), NAME, offered=tuple(offered))

    def read_back(self, public: ToysPublic, player: str, action: Intent, speaker: Speaker) -> Event | None:
        if action.name == "accuse":
            return news("confirm_answer", player=player, **action.slots)
        # Turns can slip by in silence on a real board, and a peek for the wrong child cannot be unseen.
        if action.name == "look" and not public.hosted and speaker == "assumed":
            return news("confirm_look", player=player, covers=list(action.slots.values()))
        return None

    def solution(self, hidden: ToysHidden) -> Event:
        return news("solution", animal=hidden.pavilion[0], toy=hidden.pavilion[1])

    def redeal(self, state: ToysState, player: str, random: Random) -> ToysHidden:
        seen, public = state.seen[player], state.public
        wrong = [[animal, toy] for _, animal, toy in public.wrong]
        known = state.hidden.pavilion if seen.pavilion or public.solution_told else None
        while (hidden := self._hide(seen.under, random)).pavilion in wrong or known not in (
            None,
            hidden.pavilion,
        ):
            continue
        return hidden


def _swap_colours(state: ToysState, one: str, other: str) -> Iterator[Event]:
    """Two pawns change their paint and nothing else, so nobody gains a look or a step."""
    public, swap = state.public, {one: other, other: one}

    def repainted(by_cover: dict[str, _T]) -> dict[str, _T]:
        return {swap.get(cover, cover): value for cover, value in by_cover.items()}

    public.colours = {player: swap.get(colour, colour) for player, colour in public.colours.items()}
    public.looked = {player: [swap.get(c, c) for c in covers] for player, covers in public.looked.items()}
    public.spaces, state.hidden.under = repainted(public.spaces), repainted(state.hidden.under)
    for seen in state.seen.values():
        seen.under, seen.rounds = repainted(seen.under), repainted(seen.rounds)
    for player, colour in public.colours.items():
        if colour in swap:
            yield news("pawn", player=player, pawn=f"{colour}-in-full")
    if not public.hosted:
        yield news("swap_the_pawns", pawns=list(swap))


def _look(state: ToysState, player: str, covers: list[str], kind: str) -> Iterator[Event]:
    looked = state.public.looked[player]
    yield news(kind, player=player, covers=covers)
    for cover in covers:
        if state.public.hosted and cover not in looked:
            state.seen[player].rounds[cover] = state.public.round
        state.seen[player].under[cover] = state.hidden.under[cover]
        looked += [cover] * (cover not in looked)
        yield secret(player, "found", cover=cover, card=state.hidden.under[cover])
    state.public.pass_turn()


def _answer(state: ToysState, player: str, animal: str, toy: str) -> Iterator[Event]:
    public, (real_animal, real_toy) = state.public, state.hidden.pavilion
    if [animal, toy] == state.hidden.pavilion:
        public.finish(player)
        public.solution_told = True
        yield news("solved", player=player, animal=animal, toy=toy)
        return
    first_try = all(who != player for who, _, _ in public.wrong)
    public.wrong.append((player, animal, toy))
    if first_try and "second-chance" in public.house_rules:
        yield news("try_again", player=player, animal=animal, toy=toy)
    else:
        public.out.append(player)
        state.seen[player].pavilion = [real_animal, real_toy]
        yield news("answered_wrongly", player=player, animal=animal, toy=toy)
        if not public.still_in:
            public.finish(None)
            public.solution_told = True
            yield news("all_wrong", animal=real_animal, toy=real_toy)
            return
        yield news("sits_out", player=player)
        yield secret(player, "pavilion_holds", animal=real_animal, toy=real_toy)
    public.pass_turn()
