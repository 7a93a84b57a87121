"""The text of a file that somebody saved."""

from json import detect_encoding

#: What stands in the text for bytes that are none.
UNREADABLE = "\ufffd"


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Code pages cannot be told apart."""
    return data.decode(detect_encoding(data), errors="replace")
