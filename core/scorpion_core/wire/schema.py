"""The socket's messages as a JSON Schema, made from the types that decode and encode them."""

from typing import Any

import msgspec

from scorpion_core.wire.client_messages import ClientMessage
from scorpion_core.wire.server_messages import ServerMessage


def protocol_schema() -> dict[str, Any]:
    (from_client, from_server), parts = msgspec.json.schema_components([ClientMessage, ServerMessage])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A message on Scorpion Race's WebSocket",
        "anyOf": [{"$ref": "#/$defs/ClientMessage"}, {"$ref": "#/$defs/ServerMessage"}],
        "$defs": {"ClientMessage": from_client, "ServerMessage": from_server, **parts},
    }
