import { number } from "../text/format.js";
import { useChanges } from "../ui/hooks.js";
import { sessionChanges, unreadCount } from "./session.js";

/** The inbox's count, on the corner of an icon. */
export function Unread() {
  useChanges(sessionChanges);
  return (
    unreadCount() > 0 && (
      <span class="badge unread" aria-hidden="true">
        {number(unreadCount())}
      </span>
    )
  );
}
