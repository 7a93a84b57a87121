/** What only a moderator's browser fetches. */

export { toggleVoid } from "../features/moderation/acts.jsx";
export { page } from "../features/moderation/page.jsx";
export { profileActs } from "../features/moderation/profile.jsx";
