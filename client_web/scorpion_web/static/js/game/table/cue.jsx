/** The latest news of a race, for a moment. It lies over the opponent's name, so it neither hides a card nor moves one. */

import { useState } from "preact/hooks";
import { after } from "../../platform/base/lifetime.js";
import { useWhile } from "../../platform/ui/hooks.js";
import { narrate } from "./narration.js";

const SHOWN_MS = 3000;

/** @param {{source: import("./source.js").GameSource}} props */
export function Cue({ source }) {
  const [cue, setCue] = useState(/** @type {import("./news.js").Fact | null} */ (null));
  useWhile((signal) => narrate(source, signal, setCue), [source]);
  useWhile((signal) => cue && after(SHOWN_MS, () => setCue(null), signal), [cue]);
  if (!cue || source.race.result) return null;
  // A screen reader has been told already.
  return (
    <p key={cue} class={cue.isGood ? "cue good" : "cue"} aria-hidden="true">
      {cue.text}
    </p>
  );
}
