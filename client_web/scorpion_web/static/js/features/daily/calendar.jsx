/** A month of daily deals. A day leads to its page only if it has a deal. */

import { addDays, today } from "../../platform/app/today.js";
import { getMonth } from "../../platform/net/api.js";
import { iconButton } from "../../platform/old/controls.js";
import { h, refill } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { count, dayName, dotted } from "../../platform/text/format.js";
import { outcomeText } from "./words.js";

/** @import { Month } from "../../platform/net/replies.js" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MARKS = /** @type {const} */ ({
  won: "crown",
  solved: "check",
  playing: "pause",
  voided: "flag",
  tried: "close",
});
const LEGEND = {
  won: "Won on its day",
  solved: "Solved unranked",
  playing: "Unfinished",
  voided: "Voided",
  tried: "Not solved",
};

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/** @param {string} first Such as `2026-12`. @param {string} chosen The day that the page shows. @param {AbortSignal} signal */
export async function calendar(first, chosen, signal) {
  const element = h("section", { class: "panel stack calendar", "aria-label": "Calendar", tabindex: -1 });
  /** @param {string} month */
  async function show(month) {
    const found = await getMonth(month);
    if (signal.aborted) return;
    if (element.isConnected) history.replaceState(history.state, "", `?month=${month}`);
    refill(element, month, () => [
      heading(month, found, show),
      grid(month, found, chosen),
      legend(found),
      found.best_streak > 0 &&
        h("p", "help", dotted(`Streak: ${count(found.streak, "day")}`, `Best: ${found.best_streak}`)),
    ]);
  }
  await show(first);
  return element;
}

/** @param {string} month @param {Month} found @param {(month: string) => unknown} show */
function heading(month, { first_day }, show) {
  /** @param {number} days @param {"back" | "forward"} symbol @param {string} label */
  const step = (days, symbol, label) => {
    const other = monthOf(addDays(`${month}-01`, days));
    const isEmpty = days < 0 ? other < monthOf(first_day ?? today()) : other > monthOf(today());
    return isEmpty ? h("span", "icon-button") : iconButton(symbol, label, () => show(other));
  };
  const name = new Date(month).toLocaleDateString("en-GB", {
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
  const [back, forward] = [step(-1, "back", "The month before"), step(31, "forward", "The month after")];
  return h("div", "heading-row", back, h("h2", {}, name), forward);
}

/** @param {string} month @param {Month} found @param {string} chosen */
function grid(month, { days }, chosen) {
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  const cells = dates
    .filter((day) => monthOf(day) === month)
    .map((day) => {
      const [own, number] = [days[day], Number(day.slice(8))];
      if (own === undefined && day !== today()) return h("span", "day", number);
      const attributes = {
        class: `day ${own?.outcome ?? ""}`,
        href: `/daily/${day}`,
        "aria-label": `${dayName(day)}: ${own ? outcomeText(own) : "Not played"}`,
        "aria-current": day === chosen && "date",
      };
      return h("a", attributes, number, own && icon(MARKS[own.outcome]));
    });
  cells[0].style.gridColumnStart = String(new Date(month).getUTCDay() || 7);
  const names = WEEKDAYS.map((name) => h("span", { class: "help", "aria-hidden": "true" }, name));
  return h("div", "days", names, cells);
}

/** Few players ever have a voided day, so its mark is explained only to them. @param {Month} found */
const legend = ({ days }) =>
  h(
    "p",
    "help legend",
    Object.entries(MARKS)
      .filter(
        ([outcome]) => outcome !== "voided" || Object.values(days).some((own) => own?.outcome === outcome),
      )
      .map(([outcome, mark]) =>
        h("span", {}, icon(mark), LEGEND[/** @type {keyof typeof MARKS} */ (outcome)]),
      ),
  );
