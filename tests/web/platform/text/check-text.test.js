import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, readSources } from "../../../../client_web/check-text.js";

const ENGLISH = `hello = Hello, { $name }
moves = { $count ->
    [0] No moves
    [one] { $count } move
   *[other] { $count } moves
}
`;
const RUSSIAN = `hello = Привет, { $name }
moves = { $count ->
    [0] Нет ходов
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
`;

test("every language is whole and sound", () => {
  const sources = readSources();
  for (const [language, source] of Object.entries(sources))
    assert.deepEqual(faultsOf(language, source, sources.en), [], language);
});

test("each kind of fault is named", () => {
  const faults = (from, to) => faultsOf("ru", RUSSIAN.replace(from, to), ENGLISH);
  assert.deepEqual(faults(/\n/g, "\r\n"), []);
  assert.deepEqual(faults("hello", "hullo"), [
    "hullo: is not in the English catalogue",
    "hello: is missing\nhello = Hello, { $name }",
  ]);
  assert.deepEqual(faults("$name", "$nom"), [
    "hello: lacks { $name }",
    "hello: has { $nom }, which the English does not",
  ]);
  assert.deepEqual(faults("[few]", "[2]"), ["moves: lacks the plural form [few] for $count"]);
  assert.deepEqual(faults("[0]", "[5]"), ["moves: lacks [0] for $count"]);
  assert.deepEqual(faults("Привет", "{ -hi }"), ["hello: refers to -hi, which is no term of this file"]);
  assert.match(
    faults("*[many]", "[many]")[0],
    /^line 7: Expected one of the variants to be marked as default/,
  );
});
