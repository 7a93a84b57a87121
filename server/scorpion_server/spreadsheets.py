"""Keeping a player's text as text in a CSV file."""

import unicodedata


def as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and in some countries starts a cell at `;`."""
    cells = name.split(";")
    starts = [unicodedata.normalize("NFKC", cell).lstrip(' "')[:1] for cell in cells]
    return ";".join("'" * (start in set("=+-@")) + cell for start, cell in zip(starts, cells, strict=True))
