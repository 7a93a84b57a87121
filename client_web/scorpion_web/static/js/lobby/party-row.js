import { serverNow } from "../app/today.js";
import { count, dateAndTime, dotted } from "../text/format.js";
import { formatText, isSeries, partyTitle, RULES_NAMES } from "../text/names.js";
import { linkRow } from "../ui/parts.js";

/** A party in a list. @param {import("../net/replies.js").ListedParty} party @param {HTMLElement} label */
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
