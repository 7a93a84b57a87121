/** What only the host can do. */

import { chosenBot, ladderField } from "../setup/ladder.js";
import { isolated } from "../text/format.js";
import { button } from "../ui/controls.js";
import { confirmFirst, menuEntry, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/double-tap.js";
import { form } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { openPartySettings } from "./settings.js";
import { hasScores, readyPlayers } from "./state.js";

/**
 * @import { Member } from "../net/party-protocol.js"
 * @import { PartyFeed } from "./feed.js"
 */

const END_ROUND_QUESTION = {
  title: "End this round?",
  text: "It ends for everybody as if time had run out. In its countdown, it is called off.",
  yes: "End the round",
};

/** @param {PartyFeed} feed */
export function startButton(feed) {
  const start = () => {
    ignoreSecondTap();
    feed.send("start");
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
  const dialog = openDialog("Add a bot", form(ladderField(choices, { sparring: false }), "Add the bot", add));
}

/** The host's entries of a menu. @param {PartyFeed} feed */
export function hostEntries(feed) {
  const { status, locked } = feed.party;
  const outcome =
    hasScores(feed.party) || status === "racing" ? "The table as it stands decides it." : "Nobody wins.";
  const endQuestion = {
    title: "End the party?",
    text: `It ends for everybody. ${outcome}`,
    yes: "End the party",
  };
  return [
    menuEntry("sliders", "Party settings", () => openPartySettings(feed)),
    menuEntry("lock", locked ? "Unlock the door" : "Lock the door", () =>
      feed.send("lock", { locked: !locked }),
    ),
    status === "racing" &&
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
    text: level === null ? "They leave the party, and cannot come back." : "The bot leaves the party.",
    yes: "Remove",
  };
  const handOver = { title: `Make ${name} the host?`, text: "You lose the controls.", yes: "Hand over" };
  /** @param {string} type @param {typeof removal} question */
  const asking = (type, question) => () =>
    confirmFirst(question, () => feed.send(type, { player: player.id }));
  const entries = [
    player.kind !== "bot" && !away && menuEntry("crown", "Make host", asking("hand_over", handOver)),
    menuEntry("close", "Remove from the party", asking("kick", removal)),
  ];
  openDialog(name, h("div", "menu", entries));
}
