"""Well-formed client messages of every type, with their fields chosen at random."""

from collections.abc import Sequence
from random import Random
from typing import Any

from benchmarks.trials.fuzz.damage import ODD_NUMBERS, ODD_TEXTS
from scorpion_core.levels import GRADES
from scorpion_core.rules.cards import DECK
from scorpion_core.rules.game import ACTIONS
from scorpion_core.rules.rule_sets import RULE_SETS

_ACTIONS = tuple(ACTIONS)
_WEIGHTS = {
    "act": 20,
    "join": 8,
    "ready": 10,
    "create": 4,
    "watch": 4,
    "leave": 3,
    "rematch": 3,
    **dict.fromkeys(("resign", "claim", "hint", "seek", "unseek", "ping"), 1),
}


def any_message(random: Random, race: str, invite: str | None, seeds: Sequence[str]) -> dict[str, Any]:
    [kind] = random.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
    match kind:
        case "create":
            fields = _wish(random, race, seeds)
        case "seek":
            fields = _some(random, rules=random.choice(list(RULE_SETS)), rated=random.random() < 0.5)
        case "unseek" | "ping":
            fields = {}
        case "join":
            fields = {"race": race, "invite": invite}
        case "act":
            move = random.choice(("reserve", "undo", "restart", random.choice(_ACTIONS)))
            fields = {"race": race, "n": random.choice((1, 2, 3, random.choice(ODD_NUMBERS))), "move": move}
        case _:
            fields = {"race": race}
    return {"type": kind, **fields}


def _wish(random: Random, race: str, seeds: Sequence[str]) -> dict[str, Any]:
    source = _some(random, seat=random.randrange(2), n=random.choice((0, 1, 5, 2**31)))
    deals: tuple[dict[str, Any], ...] = (
        {},
        {"seed": random.choice(seeds)},
        {"deal": random.sample(DECK, random.choice((52, 52, 51)))},
        {"grade": random.choice(GRADES)},
        {"any_shuffle": True},
        {"daily": True},
        {"daily": True, "day": random.choice(("2026-01-01", "9999-12-31", random.choice(ODD_TEXTS)))},
        {"source": {"race": race, **source}},
    )
    terms = _some(
        random,
        rules=random.choice(list(RULE_SETS)),
        boards=random.choice(("open", "blind")),
        level=random.randint(1, 5),
        limit_s=random.choice((60, 3600)),
        listed=random.random() < 0.5,
        open=random.random() < 0.5,
        ref=random.choice((random.choice(ODD_TEXTS), random.choice(ODD_NUMBERS), random.getrandbits(40))),
    )
    # Deals that the solver must first find or prove are slow, so they are rare.
    [deal] = random.choices(deals, (4, 8, 1, 0.3, 2, 2, 1, 6))
    return {"opponent": random.choice(("none", "friend", "friend", "bot", "ghost")), **terms, **deal}


def _some(random: Random, **fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if random.random() < 0.3}
