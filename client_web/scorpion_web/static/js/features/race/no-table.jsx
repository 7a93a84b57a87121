/** What a visitor sees when a race link leads to no table. Each says why, and offers the next step. */

import { signInAddress } from "../../platform/app/session.js";
import { isInstalled } from "../../platform/base/installation.js";
import { socket } from "../../platform/net/socket.js";
import { button, link } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { loading, message } from "../../platform/old/states.js";
import { racerName } from "../../platform/text/results.js";
import { playSolo } from "../setup/solo.jsx";

/** @import { Race } from "../../platform/net/protocol.js" */

const toLobby = () => link("/", "Go to the lobby", "primary");

/** @param {{code: string, message: string}} refusal */
export function refusedPage({ code, message: why }) {
  if (code === "no_such_race" || code === "bad_message") {
    return message(
      "No such race",
      "The link may be cut short, or the game may have been deleted.",
      toLobby(),
    );
  }
  if (code === "account_needed") {
    return message(
      "This needs an account",
      why,
      link(signInAddress(), "Sign in or sign up", "primary"),
      link("/", "Lobby"),
    );
  }
  return message(
    "You cannot open this game",
    why,
    toLobby(),
    button("Try again", () => location.reload()),
  );
}

/**
 * A page's frame, until the server's first word fills it.
 * @param {string} text @param {AbortSignal} signal
 */
export function awaitingServer(text, signal) {
  const spinner = loading(text);
  socket.whenUnreachable(() => spinner.replaceWith(unreachablePage(signal)), signal);
  return h("div", "frame", spinner);
}

/** Only the server knows a game's face-down cards. @param {AbortSignal} signal */
const unreachablePage = (signal) =>
  message(
    "This game needs a connection",
    "It is kept on the server, which cannot be reached. It opens here as soon as the connection is back.",
    isInstalled() && button("Play another deal", () => playSolo(signal), "primary"),
    link("/", "Lobby"),
  );

/** @param {Race} [race] A record, unlike a live race, does not say who called it off. */
export function calledOffPage(race) {
  const seat = race?.aborted_by ?? null;
  const who = race && seat !== null && (seat === race.you ? "You" : racerName(race.seats[seat]));
  const why = who ? `${who} backed out before the start.` : "It ended before the start.";
  return message("Race called off", why, toLobby());
}

/** For a visitor whose invite got them no seat. @param {Race} race */
export function noSeatPage({ race, result, seats, status, open }) {
  const own = link("/", "Start your own");
  if (result) {
    return message(
      "This race is over",
      "You can still see how it went.",
      link(`/review/${race}`, "Review it", "primary"),
      own,
    );
  }
  const watch = link(`/race/${race}`, "Watch it", "primary");
  const [host, guest] = seats.map(racerName);
  const remedy =
    status === "waiting"
      ? `go on there, or ask ${host} to free the seat.`
      : "the seat stays with that player.";
  if (open) return message("This challenge is taken", `${guest} has the seat against ${host}.`, watch, own);
  return message(
    "This race is full",
    `${host} and ${guest} have the seats. If one of them is you, in another browser or before you signed in, ${remedy}`,
    watch,
    own,
  );
}
