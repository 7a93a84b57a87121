from collections import Counter

import pytest
from sqlalchemy import select

from scorpion_server.store.games import journal
from scorpion_server.store.rivals import lists
from scorpion_server.store.rivals.scores import PlacedGo, count_contest
from scorpion_server.store.schema import contest_meetings, races, rivalries
from scorpion_server.store.startup import open_database
from tests.support.client import PASSWORD, start
from tests.support.formats import unpack
from tests.support.moderating import operator_of
from tests.support.parties import enter, host, next_round
from tests.support.peeking import win_solo
from tests.support.rivals import beat, block, rivals_of, scores_of


async def contest(site, one, other, places=(1, 2)):
    goes = []
    for player, place in zip((one, other), places, strict=True):
        race = (await player.create())["race"]
        await player.send("resign", race=race)
        await player.result(race)
        goes.append(PlacedGo(player.id, race, place))
    for _ in range(2):
        await site.server.database.write(count_contest, *goes, 1)
    return [go.race for go in goes]


async def test_the_score_follows_races_and_contests_through_voiding_and_a_ban(own_site, clock):
    site, operator = own_site, operator_of(own_site)
    ann, bob, cy = [await site.player() for _ in range(3)]
    won = await beat(site, ann, bob)
    await beat(site, bob, ann)
    goes = await contest(site, ann, bob)
    await contest(site, ann, bob, (1, 1))
    clock.advance(1)
    only = await beat(site, cy, ann)
    assert list((await scores_of(site, ann)).items()) == [(cy.id, (0, 1, 0)), (bob.id, (2, 1, 1))]
    assert await scores_of(site, bob) == {ann.id: (1, 2, 1)}

    for race in (won, goes[1], only):
        await operator.set_voided(race, voided=True)
    assert await scores_of(site, ann) == {bob.id: (0, 1, 1)}
    assert (await scores_of(site, bob), await scores_of(site, cy)) == ({ann.id: (1, 0, 1)}, {})
    for race in (won, goes[1], only):
        await operator.set_voided(race, voided=False)
    await operator.set_banned(bob.id, banned=True)
    assert await scores_of(site, ann) == {cy.id: (0, 1, 0)}
    await operator.set_banned(bob.id, banned=False)
    assert await scores_of(site, ann) == {cy.id: (0, 1, 0), bob.id: (2, 1, 1)}


async def test_bots_ghosts_and_races_that_were_called_off_make_no_rivals(serve, clock):
    async with serve() as site:
        ann, bob = await site.player(), await site.player()
        await beat(site, ann, await site.player(await site.guest(kind="bot")))
        ghost = (await ann.create("ghost", source={"race": (await win_solo(site, clock, bob))["race"]}))[
            "race"
        ]
        await start(ghost, ann)
        await ann.send("resign", race=ghost)
        await ann.result(ghost)
        state = await ann.create("friend")
        await bob.ask("join", race=state["race"], invite=state["invite"])
        await bob.send("resign", race=state["race"])
        await bob.result(state["race"])
        assert (await scores_of(site, ann), await scores_of(site, bob)) == ({}, {})

        await operator_of(site).set_voided(await beat(site, ann, bob), voided=True)
        assert await scores_of(site, ann) == {}


@pytest.mark.parametrize(("listed", "online"), [(False, True), (True, None)])
async def test_a_game_of_a_series_counts_and_only_its_code_is_an_invite(serve, listed, online):
    async with serve() as site:
        ann, bob = await site.player(), await site.player()
        state = await host(ann, size=2, format="wins", listed=listed)
        await enter(bob, state)
        race = await next_round(state["party"], [ann, bob])
        await bob.send("resign", race=race)
        await ann.result(race)
        rival = (await rivals_of(site, ann))[bob.id]
        assert (rival["wins"], rival["online"]) == (1, online)


async def test_a_merger_adds_the_guests_scores_and_blocks_and_a_deletion_leaves_nothing(own_site):
    site = own_site
    member = await site.player(await site.member("Ann"))
    guest, bob, cy = [await site.player() for _ in range(3)]
    await beat(site, member, bob)
    await beat(site, guest, member)
    lost = await beat(site, bob, guest)
    await contest(site, guest, bob)
    await beat(site, guest, cy)
    await block(site, cy, guest)
    await site.post("/api/login", {"name": "Ann", "password": PASSWORD, "take_games": True}, guest.token)
    assert await scores_of(site, member) == {bob.id: (2, 1, 0), cy.id: (1, 0, 0)}
    assert await scores_of(site, bob) == {member.id: (1, 2, 0)}
    export = await site.fetch("/api/me/export", cy.token)
    assert ([each["losses"] for each in export["rivals"]], export["blocked"]) == ([1], [member.id])
    await operator_of(site).set_voided(lost, voided=True)
    assert await scores_of(site, bob) == {member.id: (0, 2, 0)}

    await site.post("/api/me/delete", {"password": PASSWORD}, member.token)
    for table in (rivalries, contest_meetings):
        assert (
            await site.server.database.read(lambda connection, t=table: connection.execute(select(t)).all())
            == []
        )
    assert (await site.fetch("/api/me/blocks", cy.token))["players"] == []


async def test_a_long_list_comes_in_pages(own_site, monkeypatch):
    ann, others = await own_site.player(), [await own_site.player() for _ in range(3)]
    for other in others:
        await contest(own_site, ann, other)
    monkeypatch.setattr(lists, "PAGE_LENGTH", 2)
    first = await own_site.fetch("/api/me/rivals", ann.token)
    second = await own_site.fetch(f"/api/me/rivals?before={first['next']}", ann.token)
    listed = [each["player"]["id"] for each in first["rivals"] + second["rivals"]]
    assert (sorted(listed), second["next"]) == (sorted(each.id for each in others), None)


@pytest.mark.parametrize("revision", ["0001", "0004", "0006"])
def test_the_games_of_earlier_releases_are_counted(revision, tmp_path):
    with open_database(unpack(revision, tmp_path)) as engine, engine.begin() as connection:
        wins = Counter()
        for race, players, _ in journal.load(
            connection, connection.scalars(select(races.c.id)).all()
        ).values():
            is_of_people = all(each.kind != "bot" for each in players.values()) and not race.kind.has_ghost
            if race.is_duel and is_of_people and race.finish and race.finish.winner is not None:
                wins[race.players[race.finish.winner], race.players[1 - race.finish.winner]] += 1
        rows = connection.execute(select(rivalries)).all()
    assert wins
    assert Counter({(row.player, row.rival): row.wins for row in rows}) == wins
    assert Counter({(row.rival, row.player): row.losses for row in rows}) == wins
