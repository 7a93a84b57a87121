import asyncio

from scorpion_server.store.people import players
from scorpion_server.web.keys import DATABASE
from tests.support.client import PASSWORD

NEW = "a new password"


def recover(site, name, code, password=NEW):
    return site.post("/api/recover", {"name": name, "code": code, "password": password})


async def test_a_code_sets_a_password_once_and_signs_everybody_else_out(site):
    member = await site.member()
    name, code = member["player"]["name"], member["recovery_code"]
    sockets = [await site.player(member), await site.player(await site.lasting_bot(member))]
    assert (await recover(site, name, code, "short")).status == 400
    for wrong in [(name, code[:-1]), (name, ""), ("Nobody", code)]:
        assert (await recover(site, *wrong)).status == 401

    typed = code.lower().replace("-", " ")
    good, late = sorted(
        await asyncio.gather(*(recover(site, name.upper(), typed) for _ in range(2))),
        key=lambda reply: reply.status,
    )
    assert (good.status, late.status, good.body["player"]) == (200, 401, member["player"])
    assert [await socket.close_code() for socket in sockets] == [1008, 1008]
    assert (await site.fetch("/api/me", good.body["token"]))["has_recovery_code"]
    signed_in = await site.post("/api/login", {"name": name, "password": NEW})
    assert signed_in.body.keys() == {"player", "token"}
    assert (await recover(site, name, good.body["recovery_code"])).status == 200


async def test_a_member_makes_a_new_code_with_their_password_and_none_is_stored(serve, tmp_path):
    async with serve(contact="ops@example.org") as site:
        member, guest = await site.member("Ann"), await site.guest()
        assert (await site.fetch("/api/me"))["server"]["contact"] == "ops@example.org"
        for caller, password, code in [(guest, PASSWORD, "account_needed"), (member, "wrong", "not_allowed")]:
            assert (await site.post("/api/me/recovery", {"password": password}, caller["token"])).body[
                "code"
            ] == code
        code = (await site.post("/api/me/recovery", {"password": PASSWORD}, member["token"])).body[
            "recovery_code"
        ]
        assert (await recover(site, "Ann", member["recovery_code"])).status == 401
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("scorpion.db*"))
        assert b"Ann" in stored
        assert not any(each.encode() in stored for each in (code, code.replace("-", "")))

        await site.server.app[DATABASE].write(
            lambda each: players.change(each, member["player"]["id"], banned_at=1)
        )
        assert "banned" in (await recover(site, "Ann", code)).body["message"]


async def test_guesses_at_a_code_are_limited_as_those_at_a_password(serve):
    async with serve(rate_limits=True) as site:
        member = await site.member("Ann")
        assert {(await recover(site, "Ann", "wrong")).status for _ in range(10)} == {401}
        assert (await recover(site, "ANN", member["recovery_code"])).status == 429
        assert (await site.post("/api/login", {"name": "Ann", "password": PASSWORD})).status == 429
