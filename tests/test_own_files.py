"""The files that people edit: however they were saved they mean the same, and a real mistake is explained."""

import os

import pytest

from tests.support.program import LOOPBACK, play, run
from tests.support.table import Table
from voice_host.commands.check import check
from voice_host.core.errors import BadInput
from voice_host.games import GAMES
from voice_host.games.tharong.config import TharongConfig
from voice_host.storage.cross_checks import check_house_rules
from voice_host.storage.game_files import load_shelf, shelf_with
from voice_host.storage.settings import load_settings
from voice_host.storage.slips import forgiving, noticing
from voice_host.storage.yaml_files import read_yaml

pytestmark = pytest.mark.slow

SETTINGS = (
    "# Mine\nrecognizer: vosk\nhalf_duplex: yes\nlisten: push-to-talk\nport: 9000\nhouse_rules: [trapdoor]\n"
)
CAST = "suspects:\n  pak-tani: {name: Père Noël, occupation: the postman}\n"


def write(home, name, text, encoding="utf-8"):
    path = home / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def slips():
    with noticing() as found:
        check_house_rules(load_settings(), load_shelf(), None)
    return found


def mistake(home, name, text):
    path = write(home, name, text)
    with pytest.raises(BadInput) as error:
        check_house_rules(
            load_settings(), shelf_with(path.parent.name if path.parent.name in GAMES else "tharong")[0], None
        )
    assert str(error.value).startswith(str(path))
    return str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_usual_encoding_and_line_end_reads_the_same(home, encoding, line_end):
    write(home, "settings.yaml", "microphone: Écouteurs\nport: 9000\n".replace("\n", line_end), encoding)

    assert (load_settings().microphone, load_settings().port) == ("Écouteurs", 9000)


@pytest.mark.parametrize(
    "text",
    [
        SETTINGS.upper().replace("TRAPDOOR", "trapdoor"),
        SETTINGS.replace(": ", " :   ").replace("\n", "  \t\n\n"),
        SETTINGS.replace("half_duplex", "Half Duplex").replace("push-to-talk", "Push to Talk"),
        SETTINGS.replace("yes", '"yes"').replace("9000", "'9000'"),
        SETTINGS.replace("yes", "On").replace("[trapdoor]", "trapdoor"),
        SETTINGS.replace("vosk", "\u201cvösk \u201d").replace(": 9", ":\u00a09"),
        SETTINGS + "voice:\n",
        SETTINGS.replace("vosk", "vosk."),
        f"```yaml\n{SETTINGS}```\n",
    ],
)
def test_case_spaces_accents_and_quotes_do_not_change_the_settings(home, text):
    write(home, "settings.yaml", SETTINGS)
    clean = load_settings()

    write(home, "settings.yaml", text)

    assert load_settings() == clean
    assert (clean.recognizer, clean.half_duplex, clean.listen) == ("vosk", True, "push-to-talk")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("word", ["é", "ÉÈ", "ß", "£5 €", "Søren … Œuf"])
def test_a_short_file_with_few_accents_is_not_taken_for_another_encoding(home, word, encoding):
    assert read_yaml(write(home, "a.yaml", f"title: {word}\r\n", encoding)) == {"title": word}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('"Jim “Red” Lee"', "Jim “Red” Lee"),
        ("“Jim “Red” Lee”", "Jim “Red” Lee"),
        ("“Red” and “Blue”", "“Red” and “Blue”"),
        ("'O\u2019Neil'", "O\u2019Neil"),
        ("\u2018O\u2019Neil\u2019", "O\u2019Neil"),
        ("\u2019Tis I", "\u2019Tis I"),
        ("O\u2019Neil", "O'Neil"),
        ('"Jim\n  “Red” Lee"', "Jim “Red” Lee"),
    ],
)
def test_curly_quotes_within_a_value_are_kept_and_those_around_one_still_quote_it(home, written, meant):
    path = write(home, "a.yaml", f"before: [“a, b”]\nname: {written}\nafter: “c: d”\n")

    assert read_yaml(path) == {"before": ["a, b"], "name": meant, "after": "c: d"}


