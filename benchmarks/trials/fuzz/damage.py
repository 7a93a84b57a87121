"""Odd values, and ways to spoil sound input."""

import json
from collections.abc import Sequence
from random import Random
from typing import Any

import msgpack

ODD_TEXTS = (
    *("", " ", "\0", "a\0b", "\n", "\r\n\r\n", "\t", "\x7f", "\x85", "\ud800", "\udfff\ud800", "\uffff"),
    *("\u202eabc", "\u200b", "e" + "\u0301" * 200, "\ufdfa" * 29, "\u0130\u00df", "\U0001f982", "\u0663"),
    *("%s%n", "{0}", "%00", "..", "'; --", '"', "\\", "<b>", "null", "-1", "1e999", "9" * 5000),
    *("x" * 30, "x" * 64, "x" * 65, "x" * 129, "x" * 15_000, "x" * 17_000),
    *("undo", "restart", "reserve", "KS>1", "KS>8", "ks>1", "??", "2026-02-30", "0001-01-01", "9999-12-31"),
)
ODD_NUMBERS = (0, 1, 2, -1, 59, 60, 3601, 5001, 2**31 - 1, 2**31, 2**53, -(2**53), 2**63, 2**64 - 1, -(2**63))
_ODD_OTHERS = (None, True, False, 0.5, 1.0, -0.0, 1e308, float("inf"), float("nan"), 10**30, b"\xff", b"")
#: Pieces of both encodings: openings of huge or deep containers, extensions, escapes and bad UTF-8.
_SPLINTERS = (
    *(b"\xdd\xff\xff\xff\xff", b"\xdf\xff\xff\xff\xff", b"\xdb\xff\xff\xff\xff", b"\xc6\x7f\xff\xff\xff"),
    *(b"\xdd\x0f\xff\xff\xff", b"\xdc\xff\xff" * 500, b"\xc9\xff\xff\xff\xff\x01", b"\xc1", b"\x81\x80\x01"),
    *(b"\xd6\xff\xff\xff\xff\xff", b"\xc7\x0c\xff" + b"\0" * 4 + b"\x7f" * 8, b"\xd7\xff" + b"\xff" * 8),
    *(
        b"\x91" * 3000,
        b"\x81\x01" * 3000,
        b"\x81\x90\x01",
        b"[" * 3000,
        b'{"a":' * 2000,
        b"1e999",
        b"9" * 5000,
    ),
    *(b"\\ud800", b"\\u0000", b"\\", b'"', b",", b"}", b"\xef\xbb\xbf", b"\xff\xfe", b"\xed\xa0\x80", b"\0"),
)


def odd_value(random: Random, depth: int = 0) -> Any:
    match random.randrange(8 if depth < 3 else 5):
        case 0 | 1:
            return random.choice(ODD_TEXTS)
        case 2:
            return random_text(random)
        case 3:
            return random.choice(ODD_NUMBERS)
        case 4:
            return random.choice(_ODD_OTHERS)
        case 5:
            return [odd_value(random, depth + 1) for _ in range(random.randrange(4))]
        case 6:
            return {random_text(random): odd_value(random, depth + 1) for _ in range(random.randrange(4))}
        case _:
            nest: Any = []
            for _ in range(random.choice((14, 15, 16, 17, 100))):
                nest = [nest]
            return nest


def random_text(random: Random) -> str:
    highest = random.choice((0x80, 0x800, 0xD800, 0x110000))
    return "".join(chr(random.randrange(highest)) for _ in range(random.randrange(1, 12)))


def with_odd_field(fields: dict[str, Any], random: Random) -> dict[str, Any]:
    """Drop a field, add one, or give one an odd value, which more often than not is of the right type."""
    name = random.choice([*fields, "extra"])
    old, roll = fields.get(name), random.random()
    if roll < 0.1:
        return {key: value for key, value in fields.items() if key != name}
    new: Any
    if roll < 0.7 and isinstance(old, str):
        new = random.choice((random.choice(ODD_TEXTS), random_text(random), old + random.choice(ODD_TEXTS)))
    elif roll < 0.7 and isinstance(old, int):
        new = random.choice(ODD_NUMBERS)
    elif roll < 0.7 and isinstance(old, dict):
        new = with_odd_field(old, random)
    else:
        new = odd_value(random)
    return {**fields, name: new}


def encoded(fields: dict[str, Any], binary: bool) -> bytes:
    if binary:
        return msgpack.packb(fields, default=str, unicode_errors="surrogatepass")
    return json.dumps(fields, default=repr).encode()


def with_damaged_bytes(data: bytes, random: Random, splinters: Sequence[bytes] = _SPLINTERS) -> bytes:
    for _ in range(random.choice((1, 1, 2, 5))):
        start = random.randrange(len(data) + 1)
        end = min(len(data), start + random.choice((0, 1, 1, 3, 20)))
        match random.randrange(6):
            case 0 | 1:
                middle = random.choice(splinters)
            case 2:
                middle = random.randbytes(end - start)
            case 3:
                middle = data[start:end] * random.choice((2, 50))
            case 4:
                middle = b""
            case _:
                middle, end = b"", len(data)
        data = data[:start] + middle + data[end:]
    return data


def spoiled(fields: dict[str, Any], binary: bool, random: Random) -> bytes:
    """An encoded map with odd fields, damaged bytes, or both; or plain noise."""
    roll = random.random()
    if roll < 0.03:
        return random.randbytes(random.randrange(200))
    if roll < 0.7:
        for _ in range(random.choice((1, 1, 2))):
            fields = with_odd_field(fields, random)
    data = encoded(fields, binary)
    return with_damaged_bytes(data, random) if roll > 0.5 else data
