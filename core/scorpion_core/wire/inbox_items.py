"""What an inbox holds. Items are stored as JSON, so a kind keeps its tag, and a new field needs a default."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from scorpion_core.wire.player import Player


class BaseItem(Struct, tag_field="kind", kw_only=True):
    """The inbox fills in these fields. A kind adds its facts, which are ids and numbers, and never names."""

    id: Annotated[str, Meta(description="A later item has a greater id.")] = ""
    at: int = 0
    read: bool = False
    lapsed: Annotated[bool, Meta(description="What it asked for can no longer be done.")] = False
    player: Annotated[Player | None, Meta(description="Whom it is from or about, as they are now.")] = None


class ChallengeItem(BaseItem, tag="challenge"):
    """`player` challenges you: to a live `race`, which you `join` or `decline`, or to a `contest`."""

    race: str | None = None
    contest: str | None = None


class ModeratedItem(BaseItem, tag="moderated"):
    """A moderator or the operator has acted on `player`, who is you or a bot of yours."""

    act: Literal["rename", "ban", "unban", "void", "unvoid", "promote", "demote", "rename_club", "close_club"]
    race: str | None = None
    old_name: str | None = None
    why: str = ""
    club: Annotated[str | None, Meta(description="For an act on a club of yours.")] = None
    club_name: str = ""


class YourTurnItem(BaseItem, tag="your_turn"):
    """`player` has had their go in a contest, and you have yet to play."""

    contest: str


class ReminderItem(BaseItem, tag="reminder"):
    """A contest in which you have yet to play is near its deadline."""

    contest: str
    ends_at: int


class ContestFinishedItem(BaseItem, tag="contest_finished"):
    """A contest in which you had a place has finished."""

    contest: str


class TimeBeatenItem(BaseItem, tag="time_beaten"):
    """`player` is the first whose first try has beaten your win, which is this `seat` of this `race`."""

    race: str
    seat: int
    time_ms: int
    beaten_ms: int


ClubNews: TypeAlias = Literal["open", "skipped", "cancelled", "stopped"]


class ClubEventItem(BaseItem, tag="club_event"):
    """An event of your club is open, or will not take place. A series has `stopped` if nobody played it."""

    club: str
    event: str
    status: ClubNews
    starts_at: int
    party: str | None = None
    contest: str | None = None
    club_name: Annotated[str, Meta(description="As it is now.")] = ""


InboxItem: TypeAlias = (
    ChallengeItem
    | YourTurnItem
    | ReminderItem
    | ContestFinishedItem
    | TimeBeatenItem
    | ClubEventItem
    | ModeratedItem
)
