import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { useRedraw } from "../../platform/ui/hooks.js";

const SHOWN_AT_FIRST = 4;

/**
 * Only the head of a list shows until the rest is asked for. The page's place remembers that, under `name`.
 * @param {{rows: import("preact").VNode[], place: import("../../platform/app/places.js").Place, name: string}} props
 */
export function ShortList({ rows, place, name }) {
  const redraw = useRedraw();
  const shown = Math.max(SHOWN_AT_FIRST, place[name] ?? 0);
  function showAll() {
    place[name] = rows.length;
    ignoreSecondTap();
    redraw();
  }
  return (
    <>
      <ul class="rows">{rows.slice(0, shown)}</ul>
      {rows.length > shown && (
        <Button look="small" onPress={showAll}>
          {t("lobby-show-more", { count: rows.length - shown })}
        </Button>
      )}
    </>
  );
}
