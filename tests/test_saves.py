"""Saved games: kills, full disks, damage, newer releases, and the games that every release must open."""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from random import Random

import pytest

from tests.support.kills import survives_kills
from tests.support.program import COMMAND, LOOPBACK, play, run, running
from tests.support.table import Table, device_of, shelf, wording
from voice_host.core.happenings import LinkOpened
from voice_host.games import GAMES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.storage.saves import SaveFile, Saves

pytestmark = pytest.mark.slow

MANSION = ["mansion", "--players", "Ann,Ben", "--board", "table", "--seed", 1]
RELEASED = sorted((Path(__file__).parent / "saves").glob("*.sqlite3"))


def only_save(home):
    (path,) = home.glob("saves/*.sqlite3")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_game_reloaded_after_every_command_goes_on_as_if_it_had_never_stopped(game, tmp_path):
    table, file = Table(game, "Ann,Ben", bots=1, rich=True), SaveFile(tmp_path / "game.sqlite3")
    for _ in range(25):
        table.say(table.next_words())
        file.write(table.answer.game)

        saved = SaveFile(file.path).load(shelf())

        assert (saved.match.state, saved.match.earlier, saved.match.bots) == (
            table.match.state,
            table.match.earlier,
            table.match.bots,
        )
        assert (saved.dialogue, saved.log) == (table.answer.game.dialogue, table.answer.game.log)
        if table.public.over:
            break


@pytest.mark.parametrize("game", GAMES)
def test_killed_at_a_random_moment_it_keeps_its_answers_its_question_and_its_phones(game, tmp_path):
    (outcome,) = survives_kills(game, 1, Random(game), tmp_path)

    assert outcome.faults == []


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
    assert wording("welcome_back", title=table.match.kit.config.title) in play("--saved", path.stem).stdout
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


def test_several_games_are_kept_and_listed_and_starting_one_destroys_no_other():
    play(*MANSION, typed="room 22\n")
    play(*MANSION, typed="room 13\n")
    play("hidden-toys", "--players", "Cy")

    toys, second, first = run("saves").stdout.splitlines()

    assert toys.endswith("Cy; unfinished")
    assert second.endswith("Ann and Ben; unfinished")
    assert "Room 13 is" in play("mansion", "--continue").stdout
    assert "Room 22 is" in play("--saved", first.split()[0]).stdout


def damage(path):
    path.write_bytes(path.read_bytes()[:3000])


def scramble(path):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE parts SET json = '{}' WHERE name = 'progress'")


def come_from_the_future(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "words"), [(damage, "is damaged"), (scramble, "is damaged"), (come_from_the_future, "newer")]
)
def test_a_damaged_or_newer_save_gets_a_clear_message_and_is_never_overwritten(home, spoil, words):
    play(*MANSION)
    spoil(path := only_save(home))
    before = path.read_bytes()

    insisted, offered = play("--continue"), play(typed="play mansion\nno\nAnn\nyes\nno\nyes\n")

    assert (insisted.returncode, len(insisted.stderr.splitlines())) == (2, 1)
    assert words in insisted.stderr
    assert "I cannot open the last saved game" in offered.stdout
    assert "Welcome to the mansion" in offered.stdout
    assert path.read_bytes() == before


def test_a_second_host_on_the_same_saves_is_refused(tmp_path):
    with running(tmp_path, *MANSION, "--text") as first:
        first.wait_for("goes first")

        second = play(*MANSION)

    assert second.returncode == 1
    assert second.stderr.startswith("Another voice-host is using")


def on_a_small_disk(home, script):
    """Runs a shell script, with `host` for the program, while the saves lie on a real disk of 1 MB."""
    host = f'host() {{ "$0" -m voice_host play --text {" ".join(LOOPBACK)} "$@"; }}'
    prelude = f'mount -t tmpfs -o size=1m none "{home}"; {host}'
    command = ["unshare", "--map-root-user", "--mount", "bash", "-ec", f"{prelude}\n{script}", COMMAND[0]]
    return subprocess.run(command, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    ("spoil", "mend", "words"),
    [
        ('cat /dev/zero >"$VOICE_HOST_HOME/junk" 2>/dev/null || true', 'rm "$VOICE_HOST_HOME/junk"', "full"),
        ('mount -o remount,ro "$VOICE_HOST_HOME"', 'mount -o remount,rw "$VOICE_HOST_HOME"', "Read-only"),
    ],
    ids=["full", "read-only"],
)
def test_a_full_or_read_only_disk_gets_a_clear_message_and_loses_nothing(home, spoil, mend, words):
    result = on_a_small_disk(
        home,
        f"""echo room 22 | host mansion --players Ann --board table >/dev/null 2>&1
        {spoil}
        echo room 13 | host --continue || echo "status $?"
        {mend}
        host --continue 2>/dev/null""",
    )

    assert result.stdout.startswith("status 1\n" + wording("welcome_back", title="Mansion"))
    assert "Room 22 is" in result.stdout
    assert "Room 13" not in result.stdout
    assert words in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr


