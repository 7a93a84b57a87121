import assert from "node:assert/strict";
import { test } from "node:test";
import { paged } from "../../../../client_web/scorpion_web/static/js/features/big-screen/paging.js";

test("however many there are, the leaders stay and everybody gets a turn", () => {
  for (let size = 2; size <= 100; size++) {
    const rows = [...Array(size).keys()];
    const pages = [...Array(60).keys()].map((second) => paged(rows, 24, 1000 * second));
    assert.equal(new Set(pages.flat()).size, size);
    for (const page of pages) {
      assert.equal(new Set(page).size, Math.min(size, 24));
      assert.deepEqual(page.slice(0, 12), rows.slice(0, 12));
    }
  }
});
