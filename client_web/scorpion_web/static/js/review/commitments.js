/** Keeps each race's commitment as this browser first saw it, while the seed was still secret. */

import { Memory } from "../app/memory.js";
import { socket } from "../net/socket.js";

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
