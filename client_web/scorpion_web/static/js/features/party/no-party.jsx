import { t } from "../../platform/text/text.js";
import { Link } from "../../platform/ui/controls.jsx";
import { Message, ToLobby } from "../../platform/ui/states.jsx";

/** Why a party's link leads to no party. @param {{denial: import("../../platform/net/protocol.js").Refused}} props */
export function NoParty({ denial }) {
  const isMissing = denial.code === "no_such_party" || denial.code === "bad_message";
  return (
    <Message
      title={t(isMissing ? "party-missing" : "party-not-in")}
      text={isMissing ? t("party-missing-text") : denial.message}
    >
      <ToLobby />
      {isMissing && <Link href="/join">{t("party-join-by-code")}</Link>}
    </Message>
  );
}
