/** Chooses the language among those that the page lists, and fetches its catalogue and no other. */

import { addMessages } from "./text.js";

/** @param {string} tag */
const listing = (tag) => document.querySelector(`meta[name="text-${CSS.escape(tag)}" i]`);

export const language = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]).find(listing) ?? "en";
const addresses = listing(language)?.getAttribute("content")?.split(" ") ?? [];
/** @type {Record<string, Promise<void>>} */
const parts = {};

/** @param {string} chunk */
const loadText = (chunk) =>
  (parts[chunk] ??= import(String(addresses.find((it) => it.endsWith(`-${chunk}.js`)))).then((part) => {
    addMessages(part, part.language);
    document.documentElement.lang = part.language;
    document.documentElement.dir = part.direction;
  }));

/** What the main script says. */
export const loadFirstText = () => loadText("main");

/** A chunk, once it has its text too. @template Chunk @param {string} name @param {Promise<Chunk>} chunk */
export const withText = async (name, chunk) =>
  (await Promise.all([chunk, ...["main", "game", name].map(loadText)]))[0];
