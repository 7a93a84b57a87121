import { h } from "../../platform/ui/dom.js";
import { cardFace } from "./card-face.js";

/** An ornament of cards, spread as in a hand. @param {string[]} cards */
export function fan(cards) {
  const faces = cards.map(cardFace);
  for (const [index, face] of faces.entries()) {
    face.style.setProperty("--offset", String(index - (cards.length - 1) / 2));
  }
  return h("div", { class: "fan", "aria-hidden": "true" }, faces);
}
