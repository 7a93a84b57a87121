/**
 * All that the table knows of a game. It reads a source and calls it, and never learns who judges the moves:
 * the server, through `race/feed.js`, or the browser itself.
 *
 * @import { Channel } from "../../../platform/base/channel.js"
 * @import { Hint, Mistake, Race } from "../../../platform/net/protocol.js"
 * @import { Game } from "../../../rules/game.js"
 * @import { Child } from "../../../platform/old/dom.js"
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
 * What the page around the table adds to it.
 * @typedef {object} TableOptions
 * @property {() => {verdict?: Child, note?: Child, voided?: boolean, steps: Child[]}} afterGame For the result card: the coach's
 *   verdict, a line, and buttons.
 * @property {() => unknown} [afterGameFacts] What that depends on besides the race. A change redraws the card.
 * @property {() => unknown} [newDeal]
 * @property {() => unknown} [review] Offers to give the game up, and to go to its review.
 * @property {string} [title] By default, the name of the game's mode. It is read again as time passes.
 * @property {string} [subtitle] By default, the game's terms.
 * @property {string} [watchLink]
 * @property {HTMLElement} [banner] Shown over the title whenever it is not empty.
 * @property {() => number} [farSeat] Whose board is shown beside the near one. By default, the best other seat's.
 * @property {() => Child[]} [menu] More entries for the menu.
 * @property {HTMLElement[]} [tools] More buttons for the toolbar.
 * @property {Part[]} [parts] More pieces, such as the standings of many seats, placed by their own styles.
 */

/**
 * A piece of the table. `update` is cheap when nothing has changed, since it also runs as time passes.
 * @typedef {{element: HTMLElement, update: () => void}} Part
 */

export {};
