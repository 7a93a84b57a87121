/** The fixed handful of reactions. @type {Record<import("../../platform/net/party-protocol.js").Reaction, {emoji: string, words: string}>} */
export const FACES = {
  hello: { emoji: "👋", words: "Hello!" },
  luck: { emoji: "🍀", words: "Good luck!" },
  wow: { emoji: "😮", words: "Wow!" },
  oops: { emoji: "🙈", words: "Oops!" },
  laugh: { emoji: "😄", words: "Ha ha!" },
  clap: { emoji: "👏", words: "Well played!" },
};
