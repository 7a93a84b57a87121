/** The lessons, offered until they are finished or declined. */

import { me } from "../../platform/app/session.js";
import { iconButton, link } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { endOffer, wantsOffer } from "../lessons/progress.js";

export function lessonOffer() {
  if (!wantsOffer() || me().player?.kind === "member") return null;
  const element = h(
    "aside",
    { class: "lesson-offer", "aria-label": "Lessons" },
    h("p", {}, h("strong", {}, "New to Scorpion?"), " ", h("span", "help", "A first win in five minutes.")),
    link("/learn", "Learn"),
    iconButton("close", "No lessons, thanks", decline),
  );
  function decline() {
    endOffer();
    ignoreSecondTap();
    element.closest("main")?.focus({ preventScroll: true });
    element.remove();
  }
  return element;
}
