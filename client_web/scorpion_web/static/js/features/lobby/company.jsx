/** Who is online, who waits for an opponent, and which races can be watched. */

import { me } from "../../platform/app/session.js";
import { dotted } from "../../platform/text/format.js";
import { gameName, gameTerms, timeLimit } from "../../platform/text/names.js";
import { rich, t } from "../../platform/text/text.js";
import { Badge, LinkRow, Panel, PlayerName } from "../../platform/ui/parts.jsx";
import { PartyRow } from "./party-row.jsx";
import { ShortList } from "./short-list.jsx";

/**
 * @import { Challenge, ListedParty, LiveRace, Lobby } from "../../platform/net/replies.js"
 * @typedef {{lobby: Lobby, place: import("../../platform/app/places.js").Place}} Props
 */

/** @param {{lobby: Lobby}} props */
export function OnlineCount({ lobby }) {
  // The count is a few seconds old, and may not have the visitor yet.
  const count = Math.max(lobby.online, me().player ? 1 : 0);
  return <span class={count ? "online help" : "help"}>{t("lobby-online", { count })}</span>;
}

/** Open challenges and listed parties, less the visitor's own. Bots come last. @param {Props} props */
export function WaitingList({ lobby, place }) {
  const { player, parties: own } = me();
  const challenges = lobby.challenges.filter((challenge) => challenge.player.id !== player?.id);
  const rows = [
    ...challenges.filter((each) => each.player.kind !== "bot").map(challengeRow),
    ...lobby.parties.filter(({ party }) => !own.some((mine) => mine.party === party)).map(partyRow),
    ...challenges.filter((each) => each.player.kind === "bot").map(challengeRow),
  ];
  return rows.length ? (
    <ShortList rows={rows} place={place} name="waiting" />
  ) : (
    <p class="help">{t("lobby-nobody-waits")}</p>
  );
}

/** @param {Props} props */
export const LiveRaces = ({ lobby: { races }, place }) =>
  races.length > 0 && (
    <Panel title={t("lobby-live-races")}>
      <ShortList rows={races.map(liveRow)} place={place} name="live" />
    </Panel>
  );

/** @param {ListedParty} party */
const partyRow = (party) => (
  <PartyRow key={party.party} party={party}>
    {party.members < party.size ? (
      <Badge tone="accent">{t("lobby-party-open")}</Badge>
    ) : (
      <Badge>{t("lobby-party-full")}</Badge>
    )}
  </PartyRow>
);

/** @param {Challenge} challenge */
function challengeRow(challenge) {
  const { race, player } = challenge;
  const terms = dotted(t("lobby-challenge"), gameTerms(challenge), timeLimit(challenge));
  return (
    <LinkRow
      key={race}
      href={`/race/${race}?challenge`}
      title={<PlayerName player={player} />}
      detail={terms}
    >
      <Badge tone="accent">{t("lobby-take-challenge")}</Badge>
    </LinkRow>
  );
}

/** @param {LiveRace} live */
function liveRow(live) {
  const [first, second] = live.players.map((player) => <PlayerName player={player} />);
  const title = second ? rich("lobby-versus", { first, second }) : first;
  return (
    <LinkRow
      key={live.race}
      href={`/race/${live.race}`}
      title={title}
      detail={dotted(gameName(live), gameTerms(live))}
    >
      <Badge tone="good">{t("lobby-live")}</Badge>
    </LinkRow>
  );
}
