"""When a race ends, and who comes where. Solo games and duels are the small cases of one policy."""

from bisect import bisect_left

from scorpion_server.races.race import Race


def is_decided(race: Race) -> bool:
    """Whether nobody is left to race: a solo player is done, or at most one of several still plays."""
    return len(race.solvers) + len(race.quitters) >= max(1, len(race.seats) - 1)


def ends_at_ms(race: Race) -> int | None:
    """The race time at which it ends if it is not decided first."""
    limit_ms = race.options.clocks.limit_ms
    if limit_ms is None or not race.solvers:
        return limit_ms
    return min(limit_ms, race.seats[race.solvers[0]].play.times[-1] + race.options.clocks.grace_ms)


def settled_places(race: Race) -> list[int | None]:
    """Each seat's place, from 1, or None while it can still change."""
    if race.finish and race.has_started:
        return final_places(race)
    places: list[int | None] = [None] * len(race.seats)
    for ahead, seat in enumerate(race.solvers):
        places[seat] = ahead + 1
    for behind, seat in enumerate(race.quitters):
        places[seat] = len(race.seats) - behind
    return places


def final_places(race: Race) -> list[int | None]:
    """The places if the race ended now. Seats that nothing tells apart share the better one."""
    if race.is_solo:
        return [1 if race.solvers else None]
    marks = [(-seat.play.best, seat.best_seq) for seat in race.seats]
    for behind, seat in enumerate(race.quitters):
        marks[seat] = (1, -behind)
    order = sorted(marks)
    return [bisect_left(order, mark) + 1 for mark in marks]


def winner_of(race: Race) -> int | None:
    places = final_places(race)
    return places.index(1) if places.count(1) == 1 else None
