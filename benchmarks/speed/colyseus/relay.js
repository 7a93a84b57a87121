/** The least that a Colyseus game server does: it passes each action to the room, and judges and stores nothing. */

import process from "node:process";
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Relay extends Room {
  onCreate() {
    // With no state to patch, the patch timer would be work that a relay does not need.
    this.patchRate = null;
    this.onMessage("act", (client, action) => {
      this.broadcast("acted", { ...action, seat: this.clients.indexOf(client) });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 15_000 }), greet: false });
server.define("relay", Relay);
await server.listen(Number(process.argv[2]), "127.0.0.1");
