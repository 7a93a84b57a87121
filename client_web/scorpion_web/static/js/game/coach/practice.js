/** The coach at the table of a practice game. */

import { actionText } from "../../platform/text/actions.js";
import { sentences } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { announce } from "../../platform/ui/announce.js";
import { whyText } from "./why.js";

export class PracticeCoach {
  #source;
  /** Each is the number of an action. */
  #dismissed = 0;
  #announced = 0;

  /** @param {import("../table/source.js").GameSource} source @param {AbortSignal} signal */
  constructor(source, signal) {
    this.#source = source;
    source.changes.listen(() => this.#announce(), signal);
  }

  /** It stands until the mistake is taken back, or the player chooses to play on. */
  get warning() {
    const { mistake, own, race } = this.#source;
    if (!mistake || !own || race.result || mistake.n === this.#dismissed) return null;
    const { line } = own.game;
    if (mistake.line.some((move, index) => move !== line[index])) return null;
    const move = actionText(line[mistake.line.length - 1]);
    return {
      text: sentences(t("coach-warning", { move }), mistake.why ? whyText(mistake.why) : t("coach-no-way")),
      cards: mistake.why?.cards ?? [],
      undo: line.length - mistake.line.length + 1,
    };
  }

  dismiss() {
    this.#dismissed = this.#source.mistake?.n ?? 0;
    this.#source.changes.emit(this.#source.race);
  }

  #announce() {
    const { warning } = this;
    const n = this.#source.mistake?.n ?? 0;
    if (warning && n !== this.#announced) announce(warning.text);
    this.#announced = n;
  }
}
