/** A race before its countdown: who is seated, who is ready, and the links to hand out. */

import { navigate } from "../../platform/app/router.jsx";
import { loopbackWarning, mayRace, me, publicLink, signInAddress } from "../../platform/app/session.js";
import { linkField } from "../../platform/old/clipboard.js";
import { actions, button, link } from "../../platform/old/controls.js";
import { confirmFirst } from "../../platform/old/dialog.js";
import { h, refill } from "../../platform/old/dom.js";
import { form } from "../../platform/old/fields.js";
import { badge, playerName } from "../../platform/old/parts.js";
import { dotted } from "../../platform/text/format.js";
import { gameName, gameTerms, timeLimit } from "../../platform/text/names.js";
import { racerName } from "../../platform/text/results.js";
import { joinAs, nameQuestion } from "../account/invitee-name.jsx";
import { sendNow } from "./requests.js";
import { giveUpSeat } from "./seats.js";

/**
 * @import { Race } from "../../platform/net/protocol.js"
 * @import { RaceFeed } from "./feed.js"
 * @import { Readiness } from "./readiness.js"
 */

/** @param {RaceFeed} feed @param {Readiness} readiness @param {AbortSignal} signal */
export function waitingRoom(feed, readiness, signal) {
  const links = h("section", { class: "panel stack", "aria-label": "Links" });
  const racers = h("div", { class: "stack", tabindex: -1 });
  // Drawn apart, so that a name being typed outlasts whatever happens in the room.
  const next = h("div", { class: "stack", tabindex: -1 });
  const seating = h("section", { class: "panel stack", "aria-label": "Racers" }, racers, next);
  const update = () => {
    const { seats, you, invite, spectators } = feed.race;
    const states = seats.map(({ player, ready, away_ms }) => [player, ready, away_ms === null]);
    refill(links, [invite, seats[1].player === null], () => linkFields(feed.race));
    refill(racers, [states, you, spectators], () => [
      h(
        "ul",
        "rows",
        seats.map((_, seat) => seatRow(feed.race, seat)),
      ),
      h("p", "help", guidance(feed.race, readiness), spectators > 0 && ` ${spectators} watching.`),
      disclosures(feed.race),
    ]);
    const stage = you === null ? [readiness.maySit, me().player?.kind === "member"] : [you, seats[you].ready];
    refill(next, stage, () => (you === null ? arrivalSteps(readiness) : steps(feed, readiness, you)));
  };
  update();
  feed.changes.listen(update, signal);
  const terms = dotted(gameTerms(feed.race), timeLimit(feed.race));
  const heading = h("hgroup", {}, h("h1", {}, gameName(feed.race)), h("p", "muted", terms));
  return h(
    "div",
    "page slim",
    heading,
    feed.race.invite && !feed.race.open ? [links, seating] : [seating, links],
  );
}

/** @param {Race} race */
function linkFields({ race, invite, seats }) {
  const address = publicLink(`/race/${race}`);
  const help = loopbackWarning() || "Whoever opens it and is ready first takes the free seat.";
  return [
    invite && !seats[1].player && linkField("Invite link", `${address}?invite=${invite}`, help),
    linkField("Watch link", address, "Anyone who has it can watch."),
  ];
}

/** @param {Race} race @param {Readiness} readiness */
function guidance({ you, seats, open }, readiness) {
  if (open && you === 0 && !seats[1].player)
    return "The lobby lists your challenge while you are on the site. You are called when somebody takes it.";
  if (you !== null) return "The race starts when both are ready.";
  if (readiness.maySit)
    return "Say that you are ready, and the free seat is yours. The race starts when both are.";
  return seats[1].player
    ? "You are watching."
    : "You are watching. To take the seat, ask for the invite link.";
}

/** What a racer should know before agreeing. @param {Race} race */
function disclosures({ chosen, listed, you, seats }) {
  const choice =
    you === 0
      ? "You chose this deal, and your opponent is told so."
      : `${racerName(seats[0])} chose this deal, and may know it.`;
  return [
    chosen && h("p", "verdict accent", choice),
    listed && h("p", "help", "This race will be shown in the lobby."),
  ];
}

/** @param {Race} race @param {number} seat */
function seatRow(race, seat) {
  const { player, ghost, ready, away_ms } = race.seats[seat];
  if (!player) return h("li", "muted", "Free seat", badge("Waiting"));
  const state = ready
    ? badge("Ready", "good")
    : away_ms === null
      ? badge("Not ready")
      : badge("Offline", "bad");
  const question = {
    title: "Free the seat?",
    text: `${racerName(race.seats[seat])} loses it, and the invite link works again.`,
    yes: "Free the seat",
  };
  const unseat = () => confirmFirst(question, () => sendNow("unseat", race.race));
  return h(
    "li",
    {},
    h("span", "row-title", playerName(player, ghost), seat === race.you && h("span", "help", " (you)")),
    race.invite && seat === 1 && button("Free the seat", unseat, "small"),
    state,
  );
}

/** For a visitor with no seat. @param {Readiness} readiness */
function arrivalSteps(readiness) {
  const lobby = link("/", "Go to the lobby");
  if (!readiness.maySit) return actions(lobby);
  if (!mayRace()) return actions(link(signInAddress(), "Sign in or sign up to race", "primary"), lobby);
  const sit = form(nameQuestion(), "I’m ready", ({ name }) => joinAs(name, () => readiness.agree()));
  return [sit, lobby];
}

/** @param {RaceFeed} feed @param {Readiness} readiness @param {number} you */
function steps(feed, readiness, you) {
  const { seats, mode } = feed.race;
  const ready = button("I’m ready", () => readiness.agree(), "primary");
  ready.ariaDisabled = String(seats[you].ready);
  const leave = () => {
    giveUpSeat(feed.race);
    navigate("/");
  };
  return actions(ready, button(mode === "friend" && you === 1 ? "Leave" : "Call it off", leave));
}
