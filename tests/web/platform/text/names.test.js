import assert from "node:assert/strict";
import { test } from "node:test";
import { gameName } from "../../../../client_web/scorpion_web/static/js/platform/text/names.js";

test("an open challenge is not called a friend race", () => {
  assert.equal(gameName({ mode: "friend", open: true }), "Open challenge");
  assert.equal(gameName({ mode: "friend", open: false }), "Friend race");
});
