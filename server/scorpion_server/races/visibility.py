"""Who may see a race, and the party and the rematch to which it leads."""

from scorpion_server.races.race import Race
from scorpion_server.visibility import STRANGER, Viewer, Visibility, may_see


def visibility_of(
    race: Race, *, is_on_a_board: bool = False, is_flagged_or_voided: bool = False
) -> Visibility:
    """Quick and rated matches are always listed, and a party's rounds never are."""
    return Visibility(
        [seat.player for seat in race.seats if seat.player and not seat.is_ghost],
        is_public=race.options.access.listed or is_on_a_board,
        concerns_moderators=race.is_ranked(race.last_at)
        or race.counts_for_bots_board
        or is_flagged_or_voided,
    )


def viewer_in(race: Race, seat: int | None) -> Viewer:
    player = None if seat is None else race.seats[seat].player
    return Viewer(frozenset([player])) if player else STRANGER


def party_for(race: Race, viewer: Viewer) -> str | None:
    """A round cannot know whether its party is still listed, so it takes it to be private."""
    party = race.options.access.party
    return party if party and may_see(Visibility(race.players), viewer) else None


def rematch_for(race: Race, viewer: Viewer) -> str | None:
    """A rematch has the same people as its race, and is listed if that is."""
    return race.next if race.next and may_see(visibility_of(race), viewer) else None
