import json

import msgpack
import pytest

from scorpion_core.wire.client_messages import Act, Ping
from scorpion_core.wire.codec import MAX_NESTING, client_messages
from scorpion_core.wire.errors import RefusalError


def decode(value, binary):
    return client_messages.decode(msgpack.packb(value) if binary else json.dumps(value), binary=binary)


def nested(depth):
    return [nested(depth - 1)] if depth else "x" * 100


@pytest.mark.parametrize("binary", [False, True])
def test_unknown_fields_are_ignored_up_to_a_depth(binary):
    assert decode({"type": "act", "race": "r", "n": 1, "move": "undo", "new": 1}, binary) == Act(
        "r", 1, "undo"
    )
    assert decode({"type": "ping", "new": nested(MAX_NESTING - 1)}, binary) == Ping()
    with pytest.raises(RefusalError, match="nest"):
        decode({"type": "ping", "new": nested(MAX_NESTING)}, binary)


def test_nesting_that_would_overflow_the_stack_is_a_refusal():
    with pytest.raises(RefusalError, match="nest"):
        client_messages.decode('{"type":"ping","x":' + "[" * 8000 + "]" * 8000 + "}", binary=False)
