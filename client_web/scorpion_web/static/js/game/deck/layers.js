/**
 * A drawing is a list of layers, back to front. A layer is a colour from the style sheet, an SVG path and,
 * if the path is a line and not a shape, its width.
 * @typedef {[colour: string, path: string, lineWidth?: number]} Layer
 */

import { svg } from "../../platform/ui/dom.js";

/** The outline of the picture on every card: 88 by 104, with x = 0 in its middle. */
export const PANEL = "M-39,0H39q5,0 5,5V99q0,5 -5,5H-39q-5,0 -5,-5V5q0,-5 5,-5z";

/** @param {number} x @param {number} y @param {number} rx @param {number} [ry] */
export const oval = (x, y, rx, ry = rx) =>
  `M${x},${y - ry}a${rx} ${ry} 0 0 0 0,${2 * ry}a${rx} ${ry} 0 0 0 0,${-2 * ry}z`;

/** Adds a path's reflection in x = 0. Its points must be written `x,y`. @param {string} path */
export const withReflection = (path) => path + path.replace(/-?[\d.]+(?=,)/g, (x) => ` ${-x}`);

/** The whole of a drawing, from its right half. @param {Layer[]} half @returns {Layer[]} */
export const symmetric = (half) => half.map(([colour, path, width]) => [colour, withReflection(path), width]);

/** @param {Layer[]} layers */
export const paths = (layers) =>
  layers.map(([colour, d, width]) => {
    const paint = `var(--${colour})`;
    return svg(
      "path",
      width ? { d, fill: "none", stroke: paint, "stroke-width": width } : { d, fill: paint },
    );
  });
