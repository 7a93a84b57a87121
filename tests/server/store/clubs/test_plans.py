from datetime import UTC, datetime

import pytest

from scorpion_core.wire.errors import RefusalError
from scorpion_server.store.clubs.plans import EventPlan, checked
from tests.support.clubs import instant

NOW = instant("2030-03-17T12:00")


def utc(at):
    return datetime.fromtimestamp(at / 1000, UTC).strftime("%d %H:%M")


@pytest.mark.parametrize(
    ("start", "repeat", "expected"),
    [
        ("2030-03-22T19:00", "weekly", ["22 18:00", "29 18:00", "05 17:00"]),
        # On the 31st there is no 02:30, and it is held at 03:30.
        ("2030-03-30T02:30", "daily", ["30 01:30", "31 01:30", "01 00:30"]),
        # On the 27th there are two, and it is held at the first.
        ("2030-10-26T02:30", "daily", ["26 00:30", "27 00:30", "28 01:30"]),
    ],
)
def test_a_series_keeps_its_local_time(start, repeat, expected):
    plan = checked(EventPlan("party", start, "Europe/Berlin", repeat), NOW)
    assert [utc(plan.starts_at(number)) for number in range(3)] == expected


def test_a_contest_of_a_week_ends_as_the_next_begins():
    plan = checked(EventPlan("contest", "2030-03-25T09:00", "Europe/Berlin", "weekly", days=7), NOW)
    assert plan.ends_at(0) == plan.starts_at(1)


@pytest.mark.parametrize(
    ("typed", "zone"), [(" america/new york", "America/New_York"), ("Asia/Calcutta",) * 2]
)
def test_a_zone_and_a_time_are_read_as_people_type_them(typed, zone):
    plan = checked(EventPlan("party", " 2030-03-22 19:00:00 ", typed), NOW)
    assert (plan.zone, plan.start) == (zone, "2030-03-22T19:00")


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        *(("zone", zone, "unknown_zone") for zone in ("Europe/Berlim", "Europe", "localtime", "../UTC")),
        *(("start", start, "bad_start") for start in ("2030-02-30T19:00", "2030-04-01", "2030-04-01T19:00Z")),
        *(("start", start, "start_passed") for start in ("2030-03-17T11:59", "0001-01-01T00:00")),
        *(("start", start, "start_too_far") for start in ("2031-04-01T19:00", "9999-12-31T23:59")),
    ],
)
def test_a_wrong_zone_or_date_is_named(field, value, reason):
    with pytest.raises(RefusalError) as refusal:
        checked(
            EventPlan("party", **{"start": "2030-04-01T19:00", "zone": "Europe/Berlin", field: value}), NOW
        )
    assert refusal.value.reason == reason
    assert value in refusal.value.message
