"""Questions about what has happened, answered by telling it again."""

from voice_host.core.intents import Intent, Value
from voice_host.games.events import TABLE, Event, news, secret
from voice_host.games.protocol import subject_of
from voice_host.host.conversation.dialogue import Said
from voice_host.host.conversation.secrets import for_page
from voice_host.host.game.kits import AnyView
from voice_host.host.table import TableState

# How many of the moves that touched a thing are told again.
RECALLED = 2


def _story(table: TableState) -> list[Said]:
    return [said for said in table.conversation.log if said.role in ("move", "story")]


def _retold(table: TableState, lines: list[Said], to: str = TABLE) -> list[Event]:
    texts = (table.conversation.narrator.recap(said.event) for said in lines)
    return [Event("retold", to, {"text": text}) for text in texts if text]


def last_roll(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    player = subject_of(view, query)
    rolls = [
        said for said in _story(table) if said.cue == "dice" and said.event.facts.get("player") == player
    ]
    return _retold(table, rolls[-1:]) or [news("no_roll_told", player=player)]


def last_turn(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """The latest run of moves by one player."""
    player, mover = subject_of(view, query), None
    turn: list[Said] = []
    for said in (said for said in _story(table) if said.to == TABLE):
        if said.role == "move" and (new := said.event.facts.get("player", mover)) != mover:
            mover, turn = new, [] if new == player else turn
        turn += [said] * (mover == player)
    return _retold(table, turn) or [news("no_move_yet", player=player)]


def last_secret(table: TableState, view: AnyView, query: Intent) -> list[Event]:
    """All that this seat was told by the latest move to tell it anything, or else at the deal."""
    me, latest, told = view.player, list[Said](), list[Said]()
    for said in _story(table):
        told = [] if said.role == "move" else told
        found = said.cue == "found" and said.event.facts.get("player") == me and "only" not in query.slots
        if found or (said.to == me and said.matters):
            latest = told = [*told, said]
    dealt = [said for said in for_page(table.conversation.log, me)[:1] if said.matters]
    return _retold(table, latest or dealt, me) or [secret(me, "no_secret_yet")]


def ending(table: TableState, solution: Event) -> list[Event]:
    """How the game ended, if there was more to that than the solution."""
    story = [said for said in _story(table) if said.to == TABLE]
    last = table.match.kit.guide.ending([said.event for said in story], solution)
    return [] if last is solution else _retold(table, [said for said in story if said.event is last])


def moves_about(table: TableState, query: Intent) -> list[Event]:
    """The latest moves that touched whatever the question names."""
    moves: list[list[Said]] = []
    for said in (said for said in _story(table) if said.to == TABLE):
        moves += [[]] * (said.role == "move" or not moves)
        moves[-1].append(said)
    things = {value for slot, value in query.slots.items() if slot not in ("player", "other")}
    events = []
    for move in [move for move in moves if any(_names(said.event, things) for said in move)][-RECALLED:]:
        told, player = _retold(table, move), str(move[0].event.facts.get("player", TABLE))
        unnamed = told and player in table.match.public.players and player not in str(told[0].facts["text"])
        events += [news("move_by", player=player)] * bool(unnamed and not table.channels.lone) + told
    return events


def _names(event: Event, things: set[Value]) -> bool:
    """A piece's code stands in an event as text. A bare number there is a room's, or else a count."""
    return any(event.facts.get("number") == thing or str(thing) in event.facts.values() for thing in things)
