/** The ways into a party: its code, QR code and link, and the big screen's link. */

import { useState } from "preact/hooks";
import { loopbackWarning, publicLink } from "../../platform/app/session.js";
import { rich, t } from "../../platform/text/text.js";
import { copyLink, LinkField } from "../../platform/ui/clipboard.jsx";
import { Actions, Button } from "../../platform/ui/controls.jsx";
import { openDialog } from "../../platform/ui/dialog.jsx";
import { Toggle } from "../../platform/ui/fields.jsx";
import { partyPath } from "./state.js";

/** @import { Party } from "../../platform/net/party-protocol.js" */

/** Where to type the code, as one would say it aloud. */
export const JoinAddress = () => <bdi>{publicLink("/join").replace(/^https?:\/\/|\?.*/g, "")}</bdi>;

/** @param {{path: string}} props That of an invite. */
export const QrCode = ({ path }) => (
  <img class="qr-code" src={path.replace(/\?|$/, "/qr.svg$&")} alt={t("party-invite-qr")} />
);

/** In two halves, to be read out. @param {{code: string}} props */
export const Code = ({ code }) => (
  <bdi class="party-code" dir="ltr">
    <span>{code.slice(0, 3)}</span>
    <span>{code.slice(3)}</span>
  </bdi>
);

/** @param {{code: string}} props */
export const Invitation = ({ code }) => (
  <Sharing path={`/join/${code}`}>
    <p class="help">{rich("party-invite-scan", { address: <JoinAddress /> })}</p>
    <Code code={code} />
  </Sharing>
);

/** An invite's QR code, and the buttons that pass it on. @param {{path: string, children: import("preact").ComponentChildren}} props */
export function Sharing({ path, children }) {
  const url = publicLink(path);
  const copy = () => copyLink({ label: t("race-invite-link"), copied: t("race-invite-copied") }, url);
  const share = () => navigator.share({ url }).catch(() => null);
  return (
    <div class="invitation">
      <QrCode path={path} />
      <div>
        {children}
        <Actions>
          <Button look="small" icon="link" onPress={copy}>
            {t("party-invite-copy")}
          </Button>
          {"share" in navigator && (
            <Button look="small" onPress={share}>
              {t("party-invite-share")}
            </Button>
          )}
        </Actions>
      </div>
      {loopbackWarning() && <p class="help">{loopbackWarning()}</p>}
    </div>
  );
}

/** @param {Party} party */
export const openScreenLinks = (party) => openDialog(t("screen-title"), <ScreenLinks {...party} />);

/** @param {Party} props */
function ScreenLinks({ party, code, club }) {
  const [showsCode, setShowsCode] = useState(code !== null);
  const [isClear, setIsClear] = useState(false);
  const query = [isClear && "transparent", code && !showsCode && "hide-code"].filter(Boolean).join("&");
  // The server tells the code to members only, so the link carries it, in the part that no server is sent.
  const path = `${partyPath(party)}/screen${query && `?${query}`}${showsCode ? `#${code}` : ""}`;
  const words = { label: t("screen-link"), copy: t("screen-link-copy"), copied: t("screen-link-copied") };
  return (
    <>
      <p>{t("screen-about")}</p>
      {code && (
        <Toggle
          label={t("screen-shows-code")}
          help={t("screen-shows-code-help")}
          value={showsCode}
          onChange={setShowsCode}
        />
      )}
      <Toggle
        label={t("screen-transparent")}
        help={t("screen-transparent-help")}
        value={isClear}
        onChange={setIsClear}
      />
      <LinkField
        {...words}
        address={publicLink(path)}
        help={t(club ? "club-screen-link-help" : "screen-link-help")}
      />
      <Button look="primary" onPress={() => open(path, "_blank", "noopener")}>
        {t("screen-open")}
      </Button>
    </>
  );
}
