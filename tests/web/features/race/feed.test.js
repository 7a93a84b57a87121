import assert from "node:assert/strict";
import { test } from "node:test";
import { RaceFeed } from "../../../../client_web/scorpion_web/static/js/features/race/feed.js";
import { Channel } from "../../../../client_web/scorpion_web/static/js/platform/base/channel.js";
import { Judge, OPENING } from "../../support/judge.js";

function memory() {
  let text = "null";
  return {
    load: () => JSON.parse(text),
    save(_, game) {
      text = JSON.stringify(game);
    },
  };
}

/** A feed, and the far end of its socket. */
class Tab {
  messages = new Channel();
  outages = new Channel();
  isOpen = true;
  losses = [];
  #sent = [];

  constructor(judge = new Judge(), storage = memory(), fields = {}) {
    this.judge = judge;
    this.feed = new RaceFeed(this, storage, "r", new AbortController().signal);
    this.feed.losses.listen((why) => this.losses.push(why));
    this.snapshot(fields);
  }

  whenOpen(task) {
    this.onOpen = task;
  }

  send(message) {
    if (this.isOpen) this.#sent.push(message);
    return this.isOpen;
  }

  /** What has been sent since the last call. */
  sent() {
    return this.#sent.splice(0).map(({ type, n, move }) => (type === "act" ? `${n} ${move}` : type));
  }

  tell(type, fields) {
    this.messages.emit({ type, race: "r", ...fields });
  }

  snapshot(fields) {
    const seats = [this.judge.seat, { ...new Judge().seat, away_ms: 1000 }];
    const state = { status: "running", rules: "classic", you: 0, opening: OPENING, clock_ms: 0, seats };
    this.tell("race", { ...state, leader: null, result: null, ...fields });
  }

  store(move) {
    this.judge.act(move);
    this.tell("acted", { ...this.judge.seat, seat: 0, move });
  }

  play(...actions) {
    for (const action of actions) this.feed.act(action);
  }

  cut() {
    this.isOpen = false;
    this.outages.emit(true);
  }

  mend(fields) {
    this.isOpen = true;
    this.onOpen();
    this.snapshot(fields);
  }
}

test("each action goes out once, in order, without waiting for the one before", () => {
  const tab = new Tab();
  tab.play("JC>1", "TC>1");
  tab.store("JC>1");
  tab.snapshot();
  assert.deepEqual(tab.sent(), ["1 JC>1", "2 TC>1"]);
});

test("after a lost connection only what the snapshot lacks is sent again", () => {
  const tab = new Tab();
  tab.play("JC>1", "undo");
  tab.judge.act("JC>1");
  tab.cut();
  tab.play("6H>6");
  tab.sent();
  tab.mend();
  assert.deepEqual([tab.sent(), tab.losses], [["watch", "2 undo", "3 6H>6"], []]);
});

test("a long backlog goes out no faster than it is acknowledged", () => {
  const tab = new Tab();
  tab.cut();
  for (let pair = 0; pair < 100; pair++) tab.play("JC>1", "undo");
  tab.mend();
  assert.equal(tab.sent().at(-1), "40 undo");
  tab.store("JC>1");
  assert.deepEqual(tab.sent(), ["41 JC>1"]);
});

test("after `unavailable` actions wait, and the feed rejoins by itself", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const tab = new Tab();
  tab.play("JC>1");
  tab.tell("error", { code: "unavailable", n: 1 });
  tab.play("TC>1");
  assert.deepEqual([tab.sent(), tab.feed.isConnected], [["1 JC>1"], false]);
  mock.timers.tick(2000);
  tab.snapshot();
  assert.deepEqual([tab.sent(), tab.feed.isConnected], [["watch", "1 JC>1", "2 TC>1"], true]);
});

test("a reload of the game is not shown as a refusal, but an outage is", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const tab = new Tab();
  const shown = [];
  tab.feed.refusals.listen(({ reason }) => shown.push(reason));
  for (const reason of ["game_reloading", "storage_unavailable"])
    tab.tell("error", { code: "unavailable", reason });
  assert.deepEqual(shown, ["storage_unavailable"]);
});

