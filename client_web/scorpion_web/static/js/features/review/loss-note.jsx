/** What the coach says beside a board that stands at a losing move. */

import { betterMove, blameOf, oddsText, reasonText } from "../../game/coach/verdicts.js";
import { stepText } from "../../game/coach/why.js";
import { actionText } from "../../platform/text/actions.js";
import { t } from "../../platform/text/text.js";
import { Actions, Button } from "../../platform/ui/controls.jsx";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { Badge } from "../../platform/ui/parts.jsx";
import { RESERVE } from "../../rules/moves.js";

/** @import { Loss } from "./losses.js" */

const TONES = /** @type {const} */ ({ mistake: "bad", risk: "accent", luck: "good", unjudged: "" });

/** @param {{loss: Loss}} props */
export const LossTitle = ({ loss: { judgement, move } }) => (
  <>
    <Badge tone={TONES[blameOf(judgement)]}>{t(`coach-blame-${blameOf(judgement)}`)}</Badge>{" "}
    {actionText(move)}
  </>
);

/**
 * After the move it says why the position is lost; before it, what was better.
 * @param {{loss: Loss, playback: import("./playback.js").Playback, playOn: (n: number) => unknown}} props
 */
export function LossNote({ loss, playback, playOn }) {
  const { judgement, seat, index, n, move } = loss;
  const better = betterMove(judgement, playback.moments[index - 1].seats[seat].game.board);
  const isBefore = playback.index < index;
  const instead =
    move === RESERVE ? t("review-instead-of-dealing") : t("review-instead-of", { move: actionText(move) });
  // A short proof is already said in full.
  const steps = isBefore || judgement.why?.reason === "lock" ? [] : (judgement.why?.params.proof ?? []);
  const flip = () =>
    isBefore ? playback.seek(index) : playback.seek(index - 1, { seat, move: better.move });
  return (
    <>
      <div class="heading-row">
        <h3>{isBefore ? instead : <LossTitle loss={loss} />}</h3>
        {steps.length > 0 && (
          <Button look="small" onPress={() => openProof(steps.map(stepText))}>
            {t("review-proof")}
          </Button>
        )}
      </div>
      {!isBefore && <p class="help">{oddsText(judgement)}</p>}
      <p>{isBefore ? better.text : reasonText(judgement)}</p>
      <Actions>
        <Button look="primary" onPress={() => playOn(n - 1)}>
          {t("review-try-from-here")}
        </Button>
        <Button onPress={flip}>{t(isBefore ? "review-why-it-lost" : "review-better-move")}</Button>
      </Actions>
    </>
  );
}

/** @param {string[]} steps */
const openProof = (steps) =>
  openDialog(
    t("review-proof-title"),
    <>
      <p class="muted">{t("review-proof-text")}</p>
      <ol class="proof-steps">
        {steps.map((step) => (
          <li>{step}</li>
        ))}
      </ol>
    </>,
  );
