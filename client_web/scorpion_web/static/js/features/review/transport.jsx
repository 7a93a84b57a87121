/** The replay's controls: a progress graph to scrub along, and buttons to step and play. Time runs to the right in every language. */

import { SEAT_COLOURS } from "../../game/table/seat-bar.jsx";
import { actionText } from "../../platform/text/actions.js";
import { dotted, duration } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Chart } from "../../platform/ui/chart.jsx";
import { Button, IconButton } from "../../platform/ui/controls.jsx";
import { useWhile } from "../../platform/ui/hooks.js";

/** @param {{playback: import("./playback.js").Playback, names: string[], losses: import("./losses.js").Loss[][], timed?: boolean}} props */
export function Transport({ playback, names, losses, timed }) {
  const {
    moment: { last, at_ms },
    index,
    end,
    playing,
    speed,
  } = playback;
  /** @param {number} by */
  const step = (by) => playback.seek(playback.index + by);
  /** @param {KeyboardEvent} event */
  function onKey({ key, target, altKey, metaKey }) {
    const isTaken =
      altKey || metaKey || target instanceof HTMLInputElement || document.querySelector("dialog[open]");
    if (!isTaken && (key === "ArrowLeft" || key === "ArrowRight")) step(key === "ArrowLeft" ? -1 : 1);
  }
  useWhile((signal) => addEventListener("keydown", onKey, { signal }), [playback]);
  const text = last ? actionText(last.move) : t("review-opening");
  const said = last && names.length > 1 ? t("review-of-racer", { racer: names[last.seat], text }) : text;
  const caption = dotted(timed && duration(at_ms), said);
  const lines = names.map((_, seat) => ({
    values: playback.moments.map(({ seats }) => seats[seat].progress),
    colour: SEAT_COLOURS[seat],
    dots: losses[seat]?.map((loss) => loss.index),
  }));
  const toggle = playing ? "pause" : "play";
  return (
    <div class="transport panel">
      <div class="scrubber" dir="ltr">
        <Chart label={t("review-graph")} lines={lines} low={0} high={100} />
        <input
          type="range"
          max={end}
          value={index}
          aria-label={t("review-timeline")}
          aria-valuetext={caption}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="caption help one-line">{caption}</p>
      <div class="buttons" dir="ltr">
        <IconButton icon="first" label={t("review-to-start")} onPress={() => playback.seek(0)} />
        <IconButton icon="back" label={t("review-step-back")} onPress={() => step(-1)} />
        <IconButton
          icon={toggle}
          label={t(playing ? "review-pause" : "review-play")}
          onPress={() => playback.toggle()}
        />
        <IconButton icon="forward" label={t("review-step-forward")} onPress={() => step(1)} />
        <IconButton icon="last" label={t("review-to-end")} onPress={() => playback.seek(end)} />
        <Button look="quiet" title={t("review-speed")} onPress={() => playback.changeSpeed()}>
          {t("review-times", { speed })}
        </Button>
      </div>
    </div>
  );
}
