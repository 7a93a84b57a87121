/** The service worker. Browsers allow one only over HTTPS and on localhost, and there is no offline play without. */

export const isInstalled = () => Boolean(navigator.serviceWorker?.controller);

/** @returns {Promise<boolean>} Whether this browser will open the site with no connection. */
export async function install() {
  try {
    return Boolean(await navigator.serviceWorker.register("/service-worker.js"));
  } catch {
    return isInstalled();
  }
}
