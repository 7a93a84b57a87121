"""Everything in a database that is counted from finished games."""

from sqlalchemy import select

from scorpion_server.store.schema import bests, ratings, seats, stats


def totals_in(connection):
    rated = select(*seats.c["race", "seat", "rating", "rating_change"]).where(seats.c.rating.is_not(None))
    played = select(stats).where(stats.c.solo_played + stats.c.races_played > 0)
    queries = (played, select(ratings), select(bests), rated)
    return [sorted(map(tuple, connection.execute(query))) for query in queries]
