/** One way to play, as the lobby lists it. */

import { navigate } from "../../platform/app/router.jsx";
import { mayRace, me } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { Pressable } from "../../platform/ui/controls.jsx";

/** @param {Parameters<typeof Pressable>[0] & {title: string, detail: string}} props */
export const Tile = ({ title, detail, ...press }) => (
  <Pressable class="tile" {...press}>
    <strong>{title}</strong> <span class="help">{detail}</span>
  </Pressable>
);

/**
 * Where only members race, it leads a guest to the account page. A rated race's page says so itself.
 * @param {Parameters<typeof Pressable>[0] & {way: "quick" | "bot" | "rated" | "open" | "invite" | "host" | "join"}} props
 */
export function RaceTile({ way, icon, onPress }) {
  const isOpen = way === "rated" ? me().player?.kind === "member" : mayRace();
  const detail = t(isOpen ? `lobby-detail-${way}` : "lobby-needs-account");
  const press = isOpen || way === "rated" ? onPress : () => navigate("/account?next=/");
  return <Tile icon={icon} title={t(`lobby-way-${way}`)} detail={detail} onPress={press} />;
}
