/** Checks, in this browser, that the deal is the one that the server committed to before the start. */

import { dealOf } from "../rules/seeds.js";
import { sha256 } from "../rules/sha256.js";
import { downloadLink } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { panel } from "../ui/parts.js";

/** @import { GameRecord } from "../net/replies.js" */

/** @param {GameRecord} record */
export function fairness(record) {
  const download = downloadLink(
    `/api/races/${record.race}`,
    `scorpion-${record.race}.json`,
    "Download the record",
  );
  return panel("The deal", proof(record), download);
}

/** @param {GameRecord} record */
function proof({ seed, commitment, deal }) {
  if (seed === null) return h("p", "muted", "These cards were chosen one by one, so there is no seed.");
  const holds = sha256(seed) === commitment && String(dealOf(seed)) === String(deal);
  return [
    holds
      ? h(
          "p",
          "verdict good",
          icon("check"),
          "The seed gives this deal, and matches the commitment made before the start.",
        )
      : h("p", "verdict bad", icon("close"), "The seed does not match this deal and its commitment."),
    h(
      "dl",
      "proof",
      h("dt", "help", "Seed"),
      h("dd", {}, h("code", {}, seed)),
      h("dt", "help", "Commitment (SHA-256 of the seed)"),
      h("dd", {}, h("code", {}, commitment)),
    ),
  ];
}
