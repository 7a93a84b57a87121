/** The inbox's count. It is handed in, since the table shows it and must import nothing that reaches the network. */

import { Channel } from "../base/channel.js";
import { number } from "../text/format.js";
import { useChanges } from "../ui/hooks.js";

const changes = new Channel();
let count = 0;

/** @param {number} unread */
export function showUnread(unread) {
  count = unread;
  navigator.setAppBadge?.(count).catch(() => {});
  changes.emit();
}

/** On the corner of an icon. */
export function Unread() {
  useChanges(changes);
  return (
    count > 0 && (
      <span class="badge unread" aria-hidden="true">
        {number(count)}
      </span>
    )
  );
}
