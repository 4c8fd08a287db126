"""How long the host talks, and how often the players must, in the opening and in each round of a game."""

import argparse
from functools import cache
from itertools import takewhile
from statistics import fmean

from voice_host.app.launch import open_host
from voice_host.core.happenings import Typed
from voice_host.core.speech import Speech
from voice_host.games import GAMES
from voice_host.host.answer import Answer
from voice_host.host.host import Started
from voice_host.host.lobby import Plan
from voice_host.host.table_state import Venue
from voice_host.language import phrase
from voice_host.sound.samples import SPEAKING_RATE
from voice_host.speaking.clips import Delivery, SpokenLine, lines
from voice_host.storage.game_files import load_shelf
from voice_host.storage.settings import load_settings

ROUNDS = (1, 3, 5)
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


def _words(answer: Answer) -> str:
    """What a bot would say in this seat, but "roll" for "done" wherever that will serve."""
    match = answer.game.match
    if answer.game.dialogue.questions:
        return "yes"
    if match.kit.rules.is_spent(match.public):
        return "roll"
    return phrase(match.advice(match.public.actor, "easy"), match.kit.language.grammar, answer.expectation)


def solo(game: str, rules: list[str], seed: int) -> tuple[float, dict[int, tuple[int, list[Speech]]]]:
    """The opening's seconds, and by the player's round, their utterances and all that the host said."""
    host = open_host(shelf(), Venue(loudspeaker=True), seed)
    answer = host.handle(Started(Plan(game, "hosted", ["Ann"], 2, rules, "easy", {"ending": "case"})))
    opening, rounds = seconds(_opening(answer)), {}
    while not (public := answer.game.match.public).over and public.round <= max(ROUNDS):
        number = public.round
        answer = host.handle(Typed(_words(answer)))
        utterances, speeches = rounds.get(number, (0, []))
        rounds[number] = (utterances + 1, speeches + answer.aloud)
    if public.over:
        rounds.pop(max(rounds))
    return opening, rounds


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.pace", description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seeds", type=int, default=5, metavar="N")
    parser.add_argument("--house-rule", action="append", default=[], metavar="NAME")
    options = parser.parse_args()
    print(f"| Alone with two bots | Opening | {' | '.join(f'Round {number}' for number in ROUNDS)} |")
    print("|---" * (2 + len(ROUNDS)) + "|")
    for game in options.games:
        games = [solo(game, options.house_rule, seed) for seed in range(1, options.seeds + 1)]
        cells = [f"{fmean(opening for opening, _ in games):.0f} s"]
        for number in ROUNDS:
            played = [rounds[number] for _, rounds in games if number in rounds]
            utterances, time = fmean(n for n, _ in played), fmean(seconds(speeches) for _, speeches in played)
            cells.append(f"{time:.0f} s, {utterances:.1f} utterances")
        print(f"| {game} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
