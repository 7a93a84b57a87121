/** Waiting for an opponent. The player stays here until the countdown, so a partner's no-show costs them nothing. */

import { LonelyOffers } from "../features/lobby/offers.jsx";
import { enterQueue, leaveQueue } from "../features/lobby/queue.js";
import { refusedPage } from "../features/race/no-table.jsx";
import { navigate, redraw } from "../platform/app/router.jsx";
import { ensurePlayer, me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { changeSettings, settingChanges, settings } from "../platform/base/settings.js";
import { duration } from "../platform/text/format.js";
import { t } from "../platform/text/text.js";
import { announce } from "../platform/ui/announce.js";
import { Button, Link, Tabs } from "../platform/ui/controls.jsx";
import { Toggle } from "../platform/ui/fields.jsx";
import { useChanges, useTick, useWhile } from "../platform/ui/hooks.js";
import { playSound } from "../platform/ui/sound.js";
import { Message } from "../platform/ui/states.jsx";
import { RULE_SETS } from "../rules/rule-sets.js";

/** @typedef {{seeker: import("../features/lobby/seeker.js").Seeker}} Props */

const RULES = /** @type {import("../rules/board.js").Rules[]} */ (Object.keys(RULE_SETS));

/** @param {import("../platform/app/router.jsx").Visit} visit */
export async function page({ query, signal }) {
  const rated = query.has("rated");
  const rules = RULES.find((known) => !rated && known === query.get("rules"));
  if (rated && me().player?.kind !== "member") {
    setTitle(t("game-rated"));
    return refusedPage({ code: "account_needed", message: t("quick-rated-needs-account") });
  }
  // The table must be there the moment the countdown starts.
  await ensurePlayer();
  if (signal.aborted) return null;
  const seeker = enterQueue({ rated, rules });
  seeker.matches.listen(() => {
    playSound("attention");
    announce(t("quick-title-matched"));
  }, signal);
  return <Search seeker={seeker} />;
}

/** @param {Props} props */
function Search({ seeker }) {
  useChanges(seeker.changes, settingChanges);
  const { state, refusal, search } = seeker;
  const title = t(
    state === "seeking" ? "quick-looking" : state === "refused" ? "race-refused" : `quick-title-${state}`,
  );
  useWhile(() => setTitle(title), [title]);
  if (refusal) return refusedPage(refusal);
  if (state !== "seeking" && state !== "refused") {
    return (
      <Message title={title} text={t(`quick-text-${state}`)}>
        {state !== "matched" && (
          <>
            <Button look="primary" onPress={redraw}>
              {t("quick-search-again")}
            </Button>
            <Link href="/">{t("race-lobby")}</Link>
          </>
        )}
      </Message>
    );
  }
  /** @param {boolean} outsideBots */
  function allowBots(outsideBots) {
    changeSettings({ outsideBots });
    seeker.seek();
  }
  return (
    <section class="message seeking">
      <span class="radar">
        <span class="emblem" />
      </span>
      <h1>{title}</h1>
      <Waited seeker={seeker} />
      {search.rated ? (
        <p class="muted">{t("quick-rated-terms")}</p>
      ) : (
        <Tabs
          label={t("setup-rules")}
          entries={[null, ...RULES].map((rules) => [
            t(rules ? `rules-${rules}` : "quick-any-rules"),
            rules ? `/quick-match?rules=${rules}` : "/quick-match",
            rules === (search.rules ?? null),
          ])}
        />
      )}
      <LonelyOffers seeker={seeker} />
      {!search.rated && (
        <Toggle
          label={t("quick-allow-bots")}
          help={t("quick-allow-bots-help")}
          checked={settings.outsideBots}
          onChange={allowBots}
        />
      )}
      <p class="help">{t("quick-place-kept")}</p>
      <Button onPress={cancel}>{t("ui-cancel")}</Button>
    </section>
  );
}

/** @param {Props} props */
function Waited({ seeker }) {
  useTick(250);
  return (
    <span class="clock" role="timer" aria-label={t("quick-waited")}>
      {duration(seeker.waitedMs)}
    </span>
  );
}

function cancel() {
  leaveQueue();
  navigate("/");
}
