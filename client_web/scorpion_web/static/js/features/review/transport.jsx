/** The replay's controls: a progress graph to scrub along, and buttons to step and play. */

import { SEAT_COLOURS } from "../../game/table/seat-bar.jsx";
import { chart } from "../../platform/old/chart.js";
import { button, iconButton } from "../../platform/old/controls.js";
import { h, refill, setText } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { actionText } from "../../platform/text/actions.js";
import { dotted, duration } from "../../platform/text/format.js";

/** @import { Playback } from "./playback.js" */

const SPEEDS = [1, 2, 4];

/** @param {Playback} playback @param {string[]} names @param {boolean} timed @param {AbortSignal} signal */
export function transport(playback, names, timed, signal) {
  const slider = h("input", { type: "range", min: 0, max: playback.end, value: 0, "aria-label": "Timeline" });
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  const graph = h("div", "graph");
  const caption = h("p", "caption help");
  const play = iconButton("play", "Play", () => playback.toggle());
  play.classList.add("play");
  const speed = button("1×", changeSpeed, "quiet");
  speed.title = "Speed";
  const buttons = [
    iconButton("first", "To the start", () => playback.seek(0)),
    iconButton("back", "Step back", () => playback.seek(playback.index - 1)),
    play,
    iconButton("forward", "Step forward", () => playback.seek(playback.index + 1)),
    iconButton("last", "To the end", () => playback.seek(playback.end)),
    speed,
  ];

  function changeSpeed() {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    setText(speed, `${playback.speed}×`);
  }

  function update() {
    const { last, at_ms } = playback.moment;
    const mover = last && names.length > 1 ? `${names[last.seat]}: ` : "";
    const text = dotted(
      timed && duration(at_ms),
      last ? mover + actionText(last.move) : "The opening position",
    );
    setText(caption, text);
    slider.valueAsNumber = playback.index;
    slider.ariaValueText = text;
    play.ariaLabel = play.title = playback.playing ? "Pause" : "Play";
    refill(play, playback.playing, () => icon(playback.playing ? "pause" : "play"));
  }

  /** Draws the graph, with dots on these moments of each seat. @param {number[][]} marks */
  function mark(marks) {
    const lines = names.map((_, seat) => ({
      values: playback.moments.map(({ seats }) => seats[seat].progress),
      colour: SEAT_COLOURS[seat],
      dots: marks[seat],
    }));
    graph.replaceChildren(chart("Progress through the game", lines, 0, 100));
  }

  mark([]);
  update();
  playback.changes.listen(update, signal);
  listenToArrows(playback, signal);
  return {
    element: h(
      "div",
      "transport panel",
      h("div", "scrubber", graph, slider),
      caption,
      h("div", "buttons", buttons),
    ),
    mark,
  };
}

/** @param {Playback} playback @param {AbortSignal} signal */
function listenToArrows(playback, signal) {
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, target, altKey, metaKey }) => {
    if (altKey || metaKey || target instanceof HTMLInputElement || document.querySelector("dialog[open]"))
      return;
    if (key === "ArrowLeft") playback.seek(playback.index - 1);
    if (key === "ArrowRight") playback.seek(playback.index + 1);
  };
  addEventListener("keydown", onKey, { signal });
}
