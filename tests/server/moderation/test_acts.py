import pytest

from scorpion_core.wire.errors import RefusalError
from scorpion_server.accounts.blocklist import Blocklist
from scorpion_server.moderation.acts import ModeratorActs
from scorpion_server.store.moderation import flags, moderation_log
from scorpion_server.store.moderation.suspicions import Suspicion, sentence_of
from tests.support.client import PASSWORD
from tests.support.moderating import appoint, operator_of
from tests.support.peeking import win_solo

EVEN = Suspicion("inhuman_rhythm", {"even": 40, "pauses": 40, "beat_ms": 500})


async def report(site, reporter, player, reason, race=None):
    body = {"player": player, "reason": reason, "race": race}
    return (await site.post("/api/reports", body, reporter and reporter["token"])).status


async def test_reports_and_signals_wait_in_the_queue_until_an_act_settles_them(own_site, moderator, clock):
    site, rude = own_site, await own_site.player(await own_site.member("Rude"))
    ann, bob = await site.guest(name="Ann"), await site.guest(name="Bob")
    assert await moderator.queue() == []
    race = (await win_solo(site, clock, rude, daily=True))["race"]
    await site.server.database.write(flags.add_flag, rude.id, "timing", EVEN, race)
    for arguments in (
        (ann, "cheating", race),
        (ann, "cheating", race),
        (bob, "cheating", race),
        (bob, "name"),
    ):
        clock.advance(1)
        assert await report(site, arguments[0], rude.id, *arguments[1:]) == 200
    assert await moderator.queue() == [
        ("Rude", race, [sentence_of(EVEN), "Reported for cheating (by Ann, Bob)"]),
        ("Rude", None, ["Reported for the name “Rude” (by Bob)"]),
    ]

    await moderator.do("dismiss", player=rude.id, race=race, why="Looks\nfine")
    await report(site, ann, rude.id, "cheating", race)
    name = (await moderator.do("rename", player=rude.id))["player"]["name"]
    assert await moderator.queue() == []
    assert (await site.post("/api/me/name", {"name": "RUDE"}, rude.token)).body["code"] == "name_taken"
    assert (await site.post("/api/login", {"name": "rude", "password": PASSWORD})).body["player"][
        "name"
    ] == name

    await report(site, bob, rude.id, "name")
    await report(site, bob, rude.id, "cheating")
    assert len((await moderator.queue())[0][2]) == 2
    for act, banned in (("ban", True), ("ban", True), ("unban", False)):
        await moderator.do(act, player=rude.id)
        assert (await site.fetch(f"/api/players/{rude.id}"))["banned"] is banned
    assert await rude.close_code() == 1008
    assert await moderator.queue() == [(name, None, [f"Reported for the name “{name}” (by Bob)"])]
    log = await moderator.log()
    assert [entry["act"] for entry in log] == ["unban", "ban", "rename", "dismiss", "promote"]
    assert (log[2]["old_name"], log[3]["why"], log[3]["race"]) == ("Rude", "Looks fine", race)
    assert (log[3]["moderator"]["name"], log[4]["moderator"]) == ("Judge", None)


async def test_what_cannot_be_reported_or_done_is_refused(own_site, moderator):
    site, player, reporter = own_site, await own_site.player(), await own_site.guest(name="Ann")
    running, own = (await player.create("none"))["race"], reporter["player"]["id"]
    for status, *arguments in (
        (401, None, player.id, "name"),
        (403, reporter, own, "name"),
        (403, reporter, "bot1", "cheating"),
        (404, reporter, "no\0body", "name"),
        (400, reporter, player.id, "spite"),
        (400, reporter, moderator.id, "cheating", running),
        (400, reporter, player.id, "cheating", "\0"),
    ):
        assert await report(site, *arguments) == status, arguments
    for status, act, body in (
        (409, "void", {"race": running}),
        (404, "unvoid", {"race": "\0"}),
        (404, "ban", {"player": "nobody"}),
        (403, "ban", {"player": moderator.id}),
        (403, "rename", {"player": "bot1"}),
        (409, "rename", {"player": player.id, "name": "ann"}),
        (409, "rename", {"player": player.id, "name": "Admin"}),
        (400, "ban", {"player": player.id, "why": "\0"}),
        (400, "ban", {"player": player.id, "why": "x" * 501}),
    ):
        assert (await moderator.ask(act, **body)).status == status, (act, body)
    assert len(await moderator.log()) == 1


