/** A no from the server, or no answer at all. Its message is fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, reason?: string, params?: Record<string, unknown>, party?: string | null}} answer */
  constructor({ code, message, reason, params = {}, party }) {
    super(message);
    this.code = code;
    /** The exact cause, if it was the server that refused. */
    this.reason = reason;
    this.params = params;
    this.party = party;
  }
}

/** @param {string} request What was asked for, as the start of a sentence. */
export const needsConnection = (request) =>
  new Refusal({ code: "unavailable", message: `${request} needs a connection. Try again in a moment.` });

/** Whether the same request may succeed a little later. @param {string} code */
export const isPassing = (code) => ["unavailable", "server_full", "rate_limited"].includes(code);

/** What to tell the player. Anything but a refusal is a bug, so the console gets it too. @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return "Something went wrong on this page. Reloading may help.";
}

/** For a `catch`: null if there is no such thing. Any other failure is thrown again. @param {unknown} error */
export function nullIfMissing(error) {
  if (error instanceof Refusal && error.code === "not_found") return null;
  throw error;
}
