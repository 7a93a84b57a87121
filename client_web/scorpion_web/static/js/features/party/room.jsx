/** A party while no round is on: before the first, between two, and after the last. */

import { mayRace, me, sessionChanges, signInAddress } from "../../platform/app/session.js";
import { setTitle } from "../../platform/app/title.js";
import { every } from "../../platform/base/lifetime.js";
import { toNode } from "../../platform/old/bridge.js";
import { actions, button, downloadLink, iconButton, link } from "../../platform/old/controls.js";
import { openDialog, openRequestDialog } from "../../platform/old/dialog.js";
import { h, refill, setText } from "../../platform/old/dom.js";
import { form } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { count, dotted, isolated, ordinal } from "../../platform/text/format.js";
import { isSeries } from "../../platform/text/names.js";
import { joinAs, nameQuestion, openRename } from "../account/invitee-name.jsx";
import { ReactButton } from "../reactions/picker.jsx";
import { joinListed } from "../setup/start-party.js";
import { openAddBot, playAgainButton, startButton, startFacts } from "./host-controls.jsx";
import { invitation, openScreenLinks } from "./invitation.jsx";
import { memberTable } from "./members.jsx";
import { isHost, ownMember } from "./memberships.js";
import { partyEntries } from "./menu.jsx";
import { podium, podiumFacts } from "./podium.jsx";
import { openPartySettings } from "./settings.jsx";
import * as state from "./state.js";

/**
 * @import { Member, Party } from "../../platform/net/party-protocol.js"
 * @import { Part } from "../../game/table/source.js"
 * @import { Child } from "../../platform/old/dom.js"
 * @import { PartyFeed } from "./feed.js"
 */

const TICK_MS = 500;

/** @param {PartyFeed} feed @param {AbortSignal} signal */
export function partyRoom(feed, signal) {
  const [title, terms] = [h("h1"), h("p", "help")];
  const menu = iconButton("more", "Menu", () =>
    openDialog("Menu", h("div", "menu", partyEntries(feed, signal))),
  );
  const [news, invite, steps, players, rounds] = [
    newsPanel(feed),
    invitePanel(feed),
    stepsPanel(feed, signal),
    playersPanel(feed),
    roundsPanel(feed),
  ];
  function update() {
    setTitle(state.partyName(feed.party));
    setText(title, state.partyName(feed.party));
    setText(terms, state.partyTerms(feed.party));
    for (const part of [news, invite, steps, players, rounds]) part.update();
  }
  update();
  feed.changes.listen(update, signal);
  sessionChanges.listen(update, signal);
  every(TICK_MS, steps.update, signal);
  return h(
    "div",
    "page party-room",
    h("div", "heading-row", h("hgroup", {}, title, terms), menu),
    h("div", "stack", news.element, invite.element, steps.element),
    h("div", "stack", players.element, rounds.element),
  );
}

/**
 * A section that is drawn again when its facts change, and is hidden while they are null.
 * @template Facts
 * @param {string} label @param {string} className @param {() => Facts | null} read @param {(facts: Facts) => Child} build
 * @returns {Part}
 */
function section(label, className, read, build) {
  const element = h("section", { class: `stack ${className}`, "aria-label": label, tabindex: -1 });
  const update = () => {
    const facts = read();
    element.hidden = facts === null;
    refill(element, facts, () => facts !== null && build(facts));
  };
  return { element, update };
}

/** How the latest round, or the whole party, went. @param {PartyFeed} feed */
const newsPanel = (feed) =>
  section(
    "Outcome",
    "party-news felt",
    () => newsOf(feed),
    ({ headline, detail, leaders }) => [
      h("div", {}, h("h2", {}, headline), detail && h("p", {}, detail)),
      leaders && podium(feed.party),
    ],
  );

/** @param {PartyFeed} feed */
function newsOf(feed) {
  const { party } = feed;
  const own = ownMember(feed);
  const isScored = state.hasScores(party);
  if (party.status !== "finished" && !isScored) return null;
  const standing = standingText(party, own);
  if (party.status === "finished") {
    const leaders = isScored && podiumFacts(party);
    return {
      headline: state.outcomeText(party, own?.player.id),
      detail: isScored ? standing : "No round counted.",
      leaders,
    };
  }
  return {
    headline: state.lastRoundText(party, own),
    detail: own?.out ? state.outText(own) : standing,
    leaders: false,
  };
}

/** @param {Party} party @param {Member} [own] */
function standingText(party, own) {
  if (isSeries(party)) {
    const forfeiters = party.members.filter(({ out }) => out);
    const forfeit = forfeiters.length ? ` ${state.namesOf(forfeiters)} stayed away, and forfeited.` : "";
    return `The score is ${state.seriesScore(party, me().player?.id)}.${forfeit}`;
  }
  if (!own?.rank) return null;
  const place = `${ordinal(own.rank)} of ${party.members.filter(({ rank }) => rank !== null).length}`;
  if (party.format !== "knockout") return `You are ${place}, with ${state.scoreText(party, own)}.`;
  if (party.status === "finished") return `You are ${place}.`;
  return own.plays ? "You are still in. Be here when the next round starts, or you are out." : null;
}

