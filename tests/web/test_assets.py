"""The few files that a browser is sent in place of the many that are written."""

import gzip
import re
import shutil

import pytest

from bundle import bundle
from scorpion_web import PAGES, STATIC
from scorpion_web.assets import read_assets

#: The rest of 150 KB is left for headers, the manifest and its icon, and the first replies of the API.
MOST_BYTES = 132_000
MOST_LOBBY_BYTES = 57_000


def gzipped(assets, addresses):
    return sum(len(gzip.compress(assets.files[address].encode(), 6)) for address in addresses)


def test_the_moderators_code_is_in_no_file_that_others_fetch():
    assets = read_assets()
    assert any("moderation/queue" in assets.files[address] for address in assets.chunks["moderation"])
    assert not any("moderation/queue" in assets.files[address] for address in assets.offline)


def test_the_whole_client_is_a_few_small_files_that_need_no_others():
    assets = read_assets()
    assert sum(len(assets.brotli[address]) for address in assets.offline) < MOST_BYTES
    assert len(re.findall("<script|stylesheet", assets.page)) == 3
    for chunk in PAGES.values():
        assert set(assets.chunks[chunk]) <= set(assets.offline)
    for address in assets.offline:
        if address.endswith(".css"):
            assert not re.search(r"""url\((?!["']?(data:|#|%23))""", assets.files[address])
        elif address.endswith(".js"):
            assert "/static/" not in assets.files[address]


def test_the_lobby_needs_little_script_in_few_files():
    assets = read_assets()
    assert len(assets.chunks["main"]) <= 2
    text = [address for address in assets.offline if address.endswith("text-en-first.js")]
    assert gzipped(assets, assets.chunks["main"] + text) < MOST_LOBBY_BYTES


def test_each_page_asks_at_once_for_the_chunk_that_its_route_loads():
    assets = read_assets()
    routes = re.findall(r'"(/[^"]*)": \(\) => (\w+)', (STATIC / "js/main.js").read_text())
    assert {page: "main" if chunk == "Promise" else chunk for page, chunk in routes} == PAGES
    assert re.findall('modulepreload" href="(.+)"', assets.page_with("main")) == assets.chunks["main"]
    assert all(address in assets.page_with("party") for address in assets.chunks["party"])


def test_a_late_import_of_what_is_no_chunk_is_refused_by_name(tmp_path, capfd):
    shutil.copytree(STATIC, tmp_path / "static")
    with (tmp_path / "static/js/main.js").open("a") as script:
        script.write('import("./rules/cards.js");')
    with pytest.raises(SystemExit):
        bundle("--package", str(tmp_path))
    assert "not static/js/rules/cards.js" in capfd.readouterr().err
