"""Lists, tables, limits and a member's own data."""

import csv
import io

import segno

from scorpion_server import limits
from scorpion_server.clock import now_ms
from scorpion_server.store.games.parties import parties_to_wake
from tests.support.client import until
from tests.support.moderating import operator_of
from tests.support.parties import between_rounds, enter, gather, host, next_round, resign_in_turn


async def test_names_stay_text_in_the_table(serve):
    names = ["=1+1", "@SUM(A1)", '+x,"y"', "a;-2", "Łucja"]
    async with serve() as site:
        sockets = [await site.player(await site.guest(name=name)) for name in names]
        state = await host(sockets[0])
        for socket in sockets[1:]:
            await enter(socket, state)
        text = await site.fetch(f"/api/parties/{state['party']}?format=csv")
        assert (await site.get(f"/api/parties/{state['party']}?format=xls")).status == 400
    cells = [row[1] for row in csv.reader(io.StringIO(text))]
    assert cells == ["name", "'=1+1", "'@SUM(A1)", '\'+x,"y"', "a;'-2", "Łucja"]


async def test_the_qr_code_holds_the_join_link_whether_or_not_it_leads_anywhere(serve):
    async with serve(public_url="https://cards.example") as site:
        state = await host(await site.player())
        for code in (state["code"], "AAAAAA"):
            expected = io.BytesIO()
            symbol = segno.make_qr(f"https://cards.example/join/{code}", error="m", mask=2)
            symbol.save(expected, kind="svg", light="#fff", omitsize=True)
            assert await site.fetch(f"/join/{code.lower()}/qr.svg") == expected.getvalue().decode()
        assert (await site.get("/join/too-long-a-code/qr.svg")).status == 404


async def test_the_lobby_lists_only_parties_that_a_stranger_can_join(own_site):
    await gather(own_site, 1)
    state, (ann, _) = await gather(own_site, 2, listed=True, format="knockout")
    [listed] = (await own_site.fetch("/api/races"))["parties"]
    assert (listed["party"], listed["host"]["id"], listed["members"]) == (state["party"], ann.id, 2)
    assert "code" not in listed
    await ann.send("lock", party=state["party"], locked=True)
    await ann.expect("party", locked=True)
    assert (await own_site.fetch("/api/races"))["parties"] == []


async def test_a_party_is_in_the_export_and_a_deleted_host_leaves_it(own_site):
    state, (ann, bob) = await gather(own_site, 2)
    race = await next_round(state["party"], [ann, bob])
    await resign_in_turn(race, [bob])
    await between_rounds(ann, 1)
    export = await own_site.fetch("/api/me/export", ann.token)
    assert export["parties"][0]["rounds"] == [{"race": race, "place": 1, "points": 1}]
    assert export["games"][0]["party"] == state["party"]
    await own_site.post("/api/me/delete", {}, ann.token)
    first, _ = (await bob.expect("party", host=bob.id))["members"]
    assert (first["player"]["name"], first["points"], first["gone"]) == ("Deleted player", 1, True)


async def test_a_host_who_did_not_play_finds_the_finished_party_and_counts_as_one_spectator(own_site):
    state, (ann, bob, cy) = await gather(own_site, 3, plays=False, target=1)
    race = await next_round(state["party"], [ann, bob, cy])
    second_tab = await own_site.player(await own_site.fetch("/api/me", ann.token) | {"token": ann.token})
    await second_tab.send("watch", race=race)
    assert (await second_tab.expect("race"))["spectators"] == 1
    screen = await own_site.socket(ann.token, query="?anonymous=screen")
    assert (await screen.ask("watch", race=race))["spectators"] == 1
    assert await own_site.fetch("/api/me/parties", ann.token) == {"parties": []}
    await resign_in_turn(race, [bob])
    await between_rounds(ann, 1)
    [listed] = (await own_site.fetch("/api/me/parties", ann.token))["parties"]
    assert (listed["party"], listed["status"]) == (state["party"], "finished")
    assert (await own_site.get("/api/me/parties")).status == 401


async def test_deleting_one_who_has_left_does_not_keep_waking_the_party(own_site):
    state, (_, bob) = await gather(own_site, 2)
    await bob.send("exit", party=state["party"])
    await bob.expect("party", code=None)
    await own_site.post("/api/me/delete", {}, bob.token)
    assert await own_site.server.database.read(parties_to_wake, now_ms()) == []


async def test_an_abandoned_party_ends_with_nobody_connected_and_frees_its_code(serve, clock):
    async with serve() as site:
        state, [ann] = await gather(site, 1)
    async with serve() as site:
        assert (await site.fetch(f"/api/parties/{state['party']}"))["status"] == "waiting"
        clock.advance(86_400 + 60)

        async def is_gone():
            return not (await site.fetch("/api/me", ann.token))["parties"]

        await until(is_gone)
        assert (await (await site.player()).refusal("enter", code=state["code"]))["code"] == "no_such_party"


async def test_wrong_codes_hosted_parties_and_reactions_are_limited(serve):
    async with serve(rate_limits=True) as site:
        ann, guesser = await site.player(), await site.player()
        state, *_ = [await host(ann) for _ in range(limits.HOSTED_PARTIES)]
        assert (await ann.refusal("host"))["code"] == "rate_limited"
        for _ in range(limits.WRONG_CODES_PER_PLAYER.most):
            await enter(ann, state)
            assert (await guesser.refusal("enter", code="AAAAAA"))["code"] == "no_such_party"
        assert (await guesser.refusal("enter", code=state["code"]))["code"] == "rate_limited"
        await enter(ann, state)
        for _ in range(limits.REACTIONS_PER_PLAYER.most + 1):
            await ann.send("react", party=state["party"], reaction="wow")
        await ann.expect("error", code="rate_limited", party=state["party"])


async def test_where_races_need_an_account_so_do_parties(serve):
    async with serve(races_need_account=True, bot_races=False) as site:
        ann, guest = await site.player(await site.member()), await site.player()
        state = await host(ann)
        assert (await guest.refusal("host"))["code"] == "account_needed"
        assert (await guest.refusal("enter", code=state["code"]))["code"] == "account_needed"
        assert (await enter(await site.player(await site.guest(kind="bot")), state))["code"] == state["code"]
        assert (await ann.refusal("add_bot", party=state["party"], level=1))["code"] == "not_allowed"


async def test_a_ban_reaches_a_party_that_no_node_has_in_memory(serve):
    async with serve() as site:
        state, (ann, bob) = await gather(site, 2, listed=True)
    async with serve() as site:
        await operator_of(site).set_banned(ann.id, banned=True)
        assert ann.id not in str(await site.fetch("/api/races"))
    async with serve() as site:

        async def has_a_new_host():
            return [each["host"]["id"] for each in (await site.fetch("/api/races"))["parties"]] == [bob.id]

        await until(has_a_new_host)
        assert len((await site.fetch(f"/api/parties/{state['party']}"))["members"]) == 1
