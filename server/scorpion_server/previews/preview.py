"""A preview, and the tags that carry it in a page's head."""

from html import escape
from typing import NamedTuple

from scorpion_server.languages import Words

PICTURE_SIZE = (1200, 630)


class Preview(NamedTuple):
    title: str
    text: str
    #: A name that `captions` can read.
    picture: str

    def tags(self, site_name: str, site: str | None) -> str:
        """There is no `og:url`: it would either hold the link's secret, or lead to a page without it."""
        properties = {
            "type": "website",
            "site_name": site_name,
            "title": self.title,
            "description": self.text,
        }
        if site:
            properties["image"] = f"{site}/previews/{self.picture}.png"
            properties["image:width"], properties["image:height"] = map(str, PICTURE_SIZE)
        lines = (
            f"<title>{escape(self.title)}</title>",
            f'<meta name="description" content="{escape(self.text)}">',
            '<meta name="twitter:card" content="summary_large_image">',
            *(f'<meta property="og:{name}" content="{escape(value)}">' for name, value in properties.items()),
        )
        return "\n    ".join(lines)


def of_site(words: Words, name: str) -> Preview:
    return Preview(name, words.say("server-description"), "site")
