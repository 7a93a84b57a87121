"""The pictures that have been drawn, and the queue of those that have not."""

import asyncio

from cachetools import LRUCache

from scorpion_core.wire.errors import RefusalError
from scorpion_server.limits import PICTURE_QUEUE
from scorpion_server.previews.captions import Caption

CACHED_PICTURES = 100


class Pictures:
    def __init__(self, site_name: str) -> None:
        self._site_name = site_name
        self._cache = LRUCache[Caption, bytes](CACHED_PICTURES)
        self._turn = asyncio.Lock()
        self._waiting = 0

    def cached(self, caption: Caption) -> bytes | None:
        return self._cache.get(caption)

    async def draw(self, caption: Caption) -> bytes:
        """One at a time, so that pictures never take more than a core."""
        if self._waiting >= PICTURE_QUEUE:
            raise RefusalError("pictures_busy")
        self._waiting += 1
        try:
            async with self._turn:
                picture = self.cached(caption) or await asyncio.to_thread(_draw, caption, self._site_name)
                self._cache[caption] = picture
        finally:
            self._waiting -= 1
        return picture


def _draw(caption: Caption, site_name: str) -> bytes:
    # A server of which no link is shared never spends the time and memory to load Pillow.
    from scorpion_server.previews.drawing import draw

    return draw(caption, site_name)
