/** Why a position is lost, worded from the coach's facts. */

import { list, sentences } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { SUITS } from "../../rules/cards.js";

/** @typedef {NonNullable<import("../../platform/net/replies.js").Judgement["why"]>} Why */

/** As its corner shows it, such as `10♥`. @param {string} card */
const sign = (card) => card[0].replace("T", "10") + "♠♥♦♣"[SUITS.indexOf(card[1])];

/** @param {Why} why */
export function whyText({ reason, params: { proof, space_would_help }, cards }) {
  const [first] = proof;
  const all = { cards: list(cards.map(sign)), count: cards.length };
  if (reason === "lock") return sentences(...proof.map(stepText));
  if (reason === "reserve_blocks") return t("coach-reserve-blocks", all);
  if (reason === "kings_need_space") return t("coach-kings-need-space", all);
  const [card, target] = cards.map(sign);
  const noSpace = space_would_help && t("coach-no-space-to-help");
  if (reason === "target_stuck")
    return sentences(t("coach-target-stuck", { card, target, where: first.reason }), noSpace);
  const others = first.blockers.map(sign).filter((blocker) => blocker !== card);
  const waiting =
    others.length > 0 && t("coach-blockers-wait", { card, other: others[0], count: others.length });
  return sentences(stepText(first), waiting, noSpace);
}

/** What keeps one member of a lock from moving. @param {Why["params"]["proof"][number]} step */
export function stepText({ reason, card, target, blockers }) {
  const waiting = { blockers: list(blockers.map(sign), "disjunction"), count: blockers.length };
  if (!card) return t("coach-step-no-space", waiting);
  const values = { ...waiting, card: sign(card), target: target ? sign(target) : "" };
  if (reason === "face_down") return t("coach-step-face-down", values);
  if (!target) return t("coach-step-needs-space", values);
  const by = String(blockers) === card ? "card" : String(blockers) === target ? "target" : "other";
  if (reason === "target_covered") return t("coach-step-covered", { ...values, by });
  if (reason === "target_in_pile") return t("coach-step-in-pile", { ...values, by });
  return t(blockers.length > 1 ? "coach-step-unseen" : "coach-step-hidden", { ...values, by });
}
