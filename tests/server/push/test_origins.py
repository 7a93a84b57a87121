import pytest

from scorpion_server.push.origins import allowed_origin, named_origin
from scorpion_server.settings import SetupError


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "db5p.notify.windows.com",
    ],
)
def test_a_known_service_is_allowed_only_as_itself_over_https(host):
    for address in (f"https://{host}/a:b?token=c%2Fd", f"HTTPS://{host.upper()}:443/a"):
        assert allowed_origin(address, ()) == f"https://{host}"
    for address in (
        f"http://{host}/a",
        f"https://{host}:8443/a",
        f"https://{host}.example.org/a",
        f"https://{host}@example.org/a",
        f"https://{host}\\@example.org/a",
        f"https://example.org/{host}",
        f"https://example.org#.{host}/a",
        f"https://{host}/a\r\nHost: example.org",
        f"https://{host}/a\n",
        f"//{host}/a",
    ):
        assert allowed_origin(address, ()) is None, address


def test_any_other_needs_the_operators_word():
    named = [named_origin(" Push.Example.org "), named_origin("http://127.0.0.1:9000/")]
    for origin in ("https://push.example.org", "http://127.0.0.1:9000"):
        assert (allowed_origin(f"{origin}/a", named), allowed_origin(f"{origin}/a", ())) == (origin, None)
    for address in (
        "http://push.example.org/a",
        "http://127.0.0.1:9001/a",
        "https://notpush.apple.com/a",
        "",
    ):
        assert allowed_origin(address, named) is None
    with pytest.raises(SetupError, match="--push-host"):
        named_origin("*.example.org")
