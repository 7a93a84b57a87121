/** What lies on the felt beside the columns: the reserve, and a medal for each suit that fills as the suit is built. */

import { suitName } from "../../platform/text/actions.js";
import { list } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { h, svg } from "../../platform/ui/dom.js";
import { linkedCards } from "../../rules/board.js";
import { FACE_DOWN, RANKS, SUITS } from "../../rules/cards.js";
import { pip } from "../deck/pips.js";
import { cardFace } from "./card-face.js";

/** @import { Board } from "../../rules/board.js" */

export class Tray {
  reserve = h("div", { class: "reserve-pile", role: "img" }, [FACE_DOWN, FACE_DOWN, FACE_DOWN].map(cardFace));
  medals = Object.fromEntries([...SUITS].map((suit) => [suit, medal(suit)]));
  #suits = h("div", { class: "medals", role: "img" }, Object.values(this.medals));
  element = h("div", "tray", this.reserve, this.#suits);

  /** @param {Board} board */
  show(board) {
    this.reserve.classList.toggle("spent", !board.reserve);
    this.reserve.ariaLabel = t(board.reserve ? "board-reserve" : "board-reserve-dealt");
    const suits = board.finished.map(suitName);
    this.#suits.ariaLabel = suits.length
      ? t("board-suits", { suits: list(suits, "unit") })
      : t("board-no-suits");
    for (const [suit, element] of Object.entries(this.medals)) {
      const finished = board.finished.includes(suit);
      const links = linkedCards(board).filter((card) => card[1] === suit).length;
      element.classList.toggle("finished", finished);
      element.style.setProperty("--built", String(finished ? 1 : links / RANKS.length));
    }
  }
}

/** @param {string} suit */
const medal = (suit) =>
  h(
    "span",
    { class: "medal", "data-suit": suit },
    svg(
      "svg",
      { viewBox: "-20 -20 40 40" },
      svg("circle", { class: "rim", r: 18.5 }),
      svg("circle", { class: "gauge", r: 18.5, pathLength: 100 }),
      pip(suit, 0, 0, 19),
    ),
  );
