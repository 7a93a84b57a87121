"""A board for a terminal, and for a notebook."""

from itertools import zip_longest

from scorpion_core.rules.board import Board
from scorpion_core.rules.cards import FACE_DOWN

_PIPS = {"S": "\u2660", "H": "\u2665", "D": "\u2666", "C": "\u2663"}
_WIDTH, _HEIGHT, _GAP, _FAN, _TOP = 44, 60, 8, 20, 26


def as_text(board: Board) -> str:
    columns = [(str(number), *(column or "-")) for number, column in enumerate(board.columns, 1)]
    rows = ("".join(f"{cell:4}" for cell in row).rstrip() for row in zip_longest(*columns, fillvalue=""))
    return "\n".join([*rows, _caption(board)])


def as_svg(board: Board) -> str:
    width = _GAP + len(board.columns) * (_WIDTH + _GAP)
    height = _TOP + _FAN * max(1, *map(len, board.columns)) + _HEIGHT + _GAP
    parts = [f'<rect width="{width}" height="{height}" rx="6" fill="#1d5c3f"/>']
    for index, column in enumerate(board.columns):
        x = _GAP + index * (_WIDTH + _GAP)
        parts.append(_label(x + _WIDTH // 2 - 4, _TOP - 8, "#fff", str(index + 1)))
        parts.append(_box(x, _TOP, "none"))
        parts += (_card(x, _TOP + row * _FAN, card) for row, card in enumerate(column))
    parts.append(_label(_GAP, height - _GAP, "#fff", _caption(board)))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    font = 'font-family="sans-serif" font-size="14"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{"".join(parts)}</svg>'


def _caption(board: Board) -> str:
    reserve = f"Reserve: {board.reserve} cards" if board.reserve else "Reserve: spent"
    return f"{reserve}. Finished: {' '.join(board.finished)}" if board.finished else reserve


def _card(x: int, y: int, card: str) -> str:
    if card == FACE_DOWN:
        return _box(x, y, "#35508c")
    rank, suit = card[0].replace("T", "10"), card[1]
    return _box(x, y, "#fff") + _label(
        x + 5, y + 15, "#c01818" if suit in "HD" else "#111", rank + _PIPS[suit]
    )


def _box(x: int, y: int, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="4" fill="{fill}" stroke="#999"/>'


def _label(x: int, y: int, colour: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{text}</text>'
