/** What the coach makes of a game: each player's verdict, and their losing moves. */

import { deciderOf, headline, oddsText } from "../../game/coach/verdicts.js";
import { dotted, duration } from "../../platform/text/format.js";
import { racerName } from "../../platform/text/results.js";
import { rich, t } from "../../platform/text/text.js";
import { Button, Pressable } from "../../platform/ui/controls.jsx";
import { LossTitle } from "./loss-note.jsx";
import { hasSolved } from "./timeline.js";

/**
 * @import { Analysis, GameRecord } from "../../platform/net/replies.js"
 * @import { Loss } from "./losses.js"
 * @typedef {{record: GameRecord, analysis: Analysis, losses: Loss[][], show: (loss: Loss) => void}} Props
 */

/** One seat's verdict, with the way to the move that mattered most. @param {Props & {seat: number}} props */
export function Summary({ record, analysis, losses, show, seat }) {
  const decider = deciderOf(analysis.seats[seat]?.actions ?? []);
  const loss = losses[seat].find(({ n }) => n === decider + 1) ?? losses[seat][0];
  const text = headline(analysis, seat, hasSolved(record, seat));
  const racer = <strong>{racerName(record.seats[seat])}</strong>;
  return (
    <>
      <p>{record.seats.length > 1 ? rich("review-of-racer", { racer, text }) : text}</p>
      {loss && <Button onPress={() => show(loss)}>{t("review-show-me")}</Button>}
    </>
  );
}

/** @param {Props} props */
export const Findings = ({ record, analysis, losses, show }) => (
  <>
    {record.seats.map((racer, seat) => (
      <div>
        <h3>{racerName(racer)}</h3>
        <p class="muted">{headline(analysis, seat, hasSolved(record, seat))}</p>
        <ul class="rows losses" hidden={!losses[seat].length}>
          {losses[seat].map((loss) => (
            <li>
              <Pressable class="row-link" onPress={() => show(loss)}>
                <span class="row-title">
                  <LossTitle loss={loss} />
                </span>
                <span class="help">
                  {dotted(duration(racer.actions[loss.n - 1].at_ms), oddsText(loss.judgement))}
                </span>
              </Pressable>
            </li>
          ))}
        </ul>
      </div>
    ))}
    {losses.flat().length > 0 && <p class="help">{t("review-odds-method")}</p>}
  </>
);
