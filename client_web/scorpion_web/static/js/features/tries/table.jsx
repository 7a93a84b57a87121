/** The table of first tries at a deal. */

import { getTries } from "../../platform/net/api.js";
import { duration, ordinal, percent, sentences } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Pressable } from "../../platform/ui/controls.jsx";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { useLoad } from "../../platform/ui/hooks.js";
import { Ranking } from "../../platform/ui/ranking.jsx";
import { Empty } from "../../platform/ui/states.jsx";
import { isSolved } from "../../rules/board.js";

/**
 * @import { ContestEntrant, Tries, Try } from "../../platform/net/replies.js"
 * @typedef {Omit<Try, "rank"> & Partial<ContestEntrant> & {rank: number | null}} Row
 */

const TABLE_LENGTH = 20;

/** @param {Row} row */
function resultOf({ state, voided, resigned, time_ms, best }) {
  if (state && state !== "done") return t(state === "playing" ? "contest-playing" : "contest-unplayed");
  if (voided) return t("race-voided");
  if (time_ms !== null) return duration(time_ms);
  if (resigned) return t("contest-resigned");
  return isSolved(best) ? t("tries-untimed") : best === null ? t("tries-unsolved") : percent(best);
}

/** For a contest, a shared win and a daily deal alike. @param {{rows: Row[], you?: Row | null, reviews?: boolean}} props */
export const TriesRanking = (props) => <Ranking {...props} title={t("tries-result")} value={resultOf} />;

/** @param {{tries: Tries}} props */
export function TriesTable({ tries: { players, rows, you } }) {
  if (!players) return <Empty text={t("tries-none")} />;
  const untimed = rows.some(({ time_ms, best }) => isSolved(best) && time_ms === null);
  const isCut = rows.length < Math.min(players, TABLE_LENGTH) || rows.at(-1)?.rank !== rows.length;
  return (
    <div class="tries stack">
      <TriesRanking rows={rows} you={you} />
      <p class="help">
        {sentences(
          t("tries-players", { count: players }),
          isCut && t("tries-private"),
          untimed && t("tries-untimed-help"),
        )}
      </p>
    </div>
  );
}

/** For the result card. @param {{race: string}} props */
export function TriesLine({ race }) {
  const { value, error } = useLoad(() => getTries(race), [race]);
  const instead = error ? "tries-unavailable" : "tries-looking";
  return (
    <p class="help tries-line" role="status">
      {value ? placeIn(value, race) : t(instead)}
    </p>
  );
}

/** @param {Tries} tries @param {string} race */
function placeIn(tries, race) {
  const { you, players, first_try } = tries;
  if (players <= (you ? 1 : 0)) return t("tries-nobody-else");
  const place = you && { place: ordinal(you.rank), count: players };
  const open = () => openDialog(t("tries-title"), <TriesTable tries={tries} />);
  return (
    <>
      {place ? t(first_try === race ? "tries-place" : "tries-first-stands", place) : t("tries-only-first")}{" "}
      <Pressable onPress={open}>{t("tries-see-table")}</Pressable>
    </>
  );
}
