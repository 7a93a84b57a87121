/** What follows from a party's state, and the words for it. */

import { count, dateAndTime, dotted, duration, isolated, ordinal } from "../../platform/text/format.js";
import { formatText, gameTerms, isSeries, partyTitle } from "../../platform/text/names.js";

/** @import { Member, Party } from "../../platform/net/party-protocol.js" */

const HOUR_MS = 3_600_000;
const MOST_NAMED_WINNERS = 3;
const MOST_NAMED = 10;

/** @param {string} id */
export const partyPath = (id) => `/party/${id}`;

/** The table also has those who raced and have gone. @param {Party} party */
export const presentMembers = ({ members }) => members.filter(({ gone }) => !gone);

/** The members who take a seat. @param {Party} party */
export const playersOf = (party) => presentMembers(party).filter(({ plays }) => plays);

/** @param {Party} party @param {string | undefined} playerId */
export const rowOf = ({ members }, playerId) => members.find(({ player }) => player.id === playerId);

/** @param {Party} party @param {string | undefined} playerId */
export const memberOf = (party, playerId) =>
  presentMembers(party).find(({ player }) => player.id === playerId);

/** Those whom a round would seat now. @param {Party} party */
export const readyPlayers = (party) => playersOf(party).filter(({ out, away }) => !out && !away);

/** Those who are still in, and would get no seat now. @param {Party} party */
export const absentPlayers = (party) => playersOf(party).filter(({ out, away }) => !out && away);

/** Whether any round has been played to its end. @param {Party} party */
export const hasScores = ({ round, status }) => round > Number(status === "racing");

/** Whether a seat is free. A series that has begun is kept for its two. @param {Party} party @param {string} [playerId] */
const hasSeat = (party, playerId) =>
  party.status !== "finished" &&
  playersOf(party).length < party.size &&
  !(isSeries(party) && hasScores(party) && !rowOf(party, playerId));

/** Whether somebody could become a member. A lock keeps out only newcomers. @param {Party} party @param {string} [playerId] */
export const hasRoom = (party, playerId) =>
  hasSeat(party, playerId) && (!party.locked || rowOf(party, playerId) !== undefined);

/** The host may add one behind a locked door, but not late in a knockout. @param {Party} party */
export const takesBots = (party) => hasSeat(party) && !(party.format === "knockout" && party.round >= 2);

/** @param {Member[]} members */
export function namesOf(members) {
  const names = members.slice(0, MOST_NAMED).map(({ player }) => isolated(player.name));
  const more = members.length - names.length;
  return new Intl.ListFormat("en-GB").format(more ? [...names, `${more} more`] : names);
}

/** @param {Party} party */
const rawHostName = (party) => memberOf(party, party.host)?.player.name ?? "Somebody";

/** @param {Party} party */
export const hostName = (party) => isolated(rawHostName(party));

/** @param {Party} party */
export const partyName = (party) => partyTitle(party, rawHostName(party));

/** @param {Party} party */
export const partyTerms = (party) =>
  dotted(
    !isSeries(party) && formatText(party),
    gameTerms(party),
    `${duration(1000 * party.limit_s)} a round`,
  );

/** @param {Party} party */
export const roundName = ({ format, target, round }) =>
  format === "points" && round <= target ? `Round ${round} of ${target}` : `Round ${round}`;

/** The figure by which the table is ordered. @param {Party} party @param {Member} member */
export const scoreOf = ({ format }, { wins, points }) => (format === "wins" ? wins : points);

/** What a member's rank rests on. @param {Party} party @param {Member} member */
export function scoreText(party, member) {
  if (party.format !== "knockout")
    return count(scoreOf(party, member), party.format === "wins" ? "win" : "point");
  if (party.winners?.includes(member.player.id)) return "Winner";
  if (member.out_in === 0) return "Came too late";
  if (member.out_in) return `${member.missed ? "Missed" : "Out in"} round ${member.out_in}`;
  if (member.gone || !member.plays) return "Withdrew";
  return party.status === "finished" ? "Unbeaten" : "Still in";
}

/** @param {Member} member */
export const goneLabel = ({ player }) => (player.banned ? "Banned" : "Gone");

/** Why the reader is out of a knockout. @param {Member} member */
export function outText({ out_in, missed }) {
  if (out_in === 0) return "You came after round 2 began, too late for this knockout. You can stay to watch.";
  if (missed) return `Round ${out_in} began without you, so you are out. You can stay to watch.`;
  return "You are out, and can stay to watch.";
}

