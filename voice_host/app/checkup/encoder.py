"""Whether a game that is starting will understand a player's own words."""

from contextlib import suppress

from voice_host.core.errors import Fault
from voice_host.models import fetch_encoder
from voice_host.models.sentence_encoder import ONLY_SET_PHRASES, encoder_folder, has_encoder


def encoder_troubles(*, may_fetch: bool) -> list[str]:
    """A table that is offline plays on in set phrases, and a typed game never waits for a download."""
    if may_fetch:
        with suppress(Fault):
            fetch_encoder()
            return []
    if has_encoder():
        return []
    damaged = "My model for understanding your own words is damaged. " if encoder_folder().exists() else ""
    return [damaged + ONLY_SET_PHRASES]
