/** The lessons, in order. Each is a classic position a few moves from its win. Tests hold them to the solver. */

import { t } from "../../platform/text/text.js";
import { RANKS } from "../../rules/cards.js";

/**
 * @typedef {object} Trap A move that loses.
 * @property {string} move
 * @property {string} [bait] Asks the player to try it, once.
 * @property {string} why
 * @property {string[]} cards Those that `why` is about.
 *
 * @typedef {object} Step
 * @property {string} move A King may go to any empty column.
 * @property {string} text
 * @property {boolean} [isPuzzle] Whether the player is first left to find the move.
 * @property {Trap} [trap]
 *
 * @typedef {object} Lesson
 * @property {string} id
 * @property {string} title
 * @property {string[]} columns
 * @property {string} [reserve]
 * @property {Step[]} steps
 * @property {string} [keys] Added to the first step, except on a touch screen.
 * @property {string} [free] Said after the steps, when no move can lose any more.
 * @property {string} moral Said at the win.
 * @property {boolean} [isDeal] Whether it is a whole game, with a clock and a result.
 */

/** A suit in order, from its King down to this card. @param {string} card */
const kingTo = ([rank, suit]) =>
  [...RANKS.slice(RANKS.indexOf(rank))]
    .reverse()
    .map((each) => each + suit)
    .join(" ");

/** @returns {Lesson[]} */
export const allLessons = () => [
  {
    id: "move",
    title: t("lesson-move-title"),
    columns: [kingTo("AS"), kingTo("AD"), kingTo("AC"), kingTo("3H"), "", "AH 2H", ""],
    steps: [
      { move: "2H>4", text: t("lesson-move-step-1") },
      { move: "AH>4", text: t("lesson-move-step-2"), isPuzzle: true },
    ],
    keys: t("lesson-move-keys"),
    moral: t("lesson-move-moral"),
  },
  {
    id: "pile",
    title: t("lesson-pile-title"),
    columns: [kingTo("AD"), kingTo("AC"), kingTo("4S"), "", `${kingTo("3H")} 3S 2S AS AH 2H`, "", ""],
    steps: [{ move: "3S>3", text: t("lesson-pile-step-1") }],
    free: t("lesson-pile-free"),
    moral: t("lesson-pile-moral"),
  },
  {
    id: "turn",
    title: t("lesson-turn-title"),
    columns: ["<AD> <2D> AS", "", kingTo("2S"), kingTo("3D"), kingTo("AC"), kingTo("AH"), ""],
    steps: [{ move: "AS>3", text: t("lesson-turn-step-1") }],
    free: t("lesson-turn-free"),
    moral: t("lesson-turn-moral"),
  },
  {
    id: "kings",
    title: t("lesson-kings-title"),
    columns: [`<AH> ${kingTo("AS")}`, kingTo("2H"), "", kingTo("AC"), kingTo("AD"), "", ""],
    steps: [{ move: "KS>3", text: t("lesson-kings-step-1") }],
    free: t("lesson-kings-free"),
    moral: t("lesson-kings-moral"),
  },
  {
    id: "reserve",
    title: t("lesson-reserve-title"),
    columns: [kingTo("2S"), kingTo("2H"), kingTo("2C"), "", `${kingTo("2D")} AS`, "", ""],
    reserve: "AD AH AC",
    steps: [
      {
        move: "AS>1",
        text: t("lesson-reserve-step-1"),
        trap: { move: "reserve", why: t("lesson-reserve-why"), cards: ["AD", "AS"] },
      },
      { move: "reserve", text: t("lesson-reserve-step-2") },
    ],
    free: t("lesson-reserve-free"),
    moral: t("lesson-reserve-moral"),
  },
  {
    id: "lock",
    title: t("lesson-lock-title"),
    columns: [kingTo("AS"), kingTo("AD"), kingTo("AC"), `${kingTo("6H")} 2H AH 5H`, "", "4H 3H", ""],
    steps: [
      {
        move: "2H>6",
        text: t("lesson-lock-step-1"),
        trap: {
          move: "4H>4",
          bait: t("lesson-lock-bait"),
          why: t("lesson-lock-why"),
          cards: ["2H", "3H"],
        },
      },
    ],
    free: t("lesson-lock-free"),
    moral: t("lesson-lock-moral"),
  },
  {
    id: "space",
    title: t("lesson-space-title"),
    columns: [
      `<2H> <2D> <4D> ${kingTo("AS")}`,
      "",
      `AH ${kingTo("AC")}`,
      kingTo("5D"),
      "3D",
      "AD",
      kingTo("3H"),
    ],
    steps: [
      {
        move: "KS>2",
        text: t("lesson-space-step-1"),
        trap: {
          move: "KC>2",
          bait: t("lesson-space-bait"),
          why: t("lesson-space-why"),
          cards: ["KS"],
        },
      },
    ],
    free: t("lesson-space-free"),
    moral: t("lesson-space-moral"),
  },
  {
    id: "deal",
    title: t("lesson-deal-title"),
    columns: [
      "<5S> <4C> <7S> KS QS 3S 2S",
      "<AS> <5C> <8D> 9C 8C 7C 6C",
      "<AC> <4S> <6S> 4H 3H 2H AH",
      "<8S> <9S> <TS> 8H 7H 6H 5H",
      "KH QH JH TH 7D 6D 5D",
      "KC QC JC 4D 3D 2D AD",
      "KD QD JD TD 9D 3C 2C",
    ],
    reserve: "TC JS 9H",
    steps: [],
    free: t("lesson-deal-free"),
    moral: t("lesson-deal-moral"),
    isDeal: true,
  },
];
