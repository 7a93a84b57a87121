// A classic script, so that it runs before the first paint. A module such as app/settings.js runs too late for that.
{
  let theme = "system";
  try {
    theme = JSON.parse(localStorage.getItem("scorpion.settings") ?? "{}").theme ?? theme;
  } catch {
    // Storage is blocked, so the system decides.
  }
  const dark = theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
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