async def test_moderators_are_told_whom_only_the_operator_can_rename_or_ban(own_site, moderator):
    site, other, ann = own_site, await appoint(own_site, "Second"), await own_site.guest()
    for player, status in ((other.id, 403), ("sparring", 403), (ann["player"]["id"], 200)):
        standing = await site.fetch(f"/api/moderation/player?id={player}", moderator.token)
        assert standing == {"protected": status == 403}
        assert (await moderator.ask("rename", player=player)).status == status
    await report(site, ann, other.id, "name")
    [item] = (await site.fetch("/api/moderation/queue", moderator.token))["items"]
    assert item["protected"]
    assert [entry["protected"] for entry in await moderator.log()] == [False, True, True]


async def test_a_banned_member_is_given_the_operators_contact(serve):
    async with serve(contact="help@example.org") as site:
        member = await site.member("Rude")
        await operator_of(site).set_banned(member["player"]["id"], banned=True)
        typed = {"name": "Rude", "password": PASSWORD}
        for path, body in (("login", typed), ("recover", typed | {"code": member["recovery_code"]})):
            assert (await site.post(f"/api/{path}", body)).body["message"].endswith("help@example.org")


async def test_an_act_under_way_fails_if_the_role_has_gone(own_site, moderator):
    acts, guest = (
        ModeratorActs(own_site.server.database, Blocklist(), moderator.id, ""),
        await own_site.guest(),
    )
    await operator_of(own_site).set_moderator(moderator.id, is_moderator=False)
    with pytest.raises(RefusalError, match="Only a moderator"):
        await acts.set_banned(guest["player"]["id"], banned=True)


async def test_reports_are_limited_and_long_lists_are_cut(serve, monkeypatch):
    monkeypatch.setattr(flags, "QUEUE_LENGTH", 4)
    monkeypatch.setattr(moderation_log, "PAGE_LENGTH", 2)
    async with serve(rate_limits=True) as site:
        moderator, reporter = await appoint(site), await site.guest()
        ids = [(await site.guest())["player"]["id"] for _ in range(11)]
        assert [await report(site, reporter, each, "name") for each in ids] == [200] * 10 + [429]
        queue = await site.fetch("/api/moderation/queue", moderator.token)
        assert (len(queue["items"]), queue["more"]) == (4, True)
        for each in ids[:2]:
            await moderator.do("dismiss", player=each)
        before = (await site.fetch("/api/moderation/log", moderator.token))["next"]
        rest = await site.fetch(f"/api/moderation/log?before={before}", moderator.token)
        assert ([entry["act"] for entry in rest["entries"]], rest["next"]) == (["promote"], None)


async def test_all_of_it_is_exported_and_deleted(own_site, moderator, clock):
    site, ann, bob = own_site, await own_site.guest(name="Ann"), await own_site.guest(name="Bob")
    ann_id, bob_id = ann["player"]["id"], bob["player"]["id"]
    await report(site, ann, bob_id, "name")
    clock.advance(1)
    await report(site, bob, ann_id, "cheating")
    await moderator.do("rename", player=ann_id, name="Anna", why="Ann asked")
    running = (await (await site.player(ann)).create())["race"]
    whole = await site.fetch("/api/me/export", ann["token"])
    assert ([game["race"] for game in whole["unfinished_games"]], whole["has_recovery_code"]) == (
        [running],
        False,
    )
    exported = whole["moderation"]
    assert [each["player"] for each in exported["reports"]] == [bob_id]
    assert [each["old_name"] for each in exported["acts"]] == ["Ann"]
    assert len(exported["flags"]) == 1
    judge = await site.fetch("/api/me/export", moderator.token)
    assert [(each["player"], each["why"]) for each in judge["moderation"]["own_acts"]] == [
        (ann_id, "Ann asked")
    ]
    assert judge["has_recovery_code"]
    assert bob_id not in str(exported["flags"])
    await site.post("/api/me/delete", {}, ann["token"])
    assert await moderator.queue() == [
        ("Bob", None, ["Reported for the name “Bob” (by Deleted player)"]),
        ("Deleted player", None, ["Reported for cheating (by Bob)"]),
    ]
    assert "Ann" not in str(await moderator.log())
