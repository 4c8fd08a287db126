"""What every game must do, on each board and with any number of players, under seeded random play."""

import json
from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from benchmarks.rig.mysteries import generated
from tests.support.table import shelf
from voice_host.commands.simulation import tally
from voice_host.core.intents import Intent
from voice_host.games import GAMES
from voice_host.games.deduction.deals import deals_for
from voice_host.games.deduction.evidence import ENVELOPE
from voice_host.games.deduction.reasons import reasons_for
from voice_host.games.events import TABLE, Anonymous, Incomplete, Refusal
from voice_host.games.protocol import Setup
from voice_host.games.whodunit.config import CaseConfig
from voice_host.games.whodunit.knowledge import evidence_of
from voice_host.host.lobby.plan import LEVELS
from voice_host.narration.narrator import Narrator

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"]
# The smallest mystery, the largest, and a lopsided one.
MYSTERIES = [generated(3, 3, 3, hunt=True), generated(12, 12, 12), generated(4, 3, 12, hunt=True)]
KITS = {**shelf().kits, **{kit.game.name: kit for kit in MYSTERIES}}
TABLES = [
    pytest.param(name, board, seats, id=f"{name}-{board}-{seats}")
    for name, kit in KITS.items()
    if name in GAMES
    for board in ("hosted", "table")
    for seats in range(kit.config.fewest_players, kit.config.most_players + 1)
] + [("3x3x3", "hosted", 6), ("3x3x3", "table", 3), ("12x12x12", "hosted", 5), ("4x3x12", "table", 4)]
every_table = pytest.mark.parametrize(("game", "board", "seats"), TABLES)
STEPS = 120


def random_game(game, board, seats, seed=0):
    """Yields the state before each move, then the move. The caller must not change the state."""
    kit, random = KITS[game], Random(f"{game}{board}{seats}{seed}")
    rules = list(kit.config.house_rules) if seats % 2 else []
    options = {"puzzle": "booklet" if seats % 2 else "fresh"}
    state, _ = kit.rules.set_up(Setup(NAMES[:seats], board, random.getrandbits(32), rules, options))
    for step in range(STEPS):
        if state.public.over:
            return
        player, action = random_move(kit, state, random, inspired=step > STEPS / 3)
        yield kit, state, player, action
        kit.rules.apply_action(state, player, action)


def random_move(kit, state, random, inspired):
    """Any seat, any kind of move. Accusations are rare and, later on, right, so that play runs deep."""
    public = state.public
    assert kit.rules.legal_actions(public, public.actor), "the game waits for a player who has no move"
    player = random.choice(
        [p for p in [public.actor] * 4 + public.players if kit.rules.legal_actions(public, p)]
    )
    kinds = {}
    for action in kit.rules.legal_actions(public, player):
        kinds.setdefault(action.name, []).append(action)
    solution = Intent("accuse", kit.rules.solution(state.hidden).facts)
    if inspired and solution in kinds.get("accuse", []):
        return player, solution
    weights = [0.03 if kind == "accuse" else 1 for kind in kinds]
    return player, random.choice(random.choices(list(kinds.values()), weights)[0])


def tell_all(kit, events):
    narrator = Narrator(kit.language.script, kit.glossary, None, {})
    for event in events:
        for _ in kit.language.script.lines[event.kind].say:
            assert "{" not in narrator.tell(event, "long") + narrator.tell(event, "short")


@every_table
def test_random_legal_play_always_has_a_move_and_words_for_what_follows(game, board, seats):
    for kit, state, player, action in random_game(game, board, seats):
        after = deepcopy(state)
        events = kit.rules.apply_action(after, player, action)
        read_back = kit.rules.read_back(state.public, player, action, "assumed")

        assert events, "a move went by in silence"
        assert all(event.to in (TABLE, *state.public.players) for event in events)
        tell_all(kit, [*events, kit.rules.prompt(state.public).event, *[read_back] * bool(read_back)])


