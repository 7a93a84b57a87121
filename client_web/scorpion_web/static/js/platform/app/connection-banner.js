/** A quiet note that the connection is being mended. */

import { busyChanges } from "../net/busy.js";
import { socket } from "../net/socket.js";
import { h } from "../old/dom.js";

const banner = h("div", { class: "connection", role: "status" });
const RECONNECTING = "Connection lost. Reconnecting…";
let why = RECONNECTING;
let offline = false;
let stalled = false;
let busy = false;

export function connectionBanner() {
  socket.outages.listen((lost) => {
    offline = lost && socket.isNeeded;
    draw();
  });
  busyChanges.listen((now) => {
    busy = now;
    draw();
  });
  // A server with too many sockets says so in place of a welcome.
  socket.messages.listen((message) => {
    why = message.type === "error" && !socket.isOpen ? message.message : RECONNECTING;
  });
  return banner;
}

/** Lends the banner to a page that has a better place for it. @param {AbortSignal} signal */
export function borrowBanner(signal) {
  const home = document.createComment("");
  banner.replaceWith(home);
  signal.addEventListener("abort", () => home.replaceWith(banner));
  return banner;
}

/** Says whether the server, though connected, is turning requests away for now. @param {boolean} now */
export function reportStall(now) {
  stalled = now;
  draw();
}

function draw() {
  const text = offline ? why : stalled || busy ? "The server is busy. Retrying…" : "";
  if (banner.textContent !== text) banner.textContent = text;
}
