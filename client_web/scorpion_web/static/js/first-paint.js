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
