/** A racer's name, move count and progress. */

import { count, ratingText } from "../text/format.js";
import { racerName } from "../text/results.js";
import { h, refill, setText } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { badge, playerName } from "../ui/parts.js";
import { leaderOf, standingOf } from "./standings.js";

/** @import { RaceFeed } from "../race/feed.js" */

export const SEAT_COLOURS = ["first-seat", "second-seat"];

export class SeatBar {
  name = h("div", "seat-name");
  #moves = h("span", "help moves");
  #percent = h("strong", "percent");
  #meter;

  /** @param {string} label Whose progress this is. @param {number} colour */
  constructor(label, colour) {
    this.#meter = h("div", { class: "meter", role: "progressbar", "aria-label": label });
    this.element = h(
      "div",
      `seat-bar ${SEAT_COLOURS[colour]}`,
      this.name,
      this.#moves,
      this.#percent,
      this.#meter,
    );
  }

  /** @param {{moves: number, progress: number, best: number}} standing */
  show({ moves, progress, best }) {
    setText(this.#moves, count(moves, "move"));
    setText(this.#percent, `${progress}%`);
    this.#meter.setAttribute("aria-valuenow", String(progress));
    this.#meter.style.setProperty("--progress", `${progress}%`);
    this.#meter.style.setProperty("--best", `${best}%`);
  }
}

/** @param {RaceFeed} feed @param {number} seat */
export function liveSeatBar(feed, seat) {
  const own = seat === feed.race.you;
  const label = own ? "Your progress" : `Progress of ${racerName(feed.race.seats[seat])}`;
  const bar = new SeatBar(label, Number(seat !== (feed.race.you ?? 0)));
  return {
    element: bar.element,
    update() {
      const { player, ghost, rating, away_ms } = feed.race.seats[seat];
      const over = feed.race.result !== null;
      const away = away_ms !== null && !ghost && !over;
      const leads = leaderOf(feed) === seat;
      refill(bar.name, [player, rating, away, leads, over], () => [
        own ? "You" : player && playerName(player, ghost),
        rating && h("span", "help", ratingText(rating)),
        leads && crown(over ? "Winner" : "In the lead"),
        away && badge("Offline", "bad"),
      ]);
      bar.show(standingOf(feed, seat));
    },
  };
}

/** @param {string} meaning */
const crown = (meaning) =>
  h("span", { class: "crown", role: "img", "aria-label": meaning, title: meaning }, icon("crown"));