def test_a_full_stop_after_remove_and_a_list_without_its_brackets_mean_what_they_say(home):
    write(
        home, "tharong/game.yaml", "weapons:\n  poison: Remove.\n  axe: remote\naliases: whodunit, the case"
    )
    write(home, "settings.yaml", "house_rules: trapdoor, second-chance")

    config = load_shelf().kits["tharong"].config

    assert ("poison" in config.weapons, config.weapons["axe"]) == (False, "remote")
    assert config.aliases == ["whodunit", "the case"]
    assert load_settings().house_rules == ["trapdoor", "second-chance"]


def test_a_line_finds_its_card_be_it_new_or_of_one_game_alone(home):
    write(home, "tharong/game.yaml", "weapons: {axe: remove, frying-pan: the frying pan}")
    write(home, "tharong/lines-colour.yaml", "reveals: {Frying Pan: Clang.}")
    write(home, "lines.yaml", "scenes: {dog: Woof.}")

    kits = load_shelf().kits

    assert kits["tharong"].language.script.reveals["frying-pan"] == ["Clang."]
    assert kits["hidden-toys"].language.script.scenes["dog"] == ["Woof."]


def test_an_occupation_that_two_suspects_share_names_neither(home):
    write(home, "tharong/game.yaml", "suspects: {pak-tani: {occupation: the cook}}")

    names = load_shelf().kits["tharong"].config.spoken_names()["suspect"]

    assert "the cook" not in names
    assert names["Pak Tani the cook"] == "pak-tani"


def test_a_saved_game_keeps_a_cast_that_a_file_would_be_refused_for():
    saved = load_shelf().kits["tharong"].config.model_dump_json().replace("the axe", "the rope")

    assert TharongConfig.model_validate_json(saved).weapons["axe"] == "the rope"


@pytest.mark.parametrize("name", ["Settings.YAML", "settings.yml", "settings.yaml.txt"])
def test_a_file_is_found_however_its_name_is_spelled(home, name):
    write(home, name, "port: 9000")

    assert load_settings().port == 9000


@pytest.mark.parametrize(("one", "two"), [("\t", "\t\t"), ("  ", "\t"), ("    ", "\t")])
def test_tabs_indent_and_an_unquoted_no_or_number_is_a_word_where_a_word_is_wanted(home, one, two):
    write(home, "tharong/game.yaml", f"Suspects:\n{one}Pak Tani:\n{two}Name: 007\n{two}Occupation: No\n")

    suspect = load_shelf().kits["tharong"].config.suspects["pak-tani"]

    assert (suspect.name, suspect.occupation) == ("007", "No")


def test_a_renamed_suspect_is_said_and_understood_and_a_saved_game_keeps_its_own_cast(home):
    write(home, "tharong/game.yaml", CAST)
    arguments = ["tharong", "--players", "Ann,Ben,Cy", "--board", "table"]

    first = play(
        *arguments, typed="who are the suspects\nI suggest pere noel in the library with the rope\n"
    ).stdout
    (home / "tharong/game.yaml").unlink()

    assert "Père Noël the postman, Mak Minah" in first
    assert "Ann suggests Père Noël in the library" in first
    assert "Père Noël in the library" in play("--continue").stdout


def test_an_owner_can_list_lost_pieces_add_a_riddle_and_drop_an_entry(home):
    write(home, "mansion/game.yaml", "lost: 224, 232\nitems: {tape: remove}")
    write(home, "tharong/puzzles.yaml", "riddles+:\n  - {answer: 2, riddle: Pair, clue: Shoes, hint: Feet}")

    kits = load_shelf().kits

    assert kits["mansion"].config.lost == [224, 232]
    assert list(kits["mansion"].config.items) == ["letters", "photos", "map"]
    assert len(kits["tharong"].config.riddles) == 49


