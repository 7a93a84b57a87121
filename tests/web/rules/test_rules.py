"""The client's copy of the rules is held to the server's copy, and to the reference games."""

import hashlib
import itertools
import random

import pytest

from scorpion_core.rules.board import board_of
from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.game import Game
from scorpion_core.rules.moves import is_dead_end, legal_moves
from scorpion_core.rules.position import is_won, opening
from scorpion_core.rules.rule_sets import RULE_SETS, STANDARD_RULES
from scorpion_core.rules.scoring import progress
from tests.support.vectors import reference_games
from tests.web.support.deals import TIDY, TIDY_WIN_BY_RESERVE, seeded_deals, winning_line
from tests.web.support.node import evaluate

REPLAY = """async (games) => {
    const { isWon, openingOf, progressOf } = await load("rules/board.js");
    const { act, startGame } = await load("rules/game.js");
    const { isDeadEnd, legalMoves } = await load("rules/moves.js");
    return games.map(({ rules, deal, actions }) => {
        let game = startGame(rules, openingOf(deal));
        return actions.map((action) => {
            const legal = legalMoves(game.board, rules).sort();
            game = act(game, action, (place) => deal[place]);
            const { board, line } = game;
            const [progress, dead, won] = [progressOf, isDeadEnd, isWon].map((read) => read(board, rules));
            return { legal, ...board, moves: line.length, progress, dead, won };
        });
    });
}"""


def steps_in_python(rules, deal, actions):
    game = Game.start(opening(rules, tuple(deal)))
    for action in actions:
        legal = sorted(legal_moves(game.position))
        game.act(action)
        position, board = game.position, board_of(game.position)
        yield {
            "legal": legal,
            "columns": [list(column) for column in board.columns],
            "reserve": board.reserve,
            "finished": list(board.finished),
            "moves": len(game.line),
            "progress": progress(position),
            "dead": is_dead_end(position),
            "won": is_won(position),
        }


def random_actions(rules, deal, chance, start=()):
    """Up to 80 more actions after `start`, with undos and now and then a restart."""
    game = Game.start(opening(rules, tuple(deal)))
    for step in range(len(start) + 80):
        moves = legal_moves(game.position)
        if step < len(start):
            action = start[step]
        elif game.line and (not moves or chance.random() < 0.15):
            action = "restart" if chance.random() < 0.05 else "undo"
        else:
            action = chance.choice(moves)
        game.act(action)
        yield action
        if is_won(game.position):
            return


def generated_games(rules):
    """Random play seldom finishes a suit, so it also sets out from late in a solved game."""
    chance = random.Random(rules)
    for deal in itertools.islice(seeded_deals(), 40):
        yield deal, list(random_actions(rules, deal, chance))
        if line := winning_line(deal, rules):
            yield deal, line
            yield deal, list(random_actions(rules, deal, chance, line[: -chance.randint(1, 10)]))
    if rules == "classic":
        yield TIDY, TIDY_WIN_BY_RESERVE


def test_the_client_has_the_servers_rule_sets():
    reading = """async () => {
        const { RULE_SETS, STANDARD_RULES } = await load("rules/rule-sets.js");
        return [RULE_SETS, STANDARD_RULES];
    }"""
    records = {
        name: {"anyCardFills": rules.any_card_fills, "suitsLeave": rules.suits_leave}
        for name, rules in RULE_SETS.items()
    }
    assert evaluate(reading, None) == [records, STANDARD_RULES]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_step_of_generated_games(rules):
    games = [{"rules": rules, "deal": deal, "actions": actions} for deal, actions in generated_games(rules)]
    replayed = evaluate(REPLAY, games)
    for game, steps in zip(games, replayed, strict=True):
        assert steps == list(steps_in_python(**game)), game
    steps = list(itertools.chain(*replayed))
    assert {len(step["finished"]) for step in steps} == {0, 1, 2, 3, 4}
    assert any(step["dead"] for step in steps)


def test_every_step_of_the_reference_games():
    references = reference_games()
    games = [
        {"rules": it["rules"], "deal": it["deal"].split(), "actions": [step["play"] for step in it["steps"]]}
        for it in references
    ]
    for reference, game, steps in zip(references, games, evaluate(REPLAY, games), strict=True):
        assert steps == list(steps_in_python(**game)), reference["source"]
        assert any(step["won"] for step in steps) == reference["won"], reference["source"]
        for step, expected in zip(steps, reference["steps"], strict=True):
            columns = [
                ["??" if card.startswith("<") else card for card in column.split() if card != "-"]
                for column in expected["board"].split("/")
            ]
            assert (step["legal"], step["columns"]) == (expected["legal"], columns), reference["source"]


def test_sha256_at_every_length_around_a_block():
    texts = ["é" + "x" * length for length in range(140)] + [""]
    hashing = "async (texts) => texts.map((await load('rules/sha256.js')).sha256)"
    assert evaluate(hashing, texts) == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_a_seed_gives_the_same_deal_as_on_the_server():
    seeds = ["1", "42", "a-long-seed-" + "9" * 52]
    dealing = "async (seeds) => seeds.map((await load('rules/seeds.js')).dealOf)"
    assert evaluate(dealing, seeds) == [list(deal_of(seed)) for seed in seeds]
