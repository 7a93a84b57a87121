/** Checks, in this browser, that the deal is the one that the server committed to before the start. */

import { downloadLink } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { panel } from "../../platform/old/parts.js";
import { dealOf } from "../../rules/seeds.js";
import { sha256 } from "../../rules/sha256.js";
import { commitments } from "./commitments.js";

/** @import { GameRecord } from "../../platform/net/replies.js" */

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
function proof(record) {
  const { race, seed } = record;
  // The record's own commitment arrives with the seed, and so proves nothing.
  const kept = commitments.get(race);
  const commitment = kept?.commitment ?? record.commitment;
  if (seed === null && !kept)
    return h("p", "muted", "These cards were chosen one by one, so there is no seed.");
  const holds = seed !== null && sha256(seed) === commitment && String(dealOf(seed)) === String(record.deal);
  return [
    holds
      ? agreement(kept)
      : h("p", "verdict bad", icon("close"), "The seed does not match this deal and its commitment."),
    h(
      "dl",
      "proof",
      h("dt", "help", "Seed"),
      h("dd", {}, h("code", {}, seed ?? "None")),
      h("dt", "help", `Commitment (SHA-256 of the seed), as ${kept ? "kept in this browser" : "given now"}`),
      h("dd", {}, h("code", {}, commitment)),
    ),
  ];
}

/** @param {import("./commitments.js").KeptCommitment | undefined} kept */
function agreement(kept) {
  if (!kept) {
    return h(
      "p",
      "muted",
      "The seed gives this deal. This browser kept no commitment from before the end, so it cannot confirm that the deal was fixed in advance.",
    );
  }
  const when = kept.beforePlay ? "before the first move" : "during the game";
  return h(
    "p",
    "verdict good",
    icon("check"),
    `The seed gives this deal, and matches the commitment that this browser kept ${when}.`,
  );
}
