/** Checks, in this browser, that the deal is the one that the server committed to before the start. */

import { t } from "../../platform/text/text.js";
import { Icon } from "../../platform/ui/controls.jsx";
import { dealOf } from "../../rules/seeds.js";
import { sha256 } from "../../rules/sha256.js";
import { commitments } from "./commitments.js";

/** @param {{record: import("../../platform/net/replies.js").GameRecord}} props */
export function Fairness({ record }) {
  const { race, seed } = record;
  // The record's own commitment arrives with the seed, and so proves nothing.
  const kept = commitments.get(race);
  const commitment = kept?.commitment ?? record.commitment;
  if (seed === null && !kept) return <p class="muted">{t("review-no-seed")}</p>;
  const holds = seed !== null && sha256(seed) === commitment && String(dealOf(seed)) === String(record.deal);
  const agreement = kept?.beforePlay ? "review-seed-kept-before" : "review-seed-kept-during";
  return (
    <>
      {holds && !kept ? (
        <p class="muted">{t("review-seed-not-kept")}</p>
      ) : (
        <p class={holds ? "verdict good" : "verdict bad"}>
          <Icon name={holds ? "check" : "close"} />
          {t(holds ? agreement : "review-seed-wrong")}
        </p>
      )}
      <dl class="proof">
        <dt class="help">{t("review-seed")}</dt>
        <dd>{seed === null ? t("review-seed-none") : <code>{seed}</code>}</dd>
        <dt class="help">{t(kept ? "review-commitment-kept" : "review-commitment-given")}</dt>
        <dd>
          <code>{commitment}</code>
        </dd>
      </dl>
    </>
  );
}
