"""A mystery in one file: from `new` to the end of its hunt, and whatever a writer may put in it."""

import json
import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

from benchmarks.rig.mysteries import generated
from tests.games.test_interviews import meet
from tests.support.mysteries import HUNT, PICNIC, write_mystery
from tests.support.program import play, run
from tests.support.table import Table, own_shelf, shelf, wording
from voice_host.commands.check import check
from voice_host.commands.new import new
from voice_host.commands.printing import print_sheets
from voice_host.commands.sheets import sheets
from voice_host.commands.simulation import tally
from voice_host.core.errors import BadInput
from voice_host.games.deduction.deals import Deals
from voice_host.games.deduction.estimate import Estimate
from voice_host.games.protocol import Setup
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.host.game.match import Match
from voice_host.host.host import Started
from voice_host.host.lobby.plan import Plan
from voice_host.language import understand
from voice_host.language.phrases import vocabulary
from voice_host.storage.game_files import open_expectation, shelf_with
from voice_host.storage.mysteries import mystery_kit, mystery_paths, opened, refusal_of
from voice_host.storage.mystery_file import read_mystery
from voice_host.storage.saves import SaveFile

OF_THARONG = re.compile(
    r"tharong|\btok\b|dalang|murder|weapon|\bkill|\bdead\b|inherit|fortune|village|puppet|\bknife|\bcook\b|farmer",
    re.IGNORECASE,
)


def picnic(home, text=PICNIC, players="Ann,Ben,Cy", **options):
    kit = mystery_kit("picnic", read_mystery(write_mystery(home, text)).config, shelf().mysteries)
    return Table("picnic", players, own_shelf=replace(shelf(), kits={"picnic": kit}), **options)


def accuse(table, cards):
    suspect, room, weapon = map(table.name, cards)
    return table.say(f"I accuse {suspect} in {room} with {weapon}", "yes")


def test_the_lobby_offers_a_mystery_by_its_title_and_leaves_out_one_with_mistakes(home):
    write_mystery(home)
    write_mystery(home, "title: Half Done", "draft.yaml")
    table = Table(own_shelf=(own := own_shelf()))

    assert table.heard.facts("which_game")["titles"][-1] == "The Spoilt Picnic"
    assert own.left_out == ["draft"]
    assert "Who ate the pie?" in table.say("let's play spoilt picnic", "just me", "yes")


@pytest.mark.parametrize("board", ["hosted", "table"])
def test_a_mystery_is_played_to_its_end_with_phones_and_no_word_of_tharong(home, board):
    table, pages = picnic(home, board=board), []
    for _ in range(200 if board == "hosted" else 0):
        if table.public.over:
            break
        table.tap(table.public.actor, "hint")
        pages.append(table.phone(table.public.actor))
        table.say(table.next_words("normal"))
    if board == "table":
        assert table.say("I suggest Edward in the porch with an umbrella").has(
            "confirm_suggestion", player="Ann", suspect="cousin-ted"
        )
        table.say("yes")
        accuse(table, table.hidden.envelope)

    labels = [note.card.group + note.reason for page in pages for note in page.notebook]
    labels += [blank.label for page in pages for move in page.moves for blank in move.blanks]
    assert "who ate the pie" in table.heard
    assert table.public.winner
    assert not OF_THARONG.findall(" ".join([*labels, *(said.text for said in table.everything)]))


def test_no_line_label_or_name_that_a_mystery_could_use_is_of_tharong_or_of_murder(home):
    write_mystery(home)
    kit = shelf_with("picnic")[1]
    script = kit.language.script.model_dump()
    wordings = [str(line.values()) for line in script["lines"].values()]
    wordings += [str(script[table].values()) for table in ("scenes", "reveals", "words")]
    grammar, expectation = kit.language.grammar, open_expectation("picnic")
    wordings += [*vocabulary.examples(grammar, expectation), *sheets("Sheet", kit.guide.on_paper()).values()]

    assert [
        text for text in wordings if OF_THARONG.search(re.sub(r"\{.*?\}|(play|hunt of) Tharong", "", text))
    ] == []
    assert understand("I suggest the cook with the rope", grammar, expectation).intent is None


def test_a_mystery_needs_no_fit_of_its_own():
    ours, theirs = (shelf().kits[name].language.grammar.examples for name in ("tharong", "hamster"))

    assert theirs.sentences == ours.sentences


def test_everyone_answers_the_writers_riddles_and_the_solver_of_the_case_wins(home):
    table = picnic(home, PICNIC + HUNT)
    solver = table.public.turn

    assert "I am cold inside" in accuse(table, table.hidden.envelope)
    assert "I hold the milk" in table.say("is it the oven")
    assert "How many legs" in table.say("the refrigerator")
    assert "under the stairs" not in " ".join(said.text for said in table.everything)
    assert table.tap(table.public.left_of(solver)[0], "guess", words="8").has(
        "house_hunt_ends", text="under the stairs"
    )
    assert table.public.winner == solver


