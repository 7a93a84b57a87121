import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { findCode, findSeed } from "../../../../client_web/scorpion_web/static/js/platform/text/pasted.js";

test("a code is found in what is pasted, as the server finds it", () => {
  const cases = JSON.parse(
    readFileSync(new URL("../../../core/parsing/pasted_codes.json", import.meta.url), "utf8"),
  );
  for (const [pasted, code] of Object.entries(cases)) assert.equal(findCode(pasted), code, pasted);
});

test("a seed is read as a chat or a keyboard leaves it, and nothing else passes for one", () => {
  for (const pasted of [" Lucky-7\n", "“lucky–7”.", "\u2068lucky-7\u2069", "ｌｕｃｋｙ-７"])
    assert.equal(findSeed(pasted), "lucky-7", pasted);
  for (const pasted of ["", "two words", "café", "x".repeat(65)])
    assert.equal(findSeed(pasted), undefined, pasted);
});
