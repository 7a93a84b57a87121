/** The big screen's few buttons, which show while a pointer moves, and the code that it may show. */

import { useState } from "preact/hooks";
import { findCode } from "../../platform/text/pasted.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { useWhile } from "../../platform/ui/hooks.js";
import { StartButton } from "../party/host-controls.jsx";
import { Code, JoinAddress, QrCode } from "../party/invitation.jsx";
import { isHost, ownMember } from "../party/memberships.js";
import { hasRoom, hasScores, partyPath } from "../party/state.js";

/** @import { OfParty, PartyFeed } from "../party/feed.js" */

const SHOWN_MS = 4000;
const HIDE_CODE = "hide-code";

/** Whether the host has said that they race too. It lasts into the next party. */
let hostRaces = false;

/** @param {OfParty & {own: PartyFeed | null}} props `own` is the party as this browser's player knows it, if they are a member. */
export function Controls({ feed, own }) {
  const code = own?.party.code ?? findCode(location.hash);
  const showsCode = !new URLSearchParams(location.search).has(HIDE_CODE);
  const hosted = own && isHost(own) ? own : null;
  const member = own && ownMember(own);
  const plays = member?.plays && !member.out;
  const asks = hosted?.party.status === "waiting" && plays && !hostRaces && !hasScores(hosted.party);
  return (
    <>
      {code && showsCode && hasRoom(feed.party) && (
        <aside class="screen-door" aria-label={t("screen-door")}>
          <QrCode path={`/join/${code}`} />
          <div>
            <p>
              <JoinAddress />
            </p>
            <Code code={code} />
          </div>
        </aside>
      )}
      <ScreenButtons asks={Boolean(asks)}>
        {asks && <SeatQuestion feed={hosted} />}
        {plays && feed.party.status === "racing" && (
          <Button look="primary" onPress={() => open(partyPath(feed.id), "_blank", "noopener")}>
            {t("screen-open-table")}
          </Button>
        )}
        {!asks && hosted && hosted.party.status !== "racing" && <StartButton feed={hosted} />}
        {!asks && code && (
          <Button onPress={toggleCode}>{t(showsCode ? "screen-hide-code" : "screen-show-code")}</Button>
        )}
      </ScreenButtons>
    </>
  );
}

/** They stay for as long as the screen `asks` something. @param {{asks?: boolean, children: import("preact").ComponentChildren}} props */
export function ScreenButtons({ asks, children }) {
  const [stirredAt, setStirredAt] = useState(-Infinity);
  useWhile((signal) => {
    for (const type of ["pointermove", "click", "keydown"])
      addEventListener(type, () => setStirredAt(performance.now()), { signal });
  });
  const isResting = !asks && performance.now() - stirredAt > SHOWN_MS;
  return (
    <div class={`actions screen-controls ${isResting ? "resting" : ""}`}>
      {children}
      {!asks && document.fullscreenEnabled && <Button onPress={toggleFullScreen}>{t("screen-full")}</Button>}
    </div>
  );
}

/** This browser gets the host a seat, though it shows them no cards. @param {OfParty} props */
function SeatQuestion({ feed }) {
  /** @param {boolean} races */
  const answer = (races) => () => {
    hostRaces = races;
    ignoreSecondTap();
    if (!races) feed.send("configure", { plays: false });
  };
  return (
    <>
      <p class="panel">{t("screen-seated")}</p>
      <Button look="primary" onPress={answer(false)}>
        {t("screen-only-host")}
      </Button>
      <Button onPress={answer(true)}>{t("screen-race-too")}</Button>
    </>
  );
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
