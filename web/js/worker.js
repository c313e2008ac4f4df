// The service worker. Each version has a cache of its own, filled completely
// before it is used, so no page ever mixes two versions.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const proofHeader = "x-proof";
const downloadsAtOnce = 8;

/**
 * @param {string} version
 * @param {string} notFound The page for an address that we do not have.
 * @param {Record<string, string>} proofs By path: a file's checksum, or the revision written in a page.
 */
export function serve(version, notFound, proofs) {
  const scope = new URL(worker.registration.scope).pathname;
  // Other apps, and copies of this one under other paths, share the origin's caches.
  const prefix = `wasteland:${scope}:`;
  const cacheName = prefix + version;
  const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

  /** @param {string} path */
  async function download(path) {
    const proof = proofs[path];
    const isChecksum = proof.startsWith("sha256-");
    const response = await fetch(scope + path, { integrity: isChecksum ? proof : "", cache: path.startsWith("assets/") ? "default" : "no-cache" });
    const body = await response.blob();
    if (!response.ok || (!isChecksum && !(await body.text()).includes(proof))) throw new Error(`${path} is not from this version`);
    const headers = new Headers(response.headers);
    headers.delete("content-encoding");
    headers.delete("content-length");
    headers.set(proofHeader, proof);
    return new Response(body, { headers });
  }

  /** @param {string} path @param {string[]} cacheNames */
  async function unchangedCopy(path, cacheNames) {
    for (const name of cacheNames) {
      const copy = await caches.match(scope + path, { cacheName: name, ignoreVary: true });
      if (copy?.headers.get(proofHeader) === proofs[path]) return copy;
    }
  }

  // Fetches only what no cache of ours has, so it also resumes and repairs.
  async function fill() {
    const [cache, cacheNames] = await Promise.all([caches.open(cacheName), ourCaches()]);
    const held = new Set((await cache.keys()).map((request) => new URL(request.url).pathname));
    const missing = Object.keys(proofs).filter((path) => !held.has(scope + path));
    const work = async () => {
      for (let path; (path = missing.pop()) !== undefined; ) {
        await cache.put(scope + path, (await unchangedCopy(path, cacheNames)) ?? (await download(path)));
      }
    };
    await Promise.all(Array.from({ length: downloadsAtOnce }, work));
  }

  /** @param {Request} request @param {URL} url */
  async function answer(request, url) {
    const path = url.pathname.slice(scope.length).replace(/(^|\/)index\.html$/, "$1");
    /** @param {string} wanted */
    const cached = (wanted) => caches.match(scope + wanted, { cacheName, ignoreVary: true });
    if (Object.hasOwn(proofs, path)) return (await cached(path)) ?? fetch(request);
    if (request.mode !== "navigate") return fetch(request);
    if (Object.hasOwn(proofs, `${path}/`)) return Response.redirect(`${scope}${path}/${url.search}`, 302);
    try {
      const response = await fetch(request);
      // A page of ours that this version lacks is from a newer one, and waits for the update.
      if (!(await response.clone().text()).includes(`data-base="${scope}"`)) return response;
    } catch {
      // Offline, so it is not there.
    }
    const page = await cached(notFound);
    return new Response(page?.body, { status: 404, headers: page?.headers });
  }

  worker.addEventListener("install", (event) => event.waitUntil(fill()));

  worker.addEventListener("activate", (event) => {
    const dropOthers = async () => {
      // A still newer version may be downloading already, into a cache made after ours.
      const names = await ourCaches();
      const stale = worker.registration.installing ? names.slice(0, names.indexOf(cacheName)) : names;
      await Promise.all(stale.filter((name) => name !== cacheName).map((name) => caches.delete(name)));
    };
    event.waitUntil(Promise.all([worker.clients.claim(), dropOthers()]));
  });

  worker.addEventListener("message", (event) => {
    if (event.data === "activate") return worker.skipWaiting();
    const report = (/** @type {string} */ state) => event.source?.postMessage(state);
    event.waitUntil(fill().then(() => report("complete"), () => report("incomplete")));
  });

  worker.addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    if (event.request.method === "GET" && url.origin === location.origin && url.pathname.startsWith(scope)) {
      event.respondWith(answer(event.request, url));
    }
  });
}
