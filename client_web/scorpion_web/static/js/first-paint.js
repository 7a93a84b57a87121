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

// While a cluster is upgraded, the node that is asked for a page's script or styles may not have that version.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches("script[src], link[rel=stylesheet]")) return;
    const attribute = target.hasAttribute("src") ? "src" : "href";
    const [address, tries = "0"] = String(target.getAttribute(attribute)).split("?try=");
    if (Number(tries) >= 8) return;
    // A clone of a script would not run, and a module is never fetched twice from one address.
    const again = document.createElement(target.localName);
    for (const { name, value } of target.attributes) again.setAttribute(name, value);
    again.setAttribute(attribute, `${address}?try=${Number(tries) + 1}`);
    setTimeout(() => target.replaceWith(again), 250 * Number(tries));
  },
  { capture: true },
);
