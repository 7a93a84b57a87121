import pytest
from msgspec.structs import asdict

from scorpion_core.rules.rule_sets import RULE_SETS, Rules


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("classic", {"any_card_fills": True}),
        ("wasp", {"suits_leave": False}),
        ("wasp", {"any_card_fills": False}),
    ],
)
def test_a_record_refuses_rules_that_its_search_does_not_know(name, change):
    with pytest.raises(ValueError, match="search needs rules"):
        Rules(**asdict(RULE_SETS[name]) | change)
