"""What a client may send. docs/protocol.md is the reference."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from scorpion_core.levels import Grade
from scorpion_core.rules.position import RuleSet

MOST_SEATS = 100
MOST_IN_FOCUS = 4

Boards: TypeAlias = Literal["open", "blind"]
Opponent: TypeAlias = Literal["none", "friend", "bot", "ghost"]

Key: TypeAlias = Annotated[str, Meta(max_length=64)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**31)]
Number: TypeAlias = Annotated[int, Meta(ge=-(2**53), le=2**53)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Ref: TypeAlias = Annotated[str, Meta(max_length=128)] | Number


class _Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True, gc=False):
    pass


class Source(Struct, omit_defaults=True):
    """A seat of a finished game, after its first `n` actions."""

    race: Key
    seat: SeatNumber | None = None
    n: Count | None = None


class Create(_Message):
    opponent: Opponent
    rules: RuleSet | None = None
    boards: Boards | None = None
    level: Annotated[int, Meta(ge=1, le=5)] | None = None
    limit_s: Annotated[int, Meta(ge=60, le=3600)] | None = None
    seed: str | None = None
    deal: Annotated[list[str], Meta(max_length=104)] | None = None
    listed: bool | None = None
    ref: Ref | None = None
    grade: Grade | None = None
    any_shuffle: bool | None = None
    daily: bool | None = None
    source: Source | None = None


class Seek(_Message):
    rules: RuleSet | None = None
    rated: bool | None = None


class Unseek(_Message):
    pass


class Ping(_Message):
    pass


class Join(_Message):
    race: Key
    invite: Key | None = None


class Watch(_Message):
    race: Key


class Leave(_Message):
    race: Key
    keep_seat: bool | None = None


class Unseat(_Message):
    race: Key


class Focus(_Message):
    race: Key
    seats: Annotated[list[SeatNumber], Meta(max_length=MOST_IN_FOCUS)]


class Ready(_Message):
    race: Key


class Act(_Message):
    race: Key
    n: Number
    move: Key


class Resign(_Message):
    race: Key


class Claim(_Message):
    race: Key


class Rematch(_Message):
    race: Key


class Decline(_Message):
    race: Key


class Hint(_Message):
    race: Key


RaceMessage: TypeAlias = (
    Join | Watch | Leave | Unseat | Focus | Ready | Act | Resign | Claim | Rematch | Decline | Hint
)
ClientMessage: TypeAlias = Create | Seek | Unseek | Ping | RaceMessage
