import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { namedBy, readCatalogues, split } from "../../../../client_web/catalogue.js";
import { ordinal } from "../../../../client_web/scorpion_web/static/js/platform/text/format.js";
import { rich, t } from "../../../../client_web/scorpion_web/static/js/platform/text/text.js";

const SCRIPTS = new URL("../../../../client_web/scorpion_web/static/js/", import.meta.url);

test("every message is used", () => {
  const paths = readdirSync(SCRIPTS, { recursive: true }).filter((path) => /\.jsx?$/.test(path));
  const isNamed = namedBy(paths.map((path) => readFileSync(new URL(path, SCRIPTS), "utf8")).join("\n"));
  assert.deepEqual(
    [...readCatalogues().en.keys()].filter((id) => !id.startsWith("-") && !isNamed(id)),
    [],
  );
});

test("every message can be parsed", () => {
  for (const messages of Object.values(readCatalogues()))
    for (const entry of messages.values()) assert.equal(new FluentResource(entry).body.length, 1, entry);
});

test("a message has plural forms, isolated names and elements", () => {
  assert.deepEqual(
    [1, 1200].map((count) => t("game-moves", { count })),
    ["1 move", "1,200 moves"],
  );
  assert.deepEqual([1, 2, 3, 11, 22].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd"]);
  assert.equal(t("game-party-of", { name: "Ada" }), "\u2068Ada\u2069’s party");
  const rival = { type: "a" };
  assert.deepEqual(rich("history-against", { game: "<b>", rival }), ["<b> v ", rival, ""]);
});

test("a chunk's part holds what it alone brings, in English where it is not translated", () => {
  const english = new Map(["a-1", "b-1", "c-1", "d-1", "e-1"].map((id) => [id, `${id} = en`]));
  const main = `t("a-1"); t(\`b-\${n}\`)`;
  const scripts = { main, game: main, party: `${main} t("d-1") t("e-1")`, records: `t("e-1")` };
  assert.deepEqual(split(new Map([["a-1", "a-1 = fr"]]), english, scripts), {
    main: "a-1 = fr\nb-1 = en\n",
    game: "c-1 = en\n",
    party: "d-1 = en\ne-1 = en\n",
    records: "e-1 = en\n",
  });
});
