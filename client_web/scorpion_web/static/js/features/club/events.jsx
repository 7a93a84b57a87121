/** A club's events: those that are open, those to come, and the latest. */

import { dotted } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { confirmFirst, Menu, MenuEntry } from "../../platform/ui/dialog.jsx";
import { Badge, LinkRow, Panel } from "../../platform/ui/parts.jsx";
import { PushOffer } from "../inbox/push-offer.jsx";
import { ShortList } from "../lobby/short-list.jsx";
import { openNewEvent } from "./new-event.jsx";
import { eventName, eventPath, eventState } from "./words.js";

/**
 * @import { ClubEvent } from "../../platform/net/replies.js"
 * @import { OfClub } from "./live.js"
 */

/** @param {OfClub} props */
export function Events(props) {
  const { events, schedules, organiser } = props.club;
  const isPlanned = events.some(({ status }) => status === "planned");
  const rows = events.map((event) => <EventRow key={event.event} {...props} event={event} />);
  // A series that has stopped is old news once another of its name has taken its place.
  const names = schedules.map(({ kind, repeat }) => eventName(kind, repeat));
  return (
    <Panel title={t("club-events")}>
      {schedules.map(
        ({ stopped }, index) =>
          stopped &&
          names.indexOf(names[index]) === index && (
            <p>{dotted(names[index], t("club-stopped", { why: stopped }))}</p>
          ),
      )}
      {rows.length > 0 && <ShortList rows={rows} place={props.visit.place} name="events" />}
      <p class="help">{t(rows.length ? "club-own-zone" : "club-no-event")}</p>
      {organiser && (
        <Button look={!isPlanned && "primary"} onPress={() => openNewEvent(props)}>
          {t("club-new-event")}
        </Button>
      )}
      {(isPlanned || !organiser) && <PushOffer label={t("club-push-offer")} />}
    </Panel>
  );
}

/** @param {OfClub & {event: ClubEvent}} props */
function EventRow({ club, change, event }) {
  const series = club.schedules.find(({ schedule }) => schedule === event.schedule);
  const name = eventName(event.kind, series?.repeat);
  const { status } = event;
  const cancelling = {
    title: t("club-cancel"),
    text: t("club-cancel-text"),
    yes: t("club-cancel"),
    no: t("club-keep"),
  };
  const stopping = { ...cancelling, title: t("club-stop"), text: t("club-stop-text"), yes: t("club-stop") };
  const cancel = () => confirmFirst(cancelling, () => change("cancel", { event: event.event }));
  return (
    <LinkRow href={eventPath(event)} title={name} detail={eventState(event)}>
      {status === "open" && (
        <Badge tone="accent">{t(event.party ? "club-enter" : "club-event-is-open")}</Badge>
      )}
      {club.organiser && (status === "open" || status === "planned") && (
        <Menu label={dotted(name, eventState(event))}>
          <MenuEntry icon="close" onPress={cancel}>
            {cancelling.title}
          </MenuEntry>
          {series && !series.stopped && (
            <MenuEntry
              icon="pause"
              onPress={() => confirmFirst(stopping, () => change("stop", { schedule: series.schedule }))}
            >
              {stopping.title}
            </MenuEntry>
          )}
        </Menu>
      )}
    </LinkRow>
  );
}
