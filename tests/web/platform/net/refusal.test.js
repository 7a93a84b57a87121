import assert from "node:assert/strict";
import { test } from "node:test";
import { wordRefusal } from "../../../../client_web/scorpion_web/static/js/platform/net/refusal.js";

const worded = (reason, params) => wordRefusal({ code: "any", message: "From the server.", reason, params });

test("a refusal is worded from its reason and parameters", () => {
  assert.equal(worded("party_full", { seats: 8 }), "This party’s 8 seats are taken.");
  assert.equal(worded("banned", { contact: null }), "This account has been banned.");
  assert.match(worded("banned", { contact: "a@example.org" }), /To ask about it: a@example.org$/);
});

test("a rate's refusal says what was counted, and over how long", () => {
  assert.equal(
    worded("too_often", { limit: "exports_per_player", most: 5, window_s: 600, retry_s: 600 }),
    "Too many exports. The limit is 5 in 10 minutes. Try again later.",
  );
  assert.match(worded("too_often", { limit: "later", most: 6000, window_s: 60 }), /6,000 in a minute/);
});

test("a reason with no message keeps the server's words", () => {
  assert.equal(worded("later"), "The server refused this request. From the server.");
  assert.equal(worded(undefined), "From the server.");
});

test("a club's start is named as dates are", () => {
  assert.match(worded("start_passed", { start: "2020-01-01T10:00" }), /^1 Jan 2020, 10:00 has passed/);
});
