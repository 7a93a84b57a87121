/** The forms to sign up and to sign in. */

import { navigate } from "../app/router.js";
import { changeSession, me } from "../app/session.js";
import { isolated } from "../text/format.js";
import { toast } from "../ui/announce.js";
import { tabs } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/fields.js";
import { currentPasswordField, nameField, newPasswordField } from "./fields.js";

/** @param {URLSearchParams} query `sign-in` picks that form, and `next` is where to go afterwards. */
export function entrance(query) {
  const returning = query.has("sign-in");
  const next = localPath(query.get("next"));
  const guest = me().player;
  /** @param {Record<string, string>} credentials */
  const enter = async (credentials) => {
    const { player } = await changeSession(returning ? "login" : "account", credentials);
    navigate(next, { replace: true });
    toast(`Welcome${returning ? " back" : ""}, ${isolated(player?.name ?? "")}.`);
  };
  const fields = returning
    ? [
        guest && h("p", "muted", "Your games as a guest will not come along."),
        nameField("Name"),
        currentPasswordField("Password", "password"),
      ]
    : [
        h(
          "p",
          "muted",
          me().server.races_need_account ? "Races here need an account." : "Play rated races, on any device.",
          " No email is needed",
          guest ? ", and your games so far stay yours." : ".",
        ),
        nameField("Name", guest?.name),
        newPasswordField("Password", "password"),
      ];
  const rest = new URLSearchParams({ next });
  const choices = tabs("Sign up or sign in", [
    ["Sign up", `/account?${rest}`, !returning],
    ["Sign in", `/account?sign-in&${rest}`, returning],
  ]);
  return h("div", "panel stack", choices, form(fields, returning ? "Sign in" : "Create account", enter));
}

/** A link must not be able to send a player to another site. @param {string | null} address */
const localPath = (address) => (address && /^\/(?!\/)[\w/?=&%-]*$/.test(address) ? address : "/");
