"""The bot's seat in one race, from joining to leaving."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from random import Random
from typing import TypeAlias

from scorpion_bot.client.banter import Banter
from scorpion_bot.errors import BotError
from scorpion_bot.pacing import pause_before
from scorpion_bot.strategy.knowledge import Knowledge
from scorpion_core.rules.position import is_won
from scorpion_core.wire.client_messages import Act, ClientMessage, Join, Leave, React, Ready, Resign
from scorpion_core.wire.server_messages import Acted, Assign, Error, RaceState, Welcome

Send: TypeAlias = Callable[[ClientMessage], Awaitable[None]]
#: Knowledge, level and seed in; a plan out.
Think: TypeAlias = Callable[[Knowledge, int, int], Awaitable[tuple[str, ...]]]

#: After this long without an answer, ask for the state again.
ANSWER_WAIT_S = 5.0
#: Long enough for a rate limit to ease, or a short outage to pass.
RETRY_WAIT_S = 0.5

_FINAL_ERRORS = {"no_such_race", "race_full", "not_seated", "unauthorized", "account_needed", "bad_message"}


class Racer:
    """It has one action in flight at a time. Whatever goes wrong, it joins again and trusts the snapshot."""

    def __init__(
        self,
        race: str,
        level: int,
        pace: float,
        send: Send,
        think: Think,
        invite: str | None = None,
        seat: int | None = None,
        banter: Banter | None = None,
    ) -> None:
        self._race, self._level, self._pace, self._invite = race, level, pace, invite
        self._send, self._think = send, think
        self._assigned_seat, self._banter = seat, banter
        self._inbox: asyncio.Queue[Welcome | Assign | RaceState | Acted | Error] = asyncio.Queue()
        self._chance = Random()
        self._clock = asyncio.get_running_loop().time
        self._seat: int | None = None
        self._known: Knowledge | None = None
        self._actions = 0
        self._plan: deque[str] = deque()
        #: False from a join or an error until the snapshot that follows it.
        self._in_step = False
        #: What to do, and when, unless a message comes first.
        self._next: Callable[[], Awaitable[None]] = self._join
        self._due: float | None = self._clock()

    def hear(self, message: Welcome | Assign | RaceState | Acted | Error) -> None:
        self._inbox.put_nowait(message)

    async def play(self) -> RaceState:
        """Returns the race, finished or deserted; or raises BotError if the seat is not to be had."""
        while True:
            try:
                async with asyncio.timeout_at(self._due):
                    message = await self._inbox.get()
            except TimeoutError:
                await self._next()
                continue
            await self._react(message)
            match message:
                case RaceState(status="finished"):
                    await self._send(Leave(self._race))
                    return message
                case RaceState() if self._is_deserted(message):
                    await self._send(Leave(self._race))
                    return message
                case RaceState():
                    await self._catch_up(message)
                case Acted():
                    await self._acknowledge(message)
                case Error():
                    self._recover(message)
                case Welcome() | Assign():
                    await self._join()

    async def _react(self, message: object) -> None:
        if self._banter and isinstance(message, RaceState | Acted):
            banter = self._banter
            reaction = banter.on_action(message) if isinstance(message, Acted) else banter.on_state(message)
            if reaction:
                await self._send(React(reaction=reaction, race=self._race))

    def _is_deserted(self, state: RaceState) -> bool:
        """A worker need not wait for a player who is away: it is assigned the race again on their return."""
        if self._invite is not None or state.status != "waiting":
            return False
        return any(seat.away_ms is not None for index, seat in enumerate(state.seats) if index != state.you)

    def _schedule(self, step: Callable[[], Awaitable[None]], delay: float | None) -> None:
        self._next, self._due = step, None if delay is None else self._clock() + delay

    async def _ask(self, message: ClientMessage) -> None:
        self._schedule(self._join, ANSWER_WAIT_S)
        await self._send(message)

    async def _join(self) -> None:
        self._in_step = False
        await self._ask(Join(self._race, self._invite, self._assigned_seat))

    async def _act(self) -> None:
        await self._ask(Act(self._race, self._actions + 1, self._plan[0]))

    async def _catch_up(self, state: RaceState) -> None:
        if state.you is None:
            raise BotError("The bot has no seat in this race.")
        self._seat, seat = state.you, state.seats[state.you]
        if state.status == "waiting" and not seat.ready:
            await self._ask(Ready(self._race))
        elif state.status != "running" or state.opening is None or seat.line is None or seat.place:
            self._schedule(self._join, None)
        elif not self._in_step or seat.n != self._actions:
            known = (self._known or Knowledge.at_opening(state.rules, state.opening)).along(seat.line)
            if seat.n != self._actions or known != self._known:
                self._plan.clear()
            self._known, self._actions, self._in_step = known, seat.n, True
            await self._prepare(known)

    async def _acknowledge(self, acted: Acted) -> None:
        if acted.seat != self._seat or acted.n <= self._actions:
            return
        expected = (self._actions + 1, self._plan[0]) if self._plan else None
        if (acted.n, acted.move) != expected or not self._known or not acted.board:
            await self._join()  # Another socket of this player moved.
            return
        self._known, self._actions = self._known.after(self._plan.popleft(), acted.board), acted.n
        await self._prepare(self._known)

    async def _prepare(self, known: Knowledge) -> None:
        """Settle on the next action and its moment. Thinking counts towards the pause."""
        if is_won(known.position):
            self._schedule(self._join, ANSWER_WAIT_S)  # The finished race should be on its way.
            return
        began, after_news = self._clock(), not self._plan
        if after_news:
            self._plan.extend(await self._think(known, self._level, self._chance.getrandbits(64)))
        if not self._plan:
            await self._ask(Resign(self._race))
            return
        pause = pause_before(self._plan[0], after_news=after_news, level=self._level, chance=self._chance)
        self._schedule(self._act, began + self._pace * pause - self._clock())

    def _recover(self, error: Error) -> None:
        seated = self._seat is not None
        if error.code in _FINAL_ERRORS or (error.code == "not_allowed" and not seated):
            raise BotError(f"{error.message} ({error.code})")
        if error.code == "illegal_move":
            self._plan.clear()
        self._in_step = False
        self._schedule(self._join, RETRY_WAIT_S)
