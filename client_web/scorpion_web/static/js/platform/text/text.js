/** Every sentence comes from the catalogue, whole. Ask for one when it is shown, never as a module loads. */

import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * @import { Messages } from "./messages.js"
 * @import { ComponentChild } from "preact"
 * @typedef {keyof Messages} MessageId
 */
/**
 * @template {MessageId} Id @template Value
 * @typedef {[Messages[Id]] extends [never] ? [] : [Record<Messages[Id], Value>]} Values
 */

/** Stands for an element while its sentence is formatted. It is a noncharacter, which text never holds. */
const SLOT = "\uFDD0";

/** @type {FluentBundle | undefined} */
let bundle;

/** The locale for `Intl`. */
export const locale = () => bundle?.locales[0];

/** @param {{source: string, transform?: (text: string) => string}} part `transform` alters every literal. */
export function addMessages({ source, transform }, language = "en") {
  // The site's English is British. Only names are isolated, so that a copied figure holds no hidden marks.
  bundle ??= new FluentBundle(language === "en" ? "en-GB" : language, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(source));
}

/** For the service worker, which outlasts a change of language. */
export function forgetMessages() {
  bundle = undefined;
}

/** A name inside plain text, fenced off as `<bdi>` would, unless it already is. @param {string} name */
export const isolated = (name) => (name.startsWith("\u2068") ? name : `\u2068${name}\u2069`);

/**
 * For an id that comes from outside, and may be unknown here. A value called `name` or `…Name` is isolated.
 * @param {string} id @param {Record<string, unknown>} [values]
 */
export function tIfKnown(id, values = {}) {
  const pattern = bundle?.getMessage(id)?.value;
  if (!pattern) return undefined;
  const fenced = Object.entries(values).map(([key, value]) => [
    key,
    /^name$|Name$/.test(key) ? isolated(String(value)) : value,
  ]);
  return bundle?.formatPattern(pattern, Object.fromEntries(fenced), []);
}

/** @param {string} id @param {Record<string, unknown>} [values] */
function format(id, values) {
  const text = tIfKnown(id, values);
  if (text === undefined) throw new Error(`The message ${id} is not loaded.`);
  return text;
}

/** @type {<Id extends MessageId>(id: Id, ...values: Values<Id, string | number>) => string} */
export const t = format;

/** As `t`, but a value may be an element, such as a link. @type {<Id extends MessageId>(id: Id, ...values: Values<Id, ComponentChild>) => ComponentChild[]} */
export const rich = (id, ...[given]) => {
  /** @type {Record<string, ComponentChild>} */
  const values = given ?? {};
  const slots = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === "object" ? SLOT + key + SLOT : String(value).includes(SLOT) ? "" : value,
  ]);
  return format(id, Object.fromEntries(slots))
    .split(SLOT)
    .map((piece, index) => (index % 2 ? values[piece] : piece));
};
