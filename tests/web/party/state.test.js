import assert from "node:assert/strict";
import { test } from "node:test";
import { leavingText } from "../../../client_web/scorpion_web/static/js/party/state.js";

const partyWith = (kind) => ({
  host: "ann",
  members: [{ player: { id: "ann", kind: "guest" } }, { player: { id: "other", kind } }],
});

test("a host is told when leaving ends the party", () => {
  assert.match(leavingText(partyWith("bot"), true), /the party ends/);
  assert.match(leavingText(partyWith("guest"), true), /Somebody else becomes the host/);
  assert.match(leavingText(partyWith("guest"), false), /^If you join again/);
});
