/** A member's lasting bots, and their tokens. */

import { getBots, post } from "../../platform/net/api.js";
import { explain } from "../../platform/net/refusal.js";
import { actions, button, link } from "../../platform/old/controls.js";
import { confirmFirst } from "../../platform/old/dialog.js";
import { fill, h } from "../../platform/old/dom.js";
import { form, textField } from "../../platform/old/fields.js";
import { panel, playerLink } from "../../platform/old/parts.js";
import { empty, loading } from "../../platform/old/states.js";
import { isolated } from "../../platform/text/format.js";
import { ignoreSecondTap } from "../../platform/ui/double-tap.js";
import { secret } from "./secret.jsx";

/**
 * @import { Player } from "../../platform/net/protocol.js"
 * @import { OwnedBot } from "../../platform/net/replies.js"
 * @typedef {{player?: Player, token?: string}} Issued
 */

/** @param {Player} owner */
export function botsPanel(owner) {
  const body = h("div", "stack", loading());
  /** The latest token, which is on show until the next change. @type {Issued} */
  let issued = {};

  async function load() {
    try {
      const { bots, limit } = await getBots(owner);
      const name = textField(
        "Name of a new bot",
        { name: "bot", autocomplete: "off", dir: "auto" },
        `You may have ${limit}. Anyone can see a bot’s name, and that you own it.`,
      );
      fill(
        body,
        bots.map(row),
        bots.length < limit
          ? form(name, "Make a bot", ({ bot }) => change(post("me/bots", { name: bot }, owner)), "")
          : h("p", "help", `You may have ${limit} bots. Delete one to make another.`),
      );
    } catch (error) {
      fill(body, empty(explain(error), button("Try again", load)));
    }
    body.querySelector(".secret")?.scrollIntoView({ block: "center" });
  }

  /** @param {Promise<Issued>} call */
  async function change(call) {
    issued = await call;
    await load();
    ignoreSecondTap();
  }

  /** @param {OwnedBot} bot */
  function row({ player, has_token, banned }) {
    /** @param {"renew" | "revoke" | "delete"} act */
    const send = (act) => change(post(`me/bots/{id}/${act}`, undefined, owner, { path: { id: player.id } }));
    /** @param {Parameters<typeof send>[0]} act @param {string} verb @param {string} what @param {string} text */
    const careful = (act, verb, what, text) =>
      button(
        verb,
        () => confirmFirst({ title: `${verb} ${what}?`, text, yes: verb }, () => send(act)),
        "small",
      );
    const name = isolated(player.name);
    const controls =
      has_token && !banned
        ? [
            careful("renew", "Renew", `the token of ${name}`, "The old one stops working at once."),
            careful(
              "revoke",
              "Revoke",
              `the token of ${name}`,
              "It cannot play until you give it a new one.",
            ),
          ]
        : !banned && button("New token", () => send("renew"), "small");
    const token = issued.player?.id === player.id && issued.token;
    return h(
      "div",
      { class: "owned-bot stack", role: "group", "aria-label": player.name },
      h(
        "strong",
        {},
        playerLink(player),
        (banned || !has_token) && h("span", "help", banned ? " Banned" : " No token"),
      ),
      token && [h("p", "help", "This is its token. It is shown only now."), secret("Token", token)],
      actions(
        controls,
        careful("delete", "Delete", name, "Its name, solo games and place on the board go for good."),
      ),
    );
  }

  load();
  const about = [
    "Write a program that plays here under a name of its own. Its token can play, and do nothing else. ",
    h("a", { href: "/api/schema.json", download: "schema.json" }, "The schema"),
    " describes every message.",
  ];
  return panel(
    "Your bots",
    h("p", "muted", about),
    body,
    link("/leaderboards?board=bots", "The bots’ board"),
  );
}
