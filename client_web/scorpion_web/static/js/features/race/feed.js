/**
 * A race on the server, as a game source. It keeps the state current, sends the player's actions until they are
 * stored, and rejoins after trouble. It touches no page, so `follow.js` hands it the socket and the storage.
 */

import { splitsAfter } from "../../game/table/splits.js";
import { Channel } from "../../platform/base/channel.js";
import { onceAfter } from "../../platform/base/lifetime.js";
import { whileBusy } from "../../platform/net/busy.js";
import { CLAIM_AFTER_MS } from "../../platform/net/protocol.js";
import { isPassing, needsConnection, Refusal } from "../../platform/net/refusal.js";
import { t } from "../../platform/text/text.js";
import { Prediction } from "./prediction.js";

/**
 * @import { Acted, Hint, Mistake, Race, Refused, ServerMessage, Standings } from "../../platform/net/protocol.js"
 * @import { GameSource } from "../../game/table/source.js"
 * @import { savedGames } from "./saved-games.js"
 * @typedef {Pick<typeof import("../../platform/net/socket.js").socket, "messages" | "outages" | "whenOpen" | "send">} Connection
 */

const RETRY_MS = 1000;
/** A long backlog goes out no faster than it is acknowledged, and so never counts as a flood. */
const MOST_IN_FLIGHT = 40;

/** @implements {GameSource} */
export class RaceFeed {
  /** @type {Channel<Race>} */
  changes = new Channel();
  /** @type {Channel<Refused>} */
  refusals = new Channel();
  /** Says why actions made here will never be stored. @type {Channel<string>} */
  losses = new Channel();
  /** Whether the server, though connected, is turning requests away. @type {Channel<boolean>} */
  stalls = new Channel();
  /** Emits on rejoining: a request that has had no answer may never get one. */
  interruptions = new Channel();
  /** The viewer's own game, once it has started. @type {Prediction | null} */
  own = null;
  /** The coach's last word in a practice game. @type {Mistake | null} */
  mistake = null;

  /** @type {Race | null} */
  #race = null;
  /** @type {Connection} */
  #socket;
  #storage;
  #id;
  #signal;
  #snapshotAt = 0;
  /** When the server went out of reach; null while it is not. @type {number | null} */
  #lostAt = null;
  /** False from any trouble until the next snapshot. Meanwhile actions wait. */
  #inStep = false;
  #rejoinLater;
  #lastSent = 0;
  /** @type {number[]} */
  #focus = [];
  /** The saved game as this feed last read or wrote it, in JSON. */
  #saved = "null";
  /** Settles the hint that is awaited, if one is. @type {((answer: Hint | Refusal | null) => void) | null} */
  #hintAwaited = null;

