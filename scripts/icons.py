"""Draws the site's icons around the scorpion: `.venv/bin/python -m scripts.icons`."""

import re
import shutil

from playwright.sync_api import sync_playwright

from scorpion_web import STATIC

IMAGES = STATIC / "images"
#: Each picture's size, its corners' radius and the scorpion's scale. A system that cuts its own shape gets a
#: full square; a maskable icon is safe only within the circle of 80% of its width.
PICTURES = {
    "icon-192.png": (192, 22, 0.9),
    "icon-512.png": (512, 22, 0.9),
    "icon-maskable.png": (512, 0, 0.74),
    "apple-touch-icon.png": (180, 0, 0.86),
}


def icon(corner: int, scale: float) -> str:
    scorpion = re.sub(r"</?svg.*>\n", "", (IMAGES / "scorpion.svg").read_text())
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">
<clipPath id="tile"><rect x="-50" y="-50" width="100" height="100" rx="{corner}"/></clipPath>
<g clip-path="url(#tile)">
<path d="M-50-50H50V50H-50z" fill="#176355"/>
<path d="M-50 22C-30 8-14 14 2 22s32 2 48-8v36H-50z" fill="#124f46"/>
<path d="M-50 40c24 2 40-2 58-8s30-2 42 2v16H-50z" fill="#0d3d38"/>
</g>
<g transform="scale({scale})translate(0 -41)" color="#f6c35c" fill="currentColor">
{scorpion}</g>
</svg>
"""


def main() -> None:
    (IMAGES / "icon.svg").write_text(icon(22, 1.05))
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, corner, scale) in PICTURES.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<body style='margin: 0; display: grid'>{icon(corner, scale)}")
            page.screenshot(path=IMAGES / name, omit_background=True)
    print(f"Wrote the icons in {IMAGES}")


if __name__ == "__main__":
    main()
