import pytest

from scorpion_server.clock import DAY, now_ms
from scorpion_server.limits import INBOX_DAYS, INBOX_ITEMS_PER_SENDER
from scorpion_server.store.inbox import delivery
from scorpion_server.store.inbox.delivery import deliver, lapse
from scorpion_server.store.inbox.items import PAGE_LENGTH
from tests.support.client import PASSWORD
from tests.support.inboxes import AN_ITEM
from tests.support.moderating import appoint, operator_of


async def send(site, to, *keys, **options):
    def store(connection):
        return [deliver(connection, [each.id for each in to], key, AN_ITEM, **options) for key in keys]

    return await site.server.database.write(store)


async def look(site, player):
    return await site.fetch("/api/me/inbox", player.token)


async def test_an_item_is_stored_and_told_once_and_only_if_its_transaction_commits(own_site):
    site, (ann, bob) = own_site, [await own_site.player() for _ in range(2)]

    def fail(connection):
        deliver(connection, [ann.id], "key", AN_ITEM)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await site.server.database.write(fail)
    assert await send(site, [ann], "key") == [[ann.id]]
    assert await send(site, [ann, bob], "key", "key") == [[bob.id], []]
    for player in (ann, bob):
        item = (await player.expect("inbox"))["item"]
        assert await look(site, player) == {"items": [item], "unread": 1, "next": None}
        await player.settle()
        assert [each["type"] for each in player.seen].count("inbox") == 1
        assert (await site.fetch("/api/me/export", player.token))["inbox"] == [item]


async def test_reading_and_lapsing_lower_the_count_and_tell_every_socket(own_site, clock):
    site, (ann, bob) = own_site, [await own_site.player() for _ in range(2)]
    await send(site, [ann, bob], "plain")
    await send(site, [ann], "timed", until=now_ms() + 600_000)
    await send(site, [ann], "called off", until=now_ms() + DAY)
    await send(site, [ann], "orphaned", until=now_ms() + DAY, sender=bob.id)

    async def leaves(unread, act):
        await act
        await ann.expect("changed", what="inbox")
        assert (await site.fetch("/api/me", ann.token))["unread"] == unread

    plain = (await look(site, ann))["items"][-1]["id"]
    await leaves(3, site.post("/api/me/inbox/read", {"items": [plain]}, ann.token))
    assert (await look(site, bob))["unread"] == 1
    await leaves(2, site.server.database.write(lapse, "called off"))
    await leaves(1, operator_of(site).set_banned(bob.id, banned=True))
    await leaves(2, operator_of(site).set_banned(bob.id, banned=False))
    await leaves(1, site.post("/api/me/delete", {}, bob.token))
    clock.advance(600)
    page = await look(site, ann)
    assert [item["lapsed"] for item in page["items"]] == [True, True, True, False]
    assert (page["unread"], page["items"][0]["player"]["deleted"]) == (0, True)


async def test_an_inbox_is_paged_and_bounded(own_site, clock, monkeypatch):
    site, (ann, pest) = own_site, [await own_site.player() for _ in range(2)]
    monkeypatch.setattr(delivery, "INBOX_ITEMS", PAGE_LENGTH + 5)
    await send(site, [ann], "first")
    await send(site, [ann], *map(str, range(INBOX_ITEMS_PER_SENDER + 3)), sender=pest.id)
    senders = [item["player"] and item["player"]["id"] for item in (await look(site, ann))["items"]]
    assert senders == [pest.id] * INBOX_ITEMS_PER_SENDER + [None]

    await send(site, [ann], *(f"later {n}" for n in range(PAGE_LENGTH)))
    first = await look(site, ann)
    rest = await site.fetch(f"/api/me/inbox?before={first['next']}", ann.token)
    assert (first["unread"], len(first["items"]), rest["next"]) == (PAGE_LENGTH + 5, PAGE_LENGTH, None)
    assert [item["player"]["id"] for item in rest["items"]] == [pest.id] * 5
    assert (await site.get("/api/me/inbox?before=%00", ann.token)).status == 400

    member = await site.member(token=ann.token)
    clock.advance(INBOX_DAYS * 86_400 + 1)
    await site.server.pruner.prune()
    assert (await site.fetch("/api/me/inbox", member["token"]))["items"] == []


async def test_a_guest_takes_their_inbox_and_what_they_sent_along(own_site):
    site, member = own_site, await own_site.player(await own_site.member("Member"))
    guest, other = await site.player(), await site.player()
    await send(site, [guest, member], "both")
    await send(site, [guest], "own", sender=other.id)
    await send(site, [guest], "from the member", sender=member.id)
    await send(site, [other], "sent", sender=guest.id, until=now_ms() + DAY)
    await operator_of(site).rename(guest.id, None)
    await site.post("/api/login", {"name": "Member", "password": PASSWORD, "take_games": True}, guest.token)
    senders = [item["player"] and item["player"]["id"] for item in (await look(site, member))["items"]]
    assert senders == [other.id, None]
    (sent,) = (await look(site, other))["items"]
    assert (sent["player"]["id"], sent["lapsed"]) == (member.id, False)


async def test_acts_are_told_to_those_concerned_and_a_reason_only_to_its_subject(own_site):
    site, moderator = own_site, await appoint(own_site)
    race, loser, winner = await site.race()
    await loser.ask("resign", race=race)
    await moderator.do("void", race=race, why="Knew the cards")
    for player, why in ((winner, "Knew the cards"), (loser, "")):
        item = (await player.expect("inbox"))["item"]
        assert (item["kind"], item["act"], item["race"], item["why"]) == ("moderated", "void", race, why)
        assert (await look(site, player))["items"] == [item]
    for act in ("ban", "unban"):
        await moderator.do(act, player=winner.id)
    assert [item["act"] for item in (await look(site, winner))["items"]] == ["unban", "ban", "void"]
