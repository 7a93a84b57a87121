/**
 * The client's names for the messages about parties and reactions.
 *
 * @import { components } from "./generated/socket.js"
 *
 * @typedef {components["schemas"]} Socket
 * @typedef {Socket["PartyState"]} Party
 * @typedef {Socket["MemberState"]} Member
 * @typedef {Socket["Reacted"]["reaction"]} Reaction
 * @typedef {Pick<Party, "format" | "target" | "rules" | "grade" | "boards" | "limit_s" | "grace_s" | "listed"
 *   | "starts_at" | "size">} PartySettings
 * @typedef {PartySettings & Pick<Member, "plays">} PartyChoices The fields of `host` and `configure`.
 */

export {};
