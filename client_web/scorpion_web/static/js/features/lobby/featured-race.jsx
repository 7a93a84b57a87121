/** The race in motion at the top of the lobby, labelled as what it is. */

import { BoardView } from "../../game/board/board-view.js";
import { wantsStillness } from "../../platform/base/settings.js";
import { pressable } from "../../platform/old/controls.js";
import { h, refill, setText } from "../../platform/old/dom.js";
import { icon } from "../../platform/old/icons.js";
import { playerName } from "../../platform/old/parts.js";
import { FeaturedPlayer } from "./featured-player.js";

/** @import { Featured } from "../../platform/net/replies.js" */

const LABELS = {
  live: "Live now",
  ended: "Just ended",
  replay: "Replay of a recent win",
  recording: "Recorded bot race",
};

/** The visitor's last press of the button, which holds for the tab. @type {boolean | null} */
let choseToPause = null;

/** @param {Featured} first @param {AbortSignal} signal */
export function featuredRace(first, signal) {
  const player = new FeaturedPlayer(first);
  const isPaused = () => choseToPause ?? wantsStillness();
  const caption = h("span", { class: "featured-label", tabindex: -1 });
  const pause = pressable("icon-button", () => {
    choseToPause = !isPaused();
    run();
  });
  const seats = [seatView(), seatView()];
  const element = h(
    "section",
    { class: "featured", "aria-label": "Featured race" },
    h("div", "heading-row", caption, pause),
    h(
      "div",
      "featured-seats",
      seats.map((seat) => seat.element),
    ),
  );

  function draw() {
    const { kind, race } = player.race;
    element.dataset.kind = kind;
    refill(caption, [kind, race], () => [
      h("strong", {}, LABELS[kind]),
      race && h("a", { href: `/${kind === "live" ? "race" : "review"}/${race}` }, "Watch"),
    ]);
    for (const [index, seat] of seats.entries()) seat.show(player, index);
  }
  function run() {
    pause.ariaLabel = pause.title = isPaused() ? "Resume" : "Pause";
    refill(pause, isPaused(), () => icon(isPaused() ? "play" : "pause"));
    player.run(!isPaused() && !document.hidden && !signal.aborted);
  }
  /** @param {Featured} race */
  function show(race) {
    const isAnother =
      race.race !== player.race.race || (race.kind === "replay" && player.race.kind !== "replay");
    player.show(race);
    if (isAnother && isPaused()) player.skipToMiddle();
    draw();
  }

  if (isPaused()) player.skipToMiddle();
  player.changes.listen(draw, signal);
  document.addEventListener("visibilitychange", run, { signal });
  // The settings dialog may have turned reduced motion on.
  document.addEventListener("close", run, { signal, capture: true });
  signal.addEventListener("abort", run);
  run();
  return { element, show };
}

function seatView() {
  const board = new BoardView("");
  board.element.ariaHidden = "true";
  const [name, progress] = [h("span"), h("span")];
  const element = h("div", "featured-seat", board.element, h("p", {}, name, progress));
  /** @param {FeaturedPlayer} player @param {number} index */
  function show({ race, moment, isAtEnd }, index) {
    const seat = race.seats[index];
    element.hidden = !seat;
    if (!seat) return;
    refill(name, [seat.player, seat.ghost], () => playerName(seat.player, seat.ghost));
    setText(progress, isAtEnd && race.winner === index ? "Won" : `${moment.seats[index].progress}%`);
    board.show(moment.seats[index].game.board);
  }
  return { element, show };
}
