import { t } from "../text/text.js";
import { Button, Step } from "../ui/controls.jsx";
import { useChanges, useTick, useWhile } from "../ui/hooks.js";
import { dueReminders, putOffReminder, reminderChanges } from "./reminders.js";
import { navigations } from "./router.jsx";
import { setCallInTitle } from "./title.js";

const TICK_MS = 500;

export function ReminderBar() {
  const { shown, floating } = dueReminders();
  const call = shown.find(([, { urgent }]) => urgent)?.[1].text ?? null;
  useChanges(navigations, reminderChanges);
  useTick(shown.length > 0 && TICK_MS);
  useWhile(() => setCallInTitle(call), [call]);
  return (
    <section
      class={floating ? "reminders floating" : "reminders"}
      aria-label={t("shell-reminders")}
      hidden={shown.length === 0}
    >
      {shown.map(([path, { text, detail, urgent, steps }]) => (
        <div key={path} class={urgent ? "reminder urgent" : "reminder"}>
          <p>
            <strong>{text}</strong> <span class="detail">{detail?.()}</span>
          </p>
          <div class="steps">
            {Object.entries(steps).map(([label, step], index) => (
              <Step key={label} step={step} look={urgent && index === 0 ? "small primary" : "small"}>
                {label}
              </Step>
            ))}
            {floating && (
              <Button look="small" onPress={() => putOffReminder(path)}>
                {t("shell-later")}
              </Button>
            )}
          </div>
        </div>
      ))}
    </section>
  );
}
