/** An organiser's link: a party's settings, filled in, and one button that opens it. */

import { readChoices } from "../features/party/choices.js";
import { SettingsForm } from "../features/party/settings.jsx";
import { refusedPage } from "../features/race/no-table.jsx";
import { hostParty } from "../features/setup/start-party.js";
import { mayRace } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { serverNow } from "../platform/app/today.js";
import { list } from "../platform/text/format.js";
import { rich, t } from "../platform/text/text.js";

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ query, signal }) {
  setTitle(t("party-host-title"));
  if (!mayRace()) return refusedPage({ code: "account_needed", message: t("party-members-only") });
  const { choices, unread } = readChoices(query);
  const isLate = choices.starts_at !== null && choices.starts_at < serverNow();
  if (isLate) choices.starts_at = null;
  const settings = <bdi>{list(unread)}</bdi>;
  return (
    <div class="page slim hosting">
      <h1>{t("party-host-title")}</h1>
      {unread.length > 0 && <p class="problem">{rich("party-host-unread", { settings })}</p>}
      {isLate && <p class="problem">{t("party-host-late")}</p>}
      <section class="panel">
        <SettingsForm
          initial={choices}
          submit={t("party-host-open")}
          onSend={(chosen) => hostParty(chosen, signal, true)}
        />
      </section>
    </div>
  );
}
