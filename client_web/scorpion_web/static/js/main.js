import { connectionBanner } from "./app/connection-banner.js";
import { header } from "./app/header.js";
import { startRouter } from "./app/router.js";
import { liveRegions } from "./ui/announce.js";
import { unlockSound } from "./ui/sound.js";

document.body.prepend(header());
document.body.append(connectionBanner(), ...liveRegions);
unlockSound();
startRouter();
