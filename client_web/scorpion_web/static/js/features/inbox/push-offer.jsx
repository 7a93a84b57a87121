import { sessionChanges } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { toast } from "../../platform/ui/announce.js";
import { Button } from "../../platform/ui/controls.jsx";
import { useChanges } from "../../platform/ui/hooks.js";
import { canPush, isPushOn, turnPushOn } from "./push.js";

/** For a page on which the player has begun to wait for something. @param {{label?: string}} props */
export function PushOffer({ label = t("push-offer") }) {
  useChanges(sessionChanges);
  if (!canPush() || isPushOn() || Notification.permission === "denied") return null;
  return (
    <Button icon="bell" onPress={() => turnPushOn().then(() => toast(t("push-is-on")))}>
      {label}
    </Button>
  );
}