/**
 * "2–1" for one of its players, with their own wins first. Others get "Ada 2–1 Bo", in an order that the lead does not change.
 * @param {Party} party @param {string} [readerId]
 */
export function seriesScore({ members }, readerId) {
  const players = members
    .filter(({ plays, rank, wins }) => plays || rank || wins)
    .sort((one, other) => (one.player.id < other.player.id ? -1 : 1));
  const own = players.find(({ player }) => player.id === readerId);
  const first = own ?? players[0];
  const second = players.find((member) => member !== first);
  const score = `${first?.wins ?? 0}–${second?.wins ?? 0}`;
  return own || !second ? score : `${isolated(first.player.name)} ${score} ${isolated(second.player.name)}`;
}

/** What a member calls it, to tell it from their others. @param {Party} party @param {string | undefined} readerId */
export function ownPartyName(party, readerId) {
  if (!isSeries(party)) return party.host === readerId ? "your party" : partyName(party);
  const rival = party.members.find(({ player, plays }) => plays && player.id !== readerId);
  return rival ? `your series with ${isolated(rival.player.name)}` : "your series";
}

/** @param {Party} party @param {string} [readerId] */
export function outcomeText(party, readerId) {
  const winners = party.winners ?? [];
  if (winners.length === 0) return hasScores(party) ? "Nobody wins" : "The party is over";
  if (winners.length > MOST_NAMED_WINNERS) return `${winners.length} share the win`;
  const names = winners.map((id) =>
    id === readerId ? "You" : isolated(rowOf(party, id)?.player.name ?? ""),
  );
  if (names.length > 1) return `${new Intl.ListFormat("en-GB").format(names)} share the win`;
  return winners[0] === readerId ? "You win!" : `${names[0]} wins`;
}

/** What a waiting party waits for. @param {{party: Party, nextRoundInMs: number | null, walkoverInMs: number | null}} feed @param {string} [readerId] */
export function waitingText({ party, nextRoundInMs: startsInMs, walkoverInMs }, readerId) {
  if (walkoverInMs !== null) {
    const when = walkoverInMs ? `in ${duration(walkoverInMs + 999)}` : "now";
    const ready = readyPlayers(party);
    const who = ready[0]?.player.id === readerId ? "you are" : `${namesOf(ready)} is`;
    return `Only ${who} here to race. The ${party.format === "wins" ? "series" : "win"} can be claimed ${when}.`;
  }
  const name = `Round ${party.round + 1}`;
  if (party.starts_at && (startsInMs ?? 0) > HOUR_MS)
    return `${name} starts on ${dateAndTime(party.starts_at)}.`;
  if (startsInMs) return `${name} starts in ${duration(startsInMs + 999)}.`;
  if (readyPlayers(party).length < 2) return `${name} needs two players who are here.`;
  return startsInMs === 0
    ? `${name} is starting…`
    : `Waiting for ${hostName(party)} to start ${name.toLowerCase()}.`;
}

/** How the latest round that counted went: for the reader, if they raced in it. @param {Party} party @param {Member} [reader] */
export function lastRoundText({ members, round, race, voided }, reader) {
  if (race && voided.includes(race)) return `Round ${round} was voided`;
  const firsts = members.filter(({ last }) => last?.place === 1);
  if (firsts.length === 1 && firsts[0] === reader) return `You won round ${round}!`;
  if (reader?.last && members.length > 2) return `You came ${ordinal(reader.last.place)} in round ${round}`;
  if (firsts.length === 1) return `${isolated(firsts[0].player.name)} won round ${round}`;
  return firsts.length ? `Round ${round} was a tie` : `Round ${round} is over`;
}

/** What comes of leaving. @param {Party} party @param {boolean} isHost */
export function leavingText(party, isHost) {
  const comingBack = !hasScores(party)
    ? "You can join again with the code."
    : {
        points: "Your points stay in the table, and you can join again.",
        wins: `Your wins stay in the table${isSeries(party) ? ", but your opponent may claim the series" : ""}.`,
        knockout: "You keep your place in the table, but are out if the knockout goes on without you.",
      }[party.format];
  if (!isHost) return comingBack;
  const hasHeir = presentMembers(party).some(
    ({ player }) => player.id !== party.host && player.kind !== "bot",
  );
  return hasHeir
    ? `Somebody else becomes the host. ${comingBack}`
    : "Nobody else can host it, so the party ends and its code stops working.";
}