  /**
   * @param {Connection} connection
   * @param {typeof savedGames} storage @param {string} id @param {AbortSignal} signal
   */
  constructor(connection, storage, id, signal) {
    this.#socket = connection;
    this.#storage = storage;
    this.#id = id;
    this.#signal = signal;
    this.#rejoinLater = onceAfter(
      RETRY_MS * (1 + Math.random()),
      () => this.#inStep || this.rejoin(),
      signal,
    );
    connection.messages.listen((message) => this.#receive(message), signal);
    connection.outages.listen((lost) => lost && this.#loseTouch(), signal);
    connection.whenOpen(() => this.rejoin(), signal);
    signal.addEventListener("abort", () => connection.send({ type: "leave", race: id, keep_seat: true }));
  }

  /** Only to be read once `changes` has emitted. */
  get race() {
    if (!this.#race) throw new Error("No snapshot has arrived yet.");
    return this.#race;
  }

  get hasRace() {
    return this.#race !== null;
  }

  get isConnected() {
    return this.#lostAt === null;
  }

  /** Whether the viewer has a seat, and others to beat, in a race that is counting down or running. */
  get isRacing() {
    if (!this.#race) return false;
    const { status, you, seats, contest } = this.#race;
    return (
      status !== "waiting" &&
      status !== "finished" &&
      (seats.length > 1 || Boolean(contest)) &&
      you !== null &&
      !seats[you].place
    );
  }

  /** The race time now. It stands still while the server is out of reach, as the server's own does in an outage. */
  get clockMs() {
    const { status, clock_ms } = this.race;
    return status === "countdown" || status === "running" ? clock_ms + this.#snapshotAge : clock_ms;
  }

  /** Null while that racer is connected. @param {number} seat */
  claimInMs(seat) {
    const { away_ms, ghost } = this.race.seats[seat];
    return away_ms === null || ghost ? null : Math.max(0, CLAIM_AFTER_MS - away_ms - this.#snapshotAge);
  }

  /** Says whether the message could be sent. @param {"resign" | "claim" | "hint"} type */
  send(type) {
    return this.#socket.send({ type, race: this.#id });
  }

  /** Shows a legal action at once, and sees to it that the server gets it. @param {string} action */
  act(action) {
    this.own?.make(action);
    this.#save({ overwrite: true });
    this.#flush();
    this.changes.emit(this.race);
  }

  resign() {
    if (!this.isConnected || !this.send("resign")) throw needsConnection("resign");
  }

  claim() {
    if (!this.isConnected || !this.send("claim")) throw needsConnection("claim");
  }

  /** @returns {Promise<Hint | null>} */
  hint() {
    const position = () => this.own?.game.line.join();
    const asked = position();
    // An answer names no position, so a player who has moved on is not asked for again.
    return whileBusy(async () => (position() === asked ? this.#askForHint() : null), this.#signal);
  }

  /** @param {Hint | Refusal | null} answer */
  #answerHint(answer) {
    this.#hintAwaited?.(answer);
    this.#hintAwaited = null;
  }

  /** @returns {Promise<Hint | null>} */
  async #askForHint() {
    const allSent = this.#inStep && (this.own?.pending.length ?? 0) <= MOST_IN_FLIGHT;
    if (!allSent || !this.send("hint")) throw needsConnection("hint");
    return new Promise((resolve, reject) => {
      this.#hintAwaited = (answer) => (answer instanceof Refusal ? reject(answer) : resolve(answer));
    });
  }

  /** In a race of more than two, asks for these seats' boards and no others. @param {number[]} seats */
  focus(seats) {
    if (this.race.seats.length <= 2 || String(seats) === String(this.#focus)) return;
    this.#focus = seats;
    if (this.#inStep) this.#watch();
  }

  /** Asks for a fresh snapshot. */
  rejoin() {
    this.#inStep = false;
    this.#answerHint(null);
    this.interruptions.emit();
    this.#watch();
  }

  #watch() {
    const seats = this.#focus;
    this.#socket.send({ ...(seats.length ? { type: "focus", seats } : { type: "watch" }), race: this.#id });
  }

  get #snapshotAge() {
    return (this.#lostAt ?? performance.now()) - this.#snapshotAt;
  }

  #loseTouch() {
    this.#inStep = false;
    this.#lostAt ??= performance.now();
    this.#answerHint(null);
    if (this.#race) this.changes.emit(this.#race);
  }

  /** The tabs share one saved game, and only a new action may replace what another tab wrote. */
  #save({ overwrite = false } = {}) {
    const { you } = this.race;
    if (!this.own || you === null) return;
    const { unsent } = this.own;
    const game = unsent && { ...unsent, seat: you };
    const text = JSON.stringify(game);
    if (text === this.#saved) return;
    if (overwrite || JSON.stringify(this.#storage.load(this.#id)) === this.#saved)
      this.#storage.save(this.#id, game);
    this.#saved = text;
  }

  #flush() {
    if (!this.own || !this.#inStep) return;
    const { stored, pending } = this.own;
    for (const [index, move] of pending.slice(0, MOST_IN_FLIGHT).entries()) {
      const n = stored + index + 1;
      if (n > this.#lastSent) this.#socket.send({ type: "act", race: this.#id, n, move });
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
    if (message.type === "hint") return this.#answerHint(message);
    if (message.type === "race") this.#onSnapshot(message);
    else if (!this.#race) return;
    else if (message.type === "mistake") this.mistake = message;
    else if (message.type === "standings") this.#onStandings(message);
    else if (message.type === "audience") this.#race.spectators = message.spectators;
    else if (message.type === "acted" || message.type === "replayed") this.#onAction(message);
    this.#save();
    this.#flush();
    this.changes.emit(this.race);
  }

  /** @param {Race} race */
  #onSnapshot(race) {
    // Signing in or out changes the viewer's seat.
    if (race.you !== this.#race?.you) this.own = null;
    this.#race = race;
    this.#snapshotAt = performance.now();
    this.#lostAt = null;
    if (race.you !== null && race.opening) {
      this.own ??= new Prediction(race.rules, race.opening, this.#restore(race.you));
      if (this.own.adopt(race.seats[race.you])) this.losses.emit(t("race-moves-displaced"));
      if (race.result && this.own.pending.length && !this.#inStep) this.losses.emit(t("race-moves-too-late"));
      if (race.result) this.own.withdraw();
    }
    if (!this.#inStep) this.#lastSent = 0;
    this.#inStep = true;
    this.stalls.emit(false);
  }

  /** @param {number} seat */
  #restore(seat) {
    const game = this.#storage.load(this.#id);
    if (game?.seat !== seat) return null;
    this.#saved = JSON.stringify(game);
    return game;
  }

  /** @param {Standings} standings */
  #onStandings({ seats, leader, ends_ms }) {
    Object.assign(this.race, { leader, ends_ms });
    for (const { seat, ...figures } of seats) Object.assign(this.race.seats[seat], figures);
  }

  /** @param {Acted} acted */
  #onAction({ type, seat, n, move, board, moves, progress, best, at_ms }) {
    const state = this.race.seats[seat];
    if (board) state.board = board;
    if (type === "replayed") return;
    if (this.race.seats.every((other) => best > other.best)) this.race.leader = seat;
    Object.assign(state, { n, moves, progress, best, splits: splitsAfter(state.splits, best, at_ms) });
    if (seat !== this.race.you || !this.own || n <= this.own.stored) return;
    if (!move || !board || n !== this.own.stored + 1) this.rejoin();
    else if (this.own.confirm(move, board)) this.losses.emit(t("race-moves-displaced"));
  }

  /** @param {Refused} refusal */
  #onRefusal(refusal) {
    if (this.#hintAwaited && refusal.code === "server_full") return this.#answerHint(new Refusal(refusal));
    this.#answerHint(null);
    if (isPassing(refusal.code)) {
      this.#retryLater();
      // A reload is over in a moment, and the banner covers one that is not.
      const isNews = refusal.n === undefined && refusal.reason !== "game_reloading";
      if (this.#race && isNews) this.refusals.emit(refusal);
    } else if (refusal.n !== undefined) {
      this.#onRefusedAction(refusal);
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
    this.rejoin();
  }

  #retryLater() {
    this.#loseTouch();
    this.stalls.emit(true);
    this.#rejoinLater();
  }
}
