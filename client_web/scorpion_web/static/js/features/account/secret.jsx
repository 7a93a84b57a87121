import { copyLink } from "../../platform/old/clipboard.js";
import { actions, button } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";

/** @import { Child } from "../../platform/old/dom.js" */

/** A code or a token, which the server will never show again. @param {string} name @param {string} text @param {Child[]} controls */
export const secret = (name, text, ...controls) => [
  h("code", { class: "secret", translate: "no" }, text),
  actions(
    button("Copy", () => copyLink(name, text)),
    ...controls,
  ),
];
