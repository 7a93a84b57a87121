/** The visitor's preferences, remembered in this browser and shared between its tabs. */

import { STANDARD_RULES } from "../../rules/rule-sets.js";

import { Channel } from "./channel.js";

const KEY = "scorpion.settings";

const DEFAULTS = {
  theme: "system",
  // Empty while the browser's preference chooses.
  language: "",
  sound: "alerts",
  fourColours: false,
  reducedMotion: false,
  oneTap: false,
  highlights: true,
  letterKeys: true,
  reactions: true,
  outsideBots: false,
  // The last choices made in setting up a game.
  rules: /** @type {string} */ (STANDARD_RULES),
  grade: "easy",
  bot: "sparring",
  boards: "open",
  minutes: "10",
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Settings} */
export const settings = { ...DEFAULTS };

export const settingChanges = new Channel();

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  adopt(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full, so the choice lasts as long as the tab.
  }
}

export const wantsStillness = () =>
  settings.reducedMotion || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Partial<Settings>} changes */
function adopt(changes) {
  Object.assign(settings, changes);
  const root = document.documentElement;
  const systemTheme = systemIsDark.matches ? "dark" : "light";
  root.dataset.theme = settings.theme === "system" ? systemTheme : settings.theme;
  root.classList.toggle("four-colours", settings.fourColours);
  root.classList.toggle("still", settings.reducedMotion);
  settingChanges.emit();
}

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

adopt(stored());
systemIsDark.addEventListener("change", () => adopt({}));
addEventListener("storage", ({ key }) => key === KEY && adopt(stored()));
