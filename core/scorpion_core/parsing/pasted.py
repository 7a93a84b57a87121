"""Links, codes and ids, with whatever a chat, a mail or a sentence has put around them.

The page's `platform/text/pasted.js` reads codes in the same way, and both are tested on the same cases.
"""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote

RACE_SECTIONS = ("race", "review", "beat", "races")
PLAYER_SECTIONS = ("player", "players")

_AROUND = " \t\r\n<>(){}\"'`*.,;:!?\u00ab\u00bb\u2018\u2019\u201c\u201d\u201e\u3002"
_SITE = r"(?:https?://)?(?:\[[0-9a-f:]+\]|[\w.-]*)(?::[0-9]+)?(?:/[\w.~-]+)*?"
_INVITE = re.compile(r"[?&;]invite=([\w-]+)", re.ASCII)
_ID = re.compile("[A-Za-z0-9]{16,}")
#: More than any message with a link in it, and little enough to search at once.
_LONGEST = 1000


class Link(NamedTuple):
    site: str
    id: str
    invite: str | None


def bare(text: str) -> str:
    """Without direction marks and their like, and without the punctuation at its ends."""
    return _visible(text).strip(_AROUND)


def find_link(text: str, *sections: str) -> Link | None:
    """The first link to `/{section}/{id}`, even if it is wrapped in the link of a mail filter."""
    pattern = rf"(?<![\w.-])({_SITE})/(?:{'|'.join(sections)})/+((?:[a-z0-9-]|%[0-9a-f]{{2}})+)([!-~]*)"
    text = _visible(text)
    for spelling in (text, unquote(text)):
        if match := re.search(pattern, spelling, re.IGNORECASE):
            invite = _INVITE.search(match[3])
            return Link(match[1].lstrip("."), bare(unquote(match[2])), invite[1] if invite else None)
    return None


def find_id(text: str, *sections: str) -> str:
    """That of a link, or the one word that is long enough to be an id, or else the bare text."""
    if link := find_link(text, *sections):
        return link.id
    ids: set[str] = set(_ID.findall(_visible(text)))
    return ids.pop() if len(ids) == 1 else bare(text)


def find_invite(text: str) -> str:
    return match[1] if (match := _INVITE.search(f"?{bare(text)}")) else find_id(text, *RACE_SECTIONS)


def find_code(text: str, length: int, alphabet: str) -> str | None:
    """In any case and with any gaps. Among other words, it is the only run that the alphabet can spell."""
    link = find_link(text, "join")
    words = re.findall(r"[^\W_]+", (link.id if link else _visible(text)).upper())
    if len(whole := "".join(words)) == length and whole.isascii():
        return whole
    runs = {
        "".join(words[start:end])
        for start in range(len(words))
        for end in range(start + 1, start + length + 1)
    }
    codes = [run for run in runs if len(run) == length and set(run) <= set(alphabet)]
    return codes[0] if len(codes) == 1 else None


def _visible(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text[:_LONGEST])[:_LONGEST]
    return "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Cs"))
