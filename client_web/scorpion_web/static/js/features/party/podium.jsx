import { h } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { playerName } from "../../platform/old/parts.js";
import { goneLabel, scoreText } from "./state.js";

/** @import { Party } from "../../platform/net/party-protocol.js" */

/** @param {Party} party */
const bestOf = ({ members }) => members.filter(({ rank }) => rank !== null && rank <= 3).slice(0, 3);

/** What the podium is drawn from. @param {Party} party */
export const podiumFacts = (party) => [
  party.winners,
  bestOf(party).map((member) => [member.player, member.rank, member.gone, scoreText(party, member)]),
];

/** The best three. Those who share a rank stand equally high. @param {Party} party */
export function podium(party) {
  const steps = bestOf(party).map((member) =>
    h(
      "li",
      `rank-${member.rank}`,
      party.winners?.includes(member.player.id) && icon("crown"),
      playerName(member.player),
      member.gone && h("span", "gone", goneLabel(member)),
      h("div", "step", h("strong", {}, member.rank), h("span", {}, scoreText(party, member))),
    ),
  );
  return h("ol", { class: "podium", "aria-label": "Podium" }, steps);
}
