"""Checks that any open page or dialog must pass: large text, another language, and axe-core."""

import re
from importlib.resources import files
from urllib.parse import urlsplit

from scorpion_web.assets import read_assets
from tests.web.support.overflow import OVERFLOWING_TEXT
from tests.web.support.visitor import PHONE

AXE = files("axe_playwright_python") / "axe.min.js"

# Playwright ignores these two invisible characters, so a test still finds things by their English names.
MARK = r"export const transform = (text) => `\u200b${text}\u00ad`;"

AUDIT = """async (theme) => {
    document.documentElement.dataset.theme = theme;
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`));
}"""

SET_TEXT_SIZE = """async (size) => {
    document.documentElement.style.fontSize = size;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
}"""

LAYOUT = """() => {
    const faults = (OVERFLOWING_TEXT)();
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const name = (it) => `${it.localName}.${it.className} "${(it.ariaLabel ?? it.textContent).slice(0, 24)}"`;
    for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open]")]) {
        if (box.scrollWidth > box.clientWidth + 1) faults.push(`${box.localName} scrolls sideways`);
    }
    const lineage = (it) => (it ? [it, ...lineage(it.parentElement)] : []);
    const controls = [...scope.querySelectorAll("a[href], button, input, select, summary")]
        .filter((it) => it.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        .filter((it) => !it.closest(".board, [inert], .visually-hidden"))
        .map((it) => {
            const styles = lineage(it).map((box) => [box, getComputedStyle(box)]);
            // What floats over the page, or scrolls by itself, may pass over the rest.
            const layer = styles.find(([, { position, overflowY }]) =>
                ["fixed", "sticky"].includes(position) || overflowY === "auto")?.[0];
            return { it, styles, layer, box: it.getBoundingClientRect() };
        });
    for (const [index, { it, styles, layer, box }] of controls.entries()) {
        const isInline = styles[0][1].display === "inline";
        const [holder, style] = styles.slice(1).find(([, style]) => style.overflow !== "visible") ?? [];
        if (holder && !isInline && !/auto|scroll/.test(style.overflow)) {
            const { left, right, top, bottom } = holder.getBoundingClientRect();
            const cut = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
            if (cut > 2) faults.push(`${name(it)} is clipped`);
        }
        for (const other of controls.slice(index + 1)) {
            if (other.layer !== layer || isInline || other.styles[0][1].display === "inline") continue;
            const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
            const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
            if (across > 2 && down > 2) faults.push(`${name(it)} overlaps ${name(other.it)}`);
        }
    }
    for (const board of scope.querySelectorAll(".board")) {
        if (board.checkVisibility() && board.clientHeight < 40) faults.push("a board has no height");
    }
    return faults;
}""".replace("OVERFLOWING_TEXT", OVERFLOWING_TEXT)

# In one step, so that no view draws itself again meanwhile.
IN_PSEUDO_LANGUAGE = r"""() => {
    const faults = [];
    const root = document.documentElement;
    const MESSAGE = /\u200b([^\u00ad]*)\u00ad/g;
    // Names, and the words that Intl writes in dates and lists.
    const FOREIGN = /\u2068.*?\u2069|https?:\S+|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)(t|uary|ruary|ch|il|e|y|ust|tember|ober|ember|day|sday|nesday|rsday|urday)?\b|\b(and|or)\b/g;
    const check = (text, element) => {
        const isEnglish = /[a-z]{2}/i.test(text.replace(MESSAGE, "").replace(FOREIGN, ""));
        if (isEnglish && !element.closest("bdi, code, kbd, noscript, [translate=no]")) {
            faults.push(`"${text.slice(0, 60)}" is not from the catalogue`);
        }
    };
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
        for (const it of document.body.querySelectorAll(`[${name}]`)) check(it.getAttribute(name), it);
    }
    // Hebrew letters, a third more of them.
    const lengthen = (word) => [...word, ...word.slice(0, Math.round(word.length / 3))]
        .map((letter) => String.fromCharCode(0x5d0 + (letter.charCodeAt(0) % 27))).join("");
    const english = new Map();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        english.set(text, text.data);
        check(text.data, text.parentElement);
        text.data = text.data.replace(MESSAGE, (_, words) => words.replace(/[a-z]+/gi, lengthen));
    }
    const direction = root.dir;
    root.dir = "rtl";
    faults.push(...(LAYOUT)());
    for (const board of document.querySelectorAll(".board")) {
        if (getComputedStyle(board).direction !== "ltr") faults.push("a board is mirrored");
    }
    root.dir = direction;
    for (const [text, data] of english) text.data = data;
    return faults;
}""".replace("LAYOUT", LAYOUT)  # noqa: E501


def mark_messages(visitor):
    """Lets `layout_faults` tell the catalogue's text from any other. Call it before the page is opened."""

    # Not fetched from the server, since a fetch that is under way when the test ends fails the next one.
    built = read_assets().files

    def mark(route):
        route.fulfill(body=built[urlsplit(route.request.url).path] + MARK, content_type="text/javascript")

    visitor.page.route(re.compile(r"/text-en-\w+\.js$"), mark)
    return visitor


def layout_faults(page):
    """What is wrong on a phone: with text at 200%, and in a longer language that runs right to left."""
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    page.evaluate(SET_TEXT_SIZE, "200%")
    faults = [f"200%: {fault}" for fault in page.evaluate(LAYOUT)]
    page.evaluate(SET_TEXT_SIZE, "")
    faults += [f"pseudo-language: {fault}" for fault in page.evaluate(IN_PSEUDO_LANGUAGE)]
    page.set_viewport_size(size)
    return list(dict.fromkeys(faults))


def axe_faults(page, themes=("dark", "light")):
    """The serious findings of axe-core."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    return [fault for theme in themes for fault in page.evaluate(AUDIT, theme)]
