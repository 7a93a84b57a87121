/** One way to play, as the lobby lists it. */

import { navigate } from "../app/router.js";
import { mayRace } from "../app/session.js";
import { pressable } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * @param {import("../ui/icons.js").IconName} symbol @param {string} title
 * @param {import("../ui/dom.js").Child} detail @param {() => unknown} task
 */
export const tile = (symbol, title, detail, task) =>
  pressable("tile", task, icon(symbol), h("strong", {}, title), " ", h("span", "help", detail));

/** Where only members race, it leads a guest to the account page. @type {typeof tile} */
export const raceTile = (symbol, title, detail, task) =>
  mayRace()
    ? tile(symbol, title, detail, task)
    : tile(symbol, title, "Needs an account", () => navigate("/account?next=/"));
