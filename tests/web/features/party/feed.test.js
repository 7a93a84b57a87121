import assert from "node:assert/strict";
import { test } from "node:test";
import { PartyFeed } from "../../../../client_web/scorpion_web/static/js/features/party/feed.js";
import { Channel } from "../../../../client_web/scorpion_web/static/js/platform/base/channel.js";

/** A feed that has entered its party, and a log of what it sends and reports from then on. */
function entered() {
  const log = [];
  const messages = new Channel();
  const connection = { messages, whenOpen: (task) => task(), send: ({ type }) => log.push(type) };
  const feed = new PartyFeed(connection, "p", new AbortController().signal);
  feed.refusals.listen(() => log.push("refused"));
  feed.denials.listen(() => log.push("denied"));
  const tell = (type, fields) => messages.emit({ type, party: "p", ...fields });
  tell("party");
  log.length = 0;
  return { log, tell };
}

test("a refused command leaves the party followed, and a removal does not", () => {
  const { log, tell } = entered();
  tell("error", { code: "not_allowed" });
  tell("party");
  assert.deepEqual(log.splice(0), ["refused", "enter"]);
  tell("error", { code: "not_allowed" });
  tell("error", { code: "not_allowed" });
  assert.deepEqual(log, ["refused", "enter", "denied"]);
});

test("a party that is unavailable is entered again, once", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { log, tell } = entered();
  tell("error", { code: "unavailable" });
  tell("error", { code: "unavailable" });
  context.mock.timers.tick(2000);
  assert.deepEqual(log, ["enter"]);
});
