"""What the server sends. docs/protocol.md is the reference."""

from typing import Literal, Self, TypeAlias

from msgspec import UNSET, Struct, UnsetType, field

from scorpion_core.coach.wording import Why
from scorpion_core.levels import Grade
from scorpion_core.rules.board import Board
from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.client_messages import Boards, Format, Reaction
from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.inbox_items import InboxItem
from scorpion_core.wire.player import Player as Player
from scorpion_core.wire.player import PlayerKind as PlayerKind
from scorpion_core.wire.reasons import Param, RefusalReason

Status: TypeAlias = Literal["waiting", "countdown", "running", "finished"]
Reason: TypeAlias = Literal["solved", "time", "resigned", "abandoned", "aborted"]
Mode: TypeAlias = Literal["solo", "daily", "friend", "quick", "bot", "ghost", "party", "contest"]
PartyStatus: TypeAlias = Literal["waiting", "racing", "finished"]
Unranked: TypeAlias = Literal[
    "chosen_deal", "repeat", "hint", "bot", "too_fast", "late", "offline", "practice", "contest"
]
Unrated: TypeAlias = Literal["pair_limit", "other_race"]


class Rating(Struct, frozen=True, gc=False):
    value: int
    provisional: bool


class RatingChange(Struct, frozen=True, gc=False):
    before: int
    after: int
    provisional: bool


class Result(Struct, frozen=True):
    winner: int | None
    reason: Reason
    seed: str | None
    score: int | None
    #: By seat, for a rated race that started.
    ratings: tuple[RatingChange, ...] | None = None


class LineEntry(Struct, frozen=True, gc=False):
    move: str
    turned: tuple[str, ...]


class SeatState(Struct, kw_only=True):
    player: Player | None
    ready: bool
    away_ms: int | None
    rematch: bool
    n: int
    moves: int
    progress: int
    best: int
    board: Board | None
    line: list[LineEntry] | None
    level: int | None = None
    ghost: bool = False
    rating: Rating | None = None
    place: int | None = None
    pace_ms: int | None = None
    #: The race time at which it first reached each quarter of progress.
    splits: tuple[int, ...] = ()


class Standing(Struct, gc=False):
    seat: int
    progress: int
    best: int
    place: int | None
    moves: int
    away_ms: int | None
    #: Only when it has a new one.
    splits: tuple[int, ...] | UnsetType = UNSET


class Placing(Struct, frozen=True, gc=False):
    """How a member did in one round."""

    place: int
    points: int


class MemberState(Struct, kw_only=True):
    player: Player
    points: int
    wins: int
    out: bool
    out_in: int | None = None
    missed: bool = False
    away: bool
    gone: bool = False
    plays: bool
    level: int | None
    rank: int | None
    last: Placing | None


class _Message(Struct, tag_field="type", tag=str.lower):
    pass


class Welcome(_Message):
    player: Player | None
    races: list[str]
    #: The operator's notice, while there is one.
    notice: str | UnsetType = UNSET


class SiteNotice(_Message, tag="notice"):
    """The operator's line for every page has changed. `text` is null once it has ended."""

    text: str | None


class RaceState(_Message, tag="race", kw_only=True):
    race: str
    status: Status
    rules: RuleSet
    boards: Boards
    ranked: bool
    rated: bool
    you: int | None
    invite: str | None
    commitment: str | None
    clock_ms: int
    limit_ms: int | None
    opening: Board | None
    seats: list[SeatState]
    result: Result | None
    next: str | None
    mode: Mode
    grade: Grade | None = None
    day: str | None = None
    unranked: Unranked | None = None
    unrated: Unrated | None = None
    listed: bool = False
    open: bool = False
    #: The rival who has been challenged, until they take the seat.
    to: Player | None = None
    chosen: bool = False
    proved: bool = True
    played_on: bool = False
    leader: int | None = None
    ends_ms: int | None = None
    to_beat_ms: int | None = None
    spectators: int = 0
    delay_ms: int | None = None
    ready_ms: int | None = None
    aborted_by: int | None = None
    party: str | None = None
    #: For its own player, the contest in which it is a go.
    contest: str | None = None
    stopped: bool = False
    ref: str | int | UnsetType = UNSET


class PartyView(Struct, kw_only=True):
    party: str
    code: str | None
    host: str
    status: PartyStatus
    format: Format
    target: int
    round: int
    race: str | None
    members: list[MemberState]
    winners: list[str] | None
    rules: RuleSet
    grade: Grade
    boards: Boards
    limit_s: int
    grace_s: int
    listed: bool
    starts_at: int | None
    size: int
    locked: bool
    rounds: list[str]
    voided: list[str] = []
    next_round_ms: int | None
    walkover_ms: int | None = None
    next: str | None
    club: str | None = None


