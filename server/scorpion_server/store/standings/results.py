"""All that follows from a finish: statistics, scores and ratings."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, delete, select

from scorpion_server.clock import day_of
from scorpion_server.races.events import Entrant, RaceOptions, Skill
from scorpion_server.races.ratings import NEWCOMER, after_race, rating_of, with_last_race_judged
from scorpion_server.races.summary import Outcome, RaceSummary
from scorpion_server.store.driver import run
from scorpion_server.store.inserts import upsert
from scorpion_server.store.schema import players, ratings, seats, stats
from scorpion_server.store.standings import leaderboards

_SKILLS = select(ratings.c.player, *ratings.c[Skill.__struct_fields__]).where(
    ratings.c.player.in_(bindparam("ids", expanding=True))
)


class Result(Struct, kw_only=True):
    """A finished game, as it counts for one seat."""

    race: str
    options: RaceOptions
    entrants: tuple[Entrant | None, ...]
    seat: int
    outcome: Outcome
    at: int
    ranked_score: int | None
    clock_ms: int
    contested: bool
    #: Whether it helps to establish a rating however often its players have met.
    has_no_pair_limit: bool = False
    #: The rating after it and the change, as the seat's row has them.
    stored_rating: tuple[int | None, int | None]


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

    def count(self, result: Result) -> None:
        options, outcome = result.options, result.outcome
        # Another go at a deal that one has played, or could study, says little of the player.
        if options.deal.is_replay or options.deal.has_head_start or options.stakes.unranked == "repeat":
            return
        won = outcome == "won"
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if len(result.entrants) > 1:
            self.races_played += 1
            self.races_won += won
            self.races_drawn += outcome == "drawn"
            return
        self.solo_played += 1
        self.solo_won += won
        if result.ranked_score is None:
            return
        if options.deal.day is None:
            self.best_score = max(self.best_score or 0, result.ranked_score)
            self.fastest_ms = min(self.fastest_ms or result.clock_ms, result.clock_ms)
        elif options.deal.day > (self.last_daily or ""):
            self.daily_streak = self.daily_streak_on(options.deal.day) + 1
            self.best_daily_streak = max(self.best_daily_streak, self.daily_streak)
            self.last_daily = options.deal.day

    def daily_streak_on(self, day: str) -> int:
        yesterday = (date.fromisoformat(day) - timedelta(days=1)).isoformat()
        return self.daily_streak if self.last_daily in (day, yesterday) else 0


class Totals:
    """One player's statistics, rating and entries on the boards, to which results are added in order."""

    def __init__(self, player: str, entries: leaderboards.NewEntries | None = None) -> None:
        self.player = player
        self.stats = Stats()
        #: None until it is read or changed.
        self.skill: Skill | None = None
        self.entries = entries or leaderboards.NewEntries()
        #: Rows of `seats` whose rating is no longer what the race gave.
        self.corrections: list[dict[str, object]] = []

    def count(self, result: Result) -> None:
        self.stats.count(result)
        if result.ranked_score is not None:
            boards = leaderboards.boards_of_win(
                result.options.rules, day_of(result.at), result.options.deal.day
            )
            self.entries.add_score(boards, self.player, result.ranked_score, result.race, result.at)
        self._rate(result)

    def _rate(self, result: Result) -> None:
        """From the player's skill as it is now, which a voided game may have changed since the race opened.

        The opponent's is taken as it was then, so that voiding a game changes no third player's rating.
        """
        skills = [entrant.skill for entrant in result.entrants if entrant and entrant.skill]
        if len(skills) < len(result.entrants):
            return
        own, other = result.seat, 1 - result.seat
        opponent = result.entrants[other]
        assert opponent is not None
        before = skills[own] = self.skill or NEWCOMER
        after = after_race(skills, {"won": own, "lost": other, "drawn": None}[result.outcome])[own]
        limited_by = None if result.has_no_pair_limit else opponent.player
        self.skill = with_last_race_judged(after, result.contested, limited_by)
        rating = rating_of(self.skill)
        self.entries.add_rating(self.player, rating, result.race, result.at)
        change = rating.value - rating_of(before).value
        if result.stored_rating != (rating.value, change):
            seat = {"race": result.race, "seat": own, "player": self.player}
            self.corrections.append({**seat, "rating": rating.value, "rating_change": change})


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


def save_results(connection: Connection, finished: Sequence[RaceSummary]) -> None:
    """However many games there are, it takes the same few statements."""
    counted = [seat.player for summary in finished for seat in summary.seats if seat.player and seat.outcome]
    rated = [seat.player for summary in finished for seat in summary.seats if seat.player and seat.rating]
    skills, entries, totals = skills_of(connection, rated), leaderboards.NewEntries(), {}
    for player, so_far in _stats_of_the_living(connection, counted).items() if counted else ():
        totals[player] = Totals(player, entries)
        totals[player].stats, totals[player].skill = so_far, skills.get(player)
    for summary in finished:
        for index, seat in enumerate(summary.seats):
            if seat.player in totals and (result := _result_of(summary, index)):
                totals[seat.player].count(result)
    _save(connection, totals.values())
    entries.save(connection)


def replace_totals(connection: Connection, totals: Totals) -> None:
    """Store totals that were counted from the player's first game on."""
    if _stats_of_the_living(connection, [totals.player]):
        connection.execute(delete(ratings).where(ratings.c.player == totals.player))
        _save(connection, [totals])
        totals.entries.save_as_all_of(connection, totals.player)


def _result_of(summary: RaceSummary, index: int) -> Result | None:
    finish, seat = summary.finish, summary.seats[index]
    if finish is None or seat.outcome is None:
        return None
    rating = seat.rating
    return Result(
        race=summary.race,
        options=summary.options,
        entrants=summary.entrants,
        seat=index,
        outcome=seat.outcome,
        at=finish.at,
        ranked_score=finish.score if summary.ranked else None,
        clock_ms=summary.clock_ms,
        contested=summary.contested,
        stored_rating=(rating.after, rating.after - rating.before) if rating else (None, None),
    )


def _save(connection: Connection, totals: Collection[Totals]) -> None:
    upsert(connection, stats, [{"player": each.player, **asdict(each.stats)} for each in totals])
    skills = [{"player": each.player, **asdict(each.skill)} for each in totals if each.skill]
    upsert(connection, ratings, skills)
    upsert(connection, seats, [row for each in totals for row in each.corrections])


def _stats_of_the_living(connection: Connection, ids: Sequence[str]) -> dict[str, Stats]:
    rows = run(connection, _STATS, ids=ids)
    return {player: Stats() if counts[0] is None else Stats(*counts) for player, *counts in rows}
