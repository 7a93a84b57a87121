import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { playerName } from "../ui/parts.js";
import { scoreText } from "./state.js";

/** The best three. Those who share a rank stand equally high. @param {import("../net/party-protocol.js").Party} party */
export function podium(party) {
  const steps = party.members
    .filter(({ rank }) => rank !== null && rank <= 3)
    .slice(0, 3)
    .map((member) =>
      h(
        "li",
        `rank-${member.rank}`,
        party.winners?.includes(member.player.id) && icon("crown"),
        playerName(member.player),
        h("div", "step", h("strong", {}, member.rank), h("span", {}, scoreText(party, member))),
      ),
    );
  return h("ol", { class: "podium", "aria-label": "Podium" }, steps);
}
