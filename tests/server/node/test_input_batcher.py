import asyncio

import pytest

from scorpion_server.node import input_batcher
from scorpion_server.node.input_batcher import (
    LONGEST_WAIT_FOR_MOVES_S,
    NEWCOMERS_PER_TURN,
    NEWCOMERS_TURN_S,
    InputBatcher,
)


class Crowd:
    """Newcomers who each take a whole turn to read."""

    def __init__(self, monkeypatch, size, is_storing_moves=lambda: False):
        self.batcher, self.read_at, self._loop = (
            InputBatcher(is_storing_moves),
            [],
            asyncio.get_running_loop(),
        )
        self._began = self._loop.time()
        monkeypatch.setattr(
            input_batcher, "perf_counter", lambda: 1.001 * NEWCOMERS_TURN_S * len(self.read_at)
        )
        for _ in range(size):
            self.batcher.add(lambda: self.read_at.append(self.now()), is_newcomer=True)

    def now(self):
        return self._loop.time() - self._began


def test_a_player_is_read_before_the_rest_of_a_crowd(simulate, monkeypatch):
    @simulate
    async def scenario(_):
        crowd, ahead = Crowd(monkeypatch, 100), []
        crowd.batcher.add(lambda: ahead.append(len(crowd.read_at)))
        await asyncio.sleep(1)
        assert (ahead, len(crowd.read_at)) == ([1], 100)


def test_newcomers_who_are_quick_to_read_are_still_taken_in_turns(simulate):
    @simulate
    async def scenario(_):
        batcher, read = InputBatcher(lambda: False), []
        for _ in range(3 * NEWCOMERS_PER_TURN):
            batcher.add(lambda: read.append(None), is_newcomer=True)
        await asyncio.sleep(0)
        assert 0 < len(read) <= NEWCOMERS_PER_TURN


def test_what_a_player_asks_for_begins_in_the_same_round_of_the_loop_and_only_once(simulate):
    @simulate
    async def scenario(_):
        batcher, order = InputBatcher(lambda: False), []

        def read():
            asyncio.get_running_loop().call_soon(order.append, "next round")
            batcher.add(lambda: order.append("create"), is_newcomer=True)

        batcher.add(read)
        await asyncio.sleep(1)
        assert order == ["create", "next round"]


def test_a_newcomer_who_adds_to_the_queue_does_not_double_its_turns(simulate):
    @simulate
    async def scenario(_):
        batcher, read = InputBatcher(lambda: False), []

        def add_a_crowd():
            for _ in range(10 * NEWCOMERS_PER_TURN):
                batcher.add(lambda: read.append(None), is_newcomer=True)

        batcher.add(add_a_crowd, is_newcomer=True)
        await asyncio.sleep(2.5 * NEWCOMERS_TURN_S)
        assert len(read) == 2 * NEWCOMERS_PER_TURN


@pytest.mark.parametrize(
    ("storing_s", "second_turn_s"), [(0, NEWCOMERS_TURN_S), (0.003, 0.003), (60, LONGEST_WAIT_FOR_MOVES_S)]
)
def test_a_crowd_waits_for_moves_to_be_stored_but_not_for_ever(
    simulate, monkeypatch, storing_s, second_turn_s
):
    @simulate
    async def scenario(_):
        crowd = Crowd(monkeypatch, 2, lambda: crowd.now() < storing_s)
        await asyncio.sleep(1)
        assert crowd.read_at == pytest.approx([0, second_turn_s], abs=1.1 * NEWCOMERS_TURN_S)


@pytest.mark.parametrize(("size", "waited_s"), [(1, 0), (200, 0.2), (5000, 1)])
def test_other_work_can_wait_for_a_crowd_to_be_read(simulate, monkeypatch, size, waited_s):
    @simulate
    async def scenario(_):
        crowd = Crowd(monkeypatch, size)
        await asyncio.sleep(0)
        await crowd.batcher.wait_for_crowd(1)
        assert crowd.now() == pytest.approx(waited_s, abs=0.01)


def test_a_crowd_keeps_its_share_of_a_slow_loop(simulate, monkeypatch):
    @simulate
    async def scenario(_):
        crowd = Crowd(monkeypatch, 30)
        await asyncio.sleep(0)
        asyncio.get_running_loop().stall(10.5 * LONGEST_WAIT_FOR_MOVES_S)
        await asyncio.sleep(NEWCOMERS_TURN_S / 2)
        assert len(crowd.read_at) == 1 + 11
