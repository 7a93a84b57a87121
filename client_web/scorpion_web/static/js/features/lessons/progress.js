/** How far this browser has come in the lessons. */

import { Memory } from "../../platform/base/memory.js";

/** @type {Memory<boolean>} */
const facts = new Memory("localStorage", "lessons", 50);

/** @param {string} lesson */
export const isDone = (lesson) => facts.get(lesson) === true;

/** @param {string} lesson */
export const markDone = (lesson) => facts.set(lesson, true);
