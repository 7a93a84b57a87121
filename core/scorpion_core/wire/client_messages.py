"""What a client may send. docs/protocol.md is the reference."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from scorpion_core.levels import Grade
from scorpion_core.rules.position import RuleSet

MOST_SEATS = 100
MOST_IN_FOCUS = 4

Boards: TypeAlias = Literal["open", "blind"]
Opponent: TypeAlias = Literal["none", "friend", "bot", "ghost"]
Format: TypeAlias = Literal["points", "wins", "knockout"]
Topic: TypeAlias = Literal["lobby", "games", "rivals"]
Reaction: TypeAlias = Literal["hello", "luck", "wow", "oops", "laugh", "clap"]

Key: TypeAlias = Annotated[str, Meta(max_length=64)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**31)]
Number: TypeAlias = Annotated[int, Meta(ge=-(2**53), le=2**53)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
Level: TypeAlias = Annotated[int, Meta(ge=1, le=5)]
TimeLimit: TypeAlias = Annotated[int, Meta(ge=60, le=3600)]
Ref: TypeAlias = Annotated[str, Meta(max_length=128)] | Number


class _Message(Struct, tag_field="type", tag=str.lower, omit_defaults=True, gc=False):
    pass


class Source(Struct, omit_defaults=True):
    """A seat of a finished game, after its first `n` actions."""

    race: Key
    seat: SeatNumber | None = None
    n: Count | None = None
    same_clock: bool | None = None
    studied: Annotated[
        bool | None, Meta(description="You have watched this game, so racing its ghost counts for no figure.")
    ] = None


class Create(_Message):
    opponent: Opponent
    rules: RuleSet | None = None
    boards: Boards | None = None
    level: Level | None = None
    limit_s: TimeLimit | None = None
    seed: str | None = None
    deal: Annotated[list[str], Meta(max_length=104)] | None = None
    listed: bool | None = None
    ref: Ref | None = None
    grade: Grade | None = None
    any_shuffle: bool | None = None
    daily: bool | None = None
    source: Source | None = None
    practice: bool | None = None
    sparring: bool | None = None
    day: Key | None = None
    open: bool | None = None
    contest: Annotated[Key | None, Meta(description="Starts your go in this contest, or returns to it.")] = (
        None
    )
    beat: Annotated[
        Key | None,
        Meta(
            description="A win on this deal. Whoever has its link will see your first try on its table.",
        ),
    ] = None
    to: Annotated[
        Key | None, Meta(description="In a friend race, the rival who alone may `join`, or else `decline`.")
    ] = None


class Seek(_Message):
    rules: RuleSet | None = None
    rated: bool | None = None
    bots: bool | None = None


class Unseek(_Message):
    pass


class Follow(_Message):
    """Replaces the topics that the socket follows."""

    topics: Annotated[list[Topic], Meta(max_length=8)]


class Ping(_Message):
    pass


class Join(_Message):
    race: Key
    invite: Key | None = None
    #: From a bot worker: the seat that it was assigned.
    seat: SeatNumber | None = None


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


class React(_Message):
    """In a race or in a party: it names one of the two."""

    reaction: Reaction
    race: Key | None = None
    party: Key | None = None


class PartyChoices(_Message, kw_only=True):
    """What a host may choose. One that is left out keeps its default, or what it was."""

    format: Format | None = None
    target: Annotated[int, Meta(ge=1, le=20)] | None = None
    rules: RuleSet | None = None
    grade: Grade | None = None
    boards: Boards | None = None
    limit_s: TimeLimit | None = None
    grace_s: Annotated[int, Meta(ge=0, le=600)] | None = None
    listed: bool | None = None
    #: Null takes a start time away.
    starts_at: Annotated[int, Meta(ge=0, le=2**53)] | UnsetType | None = UNSET
    size: Annotated[int, Meta(ge=2, le=MOST_SEATS)] | None = None
    plays: bool | None = None


class Host(PartyChoices, kw_only=True):
    ref: Ref | None = None
    club: Annotated[
        Key | None, Meta(description="A club that you organise. Its members enter with `join`, and no code.")
    ] = None


class Configure(PartyChoices):
    party: Key


class Enter(_Message):
    code: Key | None = None
    party: Key | None = None
    join: bool | None = None


class Exit(_Message):
    party: Key
    keep_seat: bool | None = None


class Start(_Message):
    party: Key


class Kick(_Message):
    party: Key
    player: Key


class AddBot(_Message, tag="add_bot"):
    party: Key
    level: Level = 3


class Lock(_Message):
    party: Key
    locked: bool


class HandOver(_Message, tag="hand_over"):
    party: Key
    player: Key


class EndRound(_Message, tag="end_round"):
    party: Key


class EndParty(_Message, tag="end_party"):
    party: Key


class PlayAgain(_Message, tag="play_again"):
    party: Key


HostCommand: TypeAlias = Configure | Start | Kick | AddBot | Lock | HandOver | EndRound | EndParty | PlayAgain
PartyMessage: TypeAlias = Enter | Exit | HostCommand
RaceMessage: TypeAlias = (
    Join | Watch | Leave | Unseat | Focus | Ready | Act | Resign | Claim | Rematch | Decline | Hint
)
ClientMessage: TypeAlias = Create | Seek | Unseek | Follow | Ping | RaceMessage | Host | PartyMessage | React
