/** The replay of a game as it was played, with the coach's findings once they arrive. */

import { racerName } from "../../platform/text/results.js";
import { t } from "../../platform/text/text.js";
import { Link } from "../../platform/ui/controls.jsx";
import { useLoad, useMade } from "../../platform/ui/hooks.js";
import { Panel, PlayerLink, PlayerName } from "../../platform/ui/parts.jsx";
import { Failed, Loading } from "../../platform/ui/states.jsx";
import { Fairness } from "./fairness.jsx";
import { Findings, Summary } from "./findings.jsx";
import { lossesOf } from "./losses.js";
import { analysisOf, narrowed, ownSeat } from "./pairing.jsx";
import { Playback } from "./playback.js";
import { Replay } from "./replay.jsx";
import { TimePanel } from "./time-panel.jsx";
import { momentsOf } from "./timeline.js";

/**
 * @param {{whole: import("../../platform/net/replies.js").GameRecord, pair: number[],
 *   place: import("../../platform/app/places.js").Place, playOn: (seat: number, n: number) => unknown}} props
 */
export function GameReview({ whole, pair, place, playOn }) {
  const record = narrowed(whole, pair);
  const { race, seats, result } = record;
  const actions = seats.map((racer) => racer.actions);
  const playback = useMade((signal) => new Playback(momentsOf(record, actions), place, signal));
  const { value: analysis, error, reload } = useLoad(() => analysisOf(whole, pair));
  /** @param {import("./losses.js").Loss} loss */
  function show({ index }) {
    playback.seek(index);
    document.querySelector(".replay")?.scrollIntoView();
  }
  const found = analysis && { record, analysis, losses: lossesOf(analysis, playback), show };
  // The chosen seat of many, or the reader's own, or the first that did not win.
  const own = whole.seats.length > 2 ? 0 : ownSeat(record);
  const seat = own >= 0 ? own : Number(seats.length > 1 && result.winner === 0);
  const performers = seats.map(({ player, ghost }, each) => ({
    name: racerName(seats[each]),
    label: player && (ghost ? <PlayerName player={player} ghost /> : <PlayerLink player={player} />),
    playOn: (/** @type {number} */ n) => playOn(pair[each], n),
  }));
  const waiting = error ? <Failed error={error} retry={reload} /> : <Loading text={t("review-looking")} />;
  return (
    <>
      <div class="coach-summary" role="status" hidden={Boolean(error)}>
        {found ? <Summary {...found} seat={seat} /> : t("review-looking")}
      </div>
      <Replay playback={playback} performers={performers} losses={found?.losses} timed />
      <div class="side-by-side">
        <Panel title={t("review-turning-points")}>{found ? <Findings {...found} /> : waiting}</Panel>
        {found && seats.length === 2 && <TimePanel {...found} moments={playback.moments} />}
        <Panel title={t("review-deal")}>
          <Fairness record={record} />
          <Link href={`/api/races/${race}`} icon="download" download={`scorpion-${race}.json`}>
            {t("review-download")}
          </Link>
        </Panel>
      </div>
    </>
  );
}
