/** What a party offers in a menu, in its room and at its table alike. */

import { navigate } from "../../platform/app/router.jsx";
import { publicLink } from "../../platform/app/session.js";
import { within } from "../../platform/base/lifetime.js";
import { copyLink } from "../../platform/old/clipboard.js";
import { confirmFirst, menuEntry, openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { hostEntries } from "./host-controls.jsx";
import { invitation, openScreenLinks } from "./invitation.jsx";
import { memberTable } from "./members.jsx";
import { isHost, leaveParty, ownMember } from "./memberships.js";
import { hasRoom, leavingText, partyPath } from "./state.js";

/**
 * @import { Part } from "../../game/table/source.js"
 * @import { PartyFeed } from "./feed.js"
 */

/** @param {PartyFeed} feed @param {AbortSignal} signal */
export function partyEntries(feed, signal) {
  const { party } = feed;
  const { code, status } = party;
  return [
    status === "racing" &&
      menuEntry("trophy", "Party table", () => openLive("Party table", memberTable(feed), feed, signal)),
    code &&
      hasRoom(party) &&
      menuEntry("people", "Invite people", () => openDialog("Invite people", invitation(code))),
    menuEntry("screen", "Big screen", () => openScreenLinks(party)),
    menuEntry("link", "Copy watch link", () => copyLink("Watch link", publicLink(partyPath(feed.id)))),
    ...(isHost(feed) && status !== "finished" ? hostEntries(feed) : []),
    ownMember(feed) && status !== "finished" && menuEntry("back", "Leave the party", () => askToLeave(feed)),
  ];
}

/**
 * A dialog whose content keeps up with a feed.
 * @param {string} title @param {Part} part
 * @param {{changes: {listen: (task: () => void, signal: AbortSignal) => void}}} feed @param {AbortSignal} signal
 */
export function openLive(title, { element, update }, feed, signal) {
  const life = within(signal);
  update();
  feed.changes.listen(update, life.signal);
  const dialog = openDialog(title, h("div", {}, element));
  dialog.addEventListener("close", () => life.abort());
  life.signal.addEventListener("abort", () => dialog.close());
  dialog.querySelector(".own")?.scrollIntoView({ block: "center" });
}

/** @param {PartyFeed} feed */
function askToLeave(feed) {
  const text = leavingText(feed.party, isHost(feed));
  confirmFirst({ title: "Leave the party?", text, yes: "Leave", no: "Stay" }, () => {
    leaveParty(feed);
    navigate("/");
  });
}
