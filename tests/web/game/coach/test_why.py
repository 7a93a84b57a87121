"""The browser's English for the coach's facts is the API's."""

from msgspec import to_builtins

from scorpion_core.coach.why import why_lost
from scorpion_core.coach.wording import worded
from scorpion_core.rules.rule_sets import RULE_SETS
from tests.core.coach.test_why import positions
from tests.web.support.node import evaluate

SAY = """async (causes) => {
    const { whyText, stepText } = await load("game/coach/why.js");
    return causes.map((why) => [whyText(why), why.reason === "lock" ? [] : why.params.proof.map(stepText)]);
}"""


def test_the_catalogue_says_what_the_api_says():
    causes = [cause for rules in RULE_SETS for case in positions(rules) if (cause := why_lost(*case))]
    assert len({cause.reason for cause in causes}) >= 3
    assert evaluate(SAY, to_builtins(causes)) == [[why.text, list(why.steps)] for why in map(worded, causes)]
