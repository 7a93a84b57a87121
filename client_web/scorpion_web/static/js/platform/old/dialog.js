import * as views from "../ui/dialog.jsx";
import { toView } from "./bridge.js";
import { button } from "./controls.js";
import { icon } from "./icons.js";

export { closeDialogs, confirmFirst } from "../ui/dialog.jsx";

/**
 * @import { Child } from "./dom.js"
 * @import { IconName } from "./icons.js"
 */

/** @param {string} title @param {Child[]} content */
export const openDialog = (title, ...content) => views.openDialog(title, toView(...content));

/** @param {string} title @param {(signal: AbortSignal) => Child} build @param {AbortSignal} page */
export const openRequestDialog = (title, build, page) =>
  views.openRequestDialog(title, (signal) => toView(build(signal)), page);

/** A line of a menu, which it closes. @param {IconName} symbol @param {string} label @param {() => unknown} task */
export const menuEntry = (symbol, label, task) =>
  button([icon(symbol), label], () => {
    views.closeDialogs();
    return task();
  });
