/** The way into a party. A link or a QR code brings its code along, and then only a name is asked. */

import { joinAs, nameQuestion } from "../features/account/invitee-name.jsx";
import { codeText } from "../features/party/invitation.jsx";
import { refusedPage } from "../features/race/no-table.jsx";
import { joinByCode } from "../features/setup/start-party.js";
import { fan } from "../game/board/fan.js";
import { mayRace } from "../platform/app/session.js";
import { setTitle } from "../platform/app/title.js";
import { Refusal } from "../platform/net/refusal.js";
import { h } from "../platform/old/dom.js";
import { form, textField } from "../platform/old/fields.js";
import { findCode } from "../platform/text/pasted.js";

/** @param {import("../platform/app/router.jsx").Visit} visit */
export function page({ id, signal }) {
  setTitle("Join a party");
  if (!mayRace()) return refusedPage({ code: "account_needed", message: "On this site, only members race." });
  const given = findCode(id) ?? "";
  const codeField = textField("Party code", {
    name: "code",
    value: given,
    class: "code-input",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  codeField.hidden = given !== "";
  const shownCode = h("p", { hidden: !codeField.hidden }, codeText(given));

  /** @param {Record<string, string>} values */
  async function join({ code: typed, name }) {
    const code = findCode(typed);
    try {
      if (code === null)
        throw new Refusal({ code: "no_such_party", message: "A party’s code has six letters and digits." });
      await joinAs(name, () => joinByCode(code, signal));
    } catch (error) {
      if (error instanceof Refusal && error.code === "no_such_party")
        [codeField.hidden, shownCode.hidden] = [false, true];
      throw error;
    }
  }

  const element = h(
    "div",
    "page slim joining",
    h("div", "party-news felt stack", fan(["KS", "QH", "JC"]), h("h1", {}, "Join the party"), shownCode),
    h("section", "panel", form([codeField, nameQuestion()], "Join", join)),
    h(
      "p",
      "help",
      "Everybody races on the same deal of Scorpion solitaire. ",
      h("a", { href: "/how-to-play" }, "Learn it in a minute"),
      ".",
    ),
  );
  requestAnimationFrame(() => [...element.querySelectorAll("input")].find(({ value }) => !value)?.focus());
  return element;
}