def test_what_is_really_hidden_is_found_though_every_detective_and_every_answer_is_wrong(home):
    table = picnic(home, PICNIC + HUNT)
    suspect, *rest = table.hidden.envelope
    wrong = [next(other for other in table.match.kit.config.suspects if other != suspect), *rest]
    for _ in range(3):
        accuse(table, wrong)

    assert "who ate the pie" in table.heard
    assert table.say("pass", "pass", "pass").has("house_riddle_given", text="the fridge")
    assert "under the stairs" in table.say("pass", "pass", "pass")
    assert (table.public.over, table.public.winner) == (True, None)


def test_a_lone_player_who_gives_up_the_case_still_has_the_hunt_and_no_question_spoils_it(home):
    table = picnic(home, PICNIC + HUNT, players="Ann", bots=2)
    suspect, *rest = table.hidden.envelope
    accuse(table, [next(other for other in table.match.kit.config.suspects if other != suspect), *rest])

    assert "I am cold inside" in table.say("yes")
    assert "who ate the pie" in table.type("who was the culprit")
    assert (
        "my guess is"
        in table.type("purple monkeys dance over every rainbow").facts("not_understood_try")["sayings"][0]
    )
    assert table.type("the larder").has("house_riddle_missed")
    table.type("where is it hidden")
    assert "under the stairs" not in " ".join(said.text for said in table.everything)
    assert "under the stairs" in table.say("the fridge", "eight")
    assert "under the stairs" in table.type("where was it hidden again")
    assert table.type("can I have a clue").has("game_is_over")


def test_a_bot_that_stands_in_leaves_the_riddles_to_the_people(home):
    table = picnic(home, PICNIC + HUNT)
    accuse(table, table.hidden.envelope)
    table.say(f"{table.public.turn} is leaving", "yes")

    assert table.match.bots
    assert (table.public.trail.solved, table.public.trail.misses) == (0, 0)
    assert table.say("whose turn is it").has("turns_are_yours")


def test_a_save_keeps_its_mystery_when_the_file_has_gone(home, tmp_path):
    table, file = picnic(home), SaveFile(tmp_path / "game.sqlite3")
    file.write(table.answer.game)
    (home / "mysteries/picnic.yaml").unlink()

    table = Table(started=Started(Plan(), saved=file.load(shelf()), resume=True))

    assert table.heard.has("welcome_back", title="The Spoilt Picnic")
    assert "who ate the pie" in accuse(table, table.hidden.envelope)
    assert table.say("yes").has("opening_again")
    assert "The hamper is open" in table.say("what's the story")


def test_the_writers_text_stays_text(home):
    odd = "<b>{crime} & (a|b) [x] <story> {0.a} \\1"
    text = PICNIC.replace("Gran", f"'{odd}'").replace("ate the pie", f"'{odd}'")
    table = picnic(home, text.replace("The Spoilt Picnic", f"'{odd}'"), board="table")
    kit = table.match.kit

    assert f"Who {odd}?" in " ".join(said.text for said in table.everything)
    assert table.type(f"I suggest {odd} in the porch with the long spoon").has(
        "confirm_suggestion", player="Ann"
    )
    assert odd in table.heard
    for drawing in sheets(kit.config.title, kit.guide.on_paper()).values():
        assert ElementTree.fromstring(drawing).findtext("{*}title").startswith(odd)


def test_every_mistake_is_reported_at_once_with_its_line(home):
    text = """\
title: "Red \\e[31m"
storey: Once.
crime: [took, it]
suspects:
  - Mum
  - {name: mum, abuot: tall}
  - Bob: hungry
rooms: [a shed, an attic, a hall]
things: [a bat, a hat]
hunt: {riddles: [{riddle: Why}], hiding_place: here}
"""
    file = read_mystery(write_mystery(home, text))

    assert [mistake.split(", line ", 1)[1] for mistake in file.mistakes] == [
        "1: 'title' holds a control character; type it again.",
        "2: there is no key 'storey'; did you mean 'story'?",
        "3: 'crime' should be words; put them in quotes if they hold a colon or bracket.",
        "6: there is no key 'abuot'; did you mean 'about'?",
        "6: 'mum' is used twice; give each its own name.",
        "7: write this as {name: Bob, about: ...}.",
        "8: there is no key 'rooms'; did you mean 'places'?",
        "9: 'things' has 2, and needs from 3 to 12.",
        "10: 'answer' is missing; add it.",
    ]


