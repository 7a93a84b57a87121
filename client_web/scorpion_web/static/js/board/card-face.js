import { isKnown } from "../rules/cards.js";
import { h } from "../ui/dom.js";
import { centrepiece, suitMark } from "./card-art.js";

/** A card as it is painted: its front or, if it is not known, its back. @param {string} card */
export function cardFace(card) {
  if (!isKnown(card)) return h("span", "face back");
  const [rank, suit] = card;
  return h(
    "span",
    { class: "face", "data-suit": suit, "aria-hidden": "true" },
    h("span", "index", h("span", "rank-mark", rank === "T" ? "10" : rank), suitMark(suit)),
    centrepiece(card),
  );
}
