// Under -watch this replaces the service worker, so that every load is fresh.
addEventListener("install", () => /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).skipWaiting());