def test_extra_phrasings_and_reworded_lines_are_used(home):
    phrasings = "intents:\n  Move: {data: [{sentences: ['take me to {number}']}]}\n"
    write(
        home, "grammars/mansion.yaml", phrasings + "lists:\n  furniture: {values: [{in: settee, out: '121'}]}"
    )
    write(home, "mansion/lines.yaml", "lines:\n  not_furnished: 'No {piece:bare} yet.'")

    table = Table("mansion", "Ann", "table", own_shelf=load_shelf())

    assert "No sofa yet." in table.type("search the settee")
    assert table.type("take me to 11").has("furnish", number=11)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (
            "settings.yaml",
            "recogniser: vosk",
            "'recogniser': there is no such key; did you mean 'recognizer'?",
        ),
        ("settings.yaml", "level: exprt", "'level': 'exprt' is not a choice; did you mean 'expert'?"),
        ("settings.yaml", "port: 99999", "'port': input should be less than or equal to 65535"),
        ("settings.yaml", "half_duplex: maybe", "'half_duplex': this should be yes or no"),
        ("settings.yaml", "port: 1\nport: 2", "line 2: 'port' stands twice"),
        ("settings.yaml", "port: 1\nPort: 2", "'Port': this key stands twice"),
        ("settings.yaml", "zzz: 1", "house_rules, deductions."),
        ("settings.yaml", "port: 1\nlevel easy\n\n# Mine\nplain: no", "line 2: this line stands alone"),
        ("settings.yaml", "port: 1\nvoice: 'Amy\nplain: no\n", "line 2: a quote opens here"),
        (
            "tharong/game.yaml",
            "weapons: {posion: the arsenic}",
            "the most is 8; drop one, as in 'knife: remove', or check the spelling of 'posion'",
        ),
        ("mansion/game.yaml", "lost: [999]", "999 is not a code in 'furniture'"),
        ("mansion/game.yaml", "doors: [[11, 12]]", "no door leads to room 13; add one to 'doors'"),
        (
            "tharong/game.yaml",
            "suspects: {new: {name: Al}}",
            "'suspects.new.occupation': this key is missing",
        ),
        (
            "tharong/puzzles.yaml",
            "riddles+: [{answer: 25, riddle: a, clue: b, hint: c}]",
            "less than or equal to 24",
        ),
        (
            "tharong/puzzles.yaml",
            "riddles+: [{answer: 2, riddle: , clue: b, hint: c}]",
            "'riddles+.1.riddle': this is empty",
        ),
        ("hidden-toys/game.yaml", "toys: {kite: the kite}", "one more of 'toys' than 'pawns'"),
        ("lines.yaml", "lines: {helo: Hi}", "'lines.helo': there is no such line; did you mean 'hello'?"),
        ("lines.yaml", "lines: {winner: '{playr} won'}", "has no {playr}; did you mean 'player'?"),
        ("lines.yaml", "lines: {winner: '{player.__class__}'}", "has no {player.__class__}"),
        ("lines.yaml", "lines: {winner: '{player won'}", "each { needs its }"),
        ("grammars/common.yaml", "intents: {repet: {data: [{sentences: [eh]}]}}", "did you mean 'repeat'?"),
        ("grammars/common.yaml", "intents: {repeat: {data: [{sentences: ['{what}']}]}}", "what"),
        ("grammars/tharong.yaml", "lists: {weapon: {values: [{in: parang, out: machette}]}}", "'machete'?"),
        (
            "settings.yaml",
            "house_rules: trapdor, second-chance",
            "no rule 'trapdor'; did you mean 'trapdoor'?",
        ),
        ("tharong/game.yaml", "weapons: {posion: remove}", "no such entry to remove; did you mean 'poison'?"),
        ("tharong/game.yaml", "weapons: {poison: remvoe}", "would be its name; did you mean 'remove'?"),
        ("mansion/game.yaml", "items:\n  tape: none", "line 2: 'items.tape': 'none' would be its name"),
        (
            "tharong/game.yaml",
            "suspects:\n  pak-tani:\n    name: Undo",
            "line 2: 'suspects.pak-tani': 'Undo' is",
        ),
        (
            "tharong/game.yaml",
            "suspects:\n  pak-tani: {name: Uncle Bob}\n  mak-minah: {name: Uncle Bob}",
            "line 3: 'suspects.mak-minah' and 'suspects.pak-tani' are both called",
        ),
        ("settings.yaml", "port: 1\nhouse_rules: trapdor", "line 2: 'house_rules': there is no rule"),
        ("settings.yaml", "house_rules:\n  - trapdoor\n    second-chance", "line 3: this line has no dash"),
        (
            "lines.yaml",
            "lines:\n  hello:\n    - Hello there.\n      Good evening.",
            "line 4: this line has no dash",
        ),
        ("tharong/game.yaml", "weapons: {axe: a, Axe: b}", "'weapons.Axe': this key stands twice"),
        ("tharong/game.yaml", "weapons: {axe: the rope}", "'weapons.axe' and 'weapons.rope' are both called"),
        ("tharong/game.yaml", "weapons: {axe: Kitchen}", "'weapons.axe' and 'rooms.kitchen' are both called"),
        ("tharong/game.yaml", "weapons: {axe: ''}", "'weapons.axe' has no name"),
        ("mansion/game.yaml", "items: {map: a cook}", "'items.map' and 'people.cook' are both called"),
        ("mansion/game.yaml", "items: {key: the locket}", "'items.key': the game uses that key itself"),
        ("hidden-toys/game.yaml", "toys: {doll: remove, dog: the toy dog}", "both have the key 'dog'"),
        (
            "mansion/game.yaml",
            "plan: [[22, 21, 14], [23, 31, 13], [11, 11, 12]]\n"
            "doors: [[22, 21], [21, 14], [23, 31], [31, 13], [11, 12], [11, 31], [31, 21]]",
            "has room 11 twice",
        ),
        ("mansion/game.yaml", "doors+: [[12, 12]]", "from room 12 to itself"),
        ("mansion/game.yaml", "fewest_players: 9", "make it from 1 to 'most_players', which is 6"),
        ("tharong/game.yaml", "most_players: 30", "more than the 19 cards that are dealt"),
        ("mansion/game.yaml", "house_rules: {trapdor: Shall we}", "no such rule; did you mean 'trapdoor'?"),
        ("hidden-toys/game.yaml", "toys: {doll: remove.}", "one more of 'toys' than 'pawns'"),
    ],
)
def test_a_real_mistake_names_the_file_the_key_and_the_likely_fix(home, name, text, words):
    assert words in mistake(home, name, text)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("tharong/lines-colour.yaml", "scenes: {libary: Dust.}", "no such card; did you mean 'library'?"),
        ("tharong/lines.yaml", "reveals: {dog: Woof.}", "'reveals.dog': there is no such card"),
        ("lines.yaml", "scenes: {kichen: Steam.}", "no such card; did you mean 'kitchen'?"),
        ("lines.yaml", "lines: {hello: Remove.}", "a line cannot be removed"),
        (
            "mansion/lines.yaml",
            "words: {do-serch: Look}",
            "nothing has this label; did you mean 'do-search'?",
        ),
        ("lines.yaml", "words: {slot-wepon: Tool}", "did you mean 'slot-weapon'?"),
        ("tharong/lines.yaml", "words: {axe: the chopper}", "takes its name from tharong/game.yaml"),
    ],
)
def test_a_slip_that_spoils_no_game_still_loads_and_is_explained(home, name, text, words):
    path = write(home, name, text)

    (slip,) = slips()

    assert slip.startswith(str(path))
    assert words in slip


