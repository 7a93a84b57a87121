import { link } from "../../platform/old/controls.js";
import { message } from "../../platform/old/states.js";

/** Why a party's link leads to no party. @param {{code: string, message: string}} refusal */
export function noPartyPage({ code, message: why }) {
  const lobby = link("/", "Go to the lobby", "primary");
  return code === "no_such_party" || code === "bad_message"
    ? message("No such party", "The link may be cut short.", lobby, link("/join", "Join with a code"))
    : message("You are not in this party", why, lobby);
}
