/** A party's members, best first, with the latest round's places once there has been one. */

import { me } from "../../platform/app/session.js";
import { iconButton } from "../../platform/old/controls.js";
import { h, refill } from "../../platform/old/dom.js";
import { badge, playerName } from "../../platform/old/parts.js";
import { ordinal } from "../../platform/text/format.js";
import { openMemberMenu } from "./host-controls.jsx";
import { isHost } from "./memberships.js";
import { goneLabel, hasScores, scoreOf, scoreText } from "./state.js";

/**
 * @import { Member } from "../../platform/net/party-protocol.js"
 * @import { Part } from "../../game/table/source.js"
 * @import { PartyFeed } from "./feed.js"
 */

/** @param {PartyFeed} feed @returns {Part} */
export function memberTable(feed) {
  const [head, body] = [h("tr"), h("tbody")];
  /** Each keeps its row, so that an arrival redraws nobody else. @type {Map<string, HTMLElement>} */
  const rows = new Map();
  function update() {
    const { party } = feed;
    const isScored = hasScores(party);
    const manages = isHost(feed) && party.status !== "finished";
    const unit = { points: "Points", wins: "Wins", knockout: "Result" }[party.format];
    head.className = isScored ? "" : "visually-hidden";
    refill(head, [isScored, unit, manages], () => [
      ...(isScored ? ["#", "Player", "Last", unit] : ["Player"]).map((name) =>
        h("th", { scope: "col", class: name === "Player" ? "who" : null }, name),
      ),
      manages && h("td"),
    ]);
    const shown = party.members.map((member) => {
      const { id } = member.player;
      const row = rows.get(id) ?? h("tr", { tabindex: -1 });
      rows.set(id, row);
      const isOwn = id === me().player?.id;
      row.className = `${isOwn ? "own" : ""} ${member.out || member.gone ? "out" : ""}`;
      refill(
        row,
        [member, isScored, unit, manages, party.host === id, party.status, party.winners, isOwn],
        () => [
          isScored && h("td", "standing", member.rank),
          h("th", { scope: "row", class: "who" }, playerName(member.player), labels(feed, member, isOwn)),
          isScored && [
            h("td", "help", lastText(feed, member)),
            party.format === "knockout"
              ? h("td", "fate", member.rank && scoreText(party, member))
              : h("td", "score", member.rank && scoreOf(party, member)),
          ],
          manages &&
            h(
              "td",
              "manage",
              !isOwn &&
                !member.gone &&
                iconButton("more", `Manage ${member.player.name}`, () => openMemberMenu(feed, member)),
            ),
        ],
      );
      return row;
    });
    for (const [index, row] of shown.entries()) {
      if (body.children[index] !== row) body.insertBefore(row, body.children[index] ?? null);
    }
    while (body.childElementCount > shown.length) body.lastElementChild?.remove();
  }
  return {
    element: h("table", { class: "members", "aria-label": "Players" }, h("thead", {}, head), body),
    update,
  };
}

/** @param {PartyFeed} feed @param {Member} member @param {boolean} isOwn */
function labels({ party }, member, isOwn) {
  const { player, plays, out, away, gone } = member;
  const isOver = party.status === "finished";
  return [
    isOwn && badge("You", "accent"),
    gone && badge(goneLabel(member)),
    !gone && party.host === player.id && badge(plays ? "Host" : "Host, not playing"),
    party.host !== player.id && !plays && badge("Not playing"),
    out && !hasScores(party) && badge("Out"),
    out && party.format === "wins" && badge("Forfeited"),
    away && !gone && !isOver && badge("Offline", "bad"),
  ]
    .filter((label) => label !== false)
    .flatMap((label) => [" ", label]);
}

/** @param {PartyFeed} feed @param {Member} member */
function lastText({ party }, { last }) {
  if (!last) return "–";
  return party.format === "points" ? `${ordinal(last.place)} +${last.points}` : ordinal(last.place);
}
