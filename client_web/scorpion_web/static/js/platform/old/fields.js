/** Forms and their fields. */

import { explain } from "../net/refusal.js";
import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

let fieldCount = 0;

/**
 * One of a few options, side by side.
 * @param {string} legend @param {Record<string, string>} labels By value. @param {string} current
 * @param {(value: string) => void} onChange @param {(value: string) => string} [describe]
 */
export function choice(legend, labels, current, onChange, describe) {
  const name = `choice-${++fieldCount}`;
  const help = describe && h("p", { class: "help", "aria-live": "polite" }, describe(current));
  const options = Object.entries(labels).map(([value, label]) => {
    const onchange = () => {
      help?.replaceChildren(describe?.(value) ?? "");
      onChange(value);
    };
    return h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === current, onchange }),
      label,
    );
  });
  return h("fieldset", "field", h("legend", {}, legend), h("div", "segments", options), help);
}

/** @param {string} label @param {string} help @param {boolean} checked @param {(on: boolean) => void} onChange */
export function toggle(label, help, checked, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", "toggle", h("span", {}, label, h("span", "help", help)), input);
}

/** @param {string} label @param {Attributes} attributes @param {string} [help] */
export function textField(label, attributes, help) {
  const id = `field-${++fieldCount}`;
  return h(
    "div",
    "field",
    h("label", { for: id }, label),
    h("input", { id, type: "text", required: true, "aria-describedby": help && `${id}-help`, ...attributes }),
    help && h("p", { id: `${id}-help`, class: "help" }, help),
  );
}

/**
 * A form that shows a refusal in place, and cannot be sent twice at once.
 * @param {Child} fields @param {string} submitLabel
 * @param {(values: Record<string, string>) => Promise<unknown>} send @param {string} [look]
 */
export function form(fields, submitLabel, send, look = "primary") {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = h("button", { type: "submit", class: `button ${look}` }, submitLabel);
  const element = h("form", { class: "stack", onsubmit }, fields, problem, submit);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (submit.ariaBusy) return;
    submit.ariaBusy = "true";
    problem.replaceChildren();
    try {
      await send(
        Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])),
      );
    } catch (error) {
      problem.replaceChildren(explain(error));
      submit.scrollIntoView({ block: "nearest" });
    } finally {
      submit.ariaBusy = null;
    }
  }
  return element;
}
