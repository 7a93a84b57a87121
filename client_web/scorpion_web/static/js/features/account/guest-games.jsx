/** What becomes of a guest's games when they sign in to an account. */

import { refreshSession } from "../../platform/app/session.js";
import { getHistory } from "../../platform/net/api.js";
import { actions, button } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { gamesOf, openOffline, unsentOffline } from "../offline/games.js";

/** @param {import("../../platform/net/protocol.js").Player} guest */
export async function hasGames(guest) {
  const [{ games, parties }, history] = await Promise.all([refreshSession(), getHistory(guest.id, null)]);
  const offline = [openOffline, unsentOffline].map((kept) => gamesOf(kept, guest));
  return [games, parties, history.games, ...offline].some((list) => list?.length);
}

/** @returns {Promise<"take" | "leave" | null>} Null if the question is closed unanswered. */
export function askAboutGames() {
  return new Promise((resolve) => {
    /** @param {"take" | "leave"} choice */
    const answer = (choice) => () => {
      resolve(choice);
      dialog.close();
    };
    const dialog = openDialog(
      "Take your games along?",
      h(
        "p",
        {},
        "What you played as a guest joins your account, with its scores, streaks and unfinished games. Where both played one daily deal, only the first go counts.",
      ),
      h(
        "p",
        "muted",
        "If you leave them, you cannot get them back: offline games are deleted, and an opponent can claim an unfinished race.",
      ),
      actions(
        button("Take them along", answer("take"), "primary"),
        button("Leave them", answer("leave"), "danger"),
      ),
    );
    dialog.addEventListener("close", () => resolve(null));
  });
}
