"""A bot in the hunt. It cannot really read a riddle: it looks the answer up, and its level sets how soon."""

from random import Random

from voice_host.games.protocol import Level
from voice_host.games.tharong import corridor
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.puzzle import ANSWERS, LINES
from voice_host.games.tharong.state import TharongView
from voice_host.intents import Intent

# The chance that one try at a riddle, or at the verse, is right.
WIT = {"easy": 0.4, "normal": 0.6, "expert": 0.85}
LINES_BEFORE_GUESSING = {"easy": LINES, "normal": 5, "expert": 4}


def choose(config: TharongConfig, view: TharongView, level: Level, random: Random) -> Intent:
    public, seen, held = view.public, view.seen, view.seen.riddle
    inspired = random.random() < WIT[level]
    if public.stage == "start" and len(seen.lines) >= LINES_BEFORE_GUESSING[level]:
        fitting = [verse for verse in config.all_verses if set(seen.lines.values()) <= set(verse.lines)]
        untried = [verse for verse in config.all_verses if f"the {verse.synonyms[0]}" not in seen.guesses]
        wrong = [verse for verse in untried if verse not in fitting]
        return Intent(
            "guess",
            {"words": f"the {random.choice(wrong if wrong and not inspired else fitting).synonyms[0]}"},
        )
    if held and held.clue:
        right = next(riddle.answer for riddle in config.riddles if riddle.riddle == held.text)
        near = sorted(set(ANSWERS) - {right, *held.tried}, key=lambda answer: abs(answer - right))[:4]
        return Intent("solve", {"number": random.choice(near) if near and not inspired else right})
    here = public.rooms[view.player]
    goal = held.clue_room if held else here or corridor.open_rooms(config, public, view.player, "rolled")[0]
    if public.stage == "start":
        return Intent("stay" if goal == here else "roll")
    return Intent("move", {"room": goal}) if public.stage == "rolled" else Intent("end_turn")
