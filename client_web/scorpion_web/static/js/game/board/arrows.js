/** Arrows over a board. Each joins two of its elements, and follows them when the board is resized. */

import { fill, svg } from "../../platform/ui/dom.js";

export class Arrows {
  element = svg("svg", { class: "arrows", "aria-hidden": "true" });

  /** @type {Element[][]} */
  #ends = [];
  #observer = new ResizeObserver(() => this.#draw());

  /** @param {Element[][]} ends Where each arrow starts, and what it points at. */
  show(ends) {
    this.#ends = ends;
    this.#observer.disconnect();
    // An observer reports once as it starts, when the page has been laid out: that draws the arrows.
    if (ends.length) this.#observer.observe(this.element.parentElement ?? this.element);
    else fill(this.element);
  }

  #draw() {
    const origin = this.element.getBoundingClientRect();
    const arrows = this.#ends.map(([from, to]) => {
      const [start, end] = [from, to].map((element) => element.getBoundingClientRect());
      // It starts beside the rank and the suit, which stay readable.
      const side = end.left < start.left ? 0.1 : 0.9;
      const x = start.left + side * start.width;
      const y = start.top + Math.min(start.height / 2, 0.7 * start.width);
      const [dx, dy] = [end.left + end.width / 2 - x, end.top + 0.62 * end.height - y];
      return svg("path", {
        d: outline(Math.hypot(dx, dy), 3.5 + end.width / 16, dx < 0 ? 1 : -1),
        transform: `translate(${x - origin.left} ${y - origin.top})rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
      });
    });
    fill(this.element, arrows);
  }
}

/**
 * A bowed arrow from the origin along the x axis, widening towards its head.
 * @param {number} length @param {number} width @param {number} bow The side that it bows to: 1 or -1.
 */
function outline(length, width, bow) {
  const rise = (bow * length) / 7;
  const slope = Math.atan2(-rise, length / 2);
  /** A point of the head. @param {number} back From the tip. @param {number} aside From the shaft's middle. */
  const at = (back, aside) =>
    `${length - width * (back * Math.cos(slope) + aside * Math.sin(slope))},${width * (aside * Math.cos(slope) - back * Math.sin(slope))}`;
  const middle = length / 2 - width;
  const head = [at(2.8, -0.65), at(3.1, -1.9), at(0, 0), at(3.1, 1.9), at(2.8, 0.65)].join(" ");
  return `M0,-1Q${middle},${rise - width / 2} ${head.replace(" ", "L")}Q${middle},${rise + width / 2} 0,1z`;
}
