"""What happens to a party because time passes."""

from collections.abc import Collection

from scorpion_server.clock import DAY, MINUTE, SECOND
from scorpion_server.limits import CHANGES_PER_PARTY
from scorpion_server.parties.commands import award_walkover, end_party, racers_of, start
from scorpion_server.parties.events import Attended, Event
from scorpion_server.parties.party import Party
from scorpion_server.state_machine import emit

HOST_AWAY_MS = MINUTE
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


def step(party: Party, connected: Collection[str], now: int) -> list[Event]:
    """`connected` holds the members who are here. A party that runs by itself lives on its rounds alone."""
    if (end_at := abandoned_at(party)) is None:
        return []
    round_at, can_go_on = next_round_at(party), bool(connected) and party.seq < CHANGES_PER_PARTY
    if can_go_on and round_at is None and now - party.quiet_since >= ATTENDED_EVERY_MS:
        return emit(party, Attended(now))
    if now >= end_at:
        return end_party(party, now)
    if not can_go_on or round_at is None or now < round_at:
        return []
    if len(racers := racers_of(party, connected)) >= 2:
        return start(party, connected, now)
    if (
        racers
        and party.options.format == "knockout"
        and party.counted
        and now >= round_at + WALKOVER_AFTER_MS
    ):
        return award_walkover(party, racers[0], now)
    return []
