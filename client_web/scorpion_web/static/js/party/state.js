/** What follows from a party's state, and the words for it. */

import { count, dateAndTime, dotted, duration, isolated, ordinal } from "../text/format.js";
import { formatText, gameTerms, isSeries, partyTitle } from "../text/names.js";

/** @import { Member, Party } from "../net/party-protocol.js" */

const HOUR_MS = 3_600_000;
const MOST_NAMED_WINNERS = 3;

/** @param {string} id */
export const partyPath = (id) => `/party/${id}`;

/** @param {Party} party @param {string | undefined} playerId */
export const memberOf = ({ members }, playerId) => members.find(({ player }) => player.id === playerId);

/** Those whom a round would seat now. @param {Party} party */
export const readyPlayers = ({ members }) => members.filter(({ plays, out, away }) => plays && !out && !away);

/** Whether any round has counted. @param {Party} party */
export const hasScores = ({ members }) => members.some(({ points, wins, last }) => points || wins || last);

/** Whether somebody new could become a member. @param {Party} party */
export const hasRoom = ({ status, locked, members, size }) =>
  status !== "finished" && !locked && members.filter(({ plays }) => plays).length < size;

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

/** @param {Party} party @param {Member} member */
export const scoreText = (party, member) =>
  count(scoreOf(party, member), party.format === "wins" ? "win" : "point");

/** Such as "2–1", with this player's wins first. @param {Party} party @param {string | undefined} playerId */
export function seriesScore({ members }, playerId) {
  const players = members.filter(({ plays }) => plays);
  const first = players.find(({ player }) => player.id === playerId) ?? players[0];
  return `${first?.wins ?? 0}–${players.find((member) => member !== first)?.wins ?? 0}`;
}

/** @param {Party} party @param {string} [readerId] */
export function outcomeText(party, readerId) {
  const winners = party.winners ?? [];
  if (winners.length === 0) return "The party is over";
  if (winners.length > MOST_NAMED_WINNERS) return `${winners.length} share the win`;
  const names = winners.map((id) =>
    id === readerId ? "You" : isolated(memberOf(party, id)?.player.name ?? "Somebody who left"),
  );
  if (names.length > 1) return `${new Intl.ListFormat("en-GB").format(names)} share the win`;
  return winners[0] === readerId ? "You win!" : `${names[0]} wins`;
}

/** What a waiting party waits for. @param {Party} party @param {number | null} startsInMs */
export function waitingText(party, startsInMs) {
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
export function lastRoundText({ members, round }, reader) {
  const firsts = members.filter(({ last }) => last?.place === 1);
  if (firsts.length === 1 && firsts[0] === reader) return `You won round ${round}!`;
  if (reader?.last && members.length > 2) return `You came ${ordinal(reader.last.place)} in round ${round}`;
  if (firsts.length === 1) return `${isolated(firsts[0].player.name)} won round ${round}`;
  return firsts.length ? `Round ${round} was a tie` : `Round ${round} is over`;
}

/** What comes of leaving. @param {Party} party @param {boolean} isHost */
export function leavingText({ host, members }, isHost) {
  const comingBack = "If you join again, you have your points back.";
  if (!isHost) return comingBack;
  const hasHeir = members.some(({ player }) => player.id !== host && player.kind !== "bot");
  return hasHeir
    ? `Somebody else becomes the host. ${comingBack}`
    : "Nobody else can host it, so the party ends and its code stops working.";
}
