import { duration } from "../../platform/text/format.js";
import { t } from "../../platform/text/text.js";
import { Icon } from "../../platform/ui/controls.jsx";
import { useMade } from "../../platform/ui/hooks.js";
import { Story } from "./news.js";

/** What a spectator of a blind round gets in place of its boards. @param {{source: import("./source.js").GameSource}} props */
export function Milestones({ source }) {
  const story = useMade(() => new Story(), [source]);
  story.follow(source.race, source.clockMs);
  return (
    <section class="milestones" aria-label={t("milestone-title")}>
      <p>
        <Icon name="eye" />
        {t("milestone-why")}
      </p>
      <ol>
        {story.milestones.map(({ text, ms }) => (
          <li>
            <span>{text}</span>
            {ms !== null && <span class="when">{duration(ms)}</span>}
          </li>
        ))}
      </ol>
    </section>
  );
}
