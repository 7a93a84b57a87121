/** The story of a race in words, for a spectator who may not see its cards. */

import { ordinal, percent } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { hasResigned, hasSolved } from "./field.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @typedef {{text: string, ms: number | null}} Milestone It has no time if it came before the viewer did.
 */

const STEP = 10;
/** In a larger field, only the leader's progress is news. */
const FEW_SEATS = 4;
const MOST_KEPT = 12;

/** @param {Race} race */
export const isBlindSpectator = ({ you, boards }) => you === null && boards === "blind";

/** A seat's best progress, rounded down to a step. @param {Race["seats"][number]} seat @param {number} step */
export const reachedText = (seat, step) =>
  t("milestone-reached", { name: racerName(seat), best: percent(seat.best - (seat.best % step)) });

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
    t("milestone-dealt"),
    ...seats
      .filter((seat) => hasResigned(race, seat))
      .map((seat) => t("milestone-resigned", { name: racerName(seat) })),
    ...followed
      .filter((seat) => seat.best >= STEP && !hasSolved(seat))
      .map((seat) => reachedText(seat, STEP)),
    ...(hasLeader ? [t("milestone-leads", { name: racerName(seats[leader]) })] : []),
    ...seats
      .filter((seat) => hasSolved(seat) && seat.place !== null)
      .sort((first, second) => Number(first.place) - Number(second.place))
      .map((seat) => t("milestone-solved", { name: racerName(seat), place: ordinal(Number(seat.place)) })),
  ];
}
