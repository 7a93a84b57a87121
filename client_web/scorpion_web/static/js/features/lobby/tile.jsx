/** One way to play, as the lobby lists it. */

import { navigate } from "../../platform/app/router.jsx";
import { mayRace } from "../../platform/app/session.js";
import { pressable } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";

/**
 * @param {import("../../platform/old/icons.js").IconName} symbol @param {string} title
 * @param {import("../../platform/old/dom.js").Child} detail @param {() => unknown} task
 */
export const tile = (symbol, title, detail, task) =>
  pressable("tile", task, icon(symbol), h("strong", {}, title), " ", h("span", "help", detail));

/** Where only members race, it leads a guest to the account page. @type {typeof tile} */
export const raceTile = (symbol, title, detail, task) =>
  mayRace()
    ? tile(symbol, title, detail, task)
    : tile(symbol, title, "Needs an account", () => navigate("/account?next=/"));
