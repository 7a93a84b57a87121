/** A party's code, a link or a seed, with whatever a chat has put around it. The core's `parsing/pasted.py` reads it alike. */

const LENGTH = 6;
const SPELLED = /^[2-9CDFHJKMNPQRTVWXY]{6}$/;
const JOIN_LINK = /\/join\/+((?:[a-z0-9-]|%[0-9a-f]{2})+)/i;

/** @param {string} text */
function unescaped(text) {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? "");
}

/** @param {string} text */
const visible = (text) => text.normalize("NFKC").replace(/\p{Cf}/gu, "");

/** An invite from an address, without the end of the sentence that it stood in. @param {string} pasted */
export const findInvite = (pasted) => visible(pasted).match(/[a-z0-9]+/i)?.[0];

/** The path of a link to a club or a contest, or undefined if the text holds none. @param {string} pasted */
export function findPlace(pasted) {
  const link = /\/(club|contest)\/+([a-z0-9]+)(?:\S*?[?&;](invite=[a-z0-9]+))?/i.exec(
    unescaped(visible(pasted)),
  );
  return link ? `/${link[1].toLowerCase()}/${link[2]}${link[3] ? `?${link[3]}` : ""}` : undefined;
}

/** The seed as the server writes it, or undefined if the text is none. @param {string} pasted */
export const findSeed = (pasted) =>
  visible(pasted)
    .toLowerCase()
    .replace(/\p{Pd}/gu, "-")
    .match(/^[^\p{L}\p{N}-]*([a-z0-9-]{1,64})[^\p{L}\p{N}-]*$/u)?.[1];

/** The code as the server writes it, or null if the text holds none, or several. @param {string} pasted */
export function findCode(pasted) {
  const text = visible(pasted);
  const link = JOIN_LINK.exec(text) ?? JOIN_LINK.exec(unescaped(text));
  const words =
    visible(unescaped(link?.[1] ?? text))
      .toUpperCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const whole = words.join("");
  if (/^[0-9A-Z]{6}$/.test(whole)) return whole;
  const runs = words.flatMap((_, start) =>
    Array.from({ length: LENGTH }, (_, more) => words.slice(start, start + more + 1).join("")),
  );
  const codes = [...new Set(runs.filter((run) => SPELLED.test(run)))];
  return codes.length === 1 ? codes[0] : null;
}
