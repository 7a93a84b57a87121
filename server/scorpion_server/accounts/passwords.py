"""Argon2id, on threads."""

import asyncio
import os
import sys
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from scorpion_core.wire.errors import RefusalError
from scorpion_server.limits import HASHING_QUEUE

T = TypeVar("T")

_hasher = PasswordHasher()


def check_new_password(password: str) -> str:
    if not 8 <= len(password) <= 256:
        raise RefusalError("password_length", least=8, most=256)
    return password


def hash_password(password: str) -> str:
    return _hasher.hash(_as_typed_anywhere(password))


def _matches(password: str, stored: str | None) -> bool:
    if stored is None:
        hash_password(password)  # So that a name without an account takes as long.
        return False
    try:
        return _hasher.verify(stored, _as_typed_anywhere(password))
    except VerificationError:
        return False


def _as_typed_anywhere(password: str) -> str:
    return unicodedata.normalize("NFKC", password)


def _yield_to_the_event_loop() -> None:
    """A hash runs on four threads. Only on Linux is priority a thread's own, and passed on to those."""
    if sys.platform == "linux":
        os.nice(5)


class Passwords:
    def __init__(self) -> None:
        # Each hash takes 64 MiB.
        self._threads = ThreadPoolExecutor(2, "argon2", _yield_to_the_event_loop)
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(lambda: hash_password(password))

    async def matches(self, password: str, stored: str | None) -> bool:
        return await self._run(lambda: _matches(password, stored))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _run(self, job: Callable[[], T]) -> T:
        if self._waiting >= HASHING_QUEUE:
            raise RefusalError("sign_ins_busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._waiting -= 1
