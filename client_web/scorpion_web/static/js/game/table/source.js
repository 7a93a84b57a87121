/**
 * All that the table knows of a game. It reads a source and calls it, and never learns who judges the moves:
 * the server, through `race/feed.js`, or the browser itself.
 *
 * @import { Channel } from "../../platform/base/channel.js"
 * @import { Hint, Mistake, Race } from "../../platform/net/protocol.js"
 * @import { Game } from "../../rules/game.js"
 * @import { ComponentChildren as View } from "preact"
 */

/**
 * A request that cannot be made throws a `Refusal`, which the table shows. One that the source lacks has no button.
 * @typedef {object} GameSource
 * @property {Race} race The state, shaped as the protocol's snapshot, with any number of seats.
 * @property {Channel<Race>} changes Emits after each change of `race`, `own` or `isConnected`.
 * @property {{game: Game, undone: string[]} | null} own The viewer's game, and the moves to redo, the next one last.
 *   It may run ahead of `race`. Null for a spectator, and before the start.
 * @property {number} clockMs The race time now.
 * @property {boolean} isConnected Whether the judge can be reached.
 * @property {(action: string) => void} act Takes a legal action, which `own` must show at once.
 * @property {() => void} [resign]
 * @property {() => Promise<Omit<Hint, "type" | "race"> | null>} [hint] Null if no answer will come.
 * @property {Mistake | null} [mistake] The last that a coach pointed out.
 * @property {Guidance | null} [guidance] What a lesson has to say now.
 * @property {(seat: number) => number | null} [claimInMs] How soon an absent rival's race can be claimed.
 * @property {() => void} [claim]
 */

/**
 * @typedef {object} Guidance
 * @property {string} text Shown under the board, and announced when it changes.
 * @property {Record<string, () => unknown>} steps The buttons beside it.
 * @property {string | null} action To be pointed out.
 * @property {string[]} cards To be marked.
 */

/**
 * What the page around the table adds to it. `afterGame` and `farSeat` are asked at each draw, also as time passes.
 * @typedef {object} TableOptions
 * @property {() => {verdict?: View, note?: View, voided?: boolean, steps: View}} afterGame For the result card: the coach's
 *   verdict, a line, and buttons.
 * @property {() => unknown} [newDeal]
 * @property {() => unknown} [review] Offers to give the game up, and to go to its review.
 * @property {() => unknown} [learn] Leads a newcomer to the lessons.
 * @property {string} [title] By default, the name of the game's mode.
 * @property {string} [subtitle] By default, the game's terms.
 * @property {string} [watchLink]
 * @property {View} [banner] Shown over the title whenever it is not empty.
 * @property {() => number} [farSeat] Whose board is shown beside the near one. By default, the best other seat's.
 * @property {() => View} [menu] More entries for the menu.
 * @property {View} [tools] More buttons for the toolbar.
 * @property {View} [children] More pieces, such as the standings of many seats, placed by their own styles.
 * @property {string} [class]
 *
 * @typedef {TableOptions & {source: GameSource}} TableProps
 */

export {};
