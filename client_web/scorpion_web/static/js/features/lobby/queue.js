/** The tab's place in the quick-match queue. It outlives the page, and ends by Cancel or when any race starts. */

import { setReminder } from "../../platform/app/reminders.js";
import { navigations } from "../../platform/app/router.jsx";
import { me, sessionChanges } from "../../platform/app/session.js";
import { duration } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { QUEUE_PATH, queueAddress, Seeker } from "./seeker.js";

/** @type {{seeker: Seeker, life: AbortController} | null} */
let place = null;

/** The search under way, if it is for the same thing, or else a new one. @param {import("./seeker.js").Search} search */
export function enterQueue(search) {
  if (place?.seeker.isActive && queueAddress(place.seeker.search) === queueAddress(search))
    return place.seeker;
  leaveQueue();
  const life = new AbortController();
  const seeker = new Seeker(search, life.signal);
  place = { seeker, life };
  const player = me().player?.id;
  sessionChanges.listen((fresh) => fresh.player?.id === player || leaveQueue(), life.signal);
  seeker.changes.listen(() => remind(seeker), life.signal);
  navigations.listen(() => remind(seeker), life.signal);
  return seeker;
}

export function leaveQueue() {
  place?.life.abort();
  place = null;
  setReminder(QUEUE_PATH, null);
}

export const isInQueue = () => place?.seeker.isActive ?? false;

/** @param {Seeker} seeker */
function remind(seeker) {
  const { state, refusal, search } = seeker;
  const back = queueAddress(search);
  const isAway = location.pathname !== QUEUE_PATH;
  if (state === "seeking") {
    const detail = () => duration(seeker.waitedMs);
    setReminder(QUEUE_PATH, {
      text: t("lobby-queue-looking"),
      detail,
      steps: { [t("lobby-queue-show")]: back, [t("ui-cancel")]: leaveQueue },
    });
  } else if (state === "matched") {
    setReminder(QUEUE_PATH, {
      text: t("lobby-queue-found"),
      urgent: true,
      steps: { [t("lobby-queue-race")]: back, [t("ui-cancel")]: leaveQueue },
    });
  } else if (state === "missed" && isAway) {
    setReminder(QUEUE_PATH, {
      text: t("lobby-queue-missed"),
      steps: { [t("lobby-queue-again")]: back, [t("lobby-queue-dismiss")]: leaveQueue },
    });
  } else {
    if (refusal && isAway) toast(refusal.message);
    leaveQueue();
  }
}
