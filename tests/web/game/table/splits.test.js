import assert from "node:assert/strict";
import { test } from "node:test";
import { cuesOf, News } from "../../../../client_web/scorpion_web/static/js/game/table/news.js";
import { outcomeText } from "../../../../client_web/scorpion_web/static/js/game/table/outcome.js";
import {
  gapText,
  latestGap,
  splitsAlong,
} from "../../../../client_web/scorpion_web/static/js/game/table/splits.js";

const plain = (text) => text.replace(/\p{Cf}/gu, "");

/** The viewer is A, unless the fields say otherwise. */
function race(seats, fields) {
  const seat = { best: 0, splits: [], place: null, board: null };
  const states = seats.map((own, index) => ({ ...seat, player: { name: "ABC"[index] }, ...own }));
  return {
    status: "running",
    boards: "open",
    you: 0,
    leader: null,
    to_beat_ms: null,
    seats: states,
    ...fields,
  };
}

/** The cues at each moment but the first, at which the viewer came. */
function told(moments, apartMs = 10_000) {
  const news = new News(cuesOf(moments[0]));
  const at = (moment, index) => news.among(cuesOf(moment), index * apartMs).map(({ text }) => plain(text));
  return moments.slice(1).map(at);
}

test("a record of progress gives the first time at each quarter, through leaps and setbacks", () => {
  const track = [10, 26, 12, 30, 80].map((progress, at_ms) => ({ progress, at_ms }));
  assert.deepEqual(splitsAlong(track), [1, 4, 4]);
});

test("the gap grows until the slower racer gets there, and is read off a snapshot alone", () => {
  const gap = (clockMs, ...splits) => {
    const found = latestGap(race(splits.map((own) => ({ splits: own }))), clockMs);
    return found && gapText(found);
  };
  assert.equal(gap(5000, [0], [0]), null);
  assert.equal(gap(15_900, [8000], []), "7+ s ahead at 25%");
  assert.equal(gap(90_000, [8000], [20_000]), "12 s ahead at 25%");
  assert.equal(gap(90_000, [8000], [20_000, 60_000, 80_000]), "30+ s behind at 50%");
  assert.equal(gap(90_000, [8000], [20_000], [7600]), "0.4 s behind at 25%");
  assert.equal(gap(900_000, [8000], [133_000]), "2:05 ahead at 25%");
});

test("each quarter is told for whoever is first, and then as a split; a reload repeats none", () => {
  const moments = [
    [[], []],
    [[8000], []],
    [[8000], [20_000, 30_000]],
    [
      [8000, 33_000],
      [20_000, 30_000],
    ],
  ];
  const seen = (you) =>
    moments.map((splits) =>
      race(
        splits.map((own) => ({ splits: own })),
        { you },
      ),
    );
  assert.deepEqual(told(seen(0)), [
    ["You are first to 25%."],
    ["12 s ahead at 25%", "B has reached 50%."],
    ["3 s behind at 50%"],
  ]);
  assert.deepEqual(told(seen(null)).at(-1), ["B is 3 s ahead at 50%."]);
  assert.deepEqual(told([seen(0)[3], seen(0)[3]]), [[]]);
});

test("the opponent's deeds are told once, and a blind race tells only progress", () => {
  const rivals = [
    [40, 3, []],
    [50, 0, []],
    [50, 3, []],
    [85, 0, ["H"]],
  ];
  const seen = (fields) =>
    rivals.map(([best, reserve, finished]) => race([{}, { best, board: { reserve, finished } }], fields));
  assert.deepEqual(told(seen({})), [
    ["B deals the reserve."],
    [],
    ["B finishes the hearts.", "B is near the end."],
  ]);
  assert.deepEqual(told(seen({ boards: "blind" })), [[], [], ["B is near the end."]]);
  const round = [3, 0].map((reserve) => race([{}, { board: null }, { board: { reserve, finished: [] } }]));
  assert.deepEqual(told(round), [["C deals the reserve."]]);
});

test("a lead that changes at every move is told at rests, and the last word is true", () => {
  const moments = [null, 0, 1, 0, 1, 1].map((leader) => race([{}, {}], { leader }));
  assert.deepEqual(told(moments, 1000), [["You take the lead."], [], [], [], ["B takes the lead."]]);
});

test("the margin is a time where both times are known, and otherwise progress", () => {
  const detail = (seats, fields, reason = "solved") =>
    plain(outcomeText(race(seats, fields), { winner: 0, reason }).detail);
  const winner = { best: 100, place: 1, splits: [1, 2, 3, 60_000] };
  const loser = { best: 62, place: 2 };
  assert.match(detail([winner, loser], { you: 1 }), /The margin was 100% to 62%\.$/);
  assert.match(detail([winner, { ...loser, ghost: true }], { to_beat_ms: 72_000 }), /was 12 s\.$/);
  assert.match(
    detail([winner, loser, { ...winner, place: 3, splits: [1, 2, 3, 65_000] }], { you: 2 }),
    /was 5 s\.$/,
  );
  assert.doesNotMatch(detail([{ best: 30, place: 1 }, loser], {}, "resigned"), /margin/);
  assert.doesNotMatch(detail([winner], {}), /margin|lost/);
  assert.match(detail([winner], { to_beat_ms: 60_000, clock_ms: 94_000 }), /lost by 34 s: 1:34 .* 1:00/);
});
