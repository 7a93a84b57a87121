import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  findCode,
  findInvite,
  findPlace,
  findSeed,
} from "../../../../client_web/scorpion_web/static/js/platform/text/pasted.js";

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

test("a link to a club or a contest is found in a sentence, or inside a mail filter's link", () => {
  const link = "https://race.example/club/Ab3?invite=Xy9";
  const wrapped = `https://filter.example/?url=${encodeURIComponent(link)}&data=1`;
  for (const pasted of [
    link,
    `Join us (${link}).`,
    `\u2068${link}\u2069`,
    wrapped,
    link.replace("?", "/?from=chat&"),
  ])
    assert.equal(findPlace(pasted), "/club/Ab3?invite=Xy9", pasted);
  assert.equal(findPlace("race.example/contest/Ab3."), "/contest/Ab3");
  assert.equal(findPlace("https://race.example/join/CDF234"), undefined);
  assert.equal(findInvite("Xy9).\u200e"), "Xy9");
});
