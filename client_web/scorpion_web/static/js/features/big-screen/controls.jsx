/** The big screen's few buttons, which show while a pointer moves, and the code that it may show. */

import { me } from "../../platform/app/session.js";
import { button } from "../../platform/old/controls.js";
import { h, refill } from "../../platform/old/dom.js";
import { findCode } from "../../platform/text/pasted.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { playAgainButton, startButton, startFacts } from "../party/host-controls.jsx";
import { keepParty } from "../party/memberships.js";
import { hasScores, memberOf, partyPath } from "../party/state.js";

/** @import { PartyFeed } from "../party/feed.js" */

const SHOWN_MS = 4000;
const HIDE_CODE = "hide-code";

/** Whether the host has said that they race too. It lasts into the next party. */
let hostRaces = false;

/** @param {PartyFeed} feed The spectator's. @param {AbortSignal} signal */
export function screenControls(feed, signal) {
  const element = h("div", { class: "actions screen-controls", tabindex: -1 });
  let stirredAt = -Infinity;
  const stir = () => {
    stirredAt = performance.now();
    update();
  };
  for (const type of ["pointermove", "click", "keydown"]) addEventListener(type, stir, { signal });

  /** The party as this browser's player knows it, if they are a member. */
  const ownFeed = () => {
    const own = memberOf(feed.party, me().player?.id) && keepParty(feed.id);
    return own?.latest ? own : null;
  };
  const code = () => ownFeed()?.party.code ?? findCode(location.hash);
  const showsCode = () => !new URLSearchParams(location.search).has(HIDE_CODE);

  function update() {
    const own = ownFeed();
    const hosted = own && own.party.host === me().player?.id ? own : null;
    const facts = hosted && [hosted.party.status, startFacts(hosted)];
    const member = own && memberOf(own.party, me().player?.id);
    const plays = member?.plays === true && !member.out;
    const asks = hosted?.party.status === "waiting" && plays && !hostRaces && !hasScores(hosted.party);
    const isSeated = plays && feed.party.status === "racing";
    element.classList.toggle("resting", !asks && performance.now() - stirredAt > SHOWN_MS);
    refill(element, [facts, asks, isSeated, code(), showsCode()], () =>
      asks
        ? seatQuestion(hosted)
        : [
            isSeated &&
              button("Open my table", () => void open(partyPath(feed.id), "_blank", "noopener"), "primary"),
            hosted?.party.status === "waiting" && startButton(hosted),
            hosted?.party.status === "finished" && playAgainButton(hosted),
            code() && button(showsCode() ? "Hide the code" : "Show the code", toggleCode),
            document.fullscreenEnabled && button("Full screen", toggleFullScreen),
          ],
    );
  }
  return { element, update, code, showsCode };
}

/** This browser gets the host a seat, though it shows them no cards. @param {PartyFeed} hosted */
function seatQuestion(hosted) {
  const race = () => {
    hostRaces = true;
    ignoreSecondTap();
  };
  const onlyHost = () => {
    hosted.send("configure", { plays: false });
    ignoreSecondTap();
  };
  return [
    h("p", "panel", "As the host, you have a seat. This screen will not show your cards."),
    button("I only host", onlyHost, "primary"),
    button("I race too, in another tab", race),
  ];
}

/** The address holds the choice, so that a reload keeps it. */
function toggleCode() {
  const address = new URL(location.href);
  if (address.searchParams.has(HIDE_CODE)) address.searchParams.delete(HIDE_CODE);
  else address.searchParams.set(HIDE_CODE, "");
  history.replaceState(history.state, "", address);
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
