import { h, svg } from "../../platform/ui/dom.js";
import { isKnown } from "../../rules/cards.js";
import { ANIMALS } from "../deck/animals.js";
import { court } from "../deck/courts.js";
import { PANEL, paths } from "../deck/layers.js";
import { ace, pip, pips } from "../deck/pips.js";
import { RANK_LINES } from "../deck/ranks.js";

/** A card as it is painted: its front or, if it is not known, its back. @param {string} card */
export function cardFace(card) {
  if (!isKnown(card)) return h("span", "face back");
  const [rank, suit] = card;
  return h(
    "span",
    { class: "face", "data-rank": rank, "data-suit": suit, "aria-hidden": "true" },
    svg(
      "svg",
      { class: "index", viewBox: "-5 -3 74 38", preserveAspectRatio: "xMinYMid" },
      paths([["suit", RANK_LINES[rank], 5.2]]),
      pip(suit, 50, 16, 32),
    ),
    svg(
      "svg",
      { class: "picture", viewBox: "-45 -1 90 106" },
      paths([["wash", PANEL]]),
      picture(card),
      paths([["gilt", PANEL, 1]]),
    ),
  );
}

/** @param {string} card */
function picture(card) {
  if (card in ANIMALS) return court(card);
  return card[0] === "A" ? ace(card[1]) : pips(card);
}