def test_a_game_that_was_put_away_is_not_continued_unasked_and_opens_with_its_question_answered():
    play(*MANSION, typed="room 22\nnew game\nyes\nhidden toys\nno\nCy\nyes\nno\nyes\n")
    toys, mansion = (line.split()[0] for line in run("saves").stdout.splitlines())

    opened = play("--saved", mansion).stdout

    assert toys.startswith("hidden-toys")
    assert "Room 22 is" in opened
    assert wording("confirm_new_game") not in opened


@pytest.mark.parametrize("as_released", [False, True])
def test_a_game_that_was_put_away_is_not_offered(home, as_released):
    play(*MANSION, typed="new game\n" if as_released else "new game\nyes\n")
    if as_released:
        with closing(sqlite3.connect(only_save(home))) as database, database:
            database.execute("UPDATE parts SET json = json_remove(json, '$.put_away') WHERE name = 'summary'")
    play("hidden-toys", "--players", "Cy")

    assert wording("want_to_continue", title="Mansion", names=["Ann", "Ben"]) not in play("mansion").stdout


def test_the_seating_and_the_transcript_are_for_their_owner_alone(home, tmp_path):
    (transcript := tmp_path / "said.jsonl").touch(mode=0o644)

    play(*MANSION, "--transcript", transcript)

    assert {path.stat().st_mode & 0o777 for path in (transcript, home / "saves/seating.json")} == {0o600}


def test_continue_passes_over_whatever_is_not_a_whole_save_and_says_so(home):
    play(*MANSION, typed="room 22\n")
    whole = only_save(home)
    for name, spoil in [("cut-short", damage), ("scrambled", scramble)]:
        spoil(Path(shutil.copy(whole, whole.with_stem(name))))
    whole.with_stem("folder").mkdir()
    whole.with_stem("link").symlink_to(home / "nowhere")
    whole.with_stem(f"._{whole.stem}").write_bytes(b"\0\5\26\7\0\2\0\0Mac OS X")

    listed, continued = run("saves"), play("--continue")

    assert {line.split()[0] for line in listed.stdout.splitlines()} == {
        whole.stem,
        "cut-short",
        "scrambled",
        "folder",
        "link",
    }
    assert "I cannot open the last saved game" in continued.stdout
    assert "Room 22 is" in continued.stdout
    assert continued.stderr.count("has been left as it is") == 4
    assert not (home / "nowhere").exists()


def test_a_save_is_opened_by_its_path_since_sqlite_refuses_the_uri_of_a_network_share(monkeypatch):
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file://nas{path}")

    assert SaveFile(RELEASED[0]).summary().game == "hidden-toys"


def test_every_change_to_the_saves_is_synced_before_the_host_answers(home, tmp_path):
    """A name that is made, renamed or removed lasts through a power cut only once its folder is synced."""
    calls = "trace=/^(mkdir|rename|unlink)(at2?)?$,fsync,fdatasync,write,pwrite64"
    trace = ["strace", "--successful-only", "--decode-fds=path", "-e", calls, "-o", tmp_path / "trace"]
    command = [*trace, *COMMAND, "play", "--text", *LOOPBACK, *MANSION]
    subprocess.run([*map(str, command)], input=b"room 22\nroom 13\n", capture_output=True, check=True)

    unsynced, commits, answers = set(), 0, 0
    for line in (tmp_path / "trace").read_text().splitlines():
        call, paths = line.partition("(")[0], re.findall(rf'[<"]({re.escape(str(home))}[^>"]*)', line)
        if line.startswith("write(1<"):
            assert unsynced == set(), line
            answers += 1
        elif paths and "sync" in call:
            unsynced.discard(paths[0])
        elif paths and "write" in call:
            unsynced.add(paths[0])
        elif paths and not paths[0].endswith("lock"):
            unsynced.add(str(Path(paths[-1]).parent))
            commits += paths[0].endswith(".sqlite3-journal")

    assert commits >= 2
    assert answers > commits


@pytest.mark.parametrize("ending", ["", "let's play Hidden Toys\nyes\nno\nCy\nyes\nno\nyes\n"])
def test_an_earlier_game_is_taken_up_again_by_voice(ending):
    play(*MANSION, typed="room 22\n")
    typed = f"{ending}can we go back to the Mansion game we were playing\nyes\nwhere am I\n"

    printed = play("tharong", "--players", "Cy", typed=typed).stdout

    assert wording("confirm_going_back_table", title="Mansion", names=["Ann", "Ben"]) in printed
    assert "room 22" in printed.split(wording("welcome_back", title="Mansion"))[1].lower()
    assert wording("welcome_back", title="Mansion") in play("--continue").stdout
    assert wording("welcome_back", title="Tharong") in play("tharong", "--continue").stdout


def test_going_back_finds_the_earlier_of_two_games_that_look_alike():
    play(*MANSION, typed="room 22\n")

    printed = play(*MANSION, typed="room 13\ngo back to Mansion\nyes\nwhere am I\n").stdout

    assert "room 22" in printed.split(wording("welcome_back", title="Mansion"))[1].lower()
    assert "room 13" not in printed.split(wording("welcome_back", title="Mansion"))[1].lower()
