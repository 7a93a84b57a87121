from tests.support.formats import ANSWERED_AFTER_S, notes_on, unpack
from tests.support.inside import serve_inside


async def test_games_of_the_first_format_are_on_their_deals_table(tmp_path, clock):
    answers = notes_on("0001")["answers"]
    solo, ghost = (
        next(each for each in answers.values() if "seats" in each and each.get("mode") == mode)
        for mode in ("solo", "ghost")
    )
    clock.advance(ANSWERED_AFTER_S)
    async with serve_inside(unpack("0001", tmp_path)) as site:
        rows = (await site.fetch(f"/api/races/{ghost['race']}/tries"))["rows"]
    assert [(row["player"], row["time_ms"], row["best"]) for row in rows] == [
        (solo["seats"][0]["player"], solo["clock_ms"], 100),
        (ghost["seats"][0]["player"], None, None),
    ]
