"""The bots' board: each lasting bot's mean actions over its latest games."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, exists, select

from scorpion_server.races.summary import RaceSummary
from scorpion_server.store.inserts import upsert
from scorpion_server.store.schema import bests, bot_games, races
from scorpion_server.store.standings.leaderboards import BOTS_BOARD, BOTS_BOARD_SCALE

GAMES_COUNTED = 100
GAMES_NEEDED = 20
ACTIONS_IF_NOT_WON = 500


def save_bot_games(connection: Connection, summaries: Sequence[RaceSummary]) -> None:
    """A game has a row from its opening on, so that leaving it unfinished does not hide it."""
    counted = [summary for summary in summaries if summary.counts_for_bots_board]
    upsert(connection, bot_games, [_game_row(summary) for summary in counted])
    for bot in {summary.players[0] for summary in counted}:
        rebuild_bot_row(connection, bot)


def rebuild_bot_row(connection: Connection, player: str) -> None:
    """Work out a player's row from their stored games. Anybody but a lasting bot has none that count."""
    is_voided = exists().where(races.c.id == bot_games.c.race, races.c.voided_at.is_not(None))
    newest_first = (
        select(bot_games)
        .where(bot_games.c.player == player, ~is_voided)
        .order_by(bot_games.c.created_at.desc(), bot_games.c.race.desc())
    )
    games = connection.execute(newest_first.limit(GAMES_COUNTED + 1)).all()
    # Only the newest can still be in play. An earlier one was left for it.
    games = games[1:] if games and games[0].actions is None else games[:GAMES_COUNTED]
    if len(games) < GAMES_NEEDED:
        connection.execute(delete(bests).where(bests.c.board == BOTS_BOARD, bests.c.player == player))
        return
    total = sum(game.actions or ACTIONS_IF_NOT_WON for game in games)
    mean = round(BOTS_BOARD_SCALE * total / len(games))
    row = {"board": BOTS_BOARD, "player": player, "standing": mean, "value": mean, "provisional": False}
    upsert(connection, bests, [{**row, "race": games[0].race, "at": games[0].created_at}])


def _game_row(summary: RaceSummary) -> dict[str, object]:
    [seat] = summary.seats
    if seat.outcome == "won":
        actions: int | None = seat.actions
    else:
        actions = ACTIONS_IF_NOT_WON if summary.finish or summary.was_left else None
    return {"player": seat.player, "created_at": summary.created_at, "race": summary.race, "actions": actions}
