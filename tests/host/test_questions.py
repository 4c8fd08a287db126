"""Whatever others can see or read, anyone can ask."""

import re
from copy import deepcopy
from random import Random

import pytest

from tests.support.table import Table, wording
from voice_host.core.intents import Intent, Reading, Verdict
from voice_host.games import GAMES
from voice_host.games.events import TABLE, news
from voice_host.host.commands.runs import Ask
from voice_host.host.commands.specs import HOST_COMMANDS

SUGGESTED = ("roll", "living room", "I suggest the cook with the rope")
SEARCHED = ("room 11", "search the easel", "search the computer")
COMPUTER, EASEL = "222", "243"


def at(game, *before, **options):
    table = Table(game, "Ann,Ben", seed=3, bots=None, **options)
    table.say(*before)
    return table


def position(table):
    return table.match.kit.pack(table.match.state)


def tells(heard, game, event):
    """Whether the answer holds this event, or retells it, which leaves only its text."""
    if event.kind in heard.kinds or not heard.has("retold"):
        return heard.has(event.kind, **event.facts)
    return heard.has("retold", text=wording(event.kind, game, recap=True, **event.facts))


@pytest.mark.parametrize(
    ("game", "before", "question", "answer"),
    [
        (
            "tharong",
            ["roll"],
            "how far away is the library",
            [news("beyond_reach", room="library", count=10)],
        ),
        (
            "tharong",
            SUGGESTED,
            "what was the last suggestion",
            [news("had_suggested", player="Ann", suspect="mak-minah", room="living-room")],
        ),
        (
            "tharong",
            SUGGESTED,
            "what weapons are in the living room",
            [news("room_holds", inside=["Ann", "rope", "axe"])],
        ),
        ("tharong", SUGGESTED, "what did I throw", [news("rolled", player="Ann", count=7)]),
        ("tharong", [], "how many cards has Ben got", [news("card_count", player="Ben", count=6)]),
        ("tharong", [], "what happens when I get it wrong", [news("rule_wrong")]),
        (
            "mansion",
            SEARCHED,
            "which things have been checked",
            [news("searched_in", pieces=[COMPUTER, EASEL])],
        ),
        (
            "mansion",
            SEARCHED,
            "how far is it to room twenty-one",
            [news("moves_away", count=3, first="study")],
        ),
        ("mansion", SEARCHED, "how many keys has Ann got", [news("no_key", player="Ann")]),
        ("mansion", SEARCHED, "what did Ann do last turn", [news("searched", player="Ann", piece=EASEL)]),
        (
            "hidden-toys",
            ["roll", "red pawn"],
            "where has Ann looked",
            [news("has_looked", covers=["yellow", "red"])],
        ),
        ("mansion", [], "who goes next", [news("is_next", player="Ben")]),
        ("hidden-toys", [], "which colour is Ben", [news("pawn", player="Ben", pawn="red-in-full")]),
        (
            "tharong",
            [],
            "which rooms are beside the bathroom",
            [news("lies_between", rooms=["bedroom-1", "kitchen"])],
        ),
        (
            "mansion",
            SEARCHED,
            "who was it that searched the easel",
            [
                news("move_by", player="Ann"),
                news("searched", player="Ann", piece=EASEL),
                news("drew", player="Ann", card="tape"),
            ],
        ),
        ("hidden-toys", [], "is anyone by the birdcage", [news("nobody_at", place="birdcage")]),
    ],
)
def test_a_question_is_answered_and_costs_no_turn(game, before, question, answer):
    table = at(game, *before)
    start = position(table)
    heard = table.say(question)

    assert [event for event in answer if not tells(heard, game, event)] == [], repr(heard)
    assert position(table) == start


@pytest.mark.parametrize(
    ("rules", "answer"), [([], "rule_wrong"), (["second-chance"], "rule_wrong_second-chance")]
)
def test_an_answer_is_true_to_the_house_rules(rules, answer):
    assert at("hidden-toys", rules=rules).say("what if my answer is wrong").has(answer)


