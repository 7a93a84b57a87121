/** A party on the server. It keeps the state current, and enters again after trouble. It touches no page. */

import { Channel } from "../../platform/base/channel.js";
import { onceAfter } from "../../platform/base/lifetime.js";
import { isPassing, needsConnection } from "../../platform/net/refusal.js";

/**
 * @import { Party } from "../../platform/net/party-protocol.js"
 * @import { ClientMessage, Refused, ServerMessage } from "../../platform/net/protocol.js"
 * @import { Socket } from "../../platform/net/socket.js"
 * @typedef {{feed: PartyFeed}} OfParty The properties of a view that shows one.
 */

const RETRY_MS = 1000;

export class PartyFeed {
  /** @type {Channel<Party>} */
  changes = new Channel();
  /** A request was refused, and the party is still followed. @type {Channel<Refused>} */
  refusals = new Channel();
  /** The party cannot be followed. @type {Channel<Refused>} */
  denials = new Channel();
  /** Null until the server has answered. @type {Party | null} */
  latest = null;
  /** The last of `denials`. @type {Refused | null} */
  denial = null;

  #enterLater;
  #receivedAt = 0;
  #isEntering = false;

  /** @param {Socket} connection @param {string} id @param {AbortSignal} signal */
  constructor(connection, id, signal) {
    this.id = id;
    this.connection = connection;
    this.#enterLater = onceAfter(RETRY_MS * (1 + Math.random()), () => this.#enter(), signal);
    this.denials.listen((denial) => Object.assign(this, { denial }));
    connection.messages.listen((message) => this.#receive(message), signal);
    connection.whenOpen(() => this.#enter(), signal);
  }

  /** Only to be read once `changes` has emitted. */
  get party() {
    if (!this.latest) throw new Error("The party has not arrived yet.");
    return this.latest;
  }

  get players() {
    return this.latest?.members.map(({ player }) => player) ?? [];
  }

  /** The time until a round starts by itself, if one will. */
  get nextRoundInMs() {
    return this.#leftOf(this.party.next_round_ms);
  }

  /** The time until the only player who is here can be given the win, if there is one. */
  get walkoverInMs() {
    return this.#leftOf(this.party.walkover_ms);
  }

  /** @param {number | null} ms */
  #leftOf(ms) {
    return ms === null ? null : Math.max(0, ms - (performance.now() - this.#receivedAt));
  }

  /**
   * Sends a request that must not wait for the link to return.
   * @template {Extract<ClientMessage, {party: string}>["type"]} Type
   * @param {Type} type @param {Omit<Extract<ClientMessage, {type: Type}>, "type" | "party">} [fields]
   */
  send(type, fields) {
    const message = /** @type {ClientMessage} */ ({ type, party: this.id, ...fields });
    if (!this.connection.send(message)) throw needsConnection();
  }

  #enter() {
    this.#isEntering = true;
    this.connection.send({ type: "enter", party: this.id });
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    // The refusal of a mangled id names no party.
    if (!this.latest && message.type === "error" && message.code === "bad_message")
      return this.denials.emit(message);
    if (!("party" in message) || message.party !== this.id) return;
    if (message.type === "error") return this.#onRefusal(message);
    if (message.type !== "party") return;
    this.latest = message;
    this.#receivedAt = performance.now();
    this.#isEntering = false;
    this.changes.emit(message);
  }

  /** @param {Refused} refusal */
  #onRefusal(refusal) {
    if (refusal.code === "unavailable" || (this.#isEntering && isPassing(refusal.code))) {
      this.#enterLater();
    } else if (this.#isEntering) {
      this.denials.emit(refusal);
    } else {
      this.refusals.emit(refusal);
      // Being removed looks like any other refusal, and only entering again tells them apart.
      if (refusal.code === "not_allowed") this.#enter();
    }
  }
}
