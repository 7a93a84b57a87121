/** A round of many, for somebody who is done or has no seat: the field, and a board or else the milestones. */

import { hasSolved } from "../../game/table/field.js";
import { isBlindSpectator, milestones } from "../../game/table/milestones.js";
import { narrate } from "../../game/table/narration.js";
import { liveSeatBar } from "../../game/table/seat-bar.jsx";
import { statusBar } from "../../game/table/status-bar.jsx";
import { watchedBoard } from "../../game/table/watched-board.jsx";
import { every } from "../../platform/base/lifetime.js";
import { toNode } from "../../platform/old/bridge.js";
import { h, refill } from "../../platform/old/dom.js";
import { ordinal } from "../../platform/text/format.js";
import { ReactButton } from "../reactions/picker.jsx";
import { wholeField } from "./field-parts.jsx";
import { ownMember } from "./memberships.js";
import { joinStep } from "./room.jsx";
import { Spotlight } from "./spotlight.js";
import { hasRoom, outText } from "./state.js";

/**
 * @import { RaceFeed } from "../race/feed.js"
 * @import { TableOptions } from "../../game/table/old/source.js"
 * @import { PartyFeed } from "./feed.js"
 */

const TICK_MS = 200;

/** @param {PartyFeed} party @param {RaceFeed} feed @param {TableOptions} options @param {AbortSignal} signal */
export function watchView(party, feed, options, signal) {
  const spotlight = isBlindSpectator(feed.race) ? null : new Spotlight(feed, 1);
  const status = statusBar(feed, options);
  const shown = spotlight
    ? [liveSeatBar(feed, () => spotlight.seats[0], 1), watchedBoard(feed, () => spotlight.seats[0])]
    : [milestones(feed)];
  const field = wholeField(feed, spotlight, (seat) => {
    spotlight?.pick(Number(seat));
    update();
  });
  const note = h("div", { class: "own-state", tabindex: -1 });
  function update() {
    spotlight?.update();
    for (const part of [status, ...shown, field]) part.update();
    const [text, isMember] = [noteOf(party, feed), Boolean(ownMember(party))];
    const mayJoin = party.party.listed && hasRoom(party.party);
    refill(note, [text, isMember, mayJoin], () => [
      h("p", { role: "status" }, text),
      isMember ? toNode(<ReactButton audience={{ party: party.id }} />) : mayJoin && joinStep(party, signal),
    ]);
  }
  update();
  feed.changes.listen(update, signal);
  every(TICK_MS, update, signal);
  narrate(feed, signal);
  const list = h("section", { class: "field-list", "aria-label": "The field" }, field.element);
  const kind = `table overview ${spotlight ? "" : "veiled"}`;
  return h("div", kind, status.element, note, ...shown.map((part) => part.element), list);
}

/** @param {PartyFeed} party @param {RaceFeed} feed */
function noteOf(party, { race: { you, seats, boards } }) {
  const member = ownMember(party);
  if (you !== null) {
    const place = `${ordinal(seats[you].place ?? 0)} of ${seats.length}`;
    return hasSolved(seats[you]) ? `Solved! You are ${place}.` : `You resigned, and are ${place}.`;
  }
  if (member?.out) return outText(member);
  const { format, round, target } = party.party;
  const isLast = format === "points" && round >= target;
  if (member?.plays) return isLast ? "The last round began without you." : "You race from the next round.";
  return boards === "blind" ? "You are watching." : "Pick a name to see that board.";
}