@pytest.mark.parametrize(
    ("question", "kind", "facts"),
    [
        ("which games can you play", "game_in_brief", {"title": "Mansion"}),
        ("how long does Hidden Toys take", "game_length", {"title": "Hidden Toys", "count": 15}),
        ("what game is best for a five year old", "games_for_age", {"titles": ["Hidden Toys"]}),
        ("what's a house rule", "house_rule_trapdoor", {}),
    ],
)
def test_the_lobby_answers_and_then_asks_again(question, kind, facts):
    heard = Table().say(question)

    assert heard.has(kind, **facts)
    assert heard.kinds[-1] == "which_game"


@pytest.mark.parametrize(
    "question", ["is it any use searching the computer", "was the computer worth a search?"]
)
def test_a_typed_question_about_a_move_does_not_play_it(question):
    table = at("mansion", "room 11")
    start = position(table)

    assert table.type(question)
    assert position(table) == start


@pytest.mark.parametrize(
    ("game", "before", "question", "answer"),
    [
        (
            "tharong",
            SUGGESTED,
            "has anybody brought up the rope",
            news("suggested", player="Ann", suspect="mak-minah", room="living-room", weapon="rope"),
        ),
        (
            "mansion",
            SEARCHED,
            "is the easel an antique",
            news("stands_in", piece=EASEL, room="study", number=11),
        ),
    ],
)
def test_an_unforeseen_question_gets_what_is_known_of_the_thing_it_names(game, before, question, answer):
    assert tells(at(game, *before).say(f"host, {question}"), game, answer)


def test_what_a_quick_telling_leaves_out_can_still_be_asked():
    table = Table("mansion", "Ann", seed=1, bots=1)
    table.say("shorter")
    while table.public.round < 4:
        heard = table.say("done")
    room = table.name(table.public.label(table.public.places["Hazel"]))

    assert not heard.has("searched")
    search = [said.event for said in table.answer.game.log if said.event.kind == "searched"][-1]
    assert table.say("what did Hazel do last turn").has(
        "retold", text=wording("searched", "mansion", recap=True, **search.facts)
    )
    assert room in table.say("where is Hazel")


def test_going_to_see_a_suspect_is_a_move_to_their_room():
    table = Table("tharong", "Ann", seed=5, bots=2, rules=["interviews"])
    table.say("roll")
    rooms = [offer["room"] for offer in table.answer.expectation.offered]
    suspect, room = next(each for each in table.public.witnesses.items() if each[1] in rooms)

    table.say(f"let's go and see {table.name(suspect)}")

    assert table.public.rooms["Ann"] == room


@pytest.mark.parametrize("remark", ["what did you throw", "I've ruled out the rope", "what's on your sheet"])
def test_what_is_said_to_a_friend_gets_no_answer(remark):
    assert at("tharong", "roll").say(remark) == ""


def test_an_open_question_is_put_again_once():
    table = at("tharong", "I accuse Pak Tani in the library with the axe")

    for question in ("who is in the lead", "what happened", "what do I know"):
        assert table.say(question).kinds.count("confirm_accusation") == 1
        assert table.heard.kinds[-1] == "confirm_accusation"


def test_the_asker_is_named_first_if_the_answer_would_go_to_a_shared_phone():
    table = at("tharong")
    table.pick_seat("Ben", phone="Ann")
    table.say("yes")

    assert table.say("my cards").only("who_is_asking")
    assert not table.told("Ann")


def test_marks_are_set_and_read_by_voice_once_their_owner_is_known():
    table = at("tharong")

    table.say("put a question mark by the hammer", "Ann", "circle the kitchen", "Ben")

    assert (table.phone("Ann").marks, table.phone("Ben").marks) == ({"hammer": "maybe"}, {"kitchen": "yes"})
    assert "hammer" not in table.say("read my marks")
    assert table.told("Ann").has("marked_maybe", cards=["hammer"])


def every_question(table, random):
    """Each label of each question, with no value and with one of each kind that it takes."""
    kit, grammar = table.match.kit, table.grammar
    names = {name for name, spec in kit.commands.items() if not spec.is_move}
    names |= {spec.name for spec in HOST_COMMANDS if isinstance(spec.run, Ask)}
    meanings = [
        each for found in grammar.lexicon(table.answer.expectation).by_words.values() for each in found
    ]
    labels = [label for label in grammar.examples.labels.values() if label.intent in names]
    assert {label.intent for label in labels} == names
    for label in labels:
        for kinds in sorted(label.kinds, key=sorted):
            picks = [
                random.choice([m for m in meanings if m.kind == k]) for k in sorted(kinds - {"{number}"})
            ]
            slots = {"other" if meant.slot == "player" else meant.slot: meant.value for meant in picks}
            yield Intent(
                label.intent, {**label.slots, **slots, **({"number": 11} if "{number}" in kinds else {})}
            )


