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


def text_of(assets, chunk):
    return next(address for address in assets.files if address.endswith(f"/text-en-{chunk}.js"))


def test_the_moderators_code_is_in_no_file_that_others_fetch():
    assets = read_assets()
    assert any("moderation/queue" in assets.files[address] for address in assets.chunks["moderation"])
    assert not any("moderation/queue" in assets.files[address] for address in assets.offline)


@pytest.mark.parametrize("chunk", sorted({*PAGES.values(), "moderation"}))
def test_a_first_visit_to_any_page_keeps_to_the_budget_with_all_that_is_fetched_ahead(chunk):
    assets = read_assets()
    fetched = {*assets.offline, *assets.chunks[chunk], text_of(assets, chunk)}
    assert sum(len(assets.brotli[address]) for address in fetched) < MOST_BYTES


def test_only_the_lobby_and_the_game_are_kept_with_their_text():
    assets = read_assets()
    for chunk, scripts in assets.chunks.items():
        is_kept = chunk in ("main", "game")
        assert (set(scripts) <= set(assets.offline)) == is_kept
        assert (text_of(assets, chunk) in assets.offline) == is_kept


def test_every_chunk_is_asked_for_with_its_own_text():
    source = "".join(path.read_text() for path in STATIC.glob("js/**/*.js*"))
    asked = re.findall(r'(?:withText\(\s*"(\w+)",\s*)?import\("[./]+chunks/(\w+)\.chunk', source)
    assert {chunk for _, chunk in asked} == set(read_assets().chunks) - {"main"}
    assert [chunk for text, chunk in asked if text != chunk] == []


def test_the_kept_client_is_a_few_files_that_need_no_others():
    assets = read_assets()
    assert len(re.findall("<script|stylesheet", assets.page)) == 3
    for address in assets.offline:
        if address.endswith(".css"):
            assert not re.search(r"""url\((?!["']?(data:|#|%23))""", assets.files[address])
        elif address.endswith(".js"):
            assert "/static/" not in assets.files[address]


def test_the_lobby_needs_little_script_in_few_files():
    assets = read_assets()
    assert len(assets.chunks["main"]) <= 2
    assert gzipped(assets, [*assets.chunks["main"], text_of(assets, "main")]) < MOST_LOBBY_BYTES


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
