"""Draws a caption beside the site's emblem, as a PNG. It blocks, so it runs on a thread."""

import io
from functools import cache

from PIL import Image, ImageDraw, ImageFont

from scorpion_server.previews.captions import Caption
from scorpion_server.previews.preview import PICTURE_SIZE
from scorpion_web import STATIC

_FELT, _NEAR_DUNE, _FAR_DUNE, _GOLD, _CREAM = "#176355", "#0d3d38", "#124f46", "#f6c35c", "#fdf8ec"
_LEFT, _TEXT_WIDTH = 80, 640


def draw(caption: Caption, site_name: str) -> bytes:
    picture = _background(site_name).copy()
    pen = ImageDraw.Draw(picture)
    _write(pen, caption.above, 150, 54, _CREAM)
    _write(pen, caption.large, 320, 170, _GOLD, is_bold=True)
    _write(pen, caption.below, 410, 42, _CREAM)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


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
        _write(ImageDraw.Draw(picture), site_name, 580, 48, _CREAM, is_bold=True)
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


def _write(
    pen: ImageDraw.ImageDraw, text: str, baseline: int, size: int, colour: str, *, is_bold: bool = False
) -> None:
    """Pillow's own font has one weight, so an outline stands in for bold."""
    natural = pen.textlength(text, ImageFont.load_default(size))
    size = min(size, int(size * _TEXT_WIDTH / natural))
    outline = size / 50 if is_bold else 0
    pen.text((_LEFT, baseline), text, colour, ImageFont.load_default(size), "ls", stroke_width=outline)
