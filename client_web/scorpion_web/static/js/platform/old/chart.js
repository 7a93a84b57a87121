/** Line charts that stretch to their box. */

import { svg } from "./dom.js";

/** The path through evenly spaced values. @param {number[]} values @param {number} low @param {number} high */
function pathThrough(values, low, high) {
  const points = values.map((_, index) => pointOf(values, index, low, high));
  return `M${points.join("L")}h0`;
}

/** @param {number[]} values @param {number} index @param {number} low @param {number} high */
function pointOf(values, index, low, high) {
  const x = values.length > 1 ? index / (values.length - 1) : 0.5;
  return `${(100 * x).toFixed(2)} ${((100 * (high - values[index])) / (high - low)).toFixed(2)}`;
}

/**
 * @param {string} label What it shows, for those who cannot see it.
 * @param {{values: number[], colour: string, dots?: number[]}[]} lines `dots` are the indexes to mark.
 * @param {number} low @param {number} high
 */
export function chart(label, lines, low, high) {
  const drawn = lines.map(({ values, colour, dots = [] }) =>
    svg(
      "g",
      { class: colour },
      svg("path", { d: pathThrough(values, low, high) }),
      dots.map((index) => svg("path", { class: "dot", d: `M${pointOf(values, index, low, high)}h0` })),
    ),
  );
  return svg(
    "svg",
    { class: "chart", viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "grid", d: "M0 0h100M0 50h100M0 100h100" }),
    drawn,
  );
}
