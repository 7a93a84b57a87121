"""The server's descriptions of itself, for programs."""

from functools import cache
from typing import Any

from aiohttp import web
from msgspec import Raw

from scorpion_core.wire.codec import encode_json
from scorpion_core.wire.schema import protocol_schema
from scorpion_server.web.api import all_routes
from scorpion_server.web.bodies import Json
from scorpion_server.web.openapi import document_of
from scorpion_server.web.routes import Routes

routes = Routes()

_PROTOCOL = Raw(encode_json(protocol_schema()))


@cache
def openapi_json() -> bytes:
    return encode_json(document_of(route for module in all_routes() for route in module.declared))


@routes.get("/api/openapi.json")
async def openapi(_request: web.Request) -> Json[dict[str, Any]]:
    """Get this document."""
    return Json(Raw(openapi_json()))


@routes.get("/api/schema.json")
async def protocol(_request: web.Request) -> Json[dict[str, Any]]:
    """Get the JSON Schema of the WebSocket's messages."""
    return Json(_PROTOCOL)
