import { serverNow } from "../../platform/app/today.js";
import { linkRow } from "../../platform/old/parts.js";
import { count, dateAndTime, dotted } from "../../platform/text/format.js";
import { formatText, isSeries, partyTitle, RULES_NAMES } from "../../platform/text/names.js";

/** A party in a list. @param {import("../../platform/net/replies.js").ListedParty} party @param {HTMLElement} label */
export function partyRow(party, label) {
  const { host, status, rules, members, round, starts_at } = party;
  const when =
    starts_at && starts_at > serverNow() ? `Starts ${dateAndTime(starts_at)}` : round > 0 && `Round ${round}`;
  const detail = dotted(
    status !== "finished" && when,
    !isSeries(party) && formatText(party),
    RULES_NAMES[rules],
    count(members, "player"),
  );
  return linkRow(`/party/${party.party}`, partyTitle(party, host.name), detail, label);
}