class PartyState(PartyView, _Message, tag="party", kw_only=True):
    ref: str | int | UnsetType = UNSET


class Reacted(_Message, omit_defaults=True):
    player: str
    reaction: Reaction
    race: str | None = None
    party: str | None = None


class Acted(_Message, gc=False):
    race: str
    seat: int
    n: int
    move: str | None
    board: Board | None
    moves: int
    progress: int
    best: int
    at_ms: int


class Replayed(Acted):
    pass


class Standings(_Message):
    """In a race of more than two seats, those that have changed."""

    race: str
    seats: list[Standing]
    leader: int | None
    ends_ms: int | None


class HintGiven(_Message, tag="hint"):
    race: str
    move: str | None
    undo: int
    verdict: Literal["winnable", "unwinnable", "unknown"]


class Mistake(_Message):
    race: str
    #: The number of the action that was the mistake.
    n: int
    #: The kept moves, as far as that one.
    line: tuple[str, ...]
    why: Why | None


class Audience(_Message):
    race: str
    spectators: int


class Seeking(_Message):
    rules: RuleSet | None
    rated: bool
    waited_ms: int


class Unsought(_Message):
    """The socket has lost its place in the queue: to another socket of its player, or to a race of theirs."""

    reason: Literal["elsewhere", "racing"]


class Offer(_Message):
    level: int


class Assign(_Message, omit_defaults=True):
    """To a bot worker: please join this race, and play it at this level."""

    race: str
    level: int
    #: For the sparring bot: the mean time an action, in place of the level's.
    pace_ms: int | None = None
    #: In a party's round, which may have many bots: the seat to name in `join`, each on a socket of its own.
    seat: int | UnsetType = UNSET


class Changed(_Message):
    """Something that `/api/me` says of this player is no longer so."""

    what: Literal["account", "games", "inbox", "rivals", "contests", "clubs", "unknown"]


class Inbox(_Message):
    """A new item of this player's inbox."""

    item: InboxItem


class Challenge(Struct):
    race: str
    player: Player
    rules: RuleSet
    boards: Boards
    limit_ms: int


class ListedParty(Struct):
    party: str
    host: Player
    status: PartyStatus
    format: Format
    target: int
    rules: RuleSet
    round: int
    members: int
    size: int
    starts_at: int | None


class LiveRace(Struct):
    race: str
    mode: Mode
    rules: RuleSet
    boards: Boards
    rated: bool
    started_at: int
    limit_ms: int | None
    open: bool
    players: list[Player] = field(default_factory=list)


class FeaturedSeat(Struct):
    player: Player
    ghost: bool
    #: Each move, with its race time in milliseconds.
    actions: list[tuple[str, int]]


class FeaturedRace(Struct):
    kind: Literal["live", "ended", "replay", "recording"]
    #: None for the recording, which was never on this server.
    race: str | None
    rules: RuleSet
    #: Only the cards that some seat has turned up.
    deal: list[str]
    seats: list[FeaturedSeat]
    winner: int | None


class LobbyView(Struct):
    online: int
    challenges: list[Challenge]
    parties: list[ListedParty]
    races: list[LiveRace]
    #: Changes whenever the featured race does.
    version: str
    featured: FeaturedRace | UnsetType = UNSET


class Lobby(_Message):
    #: As `GET /api/lobby` gives it, or null while the server cannot say.
    lobby: LobbyView | None


class Pong(_Message):
    pass


class Error(_Message, omit_defaults=True):
    code: str
    message: str
    reason: RefusalReason
    params: dict[str, Param]
    race: str | None = None
    n: int | None = None
    ref: str | int | None = None
    party: str | None = None

    @classmethod
    def of(
        cls,
        refusal: RefusalError,
        race: str | None = None,
        n: int | None = None,
        ref: str | int | None = None,
        party: str | None = None,
    ) -> Self:
        return cls(refusal.code, refusal.message, refusal.reason, refusal.params, race, n, ref, party)


ServerMessage: TypeAlias = (
    Welcome
    | RaceState
    | PartyState
    | Reacted
    | Acted
    | Replayed
    | Standings
    | HintGiven
    | Mistake
    | Audience
    | Seeking
    | Unsought
    | Offer
    | Assign
    | Changed
    | Inbox
    | SiteNotice
    | Lobby
    | Pong
    | Error
)
