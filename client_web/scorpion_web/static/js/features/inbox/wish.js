import { Memory } from "../../platform/base/memory.js";

/** Has `muted`, the kinds that are switched off, for as long as this browser wants pushes. @type {Memory<string[]>} */
export const pushWish = new Memory("localStorage", "push", 1);
