"""Reference data, which lies beside the checkout and is no part of it."""

import gzip
import json
from pathlib import Path

import pytest

VECTORS = Path(__file__).parents[3] / "shared" / "vectors"


def vector_path(name):
    path = VECTORS / name
    if not path.exists():
        pytest.skip(f"the reference data ../shared/vectors/{name} is absent")
    return path


def reference_games():
    with gzip.open(vector_path("games.jsonl.gz"), "rt") as lines:
        return [json.loads(line) for line in lines]
