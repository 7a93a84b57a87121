/** Keeps each race's commitment as this browser first saw it, while the seed was still secret. */

import { Memory } from "../../platform/base/memory.js";
import { socket } from "../../platform/net/socket.js";

/** @typedef {{commitment: string, beforePlay: boolean}} KeptCommitment */

/** @type {Memory<KeptCommitment>} */
export const commitments = new Memory("localStorage", "commitments", 500);

export function keepCommitments() {
  socket.messages.listen((message) => {
    if (message.type !== "race" || message.result || !message.commitment) return;
    const { race, commitment, seats } = message;
    if (!commitments.get(race)) commitments.set(race, { commitment, beforePlay: seats.every(({ n }) => !n) });
  });
}
