import { getOwnParties } from "../../platform/net/api.js";
import { h } from "../../platform/old/dom.js";
import { badge, panel } from "../../platform/old/parts.js";
import { partyRow } from "../lobby/party-row.js";

/** The player's own finished parties, if they have any. */
export async function partiesPanel() {
  const { parties } = await getOwnParties();
  const rows = parties.map((party) => partyRow(party, badge("Table")));
  return rows.length > 0 && panel("Finished parties", h("ul", "rows", rows));
}
