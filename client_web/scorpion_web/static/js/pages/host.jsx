/** An organiser's link: a party's settings, filled in, and one button that opens it. */

import { readChoices } from "../features/party/choices.js";
import { settingsForm } from "../features/party/settings.jsx";
import { refusedPage } from "../features/race/no-table.jsx";
import { hostParty } from "../features/setup/start-party.js";
import { mayRace } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { serverNow } from "../platform/app/today.js";
import { h } from "../platform/old/dom.js";

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ query, signal }) {
  setTitle("Host a party");
  if (!mayRace()) return refusedPage({ code: "account_needed", message: "On this site, only members race." });
  const { choices, unread } = readChoices(query);
  const isLate = choices.starts_at !== null && choices.starts_at < serverNow();
  if (isLate) choices.starts_at = null;
  const remarks = [
    unread.length > 0 && `This link’s ${unread.join(", ")} could not be read, so the usual setting is shown.`,
    isLate && "This link’s start time has passed, so it is left out.",
  ];
  return h(
    "div",
    "page slim hosting",
    h("h1", {}, "Host a party"),
    remarks.map((remark) => remark && h("p", "problem", remark)),
    h(
      "section",
      "panel",
      settingsForm(choices, "Open the party", () => hostParty(choices, signal, true)),
    ),
  );
}