/** Later on, the menu has it. @param {PartyFeed} feed */
const invitePanel = (feed) =>
  section(
    "Invitation",
    "panel",
    () => (state.hasRoom(feed.party) && !state.hasScores(feed.party) ? feed.party.code : null),
    invitation,
  );

/** @param {PartyFeed} feed @param {AbortSignal} signal @returns {Part} */
function stepsPanel(feed, signal) {
  const guidance = h("p", "guidance");
  const steps = h("div", { class: "actions", tabindex: -1 });
  const update = () => {
    const { party } = feed;
    const { status, next, listed, size } = party;
    setText(guidance, guidanceOf(feed));
    guidance.hidden = !guidance.textContent;
    const role = [isHost(feed), Boolean(ownMember(feed)), me().player?.kind];
    refill(
      steps,
      [
        status,
        next,
        listed,
        size,
        startFacts(feed),
        state.hasRoom(party, me().player?.id),
        state.takesBots(party),
        role,
      ],
      () => (status === "finished" ? closingSteps(feed) : waitingSteps(feed, signal)),
    );
  };
  return {
    element: h("section", { class: "stack party-steps", "aria-label": "Next" }, guidance, steps),
    update,
  };
}

/** @param {PartyFeed} feed */
function guidanceOf(feed) {
  const { party, nextRoundInMs } = feed;
  if (party.status === "finished")
    return party.next || isHost(feed) || !ownMember(feed)
      ? ""
      : `Stay here, and ${state.hostName(party)} can take you into another.`;
  const own = ownMember(feed);
  const isOwnTurn = isHost(feed) && nextRoundInMs === null && state.readyPlayers(party).length > 1;
  return [
    !own && "You are watching.",
    own && !isHost(feed) && party.round === 0 && `You are in, as ${isolated(own.player.name)}.`,
    !isOwnTurn && state.waitingText(feed, own?.player.id),
    party.locked
      ? "The door is locked."
      : !own && !state.hasRoom(party, me().player?.id) && "Its seats are taken.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {PartyFeed} feed @param {AbortSignal} signal */
function waitingSteps(feed, signal) {
  const { party } = feed;
  if (!ownMember(feed)) return [state.hasRoom(party, me().player?.id) && joinStep(feed, signal)];
  const isGroup = !isSeries(party);
  const isEarly = party.round === 0;
  const hosting = [
    startButton(feed),
    isEarly && isGroup && button([icon("sliders"), "Settings"], () => openPartySettings(feed)),
    me().server.bots &&
      isGroup &&
      state.takesBots(party) &&
      button([icon("bot"), "Add a bot"], () => openAddBot(feed)),
    isEarly && isGroup && button([icon("screen"), "Big screen"], () => openScreenLinks(feed.party)),
  ];
  return [
    ...(isHost(feed) ? hosting : []),
    isEarly && me().player?.kind === "guest" && button([icon("person"), "My name"], openRename),
    toNode(<ReactButton audience={{ party: feed.id }} />),
  ];
}

/** For a watcher. @param {PartyFeed} feed @param {AbortSignal} signal */
export function joinStep(feed, signal) {
  const code = history.state?.code;
  if (!feed.party.listed)
    return code ? link(`/join/${code}`, "Join the party", "primary") : link("/join", "Join with a code");
  if (!mayRace()) return link(signInAddress(), "Sign in or sign up to join", "primary");
  /** @param {AbortSignal} asking */
  const build = (asking) => {
    const element = form(nameQuestion(), "Join", async ({ name }) => {
      await joinAs(name, () => joinListed(feed.id, asking));
      element.closest("dialog")?.close();
    });
    return element;
  };
  return button("Join the party", () => openRequestDialog("Join the party", build, signal), "primary");
}

/** @param {PartyFeed} feed */
function closingSteps(feed) {
  const { party, next } = feed.party;
  return [
    next
      ? link(state.partyPath(next), "Go to the next party", "primary")
      : isHost(feed) && playAgainButton(feed),
    state.hasScores(feed.party) &&
      downloadLink(`/api/parties/${party}?format=csv`, "scorpion-party.csv", "Table as CSV"),
    ownMember(feed) && !next && toNode(<ReactButton audience={{ party }} />),
    link("/", "Lobby"),
  ];
}

/** @param {PartyFeed} feed @returns {Part} */
function playersPanel(feed) {
  const [heading, tally] = [h("h2"), h("span", "help")];
  const table = memberTable(feed);
  const update = () => {
    const { party } = feed;
    const players = state.playersOf(party);
    const away = party.status === "finished" ? 0 : players.filter((member) => member.away).length;
    setText(heading, state.hasScores(party) ? "Table" : "Who is here");
    setText(tally, dotted(count(players.length, "player"), away > 0 && `${away} offline`));
    table.update();
  };
  return {
    element: h("section", "panel stack", h("div", "heading-row", heading, tally), table.element),
    update,
  };
}

/** @param {PartyFeed} feed */
const roundsPanel = (feed) =>
  section(
    "Reviews",
    "panel party-rounds",
    () => (feed.party.rounds.length ? { rounds: feed.party.rounds, voided: feed.party.voided } : null),
    ({ rounds, voided }) => [
      h("h2", {}, "Reviews"),
      actions(
        rounds.map((race, index) =>
          link(`/review/${race}`, dotted(`Round ${index + 1}`, voided.includes(race) && "voided"), "small"),
        ),
      ),
    ],
  );
