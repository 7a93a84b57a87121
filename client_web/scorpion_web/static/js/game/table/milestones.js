/** The story of a race in words, for a spectator who may not see its cards. */

import { h, refill } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { duration, ordinal } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { hasResigned, hasSolved } from "./field.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { GameSource, Part } from "./source.js"
 * @typedef {{text: string, ms: number | null}} Milestone It has no time if it came before the viewer did.
 */

const STEP = 10;
/** In a larger field, only the leader's progress is news. */
const FEW_SEATS = 4;
const MOST_KEPT = 12;

/** @param {Race} race */
export const isBlindSpectator = ({ you, boards }) => you === null && boards === "blind";

export class Story {
  /** The latest first. @type {Milestone[]} */
  milestones = [];

  /** @type {string[] | null} */
  #facts = null;

  /** @param {Race} race @param {number} clockMs */
  follow(race, clockMs) {
    const [known, facts] = [this.#facts, factsOf(race)];
    const news = facts.filter((fact) => !known?.includes(fact));
    const told = news.map((text) => ({ text, ms: known && Math.max(0, clockMs) }));
    this.milestones = [...told.reverse(), ...this.milestones].slice(0, MOST_KEPT);
    this.#facts = facts;
  }
}

/** What is true of a race now, the weightiest last. @param {Race} race */
function factsOf(race) {
  const { status, seats, leader } = race;
  if (status !== "running") return [];
  const followed = seats.filter((_, seat) => seats.length <= FEW_SEATS || seat === leader);
  const hasLeader = seats.length > 1 && leader !== null && seats[leader].place === null;
  return [
    "The cards are dealt.",
    ...seats.filter((seat) => hasResigned(race, seat)).map((seat) => `${racerName(seat)} has resigned.`),
    ...followed
      .filter((seat) => seat.best >= STEP && !hasSolved(seat))
      .map((seat) => `${racerName(seat)} has reached ${seat.best - (seat.best % STEP)}%.`),
    ...(hasLeader ? [`${racerName(seats[leader])} takes the lead.`] : []),
    ...seats
      .filter((seat) => hasSolved(seat) && seat.place !== null)
      .sort((first, second) => Number(first.place) - Number(second.place))
      .map((seat) => `${racerName(seat)} has solved it, and is ${ordinal(Number(seat.place))}.`),
  ];
}

/** @param {GameSource} source @returns {Part} */
export function milestones(source) {
  const story = new Story();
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
