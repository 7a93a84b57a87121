"""The OpenAPI document, made from the routes' signatures and docstrings."""

import inspect
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any, get_args, get_origin

import msgspec

from scorpion_core.wire.schema import schemas_of
from scorpion_server.web.bodies import JSON_LINES, CsvDownload, JsonLines, Refusal
from scorpion_server.web.callers import COOKIE
from scorpion_server.web.routes import Auth, Body, Parameter, Route

_REF = "#/components/schemas/{name}"
_JSON = "application/json"
_ABOUT = (
    "Times named `…_at` are milliseconds since 1970, UTC. Later versions may add routes and fields. "
    "Games are played over the WebSocket at `/ws`, whose messages `/api/schema.json` describes."
)
_CREDENTIALS = {
    "token": {"type": "http", "scheme": "bearer"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}


def document_of(routes: Iterable[Route]) -> dict[str, Any]:
    described = [route for route in routes if route.path.startswith("/api/")]
    received = [each.kind for route in described for each in route.inputs if isinstance(each, Body)]
    sent = [_held_by(reply) for route in described for reply in route.replies if reply is not CsvDownload]
    schemas, components = schemas_of(received, [*sent, Refusal], _REF)
    paths: dict[str, dict[str, Any]] = {}
    for route in described:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    refusal = {"description": "The request was refused.", "content": {_JSON: {"schema": schemas[Refusal]}}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Scorpion Race", "version": version("scorpion-race"), "description": _ABOUT},
        "paths": paths,
        "components": {
            "schemas": components,
            "responses": {"Refusal": refusal},
            "securitySchemes": _CREDENTIALS,
        },
    }


def _operation(route: Route, schemas: dict[Any, Any]) -> dict[str, Any]:
    summary, *details = (inspect.getdoc(route.handler) or "").split("\n\n")
    module = route.handler.__module__.rpartition(".")[2]
    content = {
        _media_type(reply): {
            "schema": {"type": "string"} if reply is CsvDownload else schemas[_held_by(reply)]
        }
        for reply in route.replies
    }
    refusal = {"$ref": "#/components/responses/Refusal"}
    operation: dict[str, Any] = {
        "operationId": f"{module}_{route.handler.__name__}",
        "tags": [module],
        "summary": summary,
        "security": [],
        "parameters": [],
        "responses": {"200": {"description": "Success.", "content": content}, "4XX": refusal, "5XX": refusal},
    }
    for each in route.inputs:
        match each:
            case Auth():
                anonymous: list[dict[str, list[str]]] = [] if each.is_required else [{}]
                operation["security"] = [*anonymous, *({name: []} for name in _CREDENTIALS)]
                details.append(each.description)
            case Body():
                operation["requestBody"] = {
                    "required": any(field.required for field in msgspec.structs.fields(each.kind)),
                    "content": {_JSON: {"schema": schemas[each.kind]}},
                }
            case Parameter():
                operation["parameters"].append(_parameter(each))
    return operation | ({"description": "\n\n".join(details)} if details else {})


def _parameter(parameter: Parameter) -> dict[str, Any]:
    return {
        "name": parameter.name,
        "in": "path" if parameter.is_in_path else "query",
        "required": parameter.is_required,
        "schema": parameter.schema | ({} if parameter.default is None else {"default": parameter.default}),
    }


def _media_type(reply: Any) -> str:
    """The schema that goes with lines of JSON is that of one line."""
    return "text/csv" if reply is CsvDownload else JSON_LINES if get_origin(reply) is JsonLines else _JSON


def _held_by(reply: Any) -> Any:
    """The `T` of `Json[T]` or `JsonDownload[T]`; any other reply is its own type."""
    return get_args(reply)[0] if get_origin(reply) else reply
