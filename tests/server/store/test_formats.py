import pytest

from scorpion_server.store.startup import REVISIONS
from tests.support.client import PASSWORD
from tests.support.commands import scorpion
from tests.support.formats import ANSWERED_AFTER_S, notes_on, unpack
from tests.support.inside import serve_inside


def as_then(now, then):
    """An answer without the fields that have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: as_then(now[key], then[key]) for key in then}
    if isinstance(then, list) and isinstance(now, list):
        return [as_then(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.mark.parametrize("revision", REVISIONS)
async def test_every_released_format_opens_whole(revision, tableless_url, tmp_path, clock):
    notes, stored = notes_on(revision), unpack(revision, tmp_path)
    if tableless_url != stored:
        assert scorpion("copy", tableless_url, "--database-url", stored).returncode == 0
    clock.advance(ANSWERED_AFTER_S + 60)
    async with serve_inside(tableless_url) as site:
        for path, answer in notes["answers"].items():
            assert as_then(await site.fetch(path), answer) == answer, path

        guest = await site.player(notes["guest"])
        assert guest.welcome["races"] == [notes["running"], notes["hinted"]]
        solo = await guest.ask("join", race=notes["hinted"])
        assert (solo["unranked"], solo["seats"][0]["n"]) == ("hint", 3)

        ann = await site.player((await site.post("/api/login", {"name": "änn", "password": PASSWORD})).body)
        await ann.play(notes["running"], notes["rest"], first=10)
        assert (await ann.result(notes["running"]))["winner"] == 0
