"""The pages of routes, messages and types, from the two schemas that the server itself serves."""

import json
import re
from collections.abc import Iterator
from itertools import groupby

from scorpion_core.wire.schema import protocol_schema
from scorpion_server.web.api.schemas import openapi_json
from scripts.reference.markdown import table
from scripts.reference.schemas import Schema, described, field_row, link_to, name_of, type_in_words

_LEGEND = "A field that is marked `?` may be left out. Times named `…_at` are milliseconds since 1970, UTC."


def pages() -> dict[str, list[str]]:
    http, socket = json.loads(openapi_json()), protocol_schema()["$defs"]
    types = http["components"]["schemas"] | socket
    everything = json.dumps([http, socket])
    # A type that only one route uses is shown with that route, and so leaves `types`.
    used_once = {name for name in types if len(re.findall(f'/{name}"|`{name}`', everything)) == 1}
    plain = {
        "routes": list(_routes(http["paths"], types, used_once)),
        "messages": list(_messages(types)),
        "types": list(_types(types)),
    }
    mention = re.compile(f"`({'|'.join(types)})`")
    return {
        name: [mention.sub(lambda found: link_to(found[1]), block) for block in blocks]
        for name, blocks in plain.items()
    }


def _routes(paths: Schema, types: Schema, used_once: set[str]) -> Iterator[str]:
    yield "# HTTP routes"
    yield f"Read [the API](../api.md) first. A server gives the same at `/api/openapi.json`. {_LEGEND}"
    routes = [(f"{method.upper()} {path}", each) for path in paths for method, each in paths[path].items()]
    routes.sort(key=lambda route: route[1]["tags"])
    groups = {tag: list(group) for tag, group in groupby(routes, lambda route: route[1]["tags"][0])}
    yield " · ".join(f"[{tag}](#{tag})" for tag in groups)
    for tag, group in groups.items():
        yield f"## {tag.capitalize()}"
        for title, operation in group:
            yield from (f"### `{title}`", operation["summary"], operation.get("description", ""))
            given = [each for each in operation["parameters"] if each["in"] == "query"]
            rows = [field_row(each["name"], each["schema"], each["required"]) for each in given]
            yield table(("in the query", "type", "meaning"), rows)
            for body in operation.get("requestBody", {}).get("content", {}).values():
                yield from _content("**Body**", body["schema"], types, used_once)
            for media, reply in operation["responses"]["200"]["content"].items():
                label = "**Reply**" if media == "application/json" else f"**Reply** as `{media}`"
                yield from _content(label, reply["schema"], types, used_once)


def _content(label: str, schema: Schema, types: Schema, used_once: set[str]) -> list[str]:
    if "$ref" in schema and name_of(schema) in used_once:
        return [f"{label}:", *described(types.pop(name_of(schema)))]
    return [f"{label}: {type_in_words(schema)}"]


def _messages(types: Schema) -> Iterator[str]:
    yield "# Socket messages"
    yield f"Read [the API](../api.md) first. A server gives the same at `/api/schema.json`. {_LEGEND}"
    for title, union in (("A client sends", "ClientMessage"), ("The server sends", "ServerMessage")):
        yield f"## {title}"
        for reference in types.pop(union)["anyOf"]:
            message = types.pop(name_of(reference))
            yield f"### `{message['properties']['type']['enum'][0]}`"
            yield from described(message, without="type")


def _types(types: Schema) -> Iterator[str]:
    yield "# Types"
    yield f"These are the parts that [routes](routes.md) and [messages](messages.md) refer to. {_LEGEND}"
    for name in sorted(types):
        yield from (f"## {name}", *described(types[name]))
