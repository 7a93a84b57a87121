/** The games that were watched or replayed in this browser. Their ghosts race on a deal that is no secret. */

import { Memory } from "../../platform/base/memory.js";

/** @type {Memory<true>} */
export const studiedGames = new Memory("localStorage", "studied", 500);
