/** A lesson as a source for the table: a local game, and a teacher's guidance. */

import { LocalGame } from "../../game/local/local-game.js";
import { writtenPosition } from "../../game/local/position.js";
import { UNDO } from "../../rules/game.js";
import { adviceIn } from "./guidance.js";

/**
 * @import { Log } from "../../game/local/local-game.js"
 * @import { Lesson } from "./curriculum.js"
 */

/** After this long, a move that was left for the player to find is pointed out. */
const PATIENCE_MS = { short: 4000, deal: 8000 };

const isTouch = matchMedia("(pointer: coarse)");

export class LessonGame {
  isConnected = true;

  #lesson;
  #steps;

  /** @param {Lesson} lesson @param {() => Record<string, () => unknown>} steps The buttons beside the text. @param {Log} [log] */
  constructor(lesson, steps, log) {
    this.#lesson = lesson;
    this.#steps = steps;
    this.local = new LocalGame(writtenPosition("classic", lesson.columns, lesson.reserve), { log });
    this.changes = this.local.changes;
  }

  /** No lesson is scored. A short one has no result at all, whose card would hide the finished suits. */
  get race() {
    const { race } = this.local;
    return { ...race, result: this.#lesson.isDeal && race.result ? { ...race.result, score: null } : null };
  }

  get own() {
    return this.local.own;
  }

  get clockMs() {
    return this.local.clockMs;
  }

  get guidance() {
    if (this.race.result) return null;
    const { text, action, isShown, cards = [] } = this.#advice;
    const idleMs = this.clockMs - (this.local.log.actions.at(-1)?.[0] ?? 0);
    const isStuck = idleMs > PATIENCE_MS[this.#lesson.isDeal ? "deal" : "short"];
    const keys = !this.own.game.before && !isTouch.matches && this.#lesson.keys;
    return {
      text: keys ? `${text} ${keys}` : text,
      cards,
      action: isShown || isStuck ? action : null,
      steps: this.#steps(),
    };
  }

  /** @param {string} action */
  act(action) {
    this.local.act(action);
  }

  /** The way on from the last position in which the lesson was followed. */
  async hint() {
    const tried = this.#lesson.steps.flatMap(({ trap }) => trap?.move ?? []);
    let { game } = this.own;
    while (game.before && adviceIn(this.#lesson, game, tried).action === UNDO) game = game.before;
    const undo = this.own.game.line.length - game.line.length;
    return {
      move: adviceIn(this.#lesson, game, tried).action,
      undo,
      verdict: /** @type {const} */ ("winnable"),
    };
  }

  get #advice() {
    const tried = this.local.log.actions.map(([, action]) => action);
    return adviceIn(this.#lesson, this.own.game, tried);
  }
}
