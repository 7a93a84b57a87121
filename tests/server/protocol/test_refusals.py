import contextlib

import pytest
from websockets import ConnectionClosed, InvalidStatus

from tests.support.client import LINE


def bad_messages(race):
    yield "bad_message", "nonsense", {}
    yield "bad_message", "act", {"race": race, "n": "1", "move": LINE[0]}
    yield "bad_message", "act", {"race": race, "n": True, "move": LINE[0]}
    yield "bad_message", "act", {"race": race, "move": LINE[0]}
    yield "bad_message", "create", {"opponent": "dragon"}
    yield "bad_message", "create", {"opponent": "none", "seed": "Not A Seed"}
    yield "bad_message", "create", {"opponent": "none", "deal": ["AS"] * 52}
    yield "bad_message", "create", {"opponent": "none", "seed": "1", "grade": "easy"}
    yield "bad_message", "create", {"opponent": "friend", "limit_s": 59}
    yield "bad_message", "create", {"opponent": "friend", "any_shuffle": True}
    yield "bad_message", "create", {"opponent": "bot", "level": 6}
    yield "bad_message", "create", {"opponent": "ghost"}
    yield "illegal_move", "act", {"race": race, "n": 1, "move": "KS>9"}
    yield "illegal_move", "act", {"race": race, "n": 1, "move": "AS>1"}
    yield "no_such_race", "watch", {"race": "nowhere"}
    yield "no_such_race", "join", {"race": "\0'; --"}
    yield "no_such_race", "create", {"opponent": "ghost", "source": {"race": "\0"}}
    yield "not_allowed", "create", {"opponent": "none", "source": {"race": race}}
    yield "not_allowed", "hint", {"race": race}
    yield "not_allowed", "claim", {"race": race}
    yield "account_needed", "seek", {"rated": True}


@pytest.mark.parametrize("binary", [False, True])
async def test_each_refusal_has_its_code_changes_nothing_and_keeps_the_socket(site, binary):
    race, host, _ = await site.race((await site.player(binary=binary), await site.player()))
    before = await host.ask("join", race=race)
    for code, kind, fields in bad_messages(race):
        error = await host.refusal(kind, **fields)
        assert (error["code"], error.get("race")) == (code, fields.get("race")), (kind, fields)
    for frame in ("", "{", "[]", "null", '{"race": 1}', b"", b"\xc1", b"\x90", b"\x81\x01\x02"):
        await host.websocket.send(frame)
        assert (await host.expect("error"))["code"] == "bad_message", frame

    after = await host.ask("join", race=race)
    assert {**after, "clock_ms": 0} == {**before, "clock_ms": 0}
    assert (await site.socket(host.token)).welcome["races"] == [race]
    assert (await host.play(race, LINE[:1]))["n"] == 1


async def test_nobody_can_act_for_another_seat(site):
    race, host, _ = await site.race()
    stranger, anonymous = await site.player(), await site.socket()
    for socket, code in ((stranger, "not_seated"), (anonymous, "unauthorized")):
        await socket.ask("watch", race=race)
        for kind in ("act", "ready", "resign", "claim", "rematch", "hint", "join"):
            error = await socket.refusal(kind, race=race, n=1, move=LINE[0], seat=0, player=host.id)
            assert error["code"] == code, kind
    assert (await anonymous.refusal("create", opponent="none"))["code"] == "unauthorized"
    assert [seat["n"] for seat in (await host.ask("join", race=race))["seats"]] == [0, 0]


async def test_nobody_can_take_the_workers_role(site):
    player, impostor = await site.player(), await site.player(await site.guest(kind="bot", name="Pincer"))
    race = (await player.create("bot", level=3))["race"]
    assert (await impostor.refusal("join", race=race))["code"] == "not_seated"
    assert "assign" not in [message["type"] for message in impostor.seen]
    with pytest.raises(InvalidStatus, match="401"):
        await site.socket("a-guess")
    await player.send("resign", race=race)


async def test_a_frame_over_the_limit_closes_the_socket(site):
    socket = await site.socket()
    padded = '{"type": "ping"}'.ljust(16 * 1024)
    await socket.websocket.send(padded)
    await socket.expect("pong")
    await socket.websocket.send(padded + " ")
    assert await socket.close_code() == 1009


async def test_a_message_may_come_in_pieces_but_not_outgrow_the_limit(site):
    socket = await site.socket()
    await socket.websocket.send(['{"ty', 'pe": ', '"ping"}'])
    await socket.expect("pong")
    await (await socket.websocket.ping())
    with contextlib.suppress(ConnectionClosed):
        await socket.websocket.send([" " * 9000] * 2)
    assert await socket.close_code() == 1009


async def test_json_is_the_default_and_an_unknown_subprotocol_is_refused(site):
    assert (await site.socket(subprotocols=None)).websocket.subprotocol is None
    with pytest.raises(InvalidStatus, match="400"):
        await site.socket(subprotocols=["scorpion.v2.json"])
