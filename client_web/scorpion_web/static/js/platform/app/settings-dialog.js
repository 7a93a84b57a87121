import { changeSettings, settings } from "../base/settings.js";
import { openDialog } from "../old/dialog.js";
import { h } from "../old/dom.js";
import { choice, toggle } from "../old/fields.js";

export function openSettings() {
  const themes = { system: "Automatic", light: "Light", dark: "Dark" };
  const sounds = { off: "Off", alerts: "Race alerts", all: "Everything" };
  openDialog(
    "Settings",
    choice("Theme", themes, settings.theme, (theme) => changeSettings({ theme })),
    choice("Sound", sounds, settings.sound, (sound) => changeSettings({ sound })),
    h(
      "div",
      "toggles",
      switchFor("oneTap", "One-tap moves", "A tap sends a card straight to its place."),
      switchFor("highlights", "Highlight neighbours", "Show what a card goes on, and what goes on it."),
      switchFor("fourColours", "Four-colour suits", "Blue diamonds and green clubs."),
      switchFor("reducedMotion", "Reduce motion", "Cards jump instead of gliding."),
      switchFor("reactions", "Reactions", "Show those of others, in duels and parties."),
      switchFor("letterKeys", "Letter shortcuts", "Press ? at the table for the list."),
    ),
  );
}

/**
 * @param {"oneTap" | "highlights" | "fourColours" | "reducedMotion" | "letterKeys" | "reactions"} name
 * @param {string} label @param {string} help
 */
const switchFor = (name, label, help) =>
  toggle(label, help, settings[name], (on) => changeSettings({ [name]: on }));
