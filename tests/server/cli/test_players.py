import asyncio
import json

from tests.support.client import PASSWORD
from tests.support.commands import failure_of, scorpion
from tests.support.moderating import operator_of
from tests.support.peeking import win_solo


async def operator(database_url, *arguments):
    done = await asyncio.to_thread(scorpion, *arguments, "--database-url", database_url)
    assert done.returncode == 0, done
    return done.stdout


async def test_a_reset_password_replaces_the_old_one_on_a_running_server(site, servers):
    member = await site.player(await site.member())
    name, bot = member.credentials["player"]["name"], await site.lasting_bot(member.credentials)
    password = (await operator(servers[0].database_url, "reset-password", name.upper())).split()[-1]
    assert await member.close_code() == 1008
    replies = [
        await site.post("/api/login", {"name": name, "password": each}) for each in (PASSWORD, password)
    ]
    assert [reply.status for reply in replies] == [401, 200]
    assert (await site.get("/api/me", bot["token"])).status == 401
    recovery = {"name": name, "code": member.credentials["recovery_code"], "password": PASSWORD}
    assert (await site.post("/api/recover", recovery)).status == 401


async def test_a_ban_bars_a_player_and_hides_their_scores_until_it_is_lifted(own_site, database_url, clock):
    site, cheat, honest = (
        own_site,
        await own_site.player(await own_site.member("Cheat")),
        await own_site.player(),
    )
    await win_solo(site, clock, cheat, 30)
    await win_solo(site, clock, honest, 3000)
    for command, status, rank in (("ban", 403, 1), ("unban", 200, 2)):
        await operator(database_url, command, "cheat")
        assert (await site.post("/api/login", {"name": "Cheat", "password": PASSWORD})).status == status
        board = await site.fetch("/api/leaderboard", honest.token)
        assert len(board["rows"]) == board["you"]["rank"] == rank
    assert (await site.fetch("/api/me", cheat.token))["player"] == cheat.credentials["player"]


async def test_the_operator_exports_and_deletes_a_banned_player(own_site, database_url, clock):
    site, player = own_site, await own_site.player(await own_site.member("Łucja"))
    await site.lasting_bot(player.credentials)
    await win_solo(site, clock, player)
    await operator_of(site).set_banned(player.id, banned=True)
    exported = json.loads(await operator(database_url, "export-player", "łucja"))
    assert exported == await site.fetch("/api/me/export", player.token)
    assert len(exported["games"]) == len(exported["bots"]) == 1
    await operator(database_url, "delete-player", "łucja")
    assert (await site.get(f"/api/players/{player.id}")).status == 404
    assert (await site.get("/api/me", player.token)).status == 401
    assert "own bots" in failure_of("delete-player", "Sparring Partner", "--database-url", database_url)


def test_an_unknown_name_or_database_is_named(lone_server, tmp_path):
    assert "No player is named 'Nobody'" in failure_of(
        "ban", "Nobody", "--database-url", lone_server[0].database_url
    )
    assert "no database at scorpion.db" in failure_of("ban", "Nobody", cwd=tmp_path)
    assert list(tmp_path.iterdir()) == []
