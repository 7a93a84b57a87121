"""JSON in and out."""

import asyncio
from typing import TypeVar

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError

from scorpion_core.wire.codec import Decoder, encode_json
from scorpion_core.wire.errors import RefusalError

T = TypeVar("T")

_BODY_PATIENCE_S = 15


async def read_body(request: web.Request, decoder: Decoder[T]) -> T:
    try:
        async with asyncio.timeout(_BODY_PATIENCE_S):
            body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise RefusalError(
            "too_large", f"A body has at most {request.client_max_size // 1024} KiB."
        ) from None
    except (TimeoutError, ConnectionError, HttpProcessingError, web.RequestPayloadError):
        raise RefusalError("bad_message", "The body did not arrive whole.") from None
    return decoder.decode(body.strip() or b"{}", binary=False)


def reply(value: object, status: int = 200) -> web.Response:
    return reply_with_json(encode_json(value), status)


def reply_with_json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json", charset="utf-8")
