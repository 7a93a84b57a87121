/**
 * Holds each translation to the English catalogue, and names every fault. Usage: check-text.js [LANGUAGE or FILE]...
 * A missing message is printed with its English and comment, ready to be translated.
 */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, Visitor } from "@fluent/syntax";
import { languageOf, STATIC } from "./catalogue.js";

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
/** A category that only millions or fractions have is left to the default variant. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** What a message uses: the values that it shows, its selections, and what else it refers to. */
class Uses extends Visitor {
  shown = new Set();
  selections = [];
  references = [];

  constructor(entry) {
    super();
    this.visit(entry);
  }

  visitVariableReference({ id }) {
    this.shown.add(`$${id.name}`);
  }

  visitFunctionReference({ id, arguments: { positional } }) {
    if (id.name === "CARD") this.shown.add(`CARD($${positional[0]?.id?.name})`);
    else if (id.name === "NUMBER") this.visit(positional[0]);
    else this.references.push(`${id.name}()`);
  }

  visitTermReference({ id }) {
    this.references.push(`-${id.name}`);
  }

  /** It may lie in a part of the catalogue that has not been fetched. */
  visitMessageReference({ id }) {
    this.references.push(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    const on = [...new Uses(selector).shown][0];
    if (on) this.selections.push({ on, keys: variants.map(({ key }) => key.name ?? key.value) });
    for (const { value } of variants) this.visit(value);
  }

  get values() {
    return new Set([...this.shown, ...this.selections.map(({ on }) => on)]);
  }

  keysFor(value) {
    return this.selections.flatMap(({ on, keys }) => (on === value ? keys : []));
  }
}

function read(source, faults) {
  const text = source.replace(/^\uFEFF|\r/g, "");
  const entries = new Map();
  for (const entry of parse(text).body) {
    if (entry.type === "Junk") {
      const [{ span, message }] = entry.annotations;
      faults.push(
        `line ${text.slice(0, span.start).split("\n").length}: ${message}\n${entry.content.trim()}`,
      );
    } else if (entry.id) {
      const id = (entry.type === "Term" ? "-" : "") + entry.id.name;
      if (entries.has(id)) faults.push(`${id}: is there twice`);
      if (!entry.value) faults.push(`${id}: has no text`);
      entries.set(id, { uses: new Uses(entry), source: text.slice(entry.span.start, entry.span.end) });
    }
  }
  return entries;
}

/** The categories that these keys leave without a variant. An exact number stands for a category that has no other. */
function lacking(keys, rules) {
  const needed = COUNTS.filter((count) => !keys.includes(String(count))).map((count) => rules.select(count));
  return [...new Set(needed)].filter((category) => !keys.includes(category));
}

function* differences(id, uses, english, language) {
  const { values } = english;
  for (const value of english.shown) if (!uses.shown.has(value)) yield `lacks { ${value} }`;
  for (const value of uses.values) {
    const isCase = value === "$case" && id.startsWith("card-name-");
    if (!values.has(value) && !isCase) yield `has { ${value} }, which the English does not`;
  }
  for (const value of values) {
    const own = english.keysFor(value).filter((key) => !CATEGORIES.includes(key));
    for (const key of new Set(own))
      if (!uses.keysFor(value).includes(key)) yield `lacks [${key}] for ${value}`;
  }
  for (const { on, keys } of uses.selections) {
    if (![...keys, ...english.keysFor(on)].some((key) => key !== "other" && CATEGORIES.includes(key)))
      continue;
    const rules = new Intl.PluralRules(language, { type: id === "format-ordinal" ? "ordinal" : "cardinal" });
    for (const category of lacking(keys, rules)) yield `lacks the plural form [${category}] for ${on}`;
  }
}

/** The faults of a catalogue, given its source and that of the English. */
export function faultsOf(language, source, englishSource) {
  const faults = [];
  const [entries, english] = [read(source, faults), read(englishSource, [])];
  for (const [id, { uses }] of entries) {
    for (const name of uses.references)
      if (name[0] !== "-" || !entries.has(name))
        faults.push(`${id}: refers to ${name}, which is no term of this file`);
    if (english.has(id))
      for (const fault of differences(id, uses, english.get(id).uses, language))
        faults.push(`${id}: ${fault}`);
    else if (id[0] !== "-") faults.push(`${id}: is not in the English catalogue`);
  }
  for (const [id, entry] of english) if (!entries.has(id)) faults.push(`${id}: is missing\n${entry.source}`);
  return faults;
}

/** By language, the source of all its files. */
export function readSources(folder = join(STATIC, "text")) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".ftl"));
  const sources = {};
  for (const path of paths.sort())
    sources[languageOf(path)] =
      `${sources[languageOf(path)] ?? ""}${readFileSync(join(folder, path), "utf8")}\n`;
  return sources;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const sources = readSources();
  const named = process.argv.slice(2).map((name) => basename(name, ".ftl"));
  for (const language of named.length ? named : Object.keys(sources)) {
    const faults = faultsOf(language, sources[language] ?? "", sources.en);
    for (const fault of faults) process.stdout.write(`${language}: ${fault}\n`);
    process.stdout.write(
      `${language} has ${faults.length || "no"} fault${faults.length === 1 ? "" : "s"}.\n`,
    );
    if (faults.length) process.exitCode = 1;
  }
}
