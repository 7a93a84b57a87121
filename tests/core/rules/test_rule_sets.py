from typing import get_args

from scorpion_core.rules.rule_sets import RULE_SETS, RuleSet


def test_every_name_that_the_wire_takes_has_a_record():
    assert tuple(RULE_SETS) == get_args(RuleSet)


def test_the_kings_search_is_given_only_rules_that_it_knows():
    assert not any(rules.any_card_fills for rules in RULE_SETS.values() if rules.search == "kings")
