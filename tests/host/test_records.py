"""Every declared command, from every kind of device and seat, does what its record says and no more."""

from copy import deepcopy
from functools import cache
from itertools import combinations

import pytest

from tests.games.test_tharong_case import RIGHT, case
from tests.support.table import SCREEN, Table, device_of, shelf
from voice_host.core.commands import Agreement, NameIs, Risk, Stage, Who
from voice_host.core.happenings import Chosen, Joined, Tapped, ViewChosen, Written
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games.commands import BARE_REPLIES, IN_EVERY_GAME
from voice_host.host.commands.specs import HOST_COMMANDS
from voice_host.language.understanding import understand_typed

FORBIDDEN = {"only_for_yourself", "anothers_move", "another_must_agree"}
# For commands that need a value, and are no legal move just now.
SAYINGS = {
    "answer": "Ben",
    "number": "twelve",
    "yes": "yes",
    "no": "no",
    "join": "Priya wants to join",
    "play": "let's play Mansion",
    "set_turn": "it's Cy's turn",
    "set_level": "make the bots harder",
    "guess": "my guess is the well",
    "solve": "my answer is five",
    "show": "show card two",
    "volume": "volume three",
    "who_is": "who is Cy",
}
VALUES = {
    "mansion": {"furniture": "piano", "card": "map", "room": "kitchen", "number": "12"},
    "hidden-toys": {"animal": "dog", "toy": "doll", "place": "mailbox", "pawn": "green"},
    "tharong": {"suspect": "the cook", "room": "kitchen", "weapon": "rope", "number": "two"},
}


def in_a_room():
    table = case("hosted")
    table.say("roll")
    table.public.roll = 12
    table.say("go to the library")
    return table


def after_a_secret():
    table = in_a_room()
    table.say("I suggest the treasurer with the hoe")
    return table


def then(table, *words):
    table.say(*words)
    return table


def with_a_bot(game, **more):
    table = Table(game, "Ann,Ben,Cy", bots=1, **more)
    table.public.turn = "Ann"
    return table


SITUATIONS = {
    "in a room": (in_a_room, Stage.PLAYING),
    "after a secret": (after_a_secret, Stage.PLAYING),
    "on the table board": (case, Stage.PLAYING),
    "mansion": (lambda: then(with_a_bot("mansion"), "room 11"), Stage.PLAYING),
    "hidden toys": (lambda: then(with_a_bot("hidden-toys"), "roll"), Stage.PLAYING),
    "paused": (lambda: then(in_a_room(), "pause"), Stage.PAUSED),
    "reading": (lambda: then(after_a_secret(), "wait for Ann"), Stage.READING),
    "over": (lambda: then(case(), RIGHT, "yes", "no"), Stage.OVER),
}


def records(game):
    return (*HOST_COMMANDS, *IN_EVERY_GAME, *(shelf().kits[game].game.commands if game else ()))


def evening(table):
    """All that concerns more than one seat."""
    game = table.answer.game
    where = game and (id(game.match), game.match.kit.pack(game.match.state), dict(game.match.bots))
    return where, table.answer.stop_program, table.answer.recall


def own_affairs(table, player):
    game = table.answer.game
    listed = {name: player in players for name, players in vars(game.attendance).items()}
    return listed, deepcopy(game.dialogue.marks.get(player)), player in game.dialogue.waiting_for


@cache
def untouched(situation):
    return SITUATIONS[situation][0]()


@cache
def saying(situation, name):
    """Words that a phone's text box takes for this command, or None if there are none just now."""
    table = untouched(situation)
    values = {"player": "Cy", "newcomer": "Priya", "game": "Mansion", "number": "two"} | VALUES[
        table.match.kit.game.name
    ]
    legal = [table.in_words(move) for move in table.match.legal_actions("Ann") if move.name == name]
    labels = [label for label in table.grammar.examples.labels.values() if label.intent == name]
    wordings = [text for label in labels for text in label.wordings[:40] if "{player}" not in text]
    plain = [table.in_words(Intent(name)), name.replace("_", " ")]
    for words in filter(None, [SAYINGS.get(name), *legal, *plain, *wordings]):
        words = words.format_map(values) if set(words) & {"{"} else words
        intent = understand_typed(words, table.grammar, table.answer.expectation).intent
        if intent and intent.name == name:
            return words
    return None


