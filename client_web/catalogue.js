/** Reads the catalogues under `static/text/`. Run by itself, it writes the types of the English messages. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const STATIC = fileURLToPath(new URL("scorpion_web/static", import.meta.url));

/** @param path Under `static/text/`. */
export const languageOf = (path) => path.match(/^[\w-]+/)[0];

/** By language, each message's source by its id. A language is `xx.ftl`, or a folder `xx/` of such files. */
export function readCatalogues(folder = STATIC) {
  const root = join(folder, "text");
  const languages = {};
  for (const path of readdirSync(root, { recursive: true }).sort()) {
    if (!path.endsWith(".ftl")) continue;
    const language = languageOf(path);
    languages[language] ??= new Map();
    const source = readFileSync(join(root, path), "utf8").replace(/^\uFEFF|\r/g, "");
    for (const [entry, id] of source.matchAll(/^(-?[a-z][\w-]*) *=.*(?:\n+[ }].*)*/gim)) {
      if (languages[language].has(id)) throw new Error(`${path} repeats the message ${id}.`);
      languages[language].set(id, entry);
    }
  }
  return languages;
}

/** The messages that the server words, which no browser fetches. */
export const isForServer = (id) => id.startsWith("server-");

/** Says whether a script names a message: whole, or by the start of a template that ends in a hyphen. */
export function namedBy(script) {
  const whole = new Set(script.match(/(?<=["`])[a-z][\w-]*(?=["`])/g));
  const starts = script.match(/(?<=`)[a-z][\w-]*-(?=\$\{)/g) ?? [];
  return (id) => whole.has(id) || starts.some((start) => id.startsWith(start));
}

/**
 * A language in one part for each chunk, given the chunks' scripts by name. A message that it lacks is in English.
 * Every chunk comes with the parts `main` and `game`, so its own has only what they lack.
 * Refusals are many and seldom seen, so they are left out of `main`.
 */
export function split(messages, english, scripts) {
  const naming = Object.entries(scripts).map(([chunk, script]) => [chunk, namedBy(script)]);
  const parts = Object.fromEntries(naming.map(([chunk]) => [chunk, ""]));
  const partsFor = (id) => {
    const chunks = naming.filter(([, isNamed]) => isNamed(id)).map(([chunk]) => chunk);
    if (isForServer(id)) return [];
    if (id.startsWith("refusal-")) return ["game"];
    if (id.startsWith("-") || chunks.includes("main")) return ["main"];
    return chunks.includes("game") || chunks.length === 0 ? ["game"] : chunks;
  };
  for (const [id, entry] of new Map([...english, ...messages])) {
    for (const part of partsFor(id)) parts[part] += `${entry}\n`;
  }
  return parts;
}

function writeTypes() {
  const lines = [...readCatalogues().en].map(([id, entry]) => {
    const names = [...new Set(entry.match(/(?<=\$)[a-z]\w*/gi))].map((name) => JSON.stringify(name));
    return `  "${id}": ${names.join(" | ") || "never"};\n`;
  });
  const types = `// Written by catalogue.js: the names of each message's values.\nexport interface Messages {\n${lines.join("")}}\n`;
  writeFileSync(join(STATIC, "js/platform/text/messages.d.ts"), types);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeTypes();
