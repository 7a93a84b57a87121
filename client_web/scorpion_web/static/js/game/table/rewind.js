/** Choosing an earlier position to go back to. The board shows it meanwhile, and nothing is played until it is taken. */

import { Channel } from "../../platform/base/channel.js";

/** @import { Game } from "../../rules/game.js" */

/** A short game need not use all of a drag's room. */
const WIDEST_STEP_PX = 24;

/** How many moves a drag takes back. The opening is always within its room. @param {number} px @param {number} roomPx @param {number} moves */
export function movesDragged(px, roomPx, moves) {
  const step = Math.min(WIDEST_STEP_PX, Math.max(1, roomPx) / moves);
  return Math.max(0, Math.min(moves, Math.round(px / step)));
}

export class Rewind {
  changes = new Channel();
  /** How many moves would be taken back. */
  count = 0;

  /** The game as it was when the choice began. @type {Game | null} */
  #from = null;
  #player;

  /** @param {{game: Game | null, canPlay: () => boolean, takeBack: (count: number) => void}} player */
  constructor(player) {
    this.#player = player;
  }

  /** The position on show, or null if none is being chosen. */
  get preview() {
    let game = this.#from && this.#player.game;
    for (let back = 0; back < this.count; back++) game = game?.before ?? null;
    return this.#taken ?? game;
  }

  /** It stays on show while the undos are made, so that the board does not run through them. @type {Game | null} */
  #taken = null;

  /** @param {number} count */
  choose(count) {
    this.#from ??= this.#player.game;
    this.count = count;
    this.changes.emit();
  }

  take() {
    this.#taken = this.preview;
    if (this.#taken && this.count) this.#player.takeBack(this.count);
    this.cancel();
  }

  cancel() {
    [this.#from, this.#taken, this.count] = [null, null, 0];
    this.changes.emit();
  }

  /** A move from a key or another tab ends the choice, as does the end of the game. */
  follow() {
    if (!this.#from || this.#taken) return;
    if (!this.#player.canPlay() || String(this.#from.line) !== String(this.#player.game?.line)) this.cancel();
  }
}
