import { serverNow } from "../app/today.js";
import { count, dateAndTime, dotted } from "../text/format.js";
import { formatText, isSeries, partyTitle, RULES_NAMES } from "../text/names.js";
import { linkRow } from "../ui/parts.js";

/** A party in one of the lobby's lists. @param {import("../net/replies.js").ListedParty} party @param {HTMLElement} label */
export function partyRow(party, label) {
  const { host, rules, members, round, starts_at } = party;
  const when =
    starts_at && starts_at > serverNow() ? `Starts ${dateAndTime(starts_at)}` : round > 0 && `Round ${round}`;
  const detail = dotted(
    when,
    !isSeries(party) && formatText(party),
    RULES_NAMES[rules],
    count(members, "player"),
  );
  return linkRow(`/party/${party.party}`, partyTitle(party, host.name), detail, label);
}
