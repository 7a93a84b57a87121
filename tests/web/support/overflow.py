"""Finding text that does not fit, in any browser."""

#: A function that lists each word that leaves its box or the screen, or is broken across lines. Text that is
#: hidden, or cut with an ellipsis on purpose, is let be; so is a long name, seed or link that wraps.
OVERFLOWING_TEXT = r"""() => {
    const faults = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        const boxes = [];
        for (let box = text.parentElement; box; box = box.parentElement) {
            boxes.push([box, getComputedStyle(box)]);
        }
        const isExcused = ([, style]) =>
            style.opacity === "0" || style.clipPath !== "none" || style.textOverflow === "ellipsis";
        if (boxes.some(isExcused)) continue;
        const [box, style] = boxes.find(([, style]) => !["inline", "contents"].includes(style.display));
        const { left, right } = box.getBoundingClientRect();
        const scrolls = boxes.some(([, style]) => style.overflowX === "auto");
        const limit = scrolls ? right : Math.min(right, document.documentElement.clientWidth);
        for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = [...range.getClientRects()].filter(({ width }) => width > 1);
            // A line may break at the soft hyphen that marks a message's end. Chromium counts the hyphen
            // that it draws there into the next word, whose first letter then has two boxes.
            range.setEnd(text, index + 1);
            const [hyphen, letter] = range.getClientRects();
            if (text.data[index - 1] === "\u00ad" && letter && hyphen.width > 1) lines.shift();
            const isBroken = lines.some(({ top }) => top > lines[0].top + lines[0].height / 2);
            if (lines.some((line) => line.left < left - 1.5 || line.right > limit + 1.5)) {
                faults.push(`"${word}" leaves ${box.localName}.${box.className}`);
            } else if (word.length < 14 && isBroken && style.overflowWrap !== "anywhere") {
                faults.push(`"${word}" is broken in ${box.localName}.${box.className}`);
            }
        }
    }
    return faults;
}"""
