import { sessionChanges } from "../../platform/app/session.js";
import { explain } from "../../platform/net/refusal.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { Toggle } from "../../platform/ui/fields.jsx";
import { useChanges, useRedraw, useTask } from "../../platform/ui/hooks.js";
import { Panel } from "../../platform/ui/parts.jsx";
import { canPush, isPushOn, subscribe, turnPushOff, turnPushOn } from "./push.js";
import { pushWish } from "./wish.js";
import { KINDS } from "./wording.js";

const NAMES = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS));

export function PushSwitches() {
  useChanges(sessionChanges);
  const { run } = useTask((error) => toast(explain(error)));
  const redraw = useRedraw();
  // A tap that is ignored must not leave its switch moved.
  const change = (/** @type {() => unknown} */ task) => run(task).then(redraw);
  const muted = pushWish.get("muted") ?? [];
  return (
    <Panel title={t("push-title")}>
      {canPush() ? (
        <div class="toggles">
          <Toggle
            label={t("push-switch")}
            help={t(Notification.permission === "denied" ? "push-blocked" : "push-help")}
            value={isPushOn()}
            onChange={(on) => change(on ? turnPushOn : turnPushOff)}
          />
          {isPushOn() &&
            NAMES.map((kind) => (
              <Toggle
                label={t(`push-kind-${kind}`)}
                help={null}
                value={!muted.includes(kind)}
                onChange={(on) =>
                  change(() => subscribe(on ? muted.filter((it) => it !== kind) : [...muted, kind]))
                }
              />
            ))}
        </div>
      ) : (
        <p class="help">{t("push-unsupported")}</p>
      )}
    </Panel>
  );
}
