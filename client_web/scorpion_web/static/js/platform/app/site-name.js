/** The name that the operator gave the site. */

import { sessionChanges } from "./session.js";

let name = document.querySelector("meta[name=application-name]")?.getAttribute("content") ?? "";
// The page that is kept for offline use may be older than the name.
sessionChanges.listen(({ server }) => {
  name = server.name ?? name;
});

export const siteName = () => name;
