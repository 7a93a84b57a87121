import json
from pathlib import Path

import pytest

from scorpion_core.parsing.pasted import RACE_SECTIONS, find_id, find_invite, find_link
from scorpion_server.accounts.recovery_codes import digest_of_code, new_recovery_code
from scorpion_server.parties.codes import read_code

CODES = json.loads(Path(__file__).with_name("pasted_codes.json").read_bytes())
ID = "a1B2c3D4e5F6g7H8"
WRAPPINGS = ["{}", " <{}>.\n", "Look at this: {}, please!", "\u200e{}\u200f", "(\u2066{}\u2069)", "“{}”"]


@pytest.mark.parametrize("pasted", CODES)
def test_a_party_code_is_found(pasted):
    assert read_code(pasted) == CODES[pasted]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_links_ids_and_recovery_codes_are_found_in_any_wrapping(wrapping):
    for site in ("https://host.example", "127.0.0.1:81", "http://[::1]:81", "https://host/under"):
        link = wrapping.format(f"{site}/race/{ID}/?utm_source=chat&amp;invite=key#top")
        assert find_link(link, "race") == (site, ID, "key")
        assert find_invite(link) == "key"
    for text in (ID, f"https://host/review/{ID}?seat=1", f"https://host/api/races/{ID}/"):
        assert find_id(wrapping.format(text), *RACE_SECTIONS) == ID
    code = new_recovery_code()
    assert digest_of_code(wrapping.format(code.lower())) == digest_of_code(code) != digest_of_code("")
