"""Commands on a console that lacks some of the letters which they print."""

import pytest

from scorpion_server.store.engines import writing
from scorpion_server.store.people import players
from scorpion_server.store.startup import open_database
from tests.support.commands import scorpion

NARROW = {"PYTHONIOENCODING": "cp1252"}


def test_commands_finish_and_say_what_they_did(tmp_path):
    url = f"sqlite:///{tmp_path}/scorpion.db"
    with open_database(url) as engine, writing(engine) as connection:
        players.add_player(connection, "Łucja", "member")
    for arguments, words in [
        (("reset-password", "Łucja"), r"The new password of \u0141ucja is "),
        (("ban", "Łucja"), r"\u0141ucja is banned."),
        (("backup", tmp_path / "Łucja.db"), r"\u0141ucja.db."),
    ]:
        done = scorpion(*arguments, "--database-url", url, env=NARROW)
        assert (done.returncode, done.stderr) == (0, "")
        assert words in done.stdout


@pytest.mark.parametrize("arguments", [("serve", "--help"), ("solve", "--seed", "91")])
def test_tables_that_are_too_wide_for_the_console_still_print(arguments):
    done = scorpion(*arguments, env={"PYTHONIOENCODING": "iso8859-2", "COLUMNS": "30"})
    assert (done.returncode, done.stderr) == (0, "")
