/** The HTTP API. The browser sends the session's cookie by itself. */

import { whileBusy } from "./busy.js";
import { Refusal } from "./refusal.js";

/**
 * @import { Day, Month, Tries, Win } from "./deal-replies.js"
 * @import { Player } from "./protocol.js"
 * @import { Analysis, GameRecord, GhostOffer, History, Ladder, Leaderboard, Lobby, Me, OfflineDeal, OwnedBot, Profile } from "./replies.js"
 */

const PATIENCE_MS = 60_000;
const NO_ANSWER = { code: "unavailable", message: "The server cannot be reached just now." };

/** @param {string} path @param {RequestInit} [options] @param {"json" | "blob"} [form] That of a successful reply. */
export const request = (path, options, form = "json") => whileBusy(() => requestOnce(path, options, form));

/** @param {string} path @param {RequestInit | undefined} options @param {"json" | "blob"} form */
async function requestOnce(path, options, form) {
  let response;
  let body;
  try {
    response = await fetch(`/api/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
    body = await response[response.ok ? form : "json"]();
  } catch {
    throw new Refusal(NO_ANSWER);
  }
  if (!response.ok) throw new Refusal(body?.code ? body : NO_ANSWER);
  return body;
}

/**
 * All tabs share the cookie, so each names the player that it shows. The server acts for no other.
 * @param {Player | null} player @returns {Record<string, string>}
 */
const onBehalfOf = (player) => (player ? { "Scorpion-Player": player.id } : {});

/** @param {string} path @param {object | undefined} body @param {Player | null} player @returns {Promise<unknown>} */
export function post(path, body, player) {
  const headers = { "Content-Type": "application/json", ...onBehalfOf(player) };
  return request(path, { method: "POST", headers, body: JSON.stringify(body ?? {}) });
}

/** It may be long, so it has no time limit. @param {Player} player @returns {Promise<Blob>} */
export const getExport = (player) =>
  request("me/export", { headers: onBehalfOf(player), signal: null }, "blob");

/** @type {(owner: Player) => Promise<{bots: OwnedBot[], limit: number}>} */
export const getBots = (owner) => request("me/bots", { headers: onBehalfOf(owner) });

/** @returns {Promise<Me>} */
export const getMe = () => request("me");

/** @param {string} version That of the last reply. @returns {Promise<Lobby>} */
export const getLobby = (version) => request(`lobby?version=${version}`);

/** @type {(rules?: string) => Promise<{ghost: GhostOffer | null}>} */
export const getGhostOffer = (rules) => request(`me/ghost${rules ? `?rules=${rules}` : ""}`);

/** @param {string} race @returns {Promise<GameRecord>} */
export const getRecord = (race) => request(`races/${race}`);

/** In a race of many, only the seat that is named is analysed. @param {string} race @param {number} [seat] @returns {Promise<Analysis>} */
export const getAnalysis = (race, seat) =>
  request(`races/${race}/analysis${seat === undefined ? "" : `?seat=${seat}`}`);

/** @param {string} race @param {string | null} seat @returns {Promise<Win>} */
export const getWin = (race, seat) =>
  request(`races/${race}/win${seat ? `?${new URLSearchParams({ seat })}` : ""}`);

/** @param {string} race Any finished game on the deal. @returns {Promise<Tries>} */
export const getTries = (race) => request(`races/${race}/tries`);

/** @param {string} day @returns {Promise<Day>} */
export const getDay = (day) => request(`daily/${day}`);

/** @param {string} [month] Such as `2026-12`; by default, this one. @returns {Promise<Month>} */
export const getMonth = (month) => request(month ? `daily?month=${month}` : "daily");

/** @param {Record<string, string>} query @returns {Promise<Leaderboard>} */
export const getLeaderboard = (query) => request(`leaderboard?${new URLSearchParams(query)}`);

/** @param {string} player @returns {Promise<Ladder>} */
export const getLadder = (player) => request(`players/${player}/ladder`);

/** @param {string} player @returns {Promise<Profile>} */
export const getProfile = (player) => request(`players/${player}`);

/** @returns {Promise<Pick<Me, "parties">>} */
export const getOwnParties = () => request("me/parties");

/** @param {string} player @param {string | null} before @returns {Promise<History>} */
export const getHistory = (player, before) =>
  request(`players/${player}/games${before ? `?${new URLSearchParams({ before })}` : ""}`);

/** @type {(rules: string) => Promise<{deals: OfflineDeal[]}>} */
export const getOfflineDeals = (rules) => request(`offline/deals?rules=${rules}`);
