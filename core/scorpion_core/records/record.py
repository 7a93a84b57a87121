"""The shape of a record. docs/http-api.md is the reference."""

from typing import Annotated

from msgspec import Meta, Struct

from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.client_messages import MOST_SEATS, Boards
from scorpion_core.wire.server_messages import Mode, Player, Result


class RecordedAction(Struct, frozen=True, gc=False):
    move: str
    at_ms: int


class RecordedSeat(Struct, kw_only=True):
    player: Player | None
    level: int | None = None
    ghost: bool = False
    actions: list[RecordedAction]
    place: int | None = None
    #: The race time at which the seat resigned, or was claimed from.
    quit_ms: int | None = None
    pace_ms: int | None = None


class Record(Struct, kw_only=True):
    race: str
    mode: Mode
    #: Whether it was an open challenge.
    open: bool = False
    rules: RuleSet
    boards: Boards
    rated: bool
    ranked: bool
    played_on: bool = False
    offline: bool = False
    #: Whether a moderator has made it count nowhere.
    voided: bool = False
    day: str | None
    seed: str | None
    commitment: str | None
    deal: list[str]
    limit_ms: int | None
    grace_ms: int = 0
    party: str | None = None
    #: Whether the party's host ended it before its time.
    stopped: bool = False
    clock_ms: int
    finished_at: int
    result: Result
    seats: Annotated[list[RecordedSeat], Meta(min_length=1, max_length=MOST_SEATS)]
