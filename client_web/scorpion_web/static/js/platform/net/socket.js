/** The tab's one WebSocket. It opens when first needed, notices when it is dead, and mends itself. */

import { Channel } from "../base/channel.js";
import { after, onReturn } from "../base/lifetime.js";
import { SUBPROTOCOL } from "./protocol.js";
import { wordRefusal } from "./refusal.js";

/** @import { ServerMessage } from "./protocol.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 8000;
const QUIET_MS = 15_000;
const ANSWER_MS = 8000;
const CONNECTS_WITHIN_MS = 5000;
/** A server that accepts a socket and then closes it must not reset the back-off. */
const STEADY_MS = 5000;

export class Socket {
  /** @type {Channel<ServerMessage>} */
  messages = new Channel();
  /** Emits true when the connection is lost, and false when it is back. @type {Channel<boolean>} */
  outages = new Channel();
  isOpen = false;
  /** Whether a game or a party has used it. Until then it only brings news, and a hidden tab does without. */
  isNeeded = false;

  /** @type {WebSocket | null} */
  #link = null;
  /** @type {AbortController | null} */
  #probe = null;
  /** @type {Set<{topic: "lobby" | "games" | "rivals" | null}>} */
  #followers = new Set();
  #topicsSent = "";
  #lost = false;
  #failures = 0;
  #openedAt = 0;
  #awaitingAnswer = false;
  #checkDue = false;
  /** The one thing that is due next: a ping, giving up on an answer, or another attempt. */
  #timer = 0;

  #path;

  /** @param {{anonymous?: boolean, signal?: AbortSignal}} [options] For a second socket, which lasts as long as its page. */
  constructor({ anonymous = false, signal } = {}) {
    this.#path = anonymous ? "/ws?anonymous=screen" : "/ws";
    // Phones lose sockets without a close event, and a hidden tab's timers hardly run.
    const check = () => (this.#isWanted && !this.#link ? this.#attempt() : this.check());
    onReturn(check, signal);
    document.addEventListener("visibilitychange", () => this.#update(), { signal });
    for (const type of ["pageshow", "online", "offline"]) addEventListener(type, check, { signal });
    signal?.addEventListener("abort", () => {
      this.#discard();
      clearTimeout(this.#timer);
    });
  }

  /**
   * Runs the task now if the socket is open, and again after each reconnection.
   * @param {() => void} task @param {AbortSignal} signal
   */
  whenOpen(task, signal) {
    if (signal.aborted) return;
    this.messages.listen(({ type }) => type === "welcome" && task(), signal);
    this.isNeeded = true;
    if (this.isOpen) task();
    else if (!this.#link) this.#attempt();
  }

  /**
   * Runs the task whenever the connection fails, and once if it is slow to open.
   * @param {() => void} task @param {AbortSignal} signal
   */
  whenUnreachable(task, signal) {
    this.outages.listen((lost) => lost && task(), signal);
    after(CONNECTS_WITHIN_MS, () => this.isOpen || task(), signal);
  }

  /**
   * Keeps the socket open while the tab is in view, for the player's own news and for a topic's.
   * @param {"lobby" | "games" | "rivals" | null} topic @param {AbortSignal} signal
   */
  follow(topic, signal) {
    if (signal.aborted) return;
    const follower = { topic };
    this.#followers.add(follower);
    signal.addEventListener("abort", () => {
      this.#followers.delete(follower);
      this.#update();
    });
    if (this.isOpen) this.#sendTopics();
    else if (this.#isWanted && !this.#link && !this.#lost) this.#attempt();
  }

  /** A message sent while the socket is down is dropped. @param {import("./protocol.js").ClientMessage} message */
  send(message) {
    if (!this.isOpen || this.#link?.readyState !== WebSocket.OPEN) return false;
    this.#link.send(JSON.stringify(message));
    // Only the first message sets the check, or steady play would put it off for ever.
    if (!this.#awaitingAnswer && !this.#checkDue) this.#schedule(() => this.check(), ANSWER_MS / 2);
    this.#checkDue = true;
    return true;
  }

  /** A socket keeps the identity that it opened with, so a new identity needs a new socket. */
  reopen() {
    if (!this.#isWanted) return;
    this.#discard();
    this.#attempt();
  }

  /** Finds out whether the server still answers. */
  check() {
    if (!this.#awaitingAnswer && this.send({ type: "ping" })) this.#expectAnswer();
  }

  get #isWanted() {
    return this.isNeeded || (this.#followers.size > 0 && !document.hidden);
  }

  #update() {
    if (this.#isWanted) return this.#sendTopics();
    this.#discard();
    clearTimeout(this.#timer);
    this.#lost = false;
  }

  #sendTopics() {
    const topics = [...new Set([...this.#followers].flatMap(({ topic }) => topic ?? []))].sort();
    const { hidden } = document;
    const state = topics.join() + (hidden ? " hidden" : "");
    if (state !== this.#topicsSent && this.send({ type: "follow", topics, ...(hidden && { hidden }) }))
      this.#topicsSent = state;
  }

  /**
   * Firefox holds back each new WebSocket for up to a minute after failed ones. So once the connection is lost,
   * a plain request finds out when the server is back, and no socket is tried before.
   */
  async #attempt() {
    if (!this.#lost) return this.#connect();
    this.#discard();
    const probe = new AbortController();
    this.#probe = probe;
    this.#expectAnswer();
    const reply = await fetch("/healthz", { cache: "no-store", signal: probe.signal }).catch(() => null);
    if (probe.signal.aborted) return;
    // A proxy that hides this route still shows that the site is there.
    if (reply && reply.status < 500) this.#connect();
    else this.#retry();
  }

  #connect() {
    this.#discard();
    const link = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}`, SUBPROTOCOL);
    link.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    link.onclose = () => this.#retry();
    this.#link = link;
    this.#expectAnswer();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    this.#awaitingAnswer = this.#checkDue = false;
    this.#schedule(() => this.check(), QUIET_MS);
    if (message.type === "welcome") {
      this.isOpen = true;
      this.#lost = false;
      this.#openedAt = Date.now();
      this.#topicsSent = "";
      this.#sendTopics();
      this.outages.emit(false);
    }
    this.messages.emit(message.type === "error" ? { ...message, message: wordRefusal(message) } : message);
  }

  #expectAnswer() {
    this.#awaitingAnswer = true;
    this.#schedule(() => this.#retry(), ANSWER_MS);
  }

  #retry() {
    if (this.isOpen && Date.now() - this.#openedAt > STEADY_MS) this.#failures = 0;
    this.#discard();
    const longest = Math.min(LAST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    // The random part keeps a restarted server's players from all coming back at once.
    this.#schedule(() => this.#attempt(), longest * (0.5 + Math.random() / 2));
    this.#lost = true;
    this.outages.emit(true);
  }

  #discard() {
    this.#probe?.abort();
    if (this.#link) {
      this.#link.onmessage = null;
      this.#link.onclose = null;
      this.#link.close();
    }
    this.#link = null;
    this.isOpen = false;
  }

  /** @param {() => void} task @param {number} ms */
  #schedule(task, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, ms);
  }
}

export const socket = new Socket();