def concerns_table(table, spec):
    return {
        Agreement.NEVER: False,
        Agreement.IF_SECRET_SHOWN: not table.match.earlier,
        Agreement.IF_UNFINISHED: not table.public.over,
    }.get(spec.agreement, True)


class Trial:
    """Lays the table afresh only when a command has changed something."""

    def __init__(self, lay):
        self._lay, self._table, self._laid = lay, None, None

    def _mark(self):
        game = self._table.answer.game
        talk = game and (
            game.dialogue.questions,
            game.dialogue.paused,
            game.dialogue.waiting_for,
            game.attendance,
        )
        return deepcopy((evening(self._table), talk))

    def table(self):
        if self._table is None or self._mark() != self._laid:
            self._table = self._lay()
            self._laid = self._mark()
        return self._table


@pytest.mark.parametrize("game", [None, *shelf().kits])
def test_every_intent_that_can_be_said_has_one_record_for_a_stage(game):
    grammar = (shelf().kits[game].language if game else shelf().lobby).grammar
    sayable = {block.intent for block in grammar.blocks} | {
        e.intent for e in grammar.examples.labels.values()
    }
    declared = {spec.name for spec in records(game) if spec.who is not Who.HOST}

    # The lobby knows the wordings of a few questions that only a game answers.
    assert sayable - {"table_talk"} <= (declared if game else {s.name for s in records("tharong")})
    assert not sayable & {spec.name for spec in records(game) if spec.who is Who.HOST}
    for one, other in combinations(records(game), 2):
        assert one.name != other.name or one.stages.isdisjoint(other.stages), one.name


@pytest.mark.parametrize("situation", SITUATIONS)
def test_a_seats_phone_can_do_what_the_record_allows_and_no_more(situation):
    lay, stage = SITUATIONS[situation]
    trial, unsaid = Trial(lay), set()
    declared = records(trial.table().match.kit.game.name)
    for name in dict.fromkeys(spec.name for spec in declared if spec.who is not Who.HOST):
        spec = next((spec for spec in declared if spec.name == name and stage in spec.stages), None)
        if not (words := saying(situation, name)):
            unsaid |= {name} if spec else set()
            continue
        for seat, other in (("Ann", "Ben"), ("Ben", "Ann")):
            table = trial.table()
            before, theirs = evening(table), own_affairs(table, other)
            shared = spec and concerns_table(table, spec)
            table.write(seat, words)
            kinds, where = {said.event.kind for said in table.said}, (situation, seat, words)
            refused = any(said.role == "refusal" for said in table.said)
            if spec is None:
                assert (refused, evening(table)) == (True, before), where
            elif spec.who is Who.ON_TURN and seat == "Ben":
                assert (kinds, evening(table)) == ({"anothers_move"}, before), where
            elif shared or (spec.who is Who.LAST_MOVER and seat == "Ben"):
                assert evening(table) == before, where
                if not refused:
                    table.write(seat, "yes")
                    assert evening(table) == before, where
                    table.write(other, "yes")
                    assert not table.answer.game or not (
                        table.question and table.question.is_from_a_device
                    ), where
                    assert not FORBIDDEN & {said.event.kind for said in table.said}, where
            else:
                assert not kinds & FORBIDDEN, where
                if spec.risk is Risk.NOTHING or (spec.risk is Risk.GAME and stage is not Stage.OVER):
                    assert evening(table) == before, where
                if spec.who is Who.OWN_SEAT:
                    assert own_affairs(table, other) == theirs, where
                    assert other not in {said.to for said in table.said}, where
    # These have words only while something awaits them.
    assert unsaid <= {
        "cancel",
        "searcher",
        "question",
        "ask_about",
        "explain",
        "may_i",
        "speaker_is",
        "that_was",
    }


@pytest.mark.parametrize("situation", SITUATIONS)
def test_no_phone_gives_a_command_in_anothers_name(situation):
    trial = Trial(SITUATIONS[situation][0])
    for spec in records(trial.table().match.kit.game.name):
        words = spec.who is not Who.HOST and saying(situation, spec.name)
        table = trial.table()
        named = words and understand_typed(f"this is Ann, {words}", table.grammar, table.answer.expectation)
        if named and named.intent and named.intent.slots.get("player") == "Ann" and spec.name != "answer":
            before = evening(table), own_affairs(table, "Ann")
            assert not table.write("Ben", f"this is Ann, {words}"), words
            assert (evening(table), own_affairs(table, "Ann")) == before, words
            assert all(said.to == "Ben" and not said.matters for said in table.said), words


