/** Follows one race over the socket: keeps its state current, sends the player's actions, and rejoins after trouble. */

import { Channel } from "../app/channel.js";
import { reportStall } from "../app/connection-banner.js";
import { after, onReturn } from "../app/lifetime.js";
import { isPassing } from "../net/refusal.js";
import { socket } from "../net/socket.js";
import { Prediction } from "./prediction.js";

/** @import { Acted, Hint, Race, Refused, ServerMessage } from "../net/protocol.js" */

const RETRY_MS = 1000;
/** A long backlog goes out no faster than it is acknowledged, and so never counts as a flood. */
const MOST_IN_FLIGHT = 40;

export class RaceFeed {
  /** @type {Channel<Race>} */
  changes = new Channel();
  /** @type {Channel<Refused>} */
  refusals = new Channel();
  /** @type {Channel<Hint>} */
  hints = new Channel();
  /** Emits on rejoining: a request that has had no answer may never get one. */
  interruptions = new Channel();
  /** The viewer's own game, once it has started. @type {Prediction | null} */
  own = null;

  /** @type {Race | null} */
  #race = null;
  #id;
  #invite;
  #signal;
  #snapshotAt = 0;
  /** False from any trouble until the next snapshot. Meanwhile actions wait. */
  #inStep = false;
  #retrying = false;
  #lastSent = 0;

  /** @param {string} id @param {string | null} invite @param {AbortSignal} signal */
  constructor(id, invite, signal) {
    this.#id = id;
    this.#invite = invite;
    this.#signal = signal;
    socket.messages.listen((message) => this.#receive(message), signal);
    socket.whenOpen(() => this.#rejoin(), signal);
    // The page's clock may have stood still while the device slept.
    onReturn(() => this.#rejoin(), signal);
    signal.addEventListener("abort", () => {
      this.send("leave");
      reportStall(false);
    });
  }

  /** Only to be read once `changes` has emitted. */
  get race() {
    if (!this.#race) throw new Error("No snapshot has arrived yet.");
    return this.#race;
  }

  /** The race time now. */
  get clockMs() {
    const { status, clock_ms } = this.race;
    return status === "countdown" || status === "running" ? clock_ms + this.#snapshotAge : clock_ms;
  }

  /** Whether every action made here has been sent. */
  get isCaughtUp() {
    return this.#inStep && (this.own?.pending.length ?? 0) <= MOST_IN_FLIGHT;
  }

  /** How long a racer has had no connection, or null if they have one. @param {number} seat */
  awayMs(seat) {
    const { away_ms } = this.race.seats[seat];
    return away_ms === null ? null : away_ms + this.#snapshotAge;
  }

  /** Says whether the message could be sent. @param {"ready" | "resign" | "claim" | "rematch" | "hint" | "leave"} type */
  send(type) {
    return socket.send({ type, race: this.#id });
  }

  /** Shows a legal action at once, and sees to it that the server gets it. @param {string} action */
  act(action) {
    this.own?.make(action);
    this.#flush();
    this.changes.emit(this.race);
  }

  get #snapshotAge() {
    return performance.now() - this.#snapshotAt;
  }

  #rejoin() {
    this.#inStep = false;
    this.interruptions.emit();
    const request = this.#invite ? { type: "join", invite: this.#invite } : { type: "watch" };
    socket.send({ ...request, race: this.#id });
  }

  #flush() {
    if (!this.own || !this.#inStep) return;
    const { stored, pending } = this.own;
    for (const [index, move] of pending.slice(0, MOST_IN_FLIGHT).entries()) {
      const n = stored + index + 1;
      if (n > this.#lastSent) socket.send({ type: "act", race: this.#id, n, move });
    }
    this.#lastSent = stored + Math.min(pending.length, MOST_IN_FLIGHT);
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    // The refusal of a mangled id names no race.
    const mangled = !this.#race && message.type === "error" && message.code === "bad_message";
    if (mangled) return this.refusals.emit(message);
    if (!("race" in message) || message.race !== this.#id) return;
    if (message.type === "error") return this.#onRefusal(message);
    if (message.type === "hint") return this.hints.emit(message);
    if (message.type === "race") this.#onSnapshot(message);
    else if (!this.#race) return;
    else if (message.type === "audience") this.#race.spectators = message.spectators;
    else if (message.type === "acted" || message.type === "replayed") this.#onAction(message);
    this.#flush();
    this.changes.emit(this.race);
  }

  /** @param {Race} race */
  #onSnapshot(race) {
    this.#race = race;
    this.#snapshotAt = performance.now();
    if (race.you === null || !race.opening) {
      this.own = null;
    } else {
      this.own ??= new Prediction(race.rules, race.opening);
      this.own.adopt(race.seats[race.you]);
      if (race.result) this.own.withdraw();
    }
    if (!this.#inStep) this.#lastSent = 0;
    this.#inStep = true;
    reportStall(false);
  }

  /** @param {Acted} acted */
  #onAction({ type, seat, n, move, board, moves, progress, best }) {
    const state = this.race.seats[seat];
    if (board) state.board = board;
    if (type === "replayed") return;
    Object.assign(state, { n, moves, progress, best });
    if (seat !== this.race.you || !this.own || n <= this.own.stored) return;
    if (move && board && n === this.own.stored + 1) this.own.confirm(move, board);
    else this.#rejoin();
  }

  /** @param {Refused} refusal */
  #onRefusal(refusal) {
    if (isPassing(refusal.code)) {
      this.#retryLater();
      if (this.#race && refusal.n === undefined) this.refusals.emit(refusal);
    } else if (refusal.n !== undefined) {
      this.#onRefusedAction(refusal);
    } else if (
      this.#invite &&
      !this.#inStep &&
      ["race_full", "not_running", "not_seated"].includes(refusal.code)
    ) {
      // The seat is not to be had, but a look at the race tells the visitor why.
      this.#invite = null;
      this.#rejoin();
    } else {
      this.refusals.emit(refusal);
    }
  }

  /** Once one action is refused, so are those behind it; only the first refusal is news. @param {Refused} refusal */
  #onRefusedAction(refusal) {
    if (!this.#inStep || this.race.result) return;
    if (refusal.code !== "out_of_order") {
      this.own?.withdraw();
      this.refusals.emit(refusal);
    }
    this.#rejoin();
  }

  #retryLater() {
    this.#inStep = false;
    reportStall(true);
    if (this.#retrying) return;
    this.#retrying = true;
    const retry = () => {
      this.#retrying = false;
      if (!this.#inStep) this.#rejoin();
    };
    after(RETRY_MS * (1 + Math.random()), retry, this.#signal);
  }
}
