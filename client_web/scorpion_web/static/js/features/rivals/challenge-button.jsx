import { mayRace } from "../../platform/app/session.js";
import { t } from "../../platform/text/text.js";
import { Button } from "../../platform/ui/controls.jsx";
import { useLifetime } from "../../platform/ui/hooks.js";
import { openGame } from "../setup/start-game.js";

/** @param {{player: import("../../platform/net/protocol.js").Player, look: string}} props */
export function ChallengeButton({ player: { id, name }, look }) {
  const life = useLifetime();
  const challenge = () => openGame({ opponent: "friend", to: id }, life);
  return (
    mayRace() && (
      <Button look={look} aria-label={t("rivals-challenge-name", { name })} onPress={challenge}>
        {t("rivals-challenge")}
      </Button>
    )
  );
}
