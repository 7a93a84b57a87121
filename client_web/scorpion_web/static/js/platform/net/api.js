/** The HTTP API. The browser sends the session's cookie by itself. */

import { t } from "../text/text.js";
import { whileBusy } from "./busy.js";
import { Refusal, wordRefusal } from "./refusal.js";

/**
 * @import { Rules } from "../../rules/board.js"
 * @import { paths } from "./generated/http.js"
 * @import { Player } from "./protocol.js"
 */

/**
 * The routes that take a method, each by its path after `/api/`.
 * @template {"get" | "post"} Method
 * @typedef {{[P in keyof paths as P extends `/api/${infer Path}` ? paths[P][Method] extends object ? Path : never : never]:
 *   paths[P][Method]}} Routes
 */
/** @template Part @typedef {Part extends {content: {"application/json": infer Json}} ? Json : never} JsonOf */
/** @template Route @typedef {Route extends {responses: {200: infer Reply}} ? JsonOf<Reply> : never} ReplyOf */
/** @template Route @typedef {Route extends {requestBody?: infer Body} ? JsonOf<Body> : never} BodyOf */
/** @template Route @typedef {Route extends {parameters: infer Given} ? Given : never} ParametersOf */
/** @typedef {Routes<"get">} Gets */
/** @typedef {Routes<"post">} Posts */

const PATIENCE_MS = 60_000;

/** It is worded when it is read, since the first request can fail before the catalogue has come. */
class Unreachable extends Refusal {
  constructor() {
    super({ code: "unavailable" });
  }

  get message() {
    return t("net-unreachable");
  }
}

/** @param {string} path @param {RequestInit} [options] @param {"json" | "blob"} [form] That of a successful reply. */
const request = (path, options, form = "json") => whileBusy(() => requestOnce(path, options, form));

/** @param {string} path @param {RequestInit | undefined} options @param {"json" | "blob"} form */
async function requestOnce(path, options, form) {
  let response;
  let body;
  try {
    response = await fetch(`/api/${path}`, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
    body = await response[response.ok ? form : "json"]();
  } catch {
    throw new Unreachable();
  }
  if (response.ok) return body;
  throw body?.code ? new Refusal({ ...body, message: wordRefusal(body) }) : new Unreachable();
}

/**
 * All tabs share the cookie, so each names the player that it shows. The server acts for no other.
 * @param {Player | null} player @returns {Record<string, string>}
 */
const onBehalfOf = (player) => (player ? { "Scorpion-Player": player.id } : {});

/** @param {string} route @param {{path?: Record<string, string>, query?: Record<string, unknown>}} parameters */
function addressOf(route, { path = {}, query = {} }) {
  const filled = route.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${filled}?${search}` : filled;
}

/**
 * @template {keyof Gets} Route
 * @param {Route} route @param {ParametersOf<Gets[Route]>} [parameters] @param {Player | null} [player]
 * @returns {Promise<ReplyOf<Gets[Route]>>}
 */
export const get = (route, parameters, player = null) =>
  request(addressOf(route, parameters ?? {}), { headers: onBehalfOf(player) });

/**
 * @template {keyof Posts} Route
 * @param {Route} route @param {BodyOf<Posts[Route]> | undefined} body @param {Player | null} player
 * @param {ParametersOf<Posts[Route]>} [parameters]
 * @returns {Promise<ReplyOf<Posts[Route]>>}
 */
export function post(route, body, player, parameters) {
  const headers = { "Content-Type": "application/json", ...onBehalfOf(player) };
  return request(addressOf(route, parameters ?? {}), {
    method: "POST",
    headers,
    body: JSON.stringify(body ?? {}),
  });
}

/** It may be long, so it has no time limit. @param {Player} player @returns {Promise<Blob>} */
export const getExport = (player) =>
  request("me/export", { headers: onBehalfOf(player), signal: null }, "blob");

/** @param {string} version That of the last reply. */
export const getLobby = (version) => get("lobby", { query: { version } });

/** @param {string} [rules] */
export const getGhostOffer = (rules) => get("me/ghost", { query: { rules: /** @type {Rules} */ (rules) } });

/** @param {string} id */
export const getRecord = (id) => get("races/{id}", { path: { id } });

/** In a race of many, only the seat that is named is analysed. @param {string} id @param {number} [seat] */
export const getAnalysis = (id, seat) => get("races/{id}/analysis", { path: { id }, query: { seat } });

/** @param {string} id @param {string | null} seat */
export const getWin = (id, seat) =>
  get("races/{id}/win", { path: { id }, query: { seat: seat ? Number(seat) : undefined } });

/** @param {string} id That of any finished game on the deal. */
export const getTries = (id) => get("races/{id}/tries", { path: { id } });

/** @param {string} day */
export const getDay = (day) => get("daily/{day}", { path: { day } });

/** @param {string} [month] Such as `2026-12`; by default, this one. */
export const getMonth = (month) => get("daily", { query: { month: month || undefined } });

/** @param {string} id @param {string | null} before */
export const getHistory = (id, before) =>
  get("players/{id}/games", { path: { id }, query: { before: before ?? undefined } });

/** @param {string} rules */
export const getOfflineDeals = (rules) =>
  get("offline/deals", { query: { rules: /** @type {Rules} */ (rules) } });
