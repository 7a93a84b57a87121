import assert from "node:assert/strict";
import { test } from "node:test";
import { get } from "../../../../client_web/scorpion_web/static/js/platform/net/api.js";
import { busyChanges, whileBusy } from "../../../../client_web/scorpion_web/static/js/platform/net/busy.js";
import { Refusal } from "../../../../client_web/scorpion_web/static/js/platform/net/refusal.js";

const FULL = { code: "server_full", message: "The server is busy." };

function watch({ mock, signal }) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const shown = [];
  busyChanges.listen((now) => shown.push(now), signal);
  const pass = async (seconds) => {
    for (let second = 0; second < seconds; second++) {
      await new Promise(setImmediate);
      mock.timers.tick(1000);
    }
  };
  return { shown, pass };
}

test("a request that is refused for load is made again, and the page says so meanwhile", async (context) => {
  const { shown, pass } = watch(context);
  const replies = [FULL, FULL, { player: null }];
  globalThis.fetch = async () => ({ ok: replies.length === 1, json: async () => replies.shift() });
  const me = get("me");
  await pass(10);
  assert.deepEqual(await me, { player: null });
  assert.deepEqual(shown, [true, false]);
});

test("a server that stays full is given up on, with its own words", async (context) => {
  const { shown, pass } = watch(context);
  const refused = assert.rejects(
    whileBusy(() => Promise.reject(new Refusal(FULL))),
    FULL,
  );
  await pass(100);
  await refused;
  assert.deepEqual(shown, [true, false]);
});

test("any other refusal is not tried again", async (context) => {
  const { shown } = watch(context);
  const refusal = { code: "rate_limited", message: "Too many." };
  await assert.rejects(
    whileBusy(() => Promise.reject(new Refusal(refusal))),
    refusal,
  );
  assert.deepEqual(shown, []);
});

test("leaving the page ends the waiting", async (context) => {
  const { shown, pass } = watch(context);
  const page = new AbortController();
  const attempt = context.mock.fn(() => Promise.reject(new Refusal(FULL)));
  whileBusy(attempt, page.signal);
  await new Promise(setImmediate);
  page.abort();
  await pass(100);
  assert.equal(attempt.mock.callCount(), 1);
  assert.deepEqual(shown, [true, false]);
});
