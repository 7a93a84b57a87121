"""Compares a club's events, inboxes and table with what its members did, and with the records."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from benchmarks.trials.chaos.club import ClubLedger
from scorpion_core.records.record import Record
from scorpion_core.rules.game import Game
from scorpion_core.rules.position import opening
from scorpion_core.rules.scoring import progress


def faults_of_contest(ledger: ClubLedger, contest: Mapping[str, Any]) -> Iterator[str]:
    id_ = contest["contest"]
    listed = sorted((row["player"]["id"], row["race"]) for row in contest["entrants"])
    shown = sorted((player, go) for (of, player), goes in ledger.goes.items() if of == id_ for go in goes)
    if listed != shown:
        yield f"contest {id_} has the goes {listed}, but its entrants were shown {shown}"
    if contest["status"] != "finished":
        yield f"contest {id_} has not finished"


def faults_of_events(ledger: ClubLedger, season_events: int) -> Iterator[str]:
    opened = [game for event in ledger.events.values() if (game := event["party"] or event["contest"])]
    timed = [event for event in ledger.events.values() if event["kind"] == "contest" and event["schedule"]]
    asked = [*(each.party for each in ledger.parties), *filter(ledger.contests.get, ledger.contests)]
    asked += [event["contest"] for event in timed if event["contest"]]
    if Counter(opened) != Counter(asked):
        yield f"the events {opened} opened, but {asked} were asked for"
    if season_events != len(opened):
        yield f"the season has {season_events} events, but {len(opened)} were seen to open"
    starts = Counter(event["starts_at"] for event in timed)
    if any(starts[at] != 1 for at in {*starts, *ledger.starts}):
        yield f"contests were planned for {sorted(ledger.starts)}, and exist for {starts}"
    if any(event["status"] == "skipped" for event in ledger.events.values()):
        yield "an event was skipped"


def faults_of_inbox(ledger: ClubLedger, member: str) -> Iterator[str]:
    """Whether somebody hears that it is their turn depends on who is quicker."""
    told = Counter(
        (item["kind"], item.get("party") or item["contest"])
        for (owner, _), item in ledger.items.items()
        if owner == member
    )
    is_opener = member == ledger.members[0].player.id
    due = {("contest_finished", contest) for contest in ledger.contests} | {
        ("club_event", game)
        for event in ledger.events.values()
        if (game := event["party"] or event["contest"]) and (event["schedule"] or not is_opener)
    }
    for item in due | told.keys():
        if told[item] != (item in due or item[0] == "your_turn"):
            yield f"{member} has {told[item]} of the item {item}"


def table_from(events: Sequence[Sequence[Record]]) -> dict[str, tuple[int, int]]:
    """Each player's points and events. An event is a party's one round, or a contest's goes."""
    points: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for records in events:
        marks = {
            seat.player.id: (seat.place or 0,) if record.mode == "party" else _mark_of_go(record)
            for record in records
            for seat in record.seats
            if seat.player
        }
        played.update(marks.keys())
        for player, mark in marks.items():
            points[player] += 1 + sum(other > mark for other in marks.values())
    return {player: (points[player], played[player]) for player in played}


def _mark_of_go(record: Record) -> tuple[int, ...]:
    """The lower, the better. All resign, so it goes by best progress and by who reached it sooner."""
    game = Game.start(opening(record.rules, tuple(record.deal)))
    marks = [(-progress(game.position), 0)]
    for action in record.seats[0].actions:
        game.act(action.move)
        marks.append((-progress(game.position), action.at_ms))
    return min(marks)