def test_play_warns_of_each_slip_and_plays_on_but_check_fails(home):
    write(home, "tharong/lines.yaml", "scenes: {libary: Dust., kichen: Steam.}")

    played = play("tharong", "--players", "Ann,Ben,Cy", typed="what are the weapons\n")
    checked = run("check")

    assert (played.returncode, checked.returncode) == (0, 2)
    assert "the poison" in played.stdout
    assert len(checked.stderr.splitlines()) == 2
    assert all(f"Warning: {slip}" in played.stderr for slip in checked.stderr.splitlines())


def test_a_spoilt_file_stops_a_new_game_of_its_own_kind_and_no_saved_one(home):
    play("tharong", "--players", "Ann,Ben,Cy")
    write(home, "tharong/game.yaml", "weapons:\n  axe: the rope")

    refused, resumed = (
        play("tharong", "--players", "Ann,Ben,Cy"),
        play("--continue", typed="what are the weapons\n"),
    )

    assert (refused.returncode, "game.yaml, line 2" in refused.stderr) == (2, True)
    assert (resumed.returncode, "the axe" in resumed.stdout) == (0, True)


def test_a_saved_game_keeps_the_sound_settings_and_does_without_spoilt_lines(home):
    write(home, "settings.yaml", "bind 127.0.0.1\nlevel: hardest\nhouse_rules: trapdor\nport 1\nplain: yes")
    write(home, "lines.yaml", "lines: {helo: Hi}")

    with forgiving():
        found, settings = slips(), load_settings()

    assert (settings.bind, settings.level, settings.plain) == ("127.0.0.1", "normal", True)
    assert len(found) == 3


