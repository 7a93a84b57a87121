/** A party's code or a seed, with whatever a chat has put around it. The core's `parsing/pasted.py` reads it alike. */

const LENGTH = 6;
const SPELLED = /^[2-9CDFHJKMNPQRTVWXY]{6}$/;
const JOIN_LINK = /\/join\/+((?:[a-z0-9-]|%[0-9a-f]{2})+)/i;

/** @param {string} text */
function unescaped(text) {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`_=${run}`).get("_") ?? "");
}

/** @param {string} text */
const visible = (text) => text.normalize("NFKC").replace(/\p{Cf}/gu, "");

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
