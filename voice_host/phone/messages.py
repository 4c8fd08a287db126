"""All that a phone may send, with the bounds on each part."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from voice_host.phone import limits

# No control characters: typed words end up on the host's terminal.
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH, pattern=r"^\P{Cc}*$")]
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")]
Number = Annotated[int, Field(ge=-(2**53), le=2**53)]
Key = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Slots = Annotated[dict[Word, Text | Number], Field(max_length=limits.SLOTS)]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


class Hello(Strict):
    """Opens every socket. `device` is a random key that the browser made up and keeps to itself."""

    type: Literal["hello"]
    device: Key


class Ping(Strict):
    type: Literal["ping"]


class Join(Strict):
    type: Literal["join"]
    code: Text


class Pair(Strict):
    type: Literal["pair"]
    token: Text


class ChooseView(Strict):
    type: Literal["view"]
    table: bool


class Offer(Strict):
    type: Literal["offer"]
    name: Text


class Take(Strict):
    type: Literal["take"]
    player: Text


class Leave(Strict):
    type: Literal["leave"]
    player: Text


class Rule(Strict):
    type: Literal["rule"]
    player: Text
    allowed: bool


class Tap(Strict):
    type: Literal["tap"]
    player: Text
    intent: Word
    slots: Slots
    revision: Number


class Write(Strict):
    """Asks or tells the host something in the player's own words."""

    type: Literal["write"]
    player: Text
    text: Text
    revision: Number


class Choose(Strict):
    """Answers the lobby's question. It needs no seat."""

    type: Literal["choose"]
    intent: Word
    slots: Slots
    revision: Number


class PushToTalk(Strict):
    type: Literal["talk"]
    player: Text


class Hold(Strict):
    """The talk button went down or up. The table view names no player."""

    type: Literal["hold"]
    player: Text | None
    held: bool


class RecordingHeader(Strict):
    """Describes the sound in a POST."""

    device: Key
    player: Text | None
    revision: Number
    rate: Annotated[int, Field(ge=8000, le=192_000)]


class WantVoice(Strict):
    """A table view asks for the host's public lines as sound, or for no more of them."""

    type: Literal["voice"]
    wanted: bool


class Listen(Strict):
    """Asks for one of the seat's messages as sound. Number 0 is the earphone test."""

    type: Literal["listen"]
    player: Text
    number: Number


class Read(Strict):
    type: Literal["read"]
    player: Text
    number: Number


Request = (
    Hello
    | Ping
    | Join
    | Pair
    | ChooseView
    | Offer
    | Take
    | Leave
    | Rule
    | Tap
    | Write
    | Choose
    | PushToTalk
    | Hold
    | WantVoice
    | Listen
    | Read
)

_REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def parse(text: str) -> Request | None:
    try:
        return _REQUEST.validate_json(text)
    except ValueError:
        return None