test("unsent moves are sent by the next feed, and forgotten once they are stored", () => {
  const storage = memory();
  const before = new Tab(new Judge(), storage);
  before.cut();
  before.play("JC>1");
  const after = new Tab(before.judge, storage);
  assert.deepEqual([after.sent(), after.feed.own.game.line], [["1 JC>1"], ["JC>1"]]);
  after.store("JC>1");
  assert.equal(storage.load(), null);
});

test("another tab, a spectator or the other seat never erases unsent moves, nor sends them as its own", () => {
  const storage = memory();
  const [playing, idle] = [0, 1].map(() => new Tab(new Judge(), storage));
  playing.cut();
  playing.play("JC>1");
  const sending = new Tab(new Judge(), storage);
  playing.play("TC>1");
  sending.store("JC>1");
  idle.snapshot();
  for (const you of [null, 1]) assert.deepEqual(new Tab(new Judge(), storage, { you }).sent(), []);
  assert.deepEqual(storage.load().pending, ["JC>1", "TC>1"]);
});

test("the player is told of moves that came too late, or that another tab displaced", () => {
  const [late, displaced] = [new Tab(), new Tab()];
  for (const tab of [late, displaced]) {
    tab.cut();
    tab.play("JC>1");
  }
  late.mend({ status: "finished", result: { winner: 1 } });
  displaced.judge.act("6H>6");
  displaced.mend();
  assert.match(String(late.losses), /ended before your last moves/);
  assert.match(String(displaced.losses), /continued in another tab/);
  assert.deepEqual([late.sent(), displaced.sent()], [["watch"], ["watch"]]);
});

test("the clock, and the wait for a claim, stand still while the server is out of reach", ({ mock }) => {
  let now = 0;
  mock.method(performance, "now", () => now);
  const tab = new Tab();
  now = 5000;
  tab.cut();
  now = 900_000;
  assert.deepEqual([tab.feed.clockMs, tab.feed.claimInMs(1)], [5000, 54_000]);
  tab.mend({ clock_ms: 5000 });
  now += 1000;
  assert.equal(tab.feed.clockMs, 6000);
});

test("a request made offline is refused aloud, and a hint that is under way is settled", async () => {
  const tab = new Tab();
  const hint = tab.feed.hint();
  tab.cut();
  assert.equal(await hint, null);
  assert.throws(() => tab.feed.claim(), /needs a connection/);
  assert.throws(() => tab.feed.resign(), /needs a connection/);
  await assert.rejects(tab.feed.hint(), /needs a connection/);
});

test("a seat takes the lead by passing the best progress, and not by drawing level", () => {
  const tab = new Tab();
  const leaders = [
    [1, 50],
    [0, 50],
    [0, 51],
    [1, 51],
  ].map(([seat, best]) => {
    tab.tell("acted", { seat, n: 0, best });
    return tab.feed.race.leader;
  });
  assert.deepEqual(leaders, [1, 1, 0, 0]);
});

test("of many seats, standings bring the figures, and a focus is asked for once and again on rejoining", () => {
  const judge = new Judge();
  const tab = new Tab(judge, memory(), { seats: [judge.seat, judge.seat, judge.seat] });
  tab.tell("standings", { seats: [{ seat: 2, best: 100, place: 1 }], leader: 2, ends_ms: 9000 });
  const { seats, leader, ends_ms } = tab.feed.race;
  assert.deepEqual(
    [seats[2].best, seats[2].place, seats[1].place, leader, ends_ms],
    [100, 1, undefined, 2, 9000],
  );
  tab.feed.focus([2]);
  tab.feed.focus([2]);
  assert.deepEqual(tab.sent(), ["focus"]);
  tab.onOpen();
  assert.deepEqual(tab.sent(), ["focus"]);
});
