"""The client's copy of the rules is held to the reference games, and to the server's copy."""

import hashlib
import json

import pytest

from scorpion_core.rules.deals import deal_of
from scorpion_core.rules.moves import is_dead_end, play
from scorpion_core.rules.position import is_won, opening
from scorpion_core.rules.scoring import progress
from tests.support.vectors import reference_games

# Games cross as JSON text, which is far quicker than Playwright's own encoding.
REPLAY = """async (text) => {
    const { isWon, openingOf, progressOf } = await import("/static/js/rules/board.js");
    const { act, startGame } = await import("/static/js/rules/game.js");
    const { isDeadEnd, legalMoves } = await import("/static/js/rules/moves.js");
    return JSON.stringify(JSON.parse(text).map(({ rules, deal, moves }) => {
        let game = startGame(rules, openingOf(deal));
        return moves.map((move) => {
            const legal = legalMoves(game.board, rules).sort();
            game = act(game, move, (place) => deal[place]);
            const { board } = game;
            return [legal, board.columns, progressOf(board, rules), isDeadEnd(board, rules), isWon(board)];
        });
    }));
}"""


@pytest.fixture
def page(world):
    return world.visitor().open("/how-to-play").page


def expected_steps(game):
    position = opening(game["rules"], tuple(game["deal"].split()))
    for step in game["steps"]:
        position = play(position, step["play"])
        columns = [
            ["??" if card.startswith("<") else card for card in column.split() if card != "-"]
            for column in step["board"].split("/")
        ]
        yield [step["legal"], columns, progress(position), is_dead_end(position), is_won(position)]


def test_every_step_of_the_reference_games(page):
    games = reference_games()
    plays = [
        {
            "rules": game["rules"],
            "deal": game["deal"].split(),
            "moves": [step["play"] for step in game["steps"]],
        }
        for game in games
    ]
    replayed = json.loads(page.evaluate(REPLAY, json.dumps(plays)))
    for game, steps in zip(games, replayed, strict=True):
        assert steps == list(expected_steps(game)), game["source"]
        assert any(won for *_, won in steps) == game["won"], game["source"]


def test_sha256_at_every_length_around_a_block(page):
    texts = ["é" + "x" * length for length in range(140)] + [""]
    hashing = "async (texts) => texts.map((await import('/static/js/rules/sha256.js')).sha256)"
    assert page.evaluate(hashing, texts) == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_a_seed_gives_the_same_deal_as_on_the_server(page):
    seeds = ["1", "42", "a-long-seed-" + "9" * 52]
    dealing = "async (seeds) => seeds.map((await import('/static/js/rules/seeds.js')).dealOf)"
    assert page.evaluate(dealing, seeds) == [list(deal_of(seed)) for seed in seeds]
