from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_tests_need_nothing_that_npm_installs():
    sources = [path for folder in ("tests", "rig") for path in (ROOT / folder).rglob("*")]
    needy = [
        path
        for path in sources
        if path.suffix in (".py", ".js")
        and any(word in path.read_bytes() for word in (b"node_modules", b"npx"))
    ]
    assert needy == [Path(__file__)]
