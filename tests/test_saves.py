"""Saved games: kills, full disks, damage, and which game is taken up again."""

import asyncio
import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random

import pytest

from tests.support.kills import survives_kills
from tests.support.program import COMMAND, LOOPBACK, play, run, running
from tests.support.table import Table, shelf, wording
from voice_host.app.launch import Call, wired
from voice_host.core.happenings import Typed
from voice_host.games import GAMES
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.storage.save_file import SaveFile
from voice_host.storage.saves import Saves
from voice_host.storage.settings import load_settings

pytestmark = pytest.mark.slow

MANSION = ["mansion", "--players", "Ann,Ben", "--board", "table", "--seed", 1]


def evening(typed="", opening="offer", game=None, players=None, board="table"):
    """One run of the host, in this process. It ends as if it were killed, unless the table quits."""

    async def run_host():
        settings = load_settings().model_copy(update={"bind": "127.0.0.1"})
        call = Call(
            Plan(game, players and board, players, None, players and []), opening, text=True, port=0, seed=1
        )
        with Saves().held() as saves, wired(call, settings, shelf(), saves) as (appliance, started):
            running = asyncio.create_task(appliance.run(started, keyboard=False, live=False))
            await asyncio.sleep(0)
            for line in typed.split(" | "):
                appliance.post(Typed(line))
            running.cancel()
            await asyncio.wait([running])

    with redirect_stdout(StringIO()) as printed:
        asyncio.run(run_host())
    return printed.getvalue()


def mansion(typed=""):
    return evening(typed, "new", "mansion", ["Ann", "Ben"])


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


def test_several_games_are_kept_and_listed_and_starting_one_destroys_no_other():
    mansion("room 22")
    mansion("room 13")
    evening("", "new", "hidden-toys", ["Cy"], "hosted")

    toys, second, first = run("saves").stdout.splitlines()

    assert toys.endswith("Cy; unfinished")
    assert second.endswith("Ann and Ben; unfinished")
    assert "Room 13 is" in evening(opening="continue", game="mansion")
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
    mansion()
    spoil(path := only_save(home))
    before = path.read_bytes()

    insisted, offered = play("--continue"), evening("play mansion | no | Ann | yes | no | yes")

    assert (insisted.returncode, len(insisted.stderr.splitlines())) == (2, 1)
    assert words in insisted.stderr
    assert "I cannot open the last saved game" in offered
    assert "Welcome to the mansion" in offered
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
    mansion("room 22 | new game | yes | hidden toys | no | Cy | yes | no | yes")
    toys, put_away = (line.split()[0] for line in run("saves").stdout.splitlines())

    opened = play("--saved", put_away).stdout

    assert toys.startswith("hidden-toys")
    assert "Room 22 is" in opened
    assert wording("confirm_new_game") not in opened


def test_a_game_that_was_put_away_is_not_offered():
    mansion("new game | yes")

    assert wording("want_to_continue", title="Mansion", names=["Ann", "Ben"]) not in evening(game="mansion")


def test_the_seating_and_the_transcript_are_for_their_owner_alone(home, tmp_path):
    (transcript := tmp_path / "said.jsonl").touch(mode=0o644)

    play(*MANSION, "--transcript", transcript)

    assert {path.stat().st_mode & 0o777 for path in (transcript, home / "saves/seating.json")} == {0o600}


def test_continue_passes_over_whatever_is_not_a_whole_save_and_says_so(home):
    mansion("room 22")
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


@pytest.mark.parametrize("ending", ["", "let's play Hidden Toys | yes | no | Cy | yes | no | yes | "])
def test_an_earlier_game_is_taken_up_again_by_voice(ending):
    mansion("room 22")
    typed = f"{ending}can we go back to the Mansion game we were playing | yes | where am I"

    printed = evening(typed, "new", "tharong", ["Cy"], "hosted")

    assert wording("confirm_going_back_table", title="Mansion", names=["Ann", "Ben"]) in printed
    assert "room 22" in printed.split(wording("welcome_back", title="Mansion"))[1].lower()
    assert wording("welcome_back", title="Mansion") in evening(opening="continue")
    assert wording("welcome_back", title="Tharong") in evening(opening="continue", game="tharong")


def test_each_no_goes_back_to_an_older_game_though_they_all_look_alike():
    mansion("room 22")
    mansion("room 14")

    printed = mansion("room 13 | go back to the last game | no | yes | where am I")

    offers, resumed = printed.split(wording("welcome_back", title="Mansion"))
    assert len(re.findall(r"last played on \w+day, \w+ \d+ at \d", offers)) == 2
    assert offers.count(wording("an_older_game")) == 1
    assert [room for room in ("room 22", "room 14", "room 13") if room in resumed.lower()] == ["room 22"]


def kept(saves, table):
    saves.keep(table.answer.game)
    return saves.folder / f"{table.match.stamp.name}.sqlite3"


@pytest.mark.parametrize("spoil", [Path.unlink, damage, lambda path: shutil.rmtree(path.parent)])
def test_a_save_that_is_deleted_or_spoilt_during_play_is_written_again_whole(spoil):
    table, saves = Table("tharong"), Saves()
    spoil(path := kept(saves, table))

    table.say("roll")
    kept(saves, table)

    saved = SaveFile(path).load(shelf())
    assert (saved.match.state, saved.log) == (table.match.state, table.answer.game.log)


def test_games_keep_their_order_when_the_clock_goes_back(monkeypatch):
    first = kept(Saves(), Table("tharong"))
    monkeypatch.setattr("time.time", lambda: 86400.0)
    second = kept(Saves(), Table("mansion"))
    os.utime(second, (86400, 86400))

    assert [file.path for file in Saves().files()] == [first, second]


@pytest.mark.parametrize(("leaving", "continued"), [("", "Tharong"), (" | quit | yes", "Mansion")])
def test_continue_shows_an_ending_that_the_table_had_not_left(leaving, continued):
    mansion("room 22")
    lost = "I accuse the farmer in the library with the axe | yes | yes"
    evening(f"no | play Tharong with two bots | just me | yes | {lost}{leaving}")

    assert [game.over for game in Saves().summaries().values()] == [False, True]
    assert wording("welcome_back", title=continued) in evening(opening="continue")


def test_no_flipped_bit_in_the_undo_history_costs_more_than_the_undo():
    table = Table("mansion", "Ann,Ben")
    table.say("room eleven", "done")
    path = kept(Saves(), table)
    with closing(sqlite3.connect(path)) as database:
        (whole,) = database.execute("SELECT CAST(json AS BLOB) FROM parts WHERE name = 'undo'").fetchone()
    random = Random(1)
    for _ in range(20):
        flipped = bytearray(whole)
        flipped[random.randrange(len(whole))] ^= 1 << random.randrange(8)
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("UPDATE parts SET json = CAST(? AS TEXT) WHERE name = 'undo'", [flipped])

        resumed = Table(started=Started(Plan(), saved=SaveFile(path).load(shelf()), resume=True))

        assert resumed.say("undo").has("undo_is_damaged")
        assert resumed.match.state == table.match.state
    resumed.say("room eleven", "done")
    assert resumed.say("undo").has("undone")
