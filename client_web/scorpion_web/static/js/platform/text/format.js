/** Numbers, times and dates as they are shown. */

/** @import { Rating } from "../net/protocol.js" */

const DAY_SECONDS = 86_400;

/** Such as `4:07`, `1:04:07` or, for a solo game left lying, `6d 2h`. @param {number} ms */
export function duration(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600) % 24, Math.floor(seconds / 60) % 60];
  if (seconds >= DAY_SECONDS) return `${Math.floor(seconds / DAY_SECONDS)}d ${hours}h`;
  const rest = twoDigits(seconds % 60);
  return hours ? `${hours}:${twoDigits(minutes)}:${rest}` : `${minutes}:${rest}`;
}

/** @param {number} value */
const twoDigits = (value) => String(value).padStart(2, "0");

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} amount @param {string} noun */
export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** Such as `21st`. @param {number} place */
export function ordinal(place) {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return place + ((!isTeen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

/** A provisional rating carries a question mark. @param {Rating} rating */
export const ratingText = ({ value, provisional }) => `${value}${provisional ? "?" : ""}`;

/** @param {number} at Milliseconds since 1970. */
export const date = (at) => new Date(at).toLocaleDateString("en-GB", { dateStyle: "medium" });

/** In the reader's time zone. @param {number} at */
export const dateAndTime = (at) =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {string} day A UTC day, such as `2026-12-25`. */
export const dayName = (day) =>
  new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** A name inside plain text, fenced off as `<bdi>` would. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {(string | false | null | undefined)[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
