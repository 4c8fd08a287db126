"""The expert's plan: the errand that does most for its chance of the money, per action spent."""

from collections import Counter
from collections.abc import Collection, Iterator
from math import prod
from statistics import fmean

from voice_host.core.intents import Intent
from voice_host.games.mansion.config import CLUE_USES, KEY, MansionConfig
from voice_host.games.mansion.knowledge import worth_searching
from voice_host.games.mansion.legality import step_toward
from voice_host.games.mansion.odds import money_odds, price_odds
from voice_host.games.mansion.state import MansionView

# Worth is measured in wins: finding the money without its cards, holding one of them, a rival's loss, a hint.
FINDING = 0.25
HOLDING = 0.25
DENYING = 0.5
HINT = 0.03
# One die must beat another.
TALK_WINS = 15 / 36


class Prospects:
    def __init__(self, config: MansionConfig, view: MansionView) -> None:
        self._config, self._view, self._public = config, view, view.public
        self._hand = view.public.hands[view.player]
        self._odds = money_odds(config, view)
        self._prices = {piece: price_odds(config, view, piece) for piece in self._odds}
        # The chance of each item and person being the pair that the money asks for.
        self._pairs: dict[tuple[str, str], float] = {}
        for piece, (items, people) in self._prices.items():
            for item in items:
                for person in people:
                    chance = self._odds[piece] * items[item] * people[person]
                    self._pairs[item, person] = self._pairs.get((item, person), 0) + chance
        furnished = {piece for room in self._public.furnished.values() for piece in room.furniture}
        self._unfound = [piece for piece in config.pieces if piece not in furnished]
        self._pointed_at = {int(h.about[0]) for h in view.seen.hints.values() if h.kind == "clue_in"}
        untouched = len(config.pieces) - len({*self._public.opened, *self._public.asked})
        self._clue_share = (config.holds.clues - len(self._public.clues_given)) / max(1, untouched)
        self._gains = {card: self._gain(card) for card in config.deck}
        self._clue = self._clue_worth()

    def take_worth(self, card: str, other: str) -> float:
        theirs = self._public.hands[other]
        loss = self._readiness(theirs) - self._readiness([held for held in theirs if held != card])
        return self._gains[card] + DENYING * loss

    def best_action(self) -> Intent | None:
        worth, action = max(self._errands(), key=lambda errand: errand[0], default=(0, None))
        return action if worth > 0 else None

    def _readiness(self, hand: Collection[str]) -> float:
        credit = (0, HOLDING, 1)
        return sum(
            chance * credit[(item in hand) + (person in hand)]
            for (item, person), chance in self._pairs.items()
        )

    def _gain(self, card: str) -> float:
        if card != KEY:
            return self._readiness([*self._hand, card]) - self._readiness(self._hand)
        if KEY in self._hand or not self._public.found_locked:
            return 0
        unexplored = len(self._config.numbers) - len(self._public.furnished)
        behind_a_door = sum(self._odds.get(piece, 0) for piece in self._unfound) / unexplored
        return FINDING * behind_a_door * len(self._public.found_locked)

    def _clue_worth(self) -> float:
        public = self._public
        deck = Counter(self._config.deck) - Counter(card for hand in public.hands.values() for card in hand)
        if deck:
            return fmean(self._gains[card] for card in deck.elements())
        rivals = public.rivals_with_cards(self._view.player)
        return max(
            (self.take_worth(card, other) for other in rivals for card in public.hands[other]), default=0
        )

    def _search_worth(self, piece: int) -> float:
        public = self._public
        if not worth_searching(self._view, piece):
            return 0
        if piece in public.clues_given or piece in self._pointed_at:
            return self._clue * (public.clues_given.get(piece, 0) < CLUE_USES)
        worth = 0.0
        if piece in self._odds:
            payable = self._payable(piece, self._hand)
            worth = self._odds[piece] * (payable + FINDING * (1 - payable))
        hint = HINT * (1 - max(self._odds.values()))
        if piece in public.asked:
            return worth + hint * len(public.asked[piece]) ** 2
        return worth + self._clue_share * self._clue + hint / 4

    def _errands(self) -> Iterator[tuple[float, Intent]]:
        config, public, me = self._config, self._public, self._view.player
        here, shut = public.places[me], [] if KEY in self._hand else public.found_locked
        unfound = fmean(map(self._search_worth, self._unfound)) if self._unfound else 0
        unexplored = len(config.numbers) - len(public.furnished)
        for room, steps in config.distances(here, shut).items():
            if room in public.furnished:
                worths = {piece: self._search_worth(piece) for piece in public.furnished[room].furniture}
                ranked = sorted(worths.values(), reverse=True)
            elif room in config.numbers:
                ranked = [unfound] * (len(self._unfound) // unexplored)
            else:
                continue
            # A walk is repaid by as many searches as are worth making at its end.
            rate = max(sum(ranked[:count]) / (steps + count) for count in range(1, len(ranked) + 1))
            if room == here:
                yield rate, Intent("search", {"furniture": max(worths, key=worths.__getitem__)})
            else:
                yield rate, step_toward(config, here, room, shut)
        yield from self._talks(here, shut)

    def _talks(self, here: int, shut: list[int]) -> Iterator[tuple[float, Intent]]:
        """A card won far from the money is lost again on the way, so it walks there first.

        Experts that talked from anywhere would pass two cards round for ever.
        """
        config, public = self._config, self._public
        favourite = max(self._odds, key=self._odds.__getitem__)
        room = public.room_of(favourite)
        # Nor is one card worth fighting for while the other is still in the deck.
        drawn = [card for hand in public.hands.values() for card in hand]
        stake = self._odds[favourite] * self._payable(favourite, drawn)
        for other in public.rivals_with_cards(self._view.player):
            theirs, talk = public.hands[other], Intent("talk", {"other": other})
            if KEY in theirs:
                yield TALK_WINS * self._gains[KEY], talk
            worth = TALK_WINS * stake * max(self.take_worth(card, other) for card in theirs)
            if room == here or self._payable(favourite, theirs) == 1:
                yield worth, talk
            elif room in config.distances(here, shut):
                yield worth, step_toward(config, here, room, shut)

    def _payable(self, piece: int, hand: Collection[str]) -> float:
        return prod(sum(chances[card] for card in chances if card in hand) for chances in self._prices[piece])
