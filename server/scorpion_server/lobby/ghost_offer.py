"""For a player who is alone in the queue: somebody's real win, near their pace, on a deal new to them."""

from math import log
from statistics import median

from msgspec import Struct
from sqlalchemy import Connection, select

from scorpion_core.rules.position import RuleSet
from scorpion_core.wire.server_messages import Player
from scorpion_server.clock import MINUTE
from scorpion_server.store.excerpts import options_of
from scorpion_server.store.players import players_by_id
from scorpion_server.store.public_games import public_wins
from scorpion_server.store.schema import races, seats

GAMES_REMEMBERED = 500
WINS_IN_A_PACE = 10
#: A ghost is near a player's pace if neither time is more than this many times the other.
NEAR = 2
#: About what the sparring bot takes in its first race.
NEWCOMERS_WIN_MS = 8 * MINUTE
LONGEST_WIN_MS = 20 * MINUTE
_CANDIDATES = 100


class GhostOffer(Struct):
    race: str
    seat: int
    player: Player
    rules: RuleSet
    clock_ms: int


def ghost_for(connection: Connection, player: str, rules: RuleSet | None) -> GhostOffer | None:
    own = connection.execute(
        select(*seats.c["race", "outcome"], *races.c["reason", "clock_ms", "seat_count", "voided_at"])
        .join(races, races.c.id == seats.c.race)
        .where(seats.c.player == player)
        .order_by(races.c.created_at.desc())
        .limit(GAMES_REMEMBERED)
    ).all()
    # A larger race runs on after its first win, so its clock is not the winner's.
    times = [
        game.clock_ms
        for game in own
        if game.outcome == "won" and game.reason == "solved" and game.seat_count <= 2 and not game.voided_at
    ]
    pace_ms = min(median(times[:WINS_IN_A_PACE]), LONGEST_WIN_MS) if times else NEWCOMERS_WIN_MS

    def distance(clock_ms: int) -> float:
        return abs(log(max(1, clock_ms) / max(1, pace_ms)))

    wins = [
        win
        for win in public_wins(connection)
        if win.player != player and not win.is_bot and rules in (None, win.rules)
        if win.clock_ms <= LONGEST_WIN_MS and (not times or distance(win.clock_ms) <= log(NEAR))
    ]
    wins = sorted(wins, key=lambda win: distance(win.clock_ms))[:_CANDIDATES]
    if not wins:
        return None
    known_seeds = {each.seed for each in options_of(connection, [game.race for game in own]).values()}
    options = options_of(connection, [win.race for win in wins])
    for win in wins:
        # Whoever chose their deal may have studied it, so their time is no pace.
        if (deal := options.get(win.race)) and not deal.is_chosen and deal.seed not in known_seeds:
            winner = players_by_id(connection, [win.player])[win.player]
            return GhostOffer(win.race, win.seat, winner, win.rules, win.clock_ms)
    return None
