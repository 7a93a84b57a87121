/** The bar at the top of every page. */

import { t } from "../text/text.js";
import { Icon, IconButton } from "../ui/controls.jsx";
import { useChanges } from "../ui/hooks.js";
import { navigations } from "./router.jsx";
import { knownPlayer, sessionChanges } from "./session.js";
import { openSettings } from "./settings-dialog.jsx";
import { siteName } from "./site-name.js";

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
        <NavLink href="/account" icon="person" label={knownPlayer()?.name ?? t("ui-sign-in")} />
        <IconButton icon="sliders" label={t("settings-title")} onPress={openSettings} />
      </nav>
    </header>
  );
}

/** @param {{href: string, icon: import("../ui/icon-paths.js").IconName, label: string}} props */
const NavLink = ({ href, icon, label }) => (
  <a class="nav-link" href={href} aria-current={href === location.pathname ? "page" : undefined}>
    <Icon name={icon} />
    <bdi class="nav-label">{label}</bdi>
  </a>
);
