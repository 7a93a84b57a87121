/** Waiting for an opponent. The player stays here until the countdown, so a partner's no-show costs them nothing. */

import { lonelyOffers } from "../features/lobby/offers.js";
import { enterQueue, leaveQueue } from "../features/lobby/queue.js";
import { refusedPage } from "../features/race/no-table.jsx";
import { navigate, redraw } from "../platform/app/router.jsx";
import { ensurePlayer, me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { every } from "../platform/base/lifetime.js";
import { changeSettings, settings } from "../platform/base/settings.js";
import { button, link, tabs } from "../platform/old/controls.js";
import { h, refill, setText } from "../platform/old/dom.js";
import { toggle } from "../platform/old/fields.js";
import { loading, message } from "../platform/old/states.js";
import { duration } from "../platform/text/format.js";
import { RULES_NAMES } from "../platform/text/names.js";
import { announce } from "../platform/ui/announce.js";
import { playSound } from "../platform/ui/sound.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { Seeker } from "../features/lobby/seeker.js"
 */

const RATED_TERMS = "Classic rules, blind boards, and an opponent near your rating.";

/** @param {Visit} visit */
export async function page({ query, signal }) {
  const rated = query.has("rated");
  const asked = query.get("rules") ?? "";
  const rules = !rated && Object.hasOwn(RULES_NAMES, asked) ? asked : undefined;
  if (rated && me().player?.kind !== "member") {
    setTitle("Rated race");
    return refusedPage({
      code: "account_needed",
      message: "Rated races are between members. Signing up keeps your games.",
    });
  }
  // The table must be there the moment the countdown starts.
  await ensurePlayer();

  if (signal.aborted) return loading();
  const seeker = enterQueue({ rated, rules });
  const frame = h("div", { class: "frame", tabindex: -1 });
  const waited = h("span", { class: "clock", role: "timer", "aria-label": "Time waited" }, duration(0));
  const offers = lonelyOffers(seeker, signal);
  const draw = () =>
    refill(frame, seeker.state, () => {
      const scene = sceneOf(seeker, waited, offers);
      setTitle(scene.querySelector("h1")?.textContent ?? null);
      return scene;
    });
  draw();
  seeker.changes.listen(draw, signal);
  seeker.matches.listen(() => {
    playSound("attention");
    announce("Opponent found!");
  }, signal);
  every(250, () => setText(waited, duration(seeker.waitedMs)), signal);
  return frame;
}

/** @param {Seeker} seeker @param {HTMLElement} waited @param {HTMLElement} offers */
function sceneOf(seeker, waited, offers) {
  const { state, refusal } = seeker;
  const again = [button("Search again", redraw, "primary"), link("/", "Lobby")];
  if (refusal) return refusedPage(refusal);
  if (state === "racing")
    return message("You have left the queue", "Another race of yours has begun.", again);
  if (state === "matched") return message("Opponent found!", "The race starts as soon as you are both here.");
  if (state === "missed")
    return message("You missed a match", "An opponent was found while you were away.", again);
  if (state === "elsewhere")
    return message("Searching in another tab", "That tab has your place in the queue.", again);
  const { rated, rules } = seeker.search;
  return h(
    "section",
    "message seeking",
    h("span", "radar", h("span", "emblem")),
    h("h1", {}, "Looking for an opponent"),
    waited,
    rated ? h("p", "muted", RATED_TERMS) : rulesTabs(rules),
    offers,
    !rated && botsToggle(seeker),
    h("p", "help", "You keep your place while you look around the site. Anyone may watch the race."),
    button("Cancel", cancel),
  );
}

function cancel() {
  leaveQueue();
  navigate("/");
}

/** @param {string | null | undefined} current */
const rulesTabs = (current) =>
  tabs("Rules", [
    ["Any rules", "/quick-match", !current],
    ...Object.entries(RULES_NAMES).map(
      ([rules, name]) =>
        /** @type {[string, string, boolean]} */ ([name, `/quick-match?rules=${rules}`, rules === current]),
    ),
  ]);

/** @param {Seeker} seeker */
const botsToggle = (seeker) =>
  toggle("Allow bots", "Be paired with other people’s bots too.", settings.outsideBots, (on) => {
    changeSettings({ outsideBots: on });
    seeker.seek();
  });
