"""What the formats differ in: who is ahead, who is out, and when it is over."""

from bisect import bisect_left
from collections.abc import Sequence
from math import inf

from scorpion_server.limits import ROUNDS_PER_PARTY
from scorpion_server.parties.party import Member, Party, Round


def table_of(party: Party) -> list[tuple[int | None, Member]]:
    """The members with their ranks, best first. One who has only ever looked on has none."""
    marks = {each.player: _mark(party, each) for each in party.members if each.plays or each.placings}
    order = sorted(marks.values())
    rows = [
        (bisect_left(order, marks[each.player]) + 1 if each.player in marks else None, each)
        for each in party.members
    ]
    return sorted(rows, key=lambda row: row[0] or inf)


def leaders_of(party: Party) -> tuple[str, ...]:
    return tuple(member.player for rank, member in table_of(party) if rank == 1 and member.placings)


def knocked_out(party: Party, ended: Round, places: Sequence[int]) -> tuple[str, ...]:
    """The worse half, and whoever missed the round, which would otherwise be the safe way to the final."""
    if party.options.format != "knockout":
        return ()
    staying = len(places) - len(places) // 2
    beaten = [player for player, place in zip(ended.players, places, strict=True) if place > staying]
    return (*beaten, *(player for player in ended.absent if party.known[player].out_after is None))


def is_too_late(party: Party) -> bool:
    """A knockout takes newcomers until its second round."""
    return party.options.format == "knockout" and len(party.counted) + bool(party.round) >= 2


def is_decided(party: Party) -> bool:
    options, played = party.options, len(party.counted)
    if played == 0 or played >= ROUNDS_PER_PARTY:
        return played > 0
    if options.format == "points":
        return played >= options.target
    if options.format == "wins":
        return any(member.wins >= options.target for member in party.members)
    return len(party.contenders) <= 1


def _mark(party: Party, member: Member) -> tuple[float, float]:
    """The lower, the better the rank."""
    if party.options.format == "points":
        return (-member.points, 0)
    if party.options.format == "wins":
        return (-member.wins, 0 if member.wins >= party.options.target else -member.points)
    is_in = member.out_after is None and member.plays
    last = member.placings.get(len(party.counted) if is_in else member.out_after or 0)
    return (-inf if is_in else -(member.out_after or 0), last.place if last else inf)
