/** One lesson, on the table. With none named, the first that has not been done. */

import { LESSONS } from "../features/lessons/curriculum.js";
import { LessonGame } from "../features/lessons/lesson-game.js";
import { endOffer, isDone, markDone } from "../features/lessons/progress.js";
import { spar } from "../features/setup/races.jsx";
import { playSolo } from "../features/setup/solo.jsx";
import { table } from "../game/table/table.jsx";
import { navigate } from "../platform/app/router.jsx";
import { mayRace, me } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { Memory } from "../platform/base/memory.js";
import { button, link } from "../platform/old/controls.js";
import { loading, message } from "../platform/old/states.js";
import { playSound } from "../platform/ui/sound.js";

/**
 * @import { Visit } from "../platform/app/router.jsx"
 * @import { Log } from "../game/local/local-game.js"
 */

/** @type {Memory<Log>} */
const logs = new Memory("localStorage", "lesson-games", LESSONS.length);
/** Where earlier versions kept them, in a tab that may still be open. @type {Memory<Log>} */
const tabLogs = new Memory("sessionStorage", "lesson-games", LESSONS.length);

/** @param {Visit} visit */
export function page({ id, place, signal }) {
  if (!id) {
    const first = LESSONS.find((lesson) => !isDone(lesson.id)) ?? LESSONS[0];
    navigate(`/learn/${first.id}`, { replace: true });
    return loading();
  }
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  if (index < 0) {
    setTitle("Lesson not found");
    return message(
      "No such lesson",
      "They are all listed in How to play.",
      link("/how-to-play", "How to play"),
    );
  }
  const [lesson, next] = LESSONS.slice(index);
  /** @returns {Record<string, () => unknown>} */
  const steps = () =>
    next ? { [game.local.isOver ? "Next" : "Skip"]: () => navigate(`/learn/${next.id}`) } : {};
  // Back and reload find the game as it was left. Any other visit finds only an unfinished one.
  const left = new LessonGame(lesson, steps, logs.get(id) ?? tabLogs.get(id));
  const game = left.local.isOver && !place.played ? new LessonGame(lesson, steps) : left;
  setTitle(lesson.title);
  const afterGame = () => ({ note: lesson.moral, steps: waysOn(signal) });
  const subtitle = `Lesson ${index + 1} of ${LESSONS.length}`;
  const element = table(game, { title: lesson.title, subtitle, afterGame }, signal);
  element.classList.add("lesson");
  element.classList.toggle("short", !lesson.isDeal);
  element.classList.toggle("done", game.local.isOver);
  game.changes.listen(() => {
    place.played = 1;
    logs.set(id, game.local.log);
    if (!game.local.isOver) return;
    element.classList.add("done");
    markDone(id);
    if (next) playSound("win");
    else endOffer();
  }, signal);
  return element;
}

/** @param {AbortSignal} signal */
const waysOn = (signal) => [
  button("Play solo", () => playSolo(signal), "primary"),
  me().server.bots && mayRace() && button("Race a bot", () => spar(signal)),
  link("/", "Lobby"),
];
