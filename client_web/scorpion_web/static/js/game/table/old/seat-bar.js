/** A racer's name, move count and progress. */

import { h, refill, setText } from "../../../platform/old/dom.js";
import { icon } from "../../../platform/old/icons.js";
import { badge, playerName } from "../../../platform/old/parts.js";
import { count, ratingText } from "../../../platform/text/format.js";
import { racerName } from "../../../platform/text/results.js";
import { leaderOf, leadsByTime, standingOf } from "../standings.js";

/** @import { GameSource } from "./source.js" */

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

  /** @param {string} text */
  label(text) {
    if (this.#meter.ariaLabel !== text) this.#meter.ariaLabel = text;
  }

  /** @param {{moves: number, progress: number, best: number}} standing @param {string | false} [remark] */
  show({ moves, progress, best }, remark = false) {
    refill(this.#moves, [moves, remark], () =>
      remark ? [h("span", "if-room", `${count(moves, "move")} · `), remark] : count(moves, "move"),
    );
    setText(this.#percent, `${progress}%`);
    this.#meter.setAttribute("aria-valuenow", String(progress));
    this.#meter.style.setProperty("--progress", `${progress}%`);
    this.#meter.style.setProperty("--best", `${best}%`);
  }
}

/** @param {GameSource} source @param {() => number} whose The seat to show now. @param {number} colour */
export function liveSeatBar(source, whose, colour) {
  const bar = new SeatBar("", colour);
  return {
    element: bar.element,
    update() {
      const { race } = source;
      const seat = whose();
      const own = seat === race.you;
      const { player, ghost, rating, away_ms } = race.seats[seat];
      const standing = standingOf(source, seat);
      const over = race.result !== null;
      const away = away_ms !== null && !ghost && !over;
      const leads = leaderOf(race) === seat;
      const first = leadsByTime(race, seat);
      refill(bar.name, [player, rating, away, leads, first, over], () => [
        own ? "You" : player && playerName(player, ghost),
        rating && h("span", "help", ratingText(rating)),
        leads && crown(over ? "Winner" : first ? "In the lead: level, but there first" : "In the lead"),
        away && badge("Offline", "bad"),
      ]);
      bar.label(own ? "Your progress" : `Progress of ${racerName(race.seats[seat])}`);
      // What decided the race is what stays on show.
      const decided = race.result?.reason === "time";
      const behind = race.seats.length > 1 && !over && standing.progress < standing.best;
      bar.show(
        decided ? { ...standing, progress: standing.best } : standing,
        first ? `first to ${standing.best}%` : behind && `best ${standing.best}%`,
      );
    },
  };
}

/** @param {string} meaning */
const crown = (meaning) =>
  h("span", { class: "crown", role: "img", "aria-label": meaning, title: meaning }, icon("crown"));
