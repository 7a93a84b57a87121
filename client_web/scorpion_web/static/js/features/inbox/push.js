/** This browser's subscription to pushes. */

import { me, refreshSession } from "../../platform/app/session.js";
import { install } from "../../platform/base/installation.js";
import { get, post } from "../../platform/net/api.js";
import { Refusal } from "../../platform/net/refusal.js";
import { language } from "../../platform/text/language.js";
import { t } from "../../platform/text/text.js";
import { pushWish } from "./wish.js";

export const canPush = () => "PushManager" in window && "Notification" in window;

export const isPushOn = () => canPush() && Notification.permission === "granted" && me().has_push;

const pushManager = async () => {
  if (!(await install(language))) throw failure(t("push-failed"));
  return (await navigator.serviceWorker.ready).pushManager;
};

const dropSubscription = async () => (await (await pushManager()).getSubscription())?.unsubscribe();

/** Only for a tap, since the browser may ask for permission. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted") throw failure(t("push-blocked"));
  // An earlier one may be for another key.
  await dropSubscription();
  await subscribe(pushWish.get("muted") ?? []);
}

export async function turnPushOff() {
  const { player, has_push } = me();
  if (has_push) await post("me/push/end", undefined, player);
  pushWish.delete("muted");
  await dropSubscription();
  await refreshSession();
}

/** @param {string[]} muted */
export async function subscribe(muted) {
  const { player } = me();
  const { key } = await get("me/push", {}, player);
  const subscription = await (await pushManager())
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => Promise.reject(failure(t("push-failed"))));
  const { p256dh, auth } = subscription.toJSON().keys ?? {};
  await post("me/push", { endpoint: subscription.endpoint, keys: { p256dh, auth }, muted }, player);
  pushWish.set("muted", muted);
  await refreshSession();
}

/** A subscription ends with its token. It is made again for a new one, unless the player has signed out. */
export const renewPush = () =>
  navigator.locks.request("scorpion.push", async () => {
    const muted = pushWish.get("muted");
    if (!muted || me().has_push) return;
    if (me().player && Notification.permission === "granted") await subscribe(muted);
    else await turnPushOff();
  });

/** @param {string} message */
const failure = (message) => new Refusal({ code: "not_allowed", message });
