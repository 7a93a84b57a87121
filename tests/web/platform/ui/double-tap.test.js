import assert from "node:assert/strict";
import { test } from "node:test";

const listeners = {};
globalThis.addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
const { ignoreSecondTap } = await import(
  "../../../../client_web/scorpion_web/static/js/platform/ui/double-tap.js"
);

/** Whether a finger's tap gets through. As in Safari, each has a `detail` of 1. */
function tap(timeStamp, clientX) {
  let passed = true;
  const stopImmediatePropagation = () => {
    passed = false;
  };
  listeners.pointerdown({ pointerType: "touch" });
  listeners.click({
    detail: 1,
    timeStamp,
    clientX,
    clientY: 0,
    preventDefault() {},
    stopImmediatePropagation,
  });
  return passed;
}

test("only one tap is dropped, and only if it is both soon and near", () => {
  const afterChange = (start, ...taps) => {
    tap(start, 0);
    ignoreSecondTap();
    return taps.map(([ms, x]) => tap(start + ms, x));
  };
  assert.deepEqual(afterChange(0, [150, 8], [300, 8]), [false, true]);
  assert.deepEqual(afterChange(1000, [150, 50]), [true]);
  assert.deepEqual(afterChange(2000, [400, 0]), [true]);
});

test("a quick second tap counts where the first changed nothing", () => {
  assert.deepEqual([tap(5000, 0), tap(5100, 0)], [true, true]);
});