@pytest.mark.parametrize("board", ["hosted", "table"])
@pytest.mark.parametrize("game", GAMES)
def test_no_answer_changes_when_what_is_hidden_from_the_asker_is_dealt_again(game, board):
    random, differed = Random(game), 0
    tables = [Table(game, board=board, seed=2) for _ in range(2)]
    for _ in range(2):
        for _ in range(9):
            moves = tables[0].match.legal_actions(tables[0].public.actor)
            move = random.choice([move for move in moves if move.name != "accuse"])
            for table in tables:
                table.handle(Reading("", Verdict.ACT, Intent("yes") if table.question else move))
        state = tables[1].match.state
        dealt = deepcopy(state.hidden)
        state.hidden = tables[1].match.kit.rules.redeal(state, "Ann", random)
        differed += state.hidden != dealt
        for question in every_question(tables[0], random):
            asked = Reading("", Verdict.ACT, question, speaker="Ann")
            for table in tables:
                table.handle(asked)
            assert tables[0].said == tables[1].said != [], question
            assert {said.to for said in tables[0].said} <= {TABLE, "Ann"}
        state.hidden = dealt
    assert differed


class Listener:
    """Plays alone from the loudspeaker's words, and knows nothing of the game's state."""

    def __init__(self, game):
        self.table, self.random = Table(game, "Ann", bots=2 * (game == "tharong"), ending="case"), Random(1)

    def names(self, question, pattern):
        found = re.search(pattern, self.table.say(question))
        return re.split(r", | or | and ", found[1]) if found else []

    def tharong(self):
        left = [
            self.names(f"which {kind} are left", r": (?:it must be )?(.*?)\.")
            for kind in ("suspects", "rooms", "weapons")
        ]
        if all(len(cards) == 1 for cards in left):
            self.table.say("I accuse {} in {} with {}".format(*(cards[0] for cards in left)), "yes")
            return
        self.table.say("roll")
        for room in [*left[1], *self.names("what's the nearest room", r"(.*?) is")]:
            if "must choose another" not in self.table.say(f"go to {room}"):
                break
        self.table.say(f"I suggest {left[0][-1]} with {left[2][-1]}", "done")

    def mansion(self):
        held = self.table.say("my cards")
        pieces = self.names("what's left to search here", r"in [^:]*: (.*?)\.")
        here = self.names("look around", r", with (.*?)\.")
        wanting = re.findall(
            r"(?:^|\. )([^.]*?) asks for (.*?)(?=\.)", self.table.say("which pieces want cards")
        )
        ready = [p.lower() for p, cards in wanting if all(card in held for card in cards.split(" and "))]
        again = [piece for piece in here if "one more" in self.table.say(f"has {piece} been searched")]
        worthwhile = [piece for piece in here if piece in pieces + ready + again]
        if worthwhile and self.random.random() < 0.8:
            self.table.say(f"search {self.random.choice(worthwhile)}")
        else:
            self.table.say(
                f"go to {self.random.choice(self.names('where do the doors go', r'lead to (.*?)[.]'))}"
            )

    def hidden_toys(self):
        unseen = self.names("where haven't I looked", r"looked under (.*?) yet")
        offer = self.table.say("roll").lower()
        for place in [cover for cover in unseen if cover in offer] + unseen + ["the pavilion"] * (not unseen):
            if "Which animal" in self.table.say(f"go to {place}"):
                animal, toy = re.findall(r"it must be (.*?)\.", self.table.say("what's left"))
                self.table.say(f"I think {animal} hid {toy}", "yes")
            if self.table.said[0].role != "refusal":
                return
        self.table.say("the first one")


@pytest.mark.parametrize("game", GAMES)
def test_a_player_with_no_screen_finishes_by_asking_and_never_for_a_hint(game):
    listener = Listener(game)
    for _ in range(400):
        if listener.table.public.over:
            break
        getattr(listener, game.replace("-", "_"))()

    assert listener.table.public.winner
    assert "Ann" not in listener.table.public.out
