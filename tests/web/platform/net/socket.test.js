import assert from "node:assert/strict";
import { test } from "node:test";

let copies = 0;

/** A fresh socket that is open, in a browser whose time and network are the test's. */
async function connect(mock) {
  mock.timers.enable({ apis: ["setTimeout"] });
  const network = { links: [], status: 200, outages: [] };
  class Link {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      network.links.push(this);
    }
    send() {}
    close() {}
  }
  Object.assign(globalThis, {
    WebSocket: Link,
    document: new EventTarget(),
    location: { origin: "http://scorpion.test" },
    addEventListener() {},
    fetch: async () => (network.status ? { status: network.status } : assert.fail("unreachable")),
  });
  const { socket } = await import(
    `../../../../client_web/scorpion_web/static/js/platform/net/socket.js?${copies++}`
  );
  socket.whenOpen(() => {}, new AbortController().signal);
  network.links[0].onmessage({ data: '{"type": "welcome"}' });
  socket.outages.listen((lost) => network.outages.push(lost));
  const pass = async (seconds, eachSecond = () => {}) => {
    for (let second = 0; second < seconds; second++) {
      eachSecond();
      mock.timers.tick(1000);
      await new Promise(setImmediate);
    }
  };
  return { socket, network, pass };
}

test("no WebSocket is tried until a plain request finds the server, and then one is tried soon", async ({
  mock,
}) => {
  const { network, pass } = await connect(mock);
  network.links[0].onclose();
  for (const status of [0, 503]) {
    network.status = status;
    await pass(60);
  }
  assert.equal(network.links.length, 1);
  network.status = 200;
  await pass(8);
  assert.equal(network.links.length, 2);
});

test("a proxy that hides the probe's route does not keep the socket shut", async ({ mock }) => {
  const { network, pass } = await connect(mock);
  network.status = 404;
  network.links[0].onclose();
  await pass(1);
  assert.equal(network.links.length, 2);
});

test("a link that has gone silent is noticed although the player keeps moving", async ({ mock }) => {
  const { socket, network, pass } = await connect(mock);
  await pass(12, () => socket.send({ type: "act" }));
  assert.deepEqual(network.outages, [true]);
});
