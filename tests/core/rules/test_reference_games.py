from scorpion_core.rules.deals import check_deal
from scorpion_core.rules.moves import legal_moves, play
from scorpion_core.rules.position import is_won, opening
from tests.support.vectors import reference_games


def as_text(position):
    return "/".join(
        " ".join(f"<{card}>" if row < down else card for row, card in enumerate(column))
        for column, down in zip(position.columns, position.hidden, strict=True)
    )


def test_the_rules_agree_with_every_step():
    games = reference_games()
    assert len(games) == 576
    for game in games:
        position = opening(game["rules"], check_deal(game["deal"].split()))
        for step in game["steps"]:
            assert sorted(legal_moves(position)) == step["legal"], game["source"]
            position = play(position, step["play"])
            assert as_text(position) == step["board"], game["source"]
        assert is_won(position) == game["won"], game["source"]
