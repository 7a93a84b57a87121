/** Joins hand-built elements and views. */

import { createElement, render } from "preact";
import { Host } from "../ui/host.jsx";
import { h } from "./dom.js";

/** Hand-built elements inside a view. Call it once, not on each draw. @param {import("./dom.js").Child[]} nodes */
export const toView = (...nodes) =>
  nodes.flat(2).some(Boolean) ? createElement(Host, { node: h("div", "contents", ...nodes) }) : null;

/** A view inside hand-built elements, until the signal ends. @param {import("preact").ComponentChild} view @param {AbortSignal} [signal] */
export function toNode(view, signal) {
  const box = h("div", "contents");
  render(view, box);
  signal?.addEventListener("abort", () => render(null, box));
  return box;
}
