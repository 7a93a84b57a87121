import pytest

from scorpion_server.checkup.address import read_address
from scorpion_server.settings import SetupError


@pytest.mark.parametrize(
    "text",
    [
        "cards.example.org",
        " Cards.Example.org/daily\n",
        "cards.example.org:443",
        "HTTPS://cards.example.org:443/",
        "<https://cards.example.org/race/abc?invite=def#x>",
        "\u200e\u201chttps://cards.example.org\u201d.",
        "Scorpion Race is at https://cards.example.org.",
        "[our site](https://cards.example.org)",
        "wss://cards.example.org/ws",
    ],
)
def test_a_pasted_address_reads_as_a_clean_one(text):
    assert str(read_address(text)) == "https://cards.example.org"


@pytest.mark.parametrize("text", ["localhost:8080", "192.168.1.20", "[::1]:8080", "pi.lan:8080"])
def test_a_machine_or_a_port_is_taken_to_have_no_tls(text):
    assert str(read_address(text)) == str(read_address(f"http://{text}/")) == f"http://{text}"


@pytest.mark.parametrize(
    "text", ["", "https://", "ftp://x.org", "x.org:99999", "x.org:0", "my site", "a..org"]
)
def test_what_is_no_address_is_refused(text):
    with pytest.raises(SetupError, match="is not a site's address"):
        read_address(text)
