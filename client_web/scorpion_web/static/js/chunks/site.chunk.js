/** What the site says of itself. It is fetched only when opened. */

export * as about from "../pages/about.jsx";
export * as privacy from "../pages/privacy.jsx";
