"""How long a bot's turn takes to tell, at the normal length: `python -m benchmarks.bot_turns`."""

import json
from itertools import groupby
from statistics import median, quantiles

from tests.support.table import Table
from voice_host.games import GAMES
from voice_host.speaking.piper_voice import speak
from voice_host.storage.settings import load_settings

TURNS = 20


def bot_turns(game):
    """The lines of each turn that a bot takes against a lone player."""
    for seed in range(TURNS):
        table = Table(game, "Ann", bots=2, seed=seed, rich=True, ending="case")
        while not table.public.over:
            table.say(table.next_words())
            mover, owners = None, []
            for said in table.said[:-1]:
                mover = said.event.facts.get("player") if said.role == "move" else mover
                owners.append((mover, said))
            for owner, lines in groupby(owners, key=lambda pair: pair[0]):
                if owner in table.match.bots and not table.public.over:
                    yield [said for _, said in lines]


def main():
    settings = load_settings()
    voices = {"host": settings.voice, "guest": settings.guest_voice}
    for game in GAMES:
        turns = list(bot_turns(game))
        seconds = [
            sum(
                len(samples) / rate
                for samples, rate in (speak(said.text, voices[said.voice]) for said in turn)
            )
            for turn in turns[:: len(turns) // TURNS][:TURNS]
        ]
        print(
            json.dumps(
                {
                    "game": game,
                    "median": round(median(seconds), 1),
                    "ninth_decile": round(quantiles(seconds, n=10)[-1], 1),
                }
            )
        )


if __name__ == "__main__":
    main()
