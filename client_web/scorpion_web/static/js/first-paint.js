// A classic script, so that it runs before the first paint. A module such as base/settings.js runs too late for that.
{
  let settings = { theme: "system", language: "" };
  try {
    settings = { ...settings, ...JSON.parse(localStorage.getItem("scorpion.settings") ?? "{}") };
  } catch {
    // Storage is blocked, so the system decides.
  }
  const root = document.documentElement;
  const { theme, language } = settings;
  const dark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  root.dataset.theme = dark ? "dark" : "light";

  // The server's `languages.py` chooses by the same rule.
  /** @param {string} tag Its language, script and region, with the likeliest for any that it leaves out. */
  const partsOf = (tag) => {
    try {
      return new Intl.Locale(tag).maximize().baseName.split("-");
    } catch {
      return [tag];
    }
  };
  const offered = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("meta[name=text]"))];
  /** @param {string} tag @param {number} depth How many of their parts must agree. */
  const like = (tag, depth) =>
    offered.filter((it) => `${partsOf(it.lang).slice(0, depth)}` === `${partsOf(tag).slice(0, depth)}`);
  const wanted = [language, ...navigator.languages].filter(Boolean);
  const [chosen] = [
    ...wanted.flatMap((tag) => [...like(tag, 3), ...like(tag, 2)]),
    ...[...wanted, "en"].flatMap((tag) => like(tag, 1)),
  ];
  root.lang = chosen.lang;
  root.dir = chosen.dir;
  const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
  if (language) manifest.href += `?lang=${chosen.lang}`;
}

// After an upgrade, or while a cluster's nodes differ, the server may lack a file of this page's version.
// A browser never asks twice for a module, so the page starts again. Unsent moves are in storage, and lose nothing.
{
  const KEY = "scorpion.restarts";
  const MOST_IN_A_MINUTE = 8;
  let isRestarting = false;

  const restart = async () => {
    if (isRestarting) return;
    isRestarting = true;
    try {
      /** @type {number[]} */
      const earlier = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
      const recent = earlier.filter((time) => Date.now() - time < 60_000);
      await new Promise((resolve) => setTimeout(resolve, 250 * recent.length));
      if (recent.length < MOST_IN_A_MINUTE && (await fetch("/healthz")).ok) {
        sessionStorage.setItem(KEY, JSON.stringify([...recent, Date.now()]));
        location.reload();
      }
    } catch {
      // With no server a reload would lose the page, and with no storage it might never end.
    }
    isRestarting = false;
  };

  addEventListener("missingfile", restart);
  addEventListener(
    "error",
    ({ target }) => target instanceof Element && target.matches("script, link[rel=stylesheet]") && restart(),
    { capture: true },
  );
}
