/** The bar at the top of every page. */

import { iconButton } from "../old/controls.js";
import { h } from "../old/dom.js";
import { icon } from "../old/icons.js";
import { navigations } from "./router.js";
import { sessionChanges } from "./session.js";
import { openSettings } from "./settings-dialog.js";

/** @import { IconName } from "../old/icons.js" */

export function header() {
  const accountName = h("bdi", "nav-label", "Sign in");
  sessionChanges.listen(({ player }) => {
    accountName.textContent = player?.name ?? "Sign in";
  });
  const links = [
    navLink("/leaderboards", "trophy", h("span", "nav-label", "Leaderboards")),
    navLink("/how-to-play", "book", h("span", "nav-label", "How to play")),
    navLink("/account", "person", accountName),
  ];
  navigations.listen(() => {
    for (const link of links) link.ariaCurrent = link.pathname === location.pathname ? "page" : null;
  });
  return h(
    "header",
    "site-header",
    h("a", { class: "brand", href: "/" }, h("span", "emblem"), "Scorpion Race"),
    h("nav", { "aria-label": "Site" }, links, iconButton("sliders", "Settings", openSettings)),
  );
}

/** @param {string} href @param {IconName} symbol @param {HTMLElement} label */
const navLink = (href, symbol, label) => h("a", { class: "nav-link", href }, icon(symbol), label);