@pytest.mark.parametrize(
    "words", ["Ann has to go", "skip Ann", "wait for Ann", "Ann is back", "what did Ann roll"]
)
def test_a_command_about_oneself_is_refused_about_another_unless_it_only_asks(words):
    table = after_a_secret()
    intent = understand_typed(words, table.grammar, table.answer.expectation).intent
    (spec,) = (spec for spec in records("tharong") if spec.name == intent.name)
    assert spec.who is Who.OWN_SEAT

    table.write("Ben", words)

    only_asks = spec.risk is Risk.NOTHING and spec.names is NameIs.SUBJECT
    assert table.told("Ben").has("only_for_yourself", name="Ann") != only_asks


@pytest.mark.parametrize("situation", SITUATIONS)
@pytest.mark.parametrize("device", ["stranger", "no seat", "table view", "another seat"])
def test_a_device_that_does_not_hold_the_seat_can_give_no_command(situation, device):
    table = SITUATIONS[situation][0]()
    key = device_of("Ben" if device == "another seat" else device)
    if device in ("no seat", "table view"):
        table.handle(Joined(key))
        table.handle(ViewChosen(key, device == "table view"))
    before, revision = evening(table), table.screen.revision
    for spec in records(table.match.kit.game.name):
        intent, words = Intent(spec.name), SAYINGS.get(spec.name, spec.name.replace("_", " "))
        for happening in (
            Tapped(key, "Ann", intent, revision),
            Written(key, "Ann", words, revision),
            Chosen(key, intent, revision),
        ):
            table.handle(happening)
            assert (evening(table), table.said, list(table.answer.notices)) == (before, [], [key]), happening


@pytest.mark.parametrize("situation", SITUATIONS)
def test_aloud_a_command_keeps_to_its_stages_and_one_that_stakes_the_game_is_asked_about(situation):
    lay, stage = SITUATIONS[situation]
    trial = Trial(lay)
    declared = records(trial.table().match.kit.game.name)
    for name in dict.fromkeys(spec.name for spec in declared):
        spec = next((spec for spec in declared if spec.name == name and stage in spec.stages), None)
        table = trial.table()
        before, words = evening(table), spec and spec.who is not Who.HOST and saying(situation, name)
        if words:
            table.type(words)
        elif spec is None or spec.who is Who.HOST:
            table.handle(Reading(name, Verdict.ACT, Intent(name)))
            assert [said.role for said in table.said] == ["refusal"], name
        if not words or spec.risk is Risk.NOTHING or (spec.risk is Risk.GAME and stage is not Stage.OVER):
            assert evening(table) == before, name


LOBBIES = {
    Stage.WHICH_GAME: [],
    Stage.WHICH_BOARD: ["mansion"],
    Stage.WHO_PLAYS: ["mansion", "no"],
    Stage.NICKNAME: ["mansion", "no", "Ann and Anne"],
    Stage.WHO_SITS_OUT: ["hidden toys", "no", "Ann, Ben, Cy, Di and Ed"],
    Stage.NAMES_RIGHT: ["mansion", "no", "Ann and Ben"],
    Stage.NEXT_NAME: ["mansion", "no", "Ann and Ben", "no", "Ann"],
    Stage.OPPONENTS: ["mansion", "no", "Ann", "yes"],
    Stage.USUAL_RULES: ["mansion", "no", "Ann and Ben", "yes"],
    Stage.HOUSE_RULE: ["mansion", "no", "Ann and Ben", "yes", "no"],
    Stage.PHONES: ["mansion", "no", "Ann and Ben", "yes", "yes"],
}


@pytest.mark.parametrize("stage", LOBBIES)
def test_the_lobby_refuses_whatever_is_not_declared_for_its_stage_and_every_button_works(stage):
    table = then(Table(), *LOBBIES[stage])
    status = table.screen.status
    allowed = {spec.name for spec in records(None) if stage in spec.stages and spec.who is not Who.HOST}
    for name in {*BARE_REPLIES, *(spec.name for spec in records(None))} - allowed:
        table.handle(Reading(name, Verdict.ACT, Intent(name)))
        assert (table.said[0].role, table.screen.status) == ("refusal", status), name
        table.handle(Chosen(SCREEN, Intent(name), table.screen.revision))
        assert (table.said, table.screen.status) == ([], status), name
    for control in table.screen.choices:
        fresh = then(Table(), *LOBBIES[stage])
        fresh.choose(control.label)
        assert fresh.screen.status != status, control.label
