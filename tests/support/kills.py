"""Kills the real program in mid-game, starts it again, and compares it with a twin that was never stopped."""

import json
import os
import time
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlsplit

from websockets.sync.client import connect

from tests.support.program import running
from tests.support.table import Table, shelf
from voice_host.games.events import TABLE
from voice_host.storage.saves import SaveFile

DEVICE = "0123456789abcdef" * 2


@dataclass(frozen=True)
class Outcome:
    commands_kept: int
    question_was_open: bool
    faults: list[str]


def standing(match, talk):
    question = talk.questions.get(TABLE)
    return match.kit.pack(match.state), question and question.event


def twin_game(game, seed):
    """A whole game's commands, and how it stands before the first and after each."""
    twin, commands = Table(game, seed=seed, ending="case", puzzle="fresh", deductions="on"), []
    standings = [standing(twin.match, twin.answer.game.dialogue)]
    while not twin.public.over:
        words = twin.next_words()
        # An unanswered question about quitting makes kills with a question open as common as the others.
        for command in ["quit", "no", words] if len(commands) % 2 and words != "yes" else [words]:
            twin.type(command)
            commands.append(command)
            standings.append(standing(twin.match, twin.answer.game.dialogue))
    return commands, standings, twin.public.winner


@contextmanager
def phone(url):
    address = urlsplit(url).netloc
    with connect(f"ws://{address}/socket", origin=f"http://{address}") as socket:
        socket.send(json.dumps({"type": "hello", "device": DEVICE}))
        yield socket


def seats_held(socket):
    while (message := json.loads(socket.recv(timeout=60)))["type"] != "state":
        continue
    return [page["player"] for page in message.get("mine", [])]


def survives_a_kill(game, random, folder):
    seed, env = random.randrange(10**6), os.environ | {"VOICE_HOST_HOME": str(folder)}
    commands, standings, winner = twin_game(game, seed)
    with running(
        folder, game, "--players", "Ann,Ben,Cy", "--ending", "case", "--seed", seed, "--text", env=env
    ) as host:
        with phone(url := host.pair_url("Ann")) as socket:
            socket.send(json.dumps({"type": "pair", "token": url.rpartition("=")[2]}))
            host.wait_for("A phone has joined")
        host.type("\n".join(commands[:-1]))
        # Commands are now answered back to back, so the kill may fall anywhere within one.
        lines = len(host.lines) + random.randrange(len(commands))
        while len(host.lines) < lines and host.process.poll() is None:
            time.sleep(0.002)
        time.sleep(random.uniform(0, 0.02))
        host.process.kill()
        host.process.wait()
        answered = [(line["to"], line["text"]) for line in host.lines if "text" in line]

    (path,) = folder.glob("saves/*.sqlite3")
    saved = SaveFile(path).load(shelf())
    now = standing(saved.match, saved.dialogue)
    if now not in standings:
        return Outcome(0, False, ["the save holds part of a command"])
    kept, faults = standings.index(now), []
    if [(said.to, said.text) for said in saved.log][: len(answered)] != answered:
        faults.append("an answered command was lost")
    with running(folder, "--continue", "--text", env=env) as host:
        with phone(host.pair_url("Ann")) as socket:
            if seats_held(socket) != ["Ann"]:
                faults.append("the phone lost its seat")
        last_said = SaveFile(path).load(shelf()).log[len(saved.log) :][-1].event
        if now[1] not in (None, last_said):
            faults.append("the open question was not asked again")
        host.type("\n".join(commands[kept:]))
        host.process.stdin.close()
        host.process.wait()
        if {"game_over": True, "winner": winner} not in host.lines:
            faults.append("the game did not go on to the same end")
    return Outcome(kept, bool(now[1]), faults)
