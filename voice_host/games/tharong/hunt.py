"""The hunt for the inheritance: riddles, clues, answers, the verse and the final guess."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from voice_host.games.events import Event, news, secret
from voice_host.games.protocol import Setup
from voice_host.games.tharong import puzzle
from voice_host.games.tharong.config import TharongConfig
from voice_host.games.tharong.hunt_state import HeldRiddle, Hunter, TharongState
from voice_host.games.tharong.puzzle import LINES, Puzzle, RiddleCard


def draw(config: TharongConfig, setup: Setup, random: Random) -> Puzzle:
    booklet, rooms = config.booklet, list(config.rooms)
    if setup.options.get("puzzle") == "booklet":
        riddles = puzzle.from_booklet(booklet, config.riddles, random)
        return Puzzle(puzzle.scatter(riddles, rooms, random), booklet.verse, booklet.lines_at)
    chosen, verse = puzzle.fresh(config.riddles, config.verses, setup.spoiled, random)
    return Puzzle(puzzle.scatter(dict(zip(booklet.answers, chosen, strict=True)), rooms, random), verse, [])


def begin(state: TharongState, solver: str) -> Iterator[Event]:
    public = state.public
    public.hunters = {player: Hunter(free_clue=player == solver) for player in public.still_in}
    public.pass_turn()
    yield news("hunt_begins")
    if not public.rewards_solving:
        yield news("free_clue", player=solver)
        return
    public.hunters[solver].lines = 1
    text = state.seen[solver].lines[0] = state.hidden.puzzle.verse.lines[0]
    yield news("head_start", player=solver)
    yield secret(solver, "verse_line", number=1, text=text)


def arrive(state: TharongState, player: str) -> Iterator[Event]:
    """A player with no riddle picks one up, and one whose clue lies here finds it."""
    hunter, held, room = state.public.hunters[player], state.seen[player].riddle, state.public.rooms[player]
    if room and not hunter.has_riddle and hunter.lines < LINES:
        yield from take_riddle(state, player)
    elif held and not hunter.has_clue and held.clue_room == room:
        yield news("finds_clue", player=player)
        yield _give_clue(state, player)


def take_riddle(state: TharongState, player: str) -> Iterator[Event]:
    public, seen = state.public, state.seen[player]
    passed_over = {*seen.solved, seen.riddle.letter if seen.riddle else ""}
    here = [
        c for c in state.hidden.puzzle.cards if c.room == public.rooms[player] and c.letter not in passed_over
    ]
    if not here:
        yield news("no_new_riddle", player=player)
        return
    public.stage = "acted"
    yield news("takes_riddle", player=player)
    yield from _give_riddle(state, player, state.chance.draw().choice(here))


def _give_riddle(state: TharongState, player: str, card: RiddleCard) -> Iterator[Event]:
    hunter = state.public.hunters[player]
    hunter.has_riddle, hunter.has_clue = True, False
    state.seen[player].riddle = HeldRiddle(card.letter, card.riddle.riddle, card.clue_room)
    if hunter.free_clue:
        hunter.free_clue = False
        yield _give_clue(state, player)
    else:
        yield secret(player, "riddle", letter=card.letter, text=card.riddle.riddle)
        yield secret(player, "clue_lies_in", room=card.clue_room)


def _held(state: TharongState, player: str) -> tuple[HeldRiddle, RiddleCard]:
    held = state.seen[player].riddle
    return next((held, card) for card in state.hidden.puzzle.cards if held and card.letter == held.letter)


def _give_clue(state: TharongState, player: str) -> Event:
    held, card = _held(state, player)
    state.public.hunters[player].has_clue = True
    held.clue = card.riddle.clue
    return secret(player, "clue", riddle=held.text, text=held.clue)


def solve(state: TharongState, player: str, answer: int) -> Iterator[Event]:
    seen, hunter, drawn = state.seen[player], state.public.hunters[player], state.hidden.puzzle
    held, card = _held(state, player)
    state.public.pass_turn()
    if answer != card.riddle.answer:
        held.tried.append(answer)
        held.hint = card.riddle.hint
        yield news("answered_wrongly", player=player)
        return
    seen.solved.append(card.letter)
    seen.riddle, hunter.has_riddle, hunter.has_clue = None, False, False
    if drawn.lines_at and answer not in drawn.lines_at:
        yield news("answered", player=player)
    else:
        line = drawn.lines_at.index(answer) if drawn.lines_at else hunter.lines
        seen.lines[line] = drawn.verse.lines[line]
        hunter.lines, hunter.may_not_guess = hunter.lines + 1, False
        yield news(
            "earned_last_line" if hunter.lines == LINES else "earned_line", player=player, count=hunter.lines
        )
        yield secret(player, "verse_line", number=line + 1, text=seen.lines[line])
    if hunter.lines < LINES:
        after = drawn.cards.index(card) + 1
        chain = drawn.cards[after:] + drawn.cards[:after]
        yield from _give_riddle(state, player, next(c for c in chain if c.letter not in seen.solved))


def guess(config: TharongConfig, state: TharongState, player: str, words: str) -> Iterator[Event]:
    public, seen, verse = state.public, state.seen[player], state.hidden.puzzle.verse
    # "The bookshelf by the stairs" is a guess at the bookshelf.
    said = words.split()
    openings = (" ".join(said[:count]) for count in range(1, len(said) + 1))
    named = ([other for other in config.all_verses if other.is_named_in(opening)] for opening in openings)
    if verse in next(filter(None, named), []):
        public.finish(player)
        yield news("inheritance_found", player=player, place=verse.synonyms[0])
        return
    seen.guesses.append(words)
    public.pass_turn()
    yield news("guessed_wrongly", player=player)
    if public.hunters[player].lines == LINES:
        initial = f"Its name begins with the letter {verse.synonyms[0][0].upper()}"
        hints = [
            *verse.hints,
            initial,
            f"Its name is spelled {', '.join(verse.synonyms[0].upper().replace(' ', ''))}",
        ]
        seen.hints = hints[: len(seen.hints) + 1]
        yield secret(player, "plainer_hint", text=seen.hints[-1])
    elif public.rewards_solving:
        public.hunters[player].may_not_guess = True
        yield news("guess_is_spent", player=player)


def redraw(config: TharongConfig, state: TharongState, player: str, random: Random) -> Puzzle:
    """Move the riddles that this seat has not met, and change the verse if it has none of it."""
    drawn, seen = state.hidden.puzzle, state.seen[player]
    met = {*seen.solved, seen.riddle.letter if seen.riddle else ""}
    moved = puzzle.scatter({card.letter: card.riddle for card in drawn.cards}, list(config.rooms), random)
    cards = [old if old.letter in met else new for old, new in zip(drawn.cards, moved, strict=True)]
    known = seen.lines or drawn.lines_at or state.public.over
    return replace(drawn, cards=cards, verse=drawn.verse if known else random.choice(config.verses))
