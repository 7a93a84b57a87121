/** One way to play, as the lobby lists it. */

import { navigate } from "../../platform/app/router.jsx";
import { mayRace } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { Pressable } from "../../platform/ui/controls.jsx";

/** @param {Parameters<typeof Pressable>[0] & {title: string, detail: string}} props */
export const Tile = ({ title, detail, ...press }) => (
  <Pressable class="tile" {...press}>
    <strong>{title}</strong> <span class="help">{detail}</span>
  </Pressable>
);

/** Where only members race, it leads a guest to the account page. @type {typeof Tile} */
export const RaceTile = (props) =>
  mayRace() ? (
    <Tile {...props} />
  ) : (
    <Tile {...props} detail={t("lobby-needs-account")} onPress={() => navigate("/account?next=/")} />
  );
