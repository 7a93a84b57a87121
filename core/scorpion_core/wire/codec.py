"""Bytes from strangers in, typed messages or a refusal out."""

import re
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from scorpion_core.wire.client_messages import ClientMessage, Key, Number, Ref
from scorpion_core.wire.errors import RefusalError

JSON_PROTOCOL = "scorpion.v1.json"
MSGPACK_PROTOCOL = "scorpion.v1.msgpack"

MAX_MESSAGE_BYTES = 16 * 1024
MAX_NESTING = 16

T = TypeVar("T")

_UNPRINTABLE = re.compile(r"[^ -~]")
_PATH = re.compile(r" - at `\$\.([^`]+)`$")


class Decoder(Generic[T]):
    """Decodes and validates one type from either encoding."""

    def __init__(self, expected: Any) -> None:
        self._json = msgspec.json.Decoder(expected)
        self._msgpack = msgspec.msgpack.Decoder(expected)

    def decode(self, data: bytes | str, *, binary: bool) -> T:
        try:
            value: T = self._msgpack.decode(data) if binary else self._json.decode(data)  # type: ignore[arg-type]
            # Only fields that are ignored can nest, and only a long message has room for them.
            if len(data) > 80:
                _check_nesting(data, binary)
        except RecursionError:
            raise _too_deep() from None
        except msgspec.ValidationError as error:
            raise _invalid(error) from None
        except (ValueError, TypeError):  # TypeError: a map used as a key.
            raise RefusalError("bad_encoding", encoding="msgpack" if binary else "JSON") from None
        return value


def _check_nesting(data: bytes | str, binary: bool) -> None:
    level = [msgspec.msgpack.decode(data) if binary else msgspec.json.decode(data)]  # type: ignore[arg-type]
    for _ in range(MAX_NESTING):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if isinstance(inner, dict | list)
        ]
        if not level:
            return
    raise _too_deep()


def _invalid(error: msgspec.ValidationError) -> RefusalError:
    detail = _UNPRINTABLE.sub("?", str(error))[:200]
    path = _PATH.search(detail)
    return RefusalError("invalid_field", field=path[1] if path else None, detail=detail)


def _too_deep() -> RefusalError:
    return RefusalError("nested_too_deep", most=MAX_NESTING)


class Subject(msgspec.Struct):
    """What a refused message was about, so that its error can say so."""

    race: Key | None = None
    n: int | None = None
    ref: Ref | None = None
    party: Key | None = None


class _Unchecked(msgspec.Struct):
    race: Any = None
    n: Any = None
    ref: Any = None
    party: Any = None


client_messages: Decoder[ClientMessage] = Decoder(ClientMessage)
_subjects: Decoder[_Unchecked] = Decoder(_Unchecked)


def subject_of(data: bytes | str, *, binary: bool) -> Subject:
    """Each field counts by itself, since another may be the very cause of the refusal."""
    subject = Subject()
    with suppress(RefusalError):
        given = _subjects.decode(data, binary=binary)
        for name, kind in (("race", Key), ("n", Number), ("ref", Ref), ("party", Key)):
            with suppress(msgspec.ValidationError):
                setattr(subject, name, msgspec.convert(getattr(given, name), kind))
    return subject


encode_json = msgspec.json.Encoder().encode
encode_msgpack = msgspec.msgpack.Encoder().encode
