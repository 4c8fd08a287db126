"""The one filter between the host's pages and a phone: what a device is sent, and nothing else."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from voice_host.core.pages import SeatPage, TablePage
from voice_host.phone.looks import look_of
from voice_host.phone.seating import Seating


@dataclass(frozen=True)
class Invitation:
    """What a joined phone shows to a friend."""

    address: str
    code: str
    # A QR code of the join address, as a data URI.
    picture: str


@dataclass
class Showing:
    table: TablePage | None = None
    seats: Mapping[str, SeatPage] = field(default_factory=dict)
    invitation: Invitation | None = None
    # Changes with each game, so that a page left uncovered covers itself.
    sitting: str = ""
    earphones: bool = False
    push_to_talk: bool = False


def state_for(device: str, seating: Seating, showing: Showing) -> str:
    if not seating.has_joined(device):
        return json.dumps({"type": "state", "joined": False})
    held, wanted, paired = seating.held_by(device), seating.wanted_by(device), seating.paired
    state = {
        "type": "state",
        "joined": True,
        "sitting": showing.sitting,
        "invitation": showing.invitation,
        "earphones": showing.earphones,
        "pushToTalk": showing.push_to_talk,
        "table": showing.table,
        "look": look_of(showing.table.game if showing.table else ""),
        "seats": [
            {"player": player, "taken": player in paired, "wanted": player in wanted}
            for player in seating.players
            if player not in held
        ],
        "offered": seating.offered_by(device),
        "mine": [showing.seats.get(player) or SeatPage(player, (), (), read=0) for player in held],
    }
    return json.dumps(state, default=_plain, separators=(",", ":"))


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else vars(value)
