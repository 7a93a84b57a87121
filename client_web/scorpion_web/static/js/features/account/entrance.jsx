/** The forms to sign up, to sign in, and to replace a forgotten password. */

import { navigate } from "../../platform/app/router.jsx";
import { changeSession, me } from "../../platform/app/session.js";
import { Refusal } from "../../platform/net/refusal.js";
import { link, tabs } from "../../platform/old/controls.js";
import { h } from "../../platform/old/dom.js";
import { form } from "../../platform/old/fields.js";
import { isolated } from "../../platform/text/format.js";
import { toast } from "../../platform/ui/announce.js";
import { leavingOfflineGames } from "../offline/games.js";
import { currentPasswordField, nameField, newNameField, newPasswordField } from "./fields.jsx";
import { askAboutGames, hasGames } from "./guest-games.jsx";
import { holdCode, recoveryFields } from "./recovery.jsx";

/** It goes from one form to the next here, and not in the address, which logs keep. */
let typedName = "";

/** @param {URLSearchParams} query `sign-in` or `recover` picks that form, and `next` is where to go afterwards. */
export function entrance(query) {
  const recovering = query.has("recover");
  const returning = recovering || query.has("sign-in");
  const next = localPath(query.get("next"));
  const visitor = me().player;
  const [guest, member] = visitor?.kind === "member" ? [null, visitor] : [visitor, null];
  /** A mistyped password does not bring the question back. @type {"take" | "leave" | null} */
  let choice = null;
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
    typedName = "";
    goOn(next, `Welcome, ${isolated(player?.name ?? "")}.`, recovery_code);
  };
  /** @param {Record<string, string>} values */
  const signIn = async (values) => {
    if (guest && !choice && (await hasGames(guest))) {
      choice = await askAboutGames();
      if (!choice) return;
    }
    const isLeaving = choice === "leave";
    const isNextLeft = isLeaving && me().games.some(({ race }) => next.includes(race));
    const { name, password, code } = values;
    const body = { name, password, allow_banned: true, take_games: choice === "take" };
    const enter = () =>
      recovering
        ? changeSession("recover", { ...body, code }, { name, password })
        : changeSession("login", body);
    const entering = guest && isLeaving ? leavingOfflineGames(guest.id, enter) : enter();
    const { player, recovery_code } = await entering.catch((error) => {
      // A banned account takes no games, so the guest must be able to choose again.
      if (error instanceof Refusal && error.code === "not_allowed") choice = null;
      throw error;
    });
    typedName = "";
    if (player?.banned) return goOn("/account", "You are signed in.", recovery_code);
    const fate = choice
      ? { take: " Your games came along.", leave: " Your guest games stay behind." }[choice]
      : "";
    goOn(
      isNextLeft ? "/" : next,
      `Welcome back, ${isolated(player?.name ?? "")}.${recovering ? " Your new password is set." : ""}${fate}`,
      recovery_code,
    );
  };
  const name = member?.name ?? typedName;
  const fields = returning
    ? recovering
      ? recoveryFields(name)
      : [nameField("Name", name), currentPasswordField("Password", "password")]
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
    { class: "panel stack", oninput: noteName },
    !member && choices,
    returning
      ? form(fields, recovering ? "Set password" : "Sign in", signIn)
      : form(fields, "Create account", signUp),
    returning && !recovering && link(`/account?recover&${rest}`, "Forgot password?", "quiet"),
  );
}

/** @param {Event} event */
function noteName({ target }) {
  if (target instanceof HTMLInputElement && target.name === "name") typedName = target.value;
}

/** A link must not be able to send a player to another site. @param {string | null} address */
export const localPath = (address) => (address && /^\/(?!\/)[\w/?=&%-]*$/.test(address) ? address : "/");
