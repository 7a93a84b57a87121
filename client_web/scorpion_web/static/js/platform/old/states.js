/** How a page, or a part of one, looks while it loads, when it is empty, and when it has failed. */

import { actions } from "./controls.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

export const loading = (text = "Loading…") =>
  h("div", { class: "loading", role: "status" }, h("span", "emblem"), text);

/** A whole page that says one thing, and offers the next step. @param {string} title @param {Child} text @param {Child[]} steps */
export const message = (title, text, ...steps) =>
  h("section", "message", h("span", "emblem"), h("h1", {}, title), h("p", "muted", text), actions(...steps));

/** Stands in for a list with nothing in it. @param {Child} text @param {Child[]} steps */
export const empty = (text, ...steps) =>
  h("div", "empty", h("p", {}, text), steps.some(Boolean) && actions(...steps));
