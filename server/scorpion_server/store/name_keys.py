"""The forms in which names are compared."""

import re
import unicodedata

# Nothing invisible may tell two names apart.
_INVISIBLE = re.compile(
    "[\u200c\u200d\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def name_key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", _INVISIBLE.sub("", name)).casefold())
    return " ".join(folded.split())
