"""Converts what earlier releases stored to the shapes of today (docs/compatibility.md).

An old save is converted in memory. Its file is replaced whole by the first write, so a failure leaves it.
"""

import json
from collections.abc import Collection, Sequence
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from voice_host.host.seats.attendance import Attendance
from voice_host.host.seats.seating import JOINED_DEVICES, Seating
from voice_host.storage.seating_file import SavedPhones

Parts = dict[str, bytes]


def from_format_1(parts: Parts, *, is_latest: bool, personas: Collection[str]) -> Parts:
    """`personas` are the names that bots go by."""
    summary, progress, talk = (json.loads(parts[name]) for name in ("summary", "progress", "talk"))
    # Such a save was left at the question, and a later game shows what the answer was.
    was_asked = any(asked["event"]["kind"] == "confirm_new_game" for asked in talk["questions"].values())
    summary["put_away"] = summary["over"] or summary.get("put_away", was_asked and not is_latest)
    attendance = {each.name: talk.pop(each.name, []) for each in fields(Attendance)}
    # Whoever had stepped out was known only as a bot with no persona.
    away = [bot for bot in progress["bots"] if bot not in personas]
    attendance["stood_in_for"] = list(dict.fromkeys([*attendance["stood_in_for"], *away]))
    converted = {
        "summary": summary,
        "undo": {"earlier": progress.pop("earlier"), "checkpoint": progress.pop("checkpoint", None)},
        "progress": progress,
        "talk": talk,
        "attendance": attendance,
    }
    return {"config": parts["config"]} | {name: json.dumps(part).encode() for name, part in converted.items()}


def phones_of_format_1(own: SavedPhones | None, games: Sequence[Parts], opened: Parts | None) -> SavedPhones:
    """Who holds which seat. `own` is from `seating.json`, and the `games` come latest first.

    The first saves held the seating themselves, and the latest to name a player is right.
    """
    port, seating = (own.port, own.seating) if own else (0, Seating())
    records = []
    for parts in filter(None, [opened] if own else games):
        if older := _phones_in(parts):
            records.append(older.seating)
            if parts == opened and not own:
                port, seating.join_code = older.port, older.seating.join_code
            port = port or older.port
    adopt(seating, records)
    if records or not (own and own.format > 1):
        # Every seat that was remembered was granted, though only those of the latest game are held.
        seating.keep_only(
            [player for parts in (*games[:1], opened) if parts for player in _players_in(parts)]
        )
    return SavedPhones(port, seating)


def adopt(seating: Seating, records: Sequence[Seating]) -> None:
    """Take over the seats that only older records know, latest first. A device keeps its latest seats."""
    seated = {device for seat in seating.seats.values() for device in seat.devices}
    for older in records:
        for device in seated:
            older.confine(device, ())
        seated |= {device for seat in older.seats.values() for device in seat.devices}
        seating.join_code = seating.join_code or older.join_code
        seating.joined = list(dict.fromkeys([*older.joined, *seating.joined]))[-JOINED_DEVICES:]
        seating.seats = {
            name: seat for name, seat in older.seats.items() if name not in seating.seats
        } | seating.seats


def _phones_in(parts: Parts) -> SavedPhones | None:
    try:
        saved = json.loads(parts["phones"])
        phones = {"port": saved["port"], "seating": saved["pairings"]}
        return TypeAdapter(SavedPhones).validate_python(phones) if saved["pairings"] else None
    except (ValueError, LookupError):
        return None


def _players_in(parts: Parts) -> Any:
    try:
        return json.loads(parts["progress"])["state"]["public"]["players"]
    except (ValueError, LookupError):
        return []
