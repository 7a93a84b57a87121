/** What only the host can do. */

import { toNode } from "../../platform/old/bridge.js";
import { button } from "../../platform/old/controls.js";
import { confirmFirst, menuEntry, openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { form } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { isolated } from "../../platform/text/format.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { chosenBot, LadderField } from "../setup/ladder.jsx";
import { Kept, openPartySettings } from "./settings.jsx";
import { absentPlayers, hasScores, memberOf, namesOf, readyPlayers } from "./state.js";

/**
 * @import { Member, Party } from "../../platform/net/party-protocol.js"
 * @import { PartyFeed } from "./feed.js"
 */

const END_ROUND_QUESTION = {
  title: "End this round?",
  text: "It ends for everybody as if time had run out. In its countdown, it is called off.",
  yes: "End the round",
};

/** What `startButton` is drawn from. @param {PartyFeed} feed */
export const startFacts = ({ party, walkoverInMs }) => [
  party.round,
  readyPlayers(party).length > 1,
  walkoverInMs === 0,
];

/** With only one player left to turn up, it gives them the win. @param {PartyFeed} feed */
export function startButton(feed) {
  const send = () => {
    ignoreSecondTap();
    feed.send("start");
  };
  if (feed.walkoverInMs === 0) {
    const ready = readyPlayers(feed.party);
    const isOwn = ready[0].player.id === feed.party.host;
    const yes = isOwn ? `Claim the ${feed.party.format === "wins" ? "series" : "win"}` : "Award the win";
    const ask = () => {
      const winner = isOwn ? "You win" : `${namesOf(readyPlayers(feed.party))} wins`;
      confirmFirst(
        { title: `${yes}?`, text: `${winner}, and whoever is not here forfeits.`, yes, no: "Wait" },
        send,
      );
    };
    return button([icon("crown"), yes], ask, "primary");
  }
  const start = () => {
    const absent = feed.party.format === "knockout" ? absentPlayers(feed.party) : [];
    if (absent.length === 0) return send();
    const text = `${namesOf(absent)} ${absent.length > 1 ? "are" : "is"} offline, and will be out of the knockout.`;
    confirmFirst({ title: "Start without them?", text, yes: "Start anyway", no: "Wait" }, send);
  };
  const element = button([icon("play"), `Start round ${feed.party.round + 1}`], start, "primary");
  element.ariaDisabled = String(readyPlayers(feed.party).length < 2);
  return element;
}

/** @param {PartyFeed} feed */
export function playAgainButton(feed) {
  const again = () => {
    ignoreSecondTap();
    feed.send("play_again");
  };
  return button([icon("restart"), "Play again"], again, "primary");
}

/** @param {PartyFeed} feed */
export function openAddBot(feed) {
  const choices = { bot: "level 1" };
  const add = async () => {
    feed.send("add_bot", chosenBot(choices));
    dialog.close();
    ignoreSecondTap();
  };
  const dialog = openDialog(
    "Add a bot",
    form(
      toNode(<Kept choices={choices} name="bot" Field={LadderField} sparring={false} />),
      "Add the bot",
      add,
    ),
  );
}

/** Whether the host is one of the two in a series or a final, and so cannot win by calling time. @param {Party} party */
function isHostsDuel(party) {
  const rivals = party.members.filter(({ rank, out }) => rank !== null && !out);
  return (
    party.format !== "points" && rivals.length === 2 && rivals.some(({ player }) => player.id === party.host)
  );
}

/** What comes of ending the party now. @param {Party} party */
function endingText(party) {
  const isRacing = party.status === "racing";
  if (!hasScores(party) && !isRacing) return "Nobody wins.";
  const host = memberOf(party, party.host);
  const isKnockout = party.format === "knockout";
  return [
    isKnockout && !isRacing && absentPlayers(party).length > 0 && "Whoever is offline is out.",
    isRacing && isHostsDuel(party) && "If you lead this game, you resign it.",
    "The table as it stands decides it.",
    (isHostsDuel(party) || (isKnockout && host?.plays && !host.out)) && "You cannot win it this way.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The host's entries of a menu. @param {PartyFeed} feed */
export function hostEntries(feed) {
  const { status, locked } = feed.party;
  const endQuestion = {
    title: "End the party?",
    text: `It ends for everybody. ${endingText(feed.party)}`,
    yes: "End the party",
  };
  return [
    menuEntry("sliders", "Party settings", () => openPartySettings(feed)),
    menuEntry("lock", locked ? "Unlock the door" : "Lock the door", () =>
      feed.send("lock", { locked: !locked }),
    ),
    status === "racing" &&
      !isHostsDuel(feed.party) &&
      menuEntry("flag", "End this round", () =>
        confirmFirst(END_ROUND_QUESTION, () => feed.send("end_round")),
      ),
    menuEntry("close", "End the party", () => confirmFirst(endQuestion, () => feed.send("end_party"))),
  ];
}

/** @param {PartyFeed} feed @param {Member} member */
export function openMemberMenu(feed, { player, level, away }) {
  const name = isolated(player.name);
  const removal = {
    title: `Remove ${name}?`,
    text: `${level === null ? "They leave the party, and cannot come back." : "The bot leaves the party."}${hasScores(feed.party) ? " Results so far stay in the table." : ""}`,
    yes: "Remove",
  };
  const handOver = { title: `Make ${name} the host?`, text: "You lose the controls.", yes: "Hand over" };
  /** @param {"kick" | "hand_over"} type @param {typeof removal} question */
  const asking = (type, question) => () =>
    confirmFirst(question, () => feed.send(type, { player: player.id }));
  const entries = [
    player.kind !== "bot" && !away && menuEntry("crown", "Make host", asking("hand_over", handOver)),
    menuEntry("close", "Remove from the party", asking("kick", removal)),
  ];
  openDialog(name, h("div", "menu", entries));
}
