/** @import { Reaction } from "../../platform/net/party-protocol.js" */

/** @type {Record<Reaction, string>} */
const FACES = { hello: "👋", luck: "🍀", wow: "😮", oops: "🙈", laugh: "😄", clap: "👏" };

export const REACTIONS = /** @type {Reaction[]} */ (Object.keys(FACES));

/** @param {{reaction: Reaction}} props */
export const Face = ({ reaction }) => (
  <span class="emoji" aria-hidden="true">
    {FACES[reaction]}
  </span>
);
