"""Whatever people do, the table is what the rounds say."""

import csv
import io
from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from scorpion_core.wire.client_messages import EndParty, Exit, Kick, Start
from scorpion_server.clock import MINUTE
from scorpion_server.parties.views import table_csv
from tests.server.rooms.party.fakes import PartyTable

NAMES = "abcde"
ACTS = ["enter", "enter", "drop", "exit", "kick", "ban", "delete", "void", "wait", "kill", *["round"] * 8]
STEPS = st.tuples(
    st.sampled_from(ACTS), st.sampled_from(NAMES), st.lists(st.integers(0, 3), min_size=5, max_size=5)
)


class Evening:
    """Drives a party, and keeps its own notes of the rounds."""

    def __init__(self, names, **options):
        self.table, self.rounds = PartyTable(names, **options), {}

    def do(self, act, name, marks):
        table, party = self.table, self.table.party
        is_here, has_host = name in table.sockets, party.host in table.sockets
        if act == "enter" and name not in table.changed:
            table.enter(name)
        elif act == "drop" and is_here:
            table.drop(name)
        elif act == "exit" and is_here:
            table.ask(name, Exit)
        elif act == "kick" and has_host:
            table.ask(party.host, Kick, name)
        elif act in ("ban", "delete") and name in party.known:
            table.change(name, banned=act == "ban", deleted=act == "delete")
        elif act == "void" and self.rounds:
            table.void(list(self.rounds)[marks[0] % len(self.rounds)])
        elif act == "wait":
            table.wait(MINUTE)
        elif act == "kill":
            here = [each for each in table.sockets if party.has(each)]
            table.kill()
            for each in here:
                table.enter(each)
        elif act == "round" and party.round:
            self.finish_round(marks)
        elif act == "round" and has_host:
            table.ask(party.host, Start)
        table.deliver()

    def finish_round(self, marks):
        round_ = self.table.party.round
        marks = marks[: len(round_.players)]
        places = [1 + sum(other < mark for other in marks) for mark in marks]
        self.rounds[round_.race] = dict(zip(round_.players, places, strict=True))
        self.table.report(*places)

    def totals(self, format_):
        points, wins = Counter(), Counter()
        for race, places in self.rounds.items():
            if race not in self.table.voided:
                firsts = [name for name, place in places.items() if place == 1]
                wins.update(firsts if len(firsts) == 1 or format_ != "wins" else [])
                points.update(
                    {name: sum(p > place for p in places.values()) for name, place in places.items()}
                )
        return points, wins


@settings(max_examples=200, deadline=None)
@given(
    st.sampled_from(["points", "wins", "knockout"]),
    st.integers(2, 5),
    st.lists(STEPS, min_size=8, max_size=40),
)
def test_the_table_and_its_winners_follow_from_the_rounds(format_, size, steps):
    evening = Evening(NAMES[:size], format=format_)
    table = evening.table
    for step in steps:
        evening.do(*step)
    if table.party.round:
        evening.finish_round(steps[0][2])
    is_ended_early = table.party.host in table.sockets and not table.party.is_finished
    if is_ended_early:
        table.ask(table.party.host, EndParty)
    table.kill()
    table.wait(25 * 60 * MINUTE)

    state, (points, wins) = table.state, evening.totals(format_)
    rows = {row["player"]["id"]: row for row in state["members"]}
    raced = {name for places in evening.rounds.values() for name in places}
    banned = {name for name, player in table.changed.items() if player.banned}
    assert state["status"] == "finished"
    assert raced <= rows.keys()
    for name, row in rows.items():
        assert (row["points"], row["wins"]) == (points[name], wins[name])
        assert row["gone"] == (name in table.changed or not table.party.has(name))
        assert (row["rank"] is None) == (name in banned)
    for name in state["winners"]:
        assert (rows[name]["rank"], rows[name]["out"], name in raced) == (1, False, True)

    ranked = rows.keys() - banned
    if format_ == "points":
        for name in ranked:
            assert rows[name]["rank"] == 1 + sum(points[other] > points[name] for other in ranked)
        counted = {
            name for race, places in evening.rounds.items() if race not in table.voided for name in places
        }
        leaders = {name for name in ranked & counted if rows[name]["rank"] == 1}
        assert set(state["winners"]) == (set() if is_ended_early and table.party.host in leaders else leaders)
    if format_ == "wins" and not any(row["out"] for row in rows.values()):
        assert all(wins[name] == max(wins[other] for other in ranked) > 0 for name in state["winners"])
        assert {name for name in ranked if wins[name] >= 3} <= set(state["winners"])
    if format_ == "knockout":
        for name in state["winners"]:
            assert all(places.get(name, 1) <= (len(places) + 1) // 2 for places in evening.rounds.values())

    sheet = csv.DictReader(io.StringIO(table_csv(table.party, table.players)))
    assert [(line["id"], int(line["points"])) for line in sheet] == [(name, points[name]) for name in rows]
