"""Spoiled WebSocket framing: handshakes, fragments, control frames and lengths, as raw bytes."""

import asyncio
import contextlib
from random import Random
from struct import pack

from benchmarks.trials.fuzz.damage import ODD_TEXTS, encoded, with_damaged_bytes
from benchmarks.trials.fuzz.messages import any_message
from benchmarks.trials.fuzz.tally import Tally
from benchmarks.trials.trial import PATIENCE_S
from scorpion_core.wire.codec import JSON_PROTOCOL

_FINAL, _CONTINUATION, _TEXT, _CLOSE, _PING = 0x80, 0, 1, 8, 9
_HEADERS = {
    "Host": "127.0.0.1",
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2NvcnBpb24gcmFjZSB3cw==",
    "Sec-WebSocket-Protocol": JSON_PROTOCOL,
}
_OTHER_HEADERS = ("Authorization", "Cookie", "Origin", "Content-Length", "Sec-WebSocket-Extensions")


async def fuzz_streams(port: int, inputs: int, seed: int) -> Tally:
    random, tally = Random(seed), Tally()
    for _ in range(inputs):
        handshake, stream = _handshake(random), _stream(random)
        status = await _send(port, handshake, stream)
        if status.startswith("5"):
            tally.fail(f"status {status}", handshake)
        else:
            tally.outcomes[f"with status {status}" if status else "hung up on"] += 1
    return tally


async def _send(port: int, handshake: bytes, stream: bytes) -> str:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    status = ""
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        async with asyncio.timeout(PATIENCE_S):
            writer.write(handshake)
            status = (await reader.readline())[9:12].decode()
            if status == "101":
                writer.write(stream)
                writer.write_eof()
                await reader.read()
    return status


def _handshake(random: Random) -> bytes:
    headers = dict(_HEADERS)
    if random.random() < 0.3:
        name, prefix = (
            random.choice([*headers, *_OTHER_HEADERS]),
            random.choice(("", "Bearer ", "scorpion_token=")),
        )
        headers[name] = prefix + random.choice(ODD_TEXTS)
    lines = ["GET /ws HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items()), "", ""]
    return "\r\n".join(lines).encode(errors="surrogatepass")


def _stream(random: Random) -> bytes:
    frames = []
    for _ in range(random.randint(1, 5)):
        message = encoded(any_message(random, "r" * 16, None, ("1",)), binary=False)
        cut = random.randrange(len(message))
        choices = (
            [_frame(_FINAL | _TEXT, message)],
            [_frame(_TEXT, message[:cut]), _frame(_FINAL | _PING, b""), _frame(_FINAL, message[cut:])],
            [_frame(_TEXT, b""), *[_frame(_CONTINUATION, b" " * cut)] * 500],
            [_frame(_FINAL | _CLOSE, random.randbytes(random.randrange(4)))],
            [_frame(random.randrange(256), message)],
        )
        frames += random.choice(choices)
    stream = b"".join(frames)
    return with_damaged_bytes(stream, random) if random.random() < 0.5 else stream


def _frame(first_byte: int, payload: bytes) -> bytes:
    """Masked with zeros, which leaves the payload as it is."""
    size = len(payload)
    length = pack("!B", 0x80 | size) if size < 126 else pack("!BH", 0x80 | 126, size)
    return bytes([first_byte]) + length + bytes(4) + payload
