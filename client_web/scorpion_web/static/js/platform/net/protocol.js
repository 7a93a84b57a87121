/**
 * The client's names for the socket's messages, whose types `npm run types` makes from the server's.
 *
 * @import { components } from "./generated/socket.js"
 *
 * @typedef {components["schemas"]} Socket
 * @typedef {Socket["Player"]} Player
 * @typedef {Socket["Rating"]} Rating
 * @typedef {Socket["RatingChange"]} RatingChange
 * @typedef {Socket["Result"]} Result
 * @typedef {Socket["SeatState"]} Seat
 * @typedef {Socket["RaceState"]} Race
 * @typedef {Socket["HintGiven"]} Hint
 * @typedef {Socket["Mistake"]} Mistake
 * @typedef {Socket["Error"]} Refused
 * @typedef {Socket["Standings"]} Standings
 * @typedef {AsChosen<Socket["ClientMessage"]>} ClientMessage
 * @typedef {Socket["Acted"] | Socket["Replayed"]} Acted
 * @typedef {Race["mode"]} Mode
 * @typedef {Omit<AsChosen<Socket["Create"]>, "type" | "ref">} Order
 * @typedef {Socket["ServerMessage"]} ServerMessage
 */

/**
 * Some choices come from saved settings or an address as plain text. The server checks their values.
 * @template Message
 * @typedef {{[Field in keyof Message]: Field extends "rules" | "grade" | "boards" | "reaction"
 *   ? string | Extract<Message[Field], null | undefined> : Message[Field]}} AsChosen
 */

/** A racer who has been away for this long may lose by a claim. */
export const CLAIM_AFTER_MS = 60_000;

export const SUBPROTOCOL = "scorpion.v1.json";
