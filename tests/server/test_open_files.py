import pytest

from scorpion_server.open_files import share_out


@pytest.mark.parametrize(
    ("files", "wanted", "sockets"),
    [(1024, 20_000, 640), (1024, 100, 100), (20_000, 20_000, 17_952), (65_536, 20_000, 20_000)],
)
def test_sockets_and_idle_connections_leave_files_in_reserve(files, wanted, sockets):
    budget = share_out(files, wanted)
    assert budget.sockets == sockets
    assert files - budget.sockets - budget.kept_alive >= 256
