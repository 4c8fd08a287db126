"""Kills the real program in mid-game, starts it again, and compares it with a twin that was never stopped."""

import json
import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from websockets.sync.client import connect

from benchmarks.rig.program import running
from benchmarks.rig.table import Table, shelf
from voice_host.games.events import TABLE
from voice_host.storage.saves import SaveFile

DEVICE = "0123456789abcdef" * 2


@dataclass
class Outcome:
    """Of one kill."""

    question_was_open: bool = False
    # The kill left a journal behind, which SQLite must roll back.
    in_mid_write: bool = False
    faults: list[str] = field(default_factory=list)


def standing(match, talk):
    question = talk.questions.get(TABLE)
    return match.kit.pack(match.state), question and question.event


def twin_game(game, seed):
    """A whole game's commands, and how it stands before the first and after each."""
    twin = Table(game, seed=seed, rich=True, ending="case", puzzle="fresh", deductions="on")
    commands, standings = [], [standing(twin.match, twin.answer.game.dialogue)]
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


def pair(host):
    with phone(url := host.pair_url("Ann")) as socket:
        socket.send(json.dumps({"type": "pair", "token": url.rpartition("=")[2]}))
        host.wait_for("A phone has joined")


def faults_on_resuming(host, file, saved):
    with phone(host.pair_url("Ann")) as socket:
        if seats_held(socket) != ["Ann"]:
            yield "the phone lost its seat"
    last_said = file.load(shelf()).log[len(saved.log) :][-1].event
    if standing(saved.match, saved.dialogue)[1] not in (None, last_said):
        yield "the open question was not asked again"


def told(log):
    """The log also keeps what a brief host left unsaid, with no text."""
    return [(said.to, said.text) for said in log if said.text]


def kill_in_play(host, commands, share, random):
    """Commands are answered back to back, so the kill may fall anywhere within one."""
    lines = host.line_count + int(share * len(commands))
    host.type("\n".join(commands))
    while host.line_count < lines and host.process.poll() is None:
        time.sleep(0.002)
    time.sleep(random.uniform(0, 0.02))
    host.process.kill()
    host.process.wait()


def survives_kills(game, kills, random, folder, start=subprocess.Popen):
    """One game, killed and resumed so many times on the way to its end. Returns each kill's outcome."""
    seed, env = random.randrange(10**6), os.environ | {"VOICE_HOST_HOME": str(folder)}
    commands, standings, winner = twin_game(game, seed)
    arguments = [game, "--players", "Ann,Ben,Cy", "--ending", "case", "--seed", seed]
    outcomes, file, saved, kept = [], None, None, 0
    for kills_left in range(kills, -1, -1):
        with running(folder, *arguments, "--text", env=env, start=start) as host:
            if saved:
                outcomes[-1].faults += faults_on_resuming(host, file, saved)
            else:
                pair(host)
            if not kills_left:
                host.type("\n".join(commands[kept:]))
                host.process.stdin.close()
                host.process.wait()
                break
            # The first of so many moments, drawn evenly from the rest of the game.
            kill_in_play(host, commands[kept:-1], random.betavariate(1, kills_left), random)
        answered = [(line["to"], line["text"]) for line in host.lines if "text" in line]
        outcomes.append(outcome := Outcome(in_mid_write=any(folder.glob("saves/*-journal"))))
        (path,) = folder.glob("saves/*.sqlite3")
        file, earlier, arguments = SaveFile(path), saved.log if saved else [], ["--continue"]
        saved = file.load(shelf())
        if (now := standing(saved.match, saved.dialogue)) not in standings[kept:]:
            outcome.faults.append("the save holds part of a command")
            return outcomes
        kept, outcome.question_was_open = standings.index(now, kept), bool(now[1])
        owed = told(earlier) + answered
        if told(saved.log)[: len(owed)] != owed:
            outcome.faults.append("an answered command was lost")
    if {"game_over": True, "winner": winner} not in host.lines:
        for outcome in outcomes:
            outcome.faults.append("the game did not go on to the same end")
    return outcomes