def test_any_way_of_saying_remove_removes(home):
    write(
        home,
        "tharong/game.yaml",
        "weapons:\n  axe: delete\n  hoe: Remove it\nsuspects:\n  pak-tani: take him out",
    )

    config = load_shelf().kits["tharong"].config

    assert {"axe", "hoe", "pak-tani"}.isdisjoint(config.glossary())


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "port: 8080  # the usual\nlevel: easy #kids\nplain: no #2",
            {"port": 8080, "level": "easy", "plain": "no"},
        ),
        ("microphone: USB Audio #2 # the blue one", {"microphone": "USB Audio #2"}),
        ("port:9000\n  level: easy", {"port": 9000, "level": "easy"}),
        ('vosk_model: "C:\\Users\\Jo"', {"vosk_model": "C:\\Users\\Jo"}),
        ("weapons:\n    axe: a\n\trope: b", {"weapons": {"axe": "a", "rope": "b"}}),
        ("aliases:\n  * a\n\t-b", {"aliases": ["a", "b"]}),
        ("winner: {player} wins: hooray!", {"winner": "{player} wins: hooray!"}),
        (
            "pak-tani: {name: Agent #7, occupation:spy}",
            {"pak-tani": {"name": "Agent #7", "occupation": "spy"}},
        ),
        ("doors: [[111,112],  # upstairs\n  [1, 2]]", {"doors": [[111, 112], [1, 2]]}),
    ],
)
def test_a_file_is_read_as_it_was_meant_where_that_is_plain(home, text, meant):
    assert read_yaml(write(home, "a.yaml", text)) == meant


def test_a_label_may_be_given_to_any_button_blank_or_unnamed_thing(home):
    write(home, "lines.yaml", "words: {Slot Animal: Who}")
    write(home, "mansion/lines.yaml", "words: {keys: Passes, people: Staff, do-end_turn: Done}")
    write(home, "tharong/lines.yaml", "words: {weapons: Tools, suspect: Guest, alif: A, slot-card: Show}")

    assert slips() == []
    assert load_shelf().kits["hidden-toys"].glossary["slot-animal"] == "Who"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * 3_000_000, "the limit is 2 MB"),
        ("port: " + "[" * 5000 + "]" * 5000, "30 deep"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
            "200,000 values",
        ),
        ("a: &a [*a]", "200,000 values"),
        ("voice: " + "x" * 3000, "the limit is 2000 characters"),
        ("\x01\x02\x03", "not a YAML text file"),
    ],
    ids=["size", "nesting", "aliases", "cycle", "length", "binary"],
)
def test_a_file_beyond_the_limits_is_refused(home, text, words):
    assert words in mistake(home, "settings.yaml", text)


def test_check_lists_the_files_that_are_fine_and_fails_on_one_that_nothing_reads(home, capsys):
    check()
    assert str(home) in capsys.readouterr().out
    path = write(home, "tharong/game.yaml", CAST)
    check()
    assert capsys.readouterr().out == f"{path}: fine\n"

    write(home, "setings.yaml", "")

    with pytest.raises(BadInput, match=r"did you mean 'settings\.yaml'\?"):
        check()


def test_typed_commands_and_names_forgive_encoding_case_spaces_and_accents():
    typed = "  ROOM   Eleven. \r\n\r\nzoe's CARDS\r\n".encode("utf-16").decode("latin-1")
    arguments = ["play", "Mansion", "--players", " ann , Zoe\u0308 ", "--text", *LOOPBACK]

    said = run(*arguments, typed=typed, encoding="latin-1").stdout.encode("latin-1").decode()

    assert "Room 11 is" in said
    assert "Zoë holds no cards." in said


def test_a_terminal_that_knows_only_ascii_still_gets_its_game():
    result = run(
        "play",
        "hidden-toys",
        "--players",
        "Ann,Ben",
        "--text",
        *LOOPBACK,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )

    assert (result.returncode, "Samantha ?carlate" in result.stdout) == (0, True)
