/** How far this browser has come in the lessons. The lobby reads it without loading them. */

import { Memory } from "../../platform/base/memory.js";

/** @type {Memory<boolean>} */
const facts = new Memory("localStorage", "lessons", 50);
const NO_OFFER = "no offer";

/** @param {string} lesson */
export const isDone = (lesson) => facts.get(lesson) === true;

/** @param {string} lesson */
export const markDone = (lesson) => facts.set(lesson, true);

export const wantsOffer = () => !isDone(NO_OFFER);

export const endOffer = () => markDone(NO_OFFER);
