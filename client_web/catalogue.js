/** Reads the catalogues under `static/text/`. Run by itself, it writes the types of the English messages. */

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const STATIC = fileURLToPath(new URL("scorpion_web/static", import.meta.url));

/** By language, each message's source by its id. A language is `xx.ftl`, or a folder `xx/` of such files. */
export function readCatalogues(folder = STATIC) {
  const root = join(folder, "text");
  const languages = {};
  for (const path of readdirSync(root, { recursive: true }).sort()) {
    if (!path.endsWith(".ftl")) continue;
    const [language] = path.match(/^[\w-]+/);
    languages[language] ??= new Map();
    const source = readFileSync(join(root, path), "utf8").replace(/^\uFEFF|\r/g, "");
    for (const [entry, id] of source.matchAll(/^(-?[a-z][\w-]*) *=.*(?:\n+[ }].*)*/gim)) {
      if (languages[language].has(id)) throw new Error(`${path} repeats the message ${id}.`);
      languages[language].set(id, entry);
    }
  }
  return languages;
}

/** Says whether a script names a message: whole, or by the start of a template that ends in a hyphen. */
export function namedBy(script) {
  const whole = new Set(script.match(/(?<=["`])[a-z][\w-]*(?=["`])/g));
  const starts = script.match(/(?<=`)[a-z][\w-]*-(?=\$\{)/g) ?? [];
  return (id) => whole.has(id) || starts.some((start) => id.startsWith(start));
}

/**
 * A language in two parts: what the main script names, and the rest. A message that it lacks is in English.
 * Refusals are many and seldom seen, so they are all in the second part.
 */
export function split(messages, english, mainScript) {
  const isNamed = namedBy(mainScript);
  const parts = { first: "", rest: "" };
  for (const [id, entry] of new Map([...english, ...messages])) {
    const isFirst = id.startsWith("-") || (isNamed(id) && !id.startsWith("refusal-"));
    parts[isFirst ? "first" : "rest"] += `${entry}\n`;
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
