/** The queue, and with `?log` what has been done. */

import { redraw } from "../../platform/app/router.jsx";
import { dayChanges, isDayOpen, today } from "../../platform/app/today.js";
import { onReturn } from "../../platform/base/lifetime.js";
import { get } from "../../platform/net/api.js";
import { actions, button, link, tabs } from "../../platform/old/controls.js";
import { h, refill } from "../../platform/old/dom.js";
import { badge, playerLink } from "../../platform/old/parts.js";
import { empty } from "../../platform/old/states.js";
import { count, dateAndTime, dotted, duration, isolated, number } from "../../platform/text/format.js";
import { gameName, gameTerms } from "../../platform/text/names.js";
import { dismiss, playerActs, toggleBan, toggleVoid } from "./acts.jsx";

/**
 * @import { Visit } from "../../platform/app/router.jsx"
 * @import { Player } from "../../platform/net/protocol.js"
 * @import { Entry, FlaggedGame as Game, QueueItem as Item } from "../../platform/net/replies.js"
 *
 * @typedef {Item | Entry} Subject
 */

const DEEDS = {
  dismiss: "dismissed an item on",
  rename: "renamed",
  ban: "banned",
  unban: "lifted the ban on",
  void: "voided a game of",
  unvoid: "restored a game of",
  promote: "made a moderator of",
  demote: "took the role from",
};

/** @param {Visit} visit */
export async function page({ query, signal }) {
  const isLog = query.has("log");
  const before = query.get("before") ?? undefined;
  const content = h("div", { class: "stack", tabindex: -1 });
  async function load() {
    const found = await (isLog ? get("moderation/log", { query: { before } }) : get("moderation/queue"));
    refill(content, [found, today()], () => ("entries" in found ? log(found) : queue(found)));
  }
  // Others act meanwhile, and daily games get their reviews at midnight. An open dialog stays as it is.
  const refresh = () => void load().catch(() => null);
  onReturn(refresh, signal);
  dayChanges.listen(refresh, signal);
  await load();
  const views = tabs("View", [
    ["Queue", "/moderation", !isLog],
    ["Log", "/moderation?log", isLog],
  ]);
  const heading = h("div", "heading-row wraps", h("h1", {}, "Moderation"), actions(views));
  return h("div", "page narrow", heading, content);
}

/** @param {{items: Item[], more: boolean}} found */
function queue({ items, more }) {
  if (items.length === 0) return empty("Nothing is waiting.", button("Look again", redraw));
  const size = `${count(items.length, "item")}, oldest first.${more ? " More wait behind them." : ""}`;
  return [h("p", "muted", size), ...items.map(queueItem)];
}

/** @param {Item} item */
function queueItem({ player, race, game, banned, protected: isProtected, reasons, created_at }) {
  const mayVoid = race && game?.status === "finished" && game.reason !== "aborted";
  const title = h("h2", "row-title", playerLink(player), banned && [" ", badge("Banned", "bad")]);
  return h(
    "section",
    { class: "panel stack", "aria-label": player.name },
    h("hgroup", {}, title, h("p", "help", dotted(`Since ${dateAndTime(created_at)}`, game && facts(game)))),
    h(
      "ul",
      "points",
      reasons.map((reason) => h("li", {}, reason)),
    ),
    actions(
      reviewLink(race, game),
      button("Dismiss", () => dismiss(player, race), "small"),
      mayVoid && !game.voided && button("Void", () => toggleVoid(race, nameOf(player, game), false), "small"),
      !isProtected && !player.deleted && playerActs(player, banned),
    ),
  );
}

/** @param {Player | null} player @param {Game} game */
const nameOf = (player, game) => dotted(player && isolated(player.name), facts(game));

/** @param {Game} game */
function facts(game) {
  const { status, reason, clock_ms, score, day, voided } = game;
  const isOver = status === "finished";
  return dotted(
    gameName(game),
    gameTerms(game),
    isOver ? (reason === "aborted" ? "Called off" : duration(clock_ms)) : "Not over yet",
    score !== null && `${number(score)} points`,
    voided && "Voided",
    // A moderator plays the daily deal too, so it is kept from them as from anybody.
    isOver && isDayOpen(day) && "Review from 00:00 UTC",
  );
}

/** @param {string | null} race @param {Game | null} game */
const reviewLink = (race, game) =>
  game?.status === "finished" &&
  game.reason !== "aborted" &&
  !isDayOpen(game.day) &&
  link(`/review/${race}`, "Review", "small");

/** @param {{entries: Entry[], next: number | null}} found */
function log({ entries, next }) {
  if (entries.length === 0) return empty("Nothing has been done yet.");
  const older = next !== null && actions(link(`/moderation?log&before=${next}`, "Older"));
  return h(
    "section",
    { class: "panel stack", "aria-label": "Log" },
    h("ul", "rows", entries.map(logLine)),
    older,
  );
}

/** @param {Entry} entry */
function logLine({ at, moderator, act, player, race, game, banned, protected: isProtected, old_name, why }) {
  const who = moderator ? playerLink(moderator) : "The operator";
  const whom = player ? playerLink(player) : "several players";
  const steps = [
    reviewLink(race, game),
    act === "void" &&
      race &&
      game?.voided &&
      button("Undo", () => toggleVoid(race, nameOf(player, game), true), "small"),
    act === "ban" &&
      player &&
      banned &&
      !player.deleted &&
      !isProtected &&
      button("Undo", () => toggleBan(player, true), "small"),
  ];
  return h(
    "li",
    {},
    h(
      "div",
      "row-text",
      h("span", "row-title", who, ` ${DEEDS[act]} `, whom),
      why && h("bdi", {}, why),
      h(
        "span",
        "help",
        dotted(dateAndTime(at), old_name && `Was ${isolated(old_name)}`, game && facts(game)),
      ),
    ),
    steps.some(Boolean) && h("div", "stack", steps),
  );
}
