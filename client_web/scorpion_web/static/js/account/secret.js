import { copyLink } from "../ui/clipboard.js";
import { actions, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/** A code or a token, which the server will never show again. @param {string} name @param {string} text @param {Child[]} controls */
export const secret = (name, text, ...controls) => [
  h("code", { class: "secret", translate: "no" }, text),
  actions(
    button("Copy", () => copyLink(name, text)),
    ...controls,
  ),
];
