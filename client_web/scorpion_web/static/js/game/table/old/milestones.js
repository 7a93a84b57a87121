import { h, refill } from "../../../platform/old/dom.js";
import { icon } from "../../../platform/old/icons.js";
import { duration } from "../../../platform/text/format.js";

/** @import { GameSource, Part } from "./source.js" */

/** @param {GameSource} source @param {{follow: Function, milestones: {text: string, ms: number | null}[]}} story @returns {Part} */
export function milestones(source, story) {
  const list = h("ol");
  const why = h("p", {}, icon("eye"), "This game is blind, so its cards stay hidden until it ends.");
  return {
    element: h("section", { class: "milestones", "aria-label": "Milestones" }, why, list),
    update() {
      story.follow(source.race, source.clockMs);
      refill(list, story.milestones, () =>
        story.milestones.map(({ text, ms }) =>
          h("li", {}, h("span", {}, text), ms !== null && h("span", "when", duration(ms))),
        ),
      );
    },
  };
}