def test_names_that_sound_alike_earn_a_warning_and_ours_earn_none(home):
    file = read_mystery(write_mystery(home, PICNIC.replace("Gran, Zoë", "Sara, Sarah")))

    assert file.config
    assert file.warnings == [f"{file.path}, line 4: 'Sarah' sounds like 'Sara'."]
    assert all(
        opened(path).config and not opened(path).warnings
        for path in mystery_paths().values()
        if path != file.path
    )


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PICNIC.replace("\n", "\r\n"), "utf-16"),
        (PICNIC.replace("suspects", "Suspects ").replace("name:", "NAME:"), "cp1252"),
        (PICNIC.replace("[the orchard", "The orchard").replace("cellar]", "cellar,"), "utf-8-sig"),
        (PICNIC.replace("ate the pie", "\u201cAte the pie.\u201d").replace("[Edward]", "Edward"), "utf-8"),
        (PICNIC + "hunt:\n", "utf-8"),
        (PICNIC.replace("ate the pie", "Who ate the pie?"), "utf-8"),
    ],
)
def test_a_file_as_people_type_and_save_it_is_the_same_mystery(home, text, encoding):
    clean = read_mystery(write_mystery(home)).config

    assert read_mystery(write_mystery(home, text, encoding=encoding)).config == clean


def test_a_suspect_answers_in_the_manner_that_the_writer_gave(home):
    table = picnic(home, PICNIC.replace("Gran", "{name: Gran, manner: Nervous.}"), rules=["interviews"])
    meet(table, "gran")
    table.say("where were you")
    first = [said.event.kind for said in table.said if said.to == "Ann"]
    table.say("what did you see")
    unknown = read_mystery(write_mystery(home, PICNIC.replace("Gran", "{name: Gran, manner: cross}")))

    assert first == ["manner_nervous", "where_nervous"]
    assert [said.event.kind for said in table.said if said.to == "Ann"] == ["saw_nervous"]
    assert "line 4: there is no manner 'cross'; choose from blunt" in unknown.mistakes[0]


@pytest.mark.parametrize("words", ["Gran, did you eat the pie?", "did you do it", "are you lying"])
def test_a_suspect_denies_the_crime_and_that_costs_no_question(home, words):
    table = picnic(home, rules=["interviews"])
    meet(table, "gran")
    table.type(words)

    assert [(said.event.kind, said.event.facts["suspect"]) for said in table.said] == [("denies_it", "gran")]
    assert table.public.questioned == []


def test_a_comma_in_a_description_is_part_of_it(home):
    file = read_mystery(write_mystery(home, PICNIC.replace("never full", "tall, and never full")))

    assert file.config.about == {"cousin-ted": "tall, and never full"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PICNIC.replace("Gran", ", ".join(f"Guest {n}" for n in range(20_000))), "needs from 3 to 12"),
        (PICNIC.replace("Gran", "G" * 100_000), "the limit is 40 characters"),
        ("", "'title' is missing"),
    ],
    ids=["many", "long", "empty"],
)
def test_a_file_past_a_limit_is_refused(home, text, words):
    assert words in str(refusal_of(read_mystery(write_mystery(home, text))))


@pytest.mark.parametrize("size", range(3, 13))
def test_bots_finish_a_mystery_of_every_size_on_a_board_that_fits(size):
    random = Random(size)
    kit = generated(random.randint(3, 12), size, 15 - size)
    levels = ["easy", "normal", "expert", *["easy"] * (size % 4)]
    match, _ = Match.begin(kit, Setup(["A", "B", "C"], "hosted", 1), {})
    places = kit.guide.board(match.public).places

    assert tally(kit, levels, 1, size, {}).finished == 1
    assert len({(place.column, place.row) for place in places}) == size + 1


def test_an_estimate_is_never_wrongly_sure_and_is_near_the_count():
    kit, errors = generated(5, 5, 5), []
    for seed in range(5):
        bots = dict.fromkeys("ABCD", "easy")
        match, _ = Match.begin(kit, Setup(list(bots), "hosted", seed), bots)
        for _ in match.bot_moves(alone=True):
            evidence = evidence_of(kit.config, match.state.view("A"))
            exact = Deals(evidence).in_envelope
            for card, chance in Estimate(evidence).in_envelope.items():
                assert 0 < chance < 1 or chance == exact[card]
                errors.append(abs(chance - exact[card]))

    assert sum(errors) / len(errors) < 0.03


@pytest.mark.slow
def test_a_new_mystery_serves_in_every_command_by_name_or_by_path(home, tmp_path, capsys):
    new("birthday")
    path = home / "mysteries/birthday.yaml"
    path.write_text(re.sub(r"(?m)^#(hunt|  )", r"\1", path.read_text(encoding="utf-8")), encoding="utf-8")
    check()
    assert capsys.readouterr().out.endswith(f"{path}: fine\n")
    with pytest.raises(BadInput, match="is taken"):
        new("Birthday")

    path = path.rename(tmp_path / "party.yml")
    heard = run("hear", "--game", path, "--text", typed="I suggest Joanna with the torch\n").stdout
    assert json.loads(heard)["slots"] == {"suspect": "auntie-jo", "weapon": "torch"}
    print_sheets(str(path), tmp_path)
    assert "Auntie Jo" in (tmp_path / "party-notes.svg").read_text(encoding="utf-8")
    assert "Who hid the present?" in play(path, "--players", "Ann").stdout

    path.write_text("title: Oops\n")
    with pytest.raises(BadInput, match="5 to mend"):
        check(str(path))
    assert wording("welcome_back", title="The Birthday Mystery") in play("party", "--continue").stdout
