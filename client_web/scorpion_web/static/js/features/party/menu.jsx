/** What a party offers in a menu, in its room and at its table alike. */

import { navigate } from "../../platform/app/router.jsx";
import { publicLink } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { copyLink } from "../../platform/ui/clipboard.jsx";
import { confirmFirst, MenuEntry, openDialog } from "../../platform/ui/dialog.jsx";
import { HostEntries } from "./host-controls.jsx";
import { Invitation, openScreenLinks } from "./invitation.jsx";
import { MemberTable } from "./members.jsx";
import { isHost, leaveParty, ownMember } from "./memberships.js";
import { hasRoom, leavingText, partyPath } from "./state.js";

/** @param {import("./feed.js").OfParty} props */
export function PartyEntries({ feed }) {
  const { party } = feed;
  const { code, status } = party;
  const watchLink = { label: t("table-watch-link"), copied: t("table-watch-link-copied") };
  function askToLeave() {
    const text = leavingText(feed.party, isHost(feed));
    confirmFirst(
      { title: t("party-leave-ask"), text, yes: t("party-leave-yes"), no: t("party-leave-no") },
      () => {
        leaveParty(feed);
        navigate("/");
      },
    );
  }
  return (
    <>
      {status === "racing" && (
        <MenuEntry
          icon="trophy"
          onPress={() => openList(t("party-table-in-full"), <MemberTable feed={feed} />)}
        >
          {t("party-table-in-full")}
        </MenuEntry>
      )}
      {code && hasRoom(party) && (
        <MenuEntry icon="people" onPress={() => openDialog(t("party-invite"), <Invitation code={code} />)}>
          {t("party-invite")}
        </MenuEntry>
      )}
      <MenuEntry icon="screen" onPress={() => openScreenLinks(party)}>
        {t("screen-title")}
      </MenuEntry>
      <MenuEntry icon="link" onPress={() => copyLink(watchLink, publicLink(partyPath(feed.id)))}>
        {t("table-copy-watch-link")}
      </MenuEntry>
      {status !== "finished" && isHost(feed) && <HostEntries feed={feed} />}
      {status !== "finished" && ownMember(feed) && (
        <MenuEntry icon="back" onPress={askToLeave}>
          {t("party-leave")}
        </MenuEntry>
      )}
    </>
  );
}

/** @param {{label: string, children: import("preact").ComponentChild}} props */
export const LongList = ({ label, children }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by itself, so the keys must reach it
  <section class="long-list" aria-label={label} tabIndex={0}>
    {children}
  </section>
);

/** A dialog of people, which opens at the viewer's own line. @param {string} title @param {import("preact").ComponentChild} list */
export function openList(title, list) {
  const dialog = openDialog(title, <LongList label={title}>{list}</LongList>);
  dialog.querySelector(".own")?.scrollIntoView({ block: "center" });
}
