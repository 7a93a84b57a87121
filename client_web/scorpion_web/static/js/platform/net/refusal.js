import { dateAndTime } from "../text/format.js";
import { t, tIfKnown } from "../text/text.js";

/** @typedef {{code: string, message: string, reason?: string, params?: Record<string, unknown>, party?: string | null}} Answer */

/** The server's no in the reader's language or, until that part of the catalogue has come, in its own English. @param {Answer} answer */
export function wordRefusal({ message, reason, params = {} }) {
  if (!reason) return message;
  const values = Object.entries(params).map(([key, value]) => [key, value ?? "none"]);
  const minutes = Number(params.window_s) / 60;
  // A time with no zone is read and shown in the same one, so it keeps its hour.
  if (reason.startsWith("start_")) values.push(["start", dateAndTime(Date.parse(String(params.start)))]);
  return (
    tIfKnown(`refusal-${reason}`, { ...Object.fromEntries(values), minutes }) ??
    tIfKnown("refusal-other", { detail: message }) ??
    message
  );
}

/** A no from the server, or no answer at all. Its message is fit to show. */
export class Refusal extends Error {
  /** @param {Partial<Answer> & {code: string}} answer */
  constructor({ code, message, reason, party }) {
    super(message);
    this.code = code;
    /** The exact cause, if it was the server that refused. */
    this.reason = reason;
    this.party = party;
  }
}

/** @param {string} message Why the server could not be asked. */
export const unavailable = (message) => new Refusal({ code: "unavailable", message });

/** @param {string} request The type of the message that could not be sent. */
export const needsConnection = (request = "") => unavailable(t("net-needs-connection", { request }));

/** Whether the same request may succeed a little later. @param {string} code */
export const isPassing = (code) => ["unavailable", "server_full", "rate_limited"].includes(code);

/** What to tell the player. Anything but a refusal is a bug, so the console gets it too. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return t("net-page-fault");
}

/** For a `catch`: null if there is no such thing. Any other failure is thrown again. @param {unknown} error */
export function nullIfMissing(error) {
  if (error instanceof Refusal && error.code === "not_found") return null;
  throw error;
}
