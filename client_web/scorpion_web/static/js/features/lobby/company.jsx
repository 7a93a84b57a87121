/** Who is online, who waits for an opponent, and which races can be watched. */

import { me } from "../../platform/app/session.js";
import { button } from "../../platform/old/controls.js";
import { h, refill, setText } from "../../platform/old/dom.js";
import { badge, linkRow, panel, playerName } from "../../platform/old/parts.js";
import { count, dotted } from "../../platform/text/format.js";
import { gameName, gameTerms, timeLimit } from "../../platform/text/names.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { partyRow } from "./party-row.jsx";

/**
 * @import { Visit } from "../../platform/app/router.jsx"
 * @import { Challenge, ListedParty, LiveRace, Lobby } from "../../platform/net/replies.js"
 * @typedef {import("../../platform/base/channel.js").Channel<Lobby | null>} Feed
 */

const SHOWN_AT_FIRST = 4;

/** @param {Feed} feed @param {AbortSignal} signal */
export function onlineCount(feed, signal) {
  const element = h("span", "online help");
  feed.listen((lobby) => {
    // The count is a few seconds old, and may not have the visitor yet.
    const online = lobby ? Math.max(lobby.online, me().player ? 1 : 0) : 0;
    setText(element, lobby ? `${online ? count(online, "player") : "No players"} online` : "");
    element.classList.toggle("some", online > 0);
  }, signal);
  return element;
}

/** Open challenges and listed parties, less the visitor's own. @param {Feed} feed @param {Visit} visit */
export function waitingList(feed, visit) {
  const element = h("div", { class: "waiting-list stack", tabindex: -1, hidden: true });
  const list = shortList(element, visit.place, "waiting");
  feed.listen((lobby) => {
    element.hidden = false;
    if (!lobby) return list([], "The server cannot say who is here just now.");
    const { player, parties: own } = me();
    const challenges = lobby.challenges.filter((challenge) => challenge.player.id !== player?.id);
    const parties = lobby.parties.filter(({ party }) => !own.some((mine) => mine.party === party));
    const isBot = (/** @type {Challenge} */ challenge) => challenge.player.kind === "bot";
    list(
      [...challenges.filter((each) => !isBot(each)), ...parties, ...challenges.filter(isBot)],
      "No open challenges or parties.",
    );
  }, visit.signal);
  return element;
}

/** @param {Feed} feed @param {Visit} visit */
export function liveRaces(feed, visit) {
  const content = h("div", { class: "stack", tabindex: -1 });
  const list = shortList(content, visit.place, "live");
  const element = panel("Live races", content);
  element.hidden = true;
  feed.listen((lobby) => {
    element.hidden = !lobby?.races.length;
    list(lobby?.races ?? [], "");
  }, visit.signal);
  return element;
}

/**
 * Gives the function that draws a list, of which only the head shows until the rest is asked for.
 * @param {HTMLElement} element @param {Visit["place"]} place @param {"waiting" | "live"} name
 */
function shortList(element, place, name) {
  /** @param {(Challenge | ListedParty | LiveRace)[]} entries @param {string} ifEmpty */
  return function draw(entries, ifEmpty) {
    const shown = entries.slice(0, Math.max(SHOWN_AT_FIRST, place[name] ?? 0));
    const showAll = () => {
      place[name] = entries.length;
      ignoreSecondTap();
      draw(entries, ifEmpty);
    };
    refill(element, [entries, shown.length, ifEmpty], () => [
      shown.length ? h("ul", "rows", shown.map(row)) : h("p", "help", ifEmpty),
      shown.length < entries.length && button(`Show ${entries.length - shown.length} more`, showAll, "small"),
    ]);
  };
}

/** @param {Challenge | ListedParty | LiveRace} entry */
function row(entry) {
  if ("party" in entry)
    return partyRow(entry, entry.members < entry.size ? badge("Open party", "accent") : badge("Full party"));
  if ("player" in entry) {
    const terms = dotted("Challenge", gameTerms(entry), timeLimit(entry));
    return linkRow(`/race/${entry.race}?challenge`, playerName(entry.player), terms, badge("Race", "accent"));
  }
  const [first, second] = entry.players.map((player) => playerName(player));
  const title = [first, second && h("span", "help", " v "), second];
  return linkRow(
    `/race/${entry.race}`,
    title,
    dotted(gameName(entry), gameTerms(entry)),
    badge("Live", "good"),
  );
}
