"""A route is a function whose signature declares what it takes and what it gives.

After the request, each parameter is one of these, and they are read in the order written:

- who calls, if its type is annotated with an `Auth`;
- the JSON body, if it is named `body`;
- otherwise a part of the path or of the query. A trailing underscore is not part of its name.
"""

import inspect
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin

import msgspec
from aiohttp import web
from msgspec import Struct

from scorpion_core.wire.codec import Decoder
from scorpion_core.wire.errors import RefusalError
from scorpion_server.web.bodies import Json, read_body

Handler: TypeAlias = Callable[..., Awaitable[Struct | web.StreamResponse]]
H = TypeVar("H", bound=Handler)


@dataclass(frozen=True)
class Auth:
    """Finds who calls, or refuses them."""

    read: Callable[[web.Request], Awaitable[object]]
    is_required: bool
    description: str


class Body:
    def __init__(self, kind: type[Struct], most_bytes: int | None) -> None:
        self.kind = kind
        self._decoder: Decoder[Struct] = Decoder(kind)
        self._most_bytes = most_bytes

    async def read(self, request: web.Request) -> Struct:
        sized = request.clone(client_max_size=self._most_bytes) if self._most_bytes else request
        return await read_body(sized, self._decoder)


class Parameter:
    """Its type lists its values, or has a `Meta` whose description ends the sentence "It must be …"."""

    def __init__(self, declared: inspect.Parameter, path: str) -> None:
        self.name = declared.name.rstrip("_")
        self.is_in_path = f"{{{self.name}}}" in path
        self.is_required = declared.default is declared.empty
        self.default = None if self.is_required else declared.default
        [self._kind] = [kind for kind in alternatives(declared.annotation) if kind is not NoneType]
        self.schema = msgspec.json.schema(self._kind)

    async def read(self, request: web.Request) -> object:
        text = (request.match_info if self.is_in_path else request.query).get(self.name)
        if text is None and not self.is_required:
            return self.default
        try:
            return msgspec.convert(text, self._kind, strict=False)
        except ValueError:
            values = ", ".join(map(str, self.schema.get("enum", ())))
            wanted = self.schema.get("description", f"one of {values}" if values else "given, and valid")
            raise RefusalError(
                "invalid_field", field=self.name, detail=f"{self.name} must be {wanted}."
            ) from None


class Route:
    def __init__(self, method: str, path: str, handler: Handler, body_bytes: int | None = None) -> None:
        self.method, self.path, self.handler = method, path, handler
        signature = inspect.signature(handler)
        self.replies = alternatives(signature.return_annotation)
        self.inputs: list[Auth | Body | Parameter] = []
        for declared in list(signature.parameters.values())[1:]:
            if auths := [each for each in get_args(declared.annotation) if isinstance(each, Auth)]:
                self.inputs.append(auths[0])
            elif declared.name == "body":
                self.inputs.append(Body(declared.annotation, body_bytes))
            else:
                self.inputs.append(Parameter(declared, path))

    async def handle(self, request: web.Request) -> web.StreamResponse:
        reply = await self.handler(request, *[await each.read(request) for each in self.inputs])
        return reply if isinstance(reply, web.StreamResponse) else Json(reply)


class Routes:
    """The routes of one module."""

    def __init__(self) -> None:
        self.declared: list[Route] = []
        self.served: list[web.RouteDef] = []

    def get(self, path: str, *, allow_head: bool = True) -> Callable[[H], H]:
        return self._adder("GET", path, None, allow_head=allow_head)

    def post(self, path: str, *, body_bytes: int | None = None) -> Callable[[H], H]:
        """`body_bytes` replaces the usual limit on the body's size."""
        return self._adder("POST", path, body_bytes)

    def _adder(self, method: str, path: str, body_bytes: int | None, **options: bool) -> Callable[[H], H]:
        def add(handler: H) -> H:
            self.declared.append(route := Route(method, path, handler, body_bytes))
            self.served.append(web.route(method, path, route.handle, **options))
            return handler

        return add


def alternatives(kind: Any) -> tuple[Any, ...]:
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
