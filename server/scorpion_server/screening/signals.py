"""Turns a game's findings, with what is stored of its players' other games, into flags."""

from collections.abc import Sequence

from sqlalchemy import Connection

from scorpion_server.clock import SECOND
from scorpion_server.screening.judging import Finding
from scorpion_server.screening.luck import THRESHOLD, evidence_of
from scorpion_server.store.moderation import screenings
from scorpion_server.store.moderation.addresses import earlier_from_same_address
from scorpion_server.store.moderation.flags import add_flag
from scorpion_server.store.moderation.screenings import Unscreened
from scorpion_server.store.moderation.suspicions import Suspicion
from scorpion_server.store.people.players import players_by_id

#: So many wins that the opponent gave away, among so many rated races, look like farming.
GIVEN_WINS, RATED_RACES = 6, 20


def conclude(connection: Connection, game: Unscreened, findings: Sequence[Finding]) -> None:
    """Of all who screen one game, only the first to come here leaves a trace."""
    if not screenings.close(connection, game.race):
        return
    known = players_by_id(connection, game.players)
    for finding in findings:
        player = finding.player
        # Their opponent's rating may still have to be put right, so the other signals hold for the deleted.
        if not known[player].deleted:
            screenings.save_luck(connection, game.race, player, finding.luck)
            _check_luck(connection, player)
        if screenings.is_voided(connection, game.race):
            continue
        if finding.timing:
            add_flag(connection, player, "timing", finding.timing, game.race)
        if finding.solved:
            _check_address(connection, player, game.race)
        if len(findings) > 1:
            _check_farming(connection, player, game.race)


def _check_luck(connection: Connection, player: str) -> None:
    games = screenings.luck_so_far(connection, player)
    evidence = evidence_of(game.luck for game in games)
    if evidence < THRESHOLD:
        return
    lucky, unlucky = sum(game.luck > 1 for game in games), sum(game.luck < 1 for game in games)
    facts = {"lucky": lucky, "unlucky": unlucky, "games": len(games), "once_in": THRESHOLD}
    luckiest = max((game for game in games if game.is_finished), key=lambda game: game.luck, default=None)
    add_flag(
        connection, player, "luck", Suspicion("lucky_guesses", facts), luckiest.race if luckiest else None
    )
    # Otherwise every later game would raise the same flag.
    screenings.forget_luck(connection, player, [game.race for game in games])


def _check_address(connection: Connection, player: str, race: str) -> None:
    if earlier := earlier_from_same_address(connection, race):
        facts = {"gap_s": earlier.before_ms // SECOND, "player": earlier.player or None}
        add_flag(connection, player, "address", Suspicion("same_address", facts), race)


def _check_farming(connection: Connection, player: str, race: str) -> None:
    latest = screenings.rated_races(connection, player, RATED_RACES)
    given = [each for each in latest if each.was_given]
    if len(given) < GIVEN_WINS or all(each.race != race for each in given):
        return
    facts = {"given": len(given), "races": len(latest), "losers": len({each.opponent for each in given})}
    # Each is flagged, for each may have to be voided.
    for each in given:
        add_flag(connection, player, "farming", Suspicion("rating_farming", facts), each.race)
