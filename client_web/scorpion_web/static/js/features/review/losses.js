/** The losing moves of a game, with their places on the timeline. */

import { momentOf } from "./timeline.js";

/**
 * @import { Analysis, Judgement } from "../../platform/net/replies.js"
 * @import { Playback } from "./playback.js"
 * @typedef {{seat: number, n: number, move: string, index: number, judgement: Judgement}} Loss
 */

/** By seat. @param {Analysis} analysis @param {Playback} playback @returns {Loss[][]} */
export function lossesOf(analysis, { moments }) {
  return analysis.seats.map((judged, seat) =>
    (judged?.actions ?? []).flatMap((judgement, before) => {
      if (!judgement.lost) return [];
      const index = momentOf(moments, seat, before + 1);
      return [{ seat, n: before + 1, move: moments[index].last?.move ?? "", index, judgement }];
    }),
  );
}

/** The one that the replay has stopped at, or whose better move it points out. @param {Loss[]} losses @param {Playback} playback */
export function lossInView(losses, { playing, index, suggestion }) {
  return playing ? undefined : losses.find((loss) => loss.index === index + (suggestion ? 1 : 0));
}
