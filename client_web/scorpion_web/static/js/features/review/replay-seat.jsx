/** One seat's board in a replay. */

import { BoardView } from "../../game/board/board-view.js";
import { OldSeatBar as SeatBar } from "../../game/table/seat-bar.jsx";
import { button } from "../../platform/old/controls.js";
import { fill, h, refill } from "../../platform/old/dom.js";
import { isWon } from "../../rules/board.js";
import { lossNote } from "./loss-note.jsx";
import { lossInView } from "./losses.js";

/**
 * @import { Child } from "../../platform/old/dom.js"
 * @import { Loss } from "./losses.js"
 * @import { Playback } from "./playback.js"
 *
 * @typedef {object} Performer
 * @property {string} name
 * @property {Child} label
 * @property {((n: number) => unknown) | null} playOn Starts a game from the position after action `n`.
 */

/** @param {Playback} playback @param {number} seat @param {Performer} performer @param {AbortSignal} signal */
export function replaySeat(playback, seat, { name, label, playOn }, signal) {
  const bar = new SeatBar(`Progress of ${name}`, seat);
  fill(bar.name, label);
  const view = new BoardView(`Board of ${name}`);
  const resume = playOn && button("Play on from here", () => playOn(playback.moment.seats[seat].n), "small");
  const note = h("div", { class: "loss-note panel", role: "status", tabindex: -1 });
  /** @type {Loss[]} */
  let losses = [];
  const update = () => {
    const { game, progress, best } = playback.moment.seats[seat];
    bar.show({ moves: game.line.length, progress, best });
    view.show(game.board);
    const { suggestion } = playback;
    const loss = lossInView(losses, playback);
    view.suggest(suggestion?.seat === seat ? suggestion.move : null);
    view.markCards((!suggestion && loss?.judgement.why?.cards) || []);
    refill(note, [loss?.n, suggestion], () => loss && playOn && lossNote(loss, playback, playOn));
    if (resume) resume.ariaDisabled = String(isWon(game.board));
  };
  update();
  playback.changes.listen(update, signal);
  return {
    element: h("div", "replay-seat", h("div", "heading-row", bar.element, resume), view.element, note),
    /** @param {Loss[]} found */
    explain(found) {
      losses = found;
      update();
    },
  };
}
