/** A party for a television or a stream. It follows each round, and each next party, by itself. */

import { screenControls } from "../features/big-screen/controls.jsx";
import { withReplay } from "../features/big-screen/replay.jsx";
import { roundScene } from "../features/big-screen/round.jsx";
import { gatheringScene, podiumScene, tableScene } from "../features/big-screen/scenes.jsx";
import { PartyFeed } from "../features/party/feed.js";
import { codeText, joinAddress, qrCode } from "../features/party/invitation.jsx";
import { keepParty, ownMember } from "../features/party/memberships.js";
import { noPartyPage } from "../features/party/no-party.jsx";
import { hasRoom, hasScores, partyName, partyTerms } from "../features/party/state.js";
import { Reactions } from "../features/reactions/bubbles.jsx";
import { silenceReminders } from "../platform/app/reminders.js";
import { setTitle } from "../platform/app/title.js";
import { keepAwake } from "../platform/app/wake-lock.js";
import { every, within } from "../platform/base/lifetime.js";
import { Socket } from "../platform/net/socket.js";
import { toNode } from "../platform/old/bridge.js";
import { h, refill, setText } from "../platform/old/dom.js";
import { loading } from "../platform/old/states.js";

/**
 * @import { Party } from "../platform/net/party-protocol.js"
 * @import { Scene } from "../features/big-screen/scenes.jsx"
 */

const TICK_MS = 250;

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ id, query, signal }) {
  const frame = h("div", "frame", loading("Finding the party…"));
  // On the tab's own socket, the screen of a host who also races would show the room their cards.
  const socket = new Socket({ anonymous: true, signal });
  let following = within(signal);

  /** @param {string} party */
  function follow(party) {
    following.abort();
    following = within(signal);
    const life = following.signal;
    const feed = new PartyFeed(socket, party, life);
    let isShown = false;
    feed.denials.listen((refusal) => frame.replaceChildren(noPartyPage(refusal)), life);
    /** @param {string} next */
    const moveOn = (next) => {
      socket.send({ type: "exit", party });
      follow(next);
    };
    /** Where a listed party has gone private, only its members are told of the next. @type {PartyFeed | null} */
    let own = null;
    every(TICK_MS, () => own?.latest?.next && moveOn(own.latest.next), life);
    feed.changes.listen(({ next }) => {
      if (next) return moveOn(next);
      if (ownMember(feed)) own ??= keepParty(party);
      if (!isShown) frame.replaceChildren(screen(socket, feed, query.has("transparent"), life));
      isShown = true;
    }, life);
  }

  follow(id);
  keepAwake(signal);
  silenceReminders(signal);
  return frame;
}

/** @param {Socket} socket @param {PartyFeed} feed @param {boolean} isTransparent @param {AbortSignal} signal */
function screen(socket, feed, isTransparent, signal) {
  const [title, terms, clock] = [h("h1"), h("p"), h("strong", { class: "screen-clock", role: "timer" })];
  const door = h("aside", { class: "screen-door", "aria-label": "How to join" });
  const stage = h("div", "screen-stage");
  const controls = screenControls(feed, signal);
  const heading = h("header", {}, h("hgroup", {}, title, terms), clock);
  const element = h("div", {}, heading, door, stage, controls.element);
  let life = within(signal);
  /** @type {{name: string, scene: Scene} | null} */
  let shown = null;

  function update() {
    const { party } = feed;
    const kind = sceneKind(party);
    const name = `${kind} ${party.race}`;
    if (shown?.name !== name) {
      life.abort();
      life = within(signal);
      shown = { name, scene: sceneOf(kind, socket, feed, life.signal) };
      element.className = `big-screen ${kind} ${isTransparent ? "transparent" : "felt"}`;
      stage.replaceChildren(shown.scene.element);
    }
    const words = shown.scene.update();
    setTitle(partyName(party));
    setText(title, words.title);
    setText(terms, socket.isOpen ? (words.detail ?? partyTerms(party)) : "Connection lost. Reconnecting…");
    setText(clock, words.clock ?? "");
    const code = controls.showsCode() && hasRoom(party) ? controls.code() : null;
    door.hidden = !code;
    refill(door, code, () => code && [qrCode(code), h("div", {}, h("p", {}, joinAddress()), codeText(code))]);
    controls.update();
  }

  update();
  feed.changes.listen(update, signal);
  every(TICK_MS, update, signal);
  document.body.append(
    toNode(
      <Reactions
        connection={socket}
        id={feed.id}
        players={() => feed.party.members.map(({ player }) => player)}
      />,
      signal,
    ),
  );
  return element;
}

/** @param {ReturnType<typeof sceneKind>} kind @param {Socket} socket @param {PartyFeed} feed @param {AbortSignal} signal */
function sceneOf(kind, socket, feed, signal) {
  if (kind === "gathering") return gatheringScene(feed);
  if (kind === "round") return roundScene(socket, feed, signal);
  return withReplay(kind === "between" ? tableScene(feed) : podiumScene(feed), feed, signal);
}

/** @param {Party} party */
function sceneKind(party) {
  if (party.status === "waiting") return hasScores(party) ? "between" : "gathering";
  return party.status === "racing" ? "round" : "ending";
}
