"""A party's room on a clock that the test turns. The test stands in for its rounds."""

from msgspec.structs import replace

from scorpion_core.wire.client_messages import Enter, Start
from scorpion_server.parties.events import Joined, Opened, PartyOptions, decode_event
from scorpion_server.parties.party import Party
from scorpion_server.rooms.party.room import PartyRoom
from scorpion_server.rooms.requests import Disconnect, RoundResult, Subscribe
from scorpion_server.settings import Settings
from scorpion_server.store.games.journal import LoadedParty
from tests.server.rooms.fakes import FakeRuntime, FakeSubscriber, player

PARTY, CODE = "p" * 17, "CDFHJK"
START_MS = 1_000_000


class FakeRaces:
    def __init__(self):
        self.by_key, self.refusal = {}, None

    async def round(self, party, round_, owner):
        if self.refusal:
            raise self.refusal
        return self.by_key.setdefault(round_.key, f"round{len(self.by_key) + 1}")


class PartyTable(FakeRuntime):
    """Each letter of `names` is a connected member, and the first is the host."""

    def __init__(self, names="abc", settings=None, **options):
        super().__init__(START_MS)
        self.races, self._settings = FakeRaces(), settings or Settings()
        #: What moderators and deletions have done.
        self.changed, self.voided = {}, frozenset()
        self._first = [
            Opened(self.time, self.node_id, CODE, names[0], PartyOptions(**options)),
            Joined(self.time, names[0]),
        ]
        self._load()
        for name in names:
            self.enter(name)

    def _load(self, owned_until=0):
        self.party, self.sockets = Party.replay(PARTY, [*self._first, *map(decode_event, self.events)]), {}
        self.party.set_voided(self.voided)
        loaded = LoadedParty(self.party, self.players, owned_until)
        self.room = PartyRoom(loaded, None, self, settings=self._settings, races=self.races, parties=self)

    @property
    def players(self):
        return {name: self.changed.get(name, player(name)) for name in self.party.known}

    def change(self, name, **fields):
        self.changed[name] = replace(player(name), **fields)
        if name in self.sockets:
            self.drop(name)
        self.room.update_players({name: self.changed[name]})
        self.finish_work()

    def void(self, race):
        self.voided |= {race}
        self.room.update_players(self.players)

    async def voided_rounds(self, party):
        return self.voided

    def kill(self, down_ms=1000):
        """Another node takes the party up, with nobody connected."""
        for work in self.work:
            work.close()
        self.work, self.told, self.node_id, self.time = [], [], f"{self.node_id}+", self.time + down_ms
        self._load(self.time - down_ms)

    def deliver(self):
        """What the room has told itself, and the work that comes of it."""
        for told in [each for each in self.told if each[0] == PARTY]:
            self.told.remove(told)
            self.room.handle(FakeSubscriber(), told[1])
        self.finish_work()

    def enter(self, name):
        socket = self.sockets[name] = FakeSubscriber(name)
        self.room.handle(socket, Enter(CODE, PARTY))
        return socket

    def drop(self, name):
        self.room.handle(self.sockets.pop(name), Disconnect())

    def ask(self, name, kind, *fields, **named):
        """Returns the code of the refusal, if any."""
        socket = self.sockets[name]
        before = len(socket.got("error"))
        self.room.handle(socket, kind(PARTY, *fields, **named))
        return next((error["code"] for error in socket.got("error")[before:]), None)

    def start(self):
        assert self.ask(self.party.host, Start) is None
        self.deliver()

    def report(self, *places):
        self.room.handle(FakeSubscriber(), RoundResult(self.party.running_race, places or None))

    def play(self, *places):
        self.start()
        self.report(*places)

    @property
    def state(self):
        watcher = FakeSubscriber()
        for request in (Subscribe(), Disconnect()):
            self.room.handle(watcher, request)
        return watcher.last("party")

    def column(self, name):
        return {member["player"]["id"]: member[name] for member in self.state["members"]}
