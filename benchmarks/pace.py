"""How long the host talks, and how often the players must, in the opening and in each turn and round."""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from statistics import fmean

from voice_host.app.launch import open_host
from voice_host.core.happenings import Typed
from voice_host.core.speech import Speech
from voice_host.host.answer import Answer
from voice_host.host.conversation.dialogue import Said
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.host.table import Venue
from voice_host.language import phrase
from voice_host.sound.samples import SPEAKING_RATE
from voice_host.speaking.clips import Delivery, SpokenLine, lines
from voice_host.storage.game_files import load_shelf
from voice_host.storage.settings import load_settings

ROUNDS = (1, 5)
# The game, its house rules, and whether the player stops to question suspects.
EVENINGS = {
    "Tharong": ("tharong", [], False),
    "Tharong, questioning suspects": ("tharong", ["interviews"], True),
    "Hidden Toys": ("hidden-toys", [], False),
    "Mansion": ("mansion", [], False),
    "The Halcyon Emerald": ("halcyon", ["interviews"], True),
    "The Runaway Hamster": ("hamster", ["interviews"], True),
}
INTERVIEWING = ("question", "ask_about")
shelf, settings = cache(load_shelf), cache(load_settings)


@cache
def _seconds(line: SpokenLine) -> float:
    return (len(line.clip()) + len(line.pause())) / SPEAKING_RATE


def seconds(speeches: list[Speech]) -> float:
    unnumbered = (Speech(speech.text, speech.cue, speech.voice) for speech in speeches)
    return sum(_seconds(line) for speech in unnumbered for line in lines(speech, settings(), Delivery()))


def _opening(answer: Answer) -> list[Speech]:
    """Up to the first move by a bot, or to the end of the first call for a person's."""
    before = {said.text for said in takewhile(lambda said: said.role != "move", answer.said)}
    return list(takewhile(lambda speech: speech.text in before, answer.aloud))


def _words(answer: Answer, *, asking: bool) -> str:
    """What a bot would say in this seat, but "roll" for "done" wherever that will serve."""
    match = answer.game.match
    if answer.game.dialogue.questions:
        return "yes"
    if match.kit.rules.is_spent(match.public):
        return "roll"
    move = match.advice(match.public.actor, "easy")
    if move.name in INTERVIEWING and not asking:
        legal = match.legal_actions(match.public.actor)
        move = next(each for each in legal if each.name in ("suggest", "end_turn"))
    return phrase(move, match.kit.language.grammar, answer.expectation)


@dataclass
class Round:
    utterances: int = 0
    own_turn: list[Speech] = field(default_factory=list)
    bots_turns: list[Speech] = field(default_factory=list)

    def add(self, answer: Answer, told: list[Said]) -> None:
        self.utterances += 1
        mover, theirs = "Ann", set()
        for said in told:
            mover = said.event.facts.get("player", mover) if said.role == "move" else mover
            # The last line may be the call for the player's next move.
            if mover != "Ann" and not (said is told[-1] and said.role == "talk"):
                theirs.add(said.text)
        for speech in answer.aloud:
            (self.bots_turns if speech.text in theirs else self.own_turn).append(speech)


def solo(game: str, rules: list[str], seed: int, *, asking: bool) -> tuple[float, float, dict[int, Round]]:
    """The seconds of the opening, those until the player's first move, and each of the player's rounds."""
    host = open_host(shelf(), Venue(loudspeaker=True), seed)
    answer = host.handle(Started(Plan(game, "hosted", ["Ann"], 2, rules, "easy", {"ending": "case"})))
    opening, rounds = seconds(_opening(answer)), defaultdict(Round)
    first_move = seconds(answer.aloud)
    while not (public := answer.game.match.public).over and public.round <= max(ROUNDS):
        number, told = public.round, len(answer.game.log)
        answer = host.handle(Typed(_words(answer, asking=asking)))
        rounds[number].add(answer, answer.game.log[told:])
    if public.over:
        rounds.pop(max(rounds))
    return opening, first_move, rounds


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.pace", description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, metavar="N")
    options = parser.parse_args()
    print(
        "| Alone with two bots | Opening | First move, at most | Round | Utterances | Own turn |"
        " Bots' turns | In all |"
    )
    print("|---" * 8 + "|")
    for title, (game, rules, asking) in EVENINGS.items():
        games = [solo(game, rules, seed, asking=asking) for seed in range(1, options.seeds + 1)]
        opening = fmean(opening for opening, _, _ in games)
        first_move = max(first_move for _, first_move, _ in games)
        for number in ROUNDS:
            played = [rounds[number] for _, _, rounds in games if number in rounds]
            if not played:
                continue
            own = fmean(seconds(each.own_turn) for each in played)
            bots = fmean(seconds(each.bots_turns) for each in played)
            utterances = fmean(each.utterances for each in played)
            figures = f"{utterances:.1f} | {own:.0f} s | {bots:.0f} s | {own + bots:.0f} s"
            print(f"| {title} | {opening:.0f} s | {first_move:.0f} s | {number} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
