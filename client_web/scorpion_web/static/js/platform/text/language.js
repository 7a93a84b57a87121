/** Chooses the language among those that the page lists, and fetches its catalogue and no other. */

import { addMessages } from "./text.js";

/** @param {string} tag */
const listing = (tag) => document.querySelector(`meta[name="text-${CSS.escape(tag)}" i]`);

const language = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find(listing) ?? "en";
const [first, rest] = listing(language)?.getAttribute("content")?.split(" ") ?? [];

/** @param {string} address */
function once(address) {
  /** @type {Promise<void> | undefined} */
  let loading;
  return () =>
    (loading ??= import(address).then((part) => {
      addMessages(part, part.language);
      document.documentElement.lang = part.language;
      document.documentElement.dir = part.direction;
    }));
}

/** What the main script says. */
export const loadFirstText = once(first);
const loadRest = once(rest);

/** A chunk, once it has its text too. @template Chunk @param {Promise<Chunk>} chunk */
export const withText = async (chunk) => (await Promise.all([chunk, loadFirstText(), loadRest()]))[0];
