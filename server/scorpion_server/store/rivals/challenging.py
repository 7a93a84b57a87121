"""Who may challenge whom, live or for later, and how often."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from sqlalchemy import Connection, select, update

from scorpion_core.wire.errors import RefusalError
from scorpion_core.wire.inbox_items import ChallengeItem
from scorpion_server.clock import DAY, MINUTE, now_ms
from scorpion_server.ids import is_id
from scorpion_server.limits import UNANSWERED_CHALLENGES, UNANSWERED_CHALLENGES_A_DAY
from scorpion_server.races.deadlines import ANSWER_WITHIN_MS
from scorpion_server.races.kinds import modes_where
from scorpion_server.races.summary import RaceSummary
from scorpion_server.store.inbox.delivery import deliver, lapse
from scorpion_server.store.people.players import living_player
from scorpion_server.store.rivals.blocks import has_blocked, parted_from
from scorpion_server.store.schema import races, rivalries, seats

#: Whose block stands between a player and the other one in a duel.
Blocker: TypeAlias = Literal["own", "other"] | None


def spend_challenge(connection: Connection, player: str, rival: str) -> bool:
    """Refuse a challenge, or count it. The caller holds both players' locks.

    False means that the rival has blocked the player. The challenge must then seem to have been sent,
    and never reach the rival.
    """
    is_banned = living_player(connection, rival).banned
    pair = (rivalries.c.player == player, rivalries.c.rival == rival)
    met = connection.execute(select(rivalries).where(*pair, rivalries.c.last_at.is_not(None))).first()
    if met is None:
        raise RefusalError("not_a_rival")
    if is_banned:
        raise RefusalError("opponent_gone")
    if has_blocked(connection, player, rival):
        raise RefusalError("blocked_by_you")
    now = now_ms()
    is_new_day = (met.challenged_at or 0) // DAY < now // DAY
    unanswered = 0 if met.is_kept and is_new_day else met.unanswered
    if met.is_kept and unanswered >= UNANSWERED_CHALLENGES_A_DAY:
        raise RefusalError("too_many_challenges_today", most=UNANSWERED_CHALLENGES_A_DAY)
    if not met.is_kept and unanswered >= UNANSWERED_CHALLENGES:
        raise RefusalError("too_many_challenges", most=UNANSWERED_CHALLENGES)
    connection.execute(update(rivalries).where(*pair).values(unanswered=unanswered + 1, challenged_at=now))
    return not has_blocked(connection, rival, player)


def send_challenge(connection: Connection, race: str, player: str, rival: str, now: int) -> None:
    item = ChallengeItem(race=race)
    # The race's own end comes first, and tells the rival's pages.
    deliver(connection, [rival], _key(race), item, sender=player, until=now + ANSWER_WITHIN_MS + MINUTE)


def lapse_answered(connection: Connection, summaries: Sequence[RaceSummary]) -> None:
    for summary in summaries:
        if summary.options.access.to and (summary.finish or summary.seats[1].player):
            lapse(connection, _key(summary.race))


def blockers_in(connection: Connection, asks: Sequence[tuple[str, str, bool]]) -> list[Blocker]:
    """Takes a race, a player, and whether they ask for its rematch rather than for its free seat."""
    parted = parted_from(connection, {player for _, player, _ in asks})
    return [_blocker_in(connection, *ask) if ask[1] in parted else None for ask in asks]


def _blocker_in(connection: Connection, race: str, player: str, is_rematch: bool) -> Blocker:
    duel = select(seats.c.player).join(races, races.c.id == seats.c.race).where(races.c.id == race)
    is_live = races.c.mode.in_(modes_where(lambda kind: kind.has_invite or kind.is_matched))
    seated = set(connection.scalars(duel.where(is_live))) if is_id(race) else set()
    if (player in seated) != is_rematch or len(others := seated - {player}) != 1:
        return None
    [other] = others
    if has_blocked(connection, player, other):
        return "own"
    return "other" if has_blocked(connection, other, player) else None


def _key(race: str) -> str:
    return f"challenge:{race}"
