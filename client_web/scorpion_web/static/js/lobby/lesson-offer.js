/** The lessons, offered until they are finished or declined. */

import { me } from "../app/session.js";
import { endOffer, wantsOffer } from "../lessons/progress.js";
import { iconButton, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { ignoreSecondTap } from "../ui/double-tap.js";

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
