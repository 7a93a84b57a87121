"""Draws a caption beside the site's emblem, as a PNG. It blocks, so it runs on a thread."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from scorpion_server.previews.captions import Caption
from scorpion_server.previews.preview import PICTURE_SIZE
from scorpion_web import STATIC

_FELT, _NEAR_DUNE, _FAR_DUNE, _GOLD, _CREAM = "#176355", "#0d3d38", "#124f46", "#f6c35c", "#fdf8ec"
_LEFT, _TEXT_WIDTH = 80, 640
#: On a grid of 24. Three numbers are a circle's centre and radius, and more are the points of a line.
_SIGNS: dict[str, list[tuple[int, ...]]] = {
    "card": [(4, 1, 20, 1, 20, 23, 4, 23, 4, 1), (12, 7, 16, 12, 12, 17, 8, 12, 12, 7)],
    "person": [(12, 7, 6), (2, 23, 4, 18, 8, 16, 16, 16, 20, 18, 22, 23, 2, 23)],
    "seat": [(12, 12, 11), (12, 7, 12, 17), (7, 12, 17, 12)],
    "calendar": [(2, 4, 22, 4, 22, 22, 2, 22, 2, 4), (2, 10, 22, 10), (7, 1, 7, 6), (17, 1, 17, 6)],
    "clock": [(12, 12, 11), (12, 6, 12, 12, 16, 15)],
    "play": [(5, 3, 21, 12, 5, 21, 5, 3)],
    "chart": [(2, 20, 9, 11, 13, 15, 22, 5), (16, 5, 22, 5, 22, 11)],
    "crown": [(4, 20, 2, 6, 8, 11, 12, 4, 16, 11, 22, 6, 20, 20, 4, 20)],
}


def draw(caption: Caption, site_name: str) -> bytes:
    picture = _background(site_name).copy()
    for index, sign in enumerate(caption.signs.split()):
        picture.paste(_CREAM, (_LEFT + 210 * index, 60 if caption.figure else 160), _sign(sign))
    if caption.figure:
        _write(ImageDraw.Draw(picture), caption.figure, 410, 170, _GOLD)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


@cache
def _sign(name: str) -> Image.Image:
    """As a mask. It is drawn large and reduced, which smooths it."""
    unit = 30
    mask = Image.new("L", (24 * unit, 24 * unit))
    pen = ImageDraw.Draw(mask)
    for stroke in _SIGNS[name]:
        at = [unit * each for each in stroke]
        if len(at) == 3:
            pen.circle(at[:2], at[2], outline=255, width=2 * unit)
            continue
        pen.line(at, 255, 2 * unit, "curve")
        for end in (at[:2], at[-2:]):
            pen.circle(end, unit, 255)
    return mask.reduce(4)


@cache
def _background(site_name: str) -> Image.Image:
    # Pillow does not smooth the edges of shapes, so they are drawn at twice the size.
    large = Image.new("RGB", (2 * PICTURE_SIZE[0], 2 * PICTURE_SIZE[1]), _FELT)
    pen = ImageDraw.Draw(large)
    pen.ellipse((700, 880, 3300, 1900), _FAR_DUNE)
    pen.ellipse((-900, 960, 2100, 1800), _NEAR_DUNE)
    picture = large.reduce(2)
    picture.paste(_GOLD, (710, 50), _emblem())
    # A name in another script is left to the preview's text, and not drawn as a row of boxes.
    if _has_letters_for(site_name):
        _write(ImageDraw.Draw(picture), site_name, 580, 48, _CREAM)
    return picture


def _has_letters_for(text: str) -> bool:
    font = ImageFont.load_default(20)
    missing = bytes(font.getmask("\uffff"))
    return all(bytes(font.getmask(letter)) != missing for letter in text.replace(" ", ""))


def _emblem() -> Image.Image:
    """The scorpion as a mask. In the icon it is gold on green, so its red tells it from the ground."""
    with Image.open(STATIC / "images" / "icon-512.png") as icon:
        red = icon.convert("RGB").getchannel("R")
    return red.point(lambda level: max(0, min(255, (level - 40) * 255 // 200)))


def _write(pen: ImageDraw.ImageDraw, text: str, baseline: int, size: int, colour: str) -> None:
    """Pillow's own font has one weight, so an outline stands in for bold."""
    natural = pen.textlength(text, ImageFont.load_default(size))
    size = min(size, int(size * _TEXT_WIDTH / natural))
    pen.text((_LEFT, baseline), text, colour, ImageFont.load_default(size), "ls", stroke_width=size / 50)
