/** Small pieces that several pages share. */

import { number } from "../text/format.js";
import { h } from "./dom.js";

/**
 * @import { Player } from "../net/protocol.js"
 * @import { Child } from "./dom.js"
 */

/** @param {Child} text @param {"good" | "bad" | "accent" | ""} [tone] */
export const badge = (text, tone = "") => h("span", `badge ${tone}`, text);

/** A name, isolated so that a right-to-left one disturbs nothing. A bot or a recording always says what it is. @param {Player} player */
export function playerName(player, ghost = false) {
  const label = ghost ? badge("Ghost") : player.kind === "bot" && badge("Bot");
  return h("span", "player", h("bdi", {}, player.name), label && [" ", label]);
}

/** A name that leads to its profile, if there still is one. @param {Player} player */
export const playerLink = (player) =>
  player.deleted
    ? playerName(player)
    : h("a", { class: "plain", href: `/player/${player.id}` }, playerName(player));

/** @param {number} rank */
export const rankMedal = (rank) => h("span", rank <= 3 ? `rank medal-${rank}` : "rank", number(rank));

/** @param {string} title @param {Child[]} content */
export const panel = (title, ...content) =>
  h("section", { class: "panel stack", "aria-label": title }, h("h2", {}, title), ...content);

/** Labelled figures, side by side. @param {[Child, Child][]} entries */
export const figures = (entries) =>
  h(
    "dl",
    "figures",
    entries.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
  );

/**
 * A row of a list. All of it is the link, but for a button at its end.
 * @param {string | null} href Null if the row leads nowhere.
 * @param {Child} title @param {Child} detail @param {Child[]} extras
 */
export const linkRow = (href, title, detail, ...extras) =>
  h(
    "li",
    {},
    h(
      href ? "a" : "div",
      { class: href ? "row-link" : "row-text", href },
      h("span", "row-title", title),
      h("span", "help", detail),
    ),
    ...extras,
  );
