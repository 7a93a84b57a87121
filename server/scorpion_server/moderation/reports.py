"""A player's report of a name, of cheating or of a club."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection

from scorpion_core.wire.errors import RefusalError
from scorpion_server.clock import today
from scorpion_server.store.clubs.membership import invited_to
from scorpion_server.store.clubs.rows import as_member, first_in_charge
from scorpion_server.store.moderation.flags import add_flag, add_name_report, club_report_kind, has_seat
from scorpion_server.store.moderation.suspicions import Suspicion
from scorpion_server.store.people.players import check_not_house_bot, known_player, living_player


class Report(Struct):
    """A complaint about a player.

    - `player`: Their id. It cannot be you or one of the server's bots. A deleted player can be reported only
      for cheating in a race.
    - `race`: A game of theirs.
    """

    player: str
    reason: Literal["name", "cheating"]
    race: str | None = None


def add_report(connection: Connection, reporter: str, report: Report) -> None:
    """A reporter counts once for each name and each game, and otherwise once a day."""
    # A race outlasts its player's account, and so may be reported after it.
    is_of_a_game = report.reason == "cheating" and report.race is not None
    player = (known_player if is_of_a_game else living_player)(connection, report.player)
    if player.id == reporter:
        raise RefusalError("report_of_self")
    check_not_house_bot(player)
    if report.race is not None and not has_seat(connection, player.id, report.race):
        raise RefusalError("player_not_in_game")
    if report.reason == "name":
        add_name_report(connection, player, report.race, reporter)
    else:
        kind = "report of cheating" if report.race else f"report of cheating on {today()}"
        add_flag(connection, player.id, kind, Suspicion("cheating_reported"), report.race, reporter)


def add_club_report(connection: Connection, reporter: str, club_id: str, invite: str | None) -> None:
    """It is queued under whoever answers for the club. A reporter counts once a day."""
    club = invited_to(connection, club_id, invite) if invite else as_member(connection, club_id, reporter)
    if organiser := first_in_charge(connection, club.id):
        suspicion = Suspicion("club_reported", {"club": club.id, "name": club.name})
        add_flag(
            connection, organiser, f"{club_report_kind(club.id)} on {today()}", suspicion, None, reporter
        )
