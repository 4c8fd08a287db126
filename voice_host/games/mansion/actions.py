"""What each action does, on either board."""

from collections.abc import Iterator

from voice_host.core.intents import Intent
from voice_host.games.events import TABLE, Event, news, secret
from voice_host.games.mansion.config import CLUE_USES, FOYER, KEY
from voice_host.games.mansion.hints import private_hint, public_hint
from voice_host.games.mansion.state import CardQuestion, MansionPublic, MansionState, named


def move(state: MansionState, player: str, room: int) -> Iterator[Event]:
    public = state.public
    if room in state.hidden.locked:
        if room not in public.found_locked:
            public.found_locked.append(room)
        if not public.hosted:
            public.question = CardQuestion(room, KEY, player)
            yield news("locked", number=room)
            return
        if KEY not in public.hands[player]:
            yield news("locked_out", player=player, number=room)
            return
        yield _unlock(state, player, room)
    yield from _enter(state, player, room)


def _unlock(state: MansionState, player: str, room: int) -> Event:
    state.hidden.locked.remove(room)
    state.public.found_locked.remove(room)
    return news("unlocked", player=player, number=room) if state.public.hosted else news("unlocked_table")


def _enter(state: MansionState, player: str, number: int) -> Iterator[Event]:
    public = state.public
    if public.hosted:
        public.places[player] = number
    if number == FOYER:
        yield news("entered_foyer", player=player)
        return
    room = state.hidden.rooms[number]
    if number in public.furnished and public.hosted:
        yield news("entered", player=player, room=room.name)
        return
    kind = "described" if number in public.furnished else "discovered" if public.hosted else "furnish"
    public.furnished[number] = room
    yield news(kind, player=player, number=number, room=room.name, pieces=named(room.furniture))


def search(state: MansionState, player: str, piece: int) -> Iterator[Event]:
    public = state.public
    yield news("searched", player=player, piece=str(piece))
    cards = state.hidden.contents[piece].cards
    if cards and not public.hosted:
        _ask_for(state, player, piece, cards[0])
        return
    for index, card in enumerate(cards):
        _note_asked(state, piece, card)
        held = card in public.hands[player]
        kind = ("has_card" if held else "lacks_card") + ("_too" if index else "")
        yield news(kind, player=player, card=card, piece=str(piece))
        if not held:
            return
    yield from _open(state, player, piece)


def _note_asked(state: MansionState, piece: int, card: str) -> None:
    if state.public.hosted:
        state.public.asked_in.setdefault(piece, state.public.round)
    asked = state.public.asked.setdefault(piece, [])
    if card not in asked:
        asked.append(card)


def _ask_for(state: MansionState, player: str, piece: int, card: str) -> None:
    _note_asked(state, piece, card)
    state.public.question = CardQuestion(piece, card, player)


def put_aside(public: MansionPublic, question: CardQuestion, action: Intent) -> Iterator[Event]:
    """Another move has overtaken the question. A card is asked for again when the piece is next searched."""
    if question.card is None:
        public.unclaimed.append(question.about)
    elif question.about not in action.slots.values():
        yield news("question_dropped", card=question.card)
    public.unclaimed = [piece for piece in public.unclaimed if piece != action.slots.get("furniture")]


def reply(state: MansionState, question: CardQuestion, yes: bool) -> Iterator[Event]:
    """The table board's yes or no to "Do you have the map?"."""
    if question.card == KEY:
        if yes:
            yield _unlock(state, question.searcher, question.about)
            yield from _enter(state, question.searcher, question.about)
        else:
            yield news("go_back")
        return
    cards = state.hidden.contents[question.about].cards
    if not yes:
        yield news("come_back_with", card=str(question.card))
    elif question.card != cards[-1]:
        _ask_for(state, question.searcher, question.about, cards[-1])
        yield news("good")
    else:
        yield news("good")
        yield from _open(state, question.searcher, question.about)


def _open(state: MansionState, player: str, piece: int) -> Iterator[Event]:
    public = state.public
    holds = state.hidden.contents[piece].holds
    if holds in ("money", "private_hint"):
        if player == TABLE:
            public.question = CardQuestion(piece, None, TABLE)
        else:
            yield from reward(state, player, piece)
        return
    public.opened[piece] = holds
    if holds == "public_hint":
        hint = public_hint(state, piece)
        yield news(f"public_{hint.kind}", player=player, about=hint.about)
    elif holds == "clue" and public.clues_given.get(piece, 0) < CLUE_USES:
        public.clues_given[piece] = public.clues_given.get(piece, 0) + 1
        yield from _give_clue(state, player)
    elif holds == "trapdoor":
        if public.hosted:
            public.places[player] = FOYER
        yield news("trapdoor" if public.hosted else "trapdoor_table", player=player)
    else:
        yield news("nothing", player=player)


def reward(state: MansionState, player: str, piece: int) -> Iterator[Event]:
    """The money or a private hint, once the searcher is known."""
    public = state.public
    public.opened[piece] = state.hidden.contents[piece].holds
    if piece == state.hidden.money:
        public.finish(player)
        public.solution_told = True
        yield news("found_money", player=player, piece=str(piece), room=state.hidden.room_name(piece))
        return
    hint = state.seen[player].hints[piece] = private_hint(state, piece)
    if public.hosted:
        state.seen[player].hinted_in.setdefault(piece, public.round)
    yield news("found_secret", player=player, piece=str(piece))
    yield secret(player, hint.kind, about=hint.about)


def _give_clue(state: MansionState, player: str) -> Iterator[Event]:
    public = state.public
    if state.hidden.deck:
        card = state.hidden.deck.pop()
        public.cards_drawn += 1
        if public.hosted:
            public.hands[player].append(card)
        yield news("drew", player=player, card=card) if public.hosted else news("draw_card")
    elif public.hosted and (rivals := public.rivals_with_cards(player)):
        yield news("may_take", player=player)
        yield from _offer(state, player, rivals)
    else:
        yield news("no_cards_left" if public.hosted or len(public.players) == 1 else "take_card")


def talk(state: MansionState, player: str, other: str) -> Iterator[Event]:
    random = state.chance.draw()
    mine, theirs = random.randint(1, 6), random.randint(1, 6)
    outcome = "talk_won" if mine > theirs else "talk_tied" if mine == theirs else "talk_lost"
    yield news(outcome, player=player, other=other, mine=mine, theirs=theirs)
    if mine > theirs:
        yield from _offer(state, player, [other])


def _offer(state: MansionState, player: str, rivals: list[str]) -> Iterator[Event]:
    state.public.may_take_from = rivals
    if len(takes := state.public.takes()) == 1:
        yield take(state, player, *takes[0])


def take(state: MansionState, player: str, card: str, other: str) -> Event:
    public = state.public
    public.hands[other].remove(card)
    public.hands[player].append(card)
    public.may_take_from = []
    return news("took", player=player, card=card, other=other)
