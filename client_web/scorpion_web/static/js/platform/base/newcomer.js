/** Whether this browser belongs to somebody who has never moved a card here. */

import { Memory } from "./memory.js";

/** @type {Memory<boolean>} */
const facts = new Memory("localStorage", "newcomer", 1);
const MOVED = "moved";

/** For a stranger who has just become a guest. A move in the lessons counts. */
export const noteArrival = () => facts.get(MOVED) ?? facts.set(MOVED, false);

export const noteMove = () => facts.get(MOVED) || facts.set(MOVED, true);

export const isNewcomer = () => facts.get(MOVED) === false;
