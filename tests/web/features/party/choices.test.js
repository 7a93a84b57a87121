import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEFAULT_CHOICES,
  organiserPath,
  readChoices,
} from "../../../../client_web/scorpion_web/static/js/features/party/choices.js";

const read = (path) => readChoices(new URL(path, "http://localhost").searchParams);

test("an organiser's link brings back every choice", () => {
  const choices = {
    format: "wins",
    target: 7,
    rules: "wasp",
    grade: "hard",
    boards: "open",
    limit_s: 90,
    grace_s: 0,
    size: 30,
    plays: false,
    listed: true,
    starts_at: Date.UTC(2031, 4, 6, 19, 30),
  };
  assert.deepEqual(read(organiserPath(choices)), { choices, unread: [] });
  assert.equal(organiserPath(DEFAULT_CHOICES), "/host");
});

test("what cannot be read is named, and keeps its default", () => {
  const { choices, unread } = read(
    "/host?format=league&target=21&grace_s=&plays=0&starts_at=5&rules=wasp&from=mail",
  );
  assert.deepEqual(unread, ["format", "target", "grace_s", "plays", "starts_at"]);
  assert.deepEqual(choices, { ...DEFAULT_CHOICES, rules: "wasp" });
});
