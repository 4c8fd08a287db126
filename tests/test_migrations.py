"""What every release has stored must open whole. The files in tests/saves are never rewritten."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from tests.support.program import play
from tests.support.table import Table, device_of, shelf, wording
from voice_host.core.errors import Fault
from voice_host.core.happenings import LinkOpened
from voice_host.games import GAMES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.storage.save_file import SaveFile
from voice_host.storage.saves import Saves

RELEASED = sorted((Path(__file__).parent / "saves").glob("*.sqlite3"))
# One home's whole folder: a mystery with interviews, Mansion with a player away, and a hunt in progress.
FOLDER = Path(__file__).parent / "saves" / "format-1-3f07b2d"
PLAYED_IN_ORDER = ("picnic", "mansion", "tharong")


@pytest.fixture
def files(home):
    shutil.copytree(FOLDER, home / "saves")
    paths = {game: next(home.glob(f"saves/{game}-*")) for game in PLAYED_IN_ORDER}
    for at, path in enumerate(paths.values()):
        os.utime(path, (at, at))
    return paths


def change(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


def is_held_in(old, new):
    """A later release may add fields, and nothing else."""
    if isinstance(old, dict):
        return all(is_held_in(value, new[key]) for key, value in old.items())
    return len(old) == len(new) and all(map(is_held_in, old, new)) if isinstance(old, list) else old == new


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
def test_a_game_saved_by_an_earlier_release_opens_whole_and_plays_to_the_end(released, home):
    (home / "saves").mkdir()
    path = Path(shutil.copy(released, home / "saves"))
    expected = json.loads(released.with_suffix(".json").read_text(encoding="utf-8"))
    saves = Saves()
    saved, phones = saves.load(SaveFile(path), shelf()), saves.phones(SaveFile(path))
    pairings = {key: part for key, part in asdict(phones.seating).items() if key in expected["pairings"]}
    pairings["seats"] = {n: {"token": s.token, "devices": s.devices} for n, s in phones.seating.seats.items()}
    table = Table(started=Started(Plan(), seating=phones.seating, saved=saved, resume=True))

    assert table.said[-1].event.kind == expected["question"]
    assert table.heard.has("left_at_quitting") == (expected["question"] == "confirm_quit")
    assert (phones.port, pairings) == (expected["port"], expected["pairings"])
    for player, seat in expected["pairings"]["seats"].items():
        assert all(table.answer.page_for(device).mine[0].player == player for device in seat["devices"])
        table.handle(LinkOpened(device_of(player), seat["token"]))
    assert {p: [m.text for m in table.phone(p).secrets] for p in table.match.humans} == expected["secrets"]
    assert dict(table.match.kit.rules.solution(table.hidden).facts) == expected["solution"]
    assert table.type("who is playing").has("turn_order")
    assert "Priya" in table.type("Priya wants to join")
    if table.public.hosted:
        table.match.bots = dict.fromkeys(table.public.players, "easy")
        assert list(table.match.bot_moves(alone=True))
        assert table.public.winner


def test_there_is_a_released_save_of_every_game_on_each_board():
    kinds = {
        (game.match.kit.game.name, game.match.public.board)
        for game in (SaveFile(p).load(shelf()) for p in RELEASED)
    }

    assert kinds == {(game, board) for game in GAMES for board in ("hosted", "table")}


@pytest.mark.parametrize("game", PLAYED_IN_ORDER)
def test_a_game_of_the_latest_release_is_whole_before_and_after_it_is_written_again(files, game):
    expected = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))[game]
    saves, path = Saves(), files[game]
    opened = saves.load(SaveFile(path), shelf())
    assert path.read_bytes() == (FOLDER / path.name).read_bytes()

    Table(started=Started(Plan(), saved=opened, resume=True))
    saves.keep(opened)

    for saved in (SaveFile(FOLDER / path.name).load(shelf()), SaveFile(path).load(shelf())):
        match, log = saved.match, saved.log[: expected["events"]]
        assert is_held_in(expected["state"], match.kit.pack(match.state))
        assert (len(match.earlier), match.bots) == (expected["undoable"], expected["bots"])
        assert (saved.dialogue.marks, saved.attendance.stood_in_for) == (
            expected["marks"],
            expected["stood_in_for"],
        )
        assert {p: [said.text for said in log if said.to == p] for p in match.humans} == expected["secrets"]
    assert SaveFile(path).played().order == 1
    assert saves.files()[-1].path == path
    match.bots = dict.fromkeys(match.public.players, "easy")
    assert list(match.bot_moves(alone=True))


def test_the_phones_of_the_latest_release_keep_their_port_and_their_seats(files):
    stored = json.loads((FOLDER / "seating.json").read_text(encoding="utf-8"))

    phones = Saves().phones(SaveFile(files["tharong"]))

    assert is_held_in(stored, asdict(phones))


@pytest.mark.slow
def test_the_program_continues_the_hunt_of_the_latest_release_and_lists_every_game(files):
    printed = play("--continue", typed="what saved games do you have\n").stdout

    assert wording("welcome_back", title="Tharong") in printed
    assert "Mansion was last played" in printed


def test_a_migration_that_fails_leaves_the_old_file(files):
    saves, path = Saves(), files["mansion"]
    saved = saves.load(SaveFile(path), shelf())
    Table(started=Started(Plan(), saved=saved, resume=True))
    path.with_suffix(".new").mkdir()

    with pytest.raises(Fault, match="cannot save"):
        saves.keep(saved)

    assert path.read_bytes() == (FOLDER / path.name).read_bytes()


@pytest.mark.parametrize("field", ["$.earlier[0].public.turn", "$.earlier[0].hidden"])
def test_damage_to_an_old_undo_history_costs_only_the_undo(files, field):
    change(
        files["mansion"], f"UPDATE parts SET json = json_set(json, '{field}', 'Anl') WHERE name = 'progress'"
    )

    table = Table(started=Started(Plan(), saved=SaveFile(files["mansion"]).load(shelf()), resume=True))

    assert table.say("undo").has("undo_is_damaged")


@pytest.mark.parametrize(("is_latest", "put_away"), [(True, False), (False, True)])
def test_a_first_save_left_at_the_question_of_a_new_game_was_put_away_if_another_followed(
    home, is_latest, put_away
):
    path = Path(shutil.copy(RELEASED[-2], home))
    change(
        path, "UPDATE parts SET json = replace(json, 'confirm_quit', 'confirm_new_game') WHERE name = 'talk'"
    )

    assert SaveFile(path, is_latest=is_latest).summary().put_away == put_away


def test_a_save_is_opened_by_its_path_since_sqlite_refuses_the_uri_of_a_network_share(monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://nas{path}")

    assert SaveFile(RELEASED[0]).summary().game == "hidden-toys"
