import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { findCode } from "../../../../client_web/scorpion_web/static/js/platform/text/pasted.js";

test("a code is found in what is pasted, as the server finds it", () => {
  const cases = JSON.parse(
    readFileSync(new URL("../../../core/parsing/pasted_codes.json", import.meta.url), "utf8"),
  );
  for (const [pasted, code] of Object.entries(cases)) assert.equal(findCode(pasted), code, pasted);
});
