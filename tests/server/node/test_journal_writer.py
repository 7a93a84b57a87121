from asyncio import sleep

from tests.server.node.fakes import COMMIT_S


def test_nobody_is_told_before_the_commit(simulate):
    @simulate
    async def scenario(cluster):
        socket = await (await cluster.add_node()).socket("a")
        socket.act("a")
        await sleep(COMMIT_S / 2)
        assert (socket.heard, cluster.store.journals["a"]) == ([0], {})
        await sleep(COMMIT_S)
        assert (socket.heard, cluster.store.journals["a"]) == ([0, 1], {1: b"move"})


def test_a_slow_transaction_holds_up_only_its_own_room_and_keeps_its_order(simulate):
    @simulate
    async def scenario(cluster):
        node = await cluster.add_node()
        slow, other = await node.socket("a"), await node.socket("b")
        cluster.store.transaction_s = 3
        slow.act("a", "summary")
        await sleep(0.1)
        slow.act("a")
        other.act("b")
        await sleep(0.1)
        assert (slow.heard, other.heard) == ([0], [0, 1])
        await sleep(3)
        assert (slow.heard, node.outages()) == ([0, 1, 2], 0)


def test_a_flood_of_actions_is_stored_whole(simulate):
    @simulate
    async def scenario(cluster):
        socket = await (await cluster.add_node()).socket("a", "b")
        for room, count in (("a", 1000), ("b", 300)):
            for _ in range(count):
                socket.act(room)
        await sleep(1)
        assert [len(cluster.store.journals[room]) for room in "ab"] == [1000, 300]
