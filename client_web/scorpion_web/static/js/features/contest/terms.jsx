/** A contest's terms, folded, for a maker who may still change them. */

import { useRef, useState } from "preact/hooks";
import { me } from "../../platform/app/session.js";
import { serverNow } from "../../platform/app/today.js";
import { post } from "../../platform/net/api.js";
import { explain } from "../../platform/net/refusal.js";
import { number } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { Choice, Fold } from "../../platform/ui/fields.jsx";
import { LimitField, RulesField } from "../setup/fields.jsx";

/** @typedef {import("../../platform/net/replies.js").Http["ContestTerms"]} Change */

/** @param {{contest: import("../../platform/net/replies.js").Contest}} props */
export function Terms({ contest }) {
  const [chosen, choose] = useState(/** @type {Change} */ ({}));
  // One change at a time, so that the last tap stands.
  const sending = useRef(/** @type {Promise<unknown>} */ (Promise.resolve()));
  const { contest: id, invite, entrants, ends_at } = contest;
  if (!invite || entrants.length > 1 || entrants[0]?.state !== "waiting") return null;
  /** @param {Change} terms */
  function change(terms) {
    choose({ ...chosen, ...terms });
    sending.current = sending.current
      .then(() => post("contests/{id}/terms", terms, me().player, { path: { id } }))
      .catch((error) => {
        toast(explain(error));
        choose({});
      });
  }
  return (
    <Fold now="">
      <RulesField value={chosen.rules ?? contest.rules} onChange={(rules) => change({ rules })} />
      <LimitField
        value={String((chosen.limit_s ?? contest.limit_s) / 60)}
        onChange={(minutes) => change({ limit_s: 60 * Number(minutes) })}
      />
      <Choice
        legend={t("contest-days")}
        options={[1, 3, 7, 14]}
        label={number}
        value={chosen.days ?? Math.round((ends_at - serverNow()) / 86_400_000)}
        onChange={(days) => change({ days })}
      />
    </Fold>
  );
}
