from asyncio import sleep

import msgspec

from scorpion_core.wire.client_messages import Focus, Watch


def test_sockets_on_two_nodes_share_one_room(simulate):
    @simulate
    async def scenario(cluster):
        one, two = await cluster.add_node(), await cluster.add_node()
        near, far = await one.socket("a"), await two.socket("a")
        far.act("a")
        near.act("a")
        await sleep(0.1)
        assert near.heard == far.heard == [0, 1, 2]
        assert (list(one.node.rooms.runners), list(two.node.rooms.runners)) == (["a"], [])


def test_a_stale_route_is_looked_up_again(simulate):
    @simulate
    async def scenario(cluster):
        one, two, three = [await cluster.add_node() for _ in range(3)]
        for socket in (await one.socket("a"), await two.socket("a")):
            socket.disconnect()
        await sleep(3)
        owner = await three.socket("a")
        (await two.socket("a")).act("a")
        await sleep(0.1)
        assert owner.heard == [0, 1]


def test_a_room_that_does_not_exist_is_refused_and_forgotten(simulate):
    @simulate
    async def scenario(cluster):
        socket = await (await cluster.add_node()).socket()
        socket.request("nowhere", Watch("nowhere"))
        await sleep(0.1)
        assert (socket.heard, socket.subscriptions, cluster.owners) == (["no_such_race"], {}, {})


def test_a_load_that_fails_is_tried_again_with_no_outage(simulate):
    @simulate
    async def scenario(cluster):
        node = await cluster.add_node()
        cluster.store.failing_loads = 3
        socket = await node.socket("a")
        await sleep(2)
        assert (socket.heard, node.outages()) == ([0], 0)


def test_a_newer_nodes_messages_are_skipped_or_passed_on_whole(simulate):
    def from_the_future(envelope):
        sender, number, messages = msgspec.msgpack.decode(envelope)
        for message in messages:
            if message[0] == "Delivered" and message[2]["spectators"]:
                message[2] = {"type": "fireworks"}
        unknown = [["Teleported", 1], ["Forwarded", "a", 9, None, False, {"type": "juggle"}]]
        return [
            msgspec.msgpack.encode([sender, number, unknown + [[*each, "more"] for each in messages], "more"])
        ]

    @simulate
    async def scenario(cluster):
        cluster.network = from_the_future
        one, two = await cluster.add_node(), await cluster.add_node()
        near, far = await one.socket("a"), await two.socket("a")
        far.act("a")
        await sleep(3)
        assert (near.heard, far.heard) == ([0, 1], [0, {"type": "fireworks"}])
        assert (one.outages(), two.outages()) == (0, 0)


def test_a_room_that_a_sweep_takes_over_before_the_death_is_noticed_keeps_its_subscribers(simulate):
    @simulate
    async def scenario(cluster):
        owner, heir = await cluster.add_node(), await cluster.add_node()
        _, far = await owner.socket("a"), await heir.socket("a")
        await owner.node.stop()
        heir.node.need_service().adopt(["a"])
        await sleep(3)
        (await heir.socket("a")).act("a")
        await sleep(1)
        assert far.heard == [0, "unavailable", 0, 1]


def test_a_room_that_is_asked_for_while_others_are_released_stays_claimed(simulate):
    @simulate
    async def scenario(cluster):
        node = await cluster.add_node()
        release, router = node.coordinator.release, node.node.need_service()

        async def release_slowly(*arguments):
            await sleep(0.01)
            await release(*arguments)

        node.coordinator.release = release_slowly
        router.release("a")
        await sleep(0.001)
        router.release("b")
        await node.socket("b")
        assert (list(node.node.rooms.runners), list(cluster.owners)) == (["b"], ["b"])


def test_rooms_that_are_too_slow_to_load_together_are_loaded_apart(simulate):
    @simulate
    async def scenario(cluster):
        node, load = await cluster.add_node(), cluster.store.load

        async def load_one_at_most(rooms, failed_at):
            cluster.store.failing_loads = len(rooms) > 1
            return await load(rooms, failed_at)

        cluster.store.load = load_one_at_most
        socket = await node.socket("a", "b")
        await sleep(2)
        assert socket.heard == [0, 0]


def test_a_sockets_focus_is_asked_for_again_after_a_reset(simulate):
    @simulate
    async def scenario(cluster):
        socket = await (await cluster.add_node()).socket("a")
        socket.request("a", Focus("a", [1]))
        socket.act("a", "throw")
        await sleep(1)
        assert socket.heard == [0, 0, "unavailable", 0, 0]
