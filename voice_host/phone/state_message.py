"""A device's page as the message that its script draws."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import segno

from voice_host.core.pages import DevicePage, Invitation
from voice_host.phone.looks import look_of


@dataclass(frozen=True)
class StateMessage:
    # None for a device that has not joined.
    page: DevicePage | None
    invitation: Invitation | None
    earphones: bool
    push_to_talk: bool
    hold_to_talk: bool = False
    secure_port: bool = False
    table_voice: bool = False

    def as_json(self, earlier: "StateMessage | None") -> str:
        """Leaves out the captions that the same socket was sent earlier."""
        if self.page is None:
            return json.dumps({"type": "state", "joined": False})
        page, before = self.page, earlier.page if earlier else None
        sent = before.table.captions if before and before.sitting == page.sitting else ()
        kept = len(sent) if page.table.captions[: len(sent)] == sent else 0
        state = vars(page) | {
            "type": "state",
            "joined": True,
            "table": replace(page.table, captions=page.table.captions[kept:]),
            "captionsAfter": kept,
            "invitation": self.invitation
            and vars(self.invitation) | {"picture": _qr_code(self.invitation.url)},
            "earphones": self.earphones,
            "pushToTalk": self.push_to_talk,
            "holdToTalk": self.hold_to_talk,
            "securePort": self.secure_port,
            "tableVoice": self.table_voice,
            "look": look_of(page.table.game),
        }
        return json.dumps(state, default=_plain, separators=(",", ":"))


@lru_cache(maxsize=1)
def _qr_code(url: str) -> str:
    return str(segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True))


def _plain(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else vars(value)
