/**
 * The news of a race in words: cues for those at its table, and a story for a spectator who may not see its cards.
 * Both are read off the race as it stands, and `News` picks out what has not been told.
 */

import { ordinal, percent } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { hasResigned, hasSolved } from "./field.js";
import { gapsOf, gapText, QUARTERS, spanText } from "./splits.js";

/**
 * @import { Race, Seat } from "../../platform/net/protocol.js"
 * @typedef {{topic: string, text: string, isGood?: boolean, board?: number}} Fact `isGood` is for the viewer.
 *   `board` is the seat whose board shows it.
 * @typedef {{text: string, ms: number | null}} Milestone It has no time if it came before the viewer did.
 */

const STORY_STEP = 10;
/** In a larger field, only the leader's progress is news. */
const FEW_SEATS = 4;
const MOST_KEPT = 12;
const NEAR_THE_END = 85;
/** The lead can change hands at every move. */
const LEAD_REST_MS = 4000;
const LEAD = "lead";

/** @param {Race} race */
export const isBlindSpectator = ({ you, boards }) => you === null && boards === "blind";

/** Tells each topic once, and the lead whenever it has changed. */
export class News {
  /** @type {Map<string, string>} */
  #told = new Map();
  #leadToldMs = -Infinity;

  /** @param {Fact[]} known What was so before the viewer came. */
  constructor(known) {
    for (const { topic, text } of known) this.#told.set(topic, text);
  }

  /** @param {Fact[]} facts @param {number} clockMs */
  among(facts, clockMs) {
    const hasRested = clockMs - this.#leadToldMs >= LEAD_REST_MS;
    const fresh = facts.filter(({ topic, text }) =>
      topic === LEAD ? hasRested && this.#told.get(LEAD) !== text : !this.#told.has(topic),
    );
    for (const { topic, text } of fresh) this.#told.set(topic, text);
    if (fresh.some(({ topic }) => topic === LEAD)) this.#leadToldMs = clockMs;
    return fresh;
  }
}

export class Story {
  /** The latest first. @type {Milestone[]} */
  milestones = [];

  /** @type {News | null} */
  #news = null;

  /** @param {Race} race @param {number} clockMs */
  follow(race, clockMs) {
    const facts = storyOf(race);
    const ms = this.#news && Math.max(0, clockMs);
    const told = (this.#news?.among(facts, clockMs) ?? facts).map(({ text }) => ({ text, ms }));
    this.milestones = [...told.reverse(), ...this.milestones].slice(0, MOST_KEPT);
    this.#news ??= new News(facts);
  }
}

/** The weightiest last. @param {Race} race @returns {Fact[]} */
function storyOf(race) {
  const { status, seats, leader } = race;
  if (status !== "running") return [];
  const followed = seats.filter((_, seat) => seats.length <= FEW_SEATS || seat === leader);
  const texts = [
    t("milestone-dealt"),
    ...seats
      .filter((seat) => hasResigned(race, seat))
      .map((seat) => t("milestone-resigned", { name: racerName(seat) })),
    ...followed
      .filter((seat) => seat.best >= STORY_STEP && !hasSolved(seat))
      .map((seat) => reachedText(seat, seat.best - (seat.best % STORY_STEP))),
  ];
  const wins = seats
    .filter((seat) => hasSolved(seat) && seat.place !== null)
    .sort((first, second) => Number(first.place) - Number(second.place))
    .map((seat) => t("milestone-solved", { name: racerName(seat), place: ordinal(Number(seat.place)) }));
  const fact = (/** @type {string} */ text) => ({ topic: text, text });
  return [...texts.map(fact), ...leadIn(race), ...wins.map(fact)];
}

/** The weightiest last. Of many racers, only the leader is followed. @param {Race} race @returns {Fact[]} */
export function cuesOf(race) {
  const { status, seats, you, leader } = race;
  if (status !== "running" || seats.length < 2) return [];
  const isDuel = seats.length === 2;
  const followed = [...seats.keys()].filter((seat) => seat !== you && (isDuel || seat === leader));
  const topicOf = (/** @type {number} */ seat, /** @type {string} */ what) =>
    `${isDuel ? seat : LEAD} ${what}`;
  return [
    ...inSight(race).flatMap((board) =>
      deedsOf(seats[board]).map((text) => ({ topic: `${board} ${text}`, text, board })),
    ),
    ...leadIn(race),
    ...quartersIn(race),
    ...followed
      .filter((seat) => seats[seat].best >= NEAR_THE_END && !hasSolved(seats[seat]))
      .map((seat) => ({
        topic: topicOf(seat, "near"),
        text: t("milestone-near", { name: racerName(seats[seat]) }),
      })),
  ];
}

/** The other seats whose boards are live. A blind race's are late, and would tell old news. @param {Race} race */
export const inSight = ({ seats, you, boards }) =>
  [...seats.keys()].filter((seat) => boards === "open" && seat !== you && seats[seat].board);

/** What a seat's board shows that it has done. @param {Seat} seat */
function deedsOf(seat) {
  const [{ board }, name] = [seat, racerName(seat)];
  if (!board) return [];
  const suits = board.finished.map((suit) => t("milestone-suit", { name, suit }));
  return board.reserve ? suits : [t("milestone-reserve", { name }), ...suits];
}

/** @param {Race} race @returns {Fact[]} */
function leadIn({ seats, leader, you }) {
  if (seats.length < 2 || leader === null || seats[leader].place !== null) return [];
  const isGood = leader === you;
  const text = isGood ? t("milestone-you-lead") : t("milestone-leads", { name: racerName(seats[leader]) });
  return [{ topic: LEAD, text, isGood }];
}

/** Who is first to each quarter, and then the split. A spectator has splits only in a duel. @param {Race} race @returns {Fact[]} */
function quartersIn({ seats, you }) {
  return gapsOf(seats, you ?? 0, 0).map((gap) => {
    const { mark, aheadMs, isOpen } = gap;
    const timeOf = (/** @type {Seat} */ seat) => seat.splits[QUARTERS.indexOf(mark)] ?? Infinity;
    const first = seats.reduce((quickest, seat) => (timeOf(seat) < timeOf(quickest) ? seat : quickest));
    if (isOpen || (you === null && seats.length > 2)) {
      const isGood = first === seats[you ?? -1];
      const text = isGood ? t("split-you-first", { mark: percent(mark) }) : reachedText(first, mark);
      return { topic: `first ${mark}`, text, isGood };
    }
    const watched = { name: racerName(first), time: spanText(Math.abs(aheadMs)), mark: percent(mark) };
    const text = you === null ? t("split-watched", watched) : gapText(gap);
    return { topic: `split ${mark}`, text, isGood: you !== null && aheadMs >= 0 };
  });
}

/** @param {Seat} seat @param {number} best */
const reachedText = (seat, best) => t("milestone-reached", { name: racerName(seat), best: percent(best) });
