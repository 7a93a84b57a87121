/** The link that challenges others to a deal that one has solved. */

import { loopbackWarning, me, publicLink } from "../../platform/app/session.js";
import { getWin } from "../../platform/net/api.js";
import { linkField, share } from "../../platform/old/clipboard.js";
import { actions, button, link } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { h } from "../../platform/old/dom.js";
import { isSolved } from "../../rules/board.js";

/** @param {string} race */
const winPath = (race, seat = 0) => `/beat/${race}${seat ? `?seat=${seat}` : ""}`;

/** @param {string} race */
export const winLink = (race, seat = 0) => publicLink(winPath(race, seat));

/**
 * A game that was played on from another has no time of its own, so it offers only its deal.
 * @param {{race: string, played_on: boolean}} game @param {number} seat One that solved it.
 */
export function beatMyTime({ race, played_on }, seat) {
  const [title, address] = [played_on ? "Share this deal" : "Beat my time", winLink(race, seat)];
  const page = location.pathname;
  return button(title, async () => {
    // A result card cannot tell whether its game has since been voided.
    const { ghost_ms } = await getWin(race, String(seat));
    if (location.pathname !== page) return;
    const isRace = ghost_ms !== null && !me().server.races_need_account;
    const way = isRace ? "races your ghost on this deal" : "plays the same deal";
    const help = `Whoever opens it ${way}, and joins the table of first tries.`;
    const warning = loopbackWarning();
    openDialog(
      title,
      linkField("Challenge link", address, help),
      warning && h("p", "help", warning),
      actions(
        "share" in navigator && button("Share", () => share("Link", "Can you solve it?", address), "primary"),
        link(winPath(race, seat), "See the table"),
      ),
    );
  });
}

/** For the result card of a game on the server. @param {import("../../platform/net/protocol.js").Race} race */
export const beatMyTimeIfSolved = (race) =>
  race.you !== null && isSolved(race.seats[race.you].progress) && beatMyTime(race, race.you);
