/** The lessons, in order. Each is a classic position a few moves from its win. Tests hold them to the solver. */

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

/** @type {Lesson[]} */
export const LESSONS = [
  {
    id: "move",
    title: "A move",
    columns: [kingTo("AS"), kingTo("AD"), kingTo("AC"), kingTo("3H"), "", "AH 2H", ""],
    steps: [
      {
        move: "2H>4",
        text: "A card goes on the next higher card of its suit. Tap the 2 of hearts, then the 3 of hearts.",
      },
      { move: "AH>4", text: "Now put the Ace of hearts, marked A, on the 2 of hearts.", isPuzzle: true },
    ],
    keys: "With keys: arrows go from card to card, Enter picks up and puts down, and H names the move.",
    moral: "That is a win: four columns, each one suit from King down to Ace.",
  },
  {
    id: "pile",
    title: "Carry a pile",
    columns: [kingTo("AD"), kingTo("AC"), kingTo("4S"), "", `${kingTo("3H")} 3S 2S AS AH 2H`, "", ""],
    steps: [
      {
        move: "3S>3",
        text: "Any face-up card can move, and all that lies on it comes along. Put the 3 of spades on the 4 of spades.",
      },
    ],
    free: "That uncovered the 3 of hearts. Finish the hearts.",
    moral: "You can pick up a buried card, but it lands only on the last card of another column.",
  },
  {
    id: "turn",
    title: "Turn cards",
    columns: ["<AD> <2D> AS", "", kingTo("2S"), kingTo("3D"), kingTo("AC"), kingTo("AH"), ""],
    steps: [{ move: "AS>3", text: "Two cards lie face down. Move the Ace of spades off them." }],
    free: "A card turns up as soon as it is uncovered. Put it in its place.",
    moral: "A deal starts with twelve such cards. Until they are turned up, you are guessing.",
  },
  {
    id: "kings",
    title: "Kings and spaces",
    columns: [`<AH> ${kingTo("AS")}`, kingTo("2H"), "", kingTo("AC"), kingTo("AD"), "", ""],
    steps: [
      { move: "KS>3", text: "A King goes only into an empty column. Tap the King of spades, then a space." },
    ],
    free: "One move is left.",
    moral: "Only a King may fill a space. To make one, move a whole column away.",
  },
  {
    id: "reserve",
    title: "The reserve",
    columns: [kingTo("2S"), kingTo("2H"), kingTo("2C"), "", `${kingTo("2D")} AS`, "", ""],
    reserve: "AD AH AC",
    steps: [
      {
        move: "AS>1",
        text: "The reserve’s three cards will cover the first three columns. So first put the Ace of spades in its place.",
        trap: {
          move: "reserve",
          why: "Too early: now each of the marked Aces covers the 2 that the other needs. Tap Undo.",
          cards: ["AD", "AS"],
        },
      },
      { move: "reserve", text: "Now tap Reserve. You can deal it once a game, at any time." },
    ],
    free: "Two of them landed well. Move the third.",
    moral: "Make your moves onto the first three columns before the reserve covers them.",
  },
  {
    id: "lock",
    title: "Trap: the lock",
    columns: [kingTo("AS"), kingTo("AD"), kingTo("AC"), `${kingTo("6H")} 2H AH 5H`, "", "4H 3H", ""],
    steps: [
      {
        move: "2H>6",
        text: "Get the lower card out first: put the 2 of hearts on the 3 of hearts.",
        trap: {
          move: "4H>4",
          bait: "Some moves lose the game. Try one: put the 4 of hearts on the 5 of hearts.",
          why: "Locked: the 2 of hearts needs the 3 of hearts, now in its own column. Tap Undo, which costs only time.",
          cards: ["2H", "3H"],
        },
      },
    ],
    free: "Now the hearts can be finished.",
    moral: "Before a move, check that it will not bury a card under the very card that it needs.",
  },
  {
    id: "space",
    title: "Trap: the last space",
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
        text: "Give the space to the King that frees something: the King of spades.",
        trap: {
          move: "KC>2",
          bait: "Two Kings want the one space. Try the King of clubs.",
          why: "That freed no move, and the King of spades has nowhere to go. Tap Undo.",
          cards: ["KS"],
        },
      },
    ],
    free: "Play on. When a column empties, the other King gets its space.",
    moral: "Spend a space on the King that helps you to make the next one.",
  },
  {
    id: "deal",
    title: "Your first deal",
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
    free: "Find the card that goes on a column’s last card. If you wait, an arrow helps.",
    moral: "No move could lose that deal. In the next ones some can, so remember the traps, and Undo.",
    isDeal: true,
  },
];
