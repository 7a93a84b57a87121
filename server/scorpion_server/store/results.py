"""All that follows from a finish: statistics, scores and ratings."""

from collections.abc import Sequence
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, select

from scorpion_server.clock import day_of
from scorpion_server.races.events import Skill
from scorpion_server.races.ratings import NEWCOMER
from scorpion_server.races.summary import Outcome, Summary
from scorpion_server.store import leaderboards
from scorpion_server.store.schema import players, ratings, stats
from scorpion_server.store.upserts import upsert

_SKILLS = select(ratings.c.player, *ratings.c[Skill.__struct_fields__]).where(
    ratings.c.player.in_(bindparam("ids", expanding=True))
)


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
        # Another go at a deal that one has played, or could study, says little of the player.
        if (
            summary.options.is_replay
            or summary.options.has_head_start
            or summary.options.unranked == "repeat"
        ):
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
            if (day := summary.options.day) and day > (self.last_daily or ""):
                self.daily_streak = self.daily_streak_on(day) + 1
                self.best_daily_streak = max(self.best_daily_streak, self.daily_streak)
                self.last_daily = day

    def daily_streak_on(self, day: str) -> int:
        yesterday = (date.fromisoformat(day) - timedelta(days=1)).isoformat()
        return self.daily_streak if self.last_daily in (day, yesterday) else 0


_STATS = (
    select(players.c.id, *stats.c[Stats.__struct_fields__])
    .outerjoin(stats, stats.c.player == players.c.id)
    .where(players.c.id.in_(bindparam("ids", expanding=True)), players.c.deleted_at.is_(None))
)


def stats_of(connection: Connection, player: str) -> Stats:
    return _stats_of_the_living(connection, [player]).get(player, Stats())


def skills_of(connection: Connection, ids: Sequence[str]) -> dict[str, Skill]:
    rows = connection.execute(_SKILLS, {"ids": ids}) if ids else ()
    found = {
        row.player: Skill(row.mu, row.sigma, row.races, row.uncounted, tuple(row.opponents)) for row in rows
    }
    return dict.fromkeys(ids, NEWCOMER) | found


def save_results(connection: Connection, finished: Sequence[Summary]) -> None:
    """However many games there are, it takes the same few statements."""
    counted = [seat.player for summary in finished for seat in summary.seats if seat.player and seat.outcome]
    totals = _stats_of_the_living(connection, counted) if counted else {}
    skills: dict[str, Skill] = {}
    entries = leaderboards.NewEntries()
    for summary in finished:
        finish, options = summary.finish, summary.options
        for index, seat in enumerate(summary.seats):
            if finish is None or seat.outcome is None or seat.player is None or seat.player not in totals:
                continue
            totals[seat.player].count(summary, seat.outcome)
            if finish.skills and seat.rating:
                skills[seat.player] = finish.skills[index]
                entries.add_rating(seat.player, seat.rating, summary.race, finish.at)
            if summary.ranked and finish.score is not None:
                boards = leaderboards.boards_of_win(options.rules, day_of(finish.at), options.day)
                entries.add_score(boards, seat.player, finish.score, summary.race, finish.at)
    upsert(connection, stats, [{"player": player, **asdict(each)} for player, each in totals.items()])
    upsert(connection, ratings, [{"player": player, **asdict(each)} for player, each in skills.items()])
    entries.save(connection)


def _stats_of_the_living(connection: Connection, ids: Sequence[str]) -> dict[str, Stats]:
    rows = connection.execute(_STATS, {"ids": ids})
    return {player: Stats() if counts[0] is None else Stats(*counts) for player, *counts in rows}
