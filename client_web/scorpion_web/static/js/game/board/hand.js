/** What the player has picked up, and what a tap, a drop or a key makes of it. */

import { settings } from "../../platform/base/settings.js";
import { t } from "../../platform/text/text.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { locate } from "../../rules/board.js";
import { nextHigher, nextLower } from "../../rules/cards.js";
import { isLegal, moveOf, targetsOf } from "../../rules/moves.js";
import { shake } from "./motion.js";

/**
 * @import { Board, Rules } from "../../rules/board.js"
 * @import { BoardView } from "./board-view.js"
 *
 * @typedef {object} Player Whoever the board is played for.
 * @property {Rules} rules
 * @property {() => boolean} canPlay
 * @property {(move: string) => void} move Called with legal moves only.
 * @property {(why: string) => void} refuse
 */

export class Hand {
  /** @type {string | null} */
  held = null;
  /** @type {string | null} */
  #pointedAt = null;

  /** @param {BoardView} view @param {Player} player */
  constructor(view, player) {
    this.view = view;
    this.player = player;
    view.drawn.listen(() => this.hold(locate(view.board, this.held) ? this.held : null));
  }

  /**
   * @param {string | null} card Null for a space, a back or the felt. @param {number} column
   * @param {{byKey?: boolean}} [how] A key always picks up: it has M for what one tap does.
   */
  tap(card, column, { byKey = false } = {}) {
    if (!this.player.canPlay()) return;
    const { held } = this;
    if (!held) {
      if (card && settings.oneTap && !byKey) this.sendHome(card);
      else this.hold(card);
    } else if (column !== locate(this.view.board, held)?.column || (card && card === nextHigher(held))) {
      this.put(held, column);
    } else {
      this.hold(card === held ? null : card);
    }
  }

  /** @param {string | null} card */
  hold(card) {
    this.view.cardElement(this.held)?.removeAttribute("aria-pressed");
    this.held = card;
    this.view.cardElement(card)?.setAttribute("aria-pressed", "true");
    this.view.mark("held", this.pileOf(card));
    this.#highlight();
  }

  /** Notes the card under the mouse or the keyboard's cursor. @param {string | null} card */
  pointAt(card) {
    this.#pointedAt = card;
    this.#highlight();
  }

  /** @param {string} card @param {number} column */
  put(card, column) {
    if (!this.player.canPlay()) return;
    const move = moveOf(card, column);
    if (!isLegal(this.view.board, this.player.rules, move)) return this.#refuse(card, column);
    this.#pointedAt = null;
    this.hold(null);
    if (settings.oneTap) ignoreSecondTap();
    this.player.move(move);
  }

  /** Moves a card onto its next higher card, or else into a space. @param {string} card */
  sendHome(card) {
    const targets = this.targetsOf(card);
    const target = targets.find((column) => this.view.board.columns[column].length) ?? targets.at(0);
    if (target === undefined) this.#refuse(card);
    else this.put(card, target);
  }

  /** @param {string} card */
  targetsOf(card) {
    return targetsOf(this.view.board, this.player.rules, card);
  }

  /** The elements of a card and of all that lie on it. @param {string | null} card */
  pileOf(card) {
    const place = locate(this.view.board, card);
    return place ? [...this.view.columns[place.column].children].slice(place.row) : [];
  }

  /** @param {string} card @param {number} [column] */
  #refuse(card, column) {
    this.hold(null);
    this.pileOf(card).forEach(shake);
    this.player.refuse(whyNot(this.view.board, card, column));
  }

  #highlight() {
    const { view } = this;
    const card = this.held ?? this.#pointedAt;
    const shown = settings.highlights && locate(view.board, card) ? card : null;
    const landings = shown ? this.targetsOf(shown).map((column) => view.landingElement(column)) : [];
    view.mark("goes-on", shown ? [view.cardElement(nextHigher(shown)), ...landings] : []);
    view.mark("comes-next", shown ? [view.cardElement(nextLower(shown))] : []);
  }
}

/** Tells the player what a card needs, and what is in the way. @param {Board} board @param {string} card @param {number} [target] */
function whyNot(board, card, target) {
  const from = locate(board, card);
  if (!from) return t("board-card-absent", { card });
  if (from.column === target) return t("board-own-column");
  if (target !== undefined && !board.columns[target].length) return t("board-only-a-king");
  const higher = nextHigher(card);
  if (!higher) return t("board-king-needs-space");
  const cards = { card, higher };
  const place = locate(board, higher);
  if (!place) return t("board-goes-on-hidden", cards);
  if (place.column === from.column) return t("board-goes-on-same-column", cards);
  return t(board.columns[place.column].at(-1) === higher ? "board-goes-on" : "board-goes-on-covered", cards);
}

/** The card and the column that an element belongs to. @param {EventTarget | null} target */
export function spotOf(target) {
  const element = target instanceof Element ? target : null;
  const column = element?.closest("[data-column]")?.getAttribute("data-column");
  const card = element?.closest("[data-card]")?.getAttribute("data-card") ?? null;
  return column ? { card, column: Number(column) - 1 } : null;
}
