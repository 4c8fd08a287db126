"""Mansion's hint: where to search next, which card it takes, and the way there."""

from voice_host.games.events import Event, secret
from voice_host.games.mansion.config import FOYER, KEY, MansionConfig
from voice_host.games.mansion.knowledge import cards_needed, hiding_places, hints_heard, worth_searching
from voice_host.games.mansion.state import MansionView, named


def hint(config: MansionConfig, view: MansionView) -> list[Event]:
    public, me, places = view.public, view.player, hiding_places(config, view)
    rooms = [each.about for each in hints_heard(view) if each.kind == "in_room"]
    if len(places) == 1:
        known = secret(me, "in_piece", about=named(places))
    elif rooms:
        known = secret(me, "in_room", about=rooms[0])
    else:
        return _search_on(config, view, places)
    found = [piece for piece in places if public.room_of(piece) is not None]
    if not found:
        return [known, *(_explore(config, view) or _get_card(config, view, KEY))]
    piece = min(found, key=lambda each: (len(_lacking(view, each)), each not in public.asked))
    if not (lacking := _lacking(view, piece)):
        return [known, *_go_and_search(config, view, piece)]
    needs = secret(me, "needs", about=lacking)
    if not public.hosted:
        return [known, *_go_and_search(config, view, piece), needs]
    # A card that a rival holds can be had at once.
    card = max(lacking, key=lambda each: bool(_holders(view, each)))
    return [known, *[needs] * (len(lacking) > 1), *_get_card(config, view, card)]


def _lacking(view: MansionView, piece: int) -> list[str]:
    """The cards that this piece will want if it holds the money. On a real board any may be lacking."""
    wanted = dict.fromkeys([*view.public.asked.get(piece, []), *cards_needed(view)])
    return [card for card in wanted if card not in view.public.hands.get(view.player, [])]


def _holders(view: MansionView, card: str) -> list[str]:
    public = view.public
    return [other for other in public.left_of(view.player) if card in public.hands.get(other, [])]


def _get_card(config: MansionConfig, view: MansionView, card: str) -> list[Event]:
    me = view.player
    if not view.public.hosted:
        return [secret(me, "try_key") if card == KEY else secret(me, "try_card", card=card)]
    if holders := _holders(view, card):
        return [secret(me, "try_talking", card=card, other=holders[0])]
    return [secret(me, "try_drawing", card=card), *(_for_a_clue(config, view) or _explore(config, view))]


def _worthwhile(view: MansionView) -> list[int]:
    return [p for room in view.public.furnished.values() for p in room.furniture if worth_searching(view, p)]


def _for_a_clue(config: MansionConfig, view: MansionView) -> list[Event]:
    public = view.public
    pointed_at = [piece for each in hints_heard(view) if each.kind == "clue_in" for piece in each.about]

    def promise(piece: int) -> tuple[bool, int]:
        return public.opened.get(piece) == "clue" or str(piece) in pointed_at, -_moves(config, view, piece)

    # A piece that asks for cards gives none.
    pieces = [piece for piece in _worthwhile(view) if piece not in public.asked]
    return _go_and_search(config, view, max(pieces, key=promise)) if pieces else []


def _search_on(config: MansionConfig, view: MansionView, places: list[int]) -> list[Event]:
    public = view.public

    def promise(piece: int) -> tuple[bool, int, bool]:
        return piece in places and piece in public.asked, -_moves(config, view, piece), piece in places

    if pieces := _worthwhile(view):
        return _go_and_search(config, view, max(pieces, key=promise))
    wanted = [card for piece in places if piece in public.asked for card in _lacking(view, piece)]
    card = max(wanted, key=lambda each: bool(_holders(view, each)), default=KEY)
    return _explore(config, view) or _get_card(config, view, card)


def _explore(config: MansionConfig, view: MansionView) -> list[Event]:
    """The nearest room that nobody has entered, if this seat can get into one."""
    moves = _distances(config, view)
    rooms = [room for room in config.numbers if room not in view.public.furnished and room in moves]
    if not rooms:
        return []
    room = min(rooms, key=moves.__getitem__)
    return [secret(view.player, "try_room", number=room), *_way_to(config, view, room)]


def _go_and_search(config: MansionConfig, view: MansionView, piece: int) -> list[Event]:
    room = view.public.room_of(piece) or FOYER
    search = secret(view.player, "try_piece", piece=str(piece), room=view.public.label(room))
    return [search, *_way_to(config, view, room)]


def _shut(view: MansionView) -> list[int]:
    return [] if KEY in view.public.hands.get(view.player, []) else view.public.found_locked


def _distances(config: MansionConfig, view: MansionView) -> dict[int, int]:
    return config.distances(view.public.places.get(view.player, FOYER), _shut(view))


def _moves(config: MansionConfig, view: MansionView, piece: int) -> int:
    return _distances(config, view).get(view.public.room_of(piece) or FOYER, len(config.numbers))


def _way_to(config: MansionConfig, view: MansionView, goal: int) -> list[Event]:
    """On a real board the host does not know where the pawns are."""
    public, back = view.public, config.distances(goal, _shut(view))
    if not public.hosted or not back.get(here := public.places[view.player]):
        return []
    way = [here]
    while way[-1] != goal:
        way.append(min((room for room in config.exits[way[-1]] if room in back), key=back.__getitem__))
    between = [public.label(room) for room in way[1:-1]]
    return [secret(view.player, "way_through" if between else "way_next_door", rooms=between, number=way[1])]
