/** A month of daily deals. A day leads to its page only if it has a deal. */

import { useState } from "preact/hooks";
import { addDays, today } from "../../platform/app/today.js";
import { getMonth } from "../../platform/net/api.js";
import { dayName, number } from "../../platform/text/format.js";
import { locale, t } from "../../platform/text/text.js";
import { Icon, IconButton } from "../../platform/ui/controls.jsx";
import { outcomeText } from "./words.js";

/** @import { Month, OwnDay } from "../../platform/net/replies.js" */

const MARKS = /** @type {const} */ ({
  won: "crown",
  solved: "check",
  playing: "pause",
  voided: "flag",
  tried: "close",
});
const A_MONDAY = "2024-01-01";

/** @param {string} day */
const monthOf = (day) => day.slice(0, 7);

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
const named = (day, parts) => new Date(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });

/** Some languages have no short names. @param {string} day */
const weekday = (day) =>
  named(day, { weekday: named(A_MONDAY, { weekday: "short" }).length > 4 ? "narrow" : "short" });

/** @param {string} day Any in that month. */
export const loadMonth = async (day) => ({ ...(await getMonth(monthOf(day))), start: `${monthOf(day)}-01` });

/** `chosen` is the day that the page shows. @param {{first: Month & {start: string}, chosen: string, signal: AbortSignal}} props */
export function Calendar({ first, chosen, signal }) {
  const [{ start, days, first_day, streak, best_streak }, setMonth] = useState(first);
  const month = monthOf(start);
  /** @param {number} by In days, from the first. */
  async function turn(by) {
    const other = await loadMonth(addDays(start, by));
    if (!signal.aborted) history.replaceState(history.state, "", `?month=${monthOf(other.start)}`);
    setMonth(other);
  }
  const dates = Array.from({ length: 31 }, (_, index) => addDays(start, index));
  // Few players ever have a voided day, so its mark is explained only to them.
  const outcomes = /** @type {OwnDay["outcome"][]} */ (Object.keys(MARKS)).filter(
    (outcome) => outcome !== "voided" || Object.values(days).some((own) => own?.outcome === outcome),
  );
  const [isFirst, isLast] = [month <= monthOf(first_day ?? today()), month >= monthOf(today())];
  return (
    <section class="panel stack calendar" aria-label={t("daily-calendar")}>
      <div class="heading-row">
        <IconButton icon="back" label={t("daily-month-before")} off={isFirst} onPress={() => turn(-1)} />
        <h2>{named(start, { month: "long", year: "numeric" })}</h2>
        <IconButton icon="forward" label={t("daily-month-after")} off={isLast} onPress={() => turn(31)} />
      </div>
      <div class="days" style={{ "--first": String(new Date(start).getUTCDay() || 7) }}>
        {Array.from({ length: 7 }, (_, index) => (
          <span class="help" aria-hidden="true">
            {weekday(addDays(A_MONDAY, index))}
          </span>
        ))}
        {dates.map((day) => monthOf(day) === month && <Day day={day} own={days[day]} chosen={chosen} />)}
      </div>
      <p class="help legend">
        {outcomes.map((outcome) => (
          <span>
            <Icon name={MARKS[outcome]} />
            {t(outcome === "won" ? "daily-won-on-its-day" : `daily-outcome-${outcome}`)}
          </span>
        ))}
      </p>
      {best_streak > 0 && <p class="help">{t("daily-streaks", { count: streak, best: best_streak })}</p>}
    </section>
  );
}

/** @param {{day: string, own?: OwnDay | null, chosen: string}} props */
function Day({ day, own, chosen }) {
  const date = number(Number(day.slice(8)));
  if (own === undefined && day !== today()) return <span class="day">{date}</span>;
  const label = t("daily-day", {
    day: dayName(day),
    outcome: own ? outcomeText(own) : t("daily-not-played"),
  });
  return (
    <a
      class={`day ${own?.outcome ?? ""}`}
      href={`/daily/${day}`}
      aria-label={label}
      aria-current={day === chosen ? "date" : undefined}
    >
      {date}
      {own && <Icon name={MARKS[own.outcome]} />}
    </a>
  );
}
