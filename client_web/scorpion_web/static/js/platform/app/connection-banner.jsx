/** A quiet note that the connection is being mended. */

import { Channel } from "../base/channel.js";
import { busyChanges } from "../net/busy.js";
import { socket } from "../net/socket.js";
import { t } from "../text/text.js";
import { useChanges } from "../ui/hooks.js";

const changes = new Channel();
/** A server with too many sockets says so just before it closes one. @type {string | null} */
let refusal = null;
let offline = false;
let stalled = false;
let busy = false;
let borrowers = 0;

socket.outages.listen((lost) => {
  offline = lost && socket.isNeeded;
  changes.emit();
});
busyChanges.listen((now) => {
  busy = now;
  changes.emit();
});
socket.messages.listen((message) => {
  refusal =
    message.type === "error" && message.reason?.startsWith("too_many_sockets") ? message.message : null;
});

/** @param {{borrowed?: boolean}} props */
export function ConnectionBanner({ borrowed = false }) {
  useChanges(changes);
  const text = offline ? (refusal ?? t("shell-reconnecting")) : (stalled || busy) && t("shell-server-busy");
  return borrowed || !borrowers ? (
    <div class="connection" role="status">
      {text}
    </div>
  ) : null;
}

/** Lends the banner to a page that has a better place for it. @param {AbortSignal} signal */
export function borrowBanner(signal) {
  /** @param {number} step */
  const count = (step) => {
    borrowers += step;
    changes.emit();
  };
  if (!signal.aborted) count(1);
  signal.addEventListener("abort", () => count(-1));
  return <ConnectionBanner borrowed />;
}

/** Says whether the server, though connected, is turning requests away for now. @param {boolean} now */
export function reportStall(now) {
  stalled = now;
  changes.emit();
}
