import { mayRace } from "../../platform/app/session.js";
import { get } from "../../platform/net/api.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { useLifetime } from "../../platform/ui/hooks.js";
import { playLater } from "../setup/start-contest.js";
import { openGame } from "../setup/start-game.js";

/** Live if the rival is online at the tap, and otherwise for later. @param {{player: import("../../platform/net/protocol.js").Player, look: string}} props */
export function ChallengeButton({ player: { id, name }, look }) {
  const life = useLifetime();
  async function challenge() {
    const { rival } = await get("me/rivals/{id}", { path: { id } });
    if (life.aborted) return;
    await (rival?.online ? openGame({ opponent: "friend", to: id }, life) : playLater({ to: id }));
  }
  return (
    mayRace() && (
      <Button look={look} aria-label={t("rivals-challenge-name", { name })} onPress={challenge}>
        {t("rivals-challenge")}
      </Button>
    )
  );
}
