import copy

from jsonschema import Draft202012Validator

from scorpion_server.store.notices import set_notice
from tests.core.coach.games import explained_mistake
from tests.support.client import LINE, WINNABLE, Socket, start
from tests.support.moderating import operator_of
from tests.support.parties import between_rounds, gather, next_round, resign_in_turn

BOT_TOKEN = "a-workers-token"


def validator(schema, side):
    """Stricter than what is served, which leaves room for fields to come."""
    parts = copy.deepcopy(schema["$defs"])
    for part in parts.values():
        if "properties" in part:
            part["additionalProperties"] = False
    return Draft202012Validator({"$ref": f"#/$defs/{side}", "$defs": parts})


async def races_parties_and_errors(site, clock):
    ann, bob, watcher = await site.player(), await site.player(binary=True), await site.socket()
    race = (await ann.create("friend", seed=WINNABLE, open=True, boards="blind"))["race"]
    await bob.ask("join", race=race)
    await start(race, ann, bob)
    await watcher.ask("watch", race=race)
    await ann.expect("audience")
    await ann.refusal("act", race=race, n=1, move="undo")
    await ann.send("react", race=race, reaction="wow")
    await ann.play(race, LINE)
    await bob.result(race)
    await watcher.expect("replayed")

    deal, moves, _ = explained_mistake()
    await ann.play((await ann.create("none", deal=deal, practice=True))["race"], moves)
    await ann.expect("mistake")

    worker = await site.socket(BOT_TOKEN)
    sparring = (await ann.create("bot", seed=WINNABLE, sparring=True))["race"]
    await worker.expect("assign")
    await ann.ask("resign", race=sparring)

    solo = (await ann.create("none", seed=WINNABLE, ref=7))["race"]
    await ann.send("hint", race=solo)
    await ann.expect("hint")
    await ann.ask("resign", race=solo)
    await watcher.refusal("ready", race=race)
    await bob.refusal("enter", party="nothing")

    other_tab = await site.player(bob.credentials)
    for socket in (bob, other_tab):
        await socket.send("seek", rules="classic")
        await socket.expect("seeking")
    await bob.expect("unsought")
    clock.advance(16)
    await other_tab.expect("offer")
    await other_tab.send("unseek")
    await other_tab.send("follow", topics=["games", "lobby"])
    await other_tab.expect("lobby")
    await other_tab.settle()

    await operator_of(site).set_voided(race, voided=True)
    await ann.expect("inbox")
    await site.server.database.write(set_notice, "Back in five minutes.", None)
    await ann.expect("notice")

    state, members = await gather(site, 3, target=1, starts_at=None)
    round_ = await next_round(state["party"], members)
    await members[1].play(round_, ["reserve"])
    await members[0].expect("standings")
    await resign_in_turn(round_, members[1:])
    await between_rounds(members[0], 1)
    return [message for socket in (ann, bob, watcher, worker, other_tab, *members) for message in socket.seen]


async def test_real_traffic_fits_the_served_schema(serve, clock, monkeypatch):
    sent, send = [], Socket.send

    async def record(socket, kind, **fields):
        sent.append({"type": kind, **fields})
        await send(socket, kind, **fields)

    monkeypatch.setattr(Socket, "send", record)
    async with serve(bot_token=BOT_TOKEN) as site:
        schema = await site.fetch("/api/schema.json")
        received = await races_parties_and_errors(site, clock)
    Draft202012Validator.check_schema(schema)
    from_client, from_server = validator(schema, "ClientMessage"), validator(schema, "ServerMessage")
    for message in sent:
        from_client.validate(message)
    for message in received:
        from_server.validate(message)
    kinds = set(schema["$defs"]["ServerMessage"]["discriminator"]["mapping"])
    assert {message["type"] for message in received} == kinds

    served = Draft202012Validator(schema)
    acted = next(message for message in received if message["type"] == "acted")
    assert served.is_valid(sent[0])
    assert served.is_valid({**acted, "to_come": 1})
    for wrong in ({**acted, "n": "1"}, {"type": "act", "race": "r"}, {"type": "create", "opponent": "cat"}):
        assert not served.is_valid(wrong)
