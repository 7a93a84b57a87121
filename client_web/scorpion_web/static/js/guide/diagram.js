/** Small pictures of a few columns, before and after a move. */

import { cardFace } from "../board/card-face.js";
import { FACE_DOWN } from "../rules/cards.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const MARKS = /** @type {Record<string, string>} */ ({ "*": "held", "+": "goes-on" });

/**
 * @param {string} description For those who cannot see it.
 * @param {string[]} positions Columns between slashes; `*` after a card marks it as held, and `+` as its target.
 */
export function diagram(description, ...positions) {
  const pictures = positions.flatMap((position, index) => [
    index > 0 && icon("forward"),
    h("div", "sketch", position.split("/").map(column)),
  ]);
  return h("div", { class: "diagram felt", role: "img", "aria-label": description }, pictures);
}

/** @param {string} text */
function column(text) {
  const cards = text
    .split(" ")
    .filter(Boolean)
    .map((word) => {
      const card = word.slice(0, 2);
      return h("div", `card ${card === FACE_DOWN ? "down" : ""} ${MARKS[word[2]] ?? ""}`, cardFace(card));
    });
  return h("div", {}, cards.length ? cards : h("div", "space"));
}
