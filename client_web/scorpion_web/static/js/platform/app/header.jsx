/** The bar at the top of every page. */

import { t } from "../text/text.js";
import { Icon, IconButton } from "../ui/controls.jsx";
import { useChanges } from "../ui/hooks.js";
import { navigations } from "./router.jsx";
import { knownPlayer, sessionChanges, unreadCount } from "./session.js";
import { openSettings } from "./settings-dialog.jsx";
import { siteName } from "./site-name.js";
import { Unread } from "./unread.jsx";

export function Header() {
  useChanges(navigations, sessionChanges);
  return (
    <header class="site-header">
      <a class="brand" href="/" translate={false}>
        <span class="emblem" />
        <bdi>{siteName()}</bdi>
      </a>
      <nav aria-label={t("shell-site")}>
        <NavLink href="/leaderboards" icon="trophy" label={t("shell-leaderboards")} />
        <NavLink href="/how-to-play" icon="book" label={t("shell-how-to-play")} />
        {knownPlayer() && (
          <NavLink href="/inbox" icon="bell" label={t("inbox-link", { count: unreadCount() })}>
            <Unread />
          </NavLink>
        )}
        <NavLink href="/account" icon="person" label={knownPlayer()?.name ?? t("ui-sign-in")} />
        <IconButton icon="sliders" label={t("settings-title")} onPress={openSettings} />
      </nav>
    </header>
  );
}

/** @param {{href: string, icon: import("../ui/icon-paths.js").IconName, label: string, children?: import("preact").ComponentChildren}} props */
const NavLink = ({ href, icon, label, children }) => (
  <a class="nav-link" href={href} aria-current={href === location.pathname ? "page" : undefined}>
    <Icon name={icon} />
    {children}
    <bdi class="nav-label one-line">{label}</bdi>
  </a>
);
