/** What an event is called, how it stands, and where it leads. */

import { serverNow } from "../../platform/app/today.js";
import { dotted } from "../../platform/text/format.js";
import { locale, t } from "../../platform/text/text.js";

/** @import { ClubEvent } from "../../platform/net/replies.js" */

/** With its weekday, in the reader's time zone. @param {number} at */
const eventTime = (at) =>
  new Date(at).toLocaleString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {ClubEvent["kind"]} kind @param {string | null} [repeat] */
export const eventName = (kind, repeat) => t(`club-kind-${kind}`, { repeat: repeat ?? "once" });

/** @param {ClubEvent} event */
export function eventState({ status, starts_at, ends_at, players, why }) {
  const time = eventTime(starts_at);
  if (status === "planned") return time;
  if (status === "finished") return dotted(time, t("club-event-played", { count: players }));
  if (status === "cancelled") return dotted(time, t("club-event-cancelled"));
  if (status === "skipped") return dotted(time, t("club-event-skipped", { why: why ?? "outage" }));
  if (ends_at) return t("contest-until", { time: eventTime(ends_at) });
  return starts_at > serverNow() ? t("club-event-starts", { time }) : t("club-event-open");
}

/** Nothing, while there is nothing to enter or to look back on. @param {ClubEvent} event */
export function eventPath({ status, party, contest, players }) {
  if (status !== "open" && !(status === "finished" && players)) return null;
  return contest ? `/contest/${contest}` : `/party/${party}${status === "open" ? "?join" : ""}`;
}
