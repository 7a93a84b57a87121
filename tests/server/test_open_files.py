import pytest

from scorpion_server.open_files import is_too_few, share_out


@pytest.mark.parametrize(
    ("files", "wanted", "sockets"),
    [(1024, 20_000, 640), (1024, 100, 100), (20_000, 20_000, 17_952), (65_536, 20_000, 20_000)],
)
def test_sockets_and_idle_connections_leave_files_in_reserve(files, wanted, sockets):
    budget = share_out(files, wanted)
    assert budget.sockets == sockets
    assert files - budget.sockets - budget.kept_alive >= 256


@pytest.mark.parametrize(
    ("files", "wanted", "warns"),
    [
        (20_000, 20_000, False),
        (4096, 20_000, False),
        (1024, 20_000, True),
        (1024, 100, False),
        (20_000, 19_000, True),
    ],
)
def test_a_start_warns_only_of_a_low_limit_or_of_one_below_what_was_asked_for(files, wanted, warns):
    assert is_too_few(share_out(files, wanted).sockets, wanted) == warns
