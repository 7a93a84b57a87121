/** A race before its countdown: who is seated, who is ready, and the links to hand out. */

import { navigate } from "../app/router.js";
import { publicLink } from "../app/session.js";
import { count, dotted } from "../text/format.js";
import { gameName, gameTerms } from "../text/names.js";
import { toast } from "../ui/announce.js";
import { linkField } from "../ui/clipboard.js";
import { actions, button, link } from "../ui/controls.js";
import { h, refill } from "../ui/dom.js";
import { badge, playerName } from "../ui/parts.js";

/**
 * @import { Race, Seat } from "../net/protocol.js"
 * @import { RaceFeed } from "./feed.js"
 * @import { Readiness } from "./readiness.js"
 */

/** @param {RaceFeed} feed @param {Readiness} readiness @param {AbortSignal} signal */
export function waitingRoom(feed, readiness, signal) {
  const links = h("section", { class: "panel stack", "aria-label": "Links" });
  const seating = h("section", { class: "panel stack", "aria-label": "Racers", tabindex: -1 });
  const update = () => {
    const { seats, you, invite, spectators } = feed.race;
    const states = seats.map(({ player, ready, away_ms }) => [player, ready, away_ms === null]);
    refill(links, [invite, seats[1].player === null], () => linkFields(feed.race));
    refill(seating, [states, you, spectators], () => [
      h(
        "ul",
        "rows",
        seats.map((seat, index) => seatRow(seat, index === you)),
      ),
      h("p", "help", "The race starts when both are ready.", spectators > 0 && ` ${spectators} watching.`),
      steps(feed, readiness),
    ]);
  };
  update();
  feed.changes.listen(update, signal);
  const terms = dotted(gameTerms(feed.race), count(Math.round((feed.race.limit_ms ?? 0) / 60_000), "minute"));
  const heading = h("hgroup", {}, h("h1", {}, gameName(feed.race)), h("p", "muted", terms));
  return h("div", "page slim", heading, feed.race.invite ? [links, seating] : [seating, links]);
}

/** @param {Race} race */
function linkFields({ race, invite, seats }) {
  const address = publicLink(`/race/${race}`);
  const isLoopback = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(address).hostname);
  const help = isLoopback
    ? "It works only on this computer. For another device, open this site by its network address."
    : "Whoever opens it first takes the free seat.";
  return [
    invite && !seats[1].player && linkField("Invite link", `${address}?invite=${invite}`, help),
    linkField("Watch link", address, "Anyone who has it can watch."),
  ];
}

/** @param {Seat} seat @param {boolean} own */
function seatRow({ player, ghost, ready, away_ms }, own) {
  if (!player) return h("li", "muted", "Free seat", badge("Waiting"));
  const state = ready
    ? badge("Ready", "good")
    : away_ms === null
      ? badge("Not ready")
      : badge("Offline", "bad");
  return h(
    "li",
    {},
    h("span", "row-title", playerName(player, ghost), own && h("span", "help", " (you)")),
    state,
  );
}

/** @param {RaceFeed} feed @param {Readiness} readiness */
function steps(feed, readiness) {
  const { seats, you, mode } = feed.race;
  if (you === null) return actions(link("/", "Go to the lobby"));
  const ready = button("I’m ready", () => readiness.agree(), "primary");
  ready.ariaDisabled = String(seats[you].ready);
  const callOff = () => (feed.send("resign") ? navigate("/") : toast("Calling it off needs a connection."));
  return actions(ready, mode === "friend" && you === 1 ? link("/", "Leave") : button("Call it off", callOff));
}
