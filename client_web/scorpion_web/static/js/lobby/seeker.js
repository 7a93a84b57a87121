/** A place in the quick-match queue, kept through lost connections until a race's countdown begins. */

import { Channel } from "../app/channel.js";
import { after, onReturn } from "../app/lifetime.js";
import { navigate } from "../app/router.js";
import { socket } from "../net/socket.js";

/** @import { Race, Refused, ServerMessage } from "../net/protocol.js" */

const RETRY_MS = 2000;

export class Seeker {
  changes = new Channel();
  matches = new Channel();
  /** @type {"seeking" | "matched" | "missed" | "elsewhere" | "refused"} */
  state = "seeking";
  /** The level of the bot on offer. @type {number | null} */
  offer = null;
  /** @type {Refused | null} */
  refusal = null;

  /** The race that waits for both players to be ready. @type {string | null} */
  #match = null;
  #saidReady = false;
  #since = performance.now();
  #signal;

  /** @param {{rated: boolean, rules?: string}} wish @param {AbortSignal} signal */
  constructor(wish, signal) {
    this.wish = wish;
    this.#signal = signal;
    socket.messages.listen((message) => this.#receive(message), signal);
    socket.whenOpen(() => this.#resume(), signal);
    onReturn(() => this.#sayReady(), signal);
    signal.addEventListener("abort", () => {
      if (this.#match) socket.send({ type: "leave", race: this.#match });
      else if (this.state === "seeking") socket.send({ type: "unseek" });
    });
  }

  get waitedMs() {
    return performance.now() - this.#since;
  }

  #resume() {
    this.#saidReady = false;
    if (this.#match) socket.send({ type: "join", race: this.#match });
    else if (this.state === "seeking") socket.send({ type: "seek", ...this.wish });
  }

  /** A player who is looking elsewhere is not thrown into a race. */
  #sayReady() {
    if (this.#match && !this.#saidReady && !document.hidden) {
      this.#saidReady = socket.send({ type: "ready", race: this.#match });
    }
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    if (message.type === "seeking") {
      this.state = "seeking";
      this.#match = null;
      this.#since = performance.now() - message.waited_ms;
    } else if (message.type === "offer") {
      this.offer = message.level;
    } else if (message.type === "unsought") {
      this.state = "elsewhere";
    } else if (message.type === "race" && message.mode === "quick" && message.you !== null) {
      this.#onMatch(message);
    } else if (message.type === "error" && !message.race && !message.ref) {
      this.#onRefusal(message);
    }
    this.changes.emit();
  }

  /** @param {Race} race */
  #onMatch({ race, status, result }) {
    if (status === "waiting") {
      if (this.#match !== race) {
        this.#saidReady = false;
        this.matches.emit();
      }
      this.#match = race;
      this.state = "matched";
      this.#sayReady();
    } else if (race === this.#match) {
      this.#match = null;
      if (result?.reason === "aborted") this.#onNoShow(race);
      else navigate(`/race/${race}`, { replace: true });
    }
  }

  /** @param {string} race */
  #onNoShow(race) {
    socket.send({ type: "leave", race });
    this.state = this.#saidReady ? "seeking" : "missed";
    // The server keeps a ready player's place. Asking again covers a `ready` that came too late.
    after(RETRY_MS, () => this.state === "seeking" && this.#resume(), this.#signal);
  }

  /** @param {Refused} refusal */
  #onRefusal(refusal) {
    if (refusal.code === "unavailable") return after(RETRY_MS, () => this.#resume(), this.#signal);
    this.state = "refused";
    this.refusal = refusal;
  }
}
