"""What happens to a party because time passes."""

from collections.abc import Callable, Collection

from scorpion_server.clock import DAY, MINUTE, SECOND
from scorpion_server.limits import CHANGES_PER_PARTY
from scorpion_server.parties.commands import award_walkover, end_party, racers_of, start
from scorpion_server.parties.events import Attended, Event
from scorpion_server.parties.formats import is_fought_out, rivals_of
from scorpion_server.parties.party import Party
from scorpion_server.state_machine import emit

HOST_AWAY_MS = MINUTE
#: So one who waits for an absent host has the controls by the time there is something to claim.
CLAIM_AFTER_MS = HOST_AWAY_MS
BETWEEN_ROUNDS_MS = 15 * SECOND
#: After an outage a browser may wait 8 s before it tries again, and a knockout puts out whoever is not back.
RECONNECT_MS = 15 * SECOND
WALKOVER_AFTER_MS = 2 * MINUTE
ABANDONED_AFTER_MS = 60 * MINUTE
#: A private party's link may be sent round in the morning for the evening.
UNSTARTED_ABANDONED_AFTER_MS = DAY
ATTENDED_EVERY_MS = 10 * MINUTE


def next_round_at(party: Party) -> int | None:
    if party.options.starts_at is None or party.round or party.is_finished:
        return None
    resumed_at = party.owned_since if party.owned_since > party.opened_at else 0
    return max(party.options.starts_at, party.round_ended_at + BETWEEN_ROUNDS_MS, resumed_at + RECONNECT_MS)


def abandoned_at(party: Party) -> int | None:
    options = party.options
    if party.round or party.is_finished:
        return None
    is_early = not (party.counted or options.listed or options.starts_at is not None)
    patience = UNSTARTED_ABANDONED_AFTER_MS if is_early else ABANDONED_AFTER_MS
    return max(party.quiet_since, options.starts_at or 0) + patience


def unopposed(party: Party, connected: Collection[str]) -> str | None:
    """The only one left to race in a knockout or a series that has begun. Removing a rival earns nothing."""
    if party.round or party.is_finished or not (party.counted and is_fought_out(party)):
        return None
    if len(here := racers_of(party, connected)) != 1 or not party.known[here[0]].placings:
        return None
    return None if any(each.is_kicked for each in rivals_of(party, here[0])) else here[0]


def walkover_at(
    party: Party, connected: Collection[str], away_since: Callable[[str], int | None]
) -> int | None:
    """From when a start gives the party to the one who is here."""
    if (winner := unopposed(party, connected)) is None:
        return None
    awaited = [away_since(each.player) for each in rivals_of(party, winner) if not each.has_left]
    return max((since + CLAIM_AFTER_MS for since in awaited if since is not None), default=0)


def step(party: Party, connected: Collection[str], now: int) -> list[Event]:
    """`connected` holds the members who are here. A party that runs by itself lives on its rounds alone."""
    if (end_at := abandoned_at(party)) is None:
        return []
    round_at, can_go_on = next_round_at(party), bool(connected) and party.seq < CHANGES_PER_PARTY
    if can_go_on and round_at is None and now - party.quiet_since >= ATTENDED_EVERY_MS:
        return emit(party, Attended(now))
    if now >= end_at:
        return end_party(party, connected, now, by_host=False)
    if not can_go_on or round_at is None or now < round_at:
        return []
    if len(racers_of(party, connected)) >= 2:
        return start(party, connected, now)
    if now >= round_at + WALKOVER_AFTER_MS and (winner := unopposed(party, connected)):
        return award_walkover(party, winner, now)
    return []
