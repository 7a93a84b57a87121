/** Keeps one whole version of the client, for when the server cannot be reached. */

/** The build fills in the versioned addresses, the page's first. So each version is a new worker. @type {string[]} */
// @ts-expect-error
// biome-ignore lint/correctness/noUndeclaredVariables: The build defines it.
const FILES = KEPT_FILES;
const PAGE = FILES[0];
const CACHE_PREFIX = "scorpion ";
const CACHE = CACHE_PREFIX + PAGE;
const NOT_A_PAGE = /^\/(api\/|static\/|healthz|metrics|robots\.txt)/;
/** On a bad line a request neither succeeds nor fails. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// An open page soon has all of these files, so a new worker can take over at once without its noticing.
worker.addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropOthers().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
  else if (request.mode === "navigate" && !NOT_A_PAGE.test(pathname)) event.respondWith(newestPage(request));
});

/** All or none. If one fails, the last version stays. */
const keepFiles = async () => (await caches.open(CACHE)).addAll(FILES);

async function dropOthers() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {string} address */
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** The server's page if it answers, so that an upgrade arrives with this very start. @param {Request} request */
async function newestPage(request) {
  const asked = fetch(request);
  /** @type {Promise<null>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asked.catch(() => null), late]);
  // A proxy's refusal, a captive portal and a parked domain all lack the server's header.
  return answer?.headers.has("Scorpion-Race") && answer.status < 500 ? answer : ((await kept(PAGE)) ?? asked);
}
