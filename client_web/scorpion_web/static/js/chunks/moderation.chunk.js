/** What only a moderator's browser fetches. */

export { toggleVoid } from "../moderation/acts.js";
export { page } from "../moderation/page.js";
export { profileActs } from "../moderation/profile.js";
