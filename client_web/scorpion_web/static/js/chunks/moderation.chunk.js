/** What only a moderator's browser fetches. */

export { toggleVoid } from "../features/moderation/acts.js";
export { page } from "../features/moderation/page.js";
export { profileActs } from "../features/moderation/profile.js";
