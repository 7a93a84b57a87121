/** The forms to sign up, to sign in, and to replace a forgotten password. */

import { navigate } from "../app/router.js";
import { changeSession, me, refreshSession } from "../app/session.js";
import { count, isolated } from "../text/format.js";
import { toast } from "../ui/announce.js";
import { actions, button, link, tabs } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/fields.js";
import { currentPasswordField, nameField, newNameField, newPasswordField } from "./fields.js";
import { holdCode, recoveryFields } from "./recovery.js";

/** @param {URLSearchParams} query `sign-in` or `recover` picks that form, and `next` is where to go afterwards. */
export function entrance(query) {
  const recovering = query.has("recover");
  const returning = recovering || query.has("sign-in");
  const next = localPath(query.get("next"));
  const guest = me().player;
  const rest = new URLSearchParams({ next });
  const signUpAddress = `/account?${rest}`;
  /** @param {string} address @param {string} greeting @param {string} [code] A new recovery code, to be saved first. */
  const goOn = (address, greeting, code) => {
    if (code) holdCode(code, recovering);
    navigate(code ? `/account?${new URLSearchParams({ next: address })}` : address, { replace: true });
    const isCodeLost = !code && (recovering || !returning);
    toast(
      `${greeting}${isCodeLost ? " Your recovery code did not arrive. Make one on your account page." : ""}`,
    );
  };
  /** @param {Record<string, string>} values */
  const signUp = async ({ name, password }) => {
    const { player, recovery_code } = await changeSession("account", { name, password }, { name, password });
    goOn(next, `Welcome, ${isolated(player?.name ?? "")}.`, recovery_code);
  };
  /** @param {Record<string, string>} values */
  const signIn = async (values) => {
    const { games } = guest ? await refreshSession() : me();
    const unfinished = games.length > 0 && count(games.length, "unfinished game");
    if (unfinished && !(await agreesToLose(unfinished, signUpAddress))) return;
    const { player, recovery_code } = await (recovering
      ? changeSession(
          "recover",
          { ...values, allow_banned: true },
          { name: values.name, password: values.password },
        )
      : changeSession("login", { ...values, allow_banned: true }));
    if (player?.banned) return goOn("/account", "You are signed in.", recovery_code);
    const isLeftBehind = games.some(({ race }) => next.includes(race));
    goOn(
      isLeftBehind ? "/" : next,
      `Welcome back, ${isolated(player?.name ?? "")}.${recovering ? " Your new password is set." : ""}${unfinished ? ` You left ${unfinished} behind.` : ""}`,
      recovery_code,
    );
  };
  const fields = returning
    ? [
        guest && h("p", "muted", "Your games as a guest will not come along."),
        recovering ? recoveryFields() : [nameField("Name"), currentPasswordField("Password", "password")],
      ]
    : [
        h(
          "p",
          "muted",
          me().server.races_need_account ? "Races here need an account." : "Play rated races, on any device.",
          " No email is needed",
          guest ? ", and your games so far stay yours." : ".",
        ),
        newNameField("Name", guest?.name),
        newPasswordField("Password", "password"),
      ];
  const choices = tabs("Sign up or sign in", [
    ["Sign up", signUpAddress, !returning],
    ["Sign in", `/account?sign-in&${rest}`, returning],
  ]);
  return h(
    "div",
    "panel stack",
    choices,
    returning
      ? form(fields, recovering ? "Set password" : "Sign in", signIn)
      : form(fields, "Create account", signUp),
    returning && !recovering && link(`/account?recover&${rest}`, "Forgot password?", "quiet"),
  );
}

/** Whether the guest agrees to lose their unfinished games. @param {string} games @param {string} signUpAddress @returns {Promise<boolean>} */
function agreesToLose(games, signUpAddress) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      dialog.close();
    };
    const dialog = openDialog(
      "Leave your games behind?",
      h(
        "p",
        {},
        `You have ${games} as a guest. Once you sign in there is no way back, and an opponent can claim a race.`,
      ),
      actions(
        link("/", "Finish first", "primary"),
        link(signUpAddress, "Sign up and keep all"),
        button("Sign in anyway", agree, "danger"),
      ),
    );
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** A link must not be able to send a player to another site. @param {string | null} address */
export const localPath = (address) => (address && /^\/(?!\/)[\w/?=&%-]*$/.test(address) ? address : "/");
