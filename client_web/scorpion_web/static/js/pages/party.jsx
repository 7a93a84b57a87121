/** A party's address shows its room, and each round while that is on. */

import { attendParty, isAwaited, isHost, ownMember } from "../features/party/memberships.js";
import { noPartyPage } from "../features/party/no-party.jsx";
import { partyRoom } from "../features/party/room.jsx";
import { roundView } from "../features/party/round.jsx";
import { hasRoom, partyPath } from "../features/party/state.js";
import { AwaitingServer } from "../features/race/no-table.jsx";
import { Reactions } from "../features/reactions/bubbles.jsx";
import { navigate } from "../platform/app/router.jsx";
import { keepAwake } from "../platform/app/wake-lock.js";
import { after, within } from "../platform/base/lifetime.js";
import { socket } from "../platform/net/socket.js";
import { toNode } from "../platform/old/bridge.js";
import { closeDialogs } from "../platform/old/dialog.js";
import { h } from "../platform/old/dom.js";
import { isSeries } from "../platform/text/names.js";
import { toast } from "../platform/ui/announce.js";
import { playSound } from "../platform/ui/sound.js";

/**
 * @import { Party } from "../platform/net/party-protocol.js"
 * @import { PartyFeed } from "../features/party/feed.js"
 */

const RESULT_SHOWN_MS = 4000;

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ id, query, signal }) {
  const frame = h("div", "frame", toNode(<AwaitingServer text="Finding the party…" />, signal));
  const feed = attendParty(id, signal);
  let scene = within(signal);
  /** The race on show; null for the room. @type {string | null | undefined} */
  let shown;
  let hasResultCard = () => false;

  /** @param {string | null} race */
  function show(race) {
    if (race === shown) return;
    if (shown !== undefined) closeDialogs();
    shown = race;
    scene.abort();
    scene = within(signal);
    const round = race && roundView(feed, race, showCurrent, scene.signal);
    hasResultCard = round ? round.hasResultCard : () => false;
    frame.replaceChildren(round ? round.element : partyRoom(feed, scene.signal));
    scrollTo(0, 0);
  }
  const currentRace = () => (feed.party.status === "racing" ? feed.party.race : null);
  const showCurrent = () => show(currentRace());
  let invite = query.get("invite");
  function update() {
    if (invite && !ownMember(feed) && hasRoom(feed.party))
      return navigate(`/join/${encodeURIComponent(invite)}`, { replace: true });
    invite = null;
    showInviteInAddress(feed.party);
    if (!currentRace() && hasResultCard()) after(RESULT_SHOWN_MS, showCurrent, scene.signal);
    else showCurrent();
  }

  if (feed.latest) update();
  feed.changes.listen(update, signal);
  feed.denials.listen((refusal) => {
    scene.abort();
    closeDialogs();
    frame.replaceChildren(noPartyPage(refusal));
  }, signal);
  document.body.append(
    toNode(
      <Reactions
        connection={socket}
        id={id}
        players={() => feed.latest?.members.map(({ player }) => player) ?? []}
      />,
      signal,
    ),
  );
  followNews(feed, signal);
  // A phone that falls asleep while it waits would get no seat.
  keepAwake(signal);
  return frame;
}

/** As for a duel, the address bar is an invite while a series has a free seat, and then a watch link. @param {Party} party */
function showInviteInAddress(party) {
  const search = party.code && isSeries(party) && hasRoom(party) ? `?invite=${party.code}` : "";
  if (location.search !== search) history.replaceState(history.state, "", location.pathname + search);
}

/** Acts on what happens while the viewer is here. Coming Back later leaves them be. @param {PartyFeed} feed @param {AbortSignal} signal */
function followNews(feed, signal) {
  let earlier = feed.latest;
  let wasAwaited = false;
  feed.changes.listen((party) => {
    // The host may be in another tab, sending the link.
    if (document.hidden && isAwaited(feed) && !wasAwaited) playSound("attention");
    wasAwaited = isAwaited(feed);
    if (earlier && earlier.host !== party.host && isHost(feed)) toast("You are the host now.");
    if (earlier && !earlier.next && party.next) navigate(partyPath(party.next));
    earlier = party;
  }, signal);
}
