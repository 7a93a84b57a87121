/** The ways into a party: its code, QR code and link, and the big screen's link. */

import { loopbackWarning, publicLink } from "../../platform/app/session.js";
import { copyLink, linkField } from "../../platform/old/clipboard.js";
import { actions, button } from "../../platform/old/controls.js";
import { openDialog } from "../../platform/old/dialog.js";
import { fill, h } from "../../platform/old/dom.js";
import { toggle } from "../../platform/old/fields.js";
import { icon } from "../../platform/old/icons.js";
import { partyPath } from "./state.js";

/** @import { Party } from "../../platform/net/party-protocol.js" */

/** Where to type the code, as one would say it aloud. */
export const joinAddress = () => publicLink("/join").replace(/^https?:\/\//, "");

/** @param {string} code */
export const qrCode = (code) =>
  h("img", { class: "qr-code", src: `/join/${code}/qr.svg`, alt: "QR code of the invite link" });

/** In two halves, to be read out. @param {string} code */
export const codeText = (code) =>
  h("strong", "party-code", h("span", {}, code.slice(0, 3)), h("span", {}, code.slice(3)));

/** @param {string} code */
export function invitation(code) {
  const address = publicLink(`/join/${code}`);
  const share = () => navigator.share({ url: address }).catch(() => null);
  const warning = loopbackWarning();
  return [
    h(
      "div",
      "invitation",
      qrCode(code),
      h(
        "div",
        {},
        h("p", "help", "Scan, or go to ", h("strong", {}, joinAddress())),
        codeText(code),
        actions(
          button([icon("link"), "Copy link"], () => copyLink("Invite link", address), "small"),
          "share" in navigator && button("Share", share, "small"),
        ),
      ),
    ),
    warning && h("p", "help", warning),
  ];
}

/** @param {Party} party */
export function openScreenLinks({ party, code }) {
  const choices = { showsCode: code !== null, isTransparent: false };
  const place = h("div", "stack");
  function draw() {
    const query = [choices.isTransparent && "transparent", code && !choices.showsCode && "hide-code"].filter(
      Boolean,
    );
    // The server tells the code to members only, so the link carries it, in the part that no server is sent.
    const path = `${partyPath(party)}/screen${query.length ? `?${query.join("&")}` : ""}${choices.showsCode ? `#${code}` : ""}`;
    fill(
      place,
      linkField(
        "Big screen link",
        publicLink(path),
        "It follows every round, and Play again, by itself. If you lock or hide a listed party, it follows Play again only in a member’s browser.",
      ),
      button("Open in a new tab", () => void open(path, "_blank", "noopener"), "primary"),
    );
  }
  /** @param {keyof typeof choices} name @param {string} label @param {string} help */
  const option = (name, label, help) =>
    toggle(label, help, choices[name], (on) => {
      choices[name] = on;
      draw();
    });
  draw();
  openDialog(
    "Big screen",
    h("p", {}, "For a television or a stream. It shows only what a spectator may see."),
    code && option("showsCode", "Show the code and QR", "Whoever sees them can join."),
    option("isTransparent", "Transparent background", "For a browser source in OBS."),
    place,
  );
}
