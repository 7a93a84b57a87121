"""A party's dealings with its round, which another node may own.

A message between the two may be lost with a node. So the party says what it wants again at every tick, and
saying it twice does no harm.
"""

import contextlib

from scorpion_core.wire.errors import RefusalError
from scorpion_server.creation.race_creator import RaceCreator
from scorpion_server.parties import commands
from scorpion_server.parties.party import Round
from scorpion_server.rooms.interface import AutoSubscribe, Runtime
from scorpion_server.rooms.party.broadcaster import Broadcaster
from scorpion_server.rooms.requests import OpenRound, SuperviseRound


class RoundSupervisor:
    def __init__(self, broadcaster: Broadcaster, runtime: Runtime, creator: RaceCreator) -> None:
        self._broadcaster = broadcaster
        self._party = broadcaster.party
        self._runtime = runtime
        self._creator = creator
        self._is_opening = False

    def pursue(self) -> None:
        party, round_ = self._party, self._party.round
        if round_ is None:
            return
        if round_.race is None:
            # By way of the journal, so that no race is opened for a call that was never stored.
            self._runtime.tell(party.id, OpenRound(round_.key))
        else:
            gone = [player for player in round_.players if not party.has(player)]
            removed = [player for player in gone if party.known[player].is_kicked]
            self._runtime.tell(round_.race, SuperviseRound(round_.is_stopping, gone, party.host, removed))

    def open(self, key: int) -> None:
        round_ = self._party.round
        if round_ and round_.key == key and round_.race is None and not self._is_opening:
            self._is_opening = True
            self._runtime.spawn(self._open(round_))

    async def _open(self, round_: Round) -> None:
        party, broadcaster, runtime = self._party, self._broadcaster, self._runtime
        with contextlib.suppress(RefusalError):  # The next tick tries again.
            race = await self._creator.round(party, round_, runtime.node_id)
            now = party.now(runtime.now())
            broadcaster.publish(commands.link_round(party, race, now), now)
            broadcaster.show_all(now)
            runtime.notify(tuple(broadcaster.followers), AutoSubscribe(race))
            self.pursue()
        self._is_opening = False