@every_table
def test_an_illegal_action_is_refused_in_words_and_changes_nothing(game, board, seats):
    random, refusals = Random(seats), 0
    grammar = KITS[game].language.grammar_documents
    names = sorted({str(name) for document in grammar for name in document.get("intents", ())})
    earlier = [Intent("number", {"number": 999})]
    for kit, state, _, action in random_game(game, board, seats):
        earlier.append(action)
        before = kit.pack(state)
        for _ in range(6):
            slots = {
                slot: value for slot, value in random.choice(earlier).slots.items() if random.random() < 0.8
            }
            name = random.choice([random.choice(names), random.choice(earlier).name])
            attempt = Intent(name, {"number": random.randrange(30)} if name == "number" else slots)
            player = random.choice(state.public.players)
            try:
                kit.rules.resolve(state.public, player, attempt)
            except (Refusal, Incomplete) as reason:
                with pytest.raises(type(reason)):
                    kit.rules.apply_action(state, player, attempt)
                tell_all(kit, [reason.event if isinstance(reason, Refusal) else reason.question])
                refusals += 1
        assert kit.pack(state) == before
    assert refusals


@every_table
def test_saving_and_reloading_at_every_step_changes_nothing(game, board, seats):
    reloaded = None
    for kit, state, player, action in random_game(game, board, seats):
        reloaded = kit.unpack(json.loads(json.dumps(kit.pack(reloaded or state))))
        assert reloaded == state
        assert kit.rules.apply_action(reloaded, player, action) == kit.rules.apply_action(
            deepcopy(state), player, action
        )


def all_that_a_seat_gets(kit, state, player):
    view, answers = state.view(player), []
    the_guides = [name for name, spec in kit.commands.items() if not spec.is_move and not spec.run.answer]
    for query in [*map(Intent, the_guides), *kit.guide.questions(state.public)]:
        try:
            answers.append(kit.guide.answer(view, query))
        except (Refusal, Incomplete, Anonymous) as reason:
            answers.append(repr(reason))
        else:
            assert all(event.to in (TABLE, player) for event in answers[-1])
            tell_all(kit, answers[-1])
    moving = state.public.hosted and state.public.actor == player
    choices = [kit.game.bot(kit.config, view, level, Random(1)) for level in LEVELS if moving]
    guide = kit.guide
    if tension := guide.tension(view.public):
        assert tension.to == TABLE
        tell_all(kit, [tension])
    return view, answers, choices, guide.hand(view), guide.notebook(view), guide.board(view.public)


@every_table
def test_a_redeal_changes_neither_a_seats_view_nor_its_answers_nor_a_bots_choice(game, board, seats):
    random, redeals_that_differed = Random(seats), 0
    for step, (kit, state, _, _) in enumerate(random_game(game, board, seats)):
        if step % 12:
            continue
        player = state.public.actor if step % 24 else random.choice(state.public.players)
        hidden = kit.rules.redeal(state, player, random)
        redealt = replace(deepcopy(state), hidden=hidden, seen={player: deepcopy(state.seen[player])})
        redeals_that_differed += hidden != state.hidden

        assert all_that_a_seat_gets(kit, redealt, player) == all_that_a_seat_gets(kit, state, player)
        assert_notebook_allows(kit, state.view(player), hidden)
        if isinstance(kit.config, CaseConfig):
            assert_reasoner_allows(kit, state.view(player), hidden)
    assert redeals_that_differed


def assert_notebook_allows(kit, view, hidden):
    """A notebook that peeked would rule out the solution of some redeal, or be sure of the wrong one."""
    solution = set(kit.rules.solution(hidden).facts.values())
    for finding in kit.guide.notebook(view):
        assert finding.status != ("ruled-out" if finding.card in solution else "solution"), finding


def assert_reasoner_allows(kit, view, hidden):
    """Nor may it be sure of anything that a redeal makes false, in any hand."""
    evidence = evidence_of(kit.config, view)
    deals, reasons = deals_for(evidence), reasons_for(evidence)
    assert tuple(hidden.envelope) in deals.cases
    for holder, hand in {**hidden.hands, ENVELOPE: hidden.envelope}.items():
        assert not set(hand) & set(reasons.lacks[holder])
        for card, chance in deals.chances(holder).items():
            assert chance > 0 if card in hand else chance < 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_every_game_with_a_winner(game, level):
    kit = shelf().kits[game]
    for seats, games in ((kit.config.fewest_players, 2), (kit.config.most_players, 1)):
        assert tally(kit, [level] * seats, games, seats, {}).finished == games
