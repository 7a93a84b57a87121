"""All that follows from a finish: history, statistics, scores and ratings."""

from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, Table, bindparam, insert, select, update

from scorpion_server.clock import day_of
from scorpion_server.races.events import Finished, Skill
from scorpion_server.races.ratings import NEWCOMER
from scorpion_server.races.summary import Outcome, Summary
from scorpion_server.store import leaderboards
from scorpion_server.store.schema import players, ratings, seats, stats

_FINISH_SEAT = update(seats).where(seats.c.race == bindparam("of_race"), seats.c.seat == bindparam("of_seat"))
_NAME_KEY = select(players.c.name_key).where(players.c.id == bindparam("player"))
_SKILL = select(*ratings.c["mu", "sigma", "races"]).where(ratings.c.player == bindparam("player"))


class Stats(Struct):
    solo_played: int = 0
    solo_won: int = 0
    best_score: int | None = None
    fastest_ms: int | None = None
    races_played: int = 0
    races_won: int = 0
    races_drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    daily_streak: int = 0
    best_daily_streak: int = 0
    last_daily: str | None = None

    def count(self, summary: Summary, outcome: Outcome) -> None:
        if summary.terms.has_head_start:
            return
        won = outcome == "won"
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if len(summary.seats) > 1:
            self.races_played += 1
            self.races_won += won
            self.races_drawn += outcome == "drawn"
            return
        self.solo_played += 1
        self.solo_won += won
        if summary.ranked and summary.finish and summary.finish.score is not None:
            self.best_score = max(self.best_score or 0, summary.finish.score)
            self.fastest_ms = min(self.fastest_ms or summary.clock_ms, summary.clock_ms)
            if (day := summary.terms.day) and day > (self.last_daily or ""):
                self.daily_streak = self.daily_streak_on(day) + 1
                self.best_daily_streak = max(self.best_daily_streak, self.daily_streak)
                self.last_daily = day

    def daily_streak_on(self, day: str) -> int:
        yesterday = (date.fromisoformat(day) - timedelta(days=1)).isoformat()
        return self.daily_streak if self.last_daily in (day, yesterday) else 0


_STATS = select(*stats.c[Stats.__struct_fields__]).where(stats.c.player == bindparam("player"))


def stats_of(connection: Connection, player: str) -> Stats:
    return Stats(*connection.execute(_STATS, {"player": player}).first() or ())


def skill_of(connection: Connection, player: str) -> Skill:
    row = connection.execute(_SKILL, {"player": player}).first()
    return Skill(*row) if row else NEWCOMER


def save_result(connection: Connection, summary: Summary, finish: Finished) -> None:
    for index, seat in enumerate(summary.seats):
        if seat.player is None or seat.ghost:
            continue
        row = {
            "of_race": summary.race,
            "of_seat": index,
            "finished_at": finish.at,
            "opponent": summary.seats[1 - index].player if len(summary.seats) > 1 else None,
            "outcome": seat.outcome,
            "moves": seat.moves,
            "rating": seat.rating and seat.rating.after,
            "rating_change": seat.rating and seat.rating.after - seat.rating.before,
        }
        connection.execute(_FINISH_SEAT, row)
        if seat.outcome is None or connection.scalar(_NAME_KEY, {"player": seat.player}) is None:
            continue  # It does not count, or the player has been deleted.

        totals = stats_of(connection, seat.player)
        totals.count(summary, seat.outcome)
        _put(connection, stats, seat.player, totals)
        if finish.skills and seat.rating:
            _put(connection, ratings, seat.player, finish.skills[index])
            leaderboards.enter_rating(connection, seat.player, seat.rating, summary.race, finish.at)
        if summary.ranked and finish.score is not None:
            boards = leaderboards.boards_of_win(summary.terms.rules, day_of(finish.at), summary.terms.day)
            leaderboards.enter_score(connection, boards, seat.player, finish.score, summary.race, finish.at)


def _put(connection: Connection, table: Table, player: str, values: Struct) -> None:
    if not connection.execute(update(table).where(table.c.player == player), asdict(values)).rowcount:
        connection.execute(insert(table), {"player": player, **asdict(values)})
