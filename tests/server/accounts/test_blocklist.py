import pytest

from scorpion_server.accounts.blocklist import Blocklist
from scorpion_server.accounts.names import _ANIMALS, _MOODS, candidates
from scorpion_server.accounts.word_files import read_words
from scorpion_server.settings import SetupError
from scorpion_server.store.people import players
from tests.support.client import PASSWORD

BLOCKLIST = Blocklist(["ass", "anal", "Hell", "go away", "lồn", "88", "*笨蛋*", "darn*", "🖕", "дурак"])


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Moderator",
            "mOdErAtOr",
            "M\u043eder\u0430tor",
            "Rnoderator",
            "M0d3r4t0r",
            "Mödérator",
            "Mod erator",
        ),
        *("Site Moderator", "TheAdmin", "admin_7", "Adm1n99", "AdmIn", "a.d.m.i.n", "Ad-min", "ad\u200dmin"),
        *("\uff21dmin", "Staff", "[Mod]", "System 2", "ScorpionRace", "deleted player", "De1eted p1ayer"),
        *("ASS", "Big Ass", "BigAss", "big_a55", "A$$", "a s s man", "HeII", "He11 yes", "Go-Away", "goaway"),
        *("Lồn", "Max88", "大笨蛋王", "Darned Cat", "Hi🖕", "Ты ДУРАК", "\u0434yp\u0430\u043a"),
    ],
)
def test_a_word_is_refused_in_any_disguise(name):
    assert not BLOCKLIST.allows(name)


@pytest.mark.parametrize(
    "name",
    [
        *("Badminton", "Immoderator", "Modesty", "Depeche Mod", "Smooth Operator", "Stafford", "Scorpion"),
        *("Cassandra", "Bass", "B A S S", "Ana L.", "Analyst", "Michelle", "Hello", "Heil", "Go Far Away"),
        *("Lon", "Owl 455", "Max 1988", "Undarned", "蠍", "Дураков", "...", "\ufdfa" * 30),
    ],
)
def test_a_name_that_merely_contains_one_is_not(name):
    assert BLOCKLIST.allows(name)


PUBLIC = Blocklist(["anal", "bum", "porn", "s&m", "sm", "a$$", "f*ck", "dildo", "10"])


@pytest.mark.parametrize(
    "name",
    [
        "Ana L",
        "Ana-L",
        "Ana1",
        "ANAI",
        "Pom",
        "Burn",
        "S. M. Jones",
        "S.M. Jones",
        "A. Smith",
        "Lo",
        "Tom & Sam",
    ],
)
def test_ordinary_names_pass_an_ordinary_list(name):
    assert PUBLIC.allows(name)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "4nal",
            "4na1",
            "A.N.A.L",
            "an-al",
            "AnaI",
            "B u m",
            "BU\u041c",
            "P0rn",
            "Porn1",
            "S&M fan",
            "S & M",
        ),
        *("Big A$$", "F*ck", "Dild0", "ADMlN", "Adrnin", "\u1d00\u1d05\u1d0d\u026a\u0274"),
        *(
            "".join(chr(first + ord(each) - ord("A")) for each in "ADMIN")
            for first in (0x1CCD6, 0x1F150, 0x1F170)
        ),
    ],
)
def test_disguises_do_not(name):
    assert not PUBLIC.allows(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "table",
    [
        'text,category,severity\ndarn,"mild, old",1\nlồn,rude,3\n',
        "Our list;;\r\n\r\nid;Word;notes\r\n1;darn;a, b\r\n2;lồn;\r\n;;\r\n",
        "word\ndarn\nlồn\n",
        "word,hits\ndarn,3\nlồn,4\nTotal,7\n",
        "id;word\n1;darn\n2;lồn\nTotal:;2\n",
        'word,category\r\n"darn\r\n lồn\n",oath\r\nTotal,\r\n',
    ],
)
def test_a_table_is_read_as_its_column_of_words(tmp_path, table, encoding):
    (tmp_path / "words.csv").write_bytes(table.encode(encoding))
    assert read_words(tmp_path / "words.csv") == ("darn", "lồn")


@pytest.mark.parametrize("table", ["word\ndarn\ntotal\n", "word,category\ndarn,oath\ntotal,brand\n"])
def test_a_table_may_block_the_word_total(tmp_path, table):
    (tmp_path / "words.csv").write_text(table)
    assert read_words(tmp_path / "words.csv") == ("darn", "total")


def test_a_name_that_the_server_makes_up_has_no_listed_word():
    blocklist = Blocklist(["owl", "calm", "lucky", *map(str, range(10, 60))])
    assert all(blocklist.allows(name) for _ in range(50) for name in candidates(None, blocklist))


def test_no_name_that_the_server_makes_up_is_reserved():
    assert all(BLOCKLIST.allows(f"{mood} {animal}") for mood in _MOODS for animal in _ANIMALS)


def test_a_list_is_read_as_people_type_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes('\ufeff# Rude, all\r\n ass \r\n\r\n"go away",darn*;\tlồn # why\r\n'.encode())
    assert read_words(path) == ("ass", "go away", "darn*", "lồn")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("café".encode("cp1252"), "Save it as UTF-8"),
        (b"word,text\ndarn,a mild oath\n", "the columns 'word' and 'text'"),
        (b"mot,category\ndarn,oath\n", "no column is headed 'word'"),
        (b"darn,mild\nheck,mild\ndrat,mild\n", "no column is headed 'word'"),
        (b"darn;1\nheck;2\n", "no column is headed 'word'"),
        (b"word\n*\n", r"Line 2 .* has '\*'"),
        (None, "No such file"),
    ],
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "words.txt").write_bytes(content)
    with pytest.raises(SetupError, match=cause):
        read_words(tmp_path / "words.txt")


async def test_no_route_gives_out_a_refused_name_but_whoever_has_one_signs_in(serve):
    async with serve(blocked_words=("darn",)) as site:
        member = await site.member()
        for name in ("Moderator", "Darn It"):
            body = {"name": name, "password": PASSWORD}
            for route, token in (("session", None), ("account", None), ("me/name", member["token"])):
                assert (await site.post(f"/api/{route}", body, token)).body["code"] == "name_taken"
            await site.server.database.write(players.rename, member["player"]["id"], name)
            assert (await site.post("/api/login", body)).status == 200
